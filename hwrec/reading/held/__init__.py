"""The best interpretation that is held to a given text, and why it is not the reading."""
