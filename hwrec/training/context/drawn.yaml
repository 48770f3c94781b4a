# How synthetic rows are drawn from real lone symbols. All that is made from this file is synthetic ink.

# Where a symbol stands: [bottom, top], with the baseline at 0, the x-height at 1, capitals at 2 and descenders at -1.
levels:
  - {symbols: "acemnorsuvwxz", band: [0, 1]}
  - {symbols: "ø", band: [-0.25, 1.25]}
  - {symbols: "it", band: [0, 1.7]}
  - {symbols: "bdhklABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?&%#€£", band: [0, 2]}
  - {symbols: "gpqy", band: [-1, 1]}
  - {symbols: "j", band: [-1, 1.6]}
  - {symbols: "fßØ", band: [-0.3, 2.05]}
  - {symbols: "()[]{}|/\\$", band: [-0.3, 2.15]}
  - {symbols: "@", band: [-0.1, 1.6]}
  - {symbols: ".", band: [0, 0.14]}
  - {symbols: ",", band: [-0.45, 0.2]}
  - {symbols: ":", band: [0.05, 1]}
  - {symbols: ";", band: [-0.4, 1]}
  - {symbols: "'\"`", band: [1.45, 2.15]}
  - {symbols: "^°", band: [1.45, 2.2]}
  - {symbols: "-~", band: [0.45, 1.1]}
  - {symbols: "_", band: [-0.55, 0.25]}
  - {symbols: "=", band: [0.35, 1.15]}
  - {symbols: "+<>", band: [0.2, 1.4]}
  - {symbols: "*", band: [0.5, 1.8]}

# Paths through these points, rounded, where no real symbol has the shape.
sketches:
  pound: [[9, 2], [7, 0], [4, 1], [4, 5], [4, 8], [1, 10], [1, 10], [5, 9.6], [10, 10]]
  looped pound: [[9, 2], [7, 0], [5, 1], [4.5, 5], [4, 9], [1.5, 10.3], [0, 9], [2, 8], [6, 10], [10, 9.5]]
  square pound: [[8, 2.5], [7, 0], [3, 0], [3, 4], [3, 10], [3, 10], [0, 10], [0, 10], [10, 10]]
  sharp s: [[0, 10], [0, 5], [0, 1], [4, -0.4], [8, 1.5], [3, 3.8], [3, 3.8], [10, 5], [9, 8], [3, 8]]
  long sharp s: [[0, 10], [1, 5], [1, 1], [5, 0], [8, 1], [4, 3], [4, 3], [10, 4], [9, 6.7], [4, 7], [3, 6]]
  curled sharp s: [[0, 10], [0, 4], [1, 0], [7, 0], [8, 2.5], [3, 4], [6, 5.5], [10, 7.5], [7, 10], [3, 9.3]]
  hook: [[5, 0], [3, 4], [3, 4], [10, 5], [8, 10], [0, 9]]
  delta: [[9, 0.5], [2, 0], [2, 2], [10, 6], [8, 10], [1, 10], [0, 6], [6, 4]]
  zeta: [[2, 0], [5, 1.5], [9, 0], [9, 0], [1, 4], [0, 7], [9, 7], [9, 9.5], [5, 10]]
  xi: [[9, 0], [2, 0.5], [2, 3], [8, 3], [8, 3], [0, 4.5], [1, 7], [9, 7], [9, 9.5], [5, 10]]
  phi: [[2, 0], [0, 3], [2, 6], [9, 6], [10, 1], [6, 0], [5, 3], [5, 10]]
  zigzag: [[10, 0], [0, 0], [0, 0], [6, 5], [6, 5], [0, 10], [0, 10], [10, 10]]
  omega: [[0, 10], [3.5, 10], [3.5, 10], [0, 5], [2, 0], [8, 0], [10, 5], [6.5, 10], [6.5, 10], [10, 10]]
  whorl: [[5, 1], [4, 7], [2, 10], [0, 6], [2, 1], [7, 0], [10, 4], [9, 8], [6, 10]]
  knot: [[5, 0], [5, 5], [5, 9], [1, 10], [0, 7], [4, 6.5], [10, 10]]
  bow: [[0, 3], [6, 0], [10, 2], [9, 7], [2, 10]]
  looped bow: [[0, 5], [5, 0], [10, 2], [9, 9], [5, 10], [4, 7], [8, 7], [10, 9]]

# Symbols for which there is no real ink. Each way lists [symbol or sketch, left, top, right, bottom].
composed:
  "€":
    - [[C, 0.2, 0, 0.9, 1], ["-", 0, 0.38, 0.65, 0.41], ["-", 0, 0.58, 0.62, 0.61]]
    - [[c, 0.2, 0, 0.8, 1], ["=", 0, 0.38, 0.7, 0.62]]
  "£":
    - [[pound, 0, 0, 0.7, 1], ["-", 0.05, 0.48, 0.52, 0.52]]
    - [[looped pound, 0, 0, 0.8, 1], ["-", 0.12, 0.46, 0.62, 0.5]]
    - [[square pound, 0, 0, 0.7, 1], ["-", 0, 0.5, 0.5, 0.53]]
  "°": [[[o, 0, 0, 0.95, 1]], [[O, 0, 0, 0.9, 1]]]
  "ß":
    - [[sharp s, 0, 0, 0.45, 1]]
    - [[long sharp s, 0, 0, 0.42, 1]]
    - [[curled sharp s, 0, 0, 0.5, 1]]
  "ø": [[[o, 0.05, 0.18, 0.68, 0.82], ["/", 0, 0, 0.72, 1]]]
  "Ø": [[[O, 0.03, 0.1, 0.7, 0.9], ["/", 0, 0, 0.75, 1]]]

# Letters of other scripts that look like no Latin one, so that the term learns to tell them. They are never read.
foreign:
  "δ": {band: [0, 1.9], ways: [[[delta, 0, 0, 0.5, 1]]]}
  "ζ": {band: [-0.7, 1.9], ways: [[[zeta, 0, 0, 0.4, 1]]]}
  "θ": {band: [0, 1.9], ways: [[["0", 0, 0, 0.5, 1], ["-", 0, 0.48, 0.5, 0.51]]]}
  "λ": {band: [0, 1.9], ways: [[["\\", 0.1, 0, 0.65, 1], ["/", 0, 0.45, 0.33, 1]]]}
  "μ": {band: [-0.9, 1], ways: [[["|", 0, 0, 0.08, 1], [u, 0.06, 0, 0.6, 0.55]]]}
  "ξ": {band: [-0.7, 1.9], ways: [[[xi, 0, 0, 0.4, 1]]]}
  "π": {band: [0, 1], ways: [[["-", 0, 0, 1.3, 0.06], ["|", 0.28, 0.05, 0.36, 1], ["|", 0.9, 0.05, 0.96, 1]]]}
  "φ": {band: [-0.9, 1.2], ways: [[[phi, 0, 0, 0.6, 1]], [[o, 0, 0.2, 0.6, 0.65], ["|", 0.28, 0, 0.32, 1]]]}
  "ψ": {band: [-0.9, 1.2], ways: [[[U, 0, 0.1, 0.6, 0.58], ["|", 0.28, 0, 0.32, 1]]]}
  "Γ": {band: [0, 2], ways: [[["|", 0, 0, 0.04, 1], ["-", 0, 0, 0.6, 0.03]]]}
  "Δ": {band: [0, 2], ways: [[["^", 0, 0, 0.9, 1], ["-", 0, 0.97, 0.9, 1]]]}
  "Θ": {band: [0, 2], ways: [[[O, 0, 0, 0.85, 1], ["-", 0.15, 0.48, 0.7, 0.51]]]}
  "Ξ": {band: [0, 2], ways: [[["-", 0, 0, 0.8, 0.03], ["-", 0.15, 0.48, 0.65, 0.5], ["-", 0, 0.97, 0.8, 1]]]}
  "Π": {band: [0, 2], ways: [[["-", 0, 0, 0.8, 0.03], ["|", 0.08, 0, 0.12, 1], ["|", 0.68, 0, 0.72, 1]]]}
  "Σ": {band: [0, 2], ways: [[[zigzag, 0, 0, 0.7, 1]]]}
  "Φ": {band: [0, 2], ways: [[[O, 0, 0.2, 0.85, 0.78], ["|", 0.41, 0, 0.44, 1]]]}
  "Ψ": {band: [0, 2], ways: [[[U, 0, 0.05, 0.8, 0.62], ["|", 0.39, 0, 0.42, 1]]]}
  "Ω": {band: [0, 2], ways: [[[omega, 0, 0, 0.95, 1]]]}
  "Ж": {band: [0, 2], ways: [[[X, 0, 0, 1.1, 1], ["|", 0.53, 0, 0.57, 1]]]}
  "Ш": {band: [0, 2], ways: [[[L, 0, 0, 1.1, 1], ["|", 0.53, 0, 0.57, 1], ["|", 1.06, 0, 1.1, 1]]]}
  "Э": {band: [0, 2], ways: [[[")", 0, 0, 0.7, 1], ["-", 0.2, 0.48, 0.7, 0.51]]]}
  "の": {band: [0, 1.8], ways: [[[whorl, 0, 0, 1.1, 1]]]}

# Strokes that are laid over each other at random in a square, as kana and many other scripts look.
foreign strokes: ["-", "-", "-", "|", "/", "\\", "(", ")", "7", "3", c, u, L, J, z, whorl, knot, bow, looped bow]

# An accent's ways are in its own box, about 1 high, and it is drawn on its carriers in both cases.
accents:
  "\u0301": # acute
    carriers: aeiouycnsz
    ways: [[["/", 0, 0, 0.8, 1]], [["/", 0, 0, 1.2, 0.9]]]
  "\u0300": # grave
    carriers: aeiou
    ways: [[["\\", 0, 0, 0.8, 1]], [["\\", 0, 0, 1.2, 0.9]]]
  "\u0302": # circumflex
    carriers: aeiou
    ways: [[["^", 0, 0, 1.5, 1]], [["^", 0, 0, 1.2, 1]]]
  "\u0308": # diaeresis
    carriers: aeiouy
    ways:
      - [[".", 0, 0, 0.15, 0.15], [".", 0.9, 0, 1.05, 0.15]]
      - [[".", 0, 0, 0.04, 0.04], [".", 1, 0, 1.04, 0.04]]
      - [[".", 0, 0, 0.2, 0.3], [".", 0.8, 0, 1, 0.3]]
      - [["'", 0, 0, 0.12, 0.6], ["'", 0.75, 0, 0.87, 0.6]]
  "\u0303": # tilde
    carriers: ano
    ways: [[["~", 0, 0, 2, 0.6]], [["~", 0, 0, 1.7, 0.4]]]
  "\u030a": # ring
    carriers: au
    ways: [[[o, 0, 0, 0.9, 0.9]]]
  "\u030c": # caron
    carriers: cenrsz
    ways: [[[v, 0, 0, 1.3, 0.9]], [[V, 0, 0, 1.1, 1]]]
  "\u0327": # cedilla
    carriers: cs
    below: true
    ways: [[[hook, 0, 0, 0.8, 1.2]], [[",", 0, 0, 0.5, 1.1]], [[s, 0, 0, 0.6, 1.1]]]

# These lose their dot under an accent.
dotted: i

# What laid-out rows say. 9 is a digit, w a word, W a word in capitals, T a word with a capital, * any symbol, and
# a list in <> one of its members. `share` is of all the tokens.
tokens:
  - {share: 16, forms: [w, w, T]}
  - {share: 22, forms: [W]}
  - {share: 8, forms: ["w<.,;:!?>", "T<.,:!?>", "W<.,:!?>", "(w)", "\"T\"", "w-w", "w's", "W'S", "w/w", "[w]", "{w}"]}
  - {share: 12, forms: ["9", "99", "999", "9999", "99999", "9.99", "99,9", "9,999", "99:99", "9/99", "99/99/99", "99.99.99",
      "999-9999", "(999)", "<+-#$~<>99", "99%", "9<+-*/=^>9=9"]}
  - {share: 4, forms: ["<€£$>99", "<€£>9.99", "99€", "9,99€", "99°", "9°C", "wß", "wße", "<bdhklmrst>øw", "<BLMS>ØW"]}
  - {share: 4, forms: ["99 99 99 99 99", "9 9 9 99 99", "999 99 9 99", "w = 9", "9 <+-=> 9 W"]}
  - {share: 8, forms: ["w@w.w", "w.w@w.w", "w99@w.w", "W@W.W", "w.w", "w.w.w", "w_w", "w.w/w", "w://w.w"]}
  - {share: 4, forms: ["w99", "W-99", "W9W", "w9w", "W9 9W", "wT", "<ABCDGLNRSZ>9<BDGIOSZ>9"]}
  - {share: 10, forms: ["*", "**", "***", "****"]}
