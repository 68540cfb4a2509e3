import { Box3, Matrix4, Triangle, Vector3 } from "three";
import { clamp } from "../base/math";
import type { Piece } from "./gpuAssets";

const [cellsAcross, cellsHigh] = [256, 144];
const nearestOccluder = 6;
const mostOccluders = 4000;
/** In metres, across an occluder's longest side. */
const leastHalfWidth = 0.45;

/** The largest of a piece's solid triangles, such as roofs and walls, in the world. */
export function occludersOf({ parts, model, bounds }: Piece): Triangle[] {
  const leastArea = Math.min(0.0005 * bounds.min.distanceToSquared(bounds.max), 10);
  const large: Triangle[] = [];
  const corners = new Triangle();
  for (const { index, attributes } of parts.filter(({ opacity }) => opacity === "solid").map((part) => part.geometry)) {
    for (let first = 0; index && first < index.count; first += 3) {
      const [i, j, k] = [0, 1, 2].map((corner) => index.getX(first + corner));
      const { a, b, c } = corners.setFromAttributeAndIndices(attributes.position, i, j, k);
      [a, b, c].forEach((corner) => corner.applyMatrix4(model));
      // A sliver, such as a step or a beam, falls between the cells.
      if (
        corners.getArea() >
        Math.max(leastArea, leastHalfWidth * Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)))
      ) {
        large.push(corners.clone());
      }
    }
  }
  return large.sort((one, other) => other.getArea() - one.getArea()).slice(0, mostOccluders);
}

/** A coarse depth picture of the occluders, which tells what is not worth drawing. */
export class Occlusion {
  /** 1 over the distance of the nearest occluder at the middle of each cell, or 0. */
  private readonly nearness = new Float32Array(cellsAcross * cellsHigh);
  private viewProjection = new Matrix4();

  begin(viewProjection: Matrix4): void {
    this.viewProjection = viewProjection;
    this.nearness.fill(0);
  }

  /** In cells, and 1 over the distance. Nothing for a point too near the eye. */
  private inCells({ x, y, z }: Vector3): Vector3 | undefined {
    const m = this.viewProjection.elements;
    const w = m[3] * x + m[7] * y + m[11] * z + m[15];
    const across = (((m[0] * x + m[4] * y + m[8] * z + m[12]) / w + 1) / 2) * cellsAcross;
    const up = (((m[1] * x + m[5] * y + m[9] * z + m[13]) / w + 1) / 2) * cellsHigh;
    return w > nearestOccluder ? new Vector3(across, up, 1 / w) : undefined;
  }

  add({ a, b, c }: Triangle): void {
    const corners = [a, b, c].flatMap((corner) => this.inCells(corner) ?? []).sort((one, other) => one.y - other.y);
    if (corners.length < 3) {
      return;
    }
    const [low, middle, high] = corners;
    const cellFrom = (at: number, count: number): number => Math.floor(clamp(at + 0.5, 0, count));
    const [one, other] = [new Vector3(), new Vector3()];
    for (let row = cellFrom(low.y, cellsHigh); row < cellFrom(high.y, cellsHigh); ++row) {
      const y = row + 0.5;
      const [from, to] = y <= middle.y ? [low, middle] : [middle, high];
      one.lerpVectors(low, high, (y - low.y) / (high.y - low.y));
      other.lerpVectors(from, to, (y - from.y) / (to.y - from.y));
      const [left, right] = one.x < other.x ? [one, other] : [other, one];
      const slope = (right.z - left.z) / (right.x - left.x);
      for (let column = cellFrom(left.x, cellsAcross), end = cellFrom(right.x, cellsAcross); column < end; ++column) {
        const cell = cellsAcross * row + column;
        this.nearness[cell] = Math.max(this.nearness[cell], left.z + slope * (column + 0.5 - left.x));
      }
    }
  }

  hides({ min, max }: Box3): boolean {
    const seen = new Box3();
    for (let corner = 0; corner < 8; ++corner) {
      const [x, y, z] = [1, 2, 4].map((bit, axis) => (corner & bit ? max : min).getComponent(axis));
      const point = this.inCells(new Vector3(x, y, z));
      if (!point) {
        return false;
      }
      seen.expandByPoint(point);
    }
    // One more cell all round makes up for occluders that cover only a cell's middle.
    const [left, right] = [seen.min.x - 1, seen.max.x + 1].map((x) => Math.floor(clamp(x, 0, cellsAcross - 1)));
    const [bottom, top] = [seen.min.y - 1, seen.max.y + 1].map((y) => Math.floor(clamp(y, 0, cellsHigh - 1)));
    for (let row = bottom; row <= top; ++row) {
      for (let column = left; column <= right; ++column) {
        if (!(this.nearness[cellsAcross * row + column] > 1.001 * seen.max.z)) {
          return false;
        }
      }
    }
    return true;
  }
}
