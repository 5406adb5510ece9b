// The parameters that the server announces and Rules has no field for. Other teams expect to be told them all.
#pragma once

#include <map>
#include <string>

namespace regista {

struct ParameterText {
  std::string value;
  bool quoted = false;
};

using ParameterTexts = std::map<std::string, ParameterText, std::less<>>;

struct OtherParameters {
  /// With the defaults of rcssserver 19.
  OtherParameters();

  ParameterTexts server;
  ParameterTexts player;
  ParameterTexts type;  ///< The same for every player type.
};

}  // namespace regista
