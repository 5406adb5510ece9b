// The published example, as one passage of play: number 8 intercepts, runs with the ball and passes to 10, who shoots.
#include <gmock/gmock.h>

#include "support/teams.hpp"

namespace regista {
namespace {

PlacedPlayer ours(int number, Vec2 position) { return {{Side::Left, number}, position}; }
PlacedPlayer theirs(int number, Vec2 position) { return {{Side::Right, number}, position, {}, 180}; }

/// Who did what with the ball, without repeats, until play stops.
std::vector<std::string> story(const Team& team, const Situation& start, std::uint64_t seed) {
  const Team opponents = statues();
  EmbeddedMatch match(team, opponents, {.seed = seed, .situation = start});
  std::vector<std::string> steps;
  bool ten_ran_into_space = false;
  for (int cycle = 0; cycle < 120 && match.state().mode.phase == Phase::PlayOn; ++cycle) {
    match.step();
    for (const int number : {8, 10}) {
      const Choice& choice = match.player({Side::Left, number})->choice();

      std::string step = std::to_string(number) + " ";
      if (choice.action == "intercept" && steps.empty()) {
        step += "intercepts";
      } else if (choice.action == "move_to_position" && std::holds_alternative<Dash>(choice.decision.body) &&
                 number == 10 && !ten_ran_into_space && steps.size() == 2) {
        ten_ran_into_space = true;
        step += "runs into space";
      } else if (!choice.decision.decisive || (number == 10 && choice.action != "shoot")) {
        continue;
      } else {
        step += choice.action == "pass"    ? "passes to " + std::to_string(choice.decision.receiver)
                : choice.action == "shoot" ? "shoots"
                                           : "dribbles";
      }
      if (std::ranges::count(steps, step) == 0) steps.push_back(step);
    }
  }
  return steps;
}

TEST(WorkedExample, IsPlayedOutByThePaperTeam) {
  const Situation start{.ball = {{10, -15}, {0, 1}},
                        .players = {ours(8, {8, -10}), ours(10, {10, 10}), theirs(6, {10, -18}), theirs(7, {12, 3}),
                                    theirs(8, {19, 2}), theirs(2, {27, -14}), theirs(3, {28, -9}), theirs(5, {25, -19}),
                                    theirs(9, {21, -23}), theirs(4, {47, -9}), theirs(1, {51, -4})}};
  const Team paper = teamNamed("paper");
  const std::vector<std::string> published{"8 intercepts", "8 dribbles", "10 runs into space", "8 passes to 10",
                                           "10 shoots"};
  int as_published = 0;
  std::string others;
  for (int seed = 1; seed <= 10; ++seed) {
    const std::vector<std::string> steps = story(paper, start, seed);
    as_published += steps == published ? 1 : 0;
    if (steps != published) others += testing::PrintToString(steps) + "\n";
  }
  EXPECT_GE(as_published, 7) << others;
}

}  // namespace
}  // namespace regista
