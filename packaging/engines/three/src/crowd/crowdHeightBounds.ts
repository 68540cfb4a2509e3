import type { Crowd } from "../pack/pack";
import type { CrowdFrame } from "./crowdFrame";

const cellMetresHigh = 7 / 3;
const displayReach = 0.55;

/** Gives, for a frame, how high over the tread anybody in each region may reach. */
export function heightBoundsOf({ persons, sheet, modes, restMode }: Crowd): (frame: CrowdFrame) => number[] {
  const ofPoses = new Array<number>(8).fill(0);
  for (const { clips, scale, headLine } of persons) {
    clips.forEach(({ first, count }, index) => {
      const top = Math.max(...sheet.tops.slice(first, first + count));
      ofPoses[index >> 2] = Math.max(ofPoses[index >> 2], (top / 255) * cellMetresHigh * scale - headLine);
    });
  }
  const overHead = modes.map(({ cards, poses }) =>
    Math.max(
      cards ? displayReach : ofPoses[0],
      ...poses.flatMap(({ weights }) => ofPoses.filter((_, pose) => weights[pose] > 0)),
    ),
  );
  return (frame) => {
    const highest = modes.map(({ center, amplitude }, mode) =>
      Math.max(center + amplitude, ...(frame.modes[mode]?.heights ?? [])),
    );
    return frame.regions.map(
      ({ stages }) =>
        Math.max(0, ...stages.map(({ mode, offset, gain }) => offset + gain * highest[mode])) +
        Math.max(overHead[restMode], ...stages.map(({ mode }) => overHead[mode])),
    );
  };
}
