// The page's data is stored by column, since neighbours in time differ little. lab/page/data.js reads it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "inspect/json_text.hpp"

namespace regista {

/// Parallel series ("lanes") of numbers, such as the x of each player. Each number is stored as a variable-length
/// difference from the one before it, in steps of 1 / `scale`.
class Column {
 public:
  explicit Column(double scale = 1) : scale_(scale) {}

  void add(std::size_t lane, double value);
  void add(double value) { add(0, value); }
  /// For a value of no interest: the cheapest to store.
  void repeat(std::size_t lane);

  /// The scale, the length of each lane, and all the bytes, deflated, in Base64.
  [[nodiscard]] OrderedJson json() const;

 private:
  struct Lane {
    std::string bytes;
    std::size_t length = 0;
    int last = 0;

    void add(int steps);
  };

  Lane& laneAt(std::size_t lane);

  double scale_;
  std::vector<Lane> lanes_;
};

/// Numbers texts in the order in which they first come.
class TextTable {
 public:
  std::size_t idOf(std::string_view text);
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::map<std::string, std::size_t, std::less<>> ids_;
  std::vector<std::string> texts_;
};

}  // namespace regista
