// Recorded matches: what each player sensed and sent, cycle by cycle.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <regista/agent/player.hpp>
#include <regista/protocol/match_state.hpp>
#include <span>
#include <vector>

namespace regista {

/// Tells the user of something that does not stop the work, such as a file that is cut off.
using Warn = std::function<void(const std::string&)>;

/// The files of one match.
struct MatchFiles {
  std::vector<std::filesystem::path> game_logs;
  std::vector<std::filesystem::path> recordings;

  /// `path` is a `.rec` file, a game log, a folder of them, or a folder with one such folder in it.
  static MatchFiles find(const std::filesystem::path& path);
};

/// `file` without a closing `.gz`.
std::filesystem::path withoutGz(const std::filesystem::path& file);

struct Moment {
  int time = 0;
  int stoppage = 0;  ///< Steps since the clock last moved.

  auto operator<=>(const Moment&) const = default;  // NOLINT(modernize-use-nullptr): it mistakes the implied 0.
  /// "120", or "120+3" in a stoppage.
  [[nodiscard]] std::string text() const;
};

/// One player from joining to leaving. A player who reconnects has several.
struct Stint {
  std::filesystem::path file;
  std::shared_ptr<const Team> team;
  std::string team_name;
  Enrolment enrolment;

  [[nodiscard]] PlayerId id() const { return {enrolment.side, enrolment.number}; }
  /// "Regista 7".
  [[nodiscard]] std::string who() const;
};

struct RecordedCycle {
  std::size_t stint;  ///< Its place in Recording::stints().
  Moment moment;
  const Percepts& percepts;
  const Commands& sent;
  std::span<const std::string> datagrams;  ///< The text of the percepts, if asked for.
};

struct Playback {
  std::function<bool(const Stint&)> wanted = [](const Stint&) { return true; };
  std::optional<Moment> until;  ///< The last moment of interest.
  bool with_datagrams = false;
};

struct RecordingHeader;

class Recording {
 public:
  /// Throws std::runtime_error, naming the file, the line and the cause.
  Recording(const std::vector<std::filesystem::path>& files, const ActionRegistry& actions, Warn warn);
  /// Opens the recordings that MatchFiles::find finds.
  static Recording open(const std::filesystem::path& path, const ActionRegistry& actions, Warn warn);

  [[nodiscard]] const std::vector<Stint>& stints() const { return stints_; }
  /// False when the program has changed since.
  [[nodiscard]] bool isByThisProgram() const { return by_this_program_; }
  /// `wish` if it is recorded; without one, the left team if it is, else the right.
  [[nodiscard]] Side recordedSide(std::optional<Side> wish) const;
  /// `side` must be recorded.
  [[nodiscard]] const Team& teamOn(Side side) const;

  using Visit = std::function<void(const RecordedCycle&)>;
  /// Visits each stint's cycles in order. A file that is cut off is played up to the cut, with a warning.
  void play(const Playback& playback, const Visit& visit) const;

 private:
  void addMatch(const std::filesystem::path& file, const RecordingHeader& header, const ActionRegistry& actions);
  void playLive(std::size_t stint, const Playback& playback, const Visit& visit) const;
  void playEmbedded(const Playback& playback, const Visit& visit) const;

  Warn warn_;
  bool by_this_program_ = true;
  std::vector<Stint> stints_;
  std::shared_ptr<const RecordingHeader> match_;  ///< Only of an embedded match.
  BySide<std::shared_ptr<const Team>> match_teams_;
};

/// Has a player decide again on what he sensed, and checks that he sends what he sent.
class Replayer {
 public:
  /// `team` need not be the recorded one: his beliefs follow what was really sent, whatever he decides.
  Replayer(const Team& team, const Enrolment& enrolment) : player_(team, enrolment) {}

  Commands decide(const RecordedCycle& cycle, DecisionObserver* observer = nullptr);

  [[nodiscard]] const Player& player() const { return player_; }
  [[nodiscard]] int cycles() const { return cycles_; }
  [[nodiscard]] int differences() const { return differences_; }
  [[nodiscard]] Moment firstDifference() const { return first_difference_; }

 private:
  Player player_;
  int cycles_ = 0;
  int differences_ = 0;
  Moment first_difference_;
};

/// `other`, made to read sight of the kind that the server gave the recorded team.
Team standInFor(const Team& recorded, TeamConfig other);

/// One for each stint, with its recorded team.
std::vector<Replayer> replayersFor(const Recording& recording);

/// What the user should know of a replay that differs or whose program has changed; else empty.
std::string replayCaveat(const Recording& recording, std::span<const Replayer> replayers);

}  // namespace regista
