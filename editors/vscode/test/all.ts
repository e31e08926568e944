// One process, so that the files share one VS Code.

import "./structure.test";
import "./board.test";
import "./collection.test";
import "./editing.test";
import "./panel.test";
import "./repair.test";
import "./server.test";
import "./sync.test";
import "./typing.test";
import "./untrusted.test";
