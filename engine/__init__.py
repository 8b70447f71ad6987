"""Loads, checks, compiles and runs rule files. Knows no linguistics."""
