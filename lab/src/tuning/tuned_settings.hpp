#pragma once

#include <regista/lab/tuning.hpp>

namespace regista {

/// A value for each setting of a plan, as a share of its range, so that every setting counts alike.
using Shares = std::vector<double>;

Shares startingShares(const std::vector<TunedSetting>& settings);
/// `share` of the way through the range, to as many decimals as a thousandth of the range needs.
double valueAt(const TunedSetting& setting, double share);
Entry entryAt(const std::vector<TunedSetting>& settings, const Shares& shares);

/// The places of settings whose keys differ only in a number, such as one key of every zone, in that number's order.
using Row = std::vector<std::size_t>;

std::vector<Row> findRows(const std::vector<TunedSetting>& settings);

}  // namespace regista
