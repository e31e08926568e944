import type { Strings } from "../board/strings";
import { byId } from "./dom";

export const strings = JSON.parse(byId("main").dataset.strings ?? "") as Strings;
