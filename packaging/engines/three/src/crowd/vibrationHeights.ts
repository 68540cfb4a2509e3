import { chance, jitter } from "../base/hash";
import { fract, fullTurn, mix, smoothstep } from "../base/math";
import type { Mode } from "../generated/manifest";

const [ownAmplitude, ownPeriod, noiseKnot] = [1, 2, 3];
const sharedTrack = 64;
/** At full spread, periods differ from the mode's by up to this share. */
const periodSpread = 0.3;

/** Eases between hashed values, two a cycle. */
function noise(cycles: number, track: number): number {
  const knot = Math.floor(cycles * 2);
  return mix(jitter(noiseKnot, track, knot), jitter(noiseKnot, track, knot + 1), smoothstep(0, 1, cycles * 2 - knot));
}

function swing(mode: Mode, cycles: number, slot: number): number {
  switch (mode.shape) {
    case "cosine":
      return Math.cos(fullTurn * fract(cycles));
    case "bounce":
      return 2 * Math.abs(Math.cos(Math.PI * fract(cycles))) - 1;
    case "noise":
      return mix(noise(cycles, slot), noise(cycles, sharedTrack), mode.sync);
  }
}

/** One place of a mode's table of `size` heights. */
export function slotHeight(mode: Mode, slot: number, size: number, time: number): number {
  const amplitude = mode.amplitude * (1 - mode.spread * chance(ownAmplitude, slot));
  const period = mode.period * (1 + periodSpread * mode.spread * (1 - mode.sync) * jitter(ownPeriod, slot));
  return mode.center + amplitude * swing(mode, time / period + ((1 - mode.sync) * slot) / size, slot);
}
