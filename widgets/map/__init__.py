"""The Map view: components and their relations, and who answers whom."""
