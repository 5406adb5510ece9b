#include <regista/agent/coach.hpp>
#include <regista/agent/player.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/log_writers.hpp>
#include <utility>

#include "command_signature.hpp"
#include "inspect/recording_format.hpp"
#include "text_route.hpp"

namespace regista {
namespace {

struct FieldedPlayer {
  Player agent;
  Enrolment enrolment;
  std::unique_ptr<PerceptReader> text_reader;
  DecisionObserver* observer = nullptr;
  Percepts percepts;
  Commands commands;
};

struct FieldedCoach {
  Coach agent;
  std::unique_ptr<CoachPerceptReader> text_reader;
  CoachPercepts percepts;
  CoachCommands commands;
};

struct OpenLogs {
  OpenLogs(const MatchLogs& logs, const Rules& rules)
      : game(logs.stem.string() + ".rcg", logs.version, rules), text(logs.stem.string() + ".rcl") {}

  GameLogWriter game;
  TextLogWriter text;
};

/// The protocol tells teams apart by name, of at most 15 characters.
TeamNames distinctNames(const std::string& left, const std::string& right) {
  if (left != right) return {left, right};
  return {left.substr(0, 13) + "_L", right.substr(0, 13) + "_R"};
}

}  // namespace

struct EmbeddedMatch::Parts {
  Parts(const Team& left, const Team& right, const MatchSetup& setup)
      : simulator({setup.server, drawPlayerTypes(setup.types_seed)}, setup.seed),
        gatherer(setup.server),
        names(distinctNames(left.config.name, right.config.name)),
        through_text(setup.through_text) {
    const BySide<const Team*> teams{&left, &right};
    if (setup.situation) simulator.arrange(*setup.situation);
    for (const PlayerState& player : simulator.state().players) {
      if (player.present || !setup.situation) field(*teams[player.id.side], player.id);
    }
    for (const Side side : kSides) {
      if (!setup.situation) fieldCoach(*teams[side], side);
    }
    if (!setup.logs) return;
    logs.emplace(*setup.logs, simulator.rules());
    NewFile recording(setup.logs->stem.string().append(kRecordingExtension));
    recording.write(matchHeader(left, right, setup));
    recording.flush();
  }

  template <typename Message>
  [[nodiscard]] Message routed(const Message& message) const {
    return through_text ? throughText(message) : message;
  }

  void field(const Team& team, PlayerId id) {
    const Enrolment enrolment = routed(simulator.join(id, id.number == 1));
    FieldedPlayer& player = players[id.index()].emplace(FieldedPlayer{Player(team, enrolment), enrolment});
    if (through_text) player.text_reader = std::make_unique<PerceptReader>(names[id.side], enrolment);
    if (player.agent.wantsGaussianSight()) simulator.setSightModel(id, SightModel::Gaussian);
  }

  void fieldCoach(const Team& team, Side side) {
    FieldedCoach& coach = coaches[side].emplace(FieldedCoach{Coach(team, routed(simulator.coachEnrolment(side)))});
    if (through_text) coach.text_reader = std::make_unique<CoachPerceptReader>(names[side]);
  }

  void decide(PlayerId id, FieldedPlayer& player) {
    simulator.sense(id, player.percepts);
    if (through_text) throughText(simulator, names, id.side, *player.text_reader, player.percepts);
    player.commands = routed(player.agent.act(player.percepts, player.observer));
    signature.add(player.commands);
    simulator.submit(id, player.commands);
  }

  void decide(Side side, FieldedCoach& coach) {
    simulator.sense(side, coach.percepts);
    if (through_text) throughText(simulator, names, *coach.text_reader, coach.percepts);
    coach.commands = routed(coach.agent.act(coach.percepts));
    signature.add(coach.commands);
    simulator.submit(side, coach.commands);
  }

  /// `before` is the state at which the commands were sent.
  void record(OpenLogs& log, const MatchState& before) {
    for (const PlayerId id : simulator.arrivalOrder()) {
      const auto& player = players[id.index()];
      if (!player || !before.player(id).present) continue;
      log.text.received(before, names[id.side], id.number, writeCommands(player->commands).append("(done)").c_str());
    }
    for (const Side side : kSides) {
      if (!coaches[side]) continue;
      for (const Substitution& wish : coaches[side]->commands.substitutions) {
        log.text.received(before, names[side], 0, writeSubstitution(wish).c_str());
      }
    }
    for (const TimedCall& call : simulator.calls()) log.text.called(call);
    log.game.record(simulator.state(), names);
    if (simulator.over()) {
      log.game.file().flush();
      log.text.file().flush();
    }
  }

  Simulator simulator;
  StatisticsGatherer gatherer;
  CommandSignature signature;
  TeamNames names;
  bool through_text;
  bool decided = false;
  std::array<std::optional<FieldedPlayer>, kPlayerCount> players;
  BySide<std::optional<FieldedCoach>> coaches;
  std::optional<OpenLogs> logs;
};

EmbeddedMatch::EmbeddedMatch(const Team& left, const Team& right, const MatchSetup& setup)
    : parts_(std::make_unique<Parts>(left, right, setup)) {}

EmbeddedMatch::EmbeddedMatch(EmbeddedMatch&& other) noexcept = default;
EmbeddedMatch& EmbeddedMatch::operator=(EmbeddedMatch&& other) noexcept = default;
EmbeddedMatch::~EmbeddedMatch() = default;

void EmbeddedMatch::decide() {
  if (std::exchange(parts_->decided, true)) return;
  for (const PlayerState& player : state().players) {
    auto& fielded = parts_->players[player.id.index()];
    if (player.present && fielded) parts_->decide(player.id, *fielded);
  }
  for (const Side side : kSides) {
    if (auto& coach = parts_->coaches[side]) parts_->decide(side, *coach);
  }
}

void EmbeddedMatch::dictate(const StepCommands& commands) {
  parts_->decided = true;
  for (const PlayerState& player : state().players) {
    auto& fielded = parts_->players[player.id.index()];
    if (!player.present || !fielded) continue;
    parts_->simulator.sense(player.id, fielded->percepts);
    fielded->commands = commands.players[player.id.index()];
    parts_->simulator.submit(player.id, fielded->commands);
  }
  for (const Side side : kSides) parts_->simulator.submit(side, commands.coaches[side]);
}

void EmbeddedMatch::advance() {
  decide();
  parts_->decided = false;
  if (auto& logs = parts_->logs) {
    const MatchState before = state();
    parts_->simulator.step();
    parts_->record(*logs, before);
  } else {
    parts_->simulator.step();
  }
  parts_->gatherer.watch(state());
}

const Simulator& EmbeddedMatch::simulator() const { return parts_->simulator; }
const TeamNames& EmbeddedMatch::names() const { return parts_->names; }
const MatchStatistics& EmbeddedMatch::statistics() const { return parts_->gatherer.statistics(); }
std::uint64_t EmbeddedMatch::signature() const { return parts_->signature.value(); }

const Player* EmbeddedMatch::player(PlayerId id) const {
  const auto& fielded = parts_->players.at(id.index());
  return fielded ? &fielded->agent : nullptr;
}

const Enrolment& EmbeddedMatch::enrolment(PlayerId id) const {
  return parts_->players.at(id.index()).value().enrolment;
}
const Percepts& EmbeddedMatch::percepts(PlayerId id) const { return parts_->players.at(id.index()).value().percepts; }
const Commands& EmbeddedMatch::commands(PlayerId id) const { return parts_->players.at(id.index()).value().commands; }

StepCommands EmbeddedMatch::commands() const {
  StepCommands step;
  for (int index = 0; index < kPlayerCount; ++index) {
    if (const auto& player = parts_->players[index]) step.players[index] = player->commands;
  }
  for (const Side side : kSides) {
    if (const auto& coach = parts_->coaches[side]) step.coaches[side] = coach->commands;
  }
  return step;
}

void EmbeddedMatch::observe(PlayerId id, DecisionObserver* observer) {
  parts_->players.at(id.index()).value().observer = observer;
}

}  // namespace regista
