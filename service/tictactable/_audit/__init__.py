"""Plays every possible game against a bot, to find out whether it can lose."""
