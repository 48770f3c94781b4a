# The capitals with no string rules, so that greedy selection alone puts letters together. For comparison.
format: 1
include: [capitals]
without: [string]
terms: {placement: 0.01}
