import { Vector2, type Camera, type PerspectiveCamera, type WebGLRenderer, type WebGLRenderTarget } from "three";
import type { Vec2 } from "../base/math";
import type { Pack } from "../pack/pack";
import type { Frame } from "../player";
import { CrowdDrawing } from "./crowdDrawing";
import { DrawList, quadsFor, type Layer } from "./drawList";
import { largestTargetSide, requireMemory, requireWholeCanvas, uploadAll } from "./driverChecks";
import { GpuAssets } from "./gpuAssets";
import { LampsAndScoreboard } from "./lampsAndScoreboard";
import { loadReeds } from "./reedDrawing";
import { RenderContext } from "./renderContext";
import { SceneryDrawing } from "./sceneryDrawing";
import { ShadowMap } from "./shadowMap";
import { mostRaindrops, skyAndRainLayer } from "./skyAndRain";
import { TreeDrawing } from "./treeDrawing";

/** Each is on unless it is set to false. */
export interface ViewOptions {
  /** The stands, the field, lamps and scoreboards. Turn it off where the game draws its own ground. */
  scenery?: boolean;
  /** The sky and the rain. */
  weather?: boolean;
  /** The sun's shadows of the scenery and the trees. */
  shadows?: boolean;
}

/** So many frames pass between two checks that graphics memory has not run out. */
const memoryCheckInterval = 256;

interface Drawings {
  crowd: CrowdDrawing;
  trees: TreeDrawing;
  reeds: Layer[];
  scenery?: SceneryDrawing;
}

function mostQuads({ crowd, species, reeds }: Pack): number {
  const counts = [
    ...crowd.blocks.map(({ seatCount }) => seatCount),
    ...species.flatMap(({ groups }) => groups.map(({ leaves }) => leaves.length)),
    ...reeds.map(({ cards }) => cards.length),
  ];
  return counts.reduce((most, count) => Math.max(most, count), mostRaindrops);
}

/** Draws a `Player`'s frames with the shaders of the editor's preview. */
export class PackView {
  /** Add this to the scene. It is always drawn in world space. */
  readonly object: DrawList;
  /** What the scoreboards show, home first. */
  score: Vec2 = [0, 0];
  /** @internal Drawn last, in the pack's light. */
  readonly layers: Layer[] = [];
  private readonly offScreen: DrawList;
  private readonly multisampled: boolean;
  private readonly venue: LampsAndScoreboard;
  private readonly shadows?: ShadowMap;
  private updates = 0;

  /** Rejects with the cause if an image or a model does not decode, or if the graphics driver cannot hold the pack. */
  static async load(pack: Pack, renderer: WebGLRenderer, options: ViewOptions = {}): Promise<PackView> {
    const assets = new GpuAssets(pack);
    try {
      const drawings = {
        crowd: await CrowdDrawing.load(pack.crowd, assets),
        trees: await TreeDrawing.load(pack, assets),
        reeds: await Promise.all(pack.reeds.map((bed) => loadReeds(bed, assets))),
        scenery: options.scenery === false ? undefined : await SceneryDrawing.load(pack, assets),
      };
      const view = new PackView(pack, renderer, assets, drawings, options);
      uploadAll(renderer, assets.owned);
      return view;
    } catch (error) {
      assets.dispose();
      throw error;
    }
  }

  private constructor(
    private readonly pack: Pack,
    private readonly renderer: WebGLRenderer,
    private readonly assets: GpuAssets,
    private readonly drawings: Drawings,
    { weather = true, shadows = true }: ViewOptions,
  ) {
    const quads = assets.own(quadsFor(mostQuads(pack)));
    this.object = assets.own(new DrawList(quads));
    this.offScreen = assets.own(new DrawList(quads));
    this.multisampled = renderer.getContextAttributes()?.antialias === true;
    this.venue = new LampsAndScoreboard(pack, assets);
    if (weather) {
      this.layers.push(skyAndRainLayer(assets));
    }
    if (shadows) {
      const casters = [...(drawings.scenery?.casters ?? []), ...drawings.trees.trees];
      this.shadows = new ShadowMap(
        casters,
        pack.crowd.field.center,
        Math.min(this.multisampled ? 4096 : 2048, largestTargetSide(renderer)),
      );
      assets.own(this.shadows.target);
      // A context that comes back has lost what was drawn into its targets.
      const redraw = (): void => this.shadows?.invalidate();
      renderer.domElement.addEventListener("webglcontextrestored", redraw);
      assets.own({ dispose: () => renderer.domElement.removeEventListener("webglcontextrestored", redraw) });
    }
  }

  private renderInto(target: WebGLRenderTarget, camera: Camera): void {
    const { renderer } = this;
    const [before, autoClear] = [renderer.getRenderTarget(), renderer.autoClear];
    renderer.autoClear = target.depthBuffer;
    renderer.setRenderTarget(target);
    renderer.render(this.offScreen, camera);
    renderer.setRenderTarget(before);
    renderer.autoClear = autoClear;
  }

  private castShadows(shadows: ShadowMap, context: RenderContext): void {
    const { frame } = context;
    if (shadows.aim(frame)) {
      const calm: Frame = { ...frame, wind: { ...frame.wind, force: [0, 0, 0] } };
      const fromSun = new RenderContext(this.pack, calm, shadows.camera, shadows.target.height, false);
      this.offScreen.begin(fromSun);
      this.drawings.scenery?.drawCasters(this.offScreen);
      this.drawings.trees.drawCasters(this.offScreen, fromSun);
      this.renderInto(shadows.target, shadows.camera);
    }
    Object.assign(context.uniforms, shadows.uniforms);
    context.defines.push("SHADOWED");
  }

  /**
   * Call before each `renderer.render`, with a frame whose eye is the camera's position. Throws where the camera or the
   * score holds a number that is not finite, the canvas is too large, or graphics memory has run out.
   */
  update(frame: Frame, camera: PerspectiveCamera): void {
    const { crowd, trees, reeds, scenery } = this.drawings;
    const { x: pixelsWide, y: pixelsHigh } = this.renderer.getDrawingBufferSize(new Vector2());
    const context = new RenderContext(this.pack, frame, camera, pixelsHigh, this.multisampled);
    // An empty canvas shows nothing, and gives a camera no aspect.
    if (pixelsWide * pixelsHigh === 0) {
      return;
    }
    if (![...context.viewProjection.elements, ...this.score].every(Number.isFinite)) {
      throw new RangeError("the camera's matrices and the score must hold only finite numbers");
    }
    requireWholeCanvas(this.renderer);
    // Meshes are uploaded when they are first drawn. Asking makes the GPU catch up, so it is done seldom.
    if (this.updates++ % memoryCheckInterval === 1) {
      requireMemory(this.renderer, "the scene");
    }
    if (this.shadows?.isCastIn(frame)) {
      this.castShadows(this.shadows, context);
    }
    context.occlusion = this.multisampled ? undefined : scenery?.occlusionIn(context);
    crowd.cull(context);
    this.offScreen.begin(context);
    crowd.drawStates(this.offScreen, context);
    this.renderInto(crowd.states, camera);

    // Whatever hides most goes first, so that less is shaded behind it.
    const list = this.object;
    list.begin(context);
    scenery?.draw(list, context, "solid");
    crowd.drawBillboards(list, context);
    [...reeds, trees].forEach((plants) => plants.draw(list, context));
    scenery?.draw(list, context, "cutout");
    scenery?.draw(list, context, "blended");
    if (scenery?.isWithinHall(context)) {
      this.venue.draw(list, context, this.score);
    }
    this.layers.forEach((layer) => layer.draw(list, context));
  }

  /** Frees all that it holds on the GPU. */
  dispose(): void {
    this.object.removeFromParent();
    this.assets.dispose();
  }
}
