"""What every package needs and none owns: errors, translation, progress and kinds of change."""
