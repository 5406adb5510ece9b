# Our centre forward is through, with only the goalie to beat.
ball: [33, 0]
ours:
  11: [32.2, 0]
theirs:
  1: [48, 0]
jitter: 0.5
cycles: 50
success: goal
failure: [their_touch, stoppage]
