# Accents, and the Latin letters that carry them. Capitals run from 0 to 1.
format: 1
include: [capitals, small-letters]

rules:
  acute:
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0, 0.3], [0.28, 0]]}
      reads: "\u0301"
      band: [-0.45, -0.15]

  grave:
    - name: tick
      binding: layout
      parts:
        tick: {is: line, at: [[0, 0], [0.28, 0.3]]}
      reads: "\u0300"
      band: [-0.45, -0.15]

  circumflex:
    - name: tent
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 0.3], [0.22, 0], [0.44, 0.3]]}
      reads: "\u0302"
      band: [-0.45, -0.15]
    - name: arch
      binding: layout
      parts:
        arch: {is: arc, at: [[0, 0.25], [0.22, 0], [0.44, 0.25]]}
      reads: "\u0302"
      band: [-0.45, -0.15]

  diaeresis:
    - name: two-dots
      binding: layout
      parts:
        left: {is: dot, at: [[0, 0]]}
        right: {is: dot, at: [[0.3, 0]]}
      reads: "\u0308"
      band: [-0.45, -0.15]
    - name: two-ticks
      binding: layout
      parts:
        left: {is: line, at: [[0, 0], [0.02, 0.18]]}
        right: {is: line, at: [[0.25, 0], [0.27, 0.18]]}
      reads: "\u0308"
      band: [-0.45, -0.15]

  tilde:
    - name: wave
      binding: layout
      parts:
        crest: {is: arc, at: [[0, 0.17], [0.14, 0], [0.28, 0.09]]}
        trough: {is: arc, at: [[0.28, 0.09], [0.42, 0.18], [0.56, 0]]}
      reads: "\u0303"
      band: [-0.45, -0.15]
    - name: bar
      binding: layout
      parts:
        bar: {is: line, at: [[0, 0.05], [0.5, 0]]}
      reads: "\u0303"
      band: [-0.45, -0.15]

  ring:
    - name: ring
      binding: layout
      parts:
        left: {is: arc, at: [[0.14, 0], [0, 0.14], [0.14, 0.28]]}
        right: {is: arc, at: [[0.14, 0.28], [0.28, 0.14], [0.14, 0]]}
      reads: "\u030a"
      band: [-0.45, -0.15]

  caron:
    - name: wedge
      binding: layout
      parts:
        wedge: {is: angle, at: [[0, 0], [0.2, 0.28], [0.4, 0]]}
      reads: "\u030c"
      band: [-0.45, -0.15]
    - name: cup
      binding: layout
      parts:
        cup: {is: arc, at: [[0, 0], [0.2, 0.25], [0.4, 0]]}
      reads: "\u030c"
      band: [-0.45, -0.15]

  cedilla:
    - name: hook
      binding: layout
      parts:
        neck: {is: line, at: [[0.13, 0], [0.08, 0.13]]}
        hook: {is: arc, at: [[0.08, 0.13], [0.24, 0.27], [0, 0.33]]}
      reads: "\u0327"
      band: [1, 1.35]
    - name: comma
      binding: layout
      parts:
        curl: {is: arc, at: [[0.13, 0], [0.17, 0.18], [0, 0.33]]}
      reads: "\u0327"
      band: [1, 1.35]

  # Each is a letter and an accent, placed by their boxes.
  á:
    - name: accented
      binding: layout
      parts: {letter: {is: a, at: &body [[0, 0], [0.75, 1]]}, accent: {is: acute, at: &over [[0.18, -0.5], [0.58, -0.2]]}}
  é: [{name: accented, binding: layout, parts: {letter: {is: e, at: *body}, accent: {is: acute, at: *over}}}]
  í:
    - name: accented
      binding: layout
      parts: {letter: {is: i, at: &stem [[0.3, 0], [0.45, 1]]}, accent: {is: acute, at: *over}}
  ó: [{name: accented, binding: layout, parts: {letter: {is: o, at: *body}, accent: {is: acute, at: *over}}}]
  ú: [{name: accented, binding: layout, parts: {letter: {is: u, at: *body}, accent: {is: acute, at: *over}}}]
  ý:
    - name: accented
      binding: layout
      parts: {letter: {is: y, at: &tailed [[0, 0], [0.75, 1.9]]}, accent: {is: acute, at: *over}}
  ć: [{name: accented, binding: layout, parts: {letter: {is: c, at: *body}, accent: {is: acute, at: *over}}}]
  ń: [{name: accented, binding: layout, parts: {letter: {is: n, at: *body}, accent: {is: acute, at: *over}}}]
  ś: [{name: accented, binding: layout, parts: {letter: {is: s, at: *body}, accent: {is: acute, at: *over}}}]
  ź: [{name: accented, binding: layout, parts: {letter: {is: z, at: *body}, accent: {is: acute, at: *over}}}]
  Á: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: acute, at: *over}}}]
  É: [{name: accented, binding: layout, parts: {letter: {is: E, at: *body}, accent: {is: acute, at: *over}}}]
  Í: [{name: accented, binding: layout, parts: {letter: {is: I, at: *stem}, accent: {is: acute, at: *over}}}]
  Ó: [{name: accented, binding: layout, parts: {letter: {is: O, at: *body}, accent: {is: acute, at: *over}}}]
  Ú: [{name: accented, binding: layout, parts: {letter: {is: U, at: *body}, accent: {is: acute, at: *over}}}]
  Ý: [{name: accented, binding: layout, parts: {letter: {is: Y, at: *body}, accent: {is: acute, at: *over}}}]
  Ć: [{name: accented, binding: layout, parts: {letter: {is: C, at: *body}, accent: {is: acute, at: *over}}}]
  Ń: [{name: accented, binding: layout, parts: {letter: {is: N, at: *body}, accent: {is: acute, at: *over}}}]
  Ś: [{name: accented, binding: layout, parts: {letter: {is: S, at: *body}, accent: {is: acute, at: *over}}}]
  Ź: [{name: accented, binding: layout, parts: {letter: {is: Z, at: *body}, accent: {is: acute, at: *over}}}]

  à: [{name: accented, binding: layout, parts: {letter: {is: a, at: *body}, accent: {is: grave, at: *over}}}]
  è: [{name: accented, binding: layout, parts: {letter: {is: e, at: *body}, accent: {is: grave, at: *over}}}]
  ì: [{name: accented, binding: layout, parts: {letter: {is: i, at: *stem}, accent: {is: grave, at: *over}}}]
  ò: [{name: accented, binding: layout, parts: {letter: {is: o, at: *body}, accent: {is: grave, at: *over}}}]
  ù: [{name: accented, binding: layout, parts: {letter: {is: u, at: *body}, accent: {is: grave, at: *over}}}]
  À: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: grave, at: *over}}}]
  È: [{name: accented, binding: layout, parts: {letter: {is: E, at: *body}, accent: {is: grave, at: *over}}}]
  Ì: [{name: accented, binding: layout, parts: {letter: {is: I, at: *stem}, accent: {is: grave, at: *over}}}]
  Ò: [{name: accented, binding: layout, parts: {letter: {is: O, at: *body}, accent: {is: grave, at: *over}}}]
  Ù: [{name: accented, binding: layout, parts: {letter: {is: U, at: *body}, accent: {is: grave, at: *over}}}]

  â: [{name: accented, binding: layout, parts: {letter: {is: a, at: *body}, accent: {is: circumflex, at: *over}}}]
  ê: [{name: accented, binding: layout, parts: {letter: {is: e, at: *body}, accent: {is: circumflex, at: *over}}}]
  î: [{name: accented, binding: layout, parts: {letter: {is: i, at: *stem}, accent: {is: circumflex, at: *over}}}]
  ô: [{name: accented, binding: layout, parts: {letter: {is: o, at: *body}, accent: {is: circumflex, at: *over}}}]
  û: [{name: accented, binding: layout, parts: {letter: {is: u, at: *body}, accent: {is: circumflex, at: *over}}}]
  Â: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: circumflex, at: *over}}}]
  Ê: [{name: accented, binding: layout, parts: {letter: {is: E, at: *body}, accent: {is: circumflex, at: *over}}}]
  Î: [{name: accented, binding: layout, parts: {letter: {is: I, at: *stem}, accent: {is: circumflex, at: *over}}}]
  Ô: [{name: accented, binding: layout, parts: {letter: {is: O, at: *body}, accent: {is: circumflex, at: *over}}}]
  Û: [{name: accented, binding: layout, parts: {letter: {is: U, at: *body}, accent: {is: circumflex, at: *over}}}]

  ä:
    - name: accented
      binding: layout
      parts: {letter: {is: a, at: *body}, accent: {is: diaeresis, at: &dots [[0.15, -0.35], [0.6, -0.25]]}}
  ë: [{name: accented, binding: layout, parts: {letter: {is: e, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  ï: [{name: accented, binding: layout, parts: {letter: {is: i, at: *stem}, accent: {is: diaeresis, at: *dots}}}]
  ö: [{name: accented, binding: layout, parts: {letter: {is: o, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  ü: [{name: accented, binding: layout, parts: {letter: {is: u, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  ÿ: [{name: accented, binding: layout, parts: {letter: {is: y, at: *tailed}, accent: {is: diaeresis, at: *dots}}}]
  Ä: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  Ë: [{name: accented, binding: layout, parts: {letter: {is: E, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  Ï: [{name: accented, binding: layout, parts: {letter: {is: I, at: *stem}, accent: {is: diaeresis, at: *dots}}}]
  Ö: [{name: accented, binding: layout, parts: {letter: {is: O, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  Ü: [{name: accented, binding: layout, parts: {letter: {is: U, at: *body}, accent: {is: diaeresis, at: *dots}}}]
  Ÿ: [{name: accented, binding: layout, parts: {letter: {is: Y, at: *body}, accent: {is: diaeresis, at: *dots}}}]

  ã: [{name: accented, binding: layout, parts: {letter: {is: a, at: *body}, accent: {is: tilde, at: *over}}}]
  ñ: [{name: accented, binding: layout, parts: {letter: {is: n, at: *body}, accent: {is: tilde, at: *over}}}]
  õ: [{name: accented, binding: layout, parts: {letter: {is: o, at: *body}, accent: {is: tilde, at: *over}}}]
  Ã: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: tilde, at: *over}}}]
  Ñ: [{name: accented, binding: layout, parts: {letter: {is: N, at: *body}, accent: {is: tilde, at: *over}}}]
  Õ: [{name: accented, binding: layout, parts: {letter: {is: O, at: *body}, accent: {is: tilde, at: *over}}}]

  å: [{name: accented, binding: layout, parts: {letter: {is: a, at: *body}, accent: {is: ring, at: *over}}}]
  ů: [{name: accented, binding: layout, parts: {letter: {is: u, at: *body}, accent: {is: ring, at: *over}}}]
  Å: [{name: accented, binding: layout, parts: {letter: {is: A, at: *body}, accent: {is: ring, at: *over}}}]
  Ů: [{name: accented, binding: layout, parts: {letter: {is: U, at: *body}, accent: {is: ring, at: *over}}}]

  č: [{name: accented, binding: layout, parts: {letter: {is: c, at: *body}, accent: {is: caron, at: *over}}}]
  ě: [{name: accented, binding: layout, parts: {letter: {is: e, at: *body}, accent: {is: caron, at: *over}}}]
  ň: [{name: accented, binding: layout, parts: {letter: {is: n, at: *body}, accent: {is: caron, at: *over}}}]
  ř: [{name: accented, binding: layout, parts: {letter: {is: r, at: *body}, accent: {is: caron, at: *over}}}]
  š: [{name: accented, binding: layout, parts: {letter: {is: s, at: *body}, accent: {is: caron, at: *over}}}]
  ž: [{name: accented, binding: layout, parts: {letter: {is: z, at: *body}, accent: {is: caron, at: *over}}}]
  Č: [{name: accented, binding: layout, parts: {letter: {is: C, at: *body}, accent: {is: caron, at: *over}}}]
  Ě: [{name: accented, binding: layout, parts: {letter: {is: E, at: *body}, accent: {is: caron, at: *over}}}]
  Ň: [{name: accented, binding: layout, parts: {letter: {is: N, at: *body}, accent: {is: caron, at: *over}}}]
  Ř: [{name: accented, binding: layout, parts: {letter: {is: R, at: *body}, accent: {is: caron, at: *over}}}]
  Š: [{name: accented, binding: layout, parts: {letter: {is: S, at: *body}, accent: {is: caron, at: *over}}}]
  Ž: [{name: accented, binding: layout, parts: {letter: {is: Z, at: *body}, accent: {is: caron, at: *over}}}]

  ç:
    - name: accented
      binding: layout
      parts: {letter: {is: c, at: *body}, accent: {is: cedilla, at: &under [[0.25, 1], [0.5, 1.35]]}}
  ş: [{name: accented, binding: layout, parts: {letter: {is: s, at: *body}, accent: {is: cedilla, at: *under}}}]
  Ç: [{name: accented, binding: layout, parts: {letter: {is: C, at: *body}, accent: {is: cedilla, at: *under}}}]
  Ş: [{name: accented, binding: layout, parts: {letter: {is: S, at: *body}, accent: {is: cedilla, at: *under}}}]
