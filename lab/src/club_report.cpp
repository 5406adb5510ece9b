#include <regista/lab/club_report.hpp>
#include <regista/lab/intervals.hpp>

#include "picture.hpp"

namespace regista {
namespace {

struct WinShare {
  double share = 0.5;
  Interval interval{0, 1};
};

WinShare winShare(const BoutTally& tally) {
  const std::size_t decided = tally.wins + tally.losses;
  if (decided == 0) return {};
  return {static_cast<double>(tally.wins) / static_cast<double>(decided), rateInterval(tally.wins, decided)};
}

std::string tallyText(const BoutTally& tally) {
  const auto [share, interval] = winShare(tally);
  return fmt::format("{:>16}{:>21}", fmt::format("{}-{}-{}", tally.wins, tally.draws, tally.losses),
                     fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * share, 100 * interval.low, 100 * interval.high));
}

void drawShares(Picture& picture, double top, const std::vector<ClubSnapshot>& snapshots,
                BoutTally ClubSnapshot::*against, const std::string& caption) {
  const Frame frame{{kPageMargin, top}, {kPageWidth - 2 * kPageMargin, 180}};
  constexpr Range kPercent{0, 100};
  const auto placeOf = [&](std::size_t index) {
    return (static_cast<double>(index) + 0.5) / static_cast<double>(snapshots.size());
  };
  std::vector<Vec2> points;
  points.reserve(snapshots.size());
  for (const ClubSnapshot& snapshot : snapshots) {
    points.push_back({placeOf(points.size()), 100 * winShare(snapshot.*against).share});
  }
  picture.text(frame.corner + Vec2{0, -8}, caption, "");
  picture.chart(frame, kPercent, 50, points);
  for (std::size_t index = 0; index < snapshots.size(); ++index) {
    const auto [low, high] = winShare(snapshots[index].*against).interval;
    const double x = placeOf(index);
    picture.curve(frame, kPercent, {{x, 100 * low}, {x, 100 * high}}, "mark");
    picture.text(frame.corner + Vec2{x * frame.size.x + 5, frame.size.y + 14},
                 fmt::format("{}{}", index + 1, snapshots[index].bred ? "*" : ""), "note end");
  }
}

}  // namespace

std::string clubTableHeading() {
  return fmt::format("{:>9}{:>13}{:>37}{:>37}\n", "bouts", "proven rows", "against the snapshot before",
                     "against the first");
}

std::string clubTableLine(const ClubSnapshot& snapshot) {
  return fmt::format("{:>9}{:>13.1f}{}{}{}\n", snapshot.bouts, snapshot.proven_rows,
                     tallyText(snapshot.against_previous), tallyText(snapshot.against_first),
                     snapshot.bred ? "  bred" : "");
}

std::string plotClub(const std::vector<ClubSnapshot>& snapshots, const std::string& title) {
  Picture picture;
  picture.text({kPageMargin, 35}, title, "title");
  drawShares(picture, 75, snapshots, &ClubSnapshot::against_previous,
             "Percentage of the decided bouts that each snapshot won against the one before, with 95% intervals");
  drawShares(picture, 310, snapshots, &ClubSnapshot::against_first, "Against the first snapshot; * marks breeding");
  return picture.finish(525);
}

}  // namespace regista
