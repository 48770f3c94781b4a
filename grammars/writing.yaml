# How symbols make strings, words, lines of text and pages. Lengths are in letter heights.
format: 1
include: [curves]

terms: {shape: 1, parts: 0.2, cloud_parts: 0.04, label: 3.5, ink: 5.5, spacing: 2, parting: 0.7}

rules:
  string:
    - name: side-by-side
      binding: sequence
      distribution: {advance: [0, 0.2], baseline: [0, 0.1], height: [0, 0.15], slant: [0, 0.3]}
      changes:
        edge: {digit: 4, mark: 10}
        letter: {digit: 7, mark: 6}
        digit: {letter: 5, mark: 2}
        mark: {mark: 6}

  word:
    - {name: listed, binding: lexicon, parts: [string], prior: 0.7}

  text-line:
    - {name: spaced, binding: spacing, parts: [[word, string]], gap: 0.4}

  page:
    - name: stacked
      binding: stack
      parts: [[text-line, word, string]]
      distribution: {leading: [1.8, 0.6], indent: [0, 2]}
