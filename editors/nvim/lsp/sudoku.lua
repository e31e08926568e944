---@type table<string, fun(command: lsp.Command)>
local commands = {
  ["sudoku.saveForGame"] = function(command)
    local uri = command.arguments[1] --[[@as string]]
    require("sudoku.file").save_for_game({ buf = vim.uri_to_bufnr(uri) })
  end,
  ["sudoku.openBoard"] = function(command)
    local uri = command.arguments[1] --[[@as string]]
    local line = command.arguments[2] --[[@as integer]]
    require("sudoku.board").open(vim.uri_to_bufnr(uri), line)
  end,
  ["sudoku.showHint"] = function(command)
    local uri, line, cell, message = unpack(command.arguments --[[@as any[] ]])
    require("sudoku.last_hint").show(vim.uri_to_bufnr(uri), line, cell, message)
  end,
  ["sudoku.copyText"] = function(command)
    local text = command.arguments[1] --[[@as string]]
    vim.fn.setreg('"', text, "l")
    local has_clipboard = vim.fn.has("clipboard") == 1 and vim.fn.setreg("+", text, "l") == 0
    local say = require("sudoku.words").say
    require("sudoku.notify").info(say(has_clipboard and "copy-copied" or "copy-yanked"))
  end,
}

--- The server would send the text back, and it might then cover a later message.
---@param command lsp.Command
local function show_message(command)
  require("sudoku.notify").at_length(command.arguments[1] --[[@as string]])
end

---@type vim.lsp.Config
return {
  cmd = { "sudoku-lsp", "--stdio" },
  filetypes = { "sudoku" },
  flags = { debounce_text_changes = 0 }, -- document.lua sends the changes, so Neovim needs no timer for each
  init_options = { formerStorage = vim.fn.stdpath("data") .. "/sudoku" },
  commands = vim.tbl_extend("error", commands, { ["sudoku.showMessage"] = show_message }),
  handlers = {
    ["sudoku/needsSync"] = function(_, params)
      require("sudoku.watch").on_needs_sync(params.textDocument.uri)
    end,
    ["window/showMessage"] = function(_, params)
      local levels = { vim.log.levels.ERROR, vim.log.levels.WARN }
      require("sudoku.notify").at_length(params.message, levels[params.type])
    end,
  },
  before_init = function(params)
    params.locale = require("sudoku.words").language()
  end,
  on_init = function(client)
    client.server_capabilities.documentOnTypeFormattingProvider = nil -- every edit is mended instead
    require("sudoku.viewport").take_over(client.server_capabilities)
    require("sudoku.document").take_over(client)
    require("sudoku.words").fetch(client)
  end,
  capabilities = {
    general = { positionEncodings = { "utf-8" } },
    experimental = { sudoku = { commands = vim.tbl_keys(commands), sync = true } },
  },
}
