#include <algorithm>
#include <array>
#include <charconv>
#include <regista/protocol/command_writer.hpp>
#include <regista/protocol/names.hpp>
#include <regista/protocol/player_requests.hpp>

namespace regista {
namespace {

class CommandWriter {
 public:
  explicit CommandWriter(CommandText& text) : text_(text) {}

  /// Writes `(name argument ...)`.
  template <typename... Arguments>
  void command(std::string_view name, const Arguments&... arguments) {
    text_.push_back('(');
    put(name);
    ((text_.push_back(' '), put(arguments)), ...);
    text_.push_back(')');
  }

  void operator()(std::monostate /*none*/) {}
  void operator()(const Turn& turn) { command("turn", turn.moment); }
  void operator()(const Kick& kick) { command("kick", kick.power, kick.direction); }
  void operator()(const Tackle& tackle) {
    command("tackle", tackle.direction, std::string_view(tackle.foul ? "true" : "false"));
  }
  void operator()(const Catch& grab) { command("catch", grab.direction); }
  void operator()(const Move& move) { command("move", move.position.x, move.position.y); }
  void operator()(const Dash& dash) {
    if (dash.left == dash.right) {
      command("dash", dash.left.power, dash.left.direction);
    } else {
      command("dash", NamedLeg{"l", dash.left}, NamedLeg{"r", dash.right});
    }
  }

 private:
  struct NamedLeg {
    std::string_view name;
    Leg leg;
  };

  void put(std::string_view word) { text_.append(word.data(), word.size()); }
  void put(const NamedLeg& named) { command(named.name, named.leg.power, named.leg.direction); }

  void put(const SpeechText& speech) {
    text_.push_back('"');
    text_.append(speech.data(), speech.size());
    text_.push_back('"');
  }

  void put(double number) {
    constexpr double kLargest = 1e6;
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(),
                                       std::clamp(number, -kLargest, kLargest), std::chars_format::fixed);
    text_.append(digits.data(), written.ptr);
  }

  CommandText& text_;
};

}  // namespace

CommandText writeCommands(const Commands& commands) {
  Commands rounded = commands;
  roundForSending(rounded);
  CommandText text;
  CommandWriter writer(text);
  std::visit(writer, rounded.body);
  if (rounded.turn_neck) writer.command("turn_neck", *rounded.turn_neck);
  if (rounded.change_view) writer.command("change_view", viewWidthName(*rounded.change_view));
  if (const auto& focus = rounded.change_focus) writer.command("change_focus", focus->distance, focus->direction);
  if (rounded.attention_to == 0) {
    writer.command("attentionto off");
  } else if (rounded.attention_to) {
    writer.command("attentionto our", *rounded.attention_to);
  }
  if (isSayable(rounded.say)) writer.command("say", rounded.say);
  return text;
}

CommandText writeSubstitution(Substitution substitution) {
  CommandText text;
  CommandWriter(text).command("change_player_type", substitution.number, substitution.type);
  return text;
}

bool isSayable(const SpeechText& text) { return isSayable(std::string_view(text.data(), text.size())); }

}  // namespace regista
