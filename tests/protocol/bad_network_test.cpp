// The default player on a mock server, which replays a recording of the official one with a fault worked in.
#include <gmock/gmock.h>

#include <fstream>
#include <future>
#include <regista/lab/protocol_text.hpp>
#include <regista/protocol/client.hpp>
#include <regista/protocol/names.hpp>
#include <regista/worldmodel/message.hpp>
#include <regista/worldmodel/world_model.hpp>

#include "support/mock_server.hpp"
#include "support/teams.hpp"

namespace regista {
namespace {

using Datagrams = std::vector<std::string>;
constexpr int kRecordedCycles = 20;

/// Number 11's handshake, as if he joined in play, and his next cycles. Each ends with its NUL.
Datagrams recordedDatagrams() {
  Datagrams datagrams;
  std::ifstream file(REGISTA_SOURCE_DIR "/tests/protocol/recordings/player_11.txt");
  int cycles = 0;
  for (std::string line; cycles < kRecordedCycles && std::getline(file, line);) {
    if (line.starts_with("< ")) datagrams.push_back(line.substr(2) + '\0');
    cycles += line == "< (think)" ? 1 : 0;
  }
  datagrams.front() = "(init l 11 play_on)";
  return datagrams;
}

/// The recording with each message that starts with `start` replaced by what `change` makes of it.
Datagrams changing(std::string_view start, const std::function<Datagrams(const std::string&)>& change) {
  Datagrams changed;
  for (const std::string& text : recordedDatagrams()) {
    std::ranges::copy(text.starts_with(start) ? change(text) : Datagrams{text}, std::back_inserter(changed));
  }
  return changed;
}

/// The recording with `strays` after each `sense_body`. In them, {} stands for its time.
Datagrams withStrays(const Datagrams& strays) {
  return changing("(sense_body", [&](const std::string& body) {
    Datagrams datagrams{body};
    const int time = std::stoi(body.substr(body.find(' ')));
    for (const std::string& stray : strays) datagrams.push_back(fmt::format(fmt::runtime(stray), time));
    return datagrams;
  });
}

struct Played {
  Datagrams answers;
  ClientReport report;
  std::string complaints;
  GameState game;
};

/// Also checks that each `think` gets an answer, and that the server could read it.
Played playThrough(const Datagrams& datagrams, const Team& team = teamNamed("default")) {
  test::MockSocket entrance;
  test::MockSocket server;
  Played played;
  auto client = std::async(std::launch::async, [&] {
    PlayerClient link({.host = "127.0.0.1",
                       .port = entrance.port(),
                       .team_name = "Regista",
                       .complain = [&](const std::string& text) { played.complaints += text; }});
    Player player(team, link.enrolment());
    played.report = link.play([&](const Percepts& percepts) { return player.act(percepts); }, false);
    played.game = player.world().game();
  });
  entrance.receive();
  server.talkToClientOf(entrance);
  for (const std::string& text : datagrams) {
    server.sendBytes(text);
    if (!text.starts_with("(think")) continue;
    if (played.answers.empty()) {
      EXPECT_EQ(server.receive(), "(ear (off opp))");
    }
    const std::string& answer = played.answers.emplace_back(server.receive());
    Commands read;
    EXPECT_TRUE(answer.ends_with("(done)") && readCommands(answer, read)) << answer;
  }
  server.send("(hear 6000 referee time_over)");
  client.get();
  return played;
}

void expectUnmoved(const Datagrams& datagrams, int skipped) {
  static const Datagrams undisturbed = playThrough(recordedDatagrams()).answers;
  ASSERT_THAT(undisturbed, ::testing::Contains(::testing::HasSubstr("(dash ")));
  const Played played = playThrough(datagrams);
  EXPECT_EQ(played.answers, undisturbed);
  EXPECT_EQ(played.report.skipped_messages, skipped);
}

void expectUnmovedByStrays(const Datagrams& strays) {
  expectUnmoved(withStrays(strays), kRecordedCycles * static_cast<int>(strays.size()));
}

int recordedCount(std::string_view start) {
  return static_cast<int>(
      std::ranges::count_if(recordedDatagrams(), [&](const std::string& text) { return text.starts_with(start); }));
}

TEST(BadNetwork, DroppedDatagramsCostOnlyTheirOwnCycles) {
  Datagrams datagrams = recordedDatagrams();
  std::erase_if(datagrams, [](const std::string& text) {
    return text.starts_with("(player_type (id 5)") || text.starts_with("(server_param") ||
           text.starts_with("(sense_body 19") || text.starts_with("(see 20");
  });
  // Without `server_param` he takes the match for a real-time one, until the first `think`.
  datagrams.insert(std::ranges::find(datagrams, std::string("(ok synch_see)") + '\0'), "(think)");
  const Played played = playThrough(datagrams);
  EXPECT_EQ(played.report.cycles, kRecordedCycles - 10);
  EXPECT_EQ(played.report.missed_cycles, 10);
  EXPECT_THAT(played.complaints, ::testing::HasSubstr("2 of the server's parameter messages did not come"));
}

TEST(BadNetwork, DoubledDatagramsCountOnce) {
  const auto twice = [](const std::string& text) { return Datagrams{text, text}; };
  expectUnmoved(changing("(sense_body", twice), kRecordedCycles);
  expectUnmoved(changing("(see", twice), recordedCount("(see"));
  expectUnmoved(changing("(hear", twice), 0);
  expectUnmoved(changing("(init", twice), 1);
  EXPECT_EQ(playThrough(changing("(think", twice)).report.cycles, kRecordedCycles);
}

TEST(BadNetwork, ReorderedDatagramsFindTheirPlace) {
  Datagrams datagrams = recordedDatagrams();
  std::reverse(datagrams.begin(), datagrams.begin() + 3 + kPlayerTypeCount);
  for (auto body = datagrams.begin(), next = body; next != datagrams.end(); ++next) {
    if (next->starts_with("(sense_body")) body = next;
    if (next->starts_with("(see")) std::rotate(body, next, next + 1);
  }
  expectUnmoved(datagrams, 0);

  std::string last = test::senseBody(184);
  const auto thenTheOneBefore = [&](const std::string& body) { return Datagrams{body, std::exchange(last, body)}; };
  expectUnmoved(changing("(sense_body", thenTheOneBefore), kRecordedCycles);
}

TEST(BadNetwork, DatagramsThatAreCutShortAreSkipped) {
  for (const std::string_view start : {"(sense_body", "(see", "(player_type"}) {
    const auto afterItsParts = [](const std::string& text) {
      return Datagrams{text.substr(0, 8), text.substr(0, text.size() / 2), text.substr(0, text.size() - 2), text};
    };
    expectUnmoved(changing(start, afterItsParts), 3 * recordedCount(start));
  }
}

TEST(BadNetwork, EmptyDatagramsAreSkipped) { expectUnmovedByStrays({"", std::string(1, '\0')}); }

TEST(BadNetwork, DatagramsNeedNoNulEvenAtFullSize) {
  const auto withoutNul = [](const std::string& text) { return Datagrams{text.substr(0, text.find('\0'))}; };
  expectUnmoved(changing("(", withoutNul), 0);
  const auto filled = [](const std::string& text) {
    return Datagrams{std::string(text, 0, text.size() - 2).append(kMaxDatagramSize - text.size() + 1, ' ') + ")"};
  };
  expectUnmoved(changing("(see", filled), 0);
  expectUnmovedByStrays({std::string(kMaxDatagramSize, '('), std::string(2 * kMaxDatagramSize, '7')});
}

TEST(StrangeServer, UnknownFieldsArePassedOver) {
  const auto longer = [](const std::string& text) {
    return Datagrams{text.substr(0, text.rfind(')')) + " (weather (rain \"a)\" 3)) ((dog) 1 2))"};
  };
  for (const std::string_view start : {"(se", "(player_"}) expectUnmoved(changing(start, longer), 0);
}

TEST(StrangeServer, UnknownMessagesAndPlayModesAreSkipped) {
  expectUnmovedByStrays({"(weather {} fine)", "(hear {} referee tea_break_l)", "(hear {} referee)"});
}

TEST(StrangeServer, NanAndInfAreNeverBelieved) {
  expectUnmovedByStrays({"(see {} ((f c) nan 0))", "(see {} ((b) 5 -inf))", "(see {} ((b) 5 0 1e999 0))",
                         "(sense_body {} (view_mode high wide) (stamina 1 1 1) (speed inf 0) (head_angle -nan))",
                         "(score {} nan 1)"});
}

TEST(StrangeServer, ParametersOutOfRangeKeepTheirDefaultsWithAWarning) {
  const Datagrams datagrams = changing("(server_param", [](const std::string& /*text*/) {
    return Datagrams{"(server_param (synch_mode 1)(ball_decay 1)(maxpower nan)(half_time inf)(tackle_width 0))"};
  });
  expectUnmoved(datagrams, 0);
  EXPECT_THAT(playThrough(datagrams).complaints,
              ::testing::HasSubstr("out of range for ball_decay, half_time, maxpower, tackle_width"));
}

TEST(StrangeServer, ShirtNumbersAndTypesOutOfRangeAreSkipped) {
  expectUnmovedByStrays({"(change_player_type 11 18)", "(change_player_type 11 -1)", "(change_player_type 12 1)",
                         "(change_player_type 0)", "(hear {} referee red_card_l_12)", "(hear {} 0 our 0 \"a\")",
                         "(see {} ((p \"Regista\" 99) 1 2 0 0 0 0))"});
  const auto afterStrangeTypes = [](const std::string& text) {
    return Datagrams{"(player_type (id 18)(player_size 5))", "(player_type (id -1)(player_size 5))", text};
  };
  expectUnmoved(changing("(player_param", afterStrangeTypes), 2);
}

TEST(StrangeServer, OpponentsSpeechChangesNothingEvenInOurOwnCode) {
  const SpeechText lie = encode({BallNews{BallNews::Kind::Kicked, 11, {{-40, 20}, {-2, 0}}}, {}});
  const auto saidBy = [](const std::string& speaker, std::string_view text) {
    return changing("(think", [&, time = 185](const std::string& think) mutable {
      return Datagrams{fmt::format("(hear {} 10 {} \"{}\")", time++, speaker, text), think};
    });
  };
  for (const std::string_view text : {lie.c_str(), "))))))))))", "((((((((((", ")(think)", " our 2 a"}) {
    expectUnmoved(saidBy("opp", text), 0);
  }
  EXPECT_NE(playThrough(saidBy("our 2", lie.c_str())).answers, playThrough(recordedDatagrams()).answers)
      << "from a teammate, he would have believed it";
}

TEST(StrangeServer, TheAnswerToScoreReachesHisBeliefs) {
  const GameState game = playThrough(withStrays({"(score {} 2 5)"})).game;
  EXPECT_EQ(std::pair(game.our_score, game.their_score), std::pair(2, 5));
}

class FaultyAction : public Action {
 public:
  explicit FaultyAction(const Settings& /*settings*/) {}

  Readiness IsPreconditionReady(const Context& context) override {
    if (context.world.game().time == 187) throw std::runtime_error("out of ideas");
    return context.world.game().time >= 189 ? kReady : notReady("not yet");
  }
  Estimate getEstimateAfterAction(const Context& /*context*/) override { return {}; }
  Decision getCurrentCommand(const Context& context) override {
    const std::array<BodyCommand, 4> bodies{Kick{HUGE_VAL, NAN}, Turn{NAN}, Turn{1e308}, Move{{NAN, -HUGE_VAL}}};
    return {bodies[(context.world.game().time - 189) % bodies.size()], Vec2{NAN, HUGE_VAL}};
  }
};

TEST(FaultyActions, CostOneCycleAndSendOnlyFiniteNumbers) {
  ActionRegistry actions = builtInActions();
  actions.add<FaultyAction>("faulty");
  TeamConfig config = configNamed("default");
  std::vector<std::string>& priority = config.roles.at(config.lineup.back()).priority;
  priority.insert(priority.begin(), "faulty");
  const Played played = playThrough(recordedDatagrams(), {config, actions});
  EXPECT_EQ(played.answers.at(2), "(done)");
  EXPECT_THAT(played.answers.at(4), ::testing::StartsWith("(kick 0 0)"));
  EXPECT_THAT(played.answers, ::testing::Each(::testing::Not(::testing::ContainsRegex("[ -](nan|inf)[ )]"))));
  EXPECT_EQ(std::ranges::count(played.answers, "(done)"), 1);
  EXPECT_EQ(played.report.failed_decisions, 1);
}

}  // namespace
}  // namespace regista
