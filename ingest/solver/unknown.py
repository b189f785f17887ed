"""What a genre's rules return."""


class Unknown:
    """Something that solving fills in. A variant fits every genre that has an unknown of its kind."""


Unknowns = Unknown | tuple[Unknown, ...]
