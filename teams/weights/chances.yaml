# Fitted by `regista train chances` to 20 matches.
actions:
  dribble:
    chance:
      bias: 5.719
      blindness: 0.106
      close_threat: -0.352
      crowd: -5.372
      deficit: -0.956
      dominance: -0.172
      flight: -3.99
      goalie: 0.301
      lead: 0.348
      pressure: -3.2
  outplay:
    chance:
      bias: 0.906
      blindness: 0.166
      close_threat: -0.3
      crowd: -1.484
      deficit: -1.101
      dominance: -0.702
      flight: -0.176
      goalie: -0.845
      lead: 0.888
      pressure: -2.088
  pass:
    chance:
      bias: 1.556
      blindness: -0.37
      close_threat: -0.539
      crowd: -0.889
      deficit: -1.587
      dominance: 0.243
      doubt: 0.043
      edge: -0.205
      flight: 0.799
      goalie: -0.238
      lead: 0.746
      pace: -0.264
      pressure: -3.133
      run: -1.099
  shoot:
    chance:
      bias: 1.503
      blindness: -0.262
      close_threat: -0.636
      deficit: -2.105
      dominance: -0.58
      doubt: -1.103
      flight: 0.441
      goalie: -0.39
      lead: 0.714
      pressure: -3.907
      scatter: -4.08
