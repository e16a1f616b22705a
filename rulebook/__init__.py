"""The `rulebook` command: it builds, serves and checks the book."""
