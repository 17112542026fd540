"""All that uses Qt, in a folder for each thing that the user sees."""
