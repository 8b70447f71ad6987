"""Compare syntactic parsers across grammar frameworks."""
