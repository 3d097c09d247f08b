"""Other programs' files. This is the only package that may name the things of one game."""
