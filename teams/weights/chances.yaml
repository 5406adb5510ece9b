# Fitted by `regista train chances` to 87 matches.
actions:
  dribble:
    chance:
      bias: 5.473
      blindness: 0.304
      close_threat: -0.537
      crowd: -6.272
      deficit: -1.156
      dominance: 0.529
      first_lead: -0.107
      flight: -3.047
      full_pressure: 0.598
      goalie: 1.151
      lead: 0.729
      pressed_deficit: 0.019
      pressed_dominance: -0.15
      pressed_lead: -2.756
      pressure: -2.863
  outplay:
    chance:
      bias: 1.409
      blindness: -0.172
      close_threat: -0.3
      crowd: -1.591
      deficit: -2.234
      dominance: 0.47
      first_lead: -0.098
      flight: -0.239
      full_pressure: 0.115
      goalie: 0.194
      lead: 1.448
      pressed_deficit: 1.484
      pressed_dominance: -0.284
      pressed_lead: -1.787
      pressure: -2.168
  pass:
    chance:
      bias: 1.275
      blindness: -0.411
      close_threat: -0.035
      crowd: -0.468
      deficit: -2.031
      dominance: 0.254
      doubt: -0.078
      edge: -1.374
      first_lead: 0.353
      flight: 0.343
      full_pressure: 1.595
      goalie: -0.091
      lead: 0.719
      pace: -0.143
      pressed_deficit: 1.054
      pressed_dominance: 0.171
      pressed_lead: -0.754
      pressed_pace: -0.672
      pressure: -1.938
      run: -0.556
  shoot:
    chance:
      bias: 0.032
      blindness: -0.047
      close_threat: -0.562
      deficit: -3.012
      dominance: 0.123
      doubt: -0.783
      first_lead: 1.565
      flight: 0.201
      full_pressure: -1.07
      goalie: 1.211
      lead: 0.674
      pressed_deficit: -0.045
      pressed_dominance: 0.328
      pressed_lead: -0.739
      pressure: -3.294
      scatter: -5.885
