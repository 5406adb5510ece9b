// Commands to protocol text, which the server's grammar always accepts. No sockets and no allocation.
#pragma once

#include <boost/static_string/static_string.hpp>
#include <regista/core/commands.hpp>

namespace regista {

/// Without the closing NUL. There is always room to append `(done)`.
using CommandText = boost::static_string<255>;

/// One datagram, empty if there is nothing to do. Numbers are rounded as by `roundForSending` and held within a
/// million. Speech that the server would not take is left out.
CommandText writeCommands(const Commands& commands);

/// A coach sends each command in a datagram of its own.
CommandText writeSubstitution(Substitution substitution);

/// Whether the server lets a player say all of these characters.
bool isSayable(const SpeechText& text);

}  // namespace regista
