import { BufferAttribute, Mesh } from "three";
import { blockTexel } from "../pack/pack";
import { crowdTables, reedTables } from "../tables/tableTextures";
import { boxOf, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, placedByShader } from "./litMaterials";

/** A mesh for each block, with a quad a seat. */
export async function loadCrowd(assets: GpuAssets): Promise<Mesh[]> {
  const { crowd } = assets.pack;
  const materials = await billboardMaterials(assets, "SPECTATORS", crowd.sheet, assets.tables(crowdTables(crowd)));
  const blockOfVertex = new BufferAttribute(new Float32Array(4 * crowd.seats.length), 1);
  return crowd.blocks.map(({ name, firstSeat, seatCount }, index) => {
    const bounds = boxOf({ low: blockTexel(crowd, index, "low"), high: blockTexel(crowd, index, "high") });
    blockOfVertex.array.fill(index, 4 * firstSeat, 4 * (firstSeat + seatCount));
    const quads = assets.quads(seatCount, bounds, firstSeat).setAttribute("block", blockOfVertex);
    return Object.assign(new Mesh(quads), materials, placedByShader, { name, castShadow: true });
  });
}

export async function loadReeds(assets: GpuAssets): Promise<Mesh[]> {
  const meshes: Mesh[] = [];
  for (const bed of assets.pack.reeds) {
    const materials = await billboardMaterials(assets, "REEDS", bed.sheet, assets.tables(reedTables(bed)));
    const quads = assets.quads(bed.cards.length, boxOf(bed.bounds));
    meshes.push(Object.assign(new Mesh(quads), materials, placedByShader, { name: bed.name }));
  }
  return meshes;
}
