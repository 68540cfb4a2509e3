import {
  CustomBlending,
  DoubleSide,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshLambertMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
  type Material,
  type Mesh,
  type MeshLambertMaterialParameters,
  type MeshStandardMaterial,
} from "three";
import { shaders } from "../generated/texts";
import type { Atlas } from "../pack/pack";
import type { Tables } from "../tables/tableTextures";
import { drawOrder, setUniforms, type GpuAssets } from "./gpuAssets";

/** To assign to a mesh. */
export type Materials = Pick<Mesh, "material" | "customDepthMaterial" | "customDistanceMaterial">;

/** To assign to a mesh whose vertices the library places, where no ray can find them. */
export const placedByShader = { receiveShadow: true, renderOrder: drawOrder.billboards, raycast: (): void => {} };

/** Code to put before each of some lines of a shader. */
type Insertions = Record<string, string>;

const inserted = (source: string, insertions: Insertions): string =>
  Object.entries(insertions).reduce((all, [line, code]) => all.replace(line, () => `${code}\n${line}`), source);

const inVertexShader: Insertions = {
  "#include <uv_vertex>": `vec3 placed = position, placedNormal = normal;
    placeVertex(placed, placedNormal);
    inPack = (worldToPack * modelMatrix * vec4(placed, 1.0)).xyz;`,
  "#include <morphnormal_vertex>": "objectNormal = placedNormal;",
  "#include <morphtarget_vertex>": "transformed = placed;",
  "#include <shadowmap_vertex>": `#if defined(SHADOW_POINT) && defined(USE_SHADOWMAP)
    worldPosition = modelMatrix * vec4(SHADOW_POINT, 1.0);
    #endif`,
};
const inFragmentShader: Insertions = {
  "#include <alphamap_fragment>": "shadeSurface(diffuseColor);",
  "#include <normal_fragment_maps>": "#ifdef SURFACE_NORMAL\nnormal = SURFACE_NORMAL;\n#endif",
  "#include <opaque_fragment>": "#ifdef OWN_LIGHT\noutgoingLight = finished(ownLighting(outgoingLight));\n#endif",
};

/** The preview takes a colour's square for its light, where the library decodes sRGB. */
const withPreviewColors = (source: string): string =>
  source.replace(/vec3 gsLinear\(vec3 (\w+)\) \{/g, "$&\n#ifdef OWN_LIGHT\nreturn $1 * $1;\n#endif");

function materialsOf(
  assets: GpuAssets,
  file: string,
  kind: string,
  values: object,
  parameters: MeshLambertMaterialParameters,
): Materials {
  const source = withPreviewColors(shaders[file]);
  function extended(material: Material, pass: string): Material {
    material.defines = { [kind]: "", [pass]: "" };
    material.onBeforeCompile = (shader) => {
      const main = "void main() {";
      shader.vertexShader = inserted(shader.vertexShader, { [main]: `#define VERTEX\n${source}`, ...inVertexShader });
      shader.fragmentShader = inserted(shader.fragmentShader, { [main]: source, ...inFragmentShader });
      setUniforms(Object.assign(shader.uniforms, assets.uniforms), values);
      // Quads get their normals from the library, and have no attribute for them.
      Object.assign(shader, file === "billboards.glsl" && { flatShading: false, vertexNormals: true });
    };
    return assets.own(material);
  }
  // Surfaces have two sides, so without an offset each would shade itself.
  const offset = { polygonOffset: true, polygonOffsetFactor: 1.5, polygonOffsetUnits: 2 };
  return {
    material: extended(new MeshLambertMaterial({ side: DoubleSide, ...parameters }), "FLOODLIT"),
    customDepthMaterial: extended(new MeshDepthMaterial(offset), "CASTING"),
    customDistanceMaterial: extended(new MeshDistanceMaterial(offset), "CASTING"),
  };
}

/** Like those of a mesh that GLTFLoader has read. */
export function modelMaterials(
  assets: GpuAssets,
  { color, opacity, map, vertexColors, transparent, depthWrite, alphaTest }: MeshStandardMaterial,
  kind: "SCENERY" | "BARK",
  tables: Tables = {},
): Materials {
  const parameters = { color, opacity, map, vertexColors, transparent, depthWrite, alphaTest, forceSinglePass: true };
  return materialsOf(assets, "model.glsl", kind, tables, parameters);
}

/** Alpha is a billboard's coverage of a pixel. These factors keep it from making holes in the canvas. */
const covering = {
  ...({ alphaToCoverage: true, blending: CustomBlending, blendSrc: OneFactor, blendDst: ZeroFactor } as const),
  ...({ blendSrcAlpha: OneFactor, blendDstAlpha: OneMinusSrcAlphaFactor } as const),
};

export async function billboardMaterials(
  assets: GpuAssets,
  kind: "SPECTATORS" | "CHARACTERS" | "LEAVES" | "IMPOSTORS" | "REEDS",
  atlas: Atlas,
  values: object,
): Promise<Materials> {
  const gs_colors = await assets.atlas(atlas, "color");
  const gs_masks = atlas.mask.length > 0 ? await assets.atlas(atlas, "mask") : gs_colors;
  return materialsOf(assets, "billboards.glsl", kind, { ...values, gs_colors, gs_masks }, covering);
}

/** Chooses between the look of the preview and the scene's lights. */
export function useOwnLight(assets: GpuAssets, isOwn: boolean): void {
  for (const material of assets.owned) {
    if (material instanceof MeshLambertMaterial && material.defines && material.defines.OWN_LIGHT !== isOwn) {
      material.defines.OWN_LIGHT = isOwn;
      material.needsUpdate = true;
    }
  }
}
