"""Says what kind each mistake is, and whether parser or converter made it."""
