# Written by `hwrec train`. Rules may be edited: an edited rule loses its fitted numbers and works without.
format: 1

rules:
  "0":
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.45], [0.3, 1], [0.68, 0.42]]}
        part-2: {is: arc, at: [[0.65, 0.41], [0.47, 0], [0.14, 0.09]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.9, 0.16], [0.66, 0.86], [0, 1]]}
        part-2: {is: line, at: [[0, 0.99], [0.22, 0.14]]}
        part-3: {is: arc, at: [[0.25, 0.12], [0.59, 0], [0.9, 0.15]]}
        part-4: {is: line, at: [[0.29, 0.03], [0.35, 0.35]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.99, 0.24], [0.71, 0.93], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.1, 0.36], [0.61, 0.02]]}
        part-3: {is: arc, at: [[0.28, 0.18], [0.66, 0], [1, 0.24]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0.59, 0.64], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0, 0.5], [0.32, 0.05]]}
        part-3: {is: line, at: [[0.34, 0.06], [0.62, 0.01]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 1], [0.86, 0.53], [0.36, 0]]}
        part-2: {is: arc, at: [[0.15, 0.18], [0, 0.61], [0.25, 1]]}
        part-3: {is: line, at: [[0.08, 0.21], [0.35, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 1], [0.7, 0.5], [0.45, 0]]}
        part-2: {is: arc, at: [[0.23, 0.07], [0.07, 0.55], [0.29, 1]]}
        part-3: {is: arc, at: [[0.45, 0], [0, 0.42], [0.22, 0.85]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.64], [0.19, 1], [0.54, 0.67]]}
        part-2: {is: arc, at: [[0.51, 0.68], [0.57, 0.21], [0.21, 0.09]]}
        part-3: {is: arc, at: [[0.02, 0.34], [0.14, 0.12], [0.34, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 1], [0, 0.57], [0.29, 0.05]]}
        part-2: {is: arc, at: [[0.61, 0.13], [0.64, 0.61], [0.34, 1]]}
        part-3: {is: arc, at: [[0.25, 0.06], [0.45, 0], [0.64, 0.09]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.16], [1.38, 0.34], [0.67, 1]]}
        part-2: {is: arc, at: [[0.67, 1], [0.01, 0.79], [0, 0.3]]}
        part-3: {is: line, at: [[0.09, 0.23], [0.97, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 1], [0, 0.49], [0.33, 0]]}
        part-2: {is: arc, at: [[0.69, 0.25], [0.72, 0.75], [0.28, 0.99]]}
        part-3: {is: arc, at: [[0.33, 0], [0.66, 0.12], [0.69, 0.45]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1.07, 0]]}
        part-2: {is: arc, at: [[0.59, 0.04], [0.88, 0.52], [0.29, 0.9]]}
        part-3: {is: arc, at: [[0.29, 0.9], [0.22, 0.39], [0.68, 0.02]]}

  "1":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0], [0, 0.51], [0.13, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.51], [0.23, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.46, 0.02], [0.47, 1], [0, 0.84], [0.46, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.05, 0.46], [0.31, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0], [0.01, 1]]}
        part-2: {is: line, at: [[0, 0.19], [0.02, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.54, 0], [0.56, 1]]}
        part-2: {is: arc, at: [[0, 0.54], [0.34, 0.34], [0.54, 0.01]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.78, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.07, 0], [0.01, 1], [0.01, 1], [0.21, 0.84]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0], [0.52, 1], [0, 0.24], [0.63, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.01, 0.5], [0.13, 0]]}

  "2":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.52, 1], [1.05, 0.84]]}
        part-2: {is: line, at: [[0.49, 0.15], [0.02, 0.91]]}
        part-3: {is: arc, at: [[0.1, 0.04], [0.33, 0], [0.5, 0.15]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.5, 0.09], [0.18, 0.91]]}
        part-2: {is: arc, at: [[0, 0.18], [0.24, 0], [0.5, 0.08]]}
        part-3: {is: arc, at: [[0.17, 0.91], [0.45, 1], [0.76, 0.95]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.57, 0.51], [0, 0.62]]}
        part-2: {is: arc, at: [[0.09, 0.63], [0.5, 1], [0.91, 0.83]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0.05], [0.53, 0.7], [0, 1]]}
        part-2: {is: arc, at: [[0.1, 0.3], [0.31, 0], [0.65, 0.06]]}
        part-3: {is: arc, at: [[0, 1], [0.29, 0.88], [0.64, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0.41, 0.51], [0.24, 1]]}
        part-2: {is: line, at: [[0.24, 0.99], [0.81, 0.86]]}
        part-3: {is: arc, at: [[0, 0.35], [0.14, 0.09], [0.4, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.15], [0.36, 0.67], [0.01, 0.99]]}
        part-2: {is: arc, at: [[0, 0.42], [0.12, 0], [0.47, 0.15]]}
        part-3: {is: line, at: [[0.01, 0.98], [0.62, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.66, 0.14], [0, 0.79]]}
        part-2: {is: arc, at: [[0, 0.8], [0.35, 1], [0.81, 0.97]]}
        part-3: {is: arc, at: [[0.08, 0.04], [0.4, 0], [0.66, 0.14]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.2, 1], [1.16, 0.89], [0.44, 0.44], [0.2, 1]]}
        part-2: {is: arc, at: [[0, 0.06], [0.41, 0], [0.44, 0.44]]}

  "3":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.93], [0.44, 0.48]]}
        part-2: {is: arc, at: [[0.43, 0.47], [0.74, 0.27], [0.57, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.44, 0.88], [0.44, 0.42]]}
        part-2: {is: arc, at: [[0.43, 0.41], [0.52, 0.06], [0.17, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.11, 0.46], [0.59, 0.08], [0.58, 0.08], [0.04, 0.01]]}
        part-2: {is: arc, at: [[0, 1], [0.38, 0.95], [0.64, 0.7]]}
        part-3: {is: line, at: [[0.64, 0.69], [0.12, 0.46]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.41, 0.02], [0.24, 0.42]]}
        part-2: {is: arc, at: [[0.22, 0.42], [0.62, 0.47], [0.98, 0.68]]}
        part-3: {is: arc, at: [[0.98, 0.68], [0.7, 1], [0.3, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.96], [0.29, 0.51]]}
        part-2: {is: arc, at: [[0.31, 0.51], [0.41, 0], [0.03, 0.28]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.87], [0.47, 1], [0.37, 0.48]]}
        part-2: {is: arc, at: [[0.37, 0.48], [0.36, 0], [0.1, 0.29]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.38, 0.11], [0.19, 0.44]]}
        part-2: {is: arc, at: [[0.19, 0.44], [0.55, 0.67], [0.35, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.12], [0.61, 0], [0.28, 0.49]]}
        part-2: {is: arc, at: [[0.25, 0.5], [0.86, 0.59], [0.47, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.57, 0], [0.21, 0.57], [0, 0.31], [0.57, 0]]}
        part-2: {is: arc, at: [[0.26, 0.52], [0.86, 0.69], [0.2, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.32], [0.62, 0.84], [0.1, 1]]}
        part-2: {is: arc, at: [[0, 0.11], [0.34, 0], [0.42, 0.32]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.34], [0.95, 0.71], [0.2, 1]]}
        part-2: {is: arc, at: [[0, 0.22], [0.37, 0], [0.32, 0.32]]}

  "4":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.39, 0.01], [0, 0.47], [0.01, 0.47], [0.7, 0.5]]}
        part-2: {is: line, at: [[0.11, 1], [0.82, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.5], [0.37, 0.63], [0.56, 0.2]]}
        part-2: {is: line, at: [[0.56, 0.19], [0.49, 1]]}
        part-3: {is: line, at: [[0.11, 0], [0, 0.5]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 1], [0.61, 0.5], [0.77, 0]]}
        part-2: {is: arc, at: [[0, 0.5], [0.38, 0.61], [0.78, 0.46]]}
        part-3: {is: line, at: [[0.13, 0.07], [0, 0.5]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0], [0, 0.46], [0.68, 0.62]]}
        part-2: {is: line, at: [[0.13, 1], [0.48, 0.34]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0.37, 0.47], [0.65, 0]]}
        part-2: {is: arc, at: [[0.17, 0.1], [0, 0.45], [0.43, 0.53]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0, 0.53], [0.57, 0.57]]}
        part-2: {is: line, at: [[0.3, 0.35], [0.35, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.62, 0], [0, 0.81], [0, 0.81], [0.79, 0.74]]}
        part-2: {is: line, at: [[0.59, 1], [0.66, 0.02]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.18], [0.05, 0.57], [0.35, 0.34]]}
        part-2: {is: line, at: [[0.34, 0.33], [0.22, 1]]}
        part-3: {is: line, at: [[0.07, 0], [0.01, 0.22]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 1], [0.43, 0.21]]}
        part-2: {is: arc, at: [[0.17, 0], [0, 0.37], [0.42, 0.48]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.54], [0.57, 0], [0.63, 0.58], [0, 0.55]]}
        part-2: {is: line, at: [[0.66, 0], [0.59, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.77], [0.38, 0.73], [0.34, 1], [0.45, 0.39]]}
        part-2: {is: line, at: [[0.29, 0], [0, 0.75]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.64], [0.52, 0.49], [0.31, 1], [0.67, 0]]}
        part-2: {is: arc, at: [[0.19, 0.2], [0.13, 0.38], [0, 0.64]]}

  "5":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.41, 1], [0.71, 0.72]]}
        part-2: {is: line, at: [[0.27, 0.14], [1.12, 0]]}
        part-3: {is: arc, at: [[0.71, 0.72], [0.4, 0.46], [0, 0.4]]}
        part-4: {is: line, at: [[0, 0.4], [0.33, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.56, 0.83], [0.1, 0.58]]}
        part-2: {is: line, at: [[0.09, 0.58], [0.65, 0.06]]}
        part-3: {is: line, at: [[0.61, 0.08], [1.28, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.45], [0.43, 0.64], [0.35, 1]]}
        part-2: {is: line, at: [[0, 0.12], [0.69, 0]]}
        part-3: {is: line, at: [[0.16, 0.03], [0.07, 0.45]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [1.01, 0.73], [0.21, 0.41]]}
        part-2: {is: line, at: [[0.34, 0.08], [0.73, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.22], [0.35, 0], [0.63, 0.15]]}
        part-2: {is: line, at: [[0.51, 0.82], [0.06, 0.23]]}
        part-3: {is: arc, at: [[0, 0.98], [0.28, 1], [0.51, 0.82]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.49, 0.06], [1.49, 0]]}
        part-2: {is: arc, at: [[0.52, 0.97], [0.43, 0.51], [0.54, 0.08]]}
        part-3: {is: arc, at: [[0, 0.72], [0.22, 1], [0.52, 0.97]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.71, 0.77], [0.14, 0.52]]}
        part-2: {is: line, at: [[0.27, 0.25], [1.16, 0]]}
        part-3: {is: line, at: [[0.12, 0.53], [0.43, 0.14]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.4, 0.76], [0.04, 0.52]]}
        part-2: {is: line, at: [[0.19, 0.05], [0.85, 0]]}
        part-3: {is: line, at: [[0.04, 0.52], [0.15, 0.04]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.59, 0.98], [0.19, 0.56]]}
        part-2: {is: line, at: [[0.36, 0.12], [1.15, 0]]}
        part-3: {is: line, at: [[0.18, 0.55], [0.39, 0.13]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0.53], [1.1, 0.76], [0.68, 1]]}
        part-2: {is: arc, at: [[0.2, 0], [0, 0.43], [0.58, 0.53]]}
        part-3: {is: arc, at: [[0.68, 1], [0.22, 0.93], [0.36, 0.65]]}
        part-4: {is: arc, at: [[0.21, 0.02], [0.48, 0.16], [0.81, 0.04]]}
        part-5: {is: line, at: [[0.81, 0.04], [0.52, 0.12]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.53], [0.76, 0.82], [0.27, 1]]}
        part-2: {is: line, at: [[0, 0.29], [0.55, 0]]}
        part-3: {is: arc, at: [[0, 0.31], [0.02, 0.55], [0.41, 0.53]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.89], [0.37, 0.41], [0.62, 0]]}
        part-2: {is: line, at: [[0.46, 0.32], [1.04, 0.29]]}
        part-3: {is: arc, at: [[0, 0.99], [0.24, 1], [0.42, 0.89]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.21, 0.14], [0.89, 0], [0.16, 0.53], [0.29, 0.13]]}
        part-2: {is: arc, at: [[0, 1], [0.55, 0.83], [0.17, 0.53]]}

  "6":
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0], [0, 0.47], [0.1, 0.94]]}
        part-2: {is: arc, at: [[0.1, 0.94], [0.48, 0.72], [0.62, 0.32]]}
        part-3: {is: arc, at: [[0.62, 0.32], [0.42, 0.63], [0.4, 1]]}
        part-4: {is: line, at: [[0.4, 1], [0.63, 0.86]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.85], [0.39, 0]]}
        part-2: {is: arc, at: [[0.2, 0.75], [0.18, 1], [0, 0.85]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.39], [0.64, 0]]}
        part-2: {is: arc, at: [[0.02, 0.7], [0.39, 0.9], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.68], [0.01, 0.85], [0, 0.51]]}
        part-2: {is: line, at: [[0, 0.51], [0.47, 0]]}
        part-3: {is: arc, at: [[0.02, 1], [0.06, 0.73], [0.31, 0.68]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.08, 0.4], [0.52, 0]]}
        part-2: {is: arc, at: [[0.1, 0.64], [0.31, 0.83], [0.01, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.59], [0.58, 0.81], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.04, 0.44], [0.48, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0], [0, 0.5], [0.09, 1]]}
        part-2: {is: arc, at: [[0.46, 0.51], [0.28, 0.81], [0.46, 0.97]]}
        part-3: {is: arc, at: [[0.09, 1], [0.41, 0.81], [0.46, 0.51]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.31, 0.44], [0.77, 0]]}
        part-2: {is: arc, at: [[0.12, 0.8], [0.48, 0.84], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.43, 0.78], [0.11, 0.56]]}
        part-2: {is: arc, at: [[0.17, 0.24], [0, 0.63], [0.11, 1]]}
        part-3: {is: line, at: [[0.18, 0.23], [0.47, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.5, 0.91], [0.72, 0.45]]}
        part-2: {is: arc, at: [[0.25, 0], [0.04, 0.49], [0, 1]]}
        part-3: {is: arc, at: [[0.72, 0.45], [0.46, 0.59], [0.36, 0.87]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.14, 0.43], [0.5, 0]]}
        part-2: {is: arc, at: [[0.45, 0.7], [0.31, 0.97], [0, 1]]}
        part-3: {is: arc, at: [[0.01, 0.9], [0.2, 0.73], [0.45, 0.7]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0.55], [0.38, 0.86], [0, 0.84]]}
        part-2: {is: arc, at: [[0, 0.84], [0.15, 0.38], [0.42, 0]]}
        part-3: {is: arc, at: [[0.2, 1], [0.32, 0.68], [0.64, 0.55]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.12, 0.4], [0.62, 0]]}
        part-2: {is: arc, at: [[0, 0.68], [0.46, 0.73], [0.14, 1]]}

  "7":
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.83, 0.11], [1.04, 1]]}
        part-2: {is: line, at: [[0.37, 0.54], [1.28, 0.4]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0.14], [0.52, 0.54], [0.38, 1]]}
        part-2: {is: arc, at: [[0.16, 0.03], [0.4, 0.3], [0.79, 0.14]]}
        part-3: {is: line, at: [[0, 0.34], [0.15, 0]]}
        part-4: {is: line, at: [[0.26, 0.6], [0.68, 0.55]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.6, 0], [0.56, 1], [0.01, 0.03], [0.6, 0]]}
        part-2: {is: arc, at: [[0.23, 0.62], [0.47, 0.43], [0.84, 0.48]]}
        part-3: {is: line, at: [[0.05, 0.13], [0, 0.04]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.34], [0.15, 0], [0.36, 0.37]]}
        part-2: {is: line, at: [[0.36, 0.37], [0.03, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.53, 0.37], [0.38, 1], [0.19, 0.48], [0.74, 0.43]]}
        part-2: {is: arc, at: [[0, 0.03], [0.39, 0], [0.53, 0.37]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.38, 0.61], [0.53, 0.09]]}
        part-2: {is: line, at: [[0.53, 0.09], [0, 0]]}
        part-3: {is: line, at: [[0.06, 0.58], [0.58, 0.6]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.66, 0.16]]}
        part-2: {is: arc, at: [[0.65, 0.15], [0.37, 0], [0.06, 0.08]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.49, 0.47], [0.45, 1]]}
        part-2: {is: line, at: [[0.1, 0.55], [0.71, 0.42]]}
        part-3: {is: line, at: [[0, 0.1], [0.34, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0], [0.44, 0.43], [0.29, 1]]}
        part-2: {is: line, at: [[0, 0.01], [0.82, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0.03], [0.39, 0.47], [0.33, 1]]}
        part-2: {is: line, at: [[0, 0], [0.63, 0.03]]}
        part-3: {is: line, at: [[0.02, 0.44], [0.7, 0.43]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.44, 0.06], [0.24, 1], [0, 0.02], [0.38, 0.02]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.35, 0], [0.6, 0.28]]}
        part-2: {is: line, at: [[0.6, 0.28], [0.36, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.11, 0.04], [0.61, 0.11], [0, 0.38], [0.11, 0]]}
        part-2: {is: arc, at: [[0.6, 0.13], [0.4, 0.54], [0.33, 1]]}

  "8":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.62], [0, 1], [0.3, 0.83]]}
        part-2: {is: arc, at: [[0.3, 0.83], [0.26, 0.31], [0.57, 0]]}
        part-3: {is: arc, at: [[0.59, 0], [0.49, 0.32], [0.21, 0.56]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.39, 0.84], [0.2, 0.46]]}
        part-2: {is: arc, at: [[0.42, 0.41], [0.11, 0.67], [0, 1]]}
        part-3: {is: arc, at: [[0.3, 0.02], [0.6, 0.11], [0.42, 0.4]]}
        part-4: {is: arc, at: [[0.2, 0.46], [0.07, 0.19], [0.31, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.7, 0.81], [0, 0.33], [0, 0.33], [0.17, 0.08]]}
        part-2: {is: arc, at: [[0.41, 0.46], [0.33, 1], [0.7, 0.82]]}
        part-3: {is: arc, at: [[0.1, 0.11], [0.44, 0], [0.44, 0.45]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 1], [1.07, 0]]}
        part-2: {is: arc, at: [[0.2, 0.63], [0.51, 1], [0.11, 1]]}
        part-3: {is: arc, at: [[0.28, 0.24], [0, 0.33], [0.2, 0.63]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.34], [0.17, 0], [0.33, 0.32]]}
        part-2: {is: arc, at: [[0.3, 0.44], [0.03, 0.63], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0.14, 0.72], [0.09, 0.34]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.53, 0.92], [0.05, 1], [0.16, 0.5]]}
        part-2: {is: arc, at: [[0.29, 0.01], [0.35, 0.42], [0.03, 0.2]]}
        part-3: {is: arc, at: [[0.19, 0.46], [0.53, 0.53], [0.53, 0.91]]}
        part-4: {is: arc, at: [[0, 0.23], [0.11, 0.05], [0.29, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.59, 1], [0.39, 0.39]]}
        part-2: {is: arc, at: [[0.48, 0], [0.3, 0.41], [0, 0.82]]}
        part-3: {is: arc, at: [[0.39, 0.4], [0.17, 0.05], [0.53, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.63], [0, 1], [0.22, 0.55]]}
        part-2: {is: arc, at: [[0.32, 0], [0.4, 0.35], [0.06, 0.62]]}
        part-3: {is: arc, at: [[0.22, 0.55], [0.01, 0.16], [0.34, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0.04], [0.24, 1], [0.49, 0], [0.66, 0.06]]}
        part-2: {is: arc, at: [[0.24, 1], [0.68, 0.99], [0.41, 0.62]]}
        part-3: {is: arc, at: [[0.41, 0.62], [0, 0.22], [0.56, 0.01]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.39], [0.74, 0.73], [0.63, 0], [0, 0.39]]}
        part-2: {is: line, at: [[0.07, 0.96], [0.97, 0.01]]}
        part-3: {is: arc, at: [[0.74, 0.73], [0.44, 1], [0.07, 0.96]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 1], [0, 0.57], [0.75, 0.24]]}
        part-2: {is: arc, at: [[0.41, 0.01], [0.01, 0], [0.05, 0.41]]}
        part-3: {is: line, at: [[0.05, 0.41], [0.54, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.63], [0.51, 0.9], [0, 1]]}
        part-2: {is: arc, at: [[0.13, 0.22], [0.51, 0.33], [0.08, 0.57]]}
        part-3: {is: arc, at: [[0.08, 0.63], [0.06, 0.29], [0.28, 0]]}
        part-4: {is: arc, at: [[0, 0.98], [0.09, 0.74], [0.33, 0.57]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.21, 0.46], [0.55, 0]]}
        part-2: {is: arc, at: [[0.42, 0.24], [0.17, 0.04], [0.11, 0.44]]}
        part-3: {is: arc, at: [[0.11, 0.44], [0.21, 0.79], [0, 1]]}

  "9":
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.23], [0.52, 0.51], [0.63, 1]]}
        part-2: {is: arc, at: [[0.74, 0.05], [0.33, 0], [0, 0.23]]}
        part-3: {is: arc, at: [[0.2, 0.29], [0.49, 0.26], [0.74, 0.05]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.3], [0.24, 0], [0.47, 0.26]]}
        part-2: {is: arc, at: [[0.31, 1], [0.31, 0.59], [0.49, 0.26]]}
        part-3: {is: arc, at: [[0.49, 0.27], [0.25, 0.37], [0, 0.3]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.4], [0, 0.51], [0.04, 0.17]]}
        part-2: {is: arc, at: [[0.04, 0.18], [0.35, 0], [0.38, 0.33]]}
        part-3: {is: line, at: [[0.18, 1], [0.38, 0.37]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 1], [0.44, 0.51], [0.31, 0]]}
        part-2: {is: line, at: [[0.01, 0.21], [0.28, 0]]}
        part-3: {is: arc, at: [[0, 0.27], [0.13, 0.39], [0.31, 0.37]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.11, 0], [0.54, 0.05]]}
        part-2: {is: line, at: [[0.32, 1], [0.52, 0.01]]}
        part-3: {is: arc, at: [[0.53, 0], [0.34, 0.33], [0, 0.49]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0.04, 0.06], [0.11, 0.4]]}
        part-2: {is: arc, at: [[0.11, 0.4], [0.11, 0.73], [0, 1]]}
        part-3: {is: arc, at: [[0, 0.35], [0.23, 0.23], [0.38, 0.02]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 0.06], [0.65, 1]]}
        part-2: {is: arc, at: [[0.53, 0], [0.17, 0.09], [0, 0.4]]}
        part-3: {is: arc, at: [[0, 0.4], [0.4, 0.3], [0.72, 0.05]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0.72, 0.62], [0.35, 0.05]]}
        part-2: {is: arc, at: [[0, 0.42], [0.08, 0.16], [0.33, 0]]}
        part-3: {is: arc, at: [[0.45, 0.04], [0.4, 0.32], [0, 0.42]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.64, 0.92], [0.59, 0.37]]}
        part-2: {is: arc, at: [[0.21, 0], [0, 0.41], [0.55, 0.39]]}
        part-3: {is: arc, at: [[0.55, 0.39], [0.47, 0.06], [0.11, 0.15]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.27, 0.1], [0.48, 0.98], [0.48, 1], [0.43, 0]]}
        part-2: {is: arc, at: [[0.31, 0.24], [0, 0.23], [0.27, 0.1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.31], [0.18, 0], [0.23, 0.36]]}
        part-2: {is: line, at: [[0.04, 1], [0.25, 0.33]]}
        part-3: {is: arc, at: [[0.23, 0.35], [0.11, 0.37], [0, 0.31]]}

  A:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.12, 0.6], [0.8, 0.56], [0.07, 0.13], [0, 1]]}
        part-2: {is: line, at: [[0.33, 0], [0.93, 0.99]]}
        part-3: {is: arc, at: [[0, 1], [0.08, 0.47], [0.32, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.84, 0], [0.84, 0], [0.84, 0.97]]}
        part-2: {is: line, at: [[0.29, 0.4], [0, 1]]}
        part-3: {is: line, at: [[0.3, 0.51], [0.87, 0.51]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.64], [0.53, 0.6], [0.58, 0], [0.57, 1]]}
        part-2: {is: arc, at: [[0, 0.96], [0.19, 0.42], [0.58, 0]]}
        part-3: {is: line, at: [[0.19, 0.26], [0, 0.96]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.42, 0], [0.69, 1], [0.44, 0], [0, 0.92]]}
        part-2: {is: T-junction, at: [[0.06, 0.62], [0.61, 0.6], [0, 0.91], [0.34, 0.06]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0, 0.47], [0.23, 0]]}
        part-2: {is: arc, at: [[0.01, 0.59], [0.55, 0.62], [1.04, 0.44]]}
        part-3: {is: arc, at: [[0.23, 0], [0.57, 0.4], [0.75, 0.89]]}
        part-4: {is: line, at: [[0.05, 0.34], [0.04, 0.99]]}
        part-5: {is: line, at: [[0.77, 0.92], [0.56, 0.73]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.93], [0.65, 0], [0.64, 0], [0.59, 1]]}
        part-2: {is: T-junction, at: [[0.18, 0.62], [0.75, 0.57], [0.56, 0.12], [0, 0.93]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.4, 0], [0.39, 0.03], [0.74, 0.99]]}
        part-2: {is: T-junction, at: [[0.07, 0.64], [0.64, 0.56], [0.33, 0.15], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 1], [0.49, 0], [0.5, 0], [0.68, 0.91]]}
        part-2: {is: line, at: [[0.3, 0.24], [0, 0.99]]}
        part-3: {is: line, at: [[0.72, 0.93], [0.35, 0.76]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [0.19, 0.01], [0.19, 0], [0.45, 1]]}
        part-2: {is: line, at: [[0.05, 0.51], [0, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 0], [0.49, 1], [0.01, 0.68], [0.22, 0]]}
        part-2: {is: T-junction, at: [[0.09, 0.44], [0.45, 0.33], [0, 0.27], [0.01, 0.68]]}

  B:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.44], [0.75, 0.86], [0.15, 1]]}
        part-2: {is: arc, at: [[0.11, 1], [0, 0.51], [0.06, 0]]}
        part-3: {is: arc, at: [[0.06, 0.01], [0.51, 0.02], [0.41, 0.41]]}
        part-4: {is: line, at: [[0.01, 0.12], [0.12, 0.99]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0.1, 0.42], [0, 0.99]]}
        part-2: {is: arc, at: [[0.08, 1], [0.62, 0.86], [0.32, 0.54]]}
        part-3: {is: line, at: [[0, 0.99], [0.13, 0.11]]}
        part-4: {is: arc, at: [[0.29, 0.56], [0.56, 0.32], [0.51, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 1], [0.48, 0]]}
        part-2: {is: arc, at: [[0.45, 0.51], [0.8, 0.18], [0.41, 0.07]]}
        part-3: {is: arc, at: [[0, 0.99], [0.5, 0.93], [0.44, 0.55]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.22, 0.26], [0.83, 0.02]]}
        part-2: {is: arc, at: [[0.28, 0.49], [0.65, 0.96], [0.04, 0.97]]}
        part-3: {is: arc, at: [[0.83, 0.02], [0.7, 0.44], [0.17, 0.52]]}
        part-4: {is: line, at: [[0.32, 0], [0, 1]]}
        part-5: {is: arc, at: [[0.06, 0.97], [0.3, 0.93], [0.58, 0.98]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.2, 0.37], [0, 0.91]]}
        part-2: {is: arc, at: [[0.08, 1], [0.6, 0.91], [0.45, 0.48]]}
        part-3: {is: arc, at: [[0.4, 0.51], [0.58, 0.28], [0.62, 0]]}
        part-4: {is: line, at: [[0.01, 0.95], [0.22, 0.36]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.49], [0.78, 0.71], [0.37, 1]]}
        part-2: {is: arc, at: [[0.13, 0.96], [0, 0.47], [0.17, 0]]}
        part-3: {is: line, at: [[0.06, 0.17], [0.16, 0.98]]}
        part-4: {is: arc, at: [[0.17, 0], [0.44, 0.15], [0.31, 0.46]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.32], [0.4, 0], [0.84, 0.14]]}
        part-2: {is: arc, at: [[0.47, 0.52], [0.88, 0.5], [1.19, 0.75]]}
        part-3: {is: arc, at: [[1.19, 0.75], [0.9, 1], [0.5, 0.93]]}
        part-4: {is: line, at: [[0.21, 0.14], [0.37, 0.94]]}
        part-5: {is: line, at: [[0.84, 0.15], [0.52, 0.51]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 0.5], [0.77, 0.62], [0.67, 0.14], [0.14, 0.49]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.59], [0.15, 0.23]]}
        part-3: {is: arc, at: [[0.77, 0.61], [0.46, 0.89], [0.05, 0.99]]}
        part-4: {is: arc, at: [[0.04, 0.1], [0.41, 0], [0.68, 0.16]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 1], [0.37, 0.53], [0.53, 0.06]]}
        part-2: {is: arc, at: [[0, 0.47], [0.27, 0.15], [0.68, 0]]}
        part-3: {is: arc, at: [[0.68, 0], [0.71, 0.35], [0.43, 0.58]]}
        part-4: {is: arc, at: [[0.44, 0.58], [0.64, 0.79], [0.37, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.34, 0.39], [0.85, 0]]}
        part-2: {is: arc, at: [[0.27, 0.59], [0.51, 1], [0.08, 0.94]]}
        part-3: {is: arc, at: [[0.85, 0], [0.6, 0.37], [0.19, 0.57]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [1.05, 0.7], [0.03, 0.45]]}
        part-2: {is: line, at: [[0.15, 0], [0.15, 0.96]]}
        part-3: {is: arc, at: [[0.06, 0.45], [0.63, 0.22], [0.15, 0]]}
        part-4: {is: line, at: [[0.15, 0.96], [0.01, 0.13]]}

  C:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.26, 0.25], [0.73, 0]]}
        part-2: {is: arc, at: [[0.5, 1], [0.2, 1], [0, 0.8]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.63], [0.72, 1], [1.48, 0.68]]}
        part-2: {is: arc, at: [[0.52, 0], [0.16, 0.22], [0, 0.63]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.45], [0.33, 0.87], [0.84, 1]]}
        part-2: {is: arc, at: [[0.79, 0.03], [0.32, 0.09], [0, 0.45]]}
        part-3: {is: line, at: [[0.19, 0], [0.8, 0.03]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.86], [0.11, 0.28], [0.57, 0.04]]}
        part-2: {is: arc, at: [[0.59, 0.94], [0.28, 1], [0, 0.86]]}
        part-3: {is: line, at: [[0.59, 0], [0.56, 0.34]]}
        part-4: {is: line, at: [[0.52, 0.4], [0.57, 0.17]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.21, 0.26], [0, 0.73]]}
        part-2: {is: arc, at: [[0, 0.75], [0.42, 1], [0.93, 0.91]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.01], [0.18, 0.3], [0, 0.85]]}
        part-2: {is: arc, at: [[0, 0.85], [0.43, 1], [0.89, 0.87]]}
        part-3: {is: line, at: [[0.66, 0], [0.78, 0.09]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.35], [0.34, 0.91], [0.92, 1]]}
        part-2: {is: line, at: [[0.25, 0], [0, 0.41]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.01], [0.25, 0.19], [0, 0.76]]}
        part-2: {is: arc, at: [[0, 0.76], [0.45, 1], [0.97, 0.91]]}
        part-3: {is: arc, at: [[0.71, 0.15], [0.89, 0.2], [0.83, 0]]}

  D:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.96], [0, 0.41], [0.29, 0]]}
        part-2: {is: arc, at: [[0.31, 0.01], [0.84, 0.23], [1.03, 0.72]]}
        part-3: {is: arc, at: [[1.03, 0.72], [0.62, 0.97], [0.12, 1]]}
        part-4: {is: line, at: [[0.08, 0.03], [0.16, 0.97]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.78, 0.79], [0.83, 0.02]]}
        part-2: {is: arc, at: [[0.83, 0], [0.45, 0.41], [0.23, 0.94]]}
        part-3: {is: line, at: [[0.23, 0.93], [0.55, 0.2]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0.69, 0.53], [0.08, 0.99]]}
        part-2: {is: line, at: [[0.03, 0.14], [0.08, 1]]}
        part-3: {is: arc, at: [[0.08, 0.99], [0, 0.49], [0.16, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.98], [0.6, 0.65], [0.58, 0]]}
        part-2: {is: arc, at: [[0.58, 0], [0.13, 0.42], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.22, 0.05]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.96], [0.77, 1], [1.27, 0.79]]}
        part-2: {is: arc, at: [[1.28, 0.78], [0.71, 0.29], [0, 0]]}
        part-3: {is: line, at: [[0.25, 0.85], [0.09, 0.11]]}
        part-4: {is: line, at: [[0.18, 0.51], [0.26, 0.94]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.03], [1.15, 0.49], [0.08, 1]]}
        part-2: {is: line, at: [[0.02, 0], [0.05, 0.83]]}
        part-3: {is: line, at: [[0.04, 0.84], [0.06, 0.08]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.03], [0.77, 0.32], [0.5, 0.91]]}
        part-2: {is: line, at: [[0, 0], [0.3, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [0.9, 0.74], [0.25, 1]]}
        part-2: {is: arc, at: [[0, 0.59], [0.27, 0.2], [0.74, 0]]}
        part-3: {is: line, at: [[0.36, 0.91], [0.53, 0.18]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.86], [1.01, 0.53], [0.62, 0.1]]}
        part-2: {is: arc, at: [[0.49, 0], [0.47, 0.53], [0.11, 0.98]]}
        part-3: {is: arc, at: [[0.08, 1], [0, 0.75], [0.34, 0.84]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.17], [2, 0.51], [0.29, 0.99]]}
        part-2: {is: line, at: [[1.13, 0], [1.17, 0.92]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.63, 0], [0.86, 0.68]]}
        part-2: {is: line, at: [[0.13, 0], [0.29, 0.99]]}
        part-3: {is: line, at: [[0.42, 1], [0.84, 0.72]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0], [0.35, 0.51], [0.04, 1]]}
        part-2: {is: arc, at: [[0.13, 0.74], [0.12, 0.33], [0.35, 0]]}
        part-3: {is: line, at: [[0, 0.3], [0.13, 0.74]]}

  E:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.14, 0.45], [0.52, 0.42], [0.25, 1], [0, 0.12]]}
        part-2: {is: L-junction, at: [[0.09, 0.19], [0.25, 1], [0.2, 0.93], [0.65, 0.9]]}
        part-3: {is: arc, at: [[0, 0.13], [0.22, 0], [0.51, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.42, 0.17], [0.01, 0.91]]}
        part-2: {is: arc, at: [[0, 0.88], [0.42, 1], [0.86, 0.89]]}
        part-3: {is: arc, at: [[0.38, 0.11], [0.63, 0], [0.93, 0.05]]}
        part-4: {is: line, at: [[0.25, 0.41], [0.66, 0.41]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.1, 0.38], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.45, 0.96], [0.85, 0.73]]}
        part-3: {is: line, at: [[0.06, 0.42], [0.65, 0.36]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.23], [0.02, 0.59], [0, 1]]}
        part-2: {is: arc, at: [[0.2, 0.22], [0.49, 0.03], [0.86, 0]]}
        part-3: {is: arc, at: [[0.01, 0.99], [0.26, 0.93], [0.5, 1]]}
        part-4: {is: line, at: [[0.22, 0.5], [0.52, 0.46]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.24], [0, 0.76], [0.44, 1]]}
        part-2: {is: arc, at: [[0.28, 0], [0.48, 0.12], [0.26, 0.24]]}
        part-3: {is: arc, at: [[0.29, 0.63], [0.59, 0.61], [0.45, 0.49]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0, 0.29], [0.48, 0.45]]}
        part-2: {is: arc, at: [[0.09, 0.9], [0.4, 1], [0.74, 0.9]]}
        part-3: {is: arc, at: [[0.52, 0.43], [0.24, 0.61], [0.09, 0.9]]}

  F:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.31, 0.46], [0.75, 0.48], [0, 1], [0.51, 0.03]]}
        part-2: {is: arc, at: [[0.48, 0.08], [0.77, 0], [1.07, 0.05]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0.06], [0.74, 0.82], [0, 1]]}
        part-2: {is: arc, at: [[0.53, 0.35], [0.72, 0.2], [1.01, 0]]}
        part-3: {is: line, at: [[0.08, 0.9], [0.75, 0.69]]}
        part-4: {is: line, at: [[0.59, 0.66], [1.26, 0.41]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.13, 0.59], [0.5, 0.48]]}
        part-2: {is: line, at: [[0, 0.08], [0.07, 1]]}
        part-3: {is: arc, at: [[0.46, 0.07], [0.27, 0], [0, 0.08]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.69, 0], [0.16, 0.44], [0, 0.09], [0.69, 0]]}
        part-2: {is: T-junction, at: [[0.2, 0.51], [0.69, 0.48], [0.36, 1], [0.33, 0.06]]}
        part-3: {is: line, at: [[0.1, 0.55], [0.28, 0.64]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.24, 0.61], [0.44, 0.27]]}
        part-2: {is: line, at: [[0.19, 0.11], [1.03, 0]]}
        part-3: {is: line, at: [[0, 0.52], [0.92, 0.45]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.12, 0.48], [0.58, 0.41], [0.02, 0.14], [0.02, 1]]}
        part-2: {is: line, at: [[0, 0.13], [0.45, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.26, 1], [0.31, 0.19], [0.1, 0.56], [0.56, 0.55]]}
        part-2: {is: arc, at: [[0.1, 0], [0.44, 0.16], [0.84, 0.06]]}
        part-3: {is: line, at: [[0, 0.38], [0.1, 0]]}
        part-4: {is: line, at: [[0.08, 0.74], [0.26, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.51], [0.53, 0.45], [0.09, 0.03], [0, 1]]}
        part-2: {is: L-junction, at: [[0, 1], [0.03, 0.12], [0.07, 0.05], [0.69, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.57], [0.53, 0.49], [0.07, 0.27], [0.1, 1]]}
        part-2: {is: arc, at: [[0.08, 0.93], [0, 0.25], [0.61, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.5, 0.16], [0.48, 1], [0.04, 0.22], [0.86, 0]]}
        part-2: {is: line, at: [[0, 0.72], [0.5, 0.69]]}

  G:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.13], [0.18, 1], [0.89, 0.71]]}
        part-2: {is: line, at: [[0, 0.08], [0.93, 0]]}
        part-3: {is: arc, at: [[0.92, 0.72], [0.7, 0.56], [0.44, 0.57]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.08, 1], [0.8, 0.63]]}
        part-2: {is: arc, at: [[0.8, 0.63], [0.37, 0.53], [0.03, 0.83]]}
        part-3: {is: arc, at: [[0.07, 0.87], [0.43, 0.83], [0.78, 0.61]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0.36], [0, 0.44], [0.44, 0]]}
        part-2: {is: arc, at: [[0.09, 1], [0.4, 0.75], [0.52, 0.37]]}
        part-3: {is: arc, at: [[0.55, 0.61], [0.2, 0.76], [0.09, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.01, 0], [0, 0.4], [0.99, 0.71]]}
        part-2: {is: line, at: [[1.05, 0.53], [1.13, 1]]}
        part-3: {is: line, at: [[0.48, 0.43], [1.54, 0.4]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.51, 1], [0.62, 0.54], [0.34, 0.42], [0.75, 0.52]]}
        part-2: {is: arc, at: [[0, 0.83], [0.22, 0.21], [0.81, 0]]}
        part-3: {is: arc, at: [[0.52, 0.54], [0.3, 0.77], [0, 0.83]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0], [0.25, 0.36], [0, 0.99]]}
        part-2: {is: arc, at: [[0, 0.99], [0.54, 1], [0.39, 0.6]]}
        part-3: {is: line, at: [[0.37, 0.61], [1.11, 0.6]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 1], [0, 0.55], [0.76, 0.15]]}
        part-2: {is: arc, at: [[0.42, 0.63], [0.97, 0.73], [0.61, 1]]}
        part-3: {is: line, at: [[0.79, 0], [0.8, 0.44]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0], [0, 0.43], [0.13, 0.96]]}
        part-2: {is: arc, at: [[0.14, 0.96], [0.42, 0.81], [0.5, 0.53]]}
        part-3: {is: line, at: [[0.52, 0.48], [0.6, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0], [0, 0.28], [0.32, 1]]}
        part-2: {is: arc, at: [[0.32, 1], [0.79, 0.82], [0.47, 0.51]]}
        part-3: {is: arc, at: [[0.45, 0.52], [0.84, 0.59], [0.93, 0.97]]}

  H:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.54], [0.14, 0.07]]}
        part-2: {is: line, at: [[0.79, 0], [0.54, 0.96]]}
        part-3: {is: arc, at: [[0.29, 0.45], [0.37, 0.74], [0.81, 0.74]]}
        part-4: {is: arc, at: [[0.54, 0.96], [0.51, 0.65], [0.3, 0.45]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.82, 1], [0.66, 0], [0.43, 0.74], [0.81, 1]]}
        part-2: {is: arc, at: [[0, 0.5], [0.65, 0.55], [1.26, 0.36]]}
        part-3: {is: line, at: [[0.06, 0.13], [0.1, 0.97]]}
        part-4: {is: line, at: [[0.11, 0.98], [0.14, 0.63]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.05], [0.27, 0.44], [0.01, 0.93]]}
        part-2: {is: arc, at: [[0.21, 0.56], [0.69, 0.42], [0.78, 0]]}
        part-3: {is: arc, at: [[0.78, 0], [0.53, 0.48], [0.73, 1]]}
        part-4: {is: arc, at: [[0.01, 0.93], [0, 0.71], [0.21, 0.56]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.06, 1]]}
        part-2: {is: line, at: [[0.52, 0.01], [0.61, 0.94]]}
        part-3: {is: line, at: [[0.27, 0.57], [0.6, 0.48]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.64, 0.02], [0.6, 0.96]]}
        part-2: {is: arc, at: [[0.19, 0.5], [0.66, 0.42], [0.66, 0]]}
        part-3: {is: line, at: [[0.04, 0.01], [0, 1]]}
        part-4: {is: arc, at: [[0, 0.97], [0, 0.7], [0.18, 0.49]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.59, 0], [0.52, 0.49], [0.63, 0.99]]}
        part-2: {is: arc, at: [[0.08, 1], [0, 0.57], [0.09, 0.12]]}
        part-3: {is: line, at: [[0.03, 0.67], [0.58, 0.59]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.48], [0.67, 0.45], [0, 0.94], [0.22, 0.15]]}
        part-2: {is: arc, at: [[0.56, 1], [0.61, 0.46], [0.89, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.63], [0.65, 0.61], [0.28, 1], [0.92, 0]]}
        part-2: {is: line, at: [[0.03, 0.96], [0.52, 0.02]]}

  I:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.21, 0.88], [0.24, 0.18]]}
        part-2: {is: line, at: [[0, 0.03], [0.29, 0]]}
        part-3: {is: line, at: [[0.05, 1], [0.35, 0.88]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.99], [0.41, 0.57], [0.43, 0]]}
        part-2: {is: arc, at: [[0.43, 0], [0.2, 0.28], [0.21, 0.66]]}
        part-3: {is: arc, at: [[0, 0.87], [0, 0.91], [0.1, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.09, 1], [0.1, 0.97], [0.29, 0.69]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0, 0.47], [0.14, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0], [0, 0.51], [0.15, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0], [0.68, 0.56], [0.09, 1]]}
        part-2: {is: line, at: [[0, 0.03], [0.41, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.21, 0.44], [0.21, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.12, 0.45], [0.4, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.3], [0.32, 0], [0.72, 0.03]]}
        part-2: {is: arc, at: [[0.44, 0.09], [0.35, 0.45], [0.41, 0.84]]}
        part-3: {is: arc, at: [[0, 1], [0.32, 0.84], [0.69, 0.83]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.18, 0.51], [0.2, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.73, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0.8], [0.62, 0.18], [0.14, 0]]}
        part-2: {is: arc, at: [[0, 0.83], [0.23, 1], [0.44, 0.8]]}

  J:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0], [0.3, 0.55], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.13, 0.7], [0.45, 0.56]]}
        part-3: {is: line, at: [[0, 0.02], [0.31, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0.24, 0.52], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.96], [0.08, 0.62], [0.4, 0.45]]}
        part-3: {is: arc, at: [[0.17, 0.52], [0.08, 0.25], [0.22, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.43, 0], [0.37, 1], [0.26, 0.68], [0.55, 0.56]]}
        part-2: {is: arc, at: [[0, 0.16], [0.15, 0.03], [0.42, 0]]}
        part-3: {is: arc, at: [[0.37, 1], [0.14, 0.94], [0.25, 0.71]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0], [0.33, 0.57], [0.08, 1]]}
        part-2: {is: line, at: [[0.07, 0.97], [0.53, 0.42]]}
        part-3: {is: line, at: [[0, 0.03], [0.37, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.84], [0.79, 1], [0.79, 1], [0.42, 0.19]]}
        part-2: {is: line, at: [[0.02, 0.06], [0.75, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.01], [0.42, 0.59], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.12, 0.61], [0.54, 0.4]]}
        part-3: {is: arc, at: [[0.46, 0.32], [0.31, 0.28], [0.38, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 0], [0.57, 0.9]]}
        part-2: {is: arc, at: [[0.58, 0.93], [0.31, 1], [0, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.35, 0], [0.05, 1], [0, 0.17], [0.34, 0.02]]}
        part-2: {is: arc, at: [[0.05, 1], [0.09, 0.72], [0.29, 0.48]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.51, 1], [0.49, 0.14], [0.26, 0.03], [1.15, 0.03]]}
        part-2: {is: arc, at: [[0, 0.77], [0.23, 0.94], [0.51, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.35, 1], [0.75, 0.06], [0.26, 0], [1.25, 0.04]]}
        part-2: {is: arc, at: [[0.23, 0.67], [0, 0.91], [0.35, 1]]}

  K:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.16, 0.6], [0.87, 1], [0.77, 0.14], [0.17, 0.57]]}
        part-2: {is: arc, at: [[0, 0.94], [0.31, 0.47], [0.77, 0.13]]}
        part-3: {is: line, at: [[0.04, 0], [0, 0.94]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 0.01], [0, 0.98]]}
        part-2: {is: arc, at: [[0.57, 0], [0.41, 0.32], [0.13, 0.51]]}
        part-3: {is: arc, at: [[0.13, 0.48], [0.42, 0.68], [0.63, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.06, 1], [0.1, 0.99], [0.47, 0.09]]}
        part-2: {is: arc, at: [[0.44, 0.12], [0.14, 0.61], [0.65, 0.9]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.52, 0.97], [0.22, 0.71], [0, 1], [0.38, 0]]}
        part-2: {is: arc, at: [[0.19, 0.68], [0.51, 0.46], [0.74, 0.15]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.09, 0.51], [0.92, 0.89], [0.25, 1], [0.22, 0]]}
        part-2: {is: arc, at: [[0.62, 0.08], [0.44, 0.7], [0, 0.49]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.49, 0], [0.11, 0.6], [0, 0.05], [0.15, 0.99]]}
        part-2: {is: arc, at: [[0.13, 0.59], [0.52, 0.68], [0.79, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.04, 1], [0.56, 0.06], [0, 0], [0.04, 1]]}
        part-2: {is: arc, at: [[0.56, 0.06], [0.27, 0.56], [0.6, 0.94]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [1.26, 0.31], [0.64, 0], [0.01, 0.98]]}
        part-2: {is: arc, at: [[0.53, 0.64], [0.71, 0.88], [1.12, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.68], [0.99, 0.98], [0.09, 0], [0.21, 1]]}
        part-2: {is: arc, at: [[0.64, 0.13], [0.22, 0.32], [0.01, 0.69]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.52], [1.01, 0.1], [0.75, 1], [0, 0.52]]}
        part-2: {is: line, at: [[0.12, 0.98], [0.24, 0]]}
        part-3: {is: line, at: [[1.08, 0.06], [0.83, 0.29]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.28, 0.49], [0.7, 0.08], [0.32, 0.46], [0.7, 0.95]]}
        part-2: {is: arc, at: [[0, 0], [0.24, 0.45], [0.05, 1]]}

  L:
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 0], [0.02, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.61, 0], [0.06, 1]]}
        part-2: {is: arc, at: [[0.04, 0.76], [0.44, 0.92], [0.88, 0.92]]}
        part-3: {is: line, at: [[0.04, 0.98], [0.03, 0.76]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.38, 0], [0.19, 0.78], [0.01, 0.81], [0.59, 0.91]]}
        part-2: {is: arc, at: [[0.04, 0.37], [0.31, 0.26], [0.38, 0]]}
        part-3: {is: arc, at: [[0.19, 0.78], [0.06, 1], [0, 0.82]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.13, 0], [0, 0.94]]}
        part-2: {is: arc, at: [[0, 0.94], [0.36, 1], [0.72, 0.82]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: line, at: [[0.93, 0], [0.01, 0.98]]}
        part-2: {is: arc, at: [[0.09, 0.49], [0.58, 0.35], [0.93, 0]]}
        part-3: {is: arc, at: [[0, 0.95], [0.33, 0.74], [0.69, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.52, 0.78], [1.08, 0.79]]}
        part-2: {is: line, at: [[0.01, 0], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.75, 0], [0.3, 0.92]]}
        part-2: {is: arc, at: [[0.3, 0.92], [0, 0.93], [0.2, 0.71]]}
        part-3: {is: arc, at: [[0.2, 0.71], [0.55, 1], [0.98, 0.93]]}
        part-4: {is: arc, at: [[0.17, 0.31], [0.58, 0.35], [0.75, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.94], [0.97, 1], [1.78, 0.83]]}
        part-2: {is: line, at: [[0, 0], [0.1, 0.94]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.98], [0.53, 0], [0.5, 0.97], [0, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.25, 1], [0.25, 1], [0.65, 0.95]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.37, 0.83], [0.75, 0.91]]}
        part-2: {is: line, at: [[0.29, 0], [0, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.79], [0.95, 1], [0.22, 0], [0, 0.79]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0], [0.33, 0.52], [0.01, 1]]}
        part-2: {is: line, at: [[0, 0.99], [0.78, 0.97]]}

  M:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.31, 0.03], [0.31, 0.04], [0.61, 0.77]]}
        part-2: {is: angle, at: [[0.62, 0.77], [1.11, 0], [1.11, 0], [1.35, 1]]}
        part-3: {is: line, at: [[0.04, 0.1], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.73, 0.89], [1.36, 0.11], [0.86, 0.08], [0.73, 0.89]]}
        part-2: {is: arc, at: [[0.2, 0.95], [0.44, 0.44], [0.86, 0.08]]}
        part-3: {is: line, at: [[0.45, 0], [0.2, 0.95]]}
        part-4: {is: arc, at: [[1.35, 0.13], [1.3, 0.61], [1.45, 1]]}
        part-5: {is: line, at: [[0, 0.13], [0.43, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.55, 0], [0.54, 0.01], [0.61, 0.56]]}
        part-2: {is: arc, at: [[0.63, 0.57], [1, 0.35], [1.28, 0.03]]}
        part-3: {is: line, at: [[1.28, 0.01], [1.17, 1]]}
        part-4: {is: line, at: [[0.28, 0.23], [0, 0.99]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.77, 0], [0.89, 1]]}
        part-2: {is: line, at: [[0, 0.02], [0.07, 0.96]]}
        part-3: {is: arc, at: [[0.04, 0.09], [0.4, 0.24], [0.75, 0.01]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.09], [0.57, 0.45], [1.02, 0.04]]}
        part-2: {is: line, at: [[0, 0.94], [0.07, 0.13]]}
        part-3: {is: line, at: [[1.03, 0], [1.05, 1]]}
        part-4: {is: line, at: [[0.09, 0.01], [0, 0.94]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.07], [0.43, 0.86], [0.43, 0.86], [0.44, 0]]}
        part-2: {is: line, at: [[0, 0.05], [0.16, 1]]}
        part-3: {is: line, at: [[0.16, 1], [0.05, 0.08]]}
        part-4: {is: line, at: [[0.44, 0], [0.76, 0.8]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.02, 0], [0.34, 0.35], [0.65, 0.37], [0.17, 0.66]]}
        part-2: {is: arc, at: [[0.69, 0.07], [0.72, 0.59], [1.07, 1]]}
        part-3: {is: arc, at: [[0.2, 0.64], [0.41, 0.33], [0.86, 0.17]]}
        part-4: {is: line, at: [[0.05, 0.15], [0.04, 0.95]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.79], [1.25, 0], [0.63, 0.05], [0.59, 0.8]]}
        part-2: {is: line, at: [[0.02, 1], [0.63, 0.05]]}
        part-3: {is: line, at: [[0.38, 0.07], [0, 1]]}
        part-4: {is: line, at: [[1.25, 0], [1.09, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 0.93], [1.07, 0.12], [1.07, 0.12], [0.96, 0.97]]}
        part-2: {is: angle, at: [[0.09, 0.93], [0.78, 0], [0.78, 0], [0.55, 0.93]]}
        part-3: {is: line, at: [[0.01, 0.7], [0.04, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.77, 0.02], [0.79, 0], [0.55, 0.94]]}
        part-2: {is: arc, at: [[0.55, 0.94], [1.01, 0.39], [1.6, 0.01]]}
        part-3: {is: line, at: [[1.6, 0.01], [1.25, 0.76]]}

  N:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0.16], [0.89, 1], [0.11, 1], [0.11, 0.18]]}
        part-2: {is: line, at: [[0.89, 1], [1, 0]]}
        part-3: {is: line, at: [[0, 0.12], [0.11, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.77, 0.98], [1.13, 0], [0.34, 0.2], [0.77, 0.97]]}
        part-2: {is: line, at: [[0.22, 0.24], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.29, 0.17]]}
        part-4: {is: arc, at: [[0.3, 0.24], [0.3, 0.17], [0.3, 0.13]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.37], [0.63, 0.88], [1.33, 0.69]]}
        part-2: {is: arc, at: [[1.33, 0.69], [1.25, 0.27], [0.99, 0]]}
        part-3: {is: line, at: [[0, 1], [0.1, 0.33]]}
        part-4: {is: line, at: [[0.08, 0.43], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 1], [0.38, 0.31]]}
        part-2: {is: arc, at: [[0.38, 0.34], [0.54, 0.76], [0.92, 0.73]]}
        part-3: {is: line, at: [[0.92, 0.73], [1.11, 0]]}
        part-4: {is: line, at: [[0.25, 0.44], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.17], [0.91, 0.85], [0.9, 0.85], [0.86, 0]]}
        part-2: {is: line, at: [[0.05, 1], [0.09, 0.16]]}
        part-3: {is: line, at: [[0.05, 0.29], [0.05, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.53, 0.93], [1.22, 0], [0.59, 0.07], [0.53, 0.94]]}
        part-2: {is: line, at: [[0, 1], [0.59, 0.08]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.14, 0.23], [0.91, 0.9], [0, 0.91], [0.12, 0.23]]}
        part-2: {is: line, at: [[0.78, 1], [1.14, 0]]}
        part-3: {is: line, at: [[0.24, 0.35], [0.02, 0.92]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.69], [0.29, 0.95], [0.6, 0.9]]}
        part-2: {is: line, at: [[0.6, 0.9], [0.51, 0]]}
        part-3: {is: arc, at: [[0.08, 0.68], [0, 1], [0.05, 0.81]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.51, 0], [0.15, 1], [0, 0.21], [0.49, 0.01]]}
        part-2: {is: arc, at: [[0.16, 0.97], [0.44, 0.45], [0.88, 0.09]]}
        part-3: {is: line, at: [[0.88, 0.09], [0.69, 0.94]]}
        part-4: {is: line, at: [[0.69, 0.96], [0.95, 0.97]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.77, 0.91], [0.79, 0]]}
        part-2: {is: arc, at: [[0, 0.18], [0.29, 0.63], [0.76, 0.89]]}
        part-3: {is: line, at: [[0.02, 1], [0.04, 0.22]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.18, 0.01]]}
        part-2: {is: arc, at: [[0.18, 0], [0.23, 0.53], [0.46, 1]]}
        part-3: {is: arc, at: [[0.46, 1], [0.69, 0.54], [0.75, 0.01]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.72, 0], [0.7, 0.81], [0.71, 0.83], [1.19, 0]]}
        part-2: {is: line, at: [[0.15, 1], [0.72, 0]]}
        part-3: {is: arc, at: [[0.11, 0.51], [0, 0.77], [0.15, 1]]}

  O:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.81], [0.62, 1], [1.1, 0.55]]}
        part-2: {is: arc, at: [[1.1, 0.55], [0.85, 0.04], [0.32, 0]]}
        part-3: {is: arc, at: [[0.2, 0.08], [0, 0.41], [0.02, 0.81]]}
        part-4: {is: line, at: [[0.21, 0.07], [0.48, 0.07]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.96, 0.94], [0.29, 1], [0, 0.38]]}
        part-2: {is: arc, at: [[0.69, 0.02], [1.01, 0.43], [0.96, 0.94]]}
        part-3: {is: arc, at: [[0, 0.37], [0.29, 0], [0.74, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.7, 0.71], [0.76, 0.01]]}
        part-2: {is: arc, at: [[0.23, 0.16], [0, 0.57], [0.04, 1]]}
        part-3: {is: arc, at: [[0.75, 0], [0.45, 0.02], [0.2, 0.22]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.76, 1], [1.21, 0], [0, 0.09]]}
        part-2: {is: arc, at: [[0.17, 0.15], [0, 0.83], [0.76, 1]]}
        part-3: {is: line, at: [[0.14, 0.12], [0.98, 0.03]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0], [0.75, 0.63], [0.05, 1]]}
        part-2: {is: arc, at: [[0.05, 1], [0, 0.53], [0.39, 0.23]]}
        part-3: {is: line, at: [[0.03, 0.38], [0.46, 0.03]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0.39], [0.27, 1], [0.19, 0.09]]}
        part-2: {is: arc, at: [[0, 0.11], [0.45, 0], [0.8, 0.39]]}
        part-3: {is: line, at: [[0.13, 0.07], [0.03, 0.4]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 1], [0.73, 0.51], [0.26, 0]]}
        part-2: {is: arc, at: [[0.06, 0.16], [0, 0.62], [0.24, 1]]}
        part-3: {is: line, at: [[0, 0.19], [0.23, 0.01]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.26, 1], [0.41, 0.32]]}
        part-2: {is: arc, at: [[0.37, 0.3], [0.15, 0], [0, 0.49]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.68], [0.72, 1], [0.8, 0.05]]}
        part-2: {is: arc, at: [[0.59, 0], [0.2, 0.2], [0, 0.68]]}
        part-3: {is: arc, at: [[0.58, 0.42], [0.71, 0.2], [0.59, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0], [0.7, 0.67], [0.06, 1]]}
        part-2: {is: arc, at: [[0.06, 1], [0, 0.36], [0.6, 0.02]]}
        part-3: {is: line, at: [[0.52, 0.03], [0.86, 0.04]]}

  P:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0], [0.69, 0.25], [0.13, 0.53]]}
        part-2: {is: arc, at: [[0.12, 1], [0, 0.5], [0.15, 0]]}
        part-3: {is: line, at: [[0.03, 0.18], [0.12, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.15, 0.42], [0.57, 0]]}
        part-2: {is: line, at: [[0.21, 0.21], [0, 1]]}
        part-3: {is: arc, at: [[0.57, 0], [0.59, 0.38], [0.19, 0.56]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.99], [0, 0.14], [0.93, 0]]}
        part-2: {is: line, at: [[0.02, 0.06], [0.23, 1]]}
        part-3: {is: arc, at: [[0.93, 0], [0.67, 0.36], [0.15, 0.49]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0.01, 0.5], [0.13, 0]]}
        part-2: {is: line, at: [[0, 0.28], [0.12, 1]]}
        part-3: {is: arc, at: [[0.12, 0], [0.28, 0.27], [0.08, 0.51]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.46], [0.75, 0.13], [0.11, 0]]}
        part-2: {is: line, at: [[0.11, 0], [0.01, 1]]}
        part-3: {is: line, at: [[0.02, 1], [0.1, 0.16]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.04, 0.3], [0.7, 0]]}
        part-2: {is: line, at: [[0, 0.04], [0.03, 1]]}
        part-3: {is: arc, at: [[0.7, 0], [0.6, 0.35], [0.2, 0.5]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.09, 0.38], [0.59, 0]]}
        part-2: {is: arc, at: [[0.59, 0], [0.54, 0.34], [0.2, 0.51]]}
        part-3: {is: line, at: [[0.09, 0.43], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.99], [0.93, 0]]}
        part-2: {is: arc, at: [[0.96, 0.01], [0.8, 0.35], [0.43, 0.49]]}
        part-3: {is: line, at: [[0.3, 0.52], [0, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.03, 0.47], [0.28, 0]]}
        part-2: {is: arc, at: [[0.28, 0], [0.63, 0.34], [0.29, 0.69]]}
        part-3: {is: line, at: [[0.11, 0.23], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.12, 0.44], [0.67, 0.18], [0, 1], [0.27, 0.11]]}
        part-2: {is: arc, at: [[0.67, 0.18], [0.5, 0], [0.16, 0.05]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.99, 0.16], [0.2, 0.59]]}
        part-2: {is: line, at: [[0.44, 1], [0.5, 0.1]]}

  Q:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.36], [0.12, 0.99], [0.46, 0.57]]}
        part-2: {is: arc, at: [[0.46, 0.57], [0.29, 0], [0, 0.34]]}
        part-3: {is: line, at: [[0.21, 0.57], [0.56, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0.06], [0.63, 0.71], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.04, 0.46], [0.33, 0]]}
        part-3: {is: arc, at: [[0.44, 0.38], [0.61, 0.74], [0.93, 0.97]]}
        part-4: {is: line, at: [[0.19, 0.17], [0.75, 0.05]]}
        part-5: {is: line, at: [[0.38, 0.04], [0.48, 0.33]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.94, 0.05], [0.11, 0.03], [0.4, 0.78]]}
        part-2: {is: arc, at: [[0.4, 0.78], [0.86, 0.5], [0.92, 0]]}
        part-3: {is: arc, at: [[0.06, 0.67], [0, 0.92], [0.27, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0.28], [0.49, 0.81], [0, 0.65]]}
        part-2: {is: arc, at: [[0.27, 0.21], [0.54, 0], [0.78, 0.27]]}
        part-3: {is: arc, at: [[0, 0.65], [0.09, 0.23], [0.39, 0]]}
        part-4: {is: arc, at: [[0.4, 0.51], [0.58, 0.8], [0.79, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.53, 0], [0.65, 0.6], [0, 0.63]]}
        part-2: {is: arc, at: [[0, 0.63], [0.14, 0.15], [0.6, 0.06]]}
        part-3: {is: line, at: [[0.29, 0.35], [0.88, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0.17], [1.33, 0], [0.78, 0.73]]}
        part-2: {is: arc, at: [[0.77, 0.74], [0, 0.61], [0.49, 0.07]]}
        part-3: {is: arc, at: [[0.7, 1], [0.74, 0.71], [0.62, 0.45]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.24], [0.2, 0.96], [0.01, 0.25]]}
        part-2: {is: arc, at: [[0, 0.23], [0.21, 0], [0.33, 0.34]]}
        part-3: {is: line, at: [[0.22, 0.59], [0.41, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.94], [0, 0.32], [0.76, 0]]}
        part-2: {is: arc, at: [[0.76, 0], [0.88, 0.57], [0.44, 1]]}
        part-3: {is: arc, at: [[0.39, 0.99], [0.51, 0.66], [0.98, 0.93]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.1, 0.29], [0.52, 0]]}
        part-2: {is: arc, at: [[0.8, 0.34], [0.51, 0.78], [0, 0.8]]}
        part-3: {is: arc, at: [[0.53, 0.03], [0.74, 0.1], [0.8, 0.33]]}
        part-4: {is: line, at: [[0.67, 1], [0.37, 0.51]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.69], [0, 0.15], [0.6, 0]]}
        part-2: {is: arc, at: [[0.59, 0.01], [0.7, 0.57], [0.13, 0.73]]}
        part-3: {is: arc, at: [[0.4, 0.42], [0.33, 0.74], [0.54, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0.64], [0, 0.66], [0.33, 0]]}
        part-2: {is: arc, at: [[0.31, 0.04], [0.87, 0.11], [0.83, 0.63]]}
        part-3: {is: arc, at: [[0.7, 0.65], [0.83, 1], [1.22, 0.92]]}
        part-4: {is: arc, at: [[0.23, 0.75], [0.45, 0.48], [0.7, 0.65]]}

  R:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.02, 0.31], [0.61, 0]]}
        part-2: {is: line, at: [[0, 0.13], [0.04, 1]]}
        part-3: {is: arc, at: [[0.61, 0], [0.55, 0.34], [0.27, 0.61]]}
        part-4: {is: line, at: [[0.27, 0.63], [0.91, 0.95]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.24, 0.55], [0.66, 1], [0.28, 0.25], [0, 0.95]]}
        part-2: {is: arc, at: [[0, 0.96], [0.22, 0.39], [0.7, 0]]}
        part-3: {is: arc, at: [[0.7, 0], [0.68, 0.37], [0.25, 0.54]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.15, 0.54], [0.72, 1], [0.1, 0.12], [0.01, 0.93]]}
        part-2: {is: arc, at: [[0, 0.9], [0.09, 0.33], [0.51, 0]]}
        part-3: {is: arc, at: [[0.51, 0], [0.52, 0.35], [0.15, 0.53]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.02], [0.28, 0.58], [0.74, 0.91]]}
        part-2: {is: arc, at: [[0.29, 1], [0, 0.48], [0.2, 0]]}
        part-3: {is: line, at: [[0.02, 0.2], [0.29, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.79, 0.01], [0.46, 0.72], [0.46, 0.72], [1.11, 1]]}
        part-2: {is: arc, at: [[0.01, 0.94], [0.19, 0.28], [0.79, 0.01]]}
        part-3: {is: line, at: [[0, 0], [0.02, 0.96]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.18, 0.31], [0.73, 0]]}
        part-2: {is: arc, at: [[0.73, 0], [0.54, 0.45], [0.08, 0.68]]}
        part-3: {is: arc, at: [[0.07, 0.69], [0.4, 0.95], [0.85, 0.99]]}
        part-4: {is: line, at: [[0.11, 0.2], [0.01, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.18, 0.46], [0.76, 1], [0.19, 0.22], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.18, 0.42], [0.59, 0]]}
        part-3: {is: arc, at: [[0.59, 0], [0.54, 0.34], [0.19, 0.48]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.2, 0.5], [0.83, 1], [0.05, 0.11], [0.14, 0.96]]}
        part-2: {is: arc, at: [[0, 0.13], [0.52, 0], [0.22, 0.47]]}
        part-3: {is: line, at: [[0.12, 0.95], [0, 0.15]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.29, 0.37], [0.88, 0]]}
        part-2: {is: arc, at: [[0.75, 0.4], [0.48, 0.75], [0.88, 0.97]]}
        part-3: {is: line, at: [[0.89, 0.02], [0.75, 0.4]]}
        part-4: {is: line, at: [[0.18, 0.62], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.68, 0.37], [0.33, 0.4], [0, 0.95], [0.58, 0.1]]}
        part-2: {is: arc, at: [[0.58, 0], [1.01, 0.09], [0.68, 0.37]]}
        part-3: {is: arc, at: [[0.33, 0.4], [0.62, 0.63], [0.7, 1]]}

  S:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.94], [0.39, 1], [0.72, 0.78]]}
        part-2: {is: line, at: [[0.72, 0.78], [0.09, 0.29]]}
        part-3: {is: arc, at: [[0.09, 0.29], [0.24, 0.01], [0.54, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.98], [0.57, 1], [0.89, 0.67]]}
        part-2: {is: arc, at: [[0.89, 0.67], [0.52, 0.43], [0.05, 0.41]]}
        part-3: {is: line, at: [[0, 0.38], [0.57, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.81], [0.35, 1], [0.31, 0.52]]}
        part-2: {is: arc, at: [[0.3, 0.52], [0.26, 0], [0.62, 0.12]]}
        part-3: {is: line, at: [[0.62, 0.12], [0.51, 0.46]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.73, 0.21]]}
        part-2: {is: arc, at: [[0.65, 0.32], [0.66, 0.72], [0.44, 0.93]]}
        part-3: {is: arc, at: [[0.26, 0.85], [0.44, 0.93], [0.66, 0.94]]}
        part-4: {is: arc, at: [[0.71, 0.22], [0.72, 0], [0.64, 0.33]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.85], [0.39, 0.46], [0, 0.2]]}
        part-2: {is: arc, at: [[0.08, 0.95], [0.39, 1], [0.67, 0.85]]}
        part-3: {is: arc, at: [[0, 0.2], [0.21, 0.04], [0.47, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.52, 0.84], [0.21, 0.17]]}
        part-2: {is: arc, at: [[0, 0.92], [0.28, 1], [0.52, 0.84]]}
        part-3: {is: arc, at: [[0.21, 0.17], [0.4, 0], [0.62, 0.05]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.66], [0.41, 1], [0.38, 0.4]]}
        part-2: {is: arc, at: [[0.38, 0.4], [0.17, 0], [0.53, 0.03]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.98], [0.41, 1], [0.7, 0.78]]}
        part-2: {is: line, at: [[0.7, 0.78], [0, 0.26]]}
        part-3: {is: arc, at: [[0, 0.26], [0.26, 0], [0.59, 0.05]]}
        part-4: {is: line, at: [[0.61, 0.06], [0.53, 0.11]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.04, 0.78], [0.55, 1], [0, 0.94]]}
        part-2: {is: line, at: [[0.1, 0.3], [1.04, 0.78]]}
        part-3: {is: line, at: [[0, 0.94], [0.28, 0.59]]}
        part-4: {is: arc, at: [[0.61, 0], [0.31, 0.09], [0.1, 0.29]]}

  T:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.62, 0.99], [0.55, 0.24], [0, 0.09], [1.33, 0]]}
        part-2: {is: line, at: [[0.39, 0.63], [0.63, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.11], [0.47, 0], [0.98, 0.09]]}
        part-2: {is: line, at: [[0.3, 1], [0.45, 0.21]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0.22], [0.58, 0], [0.55, 0.02], [0.26, 0.95]]}
        part-2: {is: arc, at: [[0.28, 0.96], [0.06, 1], [0, 0.83]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.05], [1.09, 0]]}
        part-2: {is: line, at: [[0.62, 0.42], [0.64, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.04], [1.62, 0], [0.65, 1], [0, 0.03]]}
        part-2: {is: line, at: [[0.62, 0.15], [0.65, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.53, 0.41], [0.54, 0.22], [0.01, 0.23], [1.05, 0]]}
        part-2: {is: line, at: [[0.52, 0.39], [0.47, 1]]}
        part-3: {is: line, at: [[0.08, 0.33], [0, 0.22]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.64, 0.1], [0.6, 1], [0, 0.19], [0.66, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.12], [0.63, 0]]}
        part-2: {is: line, at: [[0.07, 1], [0.12, 0.27]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.41, 1], [0.45, 0.13], [0.04, 0], [1.1, 0.01]]}
        part-2: {is: arc, at: [[1.15, 0.02], [1.11, 0.28], [0.92, 0.45]]}
        part-3: {is: line, at: [[0, 0.47], [0.06, 0.07]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.14], [0.49, 0], [1.02, 0.05]]}
        part-2: {is: line, at: [[0.55, 0.06], [0.66, 1]]}

  U:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.86, 0.23], [0.66, 0.64], [0.87, 1]]}
        part-2: {is: arc, at: [[0.05, 0.86], [0.57, 0.66], [0.87, 0.24]]}
        part-3: {is: arc, at: [[0.17, 0], [0, 0.41], [0.05, 0.86]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 1], [1.02, 0.63], [1.36, 0.01]]}
        part-2: {is: line, at: [[0, 0.92], [0.75, 0]]}
        part-3: {is: arc, at: [[0.75, 0], [0.46, 0.47], [0.41, 1]]}
        part-4: {is: line, at: [[1.36, 0.01], [0.96, 0.93]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 1], [0.67, 0.71], [0.83, 0.16]]}
        part-2: {is: arc, at: [[0, 0.36], [0.01, 0.71], [0.17, 1]]}
        part-3: {is: arc, at: [[0.85, 0.15], [0.76, 0.05], [0.68, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.06], [0.37, 0.94], [0.59, 0]]}
        part-2: {is: arc, at: [[0.59, 0], [0.58, 0.57], [0.83, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.95], [0.7, 0.74], [1.16, 0.22]]}
        part-2: {is: arc, at: [[0.33, 0.07], [0.08, 0.46], [0, 0.93]]}
        part-3: {is: arc, at: [[1.17, 0], [0.95, 0.44], [0.96, 0.91]]}
        part-4: {is: arc, at: [[0.98, 0.91], [1.21, 1], [1.48, 0.95]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 1], [0.75, 0.59], [0.95, 0]]}
        part-2: {is: arc, at: [[0.95, 0], [0.84, 0.52], [0.94, 0.98]]}
        part-3: {is: line, at: [[0.41, 0.07], [0.31, 1]]}
        part-4: {is: arc, at: [[0, 0.31], [0.2, 0.14], [0.4, 0.06]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.63, 0.66], [0.94, 0.03]]}
        part-2: {is: arc, at: [[0.24, 0], [0.03, 0.46], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.06, 0.56], [0.37, 1]]}
        part-2: {is: arc, at: [[0.64, 0.1], [0.71, 0.65], [1.06, 1]]}
        part-3: {is: arc, at: [[0.38, 0.99], [0.6, 0.57], [0.63, 0.08]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.88], [0.57, 0.59], [0.88, 0.04]]}
        part-2: {is: line, at: [[0.32, 0], [0, 0.87]]}
        part-3: {is: line, at: [[0.88, 0.03], [0.58, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 1], [0.67, 0.55], [0.72, 0]]}
        part-2: {is: arc, at: [[0.72, 0], [0.77, 0.49], [0.98, 0.92]]}
        part-3: {is: arc, at: [[0, 0.22], [0.01, 0.69], [0.3, 1]]}

  V:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 0.13], [0.72, 1], [0.72, 0.99], [0.98, 0]]}
        part-2: {is: line, at: [[0.03, 0.21], [0, 0.05]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.68, 0.66], [0.83, 0.07]]}
        part-2: {is: line, at: [[0.32, 0.09], [0.25, 1]]}
        part-3: {is: line, at: [[0.8, 0.06], [1.19, 0.11]]}
        part-4: {is: arc, at: [[0, 0.11], [0.17, 0], [0.36, 0.07]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0.68, 0.62], [0.9, 0]]}
        part-2: {is: arc, at: [[0.06, 0.09], [0, 0.54], [0.13, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0.96], [0.36, 0.47], [0.47, 0]]}
        part-2: {is: line, at: [[0, 0.12], [0.39, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.09, 0.53], [0.33, 1]]}
        part-2: {is: arc, at: [[0.33, 1], [0.64, 0.57], [0.73, 0.02]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.45, 1], [1.03, 0]]}
        part-2: {is: arc, at: [[0.29, 0.24], [0.28, 0.65], [0.45, 1]]}
        part-3: {is: line, at: [[0, 0.54], [0.29, 0.25]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 1], [0.79, 0.23], [0.24, 0], [0, 0.99]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 1], [0.91, 0]]}
        part-2: {is: arc, at: [[0, 0.06], [0.03, 0.58], [0.35, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.47, 1], [0.6, 0], [0, 0.54], [0.47, 1]]}

  W:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.48, 0.59], [0.75, 0.07]]}
        part-2: {is: line, at: [[0.11, 0], [0.03, 1]]}
        part-3: {is: arc, at: [[0.69, 0.95], [1.09, 0.6], [1.28, 0.09]]}
        part-4: {is: arc, at: [[0.72, 0.06], [0.62, 0.51], [0.69, 0.95]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.51, 1], [1, 0.6], [1.27, 0.06]]}
        part-2: {is: line, at: [[0.36, 0.04], [0, 0.97]]}
        part-3: {is: arc, at: [[0.02, 0.98], [0.35, 0.76], [0.51, 1]]}
        part-4: {is: line, at: [[0.3, 0.2], [0.38, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.19, 0.53], [0.54, 0.95]]}
        part-2: {is: arc, at: [[0.71, 0.22], [1.02, 0.68], [1.49, 1]]}
        part-3: {is: line, at: [[1.47, 0.99], [1.62, 0.03]]}
        part-4: {is: line, at: [[0.52, 0.95], [0.71, 0.21]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [0.8, 0.23], [0.19, 0.12], [0.01, 0.96]]}
        part-2: {is: angle, at: [[0.64, 1], [1.69, 0], [0.81, 0.24], [0.64, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.02], [0, 0.56], [0.27, 1]]}
        part-2: {is: line, at: [[0.27, 1], [0.79, 0.05]]}
        part-3: {is: arc, at: [[0.63, 0.08], [0.69, 0.57], [0.97, 0.95]]}
        part-4: {is: arc, at: [[0.97, 0.95], [1.27, 0.52], [1.34, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 0.22], [0.16, 1], [0.17, 1], [0.61, 0.66]]}
        part-2: {is: line, at: [[0.99, 0.91], [1.5, 0]]}
        part-3: {is: arc, at: [[0.61, 0.66], [0.7, 0.94], [0.99, 0.91]]}
        part-4: {is: line, at: [[0, 0.42], [0.14, 0.14]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 1], [1.05, 0.16], [0.62, 0.31], [0.66, 1]]}
        part-2: {is: angle, at: [[0.29, 0], [0.27, 1], [0, 0.17], [0.3, 0]]}
        part-3: {is: line, at: [[0.28, 1], [0.62, 0.31]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.1], [0.31, 0.96], [0.31, 0.96], [0.82, 0.38]]}
        part-2: {is: arc, at: [[1.02, 1], [1.46, 0.57], [1.7, 0]]}
        part-3: {is: line, at: [[0.8, 0.41], [1.08, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0.88], [1.07, 0.5], [0.98, 0]]}
        part-2: {is: arc, at: [[0.04, 0.04], [0, 0.53], [0.16, 1]]}
        part-3: {is: arc, at: [[0.16, 1], [0.42, 0.75], [0.48, 0.44]]}
        part-4: {is: line, at: [[0.49, 0.44], [0.66, 0.88]]}

  X:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.4, 0.48], [0.97, 0.12]]}
        part-2: {is: line, at: [[0.17, 0], [0.85, 0.96]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.93, 0]]}
        part-2: {is: arc, at: [[0.11, 0.11], [0.5, 0.05], [0.55, 0.51]]}
        part-3: {is: arc, at: [[0.54, 0.54], [0.59, 0.9], [0.92, 0.79]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 1], [0.92, 0.03], [0.94, 0], [1.01, 0.81]]}
        part-2: {is: line, at: [[0.02, 0.1], [0.97, 0.98]]}
        part-3: {is: line, at: [[0.1, 0.47], [0, 0.09]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.11, 1], [0.66, 0]]}
        part-2: {is: arc, at: [[0, 0.35], [0.25, 0.05], [0.39, 0.38]]}
        part-3: {is: arc, at: [[0.39, 0.39], [0.46, 0.76], [0.74, 0.81]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 1], [0.63, 0]]}
        part-2: {is: arc, at: [[0, 0.03], [0.38, 0.51], [0.88, 0.83]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.85, 0.93], [0.23, 1], [0.83, 0.02]]}
        part-2: {is: line, at: [[0.91, 0.04], [0.8, 0.01]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.64, 0.28], [1.29, 0.77], [0, 1], [1.12, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.75, 0]]}
        part-2: {is: arc, at: [[0.18, 0.04], [0.24, 0.52], [0.62, 0.83]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.95, 0]]}
        part-2: {is: arc, at: [[0.23, 0.1], [0.57, 0.47], [0.77, 0.93]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.99, 0], [0.99, 0], [1.01, 0.27]]}
        part-2: {is: line, at: [[0.32, 0.2], [0.83, 0.86]]}
        part-3: {is: line, at: [[0.34, 0.21], [0.15, 0.11]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.67, 0], [0.17, 0.08], [0.82, 0.92]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.98], [0.75, 0]]}
        part-2: {is: arc, at: [[0.17, 0.07], [0.37, 0.59], [0.72, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.96, 0.94], [0.06, 1], [0.81, 0.13]]}

  Y:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.03], [0.28, 0.4], [0.28, 0.4], [0.61, 0]]}
        part-2: {is: line, at: [[0.28, 0.42], [0.28, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.36], [0.48, 0.27], [0.73, 0.02]]}
        part-2: {is: line, at: [[0, 1], [0.24, 0.41]]}
        part-3: {is: line, at: [[0.18, 0], [0.14, 0.36]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 1], [0.39, 0]]}
        part-2: {is: line, at: [[0, 0.12], [0.27, 0.33]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 1], [0.45, 0.45], [0.75, 0.03]]}
        part-2: {is: arc, at: [[0, 0], [0.18, 0.27], [0.47, 0.46]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.6, 0.17]]}
        part-2: {is: arc, at: [[0.57, 0.23], [0.24, 0.31], [0.06, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.65], [0.37, 0.17], [0.37, 0.17], [0.33, 0.68]]}
        part-2: {is: arc, at: [[0.78, 0], [0.64, 0.54], [0.33, 1]]}
        part-3: {is: arc, at: [[0.33, 0.68], [0.63, 0.39], [0.78, 0]]}
        part-4: {is: arc, at: [[0.33, 1], [0.44, 0.81], [0.69, 0.68]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 1], [0.5, 0]]}
        part-2: {is: arc, at: [[0, 0.12], [0.01, 0.34], [0.15, 0.54]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.3, 1], [0.65, 0.08]]}
        part-2: {is: arc, at: [[0, 0], [0.17, 0.37], [0.52, 0.52]]}

  Z:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.99], [0.83, 0.99]]}
        part-2: {is: arc, at: [[0.53, 0.26], [0.35, 0.73], [0, 1]]}
        part-3: {is: arc, at: [[0.04, 0.17], [0.3, 0], [0.53, 0.26]]}
        part-4: {is: line, at: [[0.04, 0.57], [0.71, 0.48]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.41], [0.41, 0.82], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.29, 0.7], [0.71, 0.6]]}
        part-3: {is: arc, at: [[0.02, 0.17], [0.34, 0], [0.35, 0.32]]}
        part-4: {is: arc, at: [[0.35, 0.32], [0.09, 0.53], [0.23, 0.44]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.59, 0.03], [0.02, 0.9], [0.03, 0.05], [0.59, 0.02]]}
        part-2: {is: line, at: [[0, 0.92], [0.81, 0.92]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.53, 0.02], [0.38, 0.6]]}
        part-2: {is: arc, at: [[0.38, 0.6], [0.33, 1], [0.74, 0.99]]}
        part-3: {is: line, at: [[0.02, 0.38], [0.76, 0.38]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.6, 0.15], [0.37, 0.99], [0, 0], [0.62, 0.14]]}
        part-2: {is: line, at: [[0.38, 0.99], [0.88, 0.98]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.06], [1.11, 0.09], [1.12, 0.09], [0.43, 0.93]]}
        part-2: {is: line, at: [[0.43, 0.94], [1.23, 0.96]]}
        part-3: {is: line, at: [[0.18, 0.14], [0, 0.05]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.44, 0], [0.31, 0.67]]}
        part-2: {is: arc, at: [[0.02, 0.84], [0.25, 0.95], [0.5, 0.89]]}
        part-3: {is: arc, at: [[0.31, 0.71], [0.11, 1], [0.03, 0.79]]}
        part-4: {is: line, at: [[0.21, 0.56], [0.35, 0.54]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0.12], [0.59, 0.6], [0.21, 0.97]]}
        part-2: {is: line, at: [[0.22, 0.53], [1.06, 0.56]]}
        part-3: {is: line, at: [[0.21, 0.97], [0.99, 1]]}
        part-4: {is: line, at: [[0, 0], [0.81, 0.12]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.68, 0.05], [0.24, 0.85], [0, 0], [0.68, 0.04]]}
        part-2: {is: arc, at: [[0.23, 0.85], [0.64, 1], [1.11, 0.93]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.23, 0.01], [0.01, 0.97], [0.21, 0.05], [1.23, 0.01]]}
        part-2: {is: line, at: [[0, 0.97], [1.18, 0.97]]}
