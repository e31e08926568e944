// Builds sudoku-lsp.vsix for this system, with the server inside.
// For another system, scripts/package passes --target, --out, and as --server the folder of its archive.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import * as fs from "node:fs";
import * as path from "node:path";
import { parseArgs } from "node:util";
import { serverBinary } from "./serverBinary";
import { thirdPartyNotices } from "./thirdPartyNotices";

const extension = path.resolve(__dirname, "..");
const repository = path.resolve(extension, "../..");
/** Exactly what goes into the package. */
const stage = path.join(extension, "build");

function stageServer(folder: string | undefined): void {
  if (folder) {
    fs.cpSync(folder, path.join(stage, "server"), { recursive: true });
    return;
  }
  const server = path.join(stage, "server", process.platform === "win32" ? "sudoku-lsp.exe" : "sudoku-lsp");
  fs.mkdirSync(path.dirname(server), { recursive: true });
  fs.copyFileSync(serverBinary(repository), server);
  fs.chmodSync(server, 0o755);
}

async function stageCode(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: extension,
    entryPoints: ["src/extension.ts"],
    outdir: stage,
    bundle: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
    minify: true,
    metafile: true,
  });
  const bundled = Object.keys(metafile.inputs).map((input) => path.join(extension, input));
  fs.writeFileSync(path.join(stage, "ThirdPartyNotices.txt"), thirdPartyNotices(bundled));
}

async function stageWebview(): Promise<void> {
  await build({
    absWorkingDir: extension,
    entryPoints: ["src/webview/main.ts", "src/webview/theme.css"],
    outdir: path.join(stage, "webview"),
    bundle: true,
    minify: true,
  });
}

function stageAssets(): void {
  for (const asset of ["package.json", "package.nls.json", "package.nls.pl.json", "README.md", "icons", "syntaxes"]) {
    fs.cpSync(path.join(extension, asset), path.join(stage, asset), { recursive: true });
  }
  fs.copyFileSync(path.join(repository, "LICENSE"), path.join(stage, "LICENSE"));
  // vsce warns when there is no such list.
  fs.writeFileSync(path.join(stage, ".vscodeignore"), "");
}

/** VS Code's name for this system. */
function target(): string {
  const system = fs.existsSync("/etc/alpine-release") ? "alpine" : process.platform;
  return `${system}-${process.arch === "arm" ? "armhf" : process.arch}`;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { target: { type: "string" }, server: { type: "string" }, out: { type: "string" } },
  });
  if (values.target && !values.server) throw new Error("--target needs --server, with a program built for that system.");
  fs.rmSync(stage, { recursive: true, force: true });
  stageServer(values.server);
  await stageCode();
  await stageWebview();
  stageAssets();
  await createVSIX({
    cwd: stage,
    packagePath: values.out ?? path.join(extension, "sudoku-lsp.vsix"),
    target: values.target ?? target(),
    dependencies: false,
    allowMissingRepository: true,
  });
}

main().catch((error: unknown) => {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
