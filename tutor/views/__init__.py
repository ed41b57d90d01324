"""The state of study as styled lines, for every interface. Views change nothing."""
