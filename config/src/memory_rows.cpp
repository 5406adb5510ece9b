#include <fmt/format.h>

#include <algorithm>
#include <regista/config/memory_rows.hpp>

#include "model_loaders.hpp"

namespace regista {
namespace {

constexpr int kMemoryFormat = 1;
constexpr int kDegreesAnEighth = 45;
constexpr std::array<const char*, 4> kPunchNames{"none", "left", "centre", "right"};

const std::vector<YamlNode>& itemsWithin(const YamlNode& list, std::size_t least, std::size_t most) {
  const std::size_t count = list.items().size();
  if (count < least || count > most) list.fail(fmt::format("expected {} to {}, found {}", least, most, count));
  return list.items();
}

ResponseStep readStep(const YamlNode& node) {
  node.allowOnlyKeys({"move", "ticks", "turn", "punch"});
  ResponseStep step;
  if (node.find("move") != nullptr || node.find("ticks") != nullptr) {
    const int degrees = node.at("move").integer({-135, 180});
    if (degrees % kDegreesAnEighth != 0) node.at("move").fail("expected a multiple of 45 degrees");
    step.direction = degrees / kDegreesAnEighth;
    step.move_ticks = node.at("ticks").integer({1, ResponseStep::kMaxTicks});
  }
  if (const YamlNode* turn = node.find("turn")) {
    step.turn_ticks = turn->integer({-ResponseStep::kMaxTicks, ResponseStep::kMaxTicks});
  }
  if (const YamlNode* punch = node.find("punch")) {
    const std::string& name = punch->oneOf({kPunchNames.begin(), kPunchNames.end()}, "punch");
    step.punch = static_cast<Punch>(std::ranges::find(kPunchNames, name) - kPunchNames.begin());
  }
  return step;
}

MemoryRow readRow(const YamlNode& node) {
  node.allowOnlyKeys({"rating", "plays", "successes", "situation", "steps"});
  MemoryRow row{.rating = node.at("rating").number({-1e9, 1e9}), .plays = node.at("plays").integer({0, 1e9})};
  row.successes = node.at("successes").integer({0, static_cast<double>(row.plays)});
  std::ranges::transform(node.at("situation").items(row.situation.size(), "numbers"), row.situation.begin(),
                         [](const YamlNode& number) {
                           return number.number({-10, 10});
                         });
  for (const YamlNode& step : itemsWithin(node.at("steps"), 1, row.sequence.capacity())) {
    row.sequence.push_back(readStep(step));
  }
  return row;
}

std::string stepText(const ResponseStep& step) {
  std::vector<std::string> parts;
  if (step.move_ticks > 0) {
    parts.push_back(fmt::format("move: {}, ticks: {}", step.direction * kDegreesAnEighth, step.move_ticks));
  }
  if (step.turn_ticks != 0) parts.push_back(fmt::format("turn: {}", step.turn_ticks));
  if (step.punch != Punch::None) parts.push_back(fmt::format("punch: {}", kPunchNames[static_cast<int>(step.punch)]));
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

}  // namespace

StoredModel<Memory> readMemory(const YamlNode& memory) {
  if (const YamlNode& format = memory.at("format"); format.integer({0, 1e6}) != kMemoryFormat) {
    format.fail(fmt::format("this program reads format {} only; train the memory again", kMemoryFormat));
  }
  memory.allowOnlyKeys({"format", "rows"});
  Memory read;
  for (const YamlNode& row : itemsWithin(memory.at("rows"), 1, read.rows.capacity())) read.rows.push_back(readRow(row));
  return stored(std::move(read), memory);
}

StoredModel<Memory> parseMemory(const std::string& yaml) { return readMemory(YamlNode::parse(yaml, "memory")); }

std::string memoryText(const std::string& key, const Memory& memory) {
  std::string text = fmt::format("{}:\n  format: {}\n  rows:\n", key, kMemoryFormat);
  for (const auto& [situation, sequence, rating, plays, successes] : memory.rows) {
    std::vector<std::string> steps;
    std::ranges::transform(sequence, std::back_inserter(steps), stepText);
    text +=
        fmt::format("    - {{rating: {:.0f}, plays: {}, successes: {}, situation: [{:.3f}],\n       steps: [{}]}}\n",
                    std::ceil(rating), plays, successes, fmt::join(situation, ", "), fmt::join(steps, ", "));
  }
  return text;
}

}  // namespace regista
