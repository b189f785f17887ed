"""The one size that every group has: `N=3`."""

from ingest.params._text import number_param

SIZE = number_param("size", example=3, caption="N={}", line=r"size ?[:=] ?<n>", prose=r"\bN ?= ?<n>\b")
