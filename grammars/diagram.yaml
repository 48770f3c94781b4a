# Boxes, rings and arrows around writing. None of them reads as text, so they are found in a result's objects.
format: 1
include: [alphanumeric]

rules:
  box:
    - name: four-sides
      binding: layout
      turns: 15
      parts:
        top: {is: line, at: [[0, 0], [2, 0]], stretch: across}
        right: {is: line, at: [[2, 0], [2, 1]], stretch: down}
        bottom: {is: line, at: [[2, 1], [0, 1]], stretch: across}
        left: {is: line, at: [[0, 1], [0, 0]], stretch: down}

  diamond:
    - name: four-sides
      binding: layout
      turns: 10
      parts:
        upper-left: {is: line, at: [[0, 1], [1, 0]], stretch: both}
        upper-right: {is: line, at: [[1, 0], [2, 1]], stretch: both}
        lower-right: {is: line, at: [[2, 1], [1, 2]], stretch: both}
        lower-left: {is: line, at: [[1, 2], [0, 1]], stretch: both}

  ring:
    - name: three-arcs
      binding: layout
      turns: 180
      spread: 0.105
      parts:
        first: {is: arc, at: [[1, 0], [0.5, 0.87], [-0.5, 0.87]], stretch: both}
        second: {is: arc, at: [[-0.5, 0.87], [-1, 0], [-0.5, -0.87]], stretch: both}
        third: {is: arc, at: [[-0.5, -0.87], [0.5, -0.87], [1, 0]], stretch: both}

  # An arrow points the way that its first part does.
  arrow:
    - name: straight
      binding: layout
      turns: 180
      parts:
        head: &head {is: angle, at: [[2.2, -0.6], [3, 0], [2.2, 0.6]]}
        shaft: {is: line, at: [[0, 0], [3, 0]], stretch: across}
    - name: long  # at the scale of a small head, the shaft is more than one line
      binding: layout
      turns: 180
      parts:
        head: *head
        shaft: {is: line, at: [[-5, 0], [3, 0]], stretch: across}
        tail: {is: line, at: [[-13, 0], [-5, 0]], stretch: across}
    - name: left-elbow
      binding: layout
      turns: 180
      parts:
        head: *head
        shaft: {is: line, at: [[0, 0], [3, 0]], stretch: across}
        stem: {is: line, at: [[0, -2], [0, 0]], stretch: down}
    - name: right-elbow
      binding: layout
      turns: 180
      parts:
        head: *head
        shaft: {is: line, at: [[0, 0], [3, 0]], stretch: across}
        stem: {is: line, at: [[0, 2], [0, 0]], stretch: down}

  # Each further line of a label goes around the last.
  labelled-box:
    - name: around
      binding: layout
      parts:
        frame: {is: [box, labelled-box], contains: label}
        label: &label {is: [word, number, string, text-line]}

  labelled-diamond:
    - name: around
      binding: layout
      parts:
        frame: {is: [diamond, labelled-diamond], contains: label}
        label: *label

  labelled-ring:
    - name: around
      binding: layout
      parts:
        frame: {is: [ring, labelled-ring], contains: label}
        label: *label

  # An object is a part of only one other, so a box with several arrows joins in as a part of its first connection.
  connection:
    - name: from-to
      binding: layout
      parts:
        from: &node {is: [box, diamond, ring, labelled-box, labelled-diamond, labelled-ring, connection]}
        arrow: {is: arrow, points_from: from, points_at: to}
        to: *node
    - name: loop
      binding: layout
      parts:
        chart: {is: connection}
        arrow: {is: arrow, points_from: chart, points_at: chart}
