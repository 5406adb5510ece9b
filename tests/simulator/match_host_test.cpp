#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <regista/simulator/match_host.hpp>
#include <regista/simulator/statistics.hpp>
#include <set>

#include "support/temporary_folder.hpp"

namespace regista::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::Optional;
using testing::StartsWith;

ServeSettings settingsWith(const std::vector<std::string>& options) {
  ServeSettings settings(1);
  settings.set("server::game_logging=false");
  settings.set("server::text_logging=off");
  for (const std::string& option : options) settings.set(option);
  return settings;
}

class Hosted : public HostOutput {
 public:
  explicit Hosted(const std::vector<std::string>& options = {}) : host(settingsWith(options), *this) {}

  void send(ClientId client, const std::string& message) override { inboxes_[client].push_back(message); }
  void dismiss(ClientId client) override { dismissed.insert(client); }
  void report(const std::string& /*line*/) override {}

  ClientId join(const std::string& message, Entrance entrance = Entrance::Players) {
    EXPECT_EQ(host.greet(++last_, entrance, message), std::nullopt);
    return last_;
  }
  std::optional<std::string> refusal(const std::string& message, Entrance entrance = Entrance::Players) {
    return host.greet(++last_, entrance, message);
  }
  std::vector<std::string> take(ClientId client) { return std::exchange(inboxes_[client], {}); }
  std::vector<std::string> ask(ClientId client, const std::string& message) {
    take(client);
    host.receive(client, message);
    return take(client);
  }

  std::set<ClientId> dismissed;
  MatchHost host;

 private:
  ClientId last_ = 0;
  std::map<ClientId, std::vector<std::string>> inboxes_;
};

TEST(ServeOptions, AreRefusedByName) {
  const auto refusal = [](const std::string& option) {
    return testing::Property(&std::invalid_argument::what, StartsWith(option + ": "));
  };
  for (const std::string option :
       {"server::keepaway=true", "server::coach=on", "server::wind_force=3", "server::nonsense=1",
        "server::half_time=1.5", "server::ball_decay=1", "server::port=70000",
        "server::port=", "server::game_log_version=3", "player::player_types=5", "include=my.conf", "half_time"}) {
    EXPECT_THAT([&] { settingsWith({option}); }, testing::Throws<std::invalid_argument>(refusal(option)));
  }
}

TEST(ServeOptions, TakeTheServersSpellings) {
  const ServeSettings settings =
      settingsWith({"server::synch_mode=on", "server::half_time = 30", "server::keepaway=false",
                    "server::game_log_dir='my logs'", "player::random_seed=7"});
  EXPECT_TRUE(settings.rules().server.synch_mode);
  EXPECT_EQ(settings.rules().server.half_time, 30);
  EXPECT_EQ(settings.text("game_log_dir"), "my logs");
  EXPECT_EQ(settings.rules().types, settingsWith({"server::random_seed=7"}).rules().types);
}

TEST(Host, WelcomesPlayersInTheirOwnProtocol) {
  Hosted hosted;
  const auto newer = hosted.take(hosted.join("(init A (version 19) (goalie))"));
  const auto older = hosted.take(hosted.join("(init B (version 18))"));
  EXPECT_EQ(newer.front(), "(init l 1 before_kick_off)");
  EXPECT_EQ(older.front(), "(init r 1 before_kick_off)");
  EXPECT_EQ(newer.size(), 22);
  EXPECT_THAT(newer, Contains(HasSubstr("(dist_noise_rate 0.0125)")));
  EXPECT_THAT(older, Not(Contains(HasSubstr("dist_noise_rate"))));
}

TEST(Host, RefusesByName) {
  Hosted hosted;
  hosted.join("(init A (version 19) (goalie))");
  hosted.join("(init B (version 19))");
  EXPECT_THAT(hosted.refusal("(init A (version 15))"), Optional(HasSubstr("protocol_15_is_not_supported")));
  EXPECT_THAT(hosted.refusal("(init (version 19))", Entrance::Trainer),
              Optional(HasSubstr("trainer_is_not_supported")));
  EXPECT_THAT(hosted.refusal("(dispinit version 2)"), Optional(HasSubstr("monitor_protocol_2")));
  EXPECT_THAT(hosted.refusal("(init C (version 19))"), Optional(HasSubstr("no_more_team")));
  EXPECT_THAT(hosted.refusal("(init A (version 19) (goalie))"), Optional(HasSubstr("no_more_player_or_goalie")));
  EXPECT_THAT(hosted.refusal("(init ../a (version 19))"), Optional(HasSubstr("illegal_teamname")));
  EXPECT_THAT(hosted.refusal("(init C (version 19))", Entrance::Coaches), Optional(HasSubstr("no_such_team")));
}

TEST(Host, PassesOnSpeechPointingAndAdvice) {
  Hosted hosted;
  const ClientId speaker = hosted.join("(init A (version 19))");
  const ClientId mate = hosted.join("(init A (version 19))");
  const ClientId opponent = hosted.join("(init B (version 19))");
  const ClientId coach = hosted.join("(init A (version 19))", Entrance::Coaches);
  hosted.host.receive(mate, "(clang (ver 7 8))(move -20 0)(change_view narrow)");
  hosted.host.receive(opponent, "(move -20 0)");
  hosted.host.receive(speaker, "(move -15 0)(pointto 10 90)(say \"hi\")");
  EXPECT_THAT(hosted.take(coach), Contains("(hear 0 (p \"A\" 1) \"hi\")"));
  EXPECT_THAT(hosted.ask(coach, "(say (freeform \"press (high)\"))"), Contains("(ok say)"));
  hosted.host.cycle();
  EXPECT_THAT(hosted.take(mate), testing::IsSupersetOf<testing::Matcher<std::string>>(
                                     {testing::Eq("(hear 0 0 our 1 \"hi\")"),
                                      testing::Eq("(hear 0 online_coach_left (freeform \"press (high)\"))"),
                                      testing::ContainsRegex("\"A\" 1\\) 5 0 0 0 0 0 (8.|9.)\\)")}));
  EXPECT_THAT(hosted.take(opponent), Contains("(hear 0 180 opp \"hi\")"));
  hosted.host.receive(opponent, "(ear (off opp))");
  hosted.host.receive(speaker, "(say again)");
  hosted.host.cycle();
  EXPECT_THAT(hosted.take(opponent), Not(Contains(StartsWith("(hear"))));
}

TEST(Host, AMonitorKicksOffAndTwoYellowCardsSendOff) {
  Hosted hosted;
  const ClientId player = hosted.join("(init A (version 19))");
  const ClientId monitor = hosted.join("(dispinit version 5)");
  hosted.host.receive(monitor, "(dispstart)");
  hosted.host.cycle();
  EXPECT_THAT(hosted.take(monitor).back(), StartsWith("(show 1 (pm 4) (tm A null 0 0) ((b) 0 0 0 0) ((l 1) 0 0x1 "));
  hosted.host.receive(monitor, "(dispcard 1 1 yellow)");
  hosted.host.receive(monitor, "(dispcard 1 1 yellow)");
  EXPECT_EQ(hosted.take(player).back(), "(hear 1 referee red_card_l_1)");
  EXPECT_THAT(hosted.dismissed, Contains(player));
  EXPECT_THAT(hosted.refusal("(reconnect A 1)"), Optional(HasSubstr("red_carded_player")));
}

TEST(Host, APlayerWhoLeftMayReconnect) {
  Hosted hosted;
  hosted.host.receive(hosted.join("(init A (version 19))"), "(bye)");
  EXPECT_FALSE(hosted.host.state().players[0].present);
  EXPECT_EQ(hosted.take(hosted.join("(reconnect A 1)")).front(), "(reconnect l before_kick_off)");
  EXPECT_TRUE(hosted.host.state().players[0].present);
}

TEST(Host, WaitsForDoneButNotForEver) {
  Hosted hosted({"server::synch_mode=true", "server::auto_mode=true", "server::connect_wait=1"});
  const ClientId prompt = hosted.join("(init A (version 19))");
  const ClientId silent = hosted.join("(init B (version 19))");
  for (int cycle = 0; cycle < 30; ++cycle) {
    hosted.host.cycle();
    hosted.host.receive(prompt, "(done)");
    EXPECT_EQ(hosted.host.awaitsClients(), !hosted.dismissed.contains(silent));
  }
  EXPECT_THAT(hosted.dismissed, testing::ElementsAre(silent));
}

TEST(Host, AnswersAFloodOnlySoFar) {
  Hosted hosted({"server::synch_mode=true"});
  const ClientId player = hosted.join("(init A (version 19))");
  hosted.host.cycle();
  hosted.take(player);
  for (int datagram = 0; datagram < 2000; ++datagram) hosted.host.receive(player, "(score)(score)");
  EXPECT_LT(hosted.take(player).size(), 600);
  EXPECT_FALSE(hosted.host.awaitsClients());
}

TEST(Host, NamesItsLogsLikeTheServerAndNeverReplacesOne) {
  const TemporaryFolder folder;
  const std::string logs = folder.path().string();
  for (int match = 0; match < 2; ++match) {
    Hosted hosted({"server::game_logging=1", "server::game_log_dated=0", "server::game_log_dir=" + logs,
                   "server::auto_mode=1", "server::connect_wait=1", "server::game_over_wait=1", "server::half_time=1",
                   "server::nr_extra_halfs=0", "server::penalty_shoot_outs=0", "server::kick_off_wait=1"});
    hosted.join("(init A (version 19))");
    hosted.join("(init B (version 19))");
    while (!hosted.host.finished()) hosted.host.cycle();
    hosted.host.close();
  }
  EXPECT_EQ(summarizeGameLog(folder.path() / "A_0-vs-B_0.rcg").last_state.time, 20);
  EXPECT_EQ(summarizeGameLog(folder.path() / "A_0-vs-B_0.2.rcg").names, (TeamNames{"A", "B"}));
}

rc::Gen<std::string> garbledMessage() {
  const auto name = rc::gen::element<std::string>(
      "dash", "dash (l", "turn", "kick", "tackle", "catch", "move", "turn_neck", "change_focus", "pointto", "say",
      "attentionto our", "ear (on", "clang (ver", "change_player_type", "say (freeform", "team_graphic (", "dispfoul",
      "dispplayer 1", "dispcard 1", "dispstart", "init", "reconnect A", "dispinit version");
  const auto argument =
      rc::gen::oneOf(rc::gen::element<std::string>("0", "1", "-1", "12", "1e308", "-1e308", "2147483647", "-2147483648",
                                                   "nan", "\"", "(", ")", "on"),
                     rc::gen::element<std::string>("1", "90", "1e308", ""), rc::gen::string<std::string>());
  return rc::gen::apply([](const std::string& head, const std::string& a, const std::string& b,
                           const std::string& c) { return "(" + head + " " + a + " " + b + " " + c + ")"; },
                        name, argument, argument,
                        rc::gen::weightedOneOf<std::string>({{3, rc::gen::just(std::string())}, {1, argument}}));
}

TEST(Host, SurvivesAnyMessage) {
  EXPECT_TRUE(rc::check([] {
    Hosted hosted;
    const std::array clients{hosted.join("(init A (version 19) (goalie))"), hosted.join("(init B (version 19))"),
                             hosted.join("(init A (version 19))", Entrance::Coaches),
                             hosted.join("(dispinit version 4)")};
    for (const std::string& message : *rc::gen::container<std::vector<std::string>>(20, garbledMessage())) {
      for (const ClientId client : clients) hosted.host.receive(client, message);
      hosted.refusal(message);
      hosted.host.cycle();
      RC_ASSERT(pitch::contains(hosted.host.state().ball.position, 7));
      for (const PlayerState& player : hosted.host.state().players) {
        RC_ASSERT(pitch::contains(player.position, 7));
        RC_ASSERT(std::abs(player.body) + std::abs(player.neck) + std::abs(player.focus.direction) <= 360);
      }
    }
  }));
}

}  // namespace
}  // namespace regista::test
