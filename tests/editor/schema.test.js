// Holds the JSON Schema to the loader, with ajv. FOEMAN is the command's path.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { Ajv } from "ajv";
import { parse } from "yaml";

const root = fileURLToPath(new URL("../..", import.meta.url));
const command = process.env.FOEMAN ?? assert.fail("set FOEMAN to the path of the foeman command");
const folder = mkdtempSync(join(tmpdir(), "foeman-schema-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string[]} words */
const foeman = (...words) => spawnSync(command, words, { encoding: "utf8" });

/** @param {string} text */
function saved(text) {
  writeFileSync(join(folder, "file.yaml"), text);
  return join(folder, "file.yaml");
}

/**
 * Returns a function that gives what is wrong with some YAML, or "".
 * @param {string[]} files
 */
function validator(...files) {
  const ajv = new Ajv({ strictTypes: false });
  const validate = ajv.compile(JSON.parse(foeman("schema", ...files).stdout));
  return (/** @type {string} */ text) =>
    validate(parse(text, { merge: true })) ? "" : ajv.errorsText(validate.errors);
}

const faultsOf = validator();

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "build" && name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]));

test("it accepts every YAML file in the repository", () => {
  const files = filesUnder(root).filter((path) => /\.ya?ml$/.test(path));
  assert.ok(files.length >= 7);
  for (const path of files) assert.equal(faultsOf(readFileSync(path, "utf8")), "", path);
});

test("it accepts every example in the manual", () => {
  const example = /^```yaml\n((?:foeman|types|brains|nodes|abilities|loadouts|scenario):.*?)^```/gms;
  const pages = filesUnder(root).filter((path) => path.endsWith(".md"));
  for (const path of pages) {
    for (const [, text] of readFileSync(path, "utf8").matchAll(example)) {
      assert.equal(faultsOf(text), "", `${path}:\n${text}`);
    }
  }
});

const OWN_NODES = `
nodes:
  dance: {settings: {time: {type: float}}}
  is_night: {role: condition}
brains:
  b: {selector: [{if: is_night, dance: {time: 2}}, {if: {is_night: {}}, dance: 1}, dance]}`;

const GOOD = [
  "",
  "types:",
  "types: {melee_cultist: {health: 50}}",
  "types: {tower_archer: {sight: ~, health: null, abilities: ~, idle: {mode: ~}}}",
  "types: {a: {abilities: sword, tags: big, combat: {cooldown: 2}}}",
  "types: {a: {health: '1_000', player: yes, combat: {cooldown: ['1', 2.5], attack_weight: 0x2}}}",
  "types: {404: {display_name: 404, data: [1, {any: thing}]}, b: {extends: 404}}",
  "types: {a: {display_name: true}}",
  "types: {a: &shared {health: 5}, b: {<<: *shared, player: true}}",
  "abilities: {sword: {effects: {sweep: {damage: 1}}}}",
  "abilities: {sword: {gates: [target_visible, {if: distance < 2, name: near}], scorers: {factor: 2}}}",
  "scenario: {actors: {name: a, type: player, at: [0, 0, 0]}, until: {not: {any: [{dead: a}]}}}",
  "brains: {b: succeed}",
  "brains: {b: {keys: {t: 1, who: {type: actor}}, chance: $t, repeat: forever, cooldown: 2, wait: $t}}",
  "brains: {b: {parallel: {main: {wait: [1, 2]}, background: {subtree: {brain: calm}}}}}",
  "brains: {b: {keys: {n: 0}, services: [{set: {n: 1}, every: 2}], if: [true, {not: {any: [n > 1]}}], wait: }}",
  "brains: {b: {utility: [{scorers: [{curve: {of: $distance, points: [[0, 1], [9, 0]]}}], wait: 1}, succeed]}}",
  "brains: {b: {machine: {states: {a: {do: succeed, transitions: {after: any, to: z}}, z: }}}}",
  OWN_NODES,
];

const BAD = [
  "typs: {}",
  "foeman: 2",
  "types: [a]",
  "types: {a: {helth: 5}}",
  "types: {a: {Health: 5}}",
  "types: {a: {health: lots}}",
  "types: {a: {health: -1}}",
  "types: {a: {health: $key}}",
  "types: {a: {player: 3}}",
  "types: {a: {faction: [enemies]}}",
  "types: {a: {brain: {wait: 1}}}",
  "types: {a: {sight: 20}}",
  "types: {a: {sight: {raduis: 20}}}",
  "types: {a: {idle: {mode: wandr}}}",
  "types: {a: {combat: {cooldown: [1, 2, 3]}}}",
  "types: {a: {combat: {attack_weight: 1.5}}}",
  "abilities: {a: {effects: [{sweep: {damge: 1}}]}}",
  "abilities: {a: {scorers: [{factor: {bye: 1}}]}}",
  "scenario: {actors: [{name: a, type: player, at: [0, 0]}]}",
  "scenario: {until: {not: {ded: a}}}",
  "scenario: {script: [{time: 1, actor: a, do: dance}]}",
  "nodes: {dance: {role: jester}}",
  "brains: {b: {selecter: [{wait: 1}]}}",
  "brains: {b: {selector: [{wait: 1, abrt: both}]}}",
  "brains: {b: {selector: [{wait: 1, if: has_target, abort: sometimes}]}}",
  "brains: {b: {sequence: [{wait: soon}]}}",
  "brains: {b: {sequence: [{wait: {tim: 1}}]}}",
  "brains: {b: {sequence: [{keys: {}, wait: 1}]}}",
  "brains: {b: {keys: {a: {typ: actor}}, wait: 1}}",
  "brains: {b: {utility: [{wait: 1, wieght: 2}]}}",
  "brains: {b: {machine: {states: {a: {transitions: [{too: a}]}}}}}",
];

for (const text of GOOD) {
  test(`both accept: ${text.trim().split("\n")[0]}`, () => {
    const { status, stderr } = foeman("check", saved(text));
    assert.equal(status, 0, stderr);
    assert.equal(faultsOf(text), "");
  });
}

for (const text of BAD) {
  test(`both refuse: ${text}`, () => {
    assert.equal(foeman("check", saved(text)).status, 2);
    assert.notEqual(faultsOf(text), "");
  });
}

test("with a file, it knows that file's nodes and no others", () => {
  const strictFaultsOf = validator(saved(OWN_NODES));
  assert.equal(strictFaultsOf(OWN_NODES), "");
  for (const node of ["dnace", "{dnace: 1}", "{dance: {tim: 1}}", "{dance: soon}"]) {
    assert.notEqual(strictFaultsOf(`brains: {b: {sequence: [${node}]}}`), "", node);
  }
});

test("a setting has its help, unit, bounds and default, and stock names are offered", () => {
  const { definitions } = JSON.parse(foeman("schema").stdout);
  const { description, minimum, default: initial } = definitions.sight.properties.radius;
  assert.match(description, /\. Unit: m\. Range: 0 to \d+\. Default: 20\.$/);
  assert.deepEqual([minimum, initial], [0, 20]);
  assert.ok(definitions.types.properties.extends.examples.includes("melee_cultist"));
});

test("a brain is offered the names of brains, abilities and states", () => {
  const file = saved("brains: {lurk: succeed}");
  const { definitions } = JSON.parse(foeman("schema", file).stdout);
  const { subtree, state, attack } = definitions["brain.node"].properties;
  assert.ok(definitions.types.properties.brain.examples.includes("lurk"));
  assert.ok(subtree.anyOf[1].examples.includes("lurk"));
  assert.ok(attack.anyOf[1].examples.includes("cultist_slash"));
  assert.ok(state.examples.includes("combat.chase"));
});

test("every key has help, but for the names of entries", () => {
  let count = 0;
  /** @type {(node: any, path: string) => void} */
  const visit = (node, path) => {
    if (typeof node !== "object" || node === null) return;
    const holdsEntries = typeof node.additionalProperties === "object" && !path.includes("brain.");
    for (const [key, value] of Object.entries(holdsEntries ? {} : (node.properties ?? {}))) {
      assert.match(value.description ?? "", /\w.*\.$/, `${path}/${key}`);
      count++;
    }
    for (const [key, value] of Object.entries(node)) visit(value, `${path}/${key}`);
  };
  visit(JSON.parse(foeman("schema").stdout), "");
  assert.ok(count > 300);
});
