#include <regista/worldmodel/message.hpp>
#include <string_view>

namespace regista {
namespace {

// The server also allows spaces and parentheses, but those trouble other teams' parsers and log readers.
constexpr std::string_view kAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.+-*/?<>_";

/// Evenly spaced values from -limit to limit.
struct Scale {
  double limit;
  int steps;
};

struct Grid {
  Scale x;
  Scale y;
};

constexpr Grid kBallPosition{{55, 1101}, {36, 721}};
constexpr Grid kBallVelocity{{3, 201}, {3, 201}};
constexpr Grid kLonePlayer{{55, 441}, {36, 289}};
constexpr Grid kOneOfThree{{55, 271}, {36, 177}};
constexpr int kPlayerCodes = 2 * kTeamSize + 1;  // The last stands for nobody.
constexpr int kKickedCode = static_cast<int>(BallNews::Kind::Kicked);
constexpr int kBallCodes = kKickedCode + 1 + kTeamSize;  // A pass adds its receiver to the kind.

/// Fields of any radix packed into one number, to be taken out in the order they went in.
class Packet {
 public:
  explicit Packet(std::uint64_t number = 0) : number_(number) {}
  [[nodiscard]] std::uint64_t number() const { return number_; }

  void put(int value, int radix) {
    number_ += place_ * value;
    place_ *= radix;
  }
  void put(Vec2 point, Grid grid) {
    for (const auto& [value, scale] : {std::pair(point.x, grid.x), std::pair(point.y, grid.y)}) {
      const double share = (std::clamp(value / scale.limit, -1.0, 1.0) + 1) / 2;
      put(static_cast<int>(std::rint(share * (scale.steps - 1))), scale.steps);
    }
  }

  int take(int radix) {
    const auto value = static_cast<int>(number_ % radix);
    number_ /= radix;
    return value;
  }
  Vec2 take(Grid grid) {
    const auto value = [&](Scale scale) { return scale.limit * (2.0 * take(scale.steps) / (scale.steps - 1) - 1); };
    return {value(grid.x), value(grid.y)};
  }

  /// A list of values from `low` to `high`. Its empty places are zeros.
  template <typename List>
  void putList(const List& list, int low, int high) {
    for (std::size_t place = 0; place < list.capacity(); ++place) {
      put(place < list.size() ? list[place] - low + 1 : 0, high - low + 2);
    }
  }
  /// Returns false for a list with a gap, which no teammate would say.
  template <typename List>
  [[nodiscard]] bool takeList(List& list, int low, int high) {
    for (std::size_t place = 0; place < list.capacity(); ++place) {
      const int code = take(high - low + 2);
      if (code == 0) continue;
      if (list.size() < place) return false;
      list.push_back(code + low - 1);
    }
    return true;
  }

 private:
  std::uint64_t number_;
  std::uint64_t place_ = 1;
};

}  // namespace

SpeechText encode(const Message& message) {
  Packet packet;
  packet.put(message.ball ? 1 : 0, 2);
  if (message.ball) {
    packet.put(static_cast<int>(message.ball->kind) + message.ball->receiver, kBallCodes);
    packet.put(message.ball->motion.position, kBallPosition);
    packet.put(message.ball->motion.velocity, kBallVelocity);
  }
  for (std::size_t slot = 0; slot < (message.ball ? 1 : 3); ++slot) {
    if (slot == message.players.size()) {
      packet.put(kPlayerCodes - 1, kPlayerCodes);
      break;
    }
    const PlayerNews& player = message.players[slot];
    packet.put(player.number - 1 + (player.ours ? 0 : kTeamSize), kPlayerCodes);
    packet.put(player.position, message.ball ? kLonePlayer : kOneOfThree);
  }
  if (!message.ball && message.players.empty()) {
    packet.putList(message.plan.steps, 0, PlanCall::kOperators - 1);
    packet.putList(message.plan.runners, 1, kTeamSize);
  }
  SpeechText text;
  while (text.size() < text.capacity()) text.push_back(kAlphabet[packet.take(kAlphabet.size())]);
  return text;
}

std::optional<Message> decode(const SpeechText& text) {
  if (text.size() != text.capacity()) return std::nullopt;
  Packet packet;
  for (const char letter : text) {
    const std::size_t digit = kAlphabet.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    packet.put(static_cast<int>(digit), kAlphabet.size());
  }
  Message message;
  if (packet.take(2) == 1) {
    const int code = packet.take(kBallCodes);
    message.ball = {static_cast<BallNews::Kind>(std::min(code, kKickedCode)),
                    std::max(0, code - kKickedCode),
                    {packet.take(kBallPosition), packet.take(kBallVelocity)}};
  }
  for (int slot = 0; slot < (message.ball ? 1 : 3); ++slot) {
    const int code = packet.take(kPlayerCodes);
    if (code == kPlayerCodes - 1) break;
    message.players.push_back(
        {code < kTeamSize, code % kTeamSize + 1, packet.take(message.ball ? kLonePlayer : kOneOfThree)});
  }
  if (!message.ball && message.players.empty()) {
    if (!packet.takeList(message.plan.steps, 0, PlanCall::kOperators - 1)) return std::nullopt;
    if (!packet.takeList(message.plan.runners, 1, kTeamSize)) return std::nullopt;
  }
  if (packet.number() != 0) return std::nullopt;
  return message;
}

}  // namespace regista
