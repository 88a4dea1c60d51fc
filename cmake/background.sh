# shellcheck shell=bash
# Runs commands beside the calling script, and holds their output back so that it is not mixed.

logs=build/logs

# start NAME COMMAND...
start() {
  local name=$1
  shift
  mkdir -p "$logs"
  # In a process group of its own, a command can be ended along with all that it started.
  set -m
  "$@" </dev/null >"$logs/$name.log" 2>&1 &
  set +m
  printf '%s' $! >"$logs/$name.pid"
  trap end_unfinished EXIT
}

# finish NAME: waits for the command, shows its output, and fails if it failed.
finish() {
  local status=0
  wait "$(<"$logs/$1.pid")" || status=$?
  say "Output of $1"
  cat "$logs/$1.log"
  [[ $status -eq 0 ]] || fail "The $1 step failed."
}

end_unfinished() {
  local leader
  for leader in $(jobs -pr); do kill -- "-$leader" 2>/dev/null || true; done
}
