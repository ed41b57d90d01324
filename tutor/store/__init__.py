"""Everything that is saved, and all of the SQL."""
