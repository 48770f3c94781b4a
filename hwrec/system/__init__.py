"""Signals, worker processes and unfinished files: what a run must not leave behind."""
