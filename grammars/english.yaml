# Strings are spelled as in English, and words are English words. english.LICENSE credits the list.
format: 1
include: [writing]

rules:
  word:
    - {name: listed, binding: lexicon, parts: [string], prior: 0.6, words: english.txt.gz}
