"""One module for each format. `pieces(samples)` yields the text of one document."""
