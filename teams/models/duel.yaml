# Trained by `regista train duel` in 128000 bouts.
duel_memory:
  format: 1
  rows:
    - {rating: 2736, plays: 1790, successes: 893, situation: [0.198, 0.101, 0.165, 0.522, -0.027, 0.011, 0.116, 0.166],
       steps: [{turn: -2, punch: left}]}
    - {rating: 2231, plays: 4070, successes: 4017, situation: [-0.085, 0.058, 0.225, 1.751, 0.019, 0.081, -0.115, 0.700],
       steps: [{}, {}, {turn: -4}]}
    - {rating: 714, plays: 1942, successes: 217, situation: [0.740, 0.107, -0.556, 0.284, 0.089, -0.050, -0.137, 0.020],
       steps: [{}, {move: -135, ticks: 2, turn: 8}]}
    - {rating: 1959, plays: 6072, successes: 6003, situation: [-0.103, 0.106, 0.366, 2.113, 0.003, 0.013, -0.000, 0.070],
       steps: [{move: 0, ticks: 1}]}
    - {rating: 830, plays: 491, successes: 208, situation: [-0.554, 0.084, 0.529, 0.252, -0.031, -0.000, 0.011, -0.030],
       steps: [{turn: -1, punch: centre}]}
    - {rating: 400, plays: 5770, successes: 4993, situation: [-0.479, 0.072, -0.190, 0.612, -0.139, 0.058, 0.056, 0.241],
       steps: [{}]}
    - {rating: 334, plays: 1983, successes: 176, situation: [-0.010, 0.099, 0.025, 0.553, 0.144, -0.001, -0.161, 0.300],
       steps: [{turn: 5}, {move: 45, ticks: 8, punch: left}, {move: 0, ticks: 1, turn: 1, punch: right}]}
