function scramble(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

export const hashOf = (...parts: number[]): number =>
  parts.reduce((hash, part) => scramble((hash + part + 0x9e3779b9) >>> 0), 0);

/** Uniform in [0, 1). */
export const chance = (...parts: number[]): number => (hashOf(...parts) >>> 8) / 16777216;

/** Uniform in [-1, 1). */
export const jitter = (...parts: number[]): number => 2 * chance(...parts) - 1;
