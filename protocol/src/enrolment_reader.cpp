#include <algorithm>
#include <regista/protocol/names.hpp>
#include <regista/protocol/parameter_fields.hpp>

#include "message_parts.hpp"

namespace regista {
namespace {

/// Passes each `(name value)` to `take`, without a value unless it is a finite number. False if the message is cut
/// short.
template <typename Take>
bool readPairs(SexpReader& in, Take take) {
  while (in.open()) {
    const std::string_view name = in.word();
    take(name, in.number());
    if (!in.skipRest()) return false;
  }
  return in.close();
}

template <typename Owner>
bool readFields(SexpReader& in, std::span<const ParameterField<Owner>> fields, Owner& owner,
                std::set<std::string_view>& doubted) {
  return readPairs(in, [&](std::string_view name, std::optional<double> value) {
    const auto* field = findField(fields, name);
    if (field != nullptr && !(value && field->set(owner, *value))) doubted.insert(field->name);
  });
}

}  // namespace

EnrolmentReader::EnrolmentReader(bool goalie, int number) : enrolment_{.number = number, .goalie = goalie} {}

ServerMessage EnrolmentReader::read(std::string_view text) {
  SexpReader in(text);
  const std::string_view name = openList(in);
  const auto taken = [](bool is_sound) { return is_sound ? ServerMessage::Handshake : ServerMessage::Skipped; };
  if (name == "init" || name == "reconnect") return taken(readReply(in, name == "init"));
  if (name == "server_param") return taken(readServerParams(in));
  if (name == "player_param") return taken(readPlayerParams(in));
  if (name == "player_type") return taken(readPlayerType(in));
  for (const std::string_view of_the_match : {"sense_body", "see", "see_global", "hear", "change_player_type"}) {
    if (name == of_the_match) return ServerMessage::Unused;
  }
  return plainMessage(name);
}

int EnrolmentReader::missing() const {
  const auto types = std::count(has_type_.begin(), has_type_.begin() + type_count_, false);
  return static_cast<int>(types) + (has_server_params_ ? 0 : 1) + (has_player_params_ ? 0 : 1);
}

bool EnrolmentReader::readReply(SexpReader& in, bool is_init) {
  const auto side = parseSide(in.word());
  if (accepted_ || !side) return false;
  int number = enrolment_.number;
  PlayMode mode;
  if (!in.accept("ok")) {  // Only a coach is told "ok".
    if (is_init && !readShirtNumber(in, number)) return false;
    mode = parsePlayMode(in.word()).value_or(mode);
  }
  if (!in.skipRest()) return false;
  enrolment_.side = *side;
  enrolment_.number = number;
  enrolment_.mode = mode;
  accepted_ = true;
  return true;
}

bool EnrolmentReader::readServerParams(SexpReader& in) {
  ServerParams params;
  if (!readFields(in, serverParamFields(), params, doubted_)) return false;
  enrolment_.rules.server = params;
  has_server_params_ = true;
  return true;
}

bool EnrolmentReader::readPlayerParams(SexpReader& in) {
  double subs_max = enrolment_.rules.subs_max;
  double type_count = type_count_;
  const bool is_whole = readPairs(in, [&](std::string_view name, std::optional<double> value) {
    if (name == "subs_max") subs_max = value.value_or(subs_max);
    if (name == "player_types") type_count = value.value_or(type_count);
  });
  if (!is_whole) return false;
  enrolment_.rules.subs_max = static_cast<int>(std::clamp<double>(subs_max, 0, kMaxSensedCount));
  type_count_ = static_cast<int>(std::clamp<double>(type_count, 1, kPlayerTypeCount));
  has_player_params_ = true;
  return true;
}

bool EnrolmentReader::readPlayerType(SexpReader& in) {
  int id = 0;
  if (!in.open("id") || !readWithin(in, id, 0, kPlayerTypeCount - 1) || !in.close()) return false;
  PlayerType type;
  if (!readFields(in, playerTypeFields(), type, doubted_)) return false;
  enrolment_.rules.types[static_cast<std::size_t>(id)] = type;
  has_type_[static_cast<std::size_t>(id)] = true;
  return true;
}

}  // namespace regista
