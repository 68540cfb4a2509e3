import { DataTexture, FloatType, RGBAFormat, UnsignedByteType } from "three";
import type { Atlas, Characters, Crowd, LeafGroup, ReedBed, Species } from "../pack/pack";

/** By the names of their samplers. */
export type Tables = Record<string, DataTexture>;

/** Floats, or the bytes of records, with the last row filled up with zeros. */
export function textureOf(numbers: Float32Array | Uint8Array, floatsWide = 512): DataTexture {
  const isFloat = numbers instanceof Float32Array;
  const width = isFloat ? floatsWide : 2048;
  const height = Math.max(1, Math.ceil(numbers.length / 4 / width));
  const data = new (isFloat ? Float32Array : Uint8Array)(4 * width * height);
  data.set(numbers);
  const texture = new DataTexture(data, width, height, RGBAFormat, isFloat ? FloatType : UnsignedByteType);
  return Object.assign(texture, { needsUpdate: true });
}

export const crowdTables = ({ table, seats, display, sheet }: Crowd): Tables => ({
  gs_crowd: textureOf(table),
  gs_seats: textureOf(seats.bytes),
  gs_cards: textureOf(display.bytes),
  gs_sprites: textureOf(sheet.sprites.bytes),
});

/** What a character's mesh has in place of its billboard's tables, or besides them. */
export const characterTables = (bones: Characters["bones"], skins: Atlas): Tables => ({
  gs_bones: textureOf(bones),
  gs_sprites: textureOf(skins.sprites.bytes),
});

export const barkTables = ({ barkTable }: Species): Tables => ({ gs_settings: textureOf(barkTable) });

/** All that an impostor needs. */
export const plantTables = ({ table, sheet }: { table: Float32Array; sheet: Atlas }): Tables => ({
  gs_settings: textureOf(table),
  gs_sprites: textureOf(sheet.sprites.bytes),
});

export const leafTables = (group: LeafGroup): Tables => ({
  ...plantTables(group),
  gs_leaves: textureOf(group.leaves.bytes),
  gs_corners: textureOf(group.corners.bytes),
});

export const reedTables = (bed: ReedBed): Tables => ({ ...plantTables(bed), gs_reeds: textureOf(bed.cards.bytes) });
