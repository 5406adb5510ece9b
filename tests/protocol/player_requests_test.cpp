#include <gtest/gtest.h>

#include <regista/protocol/player_requests.hpp>
#include <vector>

namespace regista {
namespace {

std::optional<PlayerRequest> requestIn(std::string_view text) {
  SexpReader reader(text);
  return readPlayerRequest(reader);
}

BodyCommand bodyCommandIn(std::string_view text) { return std::get<BodyCommand>(requestIn(text).value()); }

TEST(PlayerRequests, BothFormsOfDashAreRead) {
  EXPECT_EQ(bodyCommandIn("(dash 80)"), BodyCommand(Dash{{80, 0}, {80, 0}}));
  EXPECT_EQ(bodyCommandIn("(dash 80 -45.5)"), BodyCommand(Dash{{80, -45.5}, {80, -45.5}}));
  EXPECT_EQ(bodyCommandIn("(dash (r 10 20) (l 30 40))"), BodyCommand(Dash{{30, 40}, {10, 20}}));
}

TEST(PlayerRequests, ATackleMayAimAtTheMan) {
  EXPECT_EQ(bodyCommandIn("(tackle 18 on)"), BodyCommand(Tackle{18, true}));
  EXPECT_EQ(bodyCommandIn("(tackle 18 false)"), BodyCommand(Tackle{18, false}));
}

TEST(PlayerRequests, SpeechWithoutQuotesSwallowsTheRest) {
  EXPECT_EQ(std::get<request::Say>(requestIn("(say \"a)b\")(done)").value()).text, "a)b");
  EXPECT_EQ(std::get<request::Say>(requestIn("(say ab)(done)").value()).text, "ab)(done");
}

TEST(PlayerRequests, EarsAreSetByTeamAndKind) {
  const auto ear = std::get<request::Ear>(requestIn("(ear (off opp partial))").value());
  EXPECT_EQ(std::tie(ear.on, ear.team, ear.partial, ear.complete), std::tuple(false, "opp", true, false));
}

TEST(PlayerRequests, MalformedOnesAreRefused) {
  for (const char* text : {"", "(dash)", "(dash (l 1))", "(kick 1)", "(turn nan)", "(turn 1", "(turn 1 2)",
                           "(say \"a;b\")", "(change_view huge)", "(attentionto our)", "(fly 1)", "turn 1"}) {
    EXPECT_FALSE(requestIn(text)) << text;
  }
}

}  // namespace
}  // namespace regista
