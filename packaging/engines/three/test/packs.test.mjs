import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import crc from "crc-32";
import { zipSync } from "fflate";
import { PNG } from "pngjs";
import { fetchPack, Player, readPack } from "../dist/index.js";
import { bytesOf, cli, exportTemplate, jsonOf, root, scratch } from "./support.mjs";

const name = "league-ground";
exportTemplate(name);

/** Reads a pack after `change` has had its manifest, and an object to put other files in. */
function readChanged(change, folder = name) {
  const [manifest, files] = [jsonOf(folder, "pack.json"), {}];
  change(manifest, files);
  files["pack.json"] ??= new TextEncoder().encode(JSON.stringify(manifest));
  return readPack(async (file) => {
    assert.doesNotMatch(file, /[/\\]/);
    return files[file] ?? bytesOf(folder, file);
  });
}

function forgeSeat(manifest, files) {
  const seats = (files["crowd-seats.bin"] = bytesOf(name, "crowd-seats.bin"));
  seats[10] = 200;
  manifest.files["crowd-seats.bin"].crc32 = crc.buf(seats) >>> 0;
}

/** Changes the floats of a constant table, with a listing to match. */
const forgeTable = (tableIn, change) => (manifest, files) => {
  const table = tableIn(manifest.tables);
  const bytes = new Uint8Array(change(new Float32Array(bytesOf(name, table.file).buffer)).buffer);
  files[(table.file = "forged.bin")] = bytes;
  manifest.files[table.file] = { bytes: bytes.length, crc32: crc.buf(bytes) >>> 0 };
};

const planted = jsonOf(name, "pack.json").species.findIndex(({ impostors }) => impostors.length > 0);
for (const place of [
  "crowd",
  "blocks",
  ...["bark", "groups/0", "impostors/0"].map((part) => `species/${planted}/${part}`),
]) {
  test(`a bad table at ${place} is refused with its place`, async () => {
    const tableIn = (tables) => place.split("/").reduce((owner, key) => owner[key], tables);
    const refused = (change, message) => assert.rejects(readChanged(forgeTable(tableIn, change)), RegExp(message));
    await readChanged(forgeTable(tableIn, (floats) => floats));
    await refused((floats) => floats.slice(4), `^Error: pack.json: /tables/${place} has \\d+ texels, not`);
    await refused((floats) => new Float32Array(floats.length + 4), `/tables/${place} has \\d+ texels, not`);
    await refused((floats) => floats.slice(1), "forged.bin ends in the middle of a record");
    for (const number of [NaN, -Infinity]) {
      await refused((floats) => floats.with(-1, number), `/tables/${place} has a number that is not finite`);
    }
  });
}

test("the light of each scenario is the one that the export baked", async () => {
  const player = new Player(await readChanged(() => {}));
  const baked = new Float32Array(bytesOf(name, player.pack.tables.lights.file).buffer);
  const played = player.pack.scenarios.flatMap((_, scenario) => {
    player.begin(scenario, false);
    const { sunDirection, floodlit, sunColor, cloud, ambient, rain, zenith, horizon, visibility, crowdTint } =
      player.update(0).light;
    return [
      sunDirection,
      floodlit,
      sunColor,
      cloud,
      ambient,
      rain,
      zenith,
      0,
      horizon,
      visibility,
      crowdTint,
      0,
    ].flat();
  });
  assert.equal(baked.length, played.length);
  assert.deepEqual(
    played.filter((number, at) => !(Math.abs(number - baked[at]) < 1e-4)),
    [],
  );
});

test("a pack of version 1 is given the tables that an export of its project has", async () => {
  const town = join(root, "tests/fixtures/version-1/town");
  cli("export", join(town, "town.grandstand"), "-o", "town");
  const [old, exported] = await Promise.all(
    [join(town, "pack"), join(scratch, "town")].map((folder) =>
      readPack(async (file) => readFileSync(join(folder, file))),
    ),
  );
  // The first two texels describe the atlas, which an export now lays out in another way.
  const plantsOf = ({ species, reeds }) =>
    [
      ...species.flatMap(({ barkTable, groups, impostors }) => [
        barkTable,
        ...[...groups, ...impostors].map(({ table }) => table),
      ]),
      ...reeds.map(({ table }) => table),
    ].flatMap((table) => [...table.slice(8)]);
  const crowdOf = ({ crowd: { table, blockTable, blocks, persons, modes } }) => [
    ...blockTable,
    ...table.slice(0, 12),
    ...table.slice(24, 4 * (6 + 3 * blocks.length + persons.length)),
    ...table.slice(-16 * modes.length),
  ];
  for (const numbersOf of [plantsOf, crowdOf]) {
    const [migrated, baked] = [old, exported].map(numbersOf);
    assert.ok(baked.length > 60 && migrated.length === baked.length);
    assert.deepEqual(
      [...migrated.entries()].filter(([at, number]) => !(Math.abs(number - baked[at]) < 1e-4)),
      [],
    );
  }
});

test("a pack of version 1 that leaves out every optional key opens with their defaults", async () => {
  const pack = await readPack(async (file) => readFileSync(join(root, "tests/fixtures/version-1/pack", file)));
  const [{ sway, groups }] = pack.species;
  assert.deepEqual([pack.venue.sport, pack.cameras[0].followAcross, sway], ["football", 0.35, 1]);
  // The third LOD is texel 11.
  assert.deepEqual([...groups[0].table.slice(44, 46)], [2, Math.fround(1.85)]);
});

const faults = {
  "a pack with no tables": [(manifest) => delete manifest.tables, /tables/],
  "a species with no tables": [
    (manifest) => manifest.tables.species.pop(),
    /\/tables\/species\/\d+\/bark has 0 texels/,
  ],
  "a character's clip that the table lacks": [
    ({ crowd }) => crowd.characters.all[0].clips.push(crowd.characters.all[0].clips[0]),
    /\/tables\/crowd/,
  ],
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
  "a rule for no event": [(manifest) => (manifest.crowd.rules[0].event = 200), /event/],
  "pages that are narrower than their sprites": [
    (manifest) => (manifest.crowd.sheet.pageWidth = 8),
    /outside its page/,
  ],
  "a seat in no region": [forgeSeat, /region/],
};
for (const [fault, [change, message]] of Object.entries(faults)) {
  test(`${fault} is refused with the reason`, () => assert.rejects(readChanged(change), message));
}

test("flat art plays beside characters, and is refused with the reason where its clips are wrong", async () => {
  writeFileSync(
    join(scratch, "fan.png"),
    PNG.sync.write({ width: 20, height: 70, data: Buffer.alloc(20 * 70 * 4, 255) }),
  );
  cli("new", name, "mixed.grandstand");
  cli("import", "mixed.grandstand", "sprites", "fan.png");
  cli("export", "mixed.grandstand", "-o", "mixed");
  const withClips = (change) =>
    readChanged(({ crowd }) => change(crowd.persons.find(({ clips }) => clips.length > 0).clips), "mixed");
  const { persons } = (await withClips(() => {})).crowd;
  assert.deepEqual(new Set(persons.map(({ character }) => character >= 0)), new Set([true, false]));
  await assert.rejects(
    withClips((clips) => clips[0].push({ first: 0, count: 1 })),
    /\/tables\/crowd/,
  );
  await assert.rejects(
    withClips((clips) => clips.pop()),
    /incomplete/,
  );
});

/** Sets the value at a place under /crowd. */
const setting = (place, value) => (manifest) => {
  const keys = place.split("/");
  keys.slice(0, -1).reduce((owner, key) => owner[key], manifest.crowd)[keys.at(-1)] = value;
};

/** Sets some bytes of one of the characters' files, with a listing to match. */
const forgeRecords = (key, at, values) => (manifest, files) => {
  const { file } = manifest.crowd.characters[key];
  (files[file] = bytesOf(name, file)).set(values, at);
  manifest.files[file].crc32 = crc.buf(files[file]) >>> 0;
};

test("a fault in the characters is refused with its place", async () => {
  const first = "characters/all/0";
  const badValues = [
    ["persons/0/character", 1000],
    ["persons/0/skin", 60000],
    ["persons/0/firstSprite", 65535],
    ["persons/0/clips", [[{ first: 0, count: 1 }]]],
    ["characters/meshCount", 4097],
    ["characters/meshPixelsPerMetre", 0],
    ["characters/skins/mask", []],
    [`${first}/firstVertex`, 1e8],
    [`${first}/levels/2`, { first: 1e8, count: 1 }],
    [`${first}/rows`, 1e6],
    [`${first}/lowerBones`, 256],
    [`${first}/stanceRows`, 1e6],
    [`${first}/yaws`, 0],
    [`${first}/poseClips`, [0]],
    [`${first}/clips/0/loop`, 1e6],
    [`${first}/clips/0/seatedLoop`, 1e6],
    [`${first}/clips/0/entry`, 1e6],
    [`${first}/clips/0/stances`, [1, 2]],
  ];
  const notANumber = [255, 255, 255, 127];
  const changes = [
    ...badValues.map(([place, value]) => [setting(place, value), `/crowd/${place}`]),
    [setting(`${first}/poseClips/0`, 255), "/poseClips names a clip"],
    [setting(`${first}/grounds`, [0]), "/grounds must have an entry for each"],
    [setting("characters", undefined), "/crowd/persons/0/character"],
    [forgeRecords("vertices", 32, notANumber), "/vertices, record 1, has no place"],
    [forgeRecords("vertices", 64 + 27, [255]), "/vertices, record 2, names a bone"],
    [forgeRecords("triangles", 22, [255, 255]), "/triangles, record 3, names a vertex"],
    [forgeRecords("bones", 68, notANumber), "/bones, record 4, has a number that is not finite"],
  ];
  for (const [change, message] of changes) {
    await assert.rejects(readChanged(change), RegExp(message));
  }
});

const files = Object.fromEntries(readdirSync(join(scratch, name)).map((file) => [file, bytesOf(name, file)]));
const stored = (entries) => zipSync(entries, { level: 0 });
const seatCount = files["crowd-seats.bin"].length / 16;

test("an archive opens, with its files at the root or in one folder", async () => {
  cli("export", `${name}.grandstand`, "-o", "one.gspack");
  for (const archive of [bytesOf("one.gspack"), stored({ town: files, __MACOSX: { town: {} } }).buffer]) {
    assert.equal((await readPack(archive)).crowd.seats.length, seatCount);
  }
});

test("a pack whose profile leaves out the scenery plays, and its players stay by the field", async () => {
  const project = { ...jsonOf(`${name}.grandstand`), profiles: [{ id: "bare", scenery: false }], profile: "bare" };
  writeFileSync(join(scratch, "bare.grandstand"), JSON.stringify(project));
  cli("export", "bare.grandstand", "-o", "bare");
  const pack = await readPack(async (file) => bytesOf("bare", file));
  assert.equal(pack.scenery, null);
  const player = new Player(pack);
  player.postEvent(10, "goal", "home");
  assert.ok(player.update(13).regions.some(({ excitement }) => excitement > 0.7));

  assert.equal(jsonOf("bare", "pack.json").scenarios[0].players.encoding, "tracks");
  const keys = [...pack.scenarios[0].players];
  pack.fieldSize.forEach((size, axis) => {
    const along = keys.flatMap(({ centimetres }) => centimetres.filter((_, at) => at % 2 === axis));
    const furthest = along.reduce((most, value) => Math.max(most, Math.abs(value) / 100), 0);
    assert.ok(furthest > size / 4 && furthest < size / 2 + 10, `a player is ${furthest} m from the centre`);
  });
});

const nothing = new Uint8Array();
/** Changes the size that an archive's directory states for its only file. */
function stating(size, archive) {
  const view = new DataView(archive.buffer);
  view.setUint32(view.getUint32(archive.length - 6, true) + 24, size, true);
  return archive;
}
const badArchives = {
  "is cut short": [() => stored(files).slice(0, -99), /archive cannot be read/],
  "lacks a file": [() => stored({ "pack.json": files["pack.json"] }), /: is not in the archive/],
  "holds two packs": [() => stored({ "a/pack.json": nothing, "b/pack.json": nothing }), /exactly one/],
  "leads outside itself": [() => stored({ "pack.json": nothing, "../x": nothing }), /outside.*\.\.\/x/],
  "has a long name": [() => stored({ ["x".repeat(513)]: nothing }), /512 characters/],
  "has a name twice": [
    () =>
      Buffer.from(
        Buffer.from(stored({ one: nothing, two: nothing }))
          .toString("latin1")
          .replaceAll("two", "one"),
        "latin1",
      ),
    /one twice/,
  ],
  "expands too far": [() => zipSync({ "pack.json": new Uint8Array(80e6) }, { level: 6 }), /would unpack/],
  "understates a size": [() => stating(9, zipSync({ "pack.json": new Uint8Array(999999) })), /size of pack\.json/],
};
for (const [fault, [archive, message]] of Object.entries(badArchives)) {
  test(`an archive that ${fault} is refused with the reason`, () => assert.rejects(readPack(archive()), message));
}

test("a folder and an archive are fetched with their progress", async (context) => {
  const served = { ...files, "town.gspack": stored(files) };
  const server = createServer((request, response) => {
    const bytes = served[request.url.split("?")[0].slice(1)];
    response.writeHead(bytes ? 200 : 404, { "content-length": bytes?.length ?? 0 }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}`;
  for (const url of [`${site}/`, `${site}/town.gspack?v=2`]) {
    const steps = [];
    const pack = await fetchPack(url, (loaded, total) => steps.push({ loaded, total }));
    assert.equal(pack.crowd.seats.length, seatCount);
    assert.ok(steps.some(({ loaded, total }) => loaded > 0 && loaded < total / 2));
    assert.ok(steps.at(-1).loaded === steps.at(-1).total && steps.at(-1).total > files["crowd-seats.bin"].length);
  }
  await assert.rejects(fetchPack(`${site}/other.gspack`), /other\.gspack: the server answers 404/);
  served["trees.bin"] = new Uint8Array(99999);
  await assert.rejects(fetchPack(site), /trees\.bin: holds more than/);
});

test("a game posts the pack's own events by name, and a region says which moved it", async () => {
  const pack = await readChanged(({ crowd }) => {
    const { mode } = crowd.rules.find(({ event, relation }) => crowd.events[event] === "goal" && relation === "for");
    crowd.rules.push({ event: crowd.events.push("try") - 1, relation: "for", minimumPassion: 0, mode });
  });
  const player = new Player(pack);
  const homeAt = (time) => player.update(time).regions[pack.crowd.regions.findIndex((each) => each.name === "home")];
  player.postEvent(10, "try", "home");
  player.postEvent(11, "corner", "home");
  assert.equal(homeAt(9).cause, undefined);
  assert.deepEqual([homeAt(13).cause.kind, homeAt(13).cause.time], ["try", 10]);
  assert.ok(homeAt(13).excitement > 0.5);
});

test("a call that is refused changes nothing", async () => {
  const player = new Player(await readChanged(() => {}));
  const before = player.getConditions();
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
