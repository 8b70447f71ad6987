"""Loads rule and scheme files, and finds which of them stands for which name. Runs nothing."""
