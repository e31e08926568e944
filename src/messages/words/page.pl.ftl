## The frame

nav-boards = Plansze
nav-add = Dodaj
nav-guide = Ćwiczenia
nav-history = Historia
nav-copy = Inna kopia
close = Zamknij
undo = Cofnij
open-twin = Otwórz kopię gry
bring-back = Odzyskaj
leave = Zostaw tak
lost-title = Program zakończył działanie
lost-text = Wszystkie widoczne ruchy są zapisane. Aby grać dalej, uruchom program ponownie, a tę kartę zamknij.
or-choose = albo wybierz go z dysku
unreadable-upload = Nie można odczytać tego pliku.

## A file in trouble, and another file

looking = Sprawdzanie pliku…
repair = Napraw
other-file = Wybierz inny plik
new-file = Utwórz nowy plik
looked-in = Przeszukane foldery
now = Teraz
after-repair = Po naprawie
absent = Nie ma jej w pliku
files-title = Wybierz plik
files-lead = Plik gry to sudoku.data. Leży w tym samym folderze co SudokuKiller.exe.
folder = Folder
go = Przejdź
folder-up = Folder wyżej
new-file-here = Utwórz nowy plik w tym folderze

## The collection

your-boards = Twoje plansze
start = Graj
go-on = Graj dalej
nothing-to-play = Na razie nie ma w co grać
no-boards = Ten plik jest pusty.
all-solved = Wszystkie plansze są rozwiązane.
search = Szukaj
search-example = 21, 5-9, X-wing
status = Status
any = bez znaczenia
unsolved = nierozwiązane
new = nowe
started = rozpoczęte
solved = rozwiązane
duplicates = duplikaty
difficulty = Trudność
easy = łatwa
medium = średnia
hard = trudna
diabolical = diabelska
order = Kolejność
order-file = jak w pliku
order-id = według numeru
order-newest = od najnowszych
order-easiest = od najłatwiejszych
order-hardest = od najtrudniejszych
order-progress = według postępu
still-rating = Na razie: { $found }. Ocenianie pozostałych…
select = Zaznacz: { $board }
select-all = Zaznacz wszystkie

## Selected boards

selection = Zaznaczone plansze
selected = Zaznaczone: { $count }
print = Drukuj…
export = Eksportuj…
reset = Zacznij od nowa
delete = Usuń
deselect = Odznacz
print-title = Drukowanie
per-sheet = Plansz na kartce
with-solutions = Rozwiązania
with-entries = Moje cyfry
print-preview = Podgląd wydruku
print-now = Drukuj
export-title = Zapisz plansze w osobnym pliku
export-data = Dla gry Sudoku Killer, z moim postępem
export-line = Jako tekst, każde sudoku w jednej linii
export-sdk = Jako tekst, każde sudoku w dziewięciu wierszach
export-opensudoku = Dla aplikacji OpenSudoku na telefon

## A board

print-this = Drukuj tę planszę…

## Adding

add-title = Dodaj plansze
add-generate = Wylosuj
add-type = Przepisz
add-paste = Wklej lub z pliku
technique = Wymagana technika
how-many = Liczba plansz
generate = Losuj
paste-here = Wklej tutaj sudoku
paste-example = Dziewięć wierszy po dziewięć pól albo 81 pól w linii. Kropka lub 0 to puste pole.
pasted-text = tekst
drop-puzzles = Upuść tutaj plik z sudoku
new-board = Nowa plansza
add-typed = Dodaj tę planszę
type-first = Najpierw przepisz sudoku.

## History and merging

history-lead = Są tu wszystkie zmiany pliku, także te z gry. Każdą można cofnąć.
older = Pokaż starsze zmiany
look = Zobacz plansze
then = Wtedy
version-differs = Po tej zmianie poniższe plansze wyglądały inaczej niż teraz.
version-same = Po tej zmianie plansze wyglądały tak samo jak teraz.
restore-board = Przywróć tę planszę
restore-file = Przywróć cały plik
copy-lead = Grasz na dwóch komputerach? Przynieś plik sudoku.data z drugiego. Zanim cokolwiek się zmieni, zobaczysz, co z niego dojdzie.
drop-copy = Upuść tutaj drugi plik sudoku.data
merge = Scal
after-merge = Po scaleniu
nothing-to-merge = W tej kopii nie ma niczego, czego tu brakuje.

## Practice

guide-lead = Wybierz technikę, a dostaniesz pozycję, w której jest ona następnym krokiem. Twoje plansze się nie zmienią.
guide-terms = Na początek
read = Przeczytaj opis
