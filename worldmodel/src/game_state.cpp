#include <regista/worldmodel/game_state.hpp>

namespace regista {

void GameState::hear(const RefereeCall& call) {
  using Kind = RefereeCall::Kind;
  if (call.kind == Kind::GoalieCatch) ball_caught = true;
  if (call.kind == Kind::PenaltyOnField) shoot_out_end = call.side;
  if (call.kind == Kind::RedCard && call.side == side && call.number >= 1 && call.number <= kTeamSize) {
    our_red_cards.set(call.number);
  }
  if (call.kind != Kind::Mode) return;
  previous_phase = mode.phase;
  mode = call.mode();
  mode_age = 0;
  if (mode.phase != Phase::FreeKick) ball_caught = false;
  if (mode.phase == Phase::AfterGoal) (mode.side == side ? our_score : their_score) = call.number;
  if (isOurs(Phase::PenaltyMiss) || isOurs(Phase::PenaltyScore)) ++our_penalties;
}

double GameState::frameSign() const {
  if (!mode.isShootOut()) return attackSign(side);
  return attackSign(mode.side == side ? opposite(shoot_out_end) : shoot_out_end);
}

int GameState::cyclesUntilRest(const ServerParams& server) const {
  const int half = server.halfCycles();
  if (half <= 0) return 0;  // A match without a clock.
  const int normal_time = half * server.nr_normal_halfs;
  if (time < normal_time) return half - time % half;
  return std::max(0, normal_time + server.extraHalfCycles() * server.nr_extra_halfs - time);
}

}  // namespace regista
