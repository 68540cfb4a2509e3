import { facing, fract, radians, unitColor } from "../base/math";
import type { ReedBed } from "../pack/pack";
import type { Layer } from "./drawList";
import { cellsOf, wordsOf, type GpuAssets } from "./gpuAssets";
import { boxOf } from "./treeDrawing";

export async function loadReeds(bed: ReedBed, assets: GpuAssets): Promise<Layer> {
  const bounds = boxOf(bed.bounds);
  const uniforms = {
    ...cellsOf(bed.sheet),
    colors: await assets.atlas(bed.sheet, "color"),
    reeds: assets.table(wordsOf(bed.cards.bytes), 4),
    reedSize: bed.size,
    amplitude: bed.amplitude,
    level: bed.horizontal ? facing(radians(bed.yaw)) : [0, 0, 0],
    firstColor: unitColor(bed.color),
    secondColor: unitColor(bed.secondColor),
  };
  return {
    draw(list, { frustum, frame: { time, wind } }) {
      const motion = {
        phase: fract(time / bed.period),
        windForce: wind.force,
        gustPhase: wind.gustPhase,
        gusts: wind.gusts,
      };
      if (frustum.intersectsBox(bounds)) {
        list.draw({ name: "reed", pass: "cutout" }, { ...uniforms, ...motion }, bed.cards.length);
      }
    },
  };
}
