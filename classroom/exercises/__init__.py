"""One folder for each exercise: its checker, its words in each language, and its answers."""
