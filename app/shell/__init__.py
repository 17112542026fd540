"""What belongs to the program and not to a feature: preferences, recent projects, undo, the log."""
