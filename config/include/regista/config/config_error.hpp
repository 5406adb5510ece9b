#pragma once

#include <stdexcept>

namespace regista {

/// A fault in a user's file. The message starts with `file:line:` wherever a line is to blame.
class ConfigError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace regista
