### The Neovim plugin's words. A message that starts in lower case follows "Sudoku: ".

# The language of these words, by which the plugin knows when to ask again.
language = en

## Commands

command-missing = name a subcommand. Choose from: { $names }.
command-unknown = there is no subcommand "{ $name }". Choose from: { $names }.
command-takes-one-of = { $name } takes one of: { $words }.
command-takes-no-argument = { $name } takes no argument.
command-takes-no-range = { $name } takes no range.
command-not-on-board = use the board's keys here, or close it with q.
action-no-board = there is no board here.
action-no-damage = there is nothing to renormalize here.
action-applied = applied "{ $title }".
edit-unmodifiable = this buffer cannot be changed: 'modifiable' is off.
edit-overtaken = the text changed while the server worked, so nothing was applied.
file-closed = the file was closed.
copy-copied = copied to the clipboard.
copy-yanked = yanked; there is no clipboard.
hint-offer = To take the digit back and see the steps, type :Sudoku steps
explain-nothing = this line has no problem to explain.
stack-too-narrow = stacking needs { $count } columns of text; this window has { $width }.

## The server

server-timeout = the server did not answer (timeout).
server-interrupted = the server did not answer (interrupted).
server-stopped = the server did not answer (stopped).
typing-unmended = the server has not answered, so the last edits are written as they were typed.
health-attached = { $name }: the server is attached

## Saving, history and merging

save-no-name = this buffer has no file name. Give it one with :file sudoku.data.
save-read-only = this buffer is read-only, so it was not saved.
save-failed = not saved. { $reason }
sync-restless = another program keeps changing the file.
notice-button = { $title }: type :Sudoku { $command }
notice-has-details = For the whole list, type :Sudoku details
notice-no-question = no question is waiting.
notice-no-details = there has been no message about this file.
history-prompt = See which version?
history-restore = Restore what?
merge-which = Merge with which copy?
merge-undo = u undoes it.

## Lists

list-prompt = Go to which board? ({ $count } in all)
list-prompt-filtered = Go to which board? ({ $count } found for "{ $words }")
list-wait = Wait for the ratings ({ $count } missing); a difficulty may miss those boards
list-waiting = rating the boards ({ $count } left). CTRL-C stops.
list-more = Show more ({ $count } left)
list-filter = Filter by words, such as "started hard", or by an id
list-which = Words or an id:
list-empty = this file has no boards. :Sudoku new adds one.
list-no-match = no board matches "{ $words }".
list-gone = board { $id } is no longer in the file.
practice-which = Practise which technique?

## Printing

print-opened = print the page from your browser. If it did not open, it is here:
print-not-opened = no browser was found. Open this page in one, and print it:

## The board's messages

board-paused = The server has stopped. Your digits are safe, and the next move starts it again.
board-closed = the file was closed, so its board was closed too.
board-other-name = To write a copy or rename the file, first close the board with q.
board-restless = The text kept changing, so the move was not made.
board-which-digit = Highlight which digit? Press 1-9, or 0 for none.
board-no-offer = Nothing is on offer now.
board-wrong-key = That key does nothing here. Just type a digit; ? lists the keys.
cell-candidates = Candidates here: { $digits }
cell-struck = Struck here: { $digits }

## Round the grid. A "side" word, and a legend's beside it, has 10 columns.

legend-crossing = where they cross
legend-open = the solutions differ here
legend-given = given
legend-entry = entry
legend-hint = hint
legend-conflict = conflict
side-move = move
side-digit = digit
side-clear = clear
side-redo = redo
side-save = save
side-boards = boards
side-keys = keys
side-givens = givens
side-candidates = candidates
side-nudge = nudge
side-hint = hint
side-solve = solve
side-reset = reset
side-new = new board
side-note = note
side-highlight = highlight
side-check = check
side-rewind = rewind
keypad-left = left
button-undo = undo

## The board's title and footer

title-no-name = [No Name]
mode-play = playing
mode-pencil = pencil
mode-givens = editing givens
mode-digit-first = digit first
footer-back = b back
footer-guide = K guide
footer-dismiss = Esc dismiss
footer-other-boards = o other boards · N new board
footer-apply-fix = Enter apply the fix · f next fix
footer-choose-fix = f choose a fix
footer-leave-givens = e play
footer-type-givens = type row by row, 0 for an empty cell
footer-leave-pencil = p play
footer-strike = 1-9 strike or restore · c notes
footer-note = 1-9 note · c candidates
footer-leave-digit-first = d cell first
footer-digit-first = click a digit, then its cells
footer-help = Enter help
footer-hide-candidates = c hide candidates
footer-keys = ? keys
footer-close = q close
footer-more = m more ({ $page }/{ $pages })
footer-version = j k scroll · Enter restore… · q back
footer-reader = j k scroll · q back
footer-guide-page = j k scroll · Enter practise… · q back
footer-end-practice = T end practice

## The list of the board's keys

key-go = Move; so do the arrows
key-row-ends = Go to the start or the end of the row
key-digit = Put the digit in the cell; with the pencil, mark it
key-mark = Mark the digit without taking the pencil
key-blank = Leave the cell empty
key-clear = Clear the cell
key-backspace = Clear the cell; among givens, take back the last one
key-undo = Undo
key-redo = Redo
key-pencil = Pencil: it writes notes, or strikes the candidates shown
key-candidates = Show or hide candidates
key-highlight = Then a digit: keep that digit lit
key-digit-first = Digit first: click a digit of the keypad, then its cells
key-help = Help, a stage at a time: the nudge, each part, then apply
key-back = Go back a stage of the help
key-nudge = Nudge
key-conclusion = Show the step's conclusion, then apply it
key-guide = Read about the technique
key-check = Check: count the wrong entries; again, show them
key-rewind = Rewind to just before the first mistake
key-clear-hints = Clear the hints, and keep your entries
key-solve = Solve
key-reset = Reset
key-offer = Accept what is offered under the board
key-turn = Previous or next board
key-next-unsolved = Next board that is not solved
key-list = Open another board from the list
key-practise = Practise a technique, or end the practice
key-new = New board
key-givens = Edit the givens, or play
key-fix = Choose a fix for a typo in the givens
key-paste = Paste a puzzle
key-save = Save
key-more = More of the message
key-keys = List the keys
key-close = Close
key-escape = Drop the help, the check and the highlight; or close
key-mouse = Click a cell, the keypad or a key's name. A right click is the pencil.
