--- `:Sudoku repair`, and the offer of it when a file opens with errors.
local actions = require("sudoku.actions")
local notify = require("sudoku.notify")
local report = require("sudoku.report")
local say = require("sudoku.language").say

local M = {}

--- Errors in the bytes on disk, which no edit of the text can mend.
local MENDED_BY_SAVING = { ["line-ending"] = true, ["byte-order-mark"] = true, encoding = true }

---@param buf integer
---@return integer in_text
---@return integer on_disk
local function count_errors(buf)
  local in_text, on_disk = 0, 0
  for _, diagnostic in ipairs(vim.diagnostic.get(buf, { severity = vim.diagnostic.severity.ERROR })) do
    if MENDED_BY_SAVING[diagnostic.code] then
      on_disk = on_disk + 1
    else
      in_text = in_text + 1
    end
  end
  return in_text, on_disk
end

--- Repairs the text and leaves the saving to the user, who may yet undo it.
---@param buf integer
function M.run(buf)
  local action, reason =
    actions.edit({ buf = buf, line = vim.fn.line(".") }, "source.repair.sudoku", say("repair.nothing"))
  if not action then
    local in_text, on_disk = count_errors(buf)
    if reason and in_text == 0 and on_disk > 0 then
      notify.warn(say("repair.only_save"))
    elseif reason then
      notify.warn(reason)
    end
    return
  end
  report.close()
  local list = vim.tbl_get(action, "command", "arguments", 1)
  if type(list) == "string" then
    report.show(buf, "repair", vim.split(list, "\r?\n", { trimempty = true }))
  end
  notify.in_passing(say("repair.done"))
end

---@param buf integer
---@param group integer
function M.offer(buf, group)
  local tick = vim.b[buf].changedtick
  vim.api.nvim_create_autocmd("DiagnosticChanged", {
    group = group,
    buffer = buf,
    desc = "Offer the repair of a file that opens with errors",
    callback = function()
      if vim.b[buf].changedtick ~= tick and vim.bo[buf].modified then
        return true
      end
      local in_text, on_disk = count_errors(buf)
      if in_text + on_disk > 0 and buf == vim.api.nvim_get_current_buf() then
        local remedy = in_text > 0 and "repair" or "save"
        notify.in_passing(say("repair.offer", { command = remedy }), notify.warn)
        return true
      end
    end,
  })
end

return M
