"""The subject itself: debates, gold, predictions, questions and dialogues. It has no I/O."""
