"""The line-by-line interface, for screen readers, dumb terminals and slow links."""
