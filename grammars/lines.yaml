# Points, linelets and lines: Composition Systems, section 2 and example 4 of section 4.3. Lengths are in cells.
# Priors are scaled to sum to 1, so each of the three labels has Q = 1/3.
format: 1
primitive: {label: point}

rules:
  point:
    - {name: anywhere, binding: position, prior: 1, grid: [256, 256]}  # M x M

  linelet:
    - {name: near, binding: near, prior: 1, parts: [point, point], radius: 8}  # r

  line:
    - name: grow
      binding: rectangle
      prior: 0.5
      parts: [[linelet, line], point]
      width: 2  # w
      reach: 8  # l
      mean_length: 24
    - name: join
      binding: colinear
      prior: 0.5
      parts: [line, line]
      gap: 16   # c
      bend: 10  # Delta, in degrees
