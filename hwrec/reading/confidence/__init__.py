"""How far a reading can be trusted, from what its chart already holds."""
