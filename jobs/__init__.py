"""Runs a job over a corpus: converts it or scores it, in one process, in several or on a cluster."""
