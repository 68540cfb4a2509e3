import { facing, fract, fullTurn, radians, scale, type Vec3 } from "../base/math";
import type { Conditions } from "../pack/pack";

export interface Wind {
  /** Direction and strength. */
  force: Vec3;
  /** Of the trunk, the limbs and the flutter, in radians. */
  phases: Vec3;
  gustPhase: number;
  gusts: number;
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
