import type { EventKind, Side } from "../src/pack/records";
import { hasOption, indexOption, numberOption, writeOptions } from "./addressOptions";
import type { Cameras } from "./cameras";
import type { Playback } from "./playback";

export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

/** Seconds from a goal's mark on the slider to the goal. */
const leadIn = 4;

const clockOf = (time: number): string => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;

/** The bar under the picture. */
export class ControlBar {
  constructor(
    private readonly playback: Playback,
    private readonly cameras: Cameras,
    changed: () => void,
  ) {
    const { pack, player } = playback;
    const named = (id: string, items: { name: string }[]): number => {
      byId<HTMLSelectElement>(id).prepend(...items.map(({ name }, index) => new Option(name, String(index))));
      return indexOption(id, items);
    };
    const setters: Record<string, (value: number) => void> = {
      scenario: (value) => {
        playback.begin(value);
        const goals = [...playback.goals(0), ...playback.goals(1)];
        byId("goals").replaceChildren(...goals.map((time) => new Option("", String(Math.max(0, time - leadIn)))));
      },
      camera: (value) => (cameras.chosen = value),
      time: (value) => (playback.time = value),
      hour: (hour) => player.setConditions({ hour }),
      attendance: (attendance) => player.setConditions({ attendance }),
      wind: (windStrength) => player.setConditions({ windStrength }),
    };
    setters.scenario(named("scenario", pack.scenarios));
    setters.camera(named("camera", cameras.choices));
    playback.playing = !hasOption("time");
    this.show();
    for (const [id, set] of Object.entries(setters)) {
      const input = byId(id);
      input.addEventListener("input", () => set(Number(input.value)));
      if (input.type === "range" && hasOption(id)) {
        input.value = String(numberOption(id));
        set(Number(input.value));
      }
    }
    byId("play").addEventListener("click", () => (playback.playing = !playback.playing));
    for (const button of document.querySelectorAll<HTMLElement>("[data-event]")) {
      button.addEventListener("click", () => {
        playback.addEvent(button.dataset.event as EventKind, button.dataset.side as Side);
        playback.playing = true;
      });
    }
    ["input", "click"].forEach((type) => byId("bar").addEventListener(type, changed));
    ["change", "click"].forEach((type) => byId("bar").addEventListener(type, () => this.updateAddress()));
    byId("bar").hidden = hasOption("bare");
  }

  private updateAddress(): void {
    const { scenario, time, player } = this.playback;
    const { hour, attendance, windStrength } = player.getConditions();
    const camera = this.cameras.chosen < 0 ? undefined : this.cameras.choices[this.cameras.chosen].name;
    writeOptions({ scenario: scenario.name, camera, time: time.toFixed(1), hour, attendance, wind: windStrength });
  }

  show(): void {
    const { pack, player, scenario, time, duration, playing, score } = this.playback;
    const { hour, attendance, windStrength } = player.getConditions();
    byId("time").max = String(duration);
    const values = {
      scenario: pack.scenarios.indexOf(scenario),
      camera: this.cameras.chosen,
      time,
      hour,
      attendance,
      wind: windStrength,
    };
    for (const [id, value] of Object.entries(values)) {
      // Setting a list closes it, even to the value that it has.
      if (byId(id).value !== String(value)) {
        byId(id).value = String(value);
      }
    }
    const texts = {
      play: playing ? "Pause" : "Play",
      clock: clockOf(time),
      score: score.join(" – "),
      hourShown: clockOf(60 * hour),
      windShown: `${Math.round(100 * windStrength)}%`,
      attendanceShown: `${Math.round(100 * attendance)}%`,
    };
    Object.entries(texts).forEach(([id, text]) => byId(id).textContent !== text && (byId(id).textContent = text));
  }
}
