import {
  Box3,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Sphere,
  Vector3,
  type BufferGeometry,
} from "three";
import { radians } from "../base/math";
import { seasons, type Conditions, type Species } from "../pack/pack";
import type { Tree } from "../pack/records";
import { barkTables, leafTables, plantTables } from "../tables/tableTextures";
import { boxOf, meshesIn, type GpuAssets } from "./gpuAssets";
import { billboardMaterials, modelMaterials, placedByShader, type Materials } from "./litMaterials";
import { ownShadowLayer } from "./ownLight";

type Season = Conditions["season"];

/** Each level after the first begins where a tree's reach spans fewer pixels than this. */
const levelStarts = [140, 76, 40];
const impostorLevel = levelStarts.length;

/** The trees of one species. Each level of detail has its instances, which all of its meshes share. */
export class TreeDrawing extends Group {
  readonly bounds = new Box3();
  private readonly trees: { matrix: Matrix4; center: Vector3; reach: number }[];
  private readonly levels: { matrices: InstancedBufferAttribute; meshes: Map<InstancedMesh, readonly Season[]> }[];

  private constructor(
    private readonly species: Species,
    planted: Tree[],
  ) {
    super();
    this.name = species.name;
    const { hull } = species;
    const radius = Math.max(hull.radius, hull.halfHeight) || boxOf(species.bounds).getSize(new Vector3()).length() / 2;
    this.trees = planted.map(({ position, yawDegrees, scale }) => {
      const matrix = new Matrix4().makeRotationY(radians(yawDegrees));
      matrix.scale(new Vector3().setScalar(scale)).setPosition(...position);
      const box = boxOf(species.bounds).applyMatrix4(matrix);
      this.bounds.union(box);
      return { matrix, center: box.getCenter(new Vector3()), reach: radius * scale };
    });
    this.levels = Array.from({ length: impostorLevel + 1 }, () => ({
      matrices: new InstancedBufferAttribute(new Float32Array(16 * planted.length), 16),
      meshes: new Map(),
    }));
  }

  static async load(assets: GpuAssets, species: Species, planted: Tree[]): Promise<TreeDrawing> {
    const drawing = new TreeDrawing(species, planted);
    const box = boxOf(species.bounds);
    function add(level: number, geometry: BufferGeometry, materials: Materials, shownIn: readonly Season[]): void {
      const { matrices, meshes } = drawing.levels[level];
      const mesh = Object.assign(assets.own(new InstancedMesh(geometry, undefined, 0)), materials, placedByShader, {
        instanceMatrix: matrices,
        boundingBox: drawing.bounds,
        boundingSphere: drawing.bounds.getBoundingSphere(new Sphere()),
        castShadow: true,
        // An impostor's shadow is of a billboard that crosses the one that is seen.
        receiveShadow: level < impostorLevel,
      });
      mesh.layers.enable(ownShadowLayer);
      meshes.set(mesh, shownIn);
      drawing.add(mesh);
    }

    const bark = (await assets.model(species.bark)).map(meshesIn);
    const tables = assets.tables(barkTables(species));
    for (let level = 0; level < impostorLevel; ++level) {
      for (const { geometry, material } of bark[level] ?? bark.at(-1) ?? []) {
        add(level, geometry, modelMaterials(assets, material, "BARK", tables), seasons);
      }
    }
    for (const group of species.groups) {
      const tables = assets.tables(leafTables(group));
      const inLeaf = seasons.filter((_, season) => group.seasons[season].share > 0);
      for (const [leafLevel, { halvings }] of group.levels.entries()) {
        const materials = await billboardMaterials(assets, "LEAVES", group.sheet, { ...tables, leafLevel });
        add(leafLevel, assets.quads(Math.ceil(group.leaves.length / 2 ** halvings), box), materials, inLeaf);
      }
    }
    for (const impostor of species.impostors) {
      const materials = await billboardMaterials(
        assets,
        "IMPOSTORS",
        impostor.sheet,
        assets.tables(plantTables(impostor)),
      );
      add(impostorLevel, assets.quads(1, box), materials, [impostor.season]);
    }
    // Rays meet each tree's finest bark, at whatever level the last camera drew it.
    for (const { geometry, material } of bark[0] ?? []) {
      const solid = new InstancedMesh(geometry, material, planted.length);
      drawing.trees.forEach(({ matrix }, tree) => solid.setMatrixAt(tree, matrix));
      drawing.add(Object.assign(solid, { name: species.name, visible: false }));
    }
    return drawing;
  }

  /** Gives each tree its level of detail. `pixelsPerMetre` is the size on the screen of a metre at some range. */
  showTo(eye: Vector3, pixelsPerMetre: (range: number) => number, season: Season): void {
    const coarsest = this.species.impostors.some((each) => each.season === season) ? impostorLevel : impostorLevel - 1;
    const counts = this.levels.map(() => 0);
    for (const { matrix, center, reach } of this.trees) {
      const range = center.distanceTo(eye);
      const pixels = range < 2 * reach ? Infinity : reach * pixelsPerMetre(range);
      const level = Math.min(levelStarts.filter((start) => pixels < start).length, coarsest);
      matrix.toArray(this.levels[level].matrices.array, 16 * counts[level]++);
    }
    this.levels.forEach(({ matrices, meshes }, level) => {
      matrices.needsUpdate = true;
      const count = counts[level];
      meshes.forEach((shownIn, mesh) => Object.assign(mesh, { count, visible: count > 0 && shownIn.includes(season) }));
    });
  }
}
