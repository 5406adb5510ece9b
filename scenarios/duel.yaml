# Our forward must take the ball past a defender, and then beat the goalie.
ball: {at: [15, 3], velocity: [0.2, 0]}
ours:
  9: {at: [14.4, 3], velocity: [0.2, 0]}
theirs:
  1: [48, 0]
  2: [22, 2.5]
jitter: 0.3
cycles: 90
success: goal
failure: [their_touch, stoppage]
