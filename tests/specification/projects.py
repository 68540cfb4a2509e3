"""Small projects that between them reach the branches of the specification.

Their durations are chosen for the reference match. It has a kick-off at 2 s, an attack at 20 s, a wave at 50 s, a miss
at 110 s, a lull at 130 s, and goals at 24, 200, 260 and 7000 s. Its moments fall a few seconds after those.
"""

import itertools
import struct
import zlib
from collections import namedtuple

# `model` is a file of tests/fixtures on which to find more seats, or None.
Case = namedtuple("Case", "name project model", defaults=(None,))
# Each has a column for each frame.
FRAMES_OF_PICTURES = {"still.png": 1, "long.png": 11}

STANDARD_POSES = ["watching", "clapping", "praying", "arms-spread", "fists-up", "scarf-overhead", "hands-joined",
                  "head-in-hands"]
POSES = STANDARD_POSES + ["flag", "drum", "whistle"]


def picture_of(frames):
    """A PNG of upright bars side by side, each in a colour of its own."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    height, clear = 48, bytes(4)
    row = b"".join(clear + bytes((20 * frame, 90, 160, 255)) * 14 + clear for frame in range(frames))
    header = struct.pack(">IIBBBBB", len(row) // 4, height, 8, 6, 0, 0, 0)
    pixels = zlib.compress((b"\0" + row) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def numbered(prefix, items):
    return [{"id": f"{prefix}{index}"} | item for index, item in enumerate(items)]


def named(**items):
    return [{"id": name, "name": name} | item for name, item in items.items()]


def modes_with(**changes):
    """`attack` and `goal` tie in priority, and so do `groan` and `jeer`."""
    keys = ("center", "amplitude", "period", "duration", "blend", "priority", "shape", "spread", "sync")
    rows = {
        "resting": (1.3, 0.03, 4, 0, 1.6, 0, "cosine", 0.5, 0),
        "attack": (1.5, 0.1, 1.1, 3, 6, 60, "noise", 0.3, 0.4),
        "goal": (1.8, 0.15, 0.53, 12, 5, 60, "bounce", 0.3, 0.2),
        "wave": (1.55, 0.3, 7.7, 45, 1, 40, "cosine", 0, 0),
        "groan": (1.1, 0.05, 3.1, 9, 2.5, 70, "noise", 0.6, 0.7),
        "jeer": (1.6, 0.08, 0.9, 5, 0, 70, "cosine", 0.2, 0.5),
        "display": (1.7, 0.02, 2.3, 15, 5, 50, "noise", 0.5, 0),
    }
    changes = {"display": {"cards": True}} | changes
    return named(**{name: dict(zip(keys, row)) | changes.get(name, {}) for name, row in rows.items()})


def addresses():
    """Each mode leaves out a different third of the poses."""
    rows = []
    for index, (mode, density) in enumerate(itertools.product(modes_with(), ("full", "sparse"))):
        weights = {pose: (index + number) % 3 for number, pose in enumerate(POSES)}
        rows.append({"mode": mode["id"], "density": density, "playback": "cycle" if index % 3 else "hold",
                     "rate": 0.37, "frameRate": 3 + index % 4} | weights)
    return numbered("address", rows)


def rules():
    rows = [("kick-off", "any", "display", 0), ("attack", "any", "attack", 0), ("goal", "for", "goal", 0),
            ("goal", "against", "groan", 0), ("goal", "neutral", "jeer", 0), ("wave", "any", "wave", 0),
            ("miss", "any", "attack", 0), ("miss", "any", "groan", 0.6), ("miss", "any", "jeer", 0),
            ("lull", "neutral", "goal", 0.7), ("flare", "any", "jeer", 0)]
    return numbered("rule", [dict(zip(("event", "relation", "mode", "minimumPassion"), row)) for row in rows])


def animal_obj():
    """A wedge that is too low to sit."""
    return "v -1 0 -3\nv 1 0 -3\nv 1 0 3\nv -1 0 3\nv 0 3 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"


def people():
    """A built-in figure, a person seen from several sides, and strips that do and do not thin out."""
    def person(name, pictures, **keys):
        sheets = [{"file": "still.png", "pose": "watching"} | picture for picture in pictures]
        sheets = [sheet | {"columns": FRAMES_OF_PICTURES[sheet["file"]]} for sheet in sheets]
        return {"id": name, "name": name, "pictures": numbered(name, sheets)} | keys

    sides = [{"file": "long.png"}, {"side": "back"}, {"side": "left"}, {"side": "right"},
             {"side": "angle", "yaw": -40, "elevation": 35}, {"elevation": 70}, {"density": "sparse"},
             {"pose": "whistle", "file": "long.png"}]
    return [person("figure", []), person("turning", sides, share=4),
            person("thinning", [{}, {"density": "sparse"}], people=2), person("strip", [{}], people=2, share=0.5)]


def regions():
    return named(
        home={"side": "home", "passion": 0.8, "occupancy": 1},
        terrace={"side": "home", "passion": 0.9, "stance": "standing", "occupancy": 0.7},
        away={"side": "away", "passion": 0.65, "occupancy": 0.6},
        neutral={"side": "none", "passion": 0.4, "occupancy": 0.9},
        reds={"team": "red", "passion": 0.55, "occupancy": 0.3},
        blues={"team": "blue", "passion": 1, "stance": "ground", "occupancy": 0.8},
        greens={"team": "green", "passion": 0.5, "occupancy": 0.45},
    )


def stands():
    """A block for each region, and two that hold a card display. Each has a side or a corner of the field."""
    places = [(0, -68, 0), (60, -65, -30), (82, 0, -90), (65, 55, -135), (0, 60, 180), (-65, 55, 135), (-70, 0, 90),
              (-60, -55, 30), (22, -68, 0)]
    fans = [{"region": region["id"]} for region in regions()]
    fans += [{"region": region, "display": [[1, 2, 8, "#ff8000"]]} for region in ("home", "neutral")]
    blocks = [{"position": [x, 1, z], "yaw": yaw, "rows": 4, "width": 12, "curve": 25, "structure": "none"} | keys
              for (x, z, yaw), keys in zip(places, fans, strict=True)]
    blocks[0]["removed"] = [[0, 0, 24, "yes"]]  # Its lead seat is then in the second row.
    return named(stand={"blocks": numbered("block", blocks)})


def leaf_groups():
    """Every way to face and to be re-aimed, with a guard so wide that most leaves fail it."""
    facings = [{"facing": "fixed"}, {"facing": "random"}, {"facing": "random", "spreadAxis": "screen"}]
    facings += [{"facing": facing, "upright": upright, "onlyFailing": only_failing}
                for facing in ("eye", "screen") for upright in (False, True) for only_failing in (False, True)]
    groups = [facing | {"reaim": reaim} for facing in facings for reaim in ("edge", "eye", "redraw")]
    groups += [{"facing": "random", "reaim": "redraw", "spread": spread, "spreadAxis": axis, "spreadAcross": 70,
                "spreadUp": 35} for spread in ("pyramid", "cone", "any") for axis in ("tree", "screen")]
    groups.append({"facing": "fixed", "guardAngle": 0})
    return numbered("group", [{"rule": "volume", "count": 12, "guardAngle": 44} | group for group in groups])


def trees():
    groups, most = leaf_groups(), 8
    species = numbered("species", [{"height": 6 + first / 4, "sway": 2.5, "leafGroups": groups[first:first + most]}
                                   for first in range(0, len(groups), most)])
    planted = [{"species": each["id"], "position": [80 + 9 * index, 0, 31 * index - 60], "yaw": 50 + 70 * index}
               for index, each in enumerate(species)]
    reeds = numbered("bed", [{"direction": direction, "yaw": 40, "patches": [{"id": f"{direction}-patch"}]}
                             for direction in ("vertical", "horizontal")])
    return {"species": species, "trees": numbered("tree", planted), "reeds": reeds}


def project(crowd, scenario=None, **keys):
    teams = named(red={"primary": "#d21f2d", "secondary": "#ffffff"},
                  blue={"primary": "#1f5fd0", "secondary": "#ffd634"},
                  green={"primary": "#20a040", "secondary": "#101010"})
    match = {"homeTeam": "red", "awayTeam": "blue", "windStrength": 0.9, "windDirection": 70, "windGusts": 0.7}
    return {
        "format": "grandstand-project", "version": 2, "exportMatches": False,
        "crowd": {"spriteWidth": 48, "restMode": "resting", "waveMode": "wave", "waveWidth": 60, "personalDelay": 1.5,
                  "waveInterval": 0, "arrivingShare": 0.2, "turnLimit": 50} | crowd,
        "teams": teams, "regions": regions(), "stands": stands(), "people": people(),
        "poses": named(**{pose: {"figure": figure} for pose, figure in zip(POSES, itertools.cycle(STANDARD_POSES))}),
        "modes": modes_with(), "addresses": addresses(), "rules": rules(), "customEvents": named(flare={}),
        "scenarios": named(match=match | (scenario or {})),
    } | keys


def cases():
    moved = {"center": [7, -4], "yaw": 25}
    # The long zone wins by its size.
    zones = named(long={"center": [0, -20], "size": [110, 50], "point": [5, -30]},
                  small={"center": [30, 20], "size": [2, 2], "point": [40, 10]},
                  corner={"center": [-30, 25], "size": [20, 10], "point": [-45, 30]})
    return [
        Case("zones-and-trees", project({"gazeTarget": "zone", "tableSize": 64}, field=moved, zones=zones, **trees())),
        Case("ball-and-ring", project(
            {"gazeTarget": "ball", "gazeSmoothing": 6, "waveKind": "ring", "waveTeam": "blue",
             "restDirection": "center", "turnLimit": 15, "attendanceRate": 5},
            field=moved, modes=modes_with(attack={"duration": 9}))),
        Case("carrier-and-shared-yaw", project(
            {"gazeTarget": "carrier", "gazeSmoothing": 0, "blockSharesYaw": True, "leavingMargin": 1,
             "waveInterval": 0.83, "tableSize": 5},
            field=moved, modes=modes_with(wave={"duration": 0.4}))),
        Case("camera-and-chairs", project(
            {"gazeTarget": "camera", "turnLimit": 180, "guardAngle": 0, "personalDelay": 0},
            scenario={"awayTeam": "", "attendance": 0.8}), model="models/chairs.gltf"),
        Case("centre-and-no-wave", project({"gazeTarget": "center", "waveMode": ""}, field=moved,
                                           people=people() + named(animal={"model": "animal.obj", "share": 3}))),
        Case("no-zones-and-level-wave", project({"gazeTarget": "zone"}, modes=modes_with(wave={"amplitude": 0}))),
        Case("no-seats", project({}, stands=[])),
    ]
