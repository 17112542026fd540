"""The formats that hold speech and no gold."""
