--- Pencil marks on disk: one small file for each puzzle, read afresh before every change, so that two
--- Neovims add to each other's marks. docs/neovim.md describes the format.
local say = require("sudoku.language").say

local M = {}

local VERSION = 1

---@alias sudoku.Candidate { cell: integer, digit: integer }

--- The marks that could not be saved, by givens. They last until Neovim exits.
---@type table<string, sudoku.Candidate[]?>
local unsaved = {}

---@param givens string 81 characters, row by row, with "." for the other cells
---@return string
local function path_of(givens)
  local data = vim.fn.stdpath("data") --[[@as string]]
  return vim.fs.joinpath(data, "sudoku", "marks", givens:gsub("%.", "0") .. ".json")
end

---@param value any
---@param least integer
---@param most integer
---@return boolean
local function is_within(value, least, most)
  return type(value) == "number" and value % 1 == 0 and value >= least and value <= most
end

---@param value any
---@return boolean
local function is_candidate(value)
  return type(value) == "table" and is_within(value.cell, 0, 80) and is_within(value.digit, 1, 9)
end

---@param path string
---@return sudoku.Candidate[] struck
---@return string? problem
---@return boolean? must_stay whether the file may hold marks that a write would lose
local function read(path)
  local file = io.open(path, "rb")
  if not file then
    if vim.uv.fs_stat(path) then
      return {}, say("marks.unreadable"), true
    end
    return {}
  end
  local ok, saved = pcall(vim.json.decode, file:read("*a"))
  file:close()
  saved = ok and type(saved) == "table" and saved or {}
  if type(saved.version) == "number" and saved.version > VERSION then
    return {}, say("marks.newer"), true
  elseif saved.version ~= VERSION or not vim.islist(saved.struck) or not vim.iter(saved.struck):all(is_candidate) then
    return {}, say("marks.damaged")
  end
  return saved.struck
end

---@param path string
---@param struck sudoku.Candidate[]
---@return boolean ok
local function write(path, struck)
  if #struck == 0 then
    return vim.uv.fs_unlink(path) or not vim.uv.fs_stat(path)
  end
  local draft = ("%s.%d.tmp"):format(path, vim.uv.os_getpid())
  pcall(vim.fn.mkdir, vim.fs.dirname(path), "p")
  local ok, status = pcall(vim.fn.writefile, { vim.json.encode({ version = VERSION, struck = struck }) }, draft)
  if ok and status == 0 and vim.uv.fs_rename(draft, path) then
    return true
  end
  vim.uv.fs_unlink(draft)
  return false
end

---@param givens string
---@return sudoku.Candidate[] struck
---@return string? problem
function M.load(givens)
  if unsaved[givens] then
    return unsaved[givens]
  end
  local struck, problem = read(path_of(givens))
  return struck, problem
end

--- A number that names a candidate, and sorts row by row.
---@param candidate sudoku.Candidate
---@return integer
function M.key(candidate)
  return candidate.cell * 10 + candidate.digit
end

--- What was done to a puzzle's marks.
---@class sudoku.MarkChange
---@field strike sudoku.Candidate[]
---@field restore sudoku.Candidate[]

---@param givens string
---@param change sudoku.MarkChange
---@return sudoku.MarkChange made the part of it that was not so already
---@return string? problem
function M.change(givens, change)
  local path, set, made = path_of(givens), {}, { strike = {}, restore = {} }
  local saved, problem, must_stay = read(path)
  for _, candidate in ipairs(unsaved[givens] or saved) do
    set[M.key(candidate)] = candidate
  end
  for kind, candidates in pairs(change) do
    for _, candidate in ipairs(candidates) do
      local key = M.key(candidate)
      if (kind == "strike") == (set[key] == nil) then
        set[key] = kind == "strike" and { cell = candidate.cell, digit = candidate.digit } or nil
        table.insert(made[kind], candidate)
      end
    end
  end
  if #made.strike + #made.restore == 0 then
    return made
  end
  local struck = vim.tbl_values(set)
  table.sort(struck, function(a, b)
    return M.key(a) < M.key(b)
  end)
  if not must_stay and write(path, struck) then
    unsaved[givens] = nil
    return made
  end
  unsaved[givens] = struck
  return made, must_stay and problem or say("marks.unwritable")
end

return M
