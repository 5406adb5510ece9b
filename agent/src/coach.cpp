#include <numeric>
#include <regista/agent/coach.hpp>
#include <regista/core/physics.hpp>

namespace regista {
namespace {

/// Mostly the metres covered in a twenty-cycle race for the ball, with a little for the speed he can keep up.
double merit(const ServerParams& server, const PlayerType& type) {
  Motion runner;
  const Vec2 push{server.max_dash_power * type.dash_power_rate * type.effort_max, 0};
  for (int cycle = 0; cycle < 20; ++cycle) runner = physics::playerStep(server, type, runner, push);
  return runner.position.x + type.kickable_margin + 0.01 * type.stamina_inc_max;
}

/// Races are won and lost on the two last lines, so those players come first and the goalie last.
std::array<int, kTeamSize> numbersByNeed(const Spots& spots) {
  std::array<int, kTeamSize> numbers{};
  std::iota(numbers.begin(), numbers.end(), 1);
  const auto [back, front] = std::ranges::minmax(std::span(spots).subspan(1), {}, &Vec2::x);
  std::ranges::stable_sort(numbers, {}, [&, back = back, front = front](int number) {
    const Vec2 spot = spots[number - 1];
    return number == 1 ? 1000 : std::min(front.x - spot.x, spot.x - back.x + 3);
  });
  return numbers;
}

}  // namespace

Coach::Policy::Policy(const Settings& settings)
    : substitute_after(settings.section("coach").number("substitute_after", 0.9, {0, 2},
                                                        "Share of normal time before the first substitution")),
      tired_at(settings.section("coach").number(
          "tired_at", 0.85, {0, 2}, "Share of a half's stamina capacity spent by a player who is replaced")) {}

Coach::Coach(const Team& team, const Enrolment& enrolment)
    : policy_(Settings(team.config.values)),
      rules_(enrolment.rules),
      game_{.side = enrolment.side, .mode = enrolment.mode},
      numbers_by_need_(numbersByNeed(team.formations.attack.spotsFor({}))) {
  std::iota(types_by_merit_.begin(), types_by_merit_.end(), 0);
  std::ranges::stable_sort(types_by_merit_, std::greater(),
                           [&](int type) { return merit(rules_.server, rules_.types[type]); });
}

CoachCommands Coach::act(const CoachPercepts& percepts) {
  follow(percepts);
  if (game_.cycle < next_order_) return {};
  const bool before_match = percepts.time == 0 && game_.mode.phase == Phase::BeforeKickOff;
  CoachCommands commands = before_match ? assignTypes(percepts) : substitute(percepts);
  if (!commands.substitutions.empty()) next_order_ = game_.cycle + 3;  // Time for the server to confirm them.
  return commands;
}

void Coach::follow(const CoachPercepts& percepts) {
  ++game_.cycle;
  ++game_.mode_age;
  game_.time = percepts.time;
  for (const RefereeCall& call : percepts.announcements.calls) {
    game_.hear(call);
    if (call.kind != RefereeCall::Kind::HalfTime) continue;
    for (Footballer& footballer : squad_) footballer.stamina_spent = 0;
  }
  for (const TypeChange& change : percepts.announcements.type_changes) {
    if (!change.ours) continue;
    const bool substitution = percepts.time > 0 && game_.cycle <= next_order_;
    squad_[change.number - 1] = {.type = change.type, .assigned = true, .substituted = substitution};
    if (substitution) ++substitutions_;
  }
  for (int slot = 0; slot < kTeamSize; ++slot) {
    Footballer& footballer = squad_[slot];
    const PlayerType& type = rules_.types[footballer.type];
    const Vec2 velocity = percepts.ours[slot].velocity;
    const double acceleration = distance(velocity / type.player_decay, footballer.last_velocity);
    // A seventh more, since part of a dash that steers or goes sideways does not show.
    footballer.stamina_spent +=
        std::min(rules_.server.max_dash_power, 1.15 * acceleration / (type.dash_power_rate * type.effort_max));
    footballer.last_velocity = velocity;
  }
}

CoachCommands Coach::assignTypes(const CoachPercepts& percepts) const {
  CoachCommands commands;
  for (int rank = 0; rank < kTeamSize; ++rank) {
    const int number = numbers_by_need_[rank];
    if (percepts.ours[number - 1].present && !squad_[number - 1].assigned) {
      commands.substitutions.push_back({number, types_by_merit_[rank]});
    }
  }
  // Everybody starts as type 0, which the server gives out only once the others have left it.
  std::stable_partition(commands.substitutions.begin(), commands.substitutions.end(),
                        [](const Substitution& order) { return order.type != 0; });
  return commands;
}

CoachCommands Coach::substitute(const CoachPercepts& percepts) const {
  const ServerParams& server = rules_.server;
  // A stoppage that has just begun lasts long enough for the order to arrive.
  const bool stopped = (game_.mode.stopsClock() || game_.awaitsOurRestart()) && game_.mode.phase != Phase::TimeOver &&
                       game_.mode_age < 8;
  const bool late = game_.time >= policy_.substitute_after * server.halfCycles() * server.nr_normal_halfs;
  if (!stopped || !late || substitutions_ >= rules_.subs_max || server.stamina_capacity < 0) return {};
  int number = 0;
  double most_spent = policy_.tired_at * server.stamina_capacity;
  for (int slot = 1; slot < kTeamSize; ++slot) {
    if (!percepts.ours[slot].present || game_.our_red_cards[slot + 1] || squad_[slot].substituted ||
        squad_[slot].stamina_spent <= most_spent)
      continue;
    number = slot + 1;
    most_spent = squad_[slot].stamina_spent;
  }
  // The types after the first eleven have never been on the pitch.
  const int rank = kTeamSize + substitutions_;
  if (number == 0 || rank >= kPlayerTypeCount || isInUse(types_by_merit_[rank])) return {};
  return {{{number, types_by_merit_[rank]}}};
}

bool Coach::isInUse(int type) const { return std::ranges::count(squad_, type, &Footballer::type) > 0; }

}  // namespace regista
