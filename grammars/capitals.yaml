# The capitals A to Z in their usual handwritten forms, the most usual first. Height 1, y growing downward.
format: 1
include: [english]
variants: [fitted/learned.yaml]
fitted: fitted/model.npz
terms: {cloud_parts: 0.02, trust: 0.8}

rules:
  A:
    - name: tent-and-bar
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 1], [0.37, 0], [0.74, 1]]}
        bar: {is: line, at: [[0.13, 0.6], [0.63, 0.6]]}
    - name: upright-leg
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 1], [0.55, 0], [0.65, 1]]}
        bar: {is: line, at: [[0.12, 0.6], [0.75, 0.55]]}
    - name: arch-and-bar
      binding: layout
      parts:
        left: {is: T-junction, at: [[0.03, 0.58], [0.62, 0.58], [0, 1], [0.08, 0.25]]}
        top: {is: arc, at: [[0.08, 0.25], [0.33, 0], [0.58, 0.25]]}
        right: {is: line, at: [[0.58, 0.25], [0.66, 1]]}
    - name: retraced-post
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 1], [0.15, 0], [0.68, 1]]}
        bar: {is: line, at: [[0, 0.6], [0.55, 0.55]]}
    - name: round
      binding: layout
      parts:
        back: {is: arc, at: [[0.58, 0.1], [0.05, 0.35], [0.15, 0.97]]}
        belly: {is: arc, at: [[0.15, 0.97], [0.45, 0.7], [0.58, 0.1]]}
        tail: {is: arc, at: [[0.58, 0.1], [0.6, 0.65], [0.8, 1]]}

  B:
    - name: stem-and-bowls
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        upper: {is: arc, at: [[0, 0.04], [0.45, 0.22], [0.08, 0.48]]}
        lower: {is: arc, at: [[0.08, 0.48], [0.54, 0.74], [0, 0.95]]}
    - name: wide-bowls
      binding: layout
      parts:
        stem: {is: line, at: [[0.1, 0.08], [0.1, 0.95]]}
        upper: {is: arc, at: [[0, 0.1], [0.45, 0], [0.62, 0.25]]}
        waist: {is: line, at: [[0.62, 0.25], [0.22, 0.48]]}
        lower: {is: arc, at: [[0.22, 0.48], [0.7, 0.58], [0.68, 0.88]]}
        foot: {is: arc, at: [[0.68, 0.88], [0.38, 1], [0.03, 0.97]]}
    - name: open-foot
      binding: layout
      parts:
        stem: {is: line, at: [[0.08, 0.1], [0, 1]]}
        upper: {is: arc, at: [[0.03, 0.2], [0.52, 0.05], [0.25, 0.47]]}
        lower: {is: arc, at: [[0.25, 0.47], [0.68, 0.75], [0.22, 1]]}

  C:
    - name: one-arc
      binding: layout
      parts:
        back: {is: arc, at: [[0.76, 0.1], [0, 0.5], [0.78, 0.88]]}
    - name: narrow
      binding: layout
      parts:
        top: {is: arc, at: [[0.6, 0.08], [0.28, 0.05], [0.03, 0.45]]}
        bottom: {is: arc, at: [[0.03, 0.45], [0.15, 0.94], [0.68, 0.87]]}
    - name: hooked
      binding: layout
      parts:
        hook: {is: arc, at: [[0.6, 0.25], [0.58, 0.03], [0.3, 0.06]]}
        back: {is: arc, at: [[0.3, 0.06], [0, 0.55], [0.2, 0.96]]}
        foot: {is: arc, at: [[0.2, 0.96], [0.5, 0.98], [0.78, 0.82]]}

  D:
    - name: stem-and-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        bowl: {is: arc, at: [[0, 0.02], [0.62, 0.5], [0, 0.98]]}
    - name: overhanging
      binding: layout
      parts:
        stem: {is: line, at: [[0.18, 0.1], [0.15, 0.95]]}
        top: {is: arc, at: [[0, 0.1], [0.5, 0.03], [0.8, 0.4]]}
        bottom: {is: arc, at: [[0.8, 0.4], [0.6, 0.85], [0.05, 1]]}
    - name: one-stroke
      binding: layout
      parts:
        stem: {is: line, at: [[0.12, 0.2], [0.02, 0.98]]}
        belly: {is: arc, at: [[0.02, 0.98], [0.52, 0.8], [0.72, 0.35]]}
        top: {is: arc, at: [[0.72, 0.35], [0.45, 0.01], [0, 0.13]]}

  E:
    - name: corner-and-bars
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0, 0], [0, 1], [0.6, 1]]}
        top: {is: line, at: [[0, 0], [0.6, 0]]}
        middle: {is: line, at: [[0, 0.5], [0.5, 0.5]]}
    - name: tee-and-bars
      binding: layout
      parts:
        spine: {is: T-junction, at: [[0.05, 0.5], [0.58, 0.47], [0.08, 0.05], [0.02, 0.97]]}
        top: {is: line, at: [[0.05, 0.04], [0.7, 0]]}
        bottom: {is: line, at: [[0.02, 1], [0.68, 0.95]]}
    - name: rounded-foot
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.7, 0], [0.1, 0.05], [0, 0.7]]}
        foot: {is: arc, at: [[0, 0.7], [0.2, 0.99], [0.66, 0.92]]}
        middle: {is: line, at: [[0.05, 0.5], [0.56, 0.46]]}
    - name: curve-and-bar
      binding: layout
      parts:
        back: {is: arc, at: [[0.68, 0.02], [0, 0.52], [0.68, 0.95]]}
        middle: {is: line, at: [[0.02, 0.5], [0.56, 0.48]]}
    - name: two-curves
      binding: layout
      parts:
        upper: {is: arc, at: [[0.58, 0.08], [0.1, 0.15], [0.38, 0.46]]}
        lower: {is: arc, at: [[0.38, 0.46], [0, 0.8], [0.66, 0.9]]}

  F:
    - name: corner-and-bar
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0, 1], [0, 0], [0.6, 0]]}
        bar: {is: line, at: [[0, 0.48], [0.47, 0.48]]}
    - name: tee-and-roof
      binding: layout
      parts:
        spine: {is: T-junction, at: [[0.1, 0.52], [0.58, 0.48], [0.13, 0.06], [0.08, 1]]}
        roof: {is: line, at: [[0, 0.06], [0.75, 0]]}
    - name: crossed
      binding: layout
      parts:
        spine: {is: crossing, at: [[0.28, 0.05], [0.22, 1], [0.02, 0.52], [0.6, 0.48]]}
        roof: {is: line, at: [[0, 0.06], [0.78, 0]]}

  G:
    - name: curve-and-shelf
      binding: layout
      parts:
        back: {is: arc, at: [[0.7, 0.06], [0.05, 0.3], [0.25, 0.98]]}
        chin: {is: arc, at: [[0.25, 0.98], [0.62, 0.9], [0.78, 0.56]]}
        shelf: {is: line, at: [[0.78, 0.56], [0.38, 0.56]]}
    - name: curve-and-spur
      binding: layout
      parts:
        back: {is: arc, at: [[0.6, 0.02], [0.03, 0.4], [0.15, 0.88]]}
        chin: {is: arc, at: [[0.15, 0.88], [0.45, 0.85], [0.68, 0.55]]}
        spur: {is: L-junction, at: [[0.32, 0.55], [0.74, 0.52], [0.72, 1]]}
    - name: curve-and-tee
      binding: layout
      parts:
        back: {is: arc, at: [[0.62, 0.03], [0.03, 0.4], [0.2, 0.97]]}
        chin: {is: arc, at: [[0.2, 0.97], [0.5, 0.92], [0.65, 0.58]]}
        shelf: {is: line, at: [[0.3, 0.58], [0.92, 0.54]]}
    - name: spiral
      binding: layout
      parts:
        back: {is: arc, at: [[0.66, 0.03], [0.04, 0.38], [0.2, 0.95]]}
        curl: {is: arc, at: [[0.2, 0.95], [0.62, 0.92], [0.78, 0.6]]}
        inward: {is: arc, at: [[0.78, 0.6], [0.58, 0.54], [0.36, 0.62]]}
    - name: descending
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.45, 0.02], [0.04, 0.25], [0.48, 0.42]]}
        stem: {is: line, at: [[0.54, 0.15], [0.5, 0.8]]}
        hook: {is: arc, at: [[0.5, 0.8], [0.28, 1], [0.03, 0.85]]}

  H:
    - name: posts-and-bar
      binding: layout
      parts:
        left: {is: T-junction, at: [[0, 0.5], [0.65, 0.5], [0, 0], [0, 1]]}
        right: {is: line, at: [[0.65, 0], [0.65, 1]]}
    - name: bar-from-right
      binding: layout
      parts:
        right: {is: T-junction, at: [[0.04, 0.54], [0.66, 0.48], [0.72, 0], [0.62, 1]]}
        left: {is: line, at: [[0.1, 0], [0, 1]]}
    - name: crossed-post
      binding: layout
      parts:
        left: {is: crossing, at: [[0.17, 0], [0.13, 1], [0, 0.54], [0.82, 0.48]]}
        right: {is: line, at: [[0.7, 0], [0.66, 1]]}

  I:
    - name: stem
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
    - name: serifed
      binding: layout
      parts:
        top: {is: T-junction, at: [[0.28, 0], [0.28, 1], [0, 0], [0.56, 0]]}
        foot: {is: line, at: [[0, 1], [0.56, 1]]}
    - name: slanted
      binding: layout
      parts:
        stem: {is: line, at: [[0.22, 0], [0, 1]]}
    - name: dotted
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0.3], [0, 1]]}
        dot: {is: dot, at: [[0, 0]]}

  J:
    - name: roof-and-hook
      binding: layout
      parts:
        top: {is: T-junction, at: [[0.48, 0], [0.48, 0.74], [0.12, 0], [0.8, 0]]}
        hook: {is: arc, at: [[0.48, 0.74], [0.26, 1], [0, 0.77]]}
    - name: hook
      binding: layout
      parts:
        stem: {is: line, at: [[0.48, 0], [0.48, 0.74]]}
        hook: {is: arc, at: [[0.48, 0.74], [0.26, 1], [0, 0.77]]}
    - name: flag-and-hook
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.05, 0], [0.55, 0], [0.53, 0.74]]}
        hook: {is: arc, at: [[0.53, 0.74], [0.28, 1], [0, 0.8]]}

  K:
    - name: stem-and-wedge
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        wedge: {is: angle, at: [[0.58, 0], [0.03, 0.52], [0.62, 1]]}
    - name: leg-on-arm
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        branch: {is: T-junction, at: [[0.22, 0.42], [0.64, 1], [0, 0.6], [0.6, 0.02]]}
    - name: arm-on-stem
      binding: layout
      parts:
        fork: {is: T-junction, at: [[0.62, 0.06], [0.03, 0.55], [0.05, 0], [0, 1]]}
        leg: {is: line, at: [[0.05, 0.55], [0.7, 0.95]]}
    - name: stem-and-curve
      binding: layout
      parts:
        fork: {is: T-junction, at: [[0.6, 0.04], [0.12, 0.45], [0.03, 0], [0, 1]]}
        leg: {is: arc, at: [[0.12, 0.45], [0.25, 0.78], [0.68, 0.98]]}

  L:
    - name: corner
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0, 0], [0, 1], [0.62, 1]]}
    - name: slanted
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.25, 0], [0, 1], [0.72, 0.95]]}
    - name: rounded
      binding: layout
      parts:
        corner: {is: L-junction, at: [[0.08, 0], [0, 0.8], [0.2, 1], [0.68, 0.96]]}
        bend: {is: arc, at: [[0, 0.8], [0.05, 0.95], [0.2, 1]]}

  M:
    - name: two-peaks
      binding: layout
      parts:
        left: {is: angle, at: [[0, 1], [0.08, 0], [0.46, 0.68]]}
        right: {is: angle, at: [[0.46, 0.68], [0.84, 0], [0.92, 1]]}
    - name: splayed
      binding: layout
      parts:
        left: {is: angle, at: [[0, 1], [0.28, 0], [0.5, 0.9]]}
        right: {is: angle, at: [[0.5, 0.9], [0.8, 0], [1, 1]]}
    - name: posts-and-vee
      binding: layout
      parts:
        left: {is: line, at: [[0, 0], [0, 1]]}
        vee: {is: angle, at: [[0, 0.02], [0.4, 0.48], [0.8, 0]]}
        right: {is: line, at: [[0.8, 0], [0.8, 1]]}
    - name: arches
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0.05], [0, 1]]}
        first: {is: arc, at: [[0.02, 0.35], [0.3, 0.02], [0.5, 0.35]]}
        middle: {is: line, at: [[0.5, 0.35], [0.5, 0.85]]}
        second: {is: arc, at: [[0.5, 0.35], [0.78, 0.02], [1, 0.35]]}
        right: {is: line, at: [[1, 0.35], [1, 1]]}

  N:
    - name: peak-and-post
      binding: layout
      parts:
        peak: {is: angle, at: [[0, 1], [0, 0], [0.68, 1]]}
        post: {is: line, at: [[0.68, 1], [0.68, 0]]}
    - name: post-and-vee
      binding: layout
      parts:
        post: {is: line, at: [[0.12, 0.05], [0, 1]]}
        vee: {is: angle, at: [[0.12, 0.05], [0.58, 0.97], [0.8, 0]]}
    - name: curved-foot
      binding: layout
      parts:
        peak: {is: angle, at: [[0, 1], [0.12, 0.08], [0.45, 0.85]]}
        rise: {is: arc, at: [[0.45, 0.85], [0.75, 0.72], [0.85, 0]]}
    - name: arch
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        arch: {is: arc, at: [[0.02, 0.4], [0.38, 0.02], [0.66, 0.38]]}
        leg: {is: line, at: [[0.66, 0.38], [0.68, 1]]}

  O:
    - name: two-halves
      binding: layout
      parts:
        left: {is: arc, at: [[0.46, 0], [0, 0.5], [0.46, 1]]}
        right: {is: arc, at: [[0.46, 1], [0.92, 0.5], [0.46, 0]]}
    - name: oval
      binding: layout
      parts:
        left: {is: arc, at: [[0.35, 0], [0.04, 0.35], [0.04, 0.75]]}
        bottom: {is: arc, at: [[0.04, 0.75], [0.33, 1], [0.64, 0.75]]}
        right: {is: arc, at: [[0.64, 0.75], [0.7, 0.3], [0.35, 0]]}
    - name: slanted
      binding: layout
      parts:
        left: {is: arc, at: [[0.55, 0], [0.06, 0.38], [0.22, 1]]}
        right: {is: arc, at: [[0.22, 1], [0.74, 0.6], [0.55, 0]]}

  P:
    - name: stem-and-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        bowl: {is: arc, at: [[0, 0.04], [0.52, 0.27], [0, 0.52]]}
    - name: wide-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0.12, 0.08], [0.08, 1]]}
        top: {is: arc, at: [[0, 0.12], [0.45, 0], [0.7, 0.22]]}
        under: {is: arc, at: [[0.7, 0.22], [0.5, 0.47], [0.1, 0.54]]}
    - name: retraced
      binding: layout
      parts:
        stem: {is: line, at: [[0.1, 0.2], [0, 1]]}
        top: {is: arc, at: [[0.05, 0.25], [0.33, 0], [0.62, 0.18]]}
        under: {is: arc, at: [[0.62, 0.18], [0.46, 0.45], [0.1, 0.55]]}

  Q:
    - name: ring-and-tail
      binding: layout
      parts:
        left: {is: arc, at: [[0.44, 0], [0, 0.47], [0.44, 0.93]]}
        right: {is: arc, at: [[0.44, 0.93], [0.88, 0.47], [0.44, 0]]}
        tail: {is: line, at: [[0.5, 0.64], [0.92, 1]]}
    - name: tail-below
      binding: layout
      parts:
        left: {is: arc, at: [[0.36, 0], [0, 0.38], [0.36, 0.76]]}
        right: {is: arc, at: [[0.36, 0.76], [0.72, 0.38], [0.36, 0]]}
        tail: {is: line, at: [[0.36, 0.55], [0.56, 1]]}
    - name: flat-tail
      binding: layout
      parts:
        left: {is: arc, at: [[0.44, 0], [0, 0.48], [0.36, 0.95]]}
        right: {is: arc, at: [[0.36, 0.95], [0.78, 0.45], [0.44, 0]]}
        tail: {is: arc, at: [[0.3, 0.68], [0.62, 0.92], [1, 0.98]]}

  R:
    - name: bowl-and-leg
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        bowl: {is: arc, at: [[0, 0.04], [0.5, 0.25], [0.05, 0.52]]}
        leg: {is: line, at: [[0.05, 0.52], [0.62, 1]]}
    - name: wide-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0.1, 0.1], [0.06, 1]]}
        top: {is: arc, at: [[0, 0.12], [0.42, 0], [0.64, 0.2]]}
        knee: {is: angle, at: [[0.64, 0.2], [0.16, 0.53], [0.76, 0.98]]}
    - name: retraced
      binding: layout
      parts:
        stem: {is: line, at: [[0.08, 0.25], [0, 1]]}
        top: {is: arc, at: [[0.04, 0.28], [0.3, 0], [0.58, 0.16]]}
        under: {is: arc, at: [[0.58, 0.16], [0.46, 0.42], [0.16, 0.54]]}
        leg: {is: arc, at: [[0.16, 0.54], [0.42, 0.82], [0.76, 0.98]]}

  S:
    - name: two-curves
      binding: layout
      parts:
        upper: {is: arc, at: [[0.58, 0.1], [0.1, 0.1], [0.3, 0.48]]}
        lower: {is: arc, at: [[0.3, 0.48], [0.55, 0.87], [0, 0.87]]}
    - name: curves-and-spine
      binding: layout
      parts:
        upper: {is: arc, at: [[0.66, 0.05], [0.22, 0.03], [0.08, 0.35]]}
        spine: {is: line, at: [[0.08, 0.35], [0.58, 0.62]]}
        lower: {is: arc, at: [[0.58, 0.62], [0.5, 0.95], [0, 0.92]]}
    - name: slanted
      binding: layout
      parts:
        upper: {is: arc, at: [[0.7, 0], [0.25, 0.15], [0.38, 0.48]]}
        lower: {is: arc, at: [[0.38, 0.48], [0.48, 0.85], [0, 0.98]]}

  T:
    - name: roof-and-stem
      binding: layout
      parts:
        tee: {is: T-junction, at: [[0.4, 0], [0.4, 1], [0, 0], [0.8, 0]]}
    - name: slanted
      binding: layout
      parts:
        tee: {is: T-junction, at: [[0.5, 0.06], [0.36, 1], [0, 0.1], [0.98, 0]]}
    - name: crossed
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.3, 0], [0.3, 1], [0, 0.27], [0.64, 0.24]]}

  U:
    - name: cup
      binding: layout
      parts:
        left: {is: line, at: [[0, 0], [0, 0.64]]}
        bottom: {is: arc, at: [[0, 0.64], [0.35, 1], [0.7, 0.64]]}
        right: {is: line, at: [[0.7, 0.64], [0.7, 0]]}
    - name: two-curves
      binding: layout
      parts:
        left: {is: arc, at: [[0.05, 0], [0.02, 0.6], [0.32, 1]]}
        right: {is: arc, at: [[0.32, 1], [0.68, 0.6], [0.74, 0]]}
    - name: cup-and-stem
      binding: layout
      parts:
        left: {is: line, at: [[0.03, 0], [0, 0.68]]}
        bottom: {is: arc, at: [[0, 0.68], [0.25, 0.98], [0.55, 0.65]]}
        rise: {is: line, at: [[0.55, 0.65], [0.66, 0]]}
        stem: {is: line, at: [[0.66, 0], [0.72, 1]]}

  V:
    - name: wedge
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0], [0.38, 1], [0.76, 0]]}
    - name: leaning
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0.08], [0.2, 1], [0.8, 0]]}
    - name: flourished
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0.08], [0.3, 1], [0.64, 0.15]]}
        flourish: {is: arc, at: [[0.64, 0.15], [0.78, 0.02], [0.98, 0]]}

  W:
    - name: two-wedges
      binding: layout
      parts:
        left: {is: angle, at: [[0, 0], [0.27, 1], [0.56, 0.2]]}
        right: {is: angle, at: [[0.56, 0.2], [0.85, 1], [1.12, 0]]}
    - name: low-middle
      binding: layout
      parts:
        left: {is: angle, at: [[0, 0], [0.12, 1], [0.48, 0.5]]}
        right: {is: angle, at: [[0.48, 0.5], [0.82, 1], [1, 0]]}
    - name: two-cups
      binding: layout
      parts:
        left: {is: line, at: [[0.05, 0], [0, 0.72]]}
        first: {is: arc, at: [[0, 0.72], [0.26, 1], [0.52, 0.68]]}
        middle: {is: line, at: [[0.52, 0.68], [0.53, 0.35]]}
        second: {is: arc, at: [[0.53, 0.68], [0.8, 1], [1.06, 0.7]]}
        right: {is: line, at: [[1.06, 0.7], [1.02, 0]]}

  X:
    - name: cross
      binding: layout
      parts:
        cross: {is: crossing, at: [[0, 0], [0.72, 1], [0.72, 0], [0, 1]]}
    - name: leaning
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.2, 0.05], [0.65, 0.98], [0.92, 0], [0, 1]]}

  Y:
    - name: fork-and-stem
      binding: layout
      parts:
        fork: {is: angle, at: [[0, 0], [0.35, 0.48], [0.7, 0]]}
        stem: {is: line, at: [[0.35, 0.48], [0.35, 1]]}
    - name: arm-on-slash
      binding: layout
      parts:
        branch: {is: T-junction, at: [[0, 0], [0.38, 0.48], [0.66, 0], [0.1, 1]]}
    - name: cup-and-stem
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.28, 0.42], [0.64, 0]]}
        stem: {is: line, at: [[0.3, 0.42], [0.3, 1]]}
    - name: cup-and-tail
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.15, 0.43], [0.54, 0.1]]}
        stem: {is: line, at: [[0.56, 0], [0.42, 1]]}
    - name: cup-and-hook
      binding: layout
      parts:
        cup: {is: arc, at: [[0.05, 0], [0.2, 0.42], [0.58, 0.1]]}
        stem: {is: line, at: [[0.6, 0], [0.54, 0.78]]}
        hook: {is: arc, at: [[0.54, 0.78], [0.3, 1], [0.02, 0.84]]}

  Z:
    - name: zigzag
      binding: layout
      parts:
        top: {is: angle, at: [[0, 0], [0.7, 0], [0, 1]]}
        foot: {is: line, at: [[0, 1], [0.74, 1]]}
    - name: barred
      binding: layout
      parts:
        top: {is: angle, at: [[0.03, 0], [0.72, 0], [0, 1]]}
        foot: {is: line, at: [[0, 1], [0.76, 1]]}
        bar: {is: line, at: [[0.08, 0.5], [0.68, 0.5]]}
    - name: curved-top
      binding: layout
      parts:
        top: {is: arc, at: [[0.03, 0.1], [0.38, 0], [0.7, 0.06]]}
        foot: {is: angle, at: [[0.7, 0.06], [0, 0.98], [0.8, 0.95]]}
