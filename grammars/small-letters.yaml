# The small letters in their usual printed and joined forms, the most usual first.
# The x-height runs from 0 down to the baseline at 1; ascenders reach -0.9, and descenders 1.9.
format: 1
include: [writing]

rules:
  a:
    - name: bowl-and-stem
      binding: layout
      parts:
        back: {is: arc, at: [[0.75, 0.1], [0.1, 0.3], [0.15, 0.95]]}
        belly: {is: arc, at: [[0.15, 0.95], [0.5, 0.8], [0.75, 0.15]]}
        stem: {is: arc, at: [[0.75, 0.1], [0.78, 0.65], [1, 1]]}
    - name: round-bowl
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.15], [0, 0.55], [0.75, 0.75]]}
        stem: {is: line, at: [[0.78, 0], [0.85, 1]]}
    - name: two-storey
      binding: layout
      parts:
        roof: {is: arc, at: [[0.1, 0.15], [0.5, 0], [0.75, 0.35]]}
        stem: {is: line, at: [[0.75, 0.35], [0.85, 1]]}
        bowl: {is: arc, at: [[0.75, 0.4], [0.05, 0.75], [0.75, 0.95]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: arc, at: [[-0.4, 0.9], [0, 0.35], [0.75, 0.05]]}
        back: {is: arc, at: [[0.75, 0.05], [0.15, 0.35], [0.15, 0.95]]}
        belly: {is: line, at: [[0.15, 0.95], [0.75, 0.2]]}
        tail: {is: arc, at: [[0.75, 0.2], [0.85, 0.95], [1.3, 0.75]]}

  b:
    - name: stem-and-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0.05, -0.9], [0, 1]]}
        bowl: {is: arc, at: [[0.05, 0.3], [0.8, 0.5], [0, 0.95]]}
    - name: like-a-six
      binding: layout
      parts:
        back: {is: arc, at: [[0.3, -0.9], [0, 0.2], [0.2, 0.95]]}
        bowl: {is: arc, at: [[0.2, 0.95], [0.8, 0.5], [0.1, 0.4]]}
    - name: looped
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.3, 0.8], [0.35, 0], [0.5, -0.9]]}
        back: {is: arc, at: [[0.5, -0.9], [0.08, 0], [0.2, 0.95]]}
        bowl: {is: arc, at: [[0.2, 0.95], [0.65, 0.7], [0.65, 0.1]]}
        exit: {is: line, at: [[0.65, 0.1], [1.1, 0.2]]}

  c:
    - name: one-arc
      binding: layout
      parts:
        back: {is: arc, at: [[0.7, 0.1], [0, 0.5], [0.8, 0.85]]}
    - name: hooked
      binding: layout
      parts:
        top: {is: arc, at: [[0.7, 0.2], [0.4, 0], [0.05, 0.4]]}
        bottom: {is: arc, at: [[0.05, 0.4], [0.25, 1], [0.9, 0.8]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: arc, at: [[-0.4, 0.9], [0.05, 0.25], [0.65, 0.05]]}
        top: {is: arc, at: [[0.65, 0.05], [0.25, 0.15], [0.05, 0.55]]}
        bottom: {is: arc, at: [[0.05, 0.55], [0.35, 1], [1, 0.75]]}

  d:
    - name: bowl-and-stem
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.15], [0, 0.6], [0.75, 0.8]]}
        stem: {is: line, at: [[0.82, -0.9], [0.8, 1]]}
    - name: one-stroke
      binding: layout
      parts:
        back: {is: arc, at: [[0.65, 0.1], [0.1, 0.35], [0.15, 0.95]]}
        rise: {is: arc, at: [[0.15, 0.95], [0.7, 0.35], [0.9, -0.9]]}
        stem: {is: arc, at: [[0.9, -0.9], [0.8, 0.3], [1.05, 1]]}
    - name: curled-back
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.6, 0.1], [0, 0.55], [0.45, 1]]}
        neck: {is: arc, at: [[0.45, 1], [0.75, 0], [0.15, -0.8]]}

  e:
    - name: eye-and-tail
      binding: layout
      parts:
        bar: {is: arc, at: [[0.05, 0.55], [0.5, 0.45], [0.72, 0.15]]}
        head: {is: arc, at: [[0.72, 0.15], [0.3, 0.02], [0, 0.5]]}
        tail: {is: arc, at: [[0, 0.5], [0.25, 0.97], [0.85, 0.82]]}
    - name: loop
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.3, 0.85], [0.3, 0.55], [0.5, 0.05]]}
        back: {is: arc, at: [[0.5, 0.05], [0.08, 0.4], [0.3, 0.97]]}
        tail: {is: line, at: [[0.3, 0.97], [0.85, 0.75]]}
    - name: two-bowls
      binding: layout
      parts:
        upper: {is: arc, at: [[0.65, 0.05], [0.05, 0.2], [0.45, 0.48]]}
        lower: {is: arc, at: [[0.45, 0.48], [0, 0.8], [0.75, 0.92]]}

  f:
    - name: hook-and-bar
      binding: layout
      parts:
        hook: {is: arc, at: [[0.8, -0.7], [0.5, -0.9], [0.3, -0.5]]}
        stem: {is: line, at: [[0.3, -0.5], [0.28, 1]]}
        bar: {is: line, at: [[0, 0.1], [0.7, 0.05]]}
    - name: bent-and-bar
      binding: layout
      parts:
        stem: {is: arc, at: [[0.75, -0.85], [0.3, -0.2], [0.25, 1.1]]}
        bar: {is: line, at: [[0, 0.2], [0.75, 0.1]]}
    - name: two-loops
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.2, 0.8], [0.45, 0], [0.6, -0.9]]}
        stem: {is: arc, at: [[0.6, -0.9], [0.2, 0.4], [0.2, 1.9]]}
        loop: {is: arc, at: [[0.2, 1.9], [0.55, 1.3], [0.25, 0.8]]}
        exit: {is: line, at: [[0.25, 0.8], [0.9, 0.75]]}

  g:
    - name: bowl-and-hook
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.1], [0, 0.5], [0.75, 0.65]]}
        stem: {is: line, at: [[0.78, 0], [0.75, 1.5]]}
        hook: {is: arc, at: [[0.75, 1.5], [0.45, 1.9], [0, 1.6]]}
    - name: looped
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.72, 0.05], [0, 0.55], [0.72, 0.72]]}
        stem: {is: arc, at: [[0.78, 0.1], [0.7, 1.2], [0.3, 1.9]]}
        loop: {is: arc, at: [[0.3, 1.9], [0.25, 1.35], [1.1, 0.75]]}
    - name: straight
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.1], [0, 0.5], [0.72, 0.7]]}
        stem: {is: arc, at: [[0.78, 0], [0.75, 1.1], [0.3, 1.9]]}

  h:
    - name: stem-and-arch
      binding: layout
      parts:
        stem: {is: line, at: [[0.05, -0.9], [0, 1]]}
        arch: {is: arc, at: [[0, 0.65], [0.4, 0.05], [0.7, 0.3]]}
        leg: {is: line, at: [[0.7, 0.3], [0.78, 1]]}
    - name: round-arch
      binding: layout
      parts:
        stem: {is: line, at: [[0.05, -0.9], [0, 1]]}
        arch: {is: arc, at: [[0, 0.9], [0.45, 0.1], [0.8, 1]]}
    - name: looped
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.4, 0.85], [0.25, 0], [0.4, -0.9]]}
        stem: {is: arc, at: [[0.4, -0.9], [0.08, -0.1], [0, 1]]}
        shoulder: {is: line, at: [[0, 1], [0.6, 0.1]]}
        leg: {is: arc, at: [[0.6, 0.1], [0.72, 0.9], [1.15, 0.8]]}

  i:
    - name: stem-and-dot
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        dot: {is: dot, at: [[0.03, -0.55]]}
    - name: stem-and-tick
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        tick: {is: line, at: [[-0.05, -0.5], [0.15, -0.65]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.45, 0.9], [0, 0]]}
        stem: {is: arc, at: [[0, 0], [0.08, 0.9], [0.5, 0.8]]}
        dot: {is: dot, at: [[0.1, -0.55]]}
    - name: undotted
      binding: layout
      parts:
        entry: {is: line, at: [[-0.45, 0.9], [0, 0]]}
        stem: {is: arc, at: [[0, 0], [0.08, 0.9], [0.5, 0.8]]}

  j:
    - name: hook-and-dot
      binding: layout
      parts:
        stem: {is: line, at: [[0.55, 0], [0.55, 1.5]]}
        hook: {is: arc, at: [[0.55, 1.5], [0.3, 1.9], [0, 1.6]]}
        dot: {is: dot, at: [[0.55, -0.55]]}
    - name: bent-and-dot
      binding: layout
      parts:
        stem: {is: arc, at: [[0.45, 0], [0.45, 1.2], [0, 1.9]]}
        dot: {is: dot, at: [[0.45, -0.55]]}
    - name: looped
      binding: layout
      parts:
        entry: {is: line, at: [[0.1, 0.8], [0.55, 0]]}
        stem: {is: arc, at: [[0.55, 0], [0.5, 1.2], [0.1, 1.9]]}
        loop: {is: arc, at: [[0.1, 1.9], [0.15, 1.3], [0.95, 0.75]]}
        dot: {is: dot, at: [[0.6, -0.55]]}

  k:
    - name: stem-and-wedge
      binding: layout
      parts:
        stem: {is: line, at: [[0, -0.9], [0, 1]]}
        wedge: {is: angle, at: [[0.65, 0], [0.05, 0.5], [0.75, 1]]}
    - name: stem-and-curve
      binding: layout
      parts:
        stem: {is: line, at: [[0, -0.9], [0, 1]]}
        arms: {is: arc, at: [[0.65, 0], [0.1, 0.5], [0.75, 1]]}
    - name: looped
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.4, 0.85], [0.25, 0], [0.4, -0.9]]}
        stem: {is: arc, at: [[0.4, -0.9], [0.08, -0.1], [0, 1]]}
        shoulder: {is: arc, at: [[0, 1], [0.2, 0.35], [0.6, 0.05]]}
        eye: {is: arc, at: [[0.6, 0.05], [0.62, 0.4], [0.15, 0.6]]}
        leg: {is: arc, at: [[0.15, 0.6], [0.6, 0.97], [1.1, 0.8]]}

  l:
    - name: stem
      binding: layout
      parts:
        stem: {is: line, at: [[0, -0.9], [0, 1]]}
    - name: with-foot
      binding: layout
      parts:
        stem: {is: line, at: [[0.05, -0.9], [0, 0.65]]}
        foot: {is: arc, at: [[0, 0.65], [0.15, 0.97], [0.5, 0.85]]}
    - name: loop
      binding: layout
      parts:
        rise: {is: arc, at: [[-0.4, 0.9], [0.25, 0.1], [0.4, -0.9]]}
        back: {is: arc, at: [[0.4, -0.9], [0.03, 0], [0.2, 0.95]]}
        tail: {is: line, at: [[0.2, 0.95], [0.7, 0.75]]}

  m:
    - name: stem-and-arches
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        first: {is: arc, at: [[0, 0.6], [0.4, 0.05], [0.65, 0.9]]}
        second: {is: arc, at: [[0.65, 0.7], [1.05, 0.05], [1.35, 1]]}
    - name: zigzag
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        first: {is: angle, at: [[0, 1], [0.55, 0.05], [0.65, 1]]}
        second: {is: angle, at: [[0.65, 1], [1.2, 0.05], [1.35, 1]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.45, 0.7], [0, 0.05]]}
        stem: {is: line, at: [[0, 0.05], [0, 1]]}
        first: {is: angle, at: [[0, 1], [0.55, 0.05], [0.62, 1]]}
        rise: {is: line, at: [[0.62, 1], [1.15, 0.05]]}
        leg: {is: arc, at: [[1.15, 0.05], [1.3, 0.9], [1.7, 0.8]]}

  n:
    - name: stem-and-arch
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        arch: {is: arc, at: [[0, 0.65], [0.4, 0.03], [0.7, 0.3]]}
        leg: {is: line, at: [[0.7, 0.3], [0.76, 1]]}
    - name: round-arch
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1]]}
        arch: {is: arc, at: [[0, 0.9], [0.45, 0.03], [0.8, 1]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.45, 0.7], [0, 0.05]]}
        stem: {is: line, at: [[0, 0.05], [0, 1]]}
        rise: {is: line, at: [[0, 1], [0.6, 0.05]]}
        leg: {is: arc, at: [[0.6, 0.05], [0.75, 0.9], [1.15, 0.8]]}

  o:
    - name: ring
      binding: layout
      parts:
        left: {is: arc, at: [[0.45, 0], [0, 0.5], [0.4, 1]]}
        right: {is: arc, at: [[0.4, 1], [0.85, 0.5], [0.45, 0]]}
    - name: joined
      binding: layout
      parts:
        left: {is: arc, at: [[0.55, 0], [0, 0.5], [0.35, 1]]}
        right: {is: arc, at: [[0.35, 1], [0.78, 0.55], [0.5, 0]]}
        exit: {is: arc, at: [[0.5, 0], [0.8, 0.25], [1.25, 0.15]]}

  p:
    - name: stem-and-bowl
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0, 1.9]]}
        bowl: {is: arc, at: [[0, 0.2], [0.8, 0.4], [0.02, 0.9]]}
    - name: open-bowl
      binding: layout
      parts:
        entry: {is: line, at: [[-0.4, 0.8], [0.05, 0]]}
        stem: {is: line, at: [[0.05, 0], [0, 1.9]]}
        rise: {is: line, at: [[0, 1.9], [0.2, 0.4]]}
        arch: {is: arc, at: [[0.2, 0.4], [0.65, 0.05], [0.8, 0.95]]}

  q:
    - name: bowl-and-stem
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.1], [0, 0.5], [0.75, 0.7]]}
        stem: {is: line, at: [[0.78, 0], [0.72, 1.9]]}
    - name: with-tail
      binding: layout
      parts:
        bowl: {is: arc, at: [[0.75, 0.1], [0, 0.5], [0.75, 0.6]]}
        stem: {is: line, at: [[0.78, 0], [0.7, 1.9]]}
        tail: {is: arc, at: [[0.7, 1.9], [1.05, 1.6], [1.1, 1.1]]}

  r:
    - name: stem-and-arm
      binding: layout
      parts:
        stem: {is: line, at: [[0, 0], [0.03, 1]]}
        arm: {is: arc, at: [[0.03, 0.65], [0.3, 0.1], [0.75, 0.05]]}
    - name: one-bend
      binding: layout
      parts:
        stem: {is: arc, at: [[0, 1], [0.15, 0.25], [0.75, 0]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.4, 0.9], [0.05, 0]]}
        shoulder: {is: line, at: [[0.05, 0], [0.55, 0.15]]}
        leg: {is: arc, at: [[0.55, 0.15], [0.6, 0.9], [1.05, 0.8]]}

  s:
    - name: two-bends
      binding: layout
      parts:
        upper: {is: arc, at: [[0.65, 0.08], [0.08, 0.15], [0.35, 0.48]]}
        lower: {is: arc, at: [[0.35, 0.48], [0.65, 0.85], [0, 0.92]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.35, 0.9], [0.35, 0]]}
        belly: {is: arc, at: [[0.35, 0], [0.65, 0.75], [0.05, 0.92]]}
    - name: joined-onward
      binding: layout
      parts:
        entry: {is: line, at: [[-0.35, 0.9], [0.35, 0]]}
        belly: {is: arc, at: [[0.35, 0], [0.6, 0.7], [0.05, 0.92]]}
        exit: {is: arc, at: [[0.05, 0.92], [0.6, 0.97], [1.1, 0.7]]}

  t:
    - name: cross
      binding: layout
      parts:
        cross: {is: crossing, at: [[0.35, -0.7], [0.35, 1], [0, 0.05], [0.75, 0]]}
    - name: with-foot
      binding: layout
      parts:
        stem: {is: line, at: [[0.3, -0.7], [0.28, 0.65]]}
        foot: {is: arc, at: [[0.28, 0.65], [0.45, 0.98], [0.8, 0.85]]}
        bar: {is: line, at: [[0, 0.05], [0.7, 0]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.2, 0.9], [0.3, -0.7]]}
        stem: {is: arc, at: [[0.3, -0.7], [0.3, 0.6], [0.8, 0.9]]}
        bar: {is: line, at: [[-0.05, -0.05], [0.8, -0.1]]}

  u:
    - name: cup-and-stem
      binding: layout
      parts:
        left: {is: line, at: [[0, 0], [0, 0.6]]}
        cup: {is: arc, at: [[0, 0.6], [0.3, 1], [0.72, 0.1]]}
        stem: {is: line, at: [[0.72, 0], [0.82, 1]]}
    - name: cup
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.38, 1], [0.8, 0]]}
    - name: joined
      binding: layout
      parts:
        entry: {is: line, at: [[-0.45, 0.9], [0, 0]]}
        left: {is: arc, at: [[0, 0], [0.03, 0.6], [0.22, 1]]}
        rise: {is: line, at: [[0.22, 1], [0.72, 0]]}
        right: {is: arc, at: [[0.72, 0], [0.82, 0.9], [1.25, 0.8]]}

  v:
    - name: wedge
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0], [0.35, 1], [0.8, 0]]}
    - name: joined
      binding: layout
      parts:
        left: {is: arc, at: [[-0.2, 0.2], [0.1, 0.3], [0.3, 1]]}
        right: {is: arc, at: [[0.3, 1], [0.62, 0.55], [0.7, 0]]}
        exit: {is: line, at: [[0.7, 0], [1.2, 0.15]]}

  w:
    - name: two-wedges
      binding: layout
      parts:
        left: {is: angle, at: [[0, 0], [0.28, 1], [0.62, 0.25]]}
        right: {is: angle, at: [[0.62, 0.25], [0.95, 1], [1.3, 0]]}
    - name: two-cups
      binding: layout
      parts:
        left: {is: arc, at: [[0, 0], [0.22, 1], [0.62, 0.25]]}
        right: {is: arc, at: [[0.62, 0.25], [1, 1], [1.25, 0]]}
    - name: joined
      binding: layout
      parts:
        left: {is: arc, at: [[0, 0], [0.2, 1], [0.6, 0.15]]}
        right: {is: arc, at: [[0.6, 0.15], [0.95, 1], [1.2, 0]]}
        exit: {is: line, at: [[1.2, 0], [1.7, 0.15]]}

  x:
    - name: cross
      binding: layout
      parts:
        cross: {is: crossing, at: [[0, 0], [0.8, 1], [0.8, 0], [0, 1]]}
    - name: back-to-back
      binding: layout
      parts:
        left: {is: arc, at: [[0, 0.05], [0.42, 0.5], [0, 0.95]]}
        right: {is: arc, at: [[0.88, 0.05], [0.45, 0.5], [0.92, 0.95]]}

  y:
    - name: two-lines
      binding: layout
      parts:
        short: {is: line, at: [[0, 0], [0.42, 0.95]]}
        long: {is: line, at: [[0.8, 0], [0.1, 1.9]]}
    - name: cup-and-hook
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.22, 0.95], [0.72, 0.1]]}
        stem: {is: line, at: [[0.75, 0], [0.7, 1.5]]}
        hook: {is: arc, at: [[0.7, 1.5], [0.4, 1.9], [0, 1.6]]}
    - name: looped
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.2, 0.95], [0.72, 0.1]]}
        stem: {is: arc, at: [[0.75, 0.05], [0.65, 1.2], [0.25, 1.9]]}
        loop: {is: arc, at: [[0.25, 1.9], [0.25, 1.35], [1.1, 0.75]]}

  z:
    - name: zigzag
      binding: layout
      parts:
        top: {is: angle, at: [[0, 0], [0.8, 0], [0, 1]]}
        base: {is: line, at: [[0, 1], [0.85, 1]]}
    - name: barred
      binding: layout
      parts:
        top: {is: angle, at: [[0, 0], [0.8, 0], [0, 1]]}
        base: {is: line, at: [[0, 1], [0.85, 1]]}
        bar: {is: line, at: [[0.12, 0.5], [0.7, 0.5]]}
    - name: tailed
      binding: layout
      parts:
        head: {is: arc, at: [[0, 0.2], [0.6, 0.15], [0.2, 0.9]]}
        belly: {is: arc, at: [[0.2, 0.9], [0.62, 1.25], [0.15, 1.9]]}
        loop: {is: arc, at: [[0.15, 1.9], [0.2, 1.4], [1, 0.8]]}

  ß:
    - name: stem-and-bowls
      binding: layout
      parts:
        stem: {is: line, at: [[0, 1.4], [0, -0.4]]}
        upper: {is: arc, at: [[0, -0.4], [0.62, -0.7], [0.28, 0]]}
        lower: {is: arc, at: [[0.28, 0], [0.85, 0.55], [0.2, 0.95]]}

  ø:
    - name: ring-and-slash
      binding: layout
      parts:
        left: {is: arc, at: [[0.5, 0], [0.05, 0.5], [0.45, 1]]}
        right: {is: arc, at: [[0.45, 1], [0.9, 0.5], [0.5, 0]]}
        slash: {is: line, at: [[0.95, -0.2], [0, 1.2]]}
