import { Box3, Group, type Material, type Matrix4, type Object3D, type Vector3 } from "three";
import { meshesIn, type GpuAssets } from "./gpuAssets";
import { modelMaterials, type Materials } from "./litMaterials";
import { ownShadowLayer } from "./ownLight";

/** The land reaches to the horizon, so whatever is larger than this, in metres, casts no shadow. */
const largestCaster = 4000;

/** The stands, the field and the artist's models, and a hall that shows only from within. */
export class SceneryDrawing extends Group {
  readonly casters = new Box3();
  /** What shows only while the eye is in the hall, if there is one. */
  readonly indoors = new Group();
  private readonly halls: { toHall: Matrix4; bounds: Box3 }[];

  static async load(assets: GpuAssets): Promise<SceneryDrawing> {
    const { scenery, venue } = assets.pack;
    return new SceneryDrawing(assets, await assets.model(scenery), await assets.model(venue.hall));
  }

  private constructor(assets: GpuAssets, pieces: Object3D[], hall: Object3D[]) {
    super();
    this.halls = hall.map((piece) => {
      const toHall = piece.matrixWorld.clone().invert();
      const unplaced = new Group().add(piece.clone());
      unplaced.applyMatrix4(toHall);
      return { toHall, bounds: new Box3().setFromObject(unplaced) };
    });
    const materials = new Map<Material, Materials>();
    for (const piece of [...pieces, ...hall]) {
      const bounds = new Box3().setFromObject(piece);
      const casts = bounds.min.distanceTo(bounds.max) < largestCaster && !hall.includes(piece);
      this.casters.union(casts ? bounds : new Box3());
      for (const mesh of meshesIn(piece)) {
        const { material } = mesh;
        materials.set(material, materials.get(material) ?? modelMaterials(assets, material, "SCENERY"));
        Object.assign(mesh, materials.get(material), {
          receiveShadow: true,
          castShadow: casts && !material.transparent,
        });
        mesh.layers.enable(ownShadowLayer);
      }
      (hall.includes(piece) ? this.indoors : this).add(piece);
    }
    // A raycaster takes no notice of `visible`, but leaves out the children of an object that answers false.
    this.add(Object.assign(this.indoors, { raycast: () => this.indoors.visible }));
  }

  showTo(eye: Vector3): void {
    this.indoors.visible = this.halls.every(({ toHall, bounds }) =>
      bounds.containsPoint(eye.clone().applyMatrix4(toHall)),
    );
  }
}
