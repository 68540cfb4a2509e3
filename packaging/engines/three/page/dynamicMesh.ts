import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from "three";
import { add, combine, facing, fullTurn, scale, sub, worldUp, type Vec3 } from "../src/base/math";
import { anyPerpendicular, cross, unit } from "./vectors";

/** Linear red, green and blue, and opacity. */
export type Paint = [number, number, number, number];

/** A section across a body: its middle, its half width, and its half depth where that differs. */
export type LoftSection = [Vec3, number, number?];

const sides = 8;
const round = Array.from({ length: sides }, (_, side) => facing((fullTurn * side) / sides));
const mostVertices = 24000;

/** A mesh that is built anew each frame. */
export class DynamicMesh {
  readonly geometry = new BufferGeometry();
  private readonly attributes = Object.entries({ position: 3, normal: 3, color: 4 }).map(([name, size]) => {
    const attribute = new BufferAttribute(new Float32Array(size * mostVertices), size).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute(name, attribute);
    return attribute;
  });
  private readonly index = new BufferAttribute(new Uint16Array(6 * mostVertices), 1).setUsage(DynamicDrawUsage);
  private vertexCount = 0;
  private indexCount = 0;

  clear(): void {
    this.vertexCount = this.indexCount = 0;
    [...this.attributes, this.index].forEach((attribute) => (attribute.needsUpdate = true));
    this.geometry.setIndex(this.index);
  }

  private ring(vertexAt: (way: Vec3) => [Vec3, Vec3, Paint], joinsLast: boolean): void {
    const first = this.vertexCount;
    round.forEach((way, side) => {
      vertexAt(way).forEach((values, which) => this.attributes[which].set(values, values.length * (first + side)));
      if (joinsLast) {
        const [here, next] = [first + side, first + ((side + 1) % sides)];
        this.index.set([here - sides, next - sides, next, here - sides, next, here], this.indexCount);
        this.indexCount += 6;
      }
    });
    this.vertexCount += sides;
    this.geometry.setDrawRange(0, this.indexCount);
  }

  /** Skins `sections` smoothly. `right` is the way of their width. */
  loft(sections: LoftSection[], right: Vec3, paint: Paint): void {
    const depth = unit(cross(right, sub(sections[sections.length - 1][0], sections[0][0])), worldUp);
    sections.forEach(([center, wide, deep = wide], index) => {
      this.ring(
        ([x, , z]) => [add(center, combine(right, x * wide, depth, z * deep)), combine(right, x, depth, z), paint],
        index > 0,
      );
    });
  }

  sphere(center: Vec3, radius: number, paint: Paint): void {
    [-1, -0.8, -0.3, 0.3, 0.8, 1].forEach((height, index) => {
      this.ring((way) => {
        const normal = combine(way, Math.sqrt(1 - height * height), worldUp, height);
        return [combine(center, 1, normal, radius), normal, paint];
      }, index > 0);
    });
  }

  /** A soft, dark ellipse from `foot` along `cast`. */
  shadow(foot: Vec3, cast: Vec3, width: number, darkness: number): void {
    const along = unit(cast, [1, 0, 0]);
    const center = add(foot, combine(cast, 0.5, worldUp, 0.04));
    const [long, short] = [combine(cast, 0.5, along, width), scale(anyPerpendicular(along), width)];
    this.ring(() => [center, worldUp, [0, 0, 0, darkness]], false);
    this.ring(([x, , z]) => [add(center, combine(long, x, short, z)), worldUp, [0, 0, 0, darkness / 6]], true);
  }
}
