# What every alphabet is built from: points, linelets, lines, arcs and junctions.
# Lengths are in letter heights and angles in degrees.
format: 1
primitive: {label: point, bits: 22}  # a label and a place on a 1024 x 1024 grid

rules:
  linelet:
    - {name: neighbours, binding: neighbours, parts: [point, point], saves: 12, reach: 0.42}

  dot:
    - {name: speck, binding: speck, parts: [point], size: 0.13}

  line:
    - &line {name: grow, binding: run, parts: [[linelet, line], point],
             fit: straight, turn: 100, wobble: 0.14, spread: 0.05, prior: 0.25}
    - {<<: *line, name: join, parts: [line, line]}

  arc:
    - &arc {name: grow, binding: run, parts: [[linelet, arc], point],
            fit: circular, turn: 290, wobble: 0.12, spread: 0.05, prior: 0.125}
    - {<<: *arc, name: join, parts: [arc, arc]}

  # gap: between the places that touch, over the lines' mean length.
  # offset: how far from the middle of a side the touch is, over that line's length.
  # Supports are wide, so that a letter written with gaps keeps its junctions.
  L-junction:
    - name: corner
      binding: meet
      parts: [line, line]
      touch: [end, end]
      prior: 0.125
      support: {gap: [0, 0.7], angle: [35, 150]}
      distribution: {gap: [0.05, 0.15], angle: [88, 18]}

  angle:
    - name: apex
      binding: meet
      parts: [line, line]
      touch: [end, end]
      prior: 0.125
      support: {gap: [0, 0.6], angle: [2, 125]}
      distribution: {gap: [0.03, 0.12], angle: [42, 20]}

  T-junction:  # the first line ends on the second
    - name: tee
      binding: meet
      parts: [line, line]
      touch: [end, side]
      prior: 0.125
      support: {gap: [0, 0.7], angle: [20, 90], offset: [0, 0.48]}
      distribution: {gap: [0.06, 0.13], angle: [76, 16], offset: [0.1, 0.13]}

  crossing:
    - name: cross
      binding: meet
      parts: [line, line]
      touch: [side, side]
      prior: 0.125
      support: {gap: [0, 0.2], angle: [15, 90], offset: [0, 0.48]}
      distribution: {gap: [0, 0.05], angle: [70, 18], offset: [0.1, 0.12]}
