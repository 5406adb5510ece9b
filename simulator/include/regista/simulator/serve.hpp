#pragma once

#include <regista/simulator/serve_settings.hpp>
#include <string>

namespace regista {

/// Hosts one match over UDP on the local IP `address`, until auto mode ends it or SIGINT, SIGTERM or SIGHUP arrives.
/// Reports to standard output. Throws std::runtime_error if a port is taken or a log cannot be written.
void serve(const ServeSettings& settings, const std::string& address);

}  // namespace regista
