import {
  across,
  clamp,
  dot,
  facing,
  fract,
  fullTurn,
  length,
  level,
  radians,
  scale,
  unit,
  worldUp,
  wrapAngle,
  type Vec3,
} from "../base/math";
import type { Conditions, Species } from "../pack/pack";
import type { Tree } from "../pack/records";

export interface Wind {
  /** Direction and strength. */
  force: Vec3;
  /** Of the trunk, the limbs and the flutter, in radians. */
  phases: Vec3;
  gustPhase: number;
  gusts: number;
}

/** The wind as one tree feels it, in its own space. */
export interface TreeWind {
  force: Vec3;
  phases: Vec3;
  height: number;
}

export function windAt({ windDirection, windStrength, windGusts }: Conditions, time: number): Wind {
  const phaseAt = (hertz: number): number => fract(hertz * time) * fullTurn;
  return {
    force: scale(facing(radians(windDirection)), windStrength),
    phases: [phaseAt(0.3), phaseAt(0.9), phaseAt(4.2)],
    gustPhase: phaseAt(0.045),
    gusts: windGusts,
  };
}

export function windOn(species: Species, { position, yawDegrees }: Tree, wind: Wind): TreeWind {
  const gust = wind.gustPhase - 0.07 * dot(position, unit(wind.force, worldUp));
  const force = scale(
    wind.force,
    species.sway * (1 + wind.gusts * (0.6 * Math.sin(2 * gust) + 0.3 * Math.sin(5 * gust))),
  );
  const offset = wrapAngle(dot(position, [0.37, 0, 0.61]));
  return {
    force: [dot(force, across(radians(yawDegrees))), 0, dot(force, facing(radians(yawDegrees)))],
    phases: wind.phases.map((phase) => phase + offset) as Vec3,
    height: Math.max(species.bounds.high[1], 0.1),
  };
}

/** Where a point of the bark, or a leaf's anchor, moves to. */
export function sway({ force, phases, height }: TreeWind, point: Vec3): Vec3 {
  const up = point[1] / height;
  const bend = 0.03 * height * up * up * (0.8 + 0.6 * Math.sin(phases[0]));
  const reach = 0.03 * length(force) * length(level(point)) * clamp(5 * up, 0, 1);
  return point.map((value, axis) => {
    const limbPhase = phases[1] + (7 * point[(axis + 1) % 3] + 4 * point[(axis + 2) % 3]) / height;
    return value + force[axis] * bend + Math.sin(limbPhase) * reach;
  }) as Vec3;
}
