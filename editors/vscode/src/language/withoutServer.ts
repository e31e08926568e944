/** What must be said while there is no server. The rest is in src/messages/words/ of the server. */
export const WITHOUT_SERVER: Record<string, { en: string; pl: string }> = {
  "ok": { en: "OK", pl: "OK" },
  "open-settings": { en: "Open Settings", pl: "Otwórz ustawienia" },
  "show-log": { en: "Show Log", pl: "Pokaż dziennik" },
  "restart-server": { en: "Restart the server", pl: "Uruchom serwer ponownie" },
  "panel-title": { en: "Sudoku Board", pl: "Plansza sudoku" },
  "no-sudoku-file": { en: "Open a sudoku file, such as sudoku.data, first.", pl: "Najpierw otwórz plik sudoku, na przykład sudoku.data." },
  "server-down": {
    en: 'The sudoku server is not running. Your digits are safe in the text. Run "{restart}", or "{log}" to see why.',
    pl: "Serwer sudoku nie działa. Twoje cyfry nie przepadły: są w tekście pliku. Użyj polecenia „{restart}” albo sprawdź przyczynę poleceniem „{log}”.",
  },
  "no-program": {
    en: "There is no program at {program}. Correct the setting sudoku.serverPath, or clear it to use the built-in server.",
    pl: "Nie ma programu {program}. Popraw ustawienie sudoku.serverPath albo je wyczyść, aby użyć wbudowanego serwera.",
  },
  "no-built-in-program": {
    en: "The built-in server is missing or cannot run ({program}). Reinstall the extension for this system, or set sudoku.serverPath to a sudoku-lsp program.",
    pl: "Brakuje wbudowanego serwera albo nie można go uruchomić ({program}). Zainstaluj ponownie rozszerzenie w wersji dla tego systemu albo wskaż program sudoku-lsp w ustawieniu sudoku.serverPath.",
  },
  "another-program": { en: "it is another program", pl: "to inny program" },
  "did-not-start": {
    en: "{program} did not start as a sudoku server. Check the setting sudoku.serverPath, or reinstall the extension for this system. ({cause})",
    pl: "Program {program} nie uruchomił się jako serwer sudoku. Sprawdź ustawienie sudoku.serverPath albo zainstaluj ponownie rozszerzenie w wersji dla tego systemu. ({cause})",
  },
  "relative-path": {
    en: "The setting sudoku.serverPath is a relative path, which needs a trusted folder. Give the full path, or clear it to use the built-in server.",
    pl: "Ustawienie sudoku.serverPath to ścieżka względna, a taka wymaga zaufanego folderu. Podaj pełną ścieżkę albo wyczyść ustawienie, aby użyć wbudowanego serwera.",
  },
  "saved-over": {
    en: "The sudoku server did not answer, so your save replaced what the game or another program had written to {file}. That version is open beside it: save it under another name, and merge it later.",
    pl: "Serwer sudoku nie odpowiedział, więc twój zapis zastąpił w pliku {file} to, co zapisała gra lub inny program. Tamta wersja jest otwarta obok: zapisz ją pod inną nazwą i scal później.",
  },
};
