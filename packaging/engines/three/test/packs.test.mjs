import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import crc from "crc-32";
import { Player, readPack } from "../dist/index.js";
import { bytesOf, exportTemplate, jsonOf, root } from "./support.mjs";

const name = "league-ground";
exportTemplate(name);

/** Reads the pack after `change` has had its manifest, and an object to put other files in. */
function readChanged(change) {
  const [manifest, files] = [jsonOf(name, "pack.json"), {}];
  change(manifest, files);
  files["pack.json"] ??= new TextEncoder().encode(JSON.stringify(manifest));
  return readPack(async (file) => {
    assert.doesNotMatch(file, /[/\\]/);
    return files[file] ?? bytesOf(name, file);
  });
}

function forgeSeat(manifest, files) {
  const seats = (files["crowd-seats.bin"] = bytesOf(name, "crowd-seats.bin"));
  seats[10] = 200;
  manifest.files["crowd-seats.bin"].crc32 = crc.buf(seats) >>> 0;
}

const faults = {
  "a newer version": [(manifest) => (manifest.version = 3), /newer/],
  "broken JSON": [(_, files) => (files["pack.json"] = bytesOf(name, "pack.json").slice(0, 99)), /pack\.json/],
  "a file cut short": [(_, files) => (files["trees.bin"] = new Uint8Array(5)), /trees\.bin.*cut short/],
  "a file of another export": [
    (_, files) => (files["trees.bin"] = bytesOf(name, "trees.bin").fill(0)),
    /trees\.bin.*checksum/,
  ],
  "a name that leaves the folder": [(manifest) => (manifest.trees.file = "../trees.bin"), /trees\/file/],
  "a mode that does not exist": [(manifest) => (manifest.crowd.restMode = 63), /mode/],
  "rows that outnumber the seats": [(manifest) => manifest.crowd.blocks[0].rows.push(7), /seats/],
  "a seat in no region": [forgeSeat, /region/],
};
for (const [fault, [change, message]] of Object.entries(faults)) {
  test(`${fault} is refused with the reason`, () => assert.rejects(readChanged(change), message));
}

test("a call that is refused changes nothing", async () => {
  const player = new Player(await readChanged(() => {}));
  const before = player.getConditions();
  assert.throws(() => player.getSpectator(0), /update/);
  assert.throws(() => player.postEvent(NaN, "goal", "home"), /time/);
  assert.throws(() => player.postEvent(1, "try", "home"), /event/);
  assert.throws(() => player.setConditions({ hour: 3, attendance: 2 }), /attendance/);
  assert.deepEqual(player.getConditions(), before);
});

test("a new kit replaces one team's alone", async () => {
  const player = new Player(await readChanged(() => {}));
  const [home] = player.getConditions().kits;
  player.setKit(1, "#102030", "#405060");
  assert.deepEqual(player.getConditions().kits.slice(0, 2), [home, { primary: "#102030", secondary: "#405060" }]);
});

test("a goal excites the scorer's fans, and only afterwards", async () => {
  const player = new Player(await readChanged(() => {}));
  const excitementOf = (region, time) =>
    player.update(time, [0, 20, 60]).regions[player.pack.crowd.regions.findIndex((each) => each.name === region)]
      .excitement;
  player.postEvent(10, "goal", "away");
  assert.ok(excitementOf("away", 13) > 0.7 && excitementOf("home", 13) < 0.3 && excitementOf("away", 9) < 0.001);
});

test("the away end follows whoever visits", async () => {
  const player = new Player(await readChanged(() => {}));
  const away = player.pack.crowd.regions.findIndex((each) => each.name === "away");
  player.setKit(0, "#00ff00", "#000000");
  player.setConditions({ homeTeam: 1, awayTeam: 0 });
  player.postEvent(10, "goal", "away");
  const region = player.update(13, [0, 20, 60]).regions[away];
  assert.ok(region.excitement > 0.7);
  assert.deepEqual(region.primary, [0, 1, 0]);
});

test("the manual gives every key of the manifest as the schema does", () => {
  const [schema, manual] = ["schemas/pack.schema.json", "pack-manifest.md"].map((file) =>
    readFileSync(join(root, "docs", file), "utf8"),
  );
  const { definitions, ...top } = JSON.parse(schema);
  const keys = [top, ...Object.values(definitions)].flatMap(({ properties }) => Object.entries(properties ?? {}));
  assert.ok(keys.length > 100);
  const isListed = ([key, { description }]) =>
    manual.split("\n").some((line) => line.startsWith(`| \`${key}\``) && line.includes(description));
  assert.deepEqual(
    keys.filter((key) => !isListed(key)),
    [],
  );
});
