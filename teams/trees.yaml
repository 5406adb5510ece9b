# Niklas Persson's 1-3-4-3 team, whose roles are decision trees. Its skills and their settings are those of `paper`.
extends: paper
name: RegistaTrees

lineup: [goalie, defender, defender, defender, midfielder, midfielder, midfielder, midfielder, forward, forward, forward]

roles:
  goalie:
    priority: [shoot_out, goalie_distribute]
    tree:
      knows_ball:
        no: [search_ball, goalie_arc, move_to_position]
        yes:
          has_ball:
            yes: [goalie_catch, clear, shoot]
            no:
              ball_distance:
                below 25: [goalie_catch, goalie_save, intercept, goalie_arc, move_to_position]
                else: [goalie_arc, move_to_position]
  defender:
    priority: [shoot_out, restart]
    tree:
      has_ball:
        yes:
          shoot_out:
            yes: [shoot, dribble]
            no:
              faces_own_goal:
                yes: clear
                no:
                  opponent_distance:
                    below 3: clear
                    else:
                      free_teammates_ahead:
                        at_least 1: [pass, clear]
                        else: [dribble, pass, clear]
        no: &without_ball
          knows_ball:
            no: [search_ball, move_to_position]
            yes:
              nearest_to_ball:
                yes: [intercept, tackle, block, move_to_position]
                no: [block, move_to_position]
  midfielder: &attacker
    priority: [shoot_out, restart]
    tree:
      has_ball:
        yes:
          goal_distance:
            below 20:
              shot_chance:
                above 0.4: [shoot, pass, clear]
                else: &pass_or_dribble
                  free_teammates_ahead:
                    at_least 1: [pass, dribble, clear]
                    else:
                      opponent_distance:
                        below 3: [pass, dribble, clear]
                        else: [dribble, pass, clear]
            else: *pass_or_dribble
        no: *without_ball
  forward: *attacker

# Each line follows the ball within its own band: the defenders from x = -46 to -8, the midfielders from -30 to 30 and
# the forwards from -5 to 46.
formations:
  kick_off:
    samples:
      - {ball: [0, 0], players: [[-49, 0], [-25, -14], [-25, 0], [-25, 14], [-12, -22], [-12, -7], [-12, 7], [-12, 22], [-1, -18], [-1, 18], [-5, 9]]}
  attack: &bands
    mirror: [[2, 4], [5, 8], [6, 7], [9, 10]]
    samples:
      - {ball: [-52.5, -34], players: [[-48, 0], [-46, -15], [-46, -5], [-46, 4], [-30, -26], [-30, -14], [-30, -2], [-30, 11], [-5, -26], [-5, 10], [-5, -8]]}
      - {ball: [0, -34], players: [[-48, 0], [-22, -21], [-22, -7], [-22, 7], [-2, -28], [-2, -15], [-2, -2], [-2, 13], [22, -27], [22, 11], [22, -8]]}
      - {ball: [52.5, -34], players: [[-48, 0], [-8, -21], [-8, -6], [-8, 9], [30, -26], [30, -13], [30, 0], [30, 13], [46, -17], [46, 7], [46, -4]]}
  defence: *bands
