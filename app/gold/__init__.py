"""The actions that change gold, shared by the window and the command line."""
