import { Vector3 } from "three";
import { add, radians, sub, worldUp, type Vec3 } from "./math";

const turned = (vector: Vec3, degrees: number): Vec3 =>
  new Vector3(...vector).applyAxisAngle(new Vector3(...worldUp), radians(degrees)).toArray();

/**
 * Where the field lies in the world, seen from above. Field space has its origin under the centre spot, X along the
 * field and Z across it. Recorded matches and gaze zones are in field space.
 */
export class FieldFrame {
  /** `center` is at height 0, and `yaw` is in degrees. */
  constructor(
    readonly center: Vec3,
    private readonly yaw: number,
  ) {}

  readonly directionToWorld = (direction: Vec3): Vec3 => turned(direction, this.yaw);
  readonly directionToField = (direction: Vec3): Vec3 => turned(direction, -this.yaw);
  readonly toWorld = (point: Vec3): Vec3 => add(this.center, this.directionToWorld(point));
  readonly toField = (point: Vec3): Vec3 => this.directionToField(sub(point, this.center));
}
