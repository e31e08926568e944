import type { View } from "../board/messages";
import { fill } from "../language/fill";
import { byId, setText } from "./dom";
import { legendOf } from "./legend";
import type { Picture } from "./picture";
import { strings } from "./strings";

/** The step's words and legend, and the buttons that go through it. */
export function drawLesson(help: View["help"], picture: Picture): void {
  const { step, stage = 0 } = help && help !== "asking" ? help : {};
  const parts = step?.parts ?? [];
  const part = parts[stage - 1];
  const hasParts = parts.length > 0;

  byId("lesson").hidden = !help;
  byId("guide").hidden = !step?.name;
  if (step?.guide) byId("guide").setAttribute("href", "#");
  else byId("guide").removeAttribute("href");
  setText(byId("guide"), step?.name ?? "");
  setText(byId("stage"), part ? fill(strings.partOf, stage, parts.length) : hasParts ? strings.whereToLook : "");
  setText(byId("text"), help === "asking" ? strings.asking : (part?.text ?? step?.nudge ?? ""));
  byId("legend").replaceChildren(...(part ? legendOf(picture) : []));

  setText(byId("hint"), !hasParts ? strings.hint : !part ? strings.explain : stage < parts.length ? strings.next : strings.apply);
  for (const id of ["nudge", "candidates"]) byId(id).hidden = Boolean(help);
  for (const id of ["back", "dismiss"]) byId(id).hidden = !help;
  // At the last part, the first button applies the step.
  byId("apply").hidden = !help || (hasParts && stage === parts.length);
  byId("back").ariaDisabled = String(!part);
  byId("apply").ariaDisabled = String(!hasParts);
}
