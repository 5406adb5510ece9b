#pragma once

#include <nlohmann/json.hpp>

namespace regista {

using OrderedJson = nlohmann::ordered_json;

/// Names from logs may hold any bytes, and JSON only UTF-8.
inline std::string jsonText(const OrderedJson& json, int indent = -1) {
  return json.dump(indent, ' ', false, OrderedJson::error_handler_t::replace);
}

/// The message without the library's code in front.
inline std::string_view jsonProblem(const OrderedJson::exception& error) {
  const std::string_view text = error.what();
  return text.substr(text.find(' ') + 1);
}

}  // namespace regista
