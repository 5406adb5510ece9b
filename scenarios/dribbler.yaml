# Their winger runs at our last defender from far off. We must get to the ball.
ball: {at: [25, 12], velocity: [-0.3, 0]}
ours:
  1: [-48, 0]
  2: [-12, 5]
theirs:
  9: {at: [25.6, 12], velocity: [-0.3, 0]}
jitter: 0.3
cycles: 60
success: our_touch
