"""The rules of scheduling, on plain values: the log's events, SM-2, FSRS, days and the queue."""
