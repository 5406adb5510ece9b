#include <regista/protocol/command_writer.hpp>

#include "connection.hpp"

namespace regista {

CoachClient::CoachClient(const ClientOptions& options)
    : Client(std::make_unique<Connection>(options, "(init " + options.team_name + " (version 19))")) {}

ClientReport CoachClient::play(const Decide& decide) {
  Connection& server = connection();
  CoachPerceptReader reader(server.options().team_name);
  bool has_seen = false;
  if (hasJoined()) server.link().send("(eye on)");
  while (!server.isOver()) {
    const auto text = server.receive();
    if (!text) {
      if (!has_seen) server.link().send("(eye on)");  // The first may have been lost.
      continue;
    }
    const ServerMessage message = reader.read(*text);
    server.note(message, *text, reader.percepts().announcements);
    if (message == ServerMessage::Think) server.link().send("(done)");
    if (message != ServerMessage::Sight) continue;

    has_seen = true;
    for (const Substitution& substitution : server.decideSafely(decide, reader.percepts()).substitutions) {
      const bool type_exists = substitution.type >= 0 && substitution.type < server.handshake().typeCount();
      if (type_exists) server.link().send(writeSubstitution(substitution).c_str());
    }
    reader.clear();
  }
  return server.report();
}

}  // namespace regista
