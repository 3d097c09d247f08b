"""Plays games: decisions, effects, views and records."""
