"""What the interfaces ask of the store."""
