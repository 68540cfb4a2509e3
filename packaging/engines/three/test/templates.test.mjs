import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Validator } from "@cfworker/json-schema";
import { validateBytes } from "gltf-validator";
import { PNG } from "pngjs";
import { bytesOf, cli, exportTemplate, farAway, jsonOf, root, scratch } from "./support.mjs";
import { browsePack } from "./viewer.mjs";

const apart = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

/** Runs in the browser, where the shaders work out each sample of the pack's reference values. */
async function readBack({ fetchPack, Player, spectatorsAt, leafNormal, swayed }, { events, ball, moments }) {
  const player = new Player(await fetchPack("."));
  events.forEach(({ time, event, side, place }) => player.postEvent(time, event, side, place));
  ball.forEach(({ time, position, carrier, inPlay }) => player.postBall(time, position, carrier, inPlay));
  const { pack } = player;
  const { crowd, species, trees } = pack;
  const groups = species.flatMap((each) => each.groups);
  return {
    sampleSizes: {
      spectators: Math.min(crowd.seats.length, 32),
      leaves: groups.reduce((sum, { leaves }) => sum + Math.min(leaves.length, 4), 0),
      trees: Math.min(trees.length, 4),
    },
    moments: moments.map(({ time, eye, leafEye, ...samples }) => {
      const frame = player.update(time, eye);
      const seats = samples.spectators.map(({ seat }) => seat);
      return {
        excitement: frame.regions.map((region) => region.excitement),
        spectators: spectatorsAt(pack, frame, seats, eye),
        leaves: samples.leaves.map((each) => leafNormal(species[each.species], each.group, each.leaf, leafEye)),
        trees: samples.trees.map(({ tree, point }) => swayed(pack, frame, trees[tree], point)),
      };
    }),
  };
}

async function checkReference(name, context) {
  const reference = jsonOf(name, jsonOf(name, "pack.json").reference);
  const { run, close } = await browsePack(name);
  const { sampleSizes, moments } = await run(readBack, reference).finally(close);
  const worst = { metres: 0, degrees: 0, excitement: 0 };
  const note = (kind, error) => (worst[kind] = Math.max(worst[kind], Math.abs(error)));
  assert.ok(reference.events.length >= 9 && reference.ball.length >= 6 && reference.moments.length >= 9);
  reference.moments.forEach((expected, moment) => {
    const { excitement, spectators, leaves, trees } = moments[moment];
    assert.ok(excitement.length > 0 && excitement.length === expected.excitement.length);
    for (const [kind, size] of Object.entries(sampleSizes)) {
      // The export leaves out the few samples that rounding could tip.
      assert.ok(expected[kind].length >= 0.9 * size, `${expected[kind].length} of ${size} ${kind}`);
    }
    excitement.forEach((value, region) => note("excitement", value - expected.excitement[region]));
    expected.spectators.forEach(({ seat, position, occupied, height, yaw, sprite }, sample) => {
      const actual = spectators[sample];
      assert.deepEqual([moment, seat, actual.occupied, actual.sprite], [moment, seat, occupied, sprite]);
      note("metres", apart(actual.position, position));
      note("metres", actual.height - height);
      note("degrees", actual.yaw - yaw - 360 * Math.round((actual.yaw - yaw) / 360));
    });
    expected.leaves.forEach(({ normal }, sample) => note("degrees", (apart(leaves[sample], normal) * 180) / Math.PI));
    expected.trees.forEach(({ swayed }, sample) => note("metres", apart(trees[sample], swayed)));
  });
  context.diagnostic(JSON.stringify(worst));
  assert.ok(worst.metres < 0.001 && worst.degrees < 0.1 && worst.excitement < 0.001, JSON.stringify(worst));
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
    await context.test("matches its reference values", (check) => checkReference(name, check));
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

test("a pack of version 1 matches its reference values", (context) => {
  cpSync(join(root, "tests/fixtures/version-1/town/pack"), join(scratch, "version-1"), { recursive: true });
  return checkReference("version-1", context);
});

test("people step clear of modelled chairs, and start anywhere in a long loop", async (context) => {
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
  await checkReference("chairs", context);

  const { run, close } = await browsePack("chairs");
  const [seated, risen] = await run(async ({ fetchPack, Player, spectatorsAt }) => {
    const player = new Player(await fetchPack("."));
    player.postEvent(10, "goal", "home");
    return [1, 14].map((time) => spectatorsAt(player.pack, player.update(time), [...Array(96).keys()], [0, 5, 0]));
  }).finally(close);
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
