"""The binding functions: each proposes compositions of the objects below it, and gives their energies."""
