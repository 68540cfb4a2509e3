import { Color } from "three";
import { kitOf, sides } from "../src/index";
import { byId, setText } from "./elements";
import { showNotice } from "./messages";
import type { Playback } from "./playback";
import { clockOf, teamName } from "./wording";

/** Seconds from where a mark takes the match to its goal. */
const leadIn = 4;

/** Puts each side's colour and name by the score, and a mark for each of its goals along the slider. */
export function showGoalMarks(playback: Playback): void {
  const { pack, player, duration } = playback;
  const marks = [0, 1].flatMap((side) => {
    const [team, { primary }] = [teamName(pack, player.getConditions(), side), kitOf(player.getConditions(), side)];
    const { r, g, b } = new Color(primary);
    // Black and white contrast equally with this luminance.
    const isLight = 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18;
    byId("bar").style.setProperty(`--${sides[side]}-kit`, primary);
    byId("bar").style.setProperty(`--${sides[side]}-letter`, isLight ? "#000" : "#fff");
    setText(`${sides[side]}Team`, team);

    return playback.goals(side).map((time) => {
      const scorer = team.toLowerCase() === sides[side] ? "" : ` by ${team}`;
      const title = `${["Home", "Away"][side]} goal${scorer} at ${clockOf(time)}`;
      const mark = document.createElement("button");
      Object.assign(mark, { className: `badge ${sides[side]}`, textContent: "HA"[side], title, ariaLabel: title });
      mark.style.left = `${(100 * time) / duration}%`;
      mark.addEventListener("click", () => {
        playback.seek(time - leadIn);
        // A touch screen shows no tooltip.
        showNotice(title, leadIn);
      });
      return { time, mark };
    });
  });
  byId("goals").replaceChildren(...marks.sort((one, other) => one.time - other.time).map(({ mark }) => mark));
}
