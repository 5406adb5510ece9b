#pragma once

#include <regista/config/tree.hpp>
#include <regista/lab/decision_notes.hpp>
#include <regista/worldmodel/world_model.hpp>

#include "columns.hpp"

namespace regista {

/// What one player believed and weighed, for the page: one row for each frame in which he acted, in the world frame.
class MindFilm {
 public:
  void add(std::size_t frame, const WorldModel& world, const DecisionNotes& notes, const BodyCommand& sent);

  /// `tree` is his role's, or null.
  [[nodiscard]] OrderedJson json(const Tree* tree) const;

 private:
  void addBeliefs(const WorldModel& world);
  void addCommand(const BodyCommand& sent);
  void addCandidate(std::size_t action, const Estimate& candidate, double frame_sign);

  Column frame_;
  // A lane for each player, by PlayerId::index(), and then one for the ball. An age of -1 stands for "not known".
  Column x_{10}, y_{10}, age_, numbered_;

  // Which actions were asked, which were ready and which won repeats from cycle to cycle, so each such scan is stored
  // once.
  Column scan_;
  TextTable scan_keys_;
  OrderedJson scans_ = OrderedJson::array();

  Column leaf_;             ///< Of his tree, or -1. The leaf gives the path.
  Column test_value_{100};  ///< A lane for each node, with an entry each time that it was passed.

  TextTable words_;
  Column command_;  ///< The lanes are its name and its numbers.

  // A lane for each action. These two have an entry each time that it was ready, the rest one for each candidate shown.
  TextTable actions_;
  Column scored_, shown_;
  Column kind_, target_x_{10}, target_y_{10}, receiver_, zone_, threat_;
  std::vector<Column> terms_{kEstimateTerms.size(), Column(1000)};
};

}  // namespace regista
