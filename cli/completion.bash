# Bash completion of Regista's commands and options, which it reads from --help. Other words complete as files.
# For a program of your own: complete -o default -F _regista my_team
_regista() {
  local program=${1/#\~/$HOME} word=$2 typed="${COMP_WORDS[*]:1:COMP_CWORD-1}" command next=()
  while read -r command; do
    # A command may have two words, such as `train chances`.
    if [[ $command == "${typed:+$typed }"* ]]; then
      command=${command#"${typed:+$typed }"}
      next+=("${command%% *}")
    elif [[ $word == -* && "$typed " == "$command "* ]]; then
      # shellcheck disable=SC2086
      mapfile -t next < <("$program" $command --help | sed -En 's/^  (-. \[ )?(--[a-z-]+).*/\2/p')
    fi
  done < <("$program" --help 2>/dev/null | sed -En 's/^  ([a-z]+( [a-z]+)?)  .*/\1/p')
  mapfile -t COMPREPLY < <(compgen -W "${next[*]}" -- "$word")
}
complete -o default -F _regista regista
