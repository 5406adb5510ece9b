// What the readers of the server's messages share.
#pragma once

#include <regista/protocol/percept_reader.hpp>
#include <regista/protocol/sexp_reader.hpp>

namespace regista {

// No server sends more than these, and arithmetic on them cannot overflow.
inline constexpr double kMaxSensedLength = 1000;
inline constexpr double kMaxSensedAngle = 360;
inline constexpr int kMaxSensedCount = 1'000'000'000;

/// False, with `value` unchanged, unless a number from `low` to `high` comes next.
inline bool readWithin(SexpReader& in, double& value, double low, double high) {
  const auto number = in.number();
  if (!number || *number < low || *number > high) return false;
  value = *number;
  return true;
}

inline bool readWithin(SexpReader& in, int& value, int low, int high) {
  const auto number = in.integer();
  if (!number || *number < low || *number > high) return false;
  value = *number;
  return true;
}

inline bool readCount(SexpReader& in, int& value) { return readWithin(in, value, 0, kMaxSensedCount); }
inline bool readShirtNumber(SexpReader& in, int& value) { return readWithin(in, value, 1, kTeamSize); }
inline bool readDistance(SexpReader& in, double& value) { return readWithin(in, value, 0, kMaxSensedLength); }
inline bool readAngle(SexpReader& in, double& value) {
  return readWithin(in, value, -kMaxSensedAngle, kMaxSensedAngle);
}
inline bool readSigned(SexpReader& in, double& value) {
  return readWithin(in, value, -kMaxSensedLength, kMaxSensedLength);
}

/// Consumes the opening parenthesis and the name of a message or field. Empty if it has none.
inline std::string_view openList(SexpReader& in) { return in.open() ? in.word() : std::string_view(); }

/// For the messages whose name says it all. ServerMessage::Skipped for any other.
ServerMessage plainMessage(std::string_view name);

/// Each starts after the message's time and fails on anything that it cannot trust.
bool parseBodySense(SexpReader& in, Side side, BodySense& body);
bool parseSight(SexpReader& in, std::string_view team_name, Sight& sight);
bool parseGlobalSight(SexpReader& in, std::string_view team_name, CoachPercepts& percepts);

}  // namespace regista
