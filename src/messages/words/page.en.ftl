## The frame

nav-boards = Boards
nav-add = Add
nav-guide = Practice
nav-history = History
nav-copy = Another copy
close = Close
undo = Undo
open-twin = Open the game's copy
bring-back = Bring them back
leave = Leave it so
lost-title = The program has ended
lost-text = Every move that you saw is saved. To go on, start the program again, and close this tab.
or-choose = or choose it on the disk
unreadable-upload = That file cannot be read.

## A file in trouble, and another file

looking = Looking at the file…
repair = Repair
other-file = Choose another file
new-file = Start a new file
looked-in = Where the program looked
now = Now
after-repair = After the repair
absent = Not in the file
files-title = Choose a file
files-lead = The game's file is sudoku.data, in the folder of SudokuKiller.exe.
folder = Folder
go = Go
folder-up = Up one folder
new-file-here = Start a new file in this folder

## The collection

your-boards = Your boards
start = Play
go-on = Go on playing
nothing-to-play = Nothing to play yet
no-boards = This file is empty.
all-solved = Every board is solved.
search = Search
search-example = 21, 5-9, X-wing
status = Status
any = any
unsolved = unsolved
new = new
started = started
solved = solved
duplicates = duplicates
difficulty = Difficulty
easy = easy
medium = medium
hard = hard
diabolical = diabolical
order = Order
order-file = as in the file
order-id = by number
order-newest = newest first
order-easiest = easiest first
order-hardest = hardest first
order-progress = by progress
still-rating = { $found } so far. Rating the rest…
select = Select: { $board }
select-all = Select all

## Selected boards

selection = Selected boards
selected = Selected: { $count }
print = Print…
export = Export…
reset = Reset
delete = Delete
deselect = Deselect
print-title = Print
per-sheet = Boards on a sheet
with-solutions = Solutions
with-entries = My digits
print-preview = Preview
print-now = Print
export-title = Save the boards in a file
export-data = For Sudoku Killer, with my progress
export-line = As text, a puzzle on each line
export-sdk = As text, nine rows for each puzzle
export-opensudoku = For OpenSudoku, on a phone

## A board

print-this = Print this board…

## Adding

add-title = Add boards
add-generate = Generate
add-type = Type one in
add-paste = Paste or drop
technique = Must need
how-many = How many
generate = Generate
paste-here = Paste puzzles here
paste-example = Nine rows of nine, or 81 cells in a line. A dot or 0 is an empty cell.
pasted-text = the text
drop-puzzles = Drop a file of puzzles here
new-board = New board
add-typed = Add this board
type-first = Type the puzzle first.

## History and merging

history-lead = Every change to the file is here, the game's too. Any of them can be taken back.
older = Show older changes
look = See the boards
then = Then
version-differs = After this change, these boards were not as they are now.
version-same = After this change, the boards were as they are now.
restore-board = Restore this board
restore-file = Restore the whole file
copy-lead = Do you play on two computers? Bring sudoku.data from the other one. You will see what it adds before anything changes.
drop-copy = Drop the other sudoku.data here
merge = Merge
after-merge = After the merge
nothing-to-merge = That copy has nothing that you lack.

## Practice

guide-lead = Choose a technique, and you get a position in which it is the next step. Your boards do not change.
guide-terms = Before you start
read = Read about it
