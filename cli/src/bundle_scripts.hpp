// The scripts of a bundle. A tournament's machine may have no program but the shell, and no /dev, so they need neither.
#pragma once

#include <string_view>

namespace regista::cli {

/// Each script starts with this.
inline constexpr std::string_view kScriptPreamble = R"sh(#!/bin/sh
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac

)sh";

inline constexpr std::string_view kProgramScript = R"sh(# The whole program, on the bundle's own libraries.
# shellcheck disable=SC2016
exec "$here/lib/loader" --library-path '$ORIGIN' "$here/lib/regista" "$@"
)sh";

inline constexpr std::string_view kOneAgentScript = R"sh(# One agent, in the foreground.
case $3 in
  1) set -- player --goalie -h "$1" ;;
  [2-9] | 10 | 11) set -- player -h "$1" ;;
  12) set -- coach -h "$1" ;;
  *)
    echo "Usage: $0 HOST DIR NUMBER [MODE]; NUMBER is 1 for the goalie, 2 to 11 for a player, 12 for the coach" >&2
    exit 2
    ;;
esac
exec "$here/regista" "$@" --team "$here/settings.yaml"
)sh";

inline constexpr std::string_view kWholeTeamScript =
    R"sh(# The whole team, in the foreground. It takes the options of `regista team`,
# or else HOST [PORT [TRAINER_PORT COACH_PORT]].
case $1 in
  '' | -*) ;;
  *) set -- -h "$1" ${2:+-p "$2"} ${4:+-P "$4"} ;;
esac
exec "$here/regista" team "$@" --team "$here/settings.yaml"
)sh";

inline constexpr std::string_view kKillScript =
    R"sh(# Ends this bundle's agents and no others: only they run its copy of the loader.
signal() {
  found=false
  for process in /proc/[0-9]*; do
    # shellcheck disable=SC3013
    [ "$process/exe" -ef "$here/lib/loader" ] && kill "-$1" "${process#/proc/}" 2>&- && found=true
  done
  $found
}

tick() {
  read -r now _ </proc/uptime
  now=${now%.*}
}

signal TERM || exit 0
# They get 2 to 3 seconds to say goodbye.
tick
deadline=$((now + 3))
while signal 0 && [ "$now" -lt "$deadline" ]; do
  sleep 0.1 2>&-
  tick
done
signal KILL
exit 0
)sh";

}  // namespace regista::cli
