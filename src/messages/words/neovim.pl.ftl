### Słowa wtyczki do Neovima, w tłumaczeniu modelu językowego. Komunikat pisany małą literą stoi po „Sudoku: ”.

# The language of these words, by which the plugin knows when to ask again.
language = pl

## Commands

command-missing = podaj polecenie. Do wyboru masz: { $names }.
command-unknown = nie ma polecenia „{ $name }”. Do wyboru masz: { $names }.
command-takes-one-of = polecenie { $name } przyjmuje jedno ze słów: { $words }.
command-takes-no-argument = polecenie { $name } nie przyjmuje argumentu.
command-takes-no-range = polecenie { $name } nie przyjmuje zakresu linii.
command-not-on-board = tu działają klawisze planszy. Zamkniesz ją klawiszem q.
action-no-board = nie ma tu planszy.
action-no-damage = nie ma tu linii do naprawienia.
action-applied = wykonano „{ $title }”.
edit-unmodifiable = nie można zmienić bufora: opcja 'modifiable' jest wyłączona.
edit-overtaken = tekst zmienił się podczas pracy serwera, więc niczego nie wykonano.
file-closed = plik został zamknięty.
copy-copied = skopiowano do schowka.
copy-yanked = skopiowano do rejestru; schowek jest niedostępny.
hint-offer = Aby cofnąć tę cyfrę i zobaczyć kroki, wpisz :Sudoku steps
explain-nothing = w tej linii nie ma problemu do wyjaśnienia.
stack-too-narrow = ten widok wymaga { $count } kolumn tekstu, a okno ma { $width }.

## The server

server-timeout = serwer nie odpowiedział na czas.
server-interrupted = przerwano czekanie na serwer.
server-stopped = serwer zatrzymał się i nie odpowiedział.
typing-unmended = serwer nie odpowiedział, więc ostatnie zmiany zapisano tak, jak je wpisano.
health-attached = { $name }: serwer jest podłączony

## Saving, history and merging

save-no-name = ten bufor nie ma nazwy pliku. Nadaj ją poleceniem :file sudoku.data.
save-read-only = ten bufor jest tylko do odczytu, więc nie został zapisany.
save-failed = nie zapisano. { $reason }
sync-restless = inny program ciągle zmienia ten plik.
notice-button = { $title }: wpisz :Sudoku { $command }
notice-has-details = Aby zobaczyć całą listę, wpisz :Sudoku details
notice-no-question = żadne pytanie nie czeka na odpowiedź.
notice-no-details = nie było komunikatów o tym pliku.
history-prompt = Którą wersję pokazać?
history-restore = Co przywrócić?
merge-which = Z którą kopią scalić?
merge-undo = Cofniesz to klawiszem u.

## Lists

list-prompt = Którą planszę otworzyć? (wszystkich: { $count })
list-prompt-filtered = Którą planszę otworzyć? (pasujących do „{ $words }”: { $count })
list-wait = Poczekaj na oceny (jeszcze { $count }); bez nich filtr trudności pomija plansze
list-waiting = ocenianie plansz (jeszcze { $count }). CTRL-C przerywa.
list-more = Pokaż więcej (jeszcze { $count })
list-filter = Szukaj według słów, np. „rozpoczęta trudna”, lub numeru
list-which = Słowa lub numer planszy:
list-empty = w tym pliku nie ma plansz. Aby dodać pierwszą, wpisz :Sudoku new.
list-no-match = żadna plansza nie pasuje do „{ $words }”.
list-gone = planszy { $id } nie ma już w pliku.
practice-which = Którą technikę ćwiczyć?

## Printing

print-opened = wydrukuj stronę z przeglądarki. Jeśli się nie otworzyła, jest tutaj:
print-not-opened = nie znaleziono przeglądarki. Aby wydrukować stronę, otwórz ten plik:

## The board's messages

board-paused = Serwer się zatrzymał. Twoje cyfry nie przepadły, a następny ruch uruchomi go ponownie.
board-closed = plik został zamknięty, a wraz z nim jego plansza.
board-other-name = Aby zapisać kopię lub zmienić nazwę pliku, najpierw zamknij planszę klawiszem q.
board-restless = Tekst ciągle się zmieniał, więc ruch nie został wykonany.
board-which-digit = Którą cyfrę podświetlić? Naciśnij 1-9 albo 0, aby zgasić.
board-no-offer = Nie ma teraz żadnej propozycji.
board-wrong-key = Ten klawisz tu nie działa. Po prostu wpisz cyfrę; ? pokazuje klawisze.
cell-candidates = Kandydaci w tym polu: { $digits }
cell-struck = Skreślone cyfry: { $digits }

## Round the grid. A "side" word, and a legend's beside it, has 10 columns.

legend-crossing = tu się przecinają
legend-open = tu rozwiązania się różnią
legend-given = wzorzec
legend-entry = wpis
legend-hint = podpowiedź
legend-conflict = konflikt
side-move = kursor
side-digit = cyfra
side-clear = wyczyść
side-redo = ponów
side-save = zapisz
side-boards = plansze
side-keys = klawisze
side-givens = wzorzec
side-candidates = kandydaci
side-nudge = wskazówka
side-hint = podpowiedz
side-solve = rozwiąż
side-reset = od nowa
side-new = nowa
side-note = notatka
side-highlight = podświetl
side-check = sprawdź
side-rewind = do błędu
keypad-left = zostało
button-undo = cofnij

## The board's title and footer

title-no-name = [Bez nazwy]
mode-play = gra
mode-pencil = ołówek
mode-givens = edycja wzorca
mode-digit-first = najpierw cyfra
footer-back = b wstecz
footer-guide = K opis
footer-dismiss = Esc ukryj
footer-other-boards = o inne plansze · N nowa plansza
footer-apply-fix = Enter popraw · f następna poprawka
footer-choose-fix = f wybierz poprawkę
footer-leave-givens = e graj
footer-type-givens = wpisuj wierszami, 0 to puste pole
footer-leave-pencil = p graj
footer-strike = 1-9 skreśl/przywróć · c notatki
footer-note = 1-9 notatka · c kandydaci
footer-leave-digit-first = d najpierw pole
footer-digit-first = kliknij cyfrę, potem jej pola
footer-help = Enter podpowiedz
footer-hide-candidates = c ukryj kandydatów
footer-keys = ? klawisze
footer-close = q zamknij
footer-more = m więcej ({ $page }/{ $pages })
footer-version = j k przewiń · Enter przywróć… · q wróć
footer-reader = j k przewiń · q wróć
footer-guide-page = j k przewiń · Enter ćwicz… · q wróć
footer-end-practice = T zakończ ćwiczenie

## The list of the board's keys

key-go = Przejdź do sąsiedniego pola; działają też strzałki
key-row-ends = Przejdź na początek lub koniec wiersza
key-digit = Wpisz cyfrę w pole; z ołówkiem: zanotuj ją lub skreśl
key-mark = Zanotuj lub skreśl cyfrę, nie biorąc ołówka
key-blank = Zostaw pole puste
key-clear = Wyczyść pole
key-backspace = Wyczyść pole; we wzorcu cofnij ostatnio wpisane
key-undo = Cofnij
key-redo = Ponów
key-pencil = Ołówek: robi notatki albo skreśla widocznych kandydatów
key-candidates = Pokaż lub ukryj kandydatów
key-highlight = A potem cyfra: podświetl ją na stałe
key-digit-first = Najpierw cyfra: kliknij cyfrę pod planszą, a potem jej pola
key-help = Podpowiedź etapami: wskazówka, kolejne części, wykonanie kroku
key-back = Wróć o jeden etap podpowiedzi
key-nudge = Daj wskazówkę
key-conclusion = Pokaż wniosek, a potem wykonaj krok
key-guide = Przeczytaj o tej technice
key-check = Sprawdź: policz błędne wpisy; za drugim razem pokaż je
key-rewind = Wróć do chwili sprzed pierwszego błędu
key-clear-hints = Usuń podpowiedzi, a zostaw swoje wpisy
key-solve = Rozwiąż
key-reset = Zacznij od nowa
key-offer = Przyjmij propozycję widoczną pod planszą
key-turn = Poprzednia lub następna plansza
key-next-unsolved = Następna nierozwiązana plansza
key-list = Otwórz inną planszę z listy
key-practise = Ćwicz technikę albo zakończ ćwiczenie
key-new = Nowa plansza
key-givens = Edytuj wzorzec albo graj
key-fix = Wybierz, jak poprawić pomyłkę we wzorcu
key-paste = Wklej sudoku
key-save = Zapisz
key-more = Pokaż dalszą część komunikatu
key-keys = Pokaż listę klawiszy
key-close = Zamknij
key-escape = Ukryj podpowiedź, wynik sprawdzania i podświetlenie albo zamknij
key-mouse = Klikaj pola, cyfry pod planszą i nazwy klawiszy. Prawy przycisk to ołówek.
