#include <gmock/gmock.h>

#include <regista/protocol/log_readers.hpp>
#include <regista/protocol/log_writers.hpp>

#include "support/temporary_folder.hpp"

namespace regista {
namespace {

using test::TemporaryFolder;
using testing::HasSubstr;
using testing::ThrowsMessage;

MatchState busyState() {
  MatchState state;
  state.time = 7;
  state.mode = {Phase::FoulCharge, Side::Right};
  state.score = {{1, 2, 3}, {1, 3, 2}};
  state.ball = {{-12.3456, 0.5}, {1, -2}};
  state.player({Side::Right, 3}) = {.id = {Side::Right, 3},
                                    .present = true,
                                    .goalie = true,
                                    .type = 17,
                                    .position = {1, 2},
                                    .velocity = {0.25, 0},
                                    .body = -179.125,
                                    .neck = 45,
                                    .view = ViewWidth::Narrow,
                                    .focus = {10, -5},
                                    .stamina = {7000.5, 0.9, 1, 120000},
                                    .card = Card::Yellow,
                                    .events = {.tackled = true, .hit_post = true},
                                    .counts = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
                                    .pointing_at = Vec2{3, 4},
                                    .attention = PlayerId{Side::Left, 9}};
  return state;
}

TEST(GameLog, ReadsBackWhatWasWritten) {
  const TemporaryFolder folder;
  Rules rules{.server = {.half_time = 30}};
  rules.types[17].kick_rand = 0.0123;
  for (const auto& [name, version] : {std::pair{"six.rcg", 6}, {"six.rcg.gz", 6}, {"five.rcg", 5}}) {
    MatchState state = busyState();
    GameLogWriter(folder.path() / name, version, rules).record(state, {"A", "B_2"});
    if (version == 5) state.player({Side::Right, 3}).focus = {};
    if (version == 5) state.player({Side::Right, 3}).counts.change_focus = 0;
    GameLogReader reader(folder.path() / name);
    ASSERT_TRUE(reader.next());
    EXPECT_TRUE(reader.state() == state) << name;
    EXPECT_TRUE(reader.rules() == rules);
    EXPECT_EQ(reader.names(), (TeamNames{"A", "B_2"}));
    EXPECT_FALSE(reader.next());
  }
}

TEST(GameLog, NeverReplacesAFile) {
  const TemporaryFolder folder;
  const std::string path = folder.write("old.rcg", "precious");
  EXPECT_THAT([&] { GameLogWriter(path, 6, {}); }, ThrowsMessage<std::runtime_error>(HasSubstr(path)));
  EXPECT_EQ(LineReader(path).next(), "precious");
}

TEST(GameLog, ErrorsNameTheLine) {
  const TemporaryFolder folder;
  const auto reading = [&](const std::string& text) {
    return [path = folder.write("bad.rcg", text)] { GameLogReader(path).next(); };
  };
  EXPECT_THAT(reading("ULG3"), ThrowsMessage<std::runtime_error>(HasSubstr("bad.rcg:1: not a text game log")));
  EXPECT_THAT(reading("ULG6 \r\n\r\n(show 1 ((b) 0 0 0 0) ((l 1) 0 0x1 3"),
              ThrowsMessage<std::runtime_error>(HasSubstr("bad.rcg:3: ")));
  EXPECT_THAT(reading("ULG5\n(playmode 1 tea_break)"), ThrowsMessage<std::runtime_error>(HasSubstr("bad.rcg:2: ")));
}

TEST(TextLog, ReadsBackWhatWasWrittenOnOneLineEach) {
  const TemporaryFolder folder;
  const RefereeCall card{.kind = RefereeCall::Kind::YellowCard, .side = Side::Right, .number = 3};
  {
    TextLogWriter writer(folder.path() / "a.rcl");
    writer.received(busyState(), "B_2", 11, "(turn 1)\n7,0\t(referee time_over)");
    writer.called({8, 2, card});
  }
  TextLogReader reader(folder.path() / "a.rcl");
  const TextLogEntry sent = reader.next().value();
  EXPECT_EQ(std::tie(sent.time, sent.team, sent.number), std::tuple(7, "B_2", 11));
  EXPECT_THAT(sent.text, testing::StartsWith("(turn 1)"));
  EXPECT_EQ(reader.next().value().call, card);
  EXPECT_FALSE(reader.next());
}

}  // namespace
}  // namespace regista
