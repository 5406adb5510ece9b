// The protocol's words, in both directions.
#pragma once

#include <boost/static_string/static_string.hpp>
#include <optional>
#include <regista/core/percepts.hpp>
#include <string_view>

namespace regista {

/// The most that the server reads or writes at once, with the closing NUL.
inline constexpr std::size_t kMaxDatagramSize = 8192;

/// "l" or "r".
std::string_view sideName(Side side);
std::optional<Side> parseSide(std::string_view name);

std::string_view viewWidthName(ViewWidth width);
std::optional<ViewWidth> parseViewWidth(std::string_view name);

std::string_view cardName(Card card);
std::optional<Card> parseCard(std::string_view name);

/// "l", "r", "t" or "b".
std::string_view lineName(pitch::Line line);
std::optional<pitch::Line> parseLine(std::string_view name);

/// Such as "kick_in_l".
std::string_view playModeName(PlayMode mode);
std::optional<PlayMode> parsePlayMode(std::string_view name);

/// The number that monitors get.
int playModeId(PlayMode mode);
std::optional<PlayMode> playModeFromId(int id);

using CallName = boost::static_string<40>;

/// What follows `(hear T referee`, such as "goal_l_2". A goal whose `number` is 0 is the bare mode, "goal_l".
CallName refereeCallName(const RefereeCall& call);
std::optional<RefereeCall> parseRefereeCall(std::string_view name);

}  // namespace regista
