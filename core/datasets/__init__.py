"""The `Dataset` type, and the shipped tables with their credits."""
