// The recordings are of our own team on rcssserver 19.0.0: a short match with `fullstate` on, and what the two players
// with shirt number 7 received in it from cycle 20 to 99. The left team has Gaussian sight.
#include <map>
#include <regista/protocol/log_readers.hpp>
#include <regista/protocol/player_requests.hpp>
#include <regista/protocol/sensor_text.hpp>
#include <regista/simulator/audit.hpp>
#include <regista/simulator/statistics.hpp>

#include "scene.hpp"

namespace regista::test {
namespace {

std::string recording(const std::string& name) { return REGISTA_SOURCE_DIR "/tests/simulator/recordings/" + name; }

void expectSameSpread(const Spread& spread, double least_draws) {
  const double error = spread.logged.deviation() * std::sqrt(2 / spread.logged.count);
  EXPECT_GE(spread.logged.count, least_draws);
  EXPECT_NEAR(spread.simulated.mean(), spread.logged.mean(), 4 * error);
  EXPECT_NEAR(spread.simulated.deviation(), spread.logged.deviation(), 3 * error);
}

TEST(OfficialServer, EveryStepAndCallOfAMatchIsReproduced) {
  Audit audit;
  audit.replay(recording("official.rcg.gz"), recording("official.rcl.gz"));
  EXPECT_THAT(audit.disagreements, testing::IsEmpty());
  EXPECT_EQ(audit.ball_steps.agreed, 507);
  EXPECT_EQ(audit.player_steps.agreed, 507 * kPlayerCount);
  EXPECT_EQ(audit.calls.agreed, 15);
  expectSameSpread(audit.ball_noise, 150);
  expectSameSpread(audit.kick_noise, 30);
  expectSameSpread(audit.player_noise, 5000);
  expectSameSpread(audit.turn_noise, 500);
}

TEST(OfficialServer, ItsLogGivesTheResultAndTheStatistics) {
  const LoggedMatch match = summarizeGameLog(recording("official.rcg.gz"));
  EXPECT_EQ(match.names, (TeamNames{"Gaussian", "Quantized"}));
  EXPECT_EQ(match.last_state.mode.phase, Phase::TimeOver);
  EXPECT_THAT(match.statistics.teams.right,
              testing::AllOf(testing::Field(&TeamStatistics::goals, 1), testing::Field(&TeamStatistics::fouls, 1),
                             testing::Field(&TeamStatistics::offsides, 1)));
  for (const Side side : kSides) {
    int kicks = 0;
    for (int number = 1; number <= kTeamSize; ++number) kicks += match.last_state.player({side, number}).counts.kick;
    EXPECT_EQ(match.statistics.teams[side].kicks, kicks);
  }
}

Vec2 readPoint(SexpReader& reader) {
  const double x = reader.number().value();
  return {x, reader.number().value()};
}

Situation readFullState(std::string_view text, PlayerId receiver) {
  SexpReader reader(text);
  reader.open("fullstate");
  Situation situation{.time = reader.integer().value()};
  ViewWidth view = ViewWidth::Normal;
  while (reader.open()) {
    if (reader.accept("vmode") && reader.accept("high")) view = parseViewWidth(reader.word()).value();
    if (reader.open("b") && reader.close()) situation.ball = {readPoint(reader), readPoint(reader)};
    if (reader.open("p")) {
      const PlayerId id{parseSide(reader.word()).value(), reader.integer().value()};
      reader.skipRest();
      PlacedPlayer player{id, readPoint(reader),      readPoint(reader), reader.number().value(),
                          0,  reader.number().value()};
      reader.open("focus_point");
      if (id == receiver) player.view = view;
      player.focus = {reader.number().value(), reader.number().value()};
      reader.close();
      situation.players.push_back(player);
    }
    reader.skipRest();
  }
  return situation;
}

struct RecordedCycle {
  Situation truth;
  Percepts percepts;
  std::string body_text;
};

std::vector<RecordedCycle> readCycles(PlayerId id) {
  const bool gaussian = id.side == Side::Left;
  LineReader lines(recording(gaussian ? "gaussian_player_7.txt.gz" : "quantized_player_7.txt.gz"));
  PerceptReader reader(gaussian ? "Gaussian" : "Quantized", {id.side, id.number, false, {Phase::PlayOn}});
  std::vector<RecordedCycle> cycles;
  while (const auto line = lines.next()) {
    if (line->starts_with("(sense_body")) {
      reader.clear();
      cycles.push_back({.body_text = std::string(*line)});
    }
    if (line->starts_with("(fullstate")) cycles.back().truth = readFullState(*line, id);
    reader.read(*line);
    cycles.back().percepts = reader.percepts();
  }
  return cycles;
}

/// One object as the server and as the simulator show it.
struct SightingPair {
  bool landmark = false;
  Sighting official;
  Sighting ours;
  double true_distance = 0;
  double from_focus = 0;
};

void pairSightings(const RecordedCycle& cycle, PlayerId id, std::vector<SightingPair>& pairs) {
  Scene scene(cycle.truth, {}, cycle.truth.time);
  if (id.side == Side::Left) scene.simulator.setSightModel(id, SightModel::Gaussian);
  const PlayerState& self = scene.player(id);
  const Vec2 focus = self.position + Vec2::polar(self.focus.distance, self.body + self.neck + self.focus.direction);
  const auto add = [&](bool landmark, const Sighting& official, const Sighting& ours, Vec2 position) {
    pairs.push_back({landmark, official, ours, distance(self.position, position), distance(focus, position)});
  };
  const Sight& official = cycle.percepts.sight;
  const Sight ours = scene.sense(id).sight;
  ASSERT_EQ(ours.landmarks.size(), official.landmarks.size());
  ASSERT_EQ(ours.players.size(), official.players.size());
  ASSERT_EQ(ours.ball.has_value(), official.ball.has_value());
  EXPECT_EQ(ours.lines, official.lines);
  for (const SeenLandmark& theirs : official.landmarks) {
    const auto same = std::ranges::find(ours.landmarks, theirs.index, &SeenLandmark::index);
    ASSERT_NE(same, ours.landmarks.end());
    add(true, {theirs.distance, theirs.direction}, {same->distance, same->direction},
        pitch::landmarks()[theirs.index].position);
  }
  if (ours.ball) add(false, *official.ball, *ours.ball, scene.ball().position);
  for (std::size_t index = 0; index < ours.players.size(); ++index) {
    const SeenPlayer& theirs = official.players[index];
    const SeenPlayer& same = ours.players[index];
    EXPECT_EQ(same.team, theirs.team);
    if (same.number != 0 && theirs.number != 0) {
      EXPECT_EQ(std::tie(same.number, same.body, same.head), std::tie(theirs.number, theirs.body, theirs.head));
    }
    const int number = std::max(same.number, theirs.number);
    const Side side = same.team == Allegiance::Ours ? id.side : opposite(id.side);
    if (number != 0) add(false, theirs.at, same.at, scene.player({side, number}).position);
  }
}

std::vector<SightingPair> sightingPairs(PlayerId id) {
  std::vector<SightingPair> pairs;
  for (const RecordedCycle& cycle : readCycles(id)) {
    if (cycle.percepts.has_sight) pairSightings(cycle, id, pairs);
  }
  return pairs;
}

TEST(OfficialServer, QuantizedSightIsTheSameFromTheSameFullState) {
  Agreement equal;
  Spread detailed;
  for (const auto& [landmark, official, ours, range, from_focus] : sightingPairs(right(7))) {
    const bool alike = official.has_change == ours.has_change;
    equal.add(alike ? official == ours : official.distance == ours.distance && official.direction == ours.direction);
    if (landmark || official.distance <= 20) continue;
    detailed.logged.add(official.has_change ? 1 : 0);
    detailed.simulated.add(ours.has_change ? 1 : 0);
  }
  EXPECT_GT(equal.total, 1000);
  EXPECT_GE(equal.share(), 0.995);  // A full state has six digits, which now and then tips a rounding.
  expectSameSpread(detailed, 50);
  RecordProperty("sightings", std::to_string(equal.agreed) + " of " + std::to_string(equal.total));
}

TEST(OfficialServer, GaussianSightHasTheSameSpreadFromTheSameFullState) {
  Spread landmarks;
  Spread movers;
  Agreement directions;
  for (const auto& [landmark, official, ours, range, from_focus] : sightingPairs(left(7))) {
    Spread& spread = landmark ? landmarks : movers;
    spread.logged.add((official.distance - range) / (range + from_focus));
    spread.simulated.add((ours.distance - range) / (range + from_focus));
    directions.add(official.direction == ours.direction);
  }
  EXPECT_GE(directions.share(), 0.995);
  expectSameSpread(landmarks, 800);
  expectSameSpread(movers, 150);
}

TEST(OfficialServer, BodySenseIsWrittenInTheSameWords) {
  for (const RecordedCycle& cycle : readCycles(left(7))) {
    const BodySense& body = cycle.percepts.body;
    std::string text;
    writeBodySense(text, body, body.attention_to == 0 ? std::nullopt : std::optional(left(body.attention_to)));
    EXPECT_EQ(text, cycle.body_text);
    const BodySense ours = Scene(cycle.truth).sense(left(7)).body;
    EXPECT_EQ(ours.speed, body.speed);
    EXPECT_NEAR(ours.speed_direction, body.speed_direction, 1);
    EXPECT_NEAR(ours.neck, body.neck, 1);
  }
}

std::multimap<int, std::pair<PlayerId, SpeechText>> readSpeech() {
  std::multimap<int, std::pair<PlayerId, SpeechText>> speech;
  TextLogReader log(recording("official.rcl.gz"));
  while (const auto entry = log.next()) {
    SexpReader reader(entry->text);
    while (const auto request = readPlayerRequest(reader)) {
      const auto* say = std::get_if<request::Say>(&*request);
      const PlayerId speaker{entry->team == "Gaussian" ? Side::Left : Side::Right, entry->number};
      if (say != nullptr) speech.insert({entry->time, {speaker, {say->text.data(), say->text.size()}}});
    }
  }
  return speech;
}

TEST(OfficialServer, TheSameSpeechGetsThrough) {
  const auto speech = readSpeech();
  int heard_from_target = 0;
  for (const PlayerId id : {left(7), right(7)}) {
    const auto cycles = readCycles(id);
    for (std::size_t index = 0; index + 1 < cycles.size(); ++index) {
      const Percepts& official = cycles[index + 1].percepts;
      const int time = cycles[index].truth.time;
      if (official.body.time == time || (index > 0 && cycles[index - 1].truth.time == time)) continue;
      Scene scene(cycles[index].truth);
      for (auto [said, end] = speech.equal_range(time); said != end; ++said) {
        scene.simulator.submit(said->second.first, {.say = said->second.second});
      }
      scene.simulator.submit(id, {.attention_to = official.body.attention_to});
      scene.step();
      const auto ours = scene.sense(id).speech;
      ASSERT_EQ(ours.has_value(), official.speech.has_value()) << time;
      if (!ours ||
          (ours->number != official.body.attention_to && official.speech->number != official.body.attention_to))
        continue;
      EXPECT_EQ(ours, official.speech);
      ++heard_from_target;
    }
  }
  EXPECT_GT(heard_from_target, 20);
}

}  // namespace
}  // namespace regista::test
