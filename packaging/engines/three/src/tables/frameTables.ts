import { fract, inPlan, type Vec3 } from "../base/math";
import type { CrowdFrame } from "../crowd/crowdFrame";
import { blendCapacity } from "../crowd/reactions";
import type { Lighting } from "../match/lighting";
import type { Wind } from "../match/wind";
import { seasons, type Conditions, type Pack } from "../pack/pack";
import { floatTable, putTexels, type Tables } from "./constantTables";

/** All that changes from one moment to the next, for any number of cameras. */
export interface Frame extends CrowdFrame {
  time: number;
  /** As it was given to `Player.update`. */
  eye: Vec3;
  conditions: Conditions;
  light: Lighting;
  wind: Wind;
}

// docs/shader-library.md gives the layouts.
const [texelsPerMode, texelsOfHeights, texelsPerRegion, texelsBeforeReeds] = [19, 16, 11, 3];

export const emptyFrameTables = ({ crowd, reeds }: Pack): Tables => ({
  gs_frame: floatTable([], texelsBeforeReeds + reeds.length),
  gs_modes: floatTable([], texelsPerMode * crowd.modes.length, texelsPerMode),
  gs_regions: floatTable([], texelsPerRegion * crowd.regions.length, texelsPerRegion),
});

export function fillFrameTables(tables: Tables, { crowd, reeds }: Pack, frame: Frame): void {
  const { wind } = frame;
  putTexels(tables.gs_frame, 0, [
    [...frame.focus, frame.crest],
    [...inPlan(wind.force), wind.gusts, seasons.indexOf(frame.conditions.season)],
    [...wind.phases, wind.gustPhase],
    ...reeds.map(({ period }) => [fract(frame.time / period)]),
  ]);
  frame.modes.forEach(({ heights, poses }, index) => {
    const { blend, center, amplitude, cards = false, sync } = crowd.modes[index];
    tables.gs_modes.image.data?.set(heights, 4 * texelsPerMode * index);
    putTexels(tables.gs_modes, texelsPerMode * index + texelsOfHeights, [
      [blend, center - amplitude, center + amplitude, cards],
      ...poses.map(({ cycled, framesShown }) => [cycled, framesShown, sync]),
    ]);
  });
  frame.regions.forEach((region, index) => {
    const blends = region.stages.map(({ mode, age, offset, gain }) => [mode, age, offset, gain]);
    putTexels(tables.gs_regions, texelsPerRegion * index, blends);
    putTexels(tables.gs_regions, texelsPerRegion * index + blendCapacity, [
      [blends.length, region.fill, region.posingShare, region.isSparse],
      [...region.primary, region.wearingShare],
      [...region.secondary, crowd.regions[index].cards ?? false],
    ]);
  });
  Object.values(tables).forEach((table) => (table.needsUpdate = true));
}
