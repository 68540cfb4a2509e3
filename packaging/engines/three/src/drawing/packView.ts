import { Box3, Group, LOD, Matrix4, type Camera, type WebGLRenderer } from "three";
import { inPlan, type Vec2 } from "../base/math";
import { demand, mostMeshes, type Pack } from "../pack/pack";
import { Player } from "../player";
import type { Tables } from "../tables/tableTextures";
import { emptyFrameTables, fillFrameTables, type Frame } from "../tables/frameTables";
import type { MeshStatistics } from "./characterDrawing";
import { CrowdDrawing } from "./crowdDrawing";
import { demandMemory, demandWholeCanvas } from "./driverChecks";
import { GpuAssets, setUniforms } from "./gpuAssets";
import { LampsAndScoreboard } from "./lampsAndScoreboard";
import { useOwnLight } from "./litMaterials";
import { OwnLight } from "./ownLight";
import { loadReeds } from "./reedDrawing";
import { SceneryDrawing } from "./sceneryDrawing";
import { SkyAndRain } from "./skyAndRain";
import { TreeDrawing } from "./treeDrawing";
import { Viewpoint } from "./viewpoint";

/** Each part is on unless it is set to false. */
export interface ViewOptions {
  /** The stands, the field, lamps and scoreboards. Turn it off where the game draws its own ground. */
  scenery?: boolean;
  /** The sky and the rain. */
  weather?: boolean;
  /** Whether the scenery, the trees and the spectators cast shadows. */
  shadows?: boolean;
  /** The most people that one camera draws as meshes, from 0 to 4,096. It replaces the count of the pack's profile. */
  meshes?: number;
}

/** So many frames pass between two checks that graphics memory has not run out. */
const memoryCheckInterval = 256;

/** Draws a `Player`'s frames with three.js's own materials. */
export class PackView {
  /** Add this to the scene. It can be moved, turned and scaled. */
  readonly object = new Group();
  /** What the scoreboards show, home first. */
  score: Vec2 = [0, 0];
  /** What the last camera drew of the people as meshes. */
  readonly meshStatistics: Readonly<MeshStatistics> = { people: 0, triangles: 0, draws: 0, reach: 0 };
  private readonly tables: Tables;
  private readonly worldToPack = new Matrix4();
  private readonly viewpoints = new WeakMap<Camera, Viewpoint>();
  private crowd!: CrowdDrawing;
  private frame!: Frame;
  private light!: OwnLight;
  private trees: TreeDrawing[] = [];
  private scenery?: SceneryDrawing;
  private venue?: LampsAndScoreboard;
  private weather?: SkyAndRain;
  private updates = 0;

  /** Rejects with the cause if an image or a model does not decode, or if the graphics driver cannot hold the pack. */
  static async load(pack: Pack, renderer: WebGLRenderer, options: ViewOptions = {}): Promise<PackView> {
    const assets = new GpuAssets(pack, renderer);
    try {
      const view = new PackView(assets);
      await view.addParts(options);
      return view;
    } catch (error) {
      assets.dispose();
      throw error;
    }
  }

  private constructor(private readonly assets: GpuAssets) {
    const { pack } = assets;
    this.tables = assets.tables(emptyFrameTables(pack));
    setUniforms(assets.uniforms, {
      ...this.tables,
      ...{ worldToPack: this.worldToPack, eye: [0, 0, 0], multisampled: false },
      litField: [pack.fieldSize[0] / 2, pack.fieldLevel, pack.fieldSize[1] / 2],
      fieldCenter: pack.fieldCenter,
      fieldAxis: inPlan(pack.crowd.field.directionToWorld([1, 0, 0])),
    });
    this.show(new Player(pack).update(0));
    // The renderer tells an LOD of each camera before it looks at the objects that follow.
    this.object.add(Object.assign(new LOD(), { update: (camera: Camera) => this.showTo(camera) }));
  }

  private async addParts({ scenery = true, weather = true, shadows = true, meshes }: ViewOptions): Promise<void> {
    const { assets, object } = this;
    const { pack } = assets;
    const meshCount = meshes ?? pack.crowd.characters.meshCount;
    demand(
      Number.isInteger(meshCount) && meshCount >= 0 && meshCount <= mostMeshes,
      `the count of meshes must be a whole number from 0 to ${mostMeshes}`,
    );
    this.crowd = await CrowdDrawing.load(assets, this.viewpoints, meshCount, this.meshStatistics);
    const parts = [...this.crowd.parts, ...(await loadReeds(assets))];
    for (const [index, species] of pack.species.entries()) {
      const planted = pack.trees.filter((tree) => tree.species === index);
      this.trees.push(...(planted.length > 0 ? [await TreeDrawing.load(assets, species, planted)] : []));
    }
    if (scenery) {
      this.scenery = await SceneryDrawing.load(assets);
      this.venue = new LampsAndScoreboard(assets);
      this.scenery.indoors.add(this.venue);
    }
    this.weather = weather ? new SkyAndRain(assets) : undefined;
    const casters = this.trees.reduce((all, { bounds }) => all.union(bounds), this.scenery?.casters ?? new Box3());
    this.light = assets.own(new OwnLight(assets.renderer, shadows ? casters : new Box3(), pack.crowd.field.center));
    [this.light, this.scenery, this.weather, ...this.trees, ...parts].forEach((part) => part && object.add(part));
    object.traverse((part) => (part.castShadow &&= shadows));
  }

  private show(frame: Frame): void {
    this.frame = frame;
    fillFrameTables(this.tables, this.assets.pack, frame);
    setUniforms(this.assets.uniforms, { ...frame.light, hazeColor: frame.light.horizon });
    this.venue?.show(frame, this.score);
  }

  private showTo(camera: Camera): void {
    const { assets, frame } = this;
    const viewpoint = this.viewpoints.get(camera) ?? new Viewpoint();
    this.viewpoints.set(camera, viewpoint);
    viewpoint.aim(assets.renderer, camera, this.worldToPack.copy(this.object.matrixWorld).invert());
    const { eye, multisampled, pixelsPerMetre } = viewpoint;
    setUniforms(assets.uniforms, { eye, multisampled });
    useOwnLight(assets, this.light.show(frame));
    this.crowd.showTo(viewpoint, frame);
    this.trees.forEach((trees) => trees.showTo(eye, pixelsPerMetre, frame.conditions.season));
    this.scenery?.showTo(eye);
    this.weather?.showTo(viewpoint, frame);
  }

  /**
   * Call once for each frame, and then render with any number of cameras. `camera` is only checked. Throws where it or
   * the score holds a number that is not finite, the canvas is too large, or graphics memory has run out.
   */
  update(frame: Frame, camera?: Camera): void {
    const { renderer } = this.assets;
    // An empty canvas gives a camera no aspect.
    const isChecked = camera && renderer.domElement.width * renderer.domElement.height > 0;
    const numbers = isChecked ? [...camera.projectionMatrix.elements, ...camera.position] : [];
    demand(
      [...numbers, ...this.score].every(Number.isFinite),
      "the camera's matrices and the score must hold only finite numbers",
    );
    demandWholeCanvas(renderer);
    // Meshes are uploaded when they are first drawn. Asking makes the GPU catch up, so it is done seldom.
    if (this.updates++ % memoryCheckInterval === 1) {
      demandMemory(renderer, "the scene");
    }
    this.show(frame);
  }

  /** Frees all that it holds on the GPU. */
  dispose(): void {
    this.object.removeFromParent();
    this.assets.dispose();
  }
}
