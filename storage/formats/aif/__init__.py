"""The Argument Interchange Format, as AIFdb's JSON and as xAIF."""
