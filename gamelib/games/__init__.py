"""One package per game. Each defines `GAME`, and is found by its folder name."""
