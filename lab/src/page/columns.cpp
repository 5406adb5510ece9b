#include "columns.hpp"

#include <zlib.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cmath>
#include <utility>

namespace regista {
namespace {

std::string deflatedBase64(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::vector<Bytef> packed(size);
  constexpr int kEffort = 4;
  if (compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), kEffort) != Z_OK) {
    throw std::bad_alloc();
  }
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  return {Base64(packed.data()), Base64(packed.data() + size)};
}

}  // namespace

void Column::Lane::add(int steps) {
  const int difference = steps - std::exchange(last, steps);
  auto rest = static_cast<unsigned>(difference < 0 ? -2 * difference - 1 : 2 * difference);
  for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
  bytes += static_cast<char>(rest);
  ++length;
}

Column::Lane& Column::laneAt(std::size_t lane) {
  if (lane >= lanes_.size()) lanes_.resize(lane + 1);
  return lanes_[lane];
}

void Column::add(std::size_t lane, double value) {
  constexpr double kMostSteps = 1 << 28;  // So that any difference fits.
  const double steps = std::isnan(value) ? 0 : std::clamp(value * scale_, -kMostSteps, kMostSteps);
  laneAt(lane).add(static_cast<int>(std::lrint(steps)));
}

void Column::repeat(std::size_t lane) { laneAt(lane).add(laneAt(lane).last); }

OrderedJson Column::json() const {
  std::vector<std::size_t> lengths;
  std::string bytes;
  for (const Lane& lane : lanes_) {
    lengths.push_back(lane.length);
    bytes += lane.bytes;
  }
  return {{"scale", scale_}, {"lengths", lengths}, {"data", deflatedBase64(bytes)}};
}

std::size_t TextTable::idOf(std::string_view text) {
  if (const auto known = ids_.find(text); known != ids_.end()) return known->second;
  ids_.emplace(text, texts_.size());
  texts_.emplace_back(text);
  return texts_.size() - 1;
}

}  // namespace regista
