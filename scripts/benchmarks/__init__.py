"""Accuracy and time of hwrec and its peers. Run scripts/benchmark."""
