"""What the `context` term adds to a row: its covers, the accents that it sees, and joins."""
