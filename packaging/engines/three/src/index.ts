export type { RegionFrame } from "./crowd/frame";
export type { Spectator } from "./crowd/spectator";
export { PackView, type ViewOptions } from "./drawing/view";
export type { Lighting } from "./light";
export type { Vec2, Vec3 } from "./math";
export type { Conditions, Pack } from "./pack/pack";
export { fetchPack, readPack, type ReadFile } from "./pack/read";
export type { EventKind, Side } from "./pack/records";
export { Player, type Frame } from "./player";
