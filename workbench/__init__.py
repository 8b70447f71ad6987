"""Tools for rule authors: new, test, explain, coverage, diff and suggest."""
