#include <regista/protocol/names.hpp>
#include <regista/protocol/player_requests.hpp>

namespace regista {
namespace {

using MaybeRequest = std::optional<PlayerRequest>;

/// Two numbers in a row, as a `Pair`.
template <typename Pair>
std::optional<Pair> readPair(SexpReader& reader) {
  const auto first = reader.number();
  const auto second = reader.number();
  return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
}

template <typename Command, typename Value>
MaybeRequest requestOf(const std::optional<Value>& value) {
  return value ? MaybeRequest(Command{*value}) : std::nullopt;
}

MaybeRequest readDashRequest(SexpReader& reader) {
  if (const auto power = reader.number()) {
    const Leg leg{*power, reader.number().value_or(0)};
    return Dash{leg, leg};
  }
  Dash dash;
  bool any = false;
  while (reader.open()) {
    const std::string_view side = reader.word();
    const bool left = side == "l" || side == "left";
    const auto leg = readPair<Leg>(reader);
    if (!leg || !reader.close() || !(left || side == "r" || side == "right")) return std::nullopt;
    (left ? dash.left : dash.right) = *leg;
    any = true;
  }
  return any ? MaybeRequest(dash) : std::nullopt;
}

MaybeRequest readTackleRequest(SexpReader& reader) {
  const auto direction = reader.number();
  const bool foul = reader.accept("true") || reader.accept("on");
  if (!foul && !reader.accept("false")) reader.accept("off");
  return direction ? MaybeRequest(Tackle{*direction, foul}) : std::nullopt;
}

MaybeRequest readViewRequest(SexpReader& reader) {
  const auto width = parseViewWidth(reader.word());
  if (!width) return std::nullopt;
  if (reader.accept("low")) return request::ChangeView{};
  reader.accept("high");
  return request::ChangeView{width};
}

MaybeRequest readAttentionRequest(SexpReader& reader) {
  if (reader.accept("off")) return request::AttendTo{};
  const std::string_view team = reader.word();
  const auto number = reader.integer();
  return number && !team.empty() ? MaybeRequest(request::AttendTo{team, *number}) : std::nullopt;
}

MaybeRequest readSayRequest(SexpReader& reader) {
  std::optional<std::string_view> text = reader.quoted();
  if (const std::size_t end = reader.rest().rfind(')'); !text && end != std::string_view::npos) {
    // Without quotes, the message runs to the datagram's last parenthesis.
    text = reader.rest().substr(0, end);
    reader = SexpReader(reader.rest().substr(end));
  }
  return text && isSayable(*text) ? MaybeRequest(request::Say{*text}) : std::nullopt;
}

MaybeRequest readEarRequest(SexpReader& reader) {
  request::Ear ear;
  if (!reader.open()) return std::nullopt;
  ear.on = reader.accept("on");
  if (!ear.on && !reader.accept("off")) return std::nullopt;
  const auto read_kind = [&] {
    if (reader.accept("partial") || reader.accept("p")) ear.complete = false;
    if (ear.complete && (reader.accept("complete") || reader.accept("c"))) ear.partial = false;
    return !ear.complete || !ear.partial;
  };
  if (!read_kind()) {
    ear.team = reader.word();
    read_kind();
  }
  return reader.close() ? MaybeRequest(ear) : std::nullopt;
}

MaybeRequest readLanguageRequest(SexpReader& reader) {
  if (!reader.open("ver")) return std::nullopt;
  const auto oldest = reader.integer();
  const auto newest = reader.integer();
  return oldest && newest && reader.close() ? MaybeRequest(request::CoachLanguage{*oldest, *newest}) : std::nullopt;
}

MaybeRequest readArguments(std::string_view name, SexpReader& reader) {
  using request::Plain;
  if (name == "done") return Plain::Done;
  if (name == "turn_neck") return requestOf<request::TurnNeck>(reader.number());
  if (name == "dash") return readDashRequest(reader);
  if (name == "turn") return requestOf<Turn>(reader.number());
  if (name == "attentionto") return readAttentionRequest(reader);
  if (name == "say") return readSayRequest(reader);
  if (name == "change_view") return readViewRequest(reader);
  if (name == "change_focus") return requestOf<request::ChangeFocus>(readPair<Focus>(reader));
  if (name == "kick") return requestOf<Kick>(readPair<Kick>(reader));
  if (name == "tackle") return readTackleRequest(reader);
  if (name == "catch") return requestOf<Catch>(reader.number());
  if (name == "move") return requestOf<Move>(readPair<Vec2>(reader));
  if (name == "pointto")
    return reader.accept("off") ? request::PointTo{} : requestOf<request::PointTo>(readPair<Focus>(reader));
  if (name == "ear") return readEarRequest(reader);
  if (name == "clang") return readLanguageRequest(reader);
  if (name == "bye") return Plain::Bye;
  if (name == "score") return Plain::Score;
  if (name == "sense_body") return Plain::SenseBody;
  if (name == "synch_see") return Plain::SynchSee;
  if (name == "gaussian_see") return Plain::GaussianSee;
  if (name == "compression" && reader.integer()) return Plain::Compression;
  return std::nullopt;
}

}  // namespace

std::optional<PlayerRequest> readPlayerRequest(SexpReader& reader) {
  if (!reader.open()) return std::nullopt;
  const std::string_view name = reader.word();
  const MaybeRequest request = readArguments(name, reader);
  return request && reader.close() ? request : std::nullopt;
}

std::optional<Substitution> readSubstitution(SexpReader& reader) {
  const auto number = reader.integer();
  const auto type = reader.integer();
  return number && type ? std::optional(Substitution{*number, *type}) : std::nullopt;
}

bool isSayable(std::string_view text) {
  const auto allowed = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           std::string_view(" ().+-*/?<>_").find(c) != std::string_view::npos;
  };
  return !text.empty() && std::ranges::all_of(text, allowed);
}

std::optional<Side> resolveTeam(std::string_view word, Side own, const TeamNames& names) {
  if (word == "our") return own;
  if (word == "opp") return opposite(own);
  if (word == "l" || word == "left" || word == names.left) return Side::Left;
  if (word == "r" || word == "right" || word == names.right) return Side::Right;
  return std::nullopt;
}

}  // namespace regista
