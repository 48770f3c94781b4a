# The ASCII signs that `marks` lacks, and a few more. Capitals run from 0 to 1.
format: 1
include: [writing]

rules:
  ";":
    - name: dot-and-tick
      binding: layout
      parts:
        dot: {is: dot, at: [[0.1, 0.5]]}
        tick: {is: line, at: [[0.12, 0.85], [0, 1.2]]}
      band: [0.45, 1.2]
    - name: dot-and-curl
      binding: layout
      parts:
        dot: {is: dot, at: [[0.1, 0.5]]}
        curl: {is: arc, at: [[0.1, 0.85], [0.13, 1.03], [0, 1.2]]}
      band: [0.45, 1.2]

  "\"":
    - name: two-ticks
      binding: layout
      parts:
        left: {is: line, at: [[0.02, -0.05], [0, 0.27]]}
        right: {is: line, at: [[0.2, -0.05], [0.18, 0.27]]}
      band: [-0.05, 0.27]

  "`":
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0, -0.05], [0.18, 0.25]]}
      band: [-0.05, 0.25]

  "[":
    - name: square
      binding: layout
      parts:
        top: {is: L-junction, at: [[0.35, -0.1], [0, -0.1], [0, 1.15]]}
        foot: {is: line, at: [[0, 1.15], [0.35, 1.15]]}
      band: [-0.1, 1.15]

  "]":
    - name: square
      binding: layout
      parts:
        top: {is: L-junction, at: [[0, -0.1], [0.35, -0.1], [0.35, 1.15]]}
        foot: {is: line, at: [[0.35, 1.15], [0, 1.15]]}
      band: [-0.1, 1.15]

  "{":
    - name: brace
      binding: layout
      parts:
        top: {is: arc, at: [[0.45, -0.1], [0.2, 0], [0.22, 0.3]]}
        waist: {is: angle, at: [[0.22, 0.3], [0, 0.52], [0.22, 0.72]]}
        foot: {is: arc, at: [[0.22, 0.72], [0.2, 1.05], [0.45, 1.15]]}
      band: [-0.1, 1.15]

  "}":
    - name: brace
      binding: layout
      parts:
        top: {is: arc, at: [[0, -0.1], [0.25, 0], [0.23, 0.3]]}
        waist: {is: angle, at: [[0.23, 0.3], [0.45, 0.52], [0.23, 0.72]]}
        foot: {is: arc, at: [[0.23, 0.72], [0.25, 1.05], [0, 1.15]]}
      band: [-0.1, 1.15]

  "<":
    - name: wedge
      binding: layout
      parts:
        wedge: {is: angle, at: [[0.6, 0.3], [0, 0.6], [0.6, 0.9]]}
      band: [0.3, 0.9]

  ">":
    - name: wedge
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0.3], [0.6, 0.6], [0, 0.9]]}
      band: [0.3, 0.9]

  "^":
    - name: tent
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 0.35], [0.22, -0.05], [0.44, 0.35]]}
      band: [-0.05, 0.35]

  "=":
    - name: two-bars
      binding: layout
      parts:
        upper: {is: line, at: [[0, 0.45], [0.55, 0.45]]}
        lower: {is: line, at: [[0, 0.75], [0.55, 0.75]]}
      band: [0.45, 0.75]

  "*":
    - name: three-lines
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.05, 0.2], [0.55, 0.65], [0.55, 0.2], [0.05, 0.65]]}
        stem: {is: line, at: [[0.3, 0.1], [0.3, 0.75]]}
      band: [0.1, 0.75]
    - name: with-bar
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.08, 0.12], [0.52, 0.72], [0.52, 0.12], [0.08, 0.72]]}
        bar: {is: line, at: [[0, 0.42], [0.6, 0.42]]}
      band: [0.1, 0.75]
    - name: four-lines
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.07, 0.18], [0.57, 0.67], [0.57, 0.18], [0.07, 0.67]]}
        plus: {is: crossing, at: [[0.32, 0.1], [0.32, 0.75], [0, 0.42], [0.64, 0.42]]}
      band: [0.1, 0.75]

  "_":
    - name: bar
      binding: layout
      parts:
        bar: {is: line, at: [[0, 1.05], [0.7, 1.05]]}
      band: [1, 1.1]

  "~":
    - name: wave
      binding: layout
      parts:
        crest: {is: arc, at: [[0, 0.62], [0.17, 0.42], [0.35, 0.52]]}
        trough: {is: arc, at: [[0.35, 0.52], [0.53, 0.62], [0.7, 0.42]]}
      band: [0.4, 0.65]

  "|":
    - name: stem
      binding: layout
      parts:
        stem: {is: line, at: [[0, -0.15], [0, 1.15]]}
      band: [-0.15, 1.15]

  "\\":
    - name: slash
      binding: layout
      parts:
        slash: {is: line, at: [[0, -0.05], [0.55, 1.08]]}
      band: [-0.05, 1.08]

  "#":
    - name: grid
      binding: layout
      parts:
        first: {is: crossing, at: [[0.32, 0], [0.2, 1], [0, 0.35], [0.85, 0.33]]}
        second: {is: crossing, at: [[0.65, 0], [0.53, 1], [0, 0.68], [0.82, 0.66]]}
      band: [0, 1]

  "&":
    - name: knot
      binding: layout
      parts:
        leg: {is: line, at: [[0.75, 1], [0.18, 0.25]]}
        head: {is: arc, at: [[0.18, 0.25], [0.35, 0], [0.45, 0.3]]}
        belly: {is: arc, at: [[0.45, 0.3], [0, 0.75], [0.3, 1]]}
        arm: {is: line, at: [[0.3, 1], [0.75, 0.55]]}
      band: [0, 1]
    - name: barred-e
      binding: layout
      parts:
        upper: {is: arc, at: [[0.55, 0.18], [0.08, 0.28], [0.38, 0.5]]}
        lower: {is: arc, at: [[0.38, 0.5], [0, 0.72], [0.6, 0.82]]}
        stem: {is: line, at: [[0.33, 0], [0.33, 1]]}
      band: [0, 1]

  "@":
    - name: spiral
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.62, 0.38], [0.28, 0.58], [0.62, 0.62]]}
        tail: {is: arc, at: [[0.62, 0.38], [0.75, 0.72], [0.95, 0.45]]}
        top: {is: arc, at: [[0.95, 0.45], [0.5, 0.1], [0.03, 0.45]]}
        bottom: {is: arc, at: [[0.03, 0.45], [0.25, 0.95], [0.85, 0.92]]}
      band: [0.1, 1]

  "€":
    - name: two-bars
      binding: layout
      parts:
        back: {is: arc, at: [[0.8, 0.1], [0.15, 0.5], [0.8, 0.9]]}
        upper: {is: line, at: [[0, 0.4], [0.6, 0.4]]}
        lower: {is: line, at: [[0, 0.6], [0.58, 0.6]]}
      band: [0, 1]

  "£":
    - name: hook-and-base
      binding: layout
      parts:
        hook: {is: arc, at: [[0.65, 0.2], [0.45, 0], [0.27, 0.25]]}
        stem: {is: arc, at: [[0.27, 0.25], [0.27, 0.7], [0.03, 1]]}
        base: {is: line, at: [[0.03, 1], [0.72, 1]]}
        bar: {is: line, at: [[0.03, 0.5], [0.5, 0.5]]}
      band: [0, 1]

  "°":
    - name: ring
      binding: layout
      parts:
        left: {is: arc, at: [[0.17, -0.05], [0, 0.12], [0.17, 0.3]]}
        right: {is: arc, at: [[0.17, 0.3], [0.34, 0.12], [0.17, -0.05]]}
      band: [-0.05, 0.3]

  Ø:
    - name: ring-and-slash
      binding: layout
      parts:
        left: {is: arc, at: [[0.42, 0], [0.05, 0.5], [0.42, 1]]}
        right: {is: arc, at: [[0.42, 1], [0.8, 0.5], [0.42, 0]]}
        slash: {is: line, at: [[0.85, -0.1], [0, 1.1]]}
