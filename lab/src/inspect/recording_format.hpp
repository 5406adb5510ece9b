// A `.rec` file starts with a line of JSON: the format, the program's version and the teams with all their settings.
//
// A live player's file goes on with a line for each datagram that he received and each time that he acted. An embedded
// match needs only its set-up, since that and the commands in its `.rcl` give every percept again.
#pragma once

#include <regista/config/team_config.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/protocol/log_readers.hpp>
#include <variant>

namespace regista {

inline constexpr std::string_view kRecordingExtension = ".rec";
inline constexpr std::string_view kReceivedMark = "<";
inline constexpr std::string_view kSentMark = ">";
inline constexpr std::string_view kEndMark = "end";

struct RecordedLivePlayer {
  TeamConfig team;
  std::string team_name;  ///< On the server.
  Enrolment enrolment;
};

struct RecordedMatch {
  BySide<TeamConfig> teams;
  MatchSetup setup;
};

struct RecordingHeader {
  bool by_this_program = false;
  std::variant<RecordedLivePlayer, RecordedMatch> subject;
};

// Each is one line, with its line break.
std::string playerHeader(const Team& team, const std::string& team_name, const Enrolment& enrolment);
std::string matchHeader(const Team& left, const Team& right, const MatchSetup& setup);

/// Reads the first line. Throws, naming the cause, unless this program can field its teams.
RecordingHeader readRecordingHeader(LineReader& lines, const TeamSchema& schema);

}  // namespace regista
