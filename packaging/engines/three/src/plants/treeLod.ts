import { across, clamp, combine, facing, fullTurn, leastBy, radians, scale, worldUp, type Vec3 } from "../base/math";
import type { Hull } from "../generated/manifest";

/** Each level after the first begins where a tree's reach spans fewer pixels than this. */
const levelStarts = [140, 76, 40];
export const impostorLevel = levelStarts.length;

export const detailLevel = (reachPixels: number): number => levelStarts.filter((start) => reachPixels < start).length;

const viewsAround = 8;
const elevations = [8, 27, 46, 65, 90].map(radians);

/** The billboard that stands for a tree, about its hull's centre. */
export interface ImpostorBillboard {
  view: number;
  /** To the middles of the picture's right and top edges. */
  toRight: Vec3;
  toTop: Vec3;
}

/** `back` is the unit vector to the eye, in the tree's own space. */
export function impostorBillboard({ radius, halfHeight }: Hull, back: Vec3): ImpostorBillboard {
  const yaw = Math.atan2(back[0], back[2]);
  const elevation = Math.asin(clamp(back[1], -1, 1));
  const stored = leastBy(elevations, (each) => Math.abs(each - elevation));
  const fromAbove = stored === elevations.at(-1);
  const column = (Math.round((yaw / fullTurn) * viewsAround) + viewsAround) % viewsAround;

  // The picture is of another elevation than the eye's, so it is drawn as tall as the tree would look.
  const crownFrom = (angle: number): number => Math.hypot(halfHeight * Math.cos(angle), radius * Math.sin(angle));
  const stretch = crownFrom(elevation) / Math.max(crownFrom(stored), 1e-6);
  const up = scale(combine(worldUp, Math.cos(elevation), facing(yaw), -Math.sin(elevation)), stretch);
  // The one from above keeps its bearing as the eye goes round.
  const turn = fromAbove ? yaw : 0;
  const halfTall = halfHeight * Math.cos(stored) + radius * Math.sin(stored);
  return {
    view: elevations.indexOf(stored) * viewsAround + (fromAbove ? 0 : column),
    toRight: scale(combine(across(yaw), Math.cos(turn), up, -Math.sin(turn)), radius),
    toTop: scale(combine(across(yaw), Math.sin(turn), up, Math.cos(turn)), halfTall),
  };
}
