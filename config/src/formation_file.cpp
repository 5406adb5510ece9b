#include "formation_file.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string.hpp>
#include <regista/config/spelling.hpp>
#include <sstream>

#include "formation_loader.hpp"

namespace regista {
namespace {

const std::vector<std::string> kMethods{"DelaunayTriangulation", "Static"};

Vec2 exactSpot(const YamlNode& x, const YamlNode& y) {
  return {x.number({-kSpotLimit.x, kSpotLimit.x}), y.number({-kSpotLimit.y, kSpotLimit.y})};
}

/// To the centimetre, as the file's own team reads all but Static text.
Vec2 roundedSpot(const YamlNode& x, const YamlNode& y) {
  const Vec2 spot = exactSpot(x, y);
  return {std::rint(spot.x / 0.01) / 100, std::rint(spot.y / 0.01) / 100};
}

FormationSamples readJsonFormation(const YamlNode& root) {
  const bool is_static = root.at("method").oneOf(kMethods, "method") == "Static";
  const YamlNode& data = root.at("data");
  FormationSamples samples;
  for (const YamlNode& node : is_static ? data.items(1, "sample in a Static formation") : listedSamples(data)) {
    const auto spotUnder = [&](std::string_view key) {
      return roundedSpot(node.at(key).at("x"), node.at(key).at("y"));
    };
    FormationSample sample{.ball = spotUnder("ball")};
    for (int number = 1; number <= kTeamSize; ++number) sample.players[number - 1] = spotUnder(std::to_string(number));
    addSample(samples, sample, node.at("ball"));
  }
  return samples;
}

/// The lines of a text that are neither blank nor comments, each as its words.
class Rows {
 public:
  using Row = std::vector<YamlNode>;

  Rows(std::string text, const std::string& file_name) : file_name_(std::make_shared<const std::string>(file_name)) {
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    lines_.str(withoutLoneReturns(std::move(text)));
    advance();
  }

  [[nodiscard]] bool atEnd() const { return line_.empty(); }
  [[nodiscard]] bool startsWith(std::string_view text) const { return line_.starts_with(text); }

  /// The next row, which must start with the words of `lead` and have as many more as `rest` describes.
  Row take(const std::string& lead, const std::vector<std::string_view>& rest = {}) {
    const auto lead_words = static_cast<std::size_t>(std::ranges::count(lead, ' ')) + 1;
    if (!(line_ + ' ').starts_with(lead + ' ') || words_.size() != lead_words + rest.size()) {
      failExpecting(fmt::format("`{}{}{}`", lead, rest.empty() ? "" : " ", fmt::join(rest, " ")));
    }
    Row row;
    for (std::size_t index = lead_words; index < words_.size(); ++index) {
      row.push_back(YamlNode::scalar(words_[index], file_name_, line_number_));
    }
    advance();
    return row;
  }

  [[noreturn]] void failExpecting(std::string_view wanted) const {
    throw ConfigError(fmt::format("{}:{}: expected {}, found {}", *file_name_, std::max(line_number_, 1), wanted,
                                  atEnd() ? "the end of the file" : inQuotes(line_)));
  }

 private:
  void advance() {
    words_.clear();
    for (std::string line; words_.empty() && std::getline(lines_, line);) {
      ++line_number_;
      std::istringstream words(line.substr(0, std::min(line.find('#'), line.find("//"))));
      words_.assign(std::istream_iterator<std::string>(words), {});
    }
    line_ = boost::join(words_, " ");
  }

  std::shared_ptr<const std::string> file_name_;
  std::istringstream lines_;
  int line_number_ = 0;
  std::vector<std::string> words_;
  std::string line_;  ///< With one space between its words.
};

FormationSamples readStaticRows(Rows& rows) {
  rows.take("Formation Static");
  FormationSample sample;
  for (int number = 1; number <= kTeamSize; ++number) {
    const Rows::Row row = rows.take(std::to_string(number), {"ROLE", "X", "Y"});
    sample.players[number - 1] = exactSpot(row[1], row[2]);
  }
  if (!rows.atEnd()) rows.failExpecting("nothing after player 11");
  return {sample};
}

void skipRoleRows(Rows& rows, int version) {
  using Names = std::vector<std::string_view>;
  rows.take("Begin Roles");
  for (int number = 1; number <= kTeamSize; ++number) {
    rows.take(std::to_string(number),
              version == 2 ? Names{"ROLE", "PAIR"} : Names{"TYPE", "ROLE", "PAIR", "MARKER", "SET_PLAY_MARKER"});
  }
  rows.take("End Roles");
}

FormationSamples readSampleRows(Rows& rows) {
  const int count = rows.take("Begin Samples 2", {"COUNT"})[0].integer({1, kMaxSamples});
  FormationSamples samples;
  for (int index = 0; index < count; ++index) {
    rows.take(fmt::format("----- {} -----", index));
    const Rows::Row ball = rows.take("Ball", {"X", "Y"});
    FormationSample sample{.ball = roundedSpot(ball[0], ball[1])};
    for (int number = 1; number <= kTeamSize; ++number) {
      const Rows::Row row = rows.take(std::to_string(number), {"X", "Y"});
      sample.players[number - 1] = roundedSpot(row[0], row[1]);
    }
    addSample(samples, sample, ball[0]);
  }
  if (!rows.atEnd() && !rows.startsWith("End Samples")) {
    rows.failExpecting(fmt::format("`End Samples` after the {} that `Begin Samples` announces", count));
  }
  return samples;
}

}  // namespace

FormationSamples loadFormationFile(const std::filesystem::path& file) {
  const std::string text = readUserFile(file);
  if (text.find('\0') != std::string::npos) throw ConfigError(file.string() + ": not UTF-8 text; save it as that");
  Rows rows(text, file.string());
  if (rows.startsWith("{")) return readJsonFormation(YamlNode::parse(text, file.string()));
  if (rows.startsWith("Formation Static")) return readStaticRows(rows);
  if (!rows.startsWith("Formation DelaunayTriangulation ")) {
    rows.failExpecting("JSON, `Formation Static`, or `Formation DelaunayTriangulation` of version 2 or 3");
  }
  skipRoleRows(rows, rows.take("Formation DelaunayTriangulation", {"VERSION"})[0].integer({2, 3}));
  return readSampleRows(rows);
}

}  // namespace regista
