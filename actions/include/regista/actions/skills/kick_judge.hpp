// Races candidate kicks against the players as this player believes them to be.
#pragma once

#include <regista/actions/action.hpp>
#include <regista/evaluation/kick_race.hpp>

namespace regista {

/// Where a ball kicked now at `velocity` is after `cycles`.
inline Vec2 ballAfter(const WorldModel& world, Vec2 velocity, int cycles) {
  return world.ball().position + velocity * world.outlook().path.rolled(cycles);
}

/// One action's view of the opponents: how far they reach, how soon they react, and the chance that follows.
class KickJudge {
 public:
  KickJudge(const Settings& settings, std::initializer_list<evidence::Term> own_terms);

  /// Finds each kick's most dangerous opponent.
  void race(const WorldModel& world, KickBatch& kicks);
  /// Fills in the chance, the threat and the cost of failing for a kick of the last race. The action's own terms must
  /// be in the estimate's evidence already.
  void judge(Estimate& estimate, const Context& context, const KickBatch& kicks, int kick) const;

 private:
  ChanceModel model_;
  double reach_;
  double reaction_;
  double pressure_ = 0;
};

/// Scores balls that are sent away to nobody in particular, by who would get to them first. Returns the best's index.
int offerLooseBalls(const Context& context, std::string_view kind, KickBatch& kicks, BestEstimate& best);

}  // namespace regista
