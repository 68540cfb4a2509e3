import type { DataTexture } from "three";
import { facing, fract, fullTurn, inPlan, radians, scale, type Vec2, type Vec3 } from "../base/math";
import { blendCapacity } from "../crowd/reactions";
import type { RegionFrame } from "../crowd/regionFrame";
import { slotHeight } from "../crowd/vibrationHeights";
import type { PoseMix } from "../generated/manifest";
import type { Lighting } from "../match/lighting";
import { seasons, type Conditions, type Pack } from "../pack/pack";
import { textureOf, type Tables } from "./tableTextures";

/** All that changes from one moment to the next, for any number of cameras. */
export interface Frame {
  time: number;
  conditions: Conditions;
  light: Lighting;
  regions: RegionFrame[];
  /** The X and Z that the crowd faces. */
  focus: Vec2;
  /** Where a wave's crest is, in turns round the ground. */
  crest: number;
}

/** Of a trunk, its limbs, the leaves' flutter and the gusts. */
const swayHertz = [0.3, 0.9, 4.2, 0.045];
/** Frame counts wrap here, to stay exact in a float. */
const frameClockLap = 5040;

export const windForce = ({ windDirection, windStrength }: Conditions): Vec3 =>
  scale(facing(radians(windDirection)), windStrength);

/** How far cycling has moved through the poses, in turns, the frames shown, the mode's sync, and the turns a second. */
function poseClocks({ weights, playback, rate, frameRate }: PoseMix, sync: number, time: number): number[] {
  const poses = weights.filter((weight) => weight > 0).length;
  const cycles = playback === "cycle" && poses > 0;
  const frames = fract((time * frameRate) / frameClockLap) * frameClockLap;
  return [cycles ? fract((time * rate) / poses) : 0, frames, sync, cycles ? rate / poses : 0];
}

// docs/shader-library.md gives the layouts.
const [texelsPerMode, texelsOfHeights, texelsPerRegion, texelsBeforeReeds] = [19, 16, 11, 3];

const emptyTable = (texels: number, width?: number): DataTexture => textureOf(new Float32Array(4 * texels), width);

/** A texel's numbers that are left out stay as they are. */
function putTexels({ image }: DataTexture, first: number, texels: (number | boolean)[][]): void {
  texels.forEach((texel, index) => image.data?.set(texel.map(Number), 4 * (first + index)));
}

export const emptyFrameTables = ({ crowd, reeds }: Pack): Tables => ({
  gs_frame: emptyTable(texelsBeforeReeds + reeds.length),
  gs_modes: emptyTable(texelsPerMode * crowd.modes.length, texelsPerMode),
  gs_regions: emptyTable(texelsPerRegion * crowd.regions.length, texelsPerRegion),
});

export function fillFrameTables(tables: Tables, { crowd, reeds }: Pack, frame: Frame): void {
  const { time, conditions, regions } = frame;
  putTexels(tables.gs_frame, 0, [
    [...frame.focus, frame.crest],
    [...inPlan(windForce(conditions)), conditions.windGusts, seasons.indexOf(conditions.season)],
    swayHertz.map((hertz) => fract(hertz * time) * fullTurn),
    ...reeds.map(({ period }) => [fract(time / period)]),
  ]);
  for (const index of new Set([crowd.restMode, ...regions.flatMap(({ stages }) => stages.map(({ mode }) => mode))])) {
    const mode = crowd.modes[index];
    const heights = Array.from({ length: crowd.tableSize }, (_, slot) => slotHeight(mode, slot, crowd.tableSize, time));
    tables.gs_modes.image.data?.set(heights, 4 * texelsPerMode * index);
    putTexels(tables.gs_modes, texelsPerMode * index + texelsOfHeights, [
      [mode.blend, mode.center - mode.amplitude, mode.center + mode.amplitude, mode.cards],
      ...mode.poses.map((mix) => poseClocks(mix, mode.sync, time)),
    ]);
  }
  regions.forEach(({ stages, fill, primary, secondary, wearingShare }, index) => {
    const { passion, cards } = crowd.regions[index];
    const blends = stages.map(({ mode, age, offset, gain }) => [mode, age, offset, gain]);
    const posingShare = Math.min(1, 1.5 * passion);
    putTexels(tables.gs_regions, texelsPerRegion * index, blends);
    putTexels(tables.gs_regions, texelsPerRegion * index + blendCapacity, [
      [blends.length, fill, posingShare, fill < crowd.sparseBelow],
      [...primary, wearingShare],
      [...secondary, cards],
    ]);
  });
  Object.values(tables).forEach((table) => (table.needsUpdate = true));
}
