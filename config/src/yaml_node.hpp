// Strict YAML for every file that users write. Whatever is wrong throws a ConfigError with the file and line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <regista/config/config_error.hpp>
#include <regista/config/settings.hpp>
#include <regista/core/geometry.hpp>
#include <string>
#include <vector>

namespace regista {

inline constexpr std::size_t kMaxYamlBytes = 1 << 20;
inline constexpr std::size_t kMaxYamlDepth = 32;
inline constexpr std::size_t kMaxYamlKeyLength = 100;
/// With every alias expanded.
inline constexpr std::size_t kMaxYamlValues = 200'000;

/// Throws ConfigError if it cannot be read, or is larger than kMaxYamlBytes.
std::string readUserFile(const std::filesystem::path& file);

/// YAML counts a carriage return on its own as a line end, but yaml-cpp and std::getline do not.
std::string withoutLoneReturns(std::string text);

class YamlNode {
 public:
  /// `file_name` is only for messages. Refuses duplicate keys, a second document and anything past the limits.
  static YamlNode parse(const std::string& text, const std::string& file_name);
  static YamlNode load(const std::filesystem::path& file);
  /// A word from a file of another format, to be checked and blamed like any value.
  static YamlNode scalar(std::string text, std::shared_ptr<const std::string> file_name, int line);

  [[nodiscard]] bool isMap() const { return kind_ == Kind::Map; }
  [[nodiscard]] bool isList() const { return kind_ == Kind::List; }
  [[nodiscard]] bool isScalar() const { return kind_ == Kind::Scalar; }

  /// The key that this value, or the list that holds it, stands under.
  [[nodiscard]] const std::string& key() const { return key_; }

  /// A map's values in the file's order. A key with nothing after it counts as an empty map.
  [[nodiscard]] const std::vector<YamlNode>& entries() const;
  /// Null if the map lacks the key.
  [[nodiscard]] const YamlNode* find(std::string_view key) const;
  [[nodiscard]] const YamlNode& at(std::string_view key) const;
  void allowOnlyKeys(const std::vector<std::string>& keys) const;

  [[nodiscard]] const std::vector<YamlNode>& items() const;
  /// A list of exactly `count` of `what`, such as "role names".
  [[nodiscard]] const std::vector<YamlNode>& items(std::size_t count, std::string_view what) const;

  [[nodiscard]] const std::string& text() const;
  /// `what` is the kind of name, such as "action".
  [[nodiscard]] const std::string& oneOf(const std::vector<std::string>& names, std::string_view what) const;
  [[nodiscard]] double number(Range range) const;
  [[nodiscard]] int integer(Range range) const;
  [[nodiscard]] bool flag() const;
  /// `[x, y]`, each within plus or minus its `limit`.
  [[nodiscard]] Vec2 point(Vec2 limit) const;

  /// Throws "file:line: key: problem".
  [[noreturn]] void fail(const std::string& problem) const;
  /// Throws "file:line: problem", at the line of the key.
  [[noreturn]] void failAtKey(const std::string& problem) const;

 private:
  class Builder;
  enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

  [[noreturn]] void failExpecting(std::string_view wanted) const;

  Kind kind_ = Kind::Empty;
  int line_ = 1;
  int key_line_ = 1;
  std::shared_ptr<const std::string> file_name_;
  std::string key_;
  std::string text_;
  std::vector<YamlNode> children_;
};

}  // namespace regista
