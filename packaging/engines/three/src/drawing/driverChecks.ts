import { CompressedArrayTexture, DataTexture, WebGLRenderTarget, type WebGLRenderer } from "three";

// WebGL skips a call that it cannot carry out, and draws on. Each `require` here throws the reason instead.

export const contextIsLost = "the browser has taken WebGL away, as it does when graphics memory runs out";

const contextOf = (renderer: WebGLRenderer): WebGL2RenderingContext => renderer.getContext() as WebGL2RenderingContext;

/** The longest side of a target that can be drawn into. */
export function largestTargetSide(renderer: WebGLRenderer): number {
  const gl = contextOf(renderer);
  const viewport: Int32Array = gl.getParameter(gl.MAX_VIEWPORT_DIMS) ?? [];
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE), ...viewport);
}

function requireWithin(needed: number, limit: number, what: string, unit: string): void {
  if (needed > limit) {
    throw new RangeError(`${what} needs ${needed} ${unit}, and the graphics driver allows ${limit}`);
  }
}

/** Of all calls since the last check. Other errors may be the game's own, and the browser logs them. */
export function requireMemory(renderer: WebGLRenderer, what: string): void {
  const gl = contextOf(renderer);
  for (let error = gl.getError(); error !== gl.NO_ERROR; error = gl.getError()) {
    if (error === gl.OUT_OF_MEMORY) {
      throw new Error(`there is not enough graphics memory for ${what}`);
    }
  }
}

function requireContext(renderer: WebGLRenderer): void {
  if (contextOf(renderer).isContextLost()) {
    throw new Error(contextIsLost);
  }
}

/** A browser gives a canvas that is too large a smaller buffer, which would crop the picture. */
export function requireWholeCanvas(renderer: WebGLRenderer): void {
  const gl = contextOf(renderer);
  if (!gl.isContextLost()) {
    requireWithin(gl.canvas.width, gl.drawingBufferWidth, "the canvas", "pixels across");
    requireWithin(gl.canvas.height, gl.drawingBufferHeight, "the canvas", "pixels down");
  }
}

function uploadTarget(renderer: WebGLRenderer, target: WebGLRenderTarget): void {
  const gl = contextOf(renderer);
  const what = target.depthBuffer ? "the shadow map" : "the table of spectators";
  requireWithin(Math.max(target.width, target.height), largestTargetSide(renderer), what, "pixels on a side");
  const before = renderer.getRenderTarget();
  renderer.setRenderTarget(target);
  const status = gl.checkFramebufferStatus(gl.FRAMEBUFFER);
  renderer.setRenderTarget(before);
  requireMemory(renderer, what);
  requireContext(renderer);
  if (status !== gl.FRAMEBUFFER_COMPLETE) {
    throw new Error(`the graphics driver cannot draw into ${what}`);
  }
}

function uploadTexture(renderer: WebGLRenderer, texture: DataTexture | CompressedArrayTexture): void {
  const gl = contextOf(renderer);
  const what = texture instanceof DataTexture ? "a table of seats, leaves or reeds" : "a sprite sheet";
  const { width, height } = texture.image;
  requireWithin(Math.max(width, height), gl.getParameter(gl.MAX_TEXTURE_SIZE), what, "pixels on a side");
  if (texture instanceof CompressedArrayTexture) {
    requireWithin(texture.image.depth, gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS), what, "layers");
  }
  renderer.initTexture(texture);
  requireMemory(renderer, what);
  requireContext(renderer);
}

/** Uploads the tables, atlases and targets among `assets`. three.js itself shrinks a model's texture to fit. */
export function uploadAll(renderer: WebGLRenderer, assets: Iterable<unknown>): void {
  requireContext(renderer);
  for (const asset of assets) {
    if (asset instanceof WebGLRenderTarget) {
      uploadTarget(renderer, asset);
    } else if (asset instanceof DataTexture || asset instanceof CompressedArrayTexture) {
      uploadTexture(renderer, asset);
    }
  }
}
