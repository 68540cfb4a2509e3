import { Vector3 } from "three";
import { scale, sub, worldUp, type Vec3 } from "../src/base/math";

export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => length(sub(a, b));
export const cross = (a: Vec3, b: Vec3): Vec3 => new Vector3(...a).cross(new Vector3(...b)).toArray();
export const unit = (a: Vec3, fallback: Vec3 = [0, 0, 1]): Vec3 =>
  dot(a, a) > 1e-12 ? scale(a, 1 / length(a)) : fallback;
export const level = (a: Vec3): Vec3 => [a[0], 0, a[2]];
export const anyPerpendicular = (axis: Vec3): Vec3 => unit(cross(axis, Math.abs(axis[1]) < 0.9 ? worldUp : [1, 0, 0]));

/** To the right, as seen by someone who looks at the front of a thing with this yaw. */
export const across = (yaw: number): Vec3 => [Math.cos(yaw), 0, -Math.sin(yaw)];
