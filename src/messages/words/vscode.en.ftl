## The board panel

waiting = No answer yet, so the board may be out of date. If that lasts, click in the text and run "{ $command }".
key-too-late = Another board came into view just then, so that key did nothing.
file-closed = { $file } is closed. Open it to go on.
open-file = Open the file
file-binary = VS Code cannot read { $file } as text. It may be damaged, or gone.
repair-file = Repair File
not-sudoku = VS Code no longer takes { $file } for a sudoku file.
treat-as-sudoku = Treat it as one
show-steps = Show the Steps

## New Board

new-board = New Board
empty = Empty
empty-means = type or paste the givens yourself
easy = Easy
easy-means = scanning the boxes is enough
medium = Medium
medium-means = singles of every kind
hard = Hard
hard-means = needs pencil marks
diabolical = Diabolical
diabolical-means = needs large wings or chains

## Go to Board

go-to = Go to Board
go-to-prompt = Type an id, words such as "started hard", or a technique
go-to-many = Go to Board: only the start of the list is shown, so type to narrow it
board-gone = Board { $id } is no longer in the file.
practise = Practise a Technique

## Commands on several boards

which-boards = Which boards?
this-board = This board
all-boards = All boards
some-boards = Chosen boards…
some-boards-means = such as 2,5-7, solved, duplicates or X-wing
delete = Delete Boards
reset = Reset Boards
reset-all = Clear entries and hints
reset-hints = Clear only the hints
sort = Sort Boards
sort-id = By id
sort-rating = By difficulty
sort-progress = By progress

## Print Boards

print = Print Boards
print-size-prompt = How many boards on a sheet?
print-6 = 6 on a sheet
print-4 = 4 on a sheet
print-2 = 2 on a sheet
print-2-means = with room for notes
print-1 = 1 on a sheet
print-1-means = large print
print-solutions-prompt = Add the solutions?
print-plain = Without solutions
print-solutions = With solutions
print-solutions-means = small, on sheets of their own
printed = The page opens in your browser, where you can print it. It is saved as { $file }
printed-remotely = The page is saved as { $file }. Right-click it in the Explorer, choose Download, then open it and print it.
printed-no-browser = The browser could not be opened. To print the page, open this file in it: { $file }

## Commands in the text

no-board-here = This command has nothing to do on this line.
done = Done: { $action }
copied = Copied the puzzle, row by row
text-changed = The text changed meanwhile, so nothing was done. Try again.
read-only = { $file } is read-only, so nothing was changed.
show-list = Show the List
list-title = Sudoku: the list

## Repair File

repair-title = Repair of { $file }
repair-did = What the repair did
repair-unsaved = Nothing is saved yet. To take the repair back, click in the text and choose Undo.
repair-changed = The text has changed since this repair, and is not saved.
repair-saved = The file has no unsaved changes.
save-for-game = Save for the Game

## Merge with Another Copy

merge = Merge
merge-choose = Choose the copy to merge into { $file }
merge-gave-way = The list names what gave way or was left out.
merge-save = Save to keep this, or Undo to take it back.

## History

history-title = History of { $file }
history-prompt = Choose a version to see how it differs. That changes nothing yet.
history-another = Choose Another Version
