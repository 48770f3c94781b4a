"""The `layout` binding function in general: any parts, to any depth, stretched, turned and related.

Symbols that are a fixed drawing of curves have a kernel of their own. Every other layout is matched here, in NumPy, on
the board of a row or of a page. Places are complex numbers, x + iy.
"""
