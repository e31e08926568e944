--- `:checkhealth sudoku`
local say = require("sudoku.words").say
local server = require("sudoku.server")

local M = {}

local VERSION_TIMEOUT_MS = 5000

---@param path string
local function check_program(path)
  local ok, result = pcall(function()
    return vim.system({ path, "--version" }, { text = true }):wait(VERSION_TIMEOUT_MS)
  end)
  if ok and result.code == 0 then
    vim.health.ok(("%s (%s)"):format(vim.trim(result.stdout), path))
  else
    vim.health.error(("%s --version: %s"):format(path, ok and result.stderr or result))
  end
end

function M.check()
  vim.health.start("sudoku")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error(say("plugin-too-old"))
  end
  local program, missing = server.program()
  if missing then
    vim.health.error(missing)
  elseif program then
    check_program(vim.fn.exepath(program))
  end
  for _, buf in ipairs(server.buffers()) do
    local values = { name = vim.fn.bufname(buf), path = vim.lsp.log.get_filename() }
    if server.client(buf) then
      vim.health.ok(say("health-attached", values))
    else
      vim.health.warn(say("health-detached", values))
    end
  end
end

return M
