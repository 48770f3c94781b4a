# The capitals on parts and Gaussians alone: no shape term, and so no first stage. Slow; for comparison.
format: 1
include: [capitals]
terms: {shape: 0, parts: 0.5, label: 0, sequence: 1, trust: 0.35}
