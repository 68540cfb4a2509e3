import type { Sheet as Atlas } from "../generated/manifest";
import type { Pack } from "./pack";
import type { PlantBillboard } from "./records";

// What the schema cannot say: that indices, counts and pictures agree with each other.

const impostorViewCount = 33;

function demand(holds: boolean, complaint: string): void {
  if (!holds) {
    throw new Error(complaint);
  }
}

const areFinite = (...values: number[]): boolean => values.every(Number.isFinite);

function checkAtlas(pack: Pack, atlas: Atlas): void {
  demand(atlas.tops.length <= atlas.columns * atlas.rows * atlas.pages, "a sheet has more sprites than cells");
  demand([0, atlas.color.length].includes(atlas.mask.length), "a sheet lacks levels of its mask");
  for (const [level, name] of [...atlas.color.entries(), ...atlas.mask.entries()]) {
    const header = new DataView(new Uint8Array(24).map((_, at) => pack.files.get(name)?.[at] ?? 0).buffer);
    const fits =
      header.getUint32(16) === (atlas.cellWidth >> level) * atlas.columns &&
      header.getUint32(20) === (atlas.cellHeight >> level) * atlas.rows * atlas.pages;
    demand(fits, `${name} is not the size that its cells need`);
  }
}

function checkCrowd(pack: Pack): void {
  const { crowd, teams } = pack;
  // Heights decide how many strides a shader takes through a slab.
  const heights = [
    crowd.standingHeight,
    ...crowd.modes.flatMap(({ center, amplitude }) => [center, amplitude]),
    ...crowd.persons.map(({ headLine }) => headLine),
  ];
  demand(
    heights.every((metres) => Math.abs(metres) <= 20),
    "a height is out of range",
  );
  const modes = [crowd.restMode, crowd.waveMode, ...crowd.rules.map((rule) => rule.mode)];
  demand(
    modes.every((mode) => mode < crowd.modes.length),
    "a rule or a setting names a mode that does not exist",
  );
  demand(
    crowd.regions.every(({ team }) => team < teams.length),
    "a region names a team that does not exist",
  );
  demand(crowd.waveInterval === 0 || crowd.waveInterval >= 1, "waves come less than a second apart");
  checkAtlas(pack, crowd.sheet);
  demand(crowd.sheet.mask.length > 0, "the crowd's sheet has no mask");
  for (const clip of crowd.persons.flatMap((person) => person.clips)) {
    demand(clip.first + clip.count <= crowd.sheet.tops.length, "a person names a sprite that does not exist");
  }
  const seats = crowd.blocks.reduce((sum, block) => sum + block.seatCount, 0);
  demand(seats === crowd.seats.length, "the blocks' rows do not add up to the seats");
  const needsNoDisplay = crowd.display.length === 0 && !crowd.regions.some((region) => region.cards);
  demand(crowd.display.length === seats || needsNoDisplay, "the card display does not have a colour for each seat");
  for (const { region, person, slot } of crowd.seats) {
    const exists = region < crowd.regions.length && person < crowd.persons.length && slot < crowd.tableSize;
    demand(exists, "a seat names a region, person or height that does not exist");
  }
}

function checkBillboards(pack: Pack, billboards: Iterable<PlantBillboard>, atlas: Atlas): void {
  checkAtlas(pack, atlas);
  for (const { anchor, sprite } of billboards) {
    demand(areFinite(...anchor) && sprite < atlas.tops.length, "a leaf or a reed has no place or no sprite");
  }
}

function checkPlants(pack: Pack): void {
  pack.reeds.forEach((bed) => checkBillboards(pack, bed.cards, bed.sheet));
  for (const { leaves, corners, sheet } of pack.species.flatMap((species) => species.groups)) {
    checkBillboards(pack, leaves, sheet);
    demand([0, leaves.length].includes(corners.length), "some leaves lack their corners' colours");
  }
  for (const { sheet } of pack.species.flatMap((species) => species.impostors)) {
    checkAtlas(pack, sheet);
    demand(sheet.tops.length === impostorViewCount && sheet.mask.length > 0, "an impostor lacks views or normals");
  }
  for (const { species, position, yawDegrees, scale } of pack.trees) {
    const isWhole = species < pack.species.length && areFinite(...position, yawDegrees, scale) && scale > 0;
    demand(isWhole, "a tree has no species, place or size");
  }
}

function checkScenarios({ scenarios, teams }: Pack): void {
  for (const { kits, homeTeam, awayTeam, events, ball, scores } of scenarios) {
    const teamsExist = kits.length === teams.length && Math.max(homeTeam, awayTeam) < teams.length;
    demand(teamsExist, "a scenario names a team that does not exist");
    for (const list of [events, ball, scores]) {
      const inOrder = list.every(({ time }, index) => time >= (list[index - 1]?.time ?? 0) && time < 1e7);
      demand(inOrder, "a scenario's times are out of order");
    }
    demand(
      ball.every((key) => areFinite(...key.position, ...key.carrier, key.arc)),
      "a scenario's ball has no place",
    );
    demand(
      events.every((event) => event.kind && event.side),
      "a scenario has an unknown event",
    );
  }
}

export function checkPack(pack: Pack): void {
  checkCrowd(pack);
  checkPlants(pack);
  checkScenarios(pack);
}
