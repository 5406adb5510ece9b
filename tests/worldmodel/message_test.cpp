#include <gtest/gtest.h>

#include <regista/core/random.hpp>
#include <regista/worldmodel/message.hpp>

namespace regista {
namespace {

TEST(Message, ComesBackToWithinItsGrid) {
  Random random(1);
  const auto anywhere = [&] { return Vec2{random.uniform(-55, 55), random.uniform(-36, 36)}; };
  for (int round = 0; round < 2000; ++round) {
    Message said;
    if (random.chance(0.5)) {
      const auto kind = static_cast<BallNews::Kind>(random.below(3));
      said.ball = {kind, kind == BallNews::Kind::Kicked ? random.below(12) : 0, {anywhere(), random.noise(3)}};
    }
    for (int count = random.below(said.ball ? 2 : 4); count > 0; --count) {
      said.players.push_back({random.chance(0.5), 1 + random.below(kTeamSize), anywhere()});
    }
    const Message heard = decode(encode(said)).value_or(Message{.players = {{}, {}, {}}});
    ASSERT_EQ(heard.ball.has_value(), said.ball.has_value());
    if (said.ball && heard.ball) {
      EXPECT_EQ(heard.ball->kind, said.ball->kind);
      EXPECT_EQ(heard.ball->receiver, said.ball->receiver);
      EXPECT_LT(distance(heard.ball->motion.position, said.ball->motion.position), 0.08);
      EXPECT_LT(distance(heard.ball->motion.velocity, said.ball->motion.velocity), 0.022);
    }
    ASSERT_EQ(heard.players.size(), said.players.size());
    for (std::size_t index = 0; index < said.players.size(); ++index) {
      EXPECT_EQ(heard.players[index].ours, said.players[index].ours);
      EXPECT_EQ(heard.players[index].number, said.players[index].number);
      EXPECT_LT(distance(heard.players[index].position, said.players[index].position), 0.3);
    }
  }
}

TEST(Message, CarriesAPlanExactly) {
  for (const PlanCall& call : {PlanCall{{0}, {}}, PlanCall{{31, 0, 7, 31, 31, 31}, {11, 1, 11}}}) {
    EXPECT_EQ(decode(encode({.plan = call})).value_or(Message{}).plan, call);
  }
}

TEST(Message, ForeignTextIsRefusedOrHarmless) {
  EXPECT_FALSE(decode("hello"));
  EXPECT_FALSE(decode("(pass 7 1)"));
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    SpeechText text;
    while (text.size() < text.capacity()) text.push_back(static_cast<char>('a' + random.below(26)));
    const Message heard = decode(text).value_or(Message{});
    for (const PlayerNews& player : heard.players) {
      EXPECT_TRUE(player.number >= 1 && player.number <= kTeamSize && pitch::contains(player.position, 3));
    }
    EXPECT_LE(heard.ball.value_or(BallNews{}).receiver, kTeamSize);
  }
}

}  // namespace
}  // namespace regista
