# Corners, free kicks and kick-ins are planned, with the shipped set plays.
extends: default
name: Planning

roles:
  defender: &planner
    priority: [shoot_out, search_ball, restart, intercept, set_play]
  midfielder: *planner
  forward: *planner
