-- Runs every test in spec/, each in a Neovim of its own that starts as a user's would.
-- Usage: nvim --clean -l run.lua [part of a test's name], with SUDOKU_LSP naming the server.
-- A spec file returns a table of test names and functions.
local TIMEOUT_MS = 60000

local tests = vim.fs.dirname(vim.fs.abspath(vim.fs.normalize(arg[0])))
local filter = arg[1] or ""
package.path = tests .. "/?.lua;" .. package.path

local server = vim.fn.exepath(vim.env.SUDOKU_LSP or "sudoku-lsp")
assert(server ~= "", "the server was not found: set SUDOKU_LSP")
local bin = vim.fn.tempname()
vim.fn.mkdir(bin)
assert(vim.uv.fs_symlink(vim.fs.abspath(server), bin .. "/sudoku-lsp"))

local function run(spec, name)
  local home = vim.fn.tempname()
  vim.fn.mkdir(home)
  local command = { vim.v.progpath, "--clean", "--headless", "-n" }
  vim.list_extend(command, { "--cmd", "lua vim.opt.runtimepath:prepend(vim.env.TEST_PLUGIN)" })
  vim.list_extend(command, { "-c", "lua dofile(vim.env.TEST_PLUGIN .. '/tests/child.lua')" })
  local env = {
    HOME = home,
    LANGUAGE = "en",
    PATH = bin .. ":" .. vim.env.PATH,
    SUDOKU_LSP_HOME = home .. "/store",
    XDG_CACHE_HOME = home,
    XDG_CONFIG_HOME = home,
    XDG_DATA_HOME = home,
    XDG_STATE_HOME = home,
    TEST_PLUGIN = vim.fs.dirname(tests),
    TEST_SPEC = spec,
    TEST_NAME = name,
  }
  local result = vim.system(command, { cwd = home, env = env }):wait(TIMEOUT_MS)
  -- The word guards against a Neovim that quits before the test ends.
  return result.code == 0 and result.stdout == "passed", ("%s\n(exit status %d)"):format(result.stderr, result.code)
end

io.write(("Neovim %s\n"):format(vim.version()))
local passed, failed = 0, 0
for _, spec in ipairs(vim.fn.readdir(tests .. "/spec")) do
  for name in vim.spairs(dofile(tests .. "/spec/" .. spec)) do
    local title = spec:gsub("%.lua$", ": ") .. name
    if title:find(filter, 1, true) then
      local ok, output = run(spec, name)
      if ok then
        passed = passed + 1
        io.write("ok    ", title, "\n")
      else
        failed = failed + 1
        io.write("FAIL  ", title, "\n", vim.text.indent(6, output), "\n")
      end
      io.flush()
    end
  end
end
io.write(("%d passed, %d failed\n"):format(passed, failed))
os.exit(failed == 0 and passed > 0 and 0 or 1)
