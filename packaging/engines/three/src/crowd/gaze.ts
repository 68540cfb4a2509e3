import { inPlan, leastBy, type Vec2, type Vec3 } from "../base/math";
import type { Zone } from "../generated/manifest";
import { ballAt } from "../match/ballTrack";
import type { Crowd } from "../pack/pack";
import type { BallKey } from "../pack/records";

function targetAt(crowd: Crowd, keys: BallKey[], time: number): Vec2 {
  const ball = ballAt(keys, time);
  const place = inPlan(ball.position);
  if (!ball.inPlay) {
    return [0, 0];
  }
  if (crowd.gazeTarget !== "zone") {
    return crowd.gazeTarget === "carrier" ? ball.carrier : place;
  }
  const distanceTo = ({ center, size }: Zone): number =>
    Math.hypot(...place.map((value, axis) => Math.max(Math.abs(value - center[axis]) - size[axis] / 2, 0)));
  return crowd.zones.length > 0 ? leastBy(crowd.zones, distanceTo).point : [0, 0];
}

function smoothedTargetAt(crowd: Crowd, ball: BallKey[], time: number): Vec2 {
  const samples = 16;
  const step = crowd.gazeSmoothing / samples;
  if (step < 1e-4) {
    return targetAt(crowd, ball, time);
  }
  let [x, z, total] = [0, 0, 0];
  for (let back = 0; back < samples; ++back) {
    const when = (Math.floor(time / step) - back) * step;
    const age = (time - when) / crowd.gazeSmoothing;
    const weight = age * (1 - age);
    const target = targetAt(crowd, ball, when);
    [x, z, total] = [x + weight * target[0], z + weight * target[1], total + weight];
  }
  return [x / total, z / total];
}

/** The X and Z in the world that the crowd faces: its target's track, averaged over the last moments. */
export function focusAt(crowd: Crowd, ball: BallKey[], eye: Vec3, time: number): Vec2 {
  if (crowd.gazeTarget === "center" || crowd.gazeTarget === "camera") {
    return inPlan(crowd.gazeTarget === "camera" ? eye : crowd.field.center);
  }
  const [x, z] = smoothedTargetAt(crowd, ball, time);
  return inPlan(crowd.field.toWorld([x, 0, z]));
}
