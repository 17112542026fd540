"""The Dialogue view: playing a tree, preparing it, stored dialogues and the study."""
