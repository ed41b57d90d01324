"""A terminal tutor for statistical learning."""
