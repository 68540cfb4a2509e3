import { DataTexture, FloatType, RGBAFormat } from "three";
import { facing, radians, unitColor } from "../base/math";
import type { Atlas, Crowd, LeafGroup, ReedBed, Species } from "../pack/pack";

// The shader library's tables that never change. docs/shader-library.md gives their layouts.

/** By the names of their samplers. */
export type Tables = Record<string, DataTexture>;
/** Up to four numbers. The rest are 0. */
export type Texel = (number | boolean)[];

export function putTexels({ image }: DataTexture, first: number, texels: Texel[]): void {
  texels.forEach((texel, index) => image.data?.set(texel.map(Number), 4 * (first + index)));
}

export function floatTable(texels: Texel[], count = texels.length, width = 512): DataTexture {
  const height = Math.max(1, Math.ceil(count / width));
  const table = new DataTexture(new Float32Array(4 * width * height), width, height, RGBAFormat, FloatType);
  putTexels(table, 0, texels);
  return Object.assign(table, { needsUpdate: true });
}

function recordTable({ bytes }: { bytes: Uint8Array }): DataTexture {
  const width = 2048;
  const height = Math.max(1, Math.ceil(bytes.length / 4 / width));
  const data = new Uint8Array(4 * width * height);
  data.set(bytes);
  return Object.assign(new DataTexture(data, width, height), { needsUpdate: true });
}

const atlasTexels = ({ cellWidth, cellHeight, pageWidth, pageHeight, color }: Atlas): Texel[] => [
  [cellWidth, cellHeight, pageWidth, pageHeight],
  [color.length - 1, 2 ** (color.length - 1)],
];

/** How far from edge-on a guard turns things, in radians: a little past the band's edge. */
const guardBand = (guardDegrees: number): number => (guardDegrees > 0 ? radians(guardDegrees + 0.02) : 0);

/** Where each pose but the last ends, from 0 to 1. */
function poseShares(weights: number[], texels: number): Texel[] {
  const outOfReach = 2;
  let sum = 0;
  const sums = weights.map((weight) => (sum += weight));
  const endOf = (pose: number): number => (sum > 0 && pose + 1 < sums.length ? sums[pose] / sum : outOfReach);
  return Array.from({ length: texels }, (_, texel) => [0, 1, 2, 3].map((part) => endOf(4 * texel + part)));
}

export function crowdTables(crowd: Crowd): Tables {
  const firstBlock = 6;
  const blocks = crowd.blocks.flatMap(({ origin, step, tint, standingStep, leadSeat }) => [
    [...origin, step],
    [...unitColor(tint), standingStep],
    [leadSeat],
  ]);
  const persons = crowd.persons.map(({ headLine, scale, painted, thinsOut }) => [headLine, scale, painted, thinsOut]);
  const allClips = crowd.persons.flatMap((person) => person.clips);
  const firstPerson = firstBlock + blocks.length;
  const firstClip = firstPerson + persons.length;
  const views: Texel[] = [];
  const clips = allClips.map((clip) => {
    const firstView = firstClip + allClips.length + views.length;
    for (const { first, count, stagger = 4, yaw = 0, elevation = 0, mirrored } of clip) {
      const up = radians(elevation);
      views.push([radians(yaw), Math.cos(up), Math.sin(up), mirrored ? -1 : 1], [first, count, stagger]);
    }
    return [firstView, clip.length];
  });
  const texelsPerMix = Math.ceil((crowd.poses.length - 1) / 4);
  const shares = crowd.modes.flatMap(({ poses }) => poses.flatMap(({ weights }) => poseShares(weights, texelsPerMix)));
  const waveSharpness = crowd.waveKind === "pulse" ? crowd.waveLap / crowd.waveWidth / 2 : 1;
  const settings = [
    [crowd.restMode, crowd.waveMode, waveSharpness, crowd.personalDelay],
    [radians(crowd.turnLimit), guardBand(crowd.guardAngle), crowd.field.center[0], crowd.field.center[2]],
    [crowd.restDirection === "center", crowd.blockSharesYaw, crowd.gazeTarget === "camera", crowd.poses.length],
    [firstPerson, firstClip, firstClip + clips.length + views.length, texelsPerMix],
    ...atlasTexels(crowd.sheet),
  ];
  return {
    gs_crowd: floatTable([...settings, ...blocks, ...persons, ...clips, ...views, ...shares]),
    gs_seats: recordTable(crowd.seats),
    gs_cards: recordTable(crowd.display),
    gs_sprites: recordTable(crowd.sheet.sprites),
  };
}

const speciesTexels = ({ sway, bounds, hull }: Species): Texel[] => [
  [sway, Math.max(bounds.high[1], 0.1), hull.radius, hull.halfHeight],
  hull.center,
];

const plantTables = (atlas: Atlas, settings: Texel[]): Tables => ({
  gs_settings: floatTable([...atlasTexels(atlas), ...settings]),
  gs_sprites: recordTable(atlas.sprites),
});

export const barkTables = (species: Species): Tables => ({
  gs_settings: floatTable([[], [], ...speciesTexels(species)]),
});

export const impostorTables = (species: Species, atlas: Atlas): Tables => plantTables(atlas, speciesTexels(species));

export function leafTables(species: Species, group: LeafGroup): Tables {
  const faces = ["fixed", "eye", "screen", "screen-random"].indexOf(group.facing);
  const reaim = ["edge", "eye", "redraw"].indexOf(group.reaim);
  const spread = ["stem", "pyramid", "cone", "any"].indexOf(group.spread);
  const settings = [
    ...speciesTexels(species),
    [faces, group.upright, group.onlyFailing, reaim],
    [spread, radians(group.spreadAcross), radians(group.spreadUp), Math.sin(guardBand(group.guardAngle))],
    [...group.size, group.leaves.length, group.corners.length > 0],
    ...[group.color, group.secondColor].map(unitColor),
    ...group.levels.map(({ halvings, scale }) => [halvings, scale]),
    ...group.seasons.map(({ color, share }) => [...unitColor(color), share]),
    group.seasons.map(({ turn }) => turn),
  ];
  const records = { gs_leaves: recordTable(group.leaves), gs_corners: recordTable(group.corners) };
  return { ...plantTables(group.sheet, settings), ...records };
}

export function reedTables(bed: ReedBed, index: number): Tables {
  const settings = [
    [...bed.size, bed.amplitude, bed.horizontal],
    [...facing(radians(bed.yaw)), index],
    ...[bed.color, bed.secondColor].map(unitColor),
  ];
  return { ...plantTables(bed.sheet, settings), gs_reeds: recordTable(bed.cards) };
}
