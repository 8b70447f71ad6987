"""Compiles and runs rules. Knows no linguistics."""
