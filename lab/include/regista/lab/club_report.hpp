// How a club of memories grew: each snapshot's share of the decided bouts against the one before, and against the
// first.
#pragma once

#include <regista/models/club.hpp>

namespace regista {

/// A table with intervals: its heading, and the line of one snapshot.
std::string clubTableHeading();
std::string clubTableLine(const ClubSnapshot& snapshot);

/// An SVG picture.
std::string plotClub(const std::vector<ClubSnapshot>& snapshots, const std::string& title);

}  // namespace regista
