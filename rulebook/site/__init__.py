"""Builds the static site: `build` has the steps in order."""
