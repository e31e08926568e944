#!/usr/bin/env bash
# Tests Helix with the configuration of docs/helix.md. Usage: test.sh [PART_OF_A_NAME]
set -uo pipefail
source "$(dirname "$0")/terminal.sh"

# Usage: configure N. Adds the page's Nth block of code to the configuration.
configure() {
  mkdir -p ~/.config/helix
  documented helix.md "$1" >>~/.config/helix/languages.toml
}

# Usage: start FILE. Only a diagnostic shows that the server is there, so each test's file has one.
start() {
  configure 1
  launch hx "$1"
  see "^●"
}

# Usage: act TITLE. The menu has no filter. With the cursor on line 1, it starts on the screen's row 2.
act() {
  local row
  press Space a
  see "$1"
  for ((row = $(screen | grep -nE -- "$1" | cut -d: -f1); row > 2; row--)); do
    press Down
  done
  press Enter
}

# Saves once the server's edit is in.
save() {
  see '\[\+\]'
  press :write Enter
}

test_diagnostics_are_marked_and_listed() {
  { entered 7 5; entered 8 1 p; } >sudoku.data
  start sudoku.data
  see "^● +1 "
  see "^● +2 "
  press Space d
  see "wrong-entry"
  see "type-mismatch"
}

test_the_settings_reach_the_server() {
  { entered 7 5; fresh 8; } >sudoku.data
  configure 2
  start sudoku.data
  see "^● +2 "
  see "^ +1 "
}

test_a_Polish_system_gets_Polish() {
  { fresh 7; fresh 8; } >sudoku.data
  export LANGUAGE=pl
  start sudoku.data
  press Space k
  see "Plansza 7"
}

test_hover_draws_the_board() {
  { fresh 7; fresh 8; } >sudoku.data
  start sudoku.data
  press l l Space k
  see "Board 7"
  see 'r1 +\. +\. +\[6\]'
  see 'r9 +\. +\. +\. +\| 6  3'
}

test_a_quick_fix_mends_the_line() {
  entered 7 1 p >sudoku.data
  start sudoku.data
  act Renormalize
  see_no "^●"
  save
  entered 7 1 | see_saved sudoku.data
}

test_a_hint_gives_its_reason() {
  { fresh 7; fresh 8; } >sudoku.data
  start sudoku.data
  act Hint
  see "Hidden single: r2c6 "
  save
  { hinted 7; fresh 8; } | see_saved sudoku.data
}

test_format_makes_the_safe_repairs() {
  { entered 7 1 p; printf '\r\n'; fresh 8; } >sudoku.data
  start sudoku.data
  press :format Enter
  save
  { entered 7 1; fresh 8; } | see_saved sudoku.data
}

test_the_documented_command_mends_line_ends() {
  fresh 7 | tr -d '\r' >sudoku.data
  start sudoku.data
  press ":line-ending crlf" Enter
  save
  fresh 7 | see_saved sudoku.data
  see_no "^●"
}

test_the_file_is_known_in_any_letter_case() {
  local name
  configure 1
  launch hx
  for name in Sudoku.data SUDOKU.DATA sudoku-old.data Easy.Sudoku.data; do
    entered 7 6 >"$name"
    see "NOR"
    press ":open $name" Enter
    see "NOR +$name .*● 1"
  done
}

hx --version
run_tests "$@"
