import { Mesh } from "three";
import type { ReedBed } from "../pack/pack";
import { reedTables } from "../tables/constantTables";
import { boxOf, drawOrder, type GpuAssets } from "./gpuAssets";
import { billboardMaterials } from "./litMaterials";

export async function loadReeds(assets: GpuAssets, bed: ReedBed, index: number): Promise<Mesh> {
  const materials = await billboardMaterials(assets, "REEDS", bed.sheet, assets.tables(reedTables(bed, index)));
  const settings = { name: bed.name, receiveShadow: true, renderOrder: drawOrder.billboards, raycast: () => {} };
  return Object.assign(new Mesh(assets.quads(bed.cards.length, boxOf(bed.bounds))), materials, settings);
}
