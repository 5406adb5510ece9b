#include <fmt/core.h>

#include <regista/simulator/simulator.hpp>
#include <stdexcept>

#include "orders.hpp"
#include "referee/referee.hpp"
#include "sensors.hpp"
#include "squad.hpp"

namespace regista {
namespace {

void requireShirt(PlayerId player) {
  if (player.number < 1 || player.number > kTeamSize) {
    throw std::invalid_argument(fmt::format("there is no shirt number {}", player.number));
  }
}

void place(sim::World& world, const PlacedPlayer& placed) {
  requireShirt(placed.id);
  if (placed.type < 0 || placed.type >= kPlayerTypeCount) {
    throw std::invalid_argument(fmt::format("there is no player type {}", placed.type));
  }
  PlayerState& player = world.state.player(placed.id);
  sim::PlayerControl& control = world.control(player);
  player = {.id = placed.id,
            .type = placed.type,
            .position = placed.position,
            .velocity = placed.velocity,
            .body = normalizeAngle(placed.body),
            .neck = placed.neck,
            .view = placed.view,
            .focus = placed.focus,
            .stamina = physics::freshStamina(world.rules.server, world.rules.types[placed.type])};
  control = {
      .type_chosen = true, .sight_model = control.sight_model, .next_body = player.body, .next_neck = player.neck};
  sim::bringOn(world, placed.id, placed.id.number == 1);
  if (placed.type != 0) world.type_changes.push_back({placed.id, placed.type});
}

}  // namespace

struct Simulator::Parts {
  sim::World world;
  int kick_off_wait;
  std::array<std::optional<Commands>, kPlayerCount> commands;
  BySide<CoachCommands> coach_commands;
  std::array<PlayerId, kPlayerCount> order;

  void performCommands() {
    std::ranges::transform(world.state.players, order.begin(), &PlayerState::id);
    world.luck.shuffle<PlayerId>(order);
    for (const PlayerId id : order) {
      PlayerState& player = world.state.player(id);
      std::optional<Commands>& submitted = commands[id.index()];
      if (submitted && player.present) sim::perform(world, player, *submitted);
      submitted.reset();
    }
    for (const Side side : kSides) {
      for (const Substitution& wish : coach_commands[side].substitutions) sim::substitute(world, side, wish);
      coach_commands[side].substitutions.clear();
    }
  }
};

Simulator::Simulator(const Rules& rules, std::uint64_t seed, int kick_off_wait)
    : parts_(std::make_unique<Parts>(Parts{{rules, seed}, kick_off_wait})) {}

Simulator::Simulator(const Simulator& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}

Simulator& Simulator::operator=(const Simulator& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}

Simulator::~Simulator() = default;

Enrolment Simulator::join(PlayerId player, bool goalie) {
  requireShirt(player);
  sim::bringOn(parts_->world, player, goalie);
  return {player.side, player.number, goalie, state().mode, rules()};
}

Enrolment Simulator::coachEnrolment(Side side) const { return {.side = side, .rules = rules()}; }

void Simulator::setSightModel(PlayerId player, SightModel model) {
  requireShirt(player);
  parts_->world.controls[player.index()].sight_model = model;
}

void Simulator::arrange(const Situation& situation) {
  sim::World& world = parts_->world;
  sim::openCycle(world);
  for (PlayerState& player : world.state.players) sim::takeOff(world, player);
  for (const PlacedPlayer& placed : situation.players) {
    requireShirt(placed.id);
    if (world.state.player(placed.id).present) {
      throw std::invalid_argument(fmt::format("shirt number {} is placed twice", placed.id.number));
    }
    place(world, placed);
  }
  for (const Side side : kSides) world.state.score[side] = {.goals = situation.goals[side]};
  world.state.time = situation.time;
  world.state.stoppage = 0;
  world.state.ball = situation.ball;
  world.ball_acceleration = {};
  sim::referee::takeOver(world, situation.mode);
}

void Simulator::sense(PlayerId player, Percepts& percepts) {
  sim::World& world = parts_->world;
  const PlayerState& self = world.state.player(player);
  percepts.elapsed = 1;
  sim::hearAnnouncements(world, player.side, percepts.announcements);
  percepts.body = sim::senseBody(world, self);
  percepts.speech.reset();
  if (const sim::Utterance* heard = sim::listen(world, self, player.side))
    percepts.speech = {heard->number, heard->text};
  Sight& sight = percepts.sight;
  sight.landmarks.clear();
  sight.lines.clear();
  sight.ball.reset();
  sight.players.clear();
  percepts.has_sight = sim::seesThisCycle(world, self);
  if (percepts.has_sight) sim::look(world, self, sight);
}

void Simulator::sense(Side coach, CoachPercepts& percepts) const {
  sim::hearAnnouncements(parts_->world, coach, percepts.announcements);
  sim::watch(parts_->world, coach, percepts);
}

void Simulator::submit(PlayerId player, const Commands& commands) { parts_->commands[player.index()] = commands; }

void Simulator::submit(Side coach, const CoachCommands& commands) { parts_->coach_commands[coach] = commands; }

void Simulator::step() {
  sim::World& world = parts_->world;
  sim::openCycle(world);
  parts_->performCommands();
  sim::step(world);
  if (world.phase() == Phase::BeforeKickOff && world.notes.mode_age >= parts_->kick_off_wait) {
    sim::referee::kickOff(world);
  }
}

const MatchState& Simulator::state() const { return parts_->world.state; }
const Rules& Simulator::rules() const { return parts_->world.rules; }
std::span<const PlayerId> Simulator::arrivalOrder() const { return parts_->order; }
std::span<const TimedCall> Simulator::calls() const { return parts_->world.calls; }

}  // namespace regista
