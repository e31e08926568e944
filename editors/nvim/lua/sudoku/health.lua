--- `:checkhealth sudoku`
local say = require("sudoku.language").say
local server = require("sudoku.server")

local M = {}

local VERSION_TIMEOUT_MS = 5000

local function check_program()
  local program = server.program()
  if not program then
    return vim.health.info(say("health.function"))
  end
  local path = vim.fn.exepath(program)
  if path == "" then
    return vim.health.error(say("health.missing", { program = program }), say("server.install"))
  end
  local ok, result = pcall(function()
    return vim.system({ path, "--version" }, { text = true }):wait(VERSION_TIMEOUT_MS)
  end)
  if ok and result.code == 0 then
    vim.health.ok(("%s (%s)"):format(vim.trim(result.stdout), path))
  else
    local reason = tostring(ok and result.stderr or result)
    vim.health.error(say("health.broken", { path = path, reason = reason }), say("server.install"))
  end
end

local function check_buffers()
  local buffers = vim.tbl_filter(function(buf)
    return vim.api.nvim_buf_is_loaded(buf) and vim.bo[buf].filetype == "sudoku"
  end, vim.api.nvim_list_bufs())
  if #buffers == 0 then
    vim.health.info(say("health.no_file"))
  end
  for _, buf in ipairs(buffers) do
    local name = vim.fn.bufname(buf)
    if server.client(buf) then
      vim.health.ok(say("health.attached", { name = name }))
    else
      vim.health.warn(say("health.detached", { name = name }), say("health.log", { path = vim.lsp.log.get_filename() }))
    end
  end
end

function M.check()
  vim.health.start("sudoku")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error(say("plugin.too_old"))
  end
  check_program()
  check_buffers()
  vim.health.info(say("health.language"))
end

return M
