"""Reads the rows that geometry proposes, and selects among rivals."""
