// A file that is refused with std::runtime_error is no fault: that is the message for the user.
#include <regista/lab/recording.hpp>
#include <regista/protocol/log_readers.hpp>
#include <regista/roles/formation.hpp>
#include <utility>

#include "support/formation_files.hpp"
#include "support/teams.hpp"
#include "support/temporary_folder.hpp"
#include "targets.hpp"

namespace regista::fuzz {
namespace {

const test::TemporaryFolder& scratch() {
  static const test::TemporaryFolder folder;
  return folder;
}

template <typename Read>
bool accepts(const Read& read) {
  try {
    read();
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

/// One player who kicks, with formations of one sample, so that the files are short.
std::string shortMatchFile(const std::string& extension) {
  static const bool is_played = [] {
    TeamConfig config = configNamed("default");
    for (auto* samples : {&config.formations.attack, &config.formations.defence}) samples->resize(3);
    const Team team(config, builtInActions());
    const Situation situation{.mode = {Phase::PlayOn}, .ball = {{40.5, 0}}, .players = {{{Side::Left, 9}, {40, 0}}}};
    EmbeddedMatch match(team, team, {.situation = situation, .logs = MatchLogs{scratch().path() / "match"}});
    for (int cycle = 0; cycle < 3; ++cycle) match.step();
    return true;
  }();
  return is_played ? scratch().read("match" + extension) : "";
}

bool runLogs(std::string_view input) {
  const std::string file = scratch().write("log", std::string(input));
  const auto readAll = [](auto reader) {
    while (reader.next()) {
    }
  };
  return accepts([&] { readAll(GameLogReader(file)); }) || accepts([&] { readAll(TextLogReader(file)); });
}

std::vector<std::string> logSeeds() {
  LineReader official(REGISTA_SOURCE_DIR "/tests/protocol/recordings/official_json.rcg.gz");
  std::string json;
  for (std::string last_kind; const auto line = official.next();) {
    const std::string kind(line->substr(0, line->find(':')));
    if (std::exchange(last_kind, kind) != kind && json.size() < 12'000) json.append(*line).append("\n");
  }
  return {shortMatchFile(".rcg"), shortMatchFile(".rcl") + "3,0\t(referee goal_l_1)\n", json};
}

bool runRecordings(std::string_view input) {
  std::ignore = shortMatchFile(".rcl");  // An embedded match's commands lie beside its recording.
  static const ActionRegistry actions = builtInActions();
  const std::string file = scratch().write("match.rec", std::string(input));
  return accepts([&] {
    const Recording recording({file}, actions, [](const std::string& /*warning*/) {});
    std::vector<Replayer> replayers = replayersFor(recording);
    recording.play({}, [&](const RecordedCycle& cycle) { replayers.at(cycle.stint).decide(cycle); });
  });
}

std::vector<std::string> recordingSeeds() {
  static const std::string embedded = shortMatchFile(".rec");
  const std::size_t team = embedded.find(R"("left":{)") + std::string_view(R"("left":)").size();
  std::string live = embedded.substr(0, embedded.find(R"("match":)")) +
                     R"("player":{"team_name":"Blue","side":"l","number":9,"goalie":false,"mode":"play_on","team":)" +
                     embedded.substr(team, embedded.find(R"(,"right":{)") - team) +
                     R"(,"server":{"ball_decay":0.94},"subs_max":3,"types":[{"player_decay":0.4})";
  for (int type = 1; type < kPlayerTypeCount; ++type) live += ",{}";
  return {embedded,
          live +
              "]}}\n<(sense_body 1 (view_mode high wide) (stamina 8000 1 130600) (speed 0 0) (head_angle 0))\n"
              "<(see 1 ((f c) 10 0) ((b) 0.6 20 0 0) ((l r) 62.5 90))\n>(kick 50 10)(turn_neck 5)\n"
              "<(sense_body 2 (view_mode high wide) (stamina 8000 1 130600) (speed 0 0) (head_angle 5) "
              "(kick 1))\n>(dash 100 0)(change_focus 1 2)\nend\n"};
}

bool runFormationText(std::string_view input) {
  static const TeamSchema schema{.actions = {"wait"}};
  static const std::string team =
      scratch().write("team.yaml",
                      "name: A\nroles: {a: {evaluable: [wait]}}\nlineup: [a, a, a, a, a, a, a, a, a, a, a]\n"
                      "formations: {kick_off: &one {samples: [{ball: &o [0, 0], players: [*o, *o, *o, *o, *o, *o, *o, "
                      "*o, *o, *o, *o]}]},"
                      " defence: *one, attack: a.conf}\n");
  scratch().write("a.conf", std::string(input));
  return accepts([&] {
    const FormationSamples samples = loadTeam(team, schema).formations.attack;
    const Formation formation(samples);
    for (const FormationSample& sample : samples) {
      require(distance(formation.spotsFor(sample.ball)[4], sample.players[4]) < 0.01, "a sample gives its own spots");
      require(pitch::contains(formation.spotsFor(sample.ball / 2)[4], pitch::kMargin + 0.01), "spots lie in reach");
    }
  });
}

std::vector<std::string> formationSeeds() {
  const FormationSamples samples = test::fourSamples();
  return {test::jsonFormation(samples), test::textFormation(samples, 2), test::textFormation(samples, 3),
          test::staticFormation(samples.front().players)};
}

}  // namespace

std::vector<Target> fileTargets() {
  return {{"logs", runLogs, logSeeds},
          {"recordings", runRecordings, recordingSeeds},
          {"formation_text", runFormationText, formationSeeds}};
}

}  // namespace regista::fuzz
