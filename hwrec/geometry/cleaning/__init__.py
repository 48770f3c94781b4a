"""Mends the faults of real pens."""
