import { Box3, BufferAttribute, Mesh, Vector3 } from "three";
import { positionOf } from "../pack/pack";
import { crowdTables, reedTables } from "../tables/constantTables";
import { boxOf, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, placedByShader } from "./litMaterials";

/** From a seat, in metres, for a person of scale 1: their sprite, a jump, a step forward and a slide to the eye. */
const figureReach = 4.5;

/** A mesh for each block, with a quad a seat. */
export async function loadCrowd(assets: GpuAssets): Promise<Mesh[]> {
  const { crowd } = assets.pack;
  const materials = await billboardMaterials(assets, "SPECTATORS", crowd.sheet, assets.tables(crowdTables(crowd)));
  const largest = crowd.persons.reduce((most, { scale }) => Math.max(most, scale), 1);
  const highest = Math.max(...crowd.modes.map(({ center, amplitude }) => center + Math.abs(amplitude)));
  const blockOfVertex = new BufferAttribute(new Float32Array(4 * crowd.seats.length), 1);
  return crowd.blocks.map((block, index) => {
    const { firstSeat, seatCount } = block;
    const bounds = new Box3();
    for (let seat = firstSeat; seat < firstSeat + seatCount; ++seat) {
      bounds.expandByPoint(new Vector3(...positionOf(block, crowd.seats.at(seat))));
    }
    bounds.expandByScalar(Math.max(figureReach * largest, highest));
    blockOfVertex.array.fill(index, 4 * firstSeat, 4 * (firstSeat + seatCount));
    const quads = assets.quads(seatCount, bounds, firstSeat).setAttribute("block", blockOfVertex);
    return Object.assign(new Mesh(quads), materials, placedByShader, { name: block.name, castShadow: true });
  });
}

export async function loadReeds(assets: GpuAssets): Promise<Mesh[]> {
  const meshes: Mesh[] = [];
  for (const [index, bed] of assets.pack.reeds.entries()) {
    const materials = await billboardMaterials(assets, "REEDS", bed.sheet, assets.tables(reedTables(bed, index)));
    const quads = assets.quads(bed.cards.length, boxOf(bed.bounds));
    meshes.push(Object.assign(new Mesh(quads), materials, placedByShader, { name: bed.name }));
  }
  return meshes;
}
