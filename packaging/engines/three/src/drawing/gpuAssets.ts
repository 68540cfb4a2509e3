import {
  Box3,
  CompressedArrayTexture,
  DataTexture,
  FloatType,
  LinearMipmapNearestFilter,
  LoadingManager,
  Mesh,
  NoColorSpace,
  RedFormat,
  RedIntegerFormat,
  RGBAFormat,
  RGBAIntegerFormat,
  RGIntegerFormat,
  UnsignedIntType,
  type BufferGeometry,
  type CompressedPixelFormat,
  type Matrix4,
  type MeshStandardMaterial,
  type Object3D,
  type Texture,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Sheet as Atlas } from "../generated/manifest";
import type { Pack } from "../pack/pack";
import { namingFile } from "../pack/packReader";

/** The width that `recordAt` in the shaders expects. */
export const recordsAcross = 512;

/** Values for a shader, by name. Those that it lacks are ignored. */
export type Uniforms = Record<string, unknown>;

export interface Part {
  geometry: BufferGeometry;
  picture: Texture | null;
  opacity: "solid" | "cutout" | "blended";
}

/** A node of a model. */
export interface Piece {
  /** What in the project it was made from. */
  source?: string;
  model: Matrix4;
  bounds: Box3;
  parts: Part[];
}

export const wordsOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(bytes.slice().buffer);

/** The uniforms of `atlasCells.glsl`. */
export const cellsOf = (atlas: Atlas): Uniforms => ({
  sheetCells: [atlas.columns, atlas.rows],
  cellTexels: [atlas.cellWidth, atlas.cellHeight],
  coarsestLevel: atlas.color.length - 1,
});

/** Makes textures and meshes from a pack's files, and frees them all at once. */
export class GpuAssets {
  readonly owned = new Set<{ dispose(): void }>();
  private readonly atlases = new Map<string, Promise<Texture>>();

  constructor(private readonly pack: Pack) {}

  own<Asset extends { dispose(): void }>(asset: Asset): Asset {
    this.owned.add(asset);
    return asset;
  }

  dispose(): void {
    this.owned.forEach((asset) => asset.dispose());
  }

  /** Rows of `width` texels, the last filled up with zeros. */
  table(values: Uint32Array | Float32Array, channels: 1 | 2 | 4, width = recordsAcross): DataTexture {
    const height = Math.max(1, Math.ceil(values.length / channels / width));
    const isFloat = values instanceof Float32Array;
    const data = new (isFloat ? Float32Array : Uint32Array)(width * height * channels);
    data.set(values);
    const wordFormat = { 1: RedIntegerFormat, 2: RGIntegerFormat, 4: RGBAIntegerFormat }[channels];
    const floatFormat = channels === 1 ? RedFormat : RGBAFormat;
    const texture = new DataTexture(
      data,
      width,
      height,
      isFloat ? floatFormat : wordFormat,
      isFloat ? FloatType : UnsignedIntType,
    );
    texture.needsUpdate = true;
    return this.own(texture);
  }

  private decode<Result>(file: string, read: (bytes: Uint8Array<ArrayBuffer>) => Promise<Result>): Promise<Result> {
    return namingFile(file, () => read(this.pack.files.get(file) ?? new Uint8Array()));
  }

  private async layersOf({ cellWidth, cellHeight, columns, rows, pages }: Atlas, files: string[]): Promise<Texture> {
    const [width, height] = [cellWidth * columns, cellHeight * rows];
    const raw: ImageBitmapOptions = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
    const mipmaps = files.map(async (file, level) => ({
      data: (await this.decode(file, (bytes) => createImageBitmap(new Blob([bytes]), raw))) as unknown as Uint8Array,
      width: width >> level,
      height: height >> level,
    }));
    // Only this kind of array texture takes ready-made levels. It takes them uncompressed too.
    const format = RGBAFormat as CompressedPixelFormat;
    const texture = new CompressedArrayTexture(await Promise.all(mipmaps), width, height, pages, format);
    texture.minFilter = LinearMipmapNearestFilter;
    texture.needsUpdate = true;
    return this.own(texture);
  }

  /** An array texture, with a layer for each page. */
  atlas(atlas: Atlas, kind: "color" | "mask"): Promise<Texture> {
    const key = atlas[kind].join();
    const texture = this.atlases.get(key) ?? this.layersOf(atlas, atlas[kind]);
    this.atlases.set(key, texture);
    return texture;
  }

  private pieceOf(node: Object3D): Piece {
    const parts: Part[] = [];
    node.traverse((child) => {
      if (child instanceof Mesh) {
        const { geometry, material } = child as Mesh<BufferGeometry, MeshStandardMaterial>;
        const opacity = material.transparent ? "blended" : material.alphaTest > 0 ? "cutout" : "solid";
        // The shaders decode sRGB themselves.
        const picture = material.map && Object.assign(this.own(material.map), { colorSpace: NoColorSpace });
        parts.push({ geometry: this.own(geometry), picture, opacity });
      }
    });
    return { source: node.userData.source, bounds: new Box3().setFromObject(node), model: node.matrixWorld, parts };
  }

  async model(file: string | null | undefined): Promise<Piece[]> {
    if (!file) {
      return [];
    }
    const manager = new LoadingManager().setURLModifier((url) => {
      if (!url.startsWith("blob:")) {
        throw new Error("a model in a pack may not refer to other files");
      }
      return url;
    });
    const { scene } = await this.decode(file, (bytes) => new GLTFLoader(manager).parseAsync(bytes.slice().buffer, ""));
    scene.updateMatrixWorld();
    return scene.children.map((node) => this.pieceOf(node));
  }
}
