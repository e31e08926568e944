--- The English catalogue. A message that starts in lower case follows "Sudoku: ".
---@type sudoku.Catalogue
return {
  plural = function(count)
    return count == 1 and "one" or "other"
  end,
  messages = {
    -- Go to Board
    ["list.prompt"] = { one = "Go to board: {count} board", other = "Go to board: {count} boards" },
    ["list.prompt_filtered"] = {
      one = 'Go to board: {count} board matches "{words}"',
      other = 'Go to board: {count} boards match "{words}"',
    },
    ["list.unrated"] = { one = "{count} not rated yet", other = "{count} not rated yet" },
    ["list.wait"] = {
      one = "Wait for {count} more rating; until then a difficulty may miss that board",
      other = "Wait for {count} more ratings; until then a difficulty may miss boards",
    },
    ["list.waiting"] = { one = "{count} board to rate. CTRL-C stops.", other = "{count} boards to rate. CTRL-C stops." },
    ["list.more"] = { one = "Show more ({count} board left)", other = "Show more ({count} boards left)" },
    ["list.filter"] = 'Filter by words, such as "started hard", or by an id',
    ["list.which"] = "Words or an id: ",
    ["list.empty"] = "this file has no boards. :Sudoku new adds one.",
    ["list.no_match"] = 'no board matches "{words}".',
    ["list.gone"] = "board {id} is no longer in the file.",
    ["list.closed"] = "the file was closed.",
    ["word.new"] = "new",
    ["word.started"] = "started",
    ["word.solved"] = "solved",
    ["word.easy"] = "easy",
    ["word.medium"] = "medium",
    ["word.hard"] = "hard",
    ["word.diabolical"] = "diabolical",
    ["word.damaged"] = "damaged",

    -- Print Boards
    ["print.no_board"] = "no board here. Give ids, as in :Sudoku print 2,5-7",
    ["print.range_or_ids"] = "print takes a range or ids, but not both.",
    ["print.not_written"] = "the page could not be written: {reason}",
    ["print.opened"] = "print the page from your browser. If it did not open, it is here:\n{path}",
    ["print.not_opened"] = "no browser was found. Open this page in one, and print it:\n{path}",
  },
}
