// Feeds the reader mutated archives and manifests: node test/fuzz.mjs SECONDS [SEED]
// Each must be refused with a reason or open and play, and none may take long. It exits with 1 at the first that fails.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import crc from "crc-32";
import { zipSync } from "fflate";
import { Player, readPack } from "../dist/index.js";
import { exportTemplate, root, scratch } from "./support.mjs";

const seconds = Number(process.argv[2] ?? 20);
let state = Number(process.argv[3] ?? 1);
const below = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
const anyOf = (list) => list[below(list.length)];
const longestMilliseconds = 5000;

/** A pack's files, with pictures and models cut to the headers that the reader looks at, so that each run is quick. */
function seedFrom(folder) {
  const files = {};
  for (const name of readdirSync(folder)) {
    const bytes = new Uint8Array(readFileSync(join(folder, name)));
    files[name] = /\.(png|glb)$/.test(name) ? bytes.slice(0, 64) : bytes;
  }
  const manifest = JSON.parse(new TextDecoder().decode(files["pack.json"]));
  const whole = relisted(manifest, files);
  const enclosed = Object.fromEntries(Object.entries(whole).map(([name, bytes]) => [`town/${name}`, bytes]));
  return { files, manifest, archives: [zipSync(whole), zipSync(enclosed, { level: 0 })] };
}

/** With sizes and checksums that are right, so that the checks behind them are reached. */
function relisted(manifest, files, change = () => {}) {
  const copy = structuredClone(manifest);
  for (const name of Object.keys(copy.files)) {
    copy.files[name] = { bytes: files[name].length, crc32: crc.buf(files[name]) >>> 0 };
  }
  change(copy);
  return { ...files, "pack.json": new TextEncoder().encode(JSON.stringify(copy)) };
}

/** Half of the changes fall in the last bytes, where an archive has its directory. */
function mutatedBytes(original) {
  const bytes = original.slice(0, below(10) === 0 ? below(original.length) : undefined);
  for (let left = 1 + below(6); left > 0; --left) {
    const at = bytes.length - 1 - below(Math.min(bytes.length, anyOf([22, 6000, Infinity, Infinity])));
    bytes.fill(anyOf([0, 1, 127, 128, 255, below(256)]), at, at + anyOf([1, 1, 2, 4]));
  }
  return bytes;
}

const oddValues = [
  undefined,
  null,
  true,
  "",
  "../x",
  [],
  {},
  [[]],
  -1,
  0,
  1,
  2,
  0.5,
  1e-9,
  255,
  65536,
  9e9,
  -9e9,
  1e300,
];

function mutateValue(owner) {
  const key = anyOf(Object.keys(owner));
  const value = owner[key];
  if (value && typeof value === "object" && Object.keys(value).length > 0 && below(12) > 0) {
    mutateValue(value);
  } else {
    owner[key] = Array.isArray(value) && below(2) ? anyOf([value.slice(1), [...value, ...value]]) : anyOf(oddValues);
  }
}

function mutated({ files, manifest, archives }) {
  if (below(3) === 0) {
    return mutatedBytes(anyOf(archives));
  }
  const name = anyOf(Object.keys(manifest.files).filter((each) => !/\.(png|glb|json)$/.test(each) || below(20) === 0));
  const changed = below(3)
    ? relisted(manifest, files, (copy) => mutateValue(anyOf([copy, copy.crowd])))
    : relisted(manifest, { ...files, [name]: mutatedBytes(files[name]) });
  return async (file) => changed[file] ?? Promise.reject(new Error("there is no such file"));
}

function play(pack) {
  const player = new Player(pack);
  pack.scenarios.forEach((_, scenario) => {
    player.begin(scenario, true);
    pack.crowd.events.forEach((event, time) => player.postEvent(time, event, "home", [time, 9]));
    [0, 16, 22, 5000].forEach((time) => player.update(time));
  });
}

exportTemplate("park-pitch");
const seeds = [join(scratch, "park-pitch"), join(root, "tests/fixtures/version-1/town/pack")].map(seedFrom);
await Promise.all(seeds.flatMap(({ archives }) => archives.map(readPack)));
const counts = { opened: 0, refused: 0 };
for (const end = Date.now() + 1000 * seconds; Date.now() < end;) {
  const [seed, start] = [state, Date.now()];
  try {
    const pack = await readPack(mutated(anyOf(seeds))).catch((error) => {
      // Such a cause is a slip of the reader's, and no reason that a user can act on.
      if (!/^[^:]+: ./.test(error.message) || error.cause instanceof TypeError) {
        throw error;
      }
    });
    ++counts[pack ? "opened" : "refused"];
    if (pack) {
      play(pack);
    }
    if (Date.now() - start > longestMilliseconds) {
      throw new Error(`it took ${Date.now() - start} ms`);
    }
  } catch (error) {
    console.error(`The first input of seed ${seed} fails.`, error);
    process.exit(1);
  }
}
console.log(`${counts.opened} opened and played, and ${counts.refused} were refused.`);
