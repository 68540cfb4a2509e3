"""Imports packs that are damaged, newer or half copied."""

import io
import json
import struct
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

from support import KIT_PACKS, errors_in, godot, new_project, script

GOOD = (KIT_PACKS / "ball-and-ring.gspack").read_bytes()


def repacked(change=None, files=None, is_listed=True):
    """`change` edits the manifest. `files` has a function that changes each of some files, or None to drop it."""
    source = zipfile.ZipFile(io.BytesIO(GOOD))
    contents = {name: source.read(name) for name in source.namelist()}
    manifest = json.loads(contents["pack.json"])
    for name, edit in (files or {}).items():
        contents[name] = edit and edit(contents[name])
        if edit and is_listed:
            manifest["files"][name] = {"bytes": len(contents[name]), "crc32": zlib.crc32(contents[name])}
    if change:
        change(manifest)
    if "pack.json" not in (files or {}):
        contents["pack.json"] = json.dumps(manifest)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in contents.items():
            if data is not None:
                archive.writestr(name, data)
    return output.getvalue()


def with_byte_changed(name):
    at = GOOD.index(zipfile.ZipFile(io.BytesIO(GOOD)).read(name)) + 40
    return GOOD[:at] + bytes([GOOD[at] ^ 1]) + GOOD[at + 1:]


def with_huge_entry():
    at = GOOD.rindex(b"PK\1\2") + 24
    return GOOD[:at] + struct.pack("<I", 2_000_000_000) + GOOD[at + 4:]


def with_character(**keys):
    return repacked(lambda manifest: manifest["crowd"]["characters"]["all"][0].update(keys))


def with_clip(**keys):
    return repacked(lambda manifest: manifest["crowd"]["characters"]["all"][0]["clips"][0].update(keys))


def with_person(**keys):
    return repacked(lambda manifest: next(each for each in manifest["crowd"]["persons"] if "skin" in each).update(keys))


def with_bytes(name, at, written):
    return repacked(files={f"crowd-characters-{name}.bin": lambda data: data[:at] + written + data[at + len(written):]})


BAD = {
    "it is empty": b"",
    "only half copied": GOOD[:len(GOOD) // 2],
    "not a ZIP archive": b"version https://git-lfs.github.com/spec/v1\n",
    "would unpack to more": with_huge_entry(),
    "crowd-seats.bin is damaged: its checksum": with_byte_changed("crowd-seats.bin"),
    "exactly one pack.json": repacked(files={"pack.json": None}),
    "pack.json, line 1": repacked(files={"pack.json": lambda text: b"{]"}),
    "not a Grandstand pack": repacked(files={"pack.json": lambda text: b"[]"}),
    "version 3, newer than this add-on": repacked(lambda manifest: manifest.update(version=3)),
    "/crowd/persons/1/clips/0: must be of the type object": repacked(lambda manifest: manifest.update(version=1)),
    "/crowd/modes/1/period": repacked(lambda manifest: manifest["crowd"]["modes"][1].update(period=0)),
    "/crowd/seats: is missing": repacked(lambda manifest: manifest["crowd"].pop("seats")),
    "a mode that does not exist": repacked(lambda manifest: manifest["crowd"].update(restMode=60)),
    "rows do not add up": repacked(lambda manifest: manifest["crowd"]["blocks"][0].update(rows=[999])),
    "crowd-seats.bin is missing": repacked(files={"crowd-seats.bin": None}),
    "from another export": repacked(files={"crowd-seats.bin": lambda data: data[::-1]}, is_listed=False),
    "seat 0 names a region": repacked(files={"crowd-seats.bin": lambda data: data[:10] + b"\xff" + data[11:]}),
    "not finite": repacked(files={"tables-crowd.bin": lambda data: b"\xff" * 4 + data[4:]}),
    "mask-1.png is not the size": repacked(files={"crowd-sheet-mask-1.png": lambda data: data[:16] + data[17:]}),
    "mask-1.png is not a picture": repacked(files={"crowd-sheet-mask-1.png": lambda data: data[:100]}),
    "scenery.glb is not a model": repacked(files={"scenery.glb": lambda data: data[:100]}),
    "/character: names a character": repacked(lambda manifest: manifest["crowd"].pop("characters")),
    "/skin: names a skin": with_person(skin=60000),
    "/firstSprite: names a sprite": with_person(firstSprite=65535),
    "/clips: must be empty for a character": with_person(clips=[[{"first": 0, "count": 1}]]),
    "/characters/all/0/yaws: 0.0 is out of range": with_character(yaws=0),
    "/characters/all/0/rows: names a texel": with_character(rows=10 ** 6),
    "/characters/all/0/lowerBones": with_character(lowerBones=256),
    "/characters/all/0/stanceRows": with_character(stanceRows=10 ** 6),
    "/characters/all/0/grounds": with_character(grounds=[0], elevations=[0, 45]),
    "/characters/all/0/poseClips: must have": with_character(poseClips=[]),
    "/characters/all/0/firstVertex": with_character(firstVertex=10 ** 8),
    "/levels/0: names a triangle": with_character(levels=[{"first": 10 ** 8, "count": 1}] * 3),
    "/clips/0/seatedLoop: names a row": with_clip(seatedLoop=10 ** 6),
    "/clips/0/stances: must go from the highest": with_clip(stances=[1.2, 1.7]),
    "vertex 0 has no place": with_bytes("vertices", 0, struct.pack("<f", float("inf"))),
    "vertex 1 names a bone": with_bytes("vertices", 32 + 27, b"\xff"),
    "triangle 2 names a vertex": with_bytes("triangles", 2 * 6 + 4, b"\xff\xff"),
    "/characters/bones: has a number that is not finite": with_bytes("bones", 16, struct.pack("<f", float("nan"))),
    "triangles.bin ends in the middle": repacked(files={"crowd-characters-triangles.bin": lambda data: data[:-2]}),
}


class BadPacks(unittest.TestCase):
    def setUp(self):
        self.project = new_project(Path(self.enterContext(tempfile.TemporaryDirectory())))

    def imported(self):
        output = godot(self.project, "--import", allows_errors=True)
        self.assertNotIn("SCRIPT ERROR", output)
        return "\n".join(errors_in(output))

    def test_each_error_names_the_file_and_the_cause(self):
        for index, data in enumerate(BAD.values()):
            (self.project / f"{index}.gspack").write_bytes(data)
        errors = self.imported()
        for index, cause in enumerate(BAD):
            with self.subTest(cause):
                self.assertRegex(errors, f"res://{index}.gspack was not imported: .*{cause}")

    def test_the_earlier_import_stays_usable_until_a_good_pack_replaces_it(self):
        pack = self.project / "town.gspack"
        steps = [(GOOD, "^$", "match"), (BAD["only half copied"], "half copied.*earlier import", "match"),
                 (repacked(lambda manifest: manifest["scenarios"][0].update(name="final")), "^$", "final")]
        for data, errors, scenario in steps:
            pack.write_bytes(data)
            self.assertRegex(self.imported(), errors)
            self.assertIn(f"scenario {scenario}, occupied true", script(self.project, "describe.gd"))


unittest.main()
