--- Inlay hints and semantic tokens for the lines on screen. Neovim's own clients ask for the whole
--- buffer or copy it, which a large file cannot afford, and 0.11 cannot ask for a range of tokens.
local events = require("sudoku.events")
local highlights = require("sudoku.highlights")
local hints = require("sudoku.hints")
local server = require("sudoku.server")
local stack = require("sudoku.stack")

local M = {}

local DELAY_MS = 20
--- Lines beyond each edge of a window, so that a short scroll shows no bare line.
local MARGIN = 12

local tokens_namespace = vim.api.nvim_create_namespace("sudoku.tokens")

---@class sudoku.Viewport
---@field seen table<integer, string?> what each window showed at its last redraw
---@field is_due? boolean
---@field round integer counts the refreshes, so that an overtaken one is dropped

---@type table<integer, sudoku.Viewport?>
local viewports = {}

---@type string[] the server's names for the bits of a token's modifiers
local modifiers = {}

--- Hides from Neovim the features that are served here, or they would be served twice.
---@param offered lsp.ServerCapabilities
function M.take_over(offered)
  modifiers = vim.tbl_get(offered, "semanticTokensProvider", "legend", "tokenModifiers") or modifiers
  offered.semanticTokensProvider, offered.inlayHintProvider = nil, nil
end

---@param win integer
---@return integer first from 0
---@return integer last exclusive
local function lines_near(win)
  local top = vim.fn.line("w0", win) - 1
  local bottom = math.max(vim.fn.line("w$", win), top + vim.api.nvim_win_get_height(win))
  return math.max(top - MARGIN, 0), math.min(bottom + MARGIN, vim.fn.line("$", win))
end

--- What the stacked view's padding depends on.
---@param win integer
---@return string
local function wrapping(win)
  local info = vim.fn.getwininfo(win)[1]
  return vim.wo[win].wrap and info.width .. "-" .. info.textoff or ""
end

---@param buf integer
---@param answers lsp.SemanticTokens[]
local function draw_tokens(buf, answers)
  vim.api.nvim_buf_clear_namespace(buf, tokens_namespace, 0, -1)
  local groups_of = vim.defaulttable(function(bits)
    local groups = {}
    for index, modifier in ipairs(modifiers) do
      if math.floor(bits / 2 ^ (index - 1)) % 2 == 1 then
        groups[#groups + 1] = highlights.by_style[modifier]
      end
    end
    return groups
  end)
  for _, answer in ipairs(answers) do
    local data, row, column = answer.data, 0, 0
    -- Only sound fields have tokens. They are ASCII, so characters are bytes.
    for at = 1, #data, 5 do
      row, column = row + data[at], data[at + 1] + (data[at] == 0 and column or 0)
      vim.api.nvim_buf_set_extmark(buf, tokens_namespace, row, column, {
        end_col = column + data[at + 2],
        hl_group = groups_of[data[at + 4]],
        priority = vim.hl.priorities.semantic_tokens,
        strict = false,
      })
    end
  end
end

---@param buf integer
---@param viewport sudoku.Viewport
local function refresh(buf, viewport)
  viewport.round = viewport.round + 1
  local round, ranges = viewport.round, {}
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    local first, last = lines_near(win)
    stack.pad(win)
    -- New hints have no width until they are drawn, so the padding may need another round.
    if not vim.endswith(viewport.seen[win] or "", " " .. wrapping(win)) then
      viewport.seen[win] = nil
    end
    table.insert(ranges, { start = { line = first, character = 0 }, ["end"] = { line = last, character = 0 } })
  end
  if not server.client(buf) then
    hints.draw(buf, {})
    return draw_tokens(buf, {})
  end

  --- Draws once every window has its answer.
  ---@param method "textDocument/inlayHint"|"textDocument/semanticTokens/range"
  ---@param draw fun(buf: integer, answers: table[])
  local function ask(method, draw)
    local answers, awaited = {}, #ranges
    for _, range in ipairs(ranges) do
      server.call(buf, method, { range = range }, function(call)
        answers[#answers + 1], awaited = call.answer, awaited - 1
        if awaited == 0 and viewports[buf] == viewport and viewport.round == round and call:is_current() then
          draw(buf, answers)
        end
      end)
    end
  end

  if vim.g.sudoku_inlay_hints == false or vim.g.sudoku_inlay_hints == 0 then
    hints.draw(buf, {})
  else
    ask("textDocument/inlayHint", function(_, answers)
      hints.draw(buf, answers, stack.is_too_narrow_for)
    end)
  end
  ask("textDocument/semanticTokens/range", draw_tokens)
end

---@param buf integer
local function refresh_soon(buf)
  local viewport = viewports[buf]
  if not viewport or viewport.is_due then
    return
  end
  viewport.is_due = true
  vim.defer_fn(function()
    viewport.is_due = false
    if viewports[buf] == viewport then
      refresh(buf, viewport)
    end
  end, DELAY_MS)
end

-- A redraw is the one event that follows every scroll, edit, resize and new sign column.
vim.api.nvim_set_decoration_provider(tokens_namespace, {
  on_win = function(_, win, buf)
    local viewport = viewports[buf]
    if viewport then
      local info = vim.fn.getwininfo(win)[1]
      local shown = table.concat({ vim.b[buf].changedtick, info.topline, info.botline, wrapping(win) }, " ")
      if viewport.seen[win] ~= shown then
        viewport.seen[win] = shown
        refresh_soon(buf)
      end
    end
    return false
  end,
})

---@param buf integer
function M.clear(buf)
  vim.api.nvim_buf_clear_namespace(buf, tokens_namespace, 0, -1)
  stack.clear(buf)
end

---@param buf integer
function M.detach(buf)
  viewports[buf] = nil
  hints.draw(buf, {})
  M.clear(buf)
end

---@param buf integer
function M.attach(buf)
  viewports[buf] = { seen = {}, round = 0 }
  stack.attach(buf)
  events.on(buf, { "LspAttach", "LspDetach", "BufWinEnter" }, "Decorate the lines on screen", function()
    refresh_soon(buf)
  end)
  events.on(buf, "BufUnload", "Stop decorating", function()
    M.detach(buf)
  end)
end

return M
