#include <boost/polygon/voronoi.hpp>
#include <regista/roles/formation.hpp>

namespace regista {
namespace {

/// Each Voronoi vertex is the centre of a Delaunay polygon, which has more than three corners if they share a circle.
std::vector<std::array<std::size_t, 3>> triangulate(const FormationSamples& samples) {
  std::vector<boost::polygon::point_data<int>> millimetres;
  for (const FormationSample& sample : samples) {
    millimetres.emplace_back(std::lround(sample.ball.x * 1000), std::lround(sample.ball.y * 1000));
  }
  boost::polygon::voronoi_diagram<double> diagram;
  boost::polygon::construct_voronoi(millimetres.begin(), millimetres.end(), &diagram);
  std::vector<std::array<std::size_t, 3>> triangles;
  for (const auto& vertex : diagram.vertices()) {
    std::vector<std::size_t> corners;
    const auto* edge = vertex.incident_edge();
    do {
      corners.push_back(edge->cell()->source_index());
      edge = edge->rot_next();
    } while (edge != vertex.incident_edge());
    // Cutting off the latest sample first treats mirrored wings alike, and is what adding them in order would give.
    while (corners.size() >= 3) {
      std::rotate(corners.begin(), std::ranges::max_element(corners), corners.end());
      triangles.push_back({corners[0], corners[1], corners.back()});
      corners.erase(corners.begin());
    }
  }
  return triangles;
}

}  // namespace

Formation::Formation(FormationSamples samples) : samples_(std::move(samples)) {
  for (const auto& corners : triangulate(samples_)) {
    const Vec2 origin = samples_[corners[0]].ball;
    const Vec2 second = samples_[corners[1]].ball - origin;
    const Vec2 third = samples_[corners[2]].ball - origin;
    const double area = second.cross(third);
    if (std::abs(area) < 1e-9) continue;  // Balls in a line, which rounding to millimetres has bent.
    triangles_.push_back({corners, origin, {-third.perpendicular() / area, second.perpendicular() / area}});
  }
}

Spots Formation::spotsFor(Vec2 ball) const {
  constexpr double kSlack = 1e-9;
  for (const Triangle& triangle : triangles_) {
    const double second = triangle.gradients[0].dot(ball - triangle.origin);
    const double third = triangle.gradients[1].dot(ball - triangle.origin);
    if (std::min({second, third, 1 - second - third}) < -kSlack) continue;
    Spots spots;
    for (int player = 0; player < kTeamSize; ++player) {
      const auto corner = [&](int index) { return samples_[triangle.samples[index]].players[player]; };
      spots[player] = corner(0) * (1 - second - third) + corner(1) * second + corner(2) * third;
    }
    return spots;
  }
  const auto nearest = std::ranges::min_element(
      samples_, {}, [&](const FormationSample& sample) { return squaredDistance(sample.ball, ball); });
  return nearest == samples_.end() ? Spots{} : nearest->players;
}

}  // namespace regista
