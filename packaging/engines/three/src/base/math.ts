export type Vec2 = [number, number];
export type Vec3 = [number, number, number];

export const fullTurn = 2 * Math.PI;
export const worldUp: Vec3 = [0, 1, 0];

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;
export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);
export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
export const fract = (value: number): number => value - Math.floor(value);

export function smoothstep(from: number, to: number, value: number): number {
  const part = clamp((value - from) / (to - from), 0, 1);
  return part * part * (3 - 2 * part);
}

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
/** `a * s + b * t`. */
export const combine = (a: Vec3, s: number, b: Vec3, t: number): Vec3 => add(scale(a, s), scale(b, t));
export const between = (from: Vec3, to: Vec3, part: number): Vec3 => combine(from, 1 - part, to, part);
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => length(sub(a, b));
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const unit = (a: Vec3, fallback: Vec3 = [0, 0, 1]): Vec3 =>
  dot(a, a) > 1e-12 ? scale(a, 1 / length(a)) : fallback;
export const level = (a: Vec3): Vec3 => [a[0], 0, a[2]];
export const inPlan = (a: Vec3): Vec2 => [a[0], a[2]];
export const anyPerpendicular = (axis: Vec3): Vec3 => unit(cross(axis, Math.abs(axis[1]) < 0.9 ? worldUp : [1, 0, 0]));

/** The direction that a yaw, in radians, faces. */
export const facing = (yaw: number): Vec3 => [Math.sin(yaw), 0, Math.cos(yaw)];
/** To the right, as seen by someone who looks at the front of a thing with this yaw. */
export const across = (yaw: number): Vec3 => [Math.cos(yaw), 0, -Math.sin(yaw)];

/** "#rrggbb" with each channel from 0 to 1, still in sRGB. */
export const unitColor = (color: string): Vec3 =>
  [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255) as Vec3;

/** The first of the items whose measure is least. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}
