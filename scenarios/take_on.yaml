# Our forward must work the ball 15 m up the pitch, with a defender in his way.
ball: {at: [15, 3], velocity: [0.2, 0]}
ours:
  9: {at: [14.4, 3], velocity: [0.2, 0]}
theirs:
  1: [48, 0]
  2: [22, 2.5]
jitter: 0.3
cycles: 90
area: [[30, -15], [52, 20]]
success: ball_in_area
failure: [their_touch, stoppage]
