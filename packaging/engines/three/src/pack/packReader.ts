import { Validator } from "@cfworker/json-schema";
import CRC32 from "crc-32";
import { FieldFrame } from "../base/fieldFrame";
import type * as Stored from "../generated/manifest";
import { schema } from "../generated/texts";
import type { Block, LeafGroup, Pack, Scenario } from "./pack";
import { checkPack } from "./packValidation";
import * as layouts from "./records";
import { Records, type Layout } from "./records";

/** Gives the whole of one of the pack's files. `name` is a plain file name, never a path. */
export type ReadFile = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

const newestVersion = 2;

/** Puts the name of a file before any error of `work`. */
export async function namingFile<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

function parseManifest(bytes: Uint8Array): Stored.Manifest {
  const manifest = JSON.parse(new TextDecoder().decode(bytes));
  if (manifest?.format !== "grandstand-pack") {
    throw new Error("this is not a Grandstand pack");
  }
  if (manifest.version > newestVersion) {
    throw new Error(
      `the pack is of version ${manifest.version}, newer than this player, which reads version ${newestVersion}`,
    );
  }
  const deepest = new Validator(schema, "7").validate(manifest).errors.at(-1);
  if (deepest) {
    throw new Error(`${deepest.instanceLocation.slice(1)}: ${deepest.error}`);
  }
  return manifest;
}

function filesNamedBy(manifest: Stored.Manifest): Set<string> {
  const { crowd, species, trees, reeds, scenery, distant, scenarios, venue } = manifest;
  const groups = species.flatMap((each) => each.groups);
  const owners = [crowd, ...groups, ...species.flatMap((each) => each.impostors ?? []), ...(reeds ?? [])];
  const lists = [
    ...[crowd.seats, crowd.display, trees],
    ...groups.flatMap((group) => [group.leaves, group.corners]),
    ...(reeds ?? []).map((bed) => bed.cards),
    ...scenarios.flatMap((scenario) => [scenario.events, scenario.ball, scenario.players, scenario.scores]),
  ];
  const names = [
    ...owners.flatMap(({ sheet }) => [...sheet.color, ...sheet.mask]),
    ...lists.map((list) => list?.file),
    ...[scenery, distant, venue?.hall, ...species.map((each) => each.bark)],
  ];
  return new Set(names.filter((name) => typeof name === "string"));
}

async function readChecked(read: ReadFile, name: string, listing?: Stored.Listing): ReturnType<ReadFile> {
  if (!listing) {
    throw new Error("is not among the files that pack.json lists");
  }
  const bytes = await read(name);
  if (bytes.length !== listing.bytes) {
    throw new Error(`holds ${bytes.length} bytes, not ${listing.bytes}; it is cut short or from another export`);
  }
  if (CRC32.buf(bytes) >>> 0 !== listing.crc32) {
    throw new Error("its checksum is wrong; it is damaged or from another export");
  }
  return bytes;
}

function countSeats(blocks: Stored.Block[]): Block[] {
  let next = 0;
  return blocks.map((block) => {
    const firstSeat = next;
    next = block.rows.reduce((sum, row) => sum + row, next);
    const leadSeat = firstSeat + Math.floor((block.rows.find((row) => row > 0) ?? 0) / 2);
    return { standingStep: 0, ...block, firstSeat, seatCount: next - firstSeat, leadSeat };
  });
}

function assemble(manifest: Stored.Manifest, files: Pack["files"]): Pack {
  function records<Record>(list: Stored.RecordFile | undefined, layout: Layout<Record>): Records<Record> {
    const bytes = list && files.get(list.file);
    const result = new Records(layout, bytes && list?.encoding ? layouts.decodeTracks(bytes, layout.bytes) : bytes);
    if (list && list.layout !== layout.text) {
      throw new Error(`${list.file}: has records of an unknown layout`);
    }
    if (list && !Number.isInteger(result.length)) {
      throw new Error(`${list.file}: ends in the middle of a record`);
    }
    return result;
  }
  const evergreen = { share: 1, turn: 0, color: "#ffffff" };
  const groupOf = (group: Stored.LeafGroup): LeafGroup => ({
    onlyFailing: false,
    reaim: "edge",
    spread: "stem",
    spreadAcross: 45,
    spreadUp: 45,
    seasons: [evergreen, evergreen, evergreen, evergreen],
    levels: [
      { halvings: 0, scale: 1 },
      { halvings: 1, scale: 1.35 },
      { halvings: 2, scale: 1.85 },
    ],
    ...group,
    leaves: records(group.leaves, layouts.leafLayout),
    corners: records(group.corners, layouts.cornerLayout),
  });
  const scenarioOf = (scenario: Stored.Scenario): Scenario => ({
    windGusts: 0.4,
    indoors: false,
    ...scenario,
    events: [...records(scenario.events, layouts.eventLayout)],
    ball: [...records(scenario.ball, layouts.ballLayout)],
    players: records(scenario.players, layouts.playerLayout),
    scores: [...records(scenario.scores, layouts.scoreLayout)],
  });
  const { fieldCenter = [0, 0], fieldYaw = 0 } = manifest;
  return {
    fieldCenter,
    fieldYaw,
    venue: { sport: "football", lamps: [], scoreboards: [] },
    ...manifest,
    crowd: {
      sharesNearCards: false,
      ...manifest.crowd,
      field: new FieldFrame(fieldCenter, fieldYaw),
      blocks: countSeats(manifest.crowd.blocks),
      seats: records(manifest.crowd.seats, layouts.seatLayout),
      display: records(manifest.crowd.display, layouts.displayLayout),
    },
    species: manifest.species.map((species) => ({
      sway: 1,
      hull: { center: [0, 0, 0], radius: 0, halfHeight: 0 },
      impostors: [],
      ...species,
      groups: species.groups.map(groupOf),
    })),
    trees: [...records(manifest.trees, layouts.treeLayout)],
    reeds: (manifest.reeds ?? []).map((bed) => ({ ...bed, cards: records(bed.cards, layouts.reedLayout) })),
    scenarios: manifest.scenarios.map(scenarioOf),
    files,
  };
}

/** Checks every size, checksum and index. Errors name the file and the place at fault. */
export async function readPack(read: ReadFile): Promise<Pack> {
  const manifest = await namingFile("pack.json", async () => parseManifest(await read("pack.json")));
  const entries = [...filesNamedBy(manifest)].map(
    async (name) => [name, await namingFile(name, () => readChecked(read, name, manifest.files[name]))] as const,
  );
  const pack = assemble(manifest, new Map(await Promise.all(entries)));
  await namingFile("pack.json", async () => checkPack(pack));
  return pack;
}

/** Reads the pack in the folder at `url`. */
export function fetchPack(url: string): Promise<Pack> {
  return readPack(async (name) => {
    // A file keeps its name from one export to the next, so a cached one may be stale.
    const response = await fetch(`${url.replace(/\/$/, "")}/${name}`, { cache: "no-cache" });
    if (!response.ok) {
      throw new Error(`the server answers ${response.status}`);
    }
    return new Uint8Array(await response.arrayBuffer());
  });
}
