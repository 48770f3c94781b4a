"""Trains the `context` term. Only `trainer` and `muon` need PyTorch."""
