# Fitted by `regista train chances` to 24 matches.
actions:
  dribble:
    chance:
      bias: 4.458
      blindness: 0.173
      close_threat: 0.411
      crowd: -5.266
      deficit: -1.983
      flight: -2.942
      lead: 0.793
      pressure: -1.368
  outplay:
    chance:
      bias: 0.567
      blindness: -0.897
      close_threat: -0.3
      crowd: -0.327
      deficit: -1.5
      flight: -0.431
      lead: 1.216
      pressure: -2.752
  pass:
    chance:
      bias: 2.821
      blindness: -0.448
      close_threat: -0.423
      crowd: -2.115
      deficit: -1.308
      doubt: 0.028
      flight: -0.841
      lead: 0.469
      pace: -0.241
      pressure: -3.086
  shoot:
    chance:
      bias: 0.712
      blindness: -0.681
      close_threat: -0.481
      deficit: -2.104
      doubt: -0.172
      flight: -0.152
      lead: 1.656
      pressure: -3.934
      scatter: -4.548
