#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace regista {

/// A cursor over s-expression text. It never allocates or throws, and a read that fails consumes only blanks.
class SexpReader {
 public:
  /// The text ends at its first NUL, if it has one.
  explicit SexpReader(std::string_view text) : rest_(text.substr(0, text.find('\0'))) {}

  /// The next character that is not blank, or NUL at the end.
  [[nodiscard]] char peek() {
    while (!rest_.empty() && isBlank(rest_.front())) rest_.remove_prefix(1);
    return rest_.empty() ? '\0' : rest_.front();
  }
  [[nodiscard]] bool atEnd() { return peek() == '\0'; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  bool open() { return take('('); }
  bool close() { return take(')'); }

  /// Up to the next blank, parenthesis or quote. Empty if one of those comes first.
  std::string_view word() {
    if (atEnd()) return {};
    std::size_t length = 0;
    while (length < rest_.size() && !endsWord(rest_[length])) ++length;
    return advance(length);
  }

  /// Consumes the next word if it is `expected`.
  bool accept(std::string_view expected) {
    if (atEnd() || !rest_.starts_with(expected) || !wordEndsAt(expected.size())) return false;
    advance(expected.size());
    return true;
  }

  /// Consumes `(name`.
  bool open(std::string_view name) {
    SexpReader ahead = *this;
    if (!ahead.open() || !ahead.accept(name)) return false;
    *this = ahead;
    return true;
  }

  /// What stands between two double quotes. The protocol has no escapes.
  std::optional<std::string_view> quoted() {
    if (peek() != '"') return std::nullopt;
    const std::size_t end = rest_.find('"', 1);
    if (end == std::string_view::npos) return std::nullopt;
    return advance(end + 1).substr(1, end - 1);
  }

  /// A whole word that is a finite number.
  std::optional<double> number() { return read<double>(); }
  std::optional<int> integer() { return read<int>(); }

  /// Skips past the parenthesis that closes the current list. False if the text ends first.
  bool skipRest();

 private:
  static bool isBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
  static bool endsWord(char c) { return c <= ')' && (c == ')' || isBlank(c) || c == '(' || c == '"'); }
  [[nodiscard]] bool wordEndsAt(std::size_t index) const { return index == rest_.size() || endsWord(rest_[index]); }

  std::string_view advance(std::size_t length) {
    const std::string_view taken(rest_.data(), length);
    rest_.remove_prefix(length);
    return taken;
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    rest_.remove_prefix(1);
    return true;
  }

  template <typename Number>
  std::optional<Number> read() {
    if (atEnd()) return std::nullopt;
    Number value{};
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const auto length = static_cast<std::size_t>(end - rest_.data());
    if (error != std::errc{} || !wordEndsAt(length) || !std::isfinite(value)) return std::nullopt;
    advance(length);
    return value;
  }

  std::string_view rest_;
};

}  // namespace regista
