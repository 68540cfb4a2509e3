import { demand, isCharacter, type Pack } from "./pack";

// No number of a table is an index on the CPU, and the shaders limit their own loops, so these checks are enough.

/** In texels. docs/shader-library.md and docs/pack-format.md give the layouts. */
const lengthOf = { crowdSettings: 6, block: 3, view: 2, characterClip: 4, character: 7, tree: 4, leaves: 17, reeds: 6 };

function checkTable(place: string, table: Float32Array, texels: number): void {
  demand(table.length === 4 * texels, `/tables/${place} has ${table.length / 4} texels, not ${texels}`);
  demand(table.every(Number.isFinite), `/tables/${place} has a number that is not finite`);
}

export function checkTables({ crowd, species, reeds }: Pack): void {
  const { blocks, persons, modes, poses, characters } = crowd;
  const clips = persons.flatMap((person) => person.clips);
  const ofBlocks = lengthOf.block * blocks.length;
  const ofPersons = persons.length * (1 + 2 * poses.length) + lengthOf.view * clips.flat().length;
  const ofCharacters =
    lengthOf.characterClip * characters.all.flatMap((character) => character.clips).length +
    lengthOf.character * persons.filter(isCharacter).length;
  const ofShares = 2 * modes.length * Math.ceil((poses.length - 1) / 4);
  checkTable("crowd", crowd.table, lengthOf.crowdSettings + ofBlocks + ofPersons + ofShares + ofCharacters);
  checkTable("blocks", crowd.blockTable, ofBlocks);
  species.forEach(({ barkTable, groups, impostors }, index) => {
    checkTable(`species/${index}/bark`, barkTable, lengthOf.tree);
    groups.forEach(({ table }, at) => checkTable(`species/${index}/groups/${at}`, table, lengthOf.leaves));
    impostors.forEach(({ table }, at) => checkTable(`species/${index}/impostors/${at}`, table, lengthOf.tree));
  });
  reeds.forEach(({ table }, at) => checkTable(`reeds/${at}`, table, lengthOf.reeds));
}
