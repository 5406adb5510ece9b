# The planner, the predictor and the memory together.
extends: planning.yaml
name: AllModels

actions:
  block:
    predictor: {enabled: true}

roles:
  forward:
    evaluable: [shoot, pass, dribble, outplay, duel, clear, hold, tackle, block, mark, move_to_position]
