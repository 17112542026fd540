"""The project database, format readers and exports."""
