// Compares a WebAssembly build of the cores with the golden seeds that their own tests use.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { mines_checksum, food_coordinate } = instance.exports;

function check(core, checkCase) {
  const text = readFileSync(new URL(`../../crates/${core}/tests/data/seeds.txt`, import.meta.url), "utf8");
  const cases = text.split("\n").filter((line) => line && !line.startsWith("#"));
  assert.ok(cases.length > 0);
  cases.forEach((line) => checkCase(line.split(" "), line));
  console.log(`${core}: ${cases.length} golden seeds agree`);
}

check("minefield-core", ([width, height, mines, seed, x, y, rule, checksum], line) => {
  const found = mines_checksum(+width, +height, +mines, BigInt(seed), +x, +y, +(rule === "opening"));
  assert.equal(BigInt.asUintN(64, found), BigInt(checksum), line);
});

check("snake-core", ([width, height, seed, ...foods], line) => {
  const found = foods.map((_, index) => food_coordinate(+width, +height, BigInt(seed), index));
  assert.deepEqual(found, foods.map(Number), line);
});
