"""Tiles, their notation, and the analysis of hands."""
