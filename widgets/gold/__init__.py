"""Dialogs and panels for checking and editing gold."""
