# Forwards may take on a defender with a sequence from the shipped sparring memory.
extends: default
name: Duelling

roles:
  forward:
    evaluable: [shoot, pass, dribble, outplay, duel, clear, hold, tackle, block, mark, move_to_position]
