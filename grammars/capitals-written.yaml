# The capitals on their hand-written rules alone, with default spreads: nothing in it is fitted.
format: 1
include: [capitals-parts]
without: [variants, fitted]
