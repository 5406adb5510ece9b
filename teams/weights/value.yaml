# Fitted by `regista train value` to 144 matches.
extends: weights/chances
value:
  assist: 0.985
  bias: -4.077
  byline: -0.481
  bypassed: 0.461
  crowding: -0.616
  delay: -0.008
  depth: 0.924
  goalie_close: 0.213
  headway: 0.134
  last_line: 0.252
  near_goal: 2.325
  open_way: 0.346
  pass_headway: 0.29
  room: 0.085
  run_ahead: -0.069
  run_at_goal: 0.191
  runners: 0.311
  shot: 0.943
  support: 0.325
  their_line: 1.144
