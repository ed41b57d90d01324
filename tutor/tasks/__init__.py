"""A task is one step or card in progress. Every interface shows and drives these same objects."""
