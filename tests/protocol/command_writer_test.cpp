#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <limits>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/sexp_reader.hpp>

namespace regista {
namespace {

TEST(CommandWriter, WritesEachBodyCommand) {
  EXPECT_EQ(writeCommands({}), "");
  EXPECT_EQ(writeCommands({Dash{{100, -45}, {100, -45}}}), "(dash 100 -45)");
  EXPECT_EQ(writeCommands({Dash{{100, -12}, {50.5, 0}}}), "(dash (l 100 -12) (r 50.5 0))");
  EXPECT_EQ(writeCommands({Turn{-0.00004}}), "(turn 0)");
  EXPECT_EQ(writeCommands({Kick{99.99951, 0.001}}), "(kick 100 0.001)");
  EXPECT_EQ(writeCommands({Tackle{30, true}}), "(tackle 30 true)");
  EXPECT_EQ(writeCommands({Catch{-7.25}}), "(catch -7.25)");
  EXPECT_EQ(writeCommands({Move{{-49, 0.5}}}), "(move -49 0.5)");
  EXPECT_EQ(writeSubstitution({11, 17}), "(change_player_type 11 17)");
}

TEST(CommandWriter, PutsTheOtherCommandsAfterTheBodysInOrder) {
  EXPECT_EQ(writeCommands({Turn{5}, 80, ViewWidth::Wide, Focus{6.501, -16}, 4, "a) (b"}),
            "(turn 5)(turn_neck 80)(change_view wide)(change_focus 6.501 -16)(attentionto our 4)(say \"a) (b\")");
  EXPECT_EQ(writeCommands({.attention_to = 0}), "(attentionto off)");
}

TEST(CommandWriter, NeverWritesWhatTheServerCallsAnError) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  EXPECT_EQ(writeCommands({Kick{std::nan(""), -kInfinity}, 1.7e308}), "(kick 0 0)(turn_neck 1000000)");
  EXPECT_EQ(writeCommands({.say = "a\"b"}), "");
  EXPECT_EQ(writeCommands({.say = "a,b"}), "");
}

TEST(CommandWriter, LeavesRoomForDoneAfterTheLongestCommands) {
  constexpr double kLong = -999999.999;
  const Commands longest{Dash{{kLong, kLong}, {kLong, kLong + 1}}, kLong,       ViewWidth::Narrow, Focus{kLong, kLong},
                         std::numeric_limits<int>::min(),          "0123456789"};
  EXPECT_LE(writeCommands(longest).size() + std::string_view("(gaussian_see)(done)").size(),
            CommandText::static_capacity);
}

RC_GTEST_PROP(CommandWriter, TextCarriesRoundedNumbersExactly, (int power, int direction)) {
  Commands commands{Kick{power / 7919.0, direction / 1e7}};
  const CommandText text = writeCommands(commands);
  roundForSending(commands);
  SexpReader in({text.data(), text.size()});
  RC_ASSERT(in.open("kick"));
  RC_ASSERT((Kick{in.number().value(), in.number().value()} == std::get<Kick>(commands.body)));
}

}  // namespace
}  // namespace regista
