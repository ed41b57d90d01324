"""The rules of studying: the log, schedules, the queue and grading."""
