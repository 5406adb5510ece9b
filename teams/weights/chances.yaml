# Fitted by `regista train chances` to 72 matches.
actions:
  dribble:
    chance:
      bias: 5.3
      blindness: 0.302
      close_threat: -0.424
      crowd: -6.644
      deficit: -0.634
      dominance: 0.422
      first_lead: -0.1
      flight: -2.062
      full_pressure: 0.066
      goalie: 1.405
      lead: 0.801
      pressed_deficit: -0.019
      pressed_dominance: -0.205
      pressed_lead: -1.935
      pressure: -3.359
  outplay:
    chance:
      bias: 2.127
      blindness: -0.02
      close_threat: -0.3
      crowd: -2.387
      deficit: -1.831
      dominance: 0.356
      first_lead: -0.625
      flight: -0.641
      full_pressure: 0.873
      goalie: 0.791
      lead: 1.742
      pressed_deficit: 1.381
      pressed_dominance: -0.51
      pressed_lead: -1.696
      pressure: -2.053
  pass:
    chance:
      bias: 1.299
      blindness: -0.387
      close_threat: 0.093
      crowd: -0.512
      deficit: -2.06
      dominance: 0.185
      doubt: -0.083
      edge: -1.379
      first_lead: 0.584
      flight: 0.246
      full_pressure: 1.807
      goalie: -0.307
      lead: 0.614
      pace: -0.092
      pressed_deficit: 0.924
      pressed_dominance: 0.151
      pressed_lead: -0.799
      pressed_pace: -1.009
      pressure: -1.658
      run: -0.349
  shoot:
    chance:
      bias: 0.189
      blindness: 0.031
      close_threat: -0.484
      deficit: -2.627
      dominance: -0.049
      doubt: -1.035
      first_lead: 1.551
      flight: 0.14
      full_pressure: -1.089
      goalie: 1.247
      lead: 0.762
      pressed_deficit: 0.067
      pressed_dominance: -0.044
      pressed_lead: -0.674
      pressure: -2.88
      scatter: -5.038
