"""One function for each user action, shared by the window and the command line. It has no Qt."""
