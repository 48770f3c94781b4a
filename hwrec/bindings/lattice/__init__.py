"""The binding functions of the papers' small systems."""
