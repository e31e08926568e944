import type * as vscode from "vscode";
import type { Server } from "../server";

export interface Listed {
  line: number;
  id: string;
  title: string;
  facts: string;
}

export interface List {
  version: number;
  boards: Listed[];
  unrated: number;
}

/** `wait` is the milliseconds that the server may spend on ratings. */
export async function listBoards(server: Server, document: vscode.TextDocument, wait = 0): Promise<List> {
  const client = await server.runningClient();
  return client.sendRequest("sudoku/list", { textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document), wait });
}

/** A board of an older list, in a newer one. Boards that share an id are told apart by their order. */
export function findAgain(board: Listed, older: List, newer: List): Listed | undefined {
  const namesakes = ({ boards }: List) => boards.filter(({ id }) => id === board.id);
  return namesakes(newer)[namesakes(older).indexOf(board)];
}
