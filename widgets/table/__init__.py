"""The table: `sitting` is what happens there, and `screen` is how it looks."""
