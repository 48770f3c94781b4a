# How symbols make strings, words, lines of text, blocks and pages. Lengths are in letter heights.
format: 1
include: [curves]

terms:
  {shape: 1, detail: 0.55, parts: 0.2, cloud_parts: 0.04, label: 3.5, ink: 5.5, drawn: 6, sequence: 0.7, spacing: 2,
   parting: 0.7}

rules:
  string:
    - name: side-by-side
      binding: sequence
      distribution: {advance: [0, 0.2], baseline: [0, 0.1], height: [0, 0.15], slant: [0, 0.3]}
      # Among digits there are fewer symbols to choose from, so a long number gains nothing by being split into shapes.
      changes:
        edge: {digit: 4, mark: 10}
        letter: {digit: 8, mark: 7}
        digit: {letter: 5, digit: -1.6, mark: 0}
        mark: {digit: -2, mark: 6}

  word:
    - {name: listed, binding: lexicon, parts: [string], prior: 0.7}

  # Shapes are patterns: 9 is any digit and A any letter. The weights are estimates, from how numbers are commonly used.
  number:
    - name: whole
      binding: number
      parts: [string]
      prior: 0.05
      before: {"-": 0.04, "+": 0.01, "$": 0.05}
      shapes:
        {"9": 12, "99": 14, "19": 7, "90": 8, "10": 3, "11": 1, "999": 8, "199": 1, "109|119": 5, "990": 3, "900": 3, "100": 2,
         "9999": 5, "1099|1100": 1, "9900": 1, "9000": 2, "1000": 0.5, '1\999|2099': 3, "99999": 4, "999999": 1.5,
         "9999999|99999999|9999999999|99999999999": 2, "9,999|99,999|999,999": 1.5,
         "9,000|90,000|99,000|900,000": 1.5, "9,999,999|9,000,000": 0.3}
      after: {".": 0.03, ",": 0.03, "%": 0.03}
    - name: decimal
      binding: number
      parts: [string]
      prior: 0.015
      before: {"-": 0.06, "$": 0.19}
      shapes:
        {"9.9|99.9": 20, "9.99|99.99|999.99": 30, "9.90|99.90": 8, "9.00|99.00|990.00|900.00|999.00": 12, "0.9|0.99": 5,
         "999.9|9.999|99.999|9.9999|9999.99|.99|.999": 8, "9,99|99,99": 3, "9,999.99|99,999.99|99,999,999.99": 4}
      after: {"%": 0.08}
    - name: date
      binding: number
      parts: [string]
      prior: 0.01
      shapes:
        {"9/9|9/99|99/9|99/99": 25, "9/9/99|9/99/99|99/9/99|99/99/99": 30, "9/9/9999|9/99/9999|99/9/9999": 6,
         "99/99/9999": 12, "9-9-99|9-99-99|99-9-99|99-99-99|99-99-9999|9999-99-99": 15, "9.9.99|99.99.99|99.99.9999": 7}
    - name: time
      binding: number
      parts: [string]
      prior: 0.004
      shapes: {"9:99|99:99": 5, "9:00|19:00|9:30|19:30": 4, "99:99:99": 0.5}
      after: {'\AM|PM': 0.1}
    - name: telephone
      binding: number
      parts: [string]
      prior: 0.007
      shapes:
        {"999-9999": 8, "(999)": 6, "999-999-9999": 3, "(999)999-9999": 1, "9-999-999-9999": 1, "99999-9999": 0.5,
         "(9)|(99)|(9999)|9)": 2}
    - name: sum
      binding: number
      parts: [string]
      prior: 0.002
      shapes: {"9+9|9+99|99+9|99+99": 1, "9-9|9-99|99-9|99-99|9-999|9-9999": 2}
    - name: ordinal
      binding: number
      parts: [string]
      prior: 0.001
      shapes: {"1ST|2ND|3RD": 3, "9TH|19TH|99TH": 4, "91ST|92ND|93RD": 1}
    - name: code
      binding: number
      parts: [string]
      prior: 0.003
      shapes: {"A9|A99|A999|AA9|AA99|AA999|AA9999|AAA999|AAA9999": 3, "A19|AA19": 0.7, "9A|99A|999A|9AA|99AA": 1}

  text-line:
    - name: spaced
      binding: spacing
      parts: [[word, number, string]]
      gap: 0.4
      stretch: {word: 1, number: 1}
      gutter: 1.3

  # Drawings give no text. Each takes its ink only where it saves more than the letters that the ink was read as.
  long-line:
    - {name: straight, binding: drawn, form: line, size: [2.2, 10000], saves: 10}
  drawn-frame:
    - {name: closed, binding: drawn, form: loop, size: [2.2, 10000], saves: 10}
  drawn-arrow:
    - {name: barbed, binding: drawn, form: arrow, size: [0.8, 10000], saves: 20}
  hatching:
    - {name: parallel, binding: drawn, form: hatching, size: [0, 10000], saves: 25}
  drawing:
    - {name: free, binding: drawn, form: any, size: [0, 10000]}

  list-bullet:
    - {name: spot, binding: drawn, form: spot, size: [0, 0.75], saves: 40}
    - {name: dash, binding: drawn, form: dash, size: [0, 1.5], saves: 40}
  open-tick-box:
    - {name: square, binding: drawn, form: square, size: [0.4, 2.2], saves: 40}
  ticked-box:
    - {name: square, binding: drawn, form: ticked-square, size: [0.4, 2.2], saves: 40}

  table:
    - name: grid
      binding: table
      parts: [&line [text-line, word, number, string]]
      distribution: {leading: [2.2, 1.2], indent: [0, 1.5]}
      reach: 6
      words: 1.55

  list:
    - name: marked
      binding: list
      parts: [[list-bullet, open-tick-box, ticked-box], *line]
      leaders: ["-", "*", "9.", "99.", "9)", "99)", "(9)", "(99)", "A)", "(A)"]
      distribution: {leading: [2, 1], indent: [0, 2]}
      reach: 5

  diagram-label:
    - name: at-a-drawing
      binding: label
      parts: [*line]
      distribution: {leading: [1.8, 0.8], indent: [0, 2]}
      reach: 3
      words: 12

  paragraph:
    - name: even
      binding: paragraph
      parts: [*line]
      distribution: {leading: [1.8, 0.8], indent: [0, 2]}
      reach: 4
      parting: 1.45

  columns:
    - {name: side-by-side, binding: columns, parts: [[paragraph, list]], saves: 5}

  page:
    - name: stacked
      binding: stack
      parts: [[paragraph, list, table, diagram-label, columns, text-line, word, number, string]]
      distribution: {leading: [3, 2], indent: [0, 4]}
