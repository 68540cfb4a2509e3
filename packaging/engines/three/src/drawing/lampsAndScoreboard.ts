import { CanvasTexture } from "three";
import { dot, facing, radians, unitColor, type Vec2 } from "../base/math";
import type { Panel } from "../generated/manifest";
import { kitOf, type Pack } from "../pack/pack";
import type { DrawList, Program } from "./drawList";
import type { GpuAssets } from "./gpuAssets";
import type { RenderContext } from "./renderContext";

/** What a scoreboard shows. */
interface Shown {
  clock: string;
  score: string;
  sides: { name: string; color: string }[];
}

function paintScoreboard(pen: OffscreenCanvasRenderingContext2D, { clock, score, sides }: Shown): void {
  function write(text: string, [x, y]: Vec2, width: number, size: number, color: string): void {
    Object.assign(pen, {
      font: `bold ${size}px sans-serif`,
      fillStyle: color,
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.fillText(text, x, y, width);
  }
  pen.fillStyle = "#080b16";
  pen.fillRect(0, 0, 640, 256);
  write(clock, [320, 222], 640, 46, "#ffc83c");
  write(score, [320, 142], 600, 124, "#fff");
  sides.forEach(({ name, color }, side) => {
    pen.fillStyle = color;
    pen.fillRect(8 + 316 * side, 8, 308, 62);
    write(name, [162 + 316 * side, 42], 288, 44, dot(unitColor(color), [11, 16, 5]) > 18.8 ? "#000" : "#fff");
  });
}

/** Floodlights and scoreboards. */
export class LampsAndScoreboard {
  private readonly canvas = new OffscreenCanvas(640, 256);
  private readonly picture = new CanvasTexture(this.canvas);
  private painted = "";

  constructor(
    private readonly pack: Pack,
    assets: GpuAssets,
  ) {
    assets.own(this.picture).flipY = false;
  }

  private updateScreen({ frame: { time, conditions } }: RenderContext, score: Vec2): void {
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

  private drawEach(list: DrawList, program: Program, panels: Panel[]): void {
    for (const { center, yaw, size } of panels) {
      const rows = size[1] > 1.5 ? 4 : 1;
      const lamps = [Math.round((rows * size[0]) / size[1]), rows];
      list.draw(program, { center, front: facing(radians(yaw)), size, lamps, picture: this.picture }, 1);
    }
  }

  draw(list: DrawList, context: RenderContext, score: Vec2): void {
    const { lamps, scoreboards } = this.pack.venue;
    this.updateScreen(context, score);
    this.drawEach(list, { name: "panel", pass: "solid" }, lamps);
    this.drawEach(list, { name: "panel", pass: "solid", defines: ["SCREEN"] }, scoreboards);
    this.drawEach(
      list,
      { name: "panel", pass: "blended", defines: ["GLARE"] },
      context.frame.light.floodlit > 0 ? lamps : [],
    );
  }
}
