"""The project file: its schema, its migrations and the queries on it."""
