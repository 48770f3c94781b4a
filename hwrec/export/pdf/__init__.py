"""Searchable PDF: each page as it looked, with invisible text on its words."""
