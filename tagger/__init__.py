"""The function-tag labeller and its shipped model."""
