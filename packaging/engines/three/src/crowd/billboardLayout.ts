import { Box3, Vector3 } from "three";
import {
  add,
  combine,
  cross,
  distance,
  dot,
  facing,
  fullTurn,
  leastBy,
  length,
  level,
  scale,
  sub,
  unit,
  worldUp,
  type Vec3,
} from "../base/math";
import { positionOf, type Block, type Crowd } from "../pack/pack";
import { fitSlab, noSeat, type Slab } from "./slab";

// Groups seats into the quads that draw them: single billboards, benches along a row, or strips up the steps.

/** A billboard's end, and the step from one of its seats to the next. */
interface Run {
  origin: Vec3;
  step: Vec3;
}

/** One way to show every seat of a chunk. */
export interface Form {
  shared: boolean;
  firstBillboard: number;
  billboardCount: number;
  firstPlace: number;
  /** Its runs that lie, and that point, furthest in each direction. None where the form saves too few quads. */
  samples: Run[];
  /** From how far away it may be drawn. */
  nearest: number;
}

export interface Chunk {
  /** Holds the people too. */
  bounds: Box3;
  firstSeat: number;
  seatCount: number;
  single: Form;
  bench: Form;
  strip: Form;
  regions: number[];
  /** With where its seats begin among the places, and its corners in `BillboardLayout.slabs`. */
  slab?: Slab & { firstPlace: number; firstTexel: number };
}

export interface BillboardLayout {
  /** A seat and its block for every seat in the pack's order, then again strip by strip, then slab by slab. */
  places: number[];
  /** Each slab's corners, as the bits of their floats, and its rows. */
  slabs: number[];
  /** For each billboard: its first place, its count, its first seat and its last. */
  billboards: number[];
  chunks: Chunk[];
}

const tolerance = 0.03;
const longestStep = 1.5;
const longestStrip = 16;
const singlesWithin = 14;
const lengthsAway = 4;
const narrowestSpacing = 0.27;
const widestShared = 1.2;

const stepOf = (points: Vec3[]): Vec3 => scale(sub(points[points.length - 1], points[0]), 1 / (points.length - 1));

function evenlySpaced(points: Vec3[]): boolean {
  const step = stepOf(points);
  const spacing = length(level(step));
  const isInLine = (point: Vec3, index: number): boolean =>
    distance(point, combine(points[0], 1, step, index)) <= tolerance;
  return spacing > 0.1 && spacing < longestStep && points.every(isInLine);
}

interface PlacedSeat {
  seat: number;
  position: Vec3;
  yaw: number;
}

const pointsOf = (spots: PlacedSeat[]): Vec3[] => spots.map((spot) => spot.position);

function splitIntoBenches(row: PlacedSeat[], longest: number): PlacedSeat[][] {
  const benches: PlacedSeat[][] = [];
  for (const spot of row) {
    const last = benches.at(-1);
    if (last && last.length < longest && evenlySpaced(pointsOf([...last, spot]))) {
      last.push(spot);
    } else {
      benches.push([spot]);
    }
  }
  return benches;
}

/** Runs up the steps from each seat that is in no strip yet, to the free seat that best continues the line. */
function findStrips(rows: PlacedSeat[][]): PlacedSeat[][] {
  const free = rows.map((row) => [...row]);
  return free.flatMap((starts, row) =>
    starts.map((start) => {
      const strip = [start];
      for (const next of free.slice(row + 1, row + longestStrip)) {
        const [last, before] = pointsOf(strip.slice(-2).reverse());
        const [x, , z] = before ? combine(last, 2, before, -1) : combine(last, 1, facing(start.yaw), -0.8);
        const missOf = ({ position }: PlacedSeat): number => (position[0] - x) ** 2 + (position[2] - z) ** 2;
        const best = next.length > 0 && leastBy(next, missOf);
        if (!best || missOf(best) >= longestStep ** 2 || !evenlySpaced(pointsOf([...strip, best]))) {
          break;
        }
        strip.push(...next.splice(next.indexOf(best), 1));
      }
      return strip;
    }),
  );
}

function sample(crowd: Crowd, billboards: PlacedSeat[][], seatCount: number): Pick<Form, "samples" | "nearest"> {
  const lines = billboards.filter((billboard) => billboard.length > 1).map(pointsOf);
  if (lines.length === 0 || billboards.length * Math.min(2.5, 0.75 * crowd.benchSize) > seatCount) {
    return { samples: [], nearest: 0 };
  }
  const runs = lines.flatMap((line) =>
    [line[0], line[line.length - 1]].map((origin) => ({ origin, step: stepOf(line) })),
  );
  const longest = lines.reduce((most, line) => Math.max(most, distance(line[0], line[line.length - 1])), 0);
  return {
    samples: Array.from({ length: 16 }, (_, index) => {
      const outwards = facing((fullTurn * ((index >> 1) + 0.1)) / 8);
      return leastBy(runs, (run) => -dot(index % 2 ? run.step : run.origin, outwards));
    }),
    nearest: crowd.sharesNearCards ? singlesWithin / 2 : Math.max(singlesWithin, lengthsAway * longest),
  };
}

function addSlab(layout: BillboardLayout, rows: PlacedSeat[][], blockIndex: number): Chunk["slab"] {
  const spots = rows.flat();
  const [x, , z] = spots.reduce<Vec3>((sum, { yaw }) => add(sum, facing(yaw)), [0, 0, 0]);
  const slab = fitSlab(rows.map(pointsOf), Math.atan2(x, z));
  if (!slab) {
    return undefined;
  }
  const starts = { firstPlace: layout.places.length / 2, firstTexel: layout.slabs.length };
  slab.seats.forEach((seat) => layout.places.push(spots[seat]?.seat ?? noSeat, blockIndex));
  const corners = new Float32Array(slab.corners.flatMap((corner) => corner.toArray()));
  layout.slabs.push(...new Uint32Array(corners.buffer), ...slab.rows);
  return { ...slab, ...starts };
}

function layOutBlock(layout: BillboardLayout, crowd: Crowd, block: Block, blockIndex: number): Chunk {
  const { firstSeat, seatCount } = block;
  let next = firstSeat;
  const regions = new Set<number>();
  let mayShare = crowd.benchSize > 1;
  const rows = block.rows.map((count) =>
    Array.from({ length: count }, (): PlacedSeat => {
      const record = crowd.seats.at(next);
      regions.add(record.region);
      mayShare &&= crowd.persons[record.person].scale <= widestShared;
      return { seat: next++, position: positionOf(block, record), yaw: record.yaw };
    }),
  );
  function formOf(billboards: PlacedSeat[][], firstPlace: number, shared: boolean): Form {
    const firstBillboard = layout.billboards.length / 4;
    let place = firstPlace;
    for (const billboard of billboards) {
      layout.billboards.push(place, billboard.length, billboard[0].seat, billboard[billboard.length - 1].seat);
      for (const { seat } of billboard) {
        layout.places[2 * place] = seat;
        layout.places[2 * place++ + 1] = blockIndex;
      }
    }
    return {
      shared,
      firstBillboard,
      billboardCount: billboards.length,
      firstPlace,
      ...sample(crowd, billboards, seatCount),
    };
  }
  const bounds = new Box3().setFromArray(pointsOf(rows.flat()).flat());
  bounds.min.sub(new Vector3(2, 0, 2));
  bounds.max.add(new Vector3(2, 3, 2));
  return {
    bounds,
    firstSeat,
    seatCount,
    single: formOf(
      rows.flat().map((spot) => [spot]),
      firstSeat,
      false,
    ),
    bench: formOf(mayShare ? rows.flatMap((row) => splitIntoBenches(row, crowd.benchSize)) : [], firstSeat, true),
    strip: formOf(mayShare ? findStrips(rows) : [], crowd.seats.length + firstSeat, true),
    regions: [...regions],
    slab: mayShare ? addSlab(layout, rows, blockIndex) : undefined,
  };
}

export function layOutBillboards(crowd: Crowd): BillboardLayout {
  const layout: BillboardLayout = {
    places: new Array(4 * crowd.seats.length).fill(0),
    slabs: [],
    billboards: [],
    chunks: [],
  };
  layout.chunks = crowd.blocks.map((block, index) => layOutBlock(layout, crowd, block, index));
  return layout;
}

/** The cheapest form that still shows everybody whole from `eye`, which is `range` from the chunk. */
export function chooseForm({ single, bench, strip }: Chunk, eye: Vec3, range: number): Form {
  const [benchSpacing, stripSpacing] = [bench, strip].map(({ samples, nearest }) => {
    const spacings = samples.map(({ origin, step }) => dot(step, unit(cross(worldUp, sub(eye, origin)), [0, 0, 0])));
    return range < nearest || samples.length === 0 ? 0 : Math.max(Math.min(...spacings), -Math.max(...spacings), 0);
  });
  if (Math.max(benchSpacing, stripSpacing) < narrowestSpacing) {
    return single;
  }
  return benchSpacing >= stripSpacing ? bench : strip;
}
