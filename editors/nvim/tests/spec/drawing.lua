local boards = require("boards")
local editor = require("editor")

return {
  ["a drawn board is stored box by box"] = function()
    editor.equal(
      boards.file(boards.played(7)),
      "  64    7      1  728         812       96 71  2 4 9      9    74    63  3    4  |"
        .. "uhwwppppwppppppwppwwwpppppppppwwwpppppppwwpwwppwpwpwppppppwppppwwppppwwppwppppwpp|"
        .. "1364    7      1  728         812       96 71  2 4 9      9    74    63  3    4  |"
        .. "7\r\n"
    )
  end,
}
