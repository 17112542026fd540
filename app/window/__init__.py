"""The window: the only part of `app` that uses Qt."""
