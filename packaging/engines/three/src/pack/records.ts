import { fullTurn, signOf, unit, type Vec2, type Vec3 } from "../base/math";
import type { Rule } from "../generated/manifest";

/** How one kind of record lies in its file. */
export interface Layout<Record> {
  text: string;
  bytes: number;
  read(data: DataView, at: number): Record;
}

/** A file's records, decoded on demand, since they also upload to the GPU as they are. */
export class Records<Record> {
  readonly length: number;
  private readonly data: DataView;

  constructor(
    private readonly layout: Layout<Record>,
    readonly bytes: Uint8Array = new Uint8Array(),
  ) {
    this.length = bytes.length / layout.bytes;
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  at(index: number): Record {
    return this.layout.read(this.data, index * this.layout.bytes);
  }

  *[Symbol.iterator](): Generator<Record> {
    for (let index = 0; index < this.length; ++index) {
      yield this.at(index);
    }
  }
}

/** Undoes the encoding that the manifest calls "tracks". */
export function decodeTracks(encoded: Uint8Array, recordBytes: number): Uint8Array {
  const records = new Uint8Array(encoded.length);
  for (let field = 0, low = 0; field < recordBytes; field += 2) {
    for (let at = field, step = 0, value = 0; at < records.length; at += recordBytes, ++low) {
      const zigzag = encoded[low] + 256 * encoded[low + encoded.length / 2];
      step = (step + (zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2)) & 0xffff;
      value = (value + step) & 0xffff;
      records[at] = value;
      records[at + 1] = value >> 8;
    }
  }
  return records;
}

const floatAt = (data: DataView, at: number): number => data.getFloat32(at, true);
const pairAt = (data: DataView, at: number): Vec2 => [floatAt(data, at), floatAt(data, at + 4)];
const pointAt = (data: DataView, at: number): Vec3 => [...pairAt(data, at), floatAt(data, at + 8)];

function directionAt(data: DataView, at: number): Vec3 {
  const [x, z] = [data.getInt8(at) / 127, data.getInt8(at + 1) / 127];
  const y = 1 - Math.abs(x) - Math.abs(z);
  return unit(y < 0 ? [(1 - Math.abs(z)) * signOf(x), y, (1 - Math.abs(x)) * signOf(z)] : [x, y, z]);
}

export interface Seat {
  offset: Vec3;
  /** The row's normal, in radians. */
  yaw: number;
  person: number;
  /** Its place in the height table. */
  slot: number;
  region: number;
  /** In turns round the ground. */
  wave: number;
  fillOrder: number;
  seed: number;
}

export const seatLayout: Layout<Seat> = {
  text: "offset:i16x3 yaw:u16 look:u16 region:u8 shade:u8 wave:u16 rank:u8 luck:u8",
  bytes: 16,
  read: (data, at) => ({
    offset: [data.getInt16(at, true), data.getInt16(at + 2, true), data.getInt16(at + 4, true)],
    yaw: (fullTurn * data.getUint16(at + 6, true)) / 65536,
    person: data.getUint16(at + 8, true) & 1023,
    slot: data.getUint16(at + 8, true) >> 10,
    region: data.getUint8(at + 10),
    wave: data.getUint16(at + 12, true) / 65536,
    fillOrder: data.getUint8(at + 14),
    seed: data.getUint8(at + 15),
  }),
};

// Only shaders read these two.
export const displayLayout: Layout<null> = { text: "color:u8x3 unused:u8", bytes: 4, read: () => null };
export const cornerLayout: Layout<null> = { text: "colors:u8x16", bytes: 16, read: () => null };

export interface PlantBillboard {
  anchor: Vec3;
  sprite: number;
}

export interface Leaf extends PlantBillboard {
  stem: Vec3;
  normal: Vec3;
}

export const leafLayout: Layout<Leaf> = {
  text: "anchor:f32x3 stem:i8x2 normal:i8x2 lightNormal:i8x2 branch:u16 size:u8 sprite:u8 tint:u8 openness:u8",
  bytes: 24,
  read: (data, at) => ({
    anchor: pointAt(data, at),
    stem: directionAt(data, at + 12),
    normal: directionAt(data, at + 14),
    sprite: data.getUint8(at + 21),
  }),
};

export const reedLayout: Layout<PlantBillboard> = {
  text: "base:f32x3 size:u8 sprite:u8 tint:u8 phase:u8",
  bytes: 16,
  read: (data, at) => ({ anchor: pointAt(data, at), sprite: data.getUint8(at + 13) }),
};

export interface Tree {
  position: Vec3;
  yawDegrees: number;
  scale: number;
  species: number;
}

export const treeLayout: Layout<Tree> = {
  text: "position:f32x3 yawDegrees:f32 scale:f32 species:u32",
  bytes: 24,
  read: (data, at) => ({
    position: pointAt(data, at),
    yawDegrees: floatAt(data, at + 12),
    scale: floatAt(data, at + 16),
    species: data.getUint32(at + 20, true),
  }),
};

export type EventKind = Rule["event"];
export type Side = (typeof sides)[number];

export const sides = ["home", "away", "none"] as const;
// prettier-ignore
export const eventKinds: readonly EventKind[] = [
  "kick-off", "pass", "turnover", "attack", "shot", "save", "miss", "goal", "throw-in",
  "corner", "free-kick", "penalty", "out", "period-end", "wave", "lull", "point", "beat",
];

export interface MatchEvent {
  time: number;
  kind: EventKind;
  /** The side that acts or, for a goal, that it counts for. */
  side: Side;
}

export const eventLayout: Layout<MatchEvent> = {
  text: "time:f64 place:f32x2 kind:u8 team:u8 period:u8 unused:u8x5",
  bytes: 24,
  read: (data, at) => ({
    time: data.getFloat64(at, true),
    kind: eventKinds[data.getUint8(at + 16)],
    side: sides[data.getUint8(at + 17)],
  }),
};

export interface BallKey {
  time: number;
  position: Vec3;
  carrier: Vec2;
  arc: number;
  inPlay: boolean;
}

export const ballLayout: Layout<BallKey> = {
  text: "time:f32 position:f32x3 carrier:f32x2 arc:f32 inPlay:u32",
  bytes: 32,
  read: (data, at) => ({
    time: floatAt(data, at),
    position: pointAt(data, at + 4),
    carrier: pairAt(data, at + 16),
    arc: floatAt(data, at + 24),
    inPlay: data.getUint32(at + 28, true) !== 0,
  }),
};

/** Where each of 22 players stands, in metres. */
export const playerLayout: Layout<Vec3[]> = {
  text: "centimetres:i16x2x22",
  bytes: 88,
  read: (data, at) =>
    Array.from({ length: 22 }, (_, player) => [
      data.getInt16(at + 4 * player, true) / 100,
      0,
      data.getInt16(at + 4 * player + 2, true) / 100,
    ]),
};

export interface ScoreKey {
  time: number;
  score: Vec2;
}

export const scoreLayout: Layout<ScoreKey> = {
  text: "time:f32 score:u16x2",
  bytes: 8,
  read: (data, at) => ({
    time: floatAt(data, at),
    score: [data.getUint16(at + 4, true), data.getUint16(at + 6, true)],
  }),
};
