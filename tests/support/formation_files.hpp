// Writes formations in the formats of helios-base and agent2d.
#pragma once

#include <fmt/format.h>

#include <regista/config/team_config.hpp>

namespace regista::test {

inline FormationSamples fourSamples() {
  FormationSamples samples;
  for (const Vec2 ball : {Vec2{54.5, -36}, Vec2{50, 36}, Vec2{-54.5, 0}, Vec2{0, 1}}) {
    FormationSample& sample = samples.emplace_back(FormationSample{ball});
    for (int index = 0; index < kTeamSize; ++index) sample.players[index] = ball / 2 + Vec2{index - 20.25, index * 1.5};
  }
  return samples;
}

inline std::string jsonFormation(const FormationSamples& samples, std::string_view method = "DelaunayTriangulation") {
  std::string text = fmt::format(
      "{{\n  \"version\" : \"\",\n  \"method\" : \"{}\",\n  \"role\" : [\n"
      "    {{ \"number\" : 1, \"name\" : \"Goalie\", \"type\" : \"G\", \"side\" : \"C\", \"pair\" : 0 }}\n"
      "  ],\n  \"data\" : [",
      method);
  for (int index = 0; const auto& [ball, players] : samples) {
    text += fmt::format("{}\n\t{{\n\t\"index\" : {},\n\t\"ball\" : {{ \"x\" : {}, \"y\" : {} }}", index > 0 ? "," : "",
                        index, ball.x, ball.y);
    for (int number = 1; const Vec2 spot : players) {
      text += fmt::format(",\n\t\"{}\" : {{ \"x\" : {:6.2f}, \"y\" : {:6.2f} }}", number++, spot.x, spot.y);
    }
    text += "\n\t}";
    ++index;
  }
  return text + "\n  ]\n}\n";
}

inline std::string textFormation(const FormationSamples& samples, int version) {
  std::string text = fmt::format("Formation DelaunayTriangulation {}\nBegin Roles\n", version);
  for (int number = 1; number <= kTeamSize; ++number) {
    text += fmt::format("{} {}\n", number, version == 2 ? "Player 0" : "MF Player 0 marker x");
  }
  text += fmt::format("End Roles\nBegin Samples 2 {}\n", samples.size());
  for (int index = 0; const auto& [ball, players] : samples) {
    text += fmt::format("----- {} -----\nBall {} {}\n", index++, ball.x, ball.y);
    for (int number = 1; const Vec2 spot : players) text += fmt::format("{} {} {}\n", number++, spot.x, spot.y);
  }
  return text + "End Samples\nEnd\n";
}

inline std::string staticFormation(const Spots& spots) {
  std::string text = "Formation Static\n# Before the kick-off.\n";
  for (int number = 1; const Vec2 spot : spots) text += fmt::format("{} Player {:7} {:7}\n", number++, spot.x, spot.y);
  return text;
}

}  // namespace regista::test
