// Words for error messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace regista {

/// A user's text in double quotes, cut short if long, with control and invisible characters escaped.
std::string inQuotes(std::string_view text);

/// The end of a message about an unknown `name`: the nearest of `valid`, then all of them if they are few.
std::string suggestName(std::string_view name, const std::vector<std::string>& valid);

}  // namespace regista
