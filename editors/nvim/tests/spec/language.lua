local boards = require("boards")
local editor = require("editor")
local float = require("float")

local A = boards.fresh(7)
local ENGLISH, POLISH = "not a sudoku file", "to nie jest plik sudoku"

local function choose(language)
  vim.lsp.config("sudoku", { settings = { sudoku = { language = language } } })
end

return {
  ["the locale chooses, and any but Polish gives English"] = function()
    for _, case in ipairs({
      { says = POLISH, LANG = "pl_PL.UTF-8" },
      { says = POLISH, LANG = "Polish_Poland.1250" },
      { says = POLISH, LANG = "en_GB", LC_MESSAGES = "pl" },
      { says = POLISH, LC_ALL = "en_GB", LANGUAGE = "pl:en" },
      { says = POLISH, LANG = "pl_PL", LANGUAGE = "" },
      { says = ENGLISH, LANG = "pl_PL", LC_ALL = "de_DE" },
      { says = ENGLISH, LANG = "plt_MG" },
      { says = ENGLISH },
    }) do
      for _, name in ipairs({ "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG" }) do
        vim.env[name] = case[name]
      end
      editor.contains(editor.said("Sudoku solve"), case.says)
    end
  end,

  ["the setting overrides the locale"] = function()
    for _, case in ipairs({ { "en", "pl", POLISH }, { "pl", "en", ENGLISH }, { "pl", "auto", POLISH } }) do
      vim.env.LANGUAGE = case[1]
      choose(case[2])
      editor.contains(editor.said("Sudoku solve"), case[3])
    end
  end,

  ["the command's description and the health report are Polish"] = function()
    choose("pl")
    vim.g.loaded_sudoku = nil
    vim.cmd.runtime("plugin/sudoku.lua")
    editor.contains(editor.said("command Sudoku"), "Graj, szukaj")
    editor.open(boards.file(A))
    vim.cmd("checkhealth sudoku")
    editor.contains(table.concat(editor.lines(), "\n"), "serwer jest podłączony")
  end,

  ["the Polish board fits 80 by 24 in each mode, with all its keys"] = function()
    choose("pl")
    float.open(A)
    float.await_text("5* podpowiedź !5 konflikt")
    for _, keys in ipairs({ "", "c", "cp", "pe", "e<CR>", "H" }) do
      editor.type(keys)
      float.assert_all_in_view()
      editor.contains(float.footer(), "q zamknij")
    end
    editor.type("?")
    editor.await_on_screen("działają też strzałki")
  end,

  ["a question is Polish"] = function()
    choose("pl")
    editor.open(boards.file(A))
    editor.await_versions(1)
    editor.game_writes("")
    editor.await_message(": wpisz :Sudoku accept")
  end,

  ["Neovim's language reaches the server"] = function()
    -- The server must not get it from the environment.
    vim.lsp.config("sudoku", { cmd_env = { LANGUAGE = "en" } })
    vim.env.LANGUAGE = "pl"
    float.open(A)
    editor.contains(float.title(), "Plansza 7 · gra")
  end,

  ["the setting reaches the server"] = function()
    vim.env.LANGUAGE = "pl"
    choose("en")
    float.open(A)
    editor.contains(float.title(), "Board 7 · playing")
  end,

  ["the board's own words follow a change of language"] = function()
    float.open(A)
    local client = vim.lsp.get_clients({ name = "sudoku" })[1]
    client.settings = { sudoku = { language = "pl" } }
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
    editor.type("1")
    editor.contains(float.title(), "Plansza 7 · gra")
  end,

  ["the Polish help opens"] = function()
    vim.o.helplang = "pl"
    vim.cmd.help("sudoku")
    editor.equal(vim.fn.expand("%:t"), "sudoku.plx")
  end,
}
