#include <fmt/format.h>

#include <algorithm>
#include <regista/evaluation/zones.hpp>
#include <regista/lab/tuning_plot.hpp>

#include "picture.hpp"

namespace regista {
namespace {

constexpr double kPitchScale = 4;  // Pixels a metre.
constexpr int kCellsAlong = 70;
constexpr int kCellsAcross = 34;
constexpr std::size_t kPathsInRow = 4;
constexpr double kPathRowHeight = 105;

std::string benefitFill(double benefit) {
  return fmt::format("fill='hsl(211,70%,{:.0f}%)'", std::lerp(98.0, 22.0, benefit));
}

void drawZones(Picture& picture, Vec2 corner, const SettingValues& values, const std::string& caption) {
  constexpr Vec2 kHalf{pitch::kHalfLength, pitch::kHalfWidth};
  const auto frame = [&](Vec2 from, Vec2 size) {
    return Frame{corner + (from + kHalf) * kPitchScale, size * kPitchScale};
  };
  const Zones zones(Settings(values).section("zones"));
  constexpr Vec2 kCell{2 * kHalf.x / kCellsAlong, 2 * kHalf.y / kCellsAcross};
  for (int column = 0; column < kCellsAlong; ++column) {
    for (int row = 0; row < kCellsAcross; ++row) {
      const Vec2 from = Vec2{column * kCell.x, row * kCell.y} - kHalf;
      picture.box(frame(from, kCell), benefitFill(zones.benefit(from + kCell / 2)));
    }
  }
  constexpr Vec2 kArea{kHalf.x - pitch::kPenaltyAreaX, 2 * pitch::kPenaltyAreaHalfWidth};
  for (const Frame& mark :
       {frame(-kHalf, {kHalf.x, 2 * kHalf.y}), frame(-kHalf, kHalf * 2), frame({-kHalf.x, -kArea.y / 2}, kArea),
        frame({pitch::kPenaltyAreaX, -kArea.y / 2}, kArea)}) {
    picture.box(mark, "class='mark'");
  }
  picture.text(corner + Vec2{0, -8}, caption, "");
}

void drawBenefitScale(Picture& picture, Vec2 corner) {
  constexpr int kSteps = 20;
  for (int step = 0; step < kSteps; ++step) {
    picture.box({corner + Vec2{step * 8.0, 0}, {8, 10}}, benefitFill((step + 0.5) / kSteps));
  }
  picture.text(corner + Vec2{kSteps * 8 + 8, 9}, "benefit from 0 to 1; the team attacks to the right", "note");
}

double shareOfRun(const Tuning& tuning, const Tuning::Stage& stage) {
  return static_cast<double>(stage.games) / static_cast<double>(tuning.stages.back().games);
}

void drawScores(Picture& picture, const Frame& frame, const Tuning& tuning, const std::string& score_name) {
  std::vector<Vec2> points;
  Range range;
  for (const Tuning::Stage& stage : tuning.stages) {
    points.push_back({shareOfRun(tuning, stage), stage.score});
    range = {std::min(range.low, stage.score), std::max(range.high, stage.score)};
  }
  if (range.low == range.high) range.high = 1;
  picture.text(frame.corner + Vec2{0, -8}, fmt::format("The probes' {}, stage by stage", score_name), "");
  picture.chart(frame, range, 0, points);
  picture.text(frame.corner + frame.size + Vec2{0, 14}, fmt::format("{} games", tuning.stages.back().games),
               "note end");
}

/// Returns the height that it used.
double drawPaths(Picture& picture, Vec2 corner, const TuningPlan& plan, const Tuning& tuning) {
  constexpr double kColumnWidth = (kPageWidth - kPageMargin) / kPathsInRow;
  double height = 0;
  for (std::size_t index = 0; index < plan.settings.size(); ++index) {
    const TunedSetting& setting = plan.settings[index];
    if (index % kPathsInRow == 0) height += kPathRowHeight;
    const Vec2 place = corner + Vec2{kColumnWidth * static_cast<double>(index % kPathsInRow), height - kPathRowHeight};
    std::vector<Vec2> points{{0, setting.start}};
    for (const Tuning::Stage& stage : tuning.stages) points.push_back({shareOfRun(tuning, stage), stage.values[index]});
    picture.text(place, setting.key, "note");
    picture.text(place + Vec2{0, 14}, fmt::format("{} to {}", setting.start, tuning.values.at(setting.key)), "note");
    picture.chart({place + Vec2{0, 20}, {kColumnWidth - kPageMargin, 60}}, setting.range, setting.start, points);
  }
  return height;
}

}  // namespace

std::string plotTuning(const TuningPlan& plan, const Tuning& tuning, const SettingValues& start,
                       const std::string& title, const std::string& score_name) {
  SettingValues tuned = tuning.values;
  tuned.insert(start.begin(), start.end());
  Picture picture;
  picture.text({kPageMargin, 35}, title, "title");
  drawScores(picture, {{kPageMargin, 75}, {kPageWidth - 2 * kPageMargin, 150}}, tuning, score_name);
  drawZones(picture, {kPageMargin, 275}, start, "Zone benefits before");
  drawZones(picture, {kPageWidth - kPageMargin - 2 * pitch::kHalfLength * kPitchScale, 275}, tuned, "After");
  drawBenefitScale(picture, {kPageMargin, 557});
  constexpr double kPathsTop = 605;
  return picture.finish(kPathsTop + drawPaths(picture, {kPageMargin, kPathsTop}, plan, tuning));
}

}  // namespace regista
