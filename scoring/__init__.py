"""Metrics, significance and error attribution. Returns counts and prints nothing."""
