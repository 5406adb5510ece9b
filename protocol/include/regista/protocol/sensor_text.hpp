// What the server sends to players and coaches, in protocol 19. Each function appends one message to `out`.
#pragma once

#include <regista/protocol/other_parameters.hpp>
#include <regista/protocol/percept_details.hpp>
#include <string>
#include <vector>

namespace regista {

/// `server_param`, `player_param` and every `player_type`.
std::vector<std::string> parameterMessages(const Rules& rules, const OtherParameters& others = {}, int protocol = 19);

/// The answer to a player's or a coach's `init`.
void writeWelcome(std::string& out, const Enrolment& enrolment);

void writeRefereeCall(std::string& out, int time, const RefereeCall& call);
void writeTypeChange(std::string& out, const TypeChange& change);

void writeBodySense(std::string& out, const BodySense& body, std::optional<PlayerId> attention,
                    const ArmSense& arm = {});

/// Without `details`, landmarks do not change and nobody points.
void writeSight(std::string& out, int time, const Sight& sight, Side observer, const TeamNames& names,
                const SightDetails* details = nullptr);

/// `direction` is from the listener's body. `speech.number` is 0 for an opponent.
void writeSpeech(std::string& out, int time, double direction, const Speech& speech);

/// Such as `(p "Name" 1 goalie)`.
void writePlayerName(std::string& out, const PlayerState& player, const TeamNames& names);

/// What a coach sees. `head` is "see_global" or "ok look".
void writeOverview(std::string& out, std::string_view head, const MatchState& state, const TeamNames& names);

void writeFullState(std::string& out, const MatchState& state, PlayerId receiver, const ArmSense& arm,
                    std::optional<PlayerId> ball_holder);

}  // namespace regista
