--- The plugin's words. They come from the server, but for the few that say why there is none.
local M = {}

local PATIENCE_MS = 2000

---@type table<string, { en: string, pl: string }?>
M.OWN = {
  ["plugin-too-old"] = {
    en = "The plugin needs Neovim 0.11 or later",
    pl = "Wtyczka wymaga Neovima 0.11 lub nowszego",
  },
  ["command-description"] = {
    en = "Play, find, solve, print, repair, merge or save sudoku boards",
    pl = "Graj, szukaj plansz sudoku, rozwiązuj je, drukuj, naprawiaj, scalaj i zapisuj",
  },
  ["command-not-sudoku"] = {
    en = "this is not a sudoku file. To treat it as one, use :set filetype=sudoku.",
    pl = "to nie jest plik sudoku. Aby go tak traktować, wpisz :set filetype=sudoku.",
  },
  ["server-missing"] = {
    en = "{program} was not found. Run `cargo install --path .` in its checkout, or see :help sudoku-server.",
    pl = "nie znaleziono programu {program}. Jak go zainstalować: :help sudoku-server@pl.",
  },
  ["server-not-running"] = {
    en = "the server is not running. See :checkhealth sudoku.",
    pl = "serwer nie działa. Zobacz :checkhealth sudoku.",
  },
  ["server-slow"] = {
    en = "the server is slow; edits are mended when it answers.",
    pl = "serwer działa wolno; uporządkuje zmiany, gdy odpowie.",
  },
  ["save-unmerged"] = {
    en = "not saved, because the file has changed and cannot be merged now: {reason}\n"
      .. "To keep your changes, type :write sudoku-mine.data, and later :Sudoku merge sudoku-mine.data",
    pl = "nie zapisano, bo plik się zmienił i nie można go teraz scalić: {reason}\n"
      .. "Aby zachować swoje zmiany, wpisz :write sudoku-moje.data, a później :Sudoku merge sudoku-moje.data",
  },
  ["health-detached"] = {
    en = "{name}: the server is not attached. Its log is {path}",
    pl = "{name}: serwer nie jest podłączony. Jego dziennik jest w pliku {path}",
  },
}

--- They outlast the server that sent them.
---@type table<string, string?>
local served = {}

---@return vim.lsp.Client?
local function any_client()
  return vim.fn.has("nvim-0.11") == 1 and vim.lsp.get_clients({ name = "sudoku" })[1] or nil
end

--- The server's setting, or else the language of Neovim's locale. Windows may have only `v:lang`.
---@return "en"|"pl"
function M.language()
  local source = any_client() or vim.lsp.config and vim.lsp.config.sudoku or {}
  local name = vim.tbl_get(source.settings or {}, "sudoku", "language")
  name = (name == "en" or name == "pl") and name or ""
  for _, variable in ipairs({ "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG" }) do
    name = name ~= "" and name or vim.env[variable] or ""
  end
  name = (name ~= "" and name or vim.v.lang):lower():match("^%a*")
  return (name == "pl" or name == "polish") and "pl" or "en"
end

---@param client vim.lsp.Client
---@return fun(): boolean is_answered
function M.fetch(client)
  local is_answered = false
  ---@diagnostic disable-next-line: param-type-mismatch (Neovim's types list only the standard methods)
  client:request("sudoku/words", { of = "neovim" }, function(_, words)
    served, is_answered = words or served, true
  end)
  return function()
    return is_answered or client:is_stopped()
  end
end

---@param id string
---@param values? table<string, string|number>
---@return string
function M.say(id, values)
  local language, own = M.language(), M.OWN[id]
  local client = not own and served.language ~= language and any_client()
  if client then
    vim.wait(PATIENCE_MS, M.fetch(client), 5)
  end
  local text = own and own[language] or served[id] or M.OWN["server-not-running"][language]
  return (text:gsub("{(%l+)}", values or {}))
end

return M
