"""What a person does to finish a collection. Review, the command line and the API all come here."""
