import { Sphere, type Triangle } from "three";
import type { Pack } from "../pack/pack";
import type { DrawList } from "./drawList";
import type { Assets, Part, Piece } from "./gpuAssets";
import { Occlusion, occludersOf } from "./occlusion";
import type { Stage } from "./renderContext";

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

  static async load(pack: Pack, assets: Assets): Promise<SceneryDrawing> {
    const [pieces, hall, distant] = await Promise.all(
      [pack.scenery, pack.venue.hall, pack.distant].map((file) => assets.model(file)),
    );
    return new SceneryDrawing(pieces, hall, new Map(distant.map((piece) => [piece.source, piece])));
  }

  occlusionIn({ viewProjection, frustum }: Stage): Occlusion {
    this.occlusion.begin(viewProjection);
    for (const triangles of this.occluders.filter((_, piece) => frustum.intersectsBox(this.pieces[piece].bounds))) {
      triangles.forEach((triangle) => this.occlusion.add(triangle));
    }
    return this.occlusion;
  }

  private partsOf({ source, bounds, parts }: Piece, stage: Stage): Part[] {
    const isSmall = stage.pixelsPerMetre(bounds.distanceToPoint(stage.eye)) < distantPixelsPerMetre;
    return (isSmall && !stage.multisampled && this.distant.get(source)?.parts) || parts;
  }

  /** All but the land, which reaches to the horizon. */
  get casters(): Piece[] {
    return [...this.pieces, ...this.hall].filter(({ bounds }) => bounds.min.distanceTo(bounds.max) < 4000);
  }

  isWithinHall({ eye }: Stage): boolean {
    return this.hall.every(({ model, parts }) => {
      const within = eye.clone().applyMatrix4(model.clone().invert());
      return parts.some(({ geometry }) => geometry.boundingBox?.containsPoint(within));
    });
  }

  draw(list: DrawList, stage: Stage, opacity: Part["opacity"]): void {
    const seen = [
      ...this.pieces.filter(({ bounds }) => stage.sees(bounds)),
      ...(this.isWithinHall(stage) ? this.hall : []),
    ]
      .map((piece) => ({ piece, sphere: piece.bounds.getBoundingSphere(new Sphere()) }))
      // By the far side, so that the ground comes after all that stands on it.
      .map(({ piece, sphere }) => ({ piece, range: sphere.center.distanceTo(stage.eye) + sphere.radius }))
      .sort((one, other) => one.range - other.range);
    if (opacity === "blended") {
      seen.reverse();
    }
    const drawn = seen.flatMap(({ piece }) => {
      const parts = this.partsOf(piece, stage);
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
