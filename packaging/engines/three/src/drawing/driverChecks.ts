import type { CompressedArrayTexture, DataTexture, WebGLRenderer } from "three";
import { demand } from "../pack/pack";

// WebGL skips a call that it cannot carry out, and draws on. These throw the reason instead.

function demandWithin(needed: number, limit: number, what: string, unit: string): void {
  demand(needed <= limit, `${what} needs ${needed} ${unit}, and the graphics driver allows ${limit}`);
}

/** Of all calls since the last check. Other errors may be the game's own, and the browser logs them. */
export function demandMemory(renderer: WebGLRenderer, what: string): void {
  const gl = renderer.getContext();
  for (let error = gl.getError(); error !== gl.NO_ERROR; error = gl.getError()) {
    demand(error !== gl.OUT_OF_MEMORY, `there is not enough graphics memory for ${what}`);
  }
}

/** A browser gives a canvas that is too large a smaller buffer, which would crop the picture. */
export function demandWholeCanvas(renderer: WebGLRenderer): void {
  const gl = renderer.getContext();
  if (!gl.isContextLost()) {
    demandWithin(gl.canvas.width, gl.drawingBufferWidth, "the canvas", "pixels across");
    demandWithin(gl.canvas.height, gl.drawingBufferHeight, "the canvas", "pixels down");
  }
}

export function upload(renderer: WebGLRenderer, texture: DataTexture | CompressedArrayTexture, what: string): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const { width, height, depth } = { depth: 0, ...texture.image };
  demand(!gl.isContextLost(), "the browser has taken WebGL away, as it does when graphics memory runs out");
  demandWithin(Math.max(width, height), gl.getParameter(gl.MAX_TEXTURE_SIZE), what, "pixels on a side");
  demandWithin(depth, gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS), what, "layers");
  texture.needsUpdate = true;
  renderer.initTexture(texture);
  demandMemory(renderer, what);
}
