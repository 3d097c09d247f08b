"""The condition language: parse, check and compile."""
