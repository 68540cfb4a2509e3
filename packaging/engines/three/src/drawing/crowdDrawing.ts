import { Box3, BufferAttribute, Mesh, Vector2, Vector3, type Camera, type Object3D } from "three";
import { blockTexel } from "../pack/pack";
import type { Frame } from "../tables/frameTables";
import { crowdTables } from "../tables/tableTextures";
import { CharacterDrawing, type MeshStatistics } from "./characterDrawing";
import { boxOf, setUniforms, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, placedByShader } from "./litMaterials";
import { parallelEyeDistance, type Viewpoint } from "./viewpoint";

/** A mesh for each block, with a quad a seat, and the characters' meshes that replace the nearest quads. */
export class CrowdDrawing {
  readonly parts: Object3D[] = [];
  private characters?: CharacterDrawing;
  private shown?: Viewpoint;
  private frame!: Frame;

  private constructor(
    private readonly assets: GpuAssets,
    private readonly viewpoints: WeakMap<Camera, Viewpoint>,
  ) {
    const planeCount = 6;
    setUniforms(assets.uniforms, {
      parallelEyeDistance,
      characterEye: new Vector3(),
      meshRange: new Vector2(),
      meshFrustum: new Float32Array(4 * planeCount),
    });
  }

  /** `viewpoints` are the view's, as each camera was last shown. */
  static async load(
    assets: GpuAssets,
    viewpoints: WeakMap<Camera, Viewpoint>,
    meshCount: number,
    statistics: MeshStatistics,
  ): Promise<CrowdDrawing> {
    const drawing = new CrowdDrawing(assets, viewpoints);
    const { crowd } = assets.pack;
    const tables = assets.tables(crowdTables(crowd));
    const materials = await billboardMaterials(assets, "SPECTATORS", crowd.sheet, tables);
    const blockOfVertex = new BufferAttribute(new Float32Array(4 * crowd.seats.length), 1);
    const bounds = new Box3();
    const meshes: Object3D[] = crowd.blocks.map(({ name, firstSeat, seatCount }, index) => {
      const box = boxOf({ low: blockTexel(crowd, index, "low"), high: blockTexel(crowd, index, "high") });
      bounds.union(seatCount > 0 ? box : bounds);
      blockOfVertex.array.fill(index, 4 * firstSeat, 4 * (firstSeat + seatCount));
      const quads = assets.quads(seatCount, box, firstSeat).setAttribute("block", blockOfVertex);
      return Object.assign(new Mesh(quads), materials, placedByShader, { name, castShadow: true });
    });
    const { skins } = crowd.characters;
    if (skins && meshCount > 0 && crowd.seats.length > 0) {
      drawing.characters = await CharacterDrawing.load(assets, { skins, tables, bounds, most: meshCount }, statistics);
      drawing.parts.push(drawing.characters);
    }
    drawing.parts.push(...meshes);
    for (const mesh of [...meshes, ...(drawing.characters?.children ?? [])]) {
      mesh.onBeforeRender = (_renderer, _scene, camera) => drawing.returnTo(camera);
    }
    return drawing;
  }

  showTo(viewpoint: Viewpoint, frame: Frame): void {
    this.frame = frame;
    this.choose(viewpoint);
  }

  /** A mirror draws the scene for another camera in the middle of this one's picture. */
  private returnTo(camera: Camera): void {
    const viewpoint = this.viewpoints.get(camera);
    if (viewpoint && viewpoint !== this.shown) {
      this.choose(viewpoint);
    }
  }

  private choose(viewpoint: Viewpoint): void {
    this.shown = viewpoint;
    this.assets.uniforms.characterEye.value.copy(viewpoint.lenses[0].eye);
    this.characters?.showTo(viewpoint.lenses, this.frame);
  }
}
