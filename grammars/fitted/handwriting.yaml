# Written by scripts/build-handwriting.
format: 1

rules:
  "!":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 0.55], [0.29, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.96], [0.08, 0.93]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 0.64], [0.13, 0]]}
        part-2: {is: arc, at: [[0, 0.94], [0.05, 1], [0.12, 0.93]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0.55], [0.25, 0]]}
        part-2: {is: line, at: [[0, 1], [0.02, 0.87]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0.76], [0.57, 0], [0.57, 0], [0.12, 0.04]]}
        part-2: {is: line, at: [[0.25, 0.69], [0.66, 0.07]]}
        part-3: {is: line, at: [[0.02, 0.13], [0.02, 0.76]]}
        part-4: {is: arc, at: [[0.01, 0.97], [0.13, 1], [0.16, 0.88]]}
        part-5: {is: arc, at: [[0.15, 0.91], [0.06, 0.86], [0.01, 0.97]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 0.58]]}
        part-2: {is: arc, at: [[0.02, 0.88], [0.02, 1], [0.14, 0.94]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.01, 0.31], [0.08, 0.64]]}
        part-2: {is: line, at: [[0, 1], [0.05, 0.84]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.59], [0.24, 0], [0.32, 0.29], [0.05, 0.59]]}
        part-2: {is: arc, at: [[0.22, 1], [0.01, 0.98], [0.16, 0.85]]}
        part-3: {is: arc, at: [[0.18, 0.06], [0.36, 0.04], [0.32, 0.29]]}
        part-4: {is: arc, at: [[0, 0.82], [0.2, 0.83], [0.22, 1]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 0], [0, 1]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.33], [0.04, 0.66]]}
        part-2: {is: arc, at: [[0.14, 1], [0.21, 0.91], [0.21, 0.93]]}
        part-3: {is: arc, at: [[0.23, 0.89], [0.12, 0.91], [0.15, 0.99]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0, 0.56], [0.13, 0]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.17, 0.54], [0.35, 0]]}
        part-2: {is: dot, at: [[0, 0.98]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.03, 0.71]]}
        part-2: {is: dot, at: [[0.1, 1]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.21, 0.7]]}
        part-2: {is: dot, at: [[0.35, 0.98]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.81], [0, 0.37], [0.23, 0]]}
        part-2: {is: dot, at: [[0.03, 1]]}
      band: [0, 1]

  "\"":
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.01, 0.45]]}
      band: [-0.05, 0.27]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.23, 0.46]]}
      band: [-0.05, 0.27]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.01, 0.5]]}
      band: [-0.05, 0.27]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.65, 0.93], [0.77, 0]]}
        part-2: {is: line, at: [[0.06, 0.04], [0.02, 1]]}
      band: [-0.05, 0.27]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.37], [2, 0]]}
      band: [-0.05, 0.27]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.02, 0.19]]}
        part-2: {is: dot, at: [[1.32, 0.72]]}
      band: [-0.05, 0.27]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 0.13], [0, 1]]}
        part-2: {is: line, at: [[0.88, 0.12], [0.83, 0.96]]}
        part-3: {is: line, at: [[0.69, 0.31], [0.85, 0.01]]}
        part-4: {is: line, at: [[0.03, 0.2], [0.09, 0]]}
      band: [-0.05, 0.27]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.09, 0]]}
      band: [-0.05, 0.27]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.15], [0.11, 0.62], [0.4, 1]]}
        part-2: {is: arc, at: [[1.03, 0.55], [0.84, 0.29], [0.84, 0]]}
      band: [-0.05, 0.27]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [0.17, 0.35], [0.49, 0]]}
        part-2: {is: arc, at: [[0.58, 1], [0.71, 0.59], [0.97, 0.25]]}
      band: [-0.05, 0.27]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.75, 0.02], [0.77, 1]]}
        part-2: {is: line, at: [[0.04, 0.69], [0, 0]]}
      band: [-0.05, 0.27]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.03, 0.72]]}
        part-2: {is: dot, at: [[1.9, 0.3]]}
      band: [-0.05, 0.27]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.92, 1], [1.22, 0]]}
        part-2: {is: dot, at: [[0.05, 0.65]]}
      band: [-0.05, 0.27]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.73, 0.15]]}
      band: [-0.05, 0.27]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.1, 1]]}
        part-2: {is: line, at: [[0.3, 0.04], [0.55, 0.78]]}
      band: [-0.05, 0.27]

  "#":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.24, 0.95], [0.47, 0.12], [0, 0.32], [0.88, 0.47]]}
        part-2: {is: L-junction, at: [[0.7, 1], [0.92, 0], [0.04, 0.71], [0.85, 0.89]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.45], [0.87, 0.28], [0.37, 1], [0.22, 0.15]]}
        part-2: {is: line, at: [[0.11, 0.78], [0.97, 0.68]]}
        part-3: {is: line, at: [[0.64, 0], [0.79, 0.93]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.24, 1], [0.85, 0], [0.31, 0.35], [1.1, 0.32]]}
        part-2: {is: T-junction, at: [[0, 0.8], [0.93, 0.72], [0.66, 0.97], [1.19, 0.09]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.37], [0.78, 0.44], [0.31, 0.7], [0.64, 0]]}
        part-2: {is: arc, at: [[0.42, 1], [0.45, 0.67], [0.67, 0.36]]}
        part-3: {is: line, at: [[0.02, 0.85], [0.53, 0.91]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 1], [0.41, 0.15]]}
        part-2: {is: arc, at: [[0.54, 0], [0.48, 0.49], [0.56, 0.94]]}
        part-3: {is: arc, at: [[0.08, 0.71], [0.41, 0.58], [0.84, 0.57]]}
        part-4: {is: arc, at: [[0, 0.6], [0.27, 0.43], [0.65, 0.42]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.58], [1.06, 0.81], [0.36, 1], [0.7, 0.07]]}
        part-2: {is: line, at: [[0.13, 0.19], [1.29, 0.42]]}
        part-3: {is: line, at: [[0.82, 1], [1.23, 0]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.63], [0.94, 0.39], [0.33, 1], [0.53, 0.1]]}
        part-2: {is: line, at: [[0.73, 0.94], [0.87, 0]]}
        part-3: {is: line, at: [[0.04, 0.95], [0.84, 0.75]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.6, 0.95], [0.7, 0], [0.01, 0.3], [0.99, 0.21]]}
        part-2: {is: T-junction, at: [[0, 0.66], [0.76, 0.62], [0.14, 1], [0.28, 0.11]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.32, 0.92], [0.61, 0], [0, 0.47], [0.62, 0.4]]}
        part-2: {is: line, at: [[0.47, 1], [0.83, 0.01]]}
        part-3: {is: arc, at: [[0.11, 0.62], [0.32, 0.62], [0.59, 0.54]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 1], [0.28, 0.15]]}
        part-2: {is: arc, at: [[0.15, 0.7], [0.42, 0.52], [0.79, 0.62]]}
        part-3: {is: arc, at: [[0.69, 0.79], [0.58, 0.4], [0.65, 0]]}
        part-4: {is: arc, at: [[0, 0.69], [0.3, 0.56], [0.65, 0.6]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.7], [0.56, 0.76], [0.51, 1], [0.57, 0.08]]}
        part-2: {is: arc, at: [[0.34, 0.77], [0.34, 0.47], [0.42, 0]]}
        part-3: {is: arc, at: [[0.07, 0.48], [0.33, 0.45], [0.46, 0.55]]}
      band: [0, 1]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 0], [0.4, 1]]}
        part-2: {is: line, at: [[0.2, 0.14], [0.16, 0.74]]}
        part-3: {is: arc, at: [[0, 0.54], [0.18, 0.49], [0.48, 0.3]]}
        part-4: {is: arc, at: [[0.02, 0.28], [0.2, 0.24], [0.4, 0.09]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.52, 0], [0.66, 0.89], [0.13, 0.77], [0.84, 0.54]]}
        part-2: {is: arc, at: [[0.19, 0.1], [0.18, 0.57], [0.31, 1]]}
        part-3: {is: line, at: [[0, 0.46], [0.48, 0.32]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.11, 0.25], [1.32, 0.46], [0.28, 0.81], [0.75, 0]]}
        part-2: {is: crossing, at: [[0, 0.66], [1.15, 0.79], [0.61, 1], [1.15, 0.19]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.51, 0.1], [0.06, 0.47], [0.71, 0.35]]}
        part-2: {is: crossing, at: [[0.35, 0.88], [0.81, 0], [0.03, 0.71], [0.63, 0.58]]}
      band: [0, 1]

  "$":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.18, 1], [0.23, 0], [0.45, 0.64], [0.03, 0.37]]}
        part-2: {is: arc, at: [[0, 0.75], [0.24, 0.78], [0.45, 0.64]]}
        part-3: {is: arc, at: [[0.03, 0.37], [0.19, 0.24], [0.41, 0.23]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0], [0.36, 0.97]]}
        part-2: {is: arc, at: [[0.19, 1], [0.29, 0.69], [0, 0.51]]}
        part-3: {is: arc, at: [[0, 0.51], [0.09, 0.3], [0.22, 0.16]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.11, 1], [0.55, 0], [0.21, 0.7], [0.11, 1]]}
        part-2: {is: arc, at: [[0, 0.54], [0.32, 0.88], [0.34, 0.34]]}
        part-3: {is: line, at: [[0.3, 1], [0.66, 0.02]]}
        part-4: {is: arc, at: [[0.34, 0.34], [0.46, 0.15], [0.67, 0.09]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.68], [0.42, 0.8], [0.72, 0.55]]}
        part-2: {is: line, at: [[0.27, 1], [0.29, 0.02]]}
        part-3: {is: arc, at: [[0.72, 0.55], [0.41, 0.34], [0, 0.43]]}
        part-4: {is: arc, at: [[0, 0.43], [0.26, 0.13], [0.52, 0.31]]}
        part-5: {is: line, at: [[0.28, 0], [0.29, 0.19]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.56], [0.04, 0.3], [0.26, 0.33]]}
        part-2: {is: arc, at: [[0, 0.77], [0.21, 0.78], [0.12, 0.56]]}
        part-3: {is: arc, at: [[0.08, 1], [0.07, 0.86], [0.1, 0.75]]}
        part-4: {is: line, at: [[0.12, 0.23], [0.13, 0]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.8, 0.75], [0, 0.26], [0.18, 0], [0.34, 0.99]]}
        part-2: {is: arc, at: [[0.07, 0.68], [0.43, 0.92], [0.8, 0.75]]}
        part-3: {is: arc, at: [[0, 0.26], [0.28, 0.13], [0.61, 0.12]]}
        part-4: {is: line, at: [[0.46, 0.15], [0.68, 1]]}
        part-5: {is: line, at: [[0.34, 1], [0.44, 0.53]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 1], [0.44, 0]]}
        part-2: {is: arc, at: [[0.33, 0.64], [0.19, 0.36], [0.45, 0.32]]}
        part-3: {is: arc, at: [[0, 0.81], [0.23, 0.86], [0.34, 0.66]]}
      band: [-0.15, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.27], [0.87, 0.04], [1.26, 0]]}
        part-2: {is: arc, at: [[0, 0.95], [0.42, 0.89], [0.8, 0.62]]}
        part-3: {is: line, at: [[0.54, 0.92], [0.72, 0.2]]}
        part-4: {is: line, at: [[0.29, 1], [0.53, 0.19]]}
        part-5: {is: arc, at: [[0.8, 0.62], [0.7, 0.41], [0.49, 0.27]]}
        part-6: {is: line, at: [[0.56, 0.11], [0.48, 0.29]]}
      band: [-0.15, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.74, 0], [0.08, 0.89], [0, 1]]}
        part-2: {is: arc, at: [[0.02, 0.63], [0.29, 0.84], [0.28, 0.4]]}
        part-3: {is: arc, at: [[0.28, 0.4], [0.49, 0.22], [0.74, 0.2]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.48, 0.01], [0.31, 0.99], [0.55, 0.94], [0.05, 0.35]]}
        part-2: {is: arc, at: [[0, 0.82], [0.26, 1], [0.55, 0.94]]}
        part-3: {is: arc, at: [[0.05, 0.35], [0.34, 0.23], [0.65, 0.28]]}
        part-4: {is: line, at: [[0.25, 0.55], [0.48, 0]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.83], [0.4, 0.77], [0.1, 0.46]]}
        part-2: {is: line, at: [[0.3, 1], [0.57, 0]]}
        part-3: {is: line, at: [[0.1, 0.89], [0.33, 0.04]]}
        part-4: {is: arc, at: [[0.09, 0.46], [0.31, 0.32], [0.58, 0.29]]}
      band: [-0.15, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 0], [0.06, 1], [0.06, 1], [0.19, 0.74]]}
        part-2: {is: arc, at: [[0.04, 0.38], [0, 0.56], [0.19, 0.5]]}
        part-3: {is: arc, at: [[0.19, 0.5], [0.02, 0.36], [0.17, 0.29]]}
      band: [-0.15, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.53], [0, 0.4], [0.29, 0.18]]}
        part-2: {is: arc, at: [[0.11, 0.07], [0.11, 0.57], [0.25, 1]]}
        part-3: {is: arc, at: [[0.11, 0.9], [0.35, 0.79], [0.32, 0.53]]}
        part-4: {is: arc, at: [[0.33, 0], [0.33, 0.39], [0.47, 0.73]]}
      band: [-0.15, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 1], [0.49, 0]]}
        part-2: {is: arc, at: [[0, 0.76], [0.28, 0.97], [0.23, 0.6]]}
        part-3: {is: arc, at: [[0.23, 0.6], [0.17, 0.35], [0.35, 0.33]]}
      band: [-0.15, 1.15]

  "%":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [1.2, 0.08], [1.19, 0.08], [0.37, 0.14]]}
        part-2: {is: arc, at: [[0.86, 0.71], [0.78, 1], [0.62, 0.84]]}
        part-3: {is: arc, at: [[0.34, 0.15], [0.44, 0], [0.64, 0.04]]}
        part-4: {is: line, at: [[0.63, 0.82], [0.85, 0.72]]}
      band: [0, 1.05]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 1], [0.76, 0]]}
        part-2: {is: line, at: [[0, 0.45], [0.06, 0.2]]}
      band: [0, 1.05]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.49, 1], [0.76, 0]]}
        part-2: {is: arc, at: [[0.33, 0.1], [0.34, 0.39], [0.06, 0.52]]}
        part-3: {is: arc, at: [[0.07, 0.52], [0, 0.32], [0.07, 0.11]]}
        part-4: {is: arc, at: [[1.12, 0.7], [0.86, 0.83], [0.88, 0.53]]}
        part-5: {is: arc, at: [[0.87, 0.52], [1.08, 0.48], [1.12, 0.7]]}
        part-6: {is: arc, at: [[0.11, 0.16], [0.21, 0.08], [0.33, 0.1]]}
      band: [0, 1.05]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 1], [0.77, 0]]}
        part-2: {is: arc, at: [[0.04, 0.28], [0.47, 0.17], [0.27, 0.45]]}
        part-3: {is: arc, at: [[0.54, 0.57], [0.83, 0.61], [0.88, 0.34]]}
        part-4: {is: arc, at: [[0.27, 0.45], [0, 0.46], [0.04, 0.23]]}
        part-5: {is: line, at: [[0.88, 0.34], [0.56, 0.5]]}
      band: [0, 1.05]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.53, 0]]}
        part-2: {is: arc, at: [[0.39, 0.81], [0.53, 0.72], [0.46, 0.59]]}
        part-3: {is: line, at: [[0.42, 0.63], [0.38, 0.81]]}
      band: [0, 1.05]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.88], [0.91, 0.2]]}
        part-2: {is: arc, at: [[0.91, 0.2], [0.52, 0.14], [0.2, 0.28]]}
        part-3: {is: arc, at: [[0.59, 1], [0.82, 0.8], [0.56, 0.73]]}
        part-4: {is: arc, at: [[0.2, 0.28], [0.34, 0.05], [0.6, 0]]}
        part-5: {is: arc, at: [[0.54, 0.83], [0.43, 0.96], [0.59, 1]]}
      band: [0, 1.05]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.61, 0]]}
        part-2: {is: arc, at: [[0.13, 0.01], [0.2, 0.07], [0.22, 0.01]]}
        part-3: {is: dot, at: [[0.34, 0.8]]}
      band: [0, 1.05]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.52, 0], [0.52, 0], [0.25, 0.04]]}
        part-2: {is: arc, at: [[0.06, 0.25], [0.21, 0.19], [0.21, 0.04]]}
        part-3: {is: arc, at: [[0.3, 0.71], [0.38, 0.89], [0.44, 0.67]]}
        part-4: {is: line, at: [[0.1, 0.9], [0.3, 0.7]]}
      band: [0, 1.05]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 0.97], [0.76, 0.67], [0.59, 0.32], [0.06, 0.97]]}
        part-2: {is: arc, at: [[0.33, 0], [0, 0.21], [0.34, 0.18]]}
        part-3: {is: arc, at: [[0.76, 0.72], [0.87, 1], [1.03, 0.72]]}
        part-4: {is: arc, at: [[0.34, 0.18], [0.21, 0.08], [0.52, 0.26]]}
      band: [0, 1.05]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.48, 0.51], [0.68, 0.68], [0.47, 0.16], [0.15, 1]]}
        part-2: {is: arc, at: [[0.2, 0.25], [0.11, 0], [0.47, 0.16]]}
        part-3: {is: arc, at: [[0.68, 0.68], [0.45, 0.89], [0.48, 0.57]]}
        part-4: {is: arc, at: [[0.02, 0.03], [0, 0.3], [0.2, 0.25]]}
      band: [0, 1.05]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0.98], [0.71, 0]]}
        part-2: {is: arc, at: [[0.95, 0.61], [0.79, 0.81], [0.96, 1]]}
        part-3: {is: arc, at: [[0.09, 0.62], [0, 0.37], [0.24, 0.35]]}
        part-4: {is: arc, at: [[0.27, 0.27], [0.39, 0.51], [0.09, 0.63]]}
        part-5: {is: arc, at: [[0.96, 1], [1.11, 0.83], [1, 0.59]]}
      band: [0, 1.05]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.61, 0.03], [0.6, 0.03], [0.1, 0.23]]}
        part-2: {is: arc, at: [[0.67, 0.55], [0.67, 0.87], [0.41, 0.99]]}
        part-3: {is: arc, at: [[0.41, 0.99], [0.44, 0.75], [0.62, 0.59]]}
        part-4: {is: arc, at: [[0.08, 0.25], [0.13, 0.08], [0.29, 0]]}
      band: [0, 1.05]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.97], [0.24, 0.48], [0, 0.18]]}
        part-2: {is: arc, at: [[0.32, 0.94], [0.45, 1], [0.43, 0.76]]}
        part-3: {is: arc, at: [[0, 0.18], [0.14, 0], [0.26, 0.18]]}
        part-4: {is: arc, at: [[0.41, 0.83], [0.38, 0.81], [0.32, 0.94]]}
      band: [0, 1.05]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.42, 0], [0.22, 0.98], [0.22, 0.98], [0.44, 0.81]]}
        part-2: {is: arc, at: [[0.17, 0], [0, 0.39], [0.16, 0.17]]}
        part-3: {is: arc, at: [[0.57, 0.43], [0.75, 0.7], [0.43, 1]]}
        part-4: {is: arc, at: [[0.16, 0.17], [0.11, 0.05], [0.42, 0]]}
        part-5: {is: line, at: [[0.43, 1], [0.62, 0.43]]}
      band: [0, 1.05]

  "&":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.58, 0], [0.69, 1], [0, 0.54], [1.03, 0.46]]}
        part-2: {is: arc, at: [[0.69, 0.97], [0.43, 0.58], [0.02, 0.51]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.52], [0, 0.71], [0.24, 0.71]]}
        part-2: {is: arc, at: [[0.15, 0.36], [0, 0.42], [0.09, 0.52]]}
        part-3: {is: line, at: [[0.12, 0], [0.14, 0.28]]}
        part-4: {is: line, at: [[0.11, 1], [0.11, 0.73]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.22, 0.46], [0.51, 0.98]]}
        part-2: {is: arc, at: [[0, 0.93], [0.34, 0.5], [0.52, 0]]}
        part-3: {is: arc, at: [[0.46, 0.77], [0.25, 1], [0.01, 0.89]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [0.02, 1], [0.5, 0.48]]}
        part-2: {is: arc, at: [[0.31, 0.52], [0.86, 0.41], [1.24, 0]]}
        part-3: {is: arc, at: [[0.31, 0.17], [0.08, 0.07], [0.03, 0.35]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[1.53, 0], [1.25, 0.83], [0, 0.79], [2, 0.68]]}
        part-2: {is: arc, at: [[1.2, 0.86], [0.59, 0.15], [0, 0.79]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.69], [0.33, 0.4], [0.51, 0]]}
        part-2: {is: arc, at: [[0.51, 0], [0.22, 0.28], [0.21, 0.78]]}
        part-3: {is: arc, at: [[0.31, 0.86], [0.01, 0.94], [0, 0.68]]}
        part-4: {is: arc, at: [[0.2, 0.78], [0.27, 0.88], [0.3, 1]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 0.43], [0.06, 0.56], [0, 0.39], [0.25, 0.43]]}
        part-2: {is: arc, at: [[0.22, 0.05], [0.25, 0.29], [0, 0.39]]}
        part-3: {is: arc, at: [[0.06, 0.56], [0.18, 0.74], [0.21, 1]]}
        part-4: {is: arc, at: [[0.21, 0], [0.21, 0], [0.22, 0.06]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0.03, 0.56], [0.47, 0.9]]}
        part-2: {is: arc, at: [[0.28, 0.95], [0, 1], [0.05, 0.62]]}
        part-3: {is: arc, at: [[0.05, 0.62], [0.24, 0.33], [0.35, 0]]}
        part-4: {is: arc, at: [[0.14, 0.88], [0.22, 0.76], [0.3, 0.93]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.43, 1], [0.64, 0], [0, 0.58], [0.85, 0.53]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.87], [0.59, 0.09]]}
        part-2: {is: arc, at: [[0.59, 0.09], [0.3, 0], [0.11, 0.31]]}
        part-3: {is: arc, at: [[0.11, 0.31], [0.29, 0.76], [0.61, 1]]}
        part-4: {is: arc, at: [[0.7, 0.74], [0.35, 0.98], [0, 0.88]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.83, 0.66], [0.37, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.42, 0.93], [0.17, 0.46], [0.37, 0]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 1], [0.03, 0.82], [0.58, 0.48]]}
        part-2: {is: arc, at: [[0.55, 0.48], [0, 0.27], [0.6, 0]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.84], [0.58, 0.44]]}
        part-2: {is: arc, at: [[0.04, 0.24], [0.23, 0], [0.22, 0.36]]}
        part-3: {is: line, at: [[0.47, 0.88], [0.04, 0.24]]}
        part-4: {is: arc, at: [[0.22, 0.36], [0.05, 0.67], [0, 1]]}
        part-5: {is: line, at: [[0.44, 0.83], [0.57, 0.92]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.33], [0.06, 0.72], [0.21, 0.38]]}
        part-2: {is: arc, at: [[0.21, 0.09], [0, 0], [0.12, 0.21]]}
        part-3: {is: arc, at: [[0.12, 0.21], [0.18, 0.24], [0.01, 0.33]]}
        part-4: {is: line, at: [[0.17, 0.65], [0.18, 1]]}
      band: [0, 1]

  "'":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0.42]]}
      band: [-0.05, 0.27]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0.48], [0, 1]]}
        part-2: {is: line, at: [[0.33, 0], [0.34, 0.29]]}
      band: [-0.05, 0.27]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.07, 0.42], [0.35, 0]]}
      band: [-0.05, 0.27]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.03, 0]]}
      band: [-0.05, 0.27]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0.08, 0.88], [0, 0.69]]}
        part-2: {is: line, at: [[0.04, 0], [0.09, 0.32]]}
      band: [-0.05, 0.27]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.69, 0]]}
      band: [-0.05, 0.27]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.24, 0.47], [0.35, 1]]}
      band: [-0.05, 0.27]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.86], [0.26, 0.85], [0.38, 1]]}
        part-2: {is: line, at: [[0.03, 0], [0.19, 0.26]]}
      band: [-0.05, 0.27]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [0, 0.54], [0.24, 1]]}
      band: [-0.05, 0.27]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.79, 0.15], [2, 0.04]]}
      band: [-0.05, 0.27]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.6, 0.14]]}
        part-2: {is: arc, at: [[0.66, 0.14], [0.51, 0], [0.34, 0.17]]}
      band: [-0.05, 0.27]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.43], [0.6, 0]]}
        part-2: {is: line, at: [[0.6, 0], [0.58, 0.5]]}
      band: [-0.05, 0.27]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.37, 0.32], [0.25, 1]]}
      band: [-0.05, 0.27]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.26, 0.49], [0.04, 0]]}
      band: [-0.05, 0.27]

  "(":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.6], [0.1, 0.24], [0.31, 0]]}
        part-2: {is: arc, at: [[0.22, 1], [0.05, 0.86], [0, 0.6]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.49], [0.1, 1]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [0, 0.51], [0.48, 1]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.53], [0.18, 0.87], [0.52, 1]]}
        part-2: {is: arc, at: [[0.34, 0], [0.08, 0.17], [0.01, 0.52]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.42], [0.09, 0.89]]}
        part-2: {is: line, at: [[0.09, 0.89], [0.49, 1]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.41], [0.45, 0]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.5], [0.2, 1]]}
      band: [-0.15, 1.15]

  ")":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.24], [0.31, 0.65], [0.13, 1]]}
        part-2: {is: line, at: [[0, 0], [0.22, 0.24]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.65], [0.38, 0]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.16, 0.48], [0.16, 1]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.61], [0.22, 0]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.3, 0.44], [0.39, 1]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.29, 0.53], [0.13, 0]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.55], [0.48, 0]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.42], [0.45, 0.76], [0.21, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.1, 0.21], [0.29, 0.42]]}
      band: [-0.15, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.45, 0.37], [0.41, 1]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0.23, 0.49], [0.03, 1]]}
        part-2: {is: line, at: [[0, 0.14], [0.03, 0]]}
      band: [-0.15, 1.15]

  "*":
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.82, 0.13], [0, 1], [0.85, 0.72], [0.09, 0.21]]}
        part-2: {is: arc, at: [[0.09, 0.21], [0.44, 0.61], [0.97, 0.83]]}
        part-3: {is: arc, at: [[0, 1], [0.12, 0.43], [0.44, 0]]}
        part-4: {is: arc, at: [[0.44, 0], [0.75, 0.31], [0.85, 0.72]]}
        part-5: {is: arc, at: [[0.63, 0.31], [0.77, 0.25], [0.82, 0.13]]}
      band: [0.1, 0.75]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 1], [0.55, 0.6], [0.6, 0]]}
        part-2: {is: line, at: [[0, 0.56], [1.19, 0.45]]}
        part-3: {is: arc, at: [[0.69, 0.51], [0.81, 0.83], [0.95, 0.98]]}
      band: [0.1, 0.75]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.2, 0.2], [0.88, 0.87], [0.29, 1], [0.68, 0]]}
        part-2: {is: arc, at: [[0, 0.5], [0.64, 0.43], [1.22, 0.62]]}
        part-3: {is: line, at: [[0.07, 0.73], [0.48, 0.42]]}
      band: [0.1, 0.75]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0.48, 0.49], [0.77, 0.86]]}
        part-2: {is: line, at: [[0, 0.76], [0.84, 0.45]]}
        part-3: {is: arc, at: [[0.38, 1], [0.47, 0.5], [0.78, 0.09]]}
        part-4: {is: line, at: [[0.77, 0.86], [0.8, 0.75]]}
      band: [0.1, 0.75]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.24, 1], [0.8, 0]]}
        part-2: {is: arc, at: [[0.15, 0.24], [0.42, 0.63], [0.92, 0.62]]}
        part-3: {is: arc, at: [[0, 0.53], [0.51, 0.7], [1.06, 0.53]]}
      band: [0.1, 0.75]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.28], [1.17, 0.76], [0.5, 0.06], [0.59, 1]]}
        part-2: {is: arc, at: [[0.12, 0.98], [0.61, 0.56], [0.92, 0]]}
      band: [0.1, 0.75]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0.51, 0.64], [1.1, 1]]}
        part-2: {is: arc, at: [[0.88, 0.52], [0.45, 0.59], [0, 0.86]]}
        part-3: {is: arc, at: [[0, 0.86], [0.3, 0.44], [0.83, 0.19]]}
        part-4: {is: arc, at: [[0.86, 0.57], [0.41, 0.34], [0.1, 0]]}
        part-5: {is: line, at: [[0.83, 0.19], [0.86, 0.57]]}
      band: [0.1, 0.75]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.11, 1], [0.33, 0], [0.68, 0.5], [0, 0.33]]}
        part-2: {is: crossing, at: [[0.71, 0.17], [0.11, 1], [0.33, 0], [0.68, 0.5]]}
        part-3: {is: arc, at: [[0, 0.33], [0.26, 0.59], [0.7, 0.65]]}
        part-4: {is: arc, at: [[0.71, 0.63], [0.48, 0.68], [0.24, 0.59]]}
      band: [0.1, 0.75]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.85], [0.58, 0], [0.84, 1], [0.25, 0.15]]}
        part-2: {is: angle, at: [[0.25, 0.15], [1, 0.95], [0.58, 0], [0.84, 1]]}
        part-3: {is: arc, at: [[0.7, 0.44], [0.36, 0.56], [0, 0.85]]}
      band: [0.1, 0.75]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.27, 0.97], [0.7, 0], [0.7, 0], [0.87, 0.14]]}
        part-2: {is: arc, at: [[0, 0.76], [0.41, 0.56], [1.02, 0.51]]}
        part-3: {is: line, at: [[0.54, 0.11], [0.87, 1]]}
      band: [0.1, 0.75]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.46, 0.33], [1.09, 0.34]]}
        part-2: {is: arc, at: [[0.24, 0], [0.39, 0.48], [0.71, 0.8]]}
        part-3: {is: arc, at: [[0.2, 1], [0.58, 0.58], [0.76, 0.08]]}
        part-4: {is: arc, at: [[0.21, 0.63], [0.67, 0.58], [1.19, 0.72]]}
      band: [0.1, 0.75]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.46], [0.45, 0.4], [0.42, 0], [0.45, 1]]}
        part-2: {is: line, at: [[0.05, 0.08], [0.81, 0.8]]}
      band: [0.1, 0.75]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.3], [1.29, 0.45], [0.47, 0], [0.67, 1]]}
        part-2: {is: crossing, at: [[0.14, 0.01], [1.06, 1], [0.21, 0.7], [0.91, 0.1]]}
      band: [0.1, 0.75]

  "+":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 1], [0.36, 0.46], [0.59, 0]]}
        part-2: {is: line, at: [[0, 0.44], [1, 0.47]]}
      band: [0.22, 0.82]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [0.36, 0.52], [0.58, 1]]}
        part-2: {is: arc, at: [[0, 0.46], [0.46, 0.57], [0.88, 0.41]]}
      band: [0.22, 0.82]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.52, 0], [0.49, 1], [0.03, 0.33], [0.9, 0.28]]}
        part-2: {is: line, at: [[0.16, 0.26], [0, 0.32]]}
      band: [0.22, 0.82]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 1], [0.26, 0], [0, 0.93], [0.32, 0.78]]}
      band: [0.22, 0.82]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 1], [0.52, 0.49], [0.61, 0]]}
        part-2: {is: line, at: [[0, 0.47], [0.64, 0.44]]}
      band: [0.22, 0.82]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0], [0.38, 0.64], [0.84, 1]]}
        part-2: {is: arc, at: [[0, 0.7], [0.33, 0.42], [0.84, 0.52]]}
        part-3: {is: line, at: [[0.57, 0.43], [0.47, 0]]}
      band: [0.22, 0.82]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.53, 0.16], [1.33, 0.2]]}
        part-2: {is: line, at: [[0.28, 0.21], [0.35, 1]]}
      band: [0.22, 0.82]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.46], [0.65, 0.3], [1.29, 0.33]]}
        part-2: {is: line, at: [[0.55, 0], [0.75, 1]]}
      band: [0.22, 0.82]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.05, 1], [0.1, 0], [0, 0.32], [0.46, 0.37]]}
      band: [0.22, 0.82]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.55], [0.41, 0.3], [0.97, 0.46]]}
        part-2: {is: arc, at: [[0.53, 1], [0.43, 0.46], [0.68, 0]]}
      band: [0.22, 0.82]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.66, 0.26], [1.09, 0.5]]}
        part-2: {is: line, at: [[0.25, 1], [0.76, 0]]}
      band: [0.22, 0.82]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.33, 0], [0.44, 0.98], [0, 0.46], [0.96, 0.59]]}
        part-2: {is: arc, at: [[0.44, 0.98], [0.52, 1], [0.53, 0.88]]}
      band: [0.22, 0.82]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.17, 0], [0.42, 1], [0, 0.62], [0.55, 0.46]]}
      band: [0.22, 0.82]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.57, 0], [0.71, 1], [0.58, 0.22], [0.57, 0]]}
        part-2: {is: arc, at: [[0.31, 0.22], [0.68, 0.35], [0.93, 0.6]]}
        part-3: {is: arc, at: [[0.1, 0.49], [0, 0.27], [0.31, 0.22]]}
      band: [0.22, 0.82]

  ",":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.4, 0.64]]}
      band: [0.85, 1.2]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.26, 0.54], [0.38, 0]]}
      band: [0.85, 1.2]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.61], [0.31, 0]]}
      band: [0.85, 1.2]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.25, 0.47], [0.13, 1]]}
      band: [0.85, 1.2]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.24, 0.54], [0.22, 0]]}
      band: [0.85, 1.2]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.77, 0]]}
      band: [0.85, 1.2]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.9], [0.43, 1], [0.73, 0.75]]}
        part-2: {is: line, at: [[0.71, 0.76], [0.53, 0]]}
      band: [0.85, 1.2]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.23, 0]]}
      band: [0.85, 1.2]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [1.07, 0.83], [1.84, 0]]}
      band: [0.85, 1.2]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.34, 0.54], [0.11, 0]]}
      band: [0.85, 1.2]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.65, 0.61], [1.02, 0]]}
      band: [0.85, 1.2]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.97, 0.89], [1.08, 0]]}
      band: [0.85, 1.2]

  "-":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0.24], [2, 0.01], [0.55, 0], [0, 0.24]]}
      band: [0.5, 0.58]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.87, 0.43], [2, 0.52]]}
      band: [0.5, 0.58]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.14], [1.04, 0], [2, 0.05]]}
        part-2: {is: line, at: [[0.14, 0.49], [0, 0.14]]}
      band: [0.5, 0.58]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.06], [2, 0], [1.53, 0.19], [0.1, 0.02]]}
      band: [0.5, 0.58]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [1.01, 0.24], [2, 0]]}
      band: [0.5, 0.58]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.77, 0.27], [1.38, 0], [2, 0.14]]}
        part-2: {is: line, at: [[0, 0.21], [0.76, 0.21]]}
      band: [0.5, 0.58]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.31], [1.01, 0.05], [2, 0]]}
        part-2: {is: line, at: [[0.24, 0.36], [0, 0.35]]}
      band: [0.5, 0.58]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.12], [1.27, 0.16], [2, 0.37]]}
        part-2: {is: line, at: [[0, 0], [0.4, 0.17]]}
      band: [0.5, 0.58]

  ".":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.99], [1.17, 0.77]]}
        part-2: {is: line, at: [[0.89, 0], [0.18, 0.21]]}
        part-3: {is: line, at: [[0.33, 0.17], [0, 1]]}
        part-4: {is: line, at: [[1.1, 0.81], [1.15, 0.05]]}
      band: [0.9, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.37, 1]]}
      band: [0.9, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 1], [0.01, 0.05]]}
        part-2: {is: line, at: [[0, 0], [1.32, 0.31]]}
      band: [0.9, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.57, 0.09]]}
        part-2: {is: line, at: [[0.71, 0], [0.51, 0.06]]}
      band: [0.9, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.04]]}
      band: [0.9, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.59, 0.75]]}
        part-2: {is: line, at: [[0.48, 0.75], [0.6, 0.11]]}
        part-3: {is: line, at: [[0.56, 0.11], [1.01, 0]]}
      band: [0.9, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.85, 0.63], [2, 0.47]]}
      band: [0.9, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.57], [1.19, 0.74], [2, 0.41]]}
        part-2: {is: arc, at: [[2, 0.41], [1.23, 0.13], [0.38, 0.28]]}
        part-3: {is: arc, at: [[1.1, 0], [0.47, 0.06], [0, 0.47]]}
        part-4: {is: line, at: [[0.08, 0.29], [1.32, 0.08]]}
      band: [0.9, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 1], [0.8, 0.22], [0, 0]]}
      band: [0.9, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.03, 0]]}
      band: [0.9, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.83, 1]]}
      band: [0.9, 1]

  "/":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.42, 0.04]]}
        part-2: {is: line, at: [[0.44, 0.01], [0.42, 0]]}
      band: [-0.05, 1.08]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.38, 0.56], [0.6, 0]]}
      band: [-0.05, 1.08]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.2, 1]]}
      band: [-0.05, 1.08]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.11, 0.51], [0.06, 0]]}
      band: [-0.05, 1.08]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.99], [2, 0]]}
      band: [-0.05, 1.08]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.93], [0.43, 0]]}
        part-2: {is: line, at: [[0.03, 0.92], [0, 1]]}
      band: [-0.05, 1.08]

  "0":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.9, 0.51], [0.26, 1], [0.04, 0.25]]}
        part-2: {is: arc, at: [[0, 0.29], [0.56, 0], [0.9, 0.52]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.05], [0.11, 1]]}
        part-2: {is: arc, at: [[0.11, 1], [0.22, 0.51], [0.05, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.52, 0.65], [0.48, 0.02]]}
        part-2: {is: arc, at: [[0.25, 0.13], [0, 0.54], [0.02, 1]]}
        part-3: {is: line, at: [[0.47, 0], [0.26, 0.12]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0.85, 0.44], [0.04, 0.04]]}
        part-2: {is: arc, at: [[0.06, 0.06], [0.65, 0.19], [1.26, 0.09]]}
        part-3: {is: arc, at: [[0.19, 0], [0, 0.49], [0.1, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.69, 0.11], [0.53, 0.72], [0, 1]]}
        part-2: {is: arc, at: [[0.03, 0.91], [0.21, 0.36], [0.66, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [1.24, 0.02], [0.72, 1]]}
        part-2: {is: arc, at: [[0.72, 1], [0, 0.85], [0.34, 0.11]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.27, 0.47], [0.23, 1]]}
        part-2: {is: line, at: [[0.23, 1], [0.1, 0.11]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.57], [0.66, 0], [0.97, 0.85]]}
        part-2: {is: arc, at: [[0.97, 0.85], [0.18, 1], [0.29, 0.31]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.73, 0.78], [0.62, 0.03]]}
        part-2: {is: arc, at: [[0.57, 0], [0.05, 0.36], [0, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.3], [0.68, 0], [0.49, 0.79]]}
        part-2: {is: arc, at: [[0.49, 0.79], [0.11, 1], [0, 0.65]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0.42], [0.04, 1], [0, 0.18]]}
        part-2: {is: arc, at: [[0.27, 0.13], [0.69, 0.05], [0.78, 0.42]]}
        part-3: {is: arc, at: [[0, 0.18], [0.3, 0], [0.46, 0.33]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.03], [0.75, 0.29], [0.33, 1]]}
        part-2: {is: arc, at: [[0.33, 1], [0, 0.58], [0.07, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.2], [0.82, 0.13], [0.57, 0.88]]}
        part-2: {is: line, at: [[0, 0.83], [0.54, 0]]}
        part-3: {is: arc, at: [[0.57, 0.88], [0.25, 1], [0, 0.83]]}

  "1":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0], [0, 1], [0, 1], [0.15, 0.71]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0, 0.47], [0.17, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.51], [0.18, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.03, 0.53], [0.24, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.16, 1], [0.16, 1], [0.32, 0.69]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.2, 0.45], [0.22, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0], [0.06, 0.46], [0, 0.99]]}
        part-2: {is: line, at: [[0, 0.99], [0.34, 0.93]]}

  "2":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.92, 0.01], [0.6, 0.69], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.26, 0.77], [0.63, 0.88]]}
        part-3: {is: line, at: [[0.28, 0.12], [0.92, 0.01]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.82], [0.39, 1], [0.82, 0.92]]}
        part-2: {is: line, at: [[0.53, 0.26], [0, 0.81]]}
        part-3: {is: arc, at: [[0.24, 0], [0.43, 0.06], [0.53, 0.26]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0], [0, 1], [0, 1], [0.76, 0.92]]}
        part-2: {is: arc, at: [[0.06, 0.25], [0.28, 0.03], [0.6, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [0.49, 0.59], [0.01, 0.98]]}
        part-2: {is: line, at: [[0.12, 0.15], [0.73, 0.01]]}
        part-3: {is: arc, at: [[0, 1], [0.12, 0.8], [0.38, 0.86]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.43, 0.56], [0.03, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0.41, 0.87], [0.84, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.74, 0.07], [0.5, 1]]}
        part-2: {is: line, at: [[0.51, 0.95], [1.93, 0.71]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 1], [0.94, 0.87], [0.43, 0.12], [0.13, 0.98]]}
        part-2: {is: arc, at: [[0, 0.1], [0.22, 0], [0.43, 0.12]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.12], [0.31, 0], [0.32, 0.42]]}
        part-2: {is: arc, at: [[0.32, 0.42], [0.19, 0.78], [0.33, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [0.87, 0], [0.72, 1]]}
        part-2: {is: line, at: [[0.72, 1], [1.98, 0.71]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.81, 0.25], [0.15, 0.94]]}
        part-2: {is: line, at: [[0.29, 0.7], [1.6, 1]]}
        part-3: {is: arc, at: [[0.15, 0.94], [0.11, 0.76], [0.29, 0.7]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0], [0.42, 0.55], [0, 0.97]]}
        part-2: {is: arc, at: [[0.19, 0.3], [0.4, 0.07], [0.66, 0]]}
        part-3: {is: line, at: [[0, 0.97], [0.62, 1]]}

  "3":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.06, 0.7], [0.8, 1], [0.4, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.4, 0.02], [0.41, 0.41]]}
        part-3: {is: arc, at: [[0.38, 0.46], [0.74, 0.5], [1.06, 0.7]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.44, 0.91], [0.6, 0.47]]}
        part-2: {is: arc, at: [[0.59, 0.44], [0.64, 0.1], [0.37, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0.53], [0.42, 0.08], [0.1, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.33, 0.92], [0.33, 0.53]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.46], [0.53, 0.64], [0.3, 1]]}
        part-2: {is: arc, at: [[0, 0.3], [0.06, 0], [0.24, 0.3]]}
        part-3: {is: arc, at: [[0.24, 0.3], [0.24, 0.52], [0.23, 0.46]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0.98], [0.37, 0]]}
        part-2: {is: arc, at: [[0.03, 0.62], [0, 1], [0.34, 0.98]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.05], [0.5, 0], [0.26, 0.49]]}
        part-2: {is: arc, at: [[0.4, 1], [0, 0.89], [0.17, 0.54]]}
        part-3: {is: arc, at: [[0.28, 0.49], [0.63, 0.67], [0.4, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [1.01, 0], [1.09, 0.95]]}
        part-2: {is: line, at: [[1.09, 0.95], [0.47, 0.98]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.96], [0.47, 0.38]]}
        part-2: {is: arc, at: [[0.47, 0.38], [0.65, 0], [0.25, 0.1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.41], [0.46, 0], [0.08, 0.04]]}
        part-2: {is: arc, at: [[0, 1], [0.26, 0.82], [0.25, 0.42]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.81, 0.2], [0.35, 0.16], [0.34, 0.17], [0.68, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.58, 0.96], [0.25, 0.55]]}
        part-3: {is: arc, at: [[0.25, 0.55], [0.55, 0.44], [0.81, 0.2]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.52, 0.96], [0.45, 0.46]]}
        part-2: {is: arc, at: [[0.42, 0.48], [0.69, 0.32], [0.88, 0.04]]}
        part-3: {is: arc, at: [[0.88, 0.04], [0.61, 0], [0.29, 0.13]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0.52, 1], [0.36, 0.41]]}
        part-2: {is: arc, at: [[0.36, 0.43], [0.68, 0.07], [0.35, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 1], [0.5, 0.84], [0.49, 0.32]]}
        part-2: {is: arc, at: [[0.49, 0.32], [0.36, 0], [0, 0.18]]}

  "4":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.45], [0.5, 0.42], [0.86, 0.12]]}
        part-2: {is: line, at: [[0.87, 0.08], [0.33, 1]]}
        part-3: {is: line, at: [[0.4, 0], [0, 0.45]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.11, 0.81], [0.11, 0.81], [0.3, 0.77]]}
        part-2: {is: line, at: [[0.35, 0.52], [0.46, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.58, 0]]}
        part-2: {is: arc, at: [[0.16, 0.03], [0.01, 0.4], [0.37, 0.47]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.54], [0.57, 0.5], [0.5, 0], [0, 0.53]]}
        part-2: {is: line, at: [[0.6, 1], [0.77, 0.01]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.66], [0.84, 0.63], [0.39, 0], [0.01, 0.65]]}
        part-2: {is: arc, at: [[0.35, 0.14], [0.43, 0.56], [0.36, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.12, 0.52], [0.65, 0.31]]}
        part-2: {is: line, at: [[0.42, 1], [0.58, 0.03]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.15], [0.18, 0.5], [0.62, 0.48]]}
        part-2: {is: line, at: [[0.22, 1], [0.44, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.38, 0], [0, 0.64], [0, 0.64], [0.57, 0.56]]}
        part-2: {is: line, at: [[0.44, 0.91], [0.66, 0.33]]}
        part-3: {is: line, at: [[0.55, 0.77], [0.4, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0.01, 0.38], [0.59, 0.48]]}
        part-2: {is: line, at: [[0, 1], [0.3, 0.36]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.27, 0.28], [0.27, 1], [0, 0.62], [0.72, 0.78]]}
        part-2: {is: arc, at: [[0.38, 0], [0.14, 0.28], [0, 0.62]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.53, 0], [0.84, 1]]}
        part-2: {is: line, at: [[0, 0.08], [0.15, 0.63]]}
        part-3: {is: arc, at: [[0.15, 0.63], [0.28, 0.49], [0.53, 0.55]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.36, 1], [0.78, 0], [0, 0.56], [0.68, 0.59]]}
        part-2: {is: line, at: [[0.36, 0.17], [0, 0.56]]}
        part-3: {is: line, at: [[0.78, 0], [0.84, 0.3]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.46], [0.69, 0.5], [0.32, 0.06], [0, 0.46]]}
        part-2: {is: arc, at: [[0.19, 1], [0.35, 0.49], [0.72, 0]]}

  "5":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.3, 1], [0.37, 0.56]]}
        part-2: {is: line, at: [[0.44, 0.03], [0.97, 0]]}
        part-3: {is: line, at: [[0.37, 0.56], [0.35, 0.12]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.68, 0.68], [0.19, 0.34], [0.17, 0.31], [0.5, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.4, 0.98], [0.68, 0.69]]}
        part-3: {is: line, at: [[0.52, 0.01], [0.87, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.75], [0.5, 1], [0.34, 0.43]]}
        part-2: {is: line, at: [[0.69, 0.1], [1.28, 0]]}
        part-3: {is: line, at: [[0.3, 0.44], [0.59, 0.11]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.6, 1], [0.24, 0.55]]}
        part-2: {is: line, at: [[0.24, 0.55], [0.72, 0]]}
        part-3: {is: line, at: [[0.69, 0.08], [1.22, 0.08]]}
        part-4: {is: line, at: [[0.37, 0.98], [0, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.34], [0.5, 0.66], [0.27, 1]]}
        part-2: {is: arc, at: [[0.09, 0], [0, 0.22], [0.2, 0.34]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.43, 0.68], [0.02, 0.52]]}
        part-2: {is: line, at: [[0.14, 0.05], [0.81, 0]]}
        part-3: {is: arc, at: [[0, 0.53], [0.05, 0.26], [0.19, 0.03]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.59, 0.74], [0.12, 0.51]]}
        part-2: {is: arc, at: [[0.18, 0.31], [0.52, 0.05], [0.96, 0]]}
        part-3: {is: line, at: [[0.12, 0.51], [0.39, 0.11]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.69, 0.73], [0.25, 0.43]]}
        part-2: {is: arc, at: [[0.25, 0.43], [0, 0.43], [0.15, 0.19]]}
        part-3: {is: line, at: [[0.06, 0.24], [0.5, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.04, 0.12], [0.64, 0], [0.1, 0.16], [0, 0.59]]}
        part-2: {is: arc, at: [[0, 0.59], [0.26, 0.5], [0.51, 0.6]]}
        part-3: {is: arc, at: [[0.51, 0.6], [0.37, 0.9], [0.08, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.94], [0.56, 1], [0.45, 0.56]]}
        part-2: {is: line, at: [[0, 0.26], [0.98, 0]]}
        part-3: {is: arc, at: [[0.45, 0.56], [0.1, 0.38], [0.21, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.72], [0.1, 0.28], [0.39, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.17, 0.92], [0.25, 0.72]]}

  "6":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0], [0, 0.53], [0.27, 0.94]]}
        part-2: {is: arc, at: [[0.65, 0.39], [0.4, 0.65], [0.46, 1]]}
        part-3: {is: arc, at: [[0.27, 0.94], [0.64, 0.76], [0.65, 0.39]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.35], [0.21, 0.83], [0.59, 0.83]]}
        part-2: {is: arc, at: [[0, 0], [0.16, 0.06], [0.14, 0.35]]}
        part-3: {is: line, at: [[0.6, 0.81], [0.37, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.7], [0.07, 1], [0, 0.63]]}
        part-2: {is: line, at: [[0, 0.63], [0.44, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.1, 0.83], [1.01, 0.84]]}
        part-2: {is: arc, at: [[1.02, 0.82], [0.73, 0.49], [0.7, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.25, 0.34], [0.71, 0]]}
        part-2: {is: arc, at: [[0.22, 0.64], [0.34, 1], [0, 0.92]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 1], [0, 0.52], [0.16, 0]]}
        part-2: {is: arc, at: [[0.13, 0.83], [0.34, 0.88], [0.18, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0, 0.41], [0.39, 0]]}
        part-2: {is: arc, at: [[0.02, 0.7], [0.34, 0.75], [0.01, 1]]}
        part-3: {is: line, at: [[0.39, 0], [0.66, 0.3]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.66], [0.53, 0]]}
        part-2: {is: arc, at: [[0.49, 0.92], [0.2, 0.91], [0, 0.66]]}
        part-3: {is: line, at: [[0.24, 1], [0.5, 0.9]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.19, 0.93]]}
        part-2: {is: arc, at: [[0.19, 0.93], [0.4, 0.69], [0.44, 0.39]]}
        part-3: {is: line, at: [[0.42, 0.4], [0.33, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.1, 0.47], [0.35, 0]]}
        part-2: {is: arc, at: [[0.35, 0.66], [0.25, 0.93], [0, 1]]}
        part-3: {is: arc, at: [[0.04, 1], [0.16, 0.77], [0.35, 0.66]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.39, 0.6], [0.79, 0.45]]}
        part-2: {is: arc, at: [[0.79, 0.45], [0.5, 0.83], [0, 0.81]]}
        part-3: {is: arc, at: [[0, 0.81], [0.04, 0.37], [0.28, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.48], [0.59, 0.7], [0.1, 1]]}
        part-2: {is: arc, at: [[0.1, 1], [0, 0.37], [0.44, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.56], [0.31, 0.96], [0.61, 0.5]]}
        part-2: {is: arc, at: [[0.61, 0.49], [0.4, 0.7], [0.34, 1]]}
        part-3: {is: line, at: [[0.11, 0], [0, 0.56]]}

  "7":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.1], [0.29, 0], [0.4, 0.42]]}
        part-2: {is: line, at: [[0.4, 0.42], [0.16, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.02], [0.58, 0], [0.68, 0.67]]}
        part-2: {is: line, at: [[0.13, 0.45], [1.28, 0.26]]}
        part-3: {is: arc, at: [[0.68, 0.67], [0.64, 0.89], [0.68, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.46, 0.28], [0.55, 1]]}
        part-2: {is: arc, at: [[0, 0.1], [0.3, 0], [0.46, 0.28]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 0.17], [0.52, 0.63], [0.19, 1]]}
        part-2: {is: arc, at: [[0, 0.01], [0.37, 0], [0.7, 0.17]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0.37, 0.44], [0.06, 1]]}
        part-2: {is: line, at: [[0, 0.31], [0.05, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.55, 0.31], [0.37, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.54], [0.56, 0.14], [0.2, 0]]}
        part-2: {is: line, at: [[0, 1], [0.46, 0.54]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.51, 0.1], [0.52, 0.55], [0.33, 1]]}
        part-2: {is: line, at: [[0, 0], [0.51, 0.1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0.18], [0.36, 1]]}
        part-2: {is: arc, at: [[0, 0.06], [0.28, 0], [0.5, 0.18]]}
        part-3: {is: line, at: [[0.09, 0.52], [0.71, 0.49]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 0.19], [0.27, 1]]}
        part-2: {is: arc, at: [[0, 0.31], [0.08, 0], [0.36, 0.19]]}
        part-3: {is: arc, at: [[0.1, 0.75], [0.26, 0.66], [0.4, 0.65]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.13], [0.24, 0.55], [0.12, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.2, 0.09], [0.47, 0.1]]}

  "8":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.09], [0.45, 0.67], [0.03, 1]]}
        part-2: {is: arc, at: [[0.86, 0.43], [1.14, 0], [0.68, 0.09]]}
        part-3: {is: arc, at: [[0, 0.99], [0.23, 0.53], [0.88, 0.43]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.93, 0.01], [0, 0.98], [0.32, 0.11], [0.92, 0]]}
        part-2: {is: arc, at: [[0, 0.98], [0.47, 1], [0.44, 0.25]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.45], [0.4, 0.6], [0.14, 1]]}
        part-2: {is: line, at: [[0.14, 1], [0.55, 0]]}
        part-3: {is: arc, at: [[0.38, 0.02], [0.13, 0.15], [0, 0.45]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.21], [0, 0.53], [0.56, 0.68]]}
        part-2: {is: line, at: [[0.63, 1], [0.82, 0]]}
        part-3: {is: arc, at: [[0.56, 0.68], [0.94, 0.83], [0.63, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.78], [0.95, 0]]}
        part-2: {is: arc, at: [[0.82, 0.21], [0.2, 0.25], [0.21, 0.88]]}
        part-3: {is: arc, at: [[0.21, 0.88], [0, 1], [0, 0.78]]}
        part-4: {is: line, at: [[0.71, 0.39], [0.82, 0.21]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.07], [0.11, 0.98]]}
        part-2: {is: arc, at: [[0.1, 1], [0.1, 0.57], [0.32, 0.15]]}
        part-3: {is: line, at: [[0.01, 0.13], [0.12, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0.01], [0.34, 1], [0.09, 0.17], [0.35, 0]]}
        part-2: {is: arc, at: [[0.34, 1], [0.75, 0.78], [0.31, 0.5]]}
        part-3: {is: arc, at: [[0.31, 0.5], [0, 0.39], [0.21, 0.14]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0], [0.24, 0.47], [0.45, 1]]}
        part-2: {is: arc, at: [[0.38, 0.73], [0.85, 0.45], [0.46, 0.21]]}
        part-3: {is: arc, at: [[0.47, 1], [0, 0.98], [0.39, 0.67]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0, 0.67], [0.27, 0.46]]}
        part-2: {is: arc, at: [[0.47, 0.08], [0.22, 0], [0.02, 0.35]]}
        part-3: {is: arc, at: [[0.03, 0.37], [0.34, 0.42], [0.52, 0.06]]}
        part-4: {is: arc, at: [[0.34, 0.42], [0.39, 0.78], [0.11, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.72, 0.82], [0, 0.46], [0.01, 0.45], [0.09, 0.17]]}
        part-2: {is: arc, at: [[0.49, 0.46], [0.35, 1], [0.71, 0.85]]}
        part-3: {is: arc, at: [[0.04, 0.2], [0.47, 0], [0.49, 0.48]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.76, 0.25], [0.14, 0.68], [0.33, 0], [0.76, 0.25]]}
        part-2: {is: arc, at: [[0.37, 0.56], [0, 0.09], [0.6, 0.07]]}
        part-3: {is: arc, at: [[0.14, 0.68], [0.45, 1], [0.37, 0.56]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0.35, 0.43], [0.83, 0.13]]}
        part-2: {is: arc, at: [[0.59, 0], [0.24, 0.21], [0.28, 0.73]]}
        part-3: {is: arc, at: [[0.3, 0.73], [0.22, 1], [0, 0.88]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 1], [0.3, 0]]}
        part-2: {is: arc, at: [[0.09, 0.47], [0.35, 0.77], [0.04, 1]]}
        part-3: {is: arc, at: [[0.25, 0.33], [0, 0.26], [0.09, 0.47]]}

  "9":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.26, 0.02], [0.49, 1], [0, 0.44], [0.26, 0.02]]}
        part-2: {is: arc, at: [[0.24, 0], [0.07, 0.19], [0, 0.43]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.1, 1], [0.48, 0.3], [0.48, 0.3], [0.01, 0.38]]}
        part-2: {is: arc, at: [[0, 0.38], [0.22, 0.05], [0.62, 0]]}
        part-3: {is: line, at: [[0.62, 0.01], [0.43, 0.39]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.6], [0.04, 0.26], [0.3, 0]]}
        part-2: {is: line, at: [[0, 1], [0.14, 0.6]]}
        part-3: {is: line, at: [[0.3, 0], [0.16, 0.35]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 1], [0.41, 0.31], [0.37, 0.33], [0.01, 0.49]]}
        part-2: {is: arc, at: [[0, 0.49], [0, 0.22], [0.21, 0]]}
        part-3: {is: arc, at: [[0.21, 0], [0.41, 0.03], [0.41, 0.27]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 1], [0.47, 0.05]]}
        part-2: {is: arc, at: [[0, 0.47], [0.11, 0.12], [0.42, 0]]}
        part-3: {is: arc, at: [[0.47, 0.05], [0.28, 0.31], [0, 0.47]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.29], [0, 0], [0.3, 0.01]]}
        part-2: {is: line, at: [[0.11, 1], [0.24, 0.3]]}
        part-3: {is: arc, at: [[0.3, 0.01], [0.28, 0.17], [0.17, 0.18]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.55], [0.18, 0.21], [0.5, 0]]}
        part-2: {is: line, at: [[0.05, 1], [0.37, 0.36]]}
        part-3: {is: arc, at: [[0.5, 0], [0.51, 0.19], [0.45, 0.37]]}
        part-4: {is: arc, at: [[0.38, 0.35], [0.21, 0.49], [0, 0.55]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.41], [0.28, 0], [0.56, 0.35]]}
        part-2: {is: line, at: [[0.33, 1], [0.59, 0.21]]}
        part-3: {is: arc, at: [[0.59, 0.25], [0.32, 0.44], [0, 0.41]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.35], [0.77, 1]]}
        part-2: {is: arc, at: [[0, 0.25], [0.04, 0.55], [0.39, 0.35]]}
        part-3: {is: arc, at: [[0.33, 0.17], [0.2, 0], [0, 0.25]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 1], [0.28, 0.51], [0.45, 0.03]]}
        part-2: {is: arc, at: [[0, 0.35], [0.23, 0.07], [0.54, 0]]}
        part-3: {is: arc, at: [[0.48, 0.06], [0.3, 0.33], [0, 0.35]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0.05], [0.25, 1]]}
        part-2: {is: arc, at: [[0.25, 0], [0, 0.11], [0.01, 0.39]]}
        part-3: {is: arc, at: [[0.01, 0.39], [0.22, 0.28], [0.29, 0.05]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0.26], [0.28, 1], [0, 0.41], [0.6, 0.26]]}
        part-2: {is: arc, at: [[0.66, 0.14], [0.28, 0], [0, 0.41]]}
        part-3: {is: line, at: [[0.31, 0.98], [0.83, 0.5]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 1], [0.64, 0.56], [1.08, 0.09]]}
        part-2: {is: line, at: [[1.08, 0.09], [0, 0.26]]}
        part-3: {is: arc, at: [[0, 0.26], [0.35, 0], [0.73, 0.02]]}

  ":":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0.08, 0.14], [0.05, 0.05]]}
        part-2: {is: arc, at: [[0, 0.12], [0.09, 0.02], [0.2, 0.02]]}
        part-3: {is: arc, at: [[0.25, 0.97], [0.09, 1], [0.14, 0.93]]}
        part-4: {is: line, at: [[0.16, 0.95], [0.26, 0.96]]}
      band: [0.3, 0.88]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: dot, at: [[1.11, 0.07]]}
      band: [0.3, 0.88]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0.46], [0.51, 0.06]]}
        part-2: {is: line, at: [[0, 1], [0.09, 0.81]]}
        part-3: {is: line, at: [[0.31, 0], [0.43, 0.1]]}
      band: [0.3, 0.88]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.04, 1]]}
        part-2: {is: dot, at: [[0.14, 0.03]]}
      band: [0.3, 0.88]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.14], [0.23, 0.18], [0.25, 0.02]]}
        part-2: {is: arc, at: [[0.06, 0.78], [0, 0.97], [0.14, 1]]}
        part-3: {is: line, at: [[0.2, 0], [0.08, 0.15]]}
      band: [0.3, 0.88]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.67], [0, 0.8], [0.14, 0.99]]}
        part-2: {is: arc, at: [[0.24, 0], [0.07, 0.11], [0.23, 0.21]]}
        part-3: {is: arc, at: [[0.12, 1], [0.25, 0.87], [0.21, 0.67]]}
        part-4: {is: line, at: [[0.21, 0.19], [0.22, 0.01]]}
      band: [0.3, 0.88]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.02, 0]]}
        part-2: {is: dot, at: [[0.25, 0.97]]}
      band: [0.3, 0.88]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.14, 0]]}
        part-2: {is: dot, at: [[0, 0.98]]}
      band: [0.3, 0.88]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.41, 0.06]]}
        part-2: {is: dot, at: [[0.03, 0.98]]}
      band: [0.3, 0.88]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.18, 0.53]]}
      band: [0.3, 0.88]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.03, 0.12]]}
        part-2: {is: dot, at: [[0.13, 0.98]]}
      band: [0.3, 0.88]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.07, 0.99]]}
        part-2: {is: dot, at: [[0.01, 0.03]]}
      band: [0.3, 0.88]

  ";":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.11, 0.79], [0.14, 0.57]]}
        part-2: {is: line, at: [[0.11, 0], [0.13, 0.13]]}
      band: [0.45, 1.2]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.77], [0.28, 0.48]]}
        part-2: {is: line, at: [[0.24, 0.07], [0.32, 0]]}
      band: [0.45, 1.2]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.52], [0.26, 0]]}
      band: [0.45, 1.2]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.79], [0.15, 0.52]]}
        part-2: {is: arc, at: [[0.1, 0.03], [0.19, 0], [0.05, 0.07]]}
        part-3: {is: arc, at: [[0.06, 0.07], [0.08, 0.03], [0.13, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.52, 0.58], [0.28, 0]]}
      band: [0.45, 1.2]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.8], [0.27, 0.53]]}
        part-2: {is: line, at: [[0.29, 0.22], [0.32, 0]]}
      band: [0.45, 1.2]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.14, 1]]}
      band: [0.45, 1.2]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.76, 0.58], [0.99, 0]]}
      band: [0.45, 1.2]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0.24, 0.74], [0.22, 0.46]]}
        part-2: {is: arc, at: [[0, 0.09], [0.02, 0.03], [0.07, 0]]}
      band: [0.45, 1.2]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.55], [0.22, 0.81], [0.03, 1]]}
        part-2: {is: arc, at: [[0.09, 0], [0.06, 0.02], [0.06, 0.08]]}
        part-3: {is: arc, at: [[0.02, 0.02], [0.08, 0.03], [0.13, 0.02]]}
        part-4: {is: arc, at: [[0.06, 0.04], [0.03, 0.02], [0, 0.03]]}
      band: [0.45, 1.2]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 1], [0.11, 0.66]]}
        part-2: {is: dot, at: [[0, 0.03]]}
      band: [0.45, 1.2]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.75], [0.26, 0.42]]}
        part-2: {is: dot, at: [[0.25, 0]]}
      band: [0.45, 1.2]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0.23, 0.76], [0.19, 0.5]]}
        part-2: {is: dot, at: [[0.01, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: dot, at: [[1.16, 0.69]]}
      band: [0.45, 1.2]

  "<":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.48, 0], [0, 0.53], [0, 0.53], [0.54, 1]]}
      band: [0.3, 0.9]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.67], [0.78, 1]]}
        part-2: {is: arc, at: [[0.27, 0], [0.07, 0.3], [0, 0.67]]}
      band: [0.3, 0.9]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.59, 0], [0, 0.72], [0, 0.72], [0.58, 1]]}
      band: [0.3, 0.9]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.61], [0.74, 0]]}
        part-2: {is: arc, at: [[0.78, 1], [0.36, 0.9], [0, 0.61]]}
      band: [0.3, 0.9]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.45, 1], [0, 0.23], [0, 0.23], [0.71, 0]]}
      band: [0.3, 0.9]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.68, 0], [0.01, 0.88], [0, 0.88], [1.15, 1]]}
      band: [0.3, 0.9]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0], [0, 0.54]]}
        part-2: {is: arc, at: [[0.03, 0.54], [0.34, 0.71], [0.54, 1]]}
      band: [0.3, 0.9]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.59], [1.05, 0], [0.87, 1], [0.01, 0.59]]}
      band: [0.3, 0.9]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.01, 0.48], [0.53, 0], [0.39, 1], [0, 0.48]]}
      band: [0.3, 0.9]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.87], [1.32, 1], [1.15, 0], [0.02, 0.87]]}
      band: [0.3, 0.9]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.38, 1], [0.01, 0.5], [0, 0.51], [1.45, 0]]}
      band: [0.3, 0.9]

  "=":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0.03], [1.41, 0]]}
        part-2: {is: line, at: [[0.24, 1], [1.32, 0.94]]}
        part-3: {is: line, at: [[0.33, 0.9], [0.09, 0.99]]}
        part-4: {is: arc, at: [[0.26, 0.03], [0.1, 0.05], [0, 0.08]]}
      band: [0.45, 0.75]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.41, 0.04]]}
        part-2: {is: line, at: [[0.22, 0.91], [1.62, 0.88]]}
        part-3: {is: line, at: [[0.42, 0.64], [0.22, 0.91]]}
      band: [0.45, 0.75]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.75, 0.45], [0.81, 1], [0, 0.92]]}
        part-2: {is: line, at: [[0.2, 0.06], [1.36, 0]]}
        part-3: {is: line, at: [[0.41, 0.16], [0.16, 0.06]]}
      band: [0.45, 0.75]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.98], [1.09, 0.97]]}
        part-2: {is: line, at: [[0.4, 0.06], [1.4, 0.09]]}
      band: [0.45, 0.75]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0.09], [1.54, 0.03]]}
        part-2: {is: line, at: [[0.1, 0.99], [1.74, 0.86]]}
        part-3: {is: line, at: [[1.65, 0], [1.42, 0.14]]}
        part-4: {is: line, at: [[0.16, 0.88], [0, 1]]}
      band: [0.45, 0.75]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.26], [0.43, 0], [0.9, 0.03]]}
        part-2: {is: line, at: [[0.19, 1], [1.05, 0.81]]}
      band: [0.45, 0.75]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0.98], [1.4, 1]]}
        part-2: {is: line, at: [[0.07, 0.05], [1.09, 0.15]]}
        part-3: {is: line, at: [[0.17, 0.81], [0, 0.97]]}
        part-4: {is: line, at: [[0.13, 0.13], [0.03, 0]]}
      band: [0.45, 0.75]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 0.96], [1.01, 0.59], [0.88, 0.97], [0.3, 1]]}
        part-2: {is: line, at: [[0, 0.07], [0.78, 0]]}
        part-3: {is: line, at: [[0.31, 0.01], [0, 0.07]]}
      band: [0.45, 0.75]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.93], [0.61, 0.81], [1.18, 1]]}
        part-2: {is: line, at: [[0.2, 0.05], [1.45, 0.14]]}
      band: [0.45, 0.75]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.2], [0.9, 0]]}
        part-2: {is: line, at: [[0.82, 1], [1.37, 0.7]]}
      band: [0.45, 0.75]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 1], [0.19, 0.88], [0.41, 0.53]]}
        part-2: {is: line, at: [[0, 0.18], [0.53, 0]]}
      band: [0.45, 0.75]

  ">":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0.65], [0.35, 0.26], [0.08, 0]]}
        part-2: {is: line, at: [[0, 1], [0.39, 0.65]]}
      band: [0.3, 0.9]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.47, 0.57], [0.47, 0.57], [0.14, 1]]}
      band: [0.3, 0.9]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.27, 0.79], [0.65, 0.66]]}
        part-2: {is: line, at: [[0.65, 0.66], [0.26, 0]]}
      band: [0.3, 0.9]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.74, 0.42], [0.12, 0.92], [0.04, 0.02], [0.74, 0.41]]}
        part-2: {is: line, at: [[0.06, 1], [0.15, 0.92]]}
        part-3: {is: line, at: [[0.08, 0], [0, 0.01]]}
      band: [0.3, 0.9]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.41, 0.36], [0.01, 1], [0, 0], [0.41, 0.36]]}
      band: [0.3, 0.9]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.04, 0], [0.41, 0.74], [0.41, 0.74], [0, 1]]}
      band: [0.3, 0.9]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.57, 0.48], [0.37, 1], [0.58, 0.48]]}
      band: [0.3, 0.9]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.28, 0.42], [0.64, 0.61]]}
        part-2: {is: line, at: [[0.64, 0.61], [0.11, 1]]}
      band: [0.3, 0.9]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0], [0.93, 0.78], [0.9, 0.81], [0.07, 0.94]]}
        part-2: {is: line, at: [[0, 0.94], [0.28, 1]]}
      band: [0.3, 0.9]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.84, 0.27]]}
        part-2: {is: arc, at: [[0.84, 0.27], [0.59, 0.13], [0.43, 0]]}
      band: [0.3, 0.9]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.45, 0.88], [0.01, 0], [0, 1], [1.45, 0.88]]}
      band: [0.3, 0.9]

  "?":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.73, 0.43], [0.36, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.42, 0.11], [0.73, 0.4]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.28, 0], [0.21, 0.3]]}
        part-2: {is: arc, at: [[0.19, 0.27], [0.08, 0.41], [0.11, 0.57]]}
        part-3: {is: arc, at: [[0.15, 0.91], [0.17, 0.98], [0.21, 1]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.13], [0.24, 0], [0.5, 0.11]]}
        part-2: {is: line, at: [[0.5, 0.11], [0.14, 0.62]]}
        part-3: {is: line, at: [[0.15, 1], [0.18, 0.88]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0.41, 0], [0.28, 0.31]]}
        part-2: {is: arc, at: [[0.28, 0.31], [0.16, 0.42], [0.13, 0.58]]}
        part-3: {is: arc, at: [[0, 1], [0.06, 0.93], [0.06, 0.9]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.11], [0.31, 0], [0.19, 0.26]]}
        part-2: {is: arc, at: [[0.19, 0.26], [0.09, 0.47], [0.22, 0.61]]}
        part-3: {is: arc, at: [[0.2, 0.95], [0.28, 0.93], [0.15, 1]]}
        part-4: {is: arc, at: [[0.17, 0.94], [0.19, 0.86], [0.25, 0.92]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.28], [0.61, 0], [1.26, 0.21]]}
        part-2: {is: line, at: [[1.26, 0.21], [0.79, 1]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0], [0, 0.73], [0.98, 1]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.92, 0.8]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.6, 0.27]]}
        part-2: {is: arc, at: [[0.6, 0.27], [0.61, 0], [0.34, 0.06]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.19], [0.24, 0], [0.27, 0.3]]}
        part-2: {is: arc, at: [[0.27, 0.3], [0.19, 0.47], [0.21, 0.63]]}
        part-3: {is: arc, at: [[0.23, 0.92], [0.24, 0.98], [0.28, 1]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.81, 0], [0.32, 0.87], [0, 0.17], [0.81, 0]]}
        part-2: {is: arc, at: [[0.32, 0.87], [0.54, 0.99], [0.82, 1]]}
        part-3: {is: line, at: [[0.23, 0.31], [0, 0.17]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [1.32, 1], [1.85, 0]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.18], [0.47, 0], [0.47, 0], [0.27, 0.53]]}
        part-2: {is: dot, at: [[0.14, 1]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.62, 1]]}
      band: [0, 1]

  "@":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.48], [0.62, 0.4], [0.4, 0.02]]}
        part-2: {is: arc, at: [[0.41, 0], [0, 0.3], [0.01, 0.84]]}
        part-3: {is: arc, at: [[0.04, 0.82], [0.39, 1], [0.76, 0.93]]}
        part-4: {is: arc, at: [[0.45, 0.52], [0.39, 0.25], [0.24, 0.48]]}
      band: [0.1, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0.64], [0.72, 0.29], [0.36, 0]]}
        part-2: {is: arc, at: [[0.36, 0], [0, 0.37], [0.04, 0.9]]}
        part-3: {is: arc, at: [[0.04, 0.9], [0.38, 1], [0.68, 0.82]]}
        part-4: {is: arc, at: [[0.46, 0.37], [0.2, 0.43], [0.28, 0.68]]}
        part-5: {is: line, at: [[0.28, 0.69], [0.44, 0.49]]}
        part-6: {is: line, at: [[0.44, 0.42], [0.45, 0.62]]}
      band: [0.1, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0, 0.66], [0.54, 1]]}
        part-2: {is: arc, at: [[0.33, 0.85], [0.53, 0.39], [0.22, 0]]}
        part-3: {is: arc, at: [[0.42, 0.25], [0.15, 0.43], [0.31, 0.79]]}
      band: [0.1, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [0.01, 0.07], [0.61, 0]]}
        part-2: {is: arc, at: [[0.48, 0.55], [0.36, 1], [0, 0.79]]}
        part-3: {is: arc, at: [[0.41, 0.39], [0.24, 0.55], [0.45, 0.58]]}
        part-4: {is: line, at: [[0.16, 0.53], [0.43, 0.41]]}
      band: [0.1, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0, 0.68], [0.64, 1]]}
        part-2: {is: arc, at: [[0.47, 0.94], [0.74, 0.44], [0.35, 0]]}
        part-3: {is: line, at: [[0.14, 0.23], [0.47, 0.94]]}
        part-4: {is: arc, at: [[0.35, 0.43], [0.1, 0.66], [0.12, 0.26]]}
        part-5: {is: arc, at: [[0.14, 0.41], [0.25, 0.31], [0.35, 0.41]]}
      band: [0.1, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.06, 0.03], [1.1, 0.63], [0.59, 0.79]]}
        part-2: {is: arc, at: [[0.14, 0.32], [0.54, 0], [1.06, 0.03]]}
        part-3: {is: arc, at: [[0.28, 0.77], [0.45, 0.51], [0.7, 0.54]]}
        part-4: {is: arc, at: [[0.11, 1], [0, 0.76], [0.11, 0.5]]}
        part-5: {is: arc, at: [[0.62, 0.87], [0.4, 0.95], [0.15, 0.96]]}
        part-6: {is: arc, at: [[0.73, 0.62], [0.63, 0.7], [0.51, 0.75]]}
      band: [0.1, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0], [0, 0.41], [0.58, 1]]}
        part-2: {is: arc, at: [[0.55, 0.56], [0.8, 0.37], [0.71, 0]]}
        part-3: {is: arc, at: [[0.47, 0.34], [0.33, 0.47], [0.52, 0.54]]}
        part-4: {is: arc, at: [[0.5, 0.48], [0.56, 0.43], [0.58, 0.57]]}
      band: [0.1, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0], [0.82, 0.09], [0.97, 0.76]]}
        part-2: {is: arc, at: [[0.21, 1], [0, 0.52], [0.17, 0.01]]}
        part-3: {is: arc, at: [[0.53, 0.89], [0.3, 0.66], [0.63, 0.56]]}
        part-4: {is: arc, at: [[0.97, 0.76], [0.72, 0.9], [0.62, 0.66]]}
        part-5: {is: line, at: [[0.64, 0.66], [0.54, 0.86]]}
      band: [0.1, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 1], [0, 0.34], [0.69, 0.13]]}
        part-2: {is: arc, at: [[0.69, 0.13], [0.61, 0.54], [0.27, 0.7]]}
        part-3: {is: arc, at: [[0.27, 0.7], [0.18, 0.35], [0.33, 0]]}
      band: [0.1, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.31], [0.7, 0], [0.38, 0.75]]}
        part-2: {is: arc, at: [[0.63, 1], [0.07, 1], [0, 0.31]]}
        part-3: {is: arc, at: [[0.38, 0.75], [0.33, 0.38], [0.68, 0.34]]}
      band: [0.1, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.95, 0], [0.26, 0.12], [0, 0.79]]}
        part-2: {is: arc, at: [[0, 0.79], [0.47, 1], [1.01, 0.96]]}
        part-3: {is: arc, at: [[0.87, 0.39], [0.44, 0.28], [0.3, 0.69]]}
        part-4: {is: arc, at: [[0.3, 0.69], [0.64, 0.67], [0.79, 0.39]]}
        part-5: {is: arc, at: [[0.69, 0.65], [1.01, 0.41], [0.95, 0]]}
        part-6: {is: arc, at: [[0.79, 0.39], [0.61, 0.49], [0.69, 0.65]]}
      band: [0.1, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [0.13, 1], [0.65, 0.89]]}
        part-2: {is: arc, at: [[0.54, 0.16], [0.21, 0], [0, 0.39]]}
        part-3: {is: arc, at: [[0.46, 0.57], [0.24, 0.4], [0.49, 0.2]]}
        part-4: {is: line, at: [[0.52, 0.17], [0.46, 0.57]]}
      band: [0.1, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0, 0.87], [0.71, 1]]}
        part-2: {is: arc, at: [[0.25, 0.54], [0.56, 0.24], [0.13, 0]]}
        part-3: {is: arc, at: [[0.53, 0.75], [0.25, 0.36], [0.17, 0.79]]}
        part-4: {is: arc, at: [[0.17, 0.79], [0.44, 0.62], [0.25, 0.54]]}
      band: [0.1, 1]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0], [0, 0.12], [0.65, 1]]}
        part-2: {is: arc, at: [[0.61, 0.39], [0.95, 0.52], [0.68, 0.12]]}
        part-3: {is: arc, at: [[0.68, 0.12], [0.9, 0.48], [1.04, 0]]}
      band: [0.1, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.07], [0, 0.79], [0.59, 1]]}
        part-2: {is: arc, at: [[0.54, 0.29], [0.86, 0], [0.35, 0.07]]}
        part-3: {is: arc, at: [[0.6, 0.16], [0.41, 0.24], [0.33, 0.49]]}
        part-4: {is: line, at: [[0.34, 0.49], [0.58, 0.29]]}
      band: [0.1, 1]

  A:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.32, 0], [0.32, 0], [0.84, 0.99]]}
        part-2: {is: T-junction, at: [[0.1, 0.63], [0.74, 0.6], [0.13, 0.13], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.52, 0], [0.53, 0.01], [0.59, 0.93]]}
        part-2: {is: T-junction, at: [[0.23, 0.62], [0.56, 0.56], [0.26, 0.3], [0, 0.99]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0], [0.28, 0.32], [0, 0.94]]}
        part-2: {is: arc, at: [[0.21, 1], [0.62, 0.55], [0.83, 0]]}
        part-3: {is: arc, at: [[0, 0.94], [0.41, 0.77], [0.64, 0.38]]}
        part-4: {is: line, at: [[0.62, 0.39], [0.49, 0.89]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0], [1.46, 1]]}
        part-2: {is: arc, at: [[1.46, 1], [1.03, 0.54], [0.35, 0.41]]}
        part-3: {is: arc, at: [[0.31, 0.93], [0.23, 0.46], [0.44, 0]]}
        part-4: {is: line, at: [[0, 0.11], [0.31, 0.93]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [0.21, 0.38], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.46, 0.73], [0.79, 0.26]]}
        part-3: {is: arc, at: [[0.75, 0.27], [0.57, 0.58], [0.5, 0.93]]}
        part-4: {is: arc, at: [[0.52, 0.91], [0.7, 0.94], [0.89, 0.87]]}
        part-5: {is: line, at: [[0.75, 0.26], [0.78, 0.01]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.09, 0], [0, 0.85], [0.71, 1], [1.09, 0]]}
        part-2: {is: T-junction, at: [[0.41, 0.56], [0.71, 1], [0, 0.85], [0.74, 0.2]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [0.41, 0], [0.41, 0.01], [0.53, 1]]}
        part-2: {is: T-junction, at: [[0.05, 0.64], [0.51, 0.59], [0.31, 0.17], [0, 0.95]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.11, 0.61], [0.5, 0.53], [0.35, 0.18], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.26, 0.41], [0.76, 0]]}
        part-3: {is: line, at: [[0.73, 0.01], [0.78, 0.96]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.29, 0.48], [0.94, 0.41], [0, 0.32], [0.37, 0.88]]}
        part-2: {is: arc, at: [[0.43, 0], [0.95, 0.42], [1.28, 1]]}
        part-3: {is: arc, at: [[0.35, 0.85], [0.27, 0.41], [0.43, 0]]}
        part-4: {is: line, at: [[0.11, 0.64], [0.43, 0.54]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.18, 0.39], [0.62, 0.04]]}
        part-2: {is: arc, at: [[0.05, 0], [0.13, 0.47], [0, 0.94]]}
        part-3: {is: line, at: [[0.62, 0.04], [0.66, 1]]}
        part-4: {is: arc, at: [[0.47, 0.61], [0.66, 0.57], [0.55, 0.41]]}

  B:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0], [0.19, 0.41], [0, 0.99]]}
        part-2: {is: arc, at: [[0.13, 1], [0.52, 0.96], [0.59, 0.56]]}
        part-3: {is: line, at: [[0.01, 0.99], [0.26, 0.26]]}
        part-4: {is: arc, at: [[0.3, 0.58], [0.57, 0.35], [0.59, 0]]}
        part-5: {is: arc, at: [[0.6, 0.56], [0.44, 0.52], [0.29, 0.59]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0, 0.46], [0.22, 0]]}
        part-2: {is: line, at: [[0.22, 0], [0.29, 0.56]]}
        part-3: {is: arc, at: [[0.3, 0.56], [0.35, 0.88], [0.11, 0.99]]}
        part-4: {is: line, at: [[0.04, 0.35], [0.04, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.14, 0.42], [0.51, 0]]}
        part-2: {is: arc, at: [[0.21, 0.48], [0.59, 0.57], [0.49, 0.98]]}
        part-3: {is: line, at: [[0.29, 0.12], [0, 0.97]]}
        part-4: {is: arc, at: [[0.64, 0.06], [0.51, 0.39], [0.19, 0.49]]}
        part-5: {is: arc, at: [[0.11, 0.8], [0.34, 0.79], [0.57, 0.88]]}
        part-6: {is: arc, at: [[0.49, 0.98], [0.22, 1], [0.11, 0.8]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.33, 0], [0.06, 1], [0, 0.42], [1.33, 0]]}
        part-2: {is: line, at: [[0.06, 1], [1.83, 0.06]]}
        part-3: {is: arc, at: [[1.35, 0.58], [1.26, 0.98], [0.61, 0.94]]}
        part-4: {is: arc, at: [[1.83, 0.06], [1.63, 0.35], [1.3, 0.57]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.22], [0.41, 0], [0.27, 0.46]]}
        part-2: {is: arc, at: [[0.73, 0.72], [0.5, 0.99], [0.14, 1]]}
        part-3: {is: line, at: [[0.05, 0.18], [0.05, 0.94]]}
        part-4: {is: line, at: [[0.04, 0.92], [0, 0.24]]}
        part-5: {is: arc, at: [[0.25, 0.48], [0.52, 0.52], [0.72, 0.72]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0.1], [0, 0.79], [0.2, 0.26], [0.63, 0.1]]}
        part-2: {is: angle, at: [[0.94, 0], [0.28, 1], [0, 0.79], [0.94, 0]]}
        part-3: {is: arc, at: [[0.28, 1], [0.06, 0.91], [0.35, 0.8]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.02, 0.99], [0.63, 0.06], [0.5, 0.9], [0.01, 0.86]]}
        part-2: {is: arc, at: [[0, 0.88], [0.65, 0.95], [0.31, 0.49]]}
        part-3: {is: arc, at: [[1.1, 0], [0.41, 0.3], [0.01, 1]]}
        part-4: {is: arc, at: [[0.29, 0.51], [0.81, 0.41], [1.1, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.43], [0.51, 0.72], [0.11, 0.94]]}
        part-2: {is: arc, at: [[0.1, 1], [0, 0.5], [0.11, 0]]}
        part-3: {is: line, at: [[0.04, 0.18], [0.1, 1]]}
        part-4: {is: arc, at: [[0.11, 0], [0.32, 0.15], [0.14, 0.39]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.51, 0]]}
        part-2: {is: arc, at: [[0.55, 0.51], [0.81, 0.18], [0.5, 0.03]]}
        part-3: {is: arc, at: [[0.18, 0.86], [0.57, 0.85], [0.56, 0.52]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0], [0.34, 0.91]]}
        part-2: {is: arc, at: [[0.07, 0.7], [0.08, 0.33], [0.21, 0]]}
        part-3: {is: arc, at: [[0.34, 0.91], [0.11, 1], [0.06, 0.73]]}
        part-4: {is: line, at: [[0, 0.25], [0.07, 0.7]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.15, 0.51], [0.9, 0.6], [0.74, 0.21], [0.15, 0.51]]}
        part-2: {is: arc, at: [[0, 1], [0.02, 0.53], [0.35, 0.2]]}
        part-3: {is: arc, at: [[0.9, 0.6], [0.57, 0.86], [0.14, 1]]}
        part-4: {is: arc, at: [[0.12, 0.04], [0.51, 0], [0.74, 0.21]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.43, 0.45], [0.8, 0]]}
        part-2: {is: arc, at: [[0.55, 0.08], [0.45, 0.58], [0.2, 1]]}
        part-3: {is: line, at: [[0, 0.04], [0.55, 0.08]]}
        part-4: {is: arc, at: [[0.8, 0], [0.85, 0.36], [0.53, 0.54]]}
        part-5: {is: arc, at: [[0.57, 0.52], [0.85, 0.65], [0.65, 0.91]]}
        part-6: {is: line, at: [[0.6, 0.93], [0.84, 0.88]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.55], [0.47, 0], [0, 0.34]]}
        part-2: {is: arc, at: [[0.25, 1], [0.61, 0.85], [0.37, 0.56]]}
        part-3: {is: arc, at: [[0, 0.34], [0.16, 0.54], [0.28, 0.32]]}

  C:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0], [0, 0.42], [0.02, 1]]}
        part-2: {is: line, at: [[0.33, 0.38], [0.44, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0], [0.3, 0.04], [0, 0.81]]}
        part-2: {is: arc, at: [[0, 0.81], [0.57, 1], [1.17, 0.89]]}
        part-3: {is: arc, at: [[0.64, 0.02], [0.81, 0.21], [1.05, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.01], [0.22, 0.36], [0, 0.93]]}
        part-2: {is: arc, at: [[0, 0.93], [0.27, 1], [0.56, 0.89]]}
        part-3: {is: arc, at: [[0.54, 0.38], [0.66, 0.21], [0.68, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.74], [0.37, 0.22], [0.92, 0]]}
        part-2: {is: arc, at: [[0.8, 0.97], [0.34, 1], [0, 0.74]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0], [0, 0.5], [0.12, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.02], [0.3, 0.09], [0, 0.6]]}
        part-2: {is: arc, at: [[0, 0.6], [0.29, 0.93], [0.71, 1]]}
        part-3: {is: line, at: [[0.13, 0.03], [0.84, 0.03]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0], [0.23, 0.39], [0, 1]]}
        part-2: {is: arc, at: [[0.31, 0.26], [0.65, 0.27], [0.78, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.32], [0.7, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0, 0.45], [0.19, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.74], [0.44, 1], [0.93, 0.73]]}
        part-2: {is: arc, at: [[0.5, 0], [0.09, 0.19], [0, 0.74]]}
        part-3: {is: arc, at: [[0.54, 0.53], [0.6, 0.27], [0.54, 0.01]]}

  D:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.99], [0.6, 0.44], [0.12, 0]]}
        part-2: {is: arc, at: [[0.12, 0], [0, 0.46], [0.02, 0.95]]}
        part-3: {is: line, at: [[0.03, 0.98], [0.09, 0.11]]}
        part-4: {is: line, at: [[0.02, 0.98], [0.14, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.97], [0.88, 0.59], [0.9, 0]]}
        part-2: {is: arc, at: [[0.9, 0], [0.54, 0.16], [0.46, 0.58]]}
        part-3: {is: arc, at: [[0.53, 0.6], [0.64, 0.78], [0.84, 0.84]]}
        part-4: {is: line, at: [[0.17, 0.56], [0, 0.99]]}
        part-5: {is: arc, at: [[0.07, 0.75], [0.16, 0.91], [0.33, 1]]}
        part-6: {is: line, at: [[0, 0.99], [0.18, 0.71]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0.88], [0.87, 0.35], [0.13, 0]]}
        part-2: {is: arc, at: [[0.13, 0], [0, 1], [0.88, 1]]}
        part-3: {is: line, at: [[0.39, 0.56], [0.35, 0.88]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.74, 0.94], [1.09, 0.55]]}
        part-2: {is: arc, at: [[1.09, 0.55], [0.68, 0.09], [0.07, 0.01]]}
        part-3: {is: arc, at: [[0.06, 0], [0, 0.41], [0.11, 0.85]]}
        part-4: {is: line, at: [[0.16, 0.95], [0.09, 0.07]]}
        part-5: {is: arc, at: [[0.13, 0.77], [0.12, 0.87], [0.15, 0.95]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 1], [0.56, 0.3], [0.56, 0.3], [0.41, 0.97]]}
        part-2: {is: arc, at: [[0.68, 0], [0, 0.3], [0.43, 0.89]]}
        part-3: {is: arc, at: [[0.41, 0.97], [0.71, 0.56], [0.68, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0.42, 0.41], [0.36, 0.94]]}
        part-2: {is: line, at: [[0.07, 0.99], [0.13, 0.04]]}
        part-3: {is: line, at: [[0, 0.39], [0.07, 0.97]]}
        part-4: {is: arc, at: [[0.31, 0.97], [0.2, 1], [0.09, 0.92]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.3, 0.51], [0.04, 1]]}
        part-2: {is: arc, at: [[0.12, 0.79], [0.14, 0.36], [0.33, 0]]}
        part-3: {is: arc, at: [[0, 0.32], [0.09, 0.52], [0.12, 0.79]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.42, 0.42], [0.32, 1]]}
        part-2: {is: arc, at: [[0.17, 0.3], [0.27, 0.42], [0.3, 0.63]]}
        part-3: {is: line, at: [[0.12, 0.2], [0, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1, 0.66], [1.08, 0.03], [0.47, 0]]}
        part-2: {is: arc, at: [[0.18, 0.08], [0.48, 0.55], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0.54, 0.98], [1, 0.66]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.51, 0.35], [0, 1], [0.01, 0.69], [0.74, 0.54]]}
        part-2: {is: arc, at: [[0.77, 0.78], [0.54, 0], [0.01, 0.69]]}
        part-3: {is: arc, at: [[0.38, 0.64], [0.43, 1], [0.77, 0.78]]}
        part-4: {is: line, at: [[0, 1], [0.38, 0.64]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.98], [0.57, 0.63], [0.67, 0]]}
        part-2: {is: line, at: [[0.67, 0], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.39, 0.17]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.58, 0.81], [0.84, 0.23]]}
        part-2: {is: line, at: [[0, 1], [0.51, 0]]}
        part-3: {is: arc, at: [[0.84, 0.23], [0.73, 0], [0.52, 0]]}

  E:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0], [0.19, 0.04], [0.09, 0.4]]}
        part-2: {is: arc, at: [[0.34, 0.37], [0.07, 0.61], [0, 0.99]]}
        part-3: {is: line, at: [[0, 0.99], [0.49, 0.91]]}
        part-4: {is: line, at: [[0.08, 0.4], [0.34, 0.37]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0], [0, 0.28], [0.14, 0.53]]}
        part-2: {is: arc, at: [[0.16, 0.53], [0.04, 0.76], [0.07, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.18, 0.24], [0.67, 0]]}
        part-2: {is: arc, at: [[0.53, 0.96], [0.22, 1], [0, 0.82]]}
        part-3: {is: line, at: [[0.05, 0.63], [0.44, 0.59]]}
        part-4: {is: arc, at: [[0.66, 0], [0.71, 0.05], [0.68, 0.12]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0.06], [0.63, 0.07], [0.34, 0.06]]}
        part-2: {is: arc, at: [[0.23, 0.5], [0, 0.78], [0.25, 1]]}
        part-3: {is: arc, at: [[0.41, 0], [0.16, 0.26], [0.25, 0.5]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.5, 1], [1.01, 0.87]]}
        part-2: {is: arc, at: [[0.4, 0.21], [0.12, 0.48], [0, 0.85]]}
        part-3: {is: line, at: [[0.64, 0.04], [1.07, 0]]}
        part-4: {is: line, at: [[0.26, 0.41], [0.64, 0.37]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.31, 0.29], [0.03, 0.99], [0, 0.6], [0.42, 0.42]]}
        part-2: {is: arc, at: [[0.03, 0.99], [0.3, 1], [0.57, 0.87]]}
        part-3: {is: line, at: [[0.05, 0.14], [0.36, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.42], [0, 0.6], [0.01, 1]]}
        part-2: {is: arc, at: [[0.16, 0.15], [0.6, 0], [0.32, 0.03]]}
        part-3: {is: arc, at: [[0.32, 0.03], [0.07, 0.38], [0.4, 0.44]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.65], [0.4, 0.41], [0.03, 0.2], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.41, 0.86], [0.64, 0.51]]}
        part-3: {is: line, at: [[0, 0.27], [0.51, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0, 0.15], [0.3, 0.46]]}
        part-2: {is: arc, at: [[0.3, 0.46], [0.08, 0.7], [0.24, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.57], [0.88, 0.53], [0.22, 0.13], [0.24, 0.95]]}
        part-2: {is: line, at: [[0.08, 0.2], [1.1, 0]]}
        part-3: {is: line, at: [[0.07, 1], [0.83, 0.86]]}

  F:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.49, 1], [0.67, 0.41]]}
        part-2: {is: arc, at: [[0.67, 0.41], [0.52, 0], [0.14, 0.31]]}
        part-3: {is: line, at: [[0.41, 0.56], [0.92, 0.45]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.32, 0.08], [0.29, 1], [0.19, 0.57], [0.48, 0.48]]}
        part-2: {is: L-junction, at: [[0.29, 1], [0, 0.01], [0.01, 0], [0.64, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0], [0.64, 0.59], [0.25, 0.98]]}
        part-2: {is: arc, at: [[0.29, 1], [0.49, 0.43], [0.96, 0.03]]}
        part-3: {is: arc, at: [[0, 0.57], [0.13, 0.12], [0.59, 0]]}
        part-4: {is: arc, at: [[0.32, 0.07], [0.27, 0.37], [0, 0.57]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.02, 0.55], [0.52, 0.49], [0.03, 1], [0.01, 0.17]]}
        part-2: {is: line, at: [[0.02, 0.34], [0.02, 0.98]]}
        part-3: {is: arc, at: [[0, 0.21], [0.27, 0.05], [0.59, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.81, 0.78], [0.93, 0]]}
        part-2: {is: line, at: [[0.1, 0.93], [1.35, 0.26]]}
        part-3: {is: arc, at: [[0.89, 0.02], [0.68, 0.36], [0.81, 0.15]]}
        part-4: {is: line, at: [[1.46, 0.18], [1.22, 0.58]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.22, 0.66], [1.02, 0.46], [0.91, 0], [0.58, 0.76]]}
        part-2: {is: arc, at: [[0.21, 0.3], [0.58, 0.22], [0.91, 0]]}
        part-3: {is: arc, at: [[0, 0.82], [0.37, 0.84], [0.75, 0.72]]}
        part-4: {is: arc, at: [[0.58, 0.76], [0.31, 1], [0, 0.82]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.18], [1.13, 0]]}
        part-2: {is: arc, at: [[0.44, 1], [0.61, 0.57], [0.62, 0.11]]}
        part-3: {is: line, at: [[0.35, 0.52], [0.95, 0.44]]}
        part-4: {is: line, at: [[0.26, 0.05], [0, 0.36]]}
        part-5: {is: arc, at: [[0.26, 0.65], [0.22, 0.87], [0.44, 0.96]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0.07], [0.49, 0.64], [0.08, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.25, 0.17], [0.61, 0.07]]}
        part-3: {is: line, at: [[0.2, 0.48], [0.7, 0.46]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.45, 0.83], [0.95, 0], [0.32, 0.6], [0.95, 0.51]]}
        part-2: {is: arc, at: [[0, 0.71], [0.14, 1], [0.45, 0.83]]}
        part-3: {is: line, at: [[0.93, 0.02], [0.31, 0.29]]}
        part-4: {is: arc, at: [[0.39, 0.26], [0.25, 0.38], [0.3, 0.31]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.2, 0.65], [1.19, 0.41], [0.23, 1], [0.51, 0.09]]}
        part-2: {is: line, at: [[0, 0.26], [1.46, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.45], [1.07, 0.36], [0.03, 0.23], [0.11, 1]]}
        part-2: {is: arc, at: [[0, 0.2], [0.5, 0], [0.98, 0.03]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 1], [0.48, 0.59], [0.53, 0.23]]}
        part-2: {is: line, at: [[0, 0.62], [0.53, 0.59]]}
        part-3: {is: line, at: [[0.52, 0.02], [1.04, 0.04]]}

  G:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.47, 0.54], [0.74, 0]]}
        part-2: {is: arc, at: [[1.08, 0.11], [0.94, 0.6], [0.59, 1]]}
        part-3: {is: arc, at: [[0.68, 0.03], [0.6, 0.39], [1.02, 0.15]]}
        part-4: {is: arc, at: [[0.59, 1], [0.44, 0.84], [0.57, 0.78]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.32, 0.3], [0.22, 1], [0.18, 0.64], [0.36, 0.33]]}
        part-2: {is: arc, at: [[0, 0], [0.05, 0.3], [0.23, 0.07]]}
        part-3: {is: arc, at: [[0.23, 0.06], [0.12, 0.28], [0.16, 0.54]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.51], [0.41, 0.11], [0.96, 0]]}
        part-2: {is: arc, at: [[0.67, 1], [0.69, 0.65], [0.37, 0.68]]}
        part-3: {is: arc, at: [[0.49, 0.87], [0.1, 0.96], [0, 0.56]]}
        part-4: {is: arc, at: [[0.96, 0], [0.99, 0.07], [0.96, 0.13]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.12, 0.59], [0.39, 0.27]]}
        part-2: {is: arc, at: [[0.23, 0.19], [0.19, 0], [0.01, 0.23]]}
        part-3: {is: arc, at: [[0, 0.22], [0, 0.49], [0.2, 0.32]]}
        part-4: {is: line, at: [[0.21, 0.36], [0.05, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.76, 0]]}
        part-2: {is: arc, at: [[0.8, 0.41], [0.6, 0.74], [0.28, 0.92]]}
        part-3: {is: arc, at: [[0.72, 0.03], [0.59, 0.27], [0.79, 0.3]]}
        part-4: {is: arc, at: [[0.28, 0.92], [0.31, 0.69], [0.6, 0.7]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.34, 0.69], [0.09, 1]]}
        part-2: {is: arc, at: [[0.09, 1], [0.28, 0.62], [0.6, 0.38]]}
        part-3: {is: arc, at: [[0.49, 0], [0.19, 0.13], [0, 0.47]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0.12, 1], [1.09, 0.59]]}
        part-2: {is: arc, at: [[1.09, 0.59], [0.55, 0.48], [0, 0.71]]}
        part-3: {is: arc, at: [[0, 0.83], [0.56, 0.83], [1.1, 0.59]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0], [0, 0.66], [0.74, 1]]}
        part-2: {is: arc, at: [[0.74, 1], [0.72, 0.73], [0.43, 0.64]]}
        part-3: {is: line, at: [[0.4, 0.66], [1.13, 0.59]]}
        part-4: {is: arc, at: [[0.68, 0.15], [0.68, 0.06], [0.57, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0, 0.35], [0.04, 0.87]]}
        part-2: {is: arc, at: [[0.32, 0.58], [0.66, 0.6], [0.72, 0.91]]}
        part-3: {is: arc, at: [[0.03, 0.88], [0.35, 1], [0.69, 0.87]]}
        part-4: {is: arc, at: [[0.52, 0.27], [0.5, 0.1], [0.35, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0], [0, 0.47], [0.18, 1]]}
        part-2: {is: arc, at: [[0.18, 1], [0.56, 0.97], [0.46, 0.65]]}
        part-3: {is: arc, at: [[0.21, 0.26], [0.3, 0.13], [0.23, 0]]}
        part-4: {is: line, at: [[0.41, 0.63], [0.95, 0.54]]}

  H:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.05], [0.38, 0.39], [0.06, 0.98]]}
        part-2: {is: arc, at: [[0.28, 0.63], [0.8, 0.49], [0.95, 0]]}
        part-3: {is: arc, at: [[0.95, 0], [0.66, 0.49], [0.78, 1]]}
        part-4: {is: line, at: [[0.06, 0.98], [0.28, 0.63]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.75, 0], [0.3, 1], [0.3, 1], [0.15, 0.7]]}
        part-2: {is: line, at: [[0, 0.94], [0.32, 0.23]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.42, 0], [0.01, 1]]}
        part-2: {is: line, at: [[0.06, 0.77], [0.8, 0]]}
        part-3: {is: arc, at: [[0.8, 0], [0.54, 0.44], [0.5, 0.9]]}
        part-4: {is: line, at: [[0, 0.99], [0.07, 0.79]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.09, 0.74], [0.56, 0.73], [0, 1], [0.27, 0.18]]}
        part-2: {is: line, at: [[0.62, 0.96], [0.99, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.92, 0.95], [0.27, 0.64], [0.72, 0], [0.92, 0.95]]}
        part-2: {is: angle, at: [[0.13, 0.08], [0.23, 1], [0.23, 1], [0.23, 0.47]]}
        part-3: {is: arc, at: [[0, 0.54], [0.77, 0.57], [1.49, 0.33]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.34, 0], [0.46, 0.99], [0, 0.63], [0.58, 0.55]]}
        part-2: {is: line, at: [[0.02, 0.13], [0.12, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.88], [0.7, 0.57], [1.12, 0]]}
        part-2: {is: arc, at: [[0.5, 0.37], [0.53, 1], [0.01, 0.88]]}
        part-3: {is: arc, at: [[1.12, 0], [0.85, 0.5], [1.16, 0.92]]}
        part-4: {is: arc, at: [[0, 0.18], [0.25, 0.03], [0.5, 0.37]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.55, 0.88], [0.59, 0]]}
        part-2: {is: line, at: [[0, 1], [0.04, 0.18]]}
        part-3: {is: arc, at: [[0.06, 0.64], [0.32, 0.64], [0.54, 0.86]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.61, 0.48], [0.84, 0.02]]}
        part-2: {is: arc, at: [[0.84, 0.02], [0.91, 0.59], [1.22, 1]]}
        part-3: {is: line, at: [[0.05, 0], [0.22, 1]]}
        part-4: {is: line, at: [[0.17, 0.86], [0.06, 0.59]]}

  I:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.69, 0], [0.53, 0.48], [0.83, 0.86]]}
        part-2: {is: arc, at: [[0.26, 1], [0.71, 0.59], [0.73, 0.01]]}
        part-3: {is: arc, at: [[0.34, 0.79], [0, 0.85], [0.26, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.72], [0.22, 1], [0.44, 0.64]]}
        part-2: {is: arc, at: [[0.44, 0.01], [0.33, 0.34], [0.52, 0.48]]}
        part-3: {is: line, at: [[0.43, 0.65], [0.45, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.97], [0.74, 0.64], [1.16, 0]]}
        part-2: {is: arc, at: [[1.16, 0], [0.73, 0.44], [0.55, 1]]}
        part-3: {is: arc, at: [[0.23, 0.66], [0, 0.7], [0.03, 0.97]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.51, 0.68], [0, 1]]}
        part-2: {is: arc, at: [[0.4, 0.84], [0.08, 0.43], [0.33, 0]]}
        part-3: {is: line, at: [[0, 0.98], [0.47, 0.77]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.27, 0.34], [0.36, 0.9], [0, 1], [0.6, 0.97]]}
        part-2: {is: line, at: [[0.11, 0], [0.24, 0.21]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.32, 0.9], [0.46, 0.01], [0.04, 0.05], [0.45, 0]]}
        part-2: {is: arc, at: [[0, 0.93], [0.19, 1], [0.36, 0.86]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.58], [1.2, 1], [1.95, 0]]}
        part-2: {is: arc, at: [[1.95, 0], [1.66, 0.43], [1.93, 0.83]]}
        part-3: {is: line, at: [[0.98, 0.88], [0.04, 0.62]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.53, 0.58], [0.92, 0]]}
        part-2: {is: arc, at: [[0.92, 0.03], [0.5, 0.43], [0.42, 0.97]]}
        part-3: {is: arc, at: [[0.49, 0.84], [0.19, 0.69], [0, 1]]}
        part-4: {is: line, at: [[0.43, 0.87], [0.62, 0.9]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0, 0.47], [0.03, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0.05, 0.5], [0.13, 1]]}
        part-2: {is: line, at: [[0, 0.97], [0.64, 0.54]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.18, 0.47], [0.21, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.05, 0.47], [0.29, 0]]}

  J:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0], [0.32, 0.56], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.15, 0.62], [0.5, 0.41]]}
        part-3: {is: arc, at: [[0.25, 0.52], [0.2, 0.25], [0.33, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.34, 0.55], [0.05, 1]]}
        part-2: {is: arc, at: [[0.05, 1], [0.19, 0.61], [0.49, 0.34]]}
        part-3: {is: arc, at: [[0, 0.5], [0.07, 0.18], [0.34, 0]]}
        part-4: {is: arc, at: [[0.47, 0.34], [0.24, 0.48], [0, 0.5]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.73, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.31, 0.49], [0.48, 0.21], [0.73, 0.02]]}
        part-3: {is: arc, at: [[0.02, 0.98], [0.1, 0.76], [0.32, 0.61]]}
        part-4: {is: arc, at: [[0.45, 0.57], [0.35, 0.59], [0.29, 0.49]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0.15, 0.5], [0.07, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0.1, 0.58], [0.4, 0.25]]}
        part-3: {is: arc, at: [[0.07, 0.54], [0, 0.28], [0.12, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.38, 0.67], [0.35, 0.15]]}
        part-2: {is: arc, at: [[0.35, 0.15], [0.16, 0], [0, 0.09]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.15, 0.61], [0.43, 0.3]]}
        part-3: {is: arc, at: [[0.06, 0.46], [0.13, 0.2], [0.29, 0]]}
        part-4: {is: arc, at: [[0.27, 0.41], [0.16, 0.5], [0.06, 0.46]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.5, 0.9], [0.45, 0.13], [0.11, 0.11], [0.75, 0.01]]}
        part-2: {is: arc, at: [[0.15, 0.95], [0.34, 1], [0.5, 0.9]]}
        part-3: {is: line, at: [[0.12, 0.12], [0, 0.13]]}
        part-4: {is: line, at: [[0.88, 0.01], [0.74, 0]]}
        part-5: {is: line, at: [[0.15, 0.94], [0.02, 0.84]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.26, 0.49], [0.13, 1]]}
        part-2: {is: arc, at: [[0.15, 0.6], [0, 0.32], [0.04, 0]]}
        part-3: {is: arc, at: [[0.12, 0.99], [0.14, 0.77], [0.28, 0.57]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0], [0.59, 0.55], [0.27, 1]]}
        part-2: {is: arc, at: [[0, 0.39], [0.29, 0.05], [0.71, 0]]}
        part-3: {is: arc, at: [[0.61, 0.42], [0.3, 0.55], [0, 0.39]]}
        part-4: {is: arc, at: [[0.27, 1], [0.47, 0.63], [0.8, 0.34]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0], [0.28, 0.53], [0.1, 1]]}
        part-2: {is: arc, at: [[0.08, 1], [0.14, 0.71], [0.39, 0.5]]}
        part-3: {is: line, at: [[0, 0.06], [0.36, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.05], [0.14, 0.54], [0.07, 1]]}
        part-2: {is: arc, at: [[0.07, 1], [0, 0.64], [0.31, 0.39]]}
        part-3: {is: line, at: [[0.1, 0.31], [0.07, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 1], [0.54, 0.54], [0.41, 0]]}
        part-2: {is: line, at: [[0, 0.88], [0.82, 1]]}

  K:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.18, 0.52], [0.59, 1], [0, 0.96], [0.33, 0.02]]}
        part-2: {is: line, at: [[0.54, 0.31], [0.85, 0]]}
        part-3: {is: line, at: [[0.19, 0.54], [0.54, 0.32]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.46, 1], [0.33, 0.54], [0, 0.89], [0.57, 0.18]]}
        part-2: {is: arc, at: [[0.28, 0.56], [0.78, 0.4], [1.09, 0]]}
        part-3: {is: line, at: [[0.59, 0.12], [0.39, 0.19]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.42, 0], [0.39, 0.93]]}
        part-2: {is: arc, at: [[0.18, 0.46], [0.23, 0.09], [0.11, 0]]}
        part-3: {is: arc, at: [[0, 1], [0.18, 0.86], [0.2, 0.53]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.4, 0.56], [0.94, 0.3]]}
        part-2: {is: line, at: [[0.4, 0], [0, 1]]}
        part-3: {is: line, at: [[0.48, 0.88], [0.93, 0.92]]}
        part-4: {is: arc, at: [[0.34, 0.6], [0.29, 0.78], [0.48, 0.88]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.06, 0.47], [0.77, 1], [0.1, 0.93], [0, 0.09]]}
        part-2: {is: arc, at: [[0.53, 0], [0.37, 0.33], [0.04, 0.48]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.53, 0], [0, 0.9], [0, 0.9], [0.68, 0.39]]}
        part-2: {is: arc, at: [[0.64, 0.34], [0.25, 0.6], [0.58, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.82, 0.88], [0.21, 0.62], [0.48, 0.12], [0.21, 1]]}
        part-2: {is: arc, at: [[0.22, 0.72], [0.63, 0.48], [0.9, 0]]}
        part-3: {is: arc, at: [[0, 0.4], [0.21, 0.2], [0.48, 0.12]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.98], [0.53, 1], [0.55, 0.41]]}
        part-2: {is: arc, at: [[0.92, 0.23], [0.7, 0.61], [1, 0.95]]}
        part-3: {is: arc, at: [[0.55, 0.41], [0.3, 0], [0, 0.21]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.16, 0.9]]}
        part-2: {is: arc, at: [[0.64, 0.14], [0.59, 0.41], [0.36, 0.64]]}
        part-3: {is: line, at: [[0.39, 0.61], [0.81, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.55, 0.35], [1.06, 0.86], [0.55, 0], [0.27, 1]]}
        part-2: {is: arc, at: [[1.13, 0.1], [0.75, 0.44], [0.49, 0.37]]}
        part-3: {is: arc, at: [[0, 0.09], [0.28, 0.14], [0.55, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.09, 1]]}
        part-2: {is: arc, at: [[0.34, 0.01], [0.14, 0.33], [0.49, 0.54]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.7], [0.52, 0.84], [0.97, 0.8]]}
        part-2: {is: line, at: [[0, 0], [0.14, 1]]}
        part-3: {is: arc, at: [[0.64, 0.09], [0.28, 0.33], [0.11, 0.71]]}

  L:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[1.15, 0], [0.14, 0.98], [0.14, 0.78], [0.74, 0.97]]}
        part-2: {is: arc, at: [[0.31, 0.28], [0.77, 0.26], [1.15, 0]]}
        part-3: {is: arc, at: [[0.13, 1], [0, 0.94], [0.15, 0.76]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.56, 0], [0.23, 0.83], [0, 0.78], [0.56, 0.86]]}
        part-2: {is: arc, at: [[0.04, 0.42], [0.41, 0.35], [0.56, 0]]}
        part-3: {is: arc, at: [[0.23, 0.83], [0.04, 1], [0, 0.78]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.58, 0.01], [0.02, 0.98]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.61], [0.38, 0.84]]}
        part-3: {is: arc, at: [[0.1, 0.07], [0.34, 0.37], [0.62, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.98], [0.56, 0.05]]}
        part-2: {is: arc, at: [[0.47, 0.85], [0.17, 0.71], [0.02, 1]]}
        part-3: {is: arc, at: [[0.56, 0.03], [0.72, 0], [0.72, 0.17]]}
        part-4: {is: line, at: [[0.72, 0.83], [0.47, 0.85]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.96], [0.36, 0.81], [0.78, 0.91]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 0.91], [0.12, 0.5], [0.12, 0.5], [0.25, 1]]}
        part-2: {is: line, at: [[0.53, 0], [0.07, 0.97]]}
        part-3: {is: arc, at: [[0.16, 0.09], [0.39, 0.2], [0.53, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 1], [1.32, 0.75], [0.03, 0], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.22, 1]]}
        part-2: {is: line, at: [[0.22, 1], [0.49, 0.99]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[1.19, 0], [0.04, 0.8]]}
        part-2: {is: arc, at: [[0, 0.81], [0.49, 0.48], [0.64, 1]]}
        part-3: {is: arc, at: [[0.4, 0.14], [0.83, 0.23], [1.19, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.52, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.23, 0.79], [0.55, 0.91]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.29, 0], [0, 1], [0, 0.98], [0.71, 0.86]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.5, 0], [0.45, 0.96], [0, 1]]}

  M:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.72, 0.94], [1.74, 0], [1.74, 0], [1.28, 0.99]]}
        part-2: {is: angle, at: [[0.08, 1], [1.17, 0.07], [0.74, 0.17], [0.08, 1]]}
        part-3: {is: arc, at: [[1.18, 0.07], [1.02, 0.54], [0.69, 0.92]]}
        part-4: {is: arc, at: [[0, 0.3], [0.28, 0.06], [0.67, 0.03]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.09, 0], [1.55, 0.98], [0.77, 0.87], [1.09, 0]]}
        part-2: {is: arc, at: [[0.12, 1], [0.14, 0.47], [0.36, 0.02]]}
        part-3: {is: line, at: [[0, 0.19], [0.11, 1]]}
        part-4: {is: line, at: [[0.37, 0.02], [0.77, 0.86]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.03, 0.01]]}
        part-2: {is: line, at: [[0.74, 0.01], [0.86, 0.98]]}
        part-3: {is: line, at: [[0, 0.18], [0, 1]]}
        part-4: {is: arc, at: [[0.36, 0.49], [0.6, 0.29], [0.74, 0]]}
        part-5: {is: arc, at: [[0.03, 0.01], [0.14, 0.27], [0.36, 0.49]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.01], [0.12, 1], [0, 0.43], [0.53, 0]]}
        part-2: {is: angle, at: [[0.59, 0.94], [1.41, 0.02], [1.41, 0.02], [1.08, 0.98]]}
        part-3: {is: angle, at: [[0.12, 1], [0.97, 0.04], [0.97, 0.04], [0.59, 0.94]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.99], [0.5, 0.46], [0.97, 0.08]]}
        part-2: {is: arc, at: [[0.51, 0], [0.48, 0.53], [0.23, 0.98]]}
        part-3: {is: arc, at: [[0.87, 0.9], [1.11, 0.48], [1.49, 0.17]]}
        part-4: {is: arc, at: [[1.48, 0.17], [1.44, 0.62], [1.59, 1]]}
        part-5: {is: arc, at: [[0.97, 0.08], [1.02, 0.48], [0.87, 0.9]]}
        part-6: {is: line, at: [[0, 0.2], [0.5, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.83, 0.06], [0.76, 0.85], [0.45, 0.61], [0.83, 0.06]]}
        part-2: {is: arc, at: [[0, 1], [0.15, 0.47], [0.49, 0]]}
        part-3: {is: arc, at: [[0.49, 0.01], [0.51, 0.32], [0.43, 0.62]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.72, 0], [0.78, 0.97]]}
        part-2: {is: line, at: [[0.01, 1], [0, 0.13]]}
        part-3: {is: arc, at: [[0.09, 0.17], [0.41, 0.2], [0.72, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.35, 0], [1.25, 0.97], [0.67, 0.69], [1.34, 0.01]]}
        part-2: {is: angle, at: [[0.01, 1], [0.56, 0.01], [0.59, 0], [0.64, 0.7]]}
        part-3: {is: line, at: [[0.24, 0.32], [0, 1]]}
        part-4: {is: line, at: [[0.28, 0.3], [0.37, 0.06]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.16, 0.44], [0.64, 0.38]]}
        part-2: {is: line, at: [[0.64, 0.38], [0.73, 1]]}
        part-3: {is: arc, at: [[0.11, 0.4], [0.09, 0.64], [0.16, 0.86]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.77], [0.44, 0.13], [0.44, 0.13], [0.35, 0.76]]}
        part-2: {is: arc, at: [[0.8, 0], [0.9, 0.47], [0.81, 1]]}
        part-3: {is: line, at: [[0.35, 0.76], [0.8, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0.62], [1.34, 0.23], [0.82, 0], [0.63, 0.62]]}
        part-2: {is: line, at: [[0, 1], [0.85, 0]]}
        part-3: {is: line, at: [[1.34, 0.21], [0.88, 0.93]]}

  N:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 0.12], [0.96, 0.96], [0.04, 0.99], [0.15, 0.12]]}
        part-2: {is: line, at: [[0.97, 0.97], [1.17, 0]]}
        part-3: {is: line, at: [[0, 0.1], [0.04, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0.04], [0, 1], [0.12, 0.26], [0.54, 0.04]]}
        part-2: {is: angle, at: [[0, 1], [1.02, 0], [1.04, 0.01], [0.67, 0.94]]}
        part-3: {is: line, at: [[0.22, 0.17], [0.07, 0.33]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.32], [0.55, 0.73], [0.91, 0.66]]}
        part-2: {is: line, at: [[0, 1], [0.42, 0.28]]}
        part-3: {is: line, at: [[0.91, 0.67], [1.11, 0]]}
        part-4: {is: line, at: [[0.27, 0.39], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.2], [0.62, 0.93], [0.02, 1], [0.05, 0.18]]}
        part-2: {is: arc, at: [[0.61, 0.93], [0.76, 0.47], [0.67, 0]]}
        part-3: {is: line, at: [[0.04, 0.38], [0.02, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.36, 0.1], [0.51, 0.98], [0.34, 0.11], [0, 1]]}
        part-2: {is: line, at: [[0.52, 0.99], [0.96, 0]]}
        part-3: {is: line, at: [[0, 1], [0.38, 0.06]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.78, 0.05], [0.78, 0.05], [0.62, 0.95]]}
        part-2: {is: line, at: [[0.64, 0.95], [1.39, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.43], [0.79, 0.83], [1.41, 0.66]]}
        part-2: {is: line, at: [[0.24, 0.41], [0, 0.97]]}
        part-3: {is: arc, at: [[1.41, 0.66], [1.46, 0.29], [1.32, 0]]}
        part-4: {is: line, at: [[0.01, 1], [0.2, 0.43]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0.94], [0.74, 0.48], [0.72, 0]]}
        part-2: {is: arc, at: [[0.05, 0.1], [0.21, 0.56], [0.53, 0.93]]}
        part-3: {is: line, at: [[0, 1], [0.05, 0.16]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 1], [0.48, 0.49], [0.91, 0.14]]}
        part-2: {is: line, at: [[0.52, 0.14], [0.33, 1]]}
        part-3: {is: line, at: [[0.91, 0.14], [1.07, 0.99]]}
        part-4: {is: arc, at: [[0, 0.23], [0.25, 0], [0.52, 0.14]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.7, 1], [1, 0.01], [0.71, 0], [0.7, 1]]}
        part-2: {is: arc, at: [[0, 0.49], [0.44, 0.91], [0.71, 0.16]]}
        part-3: {is: arc, at: [[1, 0.01], [0.99, 0.53], [1.25, 0.96]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.78], [0.63, 0.38], [0.62, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.04, 0.69], [0.24, 0.47]]}
        part-3: {is: line, at: [[0.24, 0.47], [0.49, 0.78]]}

  O:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0.21], [0.58, 0.81], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.02, 0.54], [0.28, 0.13]]}
        part-3: {is: arc, at: [[0.22, 0.21], [0.52, 0], [0.82, 0.21]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.85], [0.98, 1], [1.61, 0.44]]}
        part-2: {is: arc, at: [[1.61, 0.44], [0.96, 0], [0.2, 0.11]]}
        part-3: {is: arc, at: [[0.19, 0.13], [0.67, 0.18], [1.18, 0.07]]}
        part-4: {is: arc, at: [[0.24, 0.02], [0, 0.42], [0.08, 0.85]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.69, 0.81], [0.89, 0.05]]}
        part-2: {is: arc, at: [[0.55, 0.1], [0.15, 0.48], [0, 1]]}
        part-3: {is: arc, at: [[0.84, 0], [0.45, 0.29], [0.9, 0.54]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 1], [0.93, 0.11], [0.06, 0]]}
        part-2: {is: arc, at: [[0, 0.2], [0.12, 0.82], [0.7, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.06], [0, 0.48], [0.05, 1]]}
        part-2: {is: arc, at: [[0.05, 1], [0.49, 0.59], [0.56, 0]]}
        part-3: {is: arc, at: [[0.56, 0], [0.23, 0.33], [0.33, 0.7]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [1.25, 0.01], [0.62, 1]]}
        part-2: {is: arc, at: [[0.62, 1], [0, 0.46], [0.71, 0.04]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.75, 0.87], [0.82, 0.07]]}
        part-2: {is: arc, at: [[0.7, 0.02], [0.21, 0.39], [0, 1]]}
        part-3: {is: line, at: [[0.67, 0], [0.83, 0.02]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0.2, 0.34], [0.79, 0]]}
        part-2: {is: arc, at: [[0.73, 0], [0.52, 0.61], [0, 0.97]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0, 0.47], [0.08, 1]]}
        part-2: {is: arc, at: [[0.08, 1], [0.35, 0.64], [0.21, 0.06]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.07, 0.48], [0.64, 1], [0.02, 0.71]]}
        part-2: {is: arc, at: [[0.01, 0.21], [0.64, 0], [1.07, 0.48]]}
        part-3: {is: arc, at: [[0.01, 0.71], [0.02, 0.43], [0.19, 0.22]]}
        part-4: {is: line, at: [[0.05, 0.44], [0, 0.25]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0, 0.48], [0.19, 1]]}
        part-2: {is: arc, at: [[0.19, 1], [0.66, 0.74], [0.67, 0.17]]}
        part-3: {is: arc, at: [[0.47, 0.27], [0.49, 0.08], [0.34, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0.02], [0.32, 1], [1.23, 0.5]]}
        part-2: {is: arc, at: [[1.23, 0.5], [0.9, 0.09], [0.38, 0]]}
        part-3: {is: line, at: [[0, 0.34], [0.57, 0.02]]}
        part-4: {is: line, at: [[0.33, 0.02], [0.49, 0.19]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.02], [0.63, 0.46], [0.5, 1]]}
        part-2: {is: arc, at: [[0.5, 1], [0.11, 0.85], [0.03, 0.4]]}
        part-3: {is: arc, at: [[0, 0.45], [0.04, 0.21], [0.15, 0]]}

  P:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.39], [0.67, 0]]}
        part-2: {is: arc, at: [[0.67, 0], [0.58, 0.33], [0.26, 0.52]]}
        part-3: {is: line, at: [[0.2, 0.29], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.05], [0, 0.53], [0.05, 1]]}
        part-2: {is: line, at: [[0.05, 1], [0.03, 0.19]]}
        part-3: {is: arc, at: [[0.53, 0.26], [0.38, 0], [0.09, 0.04]]}
        part-4: {is: arc, at: [[0.07, 0.53], [0.35, 0.48], [0.53, 0.26]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.06, 0.23], [0.75, 0]]}
        part-2: {is: line, at: [[0, 0.13], [0.03, 1]]}
        part-3: {is: arc, at: [[0.75, 0], [0.49, 0.33], [0.06, 0.5]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0], [0.21, 0.44], [0, 1]]}
        part-2: {is: arc, at: [[0.21, 0.56], [0.6, 0.39], [0.62, 0]]}
        part-3: {is: line, at: [[0, 1], [0.31, 0.21]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0, 0.46], [0.04, 1]]}
        part-2: {is: arc, at: [[0.08, 0.6], [0.29, 0.32], [0.21, 0]]}
        part-3: {is: line, at: [[0.04, 1], [0.05, 0.41]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0.33], [0.37, 0], [0, 0.17]]}
        part-2: {is: line, at: [[0, 0.18], [0.1, 0.99]]}
        part-3: {is: arc, at: [[0.04, 0.61], [0.35, 0.54], [0.6, 0.33]]}
        part-4: {is: line, at: [[0.1, 1], [0.07, 0.39]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.84, 0.15], [0, 1], [0.22, 0.35], [0.81, 0.13]]}
        part-2: {is: line, at: [[0, 1], [1.25, 0.05]]}
        part-3: {is: arc, at: [[1.19, 0], [0.93, 0.47], [0.49, 0.6]]}
        part-4: {is: arc, at: [[0.56, 0.53], [0.73, 0.49], [0.98, 0.53]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.45, 0], [0.08, 0.43]]}
        part-2: {is: line, at: [[0.1, 0.96], [0.02, 0.03]]}
        part-3: {is: line, at: [[0.01, 0.27], [0.12, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0], [0, 0.3], [0.18, 1]]}
        part-2: {is: arc, at: [[0.06, 0.53], [0.45, 0.36], [0.6, 0.01]]}
        part-3: {is: arc, at: [[0.18, 1], [0.2, 0.63], [0.05, 0.33]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.43, 0.07], [0.86, 0.6], [0, 0.63]]}
        part-2: {is: arc, at: [[0.39, 1], [0.84, 0.37], [1.51, 0]]}
        part-3: {is: arc, at: [[0.08, 0.34], [0.51, 0.58], [0.86, 0.35]]}
        part-4: {is: line, at: [[0.79, 0.36], [0.4, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0], [0.77, 0.21], [0.36, 0.44]]}
        part-2: {is: arc, at: [[0.33, 0.23], [0.46, 0.57], [0.49, 1]]}
        part-3: {is: line, at: [[0, 0.27], [0.36, 0]]}

  Q:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.75], [0.5, 0.77], [0.76, 0.34]]}
        part-2: {is: arc, at: [[0.48, 0], [0.08, 0.27], [0, 0.75]]}
        part-3: {is: arc, at: [[0.76, 0.34], [0.69, 0.1], [0.5, 0.03]]}
        part-4: {is: line, at: [[0.39, 0.51], [0.66, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0.02], [0.71, 0.63], [0.18, 0.9]]}
        part-2: {is: arc, at: [[0.18, 0.9], [0, 0.61], [0.07, 0.26]]}
        part-3: {is: arc, at: [[0.07, 0.24], [0.25, 0], [0.55, 0.02]]}
        part-4: {is: line, at: [[0.4, 0.58], [0.77, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 0.11], [0.61, 0.72], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.08, 0.43], [0.41, 0]]}
        part-3: {is: arc, at: [[0.47, 0.39], [0.62, 0.78], [0.95, 1]]}
        part-4: {is: arc, at: [[0.19, 0.26], [0.54, 0.12], [0.89, 0.11]]}
        part-5: {is: line, at: [[0.43, 0], [0.53, 0.34]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.28], [0.57, 0.64], [0.19, 1]]}
        part-2: {is: arc, at: [[0.19, 1], [0, 0.64], [0.27, 0.34]]}
        part-3: {is: line, at: [[0.47, 0.6], [0.88, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.15], [0.5, 0.64], [0, 0.65]]}
        part-2: {is: arc, at: [[0, 0.65], [0.12, 0.23], [0.49, 0.01]]}
        part-3: {is: line, at: [[0.18, 0.55], [0.3, 1]]}
        part-4: {is: arc, at: [[0.37, 0.04], [0.59, 0], [0.73, 0.16]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.77, 0.2], [0.56, 0.77], [0, 0.91]]}
        part-2: {is: arc, at: [[0, 0.91], [0.02, 0.49], [0.29, 0.16]]}
        part-3: {is: arc, at: [[0.3, 0.17], [0.58, 0], [0.79, 0.19]]}
        part-4: {is: arc, at: [[0.33, 0.46], [0.35, 0.74], [0.5, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.04], [0.5, 0.61], [0.02, 0.85]]}
        part-2: {is: arc, at: [[0.04, 0.86], [0, 0.42], [0.25, 0.05]]}
        part-3: {is: line, at: [[0.36, 0.5], [0.65, 1]]}
        part-4: {is: arc, at: [[0.25, 0.08], [0.39, 0], [0.51, 0.05]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.33], [0.27, 1], [0, 0.44]]}
        part-2: {is: arc, at: [[0.05, 0.53], [0.06, 0], [0.49, 0.33]]}
        part-3: {is: line, at: [[0.02, 0.45], [0.86, 0.87]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.06], [0.55, 0.03], [0.73, 0.34]]}
        part-2: {is: arc, at: [[0.73, 0.34], [0.51, 0.79], [0.03, 0.77]]}
        part-3: {is: arc, at: [[0.03, 0.77], [0, 0.36], [0.22, 0.02]]}
        part-4: {is: line, at: [[0.42, 0.59], [0.72, 1]]}
        part-5: {is: arc, at: [[0.31, 0.49], [0.36, 0.52], [0.43, 0.59]]}
        part-6: {is: line, at: [[0.22, 0.02], [0.34, 0.01]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0], [0, 0.22], [0.04, 0.58]]}
        part-2: {is: arc, at: [[0.04, 0.58], [0.37, 0.4], [0.42, 0.02]]}
        part-3: {is: arc, at: [[0.41, 0], [0.22, 0.22], [0.31, 0.55]]}
        part-4: {is: arc, at: [[0.31, 0.55], [0.4, 0.78], [0.32, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0, 0.22], [0.29, 0.71]]}
        part-2: {is: arc, at: [[0.29, 0.71], [0.81, 0.52], [0.62, 0.06]]}
        part-3: {is: arc, at: [[0.43, 0.43], [0.7, 0.66], [0.76, 1]]}

  R:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.15, 0.56], [0.77, 1], [0.05, 0.08], [0.11, 0.99]]}
        part-2: {is: arc, at: [[0.07, 0], [0.58, 0.07], [0.19, 0.52]]}
        part-3: {is: arc, at: [[0.11, 1], [0, 0.52], [0.07, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.98], [0.2, 0.26], [0.86, 0]]}
        part-2: {is: line, at: [[0, 0.03], [0.1, 1]]}
        part-3: {is: arc, at: [[0.48, 0.67], [0.78, 0.88], [1.17, 0.98]]}
        part-4: {is: arc, at: [[0.86, 0], [0.76, 0.35], [0.48, 0.66]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.08, 0.47], [0.34, 0]]}
        part-2: {is: line, at: [[0.16, 0.13], [0, 1]]}
        part-3: {is: arc, at: [[0.34, 0], [0.6, 0.29], [0.18, 0.53]]}
        part-4: {is: arc, at: [[0.18, 0.52], [0.46, 0.79], [0.83, 0.95]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.52, 0.37], [1.24, 0]]}
        part-2: {is: line, at: [[0.7, 0.01], [0, 1]]}
        part-3: {is: arc, at: [[1.25, 0.01], [0.87, 0.4], [0.38, 0.6]]}
        part-4: {is: arc, at: [[0.38, 0.6], [0.59, 0.69], [0.73, 0.93]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.98], [0.25, 0.41], [0.7, 0]]}
        part-2: {is: arc, at: [[0.36, 0.55], [0.44, 0.83], [0.73, 0.99]]}
        part-3: {is: arc, at: [[0.7, 0], [0.72, 0.35], [0.37, 0.56]]}
        part-4: {is: line, at: [[0.35, 0.25], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.26], [0.46, 0], [0.3, 0.56]]}
        part-2: {is: line, at: [[0, 0.2], [0.07, 1]]}
        part-3: {is: line, at: [[0.27, 0.59], [0.82, 0.98]]}
        part-4: {is: line, at: [[0.08, 1], [0.02, 0.37]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.1, 0.51], [0.56, 1], [0, 0.2], [0.13, 0.96]]}
        part-2: {is: arc, at: [[0.13, 0.96], [0, 0.49], [0.04, 0]]}
        part-3: {is: arc, at: [[0.04, 0], [0.3, 0.23], [0.11, 0.51]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.11, 0.55], [0.61, 1], [0.12, 0.16], [0, 0.96]]}
        part-2: {is: arc, at: [[0, 0.95], [0.09, 0.37], [0.5, 0]]}
        part-3: {is: arc, at: [[0.5, 0], [0.53, 0.36], [0.13, 0.53]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.33], [0.28, 0], [0.49, 0.5]]}
        part-2: {is: line, at: [[0.23, 1], [0.25, 0.15]]}
        part-3: {is: arc, at: [[0.49, 0.5], [0.36, 0.75], [0.48, 0.94]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.05, 0.65], [0.39, 0.97], [0, 1], [0.16, 0]]}
        part-2: {is: arc, at: [[0.14, 0.68], [0, 0.8], [0, 1]]}
        part-3: {is: line, at: [[0.16, 0], [0.04, 0.61]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.43], [0.64, 0]]}
        part-2: {is: arc, at: [[0.64, 0], [0.72, 0.31], [0.39, 0.59]]}
        part-3: {is: line, at: [[0.39, 0.59], [0.76, 0.91]]}
        part-4: {is: line, at: [[0.14, 0.53], [0, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.05, 0.31], [0.56, 0.7], [0, 0.76]]}
        part-2: {is: arc, at: [[0, 0.17], [0.56, 0], [1.05, 0.31]]}
        part-3: {is: line, at: [[0.09, 1], [0.07, 0.22]]}
        part-4: {is: line, at: [[0.36, 0.66], [0.54, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.87, 0]]}
        part-2: {is: arc, at: [[0.87, 0], [0.86, 0.48], [0.65, 0.93]]}
        part-3: {is: line, at: [[0.65, 0.93], [0.92, 0.98]]}

  S:
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.94], [0.88, 0.02], [0.88, 0], [0.72, 0.88]]}
        part-2: {is: arc, at: [[0.72, 0.88], [0.53, 1], [0.35, 0.87]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.71, 0], [0.69, 0], [0.49, 0.83]]}
        part-2: {is: arc, at: [[0.43, 0.75], [0.32, 0.7], [0.51, 0.81]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0, 0.42], [0.33, 0]]}
        part-2: {is: arc, at: [[0.33, 0], [0.53, 0.44], [0.28, 0.87]]}
        part-3: {is: line, at: [[0.26, 0.85], [0.7, 0.76]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.93], [1.25, 0], [1.25, 0], [0.47, 1]]}
        part-2: {is: arc, at: [[0.6, 0.76], [0.83, 0.76], [1.05, 0.7]]}
        part-3: {is: arc, at: [[0.47, 1], [0.39, 0.78], [0.6, 0.76]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.56], [0.79, 0]]}
        part-2: {is: arc, at: [[0.61, 0.5], [0.51, 0.95], [0.17, 0.83]]}
        part-3: {is: line, at: [[0.19, 0.79], [0.71, 0.85]]}
        part-4: {is: arc, at: [[0.79, 0], [0.64, 0.19], [0.61, 0.5]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.73], [0.38, 1], [0.25, 0.43]]}
        part-2: {is: arc, at: [[0.25, 0.47], [0.41, 0], [0.55, 0.31]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.67, 0.77], [0.23, 0.16], [0.22, 0.15], [0.66, 0]]}
        part-2: {is: arc, at: [[0.07, 0.97], [0.46, 1], [0.78, 0.76]]}
        part-3: {is: line, at: [[0.41, 0.67], [0, 0.97]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.77, 0.01], [0.75, 0], [0.51, 0.85]]}
        part-2: {is: arc, at: [[0.5, 0.85], [0.34, 0.85], [0.28, 0.68]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.44, 0.59], [0.67, 0]]}
        part-2: {is: arc, at: [[0.54, 0.34], [0.66, 0.8], [0.35, 0.93]]}
        part-3: {is: arc, at: [[0.35, 0.93], [0.76, 0.89], [1.05, 0.63]]}
        part-4: {is: arc, at: [[0.67, 0], [0.53, 0.11], [0.54, 0.34]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.8, 0.75], [0, 0.32]]}
        part-2: {is: arc, at: [[0, 0.32], [0.24, 0.07], [0.58, 0]]}
        part-3: {is: arc, at: [[0.12, 0.98], [0.51, 1], [0.8, 0.75]]}
        part-4: {is: line, at: [[0.64, 0.02], [0.54, 0.07]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.84], [0.39, 1], [0.72, 0.7]]}
        part-2: {is: arc, at: [[0.31, 0.25], [0.55, 0], [0.87, 0]]}
        part-3: {is: arc, at: [[0.72, 0.7], [0.55, 0.42], [0.32, 0.22]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.85, 0.86], [0.51, 0.45], [0, 0.24]]}
        part-2: {is: arc, at: [[0.28, 0.91], [0.58, 1], [0.85, 0.86]]}
        part-3: {is: arc, at: [[0, 0.24], [0.21, 0.07], [0.46, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.51], [0.09, 0], [0.42, 0.02]]}
        part-2: {is: arc, at: [[0, 1], [0.24, 0.84], [0.16, 0.51]]}

  T:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 0.69], [0.64, 0], [0.64, 0.01], [0.18, 0.26]]}
        part-2: {is: arc, at: [[0, 0.77], [0.26, 1], [0.49, 0.69]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.65, 0.29], [0.69, 1], [0.06, 0.16], [1.1, 0]]}
        part-2: {is: line, at: [[0.14, 0.26], [0, 0.19]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.44, 1], [0, 0.03], [0, 0.03], [0.71, 0]]}
        part-2: {is: line, at: [[0.38, 0.14], [0.43, 0.99]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 1], [0.94, 0], [0.94, 0], [0.37, 0.27]]}
        part-2: {is: arc, at: [[0.3, 0.63], [0, 0.71], [0.06, 1]]}
        part-3: {is: line, at: [[0.31, 0.3], [0.48, 0.22]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 1], [0.68, 0.61], [0.78, 0.17]]}
        part-2: {is: line, at: [[0.35, 0.31], [0.87, 0.03]]}
        part-3: {is: arc, at: [[0, 0.87], [0.2, 1], [0.44, 1]]}
        part-4: {is: arc, at: [[0.92, 0], [0.89, 0.11], [0.83, 0.23]]}
        part-5: {is: line, at: [[0.3, 0.7], [0, 0.87]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.3, 1], [0.4, 0.16], [0, 0.14], [1.24, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.21], [0.4, 1]]}
        part-2: {is: line, at: [[0, 0.24], [0.34, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.45, 0.96], [0.54, 0.25], [0, 0.14], [1.3, 0]]}
        part-2: {is: line, at: [[0.21, 0.64], [0.42, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.53], [0.29, 0.21], [0.7, 0]]}
        part-2: {is: line, at: [[0.19, 1], [0.45, 0.3]]}
        part-3: {is: arc, at: [[0.16, 0.79], [0.08, 0.88], [0.19, 1]]}
        part-4: {is: arc, at: [[0.1, 0.47], [0.11, 0.5], [0, 0.53]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.48, 0.06], [0.49, 1], [0, 0.13], [0.6, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.23, 0.2], [0.28, 1], [0, 0.21], [0.87, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.31, 0.22], [0.35, 1]]}
        part-2: {is: arc, at: [[0, 0.12], [0.33, 0], [0.7, 0.09]]}

  U:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.6], [0.82, 0.02]]}
        part-2: {is: arc, at: [[0.82, 0.02], [0.61, 0.48], [0.54, 0.97]]}
        part-3: {is: line, at: [[0.21, 0.15], [0, 1]]}
        part-4: {is: line, at: [[0.03, 0.29], [0.28, 0]]}
        part-5: {is: line, at: [[0.54, 0.97], [0.81, 0.91]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0], [0.07, 1]]}
        part-2: {is: arc, at: [[0.07, 1], [0.42, 0.72], [0.62, 0.34]]}
        part-3: {is: arc, at: [[0.61, 0.37], [0.64, 0.77], [1.15, 0.72]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.47, 0.03], [0.09, 1], [0.08, 0.27], [0.48, 0.01]]}
        part-2: {is: arc, at: [[0.09, 1], [0.69, 0.58], [1.12, 0]]}
        part-3: {is: arc, at: [[1.12, 0], [0.81, 0.42], [0.7, 0.93]]}
        part-4: {is: line, at: [[0.29, 0.13], [0, 0.36]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.57, 0.65], [0.92, 0.06]]}
        part-2: {is: arc, at: [[0.29, 0], [0.05, 0.48], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0, 0.57], [0.36, 1]]}
        part-2: {is: arc, at: [[0.36, 1], [0.79, 0.62], [0.89, 0.08]]}
        part-3: {is: arc, at: [[0.89, 0.08], [0.9, 0.6], [1.33, 0.95]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.66, 0.67], [1.01, 0]]}
        part-2: {is: line, at: [[0.2, 0.15], [0, 1]]}
        part-3: {is: arc, at: [[1.01, 0], [0.85, 0.45], [1.05, 0.82]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0.62, 0.69], [0.86, 0.09]]}
        part-2: {is: arc, at: [[0.16, 0.12], [0, 0.54], [0.05, 1]]}
        part-3: {is: line, at: [[0.91, 0], [0.8, 0.14]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.65], [0.67, 0.81]]}
        part-2: {is: arc, at: [[1.09, 0], [0.78, 0.44], [0.86, 0.98]]}
        part-3: {is: arc, at: [[0.8, 0.95], [1.24, 1], [1.62, 0.76]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.85, 0.72], [1.22, 0]]}
        part-2: {is: arc, at: [[1.22, 0], [0.99, 0.49], [1.03, 1]]}
        part-3: {is: arc, at: [[0.49, 0.03], [0.16, 0.4], [0, 0.91]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.7, 0.63], [1.21, 0.11]]}
        part-2: {is: arc, at: [[0.36, 0], [0.01, 0.47], [0, 0.99]]}
        part-3: {is: line, at: [[1.2, 0.19], [0.84, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.53, 0.65], [1.61, 0.62]]}
        part-2: {is: arc, at: [[1.69, 0.78], [2, 0.37], [1.71, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.13, 0.96]]}
        part-2: {is: arc, at: [[0.13, 0.96], [0.36, 0.55], [0.43, 0.08]]}
        part-3: {is: arc, at: [[0.43, 0.08], [0.39, 0.54], [0.5, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0.98], [0.51, 0.5], [0.38, 0]]}
        part-2: {is: arc, at: [[0, 0.23], [0.09, 0.67], [0.37, 1]]}

  V:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.11, 0.56], [0.46, 1]]}
        part-2: {is: line, at: [[0.47, 1], [0.86, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0.72, 0.72], [0.77, 0.05]]}
        part-2: {is: arc, at: [[0, 0.01], [0.36, 0], [0.37, 0.38]]}
        part-3: {is: arc, at: [[0.37, 0.38], [0.2, 0.68], [0.15, 1]]}
        part-4: {is: arc, at: [[0.77, 0.05], [0.95, 0.21], [1.15, 0.21]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.18, 0.99], [1.07, 0], [0.53, 0.02], [0.23, 1]]}
        part-2: {is: line, at: [[0, 0.29], [0.46, 0.03]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 1], [0.49, 0], [0, 0.56], [0.31, 0.98]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0.69, 0.55], [0.85, 0]]}
        part-2: {is: arc, at: [[0, 0.23], [0.08, 0.66], [0.35, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.18, 0.61], [0.66, 1]]}
        part-2: {is: line, at: [[0.66, 1], [0.72, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 1], [1.11, 0.65], [1.35, 0.04]]}
        part-2: {is: line, at: [[0, 0], [0.55, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.99], [0.77, 0.1], [0.09, 0], [0, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.66, 0.2], [0.49, 1]]}
        part-2: {is: arc, at: [[0.49, 1], [1.04, 0.72], [1.29, 0.13]]}
        part-3: {is: arc, at: [[1.29, 0.13], [1.57, 0.33], [1.96, 0.42]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.2, 0.52], [0.23, 0]]}
        part-2: {is: line, at: [[0, 0.05], [0.03, 1]]}
        part-3: {is: line, at: [[0.25, 0.02], [0.44, 0.01]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.03], [0.07, 0.56], [0.36, 1]]}
        part-2: {is: line, at: [[0.36, 1], [0.9, 0]]}
        part-3: {is: line, at: [[0.08, 0.19], [0, 0.04]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 1], [0.62, 0.57], [0.88, 0]]}
        part-2: {is: arc, at: [[0, 0.37], [0.18, 0.59], [0.22, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 1], [0.88, 0], [0, 0.47], [0.21, 1]]}

  W:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.29, 0.11], [0, 1], [0, 1], [0.59, 0.41]]}
        part-2: {is: arc, at: [[0.54, 0.94], [0.98, 0.54], [1.14, 0]]}
        part-3: {is: arc, at: [[0.59, 0.41], [0.51, 0.67], [0.54, 0.94]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.39, 0.99], [0.64, 0.57], [0.71, 0.08]]}
        part-3: {is: arc, at: [[0, 1], [0.22, 0.91], [0.39, 0.99]]}
        part-4: {is: arc, at: [[0.81, 0], [0.69, 0.06], [0.65, 0.2]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 1], [0.44, 0.08], [0.44, 0.08], [0.51, 0.81]]}
        part-2: {is: line, at: [[0.04, 0.07], [0.05, 1]]}
        part-3: {is: arc, at: [[0.51, 0.81], [0.79, 0.45], [0.83, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 1], [0.38, 0.46], [0.38, 0.44], [0.46, 0.99]]}
        part-2: {is: arc, at: [[0.46, 0.99], [0.88, 0.56], [0.92, 0]]}
        part-3: {is: line, at: [[0.09, 0.23], [0.01, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.88, 0.34], [0.88, 0.34], [0.53, 0.92]]}
        part-2: {is: arc, at: [[0.52, 0.95], [1.14, 0.57], [1.57, 0]]}
        part-3: {is: line, at: [[0.69, 0.07], [0, 1]]}
        part-4: {is: arc, at: [[0.14, 0.18], [0.37, 0.16], [0.69, 0.07]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.94], [0.63, 0.55], [0.98, 0]]}
        part-2: {is: arc, at: [[0.6, 0.12], [0.58, 0.63], [0.91, 1]]}
        part-3: {is: arc, at: [[0.91, 1], [1.32, 0.72], [1.47, 0.27]]}
        part-4: {is: arc, at: [[0.04, 0.2], [0, 0.56], [0.16, 0.92]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.99], [1.01, 0.86], [0.42, 0], [0, 1]]}
        part-2: {is: line, at: [[1.01, 0.86], [1.69, 0.03]]}
        part-3: {is: arc, at: [[0.2, 0.06], [0.01, 0.16], [0.43, 0.01]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.36, 0.06], [0.89, 1], [0.89, 1], [1.78, 0.22]]}
        part-2: {is: arc, at: [[0.37, 1], [0.96, 0.62], [1.36, 0.06]]}
        part-3: {is: line, at: [[0.81, 0], [0.37, 1]]}
        part-4: {is: arc, at: [[0, 0.33], [0.34, 0.04], [0.81, 0]]}
        part-5: {is: line, at: [[0.68, 0.13], [0, 0.33]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.49], [0.59, 1], [0.22, 0.96], [0.54, 0.49]]}
        part-2: {is: line, at: [[0.59, 1], [1.02, 0]]}
        part-3: {is: arc, at: [[0.31, 0], [0.36, 0.49], [0.22, 0.96]]}
        part-4: {is: line, at: [[0, 0.15], [0.3, 0.02]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.91], [0.62, 0.32], [0.21, 0], [0, 0.9]]}
        part-2: {is: angle, at: [[0.47, 1], [1.35, 0.06], [0.62, 0.34], [0.47, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.51], [0.13, 1]]}
        part-2: {is: arc, at: [[0.8, 0.95], [1.12, 0.62], [1.21, 0.19]]}
        part-3: {is: arc, at: [[0.13, 1], [0.43, 0.72], [0.6, 0.36]]}
        part-4: {is: arc, at: [[0.6, 0.36], [0.62, 0.68], [0.8, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.09], [0.45, 0.98], [0.45, 0.98], [0.6, 0.25]]}
        part-2: {is: arc, at: [[0.6, 0.25], [0.84, 0.7], [1.27, 1]]}
        part-3: {is: line, at: [[1.27, 1], [1.3, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.28], [0.16, 1], [0.16, 1], [0.45, 0.42]]}
        part-2: {is: arc, at: [[0.51, 0.45], [1.36, 0.81], [1.16, 0.03]]}
        part-3: {is: line, at: [[1.11, 0], [1.23, 0.14]]}

  X:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.89, 0.01]]}
        part-2: {is: arc, at: [[0.14, 0], [0.34, 0.48], [0.71, 0.87]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.77, 0]]}
        part-2: {is: arc, at: [[0.39, 0.37], [0.48, 0.76], [0.89, 0.69]]}
        part-3: {is: arc, at: [[0.13, 0.12], [0.38, 0.02], [0.41, 0.35]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.19, 1], [1.14, 0], [0, 0.16], [1.23, 0.95]]}
        part-2: {is: line, at: [[1.3, 0.96], [1.34, 0.39]]}
        part-3: {is: line, at: [[0.25, 0.69], [0.15, 0.98]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.11], [0.21, 0.52], [0.61, 0.77]]}
        part-2: {is: line, at: [[0.06, 1], [0.6, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.35, 0.46], [0.89, 0.17]]}
        part-2: {is: line, at: [[0.24, 0], [1.04, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.97, 0]]}
        part-2: {is: arc, at: [[0.07, 0.18], [0.3, 0.05], [0.46, 0.38]]}
        part-3: {is: arc, at: [[0.46, 0.38], [0.55, 0.7], [0.74, 0.97]]}
        part-4: {is: arc, at: [[0.97, 0], [1.13, 0.01], [1.09, 0.26]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.6, 0], [0.07, 0.2], [0.73, 0.97]]}
        part-2: {is: line, at: [[0.16, 0.56], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.2, 1], [0.29, 0], [0, 0.23], [0.52, 0.71]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.04], [0.8, 0.89], [0.23, 1], [0.76, 0.02]]}
        part-2: {is: line, at: [[0.82, 0.01], [0.72, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.1, 1], [0.54, 0], [0, 0.24], [0.55, 0.94]]}
        part-2: {is: line, at: [[0.54, 0], [0.35, 0.54]]}
        part-3: {is: line, at: [[0.01, 0.73], [0.02, 0.29]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.55, 0.96], [0.35, 1], [0.48, 0.08]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.07], [0.89, 0.74], [0.25, 1], [0.59, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.5, 0]]}
        part-2: {is: arc, at: [[0.18, 0.1], [0.2, 0.46], [0.3, 0.88]]}

  Y:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.02], [0.3, 0.56], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.08, 0.7], [0.34, 0.51]]}
        part-3: {is: arc, at: [[0.04, 0.46], [0.3, 0.29], [0.46, 0.01]]}
        part-4: {is: arc, at: [[0.12, 0], [0.04, 0.21], [0.05, 0.46]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.27, 0.4], [0.57, 0]]}
        part-2: {is: arc, at: [[0, 0.08], [0.12, 0.25], [0.29, 0.37]]}
        part-3: {is: line, at: [[0.25, 0.43], [0.27, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.53, 0.02], [0.09, 1]]}
        part-2: {is: arc, at: [[0.11, 0.99], [0.25, 0.64], [0.54, 0.42]]}
        part-3: {is: arc, at: [[0.12, 0.49], [0.37, 0.31], [0.53, 0.02]]}
        part-4: {is: line, at: [[0.21, 0], [0.13, 0.47]]}
        part-5: {is: line, at: [[0, 0.07], [0.21, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.55, 0.49], [0.61, 1]]}
        part-2: {is: arc, at: [[0.3, 0.61], [0.74, 0.58], [1.13, 0.8]]}
        part-3: {is: arc, at: [[0, 0], [0.14, 0.24], [0.33, 0]]}
        part-4: {is: arc, at: [[0.61, 1], [0.32, 0.9], [0.3, 0.61]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0.07], [0.06, 1], [0.14, 0.35], [0.67, 0.06]]}
        part-2: {is: arc, at: [[0.04, 0], [0, 0.21], [0.14, 0.35]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.22], [0.32, 0.29], [0.39, 0], [0.41, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0], [0.21, 0.99]]}
        part-2: {is: arc, at: [[0.16, 1], [0.16, 0.64], [0.45, 0.38]]}
        part-3: {is: arc, at: [[0.03, 0.37], [0.23, 0.25], [0.3, 0.05]]}
        part-4: {is: arc, at: [[0.03, 0.01], [0, 0.19], [0.03, 0.37]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 1], [0.61, 0.03]]}
        part-2: {is: arc, at: [[0, 0], [0.15, 0.32], [0.45, 0.49]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.1, 0.35], [0.65, 0], [0, 0.05], [0.12, 0.35]]}
        part-2: {is: line, at: [[0.03, 1], [0.18, 0.32]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.61], [0.54, 0.36], [0.43, 0.07]]}
        part-2: {is: line, at: [[0, 0], [0.2, 0.6]]}
        part-3: {is: line, at: [[0.26, 0.57], [0.36, 1]]}

  Z:
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.43], [0.23, 0.78], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.12, 0.73], [0.37, 0.58]]}
        part-3: {is: arc, at: [[0.25, 0], [0.18, 0.27], [0.04, 0.51]]}
        part-4: {is: arc, at: [[0, 0.18], [0.08, 0.1], [0.19, 0.13]]}
        part-5: {is: arc, at: [[0.04, 0.46], [0.15, 0.35], [0.27, 0.4]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0], [0.33, 0.48], [0.09, 0.85]]}
        part-2: {is: line, at: [[0.04, 1], [0.75, 0.51]]}
        part-3: {is: arc, at: [[0.25, 0.55], [0.38, 0.92], [0.04, 1]]}
        part-4: {is: arc, at: [[0.09, 0.85], [0.03, 0.64], [0.25, 0.55]]}
        part-5: {is: arc, at: [[0, 0.21], [0.13, 0.02], [0.32, 0]]}
        part-6: {is: arc, at: [[0.17, 0], [0.14, 0.11], [0.05, 0.2]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.39], [0.31, 0.5], [0.2, 0.92]]}
        part-2: {is: arc, at: [[0, 0.09], [0.16, 0], [0.3, 0.09]]}
        part-3: {is: line, at: [[0.3, 0.09], [0.07, 0.39]]}
        part-4: {is: arc, at: [[0.2, 0.88], [0.05, 1], [0.03, 0.87]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.43], [0.8, 0.72], [0.5, 1]]}
        part-2: {is: arc, at: [[0, 0.25], [0.36, 0], [0.78, 0.02]]}
        part-3: {is: line, at: [[0.78, 0.02], [0.48, 0.42]]}
        part-4: {is: arc, at: [[0.48, 1], [0.61, 0.7], [0.86, 0.47]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.31], [0.72, 0.73], [0.4, 1]]}
        part-2: {is: line, at: [[0, 0.58], [0.59, 0]]}
        part-3: {is: arc, at: [[0.59, 0], [0.54, 0.32], [0.38, 0.6]]}
        part-4: {is: arc, at: [[0.44, 0.98], [0.4, 0.76], [0.46, 0.56]]}
        part-5: {is: arc, at: [[0.3, 0.52], [0.46, 0.38], [0.68, 0.33]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.22, 0.57], [0.53, 0.27]]}
        part-2: {is: arc, at: [[0.19, 0.32], [0.27, 0.76], [0, 1]]}
        part-3: {is: arc, at: [[0.07, 0.07], [0.31, 0], [0.18, 0.32]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.6, 0.06], [0.12, 1], [0.3, 0.01], [0.6, 0.06]]}
        part-2: {is: arc, at: [[0.12, 1], [0, 0.69], [0.21, 0.53]]}
        part-3: {is: arc, at: [[0.33, 0.28], [0.49, 0.29], [0.9, 0.26]]}
        part-4: {is: line, at: [[0.21, 0.53], [0.39, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.19], [0.36, 0.58], [0.08, 1]]}
        part-2: {is: arc, at: [[0.08, 1], [0.03, 0.54], [0.47, 0.32]]}
        part-3: {is: arc, at: [[0.09, 0], [0.18, 0], [0.11, 0.19]]}
        part-4: {is: arc, at: [[0, 0.08], [0.03, 0.09], [0.09, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.34, 0.81], [0.27, 0.39]]}
        part-2: {is: arc, at: [[0.31, 0.34], [0.39, 0.02], [0.17, 0]]}
        part-3: {is: arc, at: [[0.25, 0.4], [0.17, 0.48], [0.31, 0.35]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.71, 0.15], [0.28, 1], [0.07, 0.6], [0.74, 0.56]]}
        part-2: {is: arc, at: [[0, 0.12], [0.38, 0], [0.71, 0.14]]}
        part-3: {is: line, at: [[0.25, 0.92], [0.71, 0.78]]}
        part-4: {is: line, at: [[0.12, 0.09], [0.03, 0.13]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.72, 0.13], [0.24, 0.92], [0, 0], [0.72, 0.13]]}
        part-2: {is: arc, at: [[0.24, 0.92], [0.79, 1], [1.35, 0.83]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.28], [0.37, 0.71], [0.06, 1]]}
        part-2: {is: line, at: [[0, 0.95], [0.83, 0.88]]}
        part-3: {is: arc, at: [[0.14, 0.16], [0.34, 0], [0.56, 0.28]]}
        part-4: {is: line, at: [[0.01, 0.57], [0.69, 0.49]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.46], [0.13, 1], [0.58, 0.95]]}
        part-2: {is: arc, at: [[0.03, 0.07], [0.31, 0], [0.29, 0.46]]}
        part-3: {is: line, at: [[0, 0.6], [0.71, 0.5]]}

  "[":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 0.36], [0, 1], [0, 1], [0.41, 0.93]]}
        part-2: {is: arc, at: [[0.39, 0], [0.19, 0.06], [0.17, 0.36]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.6, 1], [0, 0.89], [0, 0.89], [0.03, 0.12]]}
        part-2: {is: arc, at: [[0.02, 0.11], [0.36, 0], [0.76, 0.03]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.98], [0.34, 0.02], [0.41, 1], [0, 0.97]]}
        part-2: {is: arc, at: [[0.35, 0.01], [0.47, 0], [0.54, 0.03]]}
      band: [-0.1, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.08], [0.1, 0.53], [0, 1]]}
        part-2: {is: arc, at: [[0.3, 0.19], [0.33, 0], [0.09, 0.08]]}
        part-3: {is: arc, at: [[0, 1], [0.26, 0.92], [0.47, 0.98]]}
      band: [-0.1, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.54, 1], [0, 0.99], [0, 0.99], [0.12, 0.56]]}
        part-2: {is: arc, at: [[0.12, 0.56], [0.21, 0.07], [0.61, 0]]}
      band: [-0.1, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0, 0.68], [0.54, 1]]}
        part-2: {is: arc, at: [[0.5, 0.21], [0.61, 0], [0.37, 0]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.23], [0.01, 0.62]]}
        part-2: {is: arc, at: [[0.01, 0.62], [0.09, 0.96], [0.4, 1]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.04], [0.26, 1], [0.26, 1], [0.59, 0.96]]}
        part-2: {is: line, at: [[0.25, 0], [0, 0.04]]}
      band: [-0.1, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0, 0.37], [0.34, 0]]}
      band: [-0.1, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0], [0, 0.46], [0.47, 1]]}
      band: [-0.1, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.2, 0.16], [0, 0.83], [0.27, 0.12], [0.75, 0]]}
        part-2: {is: arc, at: [[0, 0.83], [0.18, 1], [0.44, 0.89]]}
      band: [-0.1, 1.15]

  "\\":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0], [0, 1]]}
      band: [-0.05, 1.08]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.87, 1]]}
      band: [-0.05, 1.08]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.06, 0.53], [0.32, 1]]}
      band: [-0.05, 1.08]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 0.54], [0.78, 1]]}
        part-2: {is: line, at: [[0, 0], [0.36, 0.54]]}
      band: [-0.05, 1.08]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.55, 0.97]]}
        part-2: {is: arc, at: [[0.58, 1], [0.52, 1], [0.46, 0.86]]}
      band: [-0.05, 1.08]

  "]":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.53, 0.98], [0.33, 0], [0.32, 0.01], [0.07, 0.06]]}
        part-2: {is: line, at: [[0, 1], [0.53, 0.95]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 1], [0.4, 0]]}
        part-2: {is: arc, at: [[0, 0.9], [0.15, 0.95], [0.39, 1]]}
        part-3: {is: arc, at: [[0.4, 0], [0.27, 0.06], [0.17, 0.03]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.17], [0.59, 0.57], [0.6, 0.97]]}
        part-2: {is: line, at: [[0, 0], [0.67, 0.04]]}
        part-3: {is: arc, at: [[0.6, 0.97], [0.32, 0.91], [0.08, 1]]}
      band: [-0.1, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.55, 0.17], [0.61, 0.95], [0.61, 0.95], [0.23, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.23, 0.15], [0.55, 0.17]]}
      band: [-0.1, 1.15]

  "^":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.8], [1.12, 0], [1.06, 0.02], [2, 0.88]]}
      band: [-0.05, 0.35]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.61, 0], [0.63, 0.03], [1.12, 0.89]]}
        part-2: {is: line, at: [[0.43, 0.41], [0, 1]]}
        part-3: {is: line, at: [[0.52, 0.25], [0.45, 0.44]]}
      band: [-0.05, 0.35]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.84], [0.76, 0], [0.75, 0], [0.89, 1]]}
      band: [-0.05, 0.35]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0], [0.86, 0.6], [1.38, 1]]}
        part-2: {is: line, at: [[0, 0.98], [0.63, 0.02]]}
      band: [-0.05, 0.35]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[1.02, 0], [2, 0.99], [0.08, 0.92], [1.01, 0]]}
        part-2: {is: arc, at: [[0.16, 0.82], [0, 0.98], [0.03, 1]]}
      band: [-0.05, 0.35]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.9], [0.6, 0], [0.6, 0], [0.94, 0.99]]}
        part-2: {is: arc, at: [[0.93, 0.99], [1, 1], [1.02, 0.97]]}
      band: [-0.05, 0.35]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 1], [0.59, 0.01], [0.59, 0], [1.43, 0.52]]}
      band: [-0.05, 0.35]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.52, 0.02], [1.21, 1], [0, 0.9], [0.55, 0]]}
      band: [-0.05, 0.35]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.52], [0.51, 0], [0.9, 0.53]]}
        part-2: {is: line, at: [[0.86, 0.55], [1.39, 1]]}
      band: [-0.05, 0.35]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.84], [0.82, 0]]}
        part-2: {is: arc, at: [[0.82, 0], [0.77, 0.5], [0.93, 1]]}
      band: [-0.05, 0.35]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0], [0.91, 0.75], [1.95, 0.85]]}
        part-2: {is: arc, at: [[0, 1], [0.05, 0.33], [0.6, 0]]}
        part-3: {is: arc, at: [[0.39, 0.89], [0.25, 0.5], [0, 1]]}
      band: [-0.05, 0.35]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: line, at: [[0.31, 0.13], [0.93, 1]]}
        part-2: {is: arc, at: [[0.43, 0.04], [0.34, 0], [0.08, 0.13]]}
        part-3: {is: arc, at: [[0.08, 0.13], [0, 0.25], [0.22, 0.17]]}
      band: [-0.05, 0.35]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.53, 0.36], [0.82, 1]]}
      band: [-0.05, 0.35]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.33, 0.35], [1.02, 0]]}
        part-2: {is: line, at: [[1.02, 0], [1.25, 1]]}
      band: [-0.05, 0.35]

  _:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 0.09], [1.84, 0]]}
        part-2: {is: line, at: [[0.14, 0.09], [0, 0.11]]}
        part-3: {is: line, at: [[2, 0.02], [1.82, 0]]}
      band: [1, 1.1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.21], [1.09, 0.35], [2, 0.19]]}
        part-2: {is: arc, at: [[0.07, 0], [0, 0.11], [0.17, 0.21]]}
      band: [1, 1.1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 0.12], [2, 0.36]]}
        part-2: {is: line, at: [[0.3, 0], [0, 0.13]]}
      band: [1, 1.1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.96, 0.14]]}
        part-2: {is: line, at: [[2, 0.12], [1.89, 0.21]]}
      band: [1, 1.1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.06], [1.03, 0], [2, 0.19]]}
      band: [1, 1.1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.57], [0.87, 0], [2, 0.05]]}
      band: [1, 1.1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 0.07], [2, 0.21]]}
        part-2: {is: arc, at: [[0.26, 0.07], [0, 0.07], [0.16, 0]]}
      band: [1, 1.1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.33], [2, 0], [0.56, 0.05], [0, 0.33]]}
      band: [1, 1.1]

  "`":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.3, 0.49], [0.83, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.04, 0.27], [0.25, 0.51]]}
      band: [-0.05, 0.25]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.54, 0]]}
      band: [-0.05, 0.25]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.44, 0.41], [0.76, 1]]}
      band: [-0.05, 0.25]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.23], [0.48, 0.69], [1.07, 1]]}
        part-2: {is: arc, at: [[0.47, 0], [0.28, 0.16], [0, 0.22]]}
      band: [-0.05, 0.25]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.05, 0.69], [0.52, 1]]}
      band: [-0.05, 0.25]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.23, 0.44], [0.12, 1]]}
      band: [-0.05, 0.25]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.94, 1]]}
      band: [-0.05, 0.25]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.07], [0.8, 0.33], [0.44, 1]]}
        part-2: {is: arc, at: [[0.06, 0], [0, 0.03], [0.27, 0.06]]}
      band: [-0.05, 0.25]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0.02], [0.74, 1]]}
        part-2: {is: line, at: [[0.12, 0.01], [0, 0]]}
      band: [-0.05, 0.25]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0], [0, 0.53], [0.25, 1]]}
      band: [-0.05, 0.25]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 1]]}
      band: [-0.05, 0.25]

  a:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.98], [0.96, 0.75], [1.27, 0]]}
        part-2: {is: arc, at: [[0.48, 0.7], [0.26, 0.68], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.7], [1.9, 0]]}
        part-2: {is: arc, at: [[1.35, 0.56], [2, 0.28], [1.96, 0.66]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.47], [2, 0.37]]}
        part-2: {is: arc, at: [[0.88, 0], [0.24, 0.04], [0, 0.47]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 0], [0.67, 1], [0.05, 0.66], [0.31, 0]]}
        part-2: {is: arc, at: [[0.3, 0.06], [0.11, 0.28], [0, 0.64]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 0.94], [1.91, 0.11], [1.9, 0.08], [1.41, 0.76]]}
        part-2: {is: angle, at: [[1.7, 0], [0, 1], [0.25, 0.59], [1.67, 0.03]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.95], [0.36, 0.35], [0.89, 0]]}
        part-2: {is: line, at: [[1.21, 0.03], [0.84, 0.85]]}
        part-3: {is: line, at: [[0.44, 0.78], [0, 1]]}
        part-4: {is: line, at: [[0.6, 0.78], [0.91, 0.5]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.59, 0.05], [1.04, 0.46], [1.47, 0.61]]}
        part-2: {is: line, at: [[0, 0.55], [1.74, 0]]}
        part-3: {is: arc, at: [[1.47, 0.61], [1.96, 0.23], [2, 0.56]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [1.77, 0.02], [1.77, 0], [0.87, 1]]}
        part-2: {is: arc, at: [[0.87, 1], [1.66, 0.34], [1.75, 0.92]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0.21], [0.37, 0], [0, 0.71]]}
        part-2: {is: arc, at: [[0, 0.71], [0.68, 0.98], [1.13, 0.36]]}
        part-3: {is: line, at: [[1.14, 0.36], [1.43, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.54, 0.6], [0.93, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.1], [0, 0.94], [0.69, 0.44]]}
        part-2: {is: arc, at: [[0.49, 0.55], [0.68, 0], [0.07, 0.1]]}
        part-3: {is: arc, at: [[0.67, 0.42], [0.78, 0.8], [1.1, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0.74], [0.06, 0.45], [0.03, 1]]}
        part-2: {is: arc, at: [[0.2, 0], [0.63, 0.21], [0.58, 0.73]]}
        part-3: {is: line, at: [[0, 1], [0.68, 0.84]]}

  b:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.11, 0.94], [0.1, 0.95], [0.35, 0.47]]}
        part-2: {is: arc, at: [[0.37, 0.48], [0.48, 0.77], [0.24, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0, 0.51], [0.02, 1]]}
        part-2: {is: arc, at: [[0.02, 1], [0.19, 0.79], [0.19, 0.48]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.01, 0.94]]}
        part-2: {is: arc, at: [[0.03, 0.85], [0.29, 0.55], [0.64, 0.58]]}
        part-3: {is: arc, at: [[0.66, 0.57], [0.54, 0.89], [0.21, 1]]}
        part-4: {is: line, at: [[0.2, 1], [0.37, 0.76]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.9], [0.13, 0], [0.3, 0.49], [0, 0.87]]}
        part-2: {is: arc, at: [[0.11, 1], [0.4, 0.79], [0.3, 0.49]]}
        part-3: {is: line, at: [[0.01, 0.93], [0.1, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0], [0, 0.89]]}
        part-2: {is: arc, at: [[0.02, 0.78], [0.29, 0.62], [0.47, 0.86]]}
        part-3: {is: arc, at: [[0.47, 0.86], [0.28, 1], [0.05, 0.96]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.57, 1], [0.69, 0.45]]}
        part-2: {is: arc, at: [[0.69, 0.44], [0.2, 0.45], [0.03, 0.94]]}
        part-3: {is: line, at: [[0.03, 0.96], [0, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.25, 0], [0.17, 0.58], [0, 0.92]]}
        part-2: {is: arc, at: [[0.03, 1], [0.29, 0.85], [0.16, 0.59]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.54], [0, 1], [0.18, 0.69]]}
        part-2: {is: line, at: [[0.27, 0], [0.03, 0.56]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.52, 0.52], [0.87, 0]]}
        part-2: {is: line, at: [[0.87, 0], [0.17, 0.91]]}
        part-3: {is: arc, at: [[0.17, 0.91], [0.34, 1], [0.6, 0.79]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.54, 0.58], [0.88, 0.01]]}
        part-2: {is: arc, at: [[0.76, 0.6], [1.24, 0.49], [1.61, 0.15]]}
        part-3: {is: arc, at: [[0.87, 0], [0.58, 0.46], [0.49, 1]]}
        part-4: {is: arc, at: [[0.49, 1], [0.74, 0.85], [0.76, 0.58]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.56], [0.62, 0.01]]}
        part-2: {is: arc, at: [[0.62, 0], [0.38, 0.46], [0.41, 0.97]]}
        part-3: {is: line, at: [[0.41, 0.97], [0.66, 0.66]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.09, 0], [0.41, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.24, 0.51], [0.09, 0]]}
        part-3: {is: arc, at: [[0.4, 0.95], [0.49, 0.47], [0.73, 0.84]]}
        part-4: {is: arc, at: [[0.73, 0.84], [0.44, 0.94], [0.77, 0.57]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.45, 0], [0.02, 0.98], [0, 1], [0.82, 0.39]]}

  c:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0], [0.09, 0.26], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.49, 0.01]]}
        part-2: {is: arc, at: [[1.49, 0], [1.02, 0.37], [0.93, 0.98]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.76, 0.98], [1.42, 0.6]]}
        part-2: {is: arc, at: [[0.78, 0], [0.14, 0.3], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.71], [1.59, 0]]}
        part-2: {is: arc, at: [[1.6, 0.03], [1, 0.49], [1.3, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0, 0.4], [0.04, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [1.1, 0.56], [1.94, 0.03]]}
        part-2: {is: arc, at: [[1.95, 0], [1.47, 0.46], [2, 0.94]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.43, 0.85], [2, 0.15]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.26], [0, 0.8], [0.36, 1]]}
        part-2: {is: arc, at: [[0.43, 0.4], [0.39, 0], [0.1, 0.26]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.09], [0.01, 0.4], [0.46, 1]]}
        part-2: {is: line, at: [[0, 0], [0.74, 0.11]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.66], [0.48, 0.98], [1.09, 1]]}
        part-2: {is: arc, at: [[0.8, 0], [0.26, 0.13], [0, 0.65]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.88, 0.34], [0.45, 0], [0, 0.56]]}
        part-2: {is: arc, at: [[0.04, 0.56], [0.57, 1], [1.34, 0.88]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0], [0, 1]]}

  d:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0], [0.45, 0.89]]}
        part-2: {is: arc, at: [[0.43, 0.81], [0.16, 0.61], [0, 0.88]]}
        part-3: {is: arc, at: [[0, 0.88], [0.26, 1], [0.56, 0.91]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.99], [0.83, 0.59], [1.17, 0]]}
        part-2: {is: arc, at: [[1.17, 0], [0.83, 0.38], [0.62, 0.87]]}
        part-3: {is: line, at: [[0, 0.94], [0.57, 0.67]]}
        part-4: {is: arc, at: [[0.61, 0.62], [0.37, 0.73], [0.28, 0.97]]}
        part-5: {is: arc, at: [[0.62, 0.87], [0.82, 1], [1.08, 0.89]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 1], [0.75, 0.6], [0.92, 0.01]]}
        part-2: {is: arc, at: [[0, 0.94], [0.38, 0.83], [0.6, 0.58]]}
        part-3: {is: arc, at: [[0.91, 0], [0.77, 0.44], [0.87, 0.89]]}
        part-4: {is: arc, at: [[0.85, 0.9], [1.16, 0.9], [1.42, 0.75]]}
        part-5: {is: arc, at: [[0.58, 0.56], [0.29, 0.72], [0.27, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.97], [0.81, 0.58], [1.2, 0.01]]}
        part-2: {is: arc, at: [[1.2, 0], [0.84, 0.44], [0.66, 1]]}
        part-3: {is: line, at: [[0, 0.94], [0.41, 0.82]]}
        part-4: {is: arc, at: [[0.54, 0.65], [0.28, 0.75], [0.12, 0.98]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.96], [0.68, 0.57], [0.67, 0.52], [0.37, 0.99]]}
        part-2: {is: arc, at: [[0.4, 1], [0.83, 0.58], [1.01, 0]]}
        part-3: {is: arc, at: [[1, 0], [0.8, 0.48], [0.88, 0.96]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.57, 0], [0.46, 0.91]]}
        part-2: {is: arc, at: [[0.37, 0.68], [0.12, 0.71], [0, 0.97]]}
        part-3: {is: arc, at: [[0, 0.97], [0.2, 1], [0.39, 0.93]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0], [0.43, 0.96]]}
        part-2: {is: arc, at: [[0, 0.72], [0.26, 0.55], [0.37, 0.88]]}
        part-3: {is: arc, at: [[0.38, 0.97], [0.07, 1], [0.02, 0.69]]}
        part-4: {is: line, at: [[0.43, 1], [0.67, 0.82]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.55, 0.63], [0.8, 0]]}
        part-2: {is: arc, at: [[0.45, 0.54], [0.11, 0.64], [0.01, 0.98]]}
        part-3: {is: arc, at: [[0.8, 0], [0.58, 0.47], [0.56, 0.99]]}
        part-4: {is: line, at: [[0.56, 1], [0.94, 0.85]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.38, 0.98], [0.26, 0], [0.26, 0], [0.54, 1]]}
        part-2: {is: arc, at: [[0.29, 0.67], [0, 0.94], [0.38, 0.98]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0.63], [0.21, 0.45], [0, 0.82]]}
        part-2: {is: arc, at: [[0.61, 0], [0.6, 0.54], [0.85, 1]]}
        part-3: {is: arc, at: [[0.01, 0.81], [0.3, 0.98], [0.56, 0.72]]}
        part-4: {is: line, at: [[0.56, 0.72], [0.61, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.02], [0.27, 0.55], [0.56, 1]]}
        part-2: {is: arc, at: [[0.24, 0.88], [0.38, 0.43], [0.22, 0]]}
        part-3: {is: arc, at: [[0.22, 0.7], [0, 0.86], [0.24, 0.88]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.76, 0.67], [1.17, 0]]}
        part-2: {is: arc, at: [[1.17, 0], [0.82, 0.58], [1.31, 1]]}
        part-3: {is: arc, at: [[0.91, 0.41], [0.36, 0.5], [0, 0.96]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.6], [0.8, 0]]}
        part-2: {is: arc, at: [[0.8, 0], [0.57, 0.38], [0.5, 0.82]]}
        part-3: {is: arc, at: [[0.24, 0.71], [0.06, 0.81], [0, 1]]}
        part-4: {is: line, at: [[0.5, 0.82], [0.83, 0.78]]}

  e:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.87, 0.72], [1.36, 0.02]]}
        part-2: {is: arc, at: [[1.35, 0], [0.81, 0.35], [0.73, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.22], [0.81, 0]]}
        part-2: {is: arc, at: [[0.17, 0.49], [0, 0.78], [0.2, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.6], [0.6, 0]]}
        part-2: {is: arc, at: [[0.61, 0], [0.27, 0.44], [0.45, 0.98]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0.76], [1.37, 0.63], [2, 0.12]]}
        part-2: {is: arc, at: [[0.78, 0], [0.42, 0.31], [0.52, 0.76]]}
        part-3: {is: line, at: [[0, 0.71], [0.65, 0.39]]}
        part-4: {is: line, at: [[0.66, 0.39], [0.78, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0, 0.48], [0.31, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.1, 0.04]]}
        part-2: {is: arc, at: [[1.04, 0], [0.74, 0.34], [1, 0.61]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.54], [0.59, 0.99], [1.22, 0.7]]}
        part-2: {is: arc, at: [[0, 1], [0.43, 0.87], [0.68, 0.54]]}
        part-3: {is: line, at: [[0.61, 0.03], [1.14, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.78], [0.68, 1], [1.38, 0.75]]}
        part-2: {is: arc, at: [[0.64, 0], [0.13, 0.19], [0, 0.78]]}
        part-3: {is: arc, at: [[0.05, 0.55], [0.45, 0.36], [0.64, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0], [0.07, 0.46], [0.36, 1]]}
        part-2: {is: arc, at: [[0, 0.49], [0.32, 0.34], [0.49, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0, 0.65], [0.53, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.05, 0], [0.92, 0.88], [2, 0.28]]}
        part-2: {is: arc, at: [[0, 0.84], [0.71, 0.55], [1.05, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.87], [0.69, 0.67], [0.99, 0.01]]}
        part-2: {is: arc, at: [[1.01, 0], [0.58, 0.55], [1.01, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.06], [0.9, 0.87], [2, 0]]}

  f:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.79, 0], [0, 1], [0.16, 0.51], [0.78, 0.01]]}
        part-2: {is: line, at: [[0, 1], [0.41, 0.47]]}
        part-3: {is: line, at: [[0.4, 0.49], [0.58, 0.47]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.32, 0], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0.2, 0.47], [0.43, 0]]}
        part-2: {is: line, at: [[0, 0.63], [0.47, 0.57]]}
        part-3: {is: arc, at: [[0.43, 0], [0.48, 0.21], [0.34, 0.42]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.3, 0], [0.04, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.15, 0.58], [0.53, 0.39]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 0], [0.21, 1]]}
        part-2: {is: arc, at: [[0.2, 0.99], [0.11, 0.73], [0.37, 0.52]]}
        part-3: {is: arc, at: [[0, 0.5], [0.23, 0.26], [0.16, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0.96], [0.13, 0]]}
        part-2: {is: line, at: [[0.04, 0.8], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.02], [0.15, 0.56], [0.41, 1]]}
        part-2: {is: arc, at: [[0, 0.53], [0.23, 0.31], [0.21, 0]]}
        part-3: {is: arc, at: [[0.41, 1], [0.4, 0.68], [0.18, 0.46]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.16, 1], [0.14, 0], [0, 0.33], [0.41, 0.27]]}
        part-2: {is: line, at: [[0.07, 0.71], [0.16, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.43, 0], [0.16, 1]]}
        part-2: {is: arc, at: [[0, 0.73], [0.29, 0.4], [0.43, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.09, 0.55], [0.38, 0.49], [0.23, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.14, 0.78], [0.09, 0.51]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.18, 0.98], [0.5, 0], [0.25, 0.01], [0.18, 1]]}
        part-2: {is: arc, at: [[0, 0.55], [0.21, 0.33], [0.27, 0.01]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 1], [0, 0.3], [0.66, 0]]}
        part-2: {is: line, at: [[0.05, 0.47], [0.54, 0.51]]}

  g:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.11], [0.28, 0.6], [0.03, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0, 0.76], [0.14, 0.53]]}
        part-3: {is: arc, at: [[0.41, 0], [0.27, 0.06], [0.2, 0.22]]}
        part-4: {is: arc, at: [[0.12, 0.22], [0.27, 0.17], [0.38, 0.05]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.87], [0.25, 1], [0.45, 0.89]]}
        part-2: {is: line, at: [[0.46, 0.89], [0.34, 0.11]]}
        part-3: {is: arc, at: [[0.34, 0.14], [0.17, 0.34], [0, 0.17]]}
        part-4: {is: arc, at: [[0, 0.17], [0.14, 0], [0.31, 0.06]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0.99], [0.07, 0.02]]}
        part-2: {is: arc, at: [[0.08, 0.42], [0, 0.75], [0.2, 1]]}
        part-3: {is: arc, at: [[0.07, 0.07], [0.13, 0], [0.12, 0.03]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.35, 0.38], [0.22, 1], [0, 0.56], [0.34, 0.37]]}
        part-2: {is: line, at: [[0.14, 0.95], [0.81, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.38, 0.06], [0.27, 0.81]]}
        part-2: {is: arc, at: [[0.09, 0.22], [0.26, 0.21], [0.39, 0.05]]}
        part-3: {is: arc, at: [[0, 0.79], [0.2, 0.5], [0.48, 0.33]]}
        part-4: {is: arc, at: [[0.27, 0.81], [0.11, 1], [0, 0.79]]}
        part-5: {is: arc, at: [[0.36, 0.03], [0.19, 0], [0.1, 0.23]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.4], [0.55, 0.07]]}
        part-2: {is: arc, at: [[0.34, 0.39], [0.41, 0.76], [0.17, 1]]}
        part-3: {is: arc, at: [[0.54, 0], [0.35, 0.11], [0.34, 0.39]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.66], [0.85, 0.13]]}
        part-2: {is: arc, at: [[0.89, 0.3], [0.36, 0.56], [0, 0.98]]}
        part-3: {is: arc, at: [[0.55, 0.18], [0.73, 0], [0.95, 0.02]]}
        part-4: {is: arc, at: [[0.84, 0.08], [0.65, 0.18], [0.48, 0.15]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0.08], [0.24, 1], [0, 0.32], [0.49, 0.03]]}
        part-2: {is: arc, at: [[0.24, 0.99], [0.38, 0.59], [0.69, 0.29]]}
        part-3: {is: line, at: [[0.48, 0], [0.26, 0.26]]}
        part-4: {is: arc, at: [[0.26, 0.35], [0.47, 0.26], [0.61, 0.06]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0.31, 0.51], [0.23, 1]]}
        part-2: {is: arc, at: [[0, 0.02], [0.01, 0.16], [0.1, 0.02]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.32, 0.14], [0.48, 1]]}
        part-2: {is: arc, at: [[0, 0.09], [0.06, 0.42], [0.31, 0.18]]}
        part-3: {is: arc, at: [[0.27, 0.14], [0.16, 0], [0, 0.09]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.58], [0.26, 0.1]]}
        part-2: {is: arc, at: [[0.25, 0.15], [0.06, 0.46], [0.03, 0.15]]}
        part-3: {is: arc, at: [[0.04, 0.15], [0.2, 0], [0.15, 0.12]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.23, 0.09], [0.2, 1]]}
        part-2: {is: arc, at: [[0.23, 0], [0, 0.09], [0.22, 0.13]]}

  h:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.05, 0.98]]}
        part-2: {is: line, at: [[0.48, 0.47], [0.73, 1]]}
        part-3: {is: arc, at: [[0.05, 0.98], [0.21, 0.68], [0.49, 0.47]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0.09], [0, 0.96]]}
        part-2: {is: arc, at: [[0.04, 0.91], [0.34, 0.77], [0.43, 1]]}
        part-3: {is: line, at: [[0.39, 0.15], [0.52, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.22, 0.89], [1.02, 1]]}
        part-2: {is: arc, at: [[0.19, 0], [0.13, 0.44], [0.22, 0.9]]}
        part-3: {is: arc, at: [[0, 0.67], [0.29, 0.38], [0.2, 0.01]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.75, 0.65], [1.2, 0]]}
        part-2: {is: line, at: [[1.2, 0], [0.71, 0.96]]}
        part-3: {is: arc, at: [[0.71, 0.97], [0.98, 0.73], [1.18, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.79, 0], [0.03, 0.95]]}
        part-2: {is: line, at: [[0.13, 0.7], [0.79, 0]]}
        part-3: {is: arc, at: [[0.4, 0.73], [0.46, 0.92], [0.63, 1]]}
        part-4: {is: line, at: [[0, 0.96], [0.37, 0.72]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 0.28], [0.49, 1], [0.09, 0.59], [0.33, 0.29]]}
        part-2: {is: line, at: [[0, 0], [0.09, 0.58]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.27, 0], [0, 1], [0.01, 0.98], [0.35, 0.69]]}
        part-2: {is: arc, at: [[0.37, 0.69], [0.38, 0.99], [0.64, 0.97]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 0.28], [0.5, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.05, 0.3], [0.25, 0.28]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0], [0.18, 0.48], [0.28, 0.96]]}
        part-2: {is: arc, at: [[0.28, 0.91], [0.53, 0.7], [0.67, 1]]}
        part-3: {is: arc, at: [[0, 0.75], [0.3, 0.43], [0.19, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.39, 0.51], [0.39, 0.51], [0.39, 1]]}
        part-2: {is: line, at: [[0.24, 0], [0, 0.93]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.18, 0.7], [0.47, 0.46]]}
        part-3: {is: arc, at: [[0.47, 0.46], [0.58, 0.71], [0.51, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.44, 0], [0, 0.94], [0, 0.94], [0.42, 0.62]]}
        part-2: {is: arc, at: [[0.44, 0.64], [0.43, 0.83], [0.47, 1]]}

  i:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.86, 0.56], [2, 0.08], [1, 0.02], [0.83, 0.55]]}
        part-2: {is: arc, at: [[0, 0.49], [0.59, 0.3], [1, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.54, 0.59]]}
        part-2: {is: arc, at: [[0.54, 0.57], [0.45, 0.82], [0.61, 0.99]]}
        part-3: {is: dot, at: [[0.63, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.55, 0.62]]}
        part-2: {is: arc, at: [[0.55, 0.61], [0.49, 0.8], [0.58, 0.96]]}
        part-3: {is: dot, at: [[0.89, 0.02]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.49, 0.57]]}
        part-2: {is: arc, at: [[0.48, 0.56], [0.46, 0.87], [0.65, 0.99]]}
        part-3: {is: line, at: [[0.48, 0], [0.7, 0.06]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.85, 0.73], [0.99, 0.9]]}
        part-2: {is: dot, at: [[1.04, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.73, 0.89], [2, 0.61]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.11, 0.55]]}
        part-2: {is: dot, at: [[0.28, 0.04]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.19, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.4, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.41, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0], [0, 0.67], [0.58, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.81, 0]]}

  j:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 1], [0.51, 0.51], [0.53, 0]]}
        part-2: {is: arc, at: [[0.13, 0.41], [0, 0.76], [0.33, 0.99]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0.87], [0.2, 0.28]]}
        part-2: {is: line, at: [[0.1, 0.26], [0.1, 0]]}
        part-3: {is: arc, at: [[0, 0.91], [0.16, 1], [0.29, 0.87]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.46, 0.02], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.04, 0.66], [0.3, 0.38]]}
        part-3: {is: line, at: [[0.16, 0.27], [0.54, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.99], [0.32, 0.65], [0.35, 0.29]]}
        part-2: {is: arc, at: [[0, 0.9], [0.08, 1], [0.21, 0.99]]}
        part-3: {is: line, at: [[0.31, 0.07], [0.39, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0], [0.22, 0.53], [0.04, 1]]}
        part-2: {is: arc, at: [[0, 0.96], [0.22, 0.46], [0.74, 0.13]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.87], [0.37, 0.39], [0.15, 0]]}
        part-2: {is: line, at: [[0, 0.18], [0.52, 0.16]]}
        part-3: {is: arc, at: [[0.19, 1], [0.31, 1], [0.42, 0.87]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.96], [0.49, 0.38]]}
        part-2: {is: arc, at: [[0.33, 0], [0.41, 0.02], [0.52, 0.15]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 0], [0.07, 1], [0, 0.29], [0.21, 0.02]]}
        part-2: {is: arc, at: [[0.07, 1], [0.12, 0.53], [0.4, 0.13]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0, 0.54], [0.33, 0.09]]}
        part-2: {is: arc, at: [[0.04, 0], [0.15, 0.51], [0.09, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.36, 0], [0.38, 0.69], [0.1, 0.56], [0.78, 0.37]]}
        part-2: {is: arc, at: [[0.38, 0.69], [0.06, 1], [0.1, 0.56]]}
        part-3: {is: line, at: [[0, 0.45], [0.36, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.69], [0.06, 0.98], [0.37, 1]]}
        part-2: {is: line, at: [[0.37, 1], [0.21, 0.3]]}
        part-3: {is: arc, at: [[0.16, 0], [0.19, 0.01], [0.25, 0.04]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.11, 1], [0.41, 0], [0.41, 0.01], [0.06, 0.29]]}
        part-2: {is: line, at: [[0, 0.79], [0.11, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.26, 0.26], [0.35, 0.98], [0.35, 0.98], [0.07, 0.96]]}
        part-2: {is: arc, at: [[0, 0.35], [0.16, 0.41], [0.26, 0.26]]}
        part-3: {is: arc, at: [[0.19, 0], [0.28, 0.02], [0.3, 0.01]]}

  k:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 0], [0.02, 0.95], [0.02, 0.95], [0.57, 0.31]]}
        part-2: {is: line, at: [[0.26, 0.64], [0.42, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.31, 0], [0.28, 0.73], [0, 0.92]]}
        part-2: {is: arc, at: [[0.32, 1], [0.2, 0.88], [0.26, 0.72]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.07, 0.65], [0.42, 0.34], [0, 0], [0.08, 1]]}
        part-2: {is: arc, at: [[0.13, 0.67], [0.4, 0.86], [0.71, 0.93]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.37, 0.45], [0.91, 0.07]]}
        part-2: {is: line, at: [[0.2, 0], [0, 1]]}
        part-3: {is: arc, at: [[0.47, 0.52], [0.61, 0.82], [0.86, 0.98]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.52], [0.46, 0.62], [0.19, 0.79]]}
        part-2: {is: line, at: [[0.12, 0], [0, 1]]}
        part-3: {is: arc, at: [[0, 0.99], [0.08, 0.75], [0.24, 0.52]]}
        part-4: {is: line, at: [[0.19, 0.82], [0.51, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.95], [0.58, 0.05]]}
        part-2: {is: line, at: [[0.27, 0.88], [0.6, 0.61]]}
        part-3: {is: line, at: [[0.42, 1], [0.3, 0.81]]}
        part-4: {is: line, at: [[0.61, 0], [0.52, 0.16]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0], [0, 0.95], [0.01, 0.94], [0.32, 0.46]]}
        part-2: {is: arc, at: [[0.3, 0.48], [0.17, 0.8], [0.43, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.24, 0.72], [0.45, 0.93], [0.01, 0.98], [0.35, 0]]}
        part-2: {is: line, at: [[0.19, 0.72], [0.55, 0.41]]}
        part-3: {is: line, at: [[0.07, 0.88], [0, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0], [0.17, 0.71], [0.48, 0.96]]}
        part-2: {is: arc, at: [[0, 1], [0.31, 0.6], [0.25, 0.06]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.38, 0], [0.42, 1], [0.42, 1], [0.78, 0.42]]}
        part-2: {is: arc, at: [[0.77, 0.4], [0.67, 0.94], [1.32, 0.59]]}
        part-3: {is: arc, at: [[0, 1], [0.39, 0.57], [0.38, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.71, 0.63], [1.15, 0]]}
        part-2: {is: line, at: [[1.15, 0], [0.61, 0.78]]}
        part-3: {is: arc, at: [[1.21, 0.45], [0.97, 0.69], [0.96, 0.96]]}
        part-4: {is: arc, at: [[0.65, 0.8], [0.91, 0.57], [1.21, 0.44]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.12, 0.74], [0.37, 0.6]]}
        part-3: {is: line, at: [[0.16, 0.83], [0.54, 0.93]]}
        part-4: {is: arc, at: [[0.37, 0.6], [0.35, 0.77], [0.16, 0.83]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0], [0, 0.97], [0.01, 0.92], [0.56, 0.52]]}
        part-2: {is: arc, at: [[0.57, 0.55], [0.43, 0.73], [0.22, 0.85]]}
        part-3: {is: arc, at: [[0.24, 0.85], [0.37, 0.96], [0.55, 1]]}
        part-4: {is: line, at: [[0.41, 0.26], [0.54, 0]]}

  l:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.56, 0.63], [0.77, 0]]}
        part-2: {is: arc, at: [[0.77, 0], [0.45, 0.44], [0.42, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0, 0.48], [0.18, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.63, 0.58], [1.07, 0]]}
        part-2: {is: arc, at: [[1.07, 0], [0.58, 0.4], [0.4, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.18, 0.44], [0.04, 0]]}
        part-2: {is: arc, at: [[0.04, 0], [0.05, 0.56], [0.36, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.25, 0.53], [0.37, 0.01]]}
        part-2: {is: arc, at: [[0.37, 0], [0.19, 0.43], [0.19, 0.91]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.61, 0.74], [0.73, 0.06]]}
        part-2: {is: arc, at: [[0.69, 0], [0.65, 0.48], [0.91, 0.9]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.63, 0.63], [0.96, 0]]}
        part-2: {is: arc, at: [[0.96, 0], [0.69, 0.45], [0.7, 0.98]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.77, 0.64], [1.31, 0]]}
        part-2: {is: arc, at: [[1.31, 0], [0.77, 0.36], [0.45, 0.95]]}
        part-3: {is: arc, at: [[0.45, 0.95], [0.74, 1], [1.05, 0.89]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.31, 0.47], [0.19, 1]]}
        part-2: {is: arc, at: [[0, 0.69], [0.4, 0.41], [0.64, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.9], [0.79, 0.67], [1.22, 0]]}
        part-2: {is: arc, at: [[1.22, 0], [0.75, 0.31], [0.81, 0.9]]}
        part-3: {is: arc, at: [[0.81, 0.9], [1.31, 1], [1.83, 0.89]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0], [0, 0.49], [0.11, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.2, 0], [0, 1], [0, 1], [0.23, 0.66]]}

  m:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.94, 0.81], [1.14, 0.3], [1.64, 0]]}
        part-2: {is: arc, at: [[1.64, 0], [1.94, 0.44], [2, 0.94]]}
        part-3: {is: arc, at: [[0.07, 0.89], [0.19, 0.39], [0.57, 0]]}
        part-4: {is: arc, at: [[0.56, 0], [0.9, 0.36], [0.94, 0.82]]}
        part-5: {is: line, at: [[0, 0.05], [0.06, 0.9]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.23], [1.08, 0.02]]}
        part-2: {is: arc, at: [[1.24, 0.06], [1.62, 0.09], [2, 0.25]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.75, 0], [1.02, 1]]}
        part-2: {is: line, at: [[0.22, 0.45], [0.66, 0.03]]}
        part-3: {is: line, at: [[0, 0.11], [0.09, 0.45]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.42], [1.15, 0]]}
        part-2: {is: arc, at: [[0.83, 0.87], [1.3, 0.47], [1.82, 0.23]]}
        part-3: {is: line, at: [[1.18, 0.01], [0.8, 0.84]]}
        part-4: {is: line, at: [[1.89, 0.22], [1.66, 0.89]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.11, 0.78], [1.9, 0.02], [2, 0], [1.77, 0.89]]}
        part-2: {is: arc, at: [[0.39, 0.91], [0.73, 0.38], [1.29, 0.04]]}
        part-3: {is: arc, at: [[0, 0.35], [0.34, 0.02], [0.75, 0.12]]}
        part-4: {is: line, at: [[0.8, 0.14], [0.42, 0.9]]}
        part-5: {is: line, at: [[1.36, 0.02], [1.06, 0.83]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.35], [1.25, 0.21], [2, 0.46]]}
        part-2: {is: arc, at: [[0, 0], [0.4, 0], [0.42, 0.34]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.21, 0.43], [0.62, 0]]}
        part-2: {is: arc, at: [[0.63, 0], [0.87, 0.38], [0.92, 0.81]]}
        part-3: {is: line, at: [[0, 0.03], [0.14, 1]]}
        part-4: {is: arc, at: [[0.92, 0.81], [0.98, 0.4], [1.29, 0.05]]}
        part-5: {is: line, at: [[1.3, 0.05], [1.75, 0.92]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0.53], [0.82, 0.17], [1.19, 0.15]]}
        part-2: {is: arc, at: [[0.35, 0.04], [0.6, 0.21], [0.66, 0.53]]}
        part-3: {is: line, at: [[0, 0.56], [0.22, 0]]}
        part-4: {is: arc, at: [[1.39, 0.39], [1.69, 0.24], [2, 0.33]]}
        part-5: {is: line, at: [[1.19, 0.15], [1.39, 0.42]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.19]]}

  n:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0.92], [1.35, 0], [1.35, 0], [1.18, 0.85]]}
        part-2: {is: line, at: [[0.44, 0.13], [0, 0.92]]}
        part-3: {is: arc, at: [[1.11, 1], [1.34, 0.95], [1.59, 0.8]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.25]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.93], [0.77, 0.17], [0, 0], [0.08, 0.93]]}
        part-2: {is: line, at: [[0.77, 0.18], [1, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.24], [0.83, 0], [1.19, 0.31]]}
        part-2: {is: arc, at: [[1.22, 0.31], [1.7, 0.01], [2, 0.35]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.26, 0.43], [0.72, 0]]}
        part-2: {is: line, at: [[0.72, 0], [1.15, 1]]}
        part-3: {is: line, at: [[0, 0.07], [0.02, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.51], [0.92, 0], [2, 0.32]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 0.72], [0.71, 0.18], [0.74, 0.16], [1.21, 0.78]]}
        part-2: {is: arc, at: [[1.21, 0.78], [1.74, 0.54], [2, 0.11]]}
        part-3: {is: line, at: [[0.16, 0.11], [0.11, 0.73]]}
        part-4: {is: line, at: [[0, 0.24], [0.14, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.28], [0.76, 0.62], [1.37, 0.66]]}
        part-2: {is: line, at: [[0, 0], [0.24, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.58], [2, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0, 0.81], [0.95, 0.44]]}
        part-2: {is: line, at: [[0.92, 0.44], [1.16, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0], [1.08, 0.46], [2, 0.26]]}
        part-2: {is: arc, at: [[0, 0.08], [0.04, 0.48], [0.43, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.5, 0.46], [1.12, 0.2]]}
        part-2: {is: arc, at: [[0.64, 0], [0.5, 0.56], [0.09, 1]]}
        part-3: {is: arc, at: [[0, 0.39], [0.29, 0.14], [0.64, 0]]}
        part-4: {is: line, at: [[1.12, 0.2], [1.03, 0.78]]}
        part-5: {is: line, at: [[1.01, 0.88], [1.29, 0.72]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.91], [1.1, 0.15], [2, 0.66]]}
        part-2: {is: line, at: [[0, 0], [0.1, 0.91]]}

  o:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.37, 0.25], [1.63, 0.85], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.73], [0.88, 0.5], [1.55, 0.13]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.89], [0.79, 0.59], [0.98, 0]]}
        part-2: {is: arc, at: [[0.2, 0.76], [0, 1], [0.2, 0.97]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.51], [0.69, 0.36], [1.28, 0.05]]}
        part-2: {is: arc, at: [[1.18, 0.1], [1.19, 0.64], [1.77, 0.13]]}
        part-3: {is: arc, at: [[1.51, 0.12], [1.65, 0], [2, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.42], [0.42, 1], [0.88, 0.41]]}
        part-2: {is: arc, at: [[0.83, 0.35], [0.44, 0], [0.02, 0.4]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.02], [0.75, 0.75], [0, 0.99]]}
        part-2: {is: arc, at: [[0.01, 1], [0.06, 0.41], [0.48, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 0.27], [0.42, 1], [0, 0.34]]}
        part-2: {is: line, at: [[0.13, 0.13], [0.87, 0.08]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [1.04, 0.71], [1.7, 0]]}
        part-2: {is: arc, at: [[1.61, 0.05], [1.17, 0.86], [1.76, 0.93]]}
        part-3: {is: line, at: [[1.73, 0.93], [1.96, 0.04]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [0.17, 0.51], [0.09, 1]]}
        part-2: {is: line, at: [[0.09, 1], [0.06, 0.12]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0], [0, 1], [1.1, 0.14]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.93, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.87], [0.67, 1], [1.13, 0.47]]}
        part-2: {is: arc, at: [[0.44, 0.07], [0.07, 0.38], [0, 0.86]]}
        part-3: {is: arc, at: [[1.13, 0.47], [0.99, 0.1], [0.62, 0]]}
        part-4: {is: line, at: [[0.44, 0.08], [0.67, 0.01]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.53, 0.65], [0.65, 0.03]]}
        part-2: {is: arc, at: [[0.57, 0], [0.12, 0.41], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 1], [1.3, 0]]}
        part-2: {is: arc, at: [[0.49, 0.05], [0, 0.47], [0.03, 1]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.03, 0.18], [0.69, 1], [1.2, 0.01]]}
        part-2: {is: line, at: [[0, 0], [1.07, 0.13]]}

  p:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.02, 0.45], [0.3, 0]]}
        part-2: {is: arc, at: [[0.3, 0], [0.42, 0.34], [0.07, 0.5]]}
        part-3: {is: line, at: [[0.01, 0.18], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.7, 0.1], [0.01, 1], [0.2, 0.33], [0.69, 0.09]]}
        part-2: {is: arc, at: [[0, 1], [0.43, 0.4], [1.05, 0]]}
        part-3: {is: line, at: [[1.07, 0], [0.77, 0.4]]}
        part-4: {is: line, at: [[0.65, 0.38], [0.95, 0.33]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.16, 0.41], [0.59, 0]]}
        part-2: {is: arc, at: [[0.59, 0], [0.57, 0.32], [0.27, 0.48]]}
        part-3: {is: line, at: [[0.22, 0.34], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.01], [0.49, 0.13], [0.14, 0.42]]}
        part-2: {is: line, at: [[0.11, 1], [0.07, 0]]}
        part-3: {is: line, at: [[0, 0.14], [0.1, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.14, 0.07]]}
        part-2: {is: arc, at: [[0.13, 0.02], [0.44, 0], [0.69, 0.15]]}
        part-3: {is: arc, at: [[0.7, 0.17], [0.48, 0.4], [0.16, 0.47]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.44], [0.64, 0.01]]}
        part-2: {is: line, at: [[0.32, 0.05], [0, 1]]}
        part-3: {is: arc, at: [[0.64, 0], [0.62, 0.22], [0.46, 0.38]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.87, 0], [0, 1], [0.23, 0.31], [0.87, 0.01]]}
        part-2: {is: arc, at: [[0, 1], [0.45, 0.46], [1.07, 0.14]]}
        part-3: {is: line, at: [[1.14, 0.16], [0.71, 0.45]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0.01], [0.43, 1]]}
        part-2: {is: arc, at: [[0.42, 0.99], [0.48, 0.54], [0.75, 0.39]]}
        part-3: {is: arc, at: [[0, 0.56], [0.32, 0.34], [0.47, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.4, 0.06], [0.66, 0.35]]}
        part-2: {is: line, at: [[0.06, 0.27], [0.2, 1]]}
        part-3: {is: arc, at: [[0.66, 0.35], [0.41, 0.48], [0.12, 0.44]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.34, 0], [0, 1], [0.13, 0.39], [0.35, 0.07]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 1], [0.49, 0.05]]}
        part-2: {is: arc, at: [[0.23, 0], [0.2, 0.51], [0.04, 1]]}
        part-3: {is: arc, at: [[0.49, 0.05], [0.45, 0.47], [0.64, 0.52]]}
        part-4: {is: line, at: [[0, 0.38], [0.23, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.97], [0.05, 0.49], [0.09, 0]]}
        part-2: {is: line, at: [[0, 0.18], [0.23, 1]]}
        part-3: {is: arc, at: [[0.09, 0], [0.26, 0.18], [0.08, 0.35]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.12, 0.47], [0.43, 0]]}
        part-2: {is: arc, at: [[0.43, 0], [0.42, 0.26], [0.23, 0.47]]}

  q:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.38, 0.07]]}
        part-2: {is: arc, at: [[0.27, 0.37], [0.24, 0.75], [0, 1]]}
        part-3: {is: arc, at: [[0.1, 0.3], [0.18, 0.06], [0.38, 0]]}
        part-4: {is: arc, at: [[0.39, 0.04], [0.28, 0.22], [0.12, 0.32]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.19, 1], [0.38, 0.08]]}
        part-2: {is: arc, at: [[0.38, 0.1], [0.24, 0.33], [0, 0.38]]}
        part-3: {is: arc, at: [[0, 0.38], [0.08, 0.13], [0.29, 0]]}
        part-4: {is: arc, at: [[0.32, 0], [0.34, 0.04], [0.33, 0.1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 1], [0.25, 0.52], [0.33, 0.04]]}
        part-2: {is: arc, at: [[0.32, 0.37], [0.51, 0.69], [0.32, 1]]}
        part-3: {is: arc, at: [[0.01, 0.26], [0.08, 0.03], [0.28, 0]]}
        part-4: {is: arc, at: [[0.33, 0.1], [0.2, 0.27], [0, 0.27]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.26, 0.06], [0.05, 1], [0.01, 0.44], [0.26, 0.07]]}
        part-2: {is: line, at: [[0.05, 1], [0.51, 0.08]]}
        part-3: {is: line, at: [[0.2, 0], [0, 0.44]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.18], [0.23, 0.61], [0.32, 1]]}
        part-2: {is: arc, at: [[0.25, 0], [0, 0.2], [0.22, 0.25]]}
        part-3: {is: arc, at: [[0.33, 0.99], [0.45, 0.65], [0.23, 0.37]]}
        part-4: {is: arc, at: [[0.21, 0.37], [0.46, 0.29], [0.65, 0.09]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.16], [0.1, 0.55], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.23, 0.8], [0.28, 0.41]]}
        part-3: {is: arc, at: [[0.25, 0], [0.12, 0.14], [0.26, 0.19]]}
        part-4: {is: arc, at: [[0.3, 0.12], [0.31, 0.04], [0.24, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.2, 1], [0.36, 0.09], [0.35, 0.1], [0, 0.24]]}
        part-2: {is: arc, at: [[0, 0.23], [0.13, 0], [0.35, 0.02]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0.13], [0, 1]]}
        part-2: {is: arc, at: [[0.01, 1], [0.19, 0.73], [0.22, 0.38]]}
        part-3: {is: line, at: [[0.24, 0.35], [0.64, 0.16]]}
        part-4: {is: arc, at: [[0.31, 0], [0.15, 0.07], [0.05, 0.24]]}
        part-5: {is: arc, at: [[0, 0.25], [0.16, 0.21], [0.29, 0.11]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0.06], [0.13, 0], [0, 0.33]]}
        part-2: {is: arc, at: [[0, 0.35], [0.31, 0.39], [0.53, 0.16]]}
        part-3: {is: line, at: [[0.52, 0.15], [0.47, 0.95]]}
        part-4: {is: arc, at: [[0.47, 0.95], [0.65, 1], [0.82, 0.88]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.18, 1], [0.32, 0.06]]}
        part-2: {is: arc, at: [[0.3, 0.33], [0.32, 0.65], [0.21, 0.97]]}
        part-3: {is: arc, at: [[0.01, 0.38], [0.09, 0.07], [0.32, 0]]}
        part-4: {is: arc, at: [[0.31, 0.05], [0.2, 0.29], [0, 0.41]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0.04], [0, 0.18], [0.08, 0.57]]}
        part-2: {is: line, at: [[0.34, 0], [0.37, 1]]}
        part-3: {is: arc, at: [[0.08, 0.57], [0.31, 0.32], [0.37, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 0.89], [0.38, 0.18]]}
        part-2: {is: arc, at: [[0.39, 0.21], [0.19, 0.29], [0.23, 0.08]]}
        part-3: {is: arc, at: [[0.24, 0.07], [0.41, 0], [0.39, 0.15]]}
        part-4: {is: line, at: [[0, 1], [0.18, 0.87]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.37, 0.04], [0.4, 1]]}
        part-2: {is: arc, at: [[0.3, 0], [0, 0.19], [0.18, 0.49]]}
        part-3: {is: arc, at: [[0.18, 0.49], [0.33, 0.28], [0.37, 0.03]]}

  r:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [1.59, 0], [1.67, 0.01], [1.61, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.55], [1.42, 0], [2, 0.74]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.81], [0, 0.15], [0.61, 0]]}
        part-2: {is: arc, at: [[0.61, 0], [0.69, 0.37], [0.39, 0.67]]}
        part-3: {is: line, at: [[0.42, 0.68], [1.36, 0.89]]}
        part-4: {is: line, at: [[0, 0.35], [0.05, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 1], [0.89, 0.41], [1.39, 0]]}
        part-2: {is: arc, at: [[0, 0.2], [0.59, 0.37], [0.78, 0.93]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.81]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.93], [1.12, 0]]}
        part-2: {is: arc, at: [[1.12, 0], [1, 0.36], [0.74, 0.69]]}
        part-3: {is: arc, at: [[0.74, 0.69], [0.73, 0.97], [1.05, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.09, 0.44], [0.44, 0]]}
        part-2: {is: line, at: [[0.44, 0], [0.87, 0.13]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.14, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 1], [0.41, 0.44], [0.8, 0.04]]}
        part-2: {is: arc, at: [[0.26, 0], [0.31, 0.51], [0.18, 1]]}
        part-3: {is: arc, at: [[0, 0.16], [0.1, 0.01], [0.26, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.38], [1.11, 0]]}
        part-2: {is: line, at: [[0.16, 0.45], [0, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.43], [0.54, 0.16], [0, 0], [0.02, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.01, 0.39], [1.82, 0], [2, 0.75]]}
        part-2: {is: line, at: [[0, 0.72], [1.01, 0.39]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.98, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.52, 0.61], [1.12, 0.64]]}

  s:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.35, 1], [0.59, 0.73]]}
        part-2: {is: line, at: [[0.59, 0.73], [0.02, 0.29]]}
        part-3: {is: arc, at: [[0.02, 0.29], [0.23, 0.06], [0.51, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.88, 0.59], [1.59, 0]]}
        part-2: {is: line, at: [[1.59, 0.01], [1.2, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.44, 0.8], [0.44, 0.8], [0.05, 0.26]]}
        part-2: {is: arc, at: [[0.05, 0.2], [0.32, 0.03], [0.62, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [2, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.58, 0.58], [0.83, 0.01]]}
        part-2: {is: arc, at: [[0.88, 0.38], [1.37, 0.69], [1.02, 1]]}
        part-3: {is: arc, at: [[0.81, 0], [0.67, 0.2], [0.86, 0.39]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.97], [0.74, 0.61], [0.94, 0]]}
        part-2: {is: arc, at: [[0.15, 0.81], [0.31, 0.85], [0.34, 1]]}
        part-3: {is: arc, at: [[0, 0.75], [0.04, 0.82], [0.18, 0.83]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.7, 0.8], [0.02, 0.14]]}
        part-2: {is: arc, at: [[0, 0.9], [0.37, 1], [0.7, 0.8]]}
        part-3: {is: arc, at: [[0.01, 0.14], [0.18, 0.01], [0.38, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.51, 0.33], [0.22, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.64, 0], [0.62, 0.07], [0.64, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.36, 0.85], [0.23, 0.42]]}
        part-2: {is: arc, at: [[0.23, 0.42], [0.08, 0.1], [0.41, 0]]}
        part-3: {is: arc, at: [[0.17, 0.41], [0, 0.68], [0.02, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.01, 0.06], [1.19, 0.85], [0.47, 0.8]]}
        part-2: {is: arc, at: [[0, 1], [0.62, 0.57], [1.03, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.39, 0.82], [0.13, 0.36]]}
        part-2: {is: arc, at: [[0.12, 0.36], [0.2, 0.06], [0.45, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.9, 0.9], [1.64, 0.13], [0.82, 0], [1.36, 0.87]]}
        part-2: {is: arc, at: [[0, 0.8], [0.62, 0.53], [0.82, 0]]}
        part-3: {is: line, at: [[1.29, 0.95], [0.89, 0.97]]}

  t:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.61, 0.6], [1, 0.01]]}
        part-2: {is: arc, at: [[1, 0], [0.68, 0.45], [0.56, 0.96]]}
        part-3: {is: line, at: [[0.34, 0.33], [1.23, 0.25]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.4, 0.58], [0.61, 0.01]]}
        part-2: {is: line, at: [[0.59, 0], [0.48, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.55, 0.57], [0.85, 0.03]]}
        part-2: {is: line, at: [[0.46, 0.35], [1.57, 0.24]]}
        part-3: {is: arc, at: [[0.83, 0], [0.62, 0.49], [0.65, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.29, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.23, 1], [0.44, 0.18], [0, 0.1], [1.04, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.59, 0.63], [0.93, 0.02]]}
        part-2: {is: arc, at: [[0.92, 0], [0.7, 0.46], [0.71, 0.95]]}
        part-3: {is: line, at: [[0.38, 0.35], [0.96, 0.33]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0], [0.52, 0.51], [0.68, 1]]}
        part-2: {is: arc, at: [[0.05, 0.9], [0.55, 0.54], [0.8, 0]]}
        part-3: {is: line, at: [[0, 0.35], [1.08, 0.28]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.06, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.62], [0.5, 0]]}
        part-2: {is: arc, at: [[0.5, 0], [0.46, 0.51], [0.68, 0.95]]}
        part-3: {is: line, at: [[0.26, 0.42], [0.82, 0.32]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.42], [0.55, 0.38], [0.86, 0]]}
        part-2: {is: line, at: [[0.34, 1], [0.33, 0.04]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 1], [0.38, 0]]}
        part-2: {is: arc, at: [[0.29, 0.58], [0, 0.69], [0.06, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.59, 0], [0.48, 1], [0.26, 0.32], [0.57, 0.02]]}
        part-2: {is: angle, at: [[0, 0.66], [0.73, 0.63], [0.25, 0.93], [0, 0.66]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 0], [0.38, 1]]}
        part-2: {is: arc, at: [[0, 0.89], [0.21, 0.48], [0.15, 0]]}
        part-3: {is: arc, at: [[0.38, 1], [0.33, 0.78], [0.79, 0.66]]}

  u:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 0.73], [1.56, 0.53], [1.99, 0.06]]}
        part-2: {is: arc, at: [[0, 0.73], [0.66, 0.46], [1.1, 0]]}
        part-3: {is: arc, at: [[1.99, 0.06], [1.83, 0.43], [2, 0.75]]}
        part-4: {is: arc, at: [[1.1, 0], [0.89, 0.34], [0.89, 0.73]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.85, 0.67], [1.07, 0]]}
        part-2: {is: line, at: [[0.03, 0.2], [0.1, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.42, 0.29], [0.24, 0.96]]}
        part-2: {is: line, at: [[0.25, 0.98], [1.08, 0.24]]}
        part-3: {is: arc, at: [[1.09, 0.22], [1.01, 0.67], [1.3, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.05], [0.45, 0.92], [1.06, 0]]}
        part-2: {is: arc, at: [[1.06, 0], [1.02, 0.72], [1.8, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.86, 1], [1.3, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.23], [0.62, 1]]}
        part-2: {is: arc, at: [[0.62, 1], [0.84, 0.53], [0.85, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.66, 0.67], [1.12, 0.15]]}
        part-2: {is: arc, at: [[0.25, 0], [0.02, 0.47], [0, 1]]}
        part-3: {is: line, at: [[1.12, 0.14], [1.01, 0.97]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.78, 0.43], [1.29, 0.03]]}
        part-2: {is: arc, at: [[1.3, 0], [1.02, 0.46], [1.65, 0.51]]}
        part-3: {is: arc, at: [[1.67, 0.47], [2, 0.24], [1.99, 0.55]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.21], [0.72, 0], [0.88, 0.27]]}
        part-2: {is: arc, at: [[0.89, 0.28], [1.54, 0.15], [2, 0.39]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.97], [0.83, 0.7], [1.02, 0.03]]}
        part-2: {is: arc, at: [[1.02, 0.01], [1.06, 0.54], [1.34, 1]]}
        part-3: {is: line, at: [[0.01, 0], [0.16, 0.97]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.33, 1], [0.77, 0.05], [0.77, 0.05], [0.74, 0.96]]}
        part-2: {is: angle, at: [[0, 0.84], [0.42, 0], [0.42, 0], [0.33, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.29, 0.09], [0.85, 0.7], [1.45, 1]]}
        part-2: {is: arc, at: [[0, 0.9], [0.78, 0.63], [1.33, 0.07]]}
        part-3: {is: arc, at: [[0.3, 0], [0.05, 0.44], [0, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [1.27, 0.34], [2, 0.92]]}
        part-2: {is: line, at: [[0.14, 0], [0, 0.97]]}

  v:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.09, 0.8], [2, 0], [1.1, 0.14], [1.04, 0.8]]}
        part-2: {is: arc, at: [[0, 0.87], [0.63, 0.55], [1.1, 0.1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.6], [0.84, 0.02], [0.86, 0], [0.75, 0.88]]}
        part-2: {is: arc, at: [[0.75, 0.88], [1.31, 0.59], [1.58, 0.07]]}
        part-3: {is: line, at: [[1.61, 0.1], [2, 0.32]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 1], [0.99, 0.59], [1.11, 0]]}
        part-2: {is: line, at: [[0, 0.17], [0.52, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.01, 0.77], [1.37, 0.26], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.74], [0.42, 0.47], [0.68, 0.05]]}
        part-3: {is: line, at: [[0.68, 0.04], [1.01, 0.77]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.5], [2, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.29, 1], [0.52, 0], [0, 0.67], [0.29, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.7], [0.85, 0.01], [0.88, 0], [0.79, 0.76]]}
        part-2: {is: arc, at: [[0.79, 0.76], [1.36, 0.19], [2, 0.15]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.33, 0.02], [1.34, 0.69], [2, 0.13]]}
        part-2: {is: line, at: [[0, 0.46], [1.34, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.98], [0.65, 0.63], [1.04, 0.06]]}
        part-2: {is: arc, at: [[0.15, 0], [0, 0.49], [0.07, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.5, 0.81], [1.61, 1]]}
        part-2: {is: line, at: [[1.61, 1], [1.26, 0.07]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.55, 0.84], [1.04, 0]]}
        part-2: {is: arc, at: [[0, 0.69], [0.21, 1], [0.55, 0.84]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0.95], [0.63, 0.33], [1.25, 0]]}
        part-2: {is: arc, at: [[0, 0.13], [0.07, 0.62], [0.31, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 1], [0.59, 0.58], [0.75, 0]]}
        part-2: {is: line, at: [[0.02, 0.12], [0.21, 1]]}
        part-3: {is: arc, at: [[0, 0.08], [0.02, 0.09], [0.01, 0.27]]}

  w:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.75, 0], [0.59, 0.63], [0.61, 0.63], [1.16, 0.29]]}
        part-2: {is: line, at: [[0, 0.53], [0.76, 0]]}
        part-3: {is: arc, at: [[1.67, 0.42], [1.8, 0.17], [2, 0.05]]}
        part-4: {is: arc, at: [[1.16, 0.31], [1.3, 0.61], [1.67, 0.4]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0.43], [1.17, 0.83], [1.72, 0.9]]}
        part-2: {is: arc, at: [[0.01, 0.06], [0, 0.6], [0.35, 0.99]]}
        part-3: {is: arc, at: [[1.72, 0.9], [2, 0.47], [1.93, 0]]}
        part-4: {is: line, at: [[0.35, 0.99], [0.9, 0.47]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0.95], [1.32, 0.82], [1.17, 0]]}
        part-2: {is: arc, at: [[0, 0.7], [0.16, 1], [0.54, 0.95]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.13], [1.37, 0.31], [2, 0]]}
        part-2: {is: line, at: [[0, 0.22], [0.76, 0.13]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.96, 0.9], [1.68, 0.61], [2, 0]]}
        part-2: {is: line, at: [[0.29, 0.07], [0, 0.93]]}
        part-3: {is: arc, at: [[0.02, 0.93], [0.53, 0.73], [0.92, 0.38]]}
        part-4: {is: line, at: [[0.93, 0.41], [0.96, 0.9]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.09], [0.02, 0.84], [0.69, 0.97]]}
        part-2: {is: line, at: [[0.88, 1], [1.47, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0.06], [0.58, 0.45], [0.96, 0.22]]}
        part-2: {is: line, at: [[0.97, 0.39], [2, 0.07]]}
        part-3: {is: arc, at: [[0, 0.45], [0.41, 0.28], [0.71, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.01], [0.45, 0.38], [0.53, 0.72]]}
        part-2: {is: arc, at: [[1.1, 0.16], [1.06, 0.51], [1.34, 0.65]]}
        part-3: {is: line, at: [[1.33, 0.64], [1.7, 0.05]]}
        part-4: {is: line, at: [[0, 0.33], [0.59, 0]]}
        part-5: {is: line, at: [[0.53, 0.72], [1.13, 0.12]]}
        part-6: {is: line, at: [[1.68, 0.09], [2, 0.07]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.34], [1.29, 0.7], [2, 0.49]]}
        part-2: {is: arc, at: [[0, 0.05], [0.11, 0.51], [0.74, 0.38]]}
        part-3: {is: arc, at: [[1.95, 0.48], [1.89, 0.17], [1.63, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.7], [1.05, 0.48], [2, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.16, 0.13], [1.57, 0.48], [1.87, 0.09]]}
        part-2: {is: arc, at: [[0.46, 0.08], [0.74, 0.53], [1.16, 0.13]]}
        part-3: {is: arc, at: [[0, 0.54], [0.33, 0.41], [0.46, 0.13]]}
        part-4: {is: line, at: [[1.72, 0], [2, 0.13]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.52, 0.52], [1.04, 0.19]]}
        part-2: {is: arc, at: [[1.12, 0.14], [1.56, 0.3], [2, 0.19]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.1, 0.74], [0.74, 0.09]]}
        part-2: {is: arc, at: [[0.74, 0.09], [1.18, 0.7], [1.5, 0.06]]}
        part-3: {is: line, at: [[1.5, 0.06], [2, 0.26]]}

  x:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [0.57, 0.59], [1.01, 0.24]]}
        part-2: {is: arc, at: [[1.02, 0.21], [1.3, 0.63], [1.77, 0.84]]}
        part-3: {is: line, at: [[0.84, 1], [1.86, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.67], [1.15, 0.2], [1.2, 0.22], [1.24, 0.76]]}
        part-2: {is: line, at: [[0.57, 1], [1.7, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.49, 0]]}
        part-2: {is: line, at: [[0.23, 0.34], [0.22, 0.66]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0.11, 0.46], [0, 1]]}
        part-2: {is: arc, at: [[0.23, 0.53], [0.39, 0.29], [0.37, 0]]}
        part-3: {is: arc, at: [[0.01, 0.45], [0.09, 0.45], [0.23, 0.53]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.88, 0.85], [2, 0.09], [0.8, 0.21], [0.86, 0.84]]}
        part-2: {is: line, at: [[0.23, 0.93], [1.49, 0]]}
        part-3: {is: line, at: [[0, 0.69], [0.74, 0.18]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.84], [1.4, 0.04], [1.44, 0.1], [1.01, 0.94]]}
        part-2: {is: line, at: [[1, 0.9], [2, 0]]}
        part-3: {is: arc, at: [[1.93, 0.03], [1.61, 0.47], [1.8, 0.91]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.7, 0.55], [1.29, 0.77]]}
        part-2: {is: line, at: [[0.61, 1], [1.08, 0.36]]}
        part-3: {is: line, at: [[0.35, 0], [0.9, 0.04]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.05, 1]]}
        part-2: {is: line, at: [[0.28, 0.87], [1.43, 0.55]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.13], [0.69, 0.74], [1.46, 0.79]]}
        part-2: {is: line, at: [[0, 1], [0.89, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.07], [0.63, 0.59], [1.18, 0.81]]}
        part-2: {is: line, at: [[0.21, 1], [1.12, 0]]}
        part-3: {is: line, at: [[0, 0.65], [0.37, 0.07]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.44, 0.57], [1.05, 0.97]]}
        part-2: {is: line, at: [[0.09, 1], [1.01, 0.03]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.07, 1], [0.64, 0], [0.01, 0.39], [0.04, 0.95]]}
        part-2: {is: arc, at: [[0.06, 0.05], [0.46, 0.47], [0.94, 0.65]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0.05], [0.56, 0.68], [0, 1]]}
        part-2: {is: arc, at: [[1.31, 0.05], [0.92, 0.35], [0.83, 0.83]]}
        part-3: {is: arc, at: [[0, 0.15], [0.26, 0], [0.64, 0.05]]}
        part-4: {is: line, at: [[0.83, 0.83], [1.72, 0.91]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0], [1.26, 0.46], [0.73, 0.77]]}
        part-2: {is: arc, at: [[0, 0.82], [0.51, 0.53], [0.8, 0]]}
        part-3: {is: arc, at: [[1.71, 0.06], [1.34, 0.63], [2, 0.81]]}

  y:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.56, 0.05], [0.1, 1]]}
        part-2: {is: arc, at: [[0.09, 1], [0.11, 0.7], [0.36, 0.48]]}
        part-3: {is: arc, at: [[0.22, 0.29], [0.42, 0.2], [0.57, 0.05]]}
        part-4: {is: line, at: [[0, 0.24], [0.29, 0]]}
        part-5: {is: line, at: [[0.26, 0.03], [0.22, 0.27]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.81, 0.01], [0, 1], [0.12, 0.15], [0.77, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.24, 0.61], [0.65, 0.38]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.75, 0.03], [0.68, 0.91]]}
        part-2: {is: arc, at: [[0.68, 0.91], [0.43, 1], [0.51, 0.64]]}
        part-3: {is: arc, at: [[0.28, 0.08], [0.49, 0.23], [0.75, 0.03]]}
        part-4: {is: arc, at: [[0, 0.24], [0.18, 0.15], [0.3, 0]]}
        part-5: {is: line, at: [[0.5, 0.64], [0.87, 0.34]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0], [0.48, 1]]}
        part-2: {is: arc, at: [[0, 0.1], [0.14, 0.19], [0.28, 0.05]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.98], [0.54, 0.42], [1.17, 0.08]]}
        part-2: {is: arc, at: [[0.76, 0], [0.59, 0.56], [0.25, 1]]}
        part-3: {is: arc, at: [[0.41, 0], [0.46, 0.22], [0.73, 0.01]]}
        part-4: {is: line, at: [[0, 0.24], [0.39, 0.01]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.73, 0], [0.08, 1], [0.34, 0.28], [0.75, 0.04]]}
        part-2: {is: arc, at: [[0, 0.99], [0.08, 0.63], [0.37, 0.39]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.19], [0.27, 0.32], [0.51, 0]]}
        part-2: {is: line, at: [[0.18, 1], [0.25, 0.49]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.56, 0.65], [0.78, 0]]}
        part-2: {is: line, at: [[0.34, 0.02], [0.57, 0.45]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.98, 0.06], [0.53, 1]]}
        part-2: {is: arc, at: [[0.48, 0.02], [0.59, 0.28], [0.94, 0.08]]}
        part-3: {is: line, at: [[0, 0.38], [0.49, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.72, 0.08]]}
        part-2: {is: arc, at: [[0.7, 0.08], [0.43, 0.2], [0.28, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 0.87], [0.58, 0.02]]}
        part-2: {is: arc, at: [[0, 0], [0.21, 0.23], [0.45, 0.25]]}
        part-3: {is: arc, at: [[0.56, 0.86], [0.43, 1], [0.4, 0.87]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0.45, 0.49], [0.46, 1]]}
        part-2: {is: arc, at: [[0, 0.03], [0.09, 0.34], [0.28, 0.1]]}
        part-3: {is: arc, at: [[0.46, 1], [0.27, 0.73], [0.51, 0.45]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.29, 0]]}
        part-2: {is: dot, at: [[0.09, 0.26]]}

  z:
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.75, 0], [1.56, 0.1]]}
        part-2: {is: arc, at: [[1.51, 0.12], [1.34, 0.73], [2, 0.88]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.28, 0.49], [0.24, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[1.23, 0.08], [1.54, 0.99], [0, 0.69], [1.29, 0]]}
        part-2: {is: arc, at: [[1.53, 1], [1.18, 0.9], [1.49, 0.59]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0.27], [0.76, 0.52], [0.47, 1]]}
        part-2: {is: arc, at: [[0, 0.29], [0.42, 0], [0.51, 0.3]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.78], [0.25, 0.36]]}
        part-2: {is: arc, at: [[0.28, 0.33], [0.39, 0], [0.19, 0.12]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.29, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.96, 0], [2, 1]]}
        part-2: {is: arc, at: [[0, 0.78], [0.78, 0.62], [0.96, 0]]}
        part-3: {is: dot, at: [[1.54, 0.56]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.96, 0.1], [2, 0]]}
        part-2: {is: line, at: [[2, 0], [1.21, 0.79]]}
        part-3: {is: line, at: [[1.49, 0.68], [1.88, 0.83]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.23], [0.66, 0.44], [0.77, 0.83]]}
        part-2: {is: arc, at: [[0, 0.21], [0.2, 0], [0.39, 0.23]]}
        part-3: {is: arc, at: [[0.77, 0.83], [0.51, 1], [0.28, 0.86]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.03], [0.54, 0.61], [0.05, 1]]}
        part-2: {is: line, at: [[0, 0.24], [0.64, 0]]}
        part-3: {is: line, at: [[0.05, 0.98], [0.6, 0.44]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.36, 0], [1.13, 0.25], [1.13, 0.25], [0.45, 0.83]]}
        part-2: {is: arc, at: [[0.45, 0.83], [0.9, 1], [1.46, 0.96]]}
        part-3: {is: arc, at: [[0, 0.29], [0.07, 0.08], [0.36, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.01, 0.2]]}
        part-2: {is: arc, at: [[0.32, 0.43], [0.47, 0.84], [0, 1]]}
        part-3: {is: arc, at: [[0.24, 0], [0.51, 0.08], [0.31, 0.4]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.83, 0.05], [0.52, 1]]}
        part-2: {is: line, at: [[0.5, 0.99], [1.41, 0.85]]}

  "{":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0], [0, 0.3], [0.06, 0.64]]}
        part-2: {is: arc, at: [[0.06, 0.64], [0.03, 0.88], [0.19, 1]]}
      band: [-0.1, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 1], [0.05, 0.94], [0.06, 0.71]]}
        part-2: {is: arc, at: [[0.09, 0.28], [0.08, 0.07], [0.24, 0]]}
        part-3: {is: arc, at: [[0.06, 0.71], [0.06, 0.55], [0, 0.48]]}
        part-4: {is: arc, at: [[0.01, 0.48], [0.08, 0.42], [0.09, 0.28]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.03, 0.54], [0.27, 1]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0.04, 0.17], [0.1, 0.4]]}
        part-2: {is: arc, at: [[0.11, 0.4], [0, 0.75], [0.2, 1]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.57], [0.23, 0.96], [0.62, 1]]}
        part-2: {is: arc, at: [[0.19, 0.3], [0.16, 0], [0.41, 0.04]]}
        part-3: {is: arc, at: [[0, 0.52], [0.2, 0.51], [0.19, 0.3]]}
        part-4: {is: arc, at: [[0.01, 0.52], [0.19, 0.51], [0.3, 0.57]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0, 0.48], [0.17, 0]]}
      band: [-0.1, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [0, 0.29], [0.15, 0.51]]}
        part-2: {is: arc, at: [[0.13, 0.52], [0.21, 0.82], [0.42, 1]]}
      band: [-0.1, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 1], [0.01, 0.17]]}
        part-2: {is: arc, at: [[0.01, 0.12], [0, 0], [0.16, 0.04]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.2], [0.18, 0.04], [0.38, 0]]}
        part-2: {is: arc, at: [[0.01, 0.55], [0.2, 0.44], [0.08, 0.21]]}
        part-3: {is: arc, at: [[0.07, 0.85], [0.12, 0.64], [0, 0.55]]}
        part-4: {is: arc, at: [[0.34, 0.97], [0.15, 1], [0.07, 0.84]]}
      band: [-0.1, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.34], [0.06, 0.66], [0.08, 0.97]]}
        part-2: {is: arc, at: [[0.19, 0], [0, 0.15], [0.17, 0.32]]}
        part-3: {is: line, at: [[0.08, 0.97], [0.25, 1]]}
      band: [-0.1, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.15], [0.38, 0.2], [0.53, 0.58]]}
        part-2: {is: arc, at: [[0.53, 0.58], [0.64, 0.93], [1.02, 1]]}
        part-3: {is: arc, at: [[0.45, 0], [0.27, 0.2], [0, 0.15]]}
      band: [-0.1, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0, 0.7], [0.31, 0.46]]}
        part-2: {is: arc, at: [[0.31, 0.46], [0.04, 0.37], [0.21, 0.16]]}
        part-3: {is: arc, at: [[0.21, 0.16], [0.38, 0], [0.23, 0]]}
      band: [-0.1, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.08, 0.52]]}
        part-2: {is: line, at: [[0.18, 0.26], [0.3, 0]]}
        part-3: {is: line, at: [[0.08, 0.52], [0.18, 0.26]]}
      band: [-0.1, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0], [0.04, 0.11], [0, 0.33]]}
        part-2: {is: arc, at: [[0.01, 0.77], [0.09, 1], [0.35, 1]]}
        part-3: {is: arc, at: [[0, 0.33], [0.18, 0.53], [0.01, 0.76]]}
      band: [-0.1, 1.15]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.39], [0, 0.55], [0.23, 0.6]]}
        part-2: {is: arc, at: [[0.23, 0.6], [0.1, 0.85], [0.35, 1]]}
        part-3: {is: arc, at: [[0.33, 0], [0.21, 0.19], [0.24, 0.39]]}
      band: [-0.1, 1.15]

  "|":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.35], [0.02, 0]]}
        part-2: {is: line, at: [[0.08, 0.6], [0.09, 1]]}
      band: [-0.15, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.13, 0.48]]}
        part-2: {is: line, at: [[0.13, 0.47], [0.27, 0]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.28, 1]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.27, 0]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.43], [0.05, 0]]}
        part-2: {is: line, at: [[0.03, 1], [0.07, 0.67]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.11, 0.49], [0.11, 1]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.49], [0.07, 1]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.04, 0]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.1, 1]]}
      band: [-0.15, 1.15]

  "}":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.43], [0.12, 0.74], [0, 1]]}
        part-2: {is: arc, at: [[0.02, 0], [0.18, 0.18], [0.07, 0.43]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0], [0.2, 0.48]]}
        part-2: {is: line, at: [[0, 1], [0.19, 0.49]]}
      band: [-0.1, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.19, 0.53], [0.26, 0.89]]}
        part-2: {is: arc, at: [[0, 0], [0.16, 0.03], [0.14, 0.24]]}
        part-3: {is: arc, at: [[0.14, 0.24], [0.15, 0.42], [0.28, 0.43]]}
        part-4: {is: arc, at: [[0.26, 0.89], [0.18, 1], [0.06, 0.99]]}
        part-5: {is: arc, at: [[0.28, 0.42], [0.23, 0.45], [0.19, 0.52]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.06], [0.06, 0.32], [0.1, 0.57]]}
        part-2: {is: arc, at: [[0.09, 0.57], [0.2, 0.8], [0.04, 1]]}
        part-3: {is: line, at: [[0, 0], [0.24, 0.06]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.19, 0.89], [0.29, 0]]}
        part-2: {is: line, at: [[0, 1], [0.19, 0.89]]}
      band: [-0.1, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.25, 0.78]]}
        part-2: {is: arc, at: [[0.25, 0.78], [0.28, 0.92], [0.19, 1]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 0.05], [0.15, 0.94]]}
        part-2: {is: arc, at: [[0, 0], [0.05, 0.01], [0.12, 0.04]]}
        part-3: {is: line, at: [[0.15, 0.94], [0.06, 1]]}
      band: [-0.1, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.41], [0.28, 0.71], [0.1, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.27, 0.04], [0.08, 0.39]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.73], [0.1, 0.41]]}
        part-2: {is: arc, at: [[0.11, 0.4], [0.28, 0.2], [0.17, 0]]}
      band: [-0.1, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.42], [0.32, 0.74], [0.1, 1]]}
        part-2: {is: line, at: [[0, 0], [0.28, 0.11]]}
        part-3: {is: arc, at: [[0.28, 0.13], [0.16, 0.24], [0.14, 0.43]]}
      band: [-0.1, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.31, 0.52], [0.19, 0]]}
      band: [-0.1, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.34], [0.29, 0.63], [0.33, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.21, 0.1], [0.15, 0.34]]}
      band: [-0.1, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.3], [0.03, 0.64], [0, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.13, 0.09], [0.17, 0.3]]}
      band: [-0.1, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.32, 0.22], [0.12, 0.53]]}
        part-2: {is: arc, at: [[0.12, 0.53], [0.27, 0.76], [0.23, 1]]}
      band: [-0.1, 1.15]

  "~":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.62, 1], [1.33, 0.16], [1.33, 0.16], [1.86, 0.62]]}
        part-2: {is: arc, at: [[0, 0], [0.18, 0.57], [0.62, 1]]}
      band: [0.4, 0.65]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0.01], [0.96, 0.41], [1.37, 0.67]]}
        part-2: {is: arc, at: [[0, 0.53], [0.23, 0.16], [0.72, 0]]}
        part-3: {is: arc, at: [[1.37, 0.67], [1.77, 0.42], [2, 0.06]]}
      band: [0.4, 0.65]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.5], [0.58, 0.18], [1.18, 0]]}
        part-2: {is: arc, at: [[1.18, 0.01], [1.42, 0.55], [2, 0.76]]}
        part-3: {is: line, at: [[0.2, 0.5], [0, 0.45]]}
      band: [0.4, 0.65]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0.05], [1.33, 0.53], [1.93, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.2, 0.42], [0.66, 0.05]]}
      band: [0.4, 0.65]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.85, 0.01], [0.97, 1], [0.97, 1], [1.87, 0.72]]}
        part-2: {is: arc, at: [[0, 0.65], [0.39, 0.25], [0.85, 0]]}
      band: [0.4, 0.65]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.8, 0.78], [2, 0.48], [0.75, 0], [0.8, 0.78]]}
        part-2: {is: arc, at: [[0.15, 0.63], [0.31, 0.16], [0.75, 0]]}
        part-3: {is: arc, at: [[0.28, 0.52], [0.16, 0.63], [0, 0.63]]}
      band: [0.4, 0.65]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.64, 0], [0.95, 0.54], [0, 0.38], [0.64, 0]]}
        part-2: {is: arc, at: [[0.95, 0.54], [1.63, 0.6], [2, 0.1]]}
      band: [0.4, 0.65]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 1], [0.76, 0]]}
        part-2: {is: arc, at: [[0.76, 0], [1.02, 0.19], [1.37, 0.3]]}
        part-3: {is: arc, at: [[0, 0.51], [0.11, 0.81], [0.29, 1]]}
      band: [0.4, 0.65]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.84], [0.8, 0]]}
        part-2: {is: arc, at: [[0.8, 0], [1.26, 0.35], [2, 0.26]]}
      band: [0.4, 0.65]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.59], [0.58, 0.17], [0.99, 0.64]]}
        part-2: {is: arc, at: [[0.99, 0.64], [1.58, 0.4], [2, 0]]}
      band: [0.4, 0.65]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [1.3, 0.5], [2, 0.02]]}
        part-2: {is: line, at: [[0, 0.63], [0.63, 0]]}
        part-3: {is: arc, at: [[0.28, 0.37], [0.15, 0.54], [0, 0.63]]}
      band: [0.4, 0.65]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.69, 0.05], [0.5, 0.61], [0, 1]]}
        part-2: {is: arc, at: [[0.69, 0.05], [1.21, 0.42], [1.74, 0]]}
      band: [0.4, 0.65]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.42], [0.63, 0], [1.23, 0.33]]}
        part-2: {is: arc, at: [[1.23, 0.33], [1.69, 0.33], [2, 0.11]]}
        part-3: {is: arc, at: [[0.1, 0.42], [0, 0.48], [0.01, 0.46]]}
      band: [0.4, 0.65]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.19], [0.55, 0], [1.01, 0.22]]}
        part-2: {is: line, at: [[1.01, 0.22], [2, 0.11]]}
        part-3: {is: arc, at: [[0.31, 0.33], [0.18, 0.02], [0, 0.19]]}
      band: [0.4, 0.65]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.27], [2, 0]]}
      band: [0.4, 0.65]

  "£":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.37, 0.08], [0.21, 0.92], [0.12, 0.44], [0.58, 0.45]]}
        part-2: {is: line, at: [[0.09, 0.86], [0.78, 0.97]]}
        part-3: {is: arc, at: [[0.21, 0.93], [0, 1], [0.08, 0.86]]}
        part-4: {is: arc, at: [[0.68, 0.15], [0.53, 0], [0.37, 0.08]]}
      band: [0, 1]

  "°":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.4], [0, 1], [0.33, 0.29]]}
        part-2: {is: line, at: [[0.15, 0.01], [0.73, 0]]}
      band: [-0.05, 0.3]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.64, 0.66], [0.67, 0.06]]}
        part-2: {is: line, at: [[0.69, 0], [0, 1]]}
      band: [-0.05, 0.3]

  Ø:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0.24], [0.62, 0.77], [0.1, 0.85]]}
        part-2: {is: line, at: [[0, 1], [1.01, 0]]}
        part-3: {is: arc, at: [[0.1, 0.85], [0.25, 0.4], [0.62, 0.12]]}
        part-4: {is: line, at: [[0.59, 0.12], [0.81, 0.2]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0.74], [0, 0.63], [0.46, 0.14]]}
        part-2: {is: line, at: [[0.05, 1], [0.65, 0]]}
        part-3: {is: arc, at: [[0.45, 0.12], [0.71, 0.35], [0.68, 0.7]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.82, 0]]}
        part-2: {is: arc, at: [[0.12, 0.83], [0.56, 0.66], [0.68, 0.16]]}
        part-3: {is: arc, at: [[0.21, 0.22], [0.07, 0.52], [0.12, 0.85]]}
        part-4: {is: arc, at: [[0.67, 0.15], [0.45, 0.08], [0.26, 0.25]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.02, 0]]}
        part-2: {is: arc, at: [[0.55, 0.83], [0.11, 0.46], [0.67, 0.24]]}
        part-3: {is: arc, at: [[0.67, 0.18], [0.86, 0.51], [0.53, 0.82]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.11, 0]]}
        part-2: {is: arc, at: [[1, 0.39], [0.64, 0.82], [0.11, 0.67]]}
        part-3: {is: arc, at: [[0.11, 0.69], [0.32, 0.35], [0.68, 0.24]]}
        part-4: {is: arc, at: [[0.32, 0.28], [0.7, 0.16], [1, 0.39]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 1], [0, 0.75], [0.26, 0.39]]}
        part-2: {is: arc, at: [[0.01, 0.95], [0.32, 0.59], [0.39, 0]]}
        part-3: {is: arc, at: [[0.17, 0.34], [0.43, 0.6], [0.44, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.96], [0.78, 0], [0, 0.85], [0.7, 0.19]]}
        part-2: {is: arc, at: [[0.33, 0.44], [0.57, 0.12], [0.73, 0.47]]}
        part-3: {is: arc, at: [[0.73, 0.47], [0.43, 0.8], [0, 0.85]]}
        part-4: {is: line, at: [[0.11, 1], [0.01, 0.96]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.74, 0]]}
        part-2: {is: arc, at: [[0.06, 0.9], [0.53, 0.66], [0.58, 0.16]]}
        part-3: {is: arc, at: [[0.46, 0.21], [0.17, 0.52], [0.06, 0.9]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 0.96], [0.94, 0]]}
        part-2: {is: arc, at: [[0.41, 0.18], [0.93, 0.48], [0.55, 0.91]]}
        part-3: {is: arc, at: [[0.57, 0.9], [0, 0.61], [0.33, 0.14]]}
        part-4: {is: line, at: [[0.27, 0.95], [0.09, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [1.1, 0], [1.03, 0.07], [0.88, 0.07]]}
        part-2: {is: arc, at: [[0.97, 0.09], [0.79, 0.79], [0.11, 0.84]]}
        part-3: {is: arc, at: [[0.11, 0.84], [0.2, 0.38], [0.5, 0.02]]}
        part-4: {is: line, at: [[0.54, 0.03], [0.91, 0.04]]}

  ß:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.66, 0]]}
        part-2: {is: arc, at: [[0.61, 0.24], [0.7, 0.53], [0.34, 0.58]]}
        part-3: {is: arc, at: [[0.66, 0], [0.82, 0.07], [0.61, 0.24]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.34], [0.72, 0.53], [0.5, 0.79]]}
        part-2: {is: line, at: [[0.43, 1], [0, 0.22]]}
        part-3: {is: arc, at: [[0, 0.22], [0.2, 0], [0.27, 0.34]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.31, 1], [0, 0.08]]}
        part-2: {is: arc, at: [[0.2, 0.26], [0.52, 0.48], [0.25, 0.56]]}
        part-3: {is: arc, at: [[0, 0.08], [0.2, 0], [0.2, 0.26]]}

  ø:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.76, 0]]}
        part-2: {is: arc, at: [[0.06, 0.74], [0.51, 0.67], [0.61, 0.23]]}
        part-3: {is: arc, at: [[0.49, 0.23], [0.17, 0.4], [0.06, 0.74]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.04, 0]]}
        part-2: {is: arc, at: [[0.42, 0.23], [0.94, 0.38], [0.51, 0.78]]}
        part-3: {is: arc, at: [[0.51, 0.78], [0.11, 0.59], [0.47, 0.22]]}

  "€":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0], [0.31, 0.4], [0.25, 0.89]]}
        part-2: {is: arc, at: [[0.25, 0.89], [0.52, 1], [0.8, 0.85]]}
        part-3: {is: line, at: [[0.05, 0.42], [0.64, 0.42]]}
        part-4: {is: line, at: [[0, 0.61], [0.63, 0.6]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.62], [0.71, 0.14], [1.38, 0]]}
        part-2: {is: arc, at: [[1.05, 0.93], [0.51, 1], [0.2, 0.62]]}
        part-3: {is: line, at: [[0, 0.5], [0.8, 0.5]]}
        part-4: {is: line, at: [[0.06, 0.34], [0.87, 0.36]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.4], [0.36, 1], [0.85, 0.96]]}
        part-2: {is: arc, at: [[0.69, 0.31], [0.51, 0], [0.28, 0.39]]}
        part-3: {is: line, at: [[0, 0.7], [0.68, 0.65]]}
        part-4: {is: line, at: [[0.07, 0.44], [0.67, 0.4]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0.13, 0.44], [0.16, 1]]}
        part-2: {is: line, at: [[0.04, 0.57], [0.38, 0.54]]}
        part-3: {is: line, at: [[0.16, 1], [0.45, 0.82]]}
        part-4: {is: line, at: [[0, 0.41], [0.25, 0.4]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.59], [0.43, 1], [0.82, 0.86]]}
        part-2: {is: arc, at: [[0.46, 0], [0.18, 0.18], [0.2, 0.59]]}
        part-3: {is: line, at: [[0, 0.42], [0.65, 0.37]]}
        part-4: {is: line, at: [[0.12, 0.64], [0.67, 0.56]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.37], [0.24, 1], [0.74, 0.83]]}
        part-2: {is: arc, at: [[0.55, 0.11], [0.38, 0], [0.23, 0.37]]}
        part-3: {is: line, at: [[0.03, 0.59], [0.59, 0.59]]}
        part-4: {is: line, at: [[0, 0.36], [0.6, 0.38]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.24, 0.59], [0.88, 0.57], [0.61, 0.51], [0.28, 0.56]]}
        part-2: {is: arc, at: [[0.52, 1], [0.35, 0.18], [1.01, 0]]}
        part-3: {is: line, at: [[0, 0.4], [0.71, 0.32]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.46], [0.61, 0], [0.96, 0.04]]}
        part-2: {is: arc, at: [[0.57, 1], [0.14, 0.99], [0.26, 0.46]]}
        part-3: {is: line, at: [[0.01, 0.63], [0.63, 0.58]]}
        part-4: {is: line, at: [[0, 0.42], [0.57, 0.38]]}
      band: [0, 1]

  acute:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.63, 0.35]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.4, 1]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.37, 0.76]]}
        part-2: {is: line, at: [[0.24, 0.29], [0.16, 0]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.79, 0]]}
      band: [-0.45, -0.15]
      reads: "́"

  circumflex:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.58, 0]]}
      band: [-0.45, -0.15]
      reads: "̂"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.22], [0.56, 0], [0.51, 0.05], [0.88, 1]]}
      band: [-0.45, -0.15]
      reads: "̂"

  diaeresis:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[1.34, 0.15]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.03, 0.43]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.27, 0]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: dot, at: [[1.66, 0.3]]}
        part-2: {is: dot, at: [[0.37, 0.39]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: dot, at: [[1.84, 0.49]]}
        part-2: {is: dot, at: [[0.17, 0.17]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.08, 0.11]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0.14], [0, 0.86]]}
        part-2: {is: dot, at: [[1.94, 0.22]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0.14]]}
        part-2: {is: dot, at: [[1.41, 0.88]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.56, 1]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.08, 0.9]]}
        part-2: {is: dot, at: [[1.35, 0.15]]}
      band: [-0.45, -0.15]
      reads: "̈"

  tilde:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.32], [0.95, 0], [2, 0.62]]}
      band: [-0.45, -0.15]
      reads: "̃"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.53], [0.36, 0], [1.07, 0.85]]}
        part-2: {is: line, at: [[1.07, 0.85], [2, 0.38]]}
      band: [-0.45, -0.15]
      reads: "̃"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.6], [1.12, 0.73], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̃"
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.82], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̃"

  ring:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.25, 1]]}
      band: [-0.45, -0.15]
      reads: "̊"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.54], [0.86, 1], [1.37, 0.12]]}
        part-2: {is: line, at: [[1.36, 0.26], [0, 0.4]]}
      band: [-0.45, -0.15]
      reads: "̊"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.45, 1], [1.13, 0.16]]}
      band: [-0.45, -0.15]
      reads: "̊"

  caron:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.59, 1]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.53, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.52], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.75, 0.53], [2, 0.01]]}
      band: [-0.45, -0.15]
      reads: "̌"

  cedilla:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0], [0.25, 1]]}
      band: [1, 1.35]
      reads: "̧"
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.23, 1]]}
      band: [1, 1.35]
      reads: "̧"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.09, 1], [0.21, 0]]}
      band: [1, 1.35]
      reads: "̧"
