"""One module for each format. `read(source)` yields samples, and failures in place of bad records."""
