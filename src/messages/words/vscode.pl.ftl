## The board panel

waiting = Na razie nie ma odpowiedzi, więc plansza może być nieaktualna. Jeśli to nie minie, kliknij w tekst i użyj polecenia „{ $command }”.
key-too-late = W tej samej chwili pojawiła się inna plansza, więc ten klawisz nic nie zmienił.
file-closed = Plik { $file } jest zamknięty. Otwórz go, aby grać dalej.
open-file = Otwórz plik
file-binary = VS Code nie może odczytać pliku { $file } jako tekstu. Plik może być uszkodzony albo już go nie ma.
repair-file = Napraw plik
not-sudoku = VS Code nie traktuje już pliku { $file } jako pliku sudoku.
treat-as-sudoku = Traktuj jako plik sudoku
show-steps = Pokaż kroki

## New Board

new-board = Nowa plansza
empty = Pusta
empty-means = wpisz lub wklej własny wzorzec
easy = Łatwa
easy-means = wystarczy przeglądać kwadraty
medium = Średnia
medium-means = single każdego rodzaju
hard = Trudna
hard-means = wymaga notatek
diabolical = Diabelska
diabolical-means = wymaga dużych skrzydeł lub łańcuchów

## Go to Board

go-to = Przejdź do planszy
go-to-prompt = Wpisz numer, słowa takie jak „rozpoczęte trudne” albo nazwę techniki
go-to-many = Przejdź do planszy: widać tylko początek listy, więc wpisz coś, aby ją zawęzić
board-gone = Planszy { $id } nie ma już w pliku.
practise = Ćwicz technikę

## Commands on several boards

which-boards = Które plansze?
this-board = Ta plansza
all-boards = Wszystkie plansze
some-boards = Wybrane plansze…
some-boards-means = na przykład 2,5-7, rozwiązane, duplikaty albo X-wing
delete = Usuń plansze
reset = Zacznij plansze od nowa
reset-all = Usuń wpisy i podpowiedzi
reset-hints = Usuń tylko podpowiedzi
sort = Sortuj plansze
sort-id = Według numeru
sort-rating = Według trudności
sort-progress = Według postępu

## Print Boards

print = Drukuj plansze
print-size-prompt = Ile plansz na kartce?
print-6 = 6 na kartce
print-4 = 4 na kartce
print-2 = 2 na kartce
print-2-means = z miejscem na notatki
print-1 = 1 na kartce
print-1-means = duży druk
print-solutions-prompt = Czy dodać rozwiązania?
print-plain = Bez rozwiązań
print-solutions = Z rozwiązaniami
print-solutions-means = pomniejszonymi, na osobnych kartkach
printed = Strona otworzy się w przeglądarce i tam możesz ją wydrukować. Zapisano ją jako { $file }
printed-remotely = Stronę zapisano jako { $file }. Kliknij ten plik prawym przyciskiem w Eksploratorze, wybierz „Pobierz” (Download), a potem otwórz go i wydrukuj.
printed-no-browser = Nie udało się otworzyć przeglądarki. Aby wydrukować stronę, otwórz w przeglądarce ten plik: { $file }

## Commands in the text

no-board-here = To polecenie nie ma nic do zrobienia w tej linii.
done = Wykonano: { $action }
copied = Skopiowano sudoku, wiersz po wierszu
text-changed = Tekst w tym czasie się zmienił, więc niczego nie zrobiono. Spróbuj ponownie.
read-only = Plik { $file } jest tylko do odczytu, więc niczego nie zmieniono.
show-list = Pokaż listę
list-title = Sudoku: lista

## Repair File

repair-title = Naprawa pliku { $file }
repair-did = Co zmieniła naprawa
repair-unsaved = Niczego jeszcze nie zapisano. Aby wycofać naprawę, kliknij w tekst i wybierz „Cofnij” (Undo).
repair-changed = Tekst zmienił się po tej naprawie i nie jest zapisany.
repair-saved = Plik nie ma niezapisanych zmian.
save-for-game = Zapisz w formacie gry

## Merge with Another Copy

merge = Scal
merge-choose = Wybierz kopię do scalenia z plikiem { $file }
merge-gave-way = Na liście jest to, co zastąpiono lub pominięto.
merge-save = Zapisz plik, aby to zachować, albo cofnij zmianę.

## History

history-title = Historia pliku { $file }
history-prompt = Wybierz wersję, aby zobaczyć różnice. To jeszcze niczego nie zmieni.
history-another = Wybierz inną wersję
