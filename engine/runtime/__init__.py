"""What compiled rules act on and call: the graph of one sentence, and its edits."""
