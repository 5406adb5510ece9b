# Fitted by `regista train chances` to 16 matches.
actions:
  dribble:
    chance:
      bias: 2.919
      blindness: -0.249
      close_threat: 0.675
      crowd: -4.144
      deficit: -1.5
      flight: -0.559
      lead: 1.028
      pressure: -3.3
  outplay:
    chance:
      bias: 0.642
      blindness: -0.494
      close_threat: -0.3
      crowd: -0.753
      deficit: -1.5
      flight: 0.003
      lead: 1.003
      pressure: -2.247
  pass:
    chance:
      bias: 2.595
      blindness: -0.113
      close_threat: -0.553
      crowd: -0.889
      deficit: -1.5
      doubt: -0.125
      flight: -0.453
      lead: 0.346
      pace: -0.329
      pressure: -3.113
  shoot:
    chance:
      bias: 0.743
      blindness: -0.634
      close_threat: -0.641
      deficit: -1.5
      doubt: -0.785
      flight: 0.194
      lead: 1.096
      pressure: -3.793
      scatter: -4.265
