/** Each English message, in Polish. The terms are the game's own, and match the server's. */
export const POLISH = {
  // The board panel
  "Board": "Plansza",
  "Restart the server": "Uruchom serwer ponownie",
  "The sudoku server is not running, so the board cannot be played. Your digits are safe in the text.":
    "Serwer sudoku nie działa, więc nie można teraz grać. Twoje cyfry nie przepadły: są w tekście pliku.",
  "Arrows move, a digit fills the cell, Delete clears it. Shift with a digit strikes a candidate.":
    "Strzałki wybierają pole, cyfra je wypełnia, a Delete czyści. Shift z cyfrą skreśla kandydata.",
  "A digit, or a click on a candidate, strikes it or restores it. Delete restores the whole cell.":
    "Cyfra lub kliknięcie skreśla kandydata albo go przywraca. Delete przywraca wszystkich kandydatów w polu.",
  "Type the puzzle row by row. Space, 0 or a dot leaves a cell empty.":
    "Przepisz sudoku wiersz po wierszu. Spacja, 0 lub kropka zostawia puste pole.",
  "Hint": "Podpowiedz",
  "Explain": "Wyjaśnij",
  "Next": "Dalej",
  "Apply hint": "Wykonaj krok",
  "Looking for the next step…": "Szukam następnego kroku…",
  "Waiting for the server. The board may be out of date.": "Czekam na serwer. Plansza może być nieaktualna.",
  'The extension does not answer, so this board may be out of date. If that lasts, run "{0}" from the text.':
    "Rozszerzenie nie odpowiada, więc plansza może być nieaktualna. Jeśli to nie minie, kliknij w tekst i użyj polecenia „{0}”.",
  "Where to look": "Gdzie szukać",
  "Part {0} of {1}": "Część {0} z {1}",
  "if not this, then that": "jeśli nie jedno, to drugie",
  "if this, then not that": "jeśli jedno, to nie drugie",
  "no board": "brak planszy",
  "candidates {0}": "kandydaci: {0}",
  "struck {0}": "skreślone: {0}",
  "part of the hint": "część podpowiedzi",
  "{0}: {1}": "{0}: {1}",
  "the solutions differ here": "tu rozwiązania się różnią",
  "changed by fix {0}": "pole zmieniane przez poprawkę {0}",
  "Another board came into view just then, so that key did nothing.":
    "W tej samej chwili pojawiła się inna plansza, więc ten klawisz nic nie zmienił.",
  "Clear the cell": "Wyczyść pole",
  "Sudoku Board": "Plansza sudoku",
  "Boards": "Plansze",
  "Previous board": "Poprzednia plansza",
  "Next board": "Następna plansza",
  "New board": "Nowa plansza",
  "Help": "Pomoc",
  "Show more of the next step, and at its end take it": "Pokaż kolejną część następnego kroku, a na końcu go wykonaj",
  "Nudge": "Wskazówka",
  "Say only where to look": "Powiedz tylko, gdzie szukać",
  "Candidates": "Kandydaci",
  "Show the digits that fit": "Pokaż cyfry, które pasują",
  "Back": "Wstecz",
  "Show the part before": "Pokaż poprzednią część",
  "Apply now": "Wykonaj",
  "Take the step now": "Wykonaj ten krok od razu",
  "Close the help": "Zamknij pomoc",
  "Read about this technique": "Przeczytaj o tej technice",
  "Legend": "Legenda",
  "Digits": "Cyfry",
  "What a digit does": "Działanie cyfr",
  "Play": "Graj",
  "Digits are your entries": "Cyfry są twoimi wpisami",
  "Pencil": "Ołówek",
  "Digits strike and restore candidates": "Cyfry skreślają i przywracają kandydatów",
  "Edit givens": "Edytuj wzorzec",
  "Digits are the puzzle's givens": "Cyfry tworzą wzorzec sudoku",
  "The whole board": "Cała plansza",
  "Solve": "Rozwiąż",
  "Fill every cell": "Wypełnij wszystkie pola",
  "Reset": "Zacznij od nowa",
  "Go back to the givens": "Zostaw tylko cyfry wzorca",
  "Possible fixes": "Możliwe poprawki",
  "Nothing was changed: the file is read-only, or something else keeps editing it.":
    "Niczego nie zmieniono: plik jest tylko do odczytu albo coś innego wciąż go edytuje.",
  "The file is closed. Open it to go on.": "Plik jest zamknięty. Otwórz go, aby grać dalej.",
  "{0} was deleted, moved or renamed on the disk. This is the editor's copy, and saving writes it again.":
    "Plik {0} został usunięty lub przeniesiony albo ma inną nazwę. To kopia w edytorze, a zapisanie jej utworzy plik na nowo.",
  "Open the file": "Otwórz plik",
  "{0} is closed. Open it to go on.": "Plik {0} jest zamknięty. Otwórz go, aby grać dalej.",
  "Treat it as one": "Traktuj jako plik sudoku",
  "VS Code no longer takes {0} for a sudoku file.": "VS Code nie traktuje już pliku {0} jako pliku sudoku.",
  "Show the Steps": "Pokaż kroki",
  "Only an empty cell has pencil marks.": "Notatki można robić tylko w pustym polu.",
  "{0} is not a candidate here: the row, column or box has it already.":
    "Cyfra {0} nie jest tu kandydatem: jest już w tym wierszu, kolumnie lub kwadracie.",
  "There is nothing to undo on this board.": "Na tej planszy nie ma czego cofnąć.",
  "There is nothing to redo on this board.": "Na tej planszy nie ma czego ponowić.",
  "The undo took this board away. Redo brings it back.": "Cofnięcie usunęło tę planszę. Aby ją przywrócić, ponów zmianę.",
  "Put the cursor on a board first, or start a new one.": "Najpierw ustaw kursor na planszy albo utwórz nową.",
  "This board's saved pencil marks were damaged, so they start afresh. Its digits are not affected.":
    "Zapisane notatki tej planszy były uszkodzone, więc zaczynasz je od nowa. Cyfry na planszy się nie zmieniły.",
  "A newer version of the extension saved this board's pencil marks. They are left alone, and marks made here last only until the window closes.":
    "Notatki tej planszy zapisała nowsza wersja rozszerzenia. Pozostaną nietknięte, a notatki zrobione tutaj znikną po zamknięciu okna.",
  "This board's pencil marks cannot be saved, so they last only until the window closes.":
    "Nie można zapisać notatek tej planszy, więc znikną po zamknięciu okna.",

  // A new board
  "New Board": "Nowa plansza",
  "Empty": "Pusta",
  "type the givens yourself": "wpisz własny wzorzec",
  "Easy": "Łatwa",
  "scanning the boxes is enough": "wystarczy przeglądać kwadraty",
  "Medium": "Średnia",
  "singles of every kind": "single każdego rodzaju",
  "Hard": "Trudna",
  "needs pencil marks": "wymaga notatek",
  "Diabolical": "Diabelska",
  "needs large wings or chains": "wymaga dużych skrzydeł lub łańcuchów",

  // Finding and printing
  "Go to Board": "Przejdź do planszy",
  "Type an id, or words such as: started hard": "Wpisz numer albo słowa, na przykład: rozpoczęta trudna",
  "Go to Board: none found": "Przejdź do planszy: nic nie znaleziono",
  "Go to Board: only the start of the list is shown, so type to narrow it":
    "Przejdź do planszy: widać tylko początek listy, więc wpisz coś, aby ją zawęzić",
  "Board {0} is no longer in the file.": "Planszy {0} nie ma już w pliku.",
  "Print Boards": "Drukuj plansze",
  "Chosen boards…": "Wybrane plansze…",
  "by their ids, such as 2,5-7": "według numerów, na przykład 2,5-7",
  "All boards": "Wszystkie plansze",
  "This board": "Ta plansza",
  "Which boards?": "Które plansze wydrukować?",
  "Type the ids of the boards, such as 2,5-7.": "Wpisz numery plansz, na przykład 2,5-7.",
  "Without solutions": "Bez rozwiązań",
  "With solutions": "Z rozwiązaniami",
  "small, on sheets of their own": "pomniejszonymi, na osobnych kartkach",
  "Add the solutions?": "Czy dodać rozwiązania?",
  "The page is saved as {0}. Right-click it in the Explorer, choose Download, then open it and print it.":
    "Stronę zapisano jako {0}. Kliknij ten plik prawym przyciskiem w Eksploratorze, wybierz „Pobierz” (Download), a potem otwórz go i wydrukuj.",
  "The page opens in your browser, where you can print it. It is saved as {0}":
    "Strona otworzy się w przeglądarce i tam możesz ją wydrukować. Zapisano ją jako {0}",
  "The browser could not be opened. To print the page, open this file in it: {0}":
    "Nie udało się otworzyć przeglądarki. Aby wydrukować stronę, otwórz w przeglądarce ten plik: {0}",

  // Commands in the text
  "OK": "OK",
  "There is no board to solve here.": "Nie ma tu planszy do rozwiązania.",
  "There is no board to give a hint for here.": "Nie ma tu planszy, więc nie ma czego podpowiedzieć.",
  "There is no board to give a nudge for here.": "Nie ma tu planszy, więc nie ma wskazówki.",
  "There is nothing to renormalize here.": "Nie ma tu linii do naprawienia.",
  "There is no board to copy here.": "Nie ma tu planszy do skopiowania.",
  "Done: {0}": "Wykonano: {0}",
  "The file changed meanwhile, so nothing was done. Try again.": "Plik w tym czasie się zmienił, więc niczego nie zrobiono. Spróbuj ponownie.",
  'VS Code could not apply "{0}".': "VS Code nie zdołał wykonać czynności „{0}”.",
  "Copied the puzzle, row by row": "Skopiowano sudoku, wiersz po wierszu",
  "Open a sudoku file, such as sudoku.data, first.": "Najpierw otwórz plik sudoku, na przykład sudoku.data.",

  // Repair
  "Save for the Game": "Zapisz dla gry",
  "Repair of {0}": "Naprawa pliku {0}",
  "The file has no unsaved changes.": "Plik nie ma niezapisanych zmian.",
  "The text has changed since this repair, and is not saved.": "Tekst zmienił się po tej naprawie i nie jest zapisany.",
  "Nothing is saved yet. To take the repair back, click in the text and choose Undo.":
    "Niczego jeszcze nie zapisano. Aby wycofać naprawę, kliknij w tekst i wybierz „Cofnij” (Undo).",
  "What the repair did": "Co zmieniła naprawa",

  // Merging
  "Choose the copy to merge into {0}": "Wybierz kopię do scalenia z plikiem {0}",
  "Merge": "Scal",
  "The text kept changing, or cannot be edited, so nothing was merged. Try again.":
    "Tekst wciąż się zmieniał albo nie można go edytować, więc niczego nie scalono. Spróbuj ponownie.",
  "Save to keep this, or Undo to take it back.": "Zapisz plik, aby to zachować, albo cofnij zmianę.",
  "(And {0} more.)": "(I jeszcze {0}.)",
  "Show the List": "Pokaż listę",
  "Sudoku: the list": "Sudoku: lista",

  // History
  "History of {0}": "Historia pliku {0}",
  "Choose a version to see how it differs. That changes nothing yet.": "Wybierz wersję, aby zobaczyć różnice. To jeszcze niczego nie zmieni.",
  "Choose Another Version": "Wybierz inną wersję",
  "The sudoku server did not answer, so your save replaced what the game or another program had written to {0}. That version is open beside it: save it under another name, and merge it later.":
    "Serwer sudoku nie odpowiedział, więc twój zapis zastąpił w pliku {0} to, co zapisała gra lub inny program. Tamta wersja jest otwarta obok: zapisz ją pod inną nazwą i scal później.",

  // The server
  "There is no program at {0}. Correct the setting sudoku.serverPath, or clear it to use the built-in server.":
    "Nie ma programu {0}. Popraw ustawienie sudoku.serverPath albo je wyczyść, aby użyć wbudowanego serwera.",
  "The built-in server is missing or cannot run ({0}). Reinstall the extension for this system, or set sudoku.serverPath to a sudoku-lsp program.":
    "Brakuje wbudowanego serwera albo nie można go uruchomić ({0}). Zainstaluj ponownie rozszerzenie w wersji dla tego systemu albo wskaż program sudoku-lsp w ustawieniu sudoku.serverPath.",
  "it is another program": "to inny program",
  "{0} did not start as a sudoku server. Check the setting sudoku.serverPath, or reinstall the extension for this system. ({1})":
    "Program {0} nie uruchomił się jako serwer sudoku. Sprawdź ustawienie sudoku.serverPath albo zainstaluj ponownie rozszerzenie w wersji dla tego systemu. ({1})",
  "The setting sudoku.serverPath is a relative path, which needs a trusted folder. Give the full path, or clear it to use the built-in server.":
    "Ustawienie sudoku.serverPath to ścieżka względna, a taka wymaga zaufanego folderu. Podaj pełną ścieżkę albo wyczyść ustawienie, aby użyć wbudowanego serwera.",
  'The sudoku server is not running. Run "{0}", or "{1}" to see why.':
    "Serwer sudoku nie działa. Użyj polecenia „{0}” albo sprawdź przyczynę poleceniem „{1}”.",
  "Open Settings": "Otwórz ustawienia",
  "Show Log": "Pokaż dziennik",
};
