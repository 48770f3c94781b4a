# Black pixels, horizontal and vertical linelets, and curves: the {p, hl, vl, c} model of
# Compositionality, MDL Priors, and Object Recognition. The four composition rules share q = 1/2 evenly.
format: 1
primitive: {label: p}

rules:
  p:
    - {name: anywhere, binding: position, prior: 0.5}

  hl:
    - {name: beside, binding: offset, prior: 0.125, parts: [p, p], by: [1, 0]}

  vl:
    - {name: below, binding: offset, prior: 0.125, parts: [p, p], by: [0, 1]}

  c:
    - &curve {name: grow, binding: step, prior: 0.125, parts: [[hl, vl, c], p], ahead: 0.6, turn: 0.3, over: 0.1}
    - {<<: *curve, name: join, parts: [c, c]}
