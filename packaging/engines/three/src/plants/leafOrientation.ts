import { chance, hashOf } from "../base/hash";
import {
  add,
  anyPerpendicular,
  combine,
  cross,
  dot,
  fullTurn,
  length,
  level,
  mix,
  radians,
  scale,
  signOf,
  sub,
  unit,
  worldUp,
  type Vec3,
} from "../base/math";
import { guardBand } from "../crowd/gaze";
import type { LeafGroup } from "../pack/pack";

const mostRedraws = 8;

/** A hashed direction about +Z, within the group's pyramid or cone. */
function spreadDirection(group: LeafGroup, seed: number): Vec3 {
  const [first, second] = [chance(seed, 0), chance(seed, 1)];
  const [across, up] = [radians(group.spreadAcross), radians(group.spreadUp)];
  if (group.spread === "pyramid") {
    return unit([(2 * first - 1) * Math.tan(across), (2 * second - 1) * Math.tan(up), 1]);
  }
  const z = mix(1, group.spread === "cone" ? Math.cos(across) : -1, first);
  const radius = Math.sqrt(1 - z * z);
  return [Math.cos(fullTurn * second) * radius, Math.sin(fullTurn * second) * radius, z];
}

/** Turns a leaf about its stem, and if that is not enough in 3D, until it shows `least` of itself. */
function toBandEdge(normal: Vec3, stem: Vec3, toEye: Vec3, least: number): Vec3 {
  const side = signOf(dot(normal, toEye));
  const acrossStem = combine(toEye, 1, stem, -dot(toEye, stem));
  const most = length(acrossStem);
  if (most > 1e-3) {
    const towards = scale(acrossStem, 1 / most);
    const aside = cross(stem, towards);
    const cosine = Math.min(least / most, 1);
    normal = combine(towards, side * cosine, aside, signOf(dot(normal, aside)) * Math.sqrt(1 - cosine * cosine));
  }
  const edgeOn = unit(combine(normal, 1, toEye, -dot(normal, toEye)), anyPerpendicular(toEye));
  return combine(toEye, side * least, edgeOn, Math.sqrt(1 - least * least));
}

/** What `leafOrientation.glsl` works out. `eye` and the screen's Z, `back`, are in the tree's own space. */
export function leafNormal(group: LeafGroup, leaf: number, eye: Vec3, back: Vec3): Vec3 {
  const record = group.leaves.at(leaf);
  const toEye = unit(sub(eye, record.anchor));
  const least = Math.sin(guardBand(group.guardAngle));
  const fails = (normal: Vec3): boolean => Math.abs(dot(normal, toEye)) < least;
  const right = unit(cross(worldUp, back), [1, 0, 0]);
  const placed = ([x, y, z]: Vec3): Vec3 =>
    group.facing === "screen-random" ? add(combine(right, x, cross(back, right), y), scale(back, z)) : [x, y, z];

  let normal = placed(record.normal);
  if ((group.facing === "eye" || group.facing === "screen") && (!group.onlyFailing || fails(normal))) {
    const aim = group.facing === "eye" ? toEye : back;
    normal = group.upright ? unit(level(aim), normal) : aim;
  }
  if (!fails(normal)) {
    return normal;
  }
  if (group.reaim === "eye") {
    return toEye;
  }
  for (let attempt = 0; group.reaim === "redraw" && attempt < mostRedraws; ++attempt) {
    const drawn = placed(spreadDirection(group, hashOf(leaf, attempt)));
    if (!fails(drawn)) {
      return drawn;
    }
  }
  return toBandEdge(normal, record.stem, toEye, least);
}
