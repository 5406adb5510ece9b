// Server text to percepts. No sockets and no allocation once constructed, so a recording or a simulator can feed it.
#pragma once

#include <cstdint>
#include <regista/core/percepts.hpp>
#include <set>
#include <string>
#include <string_view>

namespace regista {

class SexpReader;

/// What one datagram from the server turned out to be.
enum class ServerMessage : std::uint8_t {
  Handshake,
  Call,  ///< The referee's.
  TypeChange,
  Score,
  Body,
  Sight,  ///< A `see`, even if it came too late to use, or a `see_global`.
  Speech,
  Think,
  Ok,
  Warning,
  Error,
  Unused,   ///< Well formed, but of no use to us.
  Skipped,  ///< Unknown, damaged, doubled or out of date. It changed nothing.
};

/// Collects the replies to `init` or `reconnect`, in any order.
class EnrolmentReader {
 public:
  /// What the replies do not say: whether he keeps goal and, on reconnecting, his number.
  explicit EnrolmentReader(bool goalie = false, int number = 0);

  /// ServerMessage::Handshake for what it takes in, and ServerMessage::Unused for what belongs to the match.
  ServerMessage read(std::string_view text);

  [[nodiscard]] bool isAccepted() const { return accepted_; }
  /// How many of the parameter messages have not come. Their values keep the defaults.
  [[nodiscard]] int missing() const;
  /// The names of the parameters whose values were no numbers within their range. They too keep the defaults.
  [[nodiscard]] const std::set<std::string_view>& doubted() const { return doubted_; }
  /// The server may have fewer player types than `Rules` has room for.
  [[nodiscard]] int typeCount() const { return type_count_; }
  [[nodiscard]] const Enrolment& enrolment() const { return enrolment_; }

 private:
  bool readReply(SexpReader& in, bool is_init);
  bool readServerParams(SexpReader& in);
  bool readPlayerParams(SexpReader& in);
  bool readPlayerType(SexpReader& in);

  Enrolment enrolment_;
  bool accepted_ = false;
  bool has_server_params_ = false;
  bool has_player_params_ = false;
  std::array<bool, kPlayerTypeCount> has_type_{};
  int type_count_ = kPlayerTypeCount;
  std::set<std::string_view> doubted_;
};

/// The referee's calls and the substitutions, which players and coaches get alike.
class AnnouncementReader {
 public:
  explicit AnnouncementReader(PlayMode mode) : mode_(mode) {}

  /// After `(hear T referee`.
  ServerMessage readCall(SexpReader& in, int time, Announcements& announcements);
  /// After `(change_player_type`.
  static ServerMessage readTypeChange(SexpReader& in, Announcements& announcements);

  /// How many cycles have passed, given the time of a message that comes once a cycle. 0 if it is an old one.
  /// `is_like_last` says that it repeats the one before, which only a stopped clock can excuse.
  int advanceClock(int time, bool is_like_last);

  [[nodiscard]] PlayMode mode() const { return mode_; }

 private:
  PlayMode mode_;
  RefereeCall last_call_;
  int last_call_time_ = -1;
  int time_ = -1;
  bool clock_has_stopped_ = true;  ///< At any moment since `time_` was set.
};

/// Collects what a player receives until he acts.
class PerceptReader {
 public:
  PerceptReader(std::string team_name, const Enrolment& enrolment);

  ServerMessage read(std::string_view text);

  /// Whether a `sense_body` has come since the last `clear`.
  [[nodiscard]] bool hasNewCycle() const { return percepts_.elapsed > 0; }
  [[nodiscard]] const Percepts& percepts() const { return percepts_; }
  [[nodiscard]] PlayMode mode() const { return announcements_.mode(); }

  /// Call after acting.
  void clear();

 private:
  ServerMessage readBody(SexpReader& in);
  ServerMessage readSight(SexpReader& in);
  ServerMessage readHearing(SexpReader& in);
  ServerMessage readScore(SexpReader& in);

  std::string team_name_;
  Side side_;
  AnnouncementReader announcements_;
  Percepts percepts_;
  Sight early_sight_;  ///< One that overtook its `sense_body`.
  int early_sight_time_ = -1;
};

/// Collects what a coach receives until he acts.
class CoachPerceptReader {
 public:
  explicit CoachPerceptReader(std::string team_name);

  /// The percepts are whole after ServerMessage::Sight.
  ServerMessage read(std::string_view text);

  [[nodiscard]] const CoachPercepts& percepts() const { return percepts_; }
  [[nodiscard]] PlayMode mode() const { return announcements_.mode(); }

  /// Call after acting.
  void clear() { percepts_.announcements = {}; }

 private:
  ServerMessage readSight(SexpReader& in);

  std::string team_name_;
  AnnouncementReader announcements_{{}};
  CoachPercepts percepts_;
};

}  // namespace regista
