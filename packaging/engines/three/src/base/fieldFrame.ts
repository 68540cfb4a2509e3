import { across, add, combine, facing, radians, sub, worldUp, type Vec2, type Vec3 } from "./math";

/**
 * Where the field lies in the world, seen from above. Field space has its origin under the centre spot, X along the
 * field and Z across it. Recorded matches and gaze zones are in field space.
 */
export class FieldFrame {
  /** At height 0. */
  readonly center: Vec3;
  /** The directions of its X and Z in the world. */
  readonly along: Vec3;
  readonly aside: Vec3;

  /** `yaw` is in degrees. */
  constructor([x, z]: Vec2, yaw: number) {
    this.center = [x, 0, z];
    this.along = across(radians(yaw));
    this.aside = facing(radians(yaw));
  }

  directionToWorld([x, y, z]: Vec3): Vec3 {
    return combine(combine(this.along, x, this.aside, z), 1, worldUp, y);
  }

  directionToField([x, y, z]: Vec3): Vec3 {
    return [x * this.along[0] + z * this.along[2], y, x * this.aside[0] + z * this.aside[2]];
  }

  toWorld(point: Vec3): Vec3 {
    return add(this.center, this.directionToWorld(point));
  }

  toField(point: Vec3): Vec3 {
    return this.directionToField(sub(point, this.center));
  }
}
