import { CanvasTexture, Group, type Mesh, type ShaderMaterialParameters } from "three";
import { facing, radians, unitColor, type Vec2 } from "../base/math";
import type { Panel } from "../generated/manifest";
import { kitOf, type Pack } from "../pack/pack";
import type { Frame } from "../tables/frameTables";
import type { GpuAssets } from "./gpuAssets";
import { unlitQuads } from "./unlitQuads";

/** What a scoreboard shows. */
interface Shown {
  clock: string;
  score: string;
  sides: { name: string; color: string }[];
}

function paintScoreboard(pen: OffscreenCanvasRenderingContext2D, { clock, score, sides }: Shown): void {
  function write(text: string, [x, y]: Vec2, width: number, size: number, color: string): void {
    Object.assign(pen, { font: `bold ${size}px sans-serif`, fillStyle: color });
    pen.fillText(text, x, y, width);
  }
  Object.assign(pen, { fillStyle: "#080b16", textAlign: "center", textBaseline: "middle" });
  pen.fillRect(0, 0, 640, 256);
  write(clock, [320, 222], 640, 46, "#ffc83c");
  write(score, [320, 142], 600, 124, "#fff");
  sides.forEach(({ name, color }, side) => {
    pen.fillStyle = color;
    pen.fillRect(8 + 316 * side, 8, 308, 62);
    const [red, green, blue] = unitColor(color);
    write(name, [162 + 316 * side, 42], 288, 44, 11 * red + 16 * green + 5 * blue > 18.8 ? "#000" : "#fff");
  });
}

/** Floodlights and scoreboards. */
export class LampsAndScoreboard extends Group {
  private readonly canvas = new OffscreenCanvas(640, 256);
  private readonly picture = new CanvasTexture(this.canvas);
  private painted = "";
  private readonly pack: Pack;
  private readonly glare: Mesh[];

  constructor(assets: GpuAssets) {
    super();
    this.pack = assets.pack;
    assets.own(this.picture).flipY = false;
    const addAll = (panels: Panel[], parameters: ShaderMaterialParameters): Mesh[] =>
      panels.map(({ center, yaw, size }) => {
        const rows = size[1] > 1.5 ? 4 : 1;
        const lamps = [Math.round((rows * size[0]) / size[1]), rows];
        const values = { center, front: facing(radians(yaw)), size, lamps, picture: this.picture };
        const mesh = unlitQuads(assets, "panel", 1, values, parameters);
        this.add(mesh);
        return mesh;
      });
    const { lamps, scoreboards } = this.pack.venue;
    addAll(lamps, {});
    addAll(scoreboards, { defines: { SCREEN: "" } });
    this.glare = addAll(lamps, { defines: { GLARE: "" }, transparent: true, depthWrite: false });
  }

  show({ time, conditions, light }: Frame, score: Vec2): void {
    this.glare.forEach((mesh) => (mesh.visible = light.floodlit > 0));
    const shown: Shown = {
      clock: `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`,
      score: this.pack.venue.sport === "stage" ? "LIVE" : score.join(" - "),
      sides: [conditions.homeTeam, conditions.awayTeam].map((team, side) => ({
        name: (this.pack.teams[team] ?? ["home", "away"][side]).toUpperCase(),
        color: kitOf(conditions, side).primary,
      })),
    };
    const pen = this.canvas.getContext("2d");
    if (pen && this.painted !== JSON.stringify(shown)) {
      this.painted = JSON.stringify(shown);
      paintScoreboard(pen, shown);
      this.picture.needsUpdate = true;
    }
  }
}
