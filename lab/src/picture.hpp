// Simple charts in SVG.
#pragma once

#include <fmt/format.h>

#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <regista/config/settings.hpp>
#include <regista/core/geometry.hpp>
#include <vector>

namespace regista {

inline constexpr double kPageWidth = 960;
inline constexpr double kPageMargin = 50;

struct Frame {
  Vec2 corner;
  Vec2 size;
};

class Picture {
 public:
  void text(Vec2 at, const std::string& words, std::string_view style) {
    body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' class='{}'>{}</text>\n", at.x, at.y, style,
                         boost::property_tree::xml_parser::encode_char_entities(words));
  }

  void box(const Frame& frame, std::string_view attributes) {
    body_ += fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' {}/>\n", frame.corner.x,
                         frame.corner.y, frame.size.x, frame.size.y, attributes);
  }

  /// `points` have x from 0 to 1 and y within `range`.
  void curve(const Frame& frame, Range range, const std::vector<Vec2>& points, std::string_view style) {
    body_ += fmt::format("<polyline class='{}' points='", style);
    for (const Vec2 point : points) {
      body_ += fmt::format("{:.1f},{:.1f} ", frame.corner.x + frame.size.x * point.x,
                           frame.corner.y + frame.size.y * (range.high - point.y) / (range.high - range.low));
    }
    body_ += "'/>\n";
  }

  /// With a dashed line at `reference`.
  void chart(const Frame& frame, Range range, double reference, const std::vector<Vec2>& points) {
    box(frame, "class='chart'");
    curve(frame, range, {{0, reference}, {1, reference}}, "reference");
    curve(frame, range, points, "curve");
    text(frame.corner + Vec2{-4, 9}, fmt::format("{:.3g}", range.high), "note end");
    text(frame.corner + Vec2{-4, frame.size.y}, fmt::format("{:.3g}", range.low), "note end");
  }

  [[nodiscard]] std::string finish(double height) const {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' width='{0}' height='{1}'>\n<style>"
        "text{{font:13px sans-serif;fill:#222}}.title{{font-size:20px}}.note{{font-size:11px;fill:#555}}"
        "rect{{shape-rendering:crispEdges}}.end{{text-anchor:end}}.chart{{fill:#f6f7f9;stroke:#ccc}}.mark{{fill:none;"
        "stroke:#333}}"
        ".curve{{fill:none;stroke:#1f66b3;stroke-width:2}}.reference{{stroke:#888;stroke-dasharray:4 3}}"
        "</style>\n<rect width='100%' height='100%' fill='#fff'/>\n{2}</svg>\n",
        kPageWidth, height, body_);
  }

 private:
  std::string body_;
};

}  // namespace regista
