# The marks that numbers are written with. A band is a mark's top and bottom, where digits run from 0 to 1.
format: 1
include: [writing]

rules:
  ".":
    - name: dot
      binding: layout
      parts:
        dot: {is: dot, at: [[0, 1]]}
      band: [0.9, 1]
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0.1, 0.88], [0, 1]]}
      band: [0.88, 1]
    - name: blob
      binding: layout
      parts:
        blob: {is: arc, at: [[0.12, 0.87], [0, 0.93], [0.12, 1]]}
      band: [0.87, 1]

  ",":
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0.1, 0.85], [0, 1.2]]}
      band: [0.85, 1.2]
    - name: curl
      binding: layout
      parts:
        curl: {is: arc, at: [[0.08, 0.85], [0.11, 1.03], [0, 1.2]]}
      band: [0.85, 1.2]

  "-":
    - name: dash
      binding: layout
      parts:
        dash: {is: line, at: [[0, 0.54], [0.45, 0.54]]}
      band: [0.5, 0.58]
    - name: rising
      binding: layout
      parts:
        dash: {is: line, at: [[0, 0.58], [0.45, 0.51]]}
      band: [0.48, 0.6]
    - name: dab
      binding: layout
      prior: 0.05
      parts:
        dab: {is: dot, at: [[0, 0.54]]}
      band: [0.48, 0.58]

  "/":
    - name: slash
      binding: layout
      parts:
        slash: {is: line, at: [[0.55, -0.05], [0, 1.08]]}
      band: [-0.05, 1.08]
    - name: steep
      binding: layout
      parts:
        slash: {is: line, at: [[0.45, -0.15], [0, 1.15]]}
      band: [-0.15, 1.15]

  ":":
    - name: dots
      binding: layout
      parts:
        upper: {is: dot, at: [[0, 0.35]]}
        lower: {is: dot, at: [[0, 0.85]]}
      band: [0.3, 0.88]
    - name: ticks
      binding: layout
      parts:
        upper: {is: line, at: [[0.03, 0.27], [0.03, 0.42]]}
        lower: {is: line, at: [[0, 0.75], [0, 0.9]]}
      band: [0.27, 0.9]
    - name: tick-and-dot
      binding: layout
      parts:
        upper: {is: line, at: [[0.03, 0.3], [0.03, 0.45]]}
        lower: {is: dot, at: [[0, 0.88]]}
      band: [0.3, 0.9]
    - name: dot-and-tick
      binding: layout
      parts:
        upper: {is: dot, at: [[0.03, 0.33]]}
        lower: {is: line, at: [[0, 0.75], [0, 0.9]]}
      band: [0.3, 0.9]

  "+":
    - name: cross
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.3, 0.22], [0.3, 0.82], [0, 0.52], [0.6, 0.52]]}
      band: [0.22, 0.82]

  "(":
    - name: bow
      binding: layout
      parts:
        bow: {is: arc, at: [[0.3, -0.15], [0, 0.5], [0.27, 1.15]]}
      band: [-0.15, 1.15]
    - name: slanted
      binding: layout
      parts:
        bow: {is: arc, at: [[0.45, -0.15], [0.03, 0.5], [0.15, 1.15]]}
      band: [-0.15, 1.15]

  ")":
    - name: bow
      binding: layout
      parts:
        bow: {is: arc, at: [[0.03, -0.15], [0.3, 0.5], [0, 1.15]]}
      band: [-0.15, 1.15]
    - name: slanted
      binding: layout
      parts:
        bow: {is: arc, at: [[0.3, -0.15], [0.42, 0.5], [0, 1.15]]}
      band: [-0.15, 1.15]

  "$":
    - name: one-bar
      binding: layout
      parts:
        upper: {is: arc, at: [[0.6, 0.12], [0.05, 0.2], [0.33, 0.48]]}
        lower: {is: arc, at: [[0.33, 0.48], [0.6, 0.78], [0, 0.86]]}
        bar: {is: line, at: [[0.36, -0.15], [0.28, 1.15]]}
      band: [-0.15, 1.15]
    - name: two-bars
      binding: layout
      parts:
        upper: {is: arc, at: [[0.7, 0.12], [0.05, 0.2], [0.38, 0.48]]}
        lower: {is: arc, at: [[0.38, 0.48], [0.7, 0.78], [0, 0.86]]}
        left: {is: line, at: [[0.32, -0.15], [0.24, 1.15]]}
        right: {is: line, at: [[0.5, -0.15], [0.42, 1.15]]}
      band: [-0.15, 1.15]

  "%":
    - name: rings
      binding: layout
      parts:
        upper-left: {is: arc, at: [[0.15, 0.05], [0, 0.2], [0.15, 0.35]]}
        upper-right: {is: arc, at: [[0.15, 0.35], [0.3, 0.2], [0.15, 0.05]]}
        slash: {is: line, at: [[0.7, 0], [0.12, 1.05]]}
        lower-left: {is: arc, at: [[0.68, 0.68], [0.53, 0.83], [0.68, 0.98]]}
        lower-right: {is: arc, at: [[0.68, 0.98], [0.83, 0.83], [0.68, 0.68]]}
      band: [0, 1.05]
    - name: curls
      binding: layout
      parts:
        upper: {is: arc, at: [[0.2, 0.1], [0, 0.22], [0.22, 0.26]]}
        slash: {is: line, at: [[0.65, 0], [0.1, 1.05]]}
        lower: {is: arc, at: [[0.68, 0.76], [0.5, 0.88], [0.72, 0.92]]}
      band: [0, 1.05]
