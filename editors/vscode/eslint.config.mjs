// It is run from the folder above, so that it reaches the board's files too.

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import { noImportCircle } from "./scripts/noImportCircle.mjs";

export default defineConfig(
  { ignores: ["vscode/build"] },
  js.configs.recommended,
  {
    files: ["**/*.ts", "board/*.js", "page/*.js"],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { sudoku: { rules: { "no-import-circle": noImportCircle } } },
    rules: {
      "sudoku/no-import-circle": "error",
      // tsc knows the globals.
      "no-undef": "off",
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        // The test runner awaits these itself.
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: ["test", "describe"] }] },
      ],
    },
  },
  {
    files: ["board/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: "^(?!\\./\\w+\\.js$)", message: "A browser loads these files as they are, and no others." }] }],
    },
  },
  {
    files: ["vscode/src/**"],
    ignores: ["vscode/src/documents.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[property.name='applyEdit']", message: "Use applyEdit from documents.ts, which spares a closed or read-only file." },
      ],
    },
  },
);
