import { DataTexture, Group, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";
import { jitter } from "../base/hash";
import { clamp, combine, fract, inPlan, mix, scale, smoothstep, worldUp } from "../base/math";
import { windForce, type Frame } from "../tables/frameTables";
import { drawOrder, mostRaindrops, setUniforms, type GpuAssets } from "./gpuAssets";
import { unlitQuads } from "./unlitQuads";
import type { Viewpoint } from "./viewpoint";

/** From -1 to 1, and tiles with `cells` across the unit square. */
function smoothNoise(u: number, v: number, cells: number): number {
  const at = (x: number, y: number): number =>
    jitter(cells, (Math.floor(u * cells) + x) % cells, (Math.floor(v * cells) + y) % cells);
  const [across, down] = [u, v].map((part) => smoothstep(0, 1, fract(part * cells)));
  return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), down);
}

function drawCloudNoise(): DataTexture {
  const side = 256;
  const texels = new Uint8Array(4 * side * side);
  for (let at = 0; at < side * side; ++at) {
    const [u, v] = [at % side, Math.floor(at / side)].map((texel) => (texel + 0.5) / side);
    const sum = [5, 11, 23, 47, 97].reduce((all, cells) => all + (smoothNoise(u, v, cells) * 1.05) / cells ** 0.9, 0.5);
    texels.fill(Math.round(255 * clamp(sum, 0, 1)), 4 * at, 4 * at + 4);
  }
  return Object.assign(new DataTexture(texels, side, side), {
    ...{ wrapS: RepeatWrapping, wrapT: RepeatWrapping, magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter },
    ...{ generateMipmaps: true, needsUpdate: true },
  });
}

export class SkyAndRain extends Group {
  private readonly sky;
  private readonly rain;

  constructor(assets: GpuAssets) {
    super();
    const billows = assets.own(drawCloudNoise());
    this.sky = unlitQuads(assets, "sky", 1, { billows }, { defines: { SKY: "" }, depthWrite: false, fog: false });
    this.sky.renderOrder = drawOrder.sky;
    this.rain = unlitQuads(assets, "rain", mostRaindrops, {}, { transparent: true, depthWrite: false });
    this.add(this.sky, this.rain);
  }

  showTo({ eye, axes, spread, pixelsHigh }: Viewpoint, { time, light, conditions }: Frame): void {
    const wind = windForce(conditions);
    setUniforms(this.sky.material.uniforms, {
      right: scale(axes[0], spread[0]),
      up: scale(axes[1], spread[1]),
      ahead: scale(axes[2], -1),
      drift: inPlan(scale(wind, time / 900)),
      open: conditions.indoors ? 0 : 1,
    });
    const side = 40;
    const velocity = combine(wind, 4, worldUp, -9);
    this.rain.visible = light.rain > 0;
    setUniforms(this.rain.material.uniforms, {
      fallen: velocity.map((speed) => side * fract((speed * time) / side)),
      streak: scale(velocity, 0.06),
      middle: combine(eye.toArray(), 1, axes[2], -side / 2),
      side,
      pixel: (2 * spread[1]) / Math.min(pixelsHigh, 1080),
    });
  }
}
