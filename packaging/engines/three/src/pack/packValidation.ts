import { checkCharacters } from "./characterValidation";
import { demand, demandAll, isCharacter, type Atlas, type Pack } from "./pack";
import { standardEvents } from "./records";

// What the schema cannot say: that indices, counts and pictures agree with each other.

const impostorViewCount = 33;
const noBillboard = "a leaf or a reed has no place or no sprite";

const areFinite = (...values: number[]): boolean => values.every(Number.isFinite);

function checkAtlas(pack: Pack, atlas: Atlas): void {
  const { cellWidth, cellHeight, pageWidth, pageHeight, pages, color, mask } = atlas;
  demand([0, color.length].includes(mask.length), "a sheet lacks levels of its mask");
  for (const { onPage, size, inCell, page } of atlas.sprites) {
    const fits = ([x, y]: number[], width: number, height: number): boolean =>
      Math.min(...size) > 0 && x + size[0] <= width && y + size[1] <= height;
    const isInside = page < pages && fits(onPage, pageWidth, pageHeight) && fits(inCell, cellWidth, cellHeight);
    demand(isInside, "a sprite lies outside its page or its cell");
  }
  for (const [level, names] of [...color.entries(), ...mask.entries()]) {
    demand(pages % names.length === 0, "the files of a sheet's level do not share its pages equally");
    for (const name of names) {
      const header = new DataView(new Uint8Array(24).map((_, at) => pack.files.get(name)?.[at] ?? 0).buffer);
      const [width, height] = [16, 20].map((at) => header.getUint32(at) * 2 ** level);
      const fits = width === pageWidth && height === (pageHeight * pages) / names.length;
      demand(fits, `${name} is not the size that its pages need`);
    }
  }
}

function checkCrowd(pack: Pack): void {
  const { crowd, teams } = pack;
  const { events, modes, poses, regions, rules } = crowd;
  demandAll(
    standardEvents.entries(),
    ([at, name]) => events[at] === name,
    "the events do not begin with the standard ones",
  );
  demandAll(rules, ({ event }) => event < events.length, "a rule names an event that does not exist");
  const mixes = modes.flatMap((mode) => mode.poses);
  demandAll(mixes, ({ weights }) => weights.length === poses.length, "a mode lacks a weight for some pose");
  const named = [crowd.restMode, crowd.waveMode, ...rules.map((rule) => rule.mode)];
  demandAll(named, (mode) => mode < modes.length, "a rule or a setting names a mode that does not exist");
  demandAll(regions, ({ team }) => team < teams.length, "a region names a team that does not exist");
  demand(crowd.waveInterval === 0 || crowd.waveInterval >= 1, "waves come less than a second apart");
  checkAtlas(pack, crowd.sheet);
  demand(crowd.sheet.mask.length > 0, "the crowd's sheet has no mask");
  if (crowd.characters.skins) {
    checkAtlas(pack, crowd.characters.skins);
  }
  checkCharacters(crowd);
  for (const { name, clips } of crowd.persons.filter((person) => !isCharacter(person))) {
    const exist = clips.flat().every(({ first, count }) => first + count <= crowd.sheet.sprites.length);
    demand(exist && clips.length === 2 * crowd.poses.length, `the sprites of ${name} are incomplete`);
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

function checkPlants(pack: Pack): void {
  for (const { cards, sheet } of pack.reeds) {
    checkAtlas(pack, sheet);
    demandAll(cards, ({ base, sprite }) => areFinite(...base) && sprite < sheet.sprites.length, noBillboard);
  }
  for (const { leaves, corners, sheet } of pack.species.flatMap((species) => species.groups)) {
    checkAtlas(pack, sheet);
    demandAll(leaves, ({ anchor, sprite }) => areFinite(...anchor) && sprite < sheet.sprites.length, noBillboard);
    demand([0, leaves.length].includes(corners.length), "some leaves lack their corners' colours");
  }
  for (const { sheet } of pack.species.flatMap((species) => species.impostors)) {
    checkAtlas(pack, sheet);
    demand(sheet.sprites.length === impostorViewCount && sheet.mask.length > 0, "an impostor lacks views or normals");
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
    demandAll(ball, (key) => areFinite(...key.position, ...key.carrier, key.arc), "a scenario's ball has no place");
    for (const { kind, side, place = [] } of events) {
      demand(kind !== undefined && side && areFinite(...place), "a scenario has an unknown event");
    }
  }
}

export function checkPack(pack: Pack): void {
  checkCrowd(pack);
  checkPlants(pack);
  checkScenarios(pack);
}
