"""Scores players: grades the games of a tournament, and audits bots."""
