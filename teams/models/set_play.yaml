# What the action `set_play` plans with, unless a team has `set_plays` of its own. Earlier operators are tried first.
set_plays:
  # For a ball on the wing where y is positive.
  spots:
    edge: {at: [36, 0]}
    decoy: {at: [43, 22]}
    short: {at: [46, 17]}
    inside: {from_ball: [-3, -10]}
    back: {from_ball: [-10, -3]}

  operators:
    run edge: {needs: reachable edge, adds: manned edge}
    run decoy: {needs: reachable decoy, adds: manned decoy}
    run short: {needs: reachable short, adds: manned short}
    run inside: {needs: reachable inside, adds: manned inside}
    run back: {needs: reachable back, adds: manned back}
    # The short corner: two runs draw the markers towards the flag, and away from the edge of the area.
    pass start short:
      needs: [corner, not refused short, manned decoy, manned short, manned edge]
      deletes: ball_at start
      adds: ball_at short
    pass short edge: {needs: ball_at short, deletes: ball_at short, adds: ball_at edge}
    pass start inside: {needs: [open start inside, manned inside], deletes: ball_at start, adds: ball_at inside}
    pass start back: {needs: [open start back, manned back], deletes: ball_at start, adds: ball_at back}
    shoot start: {needs: [free_kick, in_range start], adds: shot}
    shoot edge: {needs: [in_range edge, ball_at edge], adds: shot}
    shoot inside: {needs: [in_range inside, ball_at inside], adds: shot}

  rules:
    - {if: shot, then: threat}
    - {if: ball_at edge, then: threat}
    - {if: ball_at inside, then: kept}
    - {if: ball_at back, then: kept}

  goals: {attacking: threat, safe: kept}
  replan: {when: blocked, after: 30}
