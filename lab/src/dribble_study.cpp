#include <regista/actions/skills/dribble_reader.hpp>
#include <regista/lab/dribble_study.hpp>
#include <regista/protocol/log_readers.hpp>
#include <set>

namespace regista {
namespace {

/// One team's dribbles in one match.
class DribbleScore {
 public:
  void watch(int dribbler, Vec2 ball) {
    const bool predicts = reader_.predictor().predict().has_value();
    const std::optional<Lane> last = reader_.predictor().last();
    const std::optional<Lane> move = reader_.watch(dribbler, ball);
    if (!move) return;
    if (predicts && move == last) ++same_again_;
    if (predicts && move == static_cast<Lane>(std::ranges::max_element(counts_) - counts_.begin())) ++commonest_;
    ++counts_[static_cast<int>(*move)];
  }

  void addTo(DribbleStudy& study) const {
    const MovePredictor& predictor = reader_.predictor();
    if (predictor.predictions() == 0) return;
    const double predictions = predictor.predictions();
    study.predictions += predictor.predictions();
    study.predictor.add(predictor.successes() / predictions);
    study.same_again.add(same_again_ / predictions);
    study.commonest.add(commonest_ / predictions);
  }

 private:
  DribbleReader reader_;
  std::array<int, kLaneCount> counts_{};
  int same_again_ = 0;
  int commonest_ = 0;
};

/// Whoever kicked the ball last has it, until it leaves him.
std::optional<PlayerId> dribblerIn(const MatchState& state, std::optional<PlayerId> before) {
  if (state.mode.phase != Phase::PlayOn) return std::nullopt;
  for (const PlayerState& player : state.players) {
    if (player.events.kicked && !player.events.kick_failed) before = player.id;
  }
  if (before && distance(state.player(*before).position, state.ball.position) < DribbleReader::kReach) return before;
  return std::nullopt;
}

void studyLog(const std::filesystem::path& file, std::map<std::string, DribbleStudy>& studies) {
  BySide<DribbleScore> scores;
  std::optional<PlayerId> dribbler;
  GameLogReader log(file);
  while (log.next()) {
    dribbler = dribblerIn(log.state(), dribbler);
    for (const Side side : kSides) {
      scores[side].watch(dribbler && dribbler->side == side ? dribbler->number : 0,
                         log.state().ball.position * attackSign(opposite(side)));
    }
  }
  for (const Side side : kSides) scores[side].addTo(studies[log.names()[side]]);
}

}  // namespace

std::map<std::string, DribbleStudy> studyDribbles(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> logs;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string& name = entry.path().native();
    if (name.ends_with(".rcg") || name.ends_with(".rcg.gz")) logs.insert(entry.path());
  }
  if (logs.empty()) throw std::runtime_error("no game log (.rcg or .rcg.gz) lies under " + folder.string());
  std::map<std::string, DribbleStudy> studies;
  for (const std::filesystem::path& log : logs) studyLog(log, studies);
  return studies;
}

}  // namespace regista
