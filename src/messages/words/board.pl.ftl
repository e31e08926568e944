## The header

boards = Plansze
previous-board = Poprzednia plansza
next-board = Następna plansza
new-board = Nowa plansza
list = Lista plansz

## What a screen reader says of a cell

no-board = brak planszy
cell-notes = notatki: { $digits }
cell-candidates = kandydaci: { $digits }
cell-struck = skreślone: { $digits }
in-area = część podpowiedzi
open-cell = tu rozwiązania się różnią
fixed-cell = pole zmieniane przez poprawkę { $letter }

## The keypad

keypad = Cyfry
remaining = { $digit }: { $count } do wpisania
erase = Wyczyść pole

## The help. A purpose is a button's tooltip.

help = Pomoc
hint = Podpowiedz
hint-purpose = Pokaż kolejną część następnego kroku, a na końcu go wykonaj
nudge = Wskazówka
nudge-purpose = Powiedz tylko, gdzie szukać
check = Sprawdź
check-purpose = Policz błędne wpisy, a za drugim razem je pokaż
back = Wstecz
back-purpose = Pokaż poprzednią część
apply = Wykonaj
apply-purpose = Wykonaj ten krok od razu
close-help = Zamknij podpowiedź
guide-purpose = Przeczytaj o tej technice
legend = Legenda
strong-link = jeśli nie jedno, to drugie
weak-link = jeśli jedno, to nie drugie
fixes = Możliwe poprawki

## The tools

modes = Działanie cyfr
play = Graj
play-purpose = Cyfry są twoimi wpisami
pencil = Ołówek
pencil-purpose = Cyfry są notatkami, a gdy widać kandydatów, skreślają ich
givens = Edytuj wzorzec
givens-purpose = Cyfry tworzą wzorzec sudoku
undo = Cofnij
redo = Ponów
switches = Sposób gry
candidates = Kandydaci
candidates-purpose = Pokaż wszystkie cyfry, które pasują
digit-first = Najpierw cyfra
digit-first-purpose = Wybierz cyfrę, a potem klikaj pola, do których ma trafić
whole-board = Cała plansza
rewind = Cofnij do błędu
rewind-purpose = Wróć do chwili sprzed pierwszego błędnego wpisu
clear-hints = Usuń podpowiedzi
clear-hints-purpose = Usuń podpowiedziane cyfry, a swoje wpisy zostaw
solve = Rozwiąż
solve-purpose = Wypełnij wszystkie pola
reset = Zacznij od nowa
reset-purpose = Zostaw tylko cyfry wzorca, bez wpisów i notatek
practice = Ćwiczenie
about-technique = Opis techniki
end-practice = Zakończ ćwiczenie
end-practice-purpose = Wróć do swoich plansz

## The line on the keys

keys-play = Cyfra wypełnia pole, a Delete je czyści. Shift z cyfrą robi notatkę.
keys-play-candidates = Cyfra wypełnia pole, a Delete je czyści. Shift z cyfrą skreśla kandydata.
keys-notes = Cyfra dopisuje notatkę albo ją usuwa. Delete usuwa wszystkie notatki z pola.
keys-strike = Cyfra lub kliknięcie skreśla kandydata albo go przywraca. Delete przywraca wszystkich kandydatów w polu.
keys-digit-first = Wybierz cyfrę na przyciskach, a potem klikaj pola, do których ma trafić.
keys-givens = Przepisz sudoku wiersz po wierszu albo je wklej. Spacja, 0 lub kropka zostawia puste pole.
