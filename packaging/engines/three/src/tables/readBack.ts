import { FloatType, GLSL3, ShaderMaterial, WebGLRenderer, WebGLRenderTarget } from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import type { Vec3 } from "../base/math";
import { shaders } from "../generated/texts";
import { demand, type Block, type Pack } from "../pack/pack";
import { barkTables, crowdTables, leafTables, type Tables } from "./constantTables";
import { emptyFrameTables, fillFrameTables, type Frame } from "./frameTables";

// Each rule for one spectator, leaf or tree is only in the shader library, so a question about one is put to the GPU.

/** One seat in one frame. */
export interface Spectator {
  /** On the tread: at the seat or, for somebody who has risen from a chair, in front of it. */
  position: Vec3;
  occupied: boolean;
  /** From the tread to the head line. */
  height: number;
  /** In degrees, after the edge-on guard. */
  yaw: number;
  region: number;
  mode: number;
  pose: number;
  sprite: number;
}

let renderer: WebGLRenderer | undefined;
const materials = new Map<string, ShaderMaterial>();

/** Four numbers a pixel. It disposes of `tables`. */
function evaluate(subject: string, tables: Tables, values: object, pixels = 1): number[] {
  demand(typeof OffscreenCanvas !== "undefined", "this call needs a browser with WebGL 2");
  if (!renderer || renderer.getContext().isContextLost()) {
    renderer = new WebGLRenderer({ canvas: new OffscreenCanvas(1, 1) });
  }
  const vertexShader = "void main() { gl_Position = vec4(position, 1.0); }";
  const source = { vertexShader, fragmentShader: shaders["readBack.frag"], defines: { [subject]: "" } };
  const material = materials.get(subject) ?? new ShaderMaterial({ ...source, glslVersion: GLSL3 });
  materials.set(subject, material);
  for (const [name, value] of Object.entries({ ...tables, ...values })) {
    (material.uniforms[name] ??= { value }).value = value;
  }
  const target = new WebGLRenderTarget(Math.min(pixels, 512), Math.ceil(pixels / 512), { type: FloatType });
  const result = new Float32Array(4 * target.width * target.height);
  renderer.setRenderTarget(target);
  new FullScreenQuad(material).render(renderer);
  renderer.readRenderTargetPixels(target, 0, 0, target.width, target.height, result);
  [target, ...Object.values(tables)].forEach((each) => each.dispose());
  return [...result];
}

function tablesOf(pack: Pack, frame: Frame): Tables {
  const tables = emptyFrameTables(pack);
  fillFrameTables(tables, pack, frame);
  return tables;
}

export function spectatorsOf(pack: Pack, frame: Frame, block: Block): Spectator[] {
  const { crowd } = pack;
  const { firstSeat, seatCount } = block;
  const values = { point: frame.eye, block: crowd.blocks.indexOf(block), firstSeat, seatCount };
  const all = evaluate("SPECTATORS", { ...tablesOf(pack, frame), ...crowdTables(crowd) }, values, 2 * seatCount);
  return Array.from({ length: seatCount }, (_, seat) => {
    const [x, y, z, height, yaw, occupied, pose, sprite] = all.slice(8 * seat, 8 * seat + 8);
    const { region } = crowd.seats.at(firstSeat + seat);
    const { mode } = frame.regions[region];
    return { position: [x, y, z], occupied: occupied > 0, height, yaw, region, mode, pose, sprite };
  });
}

export const leafNormal = (species: Pack["species"][number], group: number, leaf: number, eye: Vec3): Vec3 =>
  evaluate("LEAF", leafTables(species, species.groups[group]), { leaf, point: eye }).slice(0, 3) as Vec3;

export function swayed(pack: Pack, frame: Frame, tree: number, point: Vec3): Vec3 {
  const { species, position, yawDegrees, scale } = pack.trees[tree];
  const values = { point, treePosition: position, treeYawAndScale: [yawDegrees, scale] };
  return evaluate("TREE", { ...tablesOf(pack, frame), ...barkTables(pack.species[species]) }, values).slice(
    0,
    3,
  ) as Vec3;
}
