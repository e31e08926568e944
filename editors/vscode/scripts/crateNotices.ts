// Prints the licences of the crates in the server, which must travel with it. Usage: crateNotices.ts RUST_TARGET

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";

interface Crate {
  name: string;
  version: string;
  /** Null for our own. */
  source: string | null;
  license: string | null;
  authors: string[];
  repository: string | null;
  manifest_path: string;
}

function cargo(...words: string[]): string {
  return execFileSync("cargo", [...words, "--locked"], {
    cwd: __dirname,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
}

/** The metadata lists the tests' crates and the macros too. The tree has only those that are linked. */
function linkedCrates(target: string): Crate[] {
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

function licenceTexts(crate: Crate): string[] {
  const folder = path.dirname(crate.manifest_path);
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => fs.readFileSync(path.join(folder, entry.name), "utf8").replaceAll("\r", "").trim());
  if (texts.length > 0) return texts;
  // A few crates only name their licence. Ours has the same words.
  if (!/^([\w.-]+( OR |\/))*MIT(( OR |\/)[\w.-]+)*$/.test(crate.license ?? "")) {
    throw new Error(`${crate.name} is linked but has no licence file.`);
  }
  const ours = fs.readFileSync(path.resolve(__dirname, "../../../LICENSE"), "utf8");
  return [ours.replace(/^Copyright.*/m, `Copyright (c) the authors of ${crate.name}`).trim()];
}

function notices(crates: Crate[]): string {
  /** Most crates repeat one of a few long texts. */
  const firstWith = new Map<string, string>();
  const notice = (crate: Crate): string => {
    const title = `${crate.name} ${crate.version}`;
    const texts = licenceTexts(crate).map((text) => {
      const first = firstWith.get(text);
      if (!first) firstWith.set(text, title);
      return first ? `A licence text is the same as that of ${first}, above.` : text;
    });
    const facts = { Licence: crate.license, Authors: crate.authors.join(", "), Source: crate.repository };
    const head = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
    return [`== ${title} ==`, head.join("\n"), ...texts].join("\n\n");
  };
  return crates.map(notice).join("\n\n\n");
}

const target = process.argv[2];
if (!target) throw new Error("Name the Rust target, such as x86_64-pc-windows-msvc.");
console.log(notices(linkedCrates(target)));
