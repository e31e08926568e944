// A lint rule. The published ones overlook imports of types, which tangle files just as much.

import * as fs from "node:fs";
import * as path from "node:path";
import ts from "typescript";

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler, allowJs: true };

/** @param {string} file @returns {string[]} */
function importsOf(file) {
  // A pattern also finds JSDoc's `@import`.
  const names = Array.from(fs.readFileSync(file, "utf8").matchAll(/\b(?:from|import) ?\(?"(\..*?)"/g), ([, name = ""]) => name);
  return names.flatMap((name) => ts.resolveModuleName(name, file, RESOLUTION, ts.sys).resolvedModule?.resolvedFileName ?? []).map((each) => path.resolve(each));
}

/** The shortest chain of imports that leads back to `start`. @param {string} start */
function circleThrough(start) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const imported of importsOf(file)) {
      if (imported === start) return [...chain, start];
      if (!chains.has(imported)) chains.set(imported, [...chain, imported]);
    }
  }
  return undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const noImportCircle = {
  create: (context) => ({
    Program(node) {
      const circle = circleThrough(context.filename)?.map((file) => path.relative(context.cwd, file));
      if (circle) context.report({ node, message: `These import each other in a circle: ${circle.join(" → ")}` });
    },
  }),
};
