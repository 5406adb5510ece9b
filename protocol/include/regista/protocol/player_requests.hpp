// Everything that a player of protocol 18 or 19 may send once he has joined.
#pragma once

#include <regista/protocol/match_state.hpp>
#include <regista/protocol/sexp_reader.hpp>
#include <variant>

namespace regista {
namespace request {

struct TurnNeck {
  double moment = 0;
};

struct ChangeView {
  std::optional<ViewWidth> width;  ///< Empty for a low-quality view, which these protocols ignore.
};

struct ChangeFocus {
  Focus change;
};

struct AttendTo {
  std::string_view team;  ///< Empty for nobody.
  int number = 0;
};

struct Say {
  std::string_view text;
};

struct PointTo {
  std::optional<Focus> spot;
};

struct Ear {
  bool on = true;
  std::string_view team;  ///< Empty for both.
  bool partial = true;
  bool complete = true;
};

struct CoachLanguage {
  int oldest = 0;
  int newest = 0;
};

enum class Plain : std::uint8_t { Done, Bye, Score, SenseBody, SynchSee, GaussianSee, Compression };

}  // namespace request

/// Its text points into the message that it was read from.
using PlayerRequest =
    std::variant<BodyCommand, request::TurnNeck, request::ChangeView, request::ChangeFocus, request::AttendTo,
                 request::Say, request::PointTo, request::Ear, request::CoachLanguage, request::Plain>;

/// Reads the next command of a datagram. Empty if it is not well formed.
std::optional<PlayerRequest> readPlayerRequest(SexpReader& reader);

/// What follows a coach's `(change_player_type`.
std::optional<Substitution> readSubstitution(SexpReader& reader);

/// Whether the text is not empty and has only the characters that players and coaches may say.
bool isSayable(std::string_view text);

/// The team that a player of `own` side means by "our", "opp", "l", "r" or a team's name.
std::optional<Side> resolveTeam(std::string_view word, Side own, const TeamNames& names);

}  // namespace regista
