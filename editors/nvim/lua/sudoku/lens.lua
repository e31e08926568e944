--- Shows code lenses when the setting `sudoku.codeLens` is on. Neovim asks for none by itself.
local events = require("sudoku.events")
local server = require("sudoku.server")

local M = {}

---@param buf integer
function M.attach(buf)
  local function show()
    local client = server.client(buf)
    if not (client and vim.tbl_get(client.settings, "sudoku", "codeLens") == true) then
      return
    elseif vim.lsp.codelens.enable then
      vim.lsp.codelens.enable(true, { bufnr = buf })
    else
      ---@diagnostic disable-next-line: deprecated (0.11 has nothing else)
      vim.lsp.codelens.refresh({ bufnr = buf })
    end
  end
  local changes = vim.lsp.codelens.enable and "LspAttach" or { "LspAttach", "BufEnter", "TextChanged", "InsertLeave" }
  events.on(buf, changes, "Show code lenses", vim.schedule_wrap(show))
end

return M
