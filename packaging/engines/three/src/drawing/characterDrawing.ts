import {
  BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
  type Box3,
  type DataTexture,
} from "three";
import type { Atlas } from "../pack/pack";
import type { Frame } from "../tables/frameTables";
import { characterTables, textureOf, type Tables } from "../tables/tableTextures";
import { setUniforms, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, placedByShader } from "./litMaterials";
import { MeshChoice, meshLevelAt } from "./meshChoice";
import type { Lens } from "./viewpoint";

/** What the last camera drew of the people as meshes. */
export interface MeshStatistics {
  people: number;
  triangles: number;
  draws: number;
  /** In the pack's metres from the eye. Those who are further are billboards. */
  reach: number;
}

const levelCount = 3;
const wordsPerVertex = 8;

/** The people near the camera, as skinned meshes. There is one instanced draw for each character and level of detail. */
export class CharacterDrawing extends Group {
  private readonly choice: MeshChoice;
  private readonly draws: Mesh<InstancedBufferGeometry>[] = [];
  /**
   * A texel for each draw, with its first instance's texel, and then a texel for each instance, with its seat and block.
   * Unlike an attribute, it can still be changed once the renderer has listed what to draw.
   */
  private readonly instances: DataTexture;
  /** For each seat: its character's first draw, its block, its region, and the fill over which it is taken. */
  private readonly seats: Float32Array;
  /** For each chosen seat, its draw, or -1 if it is empty. */
  private readonly drawOfChosen: Int32Array;

  private constructor(
    private readonly assets: GpuAssets,
    most: number,
    private readonly statistics: MeshStatistics,
  ) {
    super();
    const { crowd } = assets.pack;
    this.choice = new MeshChoice(crowd, most);
    this.instances = textureOf(new Float32Array(4 * (levelCount * crowd.characters.all.length + most)));
    this.drawOfChosen = new Int32Array(most);
    this.seats = new Float32Array(4 * crowd.seats.length);
    crowd.blocks.forEach(({ firstSeat, seatCount }, block) => {
      for (let seat = firstSeat; seat < firstSeat + seatCount; ++seat) {
        const { person, region, fillOrder } = crowd.seats.at(seat);
        const { character, thinsOut } = crowd.persons[person];
        this.seats.set([levelCount * character, block, region, fillOrder / (thinsOut ? 2 : 1)], 4 * seat);
      }
    });
    setUniforms(assets.uniforms, { meshRange: this.choice.range });
  }

  /** It draws up to `most` people, which must be at least 1. `tables` are the crowd's, and `bounds` hold all of it. */
  static async load(
    assets: GpuAssets,
    { skins, tables, bounds, most }: { skins: Atlas; tables: Tables; bounds: Box3; most: number },
    statistics: MeshStatistics,
  ): Promise<CharacterDrawing> {
    const drawing = new CharacterDrawing(assets, most, statistics);
    const { all, vertices, triangles, bones } = assets.pack.crowd.characters;
    const own = assets.tables({ ...characterTables(bones, skins), meshInstances: drawing.instances });
    const materials = await billboardMaterials(assets, "CHARACTERS", skins, { ...tables, ...own });
    const words = new Uint32Array(new Uint8Array(vertices.bytes).buffer);
    const indices = new BufferAttribute(new Uint16Array(new Uint8Array(triangles.bytes).buffer), 1);
    const boundingSphere = bounds.getBoundingSphere(new Sphere());
    for (const { firstVertex, vertexCount, levels } of all) {
      const ownWords = words.subarray(wordsPerVertex * firstVertex, wordsPerVertex * (firstVertex + vertexCount));
      const records = new InterleavedBuffer(ownWords, wordsPerVertex);
      for (const { first, count } of levels) {
        // With no attribute called "position", a material that overrides this one draws nothing.
        const geometry = Object.assign(new InstancedBufferGeometry(), { boundingBox: bounds, boundingSphere })
          .setIndex(indices)
          .setAttribute("recordStart", new InterleavedBufferAttribute(records, 4, 0))
          .setAttribute("recordEnd", new InterleavedBufferAttribute(records, 4, 4))
          .setAttribute("draw", new InstancedBufferAttribute(Float32Array.of(drawing.draws.length), 1, false, most));
        geometry.setDrawRange(3 * first, 3 * count);
        const settings = { name: "characters", castShadow: true, visible: false, frustumCulled: false };
        drawing.draws.push(Object.assign(new Mesh(assets.own(geometry)), materials, placedByShader, settings));
      }
    }
    return drawing.add(...drawing.draws);
  }

  /** Chooses who is a mesh in one view, and tells the billboards' shaders. */
  showTo(lenses: readonly Lens[], { regions }: Frame): void {
    const { choice, draws, seats, drawOfChosen } = this;
    choice.choose(lenses);
    const { nearest, count, range, frusta } = choice;
    for (let draw = 0; draw < draws.length; ++draw) {
      draws[draw].geometry.instanceCount = 0;
    }
    for (let chosen = 0; chosen < count; ++chosen) {
      const at = 4 * nearest.seats[chosen];
      const isTaken = seats[at + 3] < regions[seats[at + 2]].fill;
      const draw = seats[at] + meshLevelAt(lenses[0].pixelsAtOneMetre / nearest.distances[chosen]);
      drawOfChosen[chosen] = isTaken ? draw : -1;
      draws[draw].geometry.instanceCount += isTaken ? 1 : 0;
    }
    this.listInstances();
    this.statistics.reach = range.y;
    const planes: Float32Array = this.assets.uniforms.meshFrustum.value;
    for (let side = 0; side < frusta[0].planes.length; ++side) {
      frusta[0].planes[side].normal.toArray(planes, 4 * side);
      planes[4 * side + 3] = frusta[0].planes[side].constant;
    }
  }

  private listInstances(): void {
    const { choice, draws, seats, drawOfChosen, statistics } = this;
    const texels = this.instances.image.data as Float32Array;
    statistics.people = statistics.triangles = statistics.draws = 0;
    for (let draw = 0; draw < draws.length; ++draw) {
      const { instanceCount, drawRange } = draws[draw].geometry;
      draws[draw].visible = instanceCount > 0;
      statistics.people += instanceCount;
      statistics.triangles += (instanceCount * drawRange.count) / 3;
      statistics.draws += Math.min(instanceCount, 1);
      texels[4 * draw] = draws.length + statistics.people;
    }
    // Each draw is filled from its end, which leaves its texel at its first instance.
    for (let chosen = choice.count - 1; chosen >= 0; --chosen) {
      if (drawOfChosen[chosen] >= 0) {
        const texel = --texels[4 * drawOfChosen[chosen]];
        texels[4 * texel] = choice.nearest.seats[chosen];
        texels[4 * texel + 1] = seats[4 * choice.nearest.seats[chosen] + 1];
      }
    }
    this.instances.needsUpdate = true;
  }
}
