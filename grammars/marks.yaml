# Punctuation. A mark is told by its band: its top and bottom, where capitals run from 0 to 1.
format: 1
include: [writing]

rules:
  ".":
    - name: dot
      binding: layout
      parts:
        dot: {is: dot, at: [[0, 1]]}
      band: [0.9, 1]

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

  "'":
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0.04, -0.05], [0, 0.27]]}
      band: [-0.05, 0.27]
    - name: curl
      binding: layout
      parts:
        curl: {is: arc, at: [[0.06, -0.05], [0.1, 0.11], [0, 0.27]]}
      band: [-0.05, 0.27]

  "?":
    - name: hook-and-dot
      binding: layout
      parts:
        hook: {is: arc, at: [[0, 0.2], [0.42, 0.05], [0.28, 0.48]]}
        stem: {is: line, at: [[0.28, 0.48], [0.26, 0.74]]}
        dot: {is: dot, at: [[0.26, 1]]}
      band: [0, 1]
    - name: curves-and-dot
      binding: layout
      parts:
        hook: {is: arc, at: [[0, 0.15], [0.42, 0.05], [0.3, 0.42]]}
        curl: {is: arc, at: [[0.3, 0.42], [0.15, 0.62], [0.36, 0.75]]}
        dot: {is: dot, at: [[0.25, 1]]}
      band: [0, 1]

  "!":
    - name: stem-and-dot
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 0.72]]}
        dot: {is: dot, at: [[0, 1]]}
      band: [0, 1]
    - name: slanted
      binding: layout
      parts:
        stem: {is: line, at: [[0.18, 0], [0.05, 0.72]]}
        dot: {is: dot, at: [[0, 1]]}
      band: [0, 1]
