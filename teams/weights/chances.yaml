# Fitted by `regista train chances` to 20 matches.
actions:
  dribble:
    chance:
      bias: 4.504
      blindness: 0.252
      close_threat: -0.27
      crowd: -4.286
      deficit: -1.925
      dominance: 0.362
      flight: -3.133
      goalie: 0.806
      lead: 0.611
      pressed_dominance: 0.364
      pressed_lead: -1.976
      pressure: -2.73
  outplay:
    chance:
      bias: 0.969
      blindness: 0.051
      close_threat: -0.3
      crowd: -1.644
      deficit: -1.256
      dominance: 0.413
      flight: -0.149
      goalie: -1.334
      lead: 1.027
      pressed_dominance: 0.015
      pressed_lead: -0.036
      pressure: -1.578
  pass:
    chance:
      bias: 1.577
      blindness: -0.274
      close_threat: -0.094
      crowd: -0.562
      deficit: -1.459
      dominance: 0.231
      doubt: -0.048
      edge: -0.725
      flight: 0.422
      goalie: -0.202
      lead: 0.835
      pace: -0.347
      pressed_dominance: 0.562
      pressed_lead: -0.884
      pressure: -1.187
      run: -0.837
  shoot:
    chance:
      bias: 1.125
      blindness: -0.228
      close_threat: -0.69
      deficit: -2.994
      dominance: 0.261
      doubt: -0.823
      flight: 0.497
      goalie: 0.006
      lead: 0.813
      pressed_dominance: -0.085
      pressed_lead: -0.975
      pressure: -3.213
      scatter: -4.126
