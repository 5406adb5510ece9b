# Blockers learn the opponents' dribbles, and lean to the side that they predict.
extends: default
name: Predicting

actions:
  block:
    predictor: {enabled: true}
