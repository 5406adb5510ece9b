#include <gtest/gtest.h>

#include <regista/protocol/percept_reader.hpp>

#include "support/mock_server.hpp"

namespace regista {
namespace {

using test::seeBall;
using test::senseBody;

class PerceptReading : public ::testing::Test {
 public:
  [[nodiscard]] const Percepts& percepts() const { return reader.percepts(); }

  PerceptReader reader{"Blue", Enrolment{.number = 1, .mode = {Phase::PlayOn}}};
};

// The next three hold datagrams that rcssserver 19.0.0 sent to a player whom a trainer had placed.
TEST_F(PerceptReading, TakesEveryFieldOfARecordedBody) {
  EXPECT_EQ(reader.read("(sense_body 1 (view_mode high narrow) (stamina 8000 1 130600) (speed 0 0) (head_angle 0) "
                        "(kick 0) (dash 0) (turn 0) (say 0) (turn_neck 0) (catch 0) (move 0) (change_view 1) "
                        "(change_focus 1) (arm (movable 4) (expires 19) (target 55.7 -40) (count 1)) "
                        "(focus (target l 2) (count 1)) (tackle (expires 9) (count 1)) (collision (ball)) "
                        "(foul (charged 0) (card none)) (focus_point 5 10))"),
            ServerMessage::Body);
  const BodySense expected{
      .time = 1,
      .view = ViewWidth::Narrow,
      .stamina = 8000,
      .effort = 1,
      .capacity = 130600,
      .counts = {.change_view = 1, .change_focus = 1, .point_to = 1, .attention_to = 1, .tackle = 1},
      .attention_to = 2,
      .tackle_freeze = 9,
      .hit_ball = true,
      .focus = {5, 10}};
  EXPECT_EQ(percepts().body, expected);
}

TEST_F(PerceptReading, TakesEveryKindOfRecordedObject) {
  reader.read(senseBody(1));
  // Most of the flags are left out here.
  EXPECT_EQ(reader.read("(see 1 ((g r) 92.5 0) ((f p l c) 4.1 1 0 0) ((f r b 30) 102.5 17) ((B) 0.3 45) "
                        "((p \"Blue\" 2 goalie) 6.1 10 0 0 90 90 -42 t) ((p \"Red\") 54.4 -5 -132 k) ((P) 1.9 163) "
                        "((l r) 92.8 90))"),
            ServerMessage::Sight);
  const Sight& sight = percepts().sight;
  ASSERT_EQ(sight.landmarks.size(), 3);
  EXPECT_EQ(pitch::landmarks()[sight.landmarks[0].index].position, (Vec2{52.5, 0}));
  EXPECT_EQ(pitch::landmarks()[sight.landmarks[1].index].position, (Vec2{-36, 0}));
  EXPECT_EQ(pitch::landmarks()[sight.landmarks[2].index].position, (Vec2{57.5, 30}));
  EXPECT_EQ(sight.ball, (Sighting{0.3, 45}));
  EXPECT_EQ(sight.lines.at(0), (SeenLine{pitch::Line::Right, 92.8, 90}));
  ASSERT_EQ(sight.players.size(), 3);
  EXPECT_EQ(sight.players[0], (SeenPlayer{{6.1, 10, true, 0, 0}, Allegiance::Ours, 2, true, 90, 90, true, false}));
  EXPECT_EQ(sight.players[1], (SeenPlayer{.at = {54.4, -5}, .team = Allegiance::Theirs, .kicking = true}));
  EXPECT_EQ(sight.players[2], (SeenPlayer{.at = {1.9, 163}}));
}

TEST_F(PerceptReading, HearsOnlyTeammatesWhateverIsSaid) {
  reader.read(senseBody(1));
  EXPECT_EQ(reader.read("(hear 1 10 our 2 \"a)b (c\")"), ServerMessage::Speech);
  EXPECT_EQ(reader.read("(hear 1 -5 opp \")))\")"), ServerMessage::Unused);
  EXPECT_EQ(percepts().speech, (Speech{2, "a)b (c"}));
}

TEST_F(PerceptReading, TakesFoulsCardsAndCollisions) {
  reader.read(
      senseBody(1, "wide", "(collision (player) (post)) (foul (charged 4) (card yellow)) (focus (target r 3))"));
  const BodySense& body = percepts().body;
  EXPECT_TRUE(body.hit_player && body.hit_post && !body.hit_ball);
  EXPECT_EQ(body.foul_freeze, 4);
  EXPECT_EQ(body.card, Card::Yellow);
  EXPECT_EQ(body.attention_to, 0) << "an opponent is no teammate";
}

TEST_F(PerceptReading, PassesOverUnknownFieldsAndObjects) {
  EXPECT_EQ(reader.read(senseBody(1, "wide", "(mood (of \"a)\" day) 3) (dash 7 8)")), ServerMessage::Body);
  EXPECT_EQ(percepts().body.counts.dash, 7);
  EXPECT_EQ(reader.read("(see 1 ((dog) 1 2) ((f x y) 3 4) ((F) 2 170) (weather fine) ((b) 5 6 0.1 -2 extra))"),
            ServerMessage::Sight);
  EXPECT_EQ(percepts().sight, (Sight{.ball = Sighting{5, 6, true, 0.1, -2}}));
}

TEST_F(PerceptReading, SkipsWhatItCannotTrustAndChangesNothing) {
  reader.read(senseBody(5));
  const Percepts before = percepts();
  for (const std::string& text :
       std::vector<std::string>{"",
                                "(",
                                ")",
                                "(see",
                                "(dance 5)",
                                std::string(8192, '('),
                                "(see 5 ((b) 5 20)",
                                "(see 5 ((b) nan 20))",
                                "(see 5 ((f c) 1 2) ((b) 5 inf))",
                                "(see 5 ((b) -1 0))",
                                "(see 5 ((b) 1e300 0))",
                                "(see 5 ((p \"Blue\" 12) 1 2 0 0 0 0))",
                                "(see 5 ((p \"Blue\" 0) 1 2 0 0 0 0))",
                                "(see 4 ((b) 5 20))",
                                "(sense_body 6)",
                                "(sense_body 6 (view_mode high narrow) (stamina nan 1 1) (speed 0 0) (head_angle 0))",
                                senseBody(6, "fisheye"),
                                senseBody(6, "wide", "(dash -1)"),
                                senseBody(-1),
                                senseBody(4),
                                senseBody(5),
                                "(hear 5 referee tea_break)",
                                "(hear 5 referee red_card_l_99)",
                                "(hear 5 0 our 12 \"a\")",
                                "(hear 5 0 our 2 \"elevenchars\")",
                                "(hear 4 0 our 2 \"old\")",
                                "(change_player_type 12 1)",
                                "(change_player_type 2 18)",
                                "(change_player_type 2 -1)"}) {
    EXPECT_EQ(reader.read(text), ServerMessage::Skipped) << text;
    EXPECT_EQ(percepts(), before) << text;
  }
}

TEST_F(PerceptReading, RefusesMorePlayersThanThereAre) {
  reader.read(senseBody(1));
  std::string text = "(see 1";
  for (int player = 0; player < 22; ++player) text += " ((P) 1 2)";
  EXPECT_EQ(reader.read(text + ")"), ServerMessage::Skipped);
  EXPECT_FALSE(percepts().has_sight);
}

TEST_F(PerceptReading, CountsMissedCyclesAndForgetsTheirSightAndSpeech) {
  reader.read(senseBody(1));
  reader.read("(hear 1 0 our 2 \"a\")");
  reader.read(seeBall(1));
  reader.read("(hear 1 referee kick_in_l)");
  reader.read(senseBody(4));
  EXPECT_EQ(percepts().elapsed, 4);
  EXPECT_FALSE(percepts().has_sight || percepts().speech);
  EXPECT_EQ(percepts().sight, Sight{});
  EXPECT_EQ(percepts().announcements.calls.size(), 1);
}

TEST_F(PerceptReading, CountsCyclesWhileTheClockStands) {
  reader.read(senseBody(7));
  reader.clear();
  reader.read("(hear 7 referee goal_l_1)");
  EXPECT_EQ(reader.read("(hear 7 referee goal_l_1)"), ServerMessage::Skipped);
  EXPECT_EQ(reader.read(senseBody(7)), ServerMessage::Body);
  reader.read("(hear 7 referee kick_off_r)");
  EXPECT_EQ(reader.read(senseBody(7)), ServerMessage::Body);
  EXPECT_EQ(reader.read(senseBody(7)), ServerMessage::Skipped) << "the clock runs again";
  EXPECT_EQ(percepts().elapsed, 2);
}

TEST_F(PerceptReading, KeepsASightThatOvertookItsBodyButNotALateOne) {
  reader.read(seeBall(2));
  reader.read(senseBody(2));
  EXPECT_EQ(percepts().sight.ball, (Sighting{5, 20}));
  reader.read(senseBody(3));
  reader.clear();
  reader.read(seeBall(3));
  reader.read(senseBody(4));
  EXPECT_FALSE(percepts().has_sight);
}

TEST_F(PerceptReading, RecoversFromOneWildTime) {
  reader.read(senseBody(900000));
  EXPECT_EQ(reader.read(senseBody(8)), ServerMessage::Body);
  EXPECT_EQ(reader.read(seeBall(8)), ServerMessage::Sight);
  EXPECT_TRUE(percepts().has_sight);
}

TEST_F(PerceptReading, KeepsTheLatestCallsWhenThereAreTooMany) {
  for (int goal = 1; goal <= 40; ++goal) reader.read(fmt::format("(hear 1 referee goal_l_{})", goal));
  EXPECT_EQ(percepts().announcements.calls.back().number, 40);
}

TEST_F(PerceptReading, TellsOurSubstitutionsFromTheirs) {
  reader.read("(change_player_type 3 17)");
  reader.read("(change_player_type 4)");
  EXPECT_EQ(percepts().announcements, (Announcements{.type_changes = {{true, 3, 17}, {false, 4, 0}}}));
}

}  // namespace
}  // namespace regista
