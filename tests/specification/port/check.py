"""Compares the port with every value in the reference.json and the constant tables of each pack.

Usage: check.py PACK...

Exits with 1 on any mismatch, if a pack cannot be read, or if nothing was compared.
"""

import json
import math
import sys
import zipfile
from collections import Counter, namedtuple

from frame import frame_at
from match import BallKey, Event, Match
from notation import normalised, plan, wrap
from pack import Pack, PackError
from plants import leaf_normal, swayed
from seat import spectator_at
from tables import constant_tables

Measure = namedtuple("Measure", "error tolerance unit")

LENGTH = Measure(lambda a, b: abs(a - b), 0.001, "m")
POINT = Measure(math.dist, 0.001, "m")
# The manual allows 0.1 degrees, which would hide the 0.02 degrees that the guard's band adds.
DEGREES_ALLOWED = 0.01
YAW = Measure(lambda a, b: abs(math.degrees(wrap(math.radians(a - b)))), DEGREES_ALLOWED, "degrees")
PHASES = Measure(lambda a, b: max(YAW.error(p, q) for p, q in zip(a, b, strict=True)), DEGREES_ALLOWED, "degrees")
# The chord between unit vectors is their angle while that is small, and it also catches a wrong length.
DIRECTION = Measure(lambda a, b: math.degrees(math.dist(a, b)), DEGREES_ALLOWED, "degrees")
SHARE = Measure(lambda a, b: abs(a - b), 0.001, "")
SHARE_OF_LAP = Measure(lambda a, b: abs(wrap(math.tau * (a - b))) / math.tau, 0.001, "")
COLOUR = Measure(lambda a, b: max(abs(p - q) for p, q in zip(a, b, strict=True)), 0.001, "")
# A float keeps about seven digits.
TEXEL = Measure(lambda a, b: max(abs(p - q) / max(abs(p), 10) for p, q in zip(a, b, strict=True)), 1e-6, "")
WHOLE = Measure(lambda a, b: abs(a - b), 0, "")

MEASURES = {
    "focus": POINT, "crest": SHARE_OF_LAP, "modes": WHOLE, "fill": SHARE, "excitement": SHARE,
    "occupied": WHOLE, "position": POINT, "height": LENGTH, "yaw": YAW, "pose": WHOLE, "sprite": WHOLE,
    "card": SHARE, "first": COLOUR, "second": COLOUR, "normal": DIRECTION, "swayed": POINT, "windPhases": PHASES,
    "texel": TEXEL,
}


class Tally:
    """The count and the worst error of each kind of value, and the mismatches."""

    def __init__(self):
        self.counts = Counter()
        self.worst = Counter()
        self.mismatches = []

    def compare(self, where, kind, ours, theirs):
        measure = MEASURES[kind]
        error = measure.error(ours, theirs)
        self.counts[kind] += 1
        self.worst[kind] = max(self.worst[kind], error)
        if not error <= measure.tolerance:
            self.mismatches.append(f"{where}: {kind} is {ours}, but the reference has {theirs}")

    def compare_entry(self, where, ours, entry, others):
        """Compares each key of an entry but the others. A key that the port has no value for is a mismatch."""
        for kind in sorted(entry.keys() - others):
            if kind in ours:
                self.compare(where, kind, ours[kind], entry[kind])
            else:
                self.mismatches.append(f"{where}: the port has no value for {kind}")


def check_moment(tally, name, pack, match, moment):
    where = f"{name} at {moment['time']} s"
    frame = frame_at(pack, pack.manifest["scenarios"][0], match, moment["time"], moment["eye"])
    others = {"time", "eye", "leafEye", "modes", "fill", "excitement", "spectators", "leaves", "trees"}
    ours = {"focus": frame.focus, "crest": frame.crest, "windPhases": [math.degrees(p) for p in frame.wind.phases]}
    tally.compare_entry(where, ours, moment, others)

    for kind, field in (("modes", "mode"), ("fill", "fill"), ("excitement", "excitement")):
        for index, (region, theirs) in enumerate(zip(frame.regions, moment[kind], strict=True)):
            tally.compare(f"{where}, region {index}", kind, getattr(region, field), theirs)

    for entry in moment["spectators"]:
        spectator = spectator_at(pack, frame, entry["seat"], moment["eye"])
        ours = spectator._asdict() | {"yaw": math.degrees(spectator.yaw)}
        tally.compare_entry(f"{where}, seat {entry['seat']}", ours, entry, {"seat"})

    eye = moment["leafEye"]
    for entry in moment["leaves"]:
        s, g, i = entry["species"], entry["group"], entry["leaf"]
        ours = {"normal": leaf_normal(pack.species[s]["groups"][g], i, pack.leaves[s][g][i], eye, normalised(eye))}
        tally.compare_entry(f"{where}, species {s}, group {g}, leaf {i}", ours, entry, {"species", "group", "leaf"})

    for entry in moment["trees"]:
        tree = pack.trees[entry["tree"]]
        ours = {"swayed": swayed(frame.wind, tree, pack.species[tree.species], entry["point"])}
        tally.compare_entry(f"{where}, tree {entry['tree']}", ours, entry, {"tree", "point"})


def check_tables(tally, pack):
    for record_file, ours in constant_tables(pack):
        for index, (texel, baked) in enumerate(zip(ours, pack.texels(record_file), strict=True)):
            padded = (*texel, 0, 0, 0)[:4]
            tally.compare(f"{record_file['file']}, texel {index}", "texel", padded, baked)


def check_pack(path):
    pack = Pack(path)
    if "reference" not in pack.manifest:
        raise PackError("it has no reference values")
    reference = json.loads(pack.read(pack.manifest["reference"]))
    kind_of = pack.crowd["events"].index
    tally = Tally()
    tally.compare_entry("the reference", {}, reference, {"events", "ball", "moments", "placedWave"})

    match = Match(
        events=[Event(event["time"], kind_of(event["event"]), event["side"]) for event in reference["events"]],
        ball=[BallKey(key["time"], plan(key["position"]), key["carrier"], key["inPlay"]) for key in reference["ball"]],
    )
    for moment in reference["moments"]:
        check_moment(tally, "the match", pack, match, moment)

    wave = reference["placedWave"]
    match = Match(events=[Event(wave["time"], kind_of("wave"), place=wave["place"])])
    check_moment(tally, "placedWave", pack, match, wave["moment"])
    check_tables(tally, pack)
    return tally


def report(path):
    """Prints the result for one pack, and returns whether it passed."""
    try:
        tally = check_pack(path)
    except (PackError, OSError, ValueError, LookupError, zipfile.BadZipFile) as error:
        print(f"{path}: cannot be checked: {error!r}")
        return False
    print(f"{path}: {tally.counts.total()} values compared, {len(tally.mismatches)} mismatches")
    for kind, measure in MEASURES.items():
        worst = f"worst error {tally.worst[kind]:.2g} {measure.unit}" if tally.counts[kind] else ""
        print(f"  {kind:<11}{tally.counts[kind]:>5}  {worst}".rstrip())
    for mismatch in tally.mismatches[:10]:
        print(f"  MISMATCH {mismatch}")
    return tally.counts.total() > 0 and not tally.mismatches


def main(paths):
    if not paths:
        print(__doc__)
        return 1
    return 0 if all([report(path) for path in paths]) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
