"""The main window, its session and background tasks, and the list of features."""
