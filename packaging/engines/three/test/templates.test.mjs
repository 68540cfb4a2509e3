import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Validator } from "@cfworker/json-schema";
import { validateBytes } from "gltf-validator";
import { PNG } from "pngjs";
import { Player, readPack } from "../dist/index.js";
import { bytesOf, cli, exportTemplate, farAway, jsonOf, root, scratch } from "./support.mjs";

const apart = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

/** How many spectators, leaves and trees each moment of a pack's reference values samples. */
function sampleSizes({ crowd, species, trees }) {
  const groups = species.flatMap((each) => each.groups);
  return [
    Math.min(crowd.seats.length, 32),
    groups.reduce((sum, { leaves }) => sum + Math.min(leaves.length, 4), 0),
    Math.min(trees.length, 4),
  ];
}

/** Returns the greatest error of each kind. */
function checkReference(player, { events, ball, moments }) {
  const worst = { metres: 0, degrees: 0, excitement: 0 };
  const note = (kind, error) => (worst[kind] = Math.max(worst[kind], Math.abs(error)));
  assert.deepEqual([events.length, ball.length, moments.length], [9, 6, 9]);
  events.forEach(({ time, event, side }) => player.postEvent(time, event, side));
  ball.forEach(({ time, position, carrier, inPlay }) => player.postBall(time, position, carrier, inPlay));
  for (const { time, eye, leafEye, excitement, spectators, leaves, trees } of moments) {
    const { regions } = player.update(time, eye);
    assert.ok(regions.length > 0 && excitement.length === regions.length);
    sampleSizes(player.pack).forEach((size, kind) => {
      // The export leaves out the few samples that rounding could tip.
      const { length } = [spectators, leaves, trees][kind];
      assert.ok(length >= 0.9 * size && length <= size, `${length} of ${size} samples`);
    });
    regions.forEach((region, index) => note("excitement", region.excitement - excitement[index]));
    for (const { seat, position, occupied, height, yaw, sprite } of spectators) {
      const actual = player.getSpectator(seat);
      assert.deepEqual([time, seat, actual.occupied, actual.sprite], [time, seat, occupied, sprite]);
      note("metres", apart(actual.position, position));
      note("metres", actual.height - height);
      note("degrees", actual.yaw - yaw - 360 * Math.round((actual.yaw - yaw) / 360));
    }
    for (const { species, group, leaf, normal } of leaves) {
      note("degrees", (apart(player.getLeafNormal(species, group, leaf, leafEye), normal) * 180) / Math.PI);
    }
    trees.forEach(({ tree, point, swayed }) => note("metres", apart(player.sway(tree, point), swayed)));
  }
  return worst;
}

/** Also refuses any key that the schema does not describe. */
function checkSchema(name, document) {
  const closed = (_, value) =>
    value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value;
  const schema = JSON.parse(readFileSync(join(root, `docs/schemas/${name}.schema.json`), "utf8"), closed);
  const validator = new Validator(schema, "7");
  assert.deepEqual(validator.validate(document).errors, []);
  assert.equal(validator.validate({ ...document, name: 5 }).valid, false);
}

async function checkGlb(...path) {
  const { issues } = await validateBytes(bytesOf(...path), { maxIssues: 0 });
  assert.deepEqual([path, issues.messages.filter(({ severity }) => severity === 0).slice(0, 3)], [path, []]);
}

for (const name of [
  "empty",
  "park-pitch",
  "league-ground",
  "national-stadium",
  "indoor-arena",
  `park-pitch${farAway}`,
]) {
  test(name, async (context) => {
    exportTemplate(name);
    await context.test("matches its reference values", async (check) => {
      const pack = await readPack(async (file) => bytesOf(name, file));
      const worst = checkReference(new Player(pack), jsonOf(name, pack.reference));
      check.diagnostic(JSON.stringify(worst));
      assert.ok(worst.metres < 0.001 && worst.degrees < 0.1 && worst.excitement < 0.001);
    });
    await context.test("fits the schemas", () => {
      checkSchema("pack", jsonOf(name, "pack.json"));
      checkSchema("project", jsonOf(`${name}.grandstand`));
    });
    await context.test("has only valid GLB files", async () => {
      cli("export", `${name}.grandstand`, "--format", "glb", "--time", "22", "-o", join(name, "scene.glb"));
      const files = readdirSync(join(scratch, name)).filter((each) => each.endsWith(".glb"));
      const named = readFileSync(join(scratch, name, "pack.json"), "utf8").match(/[^"]+\.glb/g);
      assert.deepEqual(new Set(files), new Set([...named, "scene.glb"]));
      for (const file of files) {
        await checkGlb(name, file);
      }
    });
  });
}

test("a pack without scenery reads, and its players stay by the field", async () => {
  cli("new", "empty", "bare.grandstand");
  const project = { ...jsonOf("bare.grandstand"), profiles: [{ id: "bare", scenery: false }], profile: "bare" };
  writeFileSync(join(scratch, "bare.grandstand"), JSON.stringify(project));
  cli("export", "bare.grandstand", "-o", "bare");
  const pack = await readPack(async (file) => bytesOf("bare", file));
  assert.equal(pack.scenery, null);
  const keys = [...pack.scenarios[0].players];
  assert.ok(keys[0][0][0] < -40, "the home goalkeeper starts near the goal");
  assert.ok(keys.flat().every(([x, , z]) => Math.abs(x) < 60 && Math.abs(z) < 40));
});

test("a pack of version 1 matches its reference values", async () => {
  const read = (file) => readFileSync(join(root, "tests/fixtures/version-1/town/pack", file));
  const pack = await readPack(async (file) => new Uint8Array(read(file)));
  const reference = JSON.parse(read(pack.reference));
  const worst = checkReference(new Player(pack), reference);

  assert.ok(worst.metres < 0.001 && worst.degrees < 0.1 && worst.excitement < 0.001);
});

test("people step clear of modelled chairs, and start anywhere in a long loop", async () => {
  cli("new", "empty", "chairs.grandstand");
  cli("import", "chairs.grandstand", "model", join(root, "tests/fixtures/models/chairs.gltf"), "--find-seats");
  writeFileSync(
    join(scratch, "loop.png"),
    PNG.sync.write({ width: 240, height: 70, data: Buffer.alloc(240 * 70 * 4, 255) }),
  );
  cli("import", "chairs.grandstand", "sprites", "loop.png", "--grid", "12x1");
  const project = jsonOf("chairs.grandstand");
  project.stands[0].blocks[0].region = project.regions.find(({ name }) => name === "home").id;
  writeFileSync(join(scratch, "chairs.grandstand"), JSON.stringify({ ...project, people: project.people.slice(-1) }));
  cli("export", "chairs.grandstand", "-o", "chairs");
  checkSchema("pack", jsonOf("chairs", "pack.json"));
  const pack = await readPack(async (file) => bytesOf("chairs", file));
  assert.ok(checkReference(new Player(pack), jsonOf("chairs", pack.reference)).metres < 0.001);

  const player = new Player(pack);
  const crowdAt = (time) => {
    player.update(time, [0, 5, 0]);
    return Array.from({ length: 96 }, (_, seat) => player.getSpectator(seat));
  };
  player.postEvent(10, "goal", "home");
  const [seated, risen] = [crowdAt(1), crowdAt(14)];
  assert.ok(new Set(seated.map(({ sprite }) => sprite)).size >= 10);
  const standing = risen.flatMap(({ height, position }, seat) =>
    height > 1.55 ? position[2] - seated[seat].position[2] : [],
  );
  assert.ok(standing.length > 0 && standing.every((step) => Math.abs(step - 0.4) < 0.015));
});

test("an exported tree is a valid GLB file", async () => {
  cli("export", "park-pitch.grandstand", "--format", "glb", "--species", "oak", "-o", "oak.glb");
  await checkGlb("oak.glb");
});
