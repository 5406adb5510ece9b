#pragma once

#include <memory>
#include <regista/agent/team.hpp>
#include <regista/core/commands.hpp>
#include <regista/core/percepts.hpp>

namespace regista {

class DecisionObserver;
class WorldModel;
struct Choice;

/// Percepts in, commands out. The same input always gives the same commands.
class Player {
 public:
  /// `team` must outlive the player.
  Player(const Team& team, const Enrolment& enrolment);
  Player(Player&& other) noexcept;
  Player& operator=(Player&& other) noexcept;
  ~Player();

  /// Whether to ask the server for `gaussian_see` on joining.
  [[nodiscard]] bool wantsGaussianSight() const;

  /// One cycle. The commands are rounded for sending.
  Commands act(const Percepts& percepts, DecisionObserver* observer = nullptr);
  /// For replay under other settings: his beliefs go on from these commands instead of from his last.
  void assumeSent(const Commands& commands);

  [[nodiscard]] const WorldModel& world() const;
  /// What the last act() chose.
  [[nodiscard]] const Choice& choice() const;

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace regista
