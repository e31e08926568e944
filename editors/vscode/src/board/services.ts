import type * as vscode from "vscode";
import type { Recorders } from "../history/recorders";
import type { MarkStore } from "../marks/store";
import type { Server } from "../server";
import type { LastPlace } from "./orphans";

/** What the board panel needs from the rest of the extension. */
export interface Services {
  server: Server;
  marks: MarkStore;
  recorders: Recorders;
  lastPlace: LastPlace;
  extensionUri: vscode.Uri;
}
