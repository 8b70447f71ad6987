"""The sentence model, schemes, errors and limits. Imports nothing else of ours."""
