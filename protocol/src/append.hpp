#pragma once

#include <fmt/core.h>

#include <iterator>
#include <string>

namespace regista {

/// Numbers come out in the shortest form that reads back exactly.
template <typename... Args>
void append(std::string& out, fmt::format_string<Args...> format, Args&&... args) {
  fmt::format_to(std::back_inserter(out), format, std::forward<Args>(args)...);
}

}  // namespace regista
