// In these inputs, each line is a datagram.
#include <fstream>
#include <regista/agent/coach.hpp>
#include <regista/lab/protocol_text.hpp>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/percept_reader.hpp>
#include <regista/simulator/match_host.hpp>
#include <regista/worldmodel/message.hpp>
#include <regista/worldmodel/world_model.hpp>
#include <span>

#include "support/teams.hpp"
#include "targets.hpp"

namespace regista::fuzz {
namespace {

using Datagrams = std::span<const std::string_view>;

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

const Team& fieldedTeam() {
  static const Team team = teamNamed("default");
  return team;
}

bool isFinite(const Motion& motion) {
  return std::isfinite(motion.position.x + motion.position.y + motion.velocity.x + motion.velocity.y);
}

void actSoundly(Player& player, const Percepts& percepts) {
  Commands read;
  require(readCommands(writeCommands(player.act(percepts)).c_str(), read), "his commands are well formed");
  const WorldModel& world = player.world();
  require(isFinite(world.self()) && isFinite(world.ball()) && std::ranges::all_of(world.teammates(), isFinite) &&
              std::ranges::all_of(world.opponents(), isFinite),
          "his beliefs are finite");
}

bool feedPlayer(const Enrolment& enrolment, Datagrams datagrams) {
  Player player(fieldedTeam(), enrolment);
  PerceptReader reader("Regista", enrolment);
  for (const std::string_view text : datagrams) {
    if (reader.read(text) != ServerMessage::Think || !reader.hasNewCycle()) continue;
    actSoundly(player, reader.percepts());
    reader.clear();
  }
  return player.world().game().cycle > 0;
}

bool feedCoach(const Enrolment& enrolment, Datagrams datagrams) {
  Coach coach(fieldedTeam(), enrolment);
  CoachPerceptReader reader("Regista");
  for (const std::string_view text : datagrams) {
    if (reader.read(text) != ServerMessage::Sight) continue;
    coach.act(reader.percepts());
    reader.clear();
  }
  return reader.percepts().time > 0;
}

bool runServerMessages(std::string_view input) {
  const std::vector<std::string_view> lines = linesOf(input);
  Datagrams rest = lines;
  EnrolmentReader handshake;
  while (!rest.empty() && handshake.read(rest.front()) != ServerMessage::Unused) rest = rest.subspan(1);
  if (!handshake.isAccepted()) return false;
  Enrolment enrolment = handshake.enrolment();
  enrolment.goalie = enrolment.number == 1;
  return enrolment.number == 0 ? feedCoach(enrolment, rest) : feedPlayer(enrolment, rest);
}

/// The first few cycles of a recorded client, after a short handshake.
std::string recordedCycles(const std::string& name, std::string handshake) {
  handshake += "\n(server_param (ball_decay 0.94)(ball_speed_max 3)(maxpower 100)(half_time 300)(stamina_max 8000))";
  handshake += "\n(player_type (id 0)(player_speed_max 1.05)(player_decay 0.4)(dash_power_rate 0.006))\n";
  std::ifstream file(REGISTA_SOURCE_DIR "/tests/protocol/recordings/" + name);
  for (std::string line; std::getline(file, line) && handshake.size() < 4000;) {
    if (line.starts_with("< (s") && !line.starts_with("< (server")) handshake += line.substr(2) + "\n";
    if (line.starts_with("< (hear") || line.starts_with("< (think")) handshake += line.substr(2) + "\n";
  }
  return handshake;
}

std::vector<std::string> serverMessageSeeds() {
  std::vector<std::string> seeds{recordedCycles("coach.txt", "(init l ok)")};
  for (const char* reply : {"l 11 play_on", "r 1 goal_kick_r", "l 9 penalty_taken_l", "r 4 corner_kick_l"}) {
    seeds.push_back(recordedCycles("player_11.txt", std::string("(init ") + reply + ")") +
                    "(hear 189 referee goal_l_1)\n(change_player_type 4 1)\n(score 189 1 0)\n"
                    "(sense_body 190 (view_mode high wide) (stamina 8000 1 130600) (speed 0 0) (head_angle 0))\n"
                    "(hear 190 referee play_on)\n(see 190 ((f c) 10 0) ((b) 0.6 20 0 0) ((l r) 62.5 90))\n(think)\n");
  }
  return seeds;
}

struct CountedOutput : HostOutput {
  void send(ClientId /*client*/, const std::string& message) override { errors += message.starts_with("(error"); }
  void dismiss(ClientId /*client*/) override {}
  void report(const std::string& /*line*/) override {}

  int errors = 0;
};

/// A line starts with its sender's digit; 8 and 9 come to the coaches' port. An empty line lets a cycle pass.
bool runClientCommands(std::string_view input) {
  ServeSettings settings(1);
  settings.set("server::game_logging=false");
  settings.set("server::text_logging=false");
  CountedOutput output;
  MatchHost host(settings, output);
  std::array<bool, 10> admitted{};
  for (const std::string_view line : linesOf(input)) {
    if (line.empty()) {
      host.cycle();
      continue;
    }
    const ClientId client = static_cast<unsigned char>(line.front() - '0') % 10;
    if (admitted[client]) {
      host.receive(client, line.substr(1));
    } else {
      admitted[client] = !host.greet(client, client >= 8 ? Entrance::Coaches : Entrance::Players, line.substr(1));
    }
  }
  require(isFinite(host.state().ball), "the ball is finite");
  for (const PlayerState& player : host.state().players) {
    require(isFinite({player.position, player.velocity}), "the players are finite");
  }
  return host.state().time > 0 && output.errors == 0;
}

std::vector<std::string> clientCommandSeeds() {
  return {
      "1(init Blue (version 19) (goalie))\n2(init Red (version 18))\n3(dispinit version 5)\n8(init Blue (version 19))\n"
      "1(move -0.5 0)(gaussian_see)(ear (off opp))(clang (ver 7 8))\n8(change_player_type 1 3)\n8(eye on)\n\n"
      "3(dispstart)\n\n1(kick 100 20)(turn_neck 10)(say \"a b\")(change_view wide)(change_focus 2 10)(done)\n"
      "2(dash (l 50 0) (r 20 10))(attentionto opp 1)(pointto 5 10)(score)\n\n1(catch 10)\n2(tackle 30 true)\n\n"
      "2(turn 30)(sense_body)\n8(look)\n8(team_names)\n3(dispfoul 160 160 1)\n8(say (freeform \"go\"))\n"
      "3(dispplayer 1 1 160 160 90)\n3(dispcard -1 1 yellow)\n2(bye)\n\n4(reconnect Red 1)\n3(dispdiscard 1 1)\n\n"};
}

bool runSpeech(std::string_view input) {
  Player player(fieldedTeam(), {.number = 7, .mode = {Phase::PlayOn}});
  Percepts percepts{.body = {.stamina = 8000, .effort = 1, .capacity = 130600}};
  bool understood = false;
  for (const std::string_view line : linesOf(input)) {
    const SpeechText text(line.data(), std::min(line.size(), SpeechText::static_capacity));
    if (const auto message = decode(text)) {
      require(encode(*message) == text, "a message has one spelling");
      understood = true;
    }
    percepts.speech = Speech{1 + ++percepts.body.time % kTeamSize, text};
    actSoundly(player, percepts);
  }
  return understood;
}

std::vector<std::string> speechSeeds() {
  const SpeechText pass = encode({BallNews{BallNews::Kind::Kicked, 7, {{5, 5}, {-1, -1}}}, {{true, 2, {6, 6}}}});
  const SpeechText players = encode({std::nullopt, {{true, 3, {-9, 0}}, {false, 9, {1, 1}}, {false, 1, {50, 0}}}});
  return {std::string(pass.c_str()) + "\n" + players.c_str()};
}

}  // namespace

std::vector<Target> networkTargets() {
  return {{"server_messages", runServerMessages, serverMessageSeeds},
          {"client_commands", runClientCommands, clientCommandSeeds},
          {"speech", runSpeech, speechSeeds}};
}

}  // namespace regista::fuzz
