"""One reader and writer per file format. Knows no rules."""
