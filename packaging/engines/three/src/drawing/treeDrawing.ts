import { Box3, Matrix3, Matrix4, Vector3 } from "three";
import { radians, sub, unit, unitColor, type Vec3 } from "../base/math";
import { guardBand } from "../crowd/gaze";
import type { Bounds } from "../generated/manifest";
import { seasons, type LeafGroup, type Pack, type Species } from "../pack/pack";
import type { Tree } from "../pack/records";
import { detailLevel, impostorCard, impostorLevel } from "../plants/treeLod";
import { windOn } from "../plants/wind";
import type { DrawList, Program } from "./drawList";
import { cellsOf, wordsOf, type Assets, type Piece } from "./gpuAssets";
import type { Stage, Uniforms } from "./renderContext";

export const boxOf = ({ low, high }: Bounds): Box3 => new Box3(new Vector3(...low), new Vector3(...high));

interface Look {
  bark: Piece[];
  groups: { group: LeafGroup; program: Program; uniforms: Uniforms }[];
  impostors: Uniforms[];
}

interface Placed extends Look {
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

async function leafUniforms(group: LeafGroup, assets: Assets): Promise<Uniforms> {
  // A leaf is two texels of three words, and three.js uploads only four.
  const words = wordsOf(group.leaves.bytes);
  const widened = new Uint32Array(8 * group.leaves.length).map((_, at) => words[at - (at >> 2)]);
  return {
    ...cellsOf(group.sheet),
    colors: await assets.sheet(group.sheet, "color"),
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

async function lookOf(species: Species, assets: Assets): Promise<Look> {
  const groups = species.groups.map(async (group) => ({
    group,
    program: leafProgram(group),
    uniforms: await leafUniforms(group, assets),
  }));
  const impostors = species.impostors.map(async ({ sheet }) => ({
    ...cellsOf(sheet),
    colors: await assets.sheet(sheet, "color"),
    normals: await assets.sheet(sheet, "mask"),
    cardCenter: species.hull.center,
  }));
  return {
    bark: await assets.model(species.bark),
    groups: await Promise.all(groups),
    impostors: await Promise.all(impostors),
  };
}

const inTreeSpace = ({ inverse }: Placed, direction: Vec3): Vec3 =>
  unit(new Vector3(...direction).applyMatrix3(new Matrix3().setFromMatrix4(inverse)).toArray());

const impostorIndex = ({ species }: Placed, { frame }: Stage): number =>
  species.impostors.findIndex(({ season }) => season === frame.conditions.season);

function levelOf(tree: Placed, stage: Stage, range: number): number {
  const { hull, bounds } = tree.species;
  const radius =
    hull.radius > 0 ? Math.max(hull.radius, hull.halfHeight) : Math.hypot(...sub(bounds.high, bounds.low)) / 2;
  const reach = radius * tree.record.scale;
  const coarsest = impostorIndex(tree, stage) >= 0 ? impostorLevel : impostorLevel - 1;
  return range < 2 * reach ? 0 : Math.min(detailLevel(reach * stage.pixelsPerMetre(range)), coarsest);
}

function placeOf({ species, record, model }: Placed, { frame }: Stage): Uniforms {
  const { height, force, phases } = windOn(species, record, frame.wind);
  return { model, treeHeight: height, swayForce: force, swayPhases: phases };
}

function drawMeshes(list: DrawList, tree: Placed, level: number, stage: Stage): void {
  const place = placeOf(tree, stage);
  const localEye = stage.eye.clone().applyMatrix4(tree.inverse);
  const localBack = inTreeSpace(tree, stage.axes[2]);
  for (const { group, program, uniforms } of tree.groups) {
    const { share, turn, color } = group.seasons[seasons.indexOf(stage.frame.conditions.season)];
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

function drawCard(list: DrawList, program: Program, tree: Placed, back: Vec3, stage: Stage): void {
  const { view, toRight, toTop } = impostorCard(tree.species.hull, inTreeSpace(tree, back));
  const card = { cardView: view, cardToRight: toRight, cardToTop: toTop };
  list.draw(
    program,
    { ...tree.impostors[Math.max(0, impostorIndex(tree, stage))], ...placeOf(tree, stage), ...card },
    1,
  );
}

export class TreeDrawing {
  private constructor(readonly trees: Placed[]) {}

  static async load(pack: Pack, assets: Assets): Promise<TreeDrawing> {
    const looks = await Promise.all(pack.species.map((species) => lookOf(species, assets)));
    return new TreeDrawing(
      pack.trees.map((record) => {
        const species = pack.species[record.species];
        const model = new Matrix4().makeRotationY(radians(record.yawDegrees));
        model.scale(new Vector3().setScalar(record.scale)).setPosition(...record.position);
        const bounds = boxOf(species.bounds).applyMatrix4(model);
        const center = bounds.getCenter(new Vector3());
        return { ...looks[record.species], record, species, model, inverse: model.clone().invert(), bounds, center };
      }),
    );
  }

  draw(list: DrawList, stage: Stage): void {
    const seen = this.trees
      .filter(({ bounds }) => stage.sees(bounds))
      .map((tree) => ({ tree, range: tree.center.distanceTo(stage.eye) }))
      .sort((one, other) => one.range - other.range);
    for (const { tree, range } of seen) {
      const level = levelOf(tree, stage, range);
      if (level < impostorLevel) {
        drawMeshes(list, tree, level, stage);
      } else {
        drawCard(list, { name: "impostor", pass: "cutout" }, tree, sub(stage.frame.eye, tree.center.toArray()), stage);
      }
    }
  }

  drawCasters(list: DrawList, stage: Stage): void {
    for (const tree of this.trees.filter(({ impostors }) => impostors.length > 0)) {
      drawCard(
        list,
        { name: "impostor", pass: "caster", defines: ["CASTING"] },
        tree,
        stage.frame.light.sunDirection,
        stage,
      );
    }
  }
}
