#pragma once

#include <regista/lab/recording.hpp>
#include <regista/simulator/statistics.hpp>

#include "columns.hpp"

namespace regista {

/// The truth of a match for the page: one frame for each state of its log, and the events on its timeline.
class MatchFilm {
 public:
  explicit MatchFilm(const ServerParams& server) : gatherer_(server) {}

  void add(const MatchState& state);

  [[nodiscard]] std::optional<std::size_t> frameAt(Moment moment) const;
  [[nodiscard]] Vec2 position(std::size_t frame, PlayerId id) const { return positions_[frame][id.index()]; }
  [[nodiscard]] OrderedJson json() const;

 private:
  /// The frame in which a player decided on it.
  struct LastTouch {
    std::size_t frame = 0;
    int number = 0;
  };

  void noteEvents(const MatchState& state);
  void addEvent(const char* kind, Side side, LastTouch at);

  StatisticsGatherer gatherer_;
  std::optional<Side> owner_;
  BySide<LastTouch> last_touch_;
  std::array<int, kPlayerCount> tackles_{};
  OrderedJson events_ = OrderedJson::array();

  std::map<Moment, std::size_t> frames_;
  std::vector<std::array<Vec2, kPlayerCount>> positions_;
  TextTable modes_;
  Column time_, stoppage_, mode_, goals_, penalties_, body_, neck_, view_, flags_;
  Column ball_{100}, x_{100}, y_{100}, stamina_{0.1};
};

}  // namespace regista
