# Written by `hwrec train`. Rules may be edited: an edited rule loses its fitted numbers and works without.
format: 1

rules:
  "0":
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.46, 1], [0.98, 0.41]]}
        part-2: {is: arc, at: [[0.93, 0.4], [0.66, 0], [0.21, 0.09]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.88, 0.17], [0.65, 0.86], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.21, 0.16]]}
        part-3: {is: arc, at: [[0.24, 0.13], [0.58, 0], [0.88, 0.17]]}
        part-4: {is: line, at: [[0.27, 0.05], [0.33, 0.35]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1, 0.23], [0.72, 0.93], [0, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.09, 0.36], [0.61, 0.02]]}
        part-3: {is: arc, at: [[0.27, 0.18], [0.65, 0], [1, 0.23]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.01], [0.55, 0.64], [0.05, 1]]}
        part-2: {is: arc, at: [[0.05, 1], [0, 0.49], [0.3, 0.05]]}
        part-3: {is: line, at: [[0.31, 0.05], [0.56, 0.01]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 1], [0.68, 0.53], [0.28, 0]]}
        part-2: {is: arc, at: [[0.1, 0.2], [0, 0.62], [0.2, 1]]}
        part-3: {is: line, at: [[0.06, 0.22], [0.27, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.03], [0.82, 1], [0, 0.57]]}
        part-2: {is: arc, at: [[0, 0.55], [0.29, 0], [0.84, 0.01]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.57, 0.51], [0.38, 0]]}
        part-2: {is: arc, at: [[0.19, 0.07], [0.06, 0.55], [0.24, 1]]}
        part-3: {is: arc, at: [[0.38, 0], [0, 0.41], [0.18, 0.85]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.19, 1], [0.54, 0.67]]}
        part-2: {is: arc, at: [[0.5, 0.68], [0.57, 0.21], [0.21, 0.09]]}
        part-3: {is: arc, at: [[0.02, 0.34], [0.14, 0.12], [0.33, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 1], [0, 0.58], [0.26, 0.06]]}
        part-2: {is: arc, at: [[0.58, 0.12], [0.62, 0.61], [0.34, 0.99]]}
        part-3: {is: arc, at: [[0.23, 0.06], [0.43, 0], [0.6, 0.09]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.16], [1.02, 0.34], [0.5, 1]]}
        part-2: {is: arc, at: [[0.5, 1], [0.01, 0.79], [0, 0.3]]}
        part-3: {is: line, at: [[0.07, 0.23], [0.71, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0, 0.49], [0.28, 0]]}
        part-2: {is: arc, at: [[0.65, 0.26], [0.66, 0.77], [0.26, 0.99]]}
        part-3: {is: arc, at: [[0.28, 0], [0.59, 0.11], [0.65, 0.45]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.85, 0]]}
        part-2: {is: arc, at: [[0.5, 0.04], [0.72, 0.52], [0.23, 0.89]]}
        part-3: {is: arc, at: [[0.23, 0.89], [0.18, 0.39], [0.55, 0.02]]}

  "1":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.51], [0.13, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.19, 0.52], [0.27, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.02], [0.5, 1], [0, 0.85], [0.48, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.03, 0.47], [0.26, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 0], [0.01, 1]]}
        part-2: {is: line, at: [[0, 0.17], [0.02, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.57, 0], [0.58, 1]]}
        part-2: {is: arc, at: [[0, 0.55], [0.36, 0.34], [0.56, 0.01]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.46, 0], [0.23, 0.98], [0, 1], [0.4, 1]]}
        part-2: {is: line, at: [[0.06, 0.59], [0.46, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.04, 0], [0.02, 1], [0.02, 1], [0.19, 0.87]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0], [0.52, 1], [0, 0.24], [0.63, 0.01]]}

  "2":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 1], [1.06, 0.84], [0.47, 0.15], [0, 0.98]]}
        part-2: {is: arc, at: [[0.05, 0.05], [0.28, 0], [0.47, 0.15]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0.1], [0.16, 0.91]]}
        part-2: {is: arc, at: [[0, 0.18], [0.23, 0], [0.48, 0.1]]}
        part-3: {is: arc, at: [[0.16, 0.92], [0.44, 1], [0.74, 0.94]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.55, 0.52], [0, 0.62]]}
        part-2: {is: arc, at: [[0.05, 0.63], [0.46, 1], [0.87, 0.84]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.05], [0.5, 0.7], [0, 1]]}
        part-2: {is: arc, at: [[0.09, 0.3], [0.29, 0], [0.61, 0.06]]}
        part-3: {is: arc, at: [[0, 1], [0.27, 0.88], [0.6, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0.4, 0.51], [0.24, 1]]}
        part-2: {is: line, at: [[0.23, 0.99], [0.79, 0.88]]}
        part-3: {is: arc, at: [[0, 0.35], [0.14, 0.09], [0.4, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.13], [0.33, 0.65], [0.01, 0.99]]}
        part-2: {is: arc, at: [[0.02, 0.43], [0.12, 0], [0.43, 0.13]]}
        part-3: {is: line, at: [[0, 0.98], [0.57, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.65, 0.14], [0, 0.79]]}
        part-2: {is: arc, at: [[0, 0.8], [0.34, 1], [0.79, 0.96]]}
        part-3: {is: arc, at: [[0.08, 0.04], [0.39, 0], [0.65, 0.14]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 0.97], [1.05, 0.92], [0.39, 0.46], [0.13, 0.97]]}
        part-2: {is: arc, at: [[0, 0.01], [0.39, 0], [0.39, 0.46]]}

  "3":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.9], [0.36, 0.47]]}
        part-2: {is: arc, at: [[0.36, 0.46], [0.63, 0.25], [0.46, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.34, 0.87], [0.33, 0.41]]}
        part-2: {is: arc, at: [[0.33, 0.4], [0.4, 0.06], [0.14, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.11, 0.45], [0.54, 0.08], [0.54, 0.08], [0.02, 0.01]]}
        part-2: {is: arc, at: [[0, 1], [0.35, 0.96], [0.6, 0.69]]}
        part-3: {is: line, at: [[0.59, 0.69], [0.11, 0.45]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.41, 0], [0.25, 0.41]]}
        part-2: {is: arc, at: [[0.24, 0.41], [0.63, 0.46], [0.97, 0.68]]}
        part-3: {is: arc, at: [[0.97, 0.68], [0.69, 1], [0.31, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.39, 0.96], [0.24, 0.51]]}
        part-2: {is: arc, at: [[0.26, 0.51], [0.34, 0], [0.02, 0.28]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.87], [0.46, 1], [0.37, 0.48]]}
        part-2: {is: arc, at: [[0.37, 0.48], [0.35, 0], [0.1, 0.29]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.28, 0.11], [0.14, 0.44]]}
        part-2: {is: arc, at: [[0.14, 0.44], [0.41, 0.67], [0.26, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.12], [0.46, 0], [0.21, 0.49]]}
        part-2: {is: arc, at: [[0.19, 0.5], [0.64, 0.59], [0.35, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.36, 0], [0.13, 0.57], [0, 0.31], [0.36, 0]]}
        part-2: {is: arc, at: [[0.16, 0.52], [0.54, 0.69], [0.13, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.32], [0.49, 0.84], [0.08, 1]]}
        part-2: {is: arc, at: [[0, 0.11], [0.27, 0], [0.34, 0.32]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.34], [0.63, 0.71], [0.13, 1]]}
        part-2: {is: arc, at: [[0, 0.22], [0.25, 0], [0.21, 0.32]]}

  "4":
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.5], [0.41, 0.63], [0.63, 0.2]]}
        part-2: {is: line, at: [[0.63, 0.19], [0.54, 1]]}
        part-3: {is: line, at: [[0.12, 0], [0, 0.5]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.38, 0.03], [0, 0.47], [0.01, 0.47], [0.66, 0.5]]}
        part-2: {is: line, at: [[0.11, 1], [0.79, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 1], [0.61, 0.49], [0.77, 0]]}
        part-2: {is: arc, at: [[0, 0.47], [0.38, 0.6], [0.79, 0.47]]}
        part-3: {is: line, at: [[0.13, 0.05], [0, 0.47]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0], [0, 0.46], [0.41, 0.62]]}
        part-2: {is: line, at: [[0.08, 1], [0.28, 0.34]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 1], [0.32, 0.47], [0.56, 0]]}
        part-2: {is: arc, at: [[0.13, 0.13], [0, 0.47], [0.38, 0.53]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0, 0.53], [0.55, 0.57]]}
        part-2: {is: line, at: [[0.29, 0.35], [0.34, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.64, 0], [0, 0.75], [0, 0.75], [0.76, 0.68]]}
        part-2: {is: line, at: [[0.59, 1], [0.65, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.17], [0.07, 0.56], [0.41, 0.33]]}
        part-2: {is: line, at: [[0.4, 0.32], [0.27, 1]]}
        part-3: {is: line, at: [[0.07, 0], [0.01, 0.21]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 1], [0.36, 0.21]]}
        part-2: {is: arc, at: [[0.14, 0], [0, 0.37], [0.35, 0.48]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.64], [0.52, 0.5], [0.29, 1], [0.68, 0]]}
        part-2: {is: arc, at: [[0.2, 0.2], [0.13, 0.39], [0, 0.64]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.77], [0.38, 0.74], [0.33, 1], [0.47, 0.39]]}
        part-2: {is: line, at: [[0.3, 0], [0, 0.75]]}

  "5":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.98], [0.41, 1], [0.7, 0.72]]}
        part-2: {is: line, at: [[0.29, 0.13], [1, 0]]}
        part-3: {is: arc, at: [[0.7, 0.72], [0.4, 0.47], [0, 0.4]]}
        part-4: {is: line, at: [[0, 0.4], [0.33, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.46, 0.83], [0.08, 0.58]]}
        part-2: {is: line, at: [[0.08, 0.58], [0.53, 0.06]]}
        part-3: {is: line, at: [[0.5, 0.08], [1.05, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.45], [0.39, 0.64], [0.31, 1]]}
        part-2: {is: line, at: [[0, 0.12], [0.63, 0]]}
        part-3: {is: line, at: [[0.13, 0.03], [0.05, 0.45]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.73], [0.1, 0.41]]}
        part-2: {is: line, at: [[0.17, 0.08], [0.36, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.23], [0.35, 0], [0.63, 0.15]]}
        part-2: {is: line, at: [[0.5, 0.83], [0.06, 0.24]]}
        part-3: {is: arc, at: [[0, 0.98], [0.28, 1], [0.5, 0.83]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0.06], [1.5, 0]]}
        part-2: {is: arc, at: [[0.53, 0.97], [0.44, 0.51], [0.55, 0.08]]}
        part-3: {is: arc, at: [[0, 0.72], [0.22, 1], [0.53, 0.97]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.75], [0.08, 0.53]]}
        part-2: {is: line, at: [[0.2, 0.19], [0.79, 0]]}
        part-3: {is: line, at: [[0.07, 0.54], [0.29, 0.12]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.11, 0.04], [0.66, 0], [0, 0.51], [0.08, 0.02]]}
        part-2: {is: arc, at: [[0, 1], [0.32, 0.73], [0.01, 0.51]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.97], [0.18, 0.56]]}
        part-2: {is: line, at: [[0.32, 0.15], [0.97, 0]]}
        part-3: {is: line, at: [[0.17, 0.55], [0.33, 0.17]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.53], [0.94, 0.76], [0.58, 1]]}
        part-2: {is: arc, at: [[0.17, 0], [0, 0.43], [0.49, 0.53]]}
        part-3: {is: arc, at: [[0.58, 1], [0.18, 0.93], [0.31, 0.65]]}
        part-4: {is: arc, at: [[0.18, 0.02], [0.41, 0.16], [0.69, 0.04]]}
        part-5: {is: line, at: [[0.69, 0.04], [0.44, 0.12]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.55], [0.59, 0.84], [0.21, 1]]}
        part-2: {is: line, at: [[0.01, 0.29], [0.44, 0]]}
        part-3: {is: arc, at: [[0, 0.32], [0, 0.56], [0.31, 0.55]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.89], [0.36, 0.41], [0.6, 0]]}
        part-2: {is: line, at: [[0.45, 0.32], [1.01, 0.29]]}
        part-3: {is: arc, at: [[0, 0.99], [0.23, 1], [0.41, 0.89]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.15, 0.09], [0.69, 0], [0.11, 0.53], [0.2, 0.07]]}
        part-2: {is: arc, at: [[0, 1], [0.41, 0.82], [0.11, 0.53]]}

  "6":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0, 0.47], [0.1, 0.94]]}
        part-2: {is: arc, at: [[0.1, 0.94], [0.47, 0.72], [0.6, 0.32]]}
        part-3: {is: arc, at: [[0.6, 0.32], [0.41, 0.63], [0.39, 1]]}
        part-4: {is: line, at: [[0.39, 1], [0.61, 0.86]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.84], [0.36, 0]]}
        part-2: {is: arc, at: [[0.2, 0.77], [0.17, 1], [0, 0.84]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.1, 0.39], [0.48, 0]]}
        part-2: {is: arc, at: [[0.01, 0.7], [0.29, 0.9], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.68], [0.01, 0.85], [0, 0.51]]}
        part-2: {is: line, at: [[0, 0.51], [0.47, 0]]}
        part-3: {is: arc, at: [[0.02, 1], [0.06, 0.73], [0.31, 0.68]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.07, 0.41], [0.39, 0]]}
        part-2: {is: arc, at: [[0.08, 0.64], [0.22, 0.83], [0, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.59], [0.37, 0.81], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.02, 0.44], [0.31, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0, 0.5], [0.08, 1]]}
        part-2: {is: arc, at: [[0.42, 0.51], [0.25, 0.81], [0.42, 0.97]]}
        part-3: {is: arc, at: [[0.08, 1], [0.37, 0.81], [0.42, 0.51]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.22, 0.44], [0.57, 0]]}
        part-2: {is: arc, at: [[0.09, 0.8], [0.35, 0.84], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0.35, 0.79], [0.09, 0.57]]}
        part-2: {is: arc, at: [[0.13, 0.25], [0, 0.63], [0.1, 1]]}
        part-3: {is: line, at: [[0.14, 0.24], [0.39, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.91], [0.72, 0.45]]}
        part-2: {is: arc, at: [[0.25, 0], [0.04, 0.49], [0, 1]]}
        part-3: {is: arc, at: [[0.72, 0.45], [0.46, 0.59], [0.36, 0.87]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.12, 0.43], [0.47, 0]]}
        part-2: {is: arc, at: [[0.42, 0.7], [0.29, 0.98], [0, 1]]}
        part-3: {is: arc, at: [[0.02, 0.9], [0.2, 0.73], [0.42, 0.7]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.1, 0.4], [0.44, 0]]}
        part-2: {is: arc, at: [[0, 0.69], [0.32, 0.73], [0.11, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0.55], [0.38, 0.86], [0, 0.84]]}
        part-2: {is: arc, at: [[0, 0.84], [0.15, 0.38], [0.42, 0]]}
        part-3: {is: arc, at: [[0.21, 1], [0.32, 0.69], [0.65, 0.55]]}

  "7":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.88, 0.11], [1.1, 1]]}
        part-2: {is: line, at: [[0.39, 0.54], [1.35, 0.4]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.84, 0.14], [0.55, 0.54], [0.41, 1]]}
        part-2: {is: arc, at: [[0.16, 0.03], [0.42, 0.3], [0.84, 0.14]]}
        part-3: {is: line, at: [[0, 0.34], [0.16, 0]]}
        part-4: {is: line, at: [[0.27, 0.6], [0.73, 0.55]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.65, 0], [0.59, 1], [0.01, 0.03], [0.65, 0]]}
        part-2: {is: arc, at: [[0.24, 0.62], [0.5, 0.43], [0.9, 0.49]]}
        part-3: {is: line, at: [[0.04, 0.13], [0, 0.04]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.34], [0.19, 0], [0.45, 0.37]]}
        part-2: {is: line, at: [[0.45, 0.37], [0.03, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.35, 0.61], [0.49, 0.11]]}
        part-2: {is: arc, at: [[0.49, 0.11], [0.27, 0], [0, 0]]}
        part-3: {is: line, at: [[0.05, 0.58], [0.54, 0.6]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.01], [0.52, 0.47], [0.44, 1]]}
        part-2: {is: line, at: [[0.16, 0.53], [0.74, 0.42]]}
        part-3: {is: line, at: [[0, 0.07], [0.38, 0.01]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.63], [0.58, 0.16]]}
        part-2: {is: arc, at: [[0.58, 0.16], [0.31, 0], [0.02, 0.06]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0], [0.43, 0.43], [0.29, 1]]}
        part-2: {is: line, at: [[0, 0.01], [0.8, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.36, 0], [0.67, 0.2]]}
        part-2: {is: line, at: [[0.67, 0.2], [0.5, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.03], [0.38, 0.47], [0.32, 1]]}
        part-2: {is: line, at: [[0, 0], [0.61, 0.03]]}
        part-3: {is: line, at: [[0.02, 0.44], [0.68, 0.43]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.39, 0.3], [0.2, 1], [0.08, 0.54], [0.52, 0.58]]}
        part-2: {is: arc, at: [[0, 0.18], [0.21, 0], [0.39, 0.3]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.41, 0.04], [0.2, 1], [0, 0.03], [0.35, 0]]}

  "8":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.62], [0, 1], [0.29, 0.83]]}
        part-2: {is: arc, at: [[0.29, 0.83], [0.25, 0.31], [0.54, 0]]}
        part-3: {is: arc, at: [[0.56, 0], [0.46, 0.32], [0.2, 0.56]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.3, 0.84], [0.15, 0.47]]}
        part-2: {is: arc, at: [[0.34, 0.39], [0.09, 0.66], [0, 1]]}
        part-3: {is: arc, at: [[0.22, 0.02], [0.46, 0.1], [0.34, 0.38]]}
        part-4: {is: arc, at: [[0.14, 0.47], [0.04, 0.19], [0.23, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.7, 0.8], [0, 0.33], [0, 0.33], [0.16, 0.07]]}
        part-2: {is: arc, at: [[0.41, 0.47], [0.33, 1], [0.7, 0.81]]}
        part-3: {is: arc, at: [[0.1, 0.1], [0.44, 0], [0.46, 0.44]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 0.97], [1.02, 0]]}
        part-2: {is: arc, at: [[0.19, 0.63], [0.49, 1], [0.11, 1]]}
        part-3: {is: arc, at: [[0.27, 0.24], [0, 0.33], [0.19, 0.63]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.34], [0.18, 0], [0.36, 0.32]]}
        part-2: {is: arc, at: [[0.33, 0.44], [0.03, 0.63], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0.15, 0.72], [0.1, 0.34]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0.93], [0.05, 1], [0.15, 0.5]]}
        part-2: {is: arc, at: [[0.27, 0.01], [0.32, 0.43], [0.03, 0.21]]}
        part-3: {is: arc, at: [[0.18, 0.48], [0.49, 0.54], [0.49, 0.92]]}
        part-4: {is: arc, at: [[0, 0.25], [0.09, 0.06], [0.26, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.48, 1], [0.32, 0.39]]}
        part-2: {is: arc, at: [[0.39, 0], [0.24, 0.41], [0, 0.82]]}
        part-3: {is: arc, at: [[0.32, 0.4], [0.14, 0.05], [0.43, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.63], [0, 1], [0.19, 0.55]]}
        part-2: {is: arc, at: [[0.27, 0], [0.34, 0.35], [0.05, 0.62]]}
        part-3: {is: arc, at: [[0.19, 0.55], [0.01, 0.16], [0.3, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.47, 0.03], [0.15, 1], [0.33, 0.01], [0.47, 0.05]]}
        part-2: {is: arc, at: [[0.15, 1], [0.49, 0.99], [0.29, 0.6]]}
        part-3: {is: arc, at: [[0.28, 0.6], [0, 0.2], [0.4, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.38], [0.74, 0.72], [0.62, 0], [0, 0.38]]}
        part-2: {is: line, at: [[0.07, 0.94], [0.97, 0.01]]}
        part-3: {is: arc, at: [[0.74, 0.72], [0.43, 1], [0.07, 0.94]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0, 0.57], [0.48, 0.24]]}
        part-2: {is: arc, at: [[0.26, 0.01], [0.01, 0], [0.03, 0.41]]}
        part-3: {is: line, at: [[0.03, 0.41], [0.35, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.63], [0.34, 0.9], [0, 1]]}
        part-2: {is: arc, at: [[0.09, 0.22], [0.34, 0.33], [0.05, 0.57]]}
        part-3: {is: arc, at: [[0.05, 0.63], [0.04, 0.29], [0.19, 0]]}
        part-4: {is: arc, at: [[0, 0.98], [0.06, 0.74], [0.22, 0.57]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.46], [0.55, 0]]}
        part-2: {is: arc, at: [[0.42, 0.24], [0.17, 0.04], [0.11, 0.44]]}
        part-3: {is: arc, at: [[0.11, 0.44], [0.21, 0.79], [0, 1]]}

  "9":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.23], [0.53, 0.51], [0.64, 1]]}
        part-2: {is: arc, at: [[0.75, 0.05], [0.34, 0], [0, 0.23]]}
        part-3: {is: arc, at: [[0.2, 0.29], [0.5, 0.26], [0.75, 0.05]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.3], [0.26, 0], [0.5, 0.26]]}
        part-2: {is: arc, at: [[0.32, 1], [0.33, 0.6], [0.53, 0.28]]}
        part-3: {is: arc, at: [[0.52, 0.29], [0.27, 0.37], [0, 0.3]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.4], [0, 0.51], [0.03, 0.17]]}
        part-2: {is: arc, at: [[0.03, 0.17], [0.32, 0], [0.34, 0.32]]}
        part-3: {is: line, at: [[0.16, 1], [0.35, 0.37]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 1], [0.38, 0.51], [0.27, 0]]}
        part-2: {is: line, at: [[0.01, 0.21], [0.24, 0]]}
        part-3: {is: arc, at: [[0, 0.27], [0.11, 0.39], [0.27, 0.37]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.5], [0.11, 0.01], [0.55, 0]]}
        part-2: {is: line, at: [[0.37, 1], [0.57, 0.01]]}
        part-3: {is: arc, at: [[0.58, 0.01], [0.36, 0.33], [0, 0.5]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.55, 0.62], [0.28, 0.05]]}
        part-2: {is: arc, at: [[0, 0.42], [0.07, 0.16], [0.25, 0]]}
        part-3: {is: arc, at: [[0.33, 0.01], [0.32, 0.3], [0, 0.42]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.03, 0.06], [0.1, 0.4]]}
        part-2: {is: arc, at: [[0.1, 0.4], [0.09, 0.73], [0, 1]]}
        part-3: {is: arc, at: [[0, 0.36], [0.2, 0.23], [0.33, 0.02]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.66, 0.03], [0.67, 1]]}
        part-2: {is: arc, at: [[0.52, 0], [0.18, 0.06], [0, 0.35]]}
        part-3: {is: arc, at: [[0, 0.35], [0.38, 0.26], [0.69, 0.04]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0.61, 0.97], [0.56, 0.41]]}
        part-2: {is: arc, at: [[0.27, 0.48], [0.58, 0.18], [0.17, 0.11]]}
        part-3: {is: arc, at: [[0.21, 0], [0, 0.29], [0.27, 0.48]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 0.1], [0.45, 0.98], [0.45, 1], [0.4, 0]]}
        part-2: {is: arc, at: [[0.29, 0.24], [0, 0.23], [0.25, 0.1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.05, 1], [0.27, 0.34], [0.26, 0.35], [0, 0.33]]}
        part-2: {is: arc, at: [[0, 0.32], [0.21, 0], [0.26, 0.36]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 1], [0.41, 0.47], [0.6, 0]]}
        part-2: {is: arc, at: [[0, 0.37], [0.29, 0], [0.64, 0.28]]}
        part-3: {is: arc, at: [[0.6, 0], [0.38, 0.3], [0, 0.37]]}

  A:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.12, 0.6], [0.8, 0.56], [0.35, 0], [0.92, 0.99]]}
        part-2: {is: arc, at: [[0, 1], [0.08, 0.46], [0.34, 0]]}
        part-3: {is: line, at: [[0.09, 0.13], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.97], [0.39, 0], [0.37, 0.02], [0.77, 1]]}
        part-2: {is: T-junction, at: [[0.06, 0.63], [0.62, 0.58], [0.32, 0.1], [0, 0.96]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.31, 0.5], [0.98, 0.49], [1.01, 0.01], [0.99, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.4, 0.4], [1, 0]]}
        part-3: {is: line, at: [[0.25, 0.32], [0, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.03, 0.47], [0.27, 0]]}
        part-2: {is: arc, at: [[0, 0.61], [0.57, 0.64], [1.09, 0.47]]}
        part-3: {is: arc, at: [[0.28, 0], [0.65, 0.41], [0.84, 0.93]]}
        part-4: {is: line, at: [[0.07, 0.31], [0.07, 0.98]]}
        part-5: {is: line, at: [[0.84, 0.96], [0.67, 0.78]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.92], [0.62, 0], [0.64, 0], [0.61, 1]]}
        part-2: {is: T-junction, at: [[0.15, 0.62], [0.72, 0.57], [0.58, 0.04], [0, 0.92]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.64], [0.55, 0.6], [0.58, 0.01], [0.57, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.19, 0.42], [0.57, 0]]}
        part-3: {is: line, at: [[0.23, 0.26], [0, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.47, 0], [0.69, 0.93], [0.69, 0.93], [0.31, 0.77]]}
        part-2: {is: line, at: [[0.01, 1], [0.46, 0]]}
        part-3: {is: line, at: [[0.29, 0.26], [0, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.62, 0], [0.62, 0.01], [0.8, 0.99]]}
        part-2: {is: line, at: [[0.36, 0.28], [0, 0.99]]}
        part-3: {is: arc, at: [[0.15, 0.57], [0.5, 0.47], [0.86, 0.52]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.21, 0], [0.48, 0.3], [0, 0.95]]}
        part-2: {is: arc, at: [[0.1, 1], [0.75, 0.72], [1.23, 0.19]]}
        part-3: {is: arc, at: [[1.06, 0.75], [1.54, 0.75], [1.99, 0.6]]}
        part-4: {is: line, at: [[1.26, 0.14], [1.1, 0.79]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.97], [0.19, 0], [0.19, 0], [0.59, 0.9]]}
        part-2: {is: line, at: [[0.05, 0.47], [0, 1]]}

  B:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0.44], [0.55, 0.8], [0.14, 1]]}
        part-2: {is: arc, at: [[0.12, 0.99], [0, 0.51], [0.05, 0]]}
        part-3: {is: line, at: [[0.01, 0.17], [0.13, 1]]}
        part-4: {is: arc, at: [[0.05, 0], [0.34, 0.14], [0.19, 0.44]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.52, 0.86], [0.31, 0.5]]}
        part-2: {is: arc, at: [[0.48, 0], [0.14, 0.4], [0, 0.96]]}
        part-3: {is: line, at: [[0, 0.97], [0.16, 0.27]]}
        part-4: {is: arc, at: [[0.29, 0.53], [0.47, 0.3], [0.48, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.95], [0, 0.39], [0.34, 0]]}
        part-2: {is: line, at: [[0.01, 0.19], [0.02, 0.95]]}
        part-3: {is: arc, at: [[0.26, 0.5], [0.59, 0.54], [0.74, 0.8]]}
        part-4: {is: arc, at: [[0.74, 0.8], [0.45, 1], [0.1, 1]]}
        part-5: {is: arc, at: [[0.34, 0], [0.47, 0.26], [0.26, 0.49]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.65], [0.43, 0.88], [0.02, 1]]}
        part-2: {is: arc, at: [[0.03, 0.91], [0.07, 0.41], [0.33, 0.01]]}
        part-3: {is: arc, at: [[0.35, 0.02], [0.37, 0.4], [0.16, 0.67]]}
        part-4: {is: line, at: [[0, 0], [0.04, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.36], [0.43, 0.02], [0, 0]]}
        part-2: {is: arc, at: [[0.94, 0.83], [0.62, 0.5], [0.16, 0.38]]}
        part-3: {is: line, at: [[0.16, 0.21], [0.37, 0.87]]}
        part-4: {is: arc, at: [[0.2, 0.93], [0.6, 1], [0.94, 0.83]]}
        part-5: {is: line, at: [[0.01, 0.01], [0.14, 0.45]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.7], [0.29, 0.18]]}
        part-2: {is: line, at: [[0.06, 0.87], [0.24, 0]]}
        part-3: {is: line, at: [[0.25, 0.29], [0.07, 0.88]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0], [0.29, 0.37], [0, 0.98]]}
        part-2: {is: arc, at: [[0.03, 1], [0.45, 0.98], [0.23, 0.58]]}
        part-3: {is: line, at: [[0.24, 0.55], [0.76, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.48], [0.22, 0], [0.42, 0.43]]}
        part-2: {is: arc, at: [[0.43, 0.44], [0.6, 0.88], [0.18, 0.97]]}
        part-3: {is: line, at: [[0.17, 0.11], [0.18, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.89], [0, 0.42], [0.18, 0]]}
        part-2: {is: arc, at: [[0.09, 0.56], [0.59, 0.64], [0.27, 1]]}
        part-3: {is: arc, at: [[0.18, 0], [0.38, 0.3], [0.09, 0.56]]}
        part-4: {is: line, at: [[0.04, 0.21], [0.09, 0.9]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.64], [0.3, 1], [0.05, 0.89]]}
        part-2: {is: arc, at: [[0.08, 0.63], [0.11, 0.25], [0.3, 0]]}
        part-3: {is: arc, at: [[0.29, 0], [0.2, 0.37], [0.39, 0.65]]}
        part-4: {is: line, at: [[0, 0.43], [0.11, 0.79]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 1], [0.28, 0.55], [0.42, 0.08]]}
        part-2: {is: arc, at: [[0, 0.44], [0.24, 0.14], [0.59, 0]]}
        part-3: {is: arc, at: [[0.59, 0], [0.6, 0.33], [0.35, 0.56]]}
        part-4: {is: arc, at: [[0.37, 0.54], [0.52, 0.78], [0.3, 0.99]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.23, 0.09], [0, 1], [0.04, 0.92], [0.5, 0.96]]}
        part-2: {is: arc, at: [[0.16, 0.5], [0.56, 0.89], [0.04, 0.94]]}
        part-3: {is: arc, at: [[0.48, 0], [0.71, 0.35], [0.2, 0.53]]}
        part-4: {is: arc, at: [[0, 1], [0.1, 0.43], [0.48, 0]]}

  C:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.66], [0.64, 1], [1.3, 0.73]]}
        part-2: {is: arc, at: [[0.44, 0], [0.14, 0.27], [0, 0.66]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0.01], [0.09, 0.26], [0, 0.88]]}
        part-2: {is: arc, at: [[0, 0.88], [0.32, 1], [0.65, 0.91]]}
        part-3: {is: arc, at: [[0.55, 0.32], [0.62, 0.18], [0.6, 0]]}
        part-4: {is: line, at: [[0.57, 0.1], [0.53, 0.37]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.13, 0.4], [0.46, 0]]}
        part-2: {is: line, at: [[0.33, 0.98], [0, 0.95]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 1], [0, 0.61], [0.26, 0.07]]}
        part-2: {is: arc, at: [[0.26, 0.07], [0.59, 0], [0.59, 0.34]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.89], [0.62, 1], [1.2, 0.74]]}
        part-2: {is: arc, at: [[0.55, 0.02], [0.09, 0.32], [0, 0.91]]}
        part-3: {is: line, at: [[0.58, 0.23], [0.54, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.4, 0.22], [1.05, 0]]}
        part-2: {is: arc, at: [[0.93, 0.95], [0.44, 1], [0, 0.81]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.15, 0.26], [0, 0.72]]}
        part-2: {is: arc, at: [[0, 0.72], [0.39, 1], [0.89, 0.96]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0, 0.49], [0.22, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [0.06, 0.41], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.36, 0.99], [0.68, 0.77]]}

  D:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0.53, 0.58], [0.01, 0.98]]}
        part-2: {is: arc, at: [[0.01, 1], [0, 0.47], [0.18, 0]]}
        part-3: {is: line, at: [[0.05, 0.18], [0.01, 0.99]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.59, 0.72], [0.64, 0.01]]}
        part-2: {is: arc, at: [[0.64, 0], [0.24, 0.36], [0.08, 0.91]]}
        part-3: {is: line, at: [[0.11, 0.95], [0.34, 0.13]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.29, 0.03], [0.05, 0.94], [0, 0.29], [0.28, 0.03]]}
        part-2: {is: arc, at: [[0.66, 0], [0.72, 0.64], [0.19, 0.94]]}
        part-3: {is: arc, at: [[0.05, 0.93], [0.23, 0.36], [0.66, 0]]}
        part-4: {is: line, at: [[0.14, 0.87], [0.58, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.93], [0.32, 0], [1.04, 0.76]]}
        part-2: {is: arc, at: [[1.04, 0.76], [0.57, 0.98], [0.05, 1]]}
        part-3: {is: line, at: [[0, 0.01], [0.05, 0.99]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.77], [0.73, 0.69], [0.71, 0]]}
        part-2: {is: arc, at: [[0.69, 0.01], [0.54, 0.49], [0.97, 0.73]]}
        part-3: {is: line, at: [[0.38, 0.32], [0.01, 0.99]]}
        part-4: {is: line, at: [[0, 1], [0.06, 0.67]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0], [0.37, 0.32], [0.53, 0.82]]}
        part-2: {is: line, at: [[0, 0.92], [0.05, 0.1]]}
        part-3: {is: arc, at: [[0.53, 0.83], [0.3, 1], [0, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0.46, 0.48], [0.15, 0.96]]}
        part-2: {is: arc, at: [[0.14, 0.99], [0, 0.48], [0.13, 0]]}
        part-3: {is: line, at: [[0.01, 0.13], [0.15, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.05], [0.11, 0.9], [0.11, 0.91], [0.12, 0]]}
        part-2: {is: arc, at: [[0.08, 0.01], [0.74, 0.48], [0.14, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.3, 0.51], [0.3, 0]]}
        part-2: {is: arc, at: [[0.3, 0], [0.11, 0.33], [0.11, 0.74]]}
        part-3: {is: line, at: [[0.11, 0.74], [0, 0.3]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0], [1.03, 0.63], [0.12, 0.86], [0, 0]]}
        part-2: {is: arc, at: [[1.03, 0.64], [0.66, 0.97], [0.11, 1]]}
        part-3: {is: line, at: [[0.06, 0.17], [0.15, 0.92]]}
        part-4: {is: line, at: [[0.05, 0.9], [0.18, 0.89]]}

  E:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.3], [0, 0.77], [0.32, 1]]}
        part-2: {is: arc, at: [[0.23, 0], [0.4, 0.16], [0.19, 0.3]]}
        part-3: {is: arc, at: [[0.23, 0.67], [0.45, 0.64], [0.33, 0.49]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.45, 0.91], [0.69, 0.45]]}
        part-2: {is: line, at: [[0.01, 0.28], [0.03, 1]]}
        part-3: {is: line, at: [[0.16, 0.19], [0.51, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 0.1], [0.94, 0]]}
        part-2: {is: line, at: [[0.41, 0.17], [0, 0.91]]}
        part-3: {is: arc, at: [[0, 0.89], [0.31, 1], [0.67, 0.94]]}
        part-4: {is: line, at: [[0.24, 0.44], [0.66, 0.45]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.19, 0.5], [0.7, 0.46], [0.21, 0.41], [0.14, 0.9]]}
        part-2: {is: arc, at: [[0.14, 0.9], [0.16, 0.08], [0.82, 0]]}
        part-3: {is: arc, at: [[0, 0.91], [0.33, 1], [0.71, 0.91]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0], [0.14, 0.36], [0.01, 0.93]]}
        part-2: {is: line, at: [[0, 0.51], [0.77, 0.35]]}
        part-3: {is: arc, at: [[0.01, 0.93], [0.43, 1], [0.85, 0.81]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0.56], [0.76, 0.49]]}
        part-2: {is: arc, at: [[0.1, 0.25], [0.08, 0.61], [0.22, 0.93]]}
        part-3: {is: line, at: [[0.19, 1], [0.9, 0.98]]}
        part-4: {is: line, at: [[0, 0.08], [0.7, 0]]}

  F:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.09], [0, 0.49], [0.11, 0.97]]}
        part-2: {is: line, at: [[0.09, 0.08], [0.7, 0.05]]}
        part-3: {is: arc, at: [[0.18, 0.5], [0.5, 0.58], [0.84, 0.48]]}
        part-4: {is: line, at: [[0.13, 1], [0.1, 0.74]]}
        part-5: {is: line, at: [[0.8, 0], [0.65, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0.13], [0.99, 0]]}
        part-2: {is: line, at: [[0, 0.54], [0.9, 0.47]]}
        part-3: {is: arc, at: [[0.22, 1], [0.2, 0.62], [0.47, 0.3]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.25], [0.66, 0], [0.14, 1], [0.11, 0.27]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.13, 0.59], [0.5, 0.48]]}
        part-2: {is: line, at: [[0, 0.08], [0.07, 1]]}
        part-3: {is: arc, at: [[0.47, 0.07], [0.27, 0], [0, 0.08]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.3, 0.63], [0.73, 0.51], [0.3, 0.44], [0.29, 1]]}
        part-2: {is: line, at: [[0.07, 0.33], [0.82, 0]]}
        part-3: {is: arc, at: [[0.16, 0.56], [0, 0.46], [0.07, 0.33]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.23, 0.99], [0.45, 0.15]]}
        part-2: {is: line, at: [[0.34, 0.1], [0.87, 0]]}
        part-3: {is: arc, at: [[0, 0.38], [0.09, 0.03], [0.32, 0.09]]}
        part-4: {is: arc, at: [[0.03, 0.75], [0.08, 0.9], [0.22, 1]]}
        part-5: {is: line, at: [[0.08, 0.57], [0.5, 0.46]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.03, 0.06], [0.74, 0.82], [0, 1]]}
        part-2: {is: line, at: [[0.55, 0.39], [1.02, 0]]}
        part-3: {is: line, at: [[0.12, 0.96], [0.81, 0.7]]}
        part-4: {is: line, at: [[0.61, 0.65], [1.36, 0.35]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 0.5], [0.7, 0.46], [0.68, 0], [0.11, 0.49]]}
        part-2: {is: T-junction, at: [[0.35, 0.06], [0.37, 1], [0, 0.09], [0.68, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.01, 0.55], [0.53, 0.47], [0.04, 0.23], [0.03, 1]]}
        part-2: {is: line, at: [[0.03, 1], [0, 0.17]]}
        part-3: {is: arc, at: [[0.01, 0.18], [0.28, 0.02], [0.63, 0]]}

  G:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.12], [0.04, 0.72], [0.49, 1]]}
        part-2: {is: arc, at: [[0.49, 1], [1.01, 0.78], [0.59, 0.55]]}
        part-3: {is: line, at: [[0, 0.05], [1.06, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.6], [0.24, 1], [0.01, 0.4]]}
        part-2: {is: arc, at: [[0, 0.42], [0.33, 0], [0.52, 0.4]]}
        part-3: {is: line, at: [[0.17, 0.59], [0.76, 0.59]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0], [0, 0.21], [0.01, 0.56]]}
        part-2: {is: arc, at: [[0.32, 0.31], [0.24, 0.73], [0.02, 1]]}
        part-3: {is: line, at: [[0, 0.56], [0.32, 0.27]]}
        part-4: {is: arc, at: [[0.01, 1], [0.09, 0.74], [0.35, 0.58]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0], [0, 0.53], [0.78, 0.66]]}
        part-2: {is: line, at: [[0.46, 0.5], [1.01, 0.45]]}
        part-3: {is: line, at: [[0.59, 0.6], [0.43, 0.5]]}
        part-4: {is: line, at: [[0.83, 0.62], [0.89, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0], [0.25, 0.33], [0, 0.99]]}
        part-2: {is: arc, at: [[0, 1], [0.35, 0.95], [0.43, 0.63]]}
        part-3: {is: line, at: [[0.39, 0.64], [0.83, 0.69]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.2, 0.24], [0.74, 0]]}
        part-2: {is: arc, at: [[0.53, 0.51], [0.31, 0.74], [0, 0.81]]}
        part-3: {is: arc, at: [[0.36, 1], [0.41, 0.73], [0.56, 0.5]]}
        part-4: {is: line, at: [[0.29, 0.34], [0.73, 0.51]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 1], [0, 0.6], [0.52, 0.23]]}
        part-2: {is: arc, at: [[0.3, 0.67], [0.56, 0.75], [0.48, 1]]}
        part-3: {is: line, at: [[0.54, 0], [0.55, 0.47]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0], [0, 0.24], [0.1, 0.88]]}
        part-2: {is: arc, at: [[0.1, 0.87], [0.57, 0.85], [0.35, 0.46]]}
        part-3: {is: arc, at: [[0.34, 0.47], [0.65, 0.61], [0.7, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.37], [0.15, 0.98], [0.71, 0.81]]}
        part-2: {is: arc, at: [[0.62, 0.06], [0.26, 0], [0, 0.37]]}
        part-3: {is: line, at: [[0.4, 0.56], [0.94, 0.5]]}
        part-4: {is: line, at: [[0.66, 0.6], [0.74, 1]]}

  H:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.27, 0.02], [0.22, 0.95], [0, 0.21], [0.27, 0]]}
        part-2: {is: arc, at: [[1, 0.03], [0.85, 0.5], [1, 1]]}
        part-3: {is: arc, at: [[0.34, 0.92], [0.23, 0.63], [0.62, 0.54]]}
        part-4: {is: line, at: [[0.66, 0.6], [1.03, 0.1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.98], [0.52, 0.03], [0.11, 0], [0.02, 1]]}
        part-2: {is: arc, at: [[0.52, 0.02], [0.42, 0.47], [0.5, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.53], [0.13, 0.07]]}
        part-2: {is: line, at: [[0.78, 0], [0.54, 0.96]]}
        part-3: {is: arc, at: [[0.29, 0.45], [0.37, 0.74], [0.81, 0.74]]}
        part-4: {is: arc, at: [[0.54, 0.96], [0.51, 0.65], [0.3, 0.45]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.82, 1], [0.69, 0], [0.43, 0.74], [0.82, 1]]}
        part-2: {is: arc, at: [[0, 0.5], [0.67, 0.55], [1.28, 0.35]]}
        part-3: {is: line, at: [[0.08, 0.15], [0.09, 0.97]]}
        part-4: {is: line, at: [[0.12, 0.97], [0.16, 0.65]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0], [0.54, 0.5], [0.67, 1]]}
        part-2: {is: arc, at: [[0.1, 0.99], [0, 0.56], [0.07, 0.11]]}
        part-3: {is: line, at: [[0.03, 0.67], [0.55, 0.57]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 0.03], [0, 1]]}
        part-2: {is: line, at: [[0.63, 0], [0.48, 0.88]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.11, 0.55], [0.8, 0.47], [0, 1], [0.25, 0.16]]}
        part-2: {is: arc, at: [[0.56, 0.97], [0.59, 0.46], [0.82, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 1], [0.81, 0.49], [0.64, 0]]}
        part-2: {is: line, at: [[0.01, 0.95], [0, 0.1]]}
        part-3: {is: line, at: [[0.17, 0.56], [0.96, 0.53]]}

  I:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0.41, 0.61], [0.07, 1]]}
        part-2: {is: line, at: [[0, 0.01], [0.4, 0.01]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.4, 0.54], [0.42, 0.01]]}
        part-2: {is: arc, at: [[0.41, 0], [0.17, 0.24], [0.16, 0.67]]}
        part-3: {is: arc, at: [[0, 0.83], [0.02, 0.94], [0.15, 0.98]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 1], [0.41, 0.87]]}
        part-2: {is: line, at: [[0.26, 0.14], [0.24, 0.87]]}
        part-3: {is: line, at: [[0, 0.05], [0.3, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0, 0.51], [0.09, 1]]}
        part-2: {is: line, at: [[0.09, 0.99], [0.28, 0.77]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.01, 0.47], [0.17, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0.58], [0.54, 0.05], [0.13, 0]]}
        part-2: {is: arc, at: [[0, 0.91], [0.32, 1], [0.49, 0.58]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.45], [0.42, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.22, 0.45], [0.22, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0, 0.51], [0.07, 0]]}

  J:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0], [0.25, 0.54], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.08, 0.63], [0.39, 0.48]]}
        part-3: {is: line, at: [[0.02, 0.15], [0.2, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0], [0.34, 0.59], [0, 1]]}
        part-2: {is: line, at: [[0, 0.96], [0.56, 0.46]]}
        part-3: {is: line, at: [[0.03, 0.02], [0.43, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.93], [0.72, 0.98], [0.72, 0.98], [0.42, 0.32]]}
        part-2: {is: line, at: [[0.05, 0.09], [0.72, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.35], [0.06, 0], [0.33, 0.15]]}
        part-2: {is: line, at: [[0.33, 0.15], [0.25, 1]]}
        part-3: {is: arc, at: [[0.25, 1], [0.03, 0.81], [0.38, 0.6]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0.55, 0.66], [0.74, 0.05]]}
        part-2: {is: line, at: [[0.25, 0], [1.26, 0.03]]}
        part-3: {is: arc, at: [[0.26, 0.67], [0, 0.71], [0.05, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.49, 0.24], [0.37, 0.97]]}
        part-2: {is: line, at: [[0.21, 0.95], [0.68, 0.41]]}
        part-3: {is: line, at: [[0.35, 1], [0.21, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0], [0.22, 0.53], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.1, 0.73], [0.35, 0.57]]}
        part-3: {is: line, at: [[0, 0.06], [0.3, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.08, 1], [0.34, 0.6]]}
        part-2: {is: line, at: [[0.34, 0.6], [0.29, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.02], [0.23, 0.51], [0.11, 1]]}
        part-2: {is: arc, at: [[0.04, 0.47], [0.02, 0.17], [0.2, 0]]}
        part-3: {is: arc, at: [[0.11, 1], [0, 0.95], [0.08, 0.73]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 1], [0.5, 0.1], [0, 0.75], [0.48, 1]]}
        part-2: {is: line, at: [[0.24, 0], [1.13, 0.05]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.4, 0], [0.4, 1], [0, 0.04], [0.4, 0]]}
        part-2: {is: arc, at: [[0.4, 1], [0.15, 0.83], [0.49, 0.6]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.65, 0.92], [0.48, 0.21], [0, 0.26], [0.82, 0]]}
        part-2: {is: arc, at: [[0.37, 0.97], [0.49, 1], [0.65, 0.92]]}

  K:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.06], [0.11, 1]]}
        part-2: {is: arc, at: [[0.11, 0.54], [0.49, 0.68], [0.79, 0.94]]}
        part-3: {is: arc, at: [[0.5, 0], [0.36, 0.32], [0.13, 0.57]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.76, 0.11], [0.15, 0.6], [0.15, 0.61], [0.88, 1]]}
        part-2: {is: arc, at: [[0, 0.95], [0.31, 0.47], [0.76, 0.11]]}
        part-3: {is: line, at: [[0.03, 0], [0, 0.95]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.68, 0.53], [1.48, 0.31]]}
        part-2: {is: line, at: [[0.6, 0], [0.01, 1]]}
        part-3: {is: arc, at: [[0.59, 0.68], [0.95, 0.88], [1.42, 0.96]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.07, 1], [0.07, 0.99], [0.42, 0.09]]}
        part-2: {is: arc, at: [[0.41, 0.1], [0.15, 0.59], [0.5, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.19, 0.47], [0.67, 0.97], [0.18, 0.01], [0, 1]]}
        part-2: {is: arc, at: [[0.74, 0], [0.51, 0.36], [0.15, 0.54]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.43, 0.66], [1.05, 0.97], [0, 0.93], [0.86, 0]]}
        part-2: {is: arc, at: [[0.08, 0.64], [0.03, 0.79], [0.01, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.59, 0.05], [0.08, 0.56], [0, 0.91], [0.08, 0]]}
        part-2: {is: arc, at: [[0.09, 0.54], [0.46, 0.67], [0.63, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.03, 0.06], [0, 0.5], [0, 0.5], [0.69, 1]]}
        part-2: {is: angle, at: [[0.04, 0.97], [0.23, 0], [0.23, 0], [0.23, 0.24]]}
        part-3: {is: line, at: [[0.74, 0.37], [1.03, 0.06]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.01, 0.66], [1.06, 1], [0.06, 0], [0.19, 1]]}
        part-2: {is: arc, at: [[0.59, 0.17], [0.21, 0.34], [0, 0.67]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0.02], [0, 1]]}
        part-2: {is: arc, at: [[0.52, 0.14], [0.23, 0.35], [0.04, 0.66]]}
        part-3: {is: arc, at: [[0.07, 0.61], [0.45, 0.82], [0.88, 0.86]]}
        part-4: {is: line, at: [[0.35, 0.43], [0.53, 0.12]]}
        part-5: {is: line, at: [[0.08, 0.18], [0.06, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.46], [0.7, 1], [0.01, 0.06], [0.04, 0.92]]}
        part-2: {is: arc, at: [[0.52, 0], [0.36, 0.31], [0.02, 0.5]]}

  L:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.8, 0], [0.03, 1]]}
        part-2: {is: arc, at: [[0.01, 0.55], [0.5, 0.38], [0.8, 0]]}
        part-3: {is: arc, at: [[0, 1], [0.27, 0.78], [0.67, 0.97]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.22], [0.41, 0.3], [0.57, 0]]}
        part-2: {is: line, at: [[0.55, 0], [0.13, 1]]}
        part-3: {is: arc, at: [[0.19, 0.74], [0.48, 0.94], [0.83, 0.91]]}
        part-4: {is: arc, at: [[0.13, 1], [0, 0.84], [0.19, 0.74]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.71], [0.45, 1], [0.98, 0.88]]}
        part-2: {is: line, at: [[0, 0], [0.06, 0.71]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.12, 1]]}
        part-2: {is: line, at: [[0.14, 1], [0.29, 0.96]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.53, 0], [0.08, 1], [0.08, 1], [0, 0.69]]}
        part-2: {is: arc, at: [[0.01, 0.68], [0.37, 0.88], [0.79, 0.87]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.52, 0], [0.5, 0.97], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.1, 0.43], [0, 0.93]]}
        part-2: {is: arc, at: [[0, 0.93], [0.45, 1], [0.91, 0.92]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0], [0.43, 0.08], [0.33, 0.58]]}
        part-2: {is: line, at: [[0, 0.74], [0.86, 0.95]]}
        part-3: {is: arc, at: [[0.33, 0.58], [0.13, 1], [0, 0.74]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.02, 1], [0.03, 1], [0.76, 0.65]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.47, 0.88], [0.93, 0.97]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.52, 0.25], [0, 1], [0, 0.99], [0.78, 0.98]]}
        part-2: {is: arc, at: [[0.5, 0], [0.59, 0.04], [0.56, 0.26]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0.06, 0.49], [0, 1]]}
        part-2: {is: line, at: [[0, 0.97], [0.4, 0.83]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.91], [1.37, 1], [0.11, 0], [0, 0.91]]}

  M:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.58, 0.66], [1.11, 0], [1.11, 0.01], [1.18, 1]]}
        part-2: {is: angle, at: [[0, 0.96], [0.29, 0.03], [0.29, 0.03], [0.58, 0.67]]}
        part-3: {is: line, at: [[0.15, 0.07], [0, 0.96]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.78, 0.02], [0.92, 1]]}
        part-2: {is: line, at: [[0, 0.07], [0.09, 0.95]]}
        part-3: {is: arc, at: [[0.07, 0.11], [0.42, 0.2], [0.77, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.39, 0.55], [0.52, 0]]}
        part-2: {is: arc, at: [[1.02, 0.06], [0.93, 0.49], [1.02, 0.93]]}
        part-3: {is: arc, at: [[0.18, 0.39], [0, 0.67], [0.03, 0.99]]}
        part-4: {is: arc, at: [[0.52, 0], [0.47, 0.3], [0.62, 0.54]]}
        part-5: {is: line, at: [[0.62, 0.55], [1.01, 0.07]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0.83], [0.97, 0.32], [1.39, 0.01]]}
        part-2: {is: arc, at: [[0.02, 1], [0.1, 0.44], [0.46, 0]]}
        part-3: {is: line, at: [[0, 0.09], [0.03, 0.99]]}
        part-4: {is: line, at: [[1.4, 0.02], [1.7, 0.99]]}
        part-5: {is: arc, at: [[0.46, 0], [0.72, 0.38], [0.79, 0.84]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.2], [0.11, 1], [0, 0], [0.39, 0.34]]}
        part-2: {is: arc, at: [[0.69, 0.01], [0.81, 0.52], [1.13, 0.96]]}
        part-3: {is: arc, at: [[0.21, 0.58], [0.43, 0.31], [0.79, 0.19]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.92], [0.16, 0.06]]}
        part-2: {is: line, at: [[1.3, 0], [1.22, 1]]}
        part-3: {is: line, at: [[0.09, 0.2], [0.01, 0.92]]}
        part-4: {is: arc, at: [[0.18, 0.1], [0.75, 0.4], [1.29, 0.02]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.64, 0.77], [1.49, 0], [1.52, 0.01], [1.27, 0.95]]}
        part-2: {is: arc, at: [[0.02, 1], [0.34, 0.44], [0.85, 0.01]]}
        part-3: {is: line, at: [[0.85, 0.01], [0.63, 0.81]]}
        part-4: {is: line, at: [[0.45, 0.12], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.04], [0.51, 0.49], [0.92, 0]]}
        part-2: {is: line, at: [[0.05, 0.99], [0.1, 0.01]]}
        part-3: {is: line, at: [[0, 0.04], [0.05, 0.99]]}
        part-4: {is: line, at: [[0.92, 0], [0.94, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 0.03], [0.46, 0.88], [0.46, 0.88], [0.52, 0]]}
        part-2: {is: line, at: [[0.07, 0.07], [0.14, 0.97]]}
        part-3: {is: line, at: [[0.16, 1], [0, 0.05]]}
        part-4: {is: line, at: [[0.55, 0.03], [0.85, 0.85]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.08], [0.47, 0.52], [0.89, 0.07]]}
        part-2: {is: line, at: [[0.89, 0.06], [1.02, 0.98]]}
        part-3: {is: line, at: [[0.03, 0.12], [0.04, 1]]}
        part-4: {is: line, at: [[0.01, 0.16], [0, 0]]}

  N:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 0.19], [0.95, 0.99], [0.06, 0.15], [0, 0.96]]}
        part-2: {is: arc, at: [[0.95, 1], [1.21, 0.55], [1.24, 0]]}
        part-3: {is: line, at: [[0.01, 0.98], [0.12, 0.26]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.38], [0.72, 0.88], [1.49, 0.73]]}
        part-2: {is: arc, at: [[1.49, 0.73], [1.42, 0.31], [1.15, 0]]}
        part-3: {is: line, at: [[0, 1], [0.13, 0.37]]}
        part-4: {is: line, at: [[0.08, 0.46], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.07, 0.12], [0.73, 0.93], [0.04, 0.99], [0.08, 0.1]]}
        part-2: {is: line, at: [[0.75, 0.92], [0.86, 0]]}
        part-3: {is: line, at: [[0, 0.13], [0.04, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.3], [0.51, 0.67], [0.83, 0.88]]}
        part-2: {is: line, at: [[0.82, 0.88], [1.15, 0]]}
        part-3: {is: line, at: [[0.02, 1], [0.4, 0.26]]}
        part-4: {is: line, at: [[0.26, 0.4], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.01], [0.17, 0.99], [0, 0.25], [0.52, 0]]}
        part-2: {is: arc, at: [[0.16, 1], [0.44, 0.48], [0.9, 0.11]]}
        part-3: {is: line, at: [[0.9, 0.11], [0.73, 0.97]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 0.93], [1.23, 0], [0.6, 0.07], [0.53, 0.93]]}
        part-2: {is: line, at: [[0, 1], [0.6, 0.07]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.31, 0.16], [0.31, 0.17], [0.68, 0.95]]}
        part-2: {is: line, at: [[0.66, 0.97], [1.01, 0]]}
        part-3: {is: line, at: [[0.29, 0.27], [0.01, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.25], [0.26, 0.62], [0.67, 0.83]]}
        part-2: {is: line, at: [[0.69, 0.85], [0.74, 0]]}
        part-3: {is: line, at: [[0.01, 1], [0.04, 0.26]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0.87], [1.08, 0.12], [0.62, 0.01], [0.6, 0.86]]}
        part-2: {is: line, at: [[0.11, 0.88], [0.63, 0]]}
        part-3: {is: line, at: [[0.02, 0.72], [0.05, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 1], [0.75, 0.54], [0.79, 0.02]]}
        part-2: {is: arc, at: [[0.15, 0], [0.25, 0.53], [0.52, 1]]}
        part-3: {is: line, at: [[0, 0.99], [0.17, 0.02]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.18], [0.84, 0.96], [0.83, 1], [0.89, 0]]}
        part-2: {is: line, at: [[0.03, 1], [0.02, 0.12]]}

  O:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.28], [0.01, 1], [0.68, 0.86]]}
        part-2: {is: arc, at: [[0, 0.26], [0.31, 0], [0.66, 0.09]]}
        part-3: {is: arc, at: [[0.68, 0.86], [0.79, 0.47], [0.68, 0.09]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.43], [0.42, 1], [1.11, 0.9]]}
        part-2: {is: arc, at: [[0.76, 0], [0.28, 0.04], [0, 0.42]]}
        part-3: {is: arc, at: [[1.11, 0.9], [1.08, 0.4], [0.74, 0.02]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.84, 0.25], [0.61, 0.85], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.05, 0.44], [0.45, 0.09]]}
        part-3: {is: arc, at: [[0.34, 0.08], [0.65, 0], [0.85, 0.25]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.81, 1], [1.43, 0.49]]}
        part-2: {is: arc, at: [[1.43, 0.49], [0.94, 0], [0.25, 0.09]]}
        part-3: {is: line, at: [[0.3, 0.1], [1.07, 0.06]]}
        part-4: {is: arc, at: [[0.31, 0.02], [0, 0.37], [0, 0.82]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.02, 0.85], [0.05, 1], [0.08, 0.02]]}
        part-2: {is: arc, at: [[0, 0], [0.85, 0], [1.02, 0.85]]}
        part-3: {is: line, at: [[0, 0.02], [0.06, 0.28]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.39], [0.37, 1], [0.09, 0.3]]}
        part-2: {is: arc, at: [[0, 0.24], [0.43, 0], [0.7, 0.37]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 1], [0.9, 0.17], [0.08, 0.05]]}
        part-2: {is: arc, at: [[0.1, 0.09], [0, 0.76], [0.59, 1]]}
        part-3: {is: line, at: [[0.12, 0.06], [0.78, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [1.1, 0.52], [0.49, 1]]}
        part-2: {is: arc, at: [[0.51, 1], [0.07, 0.6], [0.44, 0.16]]}
        part-3: {is: arc, at: [[0, 0.32], [0.18, 0.05], [0.52, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.03], [0, 0.46], [0.13, 1]]}
        part-2: {is: arc, at: [[0.13, 1], [0.61, 0.58], [0.52, 0]]}
        part-3: {is: arc, at: [[0.47, 0], [0.41, 0.3], [0.8, 0.36]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 0.05], [0.56, 0.7], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.47], [0.2, 0]]}
        part-3: {is: arc, at: [[0.06, 0.18], [0.37, 0], [0.76, 0.05]]}
        part-4: {is: line, at: [[0.18, 0.01], [0.37, 0.15]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.81], [0.51, 1], [0.86, 0.72]]}
        part-2: {is: arc, at: [[0.87, 0.68], [0.63, 0.26], [0.22, 0]]}
        part-3: {is: arc, at: [[0.1, 0.04], [0, 0.42], [0.11, 0.8]]}

  P:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.99], [0.05, 0.4], [0.45, 0]]}
        part-2: {is: line, at: [[0, 0.17], [0.06, 1]]}
        part-3: {is: arc, at: [[0.45, 0], [0.49, 0.38], [0.12, 0.59]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.53], [0.47, 0.31], [0.19, 0]]}
        part-2: {is: arc, at: [[0.19, 0], [0, 0.48], [0.02, 1]]}
        part-3: {is: line, at: [[0.02, 1], [0.05, 0.2]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.49, 0.03], [0.13, 0.43]]}
        part-2: {is: arc, at: [[0.14, 1], [0.01, 0.53], [0, 0.01]]}
        part-3: {is: line, at: [[0.02, 0.08], [0.14, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0.14, 0.38], [0, 1]]}
        part-2: {is: arc, at: [[0.18, 0.55], [0.57, 0.38], [0.62, 0]]}
        part-3: {is: line, at: [[0, 1], [0.22, 0.24]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0, 0.11], [0.84, 0.02]]}
        part-2: {is: line, at: [[0, 0], [0.16, 1]]}
        part-3: {is: arc, at: [[0.84, 0.02], [0.6, 0.35], [0.14, 0.49]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.22, 0.44], [0.63, 0]]}
        part-2: {is: arc, at: [[0.65, 0.01], [0.74, 0.37], [0.34, 0.61]]}
        part-3: {is: line, at: [[0.19, 0.22], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.99], [0, 0.51], [0.1, 0]]}
        part-2: {is: arc, at: [[0.1, 0], [0.25, 0.23], [0.08, 0.47]]}
        part-3: {is: line, at: [[0, 0.29], [0.16, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.92], [0, 0.46], [0.12, 0]]}
        part-2: {is: arc, at: [[0.12, 0], [0.53, 0.15], [0.31, 0.53]]}
        part-3: {is: line, at: [[0.17, 0.33], [0.08, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.87, 0], [0.35, 0.42], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.39, 0.36]]}
        part-3: {is: arc, at: [[0.38, 0.5], [0.78, 0.38], [0.87, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.08, 1]]}
        part-2: {is: arc, at: [[0.09, 0.03], [0.39, 0], [0.73, 0.12]]}
        part-3: {is: arc, at: [[0.73, 0.12], [0.62, 0.36], [0.36, 0.47]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.5, 0.39], [0.09, 0.52], [0.15, 1], [0.05, 0.21]]}
        part-2: {is: arc, at: [[0, 0.57], [0.05, 0], [0.5, 0.39]]}
        part-3: {is: line, at: [[0.05, 0.21], [0.19, 0.38]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.17], [0.03, 1]]}
        part-2: {is: arc, at: [[0.64, 0.24], [0.33, 0], [0, 0.2]]}
        part-3: {is: arc, at: [[0.02, 0.52], [0.38, 0.47], [0.64, 0.24]]}
        part-4: {is: line, at: [[0.03, 1], [0.02, 0.31]]}

  Q:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0.05], [0.66, 0.61], [0.19, 0.92]]}
        part-2: {is: arc, at: [[0.19, 0.92], [0, 0.46], [0.27, 0.02]]}
        part-3: {is: line, at: [[0.38, 0.55], [0.72, 1]]}
        part-4: {is: arc, at: [[0.26, 0.04], [0.39, 0], [0.52, 0.05]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.91, 0.19], [0.65, 0.77], [0.06, 0.94]]}
        part-2: {is: arc, at: [[0.23, 0.14], [0.6, 0], [0.91, 0.17]]}
        part-3: {is: arc, at: [[0.06, 0.94], [0, 0.53], [0.2, 0.15]]}
        part-4: {is: arc, at: [[0.46, 0.42], [0.68, 0.82], [1.06, 1]]}
        part-5: {is: arc, at: [[0.22, 0.12], [0.4, 0.16], [0.51, 0.34]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.35], [0.22, 0.95], [0.64, 0.5]]}
        part-2: {is: arc, at: [[0.63, 0.47], [0.4, 0], [0.02, 0.3]]}
        part-3: {is: line, at: [[0.33, 0.61], [0.7, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.68, 0.24], [0.31, 0.82], [0.07, 0.22]]}
        part-2: {is: arc, at: [[0.07, 0.22], [0.39, 0], [0.69, 0.21]]}
        part-3: {is: arc, at: [[0.05, 0.73], [0, 0.94], [0.19, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.2], [0.53, 0.73], [0, 0.65]]}
        part-2: {is: arc, at: [[0.43, 0.13], [0.65, 0.01], [0.83, 0.2]]}
        part-3: {is: arc, at: [[0, 0.65], [0.16, 0.24], [0.51, 0]]}
        part-4: {is: line, at: [[0.38, 0.48], [0.68, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.67], [0, 0.02], [0.61, 0.03]]}
        part-2: {is: arc, at: [[0.59, 0], [0.6, 0.57], [0.12, 0.73]]}
        part-3: {is: arc, at: [[0.32, 0.36], [0.28, 0.71], [0.47, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.66], [0, 0.48], [0.31, 0]]}
        part-2: {is: arc, at: [[0.19, 0.65], [0.42, 0.76], [0.7, 1]]}
        part-3: {is: arc, at: [[0.18, 0.11], [0.5, 0.28], [0.47, 0.66]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [1.22, 0.07], [0.26, 0.87]]}
        part-2: {is: arc, at: [[0.68, 0.79], [0, 0.77], [0, 0]]}
        part-3: {is: arc, at: [[0.23, 0.8], [0.72, 0.57], [1.24, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0.02], [0.74, 0.61], [0, 0.48]]}
        part-2: {is: arc, at: [[0, 0.48], [0.16, 0.14], [0.46, 0]]}
        part-3: {is: arc, at: [[0.24, 0.75], [0.41, 0.49], [0.61, 0.66]]}
        part-4: {is: arc, at: [[0.61, 0.66], [0.71, 1], [1.03, 0.92]]}

  R:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.97], [0.04, 0.3], [0.61, 0]]}
        part-2: {is: line, at: [[0, 0.15], [0.08, 1]]}
        part-3: {is: arc, at: [[0.61, 0], [0.51, 0.33], [0.25, 0.61]]}
        part-4: {is: line, at: [[0.25, 0.65], [0.87, 0.94]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.25, 0.38], [0.77, 0]]}
        part-2: {is: arc, at: [[0.77, 0], [0.68, 0.38], [0.29, 0.57]]}
        part-3: {is: line, at: [[0.31, 0.24], [0, 0.98]]}
        part-4: {is: arc, at: [[0.3, 0.57], [0.45, 0.84], [0.72, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.82, 0.02], [0.49, 0.72], [0.49, 0.73], [1.15, 1]]}
        part-2: {is: arc, at: [[0.02, 0.94], [0.2, 0.26], [0.82, 0.02]]}
        part-3: {is: line, at: [[0, 0], [0.03, 0.95]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.02], [0.25, 0.58], [0.68, 0.91]]}
        part-2: {is: arc, at: [[0.27, 1], [0, 0.48], [0.18, 0]]}
        part-3: {is: line, at: [[0.02, 0.2], [0.27, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.11, 0.58], [0.61, 1], [0.04, 0.15], [0, 0.95]]}
        part-2: {is: arc, at: [[0, 0.94], [0.02, 0.44], [0.25, 0]]}
        part-3: {is: arc, at: [[0.25, 0], [0.46, 0.32], [0.11, 0.56]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.17, 0.45], [0.77, 1], [0.18, 0.14], [0, 0.96]]}
        part-2: {is: arc, at: [[0, 0.96], [0.15, 0.38], [0.58, 0]]}
        part-3: {is: arc, at: [[0.58, 0], [0.54, 0.32], [0.18, 0.45]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.19, 0.52], [0.79, 1], [0.07, 0.13], [0.14, 0.97]]}
        part-2: {is: arc, at: [[0.01, 0.14], [0.49, 0], [0.21, 0.48]]}
        part-3: {is: line, at: [[0.13, 0.96], [0, 0.17]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.4], [0.69, 0.01]]}
        part-2: {is: arc, at: [[0.68, 0], [0.59, 0.36], [0.33, 0.65]]}
        part-3: {is: line, at: [[0.32, 0.67], [0.73, 0.9]]}
        part-4: {is: line, at: [[0.12, 0.58], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.06, 0.46], [0.52, 1], [0.08, 0.09], [0, 0.89]]}
        part-2: {is: arc, at: [[0, 0.86], [0.06, 0.19], [0.65, 0]]}
        part-3: {is: arc, at: [[0.65, 0], [0.51, 0.35], [0.07, 0.44]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.93, 0.1], [0.63, 0.38]]}
        part-2: {is: line, at: [[0, 0.96], [0.51, 0.12]]}
        part-3: {is: arc, at: [[0.3, 0.41], [0.58, 0.61], [0.65, 1]]}
        part-4: {is: arc, at: [[0.63, 0.38], [0.43, 0.39], [0.3, 0.41]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.99], [0.24, 0.27], [0.88, 0]]}
        part-2: {is: arc, at: [[0, 0.71], [0.46, 0.96], [1.01, 0.9]]}
        part-3: {is: arc, at: [[0.88, 0.02], [0.54, 0.45], [0.01, 0.69]]}
        part-4: {is: line, at: [[0.13, 0.24], [0.02, 1]]}

  S:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.57], [0.77, 0.01]]}
        part-2: {is: arc, at: [[0.77, 0], [0.65, 0.25], [0.7, 0.6]]}
        part-3: {is: arc, at: [[0.7, 0.6], [0.53, 0.94], [0.21, 0.79]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.94], [0.5, 1], [0.91, 0.76]]}
        part-2: {is: line, at: [[0.92, 0.76], [0.12, 0.26]]}
        part-3: {is: line, at: [[0.1, 0.25], [0.53, 0]]}
        part-4: {is: arc, at: [[0.19, 0.61], [0.06, 0.76], [0, 0.94]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0.39, 1], [0.3, 0.49]]}
        part-2: {is: arc, at: [[0.3, 0.49], [0.27, 0], [0.62, 0.13]]}
        part-3: {is: line, at: [[0.62, 0.14], [0.53, 0.43]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.7, 0.6], [0, 0.41]]}
        part-2: {is: arc, at: [[0, 0.41], [0.17, 0.15], [0.44, 0]]}
        part-3: {is: arc, at: [[0.13, 1], [0.49, 0.92], [0.7, 0.61]]}
        part-4: {is: arc, at: [[0.54, 0.01], [0.49, 0], [0.41, 0.02]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.59, 0.75], [0, 0.24]]}
        part-2: {is: arc, at: [[0.14, 1], [0.42, 0.98], [0.59, 0.76]]}
        part-3: {is: arc, at: [[0, 0.24], [0.16, 0.04], [0.4, 0]]}
        part-4: {is: line, at: [[0.14, 1], [0, 0.94]]}
        part-5: {is: arc, at: [[0.48, 0.02], [0.46, 0.03], [0.41, 0.06]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.68], [0.4, 1], [0.38, 0.37]]}
        part-2: {is: arc, at: [[0.38, 0.37], [0.17, 0.01], [0.5, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.52, 0.91], [0.15, 0.36], [0, 1], [0.51, 0.91]]}
        part-2: {is: arc, at: [[0.15, 0.36], [0.19, 0.04], [0.46, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.98], [0.41, 1], [0.61, 0.75]]}
        part-2: {is: arc, at: [[0.61, 0.75], [0.36, 0.43], [0, 0.3]]}
        part-3: {is: line, at: [[0, 0.29], [0.33, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.25], [0.15, 0], [0, 0.3]]}
        part-2: {is: arc, at: [[0, 0.3], [0.27, 0.55], [0.45, 0.86]]}
        part-3: {is: line, at: [[0.24, 1], [0.45, 0.91]]}

  T:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0], [1.45, 0.05], [0.74, 0.98], [0, 0.02]]}
        part-2: {is: line, at: [[0.66, 0.12], [0.74, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0.4], [0.42, 1]]}
        part-2: {is: line, at: [[0, 0.1], [0.85, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.57], [0.83, 1], [0.83, 1], [0.7, 0.27]]}
        part-2: {is: line, at: [[0, 0.09], [1.5, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.54, 1], [0.74, 0.05], [0, 0.2], [0.78, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.18], [0.49, 0], [1.04, 0.06]]}
        part-2: {is: line, at: [[0.33, 1], [0.44, 0.28]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.12, 0.19], [0.56, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.22, 0.71], [0.29, 0.23]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 1], [0.29, 0.51], [0.47, 0.07]]}
        part-2: {is: line, at: [[0, 0.01], [0.77, 0.08]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.23], [1.01, 0], [0.26, 0.47], [0.02, 0.22]]}
        part-2: {is: line, at: [[0.76, 1], [0.8, 0.22]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.14, 0.39], [0.53, 1], [0.53, 1], [0.49, 0.41]]}
        part-2: {is: line, at: [[0, 0.22], [1.52, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.23], [0.62, 0], [1.27, 0.02]]}
        part-2: {is: line, at: [[0.72, 0.15], [0.78, 1]]}

  U:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 1], [0.89, 0.63], [1.21, 0.05]]}
        part-2: {is: arc, at: [[0.65, 0], [0.4, 0.47], [0.33, 1]]}
        part-3: {is: line, at: [[0, 0.77], [0.65, 0.01]]}
        part-4: {is: line, at: [[1.21, 0.05], [0.93, 0.91]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.98], [0.48, 0.54], [0.56, 0.01]]}
        part-2: {is: arc, at: [[0.01, 0], [0, 0.51], [0.18, 0.97]]}
        part-3: {is: arc, at: [[0.56, 0.01], [0.56, 0.53], [0.77, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.68, 0.63], [1.07, 0.03]]}
        part-2: {is: arc, at: [[0.35, 0], [0.09, 0.43], [0, 0.91]]}
        part-3: {is: line, at: [[1.07, 0.03], [0.78, 0.63]]}
        part-4: {is: arc, at: [[0.78, 0.63], [0.78, 0.88], [0.94, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0.08], [0.3, 0.98]]}
        part-2: {is: arc, at: [[0.29, 0.98], [0.85, 0.83], [1.17, 0.35]]}
        part-3: {is: arc, at: [[1.1, 0.29], [1.08, 0.68], [1.24, 1]]}
        part-4: {is: line, at: [[0, 0.18], [0.35, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.63, 0.63], [0.89, 0.02]]}
        part-2: {is: arc, at: [[0.25, 0], [0, 0.48], [0.04, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.11], [0.73, 0.98], [1.13, 0.02]]}
        part-2: {is: arc, at: [[1.13, 0], [1.08, 0.56], [1.56, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.91], [0.79, 0.75], [1.11, 0.32]]}
        part-2: {is: arc, at: [[1.1, 0.1], [1.28, 0.82], [1.97, 1]]}
        part-3: {is: line, at: [[0, 0], [0.16, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.6], [0.33, 1], [0.79, 0.68]]}
        part-2: {is: line, at: [[0.79, 0.68], [0.82, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.54, 0.64], [0.75, 0.07]]}
        part-2: {is: line, at: [[0, 0.21], [0.04, 1]]}
        part-3: {is: line, at: [[0.77, 0.09], [0.6, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 1], [1.19, 0.6], [0.93, 0]]}
        part-2: {is: arc, at: [[0, 0.38], [0.02, 0.86], [0.56, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.93], [0.46, 0.54], [0.72, 0]]}
        part-2: {is: line, at: [[0.24, 0.09], [0, 0.9]]}
        part-3: {is: line, at: [[0.72, 0], [0.41, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.95], [0.42, 0.57], [0.55, 0.04]]}
        part-2: {is: line, at: [[0.07, 0], [0.01, 0.95]]}
        part-3: {is: arc, at: [[0.55, 0.04], [0.45, 0.52], [0.51, 1]]}

  V:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.21], [0.73, 1], [0.74, 1], [0.73, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.09], [0.21, 0.6], [0.57, 1]]}
        part-2: {is: line, at: [[0.58, 1], [0.95, 0.03]]}
        part-3: {is: line, at: [[0.01, 0.13], [0, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.49], [0.11, 1]]}
        part-2: {is: arc, at: [[0.1, 1], [0.51, 0.57], [0.71, 0.01]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 1], [1.03, 0.1], [0.27, 0], [0, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.52, 1], [1.09, 0]]}
        part-2: {is: arc, at: [[0.32, 0.14], [0.3, 0.6], [0.52, 1]]}
        part-3: {is: line, at: [[0, 0.49], [0.31, 0.16]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.11, 0.59], [0.45, 1]]}
        part-2: {is: line, at: [[0.45, 0.97], [1.14, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 1], [0.82, 0.58], [0.91, 0]]}
        part-2: {is: arc, at: [[0, 0.27], [0.11, 0.7], [0.42, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 1], [0.69, 0.66], [0.86, 0.06]]}
        part-2: {is: line, at: [[0.33, 0.1], [0.24, 1]]}
        part-3: {is: line, at: [[0.86, 0.05], [1.24, 0.09]]}
        part-4: {is: arc, at: [[0, 0.09], [0.18, 0], [0.39, 0.07]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.46, 1], [0.59, 0], [0, 0.59], [0.46, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.02], [0.53, 1], [0.54, 0.98], [0.66, 0]]}

  W:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.27, 1], [0.67, 0.27], [0.67, 0.27], [0.7, 0.99]]}
        part-2: {is: arc, at: [[0.7, 0.99], [0.96, 0.66], [1.06, 0.23]]}
        part-3: {is: line, at: [[0.32, 0.1], [0.27, 0.99]]}
        part-4: {is: arc, at: [[0, 0.14], [0.19, 0], [0.34, 0.1]]}
        part-5: {is: line, at: [[1.03, 0.21], [1.25, 0.21]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 1], [0.41, 0.66], [0.49, 0.26]]}
        part-2: {is: line, at: [[0.01, 0.04], [0.15, 0.99]]}
        part-3: {is: arc, at: [[0.73, 0.84], [0.96, 0.43], [0.92, 0]]}
        part-4: {is: arc, at: [[0.49, 0.27], [0.53, 0.59], [0.73, 0.84]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.22, 0.09], [0, 0.98], [0, 0.98], [0.9, 0.22]]}
        part-2: {is: arc, at: [[0.7, 1], [1.37, 0.6], [1.83, 0]]}
        part-3: {is: line, at: [[0.9, 0.22], [0.7, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.29, 1], [0.75, 0.4], [0.67, 0.46], [1.16, 0.98]]}
        part-2: {is: arc, at: [[0, 0], [0.1, 0.54], [0.39, 0.96]]}
        part-3: {is: line, at: [[1, 0.92], [1.51, 0.05]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.55, 0.66], [0.83, 0.13]]}
        part-2: {is: arc, at: [[0.93, 0.95], [1.41, 0.57], [1.51, 0]]}
        part-3: {is: line, at: [[0.13, 0.08], [0.01, 1]]}
        part-4: {is: arc, at: [[0.78, 0.12], [0.7, 0.58], [0.93, 0.95]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.32, 0], [0, 0.91], [0.02, 0.92], [0.41, 0.71]]}
        part-2: {is: arc, at: [[0.46, 1], [0.99, 0.64], [1.31, 0.12]]}
        part-3: {is: line, at: [[0.43, 0.69], [0.46, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.05, 0.56], [0.38, 0.99]]}
        part-2: {is: arc, at: [[1.17, 1], [1.48, 0.6], [1.62, 0.1]]}
        part-3: {is: line, at: [[0.39, 0.99], [0.9, 0.09]]}
        part-4: {is: arc, at: [[0.62, 0.13], [0.79, 0.63], [1.17, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 0.77], [0.49, 0.18], [0.49, 0.18], [0.94, 1]]}
        part-2: {is: arc, at: [[0.94, 1], [1.22, 0.66], [1.3, 0.16]]}
        part-3: {is: line, at: [[0, 0], [0.19, 0.82]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.68, 0.19], [1.38, 0.95], [1.38, 0.95], [1.44, 0.15]]}
        part-2: {is: angle, at: [[0, 0], [0.61, 0.99], [0.62, 1], [0.68, 0.2]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.14, 0.98], [0.48, 0.41], [0.49, 0.41], [0.63, 1]]}
        part-2: {is: arc, at: [[0.64, 1], [1.03, 0.56], [1.18, 0]]}
        part-3: {is: line, at: [[0, 0.12], [0.14, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.7, 1], [1.11, 0]]}
        part-2: {is: line, at: [[0.22, 0.19], [0.25, 0.94]]}
        part-3: {is: arc, at: [[0.32, 0.9], [0.49, 0.77], [0.67, 0.99]]}
        part-4: {is: line, at: [[0, 0.35], [0.21, 0.12]]}

  X:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.79, 0.08], [0.11, 0], [0.66, 0.93]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0.15], [0.82, 0.94], [0.07, 0.68], [0, 0.15]]}
        part-2: {is: line, at: [[0.83, 0.02], [0.11, 1]]}
        part-3: {is: line, at: [[0.8, 0.25], [0.84, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.42, 0.42], [0.92, 0.03]]}
        part-2: {is: line, at: [[0, 0], [0.86, 0.93]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.1, 1], [0.78, 0]]}
        part-2: {is: arc, at: [[0.4, 0.04], [0.42, 0.57], [0.81, 0.79]]}
        part-3: {is: line, at: [[0, 0.39], [0.35, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.89, 0.97], [0.33, 1], [0.86, 0.06]]}
        part-2: {is: line, at: [[0.94, 0.24], [0.82, 0.03]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0.94], [1.14, 0]]}
        part-2: {is: arc, at: [[0.22, 0.02], [0.63, 0.08], [0.7, 0.51]]}
        part-3: {is: arc, at: [[0.69, 0.52], [0.76, 0.93], [1.15, 0.98]]}
        part-4: {is: arc, at: [[0.1, 0.93], [0, 1], [0.04, 0.99]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.42, 0.39], [1.07, 0.11]]}
        part-2: {is: line, at: [[0.33, 0], [1.12, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.82, 0]]}
        part-2: {is: arc, at: [[0.15, 0.04], [0.4, 0.51], [0.82, 0.85]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.15, 1], [0.8, 0], [0.8, 0.01], [0.61, 0.16]]}
        part-2: {is: arc, at: [[0.02, 0.15], [0.54, 0.68], [1.27, 0.96]]}
        part-3: {is: line, at: [[0.11, 0.52], [0, 0.12]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.23, 1], [0.48, 0], [0, 0.09], [0.74, 0.75]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.8, 0.11], [0.24, 0.02], [0.87, 0.83]]}
        part-2: {is: arc, at: [[0.8, 0.11], [1.05, 0], [1.07, 0.29]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.03, 0], [0.57, 1], [0, 1], [0.86, 0.14]]}

  Y:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 0.53], [0.46, 0]]}
        part-2: {is: line, at: [[0, 0.01], [0.25, 0.37]]}
        part-3: {is: line, at: [[0.27, 1], [0.32, 0.57]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 0], [0.49, 1]]}
        part-2: {is: line, at: [[0, 0.32], [0.36, 0.26]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0.32, 0.41], [0.61, 0.01]]}
        part-2: {is: line, at: [[0, 0], [0.37, 0.39]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.59, 0.12], [0.61, 0.12], [0.12, 0.36]]}
        part-2: {is: arc, at: [[0.12, 0.36], [0.01, 0.2], [0.02, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0.39, 0.56], [0, 1]]}
        part-2: {is: arc, at: [[0.16, 0.01], [0.25, 0.33], [0.62, 0]]}
        part-3: {is: arc, at: [[0, 0.98], [0.22, 0.66], [0.62, 0.48]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 1], [0.75, 0.02]]}
        part-2: {is: arc, at: [[0, 0], [0.16, 0.34], [0.52, 0.5]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.38], [0.52, 0.28], [0.8, 0.03]]}
        part-2: {is: line, at: [[0.21, 0], [0.15, 0.37]]}
        part-3: {is: line, at: [[0, 1], [0.25, 0.42]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.48, 0]]}
        part-2: {is: line, at: [[0.02, 0.04], [0.1, 0.46]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.65], [0.38, 0.17], [0.38, 0.17], [0.33, 0.68]]}
        part-2: {is: arc, at: [[0.8, 0], [0.65, 0.54], [0.34, 1]]}
        part-3: {is: arc, at: [[0.33, 0.68], [0.64, 0.39], [0.8, 0]]}
        part-4: {is: arc, at: [[0.34, 1], [0.45, 0.81], [0.71, 0.68]]}

  Z:
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0], [0.41, 0.63], [0.01, 1]]}
        part-2: {is: arc, at: [[0.01, 0.94], [0.28, 0.82], [0.67, 0.89]]}
        part-3: {is: arc, at: [[0, 0.33], [0.15, 0.01], [0.55, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0.97], [1.09, 0.98], [0.84, 0.11], [0.37, 0.96]]}
        part-2: {is: line, at: [[0.06, 0.01], [0.83, 0.09]]}
        part-3: {is: line, at: [[0.14, 0.07], [0, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.38, 0.04], [0.09, 0.59]]}
        part-2: {is: arc, at: [[0.11, 0.57], [0.31, 0.7], [0.1, 1]]}
        part-3: {is: arc, at: [[0.11, 0.99], [0.19, 0.78], [0.4, 0.69]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.29], [0.35, 0.72], [0.08, 0.99]]}
        part-2: {is: arc, at: [[0, 0.04], [0.34, 0], [0.13, 0.35]]}
        part-3: {is: arc, at: [[0.08, 1], [0.17, 0.64], [0.56, 0.49]]}
        part-4: {is: line, at: [[0.09, 0.34], [0.34, 0.29]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0.07], [0.39, 0.58], [0, 0.95]]}
        part-2: {is: line, at: [[0.01, 0.95], [0.75, 1]]}
        part-3: {is: line, at: [[0.11, 0], [0.62, 0.07]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.01], [0.13, 0.88], [0, 0.04], [0.6, 0]]}
        part-2: {is: arc, at: [[0.12, 0.9], [0.41, 1], [0.78, 0.95]]}
        part-3: {is: line, at: [[0.9, 0.9], [0.77, 0.96]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0.33], [0.34, 0.82], [0.05, 0.98]]}
        part-2: {is: line, at: [[0.03, 0.93], [0.7, 1]]}
        part-3: {is: arc, at: [[0, 0.18], [0.27, 0], [0.44, 0.33]]}
        part-4: {is: line, at: [[0.12, 0.49], [0.62, 0.37]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.19], [0.37, 0.68], [0.01, 0.99]]}
        part-2: {is: line, at: [[0.01, 0.62], [0.78, 0.53]]}
        part-3: {is: line, at: [[0, 1], [0.88, 0.96]]}
        part-4: {is: arc, at: [[0.1, 0.17], [0.3, 0], [0.56, 0.19]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.03], [0.43, 0], [0.43, 0.52]]}
        part-2: {is: arc, at: [[0.43, 0.52], [0.32, 0.97], [0.67, 1]]}
        part-3: {is: line, at: [[0.2, 0.5], [0.65, 0.43]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.45, 0.02], [0.17, 0.88], [0, 0.59], [0.55, 0.46]]}
        part-2: {is: arc, at: [[0.17, 0.88], [0.45, 1], [0.73, 0.88]]}
        part-3: {is: arc, at: [[0, 0.1], [0.21, 0], [0.45, 0.02]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0], [0.51, 0.13], [0.33, 0.76]]}
        part-2: {is: arc, at: [[0, 0.76], [0.31, 0.95], [0.65, 0.94]]}
        part-3: {is: arc, at: [[0.33, 0.76], [0.08, 1], [0, 0.76]]}
        part-4: {is: line, at: [[0.25, 0.47], [0.44, 0.44]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 0.14], [0.23, 0.98], [0.23, 0.98], [0.74, 0.97]]}
        part-2: {is: arc, at: [[0, 0.07], [0.27, 0], [0.49, 0.14]]}
        part-3: {is: line, at: [[0.14, 0.55], [0.64, 0.45]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.2], [0.01, 0.92], [0.01, 0.93], [0.65, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.33, 0.02], [0.61, 0.2]]}
        part-3: {is: line, at: [[0.05, 0.49], [0.72, 0.56]]}
