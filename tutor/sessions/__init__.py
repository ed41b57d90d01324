"""A lesson, review or exam in progress. Every interface drives these, and adds no rules of its own."""
