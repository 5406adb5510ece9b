// Why one player decided as he did in one cycle, and what other settings would have made of it.
#pragma once

#include <regista/lab/decision_notes.hpp>
#include <regista/lab/recording.hpp>
#include <regista/worldmodel/beliefs.hpp>

namespace regista {

struct Question {
  PlayerId player;
  Moment moment;
  std::optional<TeamConfig> other_team;
  std::string other_label;
};

/// One team's answer to the moment.
struct Reasoning {
  std::string label;
  std::string role;
  RoleConfig lists;
  DecisionNotes notes;
  Commands commands;
};

/// Positions are in the frame where the player's team attacks +x.
struct Explanation {
  Stint stint;
  Moment moment;
  PlayMode mode;
  Self self;
  Ball ball;
  Commands sent;
  std::vector<Reasoning> reasonings;  ///< Under the recorded settings, then under the other team's if there is one.
  std::string caveat;                 ///< As from replayCaveat, over the cycles up to this one.
};

/// Throws std::runtime_error if the player did not act at that moment, saying when he did.
Explanation explain(const Recording& recording, const Question& question);

// Each shows at most `candidates` candidates of an action.
std::string explanationText(const Explanation& explanation, std::size_t candidates);
std::string explanationJson(const Explanation& explanation, std::size_t candidates);

}  // namespace regista
