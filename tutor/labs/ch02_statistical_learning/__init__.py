"""Chapter 2: statistical learning."""
