"""The control that chooses a set of debates, and the dialogs that make and seal sets."""
