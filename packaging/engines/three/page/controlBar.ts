import type { MatchEvent, Side } from "../src/index";
import type { Cameras } from "./cameras";
import { byId, setText } from "./elements";
import type { FiredEvents } from "./firedEvents";
import { showGoalMarks } from "./goalMarks";
import { conditionOptions, linkTo } from "./link";
import { showNotice } from "./messages";
import { mostFiredEvents, type Playback } from "./playback";
import { clockOf } from "./wording";

const noticeSeconds = 5;

function fillList(id: string, names: readonly string[]): void {
  byId<HTMLSelectElement>(id).prepend(...names.map((name, index) => new Option(name, String(index))));
}

/** The bar under the picture. */
export class ControlBar {
  /** The events that the slider has marks for. */
  private marked?: MatchEvent[];

  constructor(
    private readonly playback: Playback,
    private readonly cameras: Cameras,
    private readonly firedEvents: FiredEvents,
    changed: () => void,
  ) {
    const { scenarios, crowd } = playback.pack;
    const nameOf = ({ name }: { name: string }): string => name;
    fillList("scenario", scenarios.map(nameOf));
    fillList("camera", cameras.choices.map(nameOf));
    fillList("event", crowd.events);
    // The newest rule is likeliest to be the one that the artist wants to try.
    byId("event").value = String(crowd.rules.at(-1)?.event ?? 0);

    const onInput = (id: string, set: (value: number) => void): void =>
      byId(id).addEventListener("input", () => set(Number(byId(id).value)));
    onInput("scenario", (scenario) => playback.begin(scenario));
    onInput("camera", (camera) =>
      camera < 0 ? cameras.orbitFrom(cameras.viewAt(playback.time)) : (cameras.chosen = camera),
    );
    onInput("time", (time) => playback.seek(time));
    for (const { id, condition } of conditionOptions) {
      onInput(id, (value) => playback.player.setConditions({ [condition]: value }));
    }

    const onClick = (id: string, act: () => unknown): void => byId(id).addEventListener("click", act);
    onClick("play", () => (playback.playing = !playback.playing));
    onClick("more", () => this.showPanel(byId("more").ariaExpanded !== "true"));
    onClick("fire", () => this.fire(crowd.events[Number(byId("event").value)], byId("side").value as Side));
    onClick("clear", () => playback.clearFired());
    onClick("copy", () => this.copyLink());
    for (const button of document.querySelectorAll<HTMLElement>("[data-event]")) {
      button.addEventListener("click", () => this.fire(button.dataset.event as string, button.dataset.side as Side));
    }
    byId("picture").addEventListener("pointerdown", () => this.showPanel(false));
    ["input", "click"].forEach((type) => byId("bar").addEventListener(type, changed));
    this.show();
  }

  /** A small screen shows the settings only on demand, over the picture. */
  private showPanel(isOpen: boolean): void {
    byId("more").ariaExpanded = String(isOpen);
    byId("panel").classList.toggle("open", isOpen);
  }

  private fire(kind: string, side: Side): void {
    if (this.playback.fired.length >= mostFiredEvents) {
      showNotice(`A link holds at most ${mostFiredEvents} fired events. Clear the events to fire more.`, noticeSeconds);
      return;
    }
    this.firedEvents.fire(kind, side);
    this.playback.playing = true;
    this.showPanel(false);
  }

  private async copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(this.playback, this.cameras));
      showNotice("The link to this picture is copied.", noticeSeconds);
    } catch {
      // Browsers keep the clipboard from a page that comes over plain HTTP from another machine.
      this.playback.playing = false;
      showNotice("The browser does not let this page copy. Copy the link from the address bar.", noticeSeconds);
    }
  }

  show(): void {
    const { pack, player, scenario, time, duration, playing, score, events, fired } = this.playback;
    const { hour, attendance, windStrength: wind } = player.getConditions();
    if (this.marked !== events) {
      this.marked = events;
      showGoalMarks(this.playback);
    }
    byId("time").max = String(duration);
    byId("clear").disabled = fired.length === 0;
    const lists = { scenario: pack.scenarios.indexOf(scenario), camera: this.cameras.chosen };
    for (const [id, value] of Object.entries({ ...lists, time, hour, attendance, wind })) {
      // Setting a list closes it, even to the value that it has.
      if (byId(id).value !== String(value)) {
        byId(id).value = String(value);
      }
    }
    const texts = {
      play: playing ? "Pause" : "Play",
      clock: clockOf(time),
      score: score.join(" – "),
      hourShown: clockOf(Math.round(60 * hour)),
      windShown: `${Math.round(100 * wind)}%`,
      attendanceShown: `${Math.round(100 * attendance)}%`,
    };
    Object.entries(texts).forEach(([id, text]) => setText(id, text));
  }
}
