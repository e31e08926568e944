import type { Strings } from "../board/strings";
import { byId } from "./dom";

export const strings = JSON.parse(byId("main").dataset.strings ?? "") as Strings;

export function fill(template: string, ...values: (string | number)[]): string {
  return template.replace(/\{(\d)\}/g, (_, at: string) => String(values[Number(at)]));
}
