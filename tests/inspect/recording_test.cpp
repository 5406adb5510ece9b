#include <gmock/gmock.h>

#include <regista/lab/explanation.hpp>
#include <regista/lab/replay_page.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/log_writers.hpp>

#include "support/teams.hpp"
#include "support/temporary_folder.hpp"

namespace regista {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;

auto refusal(const std::string& pattern) { return ThrowsMessage<std::runtime_error>(ContainsRegex(pattern)); }

class RecordedMatchTest : public testing::Test {
 protected:
  struct Decided {
    PlayerId id;
    Moment moment;
    Commands commands;
    std::string action;
    double estimate;
  };

  void play(MatchSetup setup, const std::string& stem = "match") {
    setup.logs = {folder.path() / stem};
    const Team home = teamNamed("default", {{"zones.area_4.max_benefit", 0.4321}});
    const Team away = teamNamed("paper");
    EmbeddedMatch match(home, away, setup);
    watchDecisions(match, [&](const PlayerState& truth, const Player& agent) {
      decided.push_back({truth.id,
                         {match.state().time, match.state().stoppage},
                         match.commands(truth.id),
                         std::string(agent.choice().action),
                         agent.choice().estimate.value()});
    });
  }

  Recording open() { return Recording::open(folder.path(), builtInActions(), warn); }

  /// Returns how many commands were replayed.
  std::size_t replayAll() {
    const Recording recording = open();
    std::vector<Replayer> replayers = replayersFor(recording);
    std::size_t count = 0;
    recording.play({}, [&](const RecordedCycle& cycle) {
      replayers[cycle.stint].decide(cycle);
      EXPECT_EQ(writeCommands(cycle.sent), writeCommands(decided.at(count++).commands));
    });
    caveat = replayCaveat(recording, replayers);
    return count;
  }

  void edit(const std::string& file, const std::string& from, const std::string& to) {
    std::string text = folder.read(file);
    folder.write(file, text.replace(text.find(from), from.size(), to));
  }

  std::string pageOf(const std::string& log, const Recording* recording = nullptr) {
    return replayPage(folder.path() / log, recording, warn);
  }

  const Decided& firstKick() {
    const auto kicks = [](const Decided& one) {
      return one.id.side == Side::Left && std::holds_alternative<Kick>(one.commands.body);
    };
    return decided.at(std::ranges::find_if(decided, kicks) - decided.begin());
  }

  test::TemporaryFolder folder;
  std::vector<Decided> decided;
  std::vector<std::string> warnings;
  Warn warn = [this](const std::string& text) { warnings.push_back(text); };
  std::string caveat;
};

TEST_F(RecordedMatchTest, ReplaysEveryCommand) {
  play(shortMatch(3, 10));
  EXPECT_EQ(replayAll(), decided.size());
  EXPECT_EQ(caveat, "");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(RecordedMatchTest, ReplaysAScenario) {
  MatchSetup setup = shortMatch(3, 2);
  setup.situation = {.ball = {{30.1, 4}, {0.3, 0}},
                     .players = {{.id = {Side::Left, 9}, .position = {29, 4}, .body = 20, .type = 3, .neck = 15},
                                 {.id = {Side::Right, 1}, .position = {50, 0}, .body = 180}}};
  play(setup);
  EXPECT_EQ(replayAll(), decided.size());
  EXPECT_EQ(caveat, "");
}

TEST_F(RecordedMatchTest, OpensUpToACutAnywhere) {
  play(shortMatch(3, 2));
  const std::string whole = folder.read("match.rcl");
  const std::size_t line_start = whole.find("\n30,0\tRecv") + 1;
  for (const std::size_t cut : {line_start, line_start + 1, line_start + 12, whole.find('\n', line_start) + 1}) {
    folder.write("match.rcl", whole.substr(0, cut));
    warnings.clear();
    EXPECT_EQ(decided.at(replayAll()).moment, Moment{30});
    EXPECT_EQ(caveat, "");
    EXPECT_THAT(warnings, ElementsAre(ContainsRegex("match.rcl:[0-9]+: the recording is cut off.* cycle 29")));
  }
}

TEST_F(RecordedMatchTest, OpensGzippedAndCutFiles) {
  play(shortMatch(3, 2));
  for (const std::string name : {"match.rcl", "match.rec"}) {
    NewFile(folder.path() / (name + ".gz")).write(folder.read(name));
    remove(folder.path() / name);
  }
  EXPECT_EQ(replayAll(), decided.size());
  resize_file(folder.path() / "match.rcl.gz", file_size(folder.path() / "match.rcl.gz") / 2);
  EXPECT_GT(replayAll(), decided.size() / 4);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("cut off")));
}

TEST_F(RecordedMatchTest, SaysWhenTheProgramOrTheCommandsDiffer) {
  play(shortMatch(3, 4));
  edit("match.rec", R"("program":")", R"("program":"older)");
  replayAll();
  EXPECT_THAT(caveat, HasSubstr("has changed since the recording, but it gives the same commands"));
  edit("match.rec", R"("senses.listen":1)", R"("senses.listen":0)");
  replayAll();
  EXPECT_THAT(caveat, ContainsRegex("has changed since the recording: [1-9][0-9]* of [0-9]+ .*first in cycle"));
}

TEST_F(RecordedMatchTest, RefusesToReplayOnASimulatorThatHasChanged) {
  play(shortMatch(3, 4));
  edit("match.rec", R"("program":")", R"("program":"older)");
  edit("match.rec", R"("player_rand":0.1)", R"("player_rand":0.11)");
  EXPECT_THAT([this] { replayAll(); }, refusal("match.rcg:[0-9]+: the simulator has changed since"));
}

TEST_F(RecordedMatchTest, ABadFileIsRefusedWithItsCauseAndLine) {
  play(shortMatch(3, 1));
  const std::string good = folder.read("match.rec");
  const auto with = [&good](const std::string& from, const std::string& to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "the file is empty"},
           {"ULG6\n", "not a recording"},
           {std::string("\0\1\2", 3), "not a recording"},
           {good.substr(0, 500), "the recording is cut off"},
           {with(":1,", ":2,"), ".*has format 2, and this program reads format 1"},
           {with(R"("seed")", R"("weed")"), "the recording is damaged: key 'seed' not found"},
           {with(R"("pass")", R"("lob")"), ".*the action \"lob\", which this program lacks"},
           {with("0.4321", "43.21"), ".*zones.area_4.max_benefit is out of range"}}) {
    folder.write("match.rec", text);
    EXPECT_THAT([this] { open(); }, refusal("match.rec:1: " + cause));
  }
}

TEST_F(RecordedMatchTest, ExplainsTheDecisionThatWasMade) {
  play(shortMatch(3, 5));
  const Recording recording = open();
  for (const Decided& made : {firstKick(), decided[3 * kPlayerCount + 14], decided.back()}) {
    const Explanation explanation = explain(recording, {made.id, made.moment});
    const DecisionNotes& notes = explanation.reasonings.at(0).notes;
    ASSERT_EQ(notes.winner(), made.action);
    EXPECT_EQ(std::ranges::find(notes.actions(), made.action, &ActionNotes::name)->candidates.at(0).value(),
              made.estimate);
    EXPECT_THAT(explanationText(explanation, 5), AllOf(HasSubstr("* " + made.action), HasSubstr("not ready: "),
                                                       HasSubstr(writeCommands(made.commands).c_str())));
  }
  EXPECT_THAT([&] { explain(recording, {{}, {7000}}); }, refusal("did not act in cycle 7000; his last .* is 99"));
}

TEST_F(RecordedMatchTest, OtherSettingsDecideOnTheSameBeliefs) {
  play(shortMatch(3, 10));
  const Recording recording = open();
  const Team& recorded = recording.teamOn(Side::Left);
  TeamConfig idle = statues().config;
  idle.values["senses.gaussian_sight"] = 1 - recorded.config.values.at("senses.gaussian_sight");
  const Team other = standInFor(recorded, idle);
  const Decided& kick = firstKick();
  const Enrolment& enrolment = recording.stints().at(kick.id.index()).enrolment;
  Replayer real(recorded, enrolment);
  Replayer stand_in(other, enrolment);
  recording.play({[&](const Stint& stint) { return stint.id() == kick.id; }}, [&](const RecordedCycle& cycle) {
    real.decide(cycle);
    stand_in.decide(cycle);
    EXPECT_EQ(stand_in.player().world().self().position, real.player().world().self().position);
    EXPECT_EQ(stand_in.player().world().ball().velocity, real.player().world().ball().velocity);
  });
  EXPECT_GT(stand_in.differences(), 0);

  const Explanation explanation = explain(recording, {kick.id, kick.moment, idle, "idle"});
  EXPECT_THAT(explanationText(explanation, 1),
              AllOf(ContainsRegex("recorded +idle\n"), ContainsRegex("body command +.kick .* nothing\n")));
}

TEST_F(RecordedMatchTest, ThePageHasEachRecordedPlayerButNoneOfAnotherMatch) {
  play(shortMatch(3, 10));
  const Recording recording = open();
  EXPECT_THAT(pageOf("match.rcg", &recording), AllOf(HasSubstr(R"(id="mind-0")"), HasSubstr(R"(id="mind-21")")));
  EXPECT_THAT(pageOf("match.rcg"), Not(HasSubstr(R"(id="mind-0")")));
  EXPECT_THAT(warnings, IsEmpty());

  MatchSetup other = shortMatch(4, 10);
  other.situation = {.players = {{{Side::Left, 9}, {-40, 30}}}};
  play(other, "other");
  EXPECT_THAT([&] { pageOf("other.rcg", &recording); }, refusal("match.rec is not a recording of this match"));
}

TEST_F(RecordedMatchTest, ThePageShowsACutLogAndRefusesAnythingElse) {
  play(shortMatch(3, 2));
  const std::string log = folder.read("match.rcg");
  folder.write("cut.rcg", log.substr(0, log.find("(show 10 ") + 99));
  EXPECT_THAT(pageOf("cut.rcg"), HasSubstr(R"("notices":["cut.rcg:)"));
  EXPECT_THAT(warnings, ElementsAre(ContainsRegex("cut.rcg:[0-9]+: .*the file is cut off in this line")));
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "1: .*the file is empty"},
           {"<html>\n", "1: not a text game log"},
           {"ULG6\n", "2: the log ends before the first cycle"},
           {"[\n{\"show\":{\"time\":1}},\n", "2: expected one of the server's JSON records"}}) {
    folder.write("bad.rcg", text);
    EXPECT_THAT([this] { pageOf("bad.rcg"); }, refusal("bad.rcg:" + cause));
  }
}

TEST_F(RecordedMatchTest, ANameCannotEndThePagesData) {
  play(shortMatch(3, 1));
  edit("match.rcg", "(team 1 Regista ", "(team 1 </script>\xff ");
  EXPECT_THAT(pageOf("match.rcg"), HasSubstr("[\"\\u003c/script>\uFFFD\""));
}

}  // namespace
}  // namespace regista
