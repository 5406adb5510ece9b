#include <regista/actions/skills/kicker.hpp>
#include <regista/evaluation/chance.hpp>
#include <regista/roles/tree_tests.hpp>
#include <stdexcept>

namespace regista {
namespace {

constexpr double kFarthest = 150;
constexpr double kFreeLaneChance = 0.7;

double nearestOpponent(const WorldModel& world) {
  double nearest = kFarthest;
  for (const Runner& opponent : world.outlook().opponents) {
    nearest = std::min(nearest, distance(opponent.position, world.self().position));
  }
  return nearest;
}

double shotChance(const WorldModel& world) {
  double chance = 0;
  for (const double post : {-6.0, 6.0}) {
    chance = std::max(chance, laneChance(world.ball().position, {kTheirGoal.x, post}, world.outlook().opponents));
  }
  return chance;
}

double freeTeammatesBeyond(const WorldModel& world, double least_x) {
  const Outlook& outlook = world.outlook();
  const Vec2 ball = world.ball().position;
  return static_cast<double>(std::ranges::count_if(outlook.teammates, [&](const Runner& teammate) {
    const Vec2 spot = teammate.position;
    return teammate.number != 1 && spot.x > least_x && spot.x <= outlook.offside_x && distance(spot, ball) > 4 &&
           distance(spot, ball) < 30 && laneChance(ball, spot, outlook.opponents) > kFreeLaneChance;
  }));
}

struct NamedTest {
  std::string_view name;
  SettingDeclaration::Kind kind;
  Range range;
  std::string_view help;
  TreeTest measure;
};

template <auto Holds>
constexpr NamedTest flagTest(std::string_view name, std::string_view help) {
  return {name, SettingDeclaration::Kind::Flag, {0, 1}, help, [](const WorldModel& world) {
            return Holds(world) ? 1.0 : 0.0;
          }};
}

constexpr NamedTest numberTest(std::string_view name, Range range, std::string_view help, TreeTest measure) {
  return {name, SettingDeclaration::Kind::Number, range, help, measure};
}

constexpr NamedTest countTest(std::string_view name, std::string_view help, TreeTest measure) {
  return {name, SettingDeclaration::Kind::Integer, {0, kTeamSize - 1}, help, measure};
}

bool hasBall(const WorldModel& world) { return static_cast<bool>(ownsBall(world)); }
bool knowsBall(const WorldModel& world) { return world.ball().known && world.ball().age < 10; }
bool isInPlay(const WorldModel& world) { return world.ballInPlay(); }
bool isOurRestart(const WorldModel& world) { return world.game().awaitsOurRestart(); }
bool isShootOut(const WorldModel& world) { return world.game().mode.isShootOut(); }
bool isAttacking(const WorldModel& world) { return world.outlook().attacking; }
bool facesOwnGoal(const WorldModel& world) {
  return world.self().heading.dot((kOurGoal - world.self().position).unit()) > 0.7;
}
bool isNearestToBall(const WorldModel& world) {
  const Outlook& outlook = world.outlook();
  return outlook.own.time < outlook.teammate.time + 1 || world.touches().receiver() == world.self().number;
}

constexpr double kLongest = pitch::kHalfLength + 2 * pitch::kMargin;

constexpr auto kTreeTests = std::to_array<NamedTest>({
    flagTest<hasBall>("has_ball", "The ball is his to kick"),
    flagTest<knowsBall>("knows_ball", "He knows where the ball is"),
    flagTest<isInPlay>("ball_in_play", "Players are free to go for the ball"),
    flagTest<isOurRestart>("our_restart", "The restart that is due is ours"),
    flagTest<isShootOut>("shoot_out", "The match has gone to penalties"),
    flagTest<isAttacking>("attacking", "Our team has the ball, or is about to"),
    flagTest<facesOwnGoal>("faces_own_goal", "His body points within 45 degrees of our goal"),
    flagTest<isNearestToBall>("nearest_to_ball", "No teammate is clearly sooner at the ball, or it was passed to him"),
    numberTest("ball_distance", {0, kFarthest}, "Metres to the ball",
               [](const WorldModel& world) { return distance(world.self().position, world.ball().position); }),
    numberTest("goal_distance", {0, kFarthest}, "Metres to the centre of their goal",
               [](const WorldModel& world) { return distance(world.self().position, kTheirGoal); }),
    numberTest("opponent_distance", {0, kFarthest}, "Metres to the nearest opponent", nearestOpponent),
    numberTest("ball_x", {-kLongest, kLongest}, "How far the ball is beyond the halfway line",
               [](const WorldModel& world) { return world.ball().position.x; }),
    numberTest("own_x", {-kLongest, kLongest}, "How far he is beyond the halfway line",
               [](const WorldModel& world) { return world.self().position.x; }),
    numberTest("stamina", {0, 1}, "His share of full stamina",
               [](const WorldModel& world) { return world.self().stamina.level / world.server().stamina_max; }),
    numberTest("shot_chance", {0, 1}, "The chance that a shot inside the better post passes everybody", shotChance),
    countTest("free_teammates", "Onside teammates within 30 m with an open lane",
              [](const WorldModel& world) { return freeTeammatesBeyond(world, -kLongest); }),
    countTest("free_teammates_ahead", "Those of them who are ahead of the ball",
              [](const WorldModel& world) { return freeTeammatesBeyond(world, world.ball().position.x); }),
});

}  // namespace

SettingDeclarations treeTestDeclarations() {
  SettingDeclarations declarations;
  for (const NamedTest& test : kTreeTests) {
    declarations[std::string(test.name)] = {.kind = test.kind, .range = test.range, .help = std::string(test.help)};
  }
  return declarations;
}

TreeTest treeTestNamed(std::string_view name) {
  const auto* found = std::ranges::find(kTreeTests, name, &NamedTest::name);
  if (found == kTreeTests.end()) throw std::out_of_range("no tree test is named " + std::string(name));
  return found->measure;
}

}  // namespace regista
