# Written by scripts/build-model.
format: 1

rules:
  "0":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.66, 0.73], [0.61, 0]]}
        part-2: {is: arc, at: [[0.3, 0.15], [0.05, 0.55], [0, 1]]}
        part-3: {is: line, at: [[0.6, 0], [0.33, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.67, 0.66], [0.63, 0]]}
        part-2: {is: arc, at: [[0.63, 0], [0.14, 0.21], [0, 0.8]]}
        part-3: {is: arc, at: [[0.24, 0.06], [0.1, 0.5], [0.2, 1]]}
        part-4: {is: arc, at: [[0, 0.8], [0.2, 0.91], [0.45, 0.81]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.44], [0.6, 1], [0.93, 0.26]]}
        part-2: {is: arc, at: [[0.84, 0.16], [0.4, 0], [0.09, 0.39]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0.05], [0.43, 0.64], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.46], [0.31, 0]]}
        part-3: {is: line, at: [[0.34, 0.07], [0.5, 0.02]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.11], [0.65, 0.8], [0, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.05, 0.43], [0.4, 0.03]]}
        part-3: {is: arc, at: [[0.16, 0.24], [0.46, 0], [0.83, 0.11]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0], [0.97, 0.37], [0.19, 1]]}
        part-2: {is: arc, at: [[0.19, 1], [0, 0.64], [0.07, 0.23]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.25], [0, 0.71], [0.33, 1]]}
        part-2: {is: arc, at: [[0.32, 1], [0.62, 0.47], [0.29, 0.01]]}
        part-3: {is: arc, at: [[0.07, 0.32], [0.15, 0.14], [0.28, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.27, 0.11], [0.75, 1], [0, 0.4]]}
        part-2: {is: arc, at: [[0.14, 0.13], [0.78, 0], [1.38, 0.09]]}
        part-3: {is: arc, at: [[0.15, 0.3], [0.5, 0.09], [0.91, 0.03]]}
        part-4: {is: arc, at: [[0.06, 0.5], [0.05, 0.31], [0.17, 0.14]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0, 0.51], [0.27, 0]]}
        part-2: {is: arc, at: [[0.58, 0.21], [0.64, 0.72], [0.26, 1]]}
        part-3: {is: arc, at: [[0.27, 0], [0.56, 0.12], [0.61, 0.43]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.68], [0.93, 1], [1.72, 0.52]]}
        part-2: {is: arc, at: [[1.72, 0.52], [1.15, 0], [0.36, 0.09]]}
        part-3: {is: arc, at: [[0.35, 0.02], [0.06, 0.29], [0, 0.65]]}

  "1":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.44, 0], [0.5, 1], [0, 0.87], [0.43, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0, 0.47], [0.15, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.22, 0.52], [0.31, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.57, 0], [0.56, 1]]}
        part-2: {is: arc, at: [[0, 0.53], [0.36, 0.34], [0.56, 0.01]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 0.03], [0.38, 0.5], [0.34, 1]]}
        part-2: {is: line, at: [[0, 0.41], [0.56, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.07, 0.45], [0.32, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 0.01], [0, 1], [0.01, 0.22], [0.06, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.42, 0]]}
        part-2: {is: line, at: [[0.42, 0], [0.25, 0.24]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0, 0.51], [0.17, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.12, 0.47], [0.1, 1]]}

  "2":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.54, 0.52], [0, 0.62]]}
        part-2: {is: arc, at: [[0.06, 0.63], [0.46, 1], [0.86, 0.84]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [0.27, 0], [0.52, 0.17]]}
        part-2: {is: line, at: [[0.51, 0.17], [0.23, 0.92]]}
        part-3: {is: arc, at: [[0.23, 0.92], [0.56, 1], [0.93, 0.93]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.41, 0], [0.1, 1], [0.1, 1], [0.68, 0.82]]}
        part-2: {is: line, at: [[0, 0.18], [0.41, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0.41, 0.55], [0, 0.85]]}
        part-2: {is: arc, at: [[0, 0.85], [0.39, 0.65], [0.68, 1]]}
        part-3: {is: line, at: [[0.17, 0.13], [0.49, 0.02]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.27], [0.43, 0.8], [0, 0.99]]}
        part-2: {is: arc, at: [[0.06, 0.36], [0.3, 0], [0.62, 0.27]]}
        part-3: {is: line, at: [[0.02, 0.96], [0.6, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.54, 0.05], [0.04, 0.88]]}
        part-2: {is: arc, at: [[0, 0.11], [0.26, 0], [0.54, 0.05]]}
        part-3: {is: arc, at: [[0.04, 0.88], [0.3, 1], [0.62, 0.95]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.04], [0.3, 0.57], [0, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.34, 0.77], [0.74, 0.79]]}
        part-3: {is: arc, at: [[0.02, 0.22], [0.18, 0], [0.43, 0.04]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.3, 0.52], [0.05, 0.97]]}
        part-2: {is: arc, at: [[0, 0.42], [0.11, 0.14], [0.33, 0]]}
        part-3: {is: line, at: [[0.05, 0.96], [0.44, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.69, 0.02], [0.56, 0.69], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.28, 0.68], [0.71, 0.84]]}
        part-3: {is: line, at: [[0.52, 0.04], [0.69, 0.02]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.24], [0.49, 0.79], [0, 0.99]]}
        part-2: {is: arc, at: [[0.33, 0.31], [0.45, 0], [0.73, 0.24]]}
        part-3: {is: arc, at: [[0, 0.99], [0.29, 0.83], [0.62, 1]]}

  "3":
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.9], [0.28, 0.48]]}
        part-2: {is: arc, at: [[0.28, 0.47], [0.47, 0.22], [0.31, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.35], [0.66, 0.41], [0.98, 0.66]]}
        part-2: {is: arc, at: [[0.98, 0.66], [0.67, 0.99], [0.25, 1]]}
        part-3: {is: arc, at: [[0, 0.03], [0.32, 0], [0.3, 0.32]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.96], [0.58, 0.66]]}
        part-2: {is: arc, at: [[0.12, 0.47], [0.37, 0.34], [0.55, 0.11]]}
        part-3: {is: arc, at: [[0.55, 0.1], [0.32, 0], [0.07, 0.07]]}
        part-4: {is: arc, at: [[0.58, 0.66], [0.37, 0.49], [0.12, 0.47]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.37, 0.86], [0.37, 0.39]]}
        part-2: {is: arc, at: [[0.35, 0.38], [0.46, 0.04], [0.19, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.38, 0.91], [0.3, 0.48]]}
        part-2: {is: arc, at: [[0.25, 0.51], [0.47, 0.34], [0.6, 0.06]]}
        part-3: {is: arc, at: [[0.6, 0.06], [0.38, 0], [0.18, 0.15]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0.4], [0.5, 0.88], [0.08, 1]]}
        part-2: {is: arc, at: [[0, 0.25], [0.3, 0], [0.3, 0.4]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.42, 1], [0.33, 0.49]]}
        part-2: {is: arc, at: [[0.33, 0.49], [0.3, 0], [0.03, 0.3]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.56], [0.31, 0.09], [0, 0]]}
        part-2: {is: arc, at: [[0.01, 1], [0.25, 0.89], [0.15, 0.56]]}

  "4":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.69, 1], [0.66, 0]]}
        part-2: {is: arc, at: [[0, 0.5], [0.45, 0.6], [0.89, 0.46]]}
        part-3: {is: line, at: [[0.06, 0.08], [0, 0.5]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.3, 1], [0.41, 0.25]]}
        part-2: {is: arc, at: [[0, 0], [0.01, 0.31], [0.22, 0.49]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0, 0.48], [0.42, 0.64]]}
        part-2: {is: line, at: [[0.03, 1], [0.29, 0.35]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.54], [0.71, 0.36], [0.3, 0], [0, 0.54]]}
        part-2: {is: line, at: [[0.36, 1], [0.79, 0.02]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 1], [0.32, 0.48], [0.57, 0]]}
        part-2: {is: arc, at: [[0.14, 0.05], [0, 0.41], [0.42, 0.46]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.63], [0.51, 0.68]]}
        part-2: {is: line, at: [[0.32, 0], [0.01, 0.53]]}
        part-3: {is: line, at: [[0.41, 1], [0.45, 0.53]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.56], [0.48, 0.57], [0.72, 0.17]]}
        part-2: {is: line, at: [[0.73, 0.15], [0.57, 1]]}
        part-3: {is: line, at: [[0.14, 0], [0, 0.56]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 0.03], [0, 0.63], [0.02, 0.64], [0.76, 0.54]]}
        part-2: {is: arc, at: [[0.52, 1], [0.52, 0.49], [0.72, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.48], [0.5, 0.53]]}
        part-2: {is: line, at: [[0.36, 1], [0.42, 0.32]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.62], [0.31, 0.65], [0.43, 0.39]]}
        part-2: {is: line, at: [[0.42, 0.36], [0.31, 1]]}
        part-3: {is: line, at: [[0.24, 0], [0, 0.63]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0], [0, 0.43], [0.41, 0.54]]}
        part-2: {is: line, at: [[0.19, 1], [0.3, 0.29]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 1], [0.56, 0]]}
        part-2: {is: arc, at: [[0.16, 0.06], [0, 0.38], [0.18, 0.54]]}

  "5":
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.37], [0.96, 0.72], [0.22, 0], [0, 0.37]]}
        part-2: {is: arc, at: [[0.96, 0.72], [0.61, 1], [0.18, 0.8]]}
        part-3: {is: arc, at: [[0.25, 0.01], [0.45, 0.13], [0.7, 0.03]]}
        part-4: {is: line, at: [[0.18, 0.81], [0.31, 0.7]]}
        part-5: {is: line, at: [[0.75, 0.06], [0.52, 0.09]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.23, 0.16], [0.91, 0]]}
        part-2: {is: arc, at: [[0, 0.99], [0.35, 1], [0.56, 0.69]]}
        part-3: {is: arc, at: [[0.56, 0.69], [0.36, 0.51], [0.09, 0.53]]}
        part-4: {is: line, at: [[0.09, 0.53], [0.29, 0.12]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.33, 0.96], [0.35, 0.12], [0.42, 0.09], [1.03, 0]]}
        part-2: {is: arc, at: [[0, 0.89], [0.17, 1], [0.33, 0.96]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.46], [0.36, 0.62], [0.27, 1]]}
        part-2: {is: line, at: [[0.11, 0.05], [0.01, 0.46]]}
        part-3: {is: line, at: [[0, 0.1], [0.55, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0.23], [0.99, 0]]}
        part-2: {is: arc, at: [[0, 0.89], [0.27, 1], [0.27, 0.64]]}
        part-3: {is: arc, at: [[0.27, 0.64], [0.01, 0.43], [0.18, 0.19]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.57, 0.94], [0.2, 0.38]]}
        part-2: {is: line, at: [[0.17, 0.38], [0.24, 0.01]]}
        part-3: {is: line, at: [[0.19, 0.04], [0.63, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.81], [0.11, 0.5]]}
        part-2: {is: line, at: [[0.28, 0.07], [0.79, 0]]}
        part-3: {is: line, at: [[0.1, 0.5], [0.24, 0.09]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.46, 0.9], [0.16, 0.51]]}
        part-2: {is: line, at: [[0.16, 0.52], [0.37, 0]]}
        part-3: {is: line, at: [[0.35, 0.07], [0.85, 0.02]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.44, 0.9], [0.37, 0.42], [0.62, 0]]}
        part-2: {is: line, at: [[0.42, 0.31], [1.02, 0.28]]}
        part-3: {is: arc, at: [[0, 0.95], [0.23, 1], [0.44, 0.9]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.29, 0.62], [0.52, 0.94], [0.17, 1]]}
        part-2: {is: arc, at: [[0, 0.39], [0.03, 0.59], [0.29, 0.62]]}
        part-3: {is: line, at: [[0.01, 0.3], [0.47, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.42, 0.99], [0.68, 0.63]]}
        part-2: {is: arc, at: [[0.68, 0.63], [0.4, 0.45], [0.07, 0.58]]}
        part-3: {is: line, at: [[0.07, 0.58], [0.13, 0.26]]}
        part-4: {is: line, at: [[0.15, 0.13], [0.51, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.42, 0.97], [0.6, 0.62]]}
        part-2: {is: arc, at: [[0.6, 0.62], [0.28, 0.42], [0.43, 0.06]]}
        part-3: {is: line, at: [[0.33, 0.11], [0.8, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.43, 1], [0.24, 0.53]]}
        part-2: {is: line, at: [[0.38, 0.13], [0.98, 0]]}
        part-3: {is: arc, at: [[0.23, 0.53], [0.22, 0.3], [0.36, 0.14]]}

  "6":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0, 0.47], [0.09, 0.94]]}
        part-2: {is: arc, at: [[0.09, 0.94], [0.45, 0.73], [0.58, 0.33]]}
        part-3: {is: arc, at: [[0.58, 0.33], [0.38, 0.64], [0.38, 1]]}
        part-4: {is: line, at: [[0.38, 1], [0.59, 0.88]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.08, 0.45], [0.34, 0]]}
        part-2: {is: arc, at: [[0.13, 0.73], [0.19, 0.91], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.93], [0.69, 0.51]]}
        part-2: {is: line, at: [[0.23, 0], [0, 1]]}
        part-3: {is: arc, at: [[0.69, 0.51], [0.39, 0.65], [0.27, 0.96]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.78], [0.23, 0.32], [0.58, 0]]}
        part-2: {is: arc, at: [[0.12, 1], [0.19, 0.69], [0.41, 0.73]]}
        part-3: {is: arc, at: [[0.42, 0.75], [0.22, 0.87], [0.01, 0.8]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.09, 0.43], [0.4, 0]]}
        part-2: {is: arc, at: [[0.11, 0.62], [0.28, 0.89], [0, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0, 0.39], [0.4, 0]]}
        part-2: {is: arc, at: [[0.03, 0.74], [0.27, 0.82], [0.17, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.66], [0.34, 0.8], [0.05, 1]]}
        part-2: {is: arc, at: [[0.05, 1], [0, 0.49], [0.16, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.21, 0.36], [0.69, 0]]}
        part-2: {is: arc, at: [[0.06, 0.73], [0.39, 0.95], [0, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0.52], [0.37, 0.87], [0, 0.69]]}
        part-2: {is: line, at: [[0, 0.69], [0.3, 0]]}
        part-3: {is: arc, at: [[0.16, 1], [0.33, 0.66], [0.66, 0.52]]}

  "7":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.73, 0.02], [0.91, 0.86]]}
        part-2: {is: line, at: [[0.37, 0.49], [1.31, 0.31]]}
        part-3: {is: arc, at: [[0.87, 0.91], [0.9, 1], [0.99, 0.93]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.33], [0.17, 0], [0.43, 0.38]]}
        part-2: {is: line, at: [[0.43, 0.38], [0.05, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.35, 0.55], [0.36, 0.03]]}
        part-2: {is: line, at: [[0.06, 0.62], [0.47, 0.64]]}
        part-3: {is: line, at: [[0.36, 0.03], [0, 0.02]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.27, 0.6], [0.73, 0.55], [0.84, 0.13], [0.41, 1]]}
        part-2: {is: arc, at: [[0.16, 0], [0.4, 0.31], [0.84, 0.13]]}
        part-3: {is: line, at: [[0, 0.34], [0.16, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.59, 0.27], [0.39, 1]]}
        part-2: {is: arc, at: [[0, 0.06], [0.35, 0], [0.59, 0.27]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 1], [0.62, 0.08], [0.62, 0.08], [0.24, 0.04]]}
        part-2: {is: line, at: [[0, 0.3], [0.25, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.05], [0.34, 0], [0.6, 0.26]]}
        part-2: {is: line, at: [[0.6, 0.26], [0.02, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.09, 0.57], [0.62, 0.59], [0.71, 0.1], [0.5, 1]]}
        part-2: {is: line, at: [[0, 0], [0.7, 0.1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.49, 0.14], [0.37, 1], [0.13, 0.52], [0.67, 0.47]]}
        part-2: {is: arc, at: [[0, 0.04], [0.27, 0], [0.49, 0.14]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.55, 0.51], [0.64, 1]]}
        part-2: {is: arc, at: [[0.28, 0.63], [0.52, 0.43], [0.91, 0.49]]}
        part-3: {is: line, at: [[0.01, 0.07], [0.63, 0]]}
        part-4: {is: line, at: [[0.05, 0.19], [0, 0.08]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.03], [0.4, 0.48], [0.4, 1]]}
        part-2: {is: line, at: [[0, 0.51], [0.74, 0.54]]}
        part-3: {is: line, at: [[0.03, 0], [0.67, 0.03]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.81, 0], [0.46, 0.43], [0.33, 1]]}
        part-2: {is: line, at: [[0, 0.02], [0.81, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.06], [0.4, 0], [0.73, 0.21]]}
        part-2: {is: line, at: [[0.73, 0.21], [0.24, 1]]}
        part-3: {is: line, at: [[0.19, 0.21], [0.01, 0.04]]}

  "8":
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.16, 0.53], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.04, 0.65], [0.29, 0.41]]}
        part-3: {is: arc, at: [[0.3, 0.32], [0.26, 0.07], [0.01, 0.04]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.6], [0, 1], [0.25, 0.75]]}
        part-2: {is: arc, at: [[0.24, 0.76], [0.18, 0.28], [0.45, 0]]}
        part-3: {is: arc, at: [[0.48, 0.03], [0.38, 0.32], [0.15, 0.55]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 1], [0.3, 0]]}
        part-2: {is: arc, at: [[0.43, 0.35], [0.09, 0.61], [0, 0.99]]}
        part-3: {is: arc, at: [[0.33, 0.01], [0.54, 0.11], [0.56, 0.41]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.5], [0.41, 0], [0.69, 0.24]]}
        part-2: {is: arc, at: [[0.72, 0.3], [0.27, 0.56], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0.34, 0.96], [0.32, 0.5]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 1], [0.64, 0]]}
        part-2: {is: arc, at: [[0.15, 0.57], [0.44, 0.84], [0.15, 1]]}
        part-3: {is: arc, at: [[0.2, 0.21], [0, 0.32], [0.15, 0.57]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.63], [0, 1], [0.18, 0.55]]}
        part-2: {is: arc, at: [[0.27, 0], [0.32, 0.36], [0.03, 0.6]]}
        part-3: {is: arc, at: [[0.18, 0.55], [0.01, 0.16], [0.29, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 0.51], [0.2, 1], [0.55, 0.89]]}
        part-2: {is: arc, at: [[0.01, 0.22], [0.3, 0], [0.42, 0.44]]}
        part-3: {is: line, at: [[0.55, 0.89], [0, 0.25]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.43], [0.46, 1], [0, 0.97]]}
        part-2: {is: arc, at: [[0.42, 0], [0.1, 0.06], [0.28, 0.43]]}
        part-3: {is: line, at: [[0, 0.97], [0.4, 0.07]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.02, 0.57], [0.43, 0.3]]}
        part-2: {is: line, at: [[0, 0.24], [0.32, 0.97]]}
        part-3: {is: arc, at: [[0.3, 0.04], [0.1, 0], [0, 0.24]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.89], [0.47, 1], [0.25, 0.64]]}
        part-2: {is: line, at: [[0.48, 0.08], [0.11, 0.89]]}
        part-3: {is: arc, at: [[0.25, 0.64], [0, 0.42], [0.09, 0.11]]}
        part-4: {is: arc, at: [[0.11, 0.11], [0.29, 0], [0.45, 0.07]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.46], [0.46, 1], [0.86, 0.75]]}
        part-2: {is: arc, at: [[0.24, 0.04], [0.61, 0], [0.47, 0.46]]}
        part-3: {is: arc, at: [[0.86, 0.75], [0.48, 0.46], [0, 0.34]]}
        part-4: {is: line, at: [[0, 0.34], [0.32, 0.03]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.41], [0.89, 0]]}
        part-2: {is: arc, at: [[0.5, 0.09], [0.13, 0.18], [0.26, 0.57]]}
        part-3: {is: arc, at: [[0.26, 0.57], [0.34, 0.96], [0, 1]]}

  "9":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.38], [0, 0.49], [0.03, 0.19]]}
        part-2: {is: arc, at: [[0.04, 0.19], [0.3, 0], [0.32, 0.3]]}
        part-3: {is: line, at: [[0.11, 1], [0.29, 0.38]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.31], [0.39, 0], [0.01, 0.17]]}
        part-2: {is: arc, at: [[0, 0.19], [0.28, 0.53], [0.26, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.36], [0.21, 0], [0.51, 0.22]]}
        part-2: {is: arc, at: [[0.37, 1], [0.38, 0.54], [0.52, 0.11]]}
        part-3: {is: arc, at: [[0.52, 0.12], [0.3, 0.32], [0, 0.36]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.59], [0.4, 0]]}
        part-2: {is: arc, at: [[0.18, 0.51], [0.02, 0.19], [0.35, 0.02]]}
        part-3: {is: arc, at: [[0.41, 0.02], [0.38, 0.31], [0.18, 0.51]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.01], [0.35, 0.43], [0.34, 1]]}
        part-2: {is: line, at: [[0.35, 0.99], [0.37, 0]]}
        part-3: {is: arc, at: [[0.3, 0.15], [0, 0.32], [0.05, 0.01]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.51, 1], [0.56, 0.48], [0.78, 0]]}
        part-2: {is: arc, at: [[0.79, 0.01], [0.46, 0.34], [0, 0.34]]}
        part-3: {is: arc, at: [[0, 0.34], [0.2, 0.05], [0.54, 0.04]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 1], [0.4, 0.35], [0.38, 0.37], [0, 0.35]]}
        part-2: {is: arc, at: [[0, 0.34], [0.22, 0], [0.38, 0.36]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.51], [0.13, 0], [0.58, 0.02]]}
        part-2: {is: line, at: [[0.32, 1], [0.57, 0.02]]}
        part-3: {is: arc, at: [[0.58, 0.01], [0.37, 0.36], [0, 0.51]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.57, 0.63], [0.27, 0.02]]}
        part-2: {is: arc, at: [[0.25, 0], [0, 0.32], [0.37, 0.37]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.19], [0.52, 0.19], [0.22, 0.49]]}
        part-2: {is: arc, at: [[0.16, 1], [0.59, 0.93], [0.53, 0.41]]}
        part-3: {is: arc, at: [[0.22, 0.49], [0, 0.21], [0.31, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.79], [0.53, 0.21]]}
        part-2: {is: arc, at: [[0.24, 0.45], [0.24, 0], [0.56, 0.15]]}
        part-3: {is: line, at: [[0.53, 0.3], [0.25, 0.45]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 1], [0.39, 0.6], [0.37, 0.14]]}
        part-2: {is: arc, at: [[0.38, 0.21], [0, 0.43], [0.1, 0]]}
        part-3: {is: line, at: [[0.13, 0.01], [0.34, 0.14]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.51, 0.89], [0.47, 0]]}
        part-2: {is: arc, at: [[0.48, 0], [0.34, 0.4], [0.05, 0.35]]}
        part-3: {is: arc, at: [[0.05, 0.35], [0.21, 0.04], [0.48, 0.02]]}
        part-4: {is: arc, at: [[0, 0.93], [0.25, 1], [0.51, 0.89]]}

  A:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 0.01], [0.79, 1], [0, 0.99], [0.31, 0]]}
        part-2: {is: T-junction, at: [[0.08, 0.63], [0.67, 0.58], [0.14, 0.14], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.52, 0], [0.52, 0], [0.66, 0.97]]}
        part-2: {is: T-junction, at: [[0.16, 0.61], [0.7, 0.59], [0.29, 0.24], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.57, 0], [0, 0.94], [0.61, 1], [0.57, 0.02]]}
        part-2: {is: T-junction, at: [[0.16, 0.65], [0.64, 0.62], [0, 0.94], [0.49, 0.11]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.26, 0.53], [0.67, 0.53], [0.83, 0], [0.62, 1]]}
        part-2: {is: arc, at: [[0, 0.94], [0.32, 0.39], [0.83, 0]]}
        part-3: {is: line, at: [[0.23, 0.47], [0, 0.94]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.96], [0.32, 0], [0.32, 0], [0.49, 1]]}
        part-2: {is: line, at: [[0.15, 0.3], [0.04, 0.98]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.32, 0.63], [0.79, 0.62], [0.86, 0], [0.95, 0.97]]}
        part-2: {is: arc, at: [[0, 1], [0.33, 0.42], [0.86, 0]]}
        part-3: {is: line, at: [[0.25, 0.44], [0.01, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.61], [0.58, 0.63], [1.12, 0.46]]}
        part-2: {is: arc, at: [[0.3, 0], [0.64, 0.42], [0.81, 0.95]]}
        part-3: {is: arc, at: [[0.13, 1], [0.13, 0.48], [0.33, 0]]}
        part-4: {is: line, at: [[0.11, 0.3], [0.13, 1]]}
        part-5: {is: line, at: [[0.84, 0.97], [0.62, 0.75]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.97], [0.96, 0], [0.97, 0.01], [0.52, 1]]}
        part-2: {is: line, at: [[0.27, 0.63], [0.75, 0.72]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.46, 0], [1.36, 1]]}
        part-2: {is: arc, at: [[1.36, 0.99], [0.96, 0.59], [0.33, 0.48]]}
        part-3: {is: arc, at: [[0.24, 0.93], [0.19, 0.43], [0.46, 0]]}
        part-4: {is: line, at: [[0, 0.14], [0.25, 0.94]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.2, 0.4], [0.7, 0.01]]}
        part-2: {is: arc, at: [[0.7, 0.29], [0.43, 0.73], [0, 1]]}
        part-3: {is: arc, at: [[0.52, 0.95], [0.55, 0.59], [0.7, 0.27]]}
        part-4: {is: line, at: [[0.72, 0], [0.66, 0.34]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0], [0.7, 0.92]]}
        part-2: {is: arc, at: [[0.1, 1], [0, 0.51], [0.06, 0]]}
        part-3: {is: arc, at: [[0.03, 0.65], [0.44, 0.71], [0.82, 0.61]]}
        part-4: {is: line, at: [[0.03, 0.34], [0.1, 1]]}

  B:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.45, 0.38], [1.08, 0]]}
        part-2: {is: line, at: [[0.64, 0.16], [0.02, 0.98]]}
        part-3: {is: arc, at: [[0.58, 0.49], [0.92, 0.66], [0.58, 1]]}
        part-4: {is: arc, at: [[1.08, 0], [0.91, 0.35], [0.55, 0.51]]}
        part-5: {is: arc, at: [[0.13, 0.22], [0.32, 0.31], [0.65, 0.17]]}
        part-6: {is: arc, at: [[0.6, 1], [0.31, 0.99], [0.25, 0.9]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.43], [0.63, 0.81], [0.14, 1]]}
        part-2: {is: arc, at: [[0.09, 0.98], [0, 0.52], [0.05, 0.03]]}
        part-3: {is: arc, at: [[0.05, 0.03], [0.41, 0], [0.25, 0.4]]}
        part-4: {is: line, at: [[0.02, 0.13], [0.09, 0.99]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.51], [0.75, 0.7], [0.35, 0.99]]}
        part-2: {is: arc, at: [[0.03, 1], [0, 0.49], [0.2, 0]]}
        part-3: {is: line, at: [[0.07, 0.18], [0.04, 0.98]]}
        part-4: {is: arc, at: [[0.2, 0.02], [0.49, 0.15], [0.32, 0.5]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.2, 0.94], [0.37, 0.06]]}
        part-2: {is: arc, at: [[0, 0.67], [0.21, 0.28], [0.53, 0]]}
        part-3: {is: arc, at: [[0.53, 0], [0.59, 0.35], [0.31, 0.6]]}
        part-4: {is: arc, at: [[0.33, 0.58], [0.51, 0.8], [0.26, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.3, 0.51], [0.64, 0.83], [0.15, 0.98]]}
        part-2: {is: arc, at: [[0, 0.99], [0.18, 0.39], [0.62, 0]]}
        part-3: {is: line, at: [[0.33, 0.17], [0, 0.99]]}
        part-4: {is: arc, at: [[0.62, 0], [0.61, 0.35], [0.28, 0.52]]}
        part-5: {is: arc, at: [[0.14, 0.94], [0.22, 0.93], [0.35, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.72, 0.1], [0, 0.85], [0.23, 0.28], [0.72, 0.1]]}
        part-2: {is: line, at: [[0, 0.85], [1.07, 0]]}
        part-3: {is: arc, at: [[0.58, 0.51], [0.52, 1], [0.04, 1]]}
        part-4: {is: arc, at: [[1.07, 0], [0.89, 0.34], [0.56, 0.5]]}
        part-5: {is: line, at: [[0.04, 1], [0.52, 0.89]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.52], [0.46, 0.84], [0.03, 1]]}
        part-2: {is: arc, at: [[0.02, 0.89], [0, 0.43], [0.14, 0]]}
        part-3: {is: arc, at: [[0.15, 0], [0.34, 0.23], [0.13, 0.53]]}
        part-4: {is: line, at: [[0, 0.12], [0.03, 0.88]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 1], [0.54, 0.91], [0.44, 0.49]]}
        part-2: {is: arc, at: [[0.56, 0], [0.2, 0.4], [0, 0.94]]}
        part-3: {is: line, at: [[0.01, 0.95], [0.24, 0.29]]}
        part-4: {is: line, at: [[0.4, 0.48], [0.56, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.42], [0.5, 0.04], [0.01, 0]]}
        part-2: {is: arc, at: [[0.89, 0.78], [0.59, 0.51], [0.2, 0.44]]}
        part-3: {is: line, at: [[0.11, 0.23], [0.29, 0.88]]}
        part-4: {is: arc, at: [[0.15, 0.96], [0.55, 1], [0.89, 0.78]]}
        part-5: {is: line, at: [[0, 0], [0.2, 0.7]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.31], [0.48, 0], [0.94, 0.22]]}
        part-2: {is: arc, at: [[0.58, 0.55], [0.99, 0.52], [1.32, 0.74]]}
        part-3: {is: arc, at: [[1.32, 0.74], [1.02, 1], [0.6, 0.93]]}
        part-4: {is: line, at: [[0.27, 0.14], [0.46, 0.92]]}
        part-5: {is: line, at: [[0.94, 0.22], [0.61, 0.55]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.74], [0.11, 0.34], [0.27, 0]]}
        part-2: {is: arc, at: [[0.35, 0.61], [0.39, 1], [0.1, 0.89]]}
        part-3: {is: arc, at: [[0.27, 0], [0.19, 0.32], [0.35, 0.61]]}
        part-4: {is: line, at: [[0, 0.3], [0.09, 0.74]]}

  C:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.01, 0.41], [0.45, 0]]}
        part-2: {is: line, at: [[0.45, 0], [0.42, 0.43]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.12, 0.3], [0.5, 0.01]]}
        part-2: {is: arc, at: [[0.52, 0.94], [0.24, 1], [0, 0.85]]}
        part-3: {is: line, at: [[0.47, 0.41], [0.53, 0.12]]}
        part-4: {is: line, at: [[0.52, 0], [0.5, 0.38]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.57, 1], [1.15, 0.89]]}
        part-2: {is: arc, at: [[0.82, 0], [0.32, 0.38], [0, 0.91]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.77, 0.06], [0.28, 0.13], [0, 0.57]]}
        part-2: {is: line, at: [[0.11, 0], [0.77, 0.06]]}
        part-3: {is: arc, at: [[0, 0.57], [0.29, 0.91], [0.71, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.6, 1], [1.29, 0.8]]}
        part-2: {is: arc, at: [[0.42, 0], [0.12, 0.27], [0, 0.67]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.15, 0.32], [0.71, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.96, 0], [0.35, 0.16], [0, 0.7]]}
        part-2: {is: arc, at: [[0, 0.7], [0.44, 0.99], [0.97, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0, 0.43], [0.3, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.83], [0.19, 0.26], [0.66, 0]]}
        part-2: {is: arc, at: [[0.66, 0], [0.69, 0.14], [0.61, 0.21]]}
        part-3: {is: arc, at: [[0.59, 0.96], [0.27, 1], [0, 0.83]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0], [0.23, 0.38], [0, 0.92]]}
        part-2: {is: arc, at: [[0, 0.92], [0.26, 1], [0.56, 0.93]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.02, 0.34], [0.5, 0]]}
        part-2: {is: line, at: [[0, 0.95], [0.77, 0.9]]}

  D:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.89], [0.28, 0], [0.97, 0.72]]}
        part-2: {is: arc, at: [[0.98, 0.73], [0.56, 0.96], [0.06, 1]]}
        part-3: {is: line, at: [[0, 0.02], [0.03, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.95], [0.75, 0.61], [0.78, 0.01]]}
        part-2: {is: arc, at: [[0.75, 0], [0.43, 0.44], [0.74, 0.87]]}
        part-3: {is: arc, at: [[0.03, 0.92], [0.13, 0.73], [0.26, 0.95]]}
        part-4: {is: line, at: [[0.17, 0.51], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.56, 0.54], [0.18, 0]]}
        part-2: {is: arc, at: [[0.17, 0], [0, 0.46], [0.04, 0.98]]}
        part-3: {is: line, at: [[0.05, 0.99], [0.04, 0.14]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.95], [0.54, 0.62], [0.61, 0]]}
        part-2: {is: arc, at: [[0.61, 0], [0.17, 0.41], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.25, 0.12]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.65, 0.78], [0.65, 0.01]]}
        part-2: {is: arc, at: [[0.65, 0], [0.27, 0.35], [0.1, 0.86]]}
        part-3: {is: line, at: [[0.12, 0.95], [0.41, 0.11]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.7, 0.02], [0, 0.82], [0.18, 0.28], [0.7, 0.02]]}
        part-2: {is: arc, at: [[0.92, 0], [0.6, 0.67], [0.02, 1]]}
        part-3: {is: line, at: [[0, 0.82], [0.92, 0]]}
        part-4: {is: line, at: [[0.01, 0.99], [0.7, 0.81]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.6, 0.07], [0.08, 0.99], [0.06, 1], [0.02, 0.59]]}
        part-2: {is: arc, at: [[0.03, 0.6], [0.73, 0.82], [0.86, 0.03]]}
        part-3: {is: arc, at: [[0.84, 0], [0.51, 0.42], [1.07, 0.68]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.51, 0], [0, 0.42], [0.39, 0.85]]}
        part-2: {is: arc, at: [[0.3, 0.93], [0.66, 0.56], [0.51, 0]]}
        part-3: {is: line, at: [[0.08, 1], [0.51, 0.36]]}
        part-4: {is: line, at: [[0.38, 0.51], [0.3, 0.93]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.99], [0.64, 1], [1, 0.77]]}
        part-2: {is: arc, at: [[1.01, 0.76], [0.61, 0.24], [0, 0]]}
        part-3: {is: line, at: [[0.18, 0.77], [0.08, 0.08]]}
        part-4: {is: line, at: [[0.1, 0.33], [0.21, 0.91]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.4], [0.57, 1], [0.07, 0.85]]}
        part-2: {is: arc, at: [[0, 0.3], [0.38, 0], [0.73, 0.4]]}
        part-3: {is: line, at: [[0.3, 0.13], [0.27, 0.97]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.98], [0.01, 0], [0, 0.2], [0.11, 1]]}
        part-2: {is: arc, at: [[0.03, 0.01], [0.34, 0.4], [0.32, 0.92]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.36], [1.01, 0], [2, 0.45]]}
        part-2: {is: arc, at: [[2, 0.45], [1.5, 0.87], [0.77, 0.87]]}
        part-3: {is: line, at: [[0.83, 0.12], [0.88, 0.84]]}

  E:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.42], [0.11, 0.42], [0.28, 0.09]]}
        part-2: {is: arc, at: [[0, 0.91], [0.16, 0.6], [0.41, 0.42]]}
        part-3: {is: arc, at: [[0.5, 0.87], [0.23, 1], [0, 0.91]]}
        part-4: {is: arc, at: [[0.28, 0.09], [0.48, 0], [0.52, 0.12]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.46], [0.01, 0.09], [0.33, 0]]}
        part-2: {is: arc, at: [[0.12, 1], [0, 0.68], [0.17, 0.4]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0], [0.02, 0.17], [0.29, 0.45]]}
        part-2: {is: arc, at: [[0, 0.86], [0.22, 1], [0.48, 0.93]]}
        part-3: {is: arc, at: [[0.32, 0.45], [0.12, 0.58], [0, 0.86]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 0.27], [0, 0.76], [0.33, 1]]}
        part-2: {is: arc, at: [[0.22, 0], [0.39, 0.15], [0.19, 0.27]]}
        part-3: {is: arc, at: [[0.22, 0.66], [0.45, 0.63], [0.33, 0.49]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.03, 0.04], [0.89, 0]]}
        part-2: {is: arc, at: [[0.03, 0.93], [1.04, 1], [2, 0.68]]}
        part-3: {is: line, at: [[0, 0.48], [0.87, 0.5]]}
        part-4: {is: line, at: [[0.07, 0.46], [0.02, 0.9]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0.43], [0, 0.9], [0.43, 1]]}
        part-2: {is: arc, at: [[0.33, 0.34], [0.57, 0.11], [0.86, 0]]}
        part-3: {is: line, at: [[0.29, 0.42], [0.64, 0.33]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.5], [0, 0.24], [0.29, 0]]}
        part-2: {is: arc, at: [[0.13, 1], [0.06, 0.73], [0.22, 0.46]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.95], [0.82, 0.98], [0.07, 1], [0.47, 0.13]]}
        part-2: {is: arc, at: [[0.44, 0.08], [0.72, 0], [1.03, 0.04]]}
        part-3: {is: line, at: [[0.35, 0.44], [0.8, 0.46]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.25, 1], [0, 0.09], [0, 0.08], [0.45, 0]]}
        part-2: {is: L-junction, at: [[0.05, 0.17], [0.25, 1], [0.18, 0.92], [0.62, 0.88]]}
        part-3: {is: line, at: [[0.13, 0.45], [0.46, 0.4]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.95], [0.13, 0.12], [0.79, 0]]}
        part-2: {is: arc, at: [[0, 0.93], [0.32, 1], [0.69, 0.92]]}
        part-3: {is: line, at: [[0.2, 0.5], [0.67, 0.48]]}
        part-4: {is: line, at: [[0.14, 0.44], [0.12, 0.94]]}

  F:
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.54, 0.76], [0.69, 0.03]]}
        part-2: {is: line, at: [[0.18, 0.57], [0.86, 0.43]]}
        part-3: {is: line, at: [[0.75, 0], [0.2, 0.1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.19, 0.25], [0.89, 0]]}
        part-2: {is: line, at: [[0.17, 0.23], [0, 1]]}
        part-3: {is: line, at: [[0.17, 0.51], [0.58, 0.47]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.64, 0.79], [0.73, 0]]}
        part-2: {is: line, at: [[0.08, 0.93], [1.14, 0.2]]}
        part-3: {is: arc, at: [[0.7, 0.02], [0.51, 0.36], [0.62, 0.19]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.36], [0.3, 0.09], [0.7, 0]]}
        part-2: {is: line, at: [[0.08, 1], [0.1, 0.28]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.41, 0.59], [0.82, 0.5]]}
        part-2: {is: line, at: [[0.24, 0.25], [0.83, 0]]}
        part-3: {is: line, at: [[0.78, 0.01], [0.51, 0.75]]}
        part-4: {is: arc, at: [[0.5, 0.75], [0.24, 1], [0, 0.78]]}
        part-5: {is: line, at: [[0.11, 0.71], [0.47, 0.66]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.2, 0.53], [0.75, 0.44], [0.12, 0.98], [0.11, 0.05]]}
        part-2: {is: arc, at: [[0, 0.14], [0.27, 0], [0.57, 0]]}
        part-3: {is: arc, at: [[0.06, 0.57], [0.06, 0.8], [0.13, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.56], [0.6, 0.45], [0.06, 0.29], [0.08, 1]]}
        part-2: {is: arc, at: [[0.07, 0.94], [0.03, 0.27], [0.56, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.27, 0.59], [0.56, 0.55], [0.34, 0.12], [0.39, 1]]}
        part-2: {is: angle, at: [[0.36, 0.95], [0, 0.04], [0, 0.04], [0.78, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.11, 1], [0.13, 0.37], [0.01, 0.47], [0.79, 0.42]]}
        part-2: {is: arc, at: [[0, 0.14], [0.45, 0], [0.89, 0.03]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.24, 0.69], [1.04, 0.4]]}
        part-2: {is: arc, at: [[0.16, 1], [0.33, 0.62], [0.29, 0.22]]}
        part-3: {is: line, at: [[0, 0.36], [1.12, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.15, 0.7], [0.61, 0.61], [0.59, 1], [0.63, 0.06]]}
        part-2: {is: line, at: [[0, 0.18], [0.87, 0]]}

  G:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.84], [0.53, 0.5], [0.91, 0]]}
        part-2: {is: arc, at: [[1.23, 0.11], [0.92, 0.62], [0.44, 1]]}
        part-3: {is: arc, at: [[0.81, 0.05], [0.71, 0.36], [1.12, 0.19]]}
        part-4: {is: arc, at: [[0.44, 1], [0.29, 0.83], [0.45, 0.81]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.02], [0.49, 0.5], [0.95, 0.11]]}
        part-2: {is: arc, at: [[0.96, 0.11], [1.12, 0.72], [0.66, 0.93]]}
        part-3: {is: arc, at: [[0, 1], [0.51, 0.61], [0.48, 0]]}
        part-4: {is: line, at: [[0.67, 0.91], [1.39, 0.44]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.99], [0.16, 0.65], [0.44, 0.4]]}
        part-2: {is: line, at: [[0.31, 0.3], [0.09, 1]]}
        part-3: {is: arc, at: [[0.24, 0.14], [0.16, 0], [0, 0.24]]}
        part-4: {is: arc, at: [[0, 0.25], [0.08, 0.51], [0.3, 0.3]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0], [0.2, 0.35], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.37, 1], [0.43, 0.65]]}
        part-3: {is: line, at: [[0.35, 0.65], [0.77, 0.65]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.86], [0.34, 0.13], [1.1, 0]]}
        part-2: {is: arc, at: [[0.87, 1], [0.74, 0.53], [0.36, 0.79]]}
        part-3: {is: line, at: [[0.35, 0.82], [0, 0.86]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.01, 0.47], [0.13, 0.99]]}
        part-2: {is: arc, at: [[0.05, 1], [0.2, 0.7], [0.14, 0.38]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 1], [0, 0.85], [0.52, 0.39]]}
        part-2: {is: arc, at: [[0.6, 0.52], [0.55, 0.28], [0.62, 0]]}
        part-3: {is: line, at: [[0.37, 0.7], [0.59, 0.96]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.16], [0, 0.84], [0.65, 0.98]]}
        part-2: {is: arc, at: [[0.64, 1], [0.87, 0.66], [0.43, 0.58]]}
        part-3: {is: line, at: [[0, 0.06], [0.89, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0], [0, 0.67], [0.82, 1]]}
        part-2: {is: arc, at: [[0.82, 1], [0.76, 0.74], [0.48, 0.64]]}
        part-3: {is: line, at: [[0.44, 0.64], [1.14, 0.59]]}
        part-4: {is: arc, at: [[0.68, 0.14], [0.72, 0.07], [0.68, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0], [0.23, 0.11], [0, 0.65]]}
        part-2: {is: arc, at: [[0, 0.64], [0.33, 1], [0.82, 0.84]]}
        part-3: {is: line, at: [[0.39, 0.58], [0.99, 0.6]]}
        part-4: {is: line, at: [[0.9, 0.64], [0.85, 0.95]]}
        part-5: {is: line, at: [[0.74, 0.21], [0.73, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 0.32], [0.3, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.11, 0.29], [0.27, 0.05]]}
        part-3: {is: arc, at: [[0.25, 0.07], [0.18, 0.38], [0.37, 0.35]]}

  H:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.05], [0.4, 0.39], [0.21, 1]]}
        part-2: {is: arc, at: [[0.24, 0.63], [0.76, 0.45], [0.99, 0]]}
        part-3: {is: arc, at: [[0.99, 0], [0.66, 0.44], [0.88, 0.95]]}
        part-4: {is: arc, at: [[0.21, 1], [0, 0.86], [0.24, 0.63]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.75, 0.98], [0.63, 0], [0.43, 0.73], [0.75, 1]]}
        part-2: {is: arc, at: [[0, 0.49], [0.64, 0.55], [1.23, 0.34]]}
        part-3: {is: line, at: [[0.05, 0.16], [0.07, 0.97]]}
        part-4: {is: line, at: [[0.06, 0.99], [0.11, 0.66]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.92], [0.95, 0], [0.46, 0.58], [0.49, 0.94]]}
        part-2: {is: line, at: [[0, 1], [0.5, 0.19]]}
        part-3: {is: arc, at: [[0.49, 0.28], [0.23, 0.17], [0.04, 0.44]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.98], [0.8, 0.1], [0.43, 0], [0.03, 1]]}
        part-2: {is: line, at: [[0.8, 0.09], [0.41, 0.91]]}
        part-3: {is: arc, at: [[0.36, 0.9], [0.42, 0.64], [0.81, 0.56]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.58, 0.92], [0.75, 0]]}
        part-2: {is: line, at: [[0, 1], [0.19, 0.16]]}
        part-3: {is: arc, at: [[0.11, 0.72], [0.38, 0.66], [0.59, 0.87]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.11], [0.04, 1]]}
        part-2: {is: line, at: [[0.31, 0], [0.37, 0.86]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.33, 0.14], [0, 1], [0.01, 0.15], [0.33, 0.14]]}
        part-2: {is: line, at: [[0.56, 0.98], [0.88, 0]]}
        part-3: {is: arc, at: [[0.37, 0.43], [0.6, 0.65], [0.58, 0.99]]}
        part-4: {is: arc, at: [[0.73, 0.68], [0.37, 0.65], [0.35, 0.43]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 1], [0.62, 0.01], [0.62, 0.01], [0.47, 0.85]]}
        part-2: {is: T-junction, at: [[0, 0.62], [0.83, 0.47], [0.2, 0], [0.03, 1]]}
        part-3: {is: arc, at: [[0.56, 0.81], [0.33, 0.8], [0.06, 0.63]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0], [0.19, 1], [0.18, 0.99], [0.02, 0.57]]}
        part-2: {is: arc, at: [[0, 0.54], [0.5, 0.53], [0.64, 0.1]]}
        part-3: {is: line, at: [[0.64, 0.09], [0.78, 0.96]]}

  I:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0.44, 0.59], [0.44, 0.02]]}
        part-2: {is: arc, at: [[0.43, 0], [0.29, 0.28], [0.37, 0.57]]}
        part-3: {is: arc, at: [[0.03, 0.74], [0, 0.88], [0.13, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.67, 0.62], [1.12, 0]]}
        part-2: {is: arc, at: [[1.12, 0], [0.71, 0.42], [0.51, 0.96]]}
        part-3: {is: arc, at: [[0.28, 0.69], [0.03, 0.74], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.63], [0.37, 0.12], [0.05, 0]]}
        part-2: {is: arc, at: [[0, 0.85], [0.27, 1], [0.41, 0.63]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.97], [0.55, 0.69], [0.38, 0.01]]}
        part-2: {is: arc, at: [[0.37, 0], [0.28, 0.52], [0.6, 1]]}
        part-3: {is: line, at: [[0.56, 0.79], [0.01, 0.96]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.9], [1.01, 0.95], [1.42, 0.01]]}
        part-2: {is: arc, at: [[1.42, 0], [1.17, 0.5], [1.29, 1]]}
        part-3: {is: line, at: [[0.65, 0.77], [0, 0.8]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 1], [0.38, 0.86]]}
        part-2: {is: line, at: [[0.18, 0.77], [0.22, 0.12]]}
        part-3: {is: line, at: [[0, 0.12], [0.34, 0]]}
        part-4: {is: line, at: [[0.13, 0.8], [0.07, 0.96]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.91], [0.52, 0.5], [0.68, 0]]}
        part-2: {is: line, at: [[0.72, 0.02], [0.16, 0.92]]}
        part-3: {is: arc, at: [[0.13, 0.83], [0, 0.94], [0.15, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.15, 1], [0.15, 0.99], [0.38, 0.66]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.2, 0.46], [0.2, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.31, 0.83], [0.69, 0.86]]}
        part-2: {is: arc, at: [[0.44, 0.1], [0.36, 0.45], [0.43, 0.83]]}
        part-3: {is: arc, at: [[0.15, 0.29], [0.39, 0], [0.77, 0.08]]}

  J:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0], [0.23, 0.54], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.1, 0.6], [0.39, 0.37]]}
        part-3: {is: arc, at: [[0.17, 0.52], [0.1, 0.26], [0.24, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.4, 0.13], [0.4, 0.75]]}
        part-2: {is: arc, at: [[0.4, 0.75], [0.21, 1], [0.21, 0.71]]}
        part-3: {is: line, at: [[0.2, 0.69], [0.56, 0.47]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.39, 0.55], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.19, 0.57], [0.67, 0.49]]}
        part-3: {is: arc, at: [[0.31, 0.55], [0.4, 0.24], [0.63, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.01], [0.29, 0.48], [0.2, 1]]}
        part-2: {is: arc, at: [[0.17, 0.51], [0, 0.3], [0.03, 0]]}
        part-3: {is: arc, at: [[0.12, 0.92], [0.11, 0.78], [0.21, 0.64]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0], [0.29, 0.56], [0.07, 1]]}
        part-2: {is: arc, at: [[0.06, 0.99], [0.18, 0.68], [0.48, 0.48]]}
        part-3: {is: line, at: [[0, 0.02], [0.33, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.28, 0.43], [0.14, 1]]}
        part-2: {is: arc, at: [[0.14, 1], [0.11, 0.65], [0.42, 0.6]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.35, 0.56], [0.52, 0]]}
        part-2: {is: arc, at: [[0.52, 0], [0.27, 0.22], [0.24, 0.59]]}
        part-3: {is: arc, at: [[0.21, 0.68], [0.06, 0.82], [0.01, 1]]}
        part-4: {is: line, at: [[0.22, 0.64], [0.39, 0.56]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.31, 0], [0.36, 0.59], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.13, 0.61], [0.48, 0.4]]}
        part-3: {is: arc, at: [[0.36, 0.38], [0.26, 0.3], [0.31, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.63, 1], [0.43, 0.22], [0, 0.11], [0.76, 0]]}
        part-2: {is: arc, at: [[0.16, 0.72], [0.34, 0.96], [0.63, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 1], [0.49, 0.54], [0.39, 0]]}
        part-2: {is: line, at: [[0, 0.87], [0.71, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.16, 0.01], [1.04, 0.04]]}
        part-2: {is: arc, at: [[0.32, 1], [0.54, 0.58], [0.6, 0.14]]}
        part-3: {is: arc, at: [[0.18, 0.72], [0, 0.94], [0.32, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.42, 0], [0.35, 0.98]]}
        part-2: {is: arc, at: [[0, 0.44], [0.04, 0.08], [0.4, 0.01]]}
        part-3: {is: arc, at: [[0.34, 1], [0.09, 0.88], [0.44, 0.63]]}

  K:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.58, 0.97], [0.22, 0.58], [0, 1], [0.42, 0.07]]}
        part-2: {is: arc, at: [[0.18, 0.66], [0.6, 0.42], [0.89, 0]]}
        part-3: {is: line, at: [[0.43, 0.07], [0.23, 0.11]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.09, 0.5], [1.09, 0.88], [0.31, 1], [0.26, 0]]}
        part-2: {is: arc, at: [[0.73, 0.08], [0.52, 0.69], [0, 0.48]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.25, 0.48], [0.06, 1]]}
        part-2: {is: arc, at: [[0.61, 0.17], [0.41, 0.58], [0.68, 0.96]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.07, 0.5], [0.75, 1], [0, 0.06], [0.02, 0.98]]}
        part-2: {is: arc, at: [[0.56, 0], [0.39, 0.34], [0.08, 0.54]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.61, 0.48], [1.4, 0.26]]}
        part-2: {is: line, at: [[0.67, 0], [0.01, 1]]}
        part-3: {is: arc, at: [[0.51, 0.68], [0.82, 0.86], [1.23, 0.91]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.07, 1]]}
        part-2: {is: arc, at: [[0.35, 0.04], [0.15, 0.33], [0.48, 0.52]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.95], [0.12, 0]]}
        part-2: {is: arc, at: [[0.6, 1], [0.56, 0.66], [0.21, 0.51]]}
        part-3: {is: line, at: [[0.18, 0.49], [0.61, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.17], [0.22, 1], [0.22, 1], [0.24, 0.76]]}
        part-2: {is: arc, at: [[0.06, 0.53], [0.75, 0.68], [1.4, 0.65]]}
        part-3: {is: arc, at: [[0.79, 0], [0.43, 0.34], [0.02, 0.54]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.07, 1], [0.06, 0.99], [0.4, 0.17]]}
        part-2: {is: arc, at: [[0.38, 0.17], [0.12, 0.64], [0.48, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.43, 0], [0, 0.98], [0, 0.98], [0.81, 0.27]]}
        part-2: {is: arc, at: [[0.39, 0.5], [0.34, 0.82], [0.64, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.78, 0.11], [0.23, 0.59], [0.23, 0.63], [0.84, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.31, 0.49], [0.77, 0.11]]}
        part-3: {is: line, at: [[0.08, 0], [0, 0.99]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.8], [0.64, 0.5], [1.03, 0]]}
        part-2: {is: line, at: [[0.27, 1], [0.49, 0.07]]}
        part-3: {is: arc, at: [[0.87, 0.96], [0.41, 0.6], [0, 0.8]]}

  L:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 0], [0.21, 1]]}
        part-2: {is: arc, at: [[0.1, 0.34], [0.47, 0.32], [0.69, 0]]}
        part-3: {is: arc, at: [[0.21, 1], [0, 0.92], [0.2, 0.77]]}
        part-4: {is: arc, at: [[0.2, 0.77], [0.47, 0.93], [0.79, 0.94]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.03, 0], [0.02, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.92, 0], [0.01, 1]]}
        part-2: {is: arc, at: [[0.23, 0.28], [0.62, 0.27], [0.92, 0]]}
        part-3: {is: arc, at: [[0, 1], [0.21, 0.74], [0.55, 0.92]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.56], [0.43, 1], [1.03, 0.86]]}
        part-2: {is: line, at: [[0, 0], [0.05, 0.53]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [1.03, 0.73], [0.05, 0], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.57, 0], [0.49, 0.95], [0, 0.97]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.38, 0.6], [0.87, 0.92]]}
        part-2: {is: arc, at: [[0.33, 0], [0.26, 0.58], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.28, 0], [0.01, 0.88]]}
        part-2: {is: arc, at: [[0, 0.81], [0.29, 1], [0.67, 0.92]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.53, 0], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.34, 0.83], [0.7, 0.95]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0.13, 0.37], [0, 0.88]]}
        part-2: {is: line, at: [[0, 0.88], [0.82, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0], [0.28, 0.55], [0, 1]]}
        part-2: {is: line, at: [[0, 0.99], [0.65, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.63, 0], [0, 0.97], [0, 0.95], [0.87, 1]]}

  M:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.69, 0.84], [1.54, 0.04], [1.54, 0.04], [1.35, 0.97]]}
        part-2: {is: arc, at: [[0.02, 1], [0.38, 0.42], [0.92, 0]]}
        part-3: {is: line, at: [[0.42, 0.07], [0, 1]]}
        part-4: {is: line, at: [[0.91, 0], [0.69, 0.84]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.04], [0.54, 0.47], [1.03, 0.09]]}
        part-2: {is: line, at: [[0, 0.97], [0.11, 0]]}
        part-3: {is: line, at: [[0.04, 0.14], [0, 0.96]]}
        part-4: {is: line, at: [[1.05, 0.03], [1.13, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.73], [1.21, 0], [0.47, 0.02], [0.61, 0.72]]}
        part-2: {is: line, at: [[0, 1], [0.47, 0.01]]}
        part-3: {is: line, at: [[1.21, 0], [1.26, 0.98]]}
        part-4: {is: line, at: [[0.15, 0.13], [0, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.79, 0.01], [0.92, 1]]}
        part-2: {is: line, at: [[0, 0.07], [0.1, 0.97]]}
        part-3: {is: arc, at: [[0.11, 0.15], [0.47, 0.21], [0.78, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.33, 0.98], [0.56, 0.46], [1.03, 0.09]]}
        part-2: {is: arc, at: [[0.47, 0], [0.53, 0.5], [0.35, 0.99]]}
        part-3: {is: line, at: [[0, 0.12], [0.47, 0.01]]}
        part-4: {is: line, at: [[1.03, 0.09], [0.98, 0.9]]}
        part-5: {is: arc, at: [[1.61, 0.17], [1.63, 0.63], [1.8, 1]]}
        part-6: {is: arc, at: [[0.97, 0.92], [1.21, 0.48], [1.61, 0.17]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.99], [0.9, 0.07], [0.93, 0.07], [0.54, 0.79]]}
        part-2: {is: angle, at: [[0.63, 0.8], [1.43, 0], [1.43, 0], [1.04, 0.94]]}
        part-3: {is: line, at: [[0.5, 0.12], [0.01, 1]]}
        part-4: {is: arc, at: [[0.38, 0.06], [0.12, 0.2], [0, 0.4]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.87, 0], [1.26, 0.97], [0.62, 0.76], [0.87, 0.01]]}
        part-2: {is: angle, at: [[0.1, 0.99], [0.11, 0.04], [0.13, 0.02], [0.61, 0.76]]}
        part-3: {is: line, at: [[0, 0.11], [0.11, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.77, 0.01], [0, 0.99], [0.27, 0.17], [0.75, 0]]}
        part-2: {is: angle, at: [[0.01, 1], [1.21, 0.14], [1.2, 0.17], [0.71, 0.86]]}
        part-3: {is: line, at: [[0.72, 0.84], [1.61, 0.13]]}
        part-4: {is: arc, at: [[1.63, 0.12], [1.37, 0.56], [1.32, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.31, 0], [1.14, 0.49], [1.17, 0.95]]}
        part-2: {is: arc, at: [[0.7, 0.74], [1.07, 0.43], [1.31, 0]]}
        part-3: {is: arc, at: [[0, 1], [0.49, 0.64], [0.8, 0.11]]}
        part-4: {is: line, at: [[0.79, 0.1], [0.7, 0.74]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[1.4, 0.01], [1, 1], [0.62, 0.39], [1.4, 0]]}
        part-2: {is: line, at: [[0, 0.92], [0.5, 0.09]]}
        part-3: {is: line, at: [[0.44, 0.25], [0, 0.9]]}
        part-4: {is: line, at: [[0.56, 0.13], [0.66, 0.43]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.97], [1.37, 0], [0.7, 0.01], [0.48, 0.97]]}
        part-2: {is: line, at: [[0, 1], [0.68, 0.02]]}
        part-3: {is: line, at: [[1.37, 0], [1.1, 0.86]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.14, 0.48], [0.65, 0.4]]}
        part-2: {is: line, at: [[0.03, 0.22], [0.13, 0.99]]}
        part-3: {is: line, at: [[0.71, 0.31], [0.83, 1]]}

  N:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.13, 0.14], [0.94, 0.93], [0.01, 1], [0.14, 0.12]]}
        part-2: {is: line, at: [[0.93, 0.94], [0.97, 0]]}
        part-3: {is: line, at: [[0.07, 0.23], [0.02, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.99], [0.49, 0.44], [1.01, 0.06]]}
        part-2: {is: line, at: [[0.57, 0.02], [0.14, 1]]}
        part-3: {is: line, at: [[1.01, 0.07], [0.78, 0.95]]}
        part-4: {is: arc, at: [[0, 0.23], [0.23, 0.02], [0.55, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.07, 0.14], [0.88, 0.98], [0.08, 0.99], [0.09, 0.16]]}
        part-2: {is: line, at: [[0.88, 0.98], [1, 0]]}
        part-3: {is: line, at: [[0, 0.1], [0.09, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.31], [0.44, 0.69], [0.83, 0.88]]}
        part-2: {is: line, at: [[0.82, 0.88], [1.05, 0]]}
        part-3: {is: line, at: [[0, 1], [0.27, 0.27]]}
        part-4: {is: line, at: [[0.17, 0.4], [0, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0], [0.22, 0.5], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.22, 0.49], [0.61, 0.09]]}
        part-3: {is: line, at: [[0.61, 0.09], [0.61, 0.95]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 1], [0, 0.46]]}
        part-2: {is: line, at: [[0.89, 0.86], [0.81, 0]]}
        part-3: {is: arc, at: [[0.1, 0.6], [0.43, 0.89], [0.88, 0.84]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.06], [0, 1], [0.5, 0.11], [0.85, 0.98]]}
        part-2: {is: line, at: [[0.86, 0.98], [1.45, 0]]}
        part-3: {is: line, at: [[0, 1], [0.42, 0.22]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.93], [1.08, 0], [0.74, 0.04], [0.61, 0.93]]}
        part-2: {is: arc, at: [[0, 0.31], [0.29, 0.83], [0.71, 0.22]]}
        part-3: {is: arc, at: [[1.08, 0], [0.98, 0.51], [1.17, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.15], [0.2, 0.59], [0.55, 0.93]]}
        part-2: {is: arc, at: [[0.56, 0.94], [0.73, 0.49], [0.65, 0]]}
        part-3: {is: line, at: [[0, 1], [0.02, 0.16]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.17, 0.51], [0.52, 0.77]]}
        part-2: {is: arc, at: [[0.51, 0.79], [0.62, 0.38], [0.58, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.71, 0.98], [1.5, 0], [0.88, 0.07], [0.68, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.53, 0.62], [0.87, 0.06]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.12, 0.18], [0.8, 0.89], [0.81, 0.9], [0.9, 0]]}
        part-2: {is: line, at: [[0.1, 0.06], [0, 1]]}
        part-3: {is: line, at: [[0.09, 0.22], [0.07, 0.07]]}

  O:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.17], [0, 0.6], [0.17, 1]]}
        part-2: {is: arc, at: [[0.17, 1], [0.58, 0.8], [0.68, 0.31]]}
        part-3: {is: arc, at: [[0.67, 0.3], [0.41, 0], [0.09, 0.2]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.75], [0.79, 1], [1.43, 0.46]]}
        part-2: {is: arc, at: [[1.43, 0.46], [0.91, 0], [0.26, 0.16]]}
        part-3: {is: arc, at: [[0.24, 0.22], [0.54, 0.1], [0.83, 0.07]]}
        part-4: {is: arc, at: [[0.24, 0.2], [0.03, 0.45], [0, 0.75]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.56, 0.68], [0.53, 0.02]]}
        part-2: {is: arc, at: [[0.51, 0], [0.26, 0.37], [0.7, 0.53]]}
        part-3: {is: arc, at: [[0.36, 0.15], [0.07, 0.51], [0, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 1], [1.13, 0.04], [0.09, 0]]}
        part-2: {is: arc, at: [[0, 0.18], [0.09, 0.82], [0.71, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0.41], [0.44, 1], [0, 0.53]]}
        part-2: {is: arc, at: [[0.01, 0.34], [0.43, 0], [0.8, 0.4]]}
        part-3: {is: arc, at: [[0, 0.53], [0.12, 0.2], [0.42, 0.2]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.37, 0.67], [0.5, 1], [0.03, 0.19]]}
        part-2: {is: arc, at: [[0.19, 0.01], [0.93, 0.01], [1.37, 0.67]]}
        part-3: {is: line, at: [[0, 0.18], [0.48, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.85, 0.04], [0.61, 0.7], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.06, 0.49], [0.35, 0.11]]}
        part-3: {is: line, at: [[0.08, 0.17], [1.04, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.05, 0.06], [0.87, 0.92], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.31, 0.3], [1.04, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 1], [1.05, 0.17], [0.24, 0.01]]}
        part-2: {is: arc, at: [[0.28, 0], [0, 0.85], [0.79, 1]]}
        part-3: {is: arc, at: [[0.19, 0.06], [0.65, 0.16], [1.15, 0.08]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0], [0.53, 0.66], [0, 0.96]]}
        part-2: {is: arc, at: [[0, 1], [0.15, 0.42], [0.54, 0]]}
        part-3: {is: arc, at: [[0.33, 0.71], [0.31, 0.27], [0.66, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.86, 1], [1.4, 0.33]]}
        part-2: {is: arc, at: [[0.65, 0.05], [0.19, 0.43], [0, 1]]}
        part-3: {is: arc, at: [[1.43, 0.32], [1.16, 0], [0.72, 0.04]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.63, 0.71], [0.69, 0.02]]}
        part-2: {is: arc, at: [[0.47, 0.08], [0.11, 0.47], [0, 1]]}
        part-3: {is: line, at: [[0.7, 0], [0.48, 0.04]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 0.02], [0.23, 0.55], [0.4, 1]]}
        part-2: {is: arc, at: [[0.4, 1], [0.51, 0.49], [0.34, 0]]}
        part-3: {is: line, at: [[0, 0.66], [0.19, 0.03]]}

  P:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.01], [0.56, 0.11], [0.07, 0.48]]}
        part-2: {is: line, at: [[0.03, 1], [0.02, 0]]}
        part-3: {is: line, at: [[0, 0.15], [0.03, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0], [0.15, 0.42], [0, 1]]}
        part-2: {is: arc, at: [[0.23, 0.55], [0.6, 0.36], [0.57, 0]]}
        part-3: {is: line, at: [[0, 1], [0.23, 0.25]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 1], [0, 0.5], [0.1, 0]]}
        part-2: {is: arc, at: [[0.1, 0], [0.41, 0.25], [0.12, 0.55]]}
        part-3: {is: line, at: [[0.06, 0.32], [0.13, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 1], [0, 0.28], [0.63, 0]]}
        part-2: {is: line, at: [[0.02, 0.13], [0.13, 1]]}
        part-3: {is: arc, at: [[0.63, 0], [0.55, 0.37], [0.13, 0.52]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0], [0.02, 0.4], [0, 1]]}
        part-2: {is: arc, at: [[0.01, 0.62], [0.42, 0.41], [0.39, 0]]}
        part-3: {is: line, at: [[0, 1], [0, 0.34]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 1], [0, 0.51], [0.12, 0]]}
        part-2: {is: line, at: [[0.04, 0.27], [0.22, 1]]}
        part-3: {is: arc, at: [[0.12, 0], [0.27, 0.24], [0.1, 0.44]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.88, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.35, 0.56], [0.78, 0.4], [0.87, 0]]}
        part-3: {is: line, at: [[0, 1], [0.44, 0.39]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.01, 0.49], [0.18, 0]]}
        part-2: {is: arc, at: [[0.18, 0.01], [0.47, 0.29], [0.16, 0.57]]}
        part-3: {is: line, at: [[0.06, 0.21], [0, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.13, 0.47], [0.3, 0]]}
        part-2: {is: arc, at: [[0.3, 0], [0.32, 0.29], [0.17, 0.6]]}
        part-3: {is: line, at: [[0, 0.29], [0.14, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.14], [0.46, 0], [0.79, 0.44]]}
        part-2: {is: line, at: [[0.49, 0.3], [0.62, 1]]}
        part-3: {is: arc, at: [[0.79, 0.44], [0.62, 0.56], [0.41, 0.56]]}

  Q:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.54, 0.67], [0.75, 0.13]]}
        part-2: {is: arc, at: [[0.36, 0.08], [0.06, 0.4], [0, 0.82]]}
        part-3: {is: line, at: [[0.48, 1], [0.32, 0.52]]}
        part-4: {is: arc, at: [[0.76, 0.12], [0.58, 0], [0.36, 0.1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.62, 0.44], [0.23, 0.87], [0, 0.31]]}
        part-2: {is: arc, at: [[0.04, 0.24], [0.38, 0], [0.61, 0.43]]}
        part-3: {is: line, at: [[0.35, 0.63], [0.66, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.89, 0.25], [0.58, 0.82], [0, 0.71]]}
        part-2: {is: arc, at: [[0.3, 0.24], [0.59, 0], [0.89, 0.24]]}
        part-3: {is: arc, at: [[0, 0.7], [0.1, 0.26], [0.46, 0.02]]}
        part-4: {is: arc, at: [[0.46, 0.51], [0.65, 0.81], [0.91, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0.05], [0.09, 0.03], [0.35, 0.78]]}
        part-2: {is: arc, at: [[0.35, 0.78], [0.75, 0.5], [0.8, 0]]}
        part-3: {is: arc, at: [[0.06, 0.67], [0, 0.92], [0.23, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.79], [0.6, 0.68], [0.59, 0.06]]}
        part-2: {is: arc, at: [[0.49, 0], [0.07, 0.28], [0, 0.79]]}
        part-3: {is: line, at: [[0.33, 0.48], [0.71, 1]]}
        part-4: {is: arc, at: [[0.47, 0.05], [0.54, 0.03], [0.58, 0.03]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0], [0.17, 0.02], [0.13, 0.71]]}
        part-2: {is: arc, at: [[0, 0.97], [0.53, 0.63], [0.78, 0]]}
        part-3: {is: arc, at: [[0.09, 1], [0.35, 0.66], [0.77, 0.97]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.66], [0, 0.57], [0.41, 0]]}
        part-2: {is: arc, at: [[0.28, 0.06], [0.71, 0.17], [0.68, 0.65]]}
        part-3: {is: arc, at: [[0.25, 0.73], [0.4, 0.52], [0.59, 0.7]]}
        part-4: {is: arc, at: [[0.59, 0.7], [0.71, 1], [0.99, 0.97]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 0.3], [0.32, 1], [0, 0.45]]}
        part-2: {is: arc, at: [[0.01, 0.55], [0.07, 0], [0.53, 0.3]]}
        part-3: {is: arc, at: [[0.15, 0.45], [0.48, 0.76], [0.88, 0.9]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.46, 0.91], [0, 0.29], [0.66, 0]]}
        part-2: {is: arc, at: [[0.66, 0.05], [0.76, 0.52], [0.46, 0.91]]}
        part-3: {is: line, at: [[0.53, 0.55], [0.87, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.01], [0.66, 0.55], [0.2, 0.93]]}
        part-2: {is: arc, at: [[0.2, 0.93], [0, 0.48], [0.22, 0.02]]}
        part-3: {is: line, at: [[0.36, 0.49], [0.66, 1]]}
        part-4: {is: line, at: [[0.22, 0.05], [0.42, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.65], [0, 0.14], [0.48, 0]]}
        part-2: {is: arc, at: [[0.48, 0], [0.61, 0.56], [0.14, 0.7]]}
        part-3: {is: arc, at: [[0.35, 0.43], [0.29, 0.75], [0.46, 1]]}

  R:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.99], [0.12, 0.32], [0.69, 0]]}
        part-2: {is: line, at: [[0, 0.08], [0.05, 1]]}
        part-3: {is: arc, at: [[0.69, 0], [0.6, 0.38], [0.38, 0.73]]}
        part-4: {is: line, at: [[0.38, 0.74], [1.03, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.18, 0.43], [0.59, 0]]}
        part-2: {is: line, at: [[0.24, 0.31], [0, 1]]}
        part-3: {is: arc, at: [[0.59, 0], [0.63, 0.3], [0.38, 0.54]]}
        part-4: {is: arc, at: [[0.36, 0.54], [0.37, 0.79], [0.64, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.21, 0.54], [0.86, 1], [0.08, 0.13], [0.19, 0.98]]}
        part-2: {is: arc, at: [[0, 0.14], [0.51, 0], [0.24, 0.52]]}
        part-3: {is: line, at: [[0.19, 0.98], [0, 0.14]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.96], [0.23, 0.36], [0.73, 0]]}
        part-2: {is: line, at: [[0.39, 0.1], [0, 0.96]]}
        part-3: {is: arc, at: [[0.74, 0], [0.64, 0.41], [0.23, 0.6]]}
        part-4: {is: arc, at: [[0.24, 0.57], [0.46, 0.89], [0.84, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.5], [0.65, 0.99], [0.05, 0.09], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.48], [0.2, 0]]}
        part-3: {is: arc, at: [[0.2, 0], [0.51, 0.2], [0.19, 0.49]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.28, 0.52], [0.68, 1], [0.21, 0.11], [0.27, 0.98]]}
        part-2: {is: arc, at: [[0, 0.19], [0.44, 0], [0.28, 0.53]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.61, 0.99], [0.32, 0.58], [0, 1], [0.45, 0.19]]}
        part-2: {is: arc, at: [[0.93, 0], [0.33, 0.36], [0, 1]]}
        part-3: {is: arc, at: [[0.31, 0.57], [0.72, 0.37], [0.93, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.08, 0.61], [0.48, 1], [0.07, 0.17], [0.02, 0.9]]}
        part-2: {is: arc, at: [[0.26, 0], [0.51, 0.37], [0.06, 0.56]]}
        part-3: {is: arc, at: [[0, 0.91], [0.05, 0.43], [0.26, 0]]}

  S:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.76, 0], [0.74, 0.02], [0.58, 0.88]]}
        part-2: {is: arc, at: [[0.57, 0.88], [0.37, 0.95], [0.21, 0.8]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.78, 0.74], [0.46, 1], [0.04, 0.96]]}
        part-2: {is: line, at: [[0.14, 0.25], [0.75, 0.72]]}
        part-3: {is: line, at: [[0, 0.96], [0.18, 0.63]]}
        part-4: {is: line, at: [[0.45, 0], [0.09, 0.26]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.99], [0.82, 0.21]]}
        part-2: {is: arc, at: [[0.62, 0.33], [0.59, 0.81], [0.31, 1]]}
        part-3: {is: arc, at: [[0.31, 0.98], [0.57, 0.9], [0.93, 0.93]]}
        part-4: {is: arc, at: [[0.83, 0.24], [0.72, 0], [0.61, 0.35]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.89], [0.29, 1], [0.54, 0.8]]}
        part-2: {is: arc, at: [[0.16, 0.23], [0.34, 0], [0.58, 0.05]]}
        part-3: {is: line, at: [[0.54, 0.8], [0.16, 0.23]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.6], [0.73, 0]]}
        part-2: {is: arc, at: [[0.73, 0], [0.46, 0.11], [0.57, 0.49]]}
        part-3: {is: arc, at: [[0.57, 0.49], [0.68, 0.84], [0.41, 0.96]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.58, 0.55], [0.97, 0]]}
        part-2: {is: arc, at: [[0.96, 0], [0.69, 0.57], [0.26, 0.99]]}
        part-3: {is: arc, at: [[0.26, 1], [0.17, 0.81], [0.34, 0.84]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.64, 0.87], [0.27, 0.37]]}
        part-2: {is: arc, at: [[0.27, 0.37], [0, 0.22], [0.27, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.73, 0.84], [0, 0.19]]}
        part-2: {is: arc, at: [[0.1, 0.96], [0.43, 1], [0.73, 0.84]]}
        part-3: {is: arc, at: [[0, 0.19], [0.24, 0.01], [0.52, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.32, 0.89], [0.22, 0.45]]}
        part-2: {is: arc, at: [[0.22, 0.45], [0.19, 0], [0.51, 0.14]]}

  T:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.43, 0.96], [0.67, 0.02], [0.68, 0], [0.29, 0.38]]}
        part-2: {is: arc, at: [[0, 0.76], [0.14, 1], [0.42, 0.97]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.62, 0.29], [0.63, 1], [0, 0.12], [0.92, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.53, 0.02], [0.53, 1], [0, 0.2], [0.54, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [0.47, 0], [0.99, 0.06]]}
        part-2: {is: line, at: [[0.26, 1], [0.47, 0.16]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 1], [0.15, 0.3], [0.5, 0.28], [0.51, 0.99]]}
        part-2: {is: line, at: [[0, 0.14], [1.18, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 0], [0.36, 0.55], [0.06, 1]]}
        part-2: {is: arc, at: [[0, 0.93], [0.12, 0.8], [0.37, 0.65]]}
        part-3: {is: line, at: [[0, 0.18], [0.47, 0.02]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.49, 0.97], [0.5, 0.04], [0, 0.16], [0.75, 0]]}
        part-2: {is: line, at: [[0.43, 0.76], [0.49, 1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.16], [0.76, 0]]}
        part-2: {is: line, at: [[0.08, 1], [0.24, 0.38]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.64, 1], [0.64, 0.27], [0.01, 0.23], [1.25, 0]]}
        part-2: {is: line, at: [[0.12, 0.34], [0, 0.23]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.26, 1], [0.41, 0.25], [0.06, 0.13], [0.91, 0]]}
        part-2: {is: line, at: [[0.19, 0.28], [0, 0.09]]}

  U:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.66, 0.6], [1.03, 0.02]]}
        part-2: {is: line, at: [[0.44, 0], [0.11, 1]]}
        part-3: {is: arc, at: [[1.03, 0.02], [0.77, 0.46], [0.69, 0.96]]}
        part-4: {is: arc, at: [[0, 0.34], [0.19, 0.11], [0.44, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.98, 0.17], [0.99, 0.87], [1.71, 0.81]]}
        part-2: {is: arc, at: [[0.08, 0.99], [0.66, 0.69], [1.02, 0.18]]}
        part-3: {is: line, at: [[0.11, 0], [0.05, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.17, 0.04], [0.8, 0.57], [1.19, 0.97]]}
        part-2: {is: arc, at: [[0.06, 1], [0.82, 0.68], [1.17, 0.04]]}
        part-3: {is: arc, at: [[0.34, 0], [0, 0.43], [0.06, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.47, 0.54], [0.52, 0]]}
        part-2: {is: line, at: [[0.52, 0], [0.74, 0.97]]}
        part-3: {is: arc, at: [[0, 0.03], [0.01, 0.54], [0.2, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0.01, 0.49], [0, 0.99]]}
        part-2: {is: arc, at: [[0, 0.99], [0.55, 0.66], [0.88, 0.13]]}
        part-3: {is: arc, at: [[0.89, 0.12], [0.69, 0.57], [0.78, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.67, 0.65], [0.98, 0]]}
        part-2: {is: arc, at: [[0.25, 0.05], [0.02, 0.5], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0.69, 0.68], [0.87, 0.11]]}
        part-2: {is: arc, at: [[0.03, 0.21], [0, 0.63], [0.16, 1]]}
        part-3: {is: arc, at: [[0.91, 0.1], [0.8, 0.01], [0.7, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0.94], [1.34, 0.68], [1.77, 0.12]]}
        part-2: {is: line, at: [[0.15, 0.94], [1, 0]]}
        part-3: {is: arc, at: [[1.01, 0.01], [0.69, 0.45], [0.64, 0.95]]}
        part-4: {is: line, at: [[1.73, 0.06], [1.38, 0.87]]}
        part-5: {is: line, at: [[0.24, 0.89], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.67, 0.63], [1.12, 0.07]]}
        part-2: {is: line, at: [[0.53, 0], [0, 0.95]]}
        part-3: {is: line, at: [[1.12, 0.1], [0.65, 0.89]]}
        part-4: {is: line, at: [[0.62, 1], [0.8, 0.9]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 1], [0.78, 0.54], [0.78, 0]]}
        part-2: {is: arc, at: [[0, 0.55], [0.16, 0.89], [0.5, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.78], [0.56, 0.56], [0.71, 0.14]]}
        part-2: {is: arc, at: [[0.7, 0.15], [0.64, 0.6], [0.84, 1]]}
        part-3: {is: arc, at: [[0.07, 0], [0, 0.41], [0.14, 0.78]]}

  V:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.35, 1], [0.68, 0.56], [0.74, 0]]}
        part-2: {is: arc, at: [[0, 0.23], [0.09, 0.65], [0.35, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 1], [0.8, 0.68], [0.98, 0.09]]}
        part-2: {is: line, at: [[0.42, 0.12], [0.28, 0.99]]}
        part-3: {is: arc, at: [[0.9, 0.08], [1.15, 0.21], [1.43, 0.19]]}
        part-4: {is: arc, at: [[0, 0.09], [0.24, 0], [0.45, 0.11]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.54, 0.58], [0.83, 0]]}
        part-2: {is: arc, at: [[0.1, 0], [0, 0.5], [0.08, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.07, 0.95], [1.34, 0]]}
        part-2: {is: line, at: [[0.43, 0.05], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.14, 0.56], [0.5, 1]]}
        part-2: {is: arc, at: [[0.51, 1], [0.89, 0.59], [1.07, 0.05]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.1], [0.82, 1], [0.83, 0.99], [0.87, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.13, 0.6], [0.57, 1]]}
        part-2: {is: line, at: [[0.57, 1], [0.63, 0.04]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.47, 0.03], [0.13, 0.99], [0, 0.28], [0.46, 0.02]]}
        part-2: {is: line, at: [[0.13, 1], [1.07, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.43, 1], [0.6, 0], [0, 0.54], [0.44, 0.97]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.97, 0], [0.05, 0.29], [0, 1]]}

  W:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.93], [1.14, 0.56], [1.17, 0]]}
        part-2: {is: line, at: [[0.35, 0.05], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0.31, 0.85], [0.55, 0.6]]}
        part-4: {is: line, at: [[0.56, 0.6], [0.61, 0.93]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.43, 0.11], [0.43, 0.1], [0.01, 0.42]]}
        part-2: {is: line, at: [[0.9, 0.91], [1.54, 0]]}
        part-3: {is: arc, at: [[0.25, 0.95], [0.56, 0.79], [0.81, 0.99]]}
        part-4: {is: line, at: [[0.46, 0.76], [0.21, 0.94]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.05], [0, 1], [0.17, 0.26], [0.67, 0.05]]}
        part-2: {is: angle, at: [[0, 1], [0.74, 0.39], [0.75, 0.36], [0.4, 0.99]]}
        part-3: {is: line, at: [[0.42, 1], [1.48, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.4, 0.06], [0.2, 1], [0.2, 1], [0.62, 0.46]]}
        part-2: {is: arc, at: [[0.66, 1], [0.98, 0.57], [1.14, 0.03]]}
        part-3: {is: arc, at: [[0, 0.22], [0.2, 0.05], [0.42, 0.06]]}
        part-4: {is: arc, at: [[0.63, 0.45], [0.6, 0.73], [0.67, 1]]}
        part-5: {is: line, at: [[1.13, 0], [1.39, 0.12]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.99], [0.76, 0.81], [0.95, 0]]}
        part-2: {is: line, at: [[0.26, 0.1], [0, 1]]}
        part-3: {is: line, at: [[1.03, 0.01], [0.84, 0.23]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.08, 0.12], [0.01, 0.96], [0.01, 0.96], [0.24, 0.64]]}
        part-2: {is: arc, at: [[0.46, 1], [0.87, 0.55], [1.07, 0]]}
        part-3: {is: arc, at: [[0.24, 0.65], [0.27, 0.88], [0.46, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.74, 0.3], [0.74, 0.31], [0.65, 0.99]]}
        part-2: {is: line, at: [[0.64, 1], [1.49, 0]]}
        part-3: {is: line, at: [[0.25, 0.04], [0, 0.98]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0.93], [1.13, 0.58], [1.26, 0.05]]}
        part-2: {is: arc, at: [[0.05, 0.99], [0.51, 0.6], [0.73, 0.04]]}
        part-3: {is: line, at: [[0.06, 0], [0.05, 1]]}
        part-4: {is: line, at: [[0.65, 0.05], [0.71, 0.93]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.16, 0.55], [0.53, 1]]}
        part-2: {is: arc, at: [[0.71, 0.21], [0.97, 0.66], [1.42, 0.98]]}
        part-3: {is: line, at: [[1.42, 0.98], [1.51, 0.04]]}
        part-4: {is: line, at: [[0.53, 1], [0.71, 0.2]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.74, 0.31], [1.19, 0.96], [1.57, 0.27]]}
        part-2: {is: arc, at: [[0.06, 0.16], [0, 0.58], [0.16, 1]]}
        part-3: {is: arc, at: [[0.16, 1], [0.55, 0.71], [0.75, 0.3]]}
        part-4: {is: line, at: [[1.57, 0.27], [1.29, 0]]}

  X:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.36, 0.44], [0.88, 0.04]]}
        part-2: {is: line, at: [[0.03, 0], [0.73, 0.9]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0.11], [0.32, 0.6], [0.76, 0.93]]}
        part-2: {is: line, at: [[0, 1], [0.71, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.86, 0]]}
        part-2: {is: arc, at: [[0.44, 0.21], [0.49, 0.67], [0.9, 0.74]]}
        part-3: {is: arc, at: [[0.04, 0.25], [0.25, 0.11], [0.44, 0.18]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 1], [0.81, 0], [0.81, 0], [0.97, 0.79]]}
        part-2: {is: line, at: [[0, 0.09], [0.84, 0.88]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.7, 0.25], [1.3, 0.78], [0, 1], [1.17, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.21, 0.5], [0.61, 0.82]]}
        part-2: {is: line, at: [[0.03, 1], [0.68, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.01, 0.11], [0.92, 0.96], [0.05, 0.97], [0.82, 0]]}
        part-2: {is: line, at: [[0.95, 0.97], [0.93, 0.66]]}
        part-3: {is: line, at: [[0.18, 0.58], [0, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.37, 0.44], [0.94, 0.15]]}
        part-2: {is: line, at: [[0.24, 0], [1.05, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.94, 0], [0.94, 0], [0.96, 0.2]]}
        part-2: {is: line, at: [[0.16, 0.09], [0.74, 0.88]]}
        part-3: {is: line, at: [[0.12, 0.19], [0.16, 0.07]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.17, 1], [0.26, 0], [0, 0.12], [0.49, 0.69]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.85, 0.97], [0.4, 1], [0.86, 0.17]]}
        part-2: {is: arc, at: [[0.89, 0.21], [0.88, 0.1], [0.76, 0.05]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.66, 0], [0.15, 0.17], [0.81, 0.96]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0.04], [0.97, 0.8], [0.25, 1], [0.65, 0]]}

  Y:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.31], [0.34, 0.32], [0.42, 0], [0.47, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.4, 0.01], [0.76, 0.91]]}
        part-2: {is: arc, at: [[0, 0], [0.17, 0.28], [0.4, 0.01]]}
        part-3: {is: arc, at: [[0.76, 0.91], [0.42, 1], [0.54, 0.65]]}
        part-4: {is: arc, at: [[0.54, 0.65], [0.97, 0.67], [1.34, 0.86]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.27, 1], [0.28, 0.39]]}
        part-2: {is: line, at: [[0.28, 0.37], [0.56, 0]]}
        part-3: {is: line, at: [[0, 0.04], [0.27, 0.37]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.57, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.15, 0], [0.13, 0.39], [0.51, 0.1]]}
        part-3: {is: arc, at: [[0, 1], [0.2, 0.6], [0.65, 0.39]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.39, 1], [0.72, 0.03]]}
        part-2: {is: arc, at: [[0, 0], [0.15, 0.38], [0.53, 0.56]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 1], [0.41, 0.56], [0.59, 0.02]]}
        part-2: {is: arc, at: [[0.12, 0.4], [0.4, 0.35], [0.58, 0]]}
        part-3: {is: arc, at: [[0, 0.03], [0.23, 0.04], [0.12, 0.4]]}
        part-4: {is: arc, at: [[0.51, 0.5], [0.21, 0.7], [0.11, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 0.07], [0.04, 1], [0.14, 0.39], [0.56, 0.07]]}
        part-2: {is: arc, at: [[0, 0], [0.01, 0.23], [0.14, 0.39]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.66, 0]]}
        part-2: {is: line, at: [[0.2, 0.55], [0.16, 0.12]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.57], [0.37, 0.14], [0.37, 0.13], [0.36, 0.64]]}
        part-2: {is: arc, at: [[0.8, 0], [0.66, 0.55], [0.38, 1]]}
        part-3: {is: arc, at: [[0.36, 0.64], [0.65, 0.37], [0.8, 0]]}
        part-4: {is: line, at: [[0.37, 0.97], [0.7, 0.7]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.48, 0], [0.25, 1]]}
        part-2: {is: arc, at: [[0.21, 0.98], [0.26, 0.58], [0.56, 0.27]]}
        part-3: {is: arc, at: [[0.07, 0], [0, 0.35], [0.31, 0.28]]}

  Z:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0.39], [0.32, 0.79], [0, 1]]}
        part-2: {is: arc, at: [[0.02, 1], [0.26, 0.58], [0.65, 0.35]]}
        part-3: {is: arc, at: [[0.14, 0.11], [0.35, 0], [0.36, 0.23]]}
        part-4: {is: arc, at: [[0.36, 0.24], [0.24, 0.36], [0.27, 0.38]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.34], [0.32, 0.08], [0.73, 0]]}
        part-2: {is: arc, at: [[0.54, 0.4], [0.8, 0.75], [0.46, 1]]}
        part-3: {is: arc, at: [[0.73, 0], [0.67, 0.28], [0.45, 0.49]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0.16], [0.35, 0.65], [0.03, 1]]}
        part-2: {is: line, at: [[0, 0.64], [0.68, 0.57]]}
        part-3: {is: line, at: [[0.02, 0.99], [0.73, 0.94]]}
        part-4: {is: arc, at: [[0.08, 0.16], [0.27, 0], [0.5, 0.16]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.71, 0.04], [0.31, 0.97], [0.09, 0.01], [0.71, 0.03]]}
        part-2: {is: line, at: [[0.3, 0.97], [0.95, 1]]}
        part-3: {is: line, at: [[0, 0], [0.13, 0.06]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.25], [0.32, 0.61], [0.08, 1]]}
        part-2: {is: arc, at: [[0.08, 1], [0.08, 0.58], [0.42, 0.38]]}
        part-3: {is: arc, at: [[0, 0.14], [0.15, 0], [0.12, 0.25]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.54, 0.39], [0.22, 0.97]]}
        part-2: {is: arc, at: [[0.22, 1], [0.84, 0.96], [1.38, 0.66]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 0], [0.43, 0.15], [0.3, 0.75]]}
        part-2: {is: arc, at: [[0.3, 0.75], [0.1, 1], [0, 0.78]]}
        part-3: {is: line, at: [[0, 0.78], [0.6, 0.93]]}
        part-4: {is: line, at: [[0.17, 0.44], [0.45, 0.39]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.48], [0.4, 0.77], [0.05, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.35, 0.06], [0.14, 0.48]]}
        part-3: {is: line, at: [[0.09, 0.97], [0.59, 0.71]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.88], [0.28, 0.46], [0.05, 0.36]]}
        part-2: {is: arc, at: [[0.07, 0.34], [0.25, 0.01], [0.02, 0]]}
        part-3: {is: arc, at: [[0.01, 0.8], [0, 1], [0.17, 0.88]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 0.49], [0.23, 0.95], [0.61, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.27, 0.07], [0.24, 0.49]]}
        part-3: {is: line, at: [[0.08, 0.56], [0.52, 0.47]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.04], [0.51, 0], [0.34, 0.57]]}
        part-2: {is: arc, at: [[0.34, 0.57], [0.28, 0.98], [0.63, 1]]}
        part-3: {is: line, at: [[0, 0.43], [0.72, 0.4]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.56, 0], [0, 1], [0.01, 0.99], [0.4, 0.92]]}
        part-2: {is: line, at: [[0.3, 0.02], [0.56, 0]]}
        part-3: {is: line, at: [[0.11, 0.47], [0.44, 0.49]]}
