"""Cards and progress, in and out: Anki, CSV and archives."""
