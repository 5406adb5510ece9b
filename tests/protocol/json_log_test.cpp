#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <regista/protocol/log_readers.hpp>

namespace regista {
namespace {

TEST(JsonLog, GivesTheStatesThatTheOfficialServerWrote) {
  const std::string file = REGISTA_SOURCE_DIR "/tests/protocol/recordings/official_json.rcg.gz";
  std::string text;
  for (LineReader lines(file); const auto line = lines.next();) text += *line;
  GameLogReader log(file);
  int states = 0;
  for (const nlohmann::json& record : nlohmann::json::parse(text)) {
    if (!record.contains("show")) continue;
    const nlohmann::json& show = record["show"];
    ASSERT_TRUE(log.next());
    ++states;
    EXPECT_EQ(log.state().time, show["time"]);
    EXPECT_EQ(log.state().ball.velocity, (Vec2{show["ball"]["vx"], show["ball"]["vy"]}));
    for (const nlohmann::json& shown : show["players"]) {
      const PlayerState& player = log.state().player({shown["side"] == "l" ? Side::Left : Side::Right, shown["unum"]});
      EXPECT_EQ(player.position, (Vec2{shown["x"], shown["y"]}));
      EXPECT_EQ(player.neck, shown["neck"]);
      EXPECT_EQ(2 * viewHalfAngle(player.view), shown["vw"]);
      EXPECT_EQ(player.stamina.level, shown["stamina"]);
      EXPECT_EQ(player.counts.change_focus, shown["change_focus"]);
      EXPECT_EQ(player.goalie, player.id.number == 1);
      EXPECT_TRUE(player.present);
    }
  }
  EXPECT_GT(states, 10);
  EXPECT_FALSE(log.next());
  EXPECT_EQ(log.names(), (TeamNames{"Regista", "Paper"}));
  EXPECT_EQ(log.state().mode.phase, Phase::TimeOver);
  EXPECT_EQ(log.rules().server.half_time, 10);
  EXPECT_FALSE(log.rules().server.penalty_shoot_outs);
  EXPECT_EQ(log.rules().types[17].stamina_inc_max, 45.2087);
}

}  // namespace
}  // namespace regista
