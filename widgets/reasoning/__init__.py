"""The Reasoning view and its dialogs."""
