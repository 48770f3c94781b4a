"""Learned ratio terms, and the named features that they see."""
