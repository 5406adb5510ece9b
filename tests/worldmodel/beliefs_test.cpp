#include <gtest/gtest.h>

#include <regista/core/random.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

struct Mean {
  double sum = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  [[nodiscard]] double value() const { return sum / count; }
};

class BeliefsAgainstTheTruth : public testing::TestWithParam<bool> {};

TEST_P(BeliefsAgainstTheTruth, StayClose) {
  const Team team = teamNamed("default", {{"senses.gaussian_sight", GetParam() ? 1 : 0}});
  EmbeddedMatch match(team, team, shortMatch(1, 25));
  Mean self;
  Mean body;
  Mean ball_at_feet;
  Mean ball_nearby;
  Mean opponents_nearby;
  Mean offside_line;
  watchDecisions(match, [&](const PlayerState& truth, const Player& player) {
    const MatchState& state = match.state();
    if (state.mode.phase != Phase::PlayOn) return;
    const WorldModel& world = player.world();
    const double sign = attackSign(truth.id.side);
    self.add(distance(world.self().position * sign, truth.position));
    body.add(distance(world.self().heading * sign, Vec2::polar(1, truth.body)));
    const double ball_distance = distance(state.ball.position, truth.position);
    if (ball_distance > 15) return;
    (ball_distance < 1 ? ball_at_feet : ball_nearby).add(distance(world.ball().position * sign, state.ball.position));
    std::vector<double> depths{0, 0, sign * state.ball.position.x, sign * state.ball.position.x};
    for (const PlayerState& other : state.players) {
      if (other.id.side == truth.id.side) continue;
      depths.push_back(sign * other.position.x);
      if (distance(other.position, truth.position) > 10) continue;
      opponents_nearby.add(
          std::min(5.0, distance(world.opponents()[other.id.number - 1].position * sign, other.position)));
    }
    std::ranges::sort(depths, std::greater());
    offside_line.add(std::abs(world.outlook().offside_x - depths[1]));
  });
  EXPECT_LT(self.value(), 0.06);
  EXPECT_LT(toDegrees(body.value()), 0.5);
  EXPECT_LT(ball_at_feet.value(), 0.07);
  EXPECT_LT(ball_nearby.value(), 0.4);
  EXPECT_LT(opponents_nearby.value(), 1.2);
  EXPECT_LT(offside_line.value(), 2.5);
}

INSTANTIATE_TEST_SUITE_P(GaussianOrNot, BeliefsAgainstTheTruth, testing::Bool());

TEST(Eye, DecodesAQuantisedRangeNearTheFocus) {
  Random random(1);
  Mean raw;
  Mean decoded;
  for (int round = 0; round < 500; ++round) {
    const double truth = random.uniform(15, 25);
    const double from_focus = random.uniform(0.3, 1);
    const auto rounding = [](double length) { return length - physics::onDistanceGrid(length, 0.1); };
    const double reported = quantize(truth - (rounding(truth) + rounding(from_focus)) / 2, 0.1);
    raw.add(std::abs(reported - truth));
    decoded.add(std::abs(decodeQuantisedRange(reported, from_focus, 0.1).distance - truth));
  }
  EXPECT_GT(raw.value(), 0.2);
  EXPECT_LT(decoded.value(), 0.07);
}

class PlayerTracking : public testing::Test {
 protected:
  void see(const std::vector<SeenPlayer>& players) {
    Sight sight;
    sight.players.assign(players.begin(), players.end());
    tracker_.predict();
    tracker_.observe(Eye(server_, self_, true), sight);
  }
  [[nodiscard]] const Track& opponent(int number) const { return tracker_.theirs()[number - 1]; }
  [[nodiscard]] auto known() const { return std::ranges::count(tracker_.theirs(), true, &Track::known); }

 private:
  ServerParams server_;
  Self self_;
  PlayerTracker tracker_{5, server_};
};

TEST_F(PlayerTracking, MatchesAnUnnumberedPlayerToHisTrack) {
  see({{{25, 0}, Allegiance::Theirs, 7}, {{25, 10}, Allegiance::Theirs, 8}});
  see({{{25.5, 9}, Allegiance::Theirs}, {{25.5, 1}, Allegiance::Theirs}});
  EXPECT_EQ(known(), 2);
  EXPECT_EQ(opponent(7).age, 0);
  EXPECT_NEAR(opponent(7).position.angle(), 1, 0.1);
  EXPECT_NEAR(opponent(8).position.angle(), 9, 0.1);
}

TEST_F(PlayerTracking, MovesAGuessedTrackToTheNumberThatIsReadLater) {
  see({{{30, 0}, Allegiance::Theirs}});
  see({{{29.5, 0}, Allegiance::Theirs, 9}});
  EXPECT_EQ(known(), 1);
  EXPECT_TRUE(opponent(9).known);
}

TEST_F(PlayerTracking, DropsAPlayerWhoShouldBeInViewButKeepsOneWhoSlippedOut) {
  see({{{20, 0}, Allegiance::Theirs, 2}, {{20, 59}, Allegiance::Theirs, 3}});
  see({});
  EXPECT_FALSE(opponent(2).known);
  EXPECT_TRUE(opponent(3).known);
  EXPECT_GT(opponent(3).position.angle(), 60);
}

TEST(Reach, GivesAFractionalTimeThatGrowsWithTheTurn) {
  BallPath path{ServerParams{}};
  path.start({{10, 0}, {}});
  const auto timeFacing = [&](double degrees) {
    return intercept({.number = 2, .heading = Vec2::polar(1, degrees)}, path).time;
  };
  EXPECT_NEAR(timeFacing(0), 9.62, 0.01);  // Nine metres at 1 m a cycle, and the start from rest.
  EXPECT_NEAR(timeFacing(45) - timeFacing(0), 0.34, 0.01);
  EXPECT_GT(timeFacing(180), timeFacing(0) + 1);
}

TEST(Reach, SkipsNoEarlierChance) {
  Random random(3);
  BallPath path{ServerParams{}};
  for (int round = 0; round < 2000; ++round) {
    path.start({random.noise(20), random.noise(3)});
    const Runner runner{2, random.noise(30), random.noise(0.7), random.noise(1)};
    int first = 0;
    while (runner.lateness(path.at(first), first) > 0) ++first;
    ASSERT_EQ(intercept(runner, path).cycle, first);
  }
}

}  // namespace
}  // namespace regista
