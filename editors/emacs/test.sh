#!/usr/bin/env bash
# Tests Emacs and Eglot with the configuration of docs/emacs.md. Usage: test.sh [PART_OF_A_NAME]
set -uo pipefail
source "$(dirname "$0")/../helix/terminal.sh"

# Usage: start FILE [N]. The page's Nth block of code takes the place of the first block's last form.
start() {
  mkdir -p ~/.emacs.d
  # In a fresh home, Emacs would spend minutes compiling its own packages.
  echo '(setq native-comp-deferred-compilation nil native-comp-jit-compilation nil inhibit-startup-screen t)' \
    >~/.emacs.d/early-init.el
  if (($# > 1)); then
    documented emacs.md 1 | sed '/^(with-eval-after-load/,$d'
    documented emacs.md "$2"
  else
    documented emacs.md 1
  fi >~/.emacs.d/init.el
  launch emacs -nw "$1"
  see '\[eglot:'
}

# Usage: see_counts ERRORS WARNINGS [NOTES]
see_counts() {
  see "Flymake\[$*\]"
}

# Usage: act START_OF_A_TITLE
act() {
  press M-x eglot-code-actions Enter
  see "Pick an action"
  press "$1" Enter
}

# Saves once the server's edit is in.
save() {
  see '\*\*-'
  press C-x C-s
}

test_diagnostics_are_counted_and_shown() {
  entered 7 5 >sudoku.data
  start sudoku.data
  see_counts 0 0 1
  press M-x flymake-goto-next-error Enter
  see '\[wrong-entry\]'
}

test_the_settings_reach_the_server() {
  { entered 7 5; entered 8 1 p; } >sudoku.data
  start sudoku.data 2
  see_counts 1 0
}

test_a_Polish_system_gets_Polish() {
  { fresh 7; fresh 8; } >sudoku.data
  export LANGUAGE=pl
  start sudoku.data
  press C-f
  see "Plansza 7"
}

test_hover_draws_the_board() {
  fresh 7 >sudoku.data
  start sudoku.data
  press C-f C-f
  see 'r1 +\. +\. +\[6\]'
  press M-x eldoc-doc-buffer Enter
  see 'r9 +\. +\. +\. +\| 6  3'
}

test_a_quick_fix_mends_the_line() {
  entered 7 1 p >sudoku.data
  start sudoku.data
  see_counts 1 0
  act Renormalize
  see_counts 0 0
  save
  entered 7 1 | see_saved sudoku.data
}

test_a_hint_gives_its_reason() {
  fresh 7 >sudoku.data
  start sudoku.data
  act Hint
  see "Hidden single: r2c6 "
  save
  hinted 7 | see_saved sudoku.data
}

test_format_makes_the_safe_repairs() {
  { entered 7 1 p; printf '\r\n'; fresh 8; } >sudoku.data
  start sudoku.data
  press M-x eglot-format-buffer Enter
  save
  { entered 7 1; fresh 8; } | see_saved sudoku.data
}

test_the_documented_keys_mend_line_ends_and_a_BOM() {
  { printf '\xef\xbb\xbf'; fresh 7 | tr -d '\r'; } >sudoku.data
  start sudoku.data
  see_counts 2 0
  press C-x Enter f utf-8-dos Enter
  save
  fresh 7 | see_saved sudoku.data
  see_counts 0 0
}

test_a_new_file_gets_CRLF_and_keeps_its_spaces() {
  start sudoku.data
  paste_text "$(fresh 7 | tr -d '\r')"
  press Enter
  paste_text "$(fresh 8 | tr -d '\r')"
  save
  { fresh 7; fresh 8; } | see_saved sudoku.data
}

test_the_file_is_known_in_any_letter_case() {
  entered 7 6 >Sudoku.data
  entered 7 1 p >SUDOKU.DATA
  start Sudoku.data
  see_counts 0 1
  press C-x C-f SUDOKU.DATA Enter
  see 'SUDOKU.DATA .*\[eglot:'
  press C-f # in a second file, Flymake starts only at the next command
  see_counts 1 0
}

emacs --version | sed 1q
run_tests "$@"
