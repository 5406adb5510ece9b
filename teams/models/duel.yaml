# Trained by `regista train duel` in 60000 bouts.
duel_memory:
  format: 1
  rows:
    - {rating: 2794, plays: 20, successes: 5, situation: [-0.755, 0.094, 0.551, 0.362, -0.203, 0.049, 0.066, 0.093],
       steps: [{turn: 6}, {turn: 3}]}
    - {rating: 2863, plays: 1126, successes: 705, situation: [0.009, 0.093, -0.041, 0.660, 0.050, -0.000, -0.074, 0.258],
       steps: [{}]}
    - {rating: 2268, plays: 97, successes: 37, situation: [0.589, 0.098, -0.794, 0.412, 0.238, -0.009, -0.103, 0.028],
       steps: [{}]}
    - {rating: 2269, plays: 137, successes: 55, situation: [0.767, 0.088, -0.342, 0.567, 0.214, -0.057, -0.079, 0.086],
       steps: [{}]}
    - {rating: 1029, plays: 977, successes: 598, situation: [1.172, 0.071, -0.232, 0.249, 0.010, 0.000, 0.010, 0.067],
       steps: [{turn: -6}]}
    - {rating: 711, plays: 2819, successes: 2818, situation: [-0.202, 0.061, 0.366, 2.288, -0.002, 0.004, 0.001, 0.010],
       steps: [{move: 0, ticks: 1}]}
    - {rating: 1656, plays: 89, successes: 82, situation: [0.019, 0.076, -0.066, 0.884, -0.070, -0.000, 0.112, 0.221],
       steps: [{punch: left}, {}]}
    - {rating: 715, plays: 96, successes: 2, situation: [0.702, 0.098, -0.225, 0.240, -0.006, 0.000, 0.001, -0.000],
       steps: [{move: -45, ticks: 1}, {move: 0, ticks: 3, turn: -4}]}
    - {rating: 1034, plays: 1413, successes: 684, situation: [-0.040, 0.076, -0.224, 0.508, 0.187, 0.008, -0.116, 0.105],
       steps: [{turn: -4}]}
    - {rating: 377, plays: 4278, successes: 4278, situation: [-0.008, 0.080, 0.098, 1.903, 0.006, 0.022, -0.040, 0.730],
       steps: [{turn: -5}, {}]}
    - {rating: 338, plays: 542, successes: 380, situation: [-0.501, 0.085, -0.198, 0.809, 0.215, 0.066, -0.135, 0.200],
       steps: [{}]}
    - {rating: 368, plays: 140, successes: 3, situation: [-1.197, 0.108, 0.572, 0.234, -0.234, -0.000, 0.034, 0.006],
       steps: [{move: 45, ticks: 8, turn: 1}]}
    - {rating: 988, plays: 1500, successes: 1491, situation: [1.263, 0.058, -0.371, 0.533, 0.142, 0.000, -0.141, 0.146],
       steps: [{turn: 2}]}
    - {rating: 307, plays: 780, successes: 780, situation: [0.216, 0.068, 0.201, 1.601, 0.050, -0.168, -0.182, 0.710],
       steps: [{}]}
    - {rating: 651, plays: 2719, successes: 2556, situation: [-1.030, 0.092, -0.048, 0.667, -0.146, 0.004, 0.190, 0.164],
       steps: [{}]}
    - {rating: 376, plays: 88, successes: 88, situation: [1.034, 0.066, 0.119, 1.531, 0.191, 0.000, -0.159, 0.095],
       steps: [{}, {}]}
