# Written by `hwrec train`. Rules may be edited: an edited rule loses its fitted numbers and works without.
format: 1

rules:
  "+":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.5], [0.93, 0.49], [0.47, 1], [0.47, 0]]}

  "□":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.94, 0.68], [0, 0.01]]}
        part-2: {is: line, at: [[0, 0], [0.01, 1]]}

  "△":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0], [0, 1], [1.02, 0.98], [0.56, 0]]}
        part-2: {is: line, at: [[0, 1], [1.02, 0.98]]}
