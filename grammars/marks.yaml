# Punctuation. A mark is told by its band: its top and bottom, where capitals run from 0 to 1.
format: 1
include: [number-marks]

rules:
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
