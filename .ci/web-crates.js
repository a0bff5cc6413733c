// usage: web-crates.js TARGET FOLDER
// Writes what the page takes from the crates in it: miniquad's gl.js, and licences.txt.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const [target, page] = process.argv.slice(2);
const run = (program, words) => execFileSync(program, words.split(" "), { encoding: "utf8", maxBuffer: Infinity });
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8").trim();

const linked = run("cargo", `tree --locked --target ${target} --edges normal,no-proc-macro --prefix none`);
const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
const { packages } = JSON.parse(run("cargo", `metadata --locked --format-version 1 --filter-platform ${target}`));
const crates = packages.filter((crate) => crate.source && names.has(`${crate.name} v${crate.version}`));
const folderOf = (crate) => path.dirname(crate.manifest_path);

fs.copyFileSync(path.join(folderOf(crates.find(({ name }) => name === "miniquad")), "js/gl.js"), path.join(page, "gl.js"));

// Each text is given once, under the names of all that it covers.
const holders = new Map();
const add = (holder, text) => holders.set(text, [...(holders.get(text) ?? []), holder]);
add("Wraparound", read("LICENSE"));
add("The M PLUS 1 font", read("assets/fonts/OFL.txt"));
const ELSEWHERE = "Its package has no licence file. The licences that it names are given in full elsewhere in this file.";
add("Rust's standard library (MIT OR Apache-2.0), by The Rust Project Developers", ELSEWHERE);
for (const crate of crates) {
  const holder = `${crate.name} ${crate.version} (${crate.license})`;
  const files = fs.readdirSync(folderOf(crate), { withFileTypes: true });
  const licences = files.filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name));
  licences.forEach((file) => add(holder, read(folderOf(crate), file.name)));
  if (licences.length === 0) add([holder, ...crate.authors].join(", "), ELSEWHERE);
}
const sections = [...holders].map(([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n`);
fs.writeFileSync(path.join(page, "licences.txt"), sections.join("\n"));
