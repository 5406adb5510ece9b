# The planning boxer. `struck_self` is sensed as a threat: the opponent aims or strikes within reach of an open guard.
operators:
  aim: {deletes: striking, adds: aiming}
  # The source's strike needs only aiming. He then strikes from anywhere, and his range makes no difference.
  strike: {needs: [aiming, in_range], deletes: aiming, adds: striking}
  block: {deletes: [aiming, striking], adds: blocking}
  approach: {deletes: evading, adds: approaching}
  evade: {deletes: approaching, adds: evading}

rules:
  - {if: [in_range, not opponent_blocking, striking], then: struck_opponent}
  - {if: [opponent_aiming, blocking], then: not struck_self}
  - {if: not in_range, then: not struck_self}
  - {if: not opponent_striking, then: not struck_self}
  - {if: [too_far, approaching], then: in_range}
  - {if: [too_near, evading], then: in_range}
  - {if: [in_range, evading], then: not in_range}
  - {if: not aiming, then: not opponent_blocking}

goals:
  attacking: struck_opponent
  safe: not struck_self

# He senses four times a second, so 6 is 1.5 seconds.
replan:
  when: [not opponent_blocking, opponent_aiming, not in_range, not striking, hit]
  after: 6
