"""Results to terminal, HTML, JSON, CSV and LaTeX. Computes nothing."""
