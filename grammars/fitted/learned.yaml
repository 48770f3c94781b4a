# Written by `hwrec train`. Rules may be edited: an edited rule loses its fitted numbers and works without.
format: 1

rules:
  "0":
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0.09], [0.43, 1], [0, 0.38]]}
        part-2: {is: arc, at: [[0.05, 0.43], [0.26, 0], [0.6, 0.09]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0.01], [0.58, 0.64], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0, 0.51], [0.3, 0.07]]}
        part-3: {is: line, at: [[0.32, 0.06], [0.6, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.07, 0.25], [0.71, 0.91], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.99], [0.11, 0.41], [0.55, 0.06]]}
        part-3: {is: arc, at: [[0.3, 0.14], [0.72, 0], [1.07, 0.25]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.82, 0.81], [0.68, 0.06]]}
        part-2: {is: arc, at: [[0.75, 0], [0.05, 0.28], [0, 1]]}
        part-3: {is: line, at: [[0.78, 0.18], [0.73, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0], [0.7, 0.5], [0.33, 1]]}
        part-2: {is: arc, at: [[0.31, 1], [0.08, 0.56], [0.22, 0.08]]}
        part-3: {is: arc, at: [[0.19, 0.84], [0, 0.4], [0.43, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 1], [0, 0.56], [0.24, 0]]}
        part-2: {is: arc, at: [[0.68, 0.26], [0.72, 0.7], [0.41, 1]]}
        part-3: {is: arc, at: [[0.24, 0], [0.61, 0.13], [0.66, 0.51]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.24, 1], [0.88, 0.53], [0.38, 0]]}
        part-2: {is: arc, at: [[0.12, 0.22], [0, 0.64], [0.25, 1]]}
        part-3: {is: line, at: [[0.11, 0.19], [0.38, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.34, 0.68], [0.66, 1], [0, 0.62]]}
        part-2: {is: arc, at: [[0.36, 0.05], [0.98, 0.13], [1.34, 0.68]]}
        part-3: {is: arc, at: [[0, 0.61], [0.21, 0.15], [0.67, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.2, 0.15], [0.77, 0.09], [0.21, 0], [0.43, 0.44]]}
        part-2: {is: arc, at: [[0.77, 0.13], [0.58, 0.76], [0, 1]]}
        part-3: {is: arc, at: [[0, 1], [0, 0.49], [0.25, 0.07]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 1], [0, 0.57], [0.32, 0.07]]}
        part-2: {is: arc, at: [[0.6, 0.11], [0.61, 0.6], [0.36, 1]]}
        part-3: {is: arc, at: [[0.17, 0.11], [0.38, 0], [0.61, 0.03]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0.06], [0.58, 0.66], [0.01, 1]]}
        part-2: {is: arc, at: [[0.01, 1], [0, 0.44], [0.43, 0]]}
        part-3: {is: line, at: [[0.21, 0.21], [0.42, 0.06]]}

  "1":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0], [0, 0.49], [0.11, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.08, 0.45], [0.33, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 0], [0.52, 1], [0, 0.9], [0.48, 0.02]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0.01], [0.05, 1]]}
        part-2: {is: line, at: [[0, 0.28], [0.06, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0], [0.48, 1], [0, 0.27], [0.64, 0.01]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.1, 0.49], [0.05, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0], [0.03, 1], [0, 1], [0.21, 0.85]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.63, 0], [0.68, 1]]}
        part-2: {is: arc, at: [[0, 0.53], [0.39, 0.34], [0.61, 0.02]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.06, 0.53], [0.29, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.79, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.19, 0.45], [0.28, 1]]}

  "2":
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.58], [0.61, 1]]}
        part-2: {is: arc, at: [[0.6, 0.33], [0.36, 0.6], [0, 0.59]]}
        part-3: {is: arc, at: [[0.31, 0], [0.49, 0.12], [0.6, 0.33]]}
        part-4: {is: arc, at: [[0.61, 1], [0.8, 0.94], [0.88, 0.8]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.91], [0.45, 1], [0.76, 0.93]]}
        part-2: {is: arc, at: [[0, 0.18], [0.24, 0], [0.5, 0.09]]}
        part-3: {is: line, at: [[0.5, 0.09], [0.17, 0.91]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0], [0.33, 0.55], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.77, 0.86]]}
        part-3: {is: arc, at: [[0.09, 0.18], [0.27, 0], [0.5, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0], [0.31, 0.54], [0, 0.98]]}
        part-2: {is: arc, at: [[0.3, 0.41], [0.23, 0.19], [0.47, 0]]}
        part-3: {is: line, at: [[0.02, 0.95], [0.5, 0.94]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.1, 1], [1.08, 0.86], [0.45, 0.25], [0.11, 1]]}
        part-2: {is: arc, at: [[0, 0.09], [0.28, 0], [0.45, 0.25]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.21], [0.46, 0.75], [0, 0.99]]}
        part-2: {is: arc, at: [[0.09, 0.31], [0.37, 0], [0.67, 0.23]]}
        part-3: {is: arc, at: [[0, 0.99], [0.28, 0.92], [0.59, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.4], [0.13, 0], [0.49, 0.02]]}
        part-2: {is: arc, at: [[0.49, 0.02], [0.43, 0.54], [0.23, 1]]}
        part-3: {is: line, at: [[0.23, 0.99], [0.73, 0.94]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0.55], [0.28, 0], [0.64, 0.34]]}
        part-2: {is: arc, at: [[0.64, 0.34], [0.5, 0.99], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.73, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.39, 0], [0.28, 1], [0.26, 0.99], [0.89, 0.78]]}
        part-2: {is: arc, at: [[0, 0.15], [0.15, 0.02], [0.39, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.3], [0.31, 0], [0.46, 0.44]]}
        part-2: {is: arc, at: [[0.16, 1], [0.4, 0.76], [0.72, 0.88]]}
        part-3: {is: line, at: [[0.46, 0.44], [0.16, 1]]}

  "3":
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.48, 0.9], [0.44, 0.45]]}
        part-2: {is: arc, at: [[0.44, 0.44], [0.68, 0.18], [0.43, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.08, 0.61], [0.81, 0.93], [0.42, 1]]}
        part-2: {is: arc, at: [[0, 0], [0.36, 0.03], [0.41, 0.38]]}
        part-3: {is: line, at: [[0.44, 0.4], [1.08, 0.61]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.42, 1], [0.33, 0.49]]}
        part-2: {is: arc, at: [[0.31, 0.49], [0.3, 0], [0.02, 0.3]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.35, 0.14], [0.17, 0.47]]}
        part-2: {is: arc, at: [[0.16, 0.47], [0.49, 0.7], [0.27, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.34, 0.54], [0.6, 1], [0.12, 0.97]]}
        part-2: {is: arc, at: [[0, 0.35], [0.27, 0.04], [0.67, 0]]}
        part-3: {is: line, at: [[0.67, 0], [0.34, 0.54]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.43, 0.23], [0.93, 0.73], [0.18, 1]]}
        part-2: {is: arc, at: [[0, 0.16], [0.35, 0], [0.43, 0.22]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.03], [0.47, 0], [0.15, 0.42]]}
        part-2: {is: arc, at: [[0.12, 0.43], [0.53, 0.43], [0.88, 0.7]]}
        part-3: {is: arc, at: [[0.88, 0.7], [0.51, 1], [0.05, 0.89]]}
        part-4: {is: line, at: [[0.05, 0.89], [0.18, 0.71]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0.79], [0.47, 0.5], [0.11, 0.46]]}
        part-2: {is: arc, at: [[0.11, 0.46], [0.4, 0.33], [0.63, 0.09]]}
        part-3: {is: arc, at: [[0, 1], [0.36, 0.97], [0.67, 0.79]]}
        part-4: {is: arc, at: [[0.63, 0.09], [0.35, 0], [0.06, 0.05]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.41], [1.01, 0.56], [0.32, 1]]}
        part-2: {is: arc, at: [[0.23, 0], [0.55, 0.17], [0.11, 0.41]]}
        part-3: {is: arc, at: [[0.04, 0.16], [0, 0.04], [0.23, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.41, 0.92], [0.34, 0.56]]}
        part-2: {is: arc, at: [[0.34, 0.56], [0.63, 0.31], [0.61, 0]]}
        part-3: {is: line, at: [[0.61, 0], [0.13, 0.26]]}

  "4":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.56, 1], [0.57, 0.48], [0.8, 0]]}
        part-2: {is: line, at: [[0, 0.59], [0.71, 0.52]]}
        part-3: {is: arc, at: [[0.16, 0.05], [0, 0.3], [0, 0.59]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.34, 1], [0.5, 0.32]]}
        part-2: {is: arc, at: [[0, 0.55], [0.12, 0.71], [0.39, 0.66]]}
        part-3: {is: line, at: [[0, 0.54], [0.26, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.36, 0.01], [0, 0.46], [0, 0.47], [0.62, 0.49]]}
        part-2: {is: line, at: [[0.12, 1], [0.76, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0], [0, 0.47], [0.68, 0.62]]}
        part-2: {is: line, at: [[0.1, 1], [0.47, 0.34]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0.18], [0.31, 1]]}
        part-2: {is: arc, at: [[0.03, 0.24], [0.27, 0.44], [0.45, 0.2]]}
        part-3: {is: arc, at: [[0.05, 0.06], [0, 0], [0.03, 0.24]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.56], [0.56, 0.01], [0.62, 0.58], [0, 0.56]]}
        part-2: {is: line, at: [[0.65, 0], [0.59, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.69], [0.21, 0.35], [0.33, 0]]}
        part-2: {is: arc, at: [[0.43, 0.4], [0.29, 0.67], [0, 0.69]]}
        part-3: {is: line, at: [[0.19, 1], [0.42, 0.42]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.62], [0.4, 0.61], [0.55, 0.28]]}
        part-2: {is: line, at: [[0.55, 0.25], [0.48, 1]]}
        part-3: {is: line, at: [[0.16, 0], [0, 0.62]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0.27, 0.47], [0.54, 0]]}
        part-2: {is: arc, at: [[0.07, 0.17], [0, 0.41], [0.27, 0.5]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.67, 0.14], [0.36, 1]]}
        part-2: {is: arc, at: [[0, 0.59], [0.4, 0.44], [0.67, 0.16]]}
        part-3: {is: arc, at: [[0.22, 0], [0.16, 0.29], [0, 0.59]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.62, 0], [0.65, 1]]}
        part-2: {is: arc, at: [[0, 0.1], [0.14, 0.5], [0.58, 0.62]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.25, 0.64], [0.89, 0.48]]}
        part-2: {is: line, at: [[0.57, 0], [0.76, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.62], [1.06, 0.62], [0.45, 0.08], [0, 0.62]]}
        part-2: {is: angle, at: [[0.43, 0.71], [0.42, 0], [0.34, 0.21], [0.43, 0.05]]}
        part-3: {is: line, at: [[0.41, 1], [0.43, 0.71]]}
        part-4: {is: line, at: [[0.45, 0.03], [0.52, 0.27]]}

  "5":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.26, 0.14], [0.95, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.35, 1], [0.55, 0.69]]}
        part-3: {is: arc, at: [[0.55, 0.69], [0.35, 0.52], [0.1, 0.54]]}
        part-4: {is: line, at: [[0.09, 0.53], [0.3, 0.12]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0.37], [0.97, 0.72], [0.22, 0], [0, 0.37]]}
        part-2: {is: arc, at: [[0.97, 0.72], [0.62, 1], [0.18, 0.8]]}
        part-3: {is: arc, at: [[0.25, 0.01], [0.45, 0.13], [0.7, 0.03]]}
        part-4: {is: line, at: [[0.18, 0.81], [0.31, 0.7]]}
        part-5: {is: line, at: [[0.76, 0.06], [0.52, 0.09]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.43], [0.4, 0.62], [0.32, 1]]}
        part-2: {is: line, at: [[0.14, 0.04], [0.03, 0.43]]}
        part-3: {is: line, at: [[0, 0.12], [0.63, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.72, 0.63], [0, 0.31], [0, 0.3], [0.41, 0.04]]}
        part-2: {is: arc, at: [[0.06, 0.95], [0.51, 1], [0.72, 0.63]]}
        part-3: {is: line, at: [[0.36, 0.1], [1.06, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 1], [0.47, 0.49]]}
        part-2: {is: line, at: [[0.46, 0.21], [1.11, 0.18]]}
        part-3: {is: arc, at: [[0.44, 0.49], [0.47, 0.19], [0.65, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.53, 0.86], [0.11, 0.57]]}
        part-2: {is: line, at: [[0.1, 0.58], [0.66, 0.02]]}
        part-3: {is: line, at: [[0.61, 0.07], [1.26, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [1.01, 0.73], [0.21, 0.41]]}
        part-2: {is: line, at: [[0.34, 0.08], [0.73, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.18], [0.59, 0], [1, 0.09]]}
        part-2: {is: arc, at: [[0, 0.98], [0.44, 1], [0.67, 0.64]]}
        part-3: {is: line, at: [[0.67, 0.64], [0.17, 0.45]]}
        part-4: {is: arc, at: [[0.16, 0.45], [0.22, 0.26], [0.34, 0.12]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.85], [0.37, 1], [0.37, 0.6]]}
        part-2: {is: arc, at: [[0.37, 0.6], [0.26, 0.33], [0.42, 0.09]]}
        part-3: {is: line, at: [[0.4, 0.1], [1.08, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.61], [0.67, 0.92], [0.2, 1]]}
        part-2: {is: line, at: [[0.01, 0.3], [0.59, 0]]}
        part-3: {is: arc, at: [[0, 0.38], [0.04, 0.58], [0.37, 0.61]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0.64], [0.22, 0.45], [0.31, 0]]}
        part-2: {is: arc, at: [[0, 0.98], [0.42, 1], [0.55, 0.64]]}
        part-3: {is: line, at: [[0.25, 0.21], [0.78, 0.27]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.05, 0.26], [0.96, 0]]}
        part-2: {is: arc, at: [[0.02, 0.92], [0.3, 1], [0.28, 0.66]]}
        part-3: {is: arc, at: [[0.28, 0.66], [0, 0.43], [0.18, 0.17]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.49, 0.91], [0.2, 0.51]]}
        part-2: {is: line, at: [[0.3, 0.15], [0.91, 0]]}
        part-3: {is: line, at: [[0.2, 0.5], [0.27, 0.14]]}

  "6":
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.51, 0.92], [0.78, 0.47]]}
        part-2: {is: arc, at: [[0.35, 0], [0.08, 0.47], [0, 1]]}
        part-3: {is: arc, at: [[0.78, 0.47], [0.53, 0.64], [0.44, 0.93]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0, 0.42], [0.48, 0]]}
        part-2: {is: arc, at: [[0.07, 0.54], [0.4, 0.77], [0.1, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.13, 0.43], [0.43, 0]]}
        part-2: {is: arc, at: [[0.2, 1], [0.3, 0.7], [0.63, 0.6]]}
        part-3: {is: arc, at: [[0.63, 0.61], [0.37, 0.88], [0, 0.92]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0], [0, 0.47], [0.1, 0.95]]}
        part-2: {is: arc, at: [[0.1, 0.95], [0.48, 0.74], [0.59, 0.35]]}
        part-3: {is: arc, at: [[0.59, 0.35], [0.4, 0.65], [0.4, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.06, 0], [0.04, 1]]}
        part-2: {is: arc, at: [[0.04, 1], [0.53, 0.93], [0.72, 0.53]]}
        part-3: {is: arc, at: [[0.72, 0.53], [0.38, 0.65], [0.25, 0.96]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.15, 0.39], [0.66, 0]]}
        part-2: {is: arc, at: [[0.01, 0.72], [0.4, 0.9], [0, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.49, 1], [0, 0.43], [0.75, 0]]}
        part-2: {is: line, at: [[0.03, 0.73], [0.49, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.97], [0.49, 1], [0.18, 0.68]]}
        part-2: {is: line, at: [[0.12, 0.27], [0.02, 0.97]]}
        part-3: {is: line, at: [[0.13, 0.29], [0.34, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.11, 0.45], [0.47, 0]]}
        part-2: {is: arc, at: [[0.17, 0.62], [0.31, 0.86], [0, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.91], [0.19, 0.38], [0.57, 0]]}
        part-2: {is: arc, at: [[0.44, 0.78], [0.27, 1], [0, 0.91]]}
        part-3: {is: line, at: [[0.07, 0.86], [0.43, 0.76]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.12, 0.61], [0.68, 0.76], [0.18, 1]]}
        part-2: {is: arc, at: [[0.18, 1], [0, 0.49], [0.27, 0]]}

  "7":
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.54, 0.29], [0.44, 1], [0.17, 0.53], [0.75, 0.45]]}
        part-2: {is: arc, at: [[0, 0.08], [0.33, 0], [0.54, 0.29]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.07], [0.31, 0], [0.54, 0.3]]}
        part-2: {is: line, at: [[0.54, 0.3], [0.29, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 1], [0.37, 0.58], [0.49, 0.06]]}
        part-2: {is: line, at: [[0.05, 0.59], [0.55, 0.6]]}
        part-3: {is: line, at: [[0.49, 0.06], [0, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.35], [0.16, 0], [0.37, 0.37]]}
        part-2: {is: line, at: [[0.37, 0.37], [0.02, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.65, 0.2]]}
        part-2: {is: arc, at: [[0.65, 0.2], [0.4, 0], [0.07, 0.1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 0], [0.38, 0.43], [0.22, 1]]}
        part-2: {is: line, at: [[0, 0.05], [0.75, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.57, 0.07], [0.4, 0.52], [0.42, 1]]}
        part-2: {is: arc, at: [[0.05, 0.49], [0.36, 0.38], [0.7, 0.5]]}
        part-3: {is: line, at: [[0, 0], [0.57, 0.07]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0], [0.38, 0.31], [0.79, 0.14]]}
        part-2: {is: arc, at: [[0.79, 0.14], [0.52, 0.54], [0.38, 1]]}
        part-3: {is: line, at: [[0.26, 0.6], [0.68, 0.55]]}
        part-4: {is: line, at: [[0, 0.34], [0.15, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.61, 0], [0.63, 1], [0, 0.11], [0.61, 0]]}
        part-2: {is: arc, at: [[0.35, 0.68], [0.55, 0.49], [0.9, 0.49]]}
        part-3: {is: line, at: [[0.05, 0.25], [0, 0.11]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.45, 0.03], [0.31, 1], [0, 0.03], [0.42, 0]]}

  "8":
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.57], [0.39, 0.35]]}
        part-2: {is: arc, at: [[0.16, 0.25], [0.15, 0.66], [0.01, 0.99]]}
        part-3: {is: arc, at: [[0.43, 0.2], [0.22, 0], [0.15, 0.3]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.61], [0, 1], [0.3, 0.74]]}
        part-2: {is: arc, at: [[0.29, 0.75], [0.24, 0.27], [0.53, 0]]}
        part-3: {is: arc, at: [[0.55, 0], [0.45, 0.32], [0.18, 0.56]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.97], [0.22, 0.46], [0.49, 0.02]]}
        part-2: {is: arc, at: [[0.12, 0], [0, 0.36], [0.34, 0.65]]}
        part-3: {is: arc, at: [[0.39, 0.54], [0.48, 0.81], [0.19, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.49, 0], [0.33, 1], [0.16, 0.07], [0.44, 0]]}
        part-2: {is: arc, at: [[0.38, 0.67], [0, 0.44], [0.15, 0.09]]}
        part-3: {is: arc, at: [[0.33, 1], [0.65, 0.93], [0.39, 0.67]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.47, 0.41], [1.11, 0]]}
        part-2: {is: arc, at: [[0.2, 0.61], [0.46, 0.99], [0, 1]]}
        part-3: {is: arc, at: [[0.34, 0.12], [0.02, 0.31], [0.2, 0.61]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.23, 1], [0.78, 0]]}
        part-2: {is: arc, at: [[0.13, 0.5], [0.51, 0.74], [0.23, 1]]}
        part-3: {is: arc, at: [[0.25, 0.19], [0, 0.28], [0.13, 0.5]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.46], [0.29, 1], [0.68, 0.74]]}
        part-2: {is: arc, at: [[0.13, 0.06], [0.47, 0], [0.34, 0.42]]}
        part-3: {is: arc, at: [[0.68, 0.74], [0.43, 0.42], [0.03, 0.38]]}
        part-4: {is: line, at: [[0, 0.32], [0.18, 0.07]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 0.63], [0.01, 1], [0.2, 0.55]]}
        part-2: {is: arc, at: [[0.27, 0], [0.32, 0.37], [0, 0.6]]}
        part-3: {is: arc, at: [[0.2, 0.55], [0.01, 0.18], [0.3, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.39], [0.75, 0.7], [0.64, 0], [0, 0.39]]}
        part-2: {is: line, at: [[0.08, 0.96], [0.99, 0.01]]}
        part-3: {is: arc, at: [[0.75, 0.7], [0.46, 1], [0.08, 0.96]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.54, 1], [0, 0.57], [0.75, 0.24]]}
        part-2: {is: arc, at: [[0.41, 0.01], [0.01, 0], [0.05, 0.41]]}
        part-3: {is: line, at: [[0.05, 0.41], [0.54, 0.98]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.34], [0.17, 0], [0.28, 0.4]]}
        part-2: {is: arc, at: [[0.01, 1], [0.11, 0.7], [0, 0.34]]}
        part-3: {is: arc, at: [[0.26, 0.52], [0, 0.7], [0.01, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.82, 0.09]]}
        part-2: {is: arc, at: [[0.71, 0.05], [0.36, 0], [0.35, 0.46]]}
        part-3: {is: arc, at: [[0.35, 0.46], [0.38, 0.96], [0, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0.46], [0, 1], [0.33, 0.55]]}
        part-2: {is: arc, at: [[0.25, 0.1], [0.62, 0.15], [0.39, 0.47]]}
        part-3: {is: arc, at: [[0.23, 0.6], [0.18, 0.27], [0.3, 0]]}

  "9":
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0], [0, 0], [0.14, 0.34]]}
        part-2: {is: arc, at: [[0.14, 0.35], [0.2, 0.69], [0.12, 1]]}
        part-3: {is: arc, at: [[0.05, 0.3], [0.25, 0.19], [0.4, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.3], [0.23, 0], [0.46, 0.26]]}
        part-2: {is: arc, at: [[0.29, 1], [0.3, 0.59], [0.47, 0.25]]}
        part-3: {is: arc, at: [[0.47, 0.27], [0.24, 0.36], [0, 0.3]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 1], [0.18, 0.4], [0.18, 0.4], [0, 0.47]]}
        part-2: {is: arc, at: [[0, 0.47], [0.08, 0], [0.21, 0.38]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 1], [0.59, 0.51], [0.46, 0]]}
        part-2: {is: arc, at: [[0.45, 0.02], [0, 0.29], [0.53, 0.49]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.54, 0.56], [0.32, 0.02]]}
        part-2: {is: arc, at: [[0, 0.39], [0.3, 0.33], [0.36, 0.1]]}
        part-3: {is: arc, at: [[0.27, 0], [0.05, 0.13], [0, 0.37]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [0.35, 0.43], [0.37, 1]]}
        part-2: {is: line, at: [[0.37, 1], [0.39, 0]]}
        part-3: {is: arc, at: [[0.32, 0.15], [0, 0.32], [0.06, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.5], [0.45, 0.38], [0.63, 0]]}
        part-2: {is: line, at: [[0.6, 0.03], [0.45, 1]]}
        part-3: {is: arc, at: [[0.46, 0], [0.08, 0.14], [0, 0.5]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.17, 1], [0.33, 0.26], [0.34, 0.24], [0, 0.39]]}
        part-2: {is: arc, at: [[0, 0.39], [0.06, 0], [0.32, 0.17]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.43, 0.64], [0.44, 0.08]]}
        part-2: {is: line, at: [[0.44, 0.09], [0.16, 0.42]]}
        part-3: {is: arc, at: [[0.14, 0.41], [0.16, 0.17], [0.38, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.74, 0.98], [0.68, 0.43]]}
        part-2: {is: arc, at: [[0.17, 0.16], [0.69, 0.17], [0.35, 0.49]]}
        part-3: {is: arc, at: [[0.35, 0.49], [0, 0.3], [0.27, 0]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.44, 0.82], [0.58, 0.28]]}
        part-2: {is: arc, at: [[0.56, 0.32], [0.25, 0.53], [0.24, 0.17]]}
        part-3: {is: arc, at: [[0.24, 0.17], [0.47, 0], [0.61, 0.2]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.52], [0.11, 0], [0.57, 0.02]]}
        part-2: {is: line, at: [[0.34, 1], [0.56, 0.02]]}
        part-3: {is: arc, at: [[0.56, 0.02], [0.36, 0.37], [0, 0.52]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.78, 0.66], [0.51, 0]]}
        part-2: {is: arc, at: [[0.51, 0], [0, 0.2], [0.53, 0.41]]}

  A:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.31, 0], [0.85, 0.98], [0, 1], [0.31, 0]]}
        part-2: {is: T-junction, at: [[0.09, 0.6], [0.69, 0.56], [0.13, 0.1], [0, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.38, 0.11], [0, 0.94], [0.45, 0.02], [0.65, 1]]}
        part-2: {is: T-junction, at: [[0.07, 0.64], [0.62, 0.6], [0, 0.94], [0.45, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0], [0.58, 0.41], [0.78, 0.93]]}
        part-2: {is: arc, at: [[0.07, 1], [0.02, 0.48], [0.2, 0]]}
        part-3: {is: arc, at: [[0, 0.6], [0.53, 0.63], [1.02, 0.46]]}
        part-4: {is: line, at: [[0.06, 0.33], [0.07, 0.97]]}
        part-5: {is: line, at: [[0.79, 0.96], [0.57, 0.75]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.64, 0], [0.65, 0.01], [0.72, 0.96]]}
        part-2: {is: line, at: [[0.18, 0.59], [0.69, 0.54]]}
        part-3: {is: line, at: [[0.27, 0.29], [0, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.53, 0], [0.78, 0.45], [0.76, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.17, 0.45], [0.53, 0]]}
        part-3: {is: line, at: [[0.16, 0.16], [0, 0.99]]}
        part-4: {is: line, at: [[0.3, 0.55], [0.88, 0.54]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.47, 0.01], [0.47, 0], [0.7, 0.97]]}
        part-2: {is: line, at: [[0.26, 0.26], [0, 0.98]]}
        part-3: {is: line, at: [[0.71, 0.95], [0.3, 0.79]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.47, 0], [1.49, 1]]}
        part-2: {is: arc, at: [[1.49, 0.97], [1.06, 0.55], [0.4, 0.48]]}
        part-3: {is: line, at: [[0, 0.11], [0.33, 0.98]]}
        part-4: {is: arc, at: [[0.29, 0.96], [0.26, 0.46], [0.47, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.93], [0.71, 0], [0.74, 0.01], [0.53, 1]]}
        part-2: {is: T-junction, at: [[0.22, 0.62], [0.7, 0.55], [0.6, 0.11], [0.01, 0.92]]}
        part-3: {is: line, at: [[0.59, 0.09], [0.7, 0.06]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.98], [0.39, 0.42], [0.95, 0]]}
        part-2: {is: arc, at: [[0.95, 0], [0.96, 0.51], [0.76, 1]]}
        part-3: {is: line, at: [[0.41, 0.49], [0.77, 0.5]]}
        part-4: {is: line, at: [[0.27, 0.58], [0, 0.97]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.61], [0.78, 0.58]]}
        part-2: {is: arc, at: [[0.42, 0], [0.53, 0.57], [0.89, 0.96]]}
        part-3: {is: arc, at: [[0.14, 1], [0.28, 0.52], [0.58, 0.14]]}

  B:
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.64, 0.9], [0.42, 0.4]]}
        part-2: {is: arc, at: [[0.53, 0.01], [0.15, 0.39], [0, 0.91]]}
        part-3: {is: line, at: [[0, 0.92], [0.14, 0.33]]}
        part-4: {is: line, at: [[0.38, 0.43], [0.53, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.98], [0, 0.4], [0.33, 0]]}
        part-2: {is: line, at: [[0.01, 0.18], [0.08, 1]]}
        part-3: {is: arc, at: [[0.29, 0.48], [0.59, 0.55], [0.72, 0.82]]}
        part-4: {is: arc, at: [[0.72, 0.82], [0.5, 1], [0.2, 1]]}
        part-5: {is: arc, at: [[0.33, 0], [0.49, 0.25], [0.3, 0.48]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.93], [0.23, 0.25], [0.87, 0.03]]}
        part-2: {is: arc, at: [[0.28, 0.49], [0.66, 0.97], [0.03, 0.93]]}
        part-3: {is: arc, at: [[0.87, 0.03], [0.72, 0.42], [0.19, 0.49]]}
        part-4: {is: line, at: [[0.35, 0], [0, 1]]}
        part-5: {is: arc, at: [[0.05, 0.93], [0.26, 0.85], [0.52, 0.91]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0], [0.24, 0.33], [0, 0.82]]}
        part-2: {is: arc, at: [[0.16, 1], [0.54, 0.94], [0.39, 0.59]]}
        part-3: {is: arc, at: [[0.38, 0.57], [0.62, 0.31], [0.65, 0]]}
        part-4: {is: line, at: [[0.1, 0.92], [0.22, 0.39]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.17, 0.46], [0.5, 0.11], [0.09, 0]]}
        part-2: {is: arc, at: [[0.04, 1], [0.48, 1], [0.75, 0.7]]}
        part-3: {is: line, at: [[0.05, 0.9], [0.01, 0.15]]}
        part-4: {is: arc, at: [[0.09, 0], [0, 0.45], [0.05, 0.9]]}
        part-5: {is: arc, at: [[0.75, 0.7], [0.5, 0.48], [0.15, 0.47]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.26, 1], [0, 0.49], [0.19, 0]]}
        part-2: {is: line, at: [[0.04, 0.22], [0.26, 1]]}
        part-3: {is: arc, at: [[0.21, 0.01], [0.23, 0.36], [0.43, 0.57]]}
        part-4: {is: arc, at: [[0.43, 0.57], [0.56, 0.88], [0.28, 0.96]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 1], [0.7, 0.87], [0.33, 0.56]]}
        part-2: {is: arc, at: [[0.65, 0], [0.19, 0.38], [0, 0.94]]}
        part-3: {is: line, at: [[0, 0.96], [0.23, 0.17]]}
        part-4: {is: arc, at: [[0.33, 0.58], [0.61, 0.33], [0.65, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.09, 0.99], [0.46, 0]]}
        part-2: {is: arc, at: [[0.43, 0.56], [0.77, 0.24], [0.38, 0.11]]}
        part-3: {is: arc, at: [[0, 1], [0.5, 0.97], [0.41, 0.58]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0], [0.06, 0.45], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.1, 0.1]]}
        part-3: {is: arc, at: [[0.07, 0.91], [0.49, 0.81], [0.37, 0.48]]}
        part-4: {is: arc, at: [[0.32, 0.49], [0.49, 0.25], [0.39, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.84, 0.6], [0.15, 0.5], [0, 1], [0.13, 0.24]]}
        part-2: {is: arc, at: [[0.07, 0.99], [0.52, 0.9], [0.85, 0.61]]}
        part-3: {is: arc, at: [[0.15, 0.5], [0.48, 0.33], [0.72, 0.04]]}
        part-4: {is: arc, at: [[0.72, 0.04], [0.37, 0], [0.03, 0.11]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.47], [0.22, 0], [0.41, 0.43]]}
        part-2: {is: arc, at: [[0.42, 0.44], [0.6, 0.88], [0.18, 0.95]]}
        part-3: {is: line, at: [[0.2, 0.11], [0.17, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.51, 0.01], [0.02, 0.94], [0.66, 0.83]]}
        part-2: {is: arc, at: [[0.65, 0.4], [0.87, 0.06], [0.49, 0]]}
        part-3: {is: arc, at: [[0.66, 0.83], [0.57, 0.5], [0.23, 0.5]]}
        part-4: {is: line, at: [[0.23, 0.5], [0.65, 0.4]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.42], [0, 0.08], [0.33, 0]]}
        part-2: {is: arc, at: [[0.33, 0], [0.56, 0.27], [0.23, 0.45]]}
        part-3: {is: arc, at: [[0.92, 0.77], [0.6, 1], [0.16, 0.94]]}
        part-4: {is: arc, at: [[0.26, 0.47], [0.63, 0.53], [0.92, 0.77]]}
        part-5: {is: line, at: [[0.36, 0.93], [0.23, 0.22]]}
        part-6: {is: line, at: [[0.19, 0.22], [0.23, 0.38]]}

  C:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.84], [0.14, 0.25], [0.62, 0.03]]}
        part-2: {is: arc, at: [[0.68, 0.92], [0.32, 1], [0, 0.84]]}
        part-3: {is: line, at: [[0.63, 0], [0.6, 0.33]]}
        part-4: {is: line, at: [[0.54, 0.38], [0.6, 0.15]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[1.03, 0], [0.43, 0.29], [0, 0.81]]}
        part-2: {is: arc, at: [[0, 0.81], [0.4, 1], [0.88, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.67], [0.53, 1], [1.13, 0.8]]}
        part-2: {is: arc, at: [[0.38, 0], [0.11, 0.28], [0, 0.67]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 1], [0, 0.44], [0.64, 0]]}
        part-2: {is: arc, at: [[0.64, 0], [0.79, 0.15], [0.74, 0.34]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.12, 0.4], [0.5, 0]]}
        part-2: {is: line, at: [[0.37, 0.97], [0, 0.95]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 1], [0, 0.49], [0.22, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.78], [0.4, 0.11], [1.12, 0]]}
        part-2: {is: arc, at: [[1.04, 0.95], [0.48, 1], [0, 0.78]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.72, 0], [0.27, 0.31], [0, 0.77]]}
        part-2: {is: arc, at: [[0, 0.79], [0.46, 0.99], [0.99, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.66, 0], [0.09, 0.3], [0, 0.95]]}
        part-2: {is: arc, at: [[0, 0.95], [0.6, 1], [1.15, 0.8]]}

  D:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0.87, 0.52], [0.05, 1]]}
        part-2: {is: arc, at: [[0.06, 1], [0, 0.49], [0.13, 0]]}
        part-3: {is: line, at: [[0.04, 0.13], [0.06, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.63, 0.15], [1.02, 0.67]]}
        part-2: {is: arc, at: [[1.02, 0.67], [0.62, 0.97], [0.11, 1]]}
        part-3: {is: line, at: [[0.1, 0.76], [0.01, 0.01]]}
        part-4: {is: line, at: [[0.1, 0.2], [0.14, 0.77]]}
        part-5: {is: line, at: [[0.14, 0.94], [0.14, 0.76]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.63, 0.67], [0.62, 0]]}
        part-2: {is: arc, at: [[0.62, 0], [0.21, 0.41], [0.06, 0.95]]}
        part-3: {is: line, at: [[0.06, 0.97], [0.29, 0.12]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.43, 0.3], [0.02, 1], [0, 0.99], [0.08, 0.66]]}
        part-2: {is: arc, at: [[0.11, 0.74], [0.8, 0.7], [0.76, 0]]}
        part-3: {is: arc, at: [[0.74, 0.01], [0.58, 0.48], [1.08, 0.69]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0], [0.59, 0.5], [0.16, 0.98]]}
        part-2: {is: arc, at: [[0.14, 0.99], [0, 0.49], [0.18, 0]]}
        part-3: {is: line, at: [[0.03, 0.16], [0.15, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.69, 0.74], [0.2, 0], [0.03, 0.99]]}
        part-2: {is: line, at: [[0.04, 1], [0.01, 0]]}
        part-3: {is: arc, at: [[0, 0.95], [0.36, 0.95], [0.69, 0.74]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.37, 0], [0.14, 0.82], [0.42, 0.74], [0.36, 0]]}
        part-2: {is: arc, at: [[0, 0.93], [0.23, 1], [0.4, 0.74]]}
        part-3: {is: line, at: [[0.11, 0.79], [0.34, 0.43]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.69, 0.1], [0.97, 0.79]]}
        part-2: {is: line, at: [[0.13, 0.11], [0.28, 0.97]]}
        part-3: {is: arc, at: [[0.96, 0.81], [0.7, 0.97], [0.38, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.77, 0], [0.85, 0.7], [0.24, 1]]}
        part-2: {is: arc, at: [[0, 0.5], [0.31, 0.16], [0.77, 0]]}
        part-3: {is: line, at: [[0.39, 0.86], [0.48, 0.13]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0], [0.77, 0.07], [1.36, 0.51]]}
        part-2: {is: arc, at: [[1.36, 0.51], [0.99, 0.88], [0.46, 1]]}
        part-3: {is: line, at: [[0.61, 0.18], [0.69, 0.8]]}
        part-4: {is: line, at: [[0.13, 0.18], [0, 0]]}

  E:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.86], [0.25, 1], [0.56, 0.9]]}
        part-2: {is: arc, at: [[0.38, 0.44], [0.15, 0.59], [0, 0.85]]}
        part-3: {is: arc, at: [[0, 0.33], [0.14, 0.1], [0.38, 0]]}
        part-4: {is: arc, at: [[0, 0.34], [0.17, 0.48], [0.38, 0.44]]}
        part-5: {is: line, at: [[0.48, 0.04], [0.38, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.05, 0.66], [0.45, 0.39], [0.02, 0.24], [0.01, 1]]}
        part-2: {is: arc, at: [[0.01, 1], [0.4, 0.89], [0.63, 0.54]]}
        part-3: {is: line, at: [[0.04, 0.23], [0.5, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0], [0.12, 0.38], [0, 0.98]]}
        part-2: {is: arc, at: [[0, 0.98], [0.41, 1], [0.79, 0.82]]}
        part-3: {is: line, at: [[0.01, 0.49], [0.75, 0.36]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 0.27], [0.07, 0.6], [0.04, 1]]}
        part-2: {is: arc, at: [[0.26, 0.27], [0.44, 0.04], [0.76, 0]]}
        part-3: {is: line, at: [[0, 0.97], [0.54, 0.9]]}
        part-4: {is: line, at: [[0.24, 0.44], [0.58, 0.43]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.15, 0.42], [0.51, 0.39], [0.26, 0.99], [0, 0.13]]}
        part-2: {is: L-junction, at: [[0.08, 0.16], [0.27, 1], [0.22, 0.9], [0.67, 0.88]]}
        part-3: {is: arc, at: [[0.01, 0.13], [0.2, 0], [0.48, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.86], [0.91, 1], [1.72, 0.73]]}
        part-2: {is: arc, at: [[0.17, 0.89], [0, 0.44], [0.17, 0.02]]}
        part-3: {is: line, at: [[0.14, 0.45], [0.91, 0.51]]}
        part-4: {is: arc, at: [[0.98, 0.48], [0.47, 0.56], [0.02, 0.82]]}
        part-5: {is: line, at: [[0.16, 0.03], [1.1, 0.03]]}
        part-6: {is: line, at: [[0.06, 0.36], [0.18, 0.88]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.31, 0.23], [0.01, 1]]}
        part-2: {is: arc, at: [[0, 0.98], [0.3, 0.89], [0.61, 0.97]]}
        part-3: {is: line, at: [[0.45, 0.13], [0.78, 0]]}
        part-4: {is: line, at: [[0.32, 0.62], [0.65, 0.55]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 0], [0, 0.6], [0.45, 1]]}
        part-2: {is: arc, at: [[0.01, 0], [0.22, 0.04], [0.64, 0.04]]}
        part-3: {is: line, at: [[0.16, 0.49], [0.58, 0.51]]}

  F:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.04, 0.01], [0.71, 0.03], [0, 0.34], [0.04, 0]]}
        part-2: {is: T-junction, at: [[0.07, 0.54], [0.5, 0.49], [0.17, 1], [0.16, 0.22]]}
        part-3: {is: line, at: [[0.05, 0.66], [0.15, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.65, 0.9], [0.91, 0.21]]}
        part-2: {is: arc, at: [[0.84, 0.08], [0.59, 0.07], [0.55, 0.33]]}
        part-3: {is: line, at: [[0.11, 0.84], [1.08, 0.3]]}
        part-4: {is: arc, at: [[1.03, 0.37], [1.09, 0], [0.87, 0.15]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.31, 0.46], [0.74, 0.48], [0, 1], [0.51, 0.03]]}
        part-2: {is: arc, at: [[0.48, 0.08], [0.77, 0], [1.07, 0.05]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 1], [0, 0.54], [0.16, 0.1]]}
        part-2: {is: line, at: [[0.08, 0.06], [0.97, 0]]}
        part-3: {is: arc, at: [[0.21, 0.49], [0.61, 0.6], [1.02, 0.45]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.37], [0.62, 0]]}
        part-2: {is: arc, at: [[0.32, 0.37], [0.29, 0.68], [0.34, 1]]}
        part-3: {is: line, at: [[0.25, 0.66], [0.61, 0.49]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 0.9], [0, 0.24], [0.6, 0]]}
        part-2: {is: line, at: [[0.03, 0.25], [0.07, 1]]}
        part-3: {is: line, at: [[0.02, 0.55], [0.58, 0.47]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.24, 1], [0, 0.01], [0, 0.01], [0.38, 0.01]]}
        part-2: {is: line, at: [[0.02, 0.08], [0.24, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0.27, 0.11], [1.08, 0]]}
        part-2: {is: line, at: [[0, 0.53], [1, 0.45]]}
        part-3: {is: arc, at: [[0.26, 1], [0.25, 0.62], [0.51, 0.29]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.54, 1], [0.52, 0.11], [0, 0.22], [0.87, 0]]}
        part-2: {is: line, at: [[0.02, 0.66], [0.58, 0.57]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.73, 0], [0.16, 1], [0, 0.13], [0.69, 0.04]]}
        part-2: {is: arc, at: [[0.23, 0.55], [0.69, 0.42], [0.8, 0.64]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.17, 0.18], [0.13, 1]]}
        part-2: {is: arc, at: [[0, 0.24], [0.37, 0.03], [0.8, 0]]}

  G:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0.15], [0.23, 1], [0.93, 0.72]]}
        part-2: {is: line, at: [[0, 0.06], [0.96, 0]]}
        part-3: {is: arc, at: [[0.94, 0.72], [0.72, 0.56], [0.46, 0.58]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.69, 0.74], [0, 1], [0.04, 0.13]]}
        part-2: {is: arc, at: [[0.03, 0.16], [0.36, 0], [0.49, 0.33]]}
        part-3: {is: line, at: [[0.17, 0.64], [0.69, 0.72]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.64, 0.67], [0, 0.62], [0.34, 0.12]]}
        part-2: {is: arc, at: [[0.41, 0.5], [0.71, 0.68], [0.46, 1]]}
        part-3: {is: arc, at: [[0.34, 0.12], [0.7, 0], [1.04, 0.08]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.36, 0], [0, 0.33], [0.33, 0.64]]}
        part-2: {is: line, at: [[0.44, 0.38], [0.4, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.65, 0], [0.14, 0.2], [0, 0.81]]}
        part-2: {is: arc, at: [[0, 0.81], [0.34, 1], [0.67, 0.79]]}
        part-3: {is: arc, at: [[0.67, 0.8], [0.55, 0.6], [0.35, 0.56]]}
        part-4: {is: line, at: [[0.35, 0.57], [0.84, 0.54]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.14], [0.09, 0.54], [0.44, 0.35]]}
        part-2: {is: arc, at: [[0, 0], [0.03, 0.33], [0.21, 0.1]]}
        part-3: {is: arc, at: [[0.46, 0.31], [0.37, 0.69], [0.15, 1]]}
        part-4: {is: line, at: [[0.14, 0.93], [0.55, 0.55]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.96, 0.64], [0.55, 1], [0.01, 0.99]]}
        part-2: {is: arc, at: [[0.31, 0.58], [0.67, 0.55], [0.99, 0.68]]}
        part-3: {is: arc, at: [[0.01, 1], [0, 0.47], [0.26, 0]]}
        part-4: {is: arc, at: [[0.26, 0], [0.54, 0.01], [0.59, 0.38]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[1.2, 0.5], [1.34, 1], [0.56, 0.44], [1.83, 0.41]]}
        part-2: {is: arc, at: [[1, 0], [0, 0.55], [1.24, 0.58]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.67, 0], [0, 0.22], [0.1, 0.91]]}
        part-2: {is: arc, at: [[0.1, 0.89], [0.67, 0.89], [0.4, 0.48]]}
        part-3: {is: arc, at: [[0.39, 0.49], [0.76, 0.62], [0.85, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0.02], [0, 0.66], [0.6, 0.99]]}
        part-2: {is: arc, at: [[0.62, 1], [0.71, 0.76], [0.5, 0.59]]}
        part-3: {is: line, at: [[0.43, 0.56], [1.09, 0.48]]}
        part-4: {is: arc, at: [[0.18, 0.19], [0.29, 0.09], [0.26, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.61, 0.52], [1.25, 0.5], [0.72, 0.64], [0.64, 0.51]]}
        part-2: {is: arc, at: [[0.76, 0], [0.28, 0.26], [0, 0.75]]}
        part-3: {is: arc, at: [[0.01, 0.74], [0.41, 1], [0.72, 0.64]]}

  H:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.01, 0.54], [1.07, 0.4], [0, 0.98], [0.06, 0.1]]}
        part-2: {is: line, at: [[0.75, 0.99], [0.67, 0]]}
        part-3: {is: line, at: [[0.11, 0.67], [0.03, 1]]}
        part-4: {is: line, at: [[0.51, 0.71], [0.77, 0.98]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: line, at: [[0.24, 0.2], [0, 1]]}
        part-2: {is: line, at: [[0.79, 0], [0.53, 0.98]]}
        part-3: {is: arc, at: [[0.54, 0.97], [0.5, 0.59], [0.23, 0.55]]}
        part-4: {is: arc, at: [[0.21, 0.56], [0.46, 0.73], [0.82, 0.71]]}
        part-5: {is: line, at: [[0.08, 0.24], [0.14, 0.08]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.06], [0.31, 0.31], [0.23, 0.8]]}
        part-2: {is: arc, at: [[0.83, 0], [0.56, 0.5], [0.83, 1]]}
        part-3: {is: arc, at: [[0.18, 0.55], [0.7, 0.44], [0.83, 0]]}
        part-4: {is: arc, at: [[0.23, 0.8], [0, 0.84], [0.18, 0.55]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.83], [0.67, 0.08], [0.17, 0.11], [0.01, 0.84]]}
        part-2: {is: line, at: [[0.66, 0], [0.47, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0.99], [0.53, 0.48], [0.69, 0]]}
        part-2: {is: line, at: [[0, 1], [0.1, 0.16]]}
        part-3: {is: line, at: [[0.11, 0.61], [0.48, 0.47]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.88, 0.13], [0.97, 1], [0.57, 0.67], [0.88, 0.13]]}
        part-2: {is: angle, at: [[0.12, 0], [0.18, 0.99], [0, 0.39], [0.12, 0]]}
        part-3: {is: arc, at: [[0.49, 0.54], [0.28, 0.68], [0.53, 0.9]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.63, 0], [0.79, 0.49], [0.72, 1]]}
        part-2: {is: line, at: [[0.01, 0.09], [0, 0.96]]}
        part-3: {is: line, at: [[0.15, 0.56], [0.94, 0.51]]}

  I:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 0.09], [0.29, 0.89]]}
        part-2: {is: line, at: [[0.04, 1], [0.62, 0.9]]}
        part-3: {is: line, at: [[0, 0.02], [0.32, 0.01]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 0.01], [0.44, 0.6], [0, 1]]}
        part-2: {is: line, at: [[0.02, 0], [0.37, 0.01]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.05], [0, 0.51], [0, 1]]}
        part-2: {is: line, at: [[0.02, 0], [0.11, 0.06]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 0.3], [0.3, 0], [0.68, 0.01]]}
        part-2: {is: arc, at: [[0.41, 0.12], [0.33, 0.49], [0.43, 0.88]]}
        part-3: {is: line, at: [[0, 1], [0.66, 0.84]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.45], [0.43, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.03, 0.52], [0.17, 1]]}
        part-2: {is: line, at: [[0.17, 0.99], [0.31, 0.79]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.22, 0.45], [0.24, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.54, 0.67], [0.47, 0.02]]}
        part-2: {is: arc, at: [[0.47, 0], [0.19, 0.32], [0.32, 0.69]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [0, 0.52], [0.12, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.44, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.01, 0.91], [0, 0]]}
        part-2: {is: line, at: [[0, 0.79], [0.01, 1]]}

  J:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.28, 0], [0.25, 0.55], [0.03, 1]]}
        part-2: {is: arc, at: [[0.03, 1], [0.09, 0.73], [0.34, 0.55]]}
        part-3: {is: line, at: [[0, 0.05], [0.28, 0]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.22, 0], [0.24, 0.52], [0.02, 1]]}
        part-2: {is: arc, at: [[0, 0.97], [0.09, 0.63], [0.41, 0.47]]}
        part-3: {is: arc, at: [[0.19, 0.54], [0.06, 0.26], [0.22, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.35, 0.41], [0.2, 0.98]]}
        part-2: {is: arc, at: [[0.19, 1], [0.14, 0.68], [0.52, 0.59]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.25, 1], [0.46, 0.63], [0.33, 0.15]]}
        part-2: {is: line, at: [[0, 0.1], [0.59, 0]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.48, 0.29], [0.46, 0.8], [0.19, 1]]}
        part-2: {is: line, at: [[0.18, 0.97], [0.67, 0.43]]}
        part-3: {is: arc, at: [[0, 0.04], [0.36, 0], [0.48, 0.29]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.05, 1], [0.55, 0.66], [0.76, 0.03]]}
        part-2: {is: line, at: [[0.28, 0], [1.27, 0.03]]}
        part-3: {is: arc, at: [[0.26, 0.67], [0, 0.7], [0.05, 1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.4, 0.01], [0.42, 0.59], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.12, 0.61], [0.54, 0.4]]}
        part-3: {is: arc, at: [[0.46, 0.32], [0.31, 0.28], [0.38, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0.02], [0.34, 0.59], [0, 1]]}
        part-2: {is: arc, at: [[0, 1], [0.22, 0.63], [0.65, 0.47]]}
        part-3: {is: line, at: [[0.03, 0.03], [0.52, 0.02]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.38, 0], [0.41, 0.5], [0.33, 1]]}
        part-2: {is: arc, at: [[0.33, 1], [0.22, 0.75], [0.57, 0.62]]}
        part-3: {is: line, at: [[0, 0.01], [0.38, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.43], [0.26, 0], [0.39, 0.45]]}
        part-2: {is: arc, at: [[0.39, 0.45], [0.36, 1], [0.06, 0.92]]}
        part-3: {is: line, at: [[0.06, 0.92], [0.47, 0.61]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.49], [0.05, 1], [0.23, 0.6]]}
        part-2: {is: line, at: [[0.23, 0.6], [0.19, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.59, 0.95], [0.21, 0]]}
        part-2: {is: arc, at: [[0, 0.9], [0.32, 1], [0.61, 0.96]]}

  K:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.02], [0.1, 1]]}
        part-2: {is: arc, at: [[0.07, 0.53], [0.45, 0.68], [0.75, 0.99]]}
        part-3: {is: arc, at: [[0.52, 0], [0.37, 0.34], [0.09, 0.58]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.16, 0.59], [0.87, 1], [0.77, 0.13], [0.17, 0.57]]}
        part-2: {is: arc, at: [[0, 0.95], [0.31, 0.47], [0.76, 0.13]]}
        part-3: {is: line, at: [[0.04, 0], [0, 0.95]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0], [0.08, 1], [0.08, 1], [0.51, 0.09]]}
        part-2: {is: arc, at: [[0.5, 0.1], [0.19, 0.59], [0.62, 0.94]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.99], [1.23, 0.31], [0.61, 0], [0.01, 0.98]]}
        part-2: {is: arc, at: [[0.51, 0.65], [0.71, 0.89], [1.11, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.56], [0.95, 0.11], [0.59, 0.97], [0, 0.56]]}
        part-2: {is: line, at: [[0.02, 1], [0.22, 0.04]]}
        part-3: {is: line, at: [[0.95, 0.11], [0.66, 0.43]]}
        part-4: {is: line, at: [[0.24, 0], [0.22, 0.22]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.04, 0.66], [0.85, 0.96], [0.13, 0], [0.19, 1]]}
        part-2: {is: arc, at: [[0.71, 0.24], [0.3, 0.33], [0, 0.68]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.93], [0.13, 0]]}
        part-2: {is: arc, at: [[0.56, 1], [0.55, 0.67], [0.23, 0.52]]}
        part-3: {is: line, at: [[0.2, 0.51], [0.61, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.26, 0.53], [0.25, 0.02]]}
        part-2: {is: line, at: [[0.35, 0.61], [0.77, 0]]}
        part-3: {is: arc, at: [[0.67, 0.95], [0.44, 0.84], [0.42, 0.54]]}
        part-4: {is: arc, at: [[0.45, 0.55], [0.24, 0.53], [0.32, 0.61]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.22, 0.46], [0.1, 1]]}
        part-2: {is: arc, at: [[0.67, 0.15], [0.41, 0.58], [0.78, 0.98]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.07, 0]]}
        part-2: {is: arc, at: [[0.25, 0.4], [0.43, 0.78], [0.75, 0.91]]}
        part-3: {is: arc, at: [[0.08, 0.59], [0.43, 0.4], [0.61, 0.03]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.45], [1.5, 0.93], [0.74, 0], [0, 0.46]]}
        part-2: {is: line, at: [[0.02, 0.13], [0.15, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.03, 0.67], [0.51, 0.07], [0.08, 0.64], [0.39, 1]]}
        part-2: {is: line, at: [[0, 0.96], [0.11, 0]]}

  L:
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.68, 0], [0.26, 0.93]]}
        part-2: {is: arc, at: [[0.26, 0.93], [0, 0.95], [0.17, 0.75]]}
        part-3: {is: arc, at: [[0.17, 0.75], [0.5, 1], [0.92, 0.95]]}
        part-4: {is: arc, at: [[0.16, 0.31], [0.51, 0.33], [0.68, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 0], [0, 0.91]]}
        part-2: {is: arc, at: [[0, 0.9], [0.37, 1], [0.77, 0.94]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.54, 0], [0.17, 1]]}
        part-2: {is: arc, at: [[0.11, 0.75], [0.44, 0.94], [0.82, 0.93]]}
        part-3: {is: arc, at: [[0.17, 1], [0, 0.93], [0.09, 0.74]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.01, 0.99], [1.33, 0.76], [0.08, 0], [0, 1]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.39, 0.05], [0.19, 1], [0.09, 0.74], [0.61, 0.96]]}
        part-2: {is: arc, at: [[0, 0], [0.25, 0.31], [0.4, 0.03]]}
        part-3: {is: arc, at: [[0.19, 1], [0.07, 0.98], [0.09, 0.74]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [0.06, 0.92]]}
        part-2: {is: arc, at: [[0.06, 0.92], [0.42, 1], [0.77, 0.75]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0.75, 0], [0.05, 1]]}
        part-2: {is: arc, at: [[0, 0.59], [0.48, 0.4], [0.75, 0]]}
        part-3: {is: arc, at: [[0.01, 1], [0.28, 0.8], [0.67, 0.98]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.55, 0], [0, 1], [0, 1], [0.55, 0.99]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.06, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0], [0.32, 0.52], [0, 1]]}
        part-2: {is: line, at: [[0, 1], [0.66, 0.99]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.15, 0], [0, 1]]}
        part-2: {is: arc, at: [[0.01, 0.99], [0.38, 0.8], [0.79, 0.84]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0, 0], [0.21, 1], [0.21, 1], [0.62, 0.91]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.04, 0.9], [0.64, 1], [1.27, 0.93]]}
        part-2: {is: line, at: [[0.06, 0], [0.04, 0.91]]}
        part-3: {is: line, at: [[1.37, 0.82], [1.23, 0.94]]}

  M:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.64, 0.64], [1.34, 0], [1.34, 0], [1.19, 1]]}
        part-2: {is: angle, at: [[0, 0.97], [0.59, 0.03], [0.59, 0.03], [0.63, 0.64]]}
        part-3: {is: line, at: [[0.3, 0.14], [0, 0.96]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.37], [0.54, 0.01], [0.61, 0], [0.31, 0.99]]}
        part-2: {is: arc, at: [[0.31, 0.98], [0.56, 0.5], [0.97, 0.15]]}
        part-3: {is: arc, at: [[0.78, 0.94], [1.04, 0.5], [1.45, 0.18]]}
        part-4: {is: arc, at: [[1.44, 0.22], [1.36, 0.68], [1.53, 1]]}
        part-5: {is: line, at: [[0.97, 0.15], [0.78, 0.95]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.06], [0.09, 0.96]]}
        part-2: {is: line, at: [[0.79, 0], [0.96, 1]]}
        part-3: {is: arc, at: [[0.06, 0.14], [0.42, 0.24], [0.78, 0.03]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.8], [1.17, 0], [1.16, 0], [1.43, 1]]}
        part-2: {is: angle, at: [[0, 0.99], [0.37, 0.02], [0.37, 0.02], [0.66, 0.81]]}
        part-3: {is: line, at: [[0.07, 0.07], [0, 0.99]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0.09], [0.63, 0.44], [1.12, 0.02]]}
        part-2: {is: line, at: [[1.13, 0], [1.13, 1]]}
        part-3: {is: line, at: [[0.06, 0.07], [0, 0.88]]}
        part-4: {is: line, at: [[0, 0.91], [0.13, 0.11]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 1], [0.43, 0.55], [0.49, 0]]}
        part-2: {is: line, at: [[0.93, 0.04], [0.91, 0.88]]}
        part-3: {is: arc, at: [[0.15, 0.47], [0, 0.71], [0.07, 0.99]]}
        part-4: {is: arc, at: [[0.48, 0], [0.42, 0.31], [0.61, 0.54]]}
        part-5: {is: arc, at: [[0.61, 0.54], [0.81, 0.33], [0.92, 0.09]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.07], [0.43, 0.86], [0.43, 0.86], [0.44, 0]]}
        part-2: {is: line, at: [[0, 0.05], [0.16, 1]]}
        part-3: {is: line, at: [[0.16, 1], [0.05, 0.08]]}
        part-4: {is: line, at: [[0.44, 0], [0.76, 0.8]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0], [0.51, 0.94], [0.51, 0.95], [0.59, 0.01]]}
        part-2: {is: line, at: [[0, 0.96], [0.09, 0]]}
        part-3: {is: line, at: [[0.61, 0.01], [1.04, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.81, 0.02], [0.92, 0.99], [0.46, 0.63], [0.81, 0.02]]}
        part-2: {is: angle, at: [[0, 0], [0.01, 1], [0.03, 0.02], [0.45, 0.63]]}
        part-3: {is: line, at: [[0.01, 1], [0.04, 0.08]]}

  N:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.06, 0.15], [0.85, 0.97], [0.85, 0.97], [0.97, 0]]}
        part-2: {is: line, at: [[0.06, 1], [0.09, 0.13]]}
        part-3: {is: line, at: [[0, 0.17], [0.06, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.01, 0.98], [0.37, 0.22], [0.4, 0.14], [0.87, 0.99]]}
        part-2: {is: arc, at: [[0.87, 1], [1.24, 0.56], [1.41, 0]]}
        part-3: {is: line, at: [[0.38, 0.05], [0, 0.99]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0.47], [0.52, 0.89], [1.08, 0.73]]}
        part-2: {is: arc, at: [[1.08, 0.73], [1.04, 0.31], [0.83, 0]]}
        part-3: {is: line, at: [[0, 1], [0.09, 0.43]]}
        part-4: {is: line, at: [[0.06, 0.55], [0, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.21, 0.2], [0.96, 0.88], [0.94, 0.88], [1.08, 0]]}
        part-2: {is: arc, at: [[0, 1], [0.01, 0.58], [0.2, 0.21]]}
        part-3: {is: line, at: [[0.12, 0.28], [0.01, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0.9], [1.04, 0], [0.36, 0.24], [0.66, 0.9]]}
        part-2: {is: line, at: [[0, 1], [0.38, 0.23]]}
        part-3: {is: line, at: [[0.27, 0.33], [0, 1]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.55, 0.93], [0.83, 0.52], [0.9, 0]]}
        part-2: {is: line, at: [[0, 1], [0.27, 0.05]]}
        part-3: {is: arc, at: [[0.27, 0.02], [0.31, 0.52], [0.55, 0.93]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.69, 0.86], [1.33, 0], [0.64, 0.04], [0.68, 0.84]]}
        part-2: {is: line, at: [[0.08, 0.86], [0.65, 0.02]]}
        part-3: {is: line, at: [[0.09, 0.78], [0, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.48, 0.95], [1.13, 0], [0.55, 0.1], [0.46, 0.95]]}
        part-2: {is: line, at: [[0, 1], [0.55, 0.1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.15, 0.98], [0.42, 0.44], [0.86, 0.04]]}
        part-2: {is: arc, at: [[0, 0.15], [0.39, 0], [0.4, 0.43]]}
        part-3: {is: line, at: [[0.86, 0.06], [0.73, 1]]}
        part-4: {is: line, at: [[0.4, 0.44], [0.16, 0.97]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.16], [0.34, 0.6], [0.86, 0.84]]}
        part-2: {is: line, at: [[0.01, 1], [0.04, 0.16]]}
        part-3: {is: line, at: [[0.87, 0.86], [0.84, 0]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.13, 0.53], [0.4, 0.77]]}
        part-2: {is: line, at: [[0.4, 0.77], [0.47, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: line, at: [[0.86, 0], [0.86, 1]]}
        part-2: {is: arc, at: [[0, 0.2], [0.44, 0.46], [0.77, 0.86]]}
        part-3: {is: line, at: [[0.1, 0.98], [0.09, 0.11]]}

  O:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 0.29], [0.17, 1], [0, 0.24]]}
        part-2: {is: arc, at: [[0.02, 0.11], [0.27, 0], [0.47, 0.29]]}
        part-3: {is: line, at: [[0.02, 0.13], [0.01, 0.3]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.03, 1], [0.67, 0.67], [0.69, 0.01]]}
        part-2: {is: arc, at: [[0.37, 0.06], [0, 0.47], [0.03, 1]]}
        part-3: {is: arc, at: [[0.66, 0], [0.34, 0.29], [0.84, 0.47]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [1.44, 0.12], [0.62, 1]]}
        part-2: {is: arc, at: [[0.62, 1], [0.23, 0.67], [0.14, 0.18]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.71, 0.84], [0.93, 0.13]]}
        part-2: {is: arc, at: [[0.49, 0.11], [0.11, 0.48], [0, 1]]}
        part-3: {is: arc, at: [[0.95, 0.12], [0.7, 0], [0.43, 0.11]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0], [0, 1], [0.5, 0.3]]}
        part-2: {is: arc, at: [[0.5, 0.3], [0.25, 0.13], [0, 0.28]]}
        part-3: {is: arc, at: [[0, 0.28], [0.23, 0.37], [0.47, 0.3]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.8, 0.46], [0.36, 1], [0.04, 0.29]]}
        part-2: {is: arc, at: [[0, 0.24], [0.43, 0], [0.79, 0.45]]}
        part-3: {is: line, at: [[0.04, 0.27], [0.25, 0.07]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[1, 1], [0.9, 0.32], [0.28, 0]]}
        part-2: {is: arc, at: [[0, 0.28], [0.3, 0.9], [1, 1]]}
        part-3: {is: arc, at: [[0.04, 0.26], [0.16, 0.12], [0.38, 0.02]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0], [0.72, 0.61], [0.07, 1]]}
        part-2: {is: arc, at: [[0.07, 1], [0, 0.47], [0.34, 0.06]]}
        part-3: {is: line, at: [[0.09, 0.42], [0.39, 0.03]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.01], [0, 0.48], [0.28, 1]]}
        part-2: {is: arc, at: [[0.28, 1], [0.75, 0.73], [0.76, 0.21]]}
        part-3: {is: arc, at: [[0.42, 0.26], [0.56, 0.14], [0.41, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.78], [0.78, 1], [1.41, 0.45]]}
        part-2: {is: arc, at: [[1.41, 0.45], [0.88, 0], [0.21, 0.13]]}
        part-3: {is: line, at: [[0.25, 0.16], [0.95, 0.09]]}
        part-4: {is: arc, at: [[0.18, 0.18], [0, 0.46], [0, 0.78]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.71, 0], [1.56, 0.57], [0.54, 1]]}
        part-2: {is: arc, at: [[0.55, 0.97], [0.04, 0.62], [0.48, 0.3]]}
        part-3: {is: arc, at: [[0, 0.35], [0.25, 0.05], [0.73, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 0.99], [0.58, 0.64], [0.6, 0.05]]}
        part-2: {is: arc, at: [[0.18, 0.19], [0, 0.6], [0.14, 1]]}
        part-3: {is: arc, at: [[0.59, 0.03], [0.37, 0], [0.18, 0.16]]}

  P:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 1], [0, 0.47], [0.22, 0]]}
        part-2: {is: line, at: [[0.02, 0.21], [0.06, 1]]}
        part-3: {is: arc, at: [[0.22, 0], [0.61, 0.31], [0.11, 0.56]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 1], [0.06, 0.42], [0.5, 0]]}
        part-2: {is: line, at: [[0.04, 0.17], [0, 1]]}
        part-3: {is: arc, at: [[0.5, 0], [0.54, 0.39], [0.11, 0.58]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0, 0.51], [0.09, 0]]}
        part-2: {is: arc, at: [[0.09, 0], [0.51, 0.19], [0.13, 0.47]]}
        part-3: {is: line, at: [[0.03, 0.26], [0.2, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0.08, 0], [0, 0.95]]}
        part-2: {is: line, at: [[0.01, 1], [0.13, 0.1]]}
        part-3: {is: arc, at: [[0.12, 0.02], [0.63, 0.08], [0.31, 0.46]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.58, 0], [0.17, 0.44], [0, 1]]}
        part-2: {is: arc, at: [[0.24, 0.56], [0.66, 0.35], [0.58, 0]]}
        part-3: {is: line, at: [[0, 1], [0.27, 0.24]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.19, 1], [0, 0.27], [0.79, 0]]}
        part-2: {is: line, at: [[0.03, 0.08], [0.19, 1]]}
        part-3: {is: arc, at: [[0.79, 0], [0.75, 0.36], [0.25, 0.53]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.09, 0.45], [0.61, 0.29], [0.3, 0]]}
        part-2: {is: arc, at: [[0.3, 0], [0.04, 0.47], [0, 1]]}
        part-3: {is: line, at: [[0, 1], [0.21, 0.16]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.79, 0], [0.03, 0.18], [0, 0.98]]}
        part-2: {is: arc, at: [[0.08, 0.48], [0.62, 0.38], [0.83, 0.01]]}
        part-3: {is: line, at: [[0, 1], [0.07, 0.28]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.43, 0.04]]}
        part-2: {is: arc, at: [[0.26, 0.48], [0.83, 0.31], [0.46, 0]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.12], [0.45, 0], [0.76, 0.37]]}
        part-2: {is: line, at: [[0.52, 0.27], [0.6, 1]]}
        part-3: {is: arc, at: [[0.76, 0.37], [0.55, 0.55], [0.31, 0.54]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.99], [0.9, 0]]}
        part-2: {is: arc, at: [[0.9, 0], [0.76, 0.33], [0.4, 0.46]]}
        part-3: {is: line, at: [[0.26, 0.56], [0, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.04], [0.65, 0], [0.15, 0.41]]}
        part-2: {is: line, at: [[0.11, 1], [0.23, 0.18]]}

  Q:
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.82, 0.08], [0.62, 0.7], [0.03, 0.97]]}
        part-2: {is: arc, at: [[0.03, 0.97], [0, 0.47], [0.3, 0.04]]}
        part-3: {is: arc, at: [[0.42, 0.5], [0.62, 0.85], [0.95, 1]]}
        part-4: {is: arc, at: [[0.24, 0.2], [0.51, 0], [0.82, 0.08]]}
        part-5: {is: line, at: [[0.33, 0.08], [0.52, 0.26]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.73, 0.04], [0.56, 0.59], [0.01, 0.7]]}
        part-2: {is: arc, at: [[0, 0.7], [0.13, 0.29], [0.47, 0.01]]}
        part-3: {is: line, at: [[0.31, 0.54], [0.45, 1]]}
        part-4: {is: line, at: [[0.42, 0.06], [0.7, 0.01]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.42], [0.25, 0.95], [0.4, 0.29]]}
        part-2: {is: arc, at: [[0.38, 0.28], [0.17, 0], [0.02, 0.37]]}
        part-3: {is: line, at: [[0.23, 0.6], [0.46, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.42, 0.24], [0.18, 0.83], [0.02, 0.23]]}
        part-2: {is: arc, at: [[0.02, 0.23], [0.24, 0], [0.44, 0.23]]}
        part-3: {is: arc, at: [[0.03, 0.7], [0, 0.91], [0.13, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.82], [0.55, 0.84], [0.76, 0.26]]}
        part-2: {is: arc, at: [[0.35, 0], [0.02, 0.33], [0, 0.82]]}
        part-3: {is: line, at: [[0.35, 0.52], [0.78, 1]]}
        part-4: {is: arc, at: [[0.76, 0.25], [0.61, 0.03], [0.35, 0.03]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.5, 0.04], [0.66, 0.63], [0, 0.53]]}
        part-2: {is: arc, at: [[0, 0.52], [0.17, 0.13], [0.56, 0]]}
        part-3: {is: line, at: [[0.39, 0.4], [0.81, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.18, 0], [0.91, 0.33], [0.18, 0.69]]}
        part-2: {is: line, at: [[0.29, 0.47], [1.06, 1]]}
        part-3: {is: arc, at: [[0.18, 0.69], [0, 0.3], [0.35, 0]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.77, 0.3], [0.49, 0.85], [0, 0.65]]}
        part-2: {is: arc, at: [[0.24, 0.25], [0.52, 0], [0.77, 0.3]]}
        part-3: {is: arc, at: [[0, 0.65], [0.1, 0.24], [0.39, 0.03]]}
        part-4: {is: line, at: [[0.42, 0.48], [0.76, 1]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.27, 0], [1.75, 0.34], [0.42, 0.86]]}
        part-2: {is: arc, at: [[0.96, 0.86], [0, 0.71], [0.27, 0]]}
        part-3: {is: arc, at: [[0.4, 0.77], [1.14, 0.67], [1.89, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 0.07], [0.96, 0.31], [0.38, 0.76]]}
        part-2: {is: arc, at: [[0.38, 0.76], [0, 0.34], [0.53, 0]]}
        part-3: {is: arc, at: [[0.25, 0.73], [0.55, 0.44], [0.72, 0.78]]}
        part-4: {is: arc, at: [[0.72, 0.78], [0.89, 1], [1.21, 0.89]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.45, 0], [0, 0.27], [0.53, 0.38]]}
        part-2: {is: arc, at: [[0.41, 0.07], [0.59, 0.55], [0.55, 1]]}
        part-3: {is: arc, at: [[0.53, 0.38], [0.73, 0.03], [0.41, 0.07]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.65], [0.06, 0], [0.36, 0.47]]}
        part-2: {is: arc, at: [[0.36, 0.47], [0.23, 0.76], [0.02, 0.68]]}
        part-3: {is: arc, at: [[0.17, 0.44], [0.13, 0.76], [0.25, 1]]}

  R:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.21, 0.57], [0.72, 1], [0.08, 0.11], [0, 0.97]]}
        part-2: {is: arc, at: [[0, 0.97], [0.08, 0.42], [0.43, 0]]}
        part-3: {is: arc, at: [[0.43, 0], [0.59, 0.36], [0.19, 0.55]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.97], [0.18, 0.28], [0.82, 0.03]]}
        part-2: {is: line, at: [[0, 0], [0.08, 0.98]]}
        part-3: {is: line, at: [[0.83, 0.04], [0.48, 0.71]]}
        part-4: {is: arc, at: [[0.49, 0.71], [0.8, 0.9], [1.18, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.23, 0.52], [0.77, 1], [0.16, 0.18], [0, 0.94]]}
        part-2: {is: arc, at: [[0, 0.94], [0.13, 0.37], [0.55, 0]]}
        part-3: {is: arc, at: [[0.55, 0], [0.52, 0.3], [0.24, 0.5]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.21, 0.01], [0.26, 0.58], [0.7, 0.94]]}
        part-2: {is: arc, at: [[0.29, 1], [0.01, 0.48], [0.19, 0]]}
        part-3: {is: line, at: [[0, 0.2], [0.29, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.16, 0.55], [0.75, 1], [0.06, 0.18], [0.11, 0.98]]}
        part-2: {is: arc, at: [[0.11, 0.97], [0, 0.47], [0.16, 0]]}
        part-3: {is: arc, at: [[0.16, 0], [0.53, 0.25], [0.17, 0.54]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.18, 0.58], [0.63, 1], [0.2, 0.16], [0, 0.95]]}
        part-2: {is: arc, at: [[0, 0.94], [0.17, 0.3], [0.73, 0]]}
        part-3: {is: arc, at: [[0.73, 0], [0.58, 0.37], [0.17, 0.55]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.08, 0.98], [0, 0.34], [0.49, 0.01]]}
        part-2: {is: line, at: [[0.07, 0.58], [1.02, 0.84]]}
        part-3: {is: line, at: [[0.06, 0.31], [0.08, 1]]}
        part-4: {is: arc, at: [[0.49, 0], [0.44, 0.35], [0.09, 0.56]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.99], [0.37, 0.4], [0.95, 0]]}
        part-2: {is: arc, at: [[0.95, 0], [0.75, 0.41], [0.32, 0.63]]}
        part-3: {is: line, at: [[0.29, 0.68], [0.83, 0.93]]}
        part-4: {is: line, at: [[0.27, 0.51], [0.01, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.6, 0], [1.09, 0.1], [0.73, 0.4]]}
        part-2: {is: line, at: [[0, 1], [0.58, 0.14]]}
        part-3: {is: arc, at: [[0.33, 0.41], [0.68, 0.61], [0.76, 1]]}
        part-4: {is: arc, at: [[0.73, 0.4], [0.49, 0.42], [0.33, 0.41]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 1], [0.26, 0.4], [0.73, 0]]}
        part-2: {is: line, at: [[0.43, 0.04], [0, 1]]}
        part-3: {is: arc, at: [[0.75, 0], [0.59, 0.44], [0.23, 0.7]]}
        part-4: {is: arc, at: [[0.23, 0.63], [0.37, 0.96], [0.77, 0.98]]}

  S:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.89], [0.52, 1], [0.99, 0.79]]}
        part-2: {is: line, at: [[0.98, 0.8], [0.22, 0.31]]}
        part-3: {is: arc, at: [[0.23, 0.29], [0.43, 0.1], [0.7, 0]]}
        part-4: {is: line, at: [[0.26, 0.56], [0, 0.89]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.75, 0.82], [0.43, 0.46], [0, 0.24]]}
        part-2: {is: arc, at: [[0.07, 0.95], [0.43, 1], [0.75, 0.82]]}
        part-3: {is: arc, at: [[0, 0.24], [0.21, 0.03], [0.5, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.77], [0.39, 1], [0.28, 0.38]]}
        part-2: {is: arc, at: [[0.28, 0.38], [0.34, 0], [0.64, 0.1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.92], [0.34, 1], [0.6, 0.78]]}
        part-2: {is: arc, at: [[0.17, 0.17], [0.42, 0], [0.7, 0.09]]}
        part-3: {is: line, at: [[0.59, 0.78], [0.17, 0.17]]}
        part-4: {is: arc, at: [[0.7, 0.09], [0.7, 0.16], [0.66, 0.21]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.25], [1.1, 0.69]]}
        part-2: {is: arc, at: [[1.1, 0.7], [0.66, 1], [0.1, 0.94]]}
        part-3: {is: arc, at: [[0.58, 0], [0.25, 0.04], [0, 0.25]]}
        part-4: {is: line, at: [[0.1, 0.94], [0.28, 0.7]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.79], [0, 0.32], [0.17, 1], [0.67, 0.79]]}
        part-2: {is: arc, at: [[0, 0.32], [0.21, 0.07], [0.51, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.06, 0.87], [0.51, 0.99], [0.5, 0.55]]}
        part-2: {is: arc, at: [[0.5, 0.55], [0.27, 0.08], [0.73, 0.02]]}
        part-3: {is: line, at: [[0, 1], [0.08, 0.7]]}
        part-4: {is: line, at: [[0.73, 0], [0.72, 0.24]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.41, 0.24], [0.18, 0], [0, 0.31]]}
        part-2: {is: arc, at: [[0, 0.31], [0.26, 0.57], [0.44, 0.89]]}
        part-3: {is: line, at: [[0.17, 1], [0.44, 0.91]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 1], [0.82, 0], [0.79, 0.01], [0.65, 0.82]]}
        part-2: {is: arc, at: [[0.65, 0.82], [0.33, 0.92], [0.05, 0.75]]}

  T:
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.07], [1.19, 0.1]]}
        part-2: {is: line, at: [[0.69, 0.32], [0.79, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.67, 0.99], [0.23, 0.36], [0.6, 0.23], [0.68, 1]]}
        part-2: {is: line, at: [[0, 0.05], [1.41, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.09, 0.23], [0.56, 0], [0.56, 0.03], [0.26, 0.94]]}
        part-2: {is: arc, at: [[0.29, 0.96], [0.08, 1], [0, 0.84]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0.08], [0.88, 0]]}
        part-2: {is: line, at: [[0.29, 1], [0.34, 0.42]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.25, 1], [0.38, 0.21]]}
        part-2: {is: arc, at: [[0, 0.16], [0.39, 0], [0.84, 0.1]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.67, 1], [0.78, 0.03], [0, 0.2], [0.88, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0.76, 0.2], [1.46, 0.04]]}
        part-2: {is: arc, at: [[0.15, 1], [0.57, 0.83], [0.55, 0.25]]}
        part-3: {is: line, at: [[0, 0.49], [0.1, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.49, 1], [0.59, 0.28], [0.01, 0.2], [1.03, 0]]}
        part-2: {is: line, at: [[0.09, 0.34], [0, 0.21]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0.3, 0.16], [0.33, 1]]}
        part-2: {is: line, at: [[0, 0.12], [0.29, 0]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.4, 1], [0.54, 0.17], [0.08, 0], [1.11, 0]]}
        part-2: {is: arc, at: [[1.11, 0], [1.07, 0.22], [0.94, 0.39]]}
        part-3: {is: line, at: [[0, 0.38], [0.07, 0.07]]}

  U:
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.9], [0.63, 0.61], [0.98, 0]]}
        part-2: {is: line, at: [[0.29, 0.02], [0, 0.9]]}
        part-3: {is: line, at: [[0.98, 0], [0.69, 0.64]]}
        part-4: {is: arc, at: [[0.69, 0.64], [0.69, 0.87], [0.82, 1]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.02, 0.53], [0.25, 0.99]]}
        part-2: {is: arc, at: [[0.25, 0.99], [0.56, 0.57], [0.6, 0.04]]}
        part-3: {is: line, at: [[0.65, 0.57], [0.86, 1]]}
        part-4: {is: line, at: [[0.6, 0.04], [0.64, 0.54]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.01, 1], [0.67, 0.66], [0.96, 0]]}
        part-2: {is: arc, at: [[0.19, 0.09], [0, 0.52], [0.01, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.02, 0.63], [0.66, 0.83], [1.05, 0.3]]}
        part-2: {is: arc, at: [[1.07, 0.11], [1.06, 0.75], [1.53, 1]]}
        part-3: {is: arc, at: [[0.08, 0], [0, 0.27], [0.02, 0.63]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.95], [0.68, 0.71], [1.17, 0.22]]}
        part-2: {is: line, at: [[0.62, 0], [0, 0.95]]}
        part-3: {is: line, at: [[1.17, 0.22], [0.83, 0.65]]}
        part-4: {is: arc, at: [[0.83, 0.66], [0.74, 0.89], [0.85, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.32, 1], [0.87, 0.6], [1.18, 0.01]]}
        part-2: {is: arc, at: [[0.55, 0.03], [0.34, 0.5], [0.32, 1]]}
        part-3: {is: line, at: [[1.16, 0], [0.91, 0.81]]}
        part-4: {is: line, at: [[0, 0.61], [0.52, 0.07]]}
        part-5: {is: line, at: [[0.89, 0.91], [1, 0.8]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.2, 1], [0.52, 0.69], [0.68, 0.26]]}
        part-2: {is: line, at: [[0, 0], [0.2, 1]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.11, 0], [0, 0.44], [0.05, 0.91]]}
        part-2: {is: arc, at: [[0.05, 0.91], [0.45, 0.61], [0.63, 0.16]]}
        part-3: {is: arc, at: [[0.63, 0.16], [0.53, 0.58], [0.63, 1]]}

  V:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.1], [0.12, 0.61], [0.48, 1]]}
        part-2: {is: arc, at: [[0.48, 1], [0.67, 0.54], [0.64, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.07, 1], [0.53, 0.62], [0.65, 0.03]]}
        part-2: {is: line, at: [[0.05, 0], [0.07, 1]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.09, 0.55], [0.4, 1]]}
        part-2: {is: line, at: [[0.4, 0.99], [0.98, 0]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: line, at: [[0.14, 1], [0.96, 0.16]]}
        part-2: {is: arc, at: [[0.2, 0], [0, 0.55], [0.14, 1]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.45, 1], [0.57, 0], [0, 0.59], [0.45, 1]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: line, at: [[0.44, 0.99], [0.94, 0]]}
        part-2: {is: arc, at: [[0.19, 0.29], [0.21, 0.67], [0.41, 1]]}
        part-3: {is: line, at: [[0, 0.68], [0.18, 0.29]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.05, 0.08], [0.7, 1], [0.7, 1], [1.02, 0.07]]}
        part-2: {is: line, at: [[0.05, 0.14], [0, 0]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 1], [0.86, 0.6], [0.87, 0]]}
        part-2: {is: line, at: [[0, 0.3], [0.47, 1]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.12], [0.42, 1], [0.45, 0.95], [0.48, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.14, 1], [0.63, 0.56], [0.95, 0]]}
        part-2: {is: line, at: [[0, 0.2], [0.15, 0.99]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.66, 0.97], [0.85, 0], [0, 0.32], [0.67, 1]]}

  W:
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.97], [0.78, 0.22], [0.19, 0.08], [0.01, 0.96]]}
        part-2: {is: arc, at: [[0.63, 1], [1.25, 0.58], [1.65, 0]]}
        part-3: {is: line, at: [[0.78, 0.23], [0.63, 1]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.59, 0.36], [0.63, 1], [0.63, 1], [1.02, 0.28]]}
        part-2: {is: angle, at: [[0.26, 0], [0.26, 1], [0, 0.18], [0.26, 0]]}
        part-3: {is: line, at: [[0.26, 1], [0.59, 0.36]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.37, 1], [0.91, 0.65], [1.2, 0.08]]}
        part-2: {is: line, at: [[0.34, 0.02], [0, 0.96]]}
        part-3: {is: arc, at: [[0.02, 0.96], [0.3, 0.77], [0.37, 0.99]]}
        part-4: {is: line, at: [[0.28, 0.21], [0.35, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: line, at: [[0.02, 0.01], [0.15, 1]]}
        part-2: {is: arc, at: [[0.68, 0.91], [0.96, 0.5], [0.81, 0.03]]}
        part-3: {is: line, at: [[0.44, 0.57], [0.68, 0.91]]}
        part-4: {is: arc, at: [[0.15, 1], [0.39, 0.8], [0.43, 0.5]]}
        part-5: {is: line, at: [[0.8, 0.05], [0.97, 0]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.02, 0.55], [0.31, 1]]}
        part-2: {is: arc, at: [[1.1, 0.96], [1.39, 0.52], [1.47, 0.01]]}
        part-3: {is: line, at: [[0.31, 1], [0.78, 0.07]]}
        part-4: {is: arc, at: [[0.67, 0.08], [0.78, 0.57], [1.1, 0.96]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.3, 1], [0.74, 0.41], [0.66, 0.43], [1.1, 0.99]]}
        part-2: {is: arc, at: [[0, 0], [0.1, 0.54], [0.4, 0.97]]}
        part-3: {is: line, at: [[0.99, 0.91], [1.42, 0.03]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.15], [0.18, 0.96], [0.18, 0.96], [0.61, 0.39]]}
        part-2: {is: arc, at: [[0.78, 1], [1.25, 0.59], [1.46, 0]]}
        part-3: {is: line, at: [[0.6, 0.4], [0.8, 0.99]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.25, 1], [0.68, 0.24], [0.31, 0.06], [0.26, 0.99]]}
        part-2: {is: L-junction, at: [[0.76, 1], [1.09, 0], [1.05, 0], [1.5, 0.18]]}
        part-3: {is: arc, at: [[0.68, 0.24], [0.64, 0.63], [0.76, 1]]}
        part-4: {is: line, at: [[0, 0.17], [0.35, 0.01]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.03, 1], [0.71, 0.11], [0.1, 0], [0.03, 1]]}
        part-2: {is: arc, at: [[0.65, 0.9], [1, 0.59], [1.22, 0.15]]}
        part-3: {is: line, at: [[0.71, 0.11], [0.65, 0.9]]}

  X:
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.89, 0.08], [0.17, 0], [0.72, 0.92]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [0.78, 0.01], [0.14, 0.18], [0.68, 0.9]]}
        part-2: {is: line, at: [[0.12, 0.2], [0.07, 0.08]]}
        part-3: {is: line, at: [[0.78, 0], [0.82, 0.1]]}
    - name: learned-12
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.23, 1], [0.92, 0.03], [0.94, 0], [1.01, 0.81]]}
        part-2: {is: line, at: [[0.02, 0.1], [0.97, 0.98]]}
        part-3: {is: line, at: [[0.1, 0.47], [0, 0.09]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [0.77, 0]]}
        part-2: {is: arc, at: [[0.03, 0.21], [0.34, 0.07], [0.44, 0.47]]}
        part-3: {is: arc, at: [[0.43, 0.48], [0.49, 0.85], [0.79, 0.87]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 0], [1.03, 0.96]]}
        part-2: {is: arc, at: [[0.29, 1], [0.59, 0.49], [1.03, 0.11]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0.39, 0.17], [1.02, 0.85], [0, 1], [0.85, 0]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.86], [0.39, 0.31], [1.03, 0.03]]}
        part-2: {is: line, at: [[0.32, 0], [1.07, 1]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 0], [0.9, 0.96], [0.43, 1], [0.91, 0.21]]}
        part-2: {is: arc, at: [[0.91, 0.21], [0.93, 0.09], [0.78, 0.03]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0.01], [0.33, 0.57], [0.9, 0.9]]}
        part-2: {is: line, at: [[0.04, 1], [0.77, 0]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0.22, 1], [0.41, 0], [0, 0.08], [0.67, 0.71]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.02, 1], [0.7, 0], [0.09, 0.47], [0.02, 1]]}
        part-2: {is: line, at: [[0, 0.06], [0.79, 0.92]]}
        part-3: {is: line, at: [[0.85, 0.94], [0.78, 0.74]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: line, at: [[0, 1], [1, 0]]}
        part-2: {is: arc, at: [[0.21, 0.04], [0.49, 0.55], [0.91, 0.91]]}
    - name: learned-13
      binding: layout
      parts:
        part-1: {is: crossing, at: [[0, 1], [1, 0], [0.25, 0.08], [0.82, 0.86]]}

  Y:
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.26, 0.39], [0.56, 0], [0, 0.04], [0.22, 0.37]]}
        part-2: {is: line, at: [[0.22, 1], [0.26, 0.42]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: angle, at: [[0, 0.65], [0.37, 0.17], [0.37, 0.17], [0.33, 0.68]]}
        part-2: {is: arc, at: [[0.78, 0], [0.64, 0.54], [0.33, 1]]}
        part-3: {is: arc, at: [[0.33, 0.68], [0.63, 0.39], [0.78, 0]]}
        part-4: {is: arc, at: [[0.33, 1], [0.44, 0.81], [0.69, 0.68]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.47, 1], [0.42, 0.43], [0.73, 0.03]]}
        part-2: {is: line, at: [[0, 0], [0.48, 0.42]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: line, at: [[0.35, 1], [0.3, 0]]}
        part-2: {is: line, at: [[0, 0.19], [0.19, 0.35]]}
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.13, 0], [0.16, 0.38], [0.52, 0.08]]}
        part-2: {is: arc, at: [[0.54, 0.05], [0.36, 0.59], [0, 1]]}
        part-3: {is: arc, at: [[0, 0.98], [0.23, 0.66], [0.62, 0.47]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: line, at: [[0.33, 1], [0.65, 0.07]]}
        part-2: {is: arc, at: [[0, 0], [0.16, 0.35], [0.51, 0.51]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.16, 0.37], [0.49, 0.28], [0.76, 0.02]]}
        part-2: {is: line, at: [[0, 1], [0.24, 0.42]]}
        part-3: {is: line, at: [[0.21, 0], [0.15, 0.36]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: T-junction, at: [[0, 0.1], [0.45, 0.43], [0.41, 1], [0.51, 0]]}

  Z:
    - name: learned-7
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.54, 0.02], [0.17, 0.64]]}
        part-2: {is: arc, at: [[0.15, 0.6], [0.45, 0.68], [0.16, 1]]}
        part-3: {is: arc, at: [[0.15, 0.99], [0.33, 0.76], [0.66, 0.68]]}
    - name: learned-3
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.52, 0.21], [0.37, 0.7], [0.02, 1]]}
        part-2: {is: line, at: [[0, 0.98], [0.81, 0.97]]}
        part-3: {is: line, at: [[0.05, 0.57], [0.74, 0.45]]}
        part-4: {is: arc, at: [[0.06, 0.19], [0.28, 0], [0.53, 0.22]]}
    - name: learned-11
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.61, 0], [0.44, 0.63], [0.02, 1]]}
        part-2: {is: arc, at: [[0.01, 0.94], [0.3, 0.82], [0.73, 0.89]]}
        part-3: {is: arc, at: [[0, 0.33], [0.17, 0.01], [0.59, 0]]}
    - name: learned-10
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.1, 0], [0.52, 0.13], [0.35, 0.75]]}
        part-2: {is: arc, at: [[0.35, 0.75], [0.11, 1], [0, 0.76]]}
        part-3: {is: arc, at: [[0, 0.76], [0.33, 0.93], [0.69, 0.93]]}
        part-4: {is: line, at: [[0.24, 0.46], [0.49, 0.42]]}
    - name: learned-5
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.39, 0.32], [0.4, 0.74], [0.09, 1]]}
        part-2: {is: arc, at: [[0, 0.07], [0.4, 0], [0.17, 0.35]]}
        part-3: {is: arc, at: [[0.08, 0.99], [0.19, 0.64], [0.65, 0.49]]}
        part-4: {is: line, at: [[0.09, 0.36], [0.39, 0.27]]}
    - name: learned-1
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.62, 0], [0.16, 0.92], [0, 0.07], [0.62, 0]]}
        part-2: {is: arc, at: [[0.16, 0.92], [0.54, 1], [0.93, 0.88]]}
    - name: learned-4
      binding: layout
      parts:
        part-1: {is: arc, at: [[0, 0], [0.53, 0.01], [0.39, 0.59]]}
        part-2: {is: arc, at: [[0.39, 0.59], [0.32, 1], [0.74, 0.99]]}
        part-3: {is: line, at: [[0.02, 0.39], [0.76, 0.38]]}
    - name: learned-2
      binding: layout
      parts:
        part-1: {is: angle, at: [[0.95, 0.12], [0.42, 0.94], [0.41, 0.94], [1.13, 0.98]]}
        part-2: {is: line, at: [[0.02, 0.03], [0.96, 0.12]]}
        part-3: {is: line, at: [[0.16, 0.09], [0, 0.01]]}
    - name: learned-6
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.83, 0.1], [0.6, 0.63], [0.16, 0.99]]}
        part-2: {is: line, at: [[0, 0], [0.83, 0.1]]}
        part-3: {is: line, at: [[0.16, 0.58], [1.06, 0.56]]}
        part-4: {is: line, at: [[0.16, 0.99], [0.97, 0.99]]}
    - name: learned-8
      binding: layout
      parts:
        part-1: {is: arc, at: [[0.7, 0.03], [0.45, 0.6], [0, 0.99]]}
        part-2: {is: line, at: [[0.01, 0.97], [0.83, 1]]}
        part-3: {is: line, at: [[0.08, 0], [0.69, 0.04]]}
    - name: learned-9
      binding: layout
      parts:
        part-1: {is: L-junction, at: [[0.5, 0], [0.13, 0.94], [0.09, 1], [0.71, 0.99]]}
        part-2: {is: arc, at: [[0, 0], [0.25, 0.07], [0.5, 0]]}
        part-3: {is: line, at: [[0.01, 0.24], [0.01, 0]]}
