"""User actions, the command line and the window."""
