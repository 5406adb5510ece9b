// The client's readers on datagrams of the official server: see recordings/README.md.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <fstream>
#include <map>
#include <regista/protocol/parameter_fields.hpp>
#include <regista/protocol/percept_reader.hpp>

namespace regista {
namespace {

std::vector<std::string> receivedIn(const std::string& recording) {
  std::ifstream file(REGISTA_SOURCE_DIR "/tests/protocol/recordings/" + recording);
  std::vector<std::string> datagrams;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("< ")) datagrams.push_back(line.substr(2));
  }
  return datagrams;
}

Enrolment recordedEnrolment() {
  EnrolmentReader reader;
  for (const std::string& text : receivedIn("player_11.txt"))
    EXPECT_NE(reader.read(text), ServerMessage::Skipped) << text;
  EXPECT_TRUE(reader.isAccepted());
  EXPECT_EQ(reader.missing(), 0);
  return reader.enrolment();
}

std::vector<Percepts> recordedPercepts() {
  PerceptReader reader("Regista", recordedEnrolment());
  std::vector<Percepts> cycles;
  for (const std::string& text : receivedIn("player_11.txt")) {
    if (EnrolmentReader().read(text) == ServerMessage::Handshake) continue;
    const ServerMessage message = reader.read(text);
    EXPECT_NE(message, ServerMessage::Skipped) << text;
    if (message != ServerMessage::Think) continue;
    cycles.push_back(reader.percepts());
    reader.clear();
  }
  EXPECT_EQ(reader.mode(), (PlayMode{Phase::AfterGoal, Side::Left}));
  return cycles;
}

std::map<int, CoachPercepts> recordedTruth() {
  CoachPerceptReader reader("Regista");
  std::map<int, CoachPercepts> by_time;
  for (const std::string& text : receivedIn("coach.txt")) {
    const ServerMessage message = reader.read(text);
    EXPECT_NE(message, ServerMessage::Skipped) << text;
    if (message == ServerMessage::Sight) by_time[reader.percepts().time] = reader.percepts();
  }
  return by_time;
}

TEST(ClientRecording, TheHandshakeGivesTheServersRules) {
  const Enrolment enrolment = recordedEnrolment();
  EXPECT_EQ(enrolment.side, Side::Left);
  EXPECT_EQ(enrolment.number, 11);
  // Whatever the match did not set shows that our defaults are the server's.
  EXPECT_EQ(enrolment.rules.server,
            (ServerParams{.half_time = 30, .nr_extra_halfs = 0, .penalty_shoot_outs = false, .synch_mode = true}));
  EXPECT_EQ(enrolment.rules.types[0], PlayerType{});
  EXPECT_EQ(enrolment.rules.types[17].stamina_inc_max, 46.411);
  EXPECT_EQ(enrolment.rules.types[17].dash_power_rate, 0.00576484);
}

TEST(ClientRecording, TheServerSendsEveryFieldThatWeName) {
  const auto datagrams = receivedIn("player_11.txt");
  const auto mentions = [](const std::string& text, std::string_view name) {
    return text.find("(" + std::string(name) + " ") != std::string::npos;
  };
  for (const auto& field : serverParamFields()) EXPECT_TRUE(mentions(datagrams.at(1), field.name)) << field.name;
  for (const auto& field : playerTypeFields()) EXPECT_TRUE(mentions(datagrams.at(3), field.name)) << field.name;
}

TEST(ClientRecording, WhatThePlayerSeesAgreesWithWhatTheCoachSees) {
  const auto truths = recordedTruth();
  int checked = 0;
  for (const Percepts& percepts : recordedPercepts()) {
    const CoachPercepts& truth = truths.at(percepts.body.time);
    const WatchedPlayer& self = truth.ours[10];
    const double face = self.body + percepts.body.neck;
    const auto expect_at = [&](Vec2 position, double range, double direction, double range_error) {
      const Vec2 offset = position - self.position;
      EXPECT_NEAR(range, offset.length(), range_error * (offset.length() + percepts.body.focus.distance) + 0.01);
      EXPECT_NEAR(normalizeAngle(offset.angle() - face - direction), 0, 2.1);
      ++checked;
    };
    EXPECT_NEAR(percepts.body.speed, self.velocity.length(), 0.006);
    for (const SeenLandmark& seen : percepts.sight.landmarks) {
      expect_at(pitch::landmarks()[seen.index].position, seen.distance, seen.direction, 0.01);
    }
    if (const auto& ball = percepts.sight.ball) expect_at(truth.ball_position, ball->distance, ball->direction, 0.1);
    for (const SeenPlayer& seen : percepts.sight.players) {
      if (seen.number == 0) continue;
      const WatchedPlayer& player = (seen.team == Allegiance::Ours ? truth.ours : truth.theirs)[seen.number - 1];
      expect_at(player.position, seen.at.distance, seen.at.direction, 0.1);
      EXPECT_NEAR(normalizeAngle(player.body - face - seen.body), 0, 2.6);
      EXPECT_EQ(seen.goalie, player.goalie);
    }
  }
  EXPECT_GT(checked, 200);
}

TEST(ClientRecording, NoDatagramIsTrustedWhenCutShort) {
  const Enrolment enrolment = recordedEnrolment();
  PerceptReader reader("Regista", enrolment);
  const auto datagrams = receivedIn("player_11.txt");
  for (std::size_t index = datagrams.size() - 12; index < datagrams.size(); ++index) {
    const std::string& text = datagrams[index];
    const Percepts before = reader.percepts();
    for (std::size_t length = 0; length < text.size(); ++length) {
      reader.read(std::string(text, 0, length));
      ASSERT_EQ(reader.percepts(), before) << text.substr(0, length);
    }
    reader.read(text);
  }
}

std::string damaged(std::string text) {
  const auto piece =
      rc::gen::element<std::string>("(", ")", "\"", " ", "-", "nan", "inf", "1e308", "99", "0", "e9", "");
  for (int edits = *rc::gen::inRange(0, 4); edits > 0 && !text.empty(); --edits) {
    const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
    text.replace(at, *rc::gen::inRange(0, 4), *piece);
  }
  return text;
}

bool isSane(const Percepts& percepts) {
  const auto is_small = [](double value) { return std::abs(value) <= 1e9; };
  const BodySense& body = percepts.body;
  bool sane = is_small(body.stamina + body.speed + body.neck + body.focus.distance) && body.attention_to <= kTeamSize;
  for (const SeenLandmark& seen : percepts.sight.landmarks) sane &= seen.distance >= 0 && is_small(seen.distance);
  for (const SeenPlayer& seen : percepts.sight.players) {
    sane &= seen.number >= 0 && seen.number <= kTeamSize && is_small(seen.at.distance + seen.at.direction + seen.body);
  }
  return sane && (percepts.has_sight || percepts.sight == Sight{}) &&
         (!percepts.speech || (percepts.speech->number >= 1 && percepts.speech->number <= kTeamSize));
}

RC_GTEST_PROP(ClientRecording, DamagedAndReorderedDatagramsGiveOnlySanePercepts, ()) {
  static const auto kDatagrams = receivedIn("player_11.txt");
  EnrolmentReader handshake;
  PerceptReader reader("Regista", {});
  const auto first = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, kDatagrams.size() - 15));
  for (std::size_t step = 0; step < 12; ++step) {
    const std::string text = damaged(kDatagrams[first + step + *rc::gen::inRange<std::size_t>(0, 3)]);
    handshake.read(text);
    const Percepts before = reader.percepts();
    if (reader.read(text) == ServerMessage::Skipped) RC_ASSERT(reader.percepts() == before);
    RC_ASSERT(isSane(reader.percepts()));
  }
}

RC_GTEST_PROP(ClientRecording, ADamagedGlobalSightIsSkippedWholeOrStaysOnThePitch, ()) {
  static const auto kDatagrams = receivedIn("coach.txt");
  CoachPerceptReader reader("Regista");
  if (reader.read(damaged(kDatagrams.front())) != ServerMessage::Sight) RC_ASSERT(reader.percepts() == CoachPercepts{});
  for (const WatchedPlayer& player : reader.percepts().ours) RC_ASSERT(player.position.length() < 2000);
}

}  // namespace
}  // namespace regista
