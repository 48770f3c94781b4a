"""From selected objects to what users see: trees, letters, confidence and other readings."""
