"""What users do with dialogues: play them, export them, and study how they are rated."""
