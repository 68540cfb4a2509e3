import type { Character, CharacterClip } from "../generated/manifest";
import { demand, isCharacter, type Characters, type Crowd, type Person } from "./pack";
import { skinnedVertexLayout, triangleLayout } from "./records";

// What the schema cannot say of characters. Each complaint names its place in the manifest, as the C++ reader's does.

const allAt = "/crowd/characters";
const mostBoneTexels = 2 ** 22;
const bonesOffset = 24;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function spriteCountOf({ yaws, elevations }: Character, clip: CharacterClip): number {
  const bakedYaws = clip.mirrored ? Math.floor(yaws / 2) + 1 : yaws;
  return clip.stances.length * bakedYaws * (clip.frames + (elevations.length - 1) * clip.raisedFrames);
}

function checkClip(clip: CharacterClip, at: string, { rows }: Character): void {
  const ends = { loop: clip.loopRows, seatedLoop: clip.loopRows, entry: clip.entryRows };
  for (const key of ["loop", "seatedLoop", "entry"] as const) {
    demand(clip[key] + ends[key] <= rows, `${at}/${key} names a row that does not exist`);
  }
  const descends = clip.stances.every((head, index) => head <= (clip.stances[index - 1] ?? Infinity));
  demand(descends, `${at}/stances must go from the highest to the lowest`);
}

function checkRig(character: Character, at: string, { characters, poses }: Crowd): void {
  const { bones, rows, clips, poseClips } = character;
  const lastTexel = character.firstBoneTexel + rows * (2 + 3 * bones);
  demand(character.lowerBones <= bones, `${at}/lowerBones must be from 0 to ${bones}`);
  demand(4 * lastTexel <= characters.bones.length, `${at}/rows names a texel of bones that does not exist`);
  demand(character.stanceRows <= rows, `${at}/stanceRows must be from 0 to ${rows}`);
  demand(
    character.grounds.length === character.elevations.length,
    `${at}/grounds must have an entry for each elevation`,
  );
  clips.forEach((clip, index) => checkClip(clip, `${at}/clips/${index}`, character));
  demand(poseClips.length === poses.length, `${at}/poseClips must have a clip for each of /crowd/poses`);
  demand(Math.max(...poseClips) < clips.length, `${at}/poseClips names a clip that does not exist`);
}

/** Meshes are large, so this reads their bytes in place. */
function checkMesh({ firstVertex, vertexCount, bones, levels }: Character, at: string, all: Characters): void {
  demand(firstVertex + vertexCount <= all.vertices.length, `${at}/firstVertex names a vertex that does not exist`);
  const vertices = viewOf(all.vertices.bytes);
  for (let record = firstVertex; record < firstVertex + vertexCount; ++record) {
    const first = record * skinnedVertexLayout.bytes;
    const coordinate = (axis: number): number => vertices.getFloat32(first + 4 * axis, true);
    const bone = (influence: number): number => vertices.getUint8(first + bonesOffset + influence);
    const hasPlace = Number.isFinite(coordinate(0) + coordinate(1) + coordinate(2));
    if (!hasPlace || Math.max(bone(0), bone(1), bone(2), bone(3)) >= bones) {
      const fault = hasPlace ? "names a bone that does not exist" : "has no place";
      throw new RangeError(`${allAt}/vertices, record ${record}, ${fault}`);
    }
  }
  const triangles = viewOf(all.triangles.bytes);
  levels.forEach(({ first, count }, level) => {
    demand(first + count <= all.triangles.length, `${at}/levels/${level} names a triangle that does not exist`);
    for (let byte = first * triangleLayout.bytes; byte < (first + count) * triangleLayout.bytes; byte += 2) {
      if (triangles.getUint16(byte, true) >= vertexCount) {
        const record = Math.floor(byte / triangleLayout.bytes);
        throw new RangeError(`${allAt}/triangles, record ${record}, names a vertex that does not exist`);
      }
    }
  });
}

function checkPerson(person: Person, at: string, { characters, sheet }: Crowd): void {
  const character = characters.all.at(person.character);
  demand(character, `${at}/character names a character that does not exist`);
  demand(person.clips.length === 0, `${at}/clips must be empty for a character`);
  demand(person.skin < (characters.skins?.sprites.length ?? 0), `${at}/skin names a skin that does not exist`);
  const end = Math.max(...character.clips.map((clip) => clip.firstSprite + spriteCountOf(character, clip)));
  demand(person.firstSprite + end <= sheet.sprites.length, `${at}/firstSprite names a sprite that does not exist`);
}

export function checkCharacters(crowd: Crowd): void {
  const { characters, persons } = crowd;
  demand(characters.skins?.mask.length !== 0, `${allAt}/skins/mask must not be empty`);
  demand(characters.bones.length <= 4 * mostBoneTexels, `${allAt}/bones has too many records`);
  const unsound = characters.bones.findIndex((number) => !Number.isFinite(number));
  demand(unsound < 0, `${allAt}/bones, record ${unsound >> 2}, has a number that is not finite`);
  characters.all.forEach((character, index) => {
    checkRig(character, `${allAt}/all/${index}`, crowd);
    checkMesh(character, `${allAt}/all/${index}`, characters);
  });
  persons.forEach((person, index) => isCharacter(person) && checkPerson(person, `/crowd/persons/${index}`, crowd));
}
