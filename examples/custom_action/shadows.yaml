extends: default
name: Shadows
actions:
  shadow: {gap: 10}
lineup: [goalie, defender, defender, defender, defender, pivot, midfielder, midfielder, forward, forward, forward]
roles:
  pivot:
    priority: [shoot_out, search_ball, restart, intercept]
    evaluable: [shoot, pass, dribble, clear, hold, tackle, block, mark, shadow, move_to_position]
