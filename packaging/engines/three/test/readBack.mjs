// Each rule for one spectator, leaf or tree is only in the shader library, so the tests ask the GPU about them.
import { FloatType, GLSL3, ShaderMaterial, WebGLRenderer, WebGLRenderTarget } from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import plants from "../src/generated/library/grandstand-plants.glsl";
import spectators from "../src/generated/library/grandstand-spectators.glsl";
import { barkTables, crowdTables, leafTables } from "../src/tables/tableTextures";
import { emptyFrameTables, fillFrameTables } from "../src/tables/frameTables";
import readBack from "./readBack.frag";

let renderer;
const materials = {};

/** Four numbers a pixel. It disposes of `tables`. */
function evaluate(subject, tables, values, pixels = 1) {
  renderer ??= new WebGLRenderer({ canvas: new OffscreenCanvas(1, 1) });
  const material = (materials[subject] ??= new ShaderMaterial({
    vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
    fragmentShader: [subject === "SPECTATORS" ? spectators : plants, readBack].join("\n"),
    defines: { [subject]: "" },
    glslVersion: GLSL3,
  }));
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

function tablesOf(pack, frame) {
  const tables = emptyFrameTables(pack);
  fillFrameTables(tables, pack, frame);
  return tables;
}

/** Some seats in one frame, as seen from `eye`. */
export function spectatorsAt(pack, frame, seats, eye) {
  const { blocks } = pack.crowd;
  const tables = { ...tablesOf(pack, frame), ...crowdTables(pack.crowd) };
  const pixelsOfBlocks = [];
  return seats.map((seat) => {
    const block = blocks.findIndex(({ firstSeat, seatCount }) => seat < firstSeat + seatCount);
    const { firstSeat, seatCount } = blocks[block];
    pixelsOfBlocks[block] ??= evaluate(
      "SPECTATORS",
      tables,
      { point: eye, block, firstSeat, seatCount },
      2 * seatCount,
    );
    const at = 8 * (seat - firstSeat);
    const [x, y, z, height, yaw, occupied, pose, sprite] = pixelsOfBlocks[block].slice(at, at + 8);
    return { position: [x, y, z], occupied: occupied > 0, height, yaw, pose, sprite };
  });
}

/** Without wind, for an eye that looks at the tree's origin. All in the tree's own space. */
export const leafNormal = (species, group, leaf, eye) =>
  evaluate("LEAF", leafTables(species.groups[group]), { leaf, point: eye }).slice(0, 3);

/** Where the frame's wind takes a point of a tree, in its own space. */
export function swayed(pack, frame, { species, position, yawDegrees, scale }, point) {
  const values = { point, treePosition: position, treeYawAndScale: [yawDegrees, scale] };
  return evaluate("TREE", { ...tablesOf(pack, frame), ...barkTables(pack.species[species]) }, values).slice(0, 3);
}
