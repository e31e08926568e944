import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFile, PLAYED } from "./harness/boards";

test("a drawn board is stored box by box", () => {
  assert.equal(
    gameFile(PLAYED),
    "  64    7      1  728         812       96 71  2 4 9      9    74    63  3    4  |" +
      "ppwwppppwppppppwppwwwuppppppphwwwpppppppwwpwwppwpwpwppppppwppppwwppppwwupwppppwpp|" +
      "  64    7      1  7283       3812       96 71  2 4 9      9    74    632 3    4  |" +
      "7\r\n",
  );
});
