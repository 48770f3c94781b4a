"""From ink to paths on a neighbour graph. Nothing above this package knows of strokes or their order."""
