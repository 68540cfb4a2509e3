import type { FieldFrame } from "../base/fieldFrame";
import { add, scale, type Vec3 } from "../base/math";
import type * as Stored from "../generated/manifest";
import type { BallKey, Leaf, MatchEvent, PlayerKey, Records, Reed, ScoreKey, Seat, Sprite, Tree } from "./records";

// The manifest's objects with their defaults filled in and their records read.

type With<Base, Changes> = Omit<Required<Base>, keyof Changes> & Changes;

export type Bytes = Uint8Array<ArrayBuffer>;
export type Atlas = With<Stored.Sheet, { sprites: Records<Sprite> }>;
export type Block = Required<Stored.Block> & { firstSeat: number; seatCount: number; leadSeat: number };
export type Crowd = With<
  Omit<Stored.Crowd, "links">,
  { sheet: Atlas; blocks: Block[]; seats: Records<Seat>; display: Records<unknown>; field: FieldFrame }
>;
export type LeafGroup = With<Stored.LeafGroup, { sheet: Atlas; leaves: Records<Leaf>; corners: Records<unknown> }>;
export type Species = With<
  Stored.Species,
  { groups: LeafGroup[]; impostors: With<Stored.Impostor, { sheet: Atlas }>[] }
>;
export type ReedBed = With<Stored.ReedBed, { sheet: Atlas; cards: Records<Reed> }>;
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
    reference?: string;
    distant?: string;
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

export const seasons = ["spring", "summer", "autumn", "winter"] as const;

export const positionOf = (block: Block, seat: Seat): Vec3 => add(block.origin, scale(seat.offset, block.step));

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
