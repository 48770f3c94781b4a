# Ordinary handwriting: capitals and small letters, printed or joined, with digits, signs and accents.
format: 1
include: [alphanumeric, small-letters, signs, accents]
without: [variants, fitted]
variants: [fitted/handwriting.yaml]
fitted: fitted/handwriting.npz
# Runs from left to right cannot part capitals that overlap, and bare points have no tops and bottoms to cut at.
rival: alphanumeric

# The context term sees each letter among its neighbours, so it also judges gaps, baselines and the worth of ink.
terms:
  {shape: 0, context: 1, parts: 0.06, cloud_parts: 0.02, label: -1.2, ink: 0, sequence: 0, spacing: 1.4, language: 0.9,
   trust: 1, drawn: 3}

rules:
  join:
    - {name: pen-down, binding: join, longest: 1.5}

  word:
    - {name: listed, binding: lexicon, parts: [string], prior: 0.85, words: frequencies.txt.gz}

  string:
    - name: side-by-side
      binding: sequence
      distribution: {}
      changes:
        edge: {digit: 1.5, mark: 3}
        letter: {digit: 6, mark: 1}
        digit: {letter: 4, digit: -1, mark: 0}
        mark: {letter: 2, digit: -1, mark: 2}
      case: {mixed: 6, alike: COSUVWXZ}
