#include <gmock/gmock.h>

#include <regista/config/memory_rows.hpp>
#include <regista/lab/decision_notes.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

/// One row, for an opponent a little to the right: a touch to the left, then one straight on.
Team duellist(int rating) {
  TeamConfig config = configNamed("default");
  config.roles["forward"] = {{"intercept", "duel"}, {"goalie_distribute"}};
  config.models.duel_memory = parseMemory("{format: 1, rows: [{rating: " + std::to_string(rating) +
                                          ", plays: 98, successes: 74, situation: [0, 0, 0.4, 1.8, 0, 0, 0, 0],"
                                          " steps: [{move: -90, ticks: 6}, {move: 0, ticks: 6}]}]}");
  return {config, builtInActions()};
}

class Duel : public testing::Test {
 protected:
  /// Returns where the ball is after `cycles` against standing opponents.
  Vec2 play(const Team& team, const std::vector<Vec2>& opponents, int cycles) {
    constexpr PlayerId kForward{Side::Left, 9};
    Situation start{.players = {{kForward, {-0.6, 0}}}};
    for (int number = 2; const Vec2 spot : opponents) start.players.push_back({{Side::Right, number++}, spot, {}, 180});
    const Team standing = statues();
    EmbeddedMatch match(team, standing, {.situation = start});
    match.observe(kForward, &notes_);
    for (int cycle = 0; cycle < cycles; ++cycle) match.step();
    return match.state().ball.position;
  }
  [[nodiscard]] const ActionNotes& duelNotes() const { return notes_.actions().at(1); }

 private:
  DecisionNotes notes_;
};

TEST_F(Duel, PlaysTheRowToItsEndAndMirrorsItForTheOtherSide) {
  for (const double side : {1, -1}) {
    const Vec2 ball = play(duellist(301), {{4, 1.5 * side}}, 16);
    EXPECT_GT(ball.x, 3);
    EXPECT_LT(ball.y * side, -3);
  }
}

TEST_F(Duel, GivesTheRowsMeasuredSuccessAsItsChance) {
  play(duellist(301), {{4, -1.5}}, 1);
  EXPECT_DOUBLE_EQ(duelNotes().candidates.at(0).chance, 0.75);
  EXPECT_THAT(duelNotes().remarks, testing::ElementsAre(testing::StartsWith("row 1 mirrored")));
}

TEST_F(Duel, NeedsAProvenRowAndOneOpponentInTheWay) {
  play(duellist(300), {{4, 1.5}}, 1);
  EXPECT_EQ(duelNotes().obstacle, "the memory has no proven row");
  play(duellist(301), {{12, 1.5}}, 1);
  EXPECT_EQ(duelNotes().obstacle, "no opponent is in his way");
  play(duellist(301), {{4, 1.5}, {8, -3}}, 1);
  EXPECT_EQ(duelNotes().obstacle, "a second opponent covers");
}

}  // namespace
}  // namespace regista
