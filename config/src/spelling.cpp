#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <regista/config/spelling.hpp>

namespace regista {
namespace {

constexpr std::size_t kLongestQuote = 80;
constexpr std::size_t kMostNamesListed = 24;

char foldCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 0; index < to.size(); ++index) {
      const std::size_t replaced = diagonal + (foldCase(letter) == foldCase(to[index]) ? 0 : 1);
      diagonal = row[index + 1];
      row[index + 1] = std::min({replaced, row[index] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string inQuotes(std::string_view text) {
  return fmt::format("{:?}{}", text.substr(0, kLongestQuote), text.size() > kLongestQuote ? "..." : "");
}

std::string suggestName(std::string_view name, const std::vector<std::string>& valid) {
  if (valid.empty()) return "none is valid here";
  name = name.substr(0, kLongestQuote);
  const auto nearest = std::min_element(valid.begin(), valid.end(), [name](const auto& a, const auto& b) {
    return editDistance(name, a) < editDistance(name, b);
  });
  std::string suggestion = "the nearest is " + inQuotes(*nearest);
  if (valid.size() == 1 || valid.size() > kMostNamesListed) return suggestion;
  return fmt::format("{} (valid: {})", suggestion, fmt::join(valid, ", "));
}

}  // namespace regista
