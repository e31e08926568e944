-- What a test does to the editor, and what it sees there. Files are relative to an empty folder.
local M = {}

local TIMEOUT_MS = 15000

function M.equal(actual, expected)
  if not vim.deep_equal(actual, expected) then
    error(("expected %s\n but got %s"):format(vim.inspect(expected), vim.inspect(actual)), 2)
  end
end

function M.contains(text, part)
  if not text:find(part, 1, true) then
    error(("expected %q in:\n%s"):format(part, text), 2)
  end
end

-- Waits until `observe` returns `expected`.
function M.eventually(observe, expected)
  vim.wait(TIMEOUT_MS, function()
    return vim.deep_equal(observe(), expected)
  end, 5)
  M.equal(observe(), expected)
end

-- Waits until `observe` returns something, and returns that.
function M.await(what, observe)
  assert(vim.wait(TIMEOUT_MS, observe, 5), "timed out waiting for " .. what)
  return observe()
end

function M.write(bytes, name)
  local file = assert(io.open(name or "sudoku.data", "wb"))
  file:write(bytes)
  file:close()
end

function M.read(name)
  local file = assert(io.open(name or "sudoku.data", "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

local publications = 0

-- Opens sudoku.data with these bytes (nil for a new file), and waits for the first diagnostics.
function M.open(bytes)
  vim.lsp.config("sudoku", {
    handlers = {
      ["textDocument/publishDiagnostics"] = function(...)
        publications = publications + 1
        return vim.lsp.diagnostic.on_publish_diagnostics(...)
      end,
    },
  })
  if bytes then
    M.write(bytes)
  end
  vim.cmd.edit("sudoku.data")
  M.await("the first diagnostics", function()
    return publications > 0
  end)
end

function M.type(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "tx", false)
end

function M.lines(buf)
  return vim.api.nvim_buf_get_lines(buf or 0, 0, -1, true)
end

-- The rows of the screen, as a user would see them.
function M.screen()
  vim.cmd("redraw")
  local rows = {}
  for row = 1, vim.o.lines do
    local cells = {}
    for column = 1, vim.o.columns do
      cells[column] = vim.fn.screenstring(row, column)
    end
    rows[row] = table.concat(cells)
  end
  return rows
end

function M.await_on_screen(part)
  local function text()
    return table.concat(M.screen(), "\n")
  end
  vim.wait(TIMEOUT_MS, function()
    return text():find(part, 1, true) ~= nil
  end, 20)
  M.contains(text(), part)
end

-- The distinct diagnostics, as sorted "line code" strings.
function M.problems()
  local seen = {}
  for _, diagnostic in ipairs(vim.diagnostic.get(0)) do
    seen[("%d %s"):format(diagnostic.lnum + 1, diagnostic.code)] = true
  end
  return vim.fn.sort(vim.tbl_keys(seen))
end

-- Runs a command, and returns what it printed.
function M.said(command)
  return vim.fn.execute(command, "")
end

function M.await_message(part)
  M.await("the message " .. part, function()
    return vim.fn.execute("messages"):find(part, 1, true) ~= nil
  end)
end

-- Waits until the store holds this many versions of the open file.
function M.await_versions(count)
  local client = assert(vim.lsp.get_clients({ bufnr = 0, name = "sudoku" })[1], "no server")
  M.eventually(function()
    local params = { textDocument = vim.lsp.util.make_text_document_params(0) }
    ---@diagnostic disable-next-line: param-type-mismatch (Neovim's types list only the standard methods)
    return #assert(client:request_sync("sudoku/history", params, TIMEOUT_MS, 0)).result.versions
  end, count)
end

-- Rewrites the file as the game does. It keeps its time, or gets one that no earlier write had.
local game_time = os.time()
function M.game_writes(bytes, keeps_time)
  if keeps_time then
    -- fs_utime would round the nanoseconds.
    assert(os.execute("touch -r sudoku.data time") == 0, "touch failed")
    M.write(bytes)
    assert(os.execute("touch -r time sudoku.data") == 0, "touch failed")
  else
    game_time = game_time + 1000
    M.write(bytes)
    assert(vim.uv.fs_utime("sudoku.data", game_time, game_time))
  end
end

-- Opens the code action menu, and picks the first action that `wanted` accepts.
function M.pick_action(wanted)
  local picked = false
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, _, choose)
    local item = vim.iter(items):find(function(candidate)
      return wanted(candidate.action)
    end)
    picked = item ~= nil
    choose(item)
  end
  M.type("gra")
  M.await("the action", function()
    return picked
  end)
end

return M
