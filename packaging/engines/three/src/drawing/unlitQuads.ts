import {
  Box3,
  DoubleSide,
  Mesh,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type ShaderMaterialParameters,
} from "three";
import { shaders } from "../generated/texts";
import { setUniforms, type GpuAssets } from "./gpuAssets";

/** The preview's own `main` becomes `drawn`, so that three.js's depth, tone mapping and fog can follow it. */
function wrapped(file: string, declarations: string[], statements: string): string {
  const source = shaders[file]
    .replace("void main()", "void drawn()")
    .replace("uniform mat4 viewProjection;", "#define viewProjection (projectionMatrix * modelViewMatrix)")
    .replace("out vec4 fragment;", "vec4 fragment;")
    // They are the same at each corner, and flat ones are slow on Apple's devices.
    .replace(/^flat /gm, "");
  const includes = ["common", ...declarations].map((chunk) => `#include <${chunk}>\n`).join("");
  return `${includes}${source}\nvoid main() {\ndrawn();\n${statements}\n}`;
}

const afterVertex = `vec4 mvPosition = vec4(0.0, 0.0, -gl_Position.w, 1.0);
  #include <logdepthbuf_vertex>
  #include <fog_vertex>
  #if defined(SKY) && defined(USE_REVERSED_DEPTH_BUFFER)
  gl_Position.z = 0.0;
  #endif`;
const afterFragment = `gl_FragColor = sRGBTransferEOTF(fragment);
  #ifndef SKY
  #include <logdepthbuf_fragment>
  #endif
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  #include <fog_fragment>`;

/** Quads that the preview's shaders `name`.vert and `name`.frag draw. They see the view's uniforms and `values`. */
export function unlitQuads(
  assets: GpuAssets,
  name: string,
  count: number,
  values: object,
  { defines, ...parameters }: ShaderMaterialParameters,
): Mesh<Mesh["geometry"], ShaderMaterial> {
  const material = new ShaderMaterial({
    vertexShader: wrapped(`${name}.vert`, ["logdepthbuf_pars_vertex", "fog_pars_vertex"], afterVertex),
    fragmentShader: wrapped(`${name}.frag`, ["logdepthbuf_pars_fragment", "fog_pars_fragment"], afterFragment),
    uniforms: setUniforms({ ...UniformsUtils.clone(UniformsLib.fog), ...assets.uniforms }, values),
    defines: { FLOODLIT: "", ...defines },
    side: DoubleSide,
    fog: true,
    ...parameters,
  });
  const mesh = new Mesh(assets.quads(count, new Box3()), assets.own(material));
  return Object.assign(mesh, { frustumCulled: false, raycast: () => {} });
}
