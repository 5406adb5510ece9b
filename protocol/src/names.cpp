#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <regista/protocol/names.hpp>
#include <regista/protocol/sexp_reader.hpp>

namespace regista {
namespace {

// Each of these is in the order of its enumeration.
constexpr std::array<std::string_view, 2> kSideNames{"l", "r"};
constexpr std::array<std::string_view, 3> kViewWidthNames{"narrow", "normal", "wide"};
constexpr std::array<std::string_view, 3> kCardNames{"none", "yellow", "red"};
constexpr std::array<std::string_view, 4> kLineNames{"l", "r", "t", "b"};

struct PhaseNames {
  int left_id;  ///< The right side's is one more.
  std::string_view left;
  std::string_view right;  ///< Empty in a phase without a side.
};

constexpr auto kPhaseNames = std::to_array<PhaseNames>({
    {1, "before_kick_off", ""},
    {2, "time_over", ""},
    {3, "play_on", ""},
    {16, "drop_ball", ""},
    {4, "kick_off_l", "kick_off_r"},
    {6, "kick_in_l", "kick_in_r"},
    {8, "free_kick_l", "free_kick_r"},
    {38, "indirect_free_kick_l", "indirect_free_kick_r"},
    {10, "corner_kick_l", "corner_kick_r"},
    {12, "goal_kick_l", "goal_kick_r"},
    {14, "goal_l", "goal_r"},
    {17, "offside_l", "offside_r"},
    {24, "foul_charge_l", "foul_charge_r"},
    {32, "back_pass_l", "back_pass_r"},
    {34, "free_kick_fault_l", "free_kick_fault_r"},
    {36, "catch_fault_l", "catch_fault_r"},
    {50, "illegal_defense_l", "illegal_defense_r"},
    {40, "penalty_setup_l", "penalty_setup_r"},
    {42, "penalty_ready_l", "penalty_ready_r"},
    {44, "penalty_taken_l", "penalty_taken_r"},
    {46, "penalty_miss_l", "penalty_miss_r"},
    {48, "penalty_score_l", "penalty_score_r"},
});
static_assert(kPhaseNames.size() == static_cast<std::size_t>(Phase::PenaltyScore) + 1);

enum class CallSuffix : std::uint8_t { None, Side, SideAndNumber };

struct CallStem {
  RefereeCall::Kind kind;
  std::string_view stem;
  CallSuffix suffix;
};

constexpr auto kCallStems = std::to_array<CallStem>({
    {RefereeCall::Kind::Mode, "goal", CallSuffix::SideAndNumber},
    {RefereeCall::Kind::GoalieCatch, "goalie_catch_ball", CallSuffix::Side},
    {RefereeCall::Kind::YellowCard, "yellow_card", CallSuffix::SideAndNumber},
    {RefereeCall::Kind::RedCard, "red_card", CallSuffix::SideAndNumber},
    {RefereeCall::Kind::HalfTime, "half_time", CallSuffix::None},
    {RefereeCall::Kind::TimeExtended, "time_extended", CallSuffix::None},
    {RefereeCall::Kind::TimeUp, "time_up", CallSuffix::None},
    {RefereeCall::Kind::TimeUpWithoutTeam, "time_up_without_a_team", CallSuffix::None},
    {RefereeCall::Kind::PenaltyOnField, "penalty_onfield", CallSuffix::Side},
    {RefereeCall::Kind::PenaltyFoul, "penalty_foul", CallSuffix::Side},
    {RefereeCall::Kind::PenaltyWinner, "penalty_winner", CallSuffix::Side},
    {RefereeCall::Kind::PenaltyDraw, "penalty_draw", CallSuffix::None},
});
static_assert(kCallStems.size() == static_cast<std::size_t>(RefereeCall::Kind::PenaltyDraw) + 1);

template <typename Enum, std::size_t kSize>
std::optional<Enum> findName(const std::array<std::string_view, kSize>& names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

template <typename Predicate>
std::optional<PlayMode> findMode(Predicate matches) {
  for (std::size_t index = 0; index < kPhaseNames.size(); ++index) {
    const auto phase = static_cast<Phase>(index);
    if (matches(PlayMode{phase, Side::Left})) return PlayMode{phase, Side::Left};
    if (matches(PlayMode{phase, Side::Right})) return PlayMode{phase, Side::Right};
  }
  return std::nullopt;
}

/// `suffix` is what follows the stem: "", "_l" or "_l_7".
std::optional<RefereeCall> parseCallSuffix(const CallStem& entry, std::string_view suffix) {
  RefereeCall call{.kind = entry.kind};
  if (entry.suffix == CallSuffix::None) return suffix.empty() ? std::optional(call) : std::nullopt;

  const auto side = suffix.starts_with('_') ? parseSide(suffix.substr(1, 1)) : std::nullopt;
  if (!side) return std::nullopt;
  call.side = *side;
  suffix.remove_prefix(2);
  if (entry.suffix == CallSuffix::Side) return suffix.empty() ? std::optional(call) : std::nullopt;

  call.number = suffix.starts_with('_') ? SexpReader(suffix.substr(1)).integer().value_or(0) : 0;
  const bool is_goal = entry.kind == RefereeCall::Kind::Mode;
  if (call.number < 1 || (!is_goal && call.number > kTeamSize)) return std::nullopt;
  if (is_goal) call.phase = Phase::AfterGoal;
  return call;
}

}  // namespace

std::string_view sideName(Side side) { return kSideNames[static_cast<std::size_t>(side)]; }
std::optional<Side> parseSide(std::string_view name) { return findName<Side>(kSideNames, name); }

std::string_view viewWidthName(ViewWidth width) { return kViewWidthNames[static_cast<std::size_t>(width)]; }
std::optional<ViewWidth> parseViewWidth(std::string_view name) { return findName<ViewWidth>(kViewWidthNames, name); }

std::string_view cardName(Card card) { return kCardNames[static_cast<std::size_t>(card)]; }
std::optional<Card> parseCard(std::string_view name) { return findName<Card>(kCardNames, name); }

std::string_view lineName(pitch::Line line) { return kLineNames[static_cast<std::size_t>(line)]; }
std::optional<pitch::Line> parseLine(std::string_view name) { return findName<pitch::Line>(kLineNames, name); }

std::string_view playModeName(PlayMode mode) {
  const PhaseNames& names = kPhaseNames[static_cast<std::size_t>(mode.phase)];
  return mode.side == Side::Right && !names.right.empty() ? names.right : names.left;
}

std::optional<PlayMode> parsePlayMode(std::string_view name) {
  return findMode([name](PlayMode mode) { return playModeName(mode) == name; });
}

int playModeId(PlayMode mode) {
  const PhaseNames& names = kPhaseNames[static_cast<std::size_t>(mode.phase)];
  return mode.side == Side::Right && !names.right.empty() ? names.left_id + 1 : names.left_id;
}

std::optional<PlayMode> playModeFromId(int id) {
  return findMode([id](PlayMode mode) { return playModeId(mode) == id; });
}

CallName refereeCallName(const RefereeCall& call) {
  fmt::basic_memory_buffer<char, CallName::static_capacity> text;
  const CallStem& entry = kCallStems[static_cast<std::size_t>(call.kind)];
  if (call.kind == RefereeCall::Kind::Mode && (call.phase != Phase::AfterGoal || call.number == 0)) {
    text.append(playModeName(call.mode()));
  } else {
    text.append(entry.stem);
    if (entry.suffix != CallSuffix::None) fmt::format_to(fmt::appender(text), "_{}", sideName(call.side));
    if (entry.suffix == CallSuffix::SideAndNumber) fmt::format_to(fmt::appender(text), "_{}", call.number);
  }
  return {text.data(), text.size()};
}

std::optional<RefereeCall> parseRefereeCall(std::string_view name) {
  if (const auto mode = parsePlayMode(name)) return RefereeCall{.phase = mode->phase, .side = mode->side};
  for (const CallStem& entry : kCallStems) {
    if (!name.starts_with(entry.stem)) continue;
    if (const auto call = parseCallSuffix(entry, name.substr(entry.stem.size()))) return call;
  }
  return std::nullopt;
}

}  // namespace regista
