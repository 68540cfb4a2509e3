import { Matrix3, Vector3, Vector4 } from "three";
import { across, combine, dot, facing, level, mix, scale, smoothstep, sub, unit, worldUp } from "../base/math";
import type { Vec2, Vec3 } from "../base/math";

// From afar a whole block is drawn as one box, whose shader finds in each pixel who is seen there.

export const noSeat = 0xffffffff;

/** Of a slab whose top, front and back have `facets` each. */
export const slabQuadsOf = (facets: number): number => 3 * facets + 2;

/** A block whose seats lie evenly along evenly spaced rows. */
export interface Slab {
  /** Five along its front edge from the left, then five along its back edge. w is in metres across the block. */
  corners: Vector4[];
  /** A word each, as `slab.frag` reads them. An empty row comes first and last. */
  rows: number[];
  /** Row by row, the block's own number for each seat, or `noSeat` in a gap. */
  seats: number[];
  spacing: number;
  /** The furthest, in metres, that it shows anybody from their seat. */
  error: number;
}

const rowMargin = 0.38;
const sideMargin = 0.42;
const mostPixelsPerMetre = 16;
const leastDescent = 0.2;

/** A parabola across the block that changes evenly from front to back. */
const termsAt = (side: number, depth: number): number[] =>
  [1, depth].flatMap((by) => [by, by * side, by * side * side]);

/** Least squares for how far back and how high the seats are. */
function fitSurface(samples: { terms: number[]; value: Vec2 }[]): (terms: number[]) => Vec2 {
  const system = Array.from({ length: 6 }, () => new Float64Array(8));
  for (const { terms, value } of samples) {
    const known = [...terms, ...value];
    system.forEach((row, index) => known.forEach((each, column) => (row[column] += terms[index] * each)));
  }
  system.forEach((pivotRow, pivot) => {
    pivotRow[pivot] += 1e-6;
    for (const row of system.filter((other) => other !== pivotRow)) {
      const factor = row[pivot] / pivotRow[pivot];
      pivotRow.forEach((each, column) => (row[column] -= factor * each));
    }
  });
  const sumOf = (terms: number[], column: number): number =>
    system.reduce((sum, row, index) => sum + (terms[index] * row[column]) / row[index], 0);
  return (terms) => [sumOf(terms, 6), sumOf(terms, 7)];
}

/** Gives where the row begins and ends, or nothing where it does not fit in a slab. */
function addRow(slab: Slab, places: number[], firstSeat: number): Vec2 | undefined {
  const first = slab.seats.length;
  let [least, most] = [places[0] ?? 0, places[0] ?? 0];
  for (const [seat, x] of places.entries()) {
    const gaps = seat === 0 ? 0 : Math.round((x - places[seat - 1]) / slab.spacing) - 1;
    if (gaps < 0 || gaps > 127) {
      return undefined;
    }
    slab.seats.push(...new Array<number>(gaps).fill(noSeat));
    const start = x - slab.spacing * (slab.seats.length - first);
    [least, most] = [Math.min(least, start), Math.max(most, start)];
    slab.seats.push(firstSeat + seat);
  }
  const count = slab.seats.length - first;
  const start = Math.round(50 * (least + most)) + 2048;
  slab.error = Math.max(slab.error, (most - least) / 2);
  slab.rows.push((start | (count << 12) | (first << 19)) >>> 0);
  const left = start / 100 - 20.48;
  const fits = start >= 0 && start < 4096 && count < 128 && first < 8192;
  return fits ? [left, left + slab.spacing * (count - 1)] : undefined;
}

/** The left and right edges between which all the rows lie, at a depth from 0 in front to 1 behind. */
function edgesOf(ends: Vec2[]): (depth: number) => number[] {
  const lineAt = (depth: number, side: number): number => mix(ends[0][side], ends[ends.length - 1][side], depth);
  const beyond = [-1, 1].map((sign, side) => {
    const past = (end: Vec2, row: number): number =>
      end[1] < end[0] ? 0 : sign * (end[side] - lineAt(row / (ends.length - 1), side));
    return sign * (Math.max(...ends.map(past)) + sideMargin);
  });
  return (depth) => beyond.map((more, side) => lineAt(depth, side) + more);
}

/** Nothing where the seats are too irregular. They face along `yaw`. */
export function fitSlab(positions: Vec3[][], yaw: number): Slab | undefined {
  const lastRow = positions.length - 1;
  if (lastRow < 2 || positions[0].length === 0 || positions[lastRow].length === 0) {
    return undefined;
  }
  const axes = [across(yaw), scale(facing(yaw), -1), worldUp];
  const origin = positions[0][positions[0].length >> 1];
  const rows = positions.map((row) => row.map((position) => axes.map((axis) => dot(sub(position, origin), axis))));
  const all = rows.flat();
  const steps = all.slice(1).map(([x], seat) => x - all[seat][0]);
  const spacing = steps.sort((one, other) => one - other)[steps.length >> 1];
  const slab: Slab = { corners: [], rows: [0], seats: [], spacing, error: 0 };
  const ends: Vec2[] = [];
  let first = 0;
  for (const places of rows.map((row) => row.map(([x]) => x))) {
    const span = spacing >= 0.3 && spacing <= 0.8 && addRow(slab, places, first);
    if (!span || 10 * slab.seats.length > 13 * all.length) {
      return undefined;
    }
    ends.push(span);
    first += places.length;
  }
  slab.rows.push(0);

  const edgesAt = edgesOf(ends);
  const samples = rows.flatMap((row, index) => {
    const [left, right] = edgesAt(index / lastRow);
    return row.map(([x, back, up]) => ({
      terms: termsAt((x - left) / (right - left) - 0.5, index / lastRow),
      value: [back, up] as Vec2,
    }));
  });
  const surfaceAt = fitSurface(samples);
  // Between two columns the box is straight.
  const chords = [0, 1].map((depth) => {
    const [from, to] = [0, 0.25].map((side) => surfaceAt(termsAt(side, depth)));
    return { terms: termsAt(0.125, depth), value: from.map((each, axis) => (each + to[axis]) / 2) };
  });
  for (const { terms, value } of [...samples, ...chords]) {
    slab.error = Math.max(slab.error, Math.hypot(...surfaceAt(terms).map((each, axis) => each - value[axis])));
  }
  slab.corners = [-rowMargin / lastRow, 1 + rowMargin / lastRow].flatMap((depth) =>
    [0, 0.25, 0.5, 0.75, 1].map((side) => {
      const [left, right] = edgesAt(depth);
      const place = [mix(left, right, side), ...surfaceAt(termsAt(side - 0.5, depth))];
      return new Vector4(...axes.reduce((sum, axis, index) => combine(sum, 1, axis, place[index]), origin), place[0]);
    }),
  );
  return slab;
}

function billboardUp(toEye: Vec3): Vec3 {
  const lean = 0.8 * smoothstep(0.35, 1, toEye[1]);
  return combine(worldUp, Math.sqrt(1 - lean * lean), unit(level(toEye)), -lean);
}

/** How far, in metres, a line of sight from `eye` sinks among the billboards with each row or seat that it passes. */
function descentThrough({ corners, spacing, rows }: Slab, eye: Vec3): number {
  const along = corners[8].clone().sub(corners[6]);
  const rake = corners[7].clone().sub(corners[2]);
  const row = rake.addScaledVector(along, -rake.w / along.w).divideScalar(rows.length - 2);
  const seat = along.multiplyScalar(spacing / along.w);
  const descents = [0, 4, 5, 9].map((corner) => {
    const { x, y, z } = corners[corner];
    const toEye = unit(sub(eye, [x, y, z]));
    const axes = new Matrix3().fromArray([seat.x, seat.y, seat.z, row.x, row.y, row.z, ...billboardUp(toEye)]);
    const ray = new Vector3(...toEye).applyMatrix3(axes.invert());
    return toEye[1] < 0.97 ? ray.z / Math.max(Math.abs(ray.x), Math.abs(ray.y)) : 0;
  });
  return Math.min(...descents);
}

/** Whether it looks as billboards would from `eye`, where a metre spans at most `pixelsPerMetre`, and costs less. */
export const suitsView = (slab: Slab, eye: Vec3, pixelsPerMetre: number): boolean =>
  pixelsPerMetre < mostPixelsPerMetre && slab.error * pixelsPerMetre < 0.7 && descentThrough(slab, eye) > leastDescent;

/** How many flat faces follow its curve to within half a pixel: 1, 2 or 4. */
export function facetsOf({ corners }: Slab, pixelsPerMetre: number): number {
  const bowAt = (middle: number): number =>
    corners[middle - 2]
      .clone()
      .lerp(corners[middle + 2], 0.5)
      .sub(corners[middle])
      .length();
  // Half of a parabola bows a quarter as far.
  const pixels = Math.max(bowAt(2), bowAt(7)) * pixelsPerMetre;
  return pixels < 0.5 ? 1 : pixels / 4 < 0.5 ? 2 : 4;
}

/** How many rows or seats a pixel looks at, where people reach `height` metres. */
export function stridesThrough(slab: Slab, eye: Vec3, height: number): number {
  const descent = Math.max(descentThrough(slab, eye), leastDescent);
  return Math.max(1, Math.ceil((height - Math.max(0, 0.95 - descent)) / descent - 0.25));
}
