"""Lessons and decks: their types, and how they are read from TOML."""
