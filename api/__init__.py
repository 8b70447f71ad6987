"""The public functions. `parsebridge` re-exports them."""
