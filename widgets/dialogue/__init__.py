"""The widgets of the Dialogue view."""
