"""Loads and runs an experiment file."""
