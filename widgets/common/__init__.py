"""Controls, tables, graphs and the theme, which several features share."""
