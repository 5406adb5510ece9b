# Four of ours at a corner, against a goalie and three defenders.
play_mode: our_corner_kick
ball: [51.5, 33]
ours:
  10: [52, 34]
  8: [42, 24]
  9: [44, -6]
  11: [45, 4]
theirs:
  1: [51, 3]
  2: [47, 6]
  3: [47, -3]
  4: [46, 18]
jitter: 1
cycles: 100
success: goal
failure: [their_touch, stoppage]
