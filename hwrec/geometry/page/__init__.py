"""Proposes a page's rows, and sets aside what is no writing."""
