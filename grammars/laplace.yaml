# Laplace's table, from Compositionality, MDL Priors, and Object Recognition: letters in a row, and M = 16 names
# of cities that share the mass q = 1/2.
format: 1
primitive: {label: letter}

rules:
  letter:
    - {name: anywhere, binding: position, prior: 0.5, symbols: ABCDEFGHIJKLMNOPQRSTUVWXYZ}

  city:
    - name: spelled
      binding: row
      prior: 0.5
      parts: [letter]
      words: [ALEXANDRIA, AMSTERDAM, ATHENS, BERLIN, CAIRO, CONSTANTINOPLE, LISBON, LONDON,
              MADRID, MOSCOW, PARIS, PROVIDENCE, ROME, VENICE, VIENNA, YORK]
