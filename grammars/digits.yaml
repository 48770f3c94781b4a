# The digits 0 to 9 in their usual handwritten forms, the most usual first. Height 1, y growing downward.
format: 1
include: [number-marks]
variants: [fitted/learned.yaml]
fitted: fitted/model.npz

rules:
  "0":
    - name: two-halves
      binding: layout
      parts:
        left: {is: arc, at: [[0.33, 0], [0, 0.5], [0.33, 1]]}
        right: {is: arc, at: [[0.33, 1], [0.66, 0.5], [0.33, 0]]}
    - name: oval
      binding: layout
      parts:
        left: {is: arc, at: [[0.32, 0], [0.04, 0.35], [0.02, 0.78]]}
        bottom: {is: arc, at: [[0.02, 0.78], [0.26, 1], [0.53, 0.76]]}
        right: {is: arc, at: [[0.53, 0.76], [0.6, 0.3], [0.32, 0]]}
    - name: slashed
      binding: layout
      parts:
        left: {is: arc, at: [[0.36, 0.06], [0.03, 0.5], [0.33, 0.95]]}
        right: {is: arc, at: [[0.33, 0.95], [0.68, 0.5], [0.36, 0.06]]}
        slash: {is: line, at: [[0.72, 0], [0, 1]]}

  "1":
    - name: flag-and-stem
      binding: layout
      parts:
        peak: {is: angle, at: [[0, 0.35], [0.34, 0], [0.34, 1]]}
    - name: stem
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
    - name: slanted
      binding: layout
      parts:
        stem: {is: line, at: [[0.3, 0], [0, 1]]}
    - name: flag-and-foot
      binding: layout
      parts:
        flag: {is: line, at: [[0.05, 0.25], [0.32, 0]]}
        foot: {is: T-junction, at: [[0.32, 0], [0.32, 1], [0, 1], [0.62, 1]]}

  "2":
    - name: hook-and-foot
      binding: layout
      parts:
        hook: {is: arc, at: [[0.03, 0.2], [0.36, 0], [0.53, 0.42]]}
        foot: {is: angle, at: [[0.53, 0.42], [0, 1], [0.66, 1]]}
    - name: swan
      binding: layout
      parts:
        hook: {is: arc, at: [[0.05, 0.15], [0.38, 0], [0.55, 0.28]]}
        neck: {is: arc, at: [[0.55, 0.28], [0.36, 0.68], [0, 0.97]]}
        foot: {is: line, at: [[0, 0.97], [0.72, 0.95]]}
    - name: looped
      binding: layout
      parts:
        hook: {is: arc, at: [[0.08, 0.16], [0.42, 0.02], [0.55, 0.45]]}
        neck: {is: arc, at: [[0.55, 0.45], [0.38, 0.84], [0.08, 1]]}
        loop: {is: arc, at: [[0.08, 1], [0.03, 0.76], [0.3, 0.75]]}
        foot: {is: line, at: [[0.3, 0.75], [0.75, 0.98]]}

  "3":
    - name: two-bowls
      binding: layout
      parts:
        upper: {is: arc, at: [[0.04, 0.1], [0.5, 0.14], [0.22, 0.46]]}
        lower: {is: arc, at: [[0.22, 0.46], [0.56, 0.82], [0, 0.9]]}
    - name: wide-bowls
      binding: layout
      parts:
        upper: {is: arc, at: [[0.02, 0.1], [0.35, 0], [0.55, 0.2]]}
        waist: {is: line, at: [[0.55, 0.2], [0.2, 0.46]]}
        lower: {is: arc, at: [[0.2, 0.46], [0.6, 0.56], [0.6, 0.85]]}
        foot: {is: arc, at: [[0.6, 0.85], [0.32, 1], [0, 0.95]]}
    - name: flat-top
      binding: layout
      parts:
        top: {is: angle, at: [[0.03, 0], [0.58, 0], [0.2, 0.42]]}
        bowl: {is: arc, at: [[0.2, 0.42], [0.6, 0.76], [0, 0.92]]}

  "4":
    - name: open
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.14, 0], [0, 0.62], [0.7, 0.62]]}
        stem: {is: line, at: [[0.5, 0.15], [0.5, 1]]}
    - name: closed
      binding: layout
      parts:
        arm: {is: line, at: [[0.5, 0], [0, 0.66]]}
        cross: {is: crossing, at: [[0, 0.66], [0.72, 0.66], [0.5, 0], [0.5, 1]]}
    - name: cup-and-stem
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.06, 0], [0, 0.52], [0.52, 0.48]]}
        stem: {is: line, at: [[0.56, 0], [0.5, 1]]}

  "5":
    - name: roof-and-bowl
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.62, 0], [0.12, 0], [0.08, 0.44]]}
        bowl: {is: arc, at: [[0.08, 0.44], [0.6, 0.68], [0, 0.9]]}
    - name: wide-bowl
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.75, 0], [0.1, 0.05], [0.05, 0.43]]}
        shoulder: {is: arc, at: [[0.05, 0.43], [0.42, 0.43], [0.62, 0.72]]}
        foot: {is: arc, at: [[0.62, 0.72], [0.4, 0.98], [0, 0.94]]}
    - name: rounded
      binding: layout
      parts:
        roof: {is: line, at: [[0.72, 0], [0.2, 0.06]]}
        neck: {is: arc, at: [[0.2, 0.06], [0.1, 0.28], [0.32, 0.47]]}
        bowl: {is: arc, at: [[0.32, 0.47], [0.52, 0.84], [0, 0.94]]}

  "6":
    - name: back-and-loop
      binding: layout
      parts:
        back: {is: arc, at: [[0.48, 0], [0.1, 0.28], [0, 0.72]]}
        bottom: {is: arc, at: [[0, 0.72], [0.3, 1], [0.6, 0.72]]}
        top: {is: arc, at: [[0.6, 0.72], [0.34, 0.47], [0.02, 0.66]]}
    - name: small-loop
      binding: layout
      parts:
        back: {is: arc, at: [[0.42, 0], [0.07, 0.45], [0.08, 0.92]]}
        bottom: {is: arc, at: [[0.08, 0.92], [0.38, 0.96], [0.56, 0.68]]}
        top: {is: arc, at: [[0.56, 0.68], [0.3, 0.62], [0.12, 0.84]]}
    - name: straight-back
      binding: layout
      parts:
        back: {is: line, at: [[0.4, 0], [0.02, 0.68]]}
        bottom: {is: arc, at: [[0.02, 0.68], [0.22, 1], [0.58, 0.78]]}
        top: {is: arc, at: [[0.58, 0.78], [0.4, 0.56], [0.1, 0.7]]}

  "7":
    - name: roof-and-slash
      binding: layout
      parts:
        peak: {is: angle, at: [[0, 0], [0.62, 0], [0.2, 1]]}
    - name: barred
      binding: layout
      parts:
        peak: {is: angle, at: [[0, 0.02], [0.58, 0], [0.26, 1]]}
        bar: {is: line, at: [[0.1, 0.54], [0.72, 0.5]]}
    - name: flagged
      binding: layout
      parts:
        flag: {is: line, at: [[0, 0.25], [0.02, 0.02]]}
        peak: {is: angle, at: [[0.02, 0.02], [0.6, 0], [0.36, 1]]}

  "8":
    - name: figure-of-eight
      binding: layout
      parts:
        upper-left: {is: arc, at: [[0.3, 0], [0.04, 0.22], [0.3, 0.47]]}
        lower-right: {is: arc, at: [[0.3, 0.47], [0.59, 0.75], [0.3, 1]]}
        lower-left: {is: arc, at: [[0.3, 1], [0.01, 0.75], [0.3, 0.47]]}
        upper-right: {is: arc, at: [[0.3, 0.47], [0.56, 0.22], [0.3, 0]]}
    - name: crossed
      binding: layout
      parts:
        top: {is: arc, at: [[0.56, 0.14], [0.3, 0], [0.07, 0.26]]}
        cross: {is: crossing, at: [[0.07, 0.26], [0.52, 0.74], [0.56, 0.14], [0.04, 0.76]]}
        bottom: {is: arc, at: [[0.52, 0.74], [0.3, 1], [0.04, 0.76]]}
    - name: curve-and-slash
      binding: layout
      parts:
        upper: {is: arc, at: [[0.5, 0.05], [0.08, 0.12], [0.28, 0.46]]}
        lower: {is: arc, at: [[0.28, 0.46], [0.44, 0.92], [0.02, 0.82]]}
        slash: {is: line, at: [[0.02, 0.82], [0.6, 0.1]]}

  "9":
    - name: loop-and-stem
      binding: layout
      parts:
        top: {is: arc, at: [[0.55, 0.16], [0.22, 0], [0, 0.28]]}
        under: {is: arc, at: [[0, 0.28], [0.28, 0.48], [0.55, 0.16]]}
        stem: {is: line, at: [[0.55, 0.16], [0.5, 1]]}
    - name: loop-and-hook
      binding: layout
      parts:
        top: {is: arc, at: [[0.56, 0.14], [0.24, 0], [0.03, 0.26]]}
        under: {is: arc, at: [[0.03, 0.26], [0.3, 0.46], [0.56, 0.2]]}
        stem: {is: line, at: [[0.57, 0.14], [0.55, 0.74]]}
        hook: {is: arc, at: [[0.55, 0.74], [0.3, 1], [0, 0.86]]}
    - name: slanted
      binding: layout
      parts:
        top: {is: arc, at: [[0.58, 0.06], [0.24, 0.03], [0, 0.32]]}
        under: {is: arc, at: [[0, 0.32], [0.28, 0.43], [0.58, 0.18]]}
        stem: {is: line, at: [[0.6, 0.08], [0.28, 1]]}
