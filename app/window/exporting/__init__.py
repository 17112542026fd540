"""The dialogs that export tables and gold."""
