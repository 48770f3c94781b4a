# Capitals, digits and punctuation together.
format: 1
include: [capitals, digits, marks]
