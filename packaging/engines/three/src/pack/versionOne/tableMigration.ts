import { Box3, Vector3 } from "three";
import { facing, mostOf, radians, unitColor } from "../../base/math";
import { positionOf, type Atlas, type Crowd, type LeafGroup, type Pack } from "../pack";

// A version 1 pack lacks the constant tables that an export now bakes. docs/shader-library.md gives their layouts.

/** Up to four numbers. The rest are 0. */
type Texel = (number | boolean)[];

const tableOf = (texels: Texel[]): Float32Array =>
  new Float32Array(texels.flatMap((texel) => [0, 1, 2, 3].map((part) => Number(texel[part] ?? 0))));

const atlasTexels = ({ cellWidth, cellHeight, pageWidth, pageHeight, color }: Atlas): Texel[] => [
  [cellWidth, cellHeight, pageWidth, pageHeight],
  [color.length - 1, 2 ** (color.length - 1)],
];

const guardBand = (guardDegrees: number): number => (guardDegrees > 0 ? radians(guardDegrees + 0.02) : 0);

/** Where each of the eight poses but the last ends, from 0 to 1. */
function poseShares(weights: number[]): Texel[] {
  const outOfReach = 2;
  let sum = 0;
  const ends = weights.map((weight) => (sum += weight)).map((end) => (sum > 0 ? end / sum : outOfReach));
  return [ends.slice(0, 4), [...ends.slice(4, 7), outOfReach]];
}

/** Every clip has a level view from the front and one from behind. */
function crowdTexels(crowd: Crowd): Texel[] {
  const { blocks, persons } = crowd;
  const clips = persons.flatMap((person) => person.clips);
  const firstPerson = 6 + 3 * blocks.length;
  const firstClip = firstPerson + persons.length;
  const waveSharpness = crowd.waveKind === "pulse" ? crowd.waveLap / crowd.waveWidth / 2 : 1;
  return [
    [crowd.restMode, crowd.waveMode, waveSharpness, crowd.personalDelay],
    [radians(crowd.turnLimit), guardBand(crowd.guardAngle), crowd.field.center[0], crowd.field.center[2]],
    [crowd.restDirection === "center", crowd.blockSharesYaw, crowd.gazeTarget === "camera", crowd.poses.length],
    [firstPerson, firstClip, firstClip + 5 * clips.length, 2],
    ...atlasTexels(crowd.sheet),
    ...blocks.flatMap(({ origin, step, tint, standingStep, leadSeat }) => [
      [...origin, step],
      [...unitColor(tint), standingStep],
      [leadSeat],
    ]),
    ...persons.map(({ headLine, scale, painted, thinsOut }) => [headLine, scale, painted, thinsOut]),
    ...clips.map((_, clip) => [firstClip + clips.length + 4 * clip, 2]),
    ...clips.flat().flatMap(({ first, count, stagger = 4 }, view) => [
      [Math.PI * (view % 2), 1, 0, 1],
      [first, count, stagger],
    ]),
    ...crowd.modes.flatMap(({ poses }) => poses.flatMap(({ weights }) => poseShares(weights))),
  ];
}

/** docs/pack-format.md gives the rule of the bounds. */
function blockTexels({ blocks, persons, modes, seats, standingHeight }: Crowd): Texel[] {
  const head =
    mostOf(modes, standingHeight, (mode) => mode.center) + mostOf(modes, 0, (mode) => Math.abs(mode.amplitude));
  const top = Math.max(head + mostOf(persons, 0.55, ({ scale, headLine }) => (7 * scale) / 3 - headLine), 1.12);
  const reach = 0.8 * top + mostOf(persons, 1, ({ scale }) => scale) / 2;
  return blocks.flatMap((block) => {
    const { firstSeat, seatCount, leadSeat } = block;
    if (seatCount === 0) {
      return [[], [], []];
    }
    const box = new Box3();
    for (let seat = firstSeat; seat < firstSeat + seatCount; ++seat) {
      box.expandByPoint(new Vector3(...positionOf(block, seats.at(seat))));
    }
    const [aside, lead] = [reach + Math.abs(block.standingStep), seats.at(leadSeat)];
    return [
      [...box.min.sub(new Vector3(aside, 0.02, aside)), firstSeat],
      [...box.max.add(new Vector3(aside, Math.hypot(top, 1.12), aside)), seatCount],
      [...positionOf(block, lead), lead.wave],
    ];
  });
}

function leafTexels(group: LeafGroup): Texel[] {
  const faces = ["fixed", "eye", "screen", "screen-random"].indexOf(group.facing);
  const spread = ["stem", "pyramid", "cone", "any"].indexOf(group.spread);
  return [
    [faces, group.upright, group.onlyFailing, ["edge", "eye", "redraw"].indexOf(group.reaim)],
    [spread, radians(group.spreadAcross), radians(group.spreadUp), Math.sin(guardBand(group.guardAngle))],
    [...group.size, group.leaves.length, group.corners.length > 0],
    ...[group.color, group.secondColor].map(unitColor),
    ...group.levels.map(({ halvings, scale }) => [halvings, scale]),
    ...group.seasons.map(({ color, share }) => [...unitColor(color), share]),
    group.seasons.map(({ turn }) => turn),
  ];
}

/** Gives a version 1 pack, which has been checked, its tables. */
export function addTables({ crowd, species, reeds }: Pack): void {
  crowd.table = tableOf(crowdTexels(crowd));
  crowd.blockTable = tableOf(blockTexels(crowd));
  for (const each of species) {
    const { sway, bounds, hull, groups, impostors } = each;
    const tree = [[sway, Math.max(bounds.high[1], 0.1), hull.radius, hull.halfHeight], hull.center];
    each.barkTable = tableOf([[], [], ...tree]);
    groups.forEach((group) => (group.table = tableOf([...atlasTexels(group.sheet), ...tree, ...leafTexels(group)])));
    impostors.forEach((impostor) => (impostor.table = tableOf([...atlasTexels(impostor.sheet), ...tree])));
  }
  reeds.forEach((bed, index) => {
    bed.table = tableOf([
      ...atlasTexels(bed.sheet),
      [...bed.size, bed.amplitude, bed.horizontal],
      [...facing(radians(bed.yaw)), index],
      ...[bed.color, bed.secondColor].map(unitColor),
    ]);
  });
}
