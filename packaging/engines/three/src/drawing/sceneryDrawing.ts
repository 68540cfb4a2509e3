import { Sphere, type Triangle } from "three";
import type { Pack } from "../pack/pack";
import type { DrawList } from "./drawList";
import type { GpuAssets, Part, Piece } from "./gpuAssets";
import { Occlusion, occludersOf } from "./occlusion";
import type { RenderContext } from "./renderContext";

const distantPixelsPerMetre = 10;

/** The stands, the field and the artist's models, and a hall that shows only from within. */
export class SceneryDrawing {
  private readonly occlusion = new Occlusion();
  private readonly occluders: Triangle[][];

  private constructor(
    private readonly pieces: Piece[],
    private readonly hall: Piece[],
    private readonly distant: Map<string | undefined, Piece>,
  ) {
    this.occluders = pieces.map(occludersOf);
  }

  static async load(pack: Pack, assets: GpuAssets): Promise<SceneryDrawing> {
    const [pieces, hall, distant] = await Promise.all(
      [pack.scenery, pack.venue.hall, pack.distant].map((file) => assets.model(file)),
    );
    return new SceneryDrawing(pieces, hall, new Map(distant.map((piece) => [piece.source, piece])));
  }

  occlusionIn({ viewProjection, frustum }: RenderContext): Occlusion {
    this.occlusion.begin(viewProjection);
    for (const triangles of this.occluders.filter((_, piece) => frustum.intersectsBox(this.pieces[piece].bounds))) {
      triangles.forEach((triangle) => this.occlusion.add(triangle));
    }
    return this.occlusion;
  }

  private partsOf({ source, bounds, parts }: Piece, context: RenderContext): Part[] {
    const isSmall = context.pixelsPerMetre(bounds.distanceToPoint(context.eye)) < distantPixelsPerMetre;
    return (isSmall && !context.multisampled && this.distant.get(source)?.parts) || parts;
  }

  /** All but the land, which reaches to the horizon. */
  get casters(): Piece[] {
    return [...this.pieces, ...this.hall].filter(({ bounds }) => bounds.min.distanceTo(bounds.max) < 4000);
  }

  isWithinHall({ eye }: RenderContext): boolean {
    return this.hall.every(({ model, parts }) => {
      const within = eye.clone().applyMatrix4(model.clone().invert());
      return parts.some(({ geometry }) => geometry.boundingBox?.containsPoint(within));
    });
  }

  draw(list: DrawList, context: RenderContext, opacity: Part["opacity"]): void {
    const seen = [
      ...this.pieces.filter(({ bounds }) => context.sees(bounds)),
      ...(this.isWithinHall(context) ? this.hall : []),
    ]
      .map((piece) => ({ piece, sphere: piece.bounds.getBoundingSphere(new Sphere()) }))
      // By the far side, so that the ground comes after all that stands on it.
      .map(({ piece, sphere }) => ({ piece, range: sphere.center.distanceTo(context.eye) + sphere.radius }))
      .sort((one, other) => one.range - other.range);
    if (opacity === "blended") {
      seen.reverse();
    }
    const drawn = seen.flatMap(({ piece }) => {
      const parts = this.partsOf(piece, context);
      return parts
        .filter((part) => part.opacity === opacity)
        .map((part) => ({ ...part, model: piece.model, isSlope: Boolean(part.picture) && parts !== piece.parts }));
    });
    // Slopes hide the walls under them.
    drawn.sort((one, other) => Number(other.isSlope) - Number(one.isSlope));
    for (const { geometry, picture, model, isSlope } of drawn) {
      const defines = [picture ? "TEXTURED" : "", isSlope ? "SLOPE" : "", opacity === "cutout" ? "CUTOUT" : ""];
      list.draw(
        { name: "mesh", pass: opacity === "blended" ? opacity : "solid", defines },
        { model, picture },
        geometry,
      );
    }
  }

  drawCasters(list: DrawList): void {
    for (const { model, parts } of this.casters) {
      for (const { geometry } of parts.filter(({ opacity }) => opacity === "solid")) {
        list.draw({ name: "depth", pass: "caster" }, { model }, geometry);
      }
    }
  }
}
