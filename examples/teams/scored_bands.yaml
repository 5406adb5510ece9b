# `trees` with each role's actions scored instead of picked by a tree, to tell the two ways of deciding apart.
extends: trees
name: ScoredBands

roles:
  goalie:
    priority: [shoot_out, goalie_distribute, goalie_catch, search_ball, goalie_save, intercept]
    evaluable: [shoot, clear, goalie_arc, move_to_position]
  defender: &scored
    priority: [shoot_out, search_ball, restart, intercept]
    evaluable: [shoot, pass, dribble, clear, tackle, block, move_to_position]
  midfielder: *scored
  forward: *scored
