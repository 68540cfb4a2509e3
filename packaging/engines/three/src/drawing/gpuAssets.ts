import {
  BufferAttribute,
  BufferGeometry,
  CompressedArrayTexture,
  LinearMipmapNearestFilter,
  LoadingManager,
  Mesh,
  RGBAFormat,
  Box3,
  Vector3,
  type CompressedPixelFormat,
  type IUniform,
  type MeshStandardMaterial,
  type Object3D,
  type Texture,
  type WebGLRenderer,
  Sphere,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Bounds } from "../generated/manifest";
import { demand, namingFile, type Atlas, type Bytes, type Pack } from "../pack/pack";
import type { Tables } from "../tables/tableTextures";
import { upload } from "./driverChecks";

export type Uniforms = Record<string, IUniform>;
export type ModelMesh = Mesh<BufferGeometry, MeshStandardMaterial>;

export const mostRaindrops = 12000;
/** The scenery is at 0. The sky is shaded only where that leaves room, and billboards' edges blend over both. */
export const drawOrder = { sky: 1, billboards: 2 };

export const boxOf = ({ low, high }: Record<keyof Bounds, ArrayLike<number>>): Box3 =>
  new Box3(new Vector3().fromArray(low), new Vector3().fromArray(high));

/** Adds uniforms, or changes their values for all the materials that share them. */
export function setUniforms(uniforms: Uniforms, values: object): Uniforms {
  for (const [name, value] of Object.entries(values)) {
    (uniforms[name] ??= { value }).value = value;
  }
  return uniforms;
}

export const meshesIn = (node: Object3D): ModelMesh[] => node.getObjectsByProperty("isMesh", true) as ModelMesh[];

/** Makes textures and meshes from a pack's files, and frees them all at once. */
export class GpuAssets {
  /** Those that every material has. */
  readonly uniforms: Uniforms = {};
  readonly owned = new Set<{ dispose(): void }>();
  private readonly quadIndices: BufferAttribute;
  private readonly atlases = new Map<string, Promise<Texture>>();

  constructor(
    readonly pack: Pack,
    readonly renderer: WebGLRenderer,
  ) {
    const leaves = pack.species.flatMap(({ groups }) => groups.map((group) => group.leaves));
    const lists = [pack.crowd.seats, ...leaves, ...pack.reeds.map(({ cards }) => cards)];
    const most = lists.reduce((count, { length }) => Math.max(count, length), mostRaindrops);
    const corners = [0, 1, 2, 0, 2, 3];
    const indices = new Uint32Array(6 * most).map((_, at) => 4 * Math.floor(at / 6) + corners[at % 6]);
    this.quadIndices = new BufferAttribute(indices, 1);
  }

  own<Asset extends { dispose(): void }>(asset: Asset): Asset {
    this.owned.add(asset);
    return asset;
  }

  dispose(): void {
    this.owned.forEach((asset) => asset.dispose());
  }

  /** Quads with no positions, which their shaders place by `gl_VertexID`. */
  quads(count: number, bounds: Box3, first = 0): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.quadIndices);
    geometry.setDrawRange(6 * first, 6 * count);
    const boundingSphere = bounds.getBoundingSphere(new Sphere());
    return this.own(Object.assign(geometry, { boundingBox: bounds, boundingSphere }));
  }

  tables(tables: Tables): Tables {
    Object.values(tables).forEach((table) =>
      upload(this.renderer, this.own(table), "a table of seats, leaves or reeds"),
    );
    return tables;
  }

  private decode<Result>(file: string, read: (bytes: Bytes) => Promise<Result>): Promise<Result> {
    return namingFile(file, () => read(this.pack.files.get(file) ?? new Uint8Array()));
  }

  private async layersOf({ pageWidth, pageHeight, pages }: Atlas, files: string[][]): Promise<Texture> {
    const raw: ImageBitmapOptions = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
    const pictureIn = (file: string) => this.decode(file, (bytes) => createImageBitmap(new Blob([bytes]), raw));
    const levels = await Promise.all(files.map((names) => Promise.all(names.map(pictureIn))));
    const sizes = levels.map((_, at) => ({ data: new Uint8Array(), width: pageWidth >> at, height: pageHeight >> at }));
    // Only this kind of array texture takes a chosen number of levels. three.js allocates them, again after a lost
    // context, but cannot fill one from several pictures.
    const texture = new CompressedArrayTexture(
      sizes,
      pageWidth,
      pageHeight,
      pages,
      RGBAFormat as CompressedPixelFormat,
    );
    texture.minFilter = LinearMipmapNearestFilter;
    texture.source.dataReady = false;
    texture.onUpdate = () => {
      const gl = this.renderer.getContext() as WebGL2RenderingContext;
      sizes.forEach(({ width, height }, level) => {
        const depth = pages / levels[level].length;
        for (const [file, picture] of levels[level].entries()) {
          const box = [0, 0, file * depth, width, height, depth] as const;
          gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, level, ...box, gl.RGBA, gl.UNSIGNED_BYTE, picture);
        }
      });
    };
    upload(this.renderer, this.own(texture), "a sprite sheet");
    return texture;
  }

  /** An array texture, with a layer for each page. */
  atlas(atlas: Atlas, kind: "color" | "mask"): Promise<Texture> {
    const key = atlas[kind].join();
    const texture = this.atlases.get(key) ?? this.layersOf(atlas, atlas[kind]);
    this.atlases.set(key, texture);
    return texture;
  }

  /** The nodes at the root of a GLB file. */
  async model(file: string | null | undefined): Promise<Object3D[]> {
    if (!file) {
      return [];
    }
    const manager = new LoadingManager().setURLModifier((url) => {
      demand(url.startsWith("blob:"), "a model in a pack may not refer to other files");
      return url;
    });
    const { scene } = await this.decode(file, (bytes) => new GLTFLoader(manager).parseAsync(bytes.slice().buffer, ""));
    scene.updateMatrixWorld();
    for (const { geometry, material } of meshesIn(scene)) {
      [geometry, material.map].forEach((asset) => asset && this.own(asset));
    }
    return [...scene.children];
  }
}
