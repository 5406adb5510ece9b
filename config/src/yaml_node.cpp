#include "yaml_node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <optional>
#include <regista/config/spelling.hpp>

namespace regista {
namespace {

std::optional<double> toFiniteNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace

YamlNode YamlNode::scalar(std::string text, std::shared_ptr<const std::string> file_name, int line) {
  YamlNode node;
  node.kind_ = Kind::Scalar;
  node.line_ = node.key_line_ = line;
  node.file_name_ = std::move(file_name);
  node.text_ = std::move(text);
  return node;
}

const std::vector<YamlNode>& YamlNode::entries() const {
  if (kind_ != Kind::Map && kind_ != Kind::Empty) failExpecting("`key: value` entries");
  return children_;
}

const YamlNode* YamlNode::find(std::string_view key) const {
  for (const YamlNode& entry : entries()) {
    if (entry.key_ == key) return &entry;
  }
  return nullptr;
}

const YamlNode& YamlNode::at(std::string_view key) const {
  const YamlNode* entry = find(key);
  if (entry == nullptr) fail(fmt::format("the key {} is missing", inQuotes(key)));
  return *entry;
}

void YamlNode::allowOnlyKeys(const std::vector<std::string>& keys) const {
  for (const YamlNode& entry : entries()) {
    if (std::find(keys.begin(), keys.end(), entry.key_) != keys.end()) continue;
    entry.failAtKey(fmt::format("unknown key {}; {}", inQuotes(entry.key_), suggestName(entry.key_, keys)));
  }
}

const std::vector<YamlNode>& YamlNode::items() const {
  if (kind_ != Kind::List) failExpecting("a list such as [a, b]");
  return children_;
}

const std::vector<YamlNode>& YamlNode::items(std::size_t count, std::string_view what) const {
  if (items().size() != count) fail(fmt::format("expected {} {}, found {}", count, what, children_.size()));
  return children_;
}

const std::string& YamlNode::text() const {
  if (kind_ != Kind::Scalar) failExpecting("one value");
  return text_;
}

const std::string& YamlNode::oneOf(const std::vector<std::string>& names, std::string_view what) const {
  if (std::find(names.begin(), names.end(), text()) == names.end()) {
    fail(fmt::format("unknown {} {}; {}", what, inQuotes(text_), suggestName(text_, names)));
  }
  return text_;
}

double YamlNode::number(Range range) const {
  const auto value = toFiniteNumber(text_);
  if (value && *value >= range.low && *value <= range.high) return *value + 0.0;  // Adding 0 turns -0 into 0.

  std::string with_point = text_;
  std::replace(with_point.begin(), with_point.end(), ',', '.');
  if (!value && toFiniteNumber(with_point)) {
    fail(fmt::format("{} has a comma; write a decimal point ({}) and no thousands separator", inQuotes(text_),
                     with_point));
  }
  failExpecting(fmt::format("a number from {} to {}", range.low, range.high));
}

int YamlNode::integer(Range range) const {
  const double value = number(range);
  if (value != std::rint(value)) failExpecting(fmt::format("a whole number from {} to {}", range.low, range.high));
  return static_cast<int>(value);
}

bool YamlNode::flag() const {
  const auto is = [this](const char* word) { return boost::iequals(text_, word, std::locale::classic()); };
  if (is("true") || is("yes") || is("on") || is("1")) return true;
  if (is("false") || is("no") || is("off") || is("0")) return false;
  failExpecting("true or false");
}

Vec2 YamlNode::point(Vec2 limit) const {
  if (kind_ != Kind::List) failExpecting("a point [x, y]");
  if (children_.size() != 2) {
    fail(fmt::format("expected a point [x, y], found {} values{}", children_.size(),
                     children_.size() > 2 ? "; write decimals with a point, not a comma" : ""));
  }
  return {children_[0].number({-limit.x, limit.x}), children_[1].number({-limit.y, limit.y})};
}

void YamlNode::fail(const std::string& problem) const {
  throw ConfigError(fmt::format("{}:{}: {}{}{}", *file_name_, line_, key_, key_.empty() ? "" : ": ", problem));
}

void YamlNode::failAtKey(const std::string& problem) const {
  throw ConfigError(fmt::format("{}:{}: {}", *file_name_, key_line_, problem));
}

void YamlNode::failExpecting(std::string_view wanted) const {
  std::string found = "nothing";
  if (kind_ == Kind::Scalar) found = inQuotes(text_);
  if (kind_ == Kind::List) found = "a list";
  if (kind_ == Kind::Map) found = "`key: value` entries";
  fail(fmt::format("expected {}, found {}", wanted, found));
}

}  // namespace regista
