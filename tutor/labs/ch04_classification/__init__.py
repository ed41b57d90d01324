"""Chapter 4: classification."""
