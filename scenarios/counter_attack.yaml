# Two centre backs and the goalie must stop three forwards.
ball: {at: [-15, 5], velocity: [-0.5, 0]}
ours:
  1: [-48, 0]
  2: [-27, -5]
  3: [-27, 6]
theirs:
  9: [-18, 18]
  10: [-19, -14]
  11: {at: [-14, 5], velocity: [-0.4, 0]}
jitter: 1
cycles: 100
success: [our_touch, stoppage, time_up]
