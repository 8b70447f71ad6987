"""One module per kind of source: each builds the graph that rules act on."""
