#include "mind_film.hpp"

#include <boost/algorithm/string/join.hpp>
#include <regista/protocol/match_state.hpp>

namespace regista {
namespace {

// The page's size is mostly players away from the ball, whose choices matter least.
constexpr std::size_t kCandidatesOnTheBall = 8;  // Of the winning action.
constexpr std::size_t kOtherCandidates = 3;
constexpr int kOldestShownAge = 30;

struct CommandWords {
  std::string_view name;
  std::array<double, 4> numbers{};
};

CommandWords wordsOf(std::monostate /*none*/) { return {"nothing"}; }
CommandWords wordsOf(const Turn& turn) { return {"turn", {turn.moment}}; }
CommandWords wordsOf(const Kick& kick) { return {"kick", {kick.power, kick.direction}}; }
CommandWords wordsOf(const Tackle& tackle) { return {tackle.foul ? "foul" : "tackle", {tackle.direction}}; }
CommandWords wordsOf(const Catch& grab) { return {"catch", {grab.direction}}; }
CommandWords wordsOf(const Move& move) { return {"move", {move.position.x, move.position.y}}; }
CommandWords wordsOf(const Dash& dash) {
  if (dash.left == dash.right) return {"dash", {dash.left.power, dash.left.direction}};
  return {"legs", {dash.left.power, dash.left.direction, dash.right.power, dash.right.direction}};
}

std::string remarksOf(const ActionNotes& action) { return boost::algorithm::join(action.remarks, "\n"); }

OrderedJson treeJson(const Tree* tree) {
  OrderedJson nodes = OrderedJson::array();
  if (tree == nullptr) return nodes;
  for (const auto& [test, branches, actions] : tree->nodes) {
    OrderedJson links = OrderedJson::array();
    for (const Tree::Branch& branch : branches) links.push_back({{"label", branch.label}, {"node", branch.node}});
    nodes.push_back({{"test", test}, {"branches", links}, {"actions", actions}});
  }
  return nodes;
}

}  // namespace

void MindFilm::add(std::size_t frame, const WorldModel& world, const DecisionNotes& notes, const BodyCommand& sent) {
  frame_.add(frame);
  addBeliefs(world);
  addCommand(sent);
  leaf_.add(notes.leaf().value_or(-1));
  for (const TreeStep& step : notes.path()) test_value_.add(step.node, step.value);

  std::string key = notes.winner();
  for (const ActionNotes& action : notes.actions()) {
    key.append("\n").append(action.name).append("\n").append(action.obstacle).append(remarksOf(action));
    if (action.candidates.empty()) continue;
    const std::size_t lane = actions_.idOf(action.name);
    const bool plays_ball = world.ballKickable() && action.name == notes.winner();
    const std::size_t shown = std::min(action.candidates.size(), plays_ball ? kCandidatesOnTheBall : kOtherCandidates);
    scored_.add(lane, action.candidates.size());
    shown_.add(lane, shown);
    for (const Estimate& candidate : std::span(action.candidates).first(shown)) {
      addCandidate(lane, candidate, world.game().frameSign());
    }
  }
  const std::size_t scan = scan_keys_.idOf(key);
  scan_.add(scan);
  if (scan < scans_.size()) return;
  OrderedJson& asked = scans_.emplace_back(OrderedJson::array());
  for (const ActionNotes& action : notes.actions()) {
    asked.push_back({words_.idOf(action.name), words_.idOf(action.obstacle), static_cast<int>(action.has_priority),
                     static_cast<int>(action.name == notes.winner() && action.obstacle.empty()),
                     words_.idOf(remarksOf(action))});
  }
}

void MindFilm::addBeliefs(const WorldModel& world) {
  const auto add_belief = [&](std::size_t lane, bool known, Vec2 position, int age, bool numbered) {
    age_.add(lane, known ? std::min(age, kOldestShownAge) : -1);
    numbered_.add(lane, static_cast<double>(numbered));
    if (known) {
      x_.add(lane, position.x * world.game().frameSign());
      y_.add(lane, position.y * world.game().frameSign());
    } else {
      x_.repeat(lane);
      y_.repeat(lane);
    }
  };
  const PlayerId self{world.game().side, world.self().number};
  for (int index = 0; index < kPlayerCount; ++index) {
    const PlayerId id = PlayerId::at(index);
    const Track& track = (id.side == self.side ? world.teammates() : world.opponents())[id.number - 1];
    if (id == self) {
      add_belief(index, true, world.self().position, 0, true);
    } else {
      add_belief(index, track.known, track.position, track.age, track.numbered);
    }
  }
  add_belief(kPlayerCount, world.ball().known, world.ball().position, world.ball().age, true);
}

void MindFilm::addCommand(const BodyCommand& sent) {
  const CommandWords words = std::visit([](const auto& command) { return wordsOf(command); }, sent);
  command_.add(0, words_.idOf(words.name));
  for (std::size_t lane = 1; const double number : words.numbers) command_.add(lane++, number);
}

void MindFilm::addCandidate(std::size_t action, const Estimate& candidate, double frame_sign) {
  kind_.add(action, words_.idOf(candidate.kind));
  target_x_.add(action, candidate.target.x * frame_sign);
  target_y_.add(action, candidate.target.y * frame_sign);
  receiver_.add(action, candidate.receiver);
  zone_.add(action, candidate.zone);
  threat_.add(action, candidate.threat);
  for (std::size_t term = 0; term < terms_.size(); ++term) terms_[term].add(action, kEstimateTerms[term].of(candidate));
}

OrderedJson MindFilm::json(const Tree* tree) const {
  OrderedJson columns{{"frame", frame_.json()},
                      {"x", x_.json()},
                      {"y", y_.json()},
                      {"age", age_.json()},
                      {"numbered", numbered_.json()},
                      {"scan", scan_.json()},
                      {"leaf", leaf_.json()},
                      {"testValue", test_value_.json()},
                      {"command", command_.json()},
                      {"scored", scored_.json()},
                      {"shown", shown_.json()},
                      {"kind", kind_.json()},
                      {"targetX", target_x_.json()},
                      {"targetY", target_y_.json()},
                      {"receiver", receiver_.json()},
                      {"zone", zone_.json()},
                      {"threat", threat_.json()}};
  std::vector<std::string> terms;
  for (std::size_t term = 0; term < terms_.size(); ++term) {
    columns[terms.emplace_back(kEstimateTerms[term].name)] = terms_[term].json();
  }
  return {{"words", words_.texts()}, {"actions", actions_.texts()}, {"terms", terms},
          {"scans", scans_},         {"tree", treeJson(tree)},      {"columns", columns}};
}

}  // namespace regista
