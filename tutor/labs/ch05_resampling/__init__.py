"""Chapter 5: resampling methods."""
