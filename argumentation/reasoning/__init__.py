"""Multiple-choice questions on how a text's components support each other (the ART tasks)."""
