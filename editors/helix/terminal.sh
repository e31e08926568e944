# Drives an editor under tmux as a user would. The suites of Helix and Emacs source it, define their
# `test_*` functions, and call `run_tests`. SUDOKU_LSP names the server.

docs=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../docs" && pwd)
patience_seconds=20

# A puzzle and its solution, in the file's box order. `_` is an empty cell.
givens=__64____7______1__728_________812_______96_71__2_4_9______9____74____63__3____4__
solution=136429587954867123728351694973812645485396271162547983261394758749518632835276419

# Usage: board ID STATE [TYPE]. Prints the puzzle's line; each digit beyond the givens has the TYPE.
board() {
  local types="" at
  for ((at = 0; at < 81; at++)); do
    case ${givens:at:1}${2:at:1} in
      __) types+=p ;;
      _?) types+=$3 ;;
      *) types+=w ;;
    esac
  done
  printf '%s|%s|%s|%s\r\n' "${givens//_/ }" "$types" "${2//_/ }" "$1"
}

fresh() { board "$1" "$givens"; }
solved() { board "$1" "$solution" h; }
# Usage: entered ID DIGIT [TYPE]. The digit is in the first cell, where 1 is right.
entered() { board "$1" "$2${givens:1}" "${3:-u}"; }
# After the first hint: 7 in r2c6.
hinted() { board "$1" "${givens:0:14}7${givens:15}" h; }

# Usage: documented PAGE N. Prints the page's Nth block of code.
documented() {
  awk -v wanted="$2" '/^```/ { inside = !inside; count += inside; next } inside && count == wanted' "$docs/$1"
}

terminal() {
  tmux -u -L "$socket" -f /dev/null "$@"
}

# Runs a command on a screen that is wide enough for a whole line of the file.
launch() {
  terminal new-session -d -x 280 -y 40 "$@"
}

# Takes tmux's names of keys; any other word is typed.
press() {
  terminal send-keys "$@"
}

paste_text() {
  terminal set-buffer -- "$1" \; paste-buffer -p
}

screen() {
  terminal capture-pane -p
}

# Usage: await WHAT COMMAND...
await() {
  local deadline=$((SECONDS + patience_seconds))
  until "${@:2}"; do
    if ((SECONDS > deadline)); then
      echo "Gave up waiting for $1. The screen:"
      screen | cat -s
      return 1
    fi
    sleep 0.05
  done
}

shows() { grep -qE -- "$1" <<<"$(screen)"; }
lacks() { ! shows "$1"; }

# Both take a regular expression.
see() { await "\"$1\"" shows "$1"; }
see_no() { await "the end of \"$1\"" lacks "$1"; }

# Usage: see_saved FILE <EXPECTED_BYTES
see_saved() {
  cat >"$HOME/expected"
  await "the bytes of $1" cmp -s "$HOME/expected" "$1"
}

# Runs in both suites, with the `start`, `act` and `save` of each.
test_solve_fills_only_its_board() {
  { fresh 7; fresh 8; } >sudoku.data
  start sudoku.data
  act Solve
  save
  { solved 7; fresh 8; } | see_saved sudoku.data
}

# Gives each test an empty home and history, an empty folder and a tmux of its own.
run_test() (
  set -e
  socket=sudoku-test-$BASHPID
  HOME=$(mktemp -d)
  unset TMUX XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME XDG_STATE_HOME
  export SUDOKU_LSP_HOME=$HOME/store
  export HOME TMUX_TMPDIR=$HOME PATH=$HOME/bin:$PATH LC_ALL=C.UTF-8 LANGUAGE=en SHELL=/bin/sh
  trap 'terminal kill-server || true; rm -rf "$HOME"' EXIT
  mkdir "$HOME/bin" "$HOME/game"
  ln -s "$SUDOKU_LSP" "$HOME/bin/sudoku-lsp"
  cd "$HOME/game"
  "$1"
)

# Usage: run_tests [PART_OF_A_NAME]
run_tests() {
  local name output status passed=0 failed=0
  for name in $(compgen -A function test_ | grep -- "${1:-}"); do
    # Not as a condition, which would turn off `set -e` inside the test.
    output=$(run_test "$name" 2>&1)
    status=$?
    name=${name#test_}
    if ((status == 0)); then
      passed=$((passed + 1))
      echo "ok    ${name//_/ }"
    else
      failed=$((failed + 1))
      printf 'FAIL  %s\n%s\n' "${name//_/ }" "$output"
    fi
  done
  echo "$passed passed, $failed failed"
  ((failed == 0 && passed > 0))
}
