"""Turns a rule set into Python functions, once."""
