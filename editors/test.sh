#!/usr/bin/env bash
# Tests the plugins, the page and the documented configurations in the real editors. Usage: editors/test.sh [nvim|vscode|page|helix|emacs]
# SUDOKU_LSP may name a built server. A missing editor is a failure.
set -euo pipefail

fail() {
  echo "editors/test.sh: $1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || fail "$1 is not on PATH. $2"
}

case "$*" in
  "") editors=(nvim vscode page helix emacs) ;;
  nvim | vscode | page | helix | emacs) editors=("$1") ;;
  *) fail "usage: editors/test.sh [nvim|vscode|page|helix|emacs]" ;;
esac

check_nvim() {
  need nvim "Install Neovim 0.11 or later."
  nvim --clean --headless -c 'execute "cquit" !has("nvim-0.11")' || fail "the nvim on PATH is older than 0.11."
}

check_vscode() {
  need npm "Install Node.js."
  need code-server "Install it, for example from conda-forge."
  need chromium "Install it from your system's packages."
}

check_page() {
  need npm "Install Node.js."
  need chromium "Install it from your system's packages."
}

check_helix() {
  need hx "Install Helix."
  need tmux "Install it from your system's packages."
}

check_emacs() {
  need emacs "Install it from your system's packages."
  need tmux "Install it from your system's packages."
  emacs --batch --eval "(progn (package-activate-all) (require 'eglot))" 2>/dev/null ||
    fail "Emacs has no Eglot. Install it, for example as Debian's elpa-eglot."
}

test_nvim() {
  nvim --clean -l editors/nvim/tests/run.lua
}

npm_run() (
  cd editors/vscode
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    npm ci
  fi
  npm run "$1"
)

test_vscode() {
  npm_run test
}

test_page() {
  npm_run test:page
}

test_helix() {
  editors/helix/test.sh
}

test_emacs() {
  editors/emacs/test.sh
}

for editor in "${editors[@]}"; do
  "check_$editor"
done

if [[ -n ${SUDOKU_LSP:-} ]]; then
  server=$(command -v "$SUDOKU_LSP") || fail "SUDOKU_LSP names $SUDOKU_LSP, which is not a program."
  [[ $server == /* ]] || server=$PWD/$server
fi
cd "$(dirname "$0")/.."
if [[ -z ${SUDOKU_LSP:-} ]]; then
  need cargo "Install Rust, or set SUDOKU_LSP to a built server."
  server=$(cargo build --release --bin sudoku-lsp --message-format=json-render-diagnostics |
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
fi
export SUDOKU_LSP=$server

# Each test makes a store of its own. This one keeps any that forgets away from the user's history.
SUDOKU_LSP_HOME=$(mktemp -d)
export SUDOKU_LSP_HOME
trap 'rm -rf "$SUDOKU_LSP_HOME"' EXIT

for editor in "${editors[@]}"; do
  "test_$editor"
done
