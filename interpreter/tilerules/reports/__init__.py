"""Simulations and comparisons as people read them: in the console, as a web page and as a spreadsheet."""
