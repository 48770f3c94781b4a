"""From ink to a result: the recognizer, its options, confidence and status."""
