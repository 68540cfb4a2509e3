import { MathUtils } from "three";

export type Vec2 = [number, number];
export type Vec3 = [number, number, number];

export const fullTurn = 2 * Math.PI;
export const worldUp: Vec3 = [0, 1, 0];

export const { clamp, lerp: mix, degToRad: radians } = MathUtils;
export const fract = (value: number): number => value - Math.floor(value);
export const smoothstep = (from: number, to: number, value: number): number => MathUtils.smoothstep(value, from, to);

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
/** `a * s + b * t`. */
export const combine = (a: Vec3, s: number, b: Vec3, t: number): Vec3 => add(scale(a, s), scale(b, t));
export const between = (from: Vec3, to: Vec3, part: number): Vec3 => combine(from, 1 - part, to, part);
export const inPlan = (a: Vec3): Vec2 => [a[0], a[2]];

/** The direction that a yaw, in radians, faces. */
export const facing = (yaw: number): Vec3 => [Math.sin(yaw), 0, Math.cos(yaw)];

/** "#rrggbb" with each channel from 0 to 1, still in sRGB. */
export const unitColor = (color: string): Vec3 =>
  [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255) as Vec3;

/** The first of the items whose measure is least. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** The greatest of the items' values, or `least` if that is greater. */
export const mostOf = <Item>(items: Item[], least: number, valueOf: (item: Item) => number): number =>
  items.reduce((most, item) => Math.max(most, valueOf(item)), least);
