import { Mesh } from "three";
import { reedTables } from "../tables/tableTextures";
import { boxOf, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, placedByShader } from "./litMaterials";

export async function loadReeds(assets: GpuAssets): Promise<Mesh[]> {
  const meshes: Mesh[] = [];
  for (const bed of assets.pack.reeds) {
    const materials = await billboardMaterials(assets, "REEDS", bed.sheet, assets.tables(reedTables(bed)));
    const quads = assets.quads(bed.cards.length, boxOf(bed.bounds));
    meshes.push(Object.assign(new Mesh(quads), materials, placedByShader, { name: bed.name }));
  }
  return meshes;
}
