import { Box3, Matrix3, Matrix4, Vector3 } from "three";
import { radians, sub, unit, unitColor, type Vec3 } from "../base/math";
import { guardBand } from "../crowd/gaze";
import type { Bounds } from "../generated/manifest";
import { seasons, type LeafGroup, type Pack, type Species } from "../pack/pack";
import type { Tree } from "../pack/records";
import { detailLevel, impostorBillboard, impostorLevel } from "../plants/treeLod";
import { windOn } from "../plants/wind";
import type { DrawList, Program } from "./drawList";
import { cellsOf, wordsOf, type GpuAssets, type Piece, type Uniforms } from "./gpuAssets";
import type { RenderContext } from "./renderContext";

export const boxOf = ({ low, high }: Bounds): Box3 => new Box3(new Vector3(...low), new Vector3(...high));

interface SpeciesAssets {
  bark: Piece[];
  groups: { group: LeafGroup; program: Program; uniforms: Uniforms }[];
  impostors: Uniforms[];
}

interface PlacedTree extends SpeciesAssets {
  record: Tree;
  species: Species;
  model: Matrix4;
  inverse: Matrix4;
  bounds: Box3;
  center: Vector3;
}

function leafProgram({ facing, reaim, spread, upright, onlyFailing, corners }: LeafGroup): Program {
  const follows = facing === "eye" || facing === "screen";
  const defines = [
    { fixed: "", eye: "FACE_EYE", screen: "FACE_SCREEN", "screen-random": "FACE_SCREEN_RANDOM" }[facing],
    { edge: "", eye: "REAIM_EYE", redraw: "REAIM_REDRAW" }[reaim],
    reaim === "redraw" ? { stem: "", pyramid: "SPREAD_PYRAMID", cone: "SPREAD_CONE", any: "" }[spread] : "",
    follows && upright ? "UPRIGHT" : "",
    follows && onlyFailing ? "ONLY_FAILING" : "",
    corners.length > 0 ? "CORNERS" : "",
  ];
  return { name: "leaf", pass: "cutout", defines };
}

async function leafUniforms(group: LeafGroup, assets: GpuAssets): Promise<Uniforms> {
  // A leaf is two texels of three words, and three.js uploads only four.
  const words = wordsOf(group.leaves.bytes);
  const widened = new Uint32Array(8 * group.leaves.length).map((_, at) => words[at - (at >> 2)]);
  return {
    ...cellsOf(group.sheet),
    colors: await assets.atlas(group.sheet, "color"),
    leaves: assets.table(widened, 4),
    corners: assets.table(wordsOf(group.corners.bytes), 4),
    leafCount: group.leaves.length,
    leafSize: group.size,
    guardSine: Math.sin(guardBand(group.guardAngle)),
    spreadAngles: [group.spreadAcross, group.spreadUp].map(radians),
    firstColor: unitColor(group.color),
    secondColor: unitColor(group.secondColor),
  };
}

async function assetsOf(species: Species, assets: GpuAssets): Promise<SpeciesAssets> {
  const groups = species.groups.map(async (group) => ({
    group,
    program: leafProgram(group),
    uniforms: await leafUniforms(group, assets),
  }));
  const impostors = species.impostors.map(async ({ sheet }) => ({
    ...cellsOf(sheet),
    colors: await assets.atlas(sheet, "color"),
    normals: await assets.atlas(sheet, "mask"),
    cardCenter: species.hull.center,
  }));
  return {
    bark: await assets.model(species.bark),
    groups: await Promise.all(groups),
    impostors: await Promise.all(impostors),
  };
}

const inTreeSpace = ({ inverse }: PlacedTree, direction: Vec3): Vec3 =>
  unit(new Vector3(...direction).applyMatrix3(new Matrix3().setFromMatrix4(inverse)).toArray());

const impostorIndex = ({ species }: PlacedTree, { frame }: RenderContext): number =>
  species.impostors.findIndex(({ season }) => season === frame.conditions.season);

function levelOf(tree: PlacedTree, context: RenderContext, range: number): number {
  const { hull, bounds } = tree.species;
  const radius =
    hull.radius > 0 ? Math.max(hull.radius, hull.halfHeight) : Math.hypot(...sub(bounds.high, bounds.low)) / 2;
  const reach = radius * tree.record.scale;
  const coarsest = impostorIndex(tree, context) >= 0 ? impostorLevel : impostorLevel - 1;
  return range < 2 * reach ? 0 : Math.min(detailLevel(reach * context.pixelsPerMetre(range)), coarsest);
}

function placeOf({ species, record, model }: PlacedTree, { frame }: RenderContext): Uniforms {
  const { height, force, phases } = windOn(species, record, frame.wind);
  return { model, treeHeight: height, swayForce: force, swayPhases: phases };
}

function drawMeshes(list: DrawList, tree: PlacedTree, level: number, context: RenderContext): void {
  const place = placeOf(tree, context);
  const localEye = context.eye.clone().applyMatrix4(tree.inverse);
  const localBack = inTreeSpace(tree, context.axes[2]);
  for (const { group, program, uniforms } of tree.groups) {
    const { share, turn, color } = group.seasons[seasons.indexOf(context.frame.conditions.season)];
    const { halvings, scale } = group.levels[level];
    const season = { seasonShare: share, seasonTurn: turn, seasonColor: unitColor(color) };
    if (share > 0) {
      const values = { ...uniforms, ...place, ...season, localEye, localBack, halvings, leafScale: scale };
      list.draw(program, values, Math.ceil(group.leaves.length / 2 ** halvings));
    }
  }
  for (const { geometry, picture, opacity } of (tree.bark[level] ?? tree.bark.at(-1))?.parts ?? []) {
    list.draw(
      {
        name: "mesh",
        pass: "solid",
        defines: ["SWAYING", picture ? "TEXTURED" : "", opacity === "solid" ? "" : "CUTOUT"],
      },
      { ...place, picture },
      geometry,
    );
  }
}

function drawImpostor(list: DrawList, program: Program, tree: PlacedTree, back: Vec3, context: RenderContext): void {
  const { view, toRight, toTop } = impostorBillboard(tree.species.hull, inTreeSpace(tree, back));
  const billboard = { cardView: view, cardToRight: toRight, cardToTop: toTop };
  list.draw(
    program,
    { ...tree.impostors[Math.max(0, impostorIndex(tree, context))], ...placeOf(tree, context), ...billboard },
    1,
  );
}

export class TreeDrawing {
  private constructor(readonly trees: PlacedTree[]) {}

  static async load(pack: Pack, assets: GpuAssets): Promise<TreeDrawing> {
    const loaded = await Promise.all(pack.species.map((species) => assetsOf(species, assets)));
    return new TreeDrawing(
      pack.trees.map((record) => {
        const species = pack.species[record.species];
        const model = new Matrix4().makeRotationY(radians(record.yawDegrees));
        model.scale(new Vector3().setScalar(record.scale)).setPosition(...record.position);
        const bounds = boxOf(species.bounds).applyMatrix4(model);
        const center = bounds.getCenter(new Vector3());
        return { ...loaded[record.species], record, species, model, inverse: model.clone().invert(), bounds, center };
      }),
    );
  }

  draw(list: DrawList, context: RenderContext): void {
    const seen = this.trees
      .filter(({ bounds }) => context.sees(bounds))
      .map((tree) => ({ tree, range: tree.center.distanceTo(context.eye) }))
      .sort((one, other) => one.range - other.range);
    for (const { tree, range } of seen) {
      const level = levelOf(tree, context, range);
      if (level < impostorLevel) {
        drawMeshes(list, tree, level, context);
      } else {
        drawImpostor(
          list,
          { name: "impostor", pass: "cutout" },
          tree,
          sub(context.frame.eye, tree.center.toArray()),
          context,
        );
      }
    }
  }

  drawCasters(list: DrawList, context: RenderContext): void {
    for (const tree of this.trees.filter(({ impostors }) => impostors.length > 0)) {
      drawImpostor(
        list,
        { name: "impostor", pass: "caster", defines: ["CASTING"] },
        tree,
        context.frame.light.sunDirection,
        context,
      );
    }
  }
}
