import { fullTurn, type Vec2, type Vec3 } from "../base/math";

/** How one kind of record lies in its file. */
export interface Layout<Record> {
  text: string;
  bytes: number;
  read(data: DataView, at: number): Record;
}

/** What the text of a layout, such as "time:f32 score:u16x2", says that a record holds. */
type Fields<Text> = Text extends `${infer First} ${infer Rest}`
  ? Fields<First> & Fields<Rest>
  : Text extends `${infer Name}:${infer Type}`
    ? Record<Name, Field<Type>>
    : never;
type Field<Type> = Type extends `${string}x${infer Count}`
  ? Count extends "2"
    ? Vec2
    : Count extends "3"
      ? Vec3
      : number[]
  : number;

const numberTypes = { i: "Int", u: "Uint", f: "Float" };

/** Reads the fields that `text` names. */
function layoutOf<Text extends string>(text: Text): Layout<Fields<Text>> {
  let bytes = 0;
  const fields = text.split(" ").map((field) => {
    const [name, type] = field.split(":");
    const [bits, ...counts] = type.slice(1).split("x").map(Number);
    const getter = `get${numberTypes[type[0] as "f"]}${bits}` as "getFloat32";
    const offsets = Array.from(
      { length: counts.reduce((all, count) => all * count, 1) },
      () => (bytes += bits / 8) - bits / 8,
    );
    return { name, getter, offsets };
  });
  function read(data: DataView, at: number): Fields<Text> {
    const record: Record<string, number | number[]> = {};
    for (const { name, getter, offsets } of fields) {
      const numberAt = (offset: number): number => data[getter](at + offset, true);
      record[name] = offsets.length > 1 ? offsets.map(numberAt) : numberAt(offsets[0]);
    }
    return record as Fields<Text>;
  }
  return { text, bytes, read };
}

function converted<From, To>(layout: Layout<From>, convert: (record: From) => To): Layout<To> {
  return { ...layout, read: (data, at) => convert(layout.read(data, at)) };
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

/** `yaw` is the row's normal in radians, `slot` a place in the height table, and `wave` in turns round the ground. */
export const seatLayout = converted(
  layoutOf("offset:i16x3 yaw:u16 look:u16 region:u8 shade:u8 wave:u16 rank:u8 luck:u8"),
  ({ offset, yaw, look, region, wave, rank }) => ({
    offset,
    yaw: (fullTurn * yaw) / 65536,
    person: look & 1023,
    slot: look >> 10,
    region,
    wave: wave / 65536,
    fillOrder: (rank + 0.5) / 256,
  }),
);
export const spriteLayout = layoutOf("onPage:u16x2 size:u16x2 inCell:u16x2 page:u16 unused:u16");
export const texelLayout = layoutOf("texel:f32x4");
export const skinnedVertexLayout = layoutOf(
  "position:f32x3 normal:i8x3 isFace:u8 uv:u16x2 color:u8x4 bones:u8x4 weights:u8x4",
);
export const triangleLayout = layoutOf("vertices:u16x3");
export const displayLayout = layoutOf("color:u8x3 unused:u8");
export const cornerLayout = layoutOf("colors:u8x16");
export const leafLayout = layoutOf(
  "anchor:f32x3 stem:i8x2 normal:i8x2 lightNormal:i8x2 branch:u16 size:u8 sprite:u8 tint:u8 openness:u8",
);
export const reedLayout = layoutOf("base:f32x3 size:u8 sprite:u8 tint:u8 phase:u8");
export const treeLayout = layoutOf("position:f32x3 yawDegrees:f32 scale:f32 species:u32");
/** The X and Z of each of 22 players. */
export const playerLayout = layoutOf("centimetres:i16x2x22");
export const scoreLayout = layoutOf("time:f32 score:u16x2");
export const ballLayout = converted(
  layoutOf("time:f32 position:f32x3 carrier:f32x2 arc:f32 inPlay:u32"),
  ({ time, position, carrier, arc, inPlay }) => ({ time, position, carrier, arc, inPlay: inPlay !== 0 }),
);

export type Seat = ReturnType<typeof seatLayout.read>;
export type Sprite = ReturnType<typeof spriteLayout.read>;
export type SkinnedVertex = ReturnType<typeof skinnedVertexLayout.read>;
export type Triangle = ReturnType<typeof triangleLayout.read>;
export type Leaf = ReturnType<typeof leafLayout.read>;
export type Reed = ReturnType<typeof reedLayout.read>;
export type Tree = ReturnType<typeof treeLayout.read>;
export type PlayerKey = ReturnType<typeof playerLayout.read>;
export type ScoreKey = ReturnType<typeof scoreLayout.read>;
export type BallKey = ReturnType<typeof ballLayout.read>;

/** One of the names in `pack.crowd.events`. */
export type EventKind = string;
export type Side = (typeof sides)[number];

export const sides = ["home", "away", "none"] as const;
// prettier-ignore
export const standardEvents = [
  "kick-off", "pass", "turnover", "attack", "shot", "save", "miss", "goal", "throw-in",
  "corner", "free-kick", "penalty", "out", "period-end", "wave", "lull", "point", "beat",
];

export interface MatchEvent {
  time: number;
  kind: EventKind;
  /** The side that acts or, for a goal, that it counts for. */
  side: Side;
  /** Its X and Z in field space, if it has a place. */
  place?: Vec2;
}

export const eventLayout = (names: EventKind[]): Layout<MatchEvent> =>
  converted(
    layoutOf("time:f64 place:f32x2 kind:u8 team:u8 period:u8 placed:u8 unused:u8x4"),
    ({ time, kind, team, placed, place }) => ({
      time,
      kind: names[kind],
      side: sides[team],
      place: placed ? place : undefined,
    }),
  );
