--- `:Sudoku repair`, and the offer of it when a file opens with errors.
local actions = require("sudoku.actions")
local notify = require("sudoku.notify")

local M = {}

local REPORT_NAME = "sudoku://repair"
local REPORT_HEIGHT = 10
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

--- A window, since the list may be long and holds the text of dropped lines. The cursor stays in the
--- file, where `u` and `:Sudoku save` act.
---@param lines string[]
local function show_report(lines)
  local report = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(report, REPORT_NAME)
  vim.api.nvim_buf_set_lines(report, 0, -1, true, lines)
  vim.bo[report].modifiable, vim.bo[report].bufhidden = false, "wipe"
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = report, desc = "Close the report" })
  local has_room, win = pcall(vim.api.nvim_open_win, report, false, { split = "below", height = 1, style = "minimal" })
  if not has_room then
    return notify.info(table.concat(lines, "\n"))
  end
  vim.wo[win][0].wrap, vim.wo[win][0].linebreak = true, true
  local room = math.min(REPORT_HEIGHT, math.ceil(vim.api.nvim_win_get_height(0) / 2))
  vim.api.nvim_win_set_height(win, math.min(vim.api.nvim_win_text_height(win, {}).all, room))
end

local function close_report()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_get_name(buf) == REPORT_NAME then
      vim.api.nvim_buf_delete(buf, { force = true })
    end
  end
end

--- Repairs the text and leaves the saving to the user, who may yet undo it.
---@param buf integer
function M.run(buf)
  local action, reason = actions.edit({ buf = buf }, "source.repair.sudoku", "there is nothing to repair.")
  if not action then
    local in_text, on_disk = count_errors(buf)
    if reason and in_text == 0 and on_disk > 0 then
      notify.warn("the text needs no repair, but the game needs :Sudoku save.")
    elseif reason then
      notify.warn(reason)
    end
    return
  end
  close_report()
  local report = vim.tbl_get(action, "command", "arguments", 1)
  if type(report) == "string" then
    show_report(vim.split(report, "\r?\n", { trimempty = true }))
    vim.api.nvim_create_autocmd("QuitPre", {
      group = vim.api.nvim_create_augroup("sudoku.repair", {}),
      buffer = buf,
      once = true,
      desc = "Close the report with its file",
      callback = close_report,
    })
  end
  notify.in_passing("repaired. :Sudoku save writes it for the game; u undoes it.")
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
        notify.in_passing(("this file has errors. :Sudoku %s mends them."):format(remedy), notify.warn)
        return true
      end
    end,
  })
end

return M
