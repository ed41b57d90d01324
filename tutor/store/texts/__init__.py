"""The history of the learner's own files. Every change to them, by hand or by us, passes through here."""
