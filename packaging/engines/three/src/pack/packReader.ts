import { Validator } from "@cfworker/json-schema";
import CRC32 from "crc-32";
import { FieldFrame } from "../base/fieldFrame";
import type * as Stored from "../generated/manifest";
import { schema } from "../generated/texts";
import {
  demand,
  namingFile,
  type Atlas,
  type Block,
  type Bytes,
  type Characters,
  type Pack,
  type Species,
} from "./pack";
import { mostPackBytes, unpackArchive } from "./packArchive";
import { checkPack } from "./packValidation";
import * as layouts from "./records";
import { Records, type Layout } from "./records";
import { checkTables } from "./tableValidation";
import { migrateManifest } from "./versionOne/manifestMigration";
import { addTables } from "./versionOne/tableMigration";

/** Gives the whole of one of the pack's files. `name` is a plain file name, never a path. */
export type ReadFile = (name: string) => Promise<Bytes>;

const newestVersion = 2;
const mostManifestBytes = 2 ** 26;

function parseManifest(bytes: Uint8Array, added: Pack["files"]): Stored.Manifest {
  demand(bytes.length <= mostManifestBytes, `holds more than ${mostManifestBytes} bytes`);
  const manifest = JSON.parse(new TextDecoder().decode(bytes), (key, value) => {
    demand(typeof value !== "number" || Math.abs(value) < 1e10, `${key} must be a number under 10^10`);
    return value;
  });
  demand(manifest?.format === "grandstand-pack", "this is not a Grandstand pack");
  const { version } = manifest;
  demand(
    !(version > newestVersion),
    `the pack is of version ${version}, newer than this player, which reads version ${newestVersion}`,
  );
  if (version === 1) {
    try {
      migrateManifest(manifest, added);
    } catch (cause) {
      throw new Error(`this is not a whole pack of version 1: ${(cause as Error).message}`, { cause });
    }
  }
  const deepest = new Validator(schema, "7").validate(manifest).errors.at(-1);
  demand(!deepest, `${deepest?.instanceLocation.slice(1)}: ${deepest?.error}`);
  return manifest;
}

/** Those that this player needs. */
function filesNamedBy({ crowd, species, trees, reeds, scenery, scenarios, venue, tables }: Stored.Manifest): string[] {
  const groups = species.flatMap((each) => each.groups);
  const owners = [crowd, ...groups, ...species.flatMap((each) => each.impostors), ...reeds];
  const { characters } = crowd;
  const sheets = [...owners.map(({ sheet }) => sheet), ...(characters ? [characters.skins] : [])];
  const lists = [
    ...[characters?.vertices, characters?.triangles, characters?.bones],
    ...[crowd.seats, crowd.display, trees],
    ...(tables ? [tables.crowd, tables.blocks, ...tables.reeds] : []),
    ...(tables?.species ?? []).flatMap((own) => [own.bark, ...own.groups, ...own.impostors]),
    ...sheets.map(({ sprites }) => sprites),
    ...groups.flatMap((group) => [group.leaves, group.corners]),
    ...reeds.map((bed) => bed.cards),
    ...scenarios.flatMap((scenario) => [scenario.events, scenario.ball, scenario.players, scenario.scores]),
  ];
  const names = [
    ...sheets.flatMap(({ color, mask }) => [...color, ...mask].flat()),
    ...lists.map((list) => list?.file),
    ...[scenery, venue.hall, ...species.map((each) => each.bark)],
  ];
  return [...new Set(names)].filter((name) => typeof name === "string");
}

function countSeats(blocks: Stored.Block[]): Block[] {
  let next = 0;
  return blocks.map((block) => {
    const firstSeat = next;
    next = block.rows.reduce((sum, row) => sum + row, next);
    const leadSeat = firstSeat + Math.floor((block.rows.find((row) => row > 0) ?? 0) / 2);
    return { ...block, firstSeat, seatCount: next - firstSeat, leadSeat };
  });
}

function assemble(manifest: Stored.Manifest, files: Pack["files"]): Pack {
  function records<Record>(list: Stored.RecordFile | undefined, layout: Layout<Record>): Records<Record> {
    const bytes = list && files.get(list.file);
    const result = new Records(layout, bytes && list?.encoding ? layouts.decodeTracks(bytes, layout.bytes) : bytes);
    demand(!list || list.layout === layout.text, `${list?.file} has records of an unknown layout`);
    demand(Number.isInteger(result.length), `${list?.file} ends in the middle of a record`);
    return result;
  }
  const floats = (list?: Stored.RecordFile): Float32Array =>
    new Float32Array(new Uint8Array(records(list, layouts.texelLayout).bytes).buffer);
  const atlasOf = (sheet: Stored.Sheet): Atlas => ({ ...sheet, sprites: records(sheet.sprites, layouts.spriteLayout) });
  const billboards = <Owner extends { sheet: Stored.Sheet }>(
    { sheet, ...owner }: Owner,
    table?: Stored.RecordFile,
  ) => ({
    ...owner,
    sheet: atlasOf(sheet),
    table: floats(table),
  });
  const speciesOf = (species: Stored.Species, own?: Stored.SpeciesTables): Species => ({
    ...species,
    barkTable: floats(own?.bark),
    impostors: species.impostors.map((impostor, at) => billboards(impostor, own?.impostors[at])),
    groups: species.groups.map((group, at) => ({
      ...billboards(group, own?.groups[at]),
      leaves: records(group.leaves, layouts.leafLayout),
      corners: records(group.corners, layouts.cornerLayout),
    })),
  });
  const charactersOf = (stored?: Stored.Characters): Characters => ({
    all: stored?.all ?? [],
    vertices: records(stored?.vertices, layouts.skinnedVertexLayout),
    triangles: records(stored?.triangles, layouts.triangleLayout),
    bones: floats(stored?.bones),
    skins: stored && atlasOf(stored.skins),
    meshCount: stored?.meshCount ?? 0,
    meshPixelsPerMetre: stored?.meshPixelsPerMetre ?? Infinity,
  });
  const { crowd, tables, fieldCenter, fieldYaw } = manifest;
  return {
    ...manifest,
    crowd: {
      ...billboards(crowd, tables?.crowd),
      field: new FieldFrame([fieldCenter[0], 0, fieldCenter[1]], fieldYaw),
      blocks: countSeats(crowd.blocks),
      persons: crowd.persons.map((person) => ({ character: -1, firstSprite: 0, skin: 0, ...person })),
      characters: charactersOf(crowd.characters),
      blockTable: floats(tables?.blocks),
      seats: records(crowd.seats, layouts.seatLayout),
      display: records(crowd.display, layouts.displayLayout),
    },
    species: manifest.species.map((species, at) => speciesOf(species, tables?.species[at])),
    trees: [...records(manifest.trees, layouts.treeLayout)],
    reeds: manifest.reeds.map((bed, at) => ({
      ...billboards(bed, tables?.reeds[at]),
      cards: records(bed.cards, layouts.reedLayout),
    })),
    scenarios: manifest.scenarios.map((scenario) => ({
      ...scenario,
      events: [...records(scenario.events, layouts.eventLayout(crowd.events))],
      ball: [...records(scenario.ball, layouts.ballLayout)],
      players: records(scenario.players, layouts.playerLayout),
      scores: [...records(scenario.scores, layouts.scoreLayout)],
    })),
    files,
  };
}

/** As `readPack`. `read` is also given the size that the manifest lists for a file. */
export async function readListedFiles(read: (name: string, size?: number) => Promise<Bytes>): Promise<Pack> {
  const files: Pack["files"] = new Map();
  const manifest = await namingFile("pack.json", async () => parseManifest(await read("pack.json"), files));
  let total = 0;
  async function readChecked(name: string): Promise<void> {
    demand(Object.hasOwn(manifest.files, name), "is not among the files that pack.json lists");
    const { bytes: size, crc32 } = manifest.files[name];
    demand((total += size) <= mostPackBytes, `makes the pack larger than ${mostPackBytes} bytes`);
    const bytes = await read(name, size);
    demand(bytes.length === size, `holds ${bytes.length} bytes, not ${size}; it is cut short or from another export`);
    demand(CRC32.buf(bytes) >>> 0 === crc32, "its checksum is wrong; it is damaged or from another export");
    files.set(name, bytes);
  }
  const unread = filesNamedBy(manifest).filter((name) => !files.has(name));
  await Promise.all(unread.map((name) => namingFile(name, () => readChecked(name))));
  return namingFile("pack.json", () => {
    const pack = assemble(manifest, files);
    checkPack(pack);
    if (manifest.version === 1) {
      addTables(pack);
    }
    checkTables(pack);
    return pack;
  });
}

/**
 * Reads a pack from the bytes of a .gspack archive, or file by file. It checks every size, checksum and index, and its
 * errors name the file and the place at fault.
 */
export async function readPack(source: ReadFile | Uint8Array | ArrayBuffer): Promise<Pack> {
  if (typeof source === "function") {
    return readListedFiles((name) => source(name));
  }
  const files = await namingFile("the archive cannot be read", () => unpackArchive(new Uint8Array(source)));
  return readListedFiles(async (name) => files.get(name) ?? Promise.reject(new Error("is not in the archive")));
}
