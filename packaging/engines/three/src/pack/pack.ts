import type { FieldFrame } from "../base/fieldFrame";
import { add, scale, type Vec3 } from "../base/math";
import type * as Stored from "../generated/manifest";
import type {
  BallKey,
  Leaf,
  MatchEvent,
  PlayerKey,
  Records,
  Reed,
  ScoreKey,
  Seat,
  SkinnedVertex,
  Sprite,
  Tree,
  Triangle,
} from "./records";

// The manifest's objects with their records and their constant tables read.

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;
/** What billboards of any kind have. The table is their `gs_crowd` or `gs_settings`. */
type Billboards = { sheet: Atlas; table: Float32Array };

export type Bytes = Uint8Array<ArrayBuffer>;
export type Atlas = With<Stored.Sheet, { sprites: Records<Sprite> }>;
export type Block = Stored.Block & { firstSeat: number; seatCount: number; leadSeat: number };
export type Person = Required<Stored.Person>;
/** A crowd of flat art alone has no characters, and no skins. */
export type Characters = With<
  Stored.Characters,
  {
    all: Stored.Character[];
    vertices: Records<SkinnedVertex>;
    triangles: Records<Triangle>;
    bones: Float32Array;
    skins?: Atlas;
  }
>;
export type Crowd = With<
  Stored.Crowd,
  Billboards & {
    blocks: Block[];
    blockTable: Float32Array;
    persons: Person[];
    characters: Characters;
    seats: Records<Seat>;
    display: Records<unknown>;
    field: FieldFrame;
  }
>;
export type LeafGroup = With<Stored.LeafGroup, Billboards & { leaves: Records<Leaf>; corners: Records<unknown> }>;
export type Species = With<
  Stored.Species,
  { barkTable: Float32Array; groups: LeafGroup[]; impostors: With<Stored.Impostor, Billboards>[] }
>;
export type ReedBed = With<Stored.ReedBed, Billboards & { cards: Records<Reed> }>;
export type Scenario = With<
  Stored.Scenario,
  { events: MatchEvent[]; ball: BallKey[]; players: Records<PlayerKey>; scores: ScoreKey[] }
>;

export type Pack = With<
  Stored.Manifest,
  {
    crowd: Crowd;
    species: Species[];
    trees: Tree[];
    reeds: ReedBed[];
    scenarios: Scenario[];
    /** The checked bytes of every file that the manifest names. */
    files: Map<string, Bytes>;
  }
>;

// prettier-ignore
export const conditionNames = [
  "kits", "homeTeam", "awayTeam", "attendance", "hour", "season", "weather",
  "windStrength", "windDirection", "windGusts", "indoors",
] as const;
/** What a game may change from one frame to the next. */
export type Conditions = Pick<Scenario, (typeof conditionNames)[number]>;

/** The kit of the home side, 0, or of the away side, 1. */
export const kitOf = ({ kits, homeTeam, awayTeam }: Conditions, side: number): Stored.Kit =>
  kits[side === 0 ? homeTeam : awayTeam] ?? { primary: side === 0 ? "#f0f0f0" : "#282828", secondary: "#505050" };

export const mostMeshes = 4096;

export const seasons = ["spring", "summer", "autumn", "winter"] as const;

/** Whether the person is rigged, and not flat art. */
export const isCharacter = ({ character }: Person): boolean => character >= 0;

export const positionOf = (block: Block, seat: Seat): Vec3 => add(block.origin, scale(seat.offset, block.step));

/** A corner of a block's bounds, or the position of its lead seat and then that seat's `wave`. */
export function blockTexel({ blockTable }: Crowd, block: number, part: "low" | "high" | "lead"): Float32Array {
  const first = 4 * (3 * block + ["low", "high", "lead"].indexOf(part));
  return blockTable.subarray(first, first + 4);
}

export function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) {
    throw new RangeError(complaint);
  }
}

export function demandAll<Item>(items: Iterable<Item>, holds: (item: Item) => unknown, complaint: string): void {
  for (const item of items) {
    demand(holds(item), complaint);
  }
}

/** Puts the name of a file before any error of `work`. */
export async function namingFile<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
