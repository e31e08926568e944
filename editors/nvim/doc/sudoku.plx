*sudoku.txt*	Edytuj sudoku.data, plik z planszami gry Sudoku Killer

							*sudoku*
Otwórz plik `sudoku.data`. Błędy są podkreślone, |K| rysuje planszę spod
kursora, a klawisze |gra| pokazują poprawki. Aby grać, wpisz `:Sudoku board`.
Jeśli coś nie działa, wpisz `:checkhealth sudoku`.

To skrót przetłumaczony przez model językowy. Całość: `:help sudoku@en`.

==============================================================================
POLECENIA						*:Sudoku*

Wpisz `:Sudoku` i jedno ze słów:

board		otwórz planszę spod kursora
goto		wybierz planszę z listy; `goto 7` otwiera planszę 7,
		a `goto rozpoczęta trudna` zawęża listę
new		dodaj pustą planszę; `new easy`, `medium`, `hard` lub
		`diabolical` układa łatwą, średnią, trudną lub diabelską
print		drukuj planszę; `print 2,5-7` drukuje podane numery,
		`print all` wszystkie, a słowo `solutions` dodaje rozwiązania
delete		usuń planszę; `delete rozwiązane` usuwa wszystkie rozwiązane
reset		zacznij od nowa; ze słowem `hints` usuń tylko podpowiedzi
sort		posortuj plik: `sort id`, `sort rating` lub `sort progress`
practise	ćwicz technikę
guide		pokaż opis technik
nudge		daj wskazówkę, gdzie szukać
hint		podpowiedz jedną cyfrę
steps		pokaż rozumowanie krok po kroku
solve		rozwiąż planszę
copy		skopiuj wzorzec do schowka
stack		pokaż Wzorzec, Typ i Stan jeden pod drugim
explain		objaśnij błąd pod kursorem
renormalize	napraw linię
repair		napraw cały plik
merge		scal z inną kopią pliku
save		zapisz w formacie gry
history		pokaż dawne wersje pliku; przywróć cały plik lub planszę
undo		cofnij ostatnią zmianę pliku
accept		odpowiedz „tak” na pytanie, które czeka
details		pokaż ostatnie komunikaty w całości

==============================================================================
PLANSZA							*sudoku-board*

`5` to cyfra wzorca, `5+` twój wpis, `5*` podpowiedź, a `!5` konflikt. Małe
cyfry to notatki lub kandydaci. Pod planszą widać, ile każdej cyfry zostało.
Możesz też klikać myszą.

Klawisz		Działanie ~
strzałki	wybierz pole
1-9  x		wpisz cyfrę; wyczyść pole
p		ołówek: robi notatki albo skreśla widocznych kandydatów
Shift i cyfra	to samo, bez brania ołówka
c		pokaż lub ukryj kandydatów
/ i cyfra	podświetl tę cyfrę
d		najpierw cyfra: kliknij ją pod planszą, a potem jej pola
u  CTRL-R	cofnij; ponów
C		sprawdź: policz błędne wpisy; za drugim razem pokaż je
U		wróć do chwili sprzed pierwszego błędu
X		usuń podpowiedzi
<Enter>		podpowiedź, krok po kroku
a		przyjmij propozycję widoczną pod planszą
N  P		nowa plansza; wklej sudoku
w  q		zapisz; zamknij
?		pokaż wszystkie klawisze

Notatki i ruchy do cofnięcia nie giną po zamknięciu Neovima.

==============================================================================
GDY GRA ZAPISUJE PLIK					*sudoku-merging*

Gra zapisuje cały plik, gdy ją zamykasz. Możesz zapisywać, gdy jest otwarta:
to, co nadpisze, wróci samo. Niezapisane zmiany też nie przepadną.

Pasek nad tekstem mówi, że gra jest uruchomiona albo że czeka pytanie. Aby się
zgodzić, wpisz `:Sudoku accept`. Aby odmówić, nic nie rób. Każdą dawną wersję
pliku znajdziesz w `:Sudoku history`.

==============================================================================
USTAWIENIA						*sudoku-language*

Wtyczka i serwer mówią po polsku, gdy taki jest język systemu lub Neovima.
Aby wybrać język samodzielnie, dopisz w `init.lua`: >lua
	vim.lsp.config("sudoku", { settings = { sudoku = { language = "pl" } } })
<
							*sudoku-server*
Wtyczka potrzebuje programu `sudoku-lsp`. Jeśli nie ma go w $PATH, podaj jego
ścieżkę: >lua
	vim.lsp.config("sudoku", { cmd = { "C:/gry/sudoku-lsp.exe", "--stdio" } })
<
 vim:tw=78:ts=8:noet:ft=help:norl:
