"""An argument structure played as a dialogue: its tree, the game, its wording and its study."""
