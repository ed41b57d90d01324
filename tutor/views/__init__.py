"""Lessons, cards and progress as styled lines, for every interface. Views change nothing."""
