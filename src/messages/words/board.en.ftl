## The header

boards = Boards
previous-board = Previous board
next-board = Next board
new-board = New board
list = All boards

## What a screen reader says of a cell

no-board = no board
cell-notes = notes { $digits }
cell-candidates = candidates { $digits }
cell-struck = struck { $digits }
in-area = part of the hint
open-cell = the solutions differ here
fixed-cell = changed by fix { $letter }

## The keypad

keypad = Digits
remaining = { $digit }: { $count } to place
erase = Clear the cell

## The help. A purpose is a button's tooltip.

help = Help
hint = Hint
hint-purpose = Show more of the next step, and at its end take it
nudge = Nudge
nudge-purpose = Say only where to look
check = Check
check-purpose = Count the wrong entries. Again, show them
back = Back
back-purpose = Show the part before
apply = Apply now
apply-purpose = Take the step now
close-help = Close the help
guide-purpose = Read about this technique
legend = Legend
strong-link = if not this, then that
weak-link = if this, then not that
fixes = Possible fixes

## The tools

modes = What a digit does
play = Play
play-purpose = Digits are your entries
pencil = Pencil
pencil-purpose = Digits write notes, or strike the candidates when those are shown
givens = Edit givens
givens-purpose = Digits are the puzzle's givens
undo = Undo
redo = Redo
switches = Ways to play
candidates = Candidates
candidates-purpose = Show every digit that fits
digit-first = Digit first
digit-first-purpose = Choose a digit on the keypad, then click its cells
whole-board = The whole board
rewind = Rewind
rewind-purpose = Go back to just before the first wrong entry
clear-hints = Clear hints
clear-hints-purpose = Remove the digits from Hint and Solve, and keep yours
solve = Solve
solve-purpose = Fill every cell
reset = Reset
reset-purpose = Go back to the givens, and clear the marks
practice = Practice
about-technique = About the technique
end-practice = End practice
end-practice-purpose = Go back to your boards

## The line on the keys

keys-play = A digit fills the cell, and Delete clears it. Shift with a digit writes a note.
keys-play-candidates = A digit fills the cell, and Delete clears it. Shift with a digit strikes a candidate.
keys-notes = A digit writes a note or removes it. Delete removes all of the cell's.
keys-strike = A digit, or a click on a candidate, strikes it or restores it. Delete restores the whole cell.
keys-digit-first = Choose a digit on the keypad, then click its cells.
keys-givens = Type the puzzle row by row, or paste it. Space, 0 or a dot leaves a cell empty.
