// A sight with one bad object is refused whole: what is missing from a sight is taken not to be there.
#include <regista/protocol/names.hpp>
#include <unordered_map>

#include "message_parts.hpp"

namespace regista {
namespace {

/// Something right beside the observer sweeps through any angle in a cycle.
constexpr double kMaxDirectionChange = 1e9;

std::optional<int> findLandmark(std::string_view name) {
  static const auto kIndexByName = [] {
    std::unordered_map<std::string_view, int> indices;
    for (int index = 0; const pitch::Landmark& landmark : pitch::landmarks()) indices[landmark.name] = index++;
    return indices;
  }();
  const auto found = kIndexByName.find(name);
  return found == kIndexByName.end() ? std::nullopt : std::optional(found->second);
}

bool readChange(SexpReader& in, Sighting& at) {
  at.has_change = true;
  return readSigned(in, at.distance_change) &&
         readWithin(in, at.direction_change, -kMaxDirectionChange, kMaxDirectionChange);
}

/// Each of these starts after the object's name.
bool readLandmark(SexpReader& in, int index, Sight& sight) {
  SeenLandmark seen{.index = index};
  if (!readDistance(in, seen.distance) || !readAngle(in, seen.direction)) return false;
  if (sight.landmarks.size() == pitch::kLandmarkCount) return false;
  sight.landmarks.push_back(seen);
  return true;
}

bool readLine(SexpReader& in, pitch::Line line, Sight& sight) {
  SeenLine seen{.line = line};
  if (!readDistance(in, seen.distance) || !readAngle(in, seen.direction)) return false;
  if (sight.lines.size() < decltype(sight.lines)::static_capacity) sight.lines.push_back(seen);
  return true;
}

bool readBall(SexpReader& in, Sight& sight) {
  Sighting& at = sight.ball.emplace();
  return readDistance(in, at.distance) && readAngle(in, at.direction) && (in.peek() == ')' || readChange(in, at));
}

/// Starts after the `p` of the name.
bool readSeenPlayer(SexpReader& in, std::string_view team_name, Sight& sight) {
  if (sight.players.size() == decltype(sight.players)::static_capacity) return false;
  SeenPlayer& player = sight.players.emplace_back();
  if (const auto team = in.quoted()) {
    player.team = *team == team_name ? Allegiance::Ours : Allegiance::Theirs;
    if (in.peek() != ')' && !readShirtNumber(in, player.number)) return false;
    player.goalie = in.accept("goalie");
  }
  if (!in.skipRest() || !readDistance(in, player.at.distance) || !readAngle(in, player.at.direction)) return false;
  // The changes come exactly when the number does. One number on its own is where he points.
  if (player.number != 0 && !(readChange(in, player.at) && readAngle(in, player.body) && readAngle(in, player.head))) {
    return false;
  }
  for (std::string_view word = in.word(); !word.empty(); word = in.word()) {
    player.tackling |= word == "t";
    player.kicking |= word == "k";
  }
  return true;
}

/// Starts inside the object's name, and stops before any field that we do not use.
bool readSeenObject(SexpReader& in, std::string_view team_name, Sight& sight) {
  const char initial = in.peek();
  if (initial == 'f' || initial == 'g') {
    const auto index = findLandmark(in.rest().substr(0, in.rest().find(')')));
    return in.skipRest() && (!index || readLandmark(in, *index, sight));
  }
  const std::string_view kind = in.word();
  if (kind == "p" || kind == "P") return readSeenPlayer(in, team_name, sight);
  const auto line = kind == "l" ? parseLine(in.word()) : std::nullopt;
  if (!in.skipRest()) return false;
  if (line) return readLine(in, *line, sight);
  return (kind != "b" && kind != "B") || readBall(in, sight);
}

bool readMotion(SexpReader& in, Vec2& position, Vec2& velocity) {
  return readSigned(in, position.x) && readSigned(in, position.y) && readSigned(in, velocity.x) &&
         readSigned(in, velocity.y);
}

bool readWatchedPlayer(SexpReader& in, std::string_view team_name, CoachPercepts& percepts) {
  const auto team = in.quoted();
  int number = 0;
  if (!team || !readShirtNumber(in, number)) return false;
  WatchedPlayer& player = (*team == team_name ? percepts.ours : percepts.theirs)[static_cast<std::size_t>(number - 1)];
  player.present = true;
  player.goalie = in.accept("goalie");
  return in.skipRest() && readMotion(in, player.position, player.velocity) && readAngle(in, player.body);
}

}  // namespace

bool parseSight(SexpReader& in, std::string_view team_name, Sight& sight) {
  while (in.open()) {
    if (in.open() && !readSeenObject(in, team_name, sight)) return false;
    if (!in.skipRest()) return false;
  }
  return in.close();
}

bool parseGlobalSight(SexpReader& in, std::string_view team_name, CoachPercepts& percepts) {
  bool has_ball = false;
  while (in.open()) {
    if (in.open()) {
      const std::string_view kind = in.word();
      if (!(kind == "p" ? readWatchedPlayer(in, team_name, percepts) : in.skipRest())) return false;
      if (kind == "b") has_ball = readMotion(in, percepts.ball_position, percepts.ball_velocity);
    }
    if (!in.skipRest()) return false;
  }
  return in.close() && has_ball;
}

}  // namespace regista
