import type * as Stored from "../../generated/manifest";
import { demand, seasons, type Pack } from "../pack";
import { eventLayout, spriteLayout, standardEvents } from "../records";

// prettier-ignore
const poses = [
  "watching", "clapping", "praying", "arms-spread", "fists-up", "scarf-overhead", "hands-joined", "head-in-hands",
];

/** Version 1 kept sprites in a grid of whole cells. `tops` gave how much of its cell's height each uses, in 255ths. */
type GridAtlas = Stored.Sheet & { columns: number; rows: number; tops: number[] };

function migrateAtlas(atlas: GridAtlas, isCropped: boolean, added: Pack["files"]): void {
  const { cellWidth, cellHeight, columns, rows, tops } = atlas;
  demand([columns, rows, ...tops].every(Number.isInteger), "a sheet's grid is not in whole numbers");
  const sprites = tops.flatMap((top, index) => {
    const height = isCropped ? Math.max(1, Math.ceil((top * cellHeight) / 255)) : cellHeight;
    const [row, above] = [Math.floor(index / columns), cellHeight - height];
    const onPage = [(index % columns) * cellWidth, (row % rows) * cellHeight + above];
    return [...onPage, cellWidth, height, 0, above, Math.floor(row / rows), 0];
  });
  const file = `migrated-sprites-${added.size}.bin`;
  added.set(file, new Uint8Array(new Uint16Array(sprites).buffer));
  Object.assign(atlas, {
    sprites: { layout: spriteLayout.text, file },
    pageWidth: columns * cellWidth,
    pageHeight: rows * cellHeight,
    color: atlas.color.map((name) => [name]),
    mask: atlas.mask.map((name) => [name]),
  });
}

/** The keys that version 1 could leave out. */
function fillInDefaults(manifest: Stored.Manifest): void {
  const fillIn = (items: object[], defaults: object): void =>
    items.forEach((item) => Object.assign(item, { ...defaults, ...item }));
  const { crowd, species, cameras, scenarios } = manifest;
  const venue = { sport: "football", lamps: [], scoreboards: [] };
  fillIn([manifest], { fieldCenter: [0, 0], fieldYaw: 0, reeds: [], venue });
  fillIn([crowd], { sharesNearCards: false });
  fillIn(crowd.modes, { cards: false });
  fillIn(crowd.regions, { side: "none", cards: false });
  fillIn(crowd.blocks, { standingStep: 0 });
  fillIn(species, { sway: 1, hull: { center: [0, 0, 0], radius: 0, halfHeight: 0 }, impostors: [] });
  const groups = species.flatMap((each) => each.groups);
  fillIn(groups, { onlyFailing: false, reaim: "edge", spread: "stem", spreadAcross: 45, spreadUp: 45 });
  fillIn(groups, { seasons: seasons.map(() => ({ share: 1, turn: 0, color: "#ffffff" })) });
  fillIn(groups, { levels: [1, 1.35, 1.85].map((scale, halvings) => ({ halvings, scale })) });
  fillIn(cameras, { followAcross: 0.35, director: false, changesEnds: false });
  fillIn(scenarios, { windGusts: 0.4, indoors: false });
}

/** Turns a manifest of version 1, not yet checked, into one of version 2. Puts the files that it makes in `added`. */
export function migrateManifest(manifest: Stored.Manifest, added: Pack["files"]): void {
  fillInDefaults(manifest);
  const { crowd, species, reeds, scenarios } = manifest;
  Object.assign(crowd, { poses, events: standardEvents });
  crowd.rules.forEach((rule) => (rule.event = standardEvents.indexOf(String(rule.event))));
  for (const person of crowd.persons) {
    // A front view and a back view of each clip came in turn.
    const views = person.clips.flat();
    person.clips = views.flatMap((front, at) => (at % 2 === 0 ? [[front, { ...views[at + 1], yaw: 180 }]] : []));
  }
  for (const owner of [crowd, ...species.flatMap(({ groups, impostors }) => [...groups, ...impostors]), ...reeds]) {
    migrateAtlas(owner.sheet as GridAtlas, owner === crowd, added);
  }
  for (const { events } of scenarios) {
    if (events.layout === "time:f64 place:f32x2 kind:u8 team:u8 period:u8 unused:u8x5") {
      events.layout = eventLayout([]).text;
    }
  }
}
