"""`statlearn check`: everything that can be wrong with content, found before a learner meets it."""
