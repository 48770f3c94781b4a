# Written by scripts/build-handwriting.
format: 1

rules:
  "!":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.37, 0]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 0.69], [0.09, 0]]}
        part-2: {is: arc, at: [[0, 0.93], [0.07, 1], [0.15, 0.96]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.04, 0.69], [0.48, 0], [0.55, 0.02], [0.17, 0.02]]}
        part-2: {is: line, at: [[0.18, 0.64], [0.61, 0.07]]}
        part-3: {is: line, at: [[0.02, 0.15], [0.02, 0.78]]}
        part-4: {is: arc, at: [[0.06, 0.84], [0.11, 1], [0.2, 0.84]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0], [0.06, 0.64]]}
        part-2: {is: line, at: [[0.16, 0.93], [0.22, 1]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 0.61], [0.28, 0]]}
        part-2: {is: line, at: [[0, 1], [0.07, 0.82]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 0.62]]}
        part-2: {is: arc, at: [[0.06, 0.88], [0.07, 1], [0.18, 0.95]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 0.61], [0.04, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.94], [0.04, 0.89]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0, 0.28], [0.16, 0]]}
        part-2: {is: arc, at: [[0.01, 1], [0.17, 0.89], [0.01, 0.88]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.61], [0.32, 0.31], [0.49, 0]]}
        part-2: {is: arc, at: [[0.06, 1], [0, 0.97], [0.15, 1]]}
        part-3: {is: line, at: [[0.5, 0.03], [0.47, 0.17]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 0.62], [0.3, 0]]}
        part-2: {is: arc, at: [[0.09, 0.92], [0.04, 0.92], [0.01, 0.99]]}
        part-3: {is: arc, at: [[0, 1], [0.1, 0.99], [0.12, 0.89]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.07, 0.63]]}
        part-2: {is: dot, at: [[0.12, 1]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.18, 0.65]]}
        part-2: {is: dot, at: [[0.32, 0.98]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.62], [0.06, 0.34], [0.11, 0]]}
        part-2: {is: dot, at: [[0.02, 1]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.81], [0, 0.37], [0.23, 0]]}
        part-2: {is: dot, at: [[0.03, 1]]}
      band: [0, 1]

  "\"":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.17, 0.5]]}
      band: [-0.05, 0.27]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.16, 0.56]]}
      band: [-0.05, 0.27]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.08, 0.65]]}
        part-2: {is: dot, at: [[1.85, 0.32]]}
      band: [-0.05, 0.27]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 0], [0, 1]]}
      band: [-0.05, 0.27]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.29], [0.1, 1]]}
        part-2: {is: line, at: [[0.9, 0], [0.96, 0.82]]}
        part-3: {is: line, at: [[0, 0.3], [0.06, 0.08]]}
      band: [-0.05, 0.27]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.02, 0.16]]}
        part-2: {is: dot, at: [[1.12, 0.77]]}
      band: [-0.05, 0.27]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.05, 0.5]]}
      band: [-0.05, 0.27]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.9, 1]]}
      band: [-0.05, 0.27]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.08, 0.45]]}
      band: [-0.05, 0.27]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 1], [0.75, 0.06]]}
        part-2: {is: line, at: [[0, 0.87], [0.05, 0]]}
      band: [-0.05, 0.27]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.82], [0.49, 0]]}
        part-2: {is: line, at: [[0.36, 1], [0.68, 0.38]]}
      band: [-0.05, 0.27]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 1], [0.58, 0.64], [0.91, 0.45]]}
        part-2: {is: line, at: [[0, 0.76], [0.35, 0]]}
      band: [-0.05, 0.27]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0, 0.39], [0.12, 0]]}
        part-2: {is: line, at: [[0.62, 0.35], [0.65, 1]]}
      band: [-0.05, 0.27]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.28, 0.53], [0.29, 0]]}
      band: [-0.05, 0.27]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.74, 0]]}
        part-2: {is: line, at: [[1.03, 0.84], [1.61, 0.05]]}
      band: [-0.05, 0.27]

  "#":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.64], [1.03, 0.4], [0.36, 1], [0.59, 0.17]]}
        part-2: {is: T-junction, at: [[0.01, 0.98], [0.97, 0.78], [0.79, 1], [1.05, 0]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.34, 1], [0.6, 0.07], [0, 0.65], [0.98, 0.87]]}
        part-2: {is: crossing, at: [[0.75, 0.99], [1.07, 0], [0.16, 0.28], [1.15, 0.49]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.47, 0], [0.68, 0.93], [0, 0.54], [0.87, 0.34]]}
        part-2: {is: L-junction, at: [[0.2, 0.17], [0.32, 1], [0.2, 1], [0.78, 0.88]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.32, 0.93], [0.61, 0.02], [0.12, 0.63], [0.58, 0.59]]}
        part-2: {is: T-junction, at: [[0, 0.5], [0.58, 0.46], [0.47, 1], [0.84, 0]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.37, 1], [0.54, 0.15]]}
        part-2: {is: arc, at: [[0, 0.7], [0.45, 0.43], [0.99, 0.32]]}
        part-3: {is: arc, at: [[0.11, 0.92], [0.47, 0.64], [0.89, 0.58]]}
        part-4: {is: line, at: [[0.68, 0.85], [0.77, 0]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.65], [0.93, 0.65], [0.21, 1], [0.61, 0.09]]}
        part-2: {is: L-junction, at: [[0, 0.24], [1.16, 0.21], [0.7, 0.92], [1.07, 0]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 1], [0.28, 0.14]]}
        part-2: {is: arc, at: [[0.15, 0.68], [0.43, 0.56], [0.76, 0.66]]}
        part-3: {is: arc, at: [[0.68, 0.79], [0.57, 0.4], [0.63, 0]]}
        part-4: {is: arc, at: [[0, 0.65], [0.29, 0.52], [0.63, 0.56]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.38], [0.91, 0.3], [0.29, 0.12], [0.43, 1]]}
        part-2: {is: T-junction, at: [[0.04, 0.72], [0.97, 0.69], [0.72, 0], [0.89, 0.95]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.37], [0.89, 0.43], [0.36, 0.7], [0.68, 0]]}
        part-2: {is: arc, at: [[0.51, 1], [0.52, 0.65], [0.76, 0.34]]}
        part-3: {is: line, at: [[0.06, 0.86], [0.63, 0.91]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.33, 1], [0.93, 0.01], [0.29, 0.29], [1.26, 0.27]]}
        part-2: {is: line, at: [[0.9, 0.88], [1.42, 0]]}
        part-3: {is: line, at: [[0, 0.88], [1.05, 0.78]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.08, 0.23], [1.17, 0.51], [0.26, 0.83], [0.68, 0]]}
        part-2: {is: crossing, at: [[0, 0.67], [1.04, 0.81], [0.53, 1], [0.98, 0.25]]}
      band: [0, 1]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.09, 0.75], [0.46, 0], [0.11, 0.3], [0.58, 0.26]]}
        part-2: {is: T-junction, at: [[0, 0.59], [0.52, 0.49], [0.17, 1], [0.63, 0.16]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.88, 0.91], [0.9, 0], [0.07, 0.76], [1.33, 0.72]]}
        part-2: {is: arc, at: [[0, 0.29], [0.57, 0.4], [1.22, 0.33]]}
        part-3: {is: arc, at: [[0.38, 1], [0.46, 0.5], [0.4, 0.1]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.41, 0.93], [0.4, 0], [0, 0.39], [0.64, 0.33]]}
        part-2: {is: T-junction, at: [[0.06, 0.65], [0.53, 0.55], [0.06, 0.1], [0.1, 1]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.2, 0.06], [0.29, 1], [0, 0.45], [0.42, 0.32]]}
        part-2: {is: crossing, at: [[0.54, 0], [0.61, 0.87], [0.11, 0.75], [0.82, 0.54]]}
      band: [0, 1]

  "$":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.01, 0], [0.36, 0.94], [0, 0.5], [0.24, 0.14]]}
        part-2: {is: arc, at: [[0.19, 1], [0.3, 0.69], [0, 0.5]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.11, 1], [0.55, 0], [0.21, 0.7], [0.11, 1]]}
        part-2: {is: arc, at: [[0, 0.54], [0.32, 0.88], [0.34, 0.34]]}
        part-3: {is: line, at: [[0.3, 1], [0.66, 0.02]]}
        part-4: {is: arc, at: [[0.34, 0.34], [0.46, 0.15], [0.67, 0.09]]}
      band: [-0.15, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.27], [0.86, 0.04], [1.26, 0]]}
        part-2: {is: arc, at: [[0, 0.95], [0.42, 0.89], [0.8, 0.62]]}
        part-3: {is: line, at: [[0.54, 0.92], [0.72, 0.2]]}
        part-4: {is: line, at: [[0.29, 1], [0.53, 0.19]]}
        part-5: {is: arc, at: [[0.8, 0.62], [0.7, 0.41], [0.49, 0.27]]}
        part-6: {is: line, at: [[0.56, 0.11], [0.48, 0.29]]}
      band: [-0.15, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.8, 0.75], [0, 0.25], [0, 0.25], [0.56, 0.11]]}
        part-2: {is: angle, at: [[0.17, 0], [0.35, 0.99], [0.34, 1], [0.41, 0.7]]}
        part-3: {is: arc, at: [[0.07, 0.73], [0.45, 0.93], [0.8, 0.75]]}
        part-4: {is: line, at: [[0.43, 0.17], [0.67, 1]]}
      band: [-0.15, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.16, 1], [0.17, 0.17], [0.38, 0.65], [0.02, 0.38]]}
        part-2: {is: arc, at: [[0.02, 0.38], [0.16, 0.23], [0.33, 0.27]]}
        part-3: {is: arc, at: [[0, 0.76], [0.21, 0.79], [0.37, 0.65]]}
        part-4: {is: line, at: [[0.17, 0], [0.17, 0.18]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 1], [0.51, 0]]}
        part-2: {is: arc, at: [[0.22, 0.49], [0.32, 0.27], [0.54, 0.21]]}
        part-3: {is: arc, at: [[0, 0.79], [0.23, 0.77], [0.25, 0.52]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.29, 1], [0.54, 0.15], [0.63, 0.76], [0.16, 0.4]]}
        part-2: {is: arc, at: [[0, 0.9], [0.33, 0.91], [0.63, 0.76]]}
        part-3: {is: arc, at: [[0.16, 0.4], [0.41, 0.26], [0.68, 0.31]]}
        part-4: {is: line, at: [[0.57, 0], [0.45, 0.23]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.09, 1], [0.37, 0], [0, 0.87], [0.28, 0.69]]}
        part-2: {is: arc, at: [[0.27, 0.68], [0.06, 0.4], [0.42, 0.3]]}
      band: [-0.15, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.4, 0], [0.09, 0.89], [0.41, 1], [0, 0.26]]}
        part-2: {is: line, at: [[0.3, 0.85], [0.42, 0.03]]}
        part-3: {is: arc, at: [[0, 0.26], [0.27, 0.13], [0.58, 0.13]]}
        part-4: {is: arc, at: [[0.07, 0.84], [0.21, 1], [0.41, 1]]}
      band: [-0.15, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.51], [0, 0.38], [0.29, 0.17]]}
        part-2: {is: arc, at: [[0.1, 0.06], [0.1, 0.57], [0.25, 1]]}
        part-3: {is: arc, at: [[0.1, 0.89], [0.35, 0.77], [0.29, 0.51]]}
        part-4: {is: arc, at: [[0.32, 0], [0.32, 0.39], [0.46, 0.73]]}
      band: [-0.15, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 0], [0.06, 1], [0.06, 1], [0.19, 0.74]]}
        part-2: {is: arc, at: [[0.04, 0.38], [0, 0.56], [0.19, 0.5]]}
        part-3: {is: arc, at: [[0.19, 0.5], [0.02, 0.36], [0.17, 0.29]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.13, 1], [0.37, 0]]}
        part-2: {is: arc, at: [[0, 0.81], [0.36, 0.7], [0.13, 0.41]]}
        part-3: {is: arc, at: [[0.13, 0.41], [0.26, 0.27], [0.46, 0.3]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 1], [0.38, 0]]}
        part-2: {is: arc, at: [[0, 0.75], [0.27, 0.91], [0.26, 0.56]]}
        part-3: {is: arc, at: [[0.26, 0.56], [0.19, 0.25], [0.42, 0.35]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.18, 1], [0.22, 0]]}
        part-2: {is: line, at: [[0.04, 1], [0.1, 0.07]]}
        part-3: {is: arc, at: [[0.22, 0.63], [0, 0.48], [0.24, 0.31]]}
        part-4: {is: arc, at: [[0.08, 0.89], [0.27, 0.79], [0.22, 0.63]]}
      band: [-0.15, 1.15]

  "%":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [1.25, 0.09], [1.23, 0.09], [0.35, 0.17]]}
        part-2: {is: arc, at: [[0.35, 0.17], [0.44, 0], [0.65, 0.05]]}
        part-3: {is: arc, at: [[0.89, 0.73], [0.88, 0.99], [0.6, 1]]}
        part-4: {is: arc, at: [[0.6, 1], [0.68, 0.82], [0.89, 0.75]]}
      band: [0, 1.05]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 1], [0.67, 0], [0.66, 0.01], [0.49, 0.16]]}
        part-2: {is: line, at: [[0, 0.42], [0.11, 0.13]]}
      band: [0, 1.05]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.54, 1], [0.73, 0]]}
        part-2: {is: arc, at: [[0.36, 0.04], [0.36, 0.35], [0.08, 0.53]]}
        part-3: {is: arc, at: [[0.1, 0.52], [0, 0.31], [0.06, 0.07]]}
        part-4: {is: arc, at: [[1.12, 0.63], [0.92, 0.72], [0.89, 0.48]]}
        part-5: {is: arc, at: [[0.9, 0.45], [1.14, 0.36], [1.12, 0.63]]}
        part-6: {is: arc, at: [[0.1, 0.15], [0.2, 0.03], [0.36, 0.04]]}
      band: [0, 1.05]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.67, 0.08]]}
        part-2: {is: dot, at: [[0.46, 0.81]]}
        part-3: {is: line, at: [[0.74, 0], [0.64, 0.14]]}
      band: [0, 1.05]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.94], [0.93, 0.12]]}
        part-2: {is: arc, at: [[0.92, 0.12], [0.54, 0.05], [0.2, 0.24]]}
        part-3: {is: arc, at: [[0.5, 0.93], [0.75, 1], [0.87, 0.72]]}
        part-4: {is: arc, at: [[0.2, 0.24], [0.09, 0.12], [0.32, 0]]}
        part-5: {is: arc, at: [[0.84, 0.71], [0.69, 0.69], [0.58, 0.8]]}
      band: [0, 1.05]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [0.99, 0.05], [0.95, 0.05], [0.42, 0.19]]}
        part-2: {is: arc, at: [[0.47, 0.87], [0.68, 1], [0.71, 0.69]]}
        part-3: {is: arc, at: [[0.4, 0.2], [0.37, 0.01], [0.6, 0]]}
        part-4: {is: line, at: [[0.67, 0.7], [0.48, 0.87]]}
      band: [0, 1.05]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0.69], [0.64, 0.68], [0.64, 0.7], [0.48, 0.85]]}
        part-2: {is: line, at: [[0, 1], [0.67, 0]]}
      band: [0, 1.05]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.41], [0.81, 0.69], [0.45, 1]]}
        part-2: {is: arc, at: [[0.13, 0.41], [0.07, 0.03], [0.45, 0.12]]}
        part-3: {is: line, at: [[0.45, 0.12], [0.22, 0.91]]}
        part-4: {is: arc, at: [[0.2, 0], [0, 0.21], [0.11, 0.44]]}
        part-5: {is: line, at: [[0.45, 1], [0.56, 0.43]]}
      band: [0, 1.05]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.88], [0.24, 0.44], [0, 0.22]]}
        part-2: {is: arc, at: [[0.33, 0.78], [0.34, 1], [0.39, 0.71]]}
        part-3: {is: arc, at: [[0, 0.22], [0.13, 0], [0.24, 0.2]]}
      band: [0, 1.05]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 0.96], [0.66, 0.66], [0.49, 0.27], [0.06, 0.96]]}
        part-2: {is: arc, at: [[0.27, 0], [0, 0.19], [0.3, 0.21]]}
        part-3: {is: arc, at: [[0.64, 0.72], [0.8, 1], [0.91, 0.64]]}
        part-4: {is: arc, at: [[0.3, 0.21], [0.2, 0.08], [0.49, 0.27]]}
      band: [0, 1.05]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.61, 0.04], [0.59, 0.04], [0.07, 0.26]]}
        part-2: {is: arc, at: [[0.41, 0.86], [0.64, 0.95], [0.71, 0.57]]}
        part-3: {is: line, at: [[0.07, 0.23], [0.27, 0]]}
        part-4: {is: line, at: [[0.66, 0.59], [0.41, 0.86]]}
      band: [0, 1.05]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 1], [0.69, 0]]}
        part-2: {is: arc, at: [[0.93, 0.57], [0.79, 0.81], [0.98, 1]]}
        part-3: {is: arc, at: [[0.1, 0.67], [0, 0.42], [0.23, 0.35]]}
        part-4: {is: arc, at: [[0.26, 0.31], [0.37, 0.53], [0.1, 0.67]]}
        part-5: {is: arc, at: [[0.98, 1], [1.13, 0.81], [0.99, 0.57]]}
      band: [0, 1.05]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.02], [0.52, 0.11], [0.86, 0]]}
        part-2: {is: line, at: [[0.86, 0.01], [0.32, 1]]}
        part-3: {is: arc, at: [[0.01, 0.35], [0.23, 0.27], [0.15, 0]]}
        part-4: {is: arc, at: [[0.7, 0.7], [0.59, 0.94], [0.79, 0.96]]}
        part-5: {is: arc, at: [[0.79, 0.96], [0.89, 0.74], [0.73, 0.62]]}
        part-6: {is: line, at: [[0.15, 0.04], [0, 0.32]]}
      band: [0, 1.05]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.14, 0.96], [0.68, 0.24], [0.68, 0.24], [0.25, 0.03]]}
        part-2: {is: arc, at: [[0.37, 0.08], [0, 0.32], [0.12, 0]]}
        part-3: {is: arc, at: [[0.69, 0.7], [1.09, 0.81], [0.72, 1]]}
        part-4: {is: arc, at: [[0.72, 1], [0.58, 0.81], [0.77, 0.6]]}
      band: [0, 1.05]

  "&":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.67], [0, 0.54], [0.25, 0.43]]}
        part-2: {is: arc, at: [[0.2, 1], [0.01, 0.84], [0.23, 0.66]]}
        part-3: {is: arc, at: [[0.23, 0], [0.21, 0.11], [0.23, 0.25]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.59, 0], [0.77, 1], [0, 0.54], [1.09, 0.38]]}
        part-2: {is: arc, at: [[0.79, 0.98], [0.5, 0.54], [0, 0.51]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.74], [0.24, 0.16], [0.64, 0]]}
        part-2: {is: line, at: [[0.65, 0.02], [0, 0.94]]}
        part-3: {is: arc, at: [[0.01, 0.95], [0.34, 1], [0.64, 0.68]]}
        part-4: {is: line, at: [[0.66, 1], [0.33, 0.77]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [0.02, 1], [0.49, 0.48]]}
        part-2: {is: arc, at: [[0.36, 0.48], [0.91, 0.41], [1.27, 0]]}
        part-3: {is: arc, at: [[0.32, 0.15], [0.05, 0.09], [0.06, 0.35]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.86], [1.9, 0.77], [1.41, 0], [1.12, 1]]}
        part-2: {is: arc, at: [[1.19, 1], [0.67, 0.29], [0.03, 0.85]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0.02], [0, 0.74], [0, 0.74], [0.38, 0.78]]}
        part-2: {is: arc, at: [[0.34, 1], [0.21, 0.42], [0.54, 0]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.04, 0.53], [0.44, 0.93]]}
        part-2: {is: arc, at: [[0.28, 0.94], [0, 1], [0.04, 0.64]]}
        part-3: {is: arc, at: [[0.04, 0.63], [0.23, 0.33], [0.33, 0]]}
        part-4: {is: arc, at: [[0.14, 0.84], [0.24, 0.75], [0.29, 0.93]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [0.23, 0.26], [0.21, 0]]}
        part-2: {is: line, at: [[0.11, 1], [0.1, 0.57]]}
        part-3: {is: arc, at: [[0.1, 0.54], [0.18, 0.45], [0, 0.4]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.99], [0.23, 0.44], [0.43, 0]]}
        part-2: {is: arc, at: [[0.05, 0.68], [0, 1], [0.33, 0.84]]}
        part-3: {is: arc, at: [[0.43, 0], [0.38, 0.43], [0.05, 0.68]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.68, 0.04], [0.34, 1], [0, 0.4], [0.84, 0.68]]}
        part-2: {is: arc, at: [[0.39, 1], [0.25, 0.66], [0, 0.39]]}
        part-3: {is: line, at: [[0.61, 0.19], [0.68, 0]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.87], [0.96, 0.67], [0.41, 0.04], [0, 0.87]]}
        part-2: {is: arc, at: [[0.33, 1], [0.15, 0.48], [0.39, 0]]}
        part-3: {is: line, at: [[0.44, 0.83], [0.33, 1]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.22, 0.36], [0.01, 0.42], [0, 0.45], [0.2, 0.5]]}
        part-2: {is: arc, at: [[0.19, 0.52], [0.06, 0.71], [0.34, 0.72]]}
        part-3: {is: line, at: [[0.18, 0], [0.2, 0.34]]}
        part-4: {is: line, at: [[0.21, 0.73], [0.24, 1]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.84, 0.79], [0.4, 0.48], [0.54, 0]]}
        part-2: {is: arc, at: [[0.54, 0], [0.39, 0.49], [0, 0.89]]}
        part-3: {is: arc, at: [[0, 0.89], [0.47, 0.83], [0.8, 0.43]]}
        part-4: {is: line, at: [[0.82, 1], [0.86, 0.76]]}
        part-5: {is: arc, at: [[0.74, 0.37], [0.78, 0.43], [0.94, 0.47]]}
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
        part-1: {is: dot, at: [[0, 0.44]]}
      band: [-0.05, 0.27]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.6], [0.03, 1]]}
        part-2: {is: line, at: [[0.06, 0], [0.09, 0.26]]}
      band: [-0.05, 0.27]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.14, 0.42], [0.47, 0]]}
      band: [-0.05, 0.27]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.14, 0]]}
      band: [-0.05, 0.27]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.19, 0.54], [0.54, 1]]}
      band: [-0.05, 0.27]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.83], [0.06, 0.89], [0.11, 1]]}
        part-2: {is: line, at: [[0.39, 0], [0.36, 0.26]]}
      band: [-0.05, 0.27]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.29, 1]]}
      band: [-0.05, 0.27]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.3], [2, 0]]}
      band: [-0.05, 0.27]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.24, 0.81], [0.29, 0.47]]}
        part-2: {is: line, at: [[0.19, 0], [0.22, 0.33]]}
      band: [-0.05, 0.27]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.02, 0.46], [0.23, 0]]}
        part-2: {is: line, at: [[0.23, 0], [0.26, 0.3]]}
      band: [-0.05, 0.27]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.53], [0.2, 0]]}
        part-2: {is: line, at: [[0.2, 0], [0.05, 0.03]]}
      band: [-0.05, 0.27]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.64], [0.39, 1]]}
      band: [-0.05, 0.27]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.95, 0.08], [1.6, 1]]}
      band: [-0.05, 0.27]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.36, 0]]}
      band: [-0.05, 0.27]

  "(":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0], [0.05, 0.27], [0, 0.69]]}
        part-2: {is: arc, at: [[0, 0.68], [0.25, 0.94], [0.61, 1]]}
      band: [-0.15, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.62], [0.12, 0.25], [0.35, 0]]}
        part-2: {is: arc, at: [[0.17, 1], [0.03, 0.85], [0, 0.62]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0], [0.09, 0.2], [0, 0.56]]}
        part-2: {is: arc, at: [[0, 0.56], [0.09, 0.87], [0.33, 1]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.49], [0.09, 1]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0], [0, 0.43], [0.09, 0.89]]}
        part-2: {is: line, at: [[0.09, 0.89], [0.48, 1]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.5], [0.2, 1]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.09, 0.42], [0.46, 0]]}
      band: [-0.15, 1.15]

  ")":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.25], [0.32, 0.66], [0.15, 1]]}
        part-2: {is: line, at: [[0, 0], [0.23, 0.25]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.52, 0.66], [0.38, 0]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.14, 0.48], [0.13, 1]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.28, 0.53], [0.13, 0]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.27, 1]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.58], [0.2, 0]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.1, 0.48], [0, 1]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.56], [0.49, 0]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.26, 0.44], [0.31, 1]]}
      band: [-0.15, 1.15]

  "*":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.64, 0.23], [0.01, 1], [0.64, 0.7], [0.04, 0.28]]}
        part-2: {is: angle, at: [[0, 1], [0.37, 0], [0.37, 0], [0.64, 0.7]]}
        part-3: {is: arc, at: [[0.03, 0.28], [0.29, 0.64], [0.73, 0.83]]}
        part-4: {is: arc, at: [[0.57, 0.31], [0.64, 0.27], [0.65, 0.22]]}
      band: [0.1, 0.75]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.62, 0.48], [0.89, 1], [0, 0.54], [1.08, 0.42]]}
        part-2: {is: arc, at: [[0.26, 0.98], [0.52, 0.55], [0.53, 0]]}
      band: [0.1, 0.75]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.51], [0.57, 0.68], [1.14, 0.54]]}
        part-2: {is: line, at: [[0.32, 1], [0.84, 0]]}
        part-3: {is: arc, at: [[0.25, 0.19], [0.34, 0.5], [0.72, 0.66]]}
        part-4: {is: arc, at: [[0.74, 0.67], [0.93, 0.64], [0.85, 0.63]]}
        part-5: {is: arc, at: [[0.35, 0.94], [0.4, 0.96], [0.33, 1]]}
      band: [0.1, 0.75]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0.5, 0.64], [1.07, 1]]}
        part-2: {is: arc, at: [[0.86, 0.52], [0.43, 0.59], [0, 0.86]]}
        part-3: {is: arc, at: [[0, 0.86], [0.22, 0.49], [0.62, 0.18]]}
        part-4: {is: arc, at: [[0.62, 0.18], [0.86, 0.48], [0.51, 0.45]]}
        part-5: {is: line, at: [[0.51, 0.45], [0.1, 0]]}
      band: [0.1, 0.75]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.31, 1], [0.64, 0], [0.21, 0.2], [0.88, 0.85]]}
        part-2: {is: arc, at: [[0, 0.48], [0.61, 0.4], [1.18, 0.56]]}
        part-3: {is: line, at: [[0.08, 0.73], [0.38, 0.48]]}
      band: [0.1, 0.75]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.54], [1.44, 0.5], [0.76, 1], [1.11, 0.27]]}
        part-2: {is: arc, at: [[0.6, 0.38], [0.92, 0.61], [1.13, 0.99]]}
        part-3: {is: line, at: [[0.81, 0], [0.88, 0.85]]}
      band: [0.1, 0.75]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.44, 0.33], [1.07, 0.31]]}
        part-2: {is: arc, at: [[0.21, 1], [0.61, 0.56], [0.76, 0.05]]}
        part-3: {is: arc, at: [[0.24, 0], [0.4, 0.49], [0.71, 0.81]]}
        part-4: {is: arc, at: [[0.21, 0.64], [0.65, 0.58], [1.16, 0.68]]}
      band: [0.1, 0.75]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.33], [1.13, 0.76], [0.51, 0.15], [0.55, 0.96]]}
        part-2: {is: arc, at: [[0.03, 1], [0.6, 0.6], [0.94, 0]]}
      band: [0.1, 0.75]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.56, 0.79], [0, 0.42], [0.64, 0.29]]}
        part-2: {is: line, at: [[0.21, 1], [0.35, 0.07]]}
      band: [0.1, 0.75]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.68], [0.98, 0.51]]}
        part-2: {is: arc, at: [[0.39, 1], [0.52, 0.47], [0.83, 0.04]]}
        part-3: {is: arc, at: [[0.38, 0], [0.52, 0.49], [0.83, 0.86]]}
      band: [0.1, 0.75]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.07, 0.37], [1.88, 1], [0.49, 0], [0.58, 0.73]]}
        part-2: {is: arc, at: [[0.31, 0.89], [0.98, 0.67], [1.49, 0.2]]}
        part-3: {is: line, at: [[0.58, 0.73], [0.84, 0.08]]}
        part-4: {is: arc, at: [[0.84, 0.08], [0.44, 0.17], [0.07, 0.37]]}
        part-5: {is: arc, at: [[0, 0.45], [0.08, 0.72], [0.31, 0.89]]}
      band: [0.1, 0.75]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.6, 0], [0.02, 0.16], [0.54, 0.84]]}
        part-2: {is: arc, at: [[0, 0.51], [0.44, 0.46], [0.82, 0.56]]}
      band: [0.1, 0.75]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.53, 0.33], [1.15, 0.06]]}
        part-2: {is: line, at: [[0.07, 0], [0.7, 1]]}
        part-3: {is: line, at: [[1.15, 0.06], [1.26, 0.53]]}
      band: [0.1, 0.75]

  "+":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0], [0.36, 0.53], [0.59, 1]]}
        part-2: {is: arc, at: [[0, 0.45], [0.45, 0.54], [0.86, 0.39]]}
      band: [0.22, 0.82]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.21, 0.44], [0.48, 0]]}
        part-2: {is: line, at: [[0, 0.47], [0.59, 0.55]]}
      band: [0.22, 0.82]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 1], [0.42, 0], [0, 0.94], [0.39, 0.79]]}
      band: [0.22, 0.82]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0.34, 0.55], [0.5, 1]]}
        part-2: {is: line, at: [[0, 0.19], [1.25, 0.22]]}
      band: [0.22, 0.82]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0.32, 0.63], [0.73, 1]]}
        part-2: {is: arc, at: [[0, 0.74], [0.3, 0.46], [0.78, 0.57]]}
        part-3: {is: line, at: [[0.5, 0.44], [0.41, 0]]}
      band: [0.22, 0.82]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 1], [0.55, 0.47], [0.75, 0]]}
        part-2: {is: line, at: [[0, 0.46], [0.75, 0.39]]}
      band: [0.22, 0.82]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.54], [0.59, 0.7], [1.16, 0.59]]}
        part-2: {is: arc, at: [[0.59, 0.98], [0.39, 0.47], [0.47, 0]]}
        part-3: {is: arc, at: [[0.53, 0.89], [0.68, 0.91], [0.63, 1]]}
      band: [0.22, 0.82]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.4], [0.43, 0.33], [0.86, 0.42]]}
        part-2: {is: arc, at: [[0.42, 1], [0.34, 0.45], [0.56, 0]]}
      band: [0.22, 0.82]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.55], [0.5, 0.4], [1.01, 0.44]]}
        part-2: {is: line, at: [[0.43, 0], [0.61, 1]]}
      band: [0.22, 0.82]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.37, 0], [0.38, 1], [0, 0.25], [0.75, 0.54]]}
      band: [0.22, 0.82]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.66, 0.26], [1.09, 0.5]]}
        part-2: {is: line, at: [[0.25, 1], [0.76, 0]]}
      band: [0.22, 0.82]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0], [0.84, 0.39], [0.97, 1]]}
        part-2: {is: line, at: [[0, 0.6], [1.39, 0.48]]}
      band: [0.22, 0.82]

  ",":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.34, 0.56]]}
      band: [0.85, 1.2]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.23, 0.52], [0.27, 0]]}
      band: [0.85, 1.2]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.4, 0]]}
      band: [0.85, 1.2]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.57], [0.23, 0]]}
      band: [0.85, 1.2]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.63, 0.64], [0.99, 0]]}
      band: [0.85, 1.2]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.85, 1]]}
      band: [0.85, 1.2]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.33, 0.4], [0.33, 1]]}
      band: [0.85, 1.2]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.38, 0.62], [0.46, 0.04]]}
        part-2: {is: arc, at: [[0.46, 0], [0.3, 0], [0.35, 0.17]]}
      band: [0.85, 1.2]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.15, 0.69], [0.82, 1]]}
      band: [0.85, 1.2]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.15, 0.5], [0.05, 0]]}
      band: [0.85, 1.2]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.58, 0.89], [0.77, 0.34]]}
        part-2: {is: arc, at: [[0.77, 0.34], [0.59, 0.11], [0.38, 0]]}
      band: [0.85, 1.2]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.62], [0.61, 0]]}
      band: [0.85, 1.2]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.28, 0.47], [0.13, 1]]}
      band: [0.85, 1.2]

  "-":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.34], [2, 0]]}
        part-2: {is: line, at: [[0.48, 0.72], [0, 0.34]]}
      band: [0.5, 0.58]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.96, 0.42], [2, 0.46]]}
      band: [0.5, 0.58]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 0.11], [2, 0]]}
        part-2: {is: line, at: [[0.51, 0.1], [0, 0.14]]}
      band: [0.5, 0.58]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.4, 0]]}
      band: [0.5, 0.58]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.19], [0.9, 0], [2, 0.35]]}
      band: [0.5, 0.58]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.45], [1.73, 0], [1.73, 0], [2, 0.49]]}
      band: [0.5, 0.58]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.06, 0.09], [2, 0.04], [0.12, 0.44], [0, 0.09]]}
      band: [0.5, 0.58]

  ".":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.94, 1]]}
      band: [0.9, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 1], [0.06, 0.03]]}
        part-2: {is: line, at: [[0.06, 0.11], [1.18, 0]]}
      band: [0.9, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.01], [0.75, 0.01], [0.75, 0.01], [0.75, 1]]}
        part-2: {is: line, at: [[0.41, 1], [1.08, 0.88]]}
      band: [0.9, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.1, 1]]}
      band: [0.9, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.74, 0.63]]}
        part-2: {is: line, at: [[0.53, 0.83], [1.32, 0.25]]}
        part-3: {is: line, at: [[0.99, 0.48], [1.64, 0]]}
      band: [0.9, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[1.13, 0], [1.16, 1], [1.24, 0.04], [0, 0.07]]}
        part-2: {is: line, at: [[0.14, 0.12], [1.13, 0.01]]}
      band: [0.9, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.4, 0.2], [0.68, 0.55]]}
        part-2: {is: line, at: [[0.3, 0.83], [0, 0]]}
        part-3: {is: line, at: [[0.73, 0.56], [1.15, 1]]}
      band: [0.9, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 0.65], [0.56, 0.24], [0.19, 0]]}
        part-2: {is: line, at: [[0, 1], [0.7, 0.65]]}
      band: [0.9, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.36, 0]]}
      band: [0.9, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[1, 0.03], [0.79, 0.67], [0.18, 1]]}
        part-2: {is: arc, at: [[0.18, 1], [0, 0.57], [0.38, 0.25]]}
        part-3: {is: arc, at: [[0.47, 0], [0.63, 0.18], [0.68, 0.46]]}
        part-4: {is: line, at: [[0.52, 0.07], [0.98, 0]]}
      band: [0.9, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.4], [1.02, 0.05], [2, 0.2]]}
        part-2: {is: arc, at: [[0, 0.1], [0.97, 0], [1.81, 0.5]]}
        part-3: {is: arc, at: [[1.94, 0.45], [1.02, 0.68], [0.13, 0.48]]}
      band: [0.9, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.09, 1]]}
      band: [0.9, 1]

  "/":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.32, 0.11]]}
        part-2: {is: arc, at: [[0.32, 0.11], [0.35, 0.03], [0.33, 0]]}
      band: [-0.05, 1.08]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.68, 0]]}
      band: [-0.05, 1.08]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.23, 1]]}
      band: [-0.05, 1.08]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.4, 0.56], [0.66, 0]]}
      band: [-0.05, 1.08]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.96], [2, 0]]}
      band: [-0.05, 1.08]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.12, 0.51], [0.08, 0]]}
      band: [-0.05, 1.08]

  "0":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0.55], [0.27, 1], [0.08, 0.23]]}
        part-2: {is: arc, at: [[0, 0.22], [0.57, 0], [0.91, 0.55]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 1], [0.31, 0.06], [0.37, 0.13], [1.39, 0.05]]}
        part-2: {is: arc, at: [[1.11, 0.1], [0.77, 0.87], [0, 1]]}
        part-3: {is: line, at: [[0.37, 0], [0.38, 0.3]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0.26, 0.5], [0.12, 1]]}
        part-2: {is: arc, at: [[0.12, 1], [0, 0.62], [0, 0.21]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [1.03, 0.55], [0.03, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0, 0.56], [0.2, 0.19]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.55, 0.73], [0.66, 0.11]]}
        part-2: {is: arc, at: [[0.65, 0], [0.22, 0.41], [0.01, 0.97]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0.24], [0.54, 0.77], [0.07, 1]]}
        part-2: {is: arc, at: [[0.15, 0.27], [0.42, 0], [0.71, 0.25]]}
        part-3: {is: arc, at: [[0.07, 1], [0, 0.68], [0.14, 0.34]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.54], [0.5, 1], [1, 0.39]]}
        part-2: {is: arc, at: [[0.96, 0.43], [0.89, 0], [0.46, 0.02]]}
        part-3: {is: line, at: [[0.45, 0.05], [0, 0.47]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.11], [0.6, 1], [0.99, 0]]}
        part-2: {is: arc, at: [[0.99, 0], [0.17, 0.12], [0.62, 0.82]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.97], [0.72, 0.66], [0.72, 0.05]]}
        part-2: {is: arc, at: [[0.72, 0.05], [0.18, 0.24], [0, 0.85]]}
        part-3: {is: arc, at: [[0.31, 0], [0.13, 0.47], [0.2, 0.97]]}
        part-4: {is: arc, at: [[0, 0.85], [0.25, 1], [0.55, 0.85]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.27, 0], [0.27, 0], [0.25, 0.4]]}
        part-2: {is: arc, at: [[0.28, 0.1], [0.31, 0.61], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.4, 0.6], [0.39, 0.01]]}
        part-2: {is: arc, at: [[0.31, 0], [0, 0.46], [0.01, 1]]}

  "1":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.03, 0.46], [0.3, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0], [0, 1], [0, 1], [0.26, 0.68]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.19, 0.47], [0.23, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0, 0.51], [0.15, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.51], [0.19, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.33, 0], [0, 1], [0, 0.99], [0.29, 0.71]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.34, 0.45], [0.52, 0.02]]}
        part-2: {is: line, at: [[0.53, 0], [0.56, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.11, 0.49], [0.04, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.22, 0.44], [0.56, 0]]}

  "2":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0.01], [0.52, 0.66], [0, 1]]}
        part-2: {is: arc, at: [[0.05, 0.16], [0.41, 0], [0.79, 0.01]]}
        part-3: {is: arc, at: [[0, 1], [0.2, 0.8], [0.54, 0.89]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.15, 0.97], [1.24, 0.79], [0.47, 0.35], [0.15, 1]]}
        part-2: {is: arc, at: [[0, 0.06], [0.35, 0], [0.47, 0.35]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.73, 0], [0.61, 1]]}
        part-2: {is: line, at: [[0.61, 1], [1.95, 0.78]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0.15], [0.36, 0.52], [0.34, 0.94]]}
        part-2: {is: arc, at: [[0, 0.29], [0.26, 0], [0.55, 0.15]]}
        part-3: {is: line, at: [[0.34, 0.94], [0.91, 0.96]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0], [0.42, 0.5], [0.28, 0.99]]}
        part-2: {is: arc, at: [[0.26, 1], [0.45, 0.87], [0.71, 0.98]]}
        part-3: {is: arc, at: [[0, 0.25], [0.05, 0.05], [0.26, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [1.11, 0.91], [0.75, 0.03], [0, 1]]}
        part-2: {is: line, at: [[0.11, 0.21], [0.8, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.5, 0.43], [0.11, 0.9]]}
        part-2: {is: arc, at: [[0.11, 0.9], [0.5, 0.77], [0.92, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0], [0.46, 0.67], [0, 0.76]]}
        part-2: {is: arc, at: [[0.02, 0.78], [0.46, 1], [0.9, 0.77]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.39, 0.53], [0, 0.94]]}
        part-2: {is: arc, at: [[0.18, 0.25], [0.37, 0.03], [0.63, 0]]}
        part-3: {is: line, at: [[0, 0.94], [0.57, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0], [0.43, 0.6], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.25, 0.89], [0.55, 0.99]]}
        part-3: {is: arc, at: [[0.2, 0.35], [0.35, 0.09], [0.6, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0], [0.43, 0.63], [0, 1]]}
        part-2: {is: line, at: [[0.02, 0.99], [0.89, 0.91]]}
        part-3: {is: arc, at: [[0.09, 0.47], [0.25, 0.1], [0.57, 0]]}

  "3":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.45, 0.87], [0.53, 0.35]]}
        part-2: {is: arc, at: [[0.53, 0.35], [0.54, 0], [0.26, 0.01]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.45], [0.66, 1], [0.2, 0.97]]}
        part-2: {is: arc, at: [[0, 0.01], [0.44, 0], [0.48, 0.45]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0.56, 1], [0.53, 0.38]]}
        part-2: {is: arc, at: [[0.54, 0.39], [0.82, 0.01], [0.38, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.38, 0], [0.16, 0.41]]}
        part-2: {is: arc, at: [[0.16, 0.43], [0.22, 0.8], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.39, 0.07], [0.26, 0.46]]}
        part-2: {is: line, at: [[0.27, 0.45], [0.77, 0.71]]}
        part-3: {is: arc, at: [[0.77, 0.71], [0.58, 0.94], [0.3, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.85], [0.43, 1], [0.79, 0.81]]}
        part-2: {is: arc, at: [[0.56, 0.44], [0.92, 0.24], [0.67, 0]]}
        part-3: {is: arc, at: [[0.79, 0.81], [0.74, 0.58], [0.56, 0.44]]}
        part-4: {is: arc, at: [[0.17, 0.83], [0.09, 0.8], [0, 0.8]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.05], [0.41, 0], [0.3, 0.46]]}
        part-2: {is: arc, at: [[0.55, 0.96], [0.24, 1], [0.13, 0.61]]}
        part-3: {is: arc, at: [[0.3, 0.46], [0.48, 0.68], [0.55, 0.96]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.69, 0.21], [0.31, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.29], [0.27, 0], [0.38, 0.39]]}
        part-2: {is: arc, at: [[0.36, 0.42], [0.69, 0.7], [0.37, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.46, 0.07], [0.29, 0.56]]}
        part-2: {is: arc, at: [[0.29, 0.56], [0.59, 0.78], [0.38, 1]]}

  "4":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.27, 1], [0.85, 0]]}
        part-2: {is: line, at: [[0.49, 0.06], [0.01, 0.66]]}
        part-3: {is: arc, at: [[0, 0.65], [0.33, 0.53], [0.59, 0.55]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.48], [0.44, 0.48], [0.79, 0.23]]}
        part-2: {is: line, at: [[0.8, 0.15], [0.33, 1]]}
        part-3: {is: line, at: [[0.36, 0], [0, 0.47]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.73, 0], [0, 0.9], [0, 0.9], [0.82, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 1], [0.6, 0]]}
        part-2: {is: arc, at: [[0.12, 0.06], [0, 0.43], [0.4, 0.45]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0], [0.48, 1]]}
        part-2: {is: arc, at: [[0, 0.17], [0.17, 0.49], [0.55, 0.34]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.04, 0.49], [0.48, 0.29]]}
        part-2: {is: line, at: [[0.38, 0.94], [0.49, 0.11]]}
        part-3: {is: line, at: [[0.54, 0.8], [0.37, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.61], [0.82, 0.6], [0.37, 0.18], [0, 0.61]]}
        part-2: {is: line, at: [[0.07, 1], [0.92, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.36, 1], [0.78, 0], [0, 0.56], [0.69, 0.6]]}
        part-2: {is: line, at: [[0.36, 0.17], [0, 0.56]]}
        part-3: {is: line, at: [[0.78, 0], [0.84, 0.3]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.32, 1], [0.49, 0], [0, 0.8], [0.54, 0.69]]}
        part-2: {is: arc, at: [[0.45, 0.19], [0.3, 0.52], [0, 0.8]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.73, 0], [0.66, 1]]}
        part-2: {is: line, at: [[0.43, 0.08], [0, 0.59]]}
        part-3: {is: arc, at: [[0.03, 0.54], [0.35, 0.49], [0.68, 0.6]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 1], [0.31, 0.49], [0.46, 0]]}
        part-2: {is: arc, at: [[0, 0.13], [0.03, 0.57], [0.52, 0.44]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.43], [0.59, 0.54]]}
        part-2: {is: line, at: [[0, 1], [0.29, 0.35]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.05, 0.47], [0.5, 0.6]]}
        part-2: {is: line, at: [[0.51, 1], [0.51, 0.18]]}

  "5":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.47], [0.46, 0.85], [0.09, 1]]}
        part-2: {is: arc, at: [[0.02, 0.2], [0.03, 0.42], [0.26, 0.47]]}
        part-3: {is: line, at: [[0, 0.16], [0.31, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.36, 0.14], [1.17, 0], [0.41, 0.89], [0.3, 0.19]]}
        part-2: {is: arc, at: [[0, 0.87], [0.21, 1], [0.41, 0.89]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.21], [0.56, 0.93], [0.56, 0.93], [0.16, 0.98]]}
        part-2: {is: line, at: [[0.09, 0.12], [0.8, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.66], [0.44, 1], [0.32, 0.53]]}
        part-2: {is: line, at: [[0.71, 0.14], [1.35, 0]]}
        part-3: {is: line, at: [[0.27, 0.54], [0.65, 0.09]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.43], [0.35, 0.68], [0.2, 1]]}
        part-2: {is: arc, at: [[0.08, 0.14], [0, 0.32], [0.11, 0.43]]}
        part-3: {is: line, at: [[0.17, 0.08], [0.4, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.66, 0.88], [0.27, 0.51]]}
        part-2: {is: line, at: [[0.27, 0.51], [0.72, 0]]}
        part-3: {is: line, at: [[0.7, 0.04], [1.16, 0.07]]}
        part-4: {is: line, at: [[0.34, 0.97], [0, 0.95]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.35, 0.87], [0.34, 0.13], [0.43, 0], [0.87, 0.04]]}
        part-2: {is: arc, at: [[0, 0.74], [0.12, 1], [0.35, 0.87]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.06, 0.25], [0.68, 0], [0, 0.49], [0.25, 0.03]]}
        part-2: {is: arc, at: [[0.17, 1], [0.6, 0.55], [0, 0.49]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.41], [0.69, 0.47], [0.92, 0.85]]}
        part-2: {is: arc, at: [[0.92, 0.85], [0.62, 1], [0.27, 0.98]]}
        part-3: {is: arc, at: [[0.2, 0.14], [0, 0.31], [0.23, 0.41]]}
        part-4: {is: line, at: [[0.38, 0.17], [1.04, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.56, 0.98], [0.62, 0.46]]}
        part-2: {is: line, at: [[0.49, 0.11], [1.25, 0]]}
        part-3: {is: arc, at: [[0.62, 0.46], [0.32, 0.47], [0.5, 0.17]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.61, 0.94], [0.26, 0.41]]}
        part-2: {is: line, at: [[0.2, 0.4], [0.37, 0.06]]}
        part-3: {is: line, at: [[0.33, 0.08], [0.69, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.75], [0.39, 0.43], [0.01, 0.32]]}
        part-2: {is: arc, at: [[0, 1], [0.33, 0.95], [0.61, 0.75]]}
        part-3: {is: line, at: [[0.02, 0.29], [0.29, 0]]}

  "6":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.16, 0.96]]}
        part-2: {is: arc, at: [[0.16, 0.96], [0.39, 0.72], [0.42, 0.41]]}
        part-3: {is: arc, at: [[0.42, 0.41], [0.28, 0.68], [0.29, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.92], [0.17, 0.41], [0.46, 0]]}
        part-2: {is: arc, at: [[0.22, 0.78], [0.19, 1], [0, 0.91]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.03], [0.35, 0.7], [0.94, 0.81]]}
        part-2: {is: arc, at: [[0.94, 0.81], [0.71, 0.82], [0.53, 1]]}
        part-3: {is: line, at: [[0, 0.07], [0.26, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.23, 0.91], [1.26, 0.66]]}
        part-2: {is: arc, at: [[1.26, 0.66], [0.77, 0.51], [0.84, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.18, 0.46], [0.5, 0]]}
        part-2: {is: arc, at: [[0.37, 0.48], [0.25, 0.8], [0, 0.98]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.62], [0.1, 0.81], [0, 0.47]]}
        part-2: {is: line, at: [[0, 0.47], [0.49, 0]]}
        part-3: {is: arc, at: [[0.1, 1], [0.21, 0.76], [0.4, 0.62]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0, 0.54], [0.23, 1]]}
        part-2: {is: arc, at: [[0.23, 1], [0.28, 0.87], [0.08, 0.93]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.95], [0.56, 0]]}
        part-2: {is: arc, at: [[0.17, 0.7], [0.34, 1], [0, 0.95]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.13, 0.33], [0.53, 0]]}
        part-2: {is: arc, at: [[0.7, 0.86], [0.36, 1], [0.01, 0.87]]}
        part-3: {is: line, at: [[0.31, 0.87], [0.7, 0.86]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0], [0.03, 0.91]]}
        part-2: {is: arc, at: [[0.03, 0.9], [0.54, 0.87], [0.65, 0.39]]}
        part-3: {is: arc, at: [[0.65, 0.39], [0.38, 0.65], [0.39, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0.28, 0.7], [0.65, 0.6]]}
        part-2: {is: arc, at: [[0.65, 0.6], [0.33, 0.87], [0, 0.74]]}
        part-3: {is: line, at: [[0, 0.74], [0.5, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.59], [0.34, 1], [0, 0.82]]}
        part-2: {is: arc, at: [[0, 0.82], [0.34, 0.3], [0.86, 0]]}

  "7":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.03], [0.33, 0], [0.46, 0.33]]}
        part-2: {is: line, at: [[0.46, 0.33], [0.15, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.37, 0.05], [0.54, 1]]}
        part-2: {is: arc, at: [[0, 0.07], [0.17, 0], [0.37, 0.05]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0.7, 0.46], [0.76, 1]]}
        part-2: {is: line, at: [[0.22, 0.59], [1.27, 0.28]]}
        part-3: {is: line, at: [[0, 0.11], [0.41, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.64], [0.54, 0.17]]}
        part-2: {is: arc, at: [[0.54, 0.17], [0.29, 0], [0.01, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.34, 0.01], [0.66, 0.2]]}
        part-2: {is: arc, at: [[0.66, 0.2], [0.62, 0.62], [0.41, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.32, 0.35], [0.27, 1]]}
        part-2: {is: dot, at: [[0.17, 0.57]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.31], [0.28, 0], [0.64, 0.25]]}
        part-2: {is: line, at: [[0.64, 0.25], [0.12, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 0.02], [0.45, 0.48], [0.33, 1]]}
        part-2: {is: line, at: [[0, 0], [0.75, 0.02]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 1], [0.62, 0], [0, 0.06], [0.6, 0.04]]}
        part-2: {is: line, at: [[0.61, 0.02], [0, 0.06]]}

  "8":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.38, 0], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.07, 0.65], [0.51, 0.44]]}
        part-3: {is: arc, at: [[0.48, 0.48], [0.66, 0.2], [0.45, 0.05]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.12, 0.56], [0.34, 0.09]]}
        part-2: {is: line, at: [[0, 0], [0.1, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 1], [0.5, 0], [0.36, 0.61], [0.08, 1]]}
        part-2: {is: arc, at: [[0.39, 0.02], [0, 0.37], [0.33, 0.55]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.18], [0, 0.47], [0.48, 0.64]]}
        part-2: {is: line, at: [[0.58, 1], [0.68, 0]]}
        part-3: {is: arc, at: [[0.5, 0.64], [0.9, 0.81], [0.58, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.22], [0.36, 0.56], [0.29, 1]]}
        part-2: {is: arc, at: [[0.29, 1], [0.26, 0.53], [0.4, 0.02]]}
        part-3: {is: arc, at: [[0.25, 0], [0.09, 0.07], [0, 0.22]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.26, 0.51], [0.73, 0.34]]}
        part-2: {is: arc, at: [[0.32, 0.42], [0.37, 0.96], [0, 1]]}
        part-3: {is: arc, at: [[0.72, 0.13], [0.42, 0], [0.32, 0.42]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.61, 0.03], [0.61, 0.03], [0.33, 0.04]]}
        part-2: {is: arc, at: [[0.26, 0.49], [0.33, 0.91], [0, 1]]}
        part-3: {is: arc, at: [[0.3, 0.07], [0.15, 0.23], [0.25, 0.49]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.58], [0.27, 1], [0.51, 0.68]]}
        part-2: {is: arc, at: [[0, 0.3], [0.2, 0], [0.29, 0.25]]}
        part-3: {is: arc, at: [[0.19, 0], [0.46, 0.18], [0.28, 0.58]]}
        part-4: {is: line, at: [[0.51, 0.68], [0, 0.3]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.6], [0, 1], [0.28, 0.87]]}
        part-2: {is: arc, at: [[0.28, 0.87], [0.21, 0.32], [0.55, 0]]}
        part-3: {is: line, at: [[0.58, 0.14], [0.14, 0.57]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.12, 0.46], [0.4, 0]]}
        part-2: {is: arc, at: [[0.27, 0.07], [0, 0.23], [0.17, 0.6]]}
        part-3: {is: arc, at: [[0.17, 0.6], [0.32, 0.88], [0.16, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.46], [0.53, 0.75], [0.1, 1]]}
        part-2: {is: arc, at: [[0.1, 1], [0.34, 0.47], [0.73, 0.08]]}
        part-3: {is: line, at: [[0.44, 0], [0, 0.43]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.48], [0.04, 0.93], [0.55, 1]]}
        part-2: {is: line, at: [[0.55, 1], [0, 0.35]]}
        part-3: {is: arc, at: [[0, 0.35], [0.11, 0], [0.46, 0.05]]}
        part-4: {is: arc, at: [[0.41, 0.05], [0.65, 0.26], [0.4, 0.48]]}

  "9":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.26, 0.06], [0.46, 1], [0, 0.41], [0.26, 0.05]]}
        part-2: {is: line, at: [[0.23, 0], [0, 0.35]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.22, 1], [0.61, 0.15]]}
        part-2: {is: arc, at: [[0, 0.43], [0.23, 0.05], [0.64, 0]]}
        part-3: {is: arc, at: [[0.61, 0.15], [0.34, 0.38], [0, 0.43]]}
        part-4: {is: arc, at: [[0.64, 0], [0.52, 0.25], [0.27, 0.42]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0, 0.43], [0.48, 0.58]]}
        part-2: {is: arc, at: [[0.32, 1], [0.43, 0.48], [0.29, 0]]}
        part-3: {is: line, at: [[0.48, 0.41], [0.32, 1]]}
        part-4: {is: line, at: [[0.43, 0.49], [0.49, 0.33]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0.09], [0.11, 0], [0, 0.29]]}
        part-2: {is: arc, at: [[0, 0.29], [0.29, 0.54], [0.19, 1]]}
        part-3: {is: line, at: [[0.08, 0.42], [0.39, 0.09]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0], [0.45, 0.5], [0.24, 1]]}
        part-2: {is: arc, at: [[0, 0.39], [0.04, 0.12], [0.29, 0.01]]}
        part-3: {is: arc, at: [[0.01, 0.41], [0.23, 0.46], [0.38, 0.36]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 1], [0.5, 0.01]]}
        part-2: {is: arc, at: [[0.51, 0], [0.31, 0.31], [0, 0.48]]}
        part-3: {is: arc, at: [[0, 0.48], [0.09, 0.15], [0.41, 0.02]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.27], [0, 0], [0.33, 0.02]]}
        part-2: {is: line, at: [[0.08, 1], [0.23, 0.29]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0.12], [0.12, 0], [0, 0.52]]}
        part-2: {is: line, at: [[0.76, 0.18], [1.08, 1]]}
        part-3: {is: arc, at: [[0, 0.52], [0.43, 0.42], [0.77, 0.16]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.19, 1], [0.39, 0.34], [0.36, 0.34], [0, 0.48]]}
        part-2: {is: arc, at: [[0, 0.48], [0.04, 0.21], [0.25, 0]]}
        part-3: {is: arc, at: [[0.25, 0], [0.49, 0], [0.47, 0.27]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 1], [0.25, 0.57], [0.41, 0.16]]}
        part-2: {is: arc, at: [[0, 0.38], [0.15, 0.12], [0.43, 0]]}
        part-3: {is: arc, at: [[0.42, 0.18], [0.24, 0.37], [0, 0.38]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.4], [0.11, 0.09], [0.47, 0]]}
        part-2: {is: line, at: [[0, 1], [0.28, 0.41]]}
        part-3: {is: line, at: [[0.47, 0], [0.23, 0.34]]}

  ":":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.82], [0, 0.97], [0.23, 0.98]]}
        part-2: {is: arc, at: [[0.07, 0.04], [0.21, 0], [0.23, 0.11]]}
        part-3: {is: arc, at: [[0.21, 0.05], [0.05, 0.08], [0.12, 0.13]]}
        part-4: {is: arc, at: [[0.22, 1], [0.27, 0.9], [0.2, 0.85]]}
      band: [0.3, 0.88]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.13, 0.71], [0.17, 1]]}
        part-2: {is: dot, at: [[0.04, 0]]}
      band: [0.3, 0.88]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.34, 0.06]]}
        part-2: {is: dot, at: [[0.02, 0.98]]}
      band: [0.3, 0.88]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0.11, 0.07], [0.16, 0.26]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.98], [0.12, 1]]}
        part-3: {is: line, at: [[0.21, 0.18], [0.31, 0.02]]}
      band: [0.3, 0.88]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.04, 1]]}
        part-2: {is: dot, at: [[0.15, 0.03]]}
      band: [0.3, 0.88]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.06], [0.1, 0.06], [0.37, 0.14]]}
        part-2: {is: arc, at: [[0.07, 0.9], [0.08, 1], [0.25, 0.84]]}
        part-3: {is: arc, at: [[0.25, 0.84], [0, 0.82], [0.07, 1]]}
        part-4: {is: arc, at: [[0.37, 0.14], [0.38, 0], [0.29, 0.06]]}
      band: [0.3, 0.88]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.14], [0.2, 0.54], [0.2, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.07, 0.07], [0, 0.14]]}
        part-3: {is: line, at: [[0.1, 0.9], [0.31, 1]]}
      band: [0.3, 0.88]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.1, 0]]}
        part-2: {is: dot, at: [[0.06, 0.98]]}
      band: [0.3, 0.88]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.15], [0, 0.03], [0.09, 0]]}
        part-2: {is: line, at: [[0.02, 1], [0.1, 0.84]]}
      band: [0.3, 0.88]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.03, 0.01]]}
        part-2: {is: dot, at: [[0.33, 0.93]]}
      band: [0.3, 0.88]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.43], [2, 0]]}
      band: [0.3, 0.88]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 1], [0.67, 0.26]]}
        part-2: {is: line, at: [[0, 0], [0.39, 0.37]]}
      band: [0.3, 0.88]

  ";":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.8], [0.19, 0.57]]}
        part-2: {is: arc, at: [[0.16, 0.06], [0.19, 0], [0.23, 0]]}
      band: [0.45, 1.2]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.52], [0.25, 0]]}
      band: [0.45, 1.2]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.57], [0.16, 0.79], [0.03, 1]]}
        part-2: {is: arc, at: [[0, 0.08], [0.05, 0], [0.13, 0.02]]}
        part-3: {is: line, at: [[0.1, 0.09], [0.02, 0.05]]}
        part-4: {is: arc, at: [[0.14, 0.04], [0.1, 0.05], [0.1, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.78], [0.28, 0.5]]}
        part-2: {is: line, at: [[0.24, 0.07], [0.32, 0]]}
      band: [0.45, 1.2]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.7, 0.62], [0.33, 0]]}
      band: [0.45, 1.2]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.58], [0.71, 0]]}
      band: [0.45, 1.2]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0.24, 0.73], [0.22, 0.43]]}
        part-2: {is: line, at: [[0, 0.06], [0.09, 0]]}
      band: [0.45, 1.2]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.23, 0.74], [0.28, 0.38]]}
        part-2: {is: line, at: [[0.31, 0.03], [0.24, 0.08]]}
        part-3: {is: arc, at: [[0.22, 0.09], [0.25, 0.02], [0.34, 0]]}
      band: [0.45, 1.2]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.23, 0.75], [0.15, 0.41]]}
        part-2: {is: line, at: [[0.07, 0.14], [0.1, 0]]}
      band: [0.45, 1.2]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0.62], [0.53, 1]]}
        part-2: {is: arc, at: [[0, 0.05], [0.09, 0], [0.21, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.77], [0.24, 0.46]]}
        part-2: {is: dot, at: [[0.25, 0]]}
      band: [0.45, 1.2]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.78], [0.16, 0.53]]}
        part-2: {is: dot, at: [[0.26, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.2, 0.79], [0.2, 0.55]]}
        part-2: {is: dot, at: [[0.01, 0.01]]}
      band: [0.45, 1.2]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.23, 0.91], [0.31, 0.66]]}
        part-2: {is: dot, at: [[0.31, 0.04]]}
      band: [0.45, 1.2]

  "<":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.53], [0.85, 1], [0.42, 0], [0, 0.53]]}
      band: [0.3, 0.9]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.56, 0], [0.01, 0.65], [0, 0.66], [0.55, 1]]}
      band: [0.3, 0.9]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.62], [0.88, 0]]}
        part-2: {is: arc, at: [[0.78, 1], [0.36, 0.89], [0, 0.62]]}
      band: [0.3, 0.9]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0], [0.3, 0.29], [0, 0.71]]}
        part-2: {is: line, at: [[0, 0.72], [0.94, 1]]}
      band: [0.3, 0.9]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.52, 1], [0, 0.33], [0.03, 0.3], [0.77, 0]]}
      band: [0.3, 0.9]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.76], [0.85, 1], [0.16, 0], [0, 0.76]]}
      band: [0.3, 0.9]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.53], [0.53, 1], [0.5, 0], [0, 0.53]]}
      band: [0.3, 0.9]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.01, 0.47], [0.74, 0], [0.56, 1], [0, 0.46]]}
      band: [0.3, 0.9]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.55, 0.94], [1.15, 1]]}
        part-2: {is: line, at: [[0.81, 0], [0, 0.67]]}
      band: [0.3, 0.9]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.38], [0.57, 0.84], [1.04, 1]]}
        part-2: {is: arc, at: [[0.3, 0], [0.23, 0.17], [0, 0.38]]}
      band: [0.3, 0.9]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0], [0.01, 0.81], [0, 0.83], [0.92, 1]]}
      band: [0.3, 0.9]

  "=":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.14, 0.03], [1.16, 0]]}
        part-2: {is: line, at: [[0.12, 0.98], [0.95, 0.98]]}
        part-3: {is: line, at: [[0.27, 0.76], [0.11, 0.98]]}
        part-4: {is: line, at: [[0.21, 0.02], [0, 0.06]]}
      band: [0.45, 0.75]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.24], [0.28, 0], [0.64, 0.06]]}
        part-2: {is: line, at: [[0.1, 1], [0.69, 0.76]]}
      band: [0.45, 0.75]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.77, 0.49], [0, 0.94], [0, 0.94], [0.73, 1]]}
        part-2: {is: line, at: [[0.23, 0.09], [1.26, 0]]}
        part-3: {is: line, at: [[0.46, 0.3], [0.2, 0.11]]}
      band: [0.45, 0.75]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 0.01], [1.45, 0]]}
        part-2: {is: line, at: [[0.3, 0.99], [1.54, 0.93]]}
        part-3: {is: arc, at: [[0.1, 0.9], [0.13, 0.98], [0.3, 1]]}
        part-4: {is: line, at: [[0.07, 0.02], [0.31, 0.02]]}
        part-5: {is: line, at: [[0.11, 0], [0, 0.05]]}
      band: [0.45, 0.75]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.93], [0.62, 0.85], [1.26, 1]]}
        part-2: {is: line, at: [[0.36, 0], [1.61, 0.31]]}
      band: [0.45, 0.75]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.15], [1.08, 0]]}
        part-2: {is: line, at: [[0.9, 1], [1.43, 0.88]]}
      band: [0.45, 0.75]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 0.85], [2, 0.83], [0.68, 0.61], [0.21, 0.85]]}
        part-2: {is: line, at: [[0.03, 0.1], [1.74, 0]]}
        part-3: {is: line, at: [[0.24, 0.21], [0, 0.11]]}
      band: [0.45, 0.75]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 0.9], [1.69, 0.85]]}
        part-2: {is: line, at: [[0, 0.07], [1.47, 0.1]]}
        part-3: {is: line, at: [[1.76, 0.79], [1.84, 1]]}
      band: [0.45, 0.75]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.71], [0.65, 1], [1.39, 0.78]]}
        part-2: {is: arc, at: [[0.16, 0.31], [0.75, 0.25], [1.26, 0]]}
        part-3: {is: line, at: [[0.15, 0.08], [0.13, 0.37]]}
      band: [0.45, 0.75]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.53, 0.82], [1.09, 0.96]]}
        part-2: {is: arc, at: [[0.17, 0.28], [0.66, 0], [1.27, 0.02]]}
      band: [0.45, 0.75]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.22], [2, 0]]}
      band: [0.45, 0.75]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.88], [0.56, 1]]}
        part-2: {is: dot, at: [[0.53, 0.16]]}
      band: [0.45, 0.75]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.33], [0.39, 0.01], [1.06, 0.02]]}
        part-2: {is: arc, at: [[0.31, 0.83], [0.63, 1], [1.1, 1]]}
        part-3: {is: arc, at: [[1.06, 0.02], [1.33, 0.14], [1.22, 0]]}
      band: [0.45, 0.75]

  ">":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.57, 0.63], [0.09, 0], [0, 1], [0.57, 0.63]]}
      band: [0.3, 0.9]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.03], [0.83, 0.4], [0.83, 0.41], [0.13, 1]]}
        part-2: {is: line, at: [[0.11, 0.01], [0, 0]]}
      band: [0.3, 0.9]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0.52], [0, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.26, 0.21], [0.41, 0.52]]}
      band: [0.3, 0.9]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 1], [0.46, 0.38], [0.46, 0.38], [0.03, 0]]}
      band: [0.3, 0.9]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.56, 0.38], [0.58, 0.38], [0.32, 1]]}
      band: [0.3, 0.9]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0.57], [0.27, 0.86], [0.06, 1]]}
        part-2: {is: line, at: [[0, 0], [0.33, 0.57]]}
      band: [0.3, 0.9]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.89, 0.85], [0.4, 0], [0, 1], [0.89, 0.85]]}
      band: [0.3, 0.9]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.62, 0.59], [0.05, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.27, 0.36], [0.62, 0.59]]}
      band: [0.3, 0.9]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 1], [0.46, 0.39], [0.46, 0.39], [0.18, 0]]}
      band: [0.3, 0.9]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.68, 0.03]]}
        part-2: {is: arc, at: [[0.68, 0.03], [0.46, 0], [0.36, 0.05]]}
      band: [0.3, 0.9]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.79, 0.54], [0.01, 0.96], [0, 0.96], [0.3, 1]]}
        part-2: {is: line, at: [[0.09, 0], [0.8, 0.53]]}
      band: [0.3, 0.9]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[1.03, 0.4], [0, 1]]}
        part-2: {is: arc, at: [[0.42, 0], [0.59, 0.24], [1.03, 0.4]]}
        part-3: {is: line, at: [[0, 1], [0.45, 0.77]]}
      band: [0.3, 0.9]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.89, 0.38], [0.89, 0.38], [0.29, 0.04]]}
        part-2: {is: line, at: [[0.24, 0.02], [0.4, 0.01]]}
      band: [0.3, 0.9]

  "?":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[1.37, 0.19], [0.51, 1]]}
        part-2: {is: arc, at: [[0, 0.05], [0.73, 0], [1.37, 0.18]]}
      band: [0, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.29, 0], [0.19, 0.3]]}
        part-2: {is: arc, at: [[0.19, 0.3], [0.09, 0.43], [0.12, 0.61]]}
        part-3: {is: arc, at: [[0.13, 0.87], [0.13, 0.94], [0.15, 1]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.64, 1], [0.6, 0.14], [0, 0], [0.59, 0.12]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.17], [0.18, 0], [0.41, 0.09]]}
        part-2: {is: line, at: [[0.41, 0.09], [0.12, 0.63]]}
        part-3: {is: line, at: [[0.12, 1], [0.14, 0.88]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.09], [0.25, 0], [0.3, 0.24]]}
        part-2: {is: arc, at: [[0.3, 0.24], [0.12, 0.41], [0.08, 0.64]]}
        part-3: {is: arc, at: [[0.01, 0.96], [0.02, 1], [0.09, 0.92]]}
        part-4: {is: arc, at: [[0, 0.98], [0.04, 0.93], [0.07, 0.94]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 0.35], [0.59, 0], [0.24, 0.05]]}
        part-2: {is: line, at: [[0, 1], [0.7, 0.35]]}
      band: [0, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.86, 0.54]]}
      band: [0, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.15], [0.25, 0], [0.23, 0.29]]}
        part-2: {is: arc, at: [[0.18, 0.22], [0.08, 0.42], [0.16, 0.58]]}
        part-3: {is: arc, at: [[0.27, 0.91], [0.28, 0.99], [0.34, 1]]}
      band: [0, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.51, 0.05], [0.35, 0.7]]}
        part-2: {is: line, at: [[0.15, 1], [0.35, 0.79]]}
      band: [0, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [0.32, 0], [0.18, 0.28]]}
        part-2: {is: arc, at: [[0.18, 0.28], [0.09, 0.5], [0.23, 0.62]]}
        part-3: {is: arc, at: [[0.22, 0.92], [0.15, 1], [0.27, 1]]}
        part-4: {is: arc, at: [[0.17, 0.91], [0.25, 0.97], [0.23, 0.87]]}
        part-5: {is: arc, at: [[0.27, 1], [0.27, 0.88], [0.18, 0.9]]}
      band: [0, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0], [0, 0.76], [0.97, 1]]}
      band: [0, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.37, 0], [0.16, 0.57]]}
        part-2: {is: arc, at: [[0, 0.26], [0.14, 0.08], [0.37, 0]]}
        part-3: {is: dot, at: [[0.13, 1]]}
      band: [0, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0.02], [0.25, 0.63]]}
        part-2: {is: arc, at: [[0, 0.15], [0.22, 0], [0.5, 0.02]]}
        part-3: {is: dot, at: [[0.31, 0.99]]}
      band: [0, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.16], [0.49, 0], [0.49, 0], [0.26, 0.53]]}
        part-2: {is: dot, at: [[0.13, 1]]}
      band: [0, 1]

  "@":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.67], [0.62, 0], [0, 0.07]]}
        part-2: {is: arc, at: [[0, 0.07], [0.06, 0.95], [0.77, 1]]}
        part-3: {is: arc, at: [[0.52, 0.07], [0.2, 0.24], [0.31, 0.65]]}
      band: [0.1, 1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.51], [0.64, 0.37], [0.42, 0]]}
        part-2: {is: arc, at: [[0.42, 0], [0, 0.32], [0.02, 0.87]]}
        part-3: {is: arc, at: [[0.02, 0.87], [0.36, 1], [0.72, 0.93]]}
        part-4: {is: arc, at: [[0.46, 0.5], [0.37, 0.29], [0.25, 0.52]]}
      band: [0.1, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.31], [0.42, 0], [0.9, 0.11]]}
        part-2: {is: arc, at: [[0.9, 0.11], [0.98, 0.57], [0.7, 0.92]]}
        part-3: {is: arc, at: [[0.25, 0.82], [0.36, 0.53], [0.61, 0.52]]}
        part-4: {is: arc, at: [[0.1, 1], [0, 0.75], [0.05, 0.46]]}
        part-5: {is: arc, at: [[0.55, 0.69], [0.41, 0.88], [0.2, 0.9]]}
        part-6: {is: arc, at: [[0.71, 0.93], [0.54, 0.91], [0.45, 0.8]]}
      band: [0.1, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0, 0.7], [0.69, 1]]}
        part-2: {is: arc, at: [[0.51, 0.98], [0.83, 0.45], [0.4, 0]]}
        part-3: {is: line, at: [[0.29, 0.3], [0.53, 0.95]]}
        part-4: {is: arc, at: [[0.44, 0.45], [0.19, 0.71], [0.18, 0.32]]}
        part-5: {is: arc, at: [[0.21, 0.42], [0.34, 0.32], [0.44, 0.42]]}
      band: [0.1, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.2, 0.13], [0.4, 0], [0, 0.74]]}
        part-2: {is: arc, at: [[0, 0.74], [0.46, 1], [0.99, 0.89]]}
        part-3: {is: arc, at: [[0.35, 0.56], [0.63, 0.58], [0.75, 0.35]]}
        part-4: {is: arc, at: [[0.72, 0.42], [1.02, 0.53], [1.2, 0.15]]}
        part-5: {is: arc, at: [[0.79, 0.35], [0.53, 0.33], [0.35, 0.56]]}
      band: [0.1, 1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0, 0.09], [0.73, 0]]}
        part-2: {is: arc, at: [[0.27, 0.57], [0.51, 0.89], [0.01, 1]]}
        part-3: {is: arc, at: [[0.16, 0.59], [0.42, 0.45], [0.28, 0.52]]}
      band: [0.1, 1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.24], [0.69, 0], [0.35, 0.71]]}
        part-2: {is: arc, at: [[0.51, 1], [0.03, 0.86], [0, 0.24]]}
        part-3: {is: arc, at: [[0.36, 0.7], [0.29, 0.36], [0.62, 0.34]]}
      band: [0.1, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.84, 0], [0.19, 0.16], [0, 0.83]]}
        part-2: {is: arc, at: [[0, 0.83], [0.4, 1], [0.83, 0.89]]}
        part-3: {is: arc, at: [[0.68, 0.36], [0.36, 0.31], [0.25, 0.67]]}
        part-4: {is: arc, at: [[0.25, 0.67], [0.52, 0.6], [0.65, 0.34]]}
        part-5: {is: arc, at: [[0.61, 0.64], [0.89, 0.39], [0.84, 0]]}
        part-6: {is: arc, at: [[0.65, 0.36], [0.55, 0.47], [0.6, 0.62]]}
      band: [0.1, 1]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.18], [0.09, 1], [0.72, 0.57]]}
        part-2: {is: arc, at: [[0.4, 0.65], [0.67, 0], [0.01, 0.17]]}
        part-3: {is: arc, at: [[0.09, 0.44], [0.16, 0.76], [0.38, 0.51]]}
        part-4: {is: arc, at: [[0.37, 0.54], [0.33, 0.27], [0.07, 0.44]]}
      band: [0.1, 1]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0, 0.46], [0.15, 0]]}
        part-2: {is: arc, at: [[0.36, 0.76], [0.2, 0.36], [0.42, 0.49]]}
        part-3: {is: arc, at: [[0.15, 0], [0.4, 0.3], [0.36, 0.76]]}
      band: [0.1, 1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.26, 0.78], [0.38, 0.46], [0.37, 0.46], [0.45, 0.72]]}
        part-2: {is: arc, at: [[0.45, 0.72], [0.63, 0.3], [0.31, 0]]}
        part-3: {is: arc, at: [[0.31, 0], [0, 0.39], [0.06, 0.93]]}
        part-4: {is: arc, at: [[0.06, 0.93], [0.47, 1], [0.65, 0.57]]}
        part-5: {is: arc, at: [[0.42, 0.43], [0.17, 0.47], [0.26, 0.78]]}
      band: [0.1, 1]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.95, 0.42], [0.69, 0], [0.22, 0.09]]}
        part-2: {is: line, at: [[0.16, 0.92], [0.96, 0.97]]}
        part-3: {is: arc, at: [[0.22, 0.09], [0, 0.49], [0.16, 0.92]]}
        part-4: {is: arc, at: [[0.6, 0.37], [0.57, 0.62], [0.77, 0.51]]}
        part-5: {is: arc, at: [[0.73, 0.59], [0.86, 0.52], [0.87, 0.35]]}
        part-6: {is: arc, at: [[0.77, 0.51], [0.75, 0.59], [0.83, 0.63]]}
      band: [0.1, 1]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0, 0.43], [0.39, 1]]}
        part-2: {is: arc, at: [[0.44, 0.56], [0.6, 0.31], [0.5, 0]]}
        part-3: {is: arc, at: [[0.44, 0.57], [0.5, 0.33], [0.35, 0.49]]}
        part-4: {is: line, at: [[0.33, 0.46], [0.39, 0.65]]}
      band: [0.1, 1]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.26], [0.13, 1], [0.79, 0.89]]}
        part-2: {is: arc, at: [[0.56, 0.44], [0.38, 0], [0, 0.26]]}
        part-3: {is: arc, at: [[0.44, 0.36], [0.36, 0.48], [0.56, 0.44]]}
      band: [0.1, 1]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0], [0, 0.84], [0.69, 1]]}
        part-2: {is: arc, at: [[0.23, 0.57], [0.58, 0.29], [0.18, 0]]}
        part-3: {is: arc, at: [[0.58, 0.69], [0.29, 0.35], [0.03, 0.68]]}
        part-4: {is: arc, at: [[0.03, 0.68], [0.33, 0.75], [0.25, 0.56]]}
      band: [0.1, 1]

  A:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.97], [0.09, 0.45], [0.34, 0]]}
        part-2: {is: line, at: [[0.35, 0.01], [1.09, 1]]}
        part-3: {is: line, at: [[0, 0.24], [0.2, 0.97]]}
        part-4: {is: line, at: [[0.27, 0.62], [0.99, 0.71]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.63], [0.61, 0.68], [1.17, 0.47]]}
        part-2: {is: arc, at: [[0.27, 0], [0.64, 0.46], [0.78, 1]]}
        part-3: {is: arc, at: [[0.07, 0.95], [0.07, 0.45], [0.27, 0]]}
        part-4: {is: line, at: [[0.09, 0.36], [0.07, 0.96]]}
        part-5: {is: line, at: [[0.78, 1], [0.57, 0.82]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.49, 0], [0.49, 0], [0.72, 0.98]]}
        part-2: {is: T-junction, at: [[0.1, 0.62], [0.7, 0.57], [0.23, 0.23], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0], [0.18, 0.4], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.4, 0.7], [0.65, 0.24]]}
        part-3: {is: arc, at: [[0.67, 0.25], [0.5, 0.6], [0.44, 0.97]]}
        part-4: {is: line, at: [[0.59, 0.46], [0.66, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.15, 0], [0, 0.9], [0.63, 1], [1.15, 0]]}
        part-2: {is: T-junction, at: [[0.3, 0.72], [0.63, 1], [0, 0.9], [0.81, 0.17]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 1], [0.68, 0], [0.68, 0], [0.59, 1]]}
        part-2: {is: line, at: [[0.23, 0.54], [0, 0.99]]}
        part-3: {is: line, at: [[0.23, 0.64], [0.61, 0.61]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 0], [0, 1], [0.22, 0.02], [0.69, 0.96]]}
        part-2: {is: T-junction, at: [[0.05, 0.66], [0.6, 0.59], [0, 1], [0.12, 0.1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.52, 0], [0, 1], [0.64, 0.93], [0.52, 0]]}
        part-2: {is: line, at: [[0, 1], [0.29, 0.21]]}
        part-3: {is: arc, at: [[0.28, 0.74], [0.54, 0.77], [0.65, 0.91]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.24, 0], [0.51, 1], [0.06, 0.65], [0.24, 0]]}
        part-2: {is: T-junction, at: [[0.06, 0.46], [0.39, 0.36], [0, 0.24], [0.06, 0.66]]}

  B:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.12], [0.04, 0.89], [0.26, 0.29], [0.67, 0.13]]}
        part-2: {is: line, at: [[0.04, 0.88], [1.02, 0]]}
        part-3: {is: arc, at: [[0.59, 0.47], [0.54, 0.99], [0.02, 1]]}
        part-4: {is: arc, at: [[0, 0.99], [0.23, 0.89], [0.52, 0.87]]}
        part-5: {is: arc, at: [[1.02, 0], [0.85, 0.31], [0.54, 0.47]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.94], [0, 0.47], [0.11, 0]]}
        part-2: {is: arc, at: [[0.11, 0], [0.44, 0.1], [0.24, 0.46]]}
        part-3: {is: line, at: [[0.02, 0.19], [0.06, 0.93]]}
        part-4: {is: arc, at: [[0.23, 0.47], [0.52, 0.51], [0.71, 0.73]]}
        part-5: {is: arc, at: [[0.71, 0.74], [0.49, 0.99], [0.14, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0], [0.27, 0.41], [0.03, 0.93]]}
        part-2: {is: arc, at: [[0.16, 1], [0.54, 0.89], [0.44, 0.56]]}
        part-3: {is: arc, at: [[0.4, 0.6], [0.63, 0.34], [0.66, 0]]}
        part-4: {is: line, at: [[0, 0.99], [0.25, 0.31]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.98], [0, 0.47], [0.15, 0]]}
        part-2: {is: line, at: [[0.15, 0], [0.3, 0.88]]}
        part-3: {is: line, at: [[0.03, 0.17], [0.06, 0.98]]}
        part-4: {is: arc, at: [[0.3, 0.88], [0.18, 1], [0.07, 0.91]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0], [0.12, 0.4], [0, 0.98]]}
        part-2: {is: arc, at: [[0.09, 1], [0.49, 0.85], [0.29, 0.47]]}
        part-3: {is: line, at: [[0.01, 0.99], [0.21, 0.25]]}
        part-4: {is: arc, at: [[0.24, 0.49], [0.44, 0.29], [0.5, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.62, 0.12], [0, 1], [0.05, 0.32], [0.66, 0.11]]}
        part-2: {is: line, at: [[0, 1], [0.93, 0]]}
        part-3: {is: arc, at: [[0.99, 0.68], [0.7, 0.92], [0.39, 0.96]]}
        part-4: {is: arc, at: [[0.93, 0], [0.81, 0.36], [0.5, 0.6]]}
        part-5: {is: arc, at: [[0.5, 0.6], [0.77, 0.53], [0.95, 0.67]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.85], [0.37, 0.34], [0.85, 0]]}
        part-2: {is: arc, at: [[0.4, 0.48], [0.69, 0.66], [0.34, 1]]}
        part-3: {is: arc, at: [[0.22, 0.03], [0.04, 0.41], [0.4, 0.35]]}
        part-4: {is: arc, at: [[0.88, 0.02], [0.73, 0.34], [0.4, 0.48]]}
        part-5: {is: arc, at: [[0.33, 1], [0, 0.89], [0.25, 0.85]]}
        part-6: {is: line, at: [[0.37, 0.33], [0.03, 0.85]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0.07], [0.22, 0], [0, 0.49]]}
        part-2: {is: arc, at: [[0.22, 1], [0.68, 0.88], [0.39, 0.51]]}
        part-3: {is: arc, at: [[0, 0.49], [0.21, 0.53], [0.29, 0.26]]}
        part-4: {is: line, at: [[0.4, 0.5], [0.71, 0.07]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.49], [0.59, 0.79], [0.14, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.16, 0.42], [0.53, 0]]}
        part-3: {is: arc, at: [[0.53, 0], [0.61, 0.31], [0.29, 0.5]]}
        part-4: {is: line, at: [[0.27, 0.15], [0, 0.99]]}
        part-5: {is: arc, at: [[0.14, 1], [0.25, 0.87], [0.49, 0.88]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.02, 0.43], [0.38, 0]]}
        part-2: {is: arc, at: [[0.18, 0.41], [0.43, 0.53], [0.21, 0.77]]}
        part-3: {is: arc, at: [[0.38, 0], [0.38, 0.25], [0.19, 0.43]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.48, 0.03], [0.03, 0.94], [0.66, 0.85]]}
        part-2: {is: arc, at: [[0.64, 0.36], [0.79, 0.05], [0.45, 0]]}
        part-3: {is: arc, at: [[0.66, 0.85], [0.57, 0.49], [0.27, 0.46]]}
        part-4: {is: arc, at: [[0.27, 0.46], [0.42, 0.38], [0.64, 0.36]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.25, 0.42], [0.29, 0.92], [0.19, 1], [0.64, 0.78]]}
        part-2: {is: arc, at: [[0.29, 0.58], [0.64, 0.91], [0.19, 1]]}
        part-3: {is: arc, at: [[0, 0.23], [0.29, 0], [0.66, 0.11]]}
        part-4: {is: arc, at: [[0.66, 0.11], [0.53, 0.42], [0.26, 0.55]]}

  C:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0, 0.43], [0.09, 1]]}
        part-2: {is: line, at: [[0.37, 0.34], [0.42, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0.02], [0.26, 0.09], [0, 0.64]]}
        part-2: {is: arc, at: [[0, 0.64], [0.3, 0.96], [0.72, 1]]}
        part-3: {is: line, at: [[0.05, 0.01], [0.8, 0.02]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0], [0.27, 0.29], [0, 0.9]]}
        part-2: {is: arc, at: [[0.6, 0.34], [0.76, 0.2], [0.82, 0]]}
        part-3: {is: arc, at: [[0, 0.9], [0.28, 1], [0.6, 0.91]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 1], [0, 0.47], [0.29, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [0.05, 0.43], [0, 1]]}
        part-2: {is: arc, at: [[0.29, 0.46], [0.42, 0.24], [0.44, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0], [0.36, 0.13], [0, 0.62]]}
        part-2: {is: arc, at: [[0, 0.62], [0.39, 1], [0.95, 0.99]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0.02], [0.16, 0.33], [0, 0.82]]}
        part-2: {is: arc, at: [[0, 0.82], [0.43, 1], [0.92, 0.87]]}
        part-3: {is: arc, at: [[0.56, 0.09], [0.57, 0.1], [0.53, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1, 0], [0, 0.74], [1.21, 1]]}
        part-2: {is: arc, at: [[0.57, 0.02], [0.81, 0.4], [1, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0], [0, 0.52], [0.21, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.68], [0.79, 1], [1.56, 0.79]]}
        part-2: {is: arc, at: [[0.48, 0], [0.14, 0.27], [0, 0.68]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0], [0.15, 0.36], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.45, 0.95], [0.86, 0.65]]}

  D:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0, 0.31], [0.34, 0.88]]}
        part-2: {is: arc, at: [[0.34, 1], [0.69, 0.57], [0.62, 0]]}
        part-3: {is: arc, at: [[0.52, 0.34], [0.38, 0.66], [0.33, 1]]}
        part-4: {is: line, at: [[0.11, 1], [0.54, 0.32]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0.02, 0.42], [0.04, 0.99]]}
        part-2: {is: line, at: [[0.04, 0.99], [0.11, 0.06]]}
        part-3: {is: arc, at: [[0, 1], [0.43, 0.94], [0.77, 0.67]]}
        part-4: {is: arc, at: [[0.77, 0.67], [0.73, 0.24], [0.37, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.02], [0, 0.76], [0.14, 0.26], [0.67, 0.02]]}
        part-2: {is: arc, at: [[0.92, 0], [0.63, 0.58], [0.14, 1]]}
        part-3: {is: line, at: [[0, 0.76], [0.92, 0]]}
        part-4: {is: arc, at: [[0.14, 1], [0.1, 0.82], [0.42, 0.83]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.41, 0.12], [0.06, 1], [0.02, 0.97], [0.03, 0.57]]}
        part-2: {is: arc, at: [[0.04, 0.62], [0.69, 0.7], [0.6, 0.01]]}
        part-3: {is: arc, at: [[0.58, 0], [0.45, 0.45], [0.89, 0.69]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.06], [0.66, 0.46], [0.14, 1]]}
        part-2: {is: line, at: [[0, 0], [0.09, 0.83]]}
        part-3: {is: line, at: [[0.1, 0.87], [0.06, 0.11]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0], [0.69, 0.73], [0.03, 0.93]]}
        part-2: {is: line, at: [[0, 1], [0.5, 0.02]]}
        part-3: {is: line, at: [[0.07, 0.83], [0, 0.98]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.16, 0.46], [0.49, 0]]}
        part-2: {is: arc, at: [[0.49, 0], [0.59, 0.52], [0.23, 0.96]]}
        part-3: {is: line, at: [[0.17, 0.11], [0, 1]]}
        part-4: {is: arc, at: [[0.23, 0.96], [0.19, 0.9], [0.44, 0.91]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.03], [0.34, 0.38], [0.29, 0.91]]}
        part-2: {is: line, at: [[0.04, 0.95], [0.05, 0]]}
        part-3: {is: line, at: [[0, 0.35], [0.03, 0.96]]}
        part-4: {is: arc, at: [[0.31, 0.92], [0.18, 1], [0.04, 0.96]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0], [0.36, 0.52], [0.1, 1]]}
        part-2: {is: arc, at: [[0.16, 0.77], [0.18, 0.34], [0.38, 0]]}
        part-3: {is: arc, at: [[0, 0.29], [0.12, 0.48], [0.16, 0.77]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [1.19, 0.83], [0.22, 0.84], [0.07, 0.13]]}
        part-2: {is: arc, at: [[1.19, 0.83], [0.77, 1], [0.27, 0.97]]}
        part-3: {is: line, at: [[0.15, 0.42], [0.26, 0.84]]}
        part-4: {is: line, at: [[0.26, 0.92], [0.24, 0.75]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0], [0.43, 0.49], [0.25, 0.99]]}
        part-2: {is: arc, at: [[0.08, 1], [0.24, 0.58], [0.28, 0.12]]}
        part-3: {is: arc, at: [[0.16, 0.42], [0.16, 0.17], [0.25, 0]]}
        part-4: {is: line, at: [[0.25, 0.99], [0.02, 0.59]]}
        part-5: {is: arc, at: [[0.02, 0.59], [0, 0.8], [0.08, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.84], [0.63, 0], [0, 0.46]]}
        part-2: {is: arc, at: [[0, 0.46], [0.16, 1], [0.66, 0.89]]}
        part-3: {is: arc, at: [[0.35, 0.52], [0.34, 0.83], [0.49, 0.84]]}

  E:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0], [0.19, 0.09], [0, 0.46]]}
        part-2: {is: arc, at: [[0.37, 0.4], [0.13, 0.65], [0.03, 1]]}
        part-3: {is: line, at: [[0.03, 1], [0.56, 0.88]]}
        part-4: {is: arc, at: [[0, 0.47], [0.21, 0.5], [0.4, 0.4]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0.41], [0, 0.67], [0.26, 1]]}
        part-2: {is: arc, at: [[0.85, 0], [0.45, 0.18], [0.49, 0.44]]}
        part-3: {is: arc, at: [[0.46, 0.16], [0.74, 0.19], [0.85, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0, 0.29], [0.19, 0.5]]}
        part-2: {is: line, at: [[0.2, 0.49], [0.04, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.87], [0.41, 1], [0.83, 0.86]]}
        part-2: {is: arc, at: [[0.36, 0.06], [0.08, 0.41], [0, 0.89]]}
        part-3: {is: line, at: [[0.4, 0.04], [0.83, 0]]}
        part-4: {is: line, at: [[0.16, 0.45], [0.6, 0.45]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0.88], [0.35, 1], [0.04, 0.85]]}
        part-2: {is: line, at: [[0, 0.84], [0.51, 0.28]]}
        part-3: {is: arc, at: [[0.2, 0.17], [0.46, 0], [0.77, 0.06]]}
        part-4: {is: line, at: [[0.63, 0.36], [0.2, 0.31]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.82], [0.26, 0.3], [0.69, 0]]}
        part-2: {is: arc, at: [[0.62, 0.92], [0.28, 1], [0, 0.87]]}
        part-3: {is: line, at: [[0.11, 0.68], [0.55, 0.61]]}
        part-4: {is: arc, at: [[0.69, 0], [0.78, 0.02], [0.82, 0.07]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.19, 0.48], [0.55, 0.43], [0.05, 0.14], [0.35, 1]]}
        part-2: {is: arc, at: [[0.35, 1], [0, 0.39], [0.41, 0]]}
        part-3: {is: line, at: [[0.28, 0.96], [0.83, 0.93]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.17], [0, 0.56], [0.33, 0.47]]}
        part-2: {is: arc, at: [[0.32, 0.47], [0.11, 0.68], [0.06, 1]]}
        part-3: {is: arc, at: [[0.29, 0.09], [0.41, 0], [0.17, 0.16]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0, 0.63], [0.44, 1]]}
        part-2: {is: arc, at: [[0.03, 0.01], [0.21, 0.05], [0.54, 0.03]]}
        part-3: {is: line, at: [[0.19, 0.49], [0.38, 0.51]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0.24], [0.16, 0.48], [0, 1]]}
        part-2: {is: arc, at: [[0.68, 0], [0.34, 0.2], [0.59, 0.24]]}
        part-3: {is: arc, at: [[0.15, 0.04], [0.4, 0.15], [0.68, 0]]}
        part-4: {is: line, at: [[0, 1], [0.54, 0.87]]}

  F:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.66], [0.7, 0], [0.71, 0.01], [0.28, 0.21]]}
        part-2: {is: arc, at: [[0, 0.83], [0.31, 1], [0.54, 0.66]]}
        part-3: {is: line, at: [[0.31, 0.58], [0.75, 0.47]]}
        part-4: {is: line, at: [[0.22, 0.31], [0.31, 0.18]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.57], [0.46, 0.48], [0.27, 1], [0, 0.02]]}
        part-2: {is: line, at: [[0.25, 0.09], [0.27, 1]]}
        part-3: {is: line, at: [[0, 0.03], [0.58, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 1], [0.48, 0.41], [1, 0]]}
        part-2: {is: arc, at: [[0, 0.57], [0.18, 0.06], [0.67, 0.08]]}
        part-3: {is: arc, at: [[0.67, 0.08], [0.63, 0.63], [0.24, 0.97]]}
        part-4: {is: arc, at: [[0.3, 0.06], [0.25, 0.35], [0, 0.57]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0.95], [1.54, 0.13], [1.54, 0.13], [1.32, 0.71]]}
        part-2: {is: arc, at: [[0.98, 0], [0.84, 0.8], [0, 1]]}
        part-3: {is: arc, at: [[0.85, 0.16], [0.72, 0.33], [0.92, 0.03]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.8], [0.54, 0.35]]}
        part-2: {is: arc, at: [[0.54, 0.35], [0.38, 0], [0.01, 0.06]]}
        part-3: {is: line, at: [[0.16, 0.47], [0.68, 0.37]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.15, 0.97], [0.01, 0.16], [0, 0.16], [0.87, 0]]}
        part-2: {is: T-junction, at: [[0.07, 0.58], [0.55, 0.55], [0.08, 0.31], [0.16, 1]]}
        part-3: {is: line, at: [[0.52, 0.54], [0.84, 0.47]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.39], [1.03, 0]]}
        part-2: {is: arc, at: [[0.09, 1], [0.29, 0.6], [0.23, 0.18]]}
        part-3: {is: line, at: [[0.23, 0.71], [1.05, 0.38]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.32], [1.12, 0]]}
        part-2: {is: arc, at: [[0.35, 1], [0.54, 0.63], [0.59, 0.24]]}
        part-3: {is: line, at: [[0.33, 0.54], [0.73, 0.47]]}
        part-4: {is: arc, at: [[0.22, 0.11], [0.14, 0.27], [0, 0.37]]}
        part-5: {is: arc, at: [[0.26, 0.71], [0.16, 0.91], [0.35, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.08, 0.45], [0.39, 0]]}
        part-2: {is: line, at: [[0.07, 0.59], [0.03, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.05, 0.51], [0.55, 0.47], [0.14, 0.12], [0.01, 1]]}
        part-2: {is: L-junction, at: [[0, 0.98], [0.05, 0.21], [0.09, 0.18], [0.7, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.49], [0.05, 0.56], [0.07, 1]]}
        part-2: {is: line, at: [[0.07, 1], [0, 0.06]]}
        part-3: {is: arc, at: [[0, 0.06], [0.3, 0], [0.5, 0.08]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.15, 0.6], [0.55, 0.57], [0.28, 1], [0.03, 0.29]]}
        part-2: {is: arc, at: [[0, 0.28], [0.17, 0], [0.48, 0.06]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.22, 0.65], [0.62, 0.61], [0.26, 1], [0.07, 0.11]]}
        part-2: {is: line, at: [[0, 0.13], [0.82, 0]]}

  G:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.84], [0.56, 0.5], [0.96, 0]]}
        part-2: {is: arc, at: [[1.38, 0.07], [1.02, 0.6], [0.49, 1]]}
        part-3: {is: arc, at: [[0.89, 0.04], [0.83, 0.33], [1.28, 0.14]]}
        part-4: {is: arc, at: [[0.41, 0.91], [0.34, 0.82], [0.63, 0.87]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.33], [0.36, 0.68], [0.26, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.1, 0.3], [0.26, 0.05]]}
        part-3: {is: arc, at: [[0.26, 0.05], [0.16, 0.29], [0.18, 0.55]]}
        part-4: {is: line, at: [[0.2, 0.55], [0.36, 0.34]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 0.36], [0.01, 1]]}
        part-2: {is: arc, at: [[0.23, 0], [0.06, 0.23], [0.02, 0.51]]}
        part-3: {is: arc, at: [[0.01, 1], [0.08, 0.67], [0.28, 0.38]]}
        part-4: {is: arc, at: [[0.19, 0.23], [0.24, 0.11], [0.23, 0]]}
        part-5: {is: arc, at: [[0, 0.51], [0.13, 0.45], [0.22, 0.34]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.31, 0.7], [0.06, 1]]}
        part-2: {is: arc, at: [[0.06, 1], [0.25, 0.62], [0.56, 0.38]]}
        part-3: {is: arc, at: [[0.46, 0], [0.17, 0.15], [0, 0.47]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.12], [0.33, 0.54], [0.66, 0.06]]}
        part-2: {is: arc, at: [[0, 1], [0.35, 0.66], [0.34, 0.12]]}
        part-3: {is: arc, at: [[0.65, 0], [0.75, 0.47], [0.63, 0.92]]}
        part-4: {is: arc, at: [[0.63, 0.92], [0.5, 0.77], [0.84, 0.57]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 0.34], [0, 1]]}
        part-2: {is: arc, at: [[0.3, 0], [0.08, 0.22], [0.02, 0.55]]}
        part-3: {is: arc, at: [[0.02, 0.55], [0.15, 0.48], [0.24, 0.36]]}
        part-4: {is: line, at: [[0.23, 0.26], [0.3, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0.97], [0.09, 0.95], [0, 0.28]]}
        part-2: {is: arc, at: [[0.01, 0.27], [0.31, 0], [0.67, 0.09]]}
        part-3: {is: arc, at: [[0.44, 0.57], [0.81, 0.64], [0.76, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.7, 0]]}
        part-2: {is: arc, at: [[0.77, 0.36], [0.6, 0.73], [0.29, 0.9]]}
        part-3: {is: arc, at: [[0.65, 0.02], [0.57, 0.26], [0.75, 0.29]]}
        part-4: {is: arc, at: [[0.25, 0.88], [0.31, 0.74], [0.53, 0.71]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.24, 0.31], [0.8, 0]]}
        part-2: {is: arc, at: [[0.57, 0.58], [0.34, 0.85], [0, 0.92]]}
        part-3: {is: line, at: [[0.4, 0.34], [0.87, 0.63]]}
        part-4: {is: arc, at: [[0.41, 1], [0.4, 0.79], [0.55, 0.63]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.61, 0.64], [1.28, 0.51], [0.68, 0.99], [0.61, 0.64]]}
        part-2: {is: arc, at: [[0.1, 0.03], [0, 0.77], [0.67, 1]]}
        part-3: {is: arc, at: [[0.29, 0.26], [0.37, 0], [0.1, 0.03]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0, 0.33], [0.02, 1]]}
        part-2: {is: arc, at: [[0.02, 1], [0.37, 0.88], [0.11, 0.58]]}
        part-3: {is: line, at: [[0.04, 0.59], [0.49, 0.65]]}
        part-4: {is: line, at: [[0.35, 0.35], [0.5, 0]]}

  H:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.13, 0], [0.59, 0.9], [0.59, 0.9], [0.53, 0.58]]}
        part-2: {is: line, at: [[0, 1], [0.71, 0.14]]}
        part-3: {is: arc, at: [[0.71, 0.14], [0.47, 0.09], [0.29, 0.32]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.14, 0], [0.15, 1], [0.15, 1], [0, 0.52]]}
        part-2: {is: line, at: [[0.48, 0.1], [0.5, 0.99]]}
        part-3: {is: arc, at: [[0, 0.51], [0.17, 0.58], [0.38, 0.55]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.86], [0.57, 0.54], [0.84, 0.04]]}
        part-2: {is: arc, at: [[0.84, 0.04], [0.65, 0.51], [0.8, 0.88]]}
        part-3: {is: arc, at: [[0.3, 0], [0.31, 0.51], [0.1, 1]]}
        part-4: {is: line, at: [[0, 0.26], [0.32, 0.04]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.53, 0.95], [0.75, 0]]}
        part-2: {is: line, at: [[0, 1], [0.28, 0.07]]}
        part-3: {is: arc, at: [[0.13, 0.69], [0.43, 0.68], [0.53, 0.94]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.74, 0.06], [0.75, 0.05], [0.38, 0.91]]}
        part-2: {is: line, at: [[0.45, 0], [0.01, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.36], [0.3, 0], [0.42, 0.42]]}
        part-2: {is: line, at: [[0.81, 0.03], [0.49, 0.89]]}
        part-3: {is: line, at: [[0.42, 0.42], [0.13, 1]]}
        part-4: {is: arc, at: [[0.53, 0.88], [0.55, 0.68], [0.47, 0.53]]}
        part-5: {is: arc, at: [[0.47, 0.64], [0.62, 0.73], [0.81, 0.71]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.16], [0.68, 0.74], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.79, 0.63], [1.28, 0]]}
        part-3: {is: arc, at: [[1.28, 0], [0.96, 0.44], [1.29, 0.89]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.39, 0.16]]}
        part-2: {is: arc, at: [[0.77, 0.76], [0.59, 0.39], [0.52, 0.71]]}
        part-3: {is: line, at: [[1.07, 0], [0.76, 0.81]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.58], [1.64, 0.38], [0.11, 0.02], [0.15, 0.97]]}
        part-2: {is: arc, at: [[0.83, 0], [1.07, 0.46], [1.04, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.95], [0.72, 0], [0.37, 0.51], [0.59, 0.96]]}
        part-2: {is: arc, at: [[0, 1], [0.23, 0.5], [0.07, 0.02]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 1]]}
        part-2: {is: line, at: [[0.43, 0.01], [0.51, 0.86]]}

  I:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.5, 0.59], [0.53, 0]]}
        part-2: {is: arc, at: [[0.53, 0], [0.39, 0.24], [0.43, 0.51]]}
        part-3: {is: arc, at: [[0, 0.73], [0.01, 0.89], [0.16, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.99], [0.69, 0.59], [1.02, 0]]}
        part-2: {is: arc, at: [[1.02, 0], [0.67, 0.42], [0.53, 0.94]]}
        part-3: {is: arc, at: [[0.23, 0.73], [0, 0.79], [0.13, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0.64, 0.68], [0.01, 0.98]]}
        part-2: {is: arc, at: [[0.4, 0.91], [0.14, 0.46], [0.35, 0]]}
        part-3: {is: arc, at: [[0, 1], [0.25, 0.81], [0.57, 0.85]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 0], [0.26, 0.9]]}
        part-2: {is: line, at: [[0, 1], [0.55, 0.78]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.52, 0.5], [0.36, 1]]}
        part-2: {is: arc, at: [[0.7, 0.46], [0.39, 0.39], [0.52, 0]]}
        part-3: {is: arc, at: [[0, 0.78], [0.44, 0.92], [0.81, 0.53]]}
        part-4: {is: arc, at: [[0.36, 1], [0.11, 1], [0, 0.78]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.44, 0.35], [0.13, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.41, 0], [1.02, 1], [0, 0.85]]}
        part-2: {is: arc, at: [[1.23, 0.85], [1.04, 0.36], [1.41, 0]]}
        part-3: {is: line, at: [[0.01, 0.81], [0.9, 0.89]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0.52, 0.57], [0.09, 1]]}
        part-2: {is: arc, at: [[0.52, 0.99], [0.17, 0.53], [0.35, 0]]}
        part-3: {is: line, at: [[0, 0.99], [0.6, 0.84]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0, 0.48], [0.16, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.45, 0.09], [0.26, 1]]}
        part-2: {is: line, at: [[0, 0.28], [0.54, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.06], [1.07, 0]]}
        part-2: {is: line, at: [[0.37, 1], [1.2, 0.94]]}
        part-3: {is: arc, at: [[0.63, 0.37], [0.71, 0.75], [0.9, 0.98]]}
        part-4: {is: line, at: [[0.55, 0.97], [0.37, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 0.23], [0.26, 0.9]]}
        part-2: {is: line, at: [[0.04, 1], [0.39, 0.94]]}
        part-3: {is: line, at: [[0, 0.11], [0.23, 0]]}

  J:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0], [0.31, 0.57], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.2, 0.62], [0.56, 0.41]]}
        part-3: {is: arc, at: [[0.28, 0.5], [0.22, 0.24], [0.39, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 0], [0.02, 1], [0.02, 0.32], [0.23, 0]]}
        part-2: {is: arc, at: [[0, 0.97], [0.13, 0.57], [0.4, 0.27]]}
        part-3: {is: arc, at: [[0.24, 0.39], [0.08, 0.5], [0.02, 0.32]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0.26, 0.47], [0.31, 1]]}
        part-2: {is: arc, at: [[0.2, 0.51], [0, 0.3], [0.03, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.65, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.25, 0.6], [0.4, 0.26], [0.65, 0]]}
        part-3: {is: arc, at: [[0.03, 0.98], [0.08, 0.78], [0.25, 0.64]]}
        part-4: {is: arc, at: [[0.42, 0.64], [0.33, 0.67], [0.27, 0.6]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0], [0.29, 0.55], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.14, 0.56], [0.5, 0.35]]}
        part-3: {is: arc, at: [[0.16, 0.5], [0.1, 0.22], [0.25, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 0], [0.08, 1]]}
        part-2: {is: arc, at: [[0.08, 1], [0, 0.64], [0.29, 0.37]]}
        part-3: {is: line, at: [[0.12, 0.4], [0.12, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 0.03], [0, 1]]}
        part-2: {is: arc, at: [[0.03, 0.99], [0.15, 0.65], [0.49, 0.49]]}
        part-3: {is: arc, at: [[0.35, 0.54], [0.43, 0.21], [0.67, 0]]}
        part-4: {is: line, at: [[0.49, 0.49], [0.71, 0.41]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.62, 0.98], [0.52, 0.16], [0.13, 0.05], [0.94, 0]]}
        part-2: {is: arc, at: [[0.08, 0.81], [0.34, 1], [0.62, 0.98]]}
        part-3: {is: arc, at: [[0.54, 0.12], [0.51, 0.13], [0.48, 0.15]]}
        part-4: {is: line, at: [[0.17, 0.09], [0, 0.07]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.5, 0.6], [0.62, 0.09]]}
        part-2: {is: arc, at: [[0.17, 0.64], [0, 0.8], [0.2, 1]]}
        part-3: {is: line, at: [[0.23, 0.01], [1.04, 0.01]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.03], [0.28, 0.54], [0.16, 1]]}
        part-2: {is: line, at: [[0.09, 0.97], [0.48, 0.35]]}
        part-3: {is: line, at: [[0, 0], [0.22, 0.03]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0.46, 0.51], [0.11, 0]]}
        part-2: {is: arc, at: [[0.11, 0], [0, 0.02], [0.01, 0.13]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.56, 0.87], [0.65, 0.35], [0.29, 0.16], [1.15, 0.04]]}
        part-2: {is: arc, at: [[0, 0.77], [0.28, 1], [0.56, 0.87]]}
        part-3: {is: line, at: [[1.25, 0.06], [1.06, 0]]}

  K:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [1.17, 0.23], [0.54, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.47, 0.6], [0.68, 0.84], [1.11, 0.89]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.23, 0.01], [0, 1]]}
        part-2: {is: arc, at: [[0.29, 0.66], [0.52, 0.59], [0.47, 0.96]]}
        part-3: {is: line, at: [[0.47, 0], [0.29, 0.66]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.6, 0.99], [0.21, 0.54], [0, 1], [0.34, 0.11]]}
        part-2: {is: arc, at: [[0.17, 0.6], [0.56, 0.4], [0.83, 0]]}
        part-3: {is: line, at: [[0.37, 0.04], [0.18, 0.21]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 0.53], [0.89, 1], [0.8, 0.04], [0.17, 0.52]]}
        part-2: {is: arc, at: [[0, 0.97], [0.3, 0.44], [0.78, 0.05]]}
        part-3: {is: line, at: [[0.01, 0], [0, 0.97]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.54, 0.05], [0.11, 0.53], [0, 0], [0.13, 0.95]]}
        part-2: {is: arc, at: [[0.11, 0.52], [0.54, 0.67], [0.83, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.68, 0.26], [0.3, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.68, 0.26], [0.36, 0.47], [0.15, 0.79]]}
        part-3: {is: line, at: [[0.15, 0.79], [0.69, 0.97]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.67], [0.35, 0.27], [0, 0.32]]}
        part-2: {is: arc, at: [[0.21, 0.41], [0.64, 0.31], [0.99, 0]]}
        part-3: {is: arc, at: [[0.3, 1], [0.37, 0.64], [0.21, 0.41]]}
        part-4: {is: arc, at: [[0, 0.32], [0.13, 0.24], [0.16, 0.29]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0.12, 0.52], [0, 1]]}
        part-2: {is: line, at: [[0.15, 0.42], [0.84, 0.86]]}
        part-3: {is: arc, at: [[0.8, 0.02], [0.52, 0.41], [0.08, 0.53]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.04], [0.25, 1]]}
        part-2: {is: arc, at: [[0.67, 0], [0.33, 0.29], [0.23, 0.69]]}
        part-3: {is: arc, at: [[0.23, 0.69], [0.57, 0.78], [0.95, 0.75]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 1], [0.46, 0.06]]}
        part-2: {is: arc, at: [[1.01, 0.95], [0.54, 0.61], [0, 0.61]]}
        part-3: {is: arc, at: [[0, 0.61], [0.58, 0.44], [0.97, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.06, 1]]}
        part-2: {is: arc, at: [[0.36, 0.04], [0.15, 0.32], [0.48, 0.51]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.37, 0]]}
        part-2: {is: arc, at: [[1.04, 0.07], [0.67, 0.37], [0.65, 0.74]]}

  L:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.82, 0], [0.17, 1]]}
        part-2: {is: arc, at: [[0.23, 0.1], [0.53, 0.33], [0.82, 0]]}
        part-3: {is: arc, at: [[0.15, 1], [0, 0.75], [0.22, 0.53]]}
        part-4: {is: arc, at: [[0.22, 0.53], [0.35, 0.77], [0.53, 0.93]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.59, 0], [0.22, 0.81], [0.01, 0.8], [0.64, 0.89]]}
        part-2: {is: arc, at: [[0.03, 0.4], [0.4, 0.31], [0.59, 0]]}
        part-3: {is: arc, at: [[0.22, 0.81], [0.04, 1], [0, 0.81]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 0], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.34, 0.81], [0.71, 0.91]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.68, 0]]}
        part-2: {is: arc, at: [[0.54, 0.78], [0.13, 0.69], [0, 1]]}
        part-3: {is: arc, at: [[0.68, 0], [0.86, 0.02], [0.75, 0.27]]}
        part-4: {is: line, at: [[0.72, 0.82], [0.54, 0.78]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0, 0.53], [0.38, 0.85]]}
        part-2: {is: line, at: [[0.21, 0], [0.05, 1]]}
        part-3: {is: arc, at: [[0.27, 0.24], [0.26, 0.06], [0.21, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[1.15, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.27, 0.66], [0.73, 0.92]]}
        part-3: {is: arc, at: [[0.28, 0.2], [0.76, 0.27], [1.15, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.29, 1], [0.29, 1], [0.61, 0.97]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.73], [0.98, 1], [1.7, 0.48]]}
        part-2: {is: line, at: [[0.05, 0], [0, 0.78]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.7, 0], [0.17, 0.97], [0.19, 0.84], [0.91, 0.92]]}
        part-2: {is: arc, at: [[0.21, 1], [0, 0.93], [0.15, 0.73]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.06, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.98], [0.59, 0], [0.49, 1], [0.01, 0.97]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.07, 1], [0.07, 1], [0.73, 0.56]]}

  M:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0.02], [0.13, 1], [0, 0.48], [0.66, 0.02]]}
        part-2: {is: angle, at: [[0.63, 0.9], [1.5, 0], [1.5, 0], [1.05, 1]]}
        part-3: {is: angle, at: [[0.13, 1], [1.04, 0.05], [1.04, 0.05], [0.61, 0.9]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.2, 0], [1.14, 0.99], [0.58, 0.61], [1.2, 0]]}
        part-2: {is: angle, at: [[0.01, 1], [0.41, 0.06], [0.42, 0.08], [0.57, 0.6]]}
        part-3: {is: line, at: [[0.19, 0.23], [0, 0.99]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.98], [0.45, 0.46], [0.9, 0.09]]}
        part-2: {is: line, at: [[0.4, 0.04], [0.22, 0.98]]}
        part-3: {is: arc, at: [[0.83, 0.89], [1.06, 0.47], [1.44, 0.18]]}
        part-4: {is: arc, at: [[1.44, 0.19], [1.45, 0.63], [1.62, 1]]}
        part-5: {is: line, at: [[0.9, 0.09], [0.83, 0.89]]}
        part-6: {is: line, at: [[0, 0.12], [0.39, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.05, 0.02], [1.48, 1], [0.73, 0.79], [1.03, 0.02]]}
        part-2: {is: angle, at: [[0.09, 0.97], [0.22, 0.01], [0.23, 0], [0.71, 0.81]]}
        part-3: {is: line, at: [[0, 0.17], [0.09, 0.98]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 0.77], [1.18, 0.06], [1.18, 0.06], [1.02, 0.92]]}
        part-2: {is: angle, at: [[0, 1], [0.71, 0], [0.7, 0], [0.55, 0.78]]}
        part-3: {is: line, at: [[0.32, 0.18], [0.01, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.45, 0], [0.24, 0.92], [0, 0.44], [0.44, 0]]}
        part-2: {is: angle, at: [[0.65, 0.92], [1.26, 0.05], [1.26, 0.05], [1.07, 1]]}
        part-3: {is: angle, at: [[0.24, 0.92], [0.89, 0.02], [0.89, 0.02], [0.65, 0.92]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.61, 0.04], [0.67, 1]]}
        part-2: {is: line, at: [[0, 1], [0.01, 0]]}
        part-3: {is: line, at: [[0.03, 0.12], [0, 1]]}
        part-4: {is: arc, at: [[0.03, 0.06], [0.32, 0.32], [0.61, 0.05]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 0.91], [1.45, 0.15], [1.45, 0.15], [1.09, 0.98]]}
        part-2: {is: angle, at: [[0, 1], [1.08, 0.14], [0.68, 0], [0, 1]]}
        part-3: {is: line, at: [[1.08, 0.14], [0.55, 0.91]]}
        part-4: {is: arc, at: [[0.02, 0.34], [0.3, 0.09], [0.68, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.97, 0.08]]}
        part-2: {is: arc, at: [[0.79, 0.75], [1.1, 0.52], [1.34, 0.18]]}
        part-3: {is: arc, at: [[1.35, 0.2], [1.2, 0.61], [1.38, 0.88]]}
        part-4: {is: line, at: [[1.01, 0], [0.83, 0.73]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.14], [0.41, 0.31], [0.75, 0.03]]}
        part-2: {is: line, at: [[0.77, 0], [0.9, 1]]}
        part-3: {is: line, at: [[0.05, 0.9], [0, 0.08]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.22], [1.13, 0], [1.13, 0], [0.79, 1]]}
        part-2: {is: arc, at: [[0.39, 0.25], [0.31, 0.63], [0.03, 1]]}
        part-3: {is: line, at: [[0.03, 1], [0.26, 0.22]]}
        part-4: {is: arc, at: [[0.26, 0.22], [0.16, 0.11], [0, 0.22]]}

  N:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.17], [0.54, 0.63], [1.06, 0.93]]}
        part-2: {is: arc, at: [[0.01, 1], [0, 0.56], [0.18, 0.16]]}
        part-3: {is: line, at: [[1.04, 0.95], [1, 0]]}
        part-4: {is: line, at: [[0.08, 0.28], [0.01, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.53, 0.02], [0.21, 0.96], [0, 0.38], [0.52, 0.01]]}
        part-2: {is: angle, at: [[0.21, 0.96], [0.98, 0], [0.98, 0], [0.73, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.48], [0.59, 0.84], [1.1, 0.65]]}
        part-2: {is: line, at: [[0.2, 0.35], [0.03, 0.91]]}
        part-3: {is: line, at: [[1.1, 0.67], [1.1, 0]]}
        part-4: {is: line, at: [[0, 1], [0.13, 0.57]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.07, 0.15], [0.86, 0.95], [0.86, 0.95], [0.99, 0]]}
        part-2: {is: line, at: [[0, 0.12], [0.08, 1]]}
        part-3: {is: line, at: [[0.07, 0.98], [0.08, 0.17]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.39, 0.17], [0.38, 0.25], [0.73, 0.91]]}
        part-2: {is: arc, at: [[0.73, 0.9], [1.09, 0.51], [1.21, 0]]}
        part-3: {is: line, at: [[0.28, 0.36], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [1.23, 0], [1.23, 0], [0.76, 0.98]]}
        part-2: {is: line, at: [[0.7, 0.03], [0.01, 0.99]]}
        part-3: {is: arc, at: [[0.1, 0.28], [0.39, 0.07], [0.7, 0.02]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.51, 0.97], [0.95, 0], [0.33, 0.11], [0.51, 0.97]]}
        part-2: {is: line, at: [[0.31, 0.11], [0, 0.99]]}
        part-3: {is: line, at: [[0, 1], [0.32, 0.12]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.48], [0.57, 0.9], [1.28, 0.78]]}
        part-2: {is: arc, at: [[1.28, 0.78], [1.12, 0.29], [0.68, 0]]}
        part-3: {is: line, at: [[0.01, 1], [0.04, 0.45]]}
        part-4: {is: line, at: [[0.04, 0.56], [0.01, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.18], [0.59, 0.97], [0, 1], [0.03, 0.19]]}
        part-2: {is: arc, at: [[0.6, 1], [0.77, 0.51], [0.72, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.53, 0], [0.4, 0.97], [0.4, 0.97], [0.76, 0.09]]}
        part-2: {is: arc, at: [[0.08, 1], [0.39, 0.55], [0.53, 0]]}
        part-3: {is: line, at: [[0.03, 0.55], [0.08, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.92], [1.38, 0], [0.76, 0.01], [0.61, 0.92]]}
        part-2: {is: line, at: [[0, 1], [0.76, 0.02]]}

  O:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.2], [0.64, 0.78], [0.14, 1]]}
        part-2: {is: arc, at: [[0.14, 1], [0, 0.55], [0.2, 0.11]]}
        part-3: {is: arc, at: [[0.21, 0.1], [0.47, 0], [0.67, 0.19]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.15], [0.06, 1], [0.86, 0.92]]}
        part-2: {is: arc, at: [[0.86, 0.92], [0.77, 0.15], [0.05, 0]]}
        part-3: {is: line, at: [[0.07, 0.02], [0.96, 0.03]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.03, 0.14], [0.67, 0.78], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.14, 0.46], [0.48, 0]]}
        part-3: {is: arc, at: [[0.1, 0.35], [0.55, 0], [1.03, 0.14]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.64, 0.71], [0.83, 0]]}
        part-2: {is: arc, at: [[0.46, 0.11], [0.11, 0.5], [0, 1]]}
        part-3: {is: arc, at: [[0.83, 0], [0.45, 0.2], [0.78, 0.46]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.88], [0.6, 0.68], [0.55, 0.15]]}
        part-2: {is: line, at: [[0, 1], [0.56, 0.23]]}
        part-3: {is: arc, at: [[0.63, 0.17], [0.25, 0.41], [0.14, 0.88]]}
        part-4: {is: arc, at: [[0.89, 0], [0.66, 0.11], [0.49, 0.26]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.58, 0.7], [0.68, 0.05]]}
        part-2: {is: arc, at: [[0.23, 0.31], [0.01, 0.64], [0.03, 1]]}
        part-3: {is: arc, at: [[0.69, 0], [0.44, 0.1], [0.25, 0.32]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.9, 0.55], [0.35, 1], [0.01, 0.39]]}
        part-2: {is: arc, at: [[0, 0.22], [0.57, 0], [0.9, 0.55]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.09], [1.22, 0.25], [0.3, 1]]}
        part-2: {is: arc, at: [[0.3, 1], [0, 0.34], [0.62, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.1], [0.57, 1], [1.35, 0.51]]}
        part-2: {is: line, at: [[1.32, 0.45], [0.49, 0]]}
        part-3: {is: line, at: [[0, 0.14], [0.59, 0.11]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.01, 0.13], [0.79, 0.91], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.12, 0.31], [0.75, 0.06]]}
        part-3: {is: arc, at: [[0.56, 0.17], [0.76, 0], [1.04, 0.14]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.47], [0.41, 0.04], [0.32, 0.03], [0.45, 0.28]]}
        part-2: {is: arc, at: [[0.46, 0.07], [0.28, 1], [1.04, 0.41]]}
        part-3: {is: arc, at: [[1.04, 0.41], [0.73, 0.04], [0.28, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.53, 1], [0, 0.52], [0.49, 0]]}
        part-2: {is: arc, at: [[0.01, 0.23], [0.65, 0.01], [1.35, 0.25]]}
        part-3: {is: arc, at: [[1.35, 0.25], [1.22, 0.88], [0.53, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [0, 0.52], [0.16, 1]]}
        part-2: {is: arc, at: [[0.16, 1], [0.33, 0.59], [0.22, 0.14]]}
        part-3: {is: line, at: [[0.19, 0.25], [0.08, 0]]}

  P:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0], [0.22, 0.43], [0, 1]]}
        part-2: {is: arc, at: [[0.22, 0.54], [0.58, 0.39], [0.65, 0.01]]}
        part-3: {is: line, at: [[0, 1], [0.31, 0.29]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0], [0, 0.23], [0.14, 1]]}
        part-2: {is: arc, at: [[0.07, 0.54], [0.49, 0.37], [0.68, 0]]}
        part-3: {is: arc, at: [[0.14, 1], [0.14, 0.56], [0.01, 0.12]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.98], [0, 0.48], [0.12, 0]]}
        part-2: {is: arc, at: [[0.12, 0], [0.29, 0.23], [0.15, 0.54]]}
        part-3: {is: line, at: [[0.04, 0.47], [0.05, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.51, 0.1], [0.13, 0.47]]}
        part-2: {is: line, at: [[0.11, 1], [0.01, 0.02]]}
        part-3: {is: line, at: [[0.01, 0.13], [0.1, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.82, 0.17], [0, 1], [0.28, 0.37], [0.8, 0.24]]}
        part-2: {is: arc, at: [[0, 1], [0.52, 0.4], [1.22, 0]]}
        part-3: {is: arc, at: [[1.22, 0], [1.03, 0.43], [0.61, 0.59]]}
        part-4: {is: line, at: [[0.54, 0.68], [1.02, 0.63]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.33, 0.46], [0.06, 0.52], [0, 1], [0.07, 0.08]]}
        part-2: {is: arc, at: [[0.06, 0.09], [0.53, 0], [0.33, 0.46]]}
        part-3: {is: line, at: [[0.04, 0.2], [0, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0], [0.23, 1], [0, 0.89], [0.51, 0.01]]}
        part-2: {is: arc, at: [[0.23, 1], [0.23, 0.18], [1.01, 0.05]]}
        part-3: {is: arc, at: [[1.01, 0.05], [0.73, 0.36], [0.27, 0.42]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.04, 0.42], [0.38, 0.01]]}
        part-2: {is: arc, at: [[0.39, 0], [0.48, 0.42], [0.12, 0.68]]}
        part-3: {is: line, at: [[0.07, 0.31], [0, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.87, 0.07], [0, 1], [0.13, 0.35], [0.87, 0.03]]}
        part-2: {is: line, at: [[0, 1], [1.44, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0.32], [0.45, 0], [0, 0.02]]}
        part-2: {is: arc, at: [[0.17, 0.53], [0.49, 0.5], [0.8, 0.32]]}
        part-3: {is: line, at: [[0.04, 0.06], [0.33, 0.94]]}
        part-4: {is: line, at: [[0.33, 1], [0.23, 0.42]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.93], [0.2, 0.41], [0.6, 0]]}
        part-2: {is: arc, at: [[0.6, 0], [0.59, 0.32], [0.28, 0.52]]}
        part-3: {is: line, at: [[0.12, 0.71], [0.01, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0], [0.01, 0.49], [0.03, 1]]}
        part-2: {is: arc, at: [[0, 0.56], [0.28, 0.33], [0.15, 0]]}
        part-3: {is: line, at: [[0.03, 1], [0, 0.23]]}

  Q:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 0.04], [0.65, 0.74], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.03, 0.49], [0.34, 0.06]]}
        part-3: {is: arc, at: [[0.16, 0.25], [0.41, 0], [0.74, 0.04]]}
        part-4: {is: arc, at: [[0.35, 0.37], [0.45, 0.71], [0.7, 0.98]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0.15], [0.53, 0.7], [0, 0.87]]}
        part-2: {is: arc, at: [[0, 0.87], [0, 0.3], [0.47, 0]]}
        part-3: {is: line, at: [[0.3, 0.47], [0.65, 1]]}
        part-4: {is: line, at: [[0.46, 0.02], [0.64, 0.17]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.03], [0.52, 0.59], [0, 0.65]]}
        part-2: {is: arc, at: [[0, 0.64], [0.14, 0.26], [0.44, 0.03]]}
        part-3: {is: line, at: [[0.28, 0.54], [0.32, 1]]}
        part-4: {is: line, at: [[0.35, 0.05], [0.6, 0.02]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.85], [0.01, 0.75], [0, 0.25]]}
        part-2: {is: arc, at: [[0.59, 0.1], [0.71, 0.5], [0.47, 0.85]]}
        part-3: {is: arc, at: [[0, 0.25], [0.14, 0.06], [0.33, 0.01]]}
        part-4: {is: arc, at: [[0.29, 0.01], [0.44, 0], [0.58, 0.1]]}
        part-5: {is: line, at: [[0.49, 0.7], [0.7, 1]]}
        part-6: {is: line, at: [[0.34, 0.5], [0.49, 0.7]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.28], [0.57, 0.64], [0.19, 1]]}
        part-2: {is: arc, at: [[0.19, 1], [0, 0.64], [0.27, 0.34]]}
        part-3: {is: line, at: [[0.47, 0.6], [0.88, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.86, 0.2], [0.6, 0.77], [0, 0.91]]}
        part-2: {is: arc, at: [[0, 0.91], [0.07, 0.48], [0.35, 0.16]]}
        part-3: {is: arc, at: [[0.38, 0.16], [0.66, 0], [0.88, 0.17]]}
        part-4: {is: arc, at: [[0.4, 0.45], [0.38, 0.73], [0.46, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.37], [0.47, 0], [0.77, 0.39]]}
        part-2: {is: arc, at: [[0.77, 0.39], [0.48, 0.81], [0, 0.81]]}
        part-3: {is: arc, at: [[0, 0.81], [0.01, 0.46], [0.22, 0.17]]}
        part-4: {is: line, at: [[0.41, 0.58], [0.8, 1]]}
        part-5: {is: arc, at: [[0.33, 0.5], [0.37, 0.52], [0.43, 0.58]]}
        part-6: {is: line, at: [[0.24, 0.15], [0.35, 0.2]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0.07], [0.08, 0.09], [0.45, 0.78]]}
        part-2: {is: arc, at: [[0.45, 0.78], [0.77, 0.46], [0.82, 0]]}
        part-3: {is: arc, at: [[0.06, 0.66], [0, 0.91], [0.23, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0], [0.5, 0.55], [0.01, 0.8]]}
        part-2: {is: arc, at: [[0.02, 0.81], [0, 0.39], [0.27, 0.06]]}
        part-3: {is: line, at: [[0.31, 0.45], [0.6, 1]]}
        part-4: {is: arc, at: [[0.27, 0.15], [0.38, 0.01], [0.56, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0.11], [0.49, 0.69], [0.01, 0.93]]}
        part-2: {is: arc, at: [[0.01, 0.93], [0, 0.46], [0.26, 0.08]]}
        part-3: {is: arc, at: [[0.17, 0.57], [0.39, 0.71], [0.56, 1]]}
        part-4: {is: arc, at: [[0.24, 0.1], [0.4, 0], [0.55, 0.09]]}
        part-5: {is: line, at: [[0.29, 0.09], [0.33, 0.43]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.35], [0.29, 1], [0.07, 0.46]]}
        part-2: {is: arc, at: [[0.09, 0.49], [0.08, 0], [0.49, 0.35]]}
        part-3: {is: line, at: [[0, 0.44], [0.88, 0.92]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.65], [0.4, 0.48], [0.34, 0]]}
        part-2: {is: arc, at: [[0.31, 0.04], [0, 0.25], [0, 0.65]]}
        part-3: {is: arc, at: [[0.33, 0.55], [0.49, 0.84], [0.7, 1]]}
        part-4: {is: line, at: [[0.34, 0], [0.51, 0.23]]}

  R:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.22], [0.33, 0], [0.33, 0.41]]}
        part-2: {is: line, at: [[0.08, 0.22], [0.05, 1]]}
        part-3: {is: line, at: [[0.05, 1], [0, 0.24]]}
        part-4: {is: arc, at: [[0.33, 0.4], [0.21, 0.74], [0.49, 0.97]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.22, 0.4], [0.63, 0]]}
        part-2: {is: arc, at: [[0.28, 0.49], [0.35, 0.82], [0.63, 1]]}
        part-3: {is: arc, at: [[0.63, 0], [0.65, 0.33], [0.3, 0.49]]}
        part-4: {is: line, at: [[0.33, 0.25], [0, 0.94]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.13, 0.35], [0.59, 0]]}
        part-2: {is: arc, at: [[0.59, 0], [0.53, 0.37], [0.17, 0.55]]}
        part-3: {is: line, at: [[0.17, 0.57], [0.7, 1]]}
        part-4: {is: line, at: [[0.12, 0.19], [0, 0.96]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 1], [0.23, 0.32], [0.86, 0]]}
        part-2: {is: arc, at: [[0.82, 0.11], [0.56, 0.65], [0.19, 1]]}
        part-3: {is: arc, at: [[0.56, 0.54], [0.64, 0.89], [1.08, 0.92]]}
        part-4: {is: line, at: [[0, 0.98], [0.82, 0.11]]}
        part-5: {is: arc, at: [[0.86, 0], [1.05, 0.38], [0.56, 0.54]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.29, 0.59], [0.83, 1], [0.07, 0.2], [0.22, 0.97]]}
        part-2: {is: arc, at: [[0, 0.16], [0.46, 0], [0.29, 0.53]]}
        part-3: {is: arc, at: [[0.19, 0.93], [0.04, 0.57], [0, 0.16]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.96], [0.15, 0.28], [0.82, 0.08]]}
        part-2: {is: line, at: [[0, 0], [0.07, 0.97]]}
        part-3: {is: arc, at: [[0.82, 0.08], [0.7, 0.4], [0.46, 0.7]]}
        part-4: {is: arc, at: [[0.46, 0.7], [0.8, 0.91], [1.21, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.32, 0.43], [0.79, 0]]}
        part-2: {is: line, at: [[0.52, 0.13], [0, 1]]}
        part-3: {is: arc, at: [[0.79, 0], [0.7, 0.39], [0.36, 0.64]]}
        part-4: {is: arc, at: [[0.39, 0.65], [0.49, 0.86], [0.66, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.03, 0.69], [0.38, 1], [0.07, 0.22], [0.02, 1]]}
        part-2: {is: arc, at: [[0.34, 0], [0.49, 0.49], [0, 0.68]]}
        part-3: {is: arc, at: [[0.02, 1], [0.06, 0.45], [0.34, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.51], [0.67, 1], [0, 0.14], [0.11, 0.94]]}
        part-2: {is: arc, at: [[0.11, 0.94], [0.01, 0.47], [0.08, 0]]}
        part-3: {is: arc, at: [[0.08, 0], [0.35, 0.05], [0.46, 0.32]]}
        part-4: {is: arc, at: [[0.46, 0.32], [0.27, 0.49], [0.03, 0.51]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0.64, 0.38], [0.08, 0.63]]}
        part-2: {is: arc, at: [[0.06, 1], [0, 0.44], [0.29, 0]]}
        part-3: {is: arc, at: [[0, 0.66], [0.53, 0.84], [1.08, 0.76]]}
        part-4: {is: line, at: [[0.05, 0.55], [0.05, 0.99]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.94, 0], [0.43, 0.82], [0.43, 0.82], [0.89, 0.94]]}
        part-2: {is: arc, at: [[0, 1], [0.34, 0.36], [0.94, 0]]}

  S:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.86, 0], [0.86, 0], [0.53, 0.94]]}
        part-2: {is: arc, at: [[0.52, 0.95], [0.38, 0.81], [0.52, 0.82]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.58], [0.81, 0]]}
        part-2: {is: line, at: [[0.81, 0], [0.49, 0.91]]}
        part-3: {is: arc, at: [[0.21, 0.75], [0.47, 0.86], [0.75, 0.76]]}
        part-4: {is: arc, at: [[0.43, 0.97], [0.25, 0.93], [0.21, 0.75]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.74, 0.07], [0.78, 0], [0.48, 0.88]]}
        part-2: {is: arc, at: [[0.48, 0.88], [0.28, 0.89], [0.19, 0.78]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.91], [0.39, 1], [0.69, 0.76]]}
        part-2: {is: line, at: [[0.69, 0.75], [0.1, 0.29]]}
        part-3: {is: arc, at: [[0.1, 0.29], [0.28, 0.08], [0.52, 0]]}
        part-4: {is: arc, at: [[0.12, 0.64], [0.03, 0.77], [0, 0.9]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.56], [0.79, 0]]}
        part-2: {is: arc, at: [[0.79, 0], [0.57, 0.21], [0.56, 0.63]]}
        part-3: {is: arc, at: [[0.56, 0.65], [0.47, 1], [0.22, 0.89]]}
        part-4: {is: line, at: [[0.24, 0.87], [0.79, 0.85]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.56], [0.63, 0]]}
        part-2: {is: arc, at: [[0.48, 0.38], [0.66, 0.76], [0.37, 1]]}
        part-3: {is: arc, at: [[0.35, 0.95], [0.75, 0.93], [1.11, 0.66]]}
        part-4: {is: arc, at: [[0.63, 0], [0.47, 0.13], [0.48, 0.38]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.8, 0], [0.8, 0], [0.63, 0.56]]}
        part-2: {is: arc, at: [[0.63, 0.56], [0.45, 0.76], [0.35, 0.53]]}
        part-3: {is: arc, at: [[0.35, 0.51], [0.43, 0.62], [0.57, 0.69]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.93], [1.19, 0], [1.19, 0], [0.44, 1]]}
        part-2: {is: arc, at: [[0.44, 1], [0.43, 0.75], [0.71, 0.71]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.45, 0.98], [0.73, 0.72]]}
        part-2: {is: line, at: [[0.73, 0.72], [0, 0.41]]}
        part-3: {is: arc, at: [[0, 0.41], [0.21, 0.13], [0.55, 0.03]]}
        part-4: {is: line, at: [[0.56, 0], [0.55, 0.18]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.78], [0.38, 1], [0.8, 0.91]]}
        part-2: {is: arc, at: [[0.8, 0.91], [0.55, 0.43], [0.15, 0.11]]}
        part-3: {is: arc, at: [[0.16, 0.14], [0.5, 0], [0.84, 0.06]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0.77, 0.65], [0.43, 0.17]]}
        part-2: {is: arc, at: [[0.43, 0.16], [0.8, 0], [1.13, 0.11]]}
        part-3: {is: arc, at: [[0, 0.85], [0.12, 0.96], [0.35, 0.95]]}

  T:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.46, 0.79], [0.64, 0], [0.65, 0], [0.21, 0.32]]}
        part-2: {is: arc, at: [[0, 0.81], [0.23, 1], [0.48, 0.78]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.42, 0.98], [0, 0.07], [0.01, 0.06], [0.71, 0]]}
        part-2: {is: line, at: [[0.4, 0.14], [0.43, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.02], [2, 0], [0.86, 0.95], [0.11, 0.1]]}
        part-2: {is: line, at: [[0.76, 0.19], [0.87, 0.99]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.35, 0.85], [0.52, 0.31], [0.02, 0.38], [0.82, 0]]}
        part-2: {is: arc, at: [[0.17, 0.79], [0.17, 1], [0.35, 0.85]]}
        part-3: {is: arc, at: [[0.1, 0.45], [0, 0.46], [0.02, 0.33]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.3, 0.98], [0.87, 0.03], [0.85, 0], [0.27, 0.22]]}
        part-2: {is: arc, at: [[0.2, 0.7], [0, 0.96], [0.28, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.09], [0.95, 0.02]]}
        part-2: {is: line, at: [[0.63, 0.28], [0.7, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.53, 0.29], [0.51, 1], [0.08, 0.23], [0.99, 0]]}
        part-2: {is: arc, at: [[0.08, 0.5], [0, 0.36], [0.08, 0.24]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.29, 1], [0.52, 0.32], [0, 0.11], [1.34, 0]]}
        part-2: {is: line, at: [[0.16, 0.68], [0.29, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.14], [0.8, 0]]}
        part-2: {is: line, at: [[0.2, 0.35], [0.14, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.83, 0.92], [0.78, 0.13], [0, 0.14], [1.32, 0]]}
        part-2: {is: line, at: [[0.96, 0.74], [0.87, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.36, 0.17], [0.4, 1], [0, 0.11], [0.46, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.13, 1], [0.3, 0.21], [0, 0.06], [0.58, 0.07]]}

  U:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.65, 0.05], [0.17, 1], [0.04, 0.3], [0.61, 0]]}
        part-2: {is: arc, at: [[0.17, 1], [0.81, 0.6], [1.28, 0.02]]}
        part-3: {is: arc, at: [[1.28, 0.02], [0.91, 0.43], [0.73, 0.95]]}
        part-4: {is: line, at: [[0.43, 0.08], [0, 0.33]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.97], [0.52, 0.59], [0.63, 0.01]]}
        part-2: {is: arc, at: [[0.62, 0.01], [0.62, 0.54], [0.87, 1]]}
        part-3: {is: line, at: [[0, 0], [0.1, 0.97]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.43, 0], [0.08, 1], [0, 0.32], [0.43, 0]]}
        part-2: {is: arc, at: [[0.84, 0.14], [0.56, 0.72], [0.91, 0.83]]}
        part-3: {is: arc, at: [[0.08, 1], [0.58, 0.59], [0.92, 0.03]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.95], [1.33, 0.64], [1.77, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.6, 0.61], [1.01, 0.04]]}
        part-3: {is: line, at: [[1.9, 0.07], [1.28, 0.95]]}
        part-4: {is: arc, at: [[1.01, 0.04], [0.69, 0.46], [0.61, 0.95]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 0], [0.01, 0.95]]}
        part-2: {is: arc, at: [[0.05, 1], [0.34, 0.78], [0.48, 0.41]]}
        part-3: {is: arc, at: [[0.46, 0.44], [0.44, 0.8], [0.83, 0.8]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.53, 0.75], [0.75, 0.3]]}
        part-2: {is: arc, at: [[0.19, 0], [0, 0.5], [0.07, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.74, 0.67], [1.12, 0.01]]}
        part-2: {is: line, at: [[1.12, 0.01], [0.81, 1]]}
        part-3: {is: arc, at: [[0.38, 0], [0.09, 0.44], [0, 0.96]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.95, 0], [1.18, 0.71], [1.74, 1]]}
        part-2: {is: arc, at: [[0, 0.03], [0.13, 0.48], [0.55, 0.9]]}
        part-3: {is: arc, at: [[0.55, 0.9], [0.95, 0.55], [0.96, 0.1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0.3, 0.51], [0.26, 0]]}
        part-2: {is: line, at: [[0, 0.42], [0.15, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.58, 0.69], [0.93, 0.15]]}
        part-2: {is: arc, at: [[0.3, 0], [0.04, 0.47], [0, 1]]}
        part-3: {is: line, at: [[0.92, 0.14], [0.62, 0.73]]}
        part-4: {is: arc, at: [[0.62, 0.73], [0.67, 0.97], [0.93, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.72, 0.66], [1.06, 0]]}
        part-2: {is: arc, at: [[0.24, 0.09], [0, 0.53], [0.04, 0.99]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 1], [0.9, 0.63], [0.89, 0]]}
        part-2: {is: arc, at: [[0.12, 0.16], [0.13, 0.61], [0.36, 1]]}
        part-3: {is: line, at: [[0.34, 0.34], [0, 0.14]]}

  V:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.02], [0.24, 0.61], [0.78, 1]]}
        part-2: {is: line, at: [[0.78, 1], [0.82, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0.49, 0.55], [0.72, 0]]}
        part-2: {is: line, at: [[0.08, 0.16], [0.12, 1]]}
        part-3: {is: line, at: [[0, 0.13], [0.1, 0.17]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 0.13], [0.17, 0.99], [0, 0.37], [0.44, 0.09]]}
        part-2: {is: line, at: [[0.17, 1], [1.12, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.1, 0.56], [0.45, 1]]}
        part-2: {is: arc, at: [[0.46, 0.99], [0.84, 0.6], [1.01, 0.08]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 1], [0.71, 0.01], [0.7, 0], [0.77, 0.04]]}
        part-2: {is: arc, at: [[0.07, 0.18], [0.25, 0.64], [0.55, 1]]}
        part-3: {is: arc, at: [[0, 0.09], [0.04, 0.11], [0.09, 0.2]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0.96, 0.74], [1.03, 0.08]]}
        part-2: {is: arc, at: [[0, 0.05], [0.35, 0], [0.52, 0.32]]}
        part-3: {is: line, at: [[0.52, 0.32], [0.35, 1]]}
        part-4: {is: arc, at: [[1.03, 0.08], [1.35, 0.28], [1.69, 0.27]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 1], [0.66, 0.56], [0.7, 0]]}
        part-2: {is: arc, at: [[0, 0.25], [0.1, 0.65], [0.31, 0.99]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 1], [0.54, 0], [0, 0.54], [0.37, 0.97]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.04, 0.09], [0.71, 0.98], [0.74, 1], [0.7, 0]]}
        part-2: {is: line, at: [[0, 0.2], [0.06, 0.08]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.39], [1.02, 0]]}
        part-2: {is: line, at: [[0.11, 0.27], [0.02, 0.93]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 1], [0.84, 0]]}
        part-2: {is: arc, at: [[0, 0.31], [0.11, 0.73], [0.39, 1]]}

  W:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.51, 0.97], [0.87, 0.58], [0.95, 0.07]]}
        part-3: {is: arc, at: [[0, 1], [0.29, 0.89], [0.5, 0.96]]}
        part-4: {is: arc, at: [[1.02, 0.01], [0.88, 0.01], [0.83, 0.15]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0.03], [0, 0.99], [0.17, 0.25], [0.63, 0.03]]}
        part-2: {is: angle, at: [[0, 0.99], [0.67, 0.35], [0.67, 0.35], [0.33, 1]]}
        part-3: {is: line, at: [[0.33, 1], [1.37, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.85, 1], [1.32, 0.53], [1.93, 0.22]]}
        part-2: {is: arc, at: [[0.32, 0.98], [0.9, 0.65], [1.31, 0.08]]}
        part-3: {is: line, at: [[1.31, 0.08], [0.85, 1]]}
        part-4: {is: arc, at: [[0, 0.29], [0.4, 0], [0.9, 0.01]]}
        part-5: {is: arc, at: [[0.69, 0.05], [0.36, 0.27], [0, 0.29]]}
        part-6: {is: line, at: [[0.9, 0.01], [0.32, 0.98]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.06], [0.4, 1], [0.4, 0.99], [0.61, 0.31]]}
        part-2: {is: line, at: [[1.2, 0.96], [1.25, 0]]}
        part-3: {is: arc, at: [[0.62, 0.3], [0.82, 0.7], [1.2, 0.96]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.58, 0.17], [0.57, 0.19], [0.54, 0.96]]}
        part-2: {is: arc, at: [[0.54, 0.96], [0.95, 0.54], [1.11, 0]]}
        part-3: {is: line, at: [[0.09, 0.06], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.39, 0.51], [0.41, 0.51], [0.37, 0.95]]}
        part-2: {is: arc, at: [[0.37, 0.95], [0.79, 0.54], [0.89, 0]]}
        part-3: {is: line, at: [[0.2, 0.1], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.57, 0.97], [0.99, 0], [0.55, 0.45], [0.57, 0.97]]}
        part-2: {is: angle, at: [[0.31, 0.03], [0.17, 1], [0.17, 0.98], [0.56, 0.39]]}
        part-3: {is: arc, at: [[0, 0.14], [0.11, 0.05], [0.29, 0.04]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.13], [0.81, 1], [0.81, 1], [0.86, 0.45]]}
        part-2: {is: arc, at: [[0.86, 0.45], [1.09, 0.66], [1.37, 0.67]]}
        part-3: {is: line, at: [[1.37, 0.67], [1.31, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.41], [0.36, 1], [0, 0.89], [0.44, 0.42]]}
        part-2: {is: line, at: [[0.36, 1], [0.91, 0.16]]}
        part-3: {is: line, at: [[0.22, 0], [0.01, 0.85]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0], [0, 1], [0, 1], [0.57, 0.62]]}
        part-2: {is: arc, at: [[0.84, 0.72], [1.17, 0.27], [1.46, 0.04]]}
        part-3: {is: arc, at: [[0.27, 0.07], [0.02, 0.17], [0.37, 0]]}
        part-4: {is: arc, at: [[0.54, 0.64], [0.57, 0.88], [0.84, 0.72]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.27], [0.19, 1], [0.19, 1], [0.47, 0.24]]}
        part-2: {is: arc, at: [[1.1, 0.87], [1.31, 0.41], [1.08, 0]]}
        part-3: {is: arc, at: [[0.47, 0.24], [0.6, 0.72], [1.1, 0.87]]}

  X:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 1], [0.67, 0]]}
        part-2: {is: arc, at: [[0, 0.07], [0.25, 0.51], [0.69, 0.79]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.44, 0.64], [0.13, 0.96], [0, 0.15], [1.06, 1]]}
        part-2: {is: arc, at: [[0.15, 0.9], [0.51, 0.37], [1, 0]]}
        part-3: {is: line, at: [[1.11, 1], [1.16, 0.46]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.01, 0]]}
        part-2: {is: arc, at: [[0.39, 0.5], [0.37, 0.82], [0.64, 0.9]]}
        part-3: {is: arc, at: [[0.12, 0.16], [0.44, 0.17], [0.4, 0.51]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.75, 0.12]]}
        part-2: {is: arc, at: [[0.15, 0], [0.27, 0.52], [0.58, 0.97]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.6, 0.18], [0.14, 0.02], [0.7, 0.8]]}
        part-2: {is: arc, at: [[0.6, 0.17], [0.79, 0], [0.87, 0.1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.39], [0.93, 0]]}
        part-2: {is: line, at: [[0.09, 0.02], [0.78, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0.96], [0.94, 0]]}
        part-2: {is: arc, at: [[0, 0.32], [0.45, 0.69], [1.03, 0.82]]}
        part-3: {is: line, at: [[1.03, 0.82], [1.2, 0.36]]}
        part-4: {is: line, at: [[0.05, 0.78], [0.04, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0.92], [1.07, 0.03]]}
        part-2: {is: arc, at: [[0.26, 0], [0.59, 0.05], [0.63, 0.45]]}
        part-3: {is: arc, at: [[0.63, 0.45], [0.79, 0.88], [1.26, 0.89]]}
        part-4: {is: arc, at: [[0.1, 0.91], [0, 0.98], [0.01, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0.39, 0.49], [0.67, 0.04]]}
        part-2: {is: line, at: [[0, 0], [0.79, 0.84]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.43, 1], [0.89, 0.07], [0, 0], [0.88, 0.97]]}
        part-2: {is: line, at: [[0.9, 0.07], [0.74, 0.01]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.16], [0.58, 0.74], [1.19, 0.88]]}
        part-2: {is: line, at: [[0.73, 0], [0.12, 0.96]]}
        part-3: {is: line, at: [[0, 1], [0.3, 0.22]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.43, 0], [0.02, 0.09], [0.71, 0.94]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 1], [0.54, 0.01], [0.54, 0.01], [0.39, 0]]}
        part-2: {is: arc, at: [[0, 0.29], [0.25, 0.57], [0.61, 0.8]]}

  Y:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.49, 0.09], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.21, 0.62], [0.56, 0.36]]}
        part-3: {is: arc, at: [[0.04, 0.49], [0.31, 0.35], [0.49, 0.09]]}
        part-4: {is: line, at: [[0.15, 0.08], [0.04, 0.49]]}
        part-5: {is: line, at: [[0, 0.14], [0.17, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 0.02], [0.69, 1]]}
        part-2: {is: arc, at: [[0.33, 0.64], [0.81, 0.65], [1.25, 0.84]]}
        part-3: {is: arc, at: [[0, 0], [0.11, 0.24], [0.33, 0.02]]}
        part-4: {is: arc, at: [[0.69, 1], [0.38, 0.94], [0.33, 0.64]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.32], [0.37, 0.29], [0.43, 0], [0.49, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.46, 1], [0.79, 0.01]]}
        part-2: {is: arc, at: [[0.05, 0.1], [0.27, 0.35], [0.59, 0.47]]}
        part-3: {is: line, at: [[0.05, 0.14], [0, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.31, 0.01], [0.23, 0.98]]}
        part-2: {is: arc, at: [[0.21, 1], [0.22, 0.62], [0.46, 0.32]]}
        part-3: {is: arc, at: [[0.04, 0.36], [0.23, 0.23], [0.31, 0.01]]}
        part-4: {is: arc, at: [[0.04, 0], [0, 0.19], [0.04, 0.36]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0], [0.51, 0.57], [0.03, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.3, 0.55], [0.84, 0.39]]}
        part-3: {is: arc, at: [[0.42, 0.02], [0.35, 0.35], [0.77, 0.05]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.78], [0.38, 0.29], [0.87, 0]]}
        part-2: {is: arc, at: [[0, 0.04], [0.24, 0.26], [0.37, 0.57]]}
        part-3: {is: arc, at: [[0.5, 1], [0.23, 0.99], [0.06, 0.78]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 1], [0.42, 0.51], [0.55, 0.06]]}
        part-2: {is: line, at: [[0, 0.01], [0.41, 0.36]]}
        part-3: {is: line, at: [[0.62, 0], [0.52, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 0.5], [0.82, 0], [0.21, 0.08], [0.18, 0.48]]}
        part-2: {is: line, at: [[0, 1], [0.26, 0.5]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.48], [0.44, 0.26], [0.53, 0]]}
        part-2: {is: arc, at: [[0, 0.04], [0.09, 0.27], [0.24, 0.51]]}
        part-3: {is: line, at: [[0.28, 1], [0.21, 0.52]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.93, 0]]}
        part-2: {is: arc, at: [[0.27, 0], [0.28, 0.33], [0.55, 0.48]]}

  Z:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.34], [0.32, 0.73], [0.12, 1]]}
        part-2: {is: arc, at: [[0.12, 1], [0.13, 0.72], [0.32, 0.5]]}
        part-3: {is: arc, at: [[0.29, 0], [0.23, 0.26], [0.09, 0.49]]}
        part-4: {is: arc, at: [[0, 0.33], [0.1, 0.17], [0.25, 0.08]]}
        part-5: {is: arc, at: [[0.1, 0.47], [0.2, 0.34], [0.33, 0.32]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.45], [0.34, 0.53], [0.23, 0.91]]}
        part-2: {is: arc, at: [[0.32, 0.03], [0.26, 0.27], [0.09, 0.44]]}
        part-3: {is: arc, at: [[0.01, 0.09], [0.16, 0], [0.32, 0.03]]}
        part-4: {is: arc, at: [[0.23, 0.92], [0.09, 1], [0, 0.92]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0], [0.33, 0.48], [0.08, 0.86]]}
        part-2: {is: line, at: [[0.02, 1], [0.75, 0.51]]}
        part-3: {is: arc, at: [[0.25, 0.55], [0.36, 0.92], [0.02, 1]]}
        part-4: {is: arc, at: [[0.08, 0.86], [0.02, 0.65], [0.25, 0.55]]}
        part-5: {is: arc, at: [[0, 0.21], [0.13, 0.02], [0.32, 0]]}
        part-6: {is: arc, at: [[0.17, 0.01], [0.14, 0.11], [0.04, 0.21]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.54, 0.04], [0.16, 0.98], [0.25, 0.31], [0.86, 0.29]]}
        part-2: {is: arc, at: [[0.16, 0.98], [0, 0.77], [0.17, 0.6]]}
        part-3: {is: line, at: [[0.35, 0.45], [0.36, 1]]}
        part-4: {is: line, at: [[0.26, 0], [0.54, 0.04]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0.16], [0.41, 0.7], [0, 0.99]]}
        part-2: {is: line, at: [[0, 0.99], [0.92, 1]]}
        part-3: {is: line, at: [[0.04, 0.57], [0.83, 0.5]]}
        part-4: {is: arc, at: [[0.09, 0.17], [0.3, 0], [0.58, 0.16]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.24], [0.33, 0.71], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.08, 0.59], [0.44, 0.42]]}
        part-3: {is: arc, at: [[0, 0.16], [0.18, 0], [0.13, 0.24]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.21], [0.44, 0], [0.31, 0.46]]}
        part-2: {is: arc, at: [[0.28, 0.48], [0.52, 0.72], [0.31, 1]]}
        part-3: {is: line, at: [[0.31, 1], [0.48, 0.66]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.35], [0.27, 0.76], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.2, 0.6], [0.5, 0.36]]}
        part-3: {is: arc, at: [[0.14, 0.16], [0.29, 0], [0.3, 0.25]]}
        part-4: {is: arc, at: [[0.3, 0.25], [0.2, 0.36], [0.23, 0.35]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0.12], [0.44, 0.5], [0.23, 0.83]]}
        part-2: {is: arc, at: [[0, 0.15], [0.24, 0], [0.54, 0.11]]}
        part-3: {is: line, at: [[0.05, 0.74], [0.61, 0.65]]}
        part-4: {is: arc, at: [[0.23, 0.83], [0.22, 0.97], [0.34, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.5, 0.39], [0.1, 1]]}
        part-2: {is: arc, at: [[0.1, 1], [0.72, 0.91], [1.26, 0.54]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0], [0.1, 0.9], [0, 0.04], [0.62, 0]]}
        part-2: {is: arc, at: [[0.1, 0.87], [0.48, 1], [0.86, 0.82]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.46], [0.15, 1], [0.56, 0.94]]}
        part-2: {is: arc, at: [[0.03, 0.06], [0.29, 0], [0.28, 0.46]]}
        part-3: {is: line, at: [[0, 0.56], [0.58, 0.46]]}

  "[":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.15, 0.17], [0, 1], [0, 1], [0.58, 1]]}
        part-2: {is: arc, at: [[0.55, 0.06], [0.35, 0], [0.15, 0.17]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.03], [0, 0.63], [0.4, 1]]}
        part-2: {is: arc, at: [[0.34, 0.09], [0.35, 0.01], [0.23, 0]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.22, 0], [0, 0.96], [0.01, 0.98], [0.35, 1]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.12], [0, 0.15], [0.02, 0.7]]}
        part-2: {is: arc, at: [[0.02, 0.7], [0.09, 1], [0.35, 1]]}
        part-3: {is: line, at: [[0.1, 0], [0.41, 0.12]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.11], [0.03, 0.74], [0.49, 1]]}
        part-2: {is: line, at: [[0.29, 0], [0, 0.09]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.93], [0.14, 0.04], [0.66, 1], [0, 0.93]]}
        part-2: {is: line, at: [[0.14, 0.04], [0.88, 0.03]]}
      band: [-0.1, 1.15]

  "\\":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.45, 0.56]]}
        part-2: {is: line, at: [[0.45, 0.56], [0.85, 1]]}
      band: [-0.05, 1.08]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.16, 0.57], [0.52, 1]]}
      band: [-0.05, 1.08]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.01, 0.54], [0.29, 1]]}
      band: [-0.05, 1.08]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 0.07], [0.58, 1]]}
        part-2: {is: arc, at: [[0, 0], [0, 0], [0.06, 0.08]]}
      band: [-0.05, 1.08]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.67, 1]]}
        part-2: {is: line, at: [[0.67, 1], [0.58, 0.8]]}
      band: [-0.05, 1.08]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.3, 0.47], [0.42, 1]]}
      band: [-0.05, 1.08]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.11, 1]]}
      band: [-0.05, 1.08]

  "]":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.55, 0.16], [0.63, 0.96], [0.63, 0.96], [0.22, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.23, 0.13], [0.55, 0.14]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 1], [0.7, 0.03], [0.7, 0.02], [0.24, 0]]}
        part-2: {is: line, at: [[0, 0.94], [0.23, 1]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.46, 0.34], [0.68, 0.91]]}
        part-2: {is: arc, at: [[0.68, 0.91], [0.55, 0.94], [0.48, 1]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.52], [0.54, 0.01], [0.15, 0]]}
        part-2: {is: arc, at: [[0.18, 0.9], [0.47, 0.84], [0.47, 0.52]]}
        part-3: {is: arc, at: [[0.09, 1], [0, 0.92], [0.18, 0.9]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.56], [0.28, 0]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.98], [0.37, 0.36], [0, 0]]}
        part-2: {is: line, at: [[0, 0.98], [0.4, 0.98]]}
      band: [-0.1, 1.15]

  "^":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.76], [1.15, 0], [1.13, 0.01], [2, 0.64]]}
      band: [-0.05, 0.35]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.86], [0.68, 0], [0.68, 0.02], [1.05, 0.95]]}
        part-2: {is: arc, at: [[1.04, 0.95], [1.13, 1], [1.17, 0.98]]}
      band: [-0.05, 0.35]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0], [0.9, 0.58], [1.27, 1]]}
        part-2: {is: line, at: [[0, 0.95], [0.66, 0]]}
        part-3: {is: line, at: [[0.45, 0.27], [0.02, 0.95]]}
      band: [-0.05, 0.35]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0.02], [1.29, 1], [0, 0.74], [0.59, 0]]}
      band: [-0.05, 0.35]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.88], [0.9, 0], [0.91, 0], [1, 1]]}
      band: [-0.05, 0.35]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.65, 0.01], [1.44, 0.98], [0.12, 0.8], [0.65, 0]]}
        part-2: {is: arc, at: [[0.18, 0.83], [0, 1], [0.08, 0.82]]}
      band: [-0.05, 0.35]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.16, 0]]}
        part-2: {is: arc, at: [[1.16, 0], [1.78, 0.17], [1.4, 0.64]]}
        part-3: {is: arc, at: [[1.4, 0.64], [1.46, 0.68], [1.48, 0.81]]}
      band: [-0.05, 0.35]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.47, 0], [0.47, 0.01], [1, 0.82]]}
      band: [-0.05, 0.35]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.19, 1]]}
      band: [-0.05, 0.35]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0.53, 0.53], [0.79, 1]]}
        part-2: {is: line, at: [[0, 0.76], [0.5, 0.02]]}
      band: [-0.05, 0.35]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [0.24, 0.27], [0.84, 0]]}
        part-2: {is: arc, at: [[0.84, 0], [0.83, 0.55], [0.99, 1]]}
      band: [-0.05, 0.35]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.97, 0]]}
      band: [-0.05, 0.35]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.62, 0], [1.92, 0.77], [0, 1], [0.62, 0]]}
        part-2: {is: arc, at: [[0.17, 0.66], [0.04, 0.85], [0, 1]]}
      band: [-0.05, 0.35]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.81], [1.06, 0.23], [2, 0.51]]}
        part-2: {is: line, at: [[0.61, 0], [0, 0.95]]}
      band: [-0.05, 0.35]

  _:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0.03], [2, 0.06]]}
        part-2: {is: line, at: [[0.34, 0], [0, 0.02]]}
      band: [1, 1.1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.97, 0], [2, 0.1]]}
      band: [1, 1.1]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.12], [1.84, 0.02]]}
        part-2: {is: arc, at: [[2, 0], [1.91, 0.01], [1.83, 0.04]]}
      band: [1, 1.1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 0.15], [2, 0]]}
        part-2: {is: arc, at: [[0.09, 0.26], [0, 0.18], [0.13, 0.09]]}
      band: [1, 1.1]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.23], [2, 0.44]]}
        part-2: {is: line, at: [[0.26, 0], [0, 0.23]]}
      band: [1, 1.1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.97, 0.19], [2, 0.11]]}
        part-2: {is: arc, at: [[1.96, 0.03], [1.94, 0.05], [1.82, 0.13]]}
      band: [1, 1.1]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.39], [2, 0.05], [0.19, 0], [0.03, 0.38]]}
      band: [1, 1.1]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.6], [0.86, 0], [2, 0.06]]}
      band: [1, 1.1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 0.06], [1.79, 0.16]]}
        part-2: {is: line, at: [[1.78, 0.15], [2, 0.22]]}
        part-3: {is: line, at: [[0.11, 0.1], [0, 0]]}
      band: [1, 1.1]

  "`":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.66, 1]]}
      band: [-0.05, 0.25]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.46], [0.54, 0]]}
      band: [-0.05, 0.25]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.04, 0.1], [0.84, 1], [0.32, 0], [0, 0.1]]}
      band: [-0.05, 0.25]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0], [0, 0.51], [0.25, 1]]}
      band: [-0.05, 0.25]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.42, 0.42], [0.7, 1]]}
      band: [-0.05, 0.25]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.31, 0.32], [0.1, 1]]}
      band: [-0.05, 0.25]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.01, 0.67], [0.43, 1]]}
      band: [-0.05, 0.25]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.34, 0.84], [0.82, 1]]}
        part-2: {is: line, at: [[0.64, 0], [0, 0.49]]}
      band: [-0.05, 0.25]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.85, 1]]}
      band: [-0.05, 0.25]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.21, 0.6], [0.66, 1]]}
      band: [-0.05, 0.25]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0.02], [0.75, 1]]}
        part-2: {is: arc, at: [[0, 0.13], [0.08, 0.07], [0.07, 0]]}
      band: [-0.05, 0.25]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 1]]}
      band: [-0.05, 0.25]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 0.45], [1.03, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.02, 0.25], [0.32, 0.46]]}
      band: [-0.05, 0.25]

  a:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.85], [1.92, 0.02], [1.99, 0.26], [1.98, 0.89]]}
        part-2: {is: arc, at: [[1.9, 0], [1.32, 0.38], [1.04, 0.94]]}
        part-3: {is: arc, at: [[1.06, 0.94], [1.63, 0.72], [2, 0.28]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.25], [1.3, 0.54], [2, 0.42]]}
        part-2: {is: arc, at: [[0.83, 0], [0.27, 0.04], [0, 0.5]]}
        part-3: {is: arc, at: [[0, 0.5], [0.48, 0.47], [0.83, 0.22]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.34, 0], [0.66, 1], [0, 0.84], [0.34, 0]]}
        part-2: {is: arc, at: [[0.3, 0.11], [0.1, 0.45], [0, 0.84]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.71], [1.14, 0.64], [0.77, 0]]}
        part-2: {is: arc, at: [[0.49, 1], [0, 0.87], [0.47, 0.71]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.08, 0.03], [0.98, 0.84], [0.36, 1], [1.08, 0.03]]}
        part-2: {is: line, at: [[0, 0.79], [0.86, 0.07]]}
        part-3: {is: arc, at: [[0.91, 0], [0.53, 0.45], [0.36, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.86, 0.33], [1.27, 0.78], [2, 0.43]]}
        part-2: {is: arc, at: [[0, 0.74], [0.5, 0.65], [0.87, 0.27]]}
        part-3: {is: arc, at: [[0.73, 0], [0.23, 0.28], [0, 0.74]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.36, 0.02], [1.32, 0.6], [2, 0]]}
        part-2: {is: line, at: [[0, 0.73], [1.6, 0.01]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.82, 0.44], [2, 0.45], [1.26, 0], [0.82, 0.44]]}
        part-2: {is: arc, at: [[0, 0.57], [0.74, 0.43], [1.26, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0], [0, 0.14], [0.27, 1]]}
        part-2: {is: arc, at: [[0.27, 1], [0.73, 0.63], [0.85, 0.09]]}
        part-3: {is: line, at: [[0.85, 0.12], [1.12, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.99], [0.78, 0.64], [1.01, 0]]}
        part-2: {is: arc, at: [[0.1, 0.89], [0, 0.98], [0.2, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0], [0.28, 0.41], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.94, 0.2]]}
        part-3: {is: arc, at: [[0.92, 0.23], [0.66, 0.84], [1.16, 0.84]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.02, 0.98], [0.67, 0.66]]}
        part-2: {is: arc, at: [[0.68, 0.56], [0.53, 0], [0.01, 0.22]]}
        part-3: {is: arc, at: [[0.73, 0.58], [0.91, 0.89], [1.22, 1]]}

  b:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 0.96]]}
        part-2: {is: arc, at: [[0.08, 0.92], [0.31, 0.55], [0.66, 0.8]]}
        part-3: {is: arc, at: [[0.65, 0.8], [0.46, 1], [0.17, 0.99]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.96], [0.17, 0]]}
        part-2: {is: arc, at: [[0.07, 1], [0.42, 0.89], [0.47, 0.52]]}
        part-3: {is: arc, at: [[0.47, 0.52], [0.16, 0.64], [0, 0.97]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.13, 1], [0.14, 0.99], [0.2, 0.46]]}
        part-2: {is: arc, at: [[0.22, 0.45], [0.69, 0.76], [0.17, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.12], [0.01, 0.89]]}
        part-2: {is: arc, at: [[0.01, 0.84], [0.18, 0.68], [0.38, 0.75]]}
        part-3: {is: arc, at: [[0.38, 0.75], [0.28, 0.97], [0.05, 1]]}
        part-4: {is: line, at: [[0.02, 0.14], [0.04, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.22, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.22, 0.77], [0.26, 0.44]]}
        part-3: {is: arc, at: [[0.25, 0.44], [0.24, 0.54], [0.34, 0.6]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [0, 0.51], [0.09, 1]]}
        part-2: {is: arc, at: [[0.08, 0.98], [0.29, 0.76], [0.21, 0.44]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.04, 0.89], [0.38, 0]]}
        part-2: {is: arc, at: [[0, 0.98], [0.35, 1], [0.39, 0.59]]}
        part-3: {is: arc, at: [[0.39, 0.59], [0.19, 0.67], [0.05, 0.86]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.03, 0.88]]}
        part-2: {is: arc, at: [[0.6, 0.66], [0.47, 1], [0.17, 0.88]]}
        part-3: {is: arc, at: [[0.09, 0.84], [0.34, 0.66], [0.61, 0.65]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0.45], [0.52, 1], [0.03, 0.88]]}
        part-2: {is: line, at: [[0, 0], [0.05, 0.93]]}
        part-3: {is: arc, at: [[0.05, 0.93], [0.18, 0.63], [0.5, 0.45]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.12, 0.86], [0.18, 0.97], [0.79, 0.89]]}
        part-2: {is: arc, at: [[0.5, 0.46], [0.62, 0.9], [0.2, 1]]}
        part-3: {is: arc, at: [[0.1, 0.8], [0.22, 0.52], [0.5, 0.46]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.08, 0.4], [0.26, 0]]}
        part-2: {is: arc, at: [[0.07, 1], [0.25, 0.95], [0.33, 0.78]]}
        part-3: {is: line, at: [[0.33, 0.78], [0, 0.85]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.9], [0.32, 0.63], [0.32, 0.06]]}
        part-2: {is: arc, at: [[0.28, 0], [0.23, 0.51], [0.42, 1]]}

  c:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0], [0.02, 0.45], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.82], [1.94, 0.06]]}
        part-2: {is: arc, at: [[2, 0], [1.39, 0.34], [1.73, 0.92]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.65, 1], [1.27, 0.73]]}
        part-2: {is: arc, at: [[0.54, 0], [0.07, 0.33], [0, 0.89]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0], [0, 0.41], [0.17, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.31, 0]]}
        part-2: {is: arc, at: [[1.34, 0], [0.88, 0.36], [0.88, 0.97]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0], [0.05, 0.33], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.55], [1.33, 0.51], [2, 0.25]]}
        part-2: {is: arc, at: [[1.03, 0], [0.62, 0.18], [0.62, 0.55]]}
        part-3: {is: line, at: [[0, 0.45], [0.74, 0.18]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0], [0, 0.48], [0.09, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0], [0, 0.29], [0.32, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.34], [0.46, 0], [0.73, 0.07]]}
        part-2: {is: arc, at: [[0.4, 1], [0, 0.84], [0.12, 0.34]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.18, 0.03], [0.65, 0], [0.17, 0.35]]}
        part-2: {is: line, at: [[0, 0.13], [1.18, 0.03]]}
        part-3: {is: arc, at: [[0.17, 0.35], [0.35, 0.89], [0.87, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0], [0.25, 0.37], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.44, 0.96], [0.85, 0.7]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 1], [0, 0.31], [0.89, 0.03]]}
        part-2: {is: line, at: [[0.9, 0], [0.82, 0.21]]}

  d:
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0.71, 0.58], [0.95, 0]]}
        part-2: {is: arc, at: [[0.95, 0], [0.72, 0.41], [0.64, 0.89]]}
        part-3: {is: arc, at: [[0.64, 0.89], [0.93, 0.95], [1.16, 0.7]]}
        part-4: {is: arc, at: [[0, 1], [0.42, 0.84], [0.61, 0.5]]}
        part-5: {is: arc, at: [[0.61, 0.48], [0.31, 0.65], [0.26, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.97], [0.62, 0.69], [0.57, 0.72], [0.42, 1]]}
        part-2: {is: arc, at: [[0.43, 1], [0.87, 0.58], [1.08, 0.01]]}
        part-3: {is: arc, at: [[1.08, 0], [0.85, 0.49], [0.94, 0.99]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.32, 0], [0.46, 0.92]]}
        part-2: {is: arc, at: [[0.46, 0.89], [0.25, 0.69], [0.01, 0.81]]}
        part-3: {is: arc, at: [[0, 0.81], [0.2, 1], [0.5, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.99], [0.78, 0.61], [1.12, 0]]}
        part-2: {is: arc, at: [[1.12, 0], [0.77, 0.43], [0.66, 0.96]]}
        part-3: {is: arc, at: [[0.55, 0.67], [0.3, 0.77], [0.16, 1]]}
        part-4: {is: line, at: [[0, 0.93], [0.5, 0.71]]}
        part-5: {is: arc, at: [[0.66, 0.96], [0.87, 0.99], [1.09, 0.92]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.98], [0.2, 0.5], [0.1, 0]]}
        part-2: {is: line, at: [[0.08, 0], [0.3, 0.82]]}
        part-3: {is: line, at: [[0.09, 0.71], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0.97], [0.72, 0]]}
        part-2: {is: arc, at: [[0.36, 0.89], [0.04, 1], [0, 0.72]]}
        part-3: {is: arc, at: [[0, 0.7], [0.22, 0.53], [0.46, 0.58]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.65, 0.62], [1.08, 0]]}
        part-2: {is: arc, at: [[1.07, 0], [0.74, 0.42], [0.6, 0.93]]}
        part-3: {is: arc, at: [[0.48, 0.63], [0.18, 0.73], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.65, 0.58], [0.87, 0]]}
        part-2: {is: arc, at: [[0.87, 0], [0.7, 0.47], [0.83, 0.93]]}
        part-3: {is: arc, at: [[0, 1], [0.34, 0.82], [0.49, 0.54]]}
        part-4: {is: arc, at: [[0.83, 0.93], [1.2, 0.95], [1.51, 0.75]]}
        part-5: {is: arc, at: [[0.51, 0.55], [0.24, 0.7], [0.17, 0.99]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.01], [0.42, 0.6], [1.02, 0.65]]}
        part-2: {is: arc, at: [[0, 1], [0.45, 0.59], [0.68, 0]]}
        part-3: {is: line, at: [[0.23, 0.67], [0, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0.49], [0, 0.68], [0.46, 1]]}
        part-2: {is: arc, at: [[0.46, 1], [0.66, 0.52], [0.57, 0]]}
        part-3: {is: line, at: [[0.56, 0], [0.8, 0.99]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0], [0.61, 0.56], [0.9, 1]]}
        part-2: {is: arc, at: [[0.25, 0.97], [0.62, 0.57], [0.65, 0]]}
        part-3: {is: arc, at: [[0.46, 0.52], [0.17, 0.67], [0.25, 0.97]]}
        part-4: {is: arc, at: [[0, 0.95], [0.37, 0.85], [0.47, 0.54]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.46, 0], [0.44, 0.88], [0, 0.94], [0.47, 0.96]]}
        part-2: {is: arc, at: [[0.43, 0.86], [0.19, 0.52], [0, 0.94]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 1], [0.86, 0.59], [1.12, 0]]}
        part-2: {is: arc, at: [[1.12, 0], [0.89, 0.46], [0.87, 0.97]]}
        part-3: {is: arc, at: [[0, 0.99], [0.47, 0.79], [0.76, 0.43]]}
        part-4: {is: arc, at: [[0.76, 0.43], [0.43, 0.63], [0.32, 0.99]]}

  e:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.69, 0.67], [1.03, 0]]}
        part-2: {is: arc, at: [[1.03, 0], [0.68, 0.43], [0.86, 0.92]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 0], [0.01, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.93, 0.74], [1.39, 0]]}
        part-2: {is: arc, at: [[1.39, 0], [0.64, 0.21], [0.51, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.84, 0.72], [1.3, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0], [0, 0.8], [0.82, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.48], [0.6, 0], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.54], [1.21, 0.96], [2, 0.1]]}
        part-2: {is: arc, at: [[0.79, 0.11], [0.31, 0], [0.08, 0.54]]}
        part-3: {is: arc, at: [[0, 0.49], [0.47, 0.38], [0.79, 0.11]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0], [0, 0.56], [0.39, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0], [0.19, 0.36], [0.49, 1]]}
        part-2: {is: line, at: [[0, 0.78], [0.85, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0], [0.05, 0.49], [0.25, 1]]}
        part-2: {is: arc, at: [[0, 0.57], [0.25, 0.33], [0.3, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.26, 0], [0.51, 0.28], [0, 0.88]]}
        part-2: {is: arc, at: [[0, 0.88], [0.79, 1], [1.57, 0.7]]}
        part-3: {is: line, at: [[0.59, 0.4], [1.26, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.62], [0.4, 0]]}
        part-2: {is: arc, at: [[0.4, 0], [0.27, 0.46], [0.57, 0.83]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.56, 0.55], [0.63, 0]]}
        part-2: {is: arc, at: [[0.63, 0], [0.38, 0.48], [0.55, 1]]}

  f:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0.16, 0.53], [0.01, 1]]}
        part-2: {is: arc, at: [[0.01, 1], [0.06, 0.67], [0.35, 0.45]]}
        part-3: {is: arc, at: [[0, 0.56], [0.23, 0.33], [0.23, 0.01]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.3, 0], [0.08, 1], [0, 0.65], [0.27, 0.63]]}
        part-2: {is: arc, at: [[0.05, 0.54], [0.31, 0.32], [0.3, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.24, 0.51], [0.4, 1]]}
        part-2: {is: line, at: [[0, 0.69], [0.64, 0.62]]}
        part-3: {is: arc, at: [[0.43, 0.41], [0.5, 0.12], [0.34, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0, 0.48], [0.09, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0], [0.25, 0.43], [0.16, 0.96]]}
        part-2: {is: arc, at: [[0, 0.62], [0.3, 0.37], [0.47, 0.03]]}
        part-3: {is: arc, at: [[0.18, 1], [0.05, 0.99], [0.11, 0.8]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.52], [0.31, 0.11], [0.58, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.21, 0.89], [0.25, 0.55]]}
        part-3: {is: line, at: [[0.14, 0.48], [0.47, 0.46]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[1.52, 0], [0, 1]]}
        part-2: {is: line, at: [[0.8, 0.48], [1.55, 0.04]]}
        part-3: {is: line, at: [[0.33, 0.67], [0.97, 0.51]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.37, 0.5], [0.52, 1]]}
        part-2: {is: arc, at: [[0.52, 1], [0.3, 0.65], [0.61, 0.39]]}
        part-3: {is: arc, at: [[0, 0.45], [0.33, 0.32], [0.33, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0], [0.04, 1], [0, 0.94], [0.38, 0.11]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.12, 0.28], [0.21, 0.71]]}
        part-2: {is: arc, at: [[0.21, 0.71], [0.22, 1], [0.07, 0.85]]}
        part-3: {is: line, at: [[0.07, 0.85], [0.42, 0.34]]}
        part-4: {is: arc, at: [[0, 0.41], [0.22, 0.23], [0.33, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.76, 0], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.55, 0.37]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.18, 0], [0.1, 1]]}
        part-2: {is: arc, at: [[0.12, 0.96], [0, 0.53], [0.44, 0.36]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.11, 0.47], [0.06, 1]]}
        part-2: {is: arc, at: [[0, 0.56], [0.23, 0.32], [0.34, 0]]}
        part-3: {is: line, at: [[0.06, 1], [0.2, 0.62]]}

  g:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.61, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.2, 0.27], [0.48, 0.22], [0.65, 0.01]]}
        part-3: {is: arc, at: [[0, 1], [0.08, 0.76], [0.32, 0.56]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0.09], [0, 1], [0.25, 0.21], [0.57, 0.03]]}
        part-2: {is: arc, at: [[0, 0.99], [0.21, 0.54], [0.63, 0.26]]}
        part-3: {is: arc, at: [[0.57, 0], [0.35, 0.14], [0.47, 0.21]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.97], [0.49, 0]]}
        part-2: {is: line, at: [[0.25, 0.16], [0.06, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 1], [0.25, 0.56], [0.15, 0.13]]}
        part-2: {is: arc, at: [[0.08, 0.22], [0, 0.13], [0.12, 0]]}
        part-3: {is: line, at: [[0.11, 0.65], [0.2, 0.97]]}
        part-4: {is: line, at: [[0.14, 0.08], [0.1, 0.23]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0.4, 0.43], [0.48, 1]]}
        part-2: {is: arc, at: [[0.48, 1], [0.09, 0.93], [0.37, 0.53]]}
        part-3: {is: line, at: [[0, 0.3], [0.6, 0.06]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.36, 0.58], [0.5, 0.06]]}
        part-2: {is: arc, at: [[0.16, 0.58], [0, 0.78], [0.06, 1]]}
        part-3: {is: arc, at: [[0.51, 0.05], [0.37, 0.24], [0.2, 0.25]]}
        part-4: {is: line, at: [[0.2, 0.25], [0.45, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.87, 0.08], [0.48, 1], [0.43, 0.42], [0.86, 0.12]]}
        part-2: {is: line, at: [[0, 0.39], [0.78, 0.05]]}
        part-3: {is: arc, at: [[0.87, 0], [0.55, 0.09], [0.44, 0.37]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.07], [0.33, 0.6], [0.13, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.08, 0.11], [0.2, 0.02]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.01], [0.02, 1], [0.36, 0.19], [0.59, 0]]}
        part-2: {is: arc, at: [[0, 0.89], [0.28, 0.48], [0.72, 0.2]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.08], [0.34, 0.55], [0.29, 1]]}
        part-2: {is: arc, at: [[0.29, 1], [0.14, 0.62], [0.44, 0.3]]}
        part-3: {is: arc, at: [[0.26, 0.03], [0.13, 0], [0.04, 0.15]]}
        part-4: {is: arc, at: [[0, 0.17], [0.15, 0.25], [0.28, 0.07]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.88], [0.32, 0.17]]}
        part-2: {is: arc, at: [[0, 0.34], [0.05, 0.1], [0.24, 0]]}
        part-3: {is: arc, at: [[0, 0.92], [0.21, 1], [0.39, 0.88]]}
        part-4: {is: arc, at: [[0.32, 0.21], [0.18, 0.37], [0, 0.34]]}
        part-5: {is: arc, at: [[0.25, 0.01], [0.31, 0.09], [0.32, 0.2]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.25, 0.6], [0.33, 0.08]]}
        part-2: {is: arc, at: [[0.04, 0.27], [0.13, 0.08], [0.28, 0]]}
        part-3: {is: arc, at: [[0.34, 0.07], [0.21, 0.25], [0.04, 0.28]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.81, 0.07], [0.96, 0.86], [0, 0.3], [0.64, 0]]}
        part-2: {is: arc, at: [[0.96, 0.86], [0.59, 1], [0.8, 0.57]]}
        part-3: {is: arc, at: [[0.53, 0], [0.36, 0.25], [0.73, 0.16]]}

  h:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.78, 0], [0.01, 1], [0, 0.99], [0.39, 0.71]]}
        part-2: {is: line, at: [[0.28, 0.63], [0.79, 0.01]]}
        part-3: {is: arc, at: [[0.4, 0.73], [0.41, 0.92], [0.55, 0.97]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.99], [0.38, 0.45], [0.39, 0.45], [0.57, 0.96]]}
        part-2: {is: line, at: [[0, 0], [0.01, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.01], [0.1, 0.51], [0.24, 0.99]]}
        part-2: {is: arc, at: [[0.24, 0.99], [0.49, 0.78], [0.72, 1]]}
        part-3: {is: arc, at: [[0, 0.57], [0.2, 0.3], [0.11, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.05, 0.5], [0.05, 0.5], [0.24, 0.3]]}
        part-2: {is: line, at: [[0.24, 0.3], [0.37, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.02, 0.96]]}
        part-2: {is: arc, at: [[0.45, 0.49], [0.68, 0.9], [1.1, 1]]}
        part-3: {is: arc, at: [[0.03, 0.97], [0.19, 0.68], [0.45, 0.49]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[1.09, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.05, 0.95], [0.48, 0.63], [0.54, 0.9]]}
        part-3: {is: arc, at: [[0.22, 0.53], [0.73, 0.34], [1.09, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0], [0.12, 0.64], [0.43, 1]]}
        part-2: {is: arc, at: [[0, 0.9], [0.28, 0.5], [0.33, 0.01]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0], [0.12, 0.43], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.31, 0.64], [0.51, 0.97]]}
        part-3: {is: arc, at: [[0.17, 0.66], [0.49, 0.38], [0.48, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 0], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.98], [0.57, 0], [0.53, 0.6], [0, 0.98]]}
        part-2: {is: line, at: [[0.44, 1], [0.55, 0.61]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.3, 0.44], [0.81, 0.21]]}
        part-2: {is: line, at: [[0.11, 0], [0, 0.89]]}
        part-3: {is: arc, at: [[0.81, 0.21], [1.02, 0.58], [1.01, 1]]}

  i:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.48, 0.01]]}
        part-2: {is: arc, at: [[1.46, 0], [1.27, 0.46], [1.33, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0.63], [0.54, 0.97], [0.91, 0.74]]}
        part-2: {is: arc, at: [[0, 1], [0.3, 0.84], [0.49, 0.57]]}
        part-3: {is: line, at: [[0.59, 0.01], [0.82, 0.03]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.37, 0.63], [0.51, 1]]}
        part-2: {is: line, at: [[0.53, 0.5], [0.36, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [0, 1], [1.55, 0.23]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.07, 0.58], [0.34, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.8], [0.76, 0.95]]}
        part-2: {is: dot, at: [[1.28, 0.02]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.66], [0.44, 0.68], [0.52, 1]]}
        part-2: {is: line, at: [[0.71, 0.41], [0.66, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0.99]]}
        part-2: {is: dot, at: [[0.03, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.45], [0.04, 0.98]]}
        part-2: {is: line, at: [[0.15, 0], [0.53, 0.03]]}
        part-3: {is: line, at: [[0.06, 1], [0.22, 0.86]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0], [0, 0.85], [0.93, 1]]}

  j:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.12, 1], [0.28, 0.93]]}
        part-2: {is: line, at: [[0.28, 0.94], [0.3, 0.32]]}
        part-3: {is: arc, at: [[0.23, 0.13], [0.27, 0.04], [0.34, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0, 0.61], [0.36, 0.27]]}
        part-2: {is: arc, at: [[0, 0], [0.12, 0.5], [0.05, 0.98]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.97], [0.29, 0.62], [0.19, 0.29]]}
        part-2: {is: arc, at: [[0, 0.84], [0.13, 1], [0.3, 0.97]]}
        part-3: {is: line, at: [[0.1, 0], [0.2, 0.04]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.19], [0.27, 0.61], [0.17, 1]]}
        part-2: {is: arc, at: [[0.16, 1], [0, 0.83], [0.08, 0.55]]}
        part-3: {is: line, at: [[0.03, 0.47], [0.42, 0.15]]}
        part-4: {is: line, at: [[0.31, 0], [0.33, 0.16]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.4, 0], [0.02, 1], [0.02, 0.26], [0.39, 0.01]]}
        part-2: {is: arc, at: [[0, 1], [0.23, 0.44], [0.69, 0.03]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.93], [0.18, 0.21]]}
        part-2: {is: line, at: [[0, 0], [0.18, 0.17]]}
        part-3: {is: arc, at: [[0.15, 0.92], [0.28, 1], [0.39, 0.93]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 1], [0.39, 0.7], [0.4, 0.33]]}
        part-2: {is: arc, at: [[0, 0.8], [0.05, 0.97], [0.21, 1]]}
        part-3: {is: line, at: [[0.41, 0.23], [0.41, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.15, 0.24]]}
        part-2: {is: arc, at: [[0.03, 0.13], [0.08, 0.04], [0.18, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.29, 1], [0.38, 0.38]]}
        part-2: {is: arc, at: [[0, 0.87], [0.12, 1], [0.29, 1]]}
        part-3: {is: line, at: [[0.44, 0.08], [0.54, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.77], [0, 1], [0.09, 0.51]]}
        part-2: {is: line, at: [[0.2, 0], [0.34, 0.77]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.47, 0.14], [0.19, 1]]}
        part-2: {is: line, at: [[0, 0.57], [0.37, 0.33]]}
        part-3: {is: dot, at: [[0.45, 0]]}

  k:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 0], [0, 1], [0.01, 0.92], [0.5, 0.35]]}
        part-2: {is: line, at: [[0.23, 0.72], [0.45, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0], [0.02, 0.93], [0.02, 0.89], [0.3, 0.57]]}
        part-2: {is: line, at: [[0.14, 0.81], [0.42, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.48, 0], [0.44, 0.63], [0, 0.99]]}
        part-2: {is: arc, at: [[0.38, 1], [0.23, 0.86], [0.43, 0.69]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0.12, 0.63], [0.39, 1]]}
        part-2: {is: arc, at: [[0, 0.9], [0.28, 0.49], [0.12, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.71, 0.66], [1.08, 0.01]]}
        part-2: {is: line, at: [[1.06, 0], [0.58, 0.98]]}
        part-3: {is: arc, at: [[0.6, 0.95], [0.98, 0.68], [0.98, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.09, 0], [0, 0.99]]}
        part-2: {is: arc, at: [[0.39, 0.57], [0.21, 0.81], [0.39, 1]]}
        part-3: {is: arc, at: [[0, 0.98], [0.13, 0.68], [0.4, 0.52]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.84], [0.3, 0.39], [0.72, 0.1]]}
        part-2: {is: line, at: [[0.13, 0], [0, 0.97]]}
        part-3: {is: arc, at: [[0.21, 0.63], [0.55, 0.9], [0.94, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.41, 0], [0.42, 1], [0.41, 0.97], [0.62, 0.61]]}
        part-2: {is: arc, at: [[0, 0.95], [0.36, 0.56], [0.41, 0.01]]}
        part-3: {is: arc, at: [[0.68, 0.51], [0.62, 0.74], [0.79, 0.91]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.61], [0.66, 0]]}
        part-2: {is: arc, at: [[0.64, 0.03], [0.53, 0.42], [0.67, 0.66]]}
        part-3: {is: arc, at: [[0.61, 0.71], [0.63, 0.9], [0.81, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.16, 0.92]]}
        part-2: {is: arc, at: [[0.34, 0.6], [0.63, 0.72], [0.78, 1]]}
        part-3: {is: line, at: [[0.28, 0.61], [0.58, 0.19]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0], [0, 1], [0, 1], [0.26, 0.38]]}
        part-2: {is: arc, at: [[0.3, 0.3], [0.13, 0.63], [0.43, 0.85]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.55, 0.59], [0.85, 0]]}
        part-2: {is: arc, at: [[0.53, 0.86], [0.71, 0.52], [1.01, 0.27]]}
        part-3: {is: line, at: [[0.85, 0], [0.53, 0.86]]}
        part-4: {is: line, at: [[1.02, 0.3], [0.8, 0.86]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.11, 0.55], [0.54, 1], [0.49, 0.24], [0.12, 0.57]]}
        part-2: {is: line, at: [[0.02, 0.98], [0, 0]]}

  l:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.55, 0.59], [0.86, 0]]}
        part-2: {is: arc, at: [[0.87, 0], [0.51, 0.44], [0.43, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.01, 0.5], [0.21, 1]]}
        part-2: {is: arc, at: [[0.1, 0.78], [0.21, 0.33], [0, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0], [0.11, 0.45], [0.08, 1]]}
        part-2: {is: arc, at: [[0, 0.74], [0.27, 0.41], [0.38, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.61], [0.63, 0]]}
        part-2: {is: arc, at: [[0.63, 0], [0.42, 0.46], [0.4, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.7, 0.67], [1.06, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.71, 0.69], [1.05, 0]]}
        part-2: {is: arc, at: [[1.05, 0], [0.67, 0.44], [0.71, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.01], [0.62, 0.69], [1.22, 1]]}
        part-2: {is: arc, at: [[0, 0.88], [0.44, 0.56], [0.49, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.48], [0.29, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0, 0.51], [0.05, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.45, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.19, 0], [0.18, 1], [0, 0.38], [0.19, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.17, 0.52], [0.2, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0], [0.01, 1], [0.01, 1], [0.3, 0.67]]}

  m:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.2, 0.44], [0.59, 0]]}
        part-2: {is: arc, at: [[0.59, 0], [0.84, 0.41], [0.89, 0.88]]}
        part-3: {is: line, at: [[0, 0.04], [0.11, 1]]}
        part-4: {is: arc, at: [[0.9, 0.87], [1.03, 0.38], [1.43, 0.04]]}
        part-5: {is: line, at: [[1.43, 0.04], [1.77, 0.95]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.36]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[1.94, 0.04], [1.89, 0.98]]}
        part-2: {is: arc, at: [[0.93, 0.92], [1.35, 0.41], [1.94, 0.04]]}
        part-3: {is: arc, at: [[0, 0.98], [0.44, 0.4], [1.09, 0]]}
        part-4: {is: line, at: [[0.34, 0.1], [0.01, 0.98]]}
        part-5: {is: arc, at: [[1.09, 0], [1.13, 0.48], [0.93, 0.92]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.81], [0.73, 0.13], [0.04, 0], [0.01, 0.8]]}
        part-2: {is: arc, at: [[0.75, 0.13], [1.09, 0.47], [1.65, 0.3]]}
        part-3: {is: line, at: [[1.7, 0.26], [2, 0.74]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.84, 0.24], [2, 0.3]]}
        part-2: {is: arc, at: [[0, 0.21], [0.5, 0], [0.66, 0.22]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0.39], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.11], [0.24, 0.22], [0.28, 0.42]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.16, 0.04], [1.4, 0.52], [2, 0.26]]}
        part-2: {is: line, at: [[0.58, 0.57], [1.17, 0]]}
        part-3: {is: line, at: [[0, 0.5], [0.35, 0.04]]}
        part-4: {is: line, at: [[0.52, 0.05], [0.39, 0.59]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0.48], [0.96, 0.05], [1.32, 0.38]]}
        part-2: {is: arc, at: [[0, 0.15], [0.52, 0], [0.7, 0.41]]}
        part-3: {is: arc, at: [[1.34, 0.34], [1.66, 0.14], [2, 0.41]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.19], [0.97, 0], [2, 0.06]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.41], [0.4, 0], [0.61, 0.45]]}
        part-2: {is: arc, at: [[0.61, 0.45], [0.94, 0.06], [1.26, 0.41]]}
        part-3: {is: arc, at: [[1.24, 0.46], [1.59, 0.05], [2, 0.45]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.34, 1], [1, 0.19], [1, 0.19], [0.8, 0.96]]}
        part-2: {is: angle, at: [[0.06, 0.98], [0.71, 0.08], [0.71, 0.08], [0.34, 1]]}
        part-3: {is: angle, at: [[0.53, 0], [0.06, 0.98], [0, 0.57], [0.42, 0.01]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [1.87, 0.29], [1.87, 0.29], [2, 0.07]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.87, 0], [2, 0.48]]}

  n:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [2, 0.23]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.9, 0.77], [1.63, 0.52], [2, 0]]}
        part-2: {is: line, at: [[0.37, 0.16], [0, 0.82]]}
        part-3: {is: line, at: [[0.01, 0.81], [0.65, 0.25]]}
        part-4: {is: line, at: [[0.79, 0.27], [0.93, 0.77]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.93], [0.9, 0.38], [1.71, 0.06]]}
        part-2: {is: line, at: [[0.82, 0.05], [0.28, 0.93]]}
        part-3: {is: arc, at: [[0, 0.27], [0.44, 0], [0.83, 0.02]]}
        part-4: {is: line, at: [[1.71, 0.06], [1.33, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.99], [0.45, 0.41], [1.07, 0]]}
        part-2: {is: line, at: [[1.07, 0], [0.96, 1]]}
        part-3: {is: line, at: [[0.31, 0.14], [0, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.14], [1.08, 0], [2, 0.29]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 0], [0.6, 1]]}
        part-2: {is: arc, at: [[0, 0.06], [0.11, 0.31], [0.32, 0.03]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [1.13, 0.37], [2, 0.34]]}
        part-2: {is: line, at: [[0, 0.52], [0.41, 0.04]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.14, 0.31], [1.76, 0], [2, 0.39]]}
        part-2: {is: arc, at: [[0, 0.38], [1.07, 0.01], [1.14, 0.31]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.54], [1.13, 0], [2, 0.31]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.11, 0.93], [0.11, 0.93], [0.68, 0]]}
        part-2: {is: line, at: [[0.7, 0], [1.09, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.36], [0.87, 0.98], [1.52, 1]]}
        part-2: {is: arc, at: [[0.13, 0.41], [0.45, 0], [0.76, 0.36]]}
        part-3: {is: arc, at: [[0.03, 0.3], [0, 0.72], [0.15, 0.49]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.72], [1.19, 0.33], [2, 0.75]]}
        part-2: {is: line, at: [[0, 0], [0.46, 0.74]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.12, 0], [1.38, 0.57], [2, 0.62]]}
        part-2: {is: arc, at: [[0.09, 0.79], [0.52, 0.3], [1.12, 0]]}
        part-3: {is: line, at: [[0, 0.05], [0.09, 0.79]]}

  o:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.34, 0.71], [1.44, 0.22], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.75], [0.65, 0.58], [1.17, 0.23]]}
        part-3: {is: arc, at: [[1.16, 0.17], [0.8, 0.62], [1.31, 0.72]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 1], [1.36, 0]]}
        part-2: {is: line, at: [[0.46, 0.35], [0, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.66], [0.55, 0.49], [0.97, 0.15]]}
        part-2: {is: arc, at: [[0.96, 0.19], [1.21, 0.71], [1.57, 0.14]]}
        part-3: {is: line, at: [[1.26, 0], [2, 0.04]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.65, 0.68], [0.67, 0]]}
        part-2: {is: arc, at: [[0.43, 0.06], [0.02, 0.46], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.89, 0.54], [1.54, 0.01]]}
        part-2: {is: arc, at: [[1.56, 0], [1.03, 0.43], [1, 1]]}
        part-3: {is: line, at: [[1.2, 0.95], [1.87, 0.11]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.31], [0.54, 1], [0.77, 0.11]]}
        part-2: {is: arc, at: [[0.73, 0.09], [0.35, 0], [0.05, 0.21]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.9], [0.84, 1], [0.22, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.96, 0.18], [0, 0.62], [0.68, 1]]}
        part-2: {is: line, at: [[0.68, 1], [1.97, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0], [0, 1], [0.59, 0.77]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0.2], [0.39, 1], [0.21, 0.12]]}
        part-2: {is: arc, at: [[0, 0.48], [0.44, 0], [1.04, 0.19]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.25, 0.95], [0, 1], [0.9, 0]]}
        part-2: {is: arc, at: [[0.86, 0.07], [1.49, 0.25], [1.29, 0.88]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.53, 0.04], [1.2, 1], [0, 0.96]]}
        part-2: {is: arc, at: [[0, 0.96], [0.23, 0.36], [0.72, 0]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.8], [0.76, 0.56], [1.01, 0]]}
        part-2: {is: arc, at: [[0.09, 0.74], [0, 1], [0.29, 0.96]]}
        part-3: {is: arc, at: [[0.3, 0.91], [0.29, 0.76], [0.17, 0.77]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.99, 0.45], [0.17, 1], [0.08, 0.02]]}
        part-2: {is: arc, at: [[0, 0], [0.59, 0.01], [0.99, 0.45]]}

  p:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0.17], [0.01, 1]]}
        part-2: {is: arc, at: [[0.82, 0], [0.76, 0.31], [0.47, 0.41]]}
        part-3: {is: line, at: [[0, 1], [0.36, 0.36]]}
        part-4: {is: arc, at: [[0.36, 0.32], [0.56, 0.08], [0.83, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0, 0.49], [0.13, 0]]}
        part-2: {is: line, at: [[0, 0.18], [0.02, 1]]}
        part-3: {is: arc, at: [[0.13, 0], [0.4, 0.28], [0.08, 0.49]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.1, 0.25]]}
        part-2: {is: arc, at: [[0.56, 0.17], [0.38, 0.38], [0.12, 0.42]]}
        part-3: {is: arc, at: [[0.07, 0.09], [0.35, 0], [0.56, 0.17]]}
        part-4: {is: line, at: [[0.1, 0.3], [0.16, 0.13]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.16, 0.44], [0.5, 0]]}
        part-2: {is: line, at: [[0.25, 0.06], [0.01, 1]]}
        part-3: {is: arc, at: [[0.5, 0], [0.47, 0.25], [0.3, 0.41]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.59, 0.04], [0, 1], [0.01, 0.38], [0.6, 0.04]]}
        part-2: {is: arc, at: [[0, 1], [0.34, 0.42], [0.85, 0]]}
        part-3: {is: line, at: [[0.85, 0.05], [0.59, 0.42]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.45], [1.29, 0.41], [1.89, 0.09]]}
        part-2: {is: arc, at: [[0.25, 1], [0.43, 0.44], [0.87, 0.02]]}
        part-3: {is: line, at: [[0.58, 0.19], [0.25, 1]]}
        part-4: {is: arc, at: [[0, 0.44], [0.29, 0.4], [0.53, 0.2]]}
        part-5: {is: arc, at: [[0.88, 0], [0.8, 0.28], [0.58, 0.47]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.01], [0.1, 0.45], [0, 0.99]]}
        part-2: {is: line, at: [[0.01, 1], [0.21, 0]]}
        part-3: {is: arc, at: [[0.2, 0.45], [0.49, 0.3], [0.41, 0.01]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.36, 0.01], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.31], [0.22, 0.21], [0.36, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.02, 0.4], [0.42, 0]]}
        part-2: {is: arc, at: [[0.42, 0], [0.45, 0.35], [0.09, 0.49]]}
        part-3: {is: line, at: [[0.05, 0.23], [0.01, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 1], [0.53, 0]]}
        part-2: {is: line, at: [[0.39, 0.1], [0.06, 1]]}
        part-3: {is: arc, at: [[0, 0.17], [0.06, 0.5], [0.36, 0.19]]}
        part-4: {is: arc, at: [[0.53, 0], [0.55, 0.28], [0.35, 0.49]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.09, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.43], [0.08, 0], [0.38, 0.14]]}
        part-2: {is: line, at: [[0, 0.22], [0.25, 0.99]]}
        part-3: {is: line, at: [[0.25, 1], [0.04, 0.46]]}
        part-4: {is: arc, at: [[0.43, 0.22], [0.35, 0.31], [0.17, 0.35]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.19, 0.37], [0.67, 0.14]]}
        part-2: {is: line, at: [[0.28, 0], [0, 0.99]]}

  q:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 1], [0.39, 0.05]]}
        part-2: {is: arc, at: [[0, 0.33], [0.12, 0.1], [0.32, 0]]}
        part-3: {is: arc, at: [[0.39, 0.04], [0.24, 0.25], [0, 0.33]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.29], [0.3, 0.1]]}
        part-2: {is: line, at: [[0.35, 0.13], [0.13, 0.99]]}
        part-3: {is: arc, at: [[0.32, 0], [0.14, 0.18], [0.29, 0.21]]}
        part-4: {is: line, at: [[0.29, 0.35], [0.64, 0.09]]}
        part-5: {is: arc, at: [[0.14, 1], [0.29, 0.73], [0.27, 0.39]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.34, 0.09], [0, 1], [0.05, 0.25], [0.34, 0.07]]}
        part-2: {is: arc, at: [[0.34, 0], [0.17, 0.02], [0.06, 0.24]]}
        part-3: {is: line, at: [[0, 1], [0.27, 0.73]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.36, 0.02], [0.3, 1], [0.11, 0.5], [0.38, 0.09]]}
        part-2: {is: arc, at: [[0.31, 0], [0, 0.18], [0.11, 0.49]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.18, 1], [0.44, 0.1]]}
        part-2: {is: arc, at: [[0, 0.27], [0.18, 0], [0.42, 0.06]]}
        part-3: {is: arc, at: [[0.43, 0.12], [0.23, 0.25], [0, 0.27]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.4], [0.44, 0.68], [0.31, 1]]}
        part-2: {is: arc, at: [[0.31, 1], [0.23, 0.55], [0.29, 0.09]]}
        part-3: {is: arc, at: [[0.29, 0.12], [0.19, 0.32], [0, 0.36]]}
        part-4: {is: arc, at: [[0, 0.36], [0.05, 0.08], [0.26, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.44, 0.14]]}
        part-2: {is: arc, at: [[0.31, 0.42], [0.28, 0.82], [0.01, 1]]}
        part-3: {is: arc, at: [[0.41, 0.18], [0.18, 0.19], [0.33, 0]]}
        part-4: {is: arc, at: [[0.33, 0.01], [0.44, 0.05], [0.37, 0.16]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0.03], [0.21, 1], [0.21, 1], [0.62, 0.13]]}
        part-2: {is: arc, at: [[0.34, 0], [0.15, 0.14], [0.08, 0.42]]}
        part-3: {is: arc, at: [[0, 0.43], [0.22, 0.26], [0.36, 0.01]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.24, 0.4], [0.68, 0.11]]}
        part-2: {is: line, at: [[0.33, 0.13], [0, 1]]}
        part-3: {is: arc, at: [[0.35, 0], [0.16, 0.16], [0.31, 0.16]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.09], [0, 0.44], [0.3, 0.22]]}
        part-2: {is: line, at: [[0.29, 0.18], [0.3, 1]]}
        part-3: {is: arc, at: [[0.31, 0.14], [0.18, 0], [0, 0.09]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.97], [0.99, 0.03], [0.66, 0.03], [0.61, 1]]}
        part-2: {is: arc, at: [[0.49, 0], [0.4, 0.13], [0.66, 0.02]]}
        part-3: {is: line, at: [[0, 0.13], [0.51, 0.01]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.09], [0.27, 0.53], [0.26, 0.99]]}
        part-2: {is: arc, at: [[0, 0.23], [0.22, 0.26], [0.39, 0.1]]}
        part-3: {is: arc, at: [[0.38, 0.01], [0.15, 0], [0, 0.21]]}
        part-4: {is: arc, at: [[0.25, 1], [0.36, 0.96], [0.49, 0.85]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.35, 0.11], [0.01, 0.99], [0, 0.31], [0.41, 0.02]]}
        part-2: {is: arc, at: [[0.02, 1], [0.26, 0.66], [0.35, 0.22]]}
        part-3: {is: arc, at: [[0.41, 0], [0.16, 0.23], [0.33, 0.2]]}
        part-4: {is: arc, at: [[0.35, 0.22], [0.32, 0.33], [0.42, 0.38]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.39, 0.09], [0.38, 1], [0.19, 0.7], [0.57, 0.64]]}
        part-2: {is: arc, at: [[0, 0.11], [0.17, 0.46], [0.4, 0.07]]}
        part-3: {is: arc, at: [[0.35, 0.09], [0.18, 0], [0, 0.11]]}

  r:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.6, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.77, 0.6], [1.32, 0.01]]}
        part-2: {is: line, at: [[1.32, 0], [1.47, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [0.67, 0.02], [0.69, 0], [0.83, 0.47]]}
        part-2: {is: line, at: [[0.06, 0.55], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.39], [1.31, 0], [2, 0.47]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.33], [2, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [1.48, 0], [2, 0.78]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.08, 0.16], [0.83, 0.01], [0, 0.31], [0.16, 1]]}
        part-2: {is: line, at: [[0.16, 1], [0, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.11, 0.46], [0.03, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.38, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0.99], [1.23, 0.27], [1.96, 0]]}
        part-2: {is: line, at: [[0.79, 0.08], [0.91, 1]]}
        part-3: {is: arc, at: [[0, 0.77], [0.46, 0.53], [0.76, 0.1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.88], [0.41, 0.28], [1.1, 0]]}
        part-2: {is: arc, at: [[0.37, 0.58], [0.89, 0.88], [1.5, 1]]}
        part-3: {is: arc, at: [[1.1, 0], [0.88, 0.32], [0.34, 0.4]]}
        part-4: {is: line, at: [[0.28, 0.11], [0, 0.95]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.15], [1.62, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.66, 0.59], [1.12, 0.84]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0.14, 0.3], [0.8, 0]]}
        part-2: {is: line, at: [[0, 0.02], [0.1, 1]]}

  s:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.64, 0.79], [0.01, 0.31]]}
        part-2: {is: arc, at: [[0, 0.31], [0.2, 0.07], [0.48, 0]]}
        part-3: {is: arc, at: [[0.11, 0.98], [0.4, 1], [0.64, 0.79]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.94], [2, 0], [1.99, 0.02], [1.55, 0.99]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.67, 0.78], [0.09, 0.2]]}
        part-2: {is: arc, at: [[0, 0.88], [0.35, 1], [0.67, 0.78]]}
        part-3: {is: arc, at: [[0.1, 0.2], [0.31, 0.03], [0.58, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.86], [0.41, 0.32], [0.78, 0]]}
        part-2: {is: arc, at: [[0, 0.93], [0.19, 1], [0.27, 0.77]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.33], [0.98, 0], [1.9, 0.5]]}
        part-2: {is: line, at: [[2, 0.48], [1.3, 0.57]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0], [0.67, 0.67], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.56, 0], [0.53, 0.02], [0.59, 0.93]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.58, 0.93], [0.29, 0.37]]}
        part-2: {is: line, at: [[0.13, 0.07], [1.22, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.45], [0.47, 1], [0, 0.87]]}
        part-2: {is: line, at: [[0, 0.85], [0.91, 0.36]]}
        part-3: {is: arc, at: [[0.09, 0], [0.06, 0.21], [0.3, 0.45]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [1.13, 0.64], [0.63, 1]]}
        part-2: {is: arc, at: [[0, 0.95], [0.48, 0.56], [0.72, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0.65], [0.25, 0.28], [0.53, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.3, 0.95], [0.45, 0.67]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.48], [0, 0.19], [0.21, 0]]}
        part-2: {is: arc, at: [[0.08, 1], [0.23, 0.76], [0.05, 0.48]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [1.51, 0], [1.51, 1]]}

  t:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.58], [0.76, 0]]}
        part-2: {is: arc, at: [[0.76, 0], [0.51, 0.46], [0.47, 0.96]]}
        part-3: {is: line, at: [[0.33, 0.4], [0.97, 0.33]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.5, 0.59], [0.54, 0.01]]}
        part-2: {is: arc, at: [[0.53, 0], [0.56, 0.53], [0.75, 1]]}
        part-3: {is: line, at: [[0.53, 0.42], [1.21, 0.27]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.89, 0.04], [0.89, 0], [0.67, 0.9]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0.96], [0.44, 0]]}
        part-2: {is: arc, at: [[0.25, 0.69], [0.06, 0.81], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.65, 0.59], [1.08, 0]]}
        part-2: {is: arc, at: [[1.08, 0], [0.76, 0.47], [0.63, 1]]}
        part-3: {is: line, at: [[0.22, 0.26], [1.33, 0.28]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.81], [0.46, 0.02], [0.46, 0], [0.41, 1]]}
        part-2: {is: arc, at: [[0.41, 0.98], [0.27, 0.56], [0.65, 0.5]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.08, 0.38], [0.74, 0.35], [0.6, 0], [0.47, 0.91]]}
        part-2: {is: arc, at: [[0, 1], [0.45, 0.6], [0.61, 0.01]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.01, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.64, 0], [0.22, 1], [0, 0.41], [0.68, 0.46]]}
        part-2: {is: arc, at: [[0.01, 0.86], [0.39, 0.47], [0.64, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0], [0.32, 0.53], [0.5, 1]]}
        part-2: {is: line, at: [[0, 0.55], [0.72, 0.6]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.14, 0], [0, 1], [0, 1], [0.53, 0.03]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 0], [0.02, 1]]}
        part-2: {is: arc, at: [[0.02, 1], [0, 0.59], [0.48, 0.5]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.46], [0.59, 0.54], [0.43, 0], [0.79, 1]]}

  u:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 1], [0.92, 0.7], [1.07, 0]]}
        part-2: {is: arc, at: [[0.02, 0.24], [0, 0.65], [0.21, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0.24], [1.28, 0.77], [2, 0.7]]}
        part-2: {is: line, at: [[0.17, 0.85], [1.04, 0.25]]}
        part-3: {is: arc, at: [[0.05, 0], [0, 0.43], [0.17, 0.83]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.62], [0.66, 0.41], [1.1, 0]]}
        part-2: {is: arc, at: [[1.06, 0.05], [1.2, 0.54], [1.81, 0.11]]}
        part-3: {is: arc, at: [[1.81, 0.09], [1.76, 0.33], [2, 0.51]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.46, 0.63], [0.69, 0.11]]}
        part-2: {is: arc, at: [[0.14, 0], [0, 0.49], [0.02, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.75, 0.63], [1.2, 0]]}
        part-2: {is: line, at: [[1.19, 0.01], [0.98, 0.99]]}
        part-3: {is: arc, at: [[0.26, 0.02], [0.02, 0.49], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.36, 0.61], [0.99, 0.06]]}
        part-2: {is: arc, at: [[0.98, 0], [1.17, 0.58], [2, 0.61]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0.75], [1.4, 0.4], [2, 0.7]]}
        part-2: {is: arc, at: [[0, 0], [0.64, 0.13], [0.67, 0.75]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.02, 0.06], [0.99, 0.58], [1.31, 1]]}
        part-2: {is: arc, at: [[0.11, 1], [0.73, 0.68], [1.02, 0.07]]}
        part-3: {is: line, at: [[0.07, 0], [0.11, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.13], [0.1, 0.8], [0.88, 1]]}
        part-2: {is: arc, at: [[0.93, 1], [1.18, 0.52], [1.13, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.7], [1.08, 0], [1.08, 0], [0.69, 0.97]]}
        part-2: {is: arc, at: [[0.69, 0.97], [1.48, 0.73], [1.96, 0.08]]}
        part-3: {is: arc, at: [[1.96, 0.08], [1.83, 0.46], [2, 0.76]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.27], [0.99, 0], [2, 0.19]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.45], [0.35, 0]]}

  v:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.97, 0.79], [1.58, 0.02], [0.83, 0.02], [0.93, 0.79]]}
        part-2: {is: line, at: [[0, 0.66], [0.83, 0.01]]}
        part-3: {is: arc, at: [[1.57, 0], [1.7, 0.23], [2, 0.36]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 0.63], [1.42, 0.18], [2, 0.1]]}
        part-2: {is: line, at: [[0, 0.6], [0.91, 0.02]]}
        part-3: {is: arc, at: [[0.93, 0], [0.79, 0.36], [0.88, 0.64]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.69, 0.59], [1.14, 0.05]]}
        part-2: {is: arc, at: [[1.18, 0.99], [1.73, 0.58], [2, 0]]}
        part-3: {is: arc, at: [[1.15, 0.05], [1.05, 0.55], [1.18, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.26], [1.11, 0.72], [2, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 1], [0.9, 0.63], [1.23, 0.05]]}
        part-2: {is: arc, at: [[0, 0], [0.06, 0.53], [0.32, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.61, 0.63], [0.94, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.77, 0], [0.77, 0], [0.64, 1]]}
        part-2: {is: line, at: [[0.64, 1], [1.21, 0.03]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.92, 0.74], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.66], [0.61, 0.32], [0.89, 0.74]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.23, 0.99], [0.79, 0.16], [1.77, 0]]}
        part-2: {is: line, at: [[0, 0.01], [0.17, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.61, 0.61], [1.06, 0.07]]}
        part-2: {is: line, at: [[0.25, 0], [0, 1]]}
        part-3: {is: arc, at: [[1.06, 0.07], [1.01, 0.39], [1.35, 0.53]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 1], [0.61, 0], [0, 0.74], [0.31, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.32], [0.34, 0.79], [0.85, 1]]}
        part-2: {is: line, at: [[0.85, 1], [0.87, 0]]}
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0.52], [0.59, 1], [0.83, 0.58]]}
        part-2: {is: arc, at: [[0, 0.27], [0.4, 0], [0.44, 0.52]]}
        part-3: {is: arc, at: [[0.83, 0.58], [0.78, 0.11], [1.16, 0.17]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.99, 1], [1.55, 0]]}

  w:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.59], [0.69, 0.01], [0.69, 0.02], [0.62, 0.55]]}
        part-2: {is: line, at: [[1.36, 0.48], [2, 0]]}
        part-3: {is: arc, at: [[0.62, 0.55], [1, 0.38], [1.28, 0.11]]}
        part-4: {is: arc, at: [[1.28, 0.1], [1.25, 0.32], [1.34, 0.5]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.94, 0.97], [1.64, 0.7], [2, 0.12]]}
        part-2: {is: arc, at: [[0, 0.96], [0.63, 0.65], [1.07, 0.14]]}
        part-3: {is: line, at: [[0.27, 0], [0, 0.96]]}
        part-4: {is: line, at: [[1.04, 0.15], [0.93, 0.96]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.17], [0.32, 0.57], [0.9, 0.4]]}
        part-2: {is: arc, at: [[0.89, 0.36], [1.41, 0.63], [2, 0.48]]}
        part-3: {is: arc, at: [[2, 0.48], [1.97, 0.21], [1.8, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.06, 0.95], [1.7, 0.72], [1.84, 0.12]]}
        part-2: {is: line, at: [[0.1, 0.3], [0.09, 0.96]]}
        part-3: {is: arc, at: [[0.11, 0.96], [0.55, 0.8], [0.85, 0.45]]}
        part-4: {is: line, at: [[0, 0.35], [0.17, 0.05]]}
        part-5: {is: line, at: [[0.87, 0.47], [1.06, 0.94]]}
        part-6: {is: line, at: [[2, 0.15], [1.77, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.9, 0.24], [1.72, 0.75], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.03], [0.12, 0.47], [0.49, 0.8]]}
        part-3: {is: line, at: [[0.49, 0.8], [0.91, 0.25]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.63, 0.64], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.11], [0.11, 0.57], [0.53, 0.6]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0.12], [0.81, 0.51], [1.31, 0.35]]}
        part-2: {is: arc, at: [[1.33, 0.36], [1.83, 0.46], [2, 0]]}
        part-3: {is: arc, at: [[0, 0.56], [0.58, 0.39], [0.98, 0.07]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.85, 0.67], [2, 0.13]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.86, 0], [0.72, 0.44], [1.23, 0.17]]}
        part-2: {is: arc, at: [[0, 0.4], [0.46, 0.28], [0.88, 0]]}
        part-3: {is: line, at: [[1.26, 0.45], [2, 0.22]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.87, 0.17], [1.13, 0.46], [1.32, 0.08]]}
        part-2: {is: arc, at: [[0.33, 0.15], [0.55, 0.51], [0.86, 0.24]]}
        part-3: {is: arc, at: [[1.28, 0], [1.54, 0.14], [2, 0.13]]}
        part-4: {is: line, at: [[0, 0.46], [0.34, 0.18]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.68], [1.23, 0.99], [2, 0.01]]}
        part-2: {is: line, at: [[0.18, 0], [0, 0.68]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 0.65], [1.18, 0.47], [1.39, 0]]}
        part-2: {is: arc, at: [[0.53, 0.82], [0.78, 1], [0.78, 0.63]]}
        part-3: {is: arc, at: [[0, 0.85], [0.16, 0.76], [0.28, 0.63]]}
        part-4: {is: arc, at: [[0.29, 0.67], [0.29, 0.99], [0.53, 0.82]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.05, 0.95]]}
        part-2: {is: arc, at: [[0.54, 1], [0.75, 0.63], [0.7, 0.21]]}
        part-3: {is: arc, at: [[0.05, 0.95], [0.34, 0.67], [0.54, 1]]}
        part-4: {is: line, at: [[0.7, 0.25], [0.88, 0.54]]}

  x:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 1], [1.8, 0]]}
        part-2: {is: arc, at: [[0, 0.71], [0.52, 0.52], [0.92, 0.18]]}
        part-3: {is: arc, at: [[0.94, 0.21], [1.2, 0.6], [1.69, 0.75]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 1], [1.14, 0]]}
        part-2: {is: line, at: [[0, 0.8], [0.54, 0.12]]}
        part-3: {is: arc, at: [[0.58, 0.12], [0.66, 0.54], [0.94, 0.85]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.33, 0]]}
        part-2: {is: arc, at: [[1.46, 0.02], [1.02, 0.6], [0.34, 0.91]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.67, 0.72], [1.17, 0.29]]}
        part-2: {is: line, at: [[1.16, 0.89], [2, 0]]}
        part-3: {is: line, at: [[1.13, 0.23], [1.85, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.87, 0]]}
        part-2: {is: arc, at: [[0.36, 0.26], [0.64, 0.71], [1.11, 0.75]]}
        part-3: {is: arc, at: [[0.03, 0.08], [0.23, 0.05], [0.38, 0.23]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.84, 0.76]]}
        part-2: {is: line, at: [[0.47, 1], [1.59, 0.54]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.69], [0.91, 0.4], [1.53, 0.64]]}
        part-2: {is: line, at: [[0.9, 1], [1.71, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.67, 0.43], [1.15, 0]]}
        part-2: {is: arc, at: [[1.16, 0.05], [1.39, 0.56], [2, 0.59]]}
        part-3: {is: line, at: [[0.89, 0.83], [1.64, 0.04]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.5, 1], [1.4, 0], [0.86, 0.03], [1.2, 0.84]]}
        part-2: {is: arc, at: [[0, 0.81], [0.58, 0.54], [0.86, 0.03]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.89, 0], [1.52, 0.88], [1.59, 0.86], [1.76, 0.35]]}
        part-2: {is: arc, at: [[0, 0.84], [0.58, 0.59], [0.83, 0.1]]}
        part-3: {is: line, at: [[0.97, 0.76], [1.58, 0.05]]}
        part-4: {is: line, at: [[1, 0.69], [0.81, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.99, 0.01]]}
        part-2: {is: arc, at: [[0.11, 0], [0.36, 0.54], [0.79, 0.95]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.4, 0.66], [1.05, 0.96]]}
        part-2: {is: line, at: [[0.13, 1], [0.89, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.02], [0.7, 0.42], [0.15, 0.86]]}
        part-2: {is: arc, at: [[1.46, 0], [0.97, 0.26], [1.13, 0.78]]}
        part-3: {is: line, at: [[1.13, 0.78], [2, 0.78]]}

  y:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.04], [0.41, 0.58], [0.09, 1]]}
        part-2: {is: arc, at: [[0.08, 0.99], [0.28, 0.54], [0.71, 0.25]]}
        part-3: {is: line, at: [[0, 0.24], [0.31, 0]]}
        part-4: {is: arc, at: [[0.24, 0.3], [0.44, 0.22], [0.59, 0.06]]}
        part-5: {is: line, at: [[0.3, 0.02], [0.23, 0.29]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0], [0.42, 0.61], [0.03, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0.21, 0.64], [0.55, 0.38]]}
        part-3: {is: line, at: [[0, 0.14], [0.54, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.11], [0.15, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.08, 0.33], [0.39, 0.14]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.37, 0.56], [0.61, 0.01]]}
        part-2: {is: line, at: [[0.2, 0], [0.41, 0.33]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.87], [0.08, 1], [0.17, 0.59]]}
        part-2: {is: line, at: [[0.6, 0.11], [0.46, 0.87]]}
        part-3: {is: arc, at: [[0.32, 0.02], [0.33, 0.3], [0.6, 0.11]]}
        part-4: {is: arc, at: [[0, 0.3], [0.22, 0.19], [0.34, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.9, 0.01], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.96], [0.17, 0.59], [0.58, 0.38]]}
        part-3: {is: arc, at: [[0.54, 0.05], [0.64, 0.17], [0.89, 0.02]]}
        part-4: {is: line, at: [[0.18, 0.23], [0.57, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.57, 0], [0.52, 0.87]]}
        part-2: {is: arc, at: [[0.33, 0.88], [0.46, 0.5], [0.78, 0.26]]}
        part-3: {is: arc, at: [[0, 0.26], [0.16, 0.17], [0.26, 0.04]]}
        part-4: {is: arc, at: [[0.3, 0.28], [0.46, 0.18], [0.57, 0.01]]}
        part-5: {is: arc, at: [[0.26, 0.03], [0.25, 0.16], [0.3, 0.28]]}
        part-6: {is: arc, at: [[0.52, 0.87], [0.43, 1], [0.33, 0.89]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0.6, 0.28], [0.99, 0.07]]}
        part-2: {is: arc, at: [[0, 0.33], [0.3, 0.22], [0.5, 0.01]]}
        part-3: {is: line, at: [[1, 0.06], [0.63, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.68, 0.02], [0.3, 1], [0.3, 1], [0, 0.72]]}
        part-2: {is: arc, at: [[0.08, 0.32], [0.3, 0.19], [0.43, 0]]}
        part-3: {is: arc, at: [[0.33, 0.31], [0.55, 0.2], [0.68, 0.02]]}
        part-4: {is: arc, at: [[0.43, 0], [0.33, 0.14], [0.32, 0.31]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0], [0.65, 1]]}
        part-2: {is: line, at: [[0, 0.19], [0.24, 0.2]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.03], [0.42, 0.51], [0.45, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.08, 0.29], [0.27, 0.05]]}
        part-3: {is: arc, at: [[0.45, 1], [0.27, 0.76], [0.36, 0.45]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.5, 0]]}
        part-2: {is: arc, at: [[0.01, 0.07], [0.09, 0.29], [0.27, 0.41]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.55, 0.06], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.23, 0.38], [0.55, 0.07]]}

  z:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.83, 0], [1.67, 0.15]]}
        part-2: {is: arc, at: [[1.63, 0.19], [1.43, 0.7], [2, 0.83]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0.18], [0.33, 0.66], [0.03, 1]]}
        part-2: {is: arc, at: [[0.07, 0.22], [0.33, 0], [0.42, 0.16]]}
        part-3: {is: arc, at: [[0, 1], [0.11, 0.64], [0.39, 0.39]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.32, 0.31], [0.23, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.97], [1.47, 0]]}
        part-2: {is: arc, at: [[1.59, 0.06], [1.41, 0.58], [1.01, 1]]}
        part-3: {is: arc, at: [[1.03, 1], [1.32, 0.77], [1.64, 0.98]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.37, 0.91], [0.2, 0.43]]}
        part-2: {is: arc, at: [[0.19, 0.39], [0.39, 0.1], [0.2, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.32, 0.51], [0.11, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.27], [0.46, 0], [0.46, 0.29]]}
        part-2: {is: arc, at: [[0.47, 0.29], [0.71, 0.55], [0.49, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.38], [0.61, 0.97], [0.03, 1]]}
        part-2: {is: arc, at: [[0, 0.25], [0.21, 0], [0.28, 0.38]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.05], [0.44, 0.57], [0, 0.98]]}
        part-2: {is: line, at: [[0.15, 0.04], [0.73, 0.05]]}
        part-3: {is: line, at: [[0, 0.98], [0.75, 0.99]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.48], [0.19, 1], [0.71, 0.94]]}
        part-2: {is: line, at: [[0, 0.5], [0.77, 0.42]]}
        part-3: {is: arc, at: [[0.17, 0], [0.36, 0.16], [0.3, 0.45]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.22], [0.3, 0.62], [0.05, 1]]}
        part-2: {is: arc, at: [[0, 0.12], [0.16, 0], [0.2, 0.18]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.98, 0.06], [0.33, 1], [0.33, 0.99], [1.1, 0.86]]}
        part-2: {is: arc, at: [[0, 0.19], [0.48, 0], [0.98, 0.06]]}

  "{":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0, 0.9], [0, 0.61]]}
        part-2: {is: arc, at: [[0.04, 0.4], [0.01, 0.13], [0.19, 0]]}
        part-3: {is: line, at: [[0, 0.6], [0.03, 0.41]]}
      band: [-0.1, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0], [0, 0.5], [0.03, 1]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0, 0.89], [0.05, 0.67]]}
        part-2: {is: arc, at: [[0.1, 0.28], [0.07, 0.08], [0.24, 0]]}
        part-3: {is: arc, at: [[0.05, 0.67], [0.08, 0.53], [0.01, 0.46]]}
        part-4: {is: arc, at: [[0.02, 0.46], [0.08, 0.4], [0.1, 0.28]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.54], [0.22, 0.95], [0.63, 1]]}
        part-2: {is: arc, at: [[0.11, 0.23], [0.23, 0.49], [0, 0.55]]}
        part-3: {is: arc, at: [[0.4, 0.07], [0.2, 0], [0.11, 0.23]]}
        part-4: {is: line, at: [[0, 0.55], [0.29, 0.54]]}
      band: [-0.1, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [0.39, 0.23], [0.54, 0.61]]}
        part-2: {is: arc, at: [[0.54, 0.61], [0.64, 0.93], [0.99, 1]]}
        part-3: {is: arc, at: [[0.41, 0], [0.26, 0.2], [0, 0.16]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0], [0, 0.32], [0.11, 0.61]]}
        part-2: {is: arc, at: [[0.11, 0.61], [0.12, 0.86], [0.28, 1]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0, 0.68], [0.09, 0.39]]}
        part-2: {is: arc, at: [[0.09, 0.39], [0.02, 0.18], [0.23, 0]]}
      band: [-0.1, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0.03, 0.16], [0.13, 0.37]]}
        part-2: {is: arc, at: [[0.06, 0.68], [0, 0.92], [0.2, 1]]}
        part-3: {is: arc, at: [[0.13, 0.37], [0.01, 0.52], [0.04, 0.67]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.19], [0.24, 0.01], [0.48, 0]]}
        part-2: {is: arc, at: [[0, 0.57], [0.21, 0.46], [0.16, 0.2]]}
        part-3: {is: arc, at: [[0.12, 0.87], [0.15, 0.64], [0, 0.57]]}
        part-4: {is: arc, at: [[0.41, 0.98], [0.22, 1], [0.11, 0.88]]}
      band: [-0.1, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0, 0.49], [0.13, 1]]}
      band: [-0.1, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.29], [0.19, 0.46], [0.05, 0.63]]}
        part-2: {is: arc, at: [[0.04, 0.64], [0.15, 0.76], [0.04, 0.97]]}
        part-3: {is: arc, at: [[0.31, 0], [0.12, 0.11], [0, 0.29]]}
        part-4: {is: line, at: [[0.04, 0.97], [0.43, 0.97]]}
      band: [-0.1, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.17], [0.14, 1]]}
        part-2: {is: arc, at: [[0.15, 0.06], [0, 0], [0, 0.17]]}
      band: [-0.1, 1.15]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.28], [0.27, 0.53], [0.06, 0.88]]}
        part-2: {is: line, at: [[0.24, 0], [0, 0.28]]}
        part-3: {is: line, at: [[0.06, 0.88], [0.36, 1]]}
      band: [-0.1, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.15, 0.63], [0.19, 0.32]]}
        part-2: {is: arc, at: [[0.2, 0.27], [0.18, 0.06], [0.32, 0]]}
      band: [-0.1, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.38], [0.22, 0.65], [0.24, 1]]}
        part-2: {is: arc, at: [[0.08, 0], [0.21, 0.26], [0, 0.38]]}
      band: [-0.1, 1.15]

  "|":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.47], [0.01, 1]]}
        part-2: {is: line, at: [[0, 0.44], [0.02, 0]]}
      band: [-0.15, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.49], [0.23, 0]]}
      band: [-0.15, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.25, 0]]}
      band: [-0.15, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.29, 1]]}
      band: [-0.15, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.09, 0.51], [0.04, 1]]}
      band: [-0.15, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.45], [0.04, 0]]}
        part-2: {is: line, at: [[0.06, 1], [0.09, 0.69]]}
      band: [-0.15, 1.15]
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.02, 0.51], [0.17, 1]]}
      band: [-0.15, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 1], [0.01, 0]]}
      band: [-0.15, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.12, 1]]}
      band: [-0.15, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.4, 0]]}
      band: [-0.15, 1.15]

  "}":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.4], [0.17, 0.75], [0, 1]]}
        part-2: {is: arc, at: [[0.04, 0], [0.21, 0.16], [0.11, 0.4]]}
      band: [-0.1, 1.15]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.13, 0.46], [0.03, 1]]}
      band: [-0.1, 1.15]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 0.55], [0.23, 0.86]]}
        part-2: {is: arc, at: [[0, 0], [0.14, 0.04], [0.12, 0.24]]}
        part-3: {is: arc, at: [[0.12, 0.24], [0.13, 0.38], [0.22, 0.44]]}
        part-4: {is: arc, at: [[0.23, 0.86], [0.17, 0.97], [0.07, 1]]}
        part-5: {is: arc, at: [[0.23, 0.44], [0.19, 0.47], [0.16, 0.54]]}
      band: [-0.1, 1.15]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.05, 0.4], [0.24, 0.06], [0.24, 0.06], [0, 0]]}
        part-2: {is: arc, at: [[0.02, 1], [0.24, 0.7], [0.06, 0.39]]}
      band: [-0.1, 1.15]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.74], [0.14, 0.41]]}
        part-2: {is: arc, at: [[0.14, 0.4], [0.3, 0.21], [0.22, 0]]}
      band: [-0.1, 1.15]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.08, 0.34], [0.32, 0.94], [0.32, 0.94], [0.21, 1]]}
        part-2: {is: arc, at: [[0, 0], [0, 0.24], [0.07, 0.35]]}
      band: [-0.1, 1.15]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0], [0.14, 0.27], [0.15, 0.57]]}
        part-2: {is: line, at: [[0, 1], [0.15, 0.57]]}
      band: [-0.1, 1.15]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.22, 0.1], [0.17, 0.39]]}
        part-2: {is: arc, at: [[0.17, 0.39], [0.21, 0.6], [0.3, 0.84]]}
        part-3: {is: line, at: [[0.3, 0.84], [0.22, 1]]}
      band: [-0.1, 1.15]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.1], [0.05, 0.37], [0.07, 0.64]]}
        part-2: {is: arc, at: [[0.07, 0.64], [0.18, 0.84], [0.03, 1]]}
        part-3: {is: line, at: [[0, 0], [0.22, 0.1]]}
      band: [-0.1, 1.15]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.96], [0.24, 0.68]]}
        part-2: {is: arc, at: [[0.3, 0.26], [0.36, 0], [0.18, 0]]}
        part-3: {is: arc, at: [[0.41, 0.46], [0.27, 0.44], [0.3, 0.26]]}
        part-4: {is: arc, at: [[0.24, 0.68], [0.27, 0.52], [0.4, 0.46]]}
      band: [-0.1, 1.15]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.7], [0.24, 1], [0, 0.86]]}
        part-2: {is: arc, at: [[0.25, 0.21], [0.17, 0.42], [0.27, 0.7]]}
        part-3: {is: arc, at: [[0.07, 0], [0.1, 0.21], [0.25, 0.21]]}
      band: [-0.1, 1.15]
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.29, 0.51], [0.05, 0]]}
      band: [-0.1, 1.15]
    - name: learned-14
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.99], [0.42, 0.45], [0.36, 0]]}
        part-2: {is: line, at: [[0, 0.94], [0.3, 0.99]]}
      band: [-0.1, 1.15]
    - name: learned-15
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.32], [0.06, 0.65], [0.06, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.14, 0.1], [0.19, 0.32]]}
      band: [-0.1, 1.15]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.65], [0.07, 0.45], [0.28, 0.26]]}
        part-2: {is: arc, at: [[0, 1], [0.16, 0.91], [0.16, 0.66]]}
        part-3: {is: line, at: [[0.28, 0.26], [0.08, 0]]}
      band: [-0.1, 1.15]

  "~":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.57, 0.86], [1.31, 0], [1.31, 0], [2, 0.46]]}
        part-2: {is: arc, at: [[0, 0.11], [0.17, 0.58], [0.57, 0.86]]}
      band: [0.4, 0.65]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.72, 0], [1.39, 0.83], [1.39, 0.83], [2, 0.27]]}
        part-2: {is: arc, at: [[0, 0.73], [0.26, 0.29], [0.72, 0]]}
      band: [0.4, 0.65]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.53], [0.58, 0.18], [1.18, 0]]}
        part-2: {is: arc, at: [[1.18, 0.01], [1.39, 0.62], [2, 0.81]]}
        part-3: {is: line, at: [[0.23, 0.51], [0, 0.51]]}
      band: [0.4, 0.65]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.04], [1.4, 0.49], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.98], [0.16, 0.39], [0.68, 0.03]]}
      band: [0.4, 0.65]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.21, 0.8], [1.78, 0.5], [2, 0]]}
        part-2: {is: arc, at: [[0, 0.76], [0.17, 0.36], [0.69, 0.23]]}
        part-3: {is: arc, at: [[0.69, 0.23], [0.89, 0.57], [1.21, 0.8]]}
      band: [0.4, 0.65]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.21, 0.75], [1.7, 0.52], [2, 0.09]]}
        part-2: {is: arc, at: [[0.76, 0], [0.89, 0.44], [1.21, 0.75]]}
        part-3: {is: line, at: [[0, 0.46], [0.76, 0]]}
      band: [0.4, 0.65]
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.85, 0], [1.15, 0.6], [2, 0.67]]}
        part-2: {is: line, at: [[0, 0.65], [0.85, 0]]}
      band: [0.4, 0.65]
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0.07], [1.4, 0.45], [2, 0]]}
        part-2: {is: line, at: [[0.17, 0.76], [0.78, 0.07]]}
        part-3: {is: line, at: [[0.46, 0.51], [0, 0.79]]}
      band: [0.4, 0.65]
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.27, 0.58], [0.74, 1]]}
        part-2: {is: line, at: [[0.74, 1], [1.24, 0.31]]}
        part-3: {is: arc, at: [[1.24, 0.31], [1.49, 0.44], [1.71, 0.67]]}
      band: [0.4, 0.65]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.22, 0.08], [0.77, 0]]}
        part-2: {is: arc, at: [[1.14, 0.57], [1.67, 0.41], [2, 0.06]]}
        part-3: {is: line, at: [[0.77, 0], [1.14, 0.57]]}
      band: [0.4, 0.65]
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.85, 0.23], [1.44, 0.7], [2, 0.22]]}
        part-2: {is: arc, at: [[0.02, 0.33], [0.4, 0], [0.85, 0.23]]}
        part-3: {is: arc, at: [[0.09, 0.29], [0.01, 0.41], [0, 0.36]]}
      band: [0.4, 0.65]
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.89, 0]]}
        part-2: {is: arc, at: [[0.89, 0], [1.19, 0.34], [1.74, 0.18]]}
      band: [0.4, 0.65]

  "£":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.17], [0.08, 0], [0.12, 0.37]]}
        part-2: {is: line, at: [[0.2, 0.98], [0.89, 1]]}
        part-3: {is: arc, at: [[0.12, 0.37], [0.25, 0.71], [0.21, 0.98]]}
        part-4: {is: line, at: [[0.04, 0.51], [0.49, 0.54]]}
        part-5: {is: line, at: [[0.14, 0.51], [0, 0.51]]}
      band: [0, 1]

  "°":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0, 0.46], [0.1, 1]]}
      band: [-0.05, 0.3]
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 1], [0, 0.67], [0.76, 0]]}
      band: [-0.05, 0.3]

  ß:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.53, 0]]}
        part-2: {is: arc, at: [[0.44, 0.3], [0.55, 0.61], [0.24, 0.73]]}
        part-3: {is: arc, at: [[0.53, 0], [0.65, 0.12], [0.44, 0.3]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.22, 1], [0, 0], [0, 0], [0.43, 0.65]]}
        part-2: {is: arc, at: [[0.43, 0.65], [0.47, 0.83], [0.29, 0.87]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.16, 0]]}
        part-2: {is: arc, at: [[0.25, 0.24], [0.45, 0.52], [0.16, 0.57]]}
        part-3: {is: arc, at: [[0.16, 0], [0.36, 0.03], [0.24, 0.24]]}

  ø:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0.24], [0.45, 0.83], [0.12, 0.36]]}
        part-2: {is: line, at: [[0, 1], [0.83, 0]]}
        part-3: {is: arc, at: [[0.11, 0.37], [0.33, 0.22], [0.59, 0.22]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.63, 0]]}
        part-2: {is: arc, at: [[0.53, 0.79], [0.01, 0.64], [0.3, 0.19]]}
        part-3: {is: arc, at: [[0.23, 0.17], [0.63, 0.37], [0.53, 0.8]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.77], [0, 0.49], [0.01, 0.07]]}
        part-2: {is: arc, at: [[0.11, 1], [0.21, 0.46], [0.46, 0]]}
        part-3: {is: arc, at: [[0.03, 0.13], [0.38, 0.35], [0.32, 0.77]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.98, 0]]}
        part-2: {is: arc, at: [[0.14, 0.81], [0.68, 0.74], [0.85, 0.21]]}
        part-3: {is: arc, at: [[0.77, 0.17], [0.29, 0.34], [0.14, 0.81]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.62, 0.62], [0.96, 0]]}
        part-2: {is: arc, at: [[0.68, 0.17], [0, 0.35], [0.36, 0.84]]}
        part-3: {is: arc, at: [[0.36, 0.84], [1.02, 0.62], [0.66, 0.18]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.25, 0.43], [0.68, 0]]}
        part-2: {is: arc, at: [[0.3, 0.14], [0.67, 0.49], [0.38, 0.95]]}
        part-3: {is: arc, at: [[0.38, 0.95], [0.02, 0.6], [0.25, 0.16]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.19], [0.57, 0.59], [0, 0.87]]}
        part-2: {is: line, at: [[0, 1], [0.62, 0]]}
        part-3: {is: arc, at: [[0, 0.87], [0.08, 0.45], [0.3, 0.17]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.19], [0.64, 0.87], [0.1, 0.46]]}
        part-2: {is: line, at: [[0, 1], [0.79, 0]]}
        part-3: {is: arc, at: [[0.1, 0.46], [0.26, 0.06], [0.65, 0.19]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.37, 0.14], [0.78, 0.27], [0, 1], [0.85, 0]]}
        part-2: {is: arc, at: [[0.2, 0.17], [0.33, 0.84], [0.78, 0.28]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0.26], [0.63, 0.73], [0.11, 0.61]]}
        part-2: {is: line, at: [[0, 1], [0.91, 0]]}
        part-3: {is: line, at: [[0.11, 0.59], [0.41, 0.27]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.18, 0]]}
        part-2: {is: arc, at: [[0.24, 0.67], [0.91, 0.76], [0.98, 0.1]]}
        part-3: {is: arc, at: [[0.77, 0.08], [0.44, 0.3], [0.24, 0.65]]}
        part-4: {is: line, at: [[0.67, 0.1], [0.98, 0.06]]}

  grave:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.51, 0.59]]}
      band: [-0.45, -0.15]
      reads: "̀"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.36, 1]]}
      band: [-0.45, -0.15]
      reads: "̀"

  acute:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.46, 0.53]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.59], [0.22, 1], [0.39, 0.63]]}
        part-2: {is: line, at: [[0.11, 0.3], [0.44, 0]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.74, 1]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.09, 0], [0, 1]]}
      band: [-0.45, -0.15]
      reads: "́"
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.42, 0]]}
      band: [-0.45, -0.15]
      reads: "́"

  circumflex:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.56, 0]]}
      band: [-0.45, -0.15]
      reads: "̂"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.33, 0.14], [1.4, 1], [0, 0.83], [0.89, 0]]}
      band: [-0.45, -0.15]
      reads: "̂"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.32, 1]]}
      band: [-0.45, -0.15]
      reads: "̂"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.83], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̂"

  tilde:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.54], [0.61, 0.17], [1.05, 0.74]]}
        part-2: {is: line, at: [[1.05, 0.74], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̃"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.32], [0.87, 0], [2, 0.42]]}
      band: [-0.45, -0.15]
      reads: "̃"

  diaeresis:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.12, 0.34]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.28, 0.2]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0.53]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 0.52]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.11, 0.08]]}
        part-2: {is: dot, at: [[1.95, 0.58]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.11, 0.15]]}
        part-2: {is: dot, at: [[2, 0.25]]}
      band: [-0.45, -0.15]
      reads: "̈"
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.07, 0.39]]}
        part-2: {is: dot, at: [[1.91, 0.42]]}
      band: [-0.45, -0.15]
      reads: "̈"

  ring:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0, 1]]}
      band: [-0.45, -0.15]
      reads: "̊"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.04, 0.39], [0.36, 0]]}
      band: [-0.45, -0.15]
      reads: "̊"

  caron:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.39, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.24, 1]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.97, 1]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.9, 0.8], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.09, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.09], [1.05, 0.57], [2, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.08, 1]]}
      band: [-0.45, -0.15]
      reads: "̌"
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.65, 0]]}
      band: [-0.45, -0.15]
      reads: "̌"

  cedilla:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: dot, at: [[0.13, 0.55]]}
      band: [1, 1.35]
      reads: "̧"
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.29, 0], [0.54, 1], [0, 0.87], [0.29, 0]]}
      band: [1, 1.35]
      reads: "̧"
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.62, 0]]}
      band: [1, 1.35]
      reads: "̧"

  "€":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [0.29, 0.31], [0.14, 0.89]]}
        part-2: {is: arc, at: [[0.14, 0.89], [0.38, 1], [0.66, 0.91]]}
        part-3: {is: line, at: [[0, 0.61], [0.6, 0.64]]}
        part-4: {is: line, at: [[0.01, 0.43], [0.59, 0.46]]}
      band: [0, 1]
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 1], [0.35, 0.9], [0.48, 0.38]]}
        part-2: {is: line, at: [[0, 0.5], [0.63, 0.39]]}
        part-3: {is: arc, at: [[0.48, 0.38], [0.7, 0], [0.83, 0.25]]}
        part-4: {is: line, at: [[0.1, 0.72], [0.63, 0.69]]}
      band: [0, 1]
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 1], [0.45, 0.9], [0.18, 0.47]]}
        part-2: {is: arc, at: [[0.26, 0.2], [0.58, 0], [0.85, 0.07]]}
        part-3: {is: line, at: [[0, 0.31], [0.61, 0.3]]}
        part-4: {is: line, at: [[0.13, 0.48], [0.54, 0.5]]}
      band: [0, 1]
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.51, 0.01], [0.17, 0.64], [0.69, 1]]}
        part-2: {is: line, at: [[0.03, 0.58], [0.5, 0.58]]}
        part-3: {is: line, at: [[0, 0.35], [0.53, 0.37]]}
        part-4: {is: arc, at: [[0.52, 0], [0.6, 0.1], [0.57, 0.28]]}
      band: [0, 1]
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.39], [0.43, 1], [0.98, 0.71]]}
        part-2: {is: arc, at: [[0.55, 0.06], [0.21, 0], [0.09, 0.39]]}
        part-3: {is: line, at: [[0, 0.47], [0.69, 0.43]]}
        part-4: {is: line, at: [[0.01, 0.66], [0.85, 0.66]]}
      band: [0, 1]
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.02], [0.16, 0.73], [0.84, 1]]}
        part-2: {is: line, at: [[0.09, 0.38], [0.61, 0.39]]}
        part-3: {is: line, at: [[0, 0.62], [0.58, 0.62]]}
        part-4: {is: line, at: [[0.67, 0.17], [0.57, 0]]}
        part-5: {is: line, at: [[0.13, 0.4], [0, 0.4]]}
      band: [0, 1]
