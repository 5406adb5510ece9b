// The files of lab/page, which the build compiles in.
#pragma once

#include <string_view>

namespace regista {

extern const std::string_view kPageMarkup;
extern const std::string_view kPageStyle;
extern const std::string_view kPageScript;

}  // namespace regista
