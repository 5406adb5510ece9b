// Builds YamlNodes from yaml-cpp's events. Its own tree would keep duplicate keys silently and has no limits.
#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <regista/config/spelling.hpp>
#include <sstream>
#include <utility>

#include "yaml_node.hpp"

namespace regista {
namespace {

/// A long value counts as several towards kMaxYamlValues, so that aliases cannot multiply it either.
constexpr std::size_t kBytesCountedAsOneValue = 64;

bool isDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The line that yaml-cpp stumbled on, as the end of a message. Nothing for UTF-16, which is not ours to decode.
std::string showLine(const std::string& text, int line_index) {
  if (text.find('\0') != std::string::npos) return "";
  std::istringstream lines(text);
  std::string line;
  for (int index = 0; index <= line_index; ++index) {
    if (!std::getline(lines, line)) return "";
  }
  if (line.ends_with('\r')) line.pop_back();
  const bool has_tab = line.find('\t') < line.find_first_not_of(" \t");
  return " in " + inQuotes(line) + (has_tab ? "; indent with spaces, not tabs" : "");
}

void checkSize(const std::string& text, const std::string& file_name) {
  if (text.size() > kMaxYamlBytes) {
    throw ConfigError(fmt::format("{}: larger than the limit of {} bytes", file_name, kMaxYamlBytes));
  }
}

}  // namespace

std::string withoutLoneReturns(std::string text) {
  if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

class YamlNode::Builder final : public YAML::EventHandler {
 public:
  explicit Builder(const std::string& file_name) : file_name_(std::make_shared<const std::string>(file_name)) {
    root_.file_name_ = file_name_;
  }

  YamlNode takeRoot() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp answers a stray comma with empty documents for ever, without moving on.
    if (std::exchange(document_start_, mark.pos) == mark.pos) start(Kind::Empty, mark).fail("unexpected text");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::size_t before = values_;
    finish(start(Kind::Empty, mark), anchor, before);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::size_t before = values_;
    YamlNode node = start(Kind::Scalar, mark, tag);
    count(node, value.size() / kBytesCountedAsOneValue);
    node.text_ = value;
    finish(std::move(node), anchor, before);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const YamlNode place = start(Kind::Empty, mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) place.fail("an alias may not stand inside its own anchor");
    count(place, found->second.values);
    YamlNode copy = found->second.node;
    checkDepth(place, open_.size() + depthOf(copy));
    copy.key_ = place.key_;
    copy.line_ = place.line_;
    copy.key_line_ = place.key_line_;
    add(std::move(copy));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::List, mark, tag, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::Map, mark, tag, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor = 0;
    std::size_t values_before = 0;
    std::optional<YamlNode> key;  ///< Still waiting for its value.
    std::map<std::string, int> key_lines;
  };

  struct Anchored {
    YamlNode node;
    std::size_t values = 0;
  };

  static std::size_t depthOf(const YamlNode& node) {
    std::size_t depth = 0;
    for (const YamlNode& child : node.children_) depth = std::max(depth, 1 + depthOf(child));
    return depth;
  }

  static void checkDepth(const YamlNode& node, std::size_t depth) {
    if (depth > kMaxYamlDepth) node.fail(fmt::format("nested deeper than the limit of {} levels", kMaxYamlDepth));
  }

  void count(const YamlNode& node, std::size_t values) {
    values_ += values;
    if (values_ > kMaxYamlValues) {
      node.fail(fmt::format("the file has more than the limit of {} values, counting aliases", kMaxYamlValues));
    }
  }

  YamlNode start(Kind kind, const YAML::Mark& mark, const std::string& tag = "?") {
    YamlNode node;
    node.kind_ = kind;
    node.file_name_ = file_name_;
    node.line_ = node.key_line_ = mark.line + 1;
    if (!open_.empty()) {
      const OpenNode& parent = open_.back();
      node.key_ = parent.key ? parent.key->text_ : parent.node.key_;
      if (parent.key) node.key_line_ = parent.key->line_;
      if (kind == Kind::Empty) node.line_ = node.key_line_;  // yaml-cpp marks whatever comes next.
    }
    if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:")) node.fail("unknown tag " + inQuotes(tag));
    count(node, 1);
    return node;
  }

  void open(Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
    const std::size_t before = values_;
    open_.push_back({start(kind, mark, tag), anchor, before});
    checkDepth(open_.back().node, open_.size());
  }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    finish(std::move(closed.node), closed.anchor, closed.values_before);
  }

  void finish(YamlNode node, YAML::anchor_t anchor, std::size_t values_before) {
    if (anchor != YAML::NullAnchor) {
      const std::size_t values = values_ - values_before;
      count(node, values);  // The anchor keeps a copy.
      anchors_[anchor] = {node, values};
    }
    add(std::move(node));
  }

  void add(YamlNode node) {
    if (open_.empty()) {
      if (node.kind_ == Kind::Empty) return;
      if (node.isScalar()) node.failExpecting("`key: value`, with a plain space after the colon");
      if (root_.kind_ != Kind::Empty) node.fail("a second YAML document starts here; a file holds only one");
      root_ = std::move(node);
      return;
    }
    OpenNode& parent = open_.back();
    if (parent.node.isMap() && !parent.key) {
      checkKey(parent, node);
      parent.key = std::move(node);
      return;
    }
    if (parent.key && node.kind_ == Kind::Empty) checkDecimalComma(parent);
    parent.key.reset();
    parent.node.children_.push_back(std::move(node));
  }

  static void checkKey(OpenNode& map, const YamlNode& key) {
    if (!key.isScalar() || key.text_.size() > kMaxYamlKeyLength) {
      key.failExpecting(fmt::format("a key of at most {} characters", kMaxYamlKeyLength));
    }
    const auto [first, is_new] = map.key_lines.emplace(key.text_, key.line_);
    if (!is_new) key.failAtKey(fmt::format("duplicate key {}, first on line {}", inQuotes(key.text_), first->second));
  }

  /// YAML reads `{slope: 0,7}` as `slope: 0` and a key "7" without a value.
  static void checkDecimalComma(const OpenNode& map) {
    if (map.node.children_.empty() || !isDigits(map.key->text_)) return;
    const YamlNode& whole = map.node.children_.back();
    if (!whole.isScalar() || whole.line_ != map.key->line_) return;
    whole.fail(fmt::format("{} has a comma; write a decimal point", inQuotes(whole.text_ + "," + map.key->text_)));
  }

  std::shared_ptr<const std::string> file_name_;
  YamlNode root_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, Anchored> anchors_;
  std::size_t values_ = 0;
  int document_start_ = -1;
};

YamlNode YamlNode::parse(const std::string& text, const std::string& file_name) {
  checkSize(text, file_name);
  const std::string lines = withoutLoneReturns(text);
  Builder builder(file_name);
  try {
    std::istringstream stream(lines);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    // Without its colon a key runs on into the next line, and yaml-cpp stumbles there.
    const bool may_lack_colon = error.msg == YAML::ErrorMsg::MAP_VALUE;
    throw ConfigError(fmt::format(
        "{}:{}: not valid YAML: {}{}{}", file_name, std::max(error.mark.line + 1, 1), error.msg,
        showLine(lines, error.mark.line),
        may_lack_colon ? "; check the indentation, and that the key on the line above has a colon and a plain space"
                       : ""));
  }
  return builder.takeRoot();
}

YamlNode YamlNode::load(const std::filesystem::path& file) { return parse(readUserFile(file), file.string()); }

std::string readUserFile(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text(kMaxYamlBytes + 1, '\0');
  stream.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!stream.is_open() || stream.bad()) {
    throw ConfigError(
        fmt::format("{}: cannot read the file: {}", file.string(), std::generic_category().message(errno)));
  }
  text.resize(static_cast<std::size_t>(stream.gcount()));
  checkSize(text, file.string());
  return text;
}

}  // namespace regista
