import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  GLSL3,
  Group,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  SrcAlphaFactor,
  Uint32BufferAttribute,
  ZeroFactor,
  type MaterialParameters,
} from "three";
import { shaders } from "../generated/texts";
import type { Uniforms } from "./gpuAssets";
import type { RenderContext } from "./renderContext";

// Blending leaves the canvas opaque, whatever alpha a shader writes.
const keepsAlpha = { blending: CustomBlending, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor } as const;
const solid = { ...keepsAlpha, blendSrc: OneFactor, blendDst: ZeroFactor } as const;
const passes = {
  states: { depthTest: false },
  caster: { colorWrite: false, polygonOffset: true, polygonOffsetFactor: 1.5, polygonOffsetUnits: 2 },
  solid,
  cutout: solid,
  blended: {
    ...keepsAlpha,
    blendSrc: SrcAlphaFactor,
    blendDst: OneMinusSrcAlphaFactor,
    transparent: true,
    depthWrite: false,
  },
} satisfies Record<string, MaterialParameters>;

/** The shaders `name`.vert and `name`.frag, and how they are drawn. */
export interface Program {
  name: string;
  pass: keyof typeof passes;
  defines?: string[];
}

const expand = (file: string): string => shaders[file].replace(/^#include "(.+)"/gm, (_, name: string) => expand(name));

/** `count` quads with no attributes, since their shaders place them by `gl_VertexID`. */
export function quadsFor(count: number): BufferGeometry {
  const corners = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array(6 * count).map((_, index) => 4 * Math.floor(index / 6) + corners[index % 6]);
  return new BufferGeometry().setIndex(new Uint32BufferAttribute(indices, 1));
}

class Draw extends Mesh<BufferGeometry, RawShaderMaterial> {
  values: Uniforms = {};
  indexCount = Infinity;

  override onBeforeRender(): void {
    for (const [name, value] of Object.entries(this.values)) {
      (this.material.uniforms[name] ??= { value }).value = value;
    }
    this.material.uniformsNeedUpdate = true;
    this.geometry.setDrawRange(0, this.indexCount);
  }
}

/** The draws of one pass, in the order in which they were asked for. Its meshes are used again each frame. */
export class DrawList extends Group {
  private readonly materials = new Map<string, RawShaderMaterial>();
  private readonly draws: Draw[] = [];
  private used = 0;
  private context?: RenderContext;

  constructor(private readonly quads: BufferGeometry) {
    super();
  }

  begin(context: RenderContext): void {
    this.context = context;
    this.used = 0;
    this.draws.forEach((draw) => (draw.visible = false));
  }

  private materialOf({ name, pass, defines = [] }: Program): RawShaderMaterial {
    const all = [...defines, ...(this.context?.defines ?? [])].filter(Boolean);
    const key = [name, pass, ...all].join();
    const sourceOf = (file: string): string => `precision highp float;\nprecision highp int;\n${expand(file)}`;
    const material =
      this.materials.get(key) ??
      new RawShaderMaterial({
        ...passes[pass],
        glslVersion: GLSL3,
        vertexShader: sourceOf(`${name}.vert`),
        fragmentShader: sourceOf(`${name}.frag`),
        defines: Object.fromEntries(all.map((define) => [define, ""])),
        side: DoubleSide,
        alphaToCoverage: pass === "cutout" && this.context?.multisampled === true,
      });
    this.materials.set(key, material);
    return material;
  }

  /** `shape` is a mesh, or a count of quads. A program must be given the same names each time. */
  draw(program: Program, values: Uniforms, shape: BufferGeometry | number): void {
    const draw = (this.draws[this.used] ??= new Draw());
    if (!draw.parent) {
      this.add(Object.assign(draw, { renderOrder: this.used, frustumCulled: false, matrixAutoUpdate: false }));
    }
    ++this.used;
    draw.visible = true;
    draw.material = this.materialOf(program);
    draw.values = { ...this.context?.uniforms, ...values };
    [draw.geometry, draw.indexCount] = typeof shape === "number" ? [this.quads, 6 * shape] : [shape, Infinity];
  }

  override dispose(): void {
    this.materials.forEach((material) => material.dispose());
  }
}

/** Something that adds draws to each frame. */
export interface Layer {
  draw(list: DrawList, context: RenderContext): void;
}
