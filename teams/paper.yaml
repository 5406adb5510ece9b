# The published model as it stands: estimate = zone benefit x chance, with no further term.
extends: default
name: RegistaPaper

benefit: {loss: 0, learned: 0}

actions:
  pass: {published_chance: true}

# Nearer the goal and nearer the wings is better. The source gives no values, so these are ours.
zones:
  area_0: {max_benefit: 0.1, wing_bonus: 0.03}
  area_1: {max_benefit: 0.2, wing_bonus: 0.03}
  area_2: {max_benefit: 0.3, wing_bonus: 0.03}
  area_3: {max_benefit: 0.4, wing_bonus: 0.03}
  area_4: {max_benefit: 0.5, wing_bonus: 0.02}
  area_5: {max_benefit: 0.55, wing_bonus: 0.01}
  area_6: {max_benefit: 0.85, wing_bonus: 0}
