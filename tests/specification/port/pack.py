"""Reads a version 2 pack, from a folder or an archive: its manifest, and its tables and records."""

import json
import struct
import zipfile
import zlib
from collections import namedtuple
from math import radians
from pathlib import Path

from notation import add, normalised, plan, sign, subtract, times, turned

Seat = namedtuple("Seat", "block position yaw look region wave rank luck")
Leaf = namedtuple("Leaf", "anchor stem normal")
Tree = namedtuple("Tree", "position yaw_degrees species")

SEAT = ("offset:i16x3 yaw:u16 look:u16 region:u8 shade:u8 wave:u16 rank:u8 luck:u8", "<3hHHBxHBB")
LEAF = ("anchor:f32x3 stem:i8x2 normal:i8x2 lightNormal:i8x2 branch:u16 size:u8 sprite:u8 tint:u8 openness:u8",
        "<3f4b8x")
TREE = ("position:f32x3 yawDegrees:f32 scale:f32 species:u32", "<3ff4xI")
TEXEL = ("texel:f32x4", "<4f")


class PackError(Exception):
    """The pack is not one that can be read."""


def octahedral(a, b):
    """The direction that a pair of signed bytes encodes."""
    x, z = a / 127, b / 127
    y = 1 - abs(x) - abs(z)
    if y < 0:
        x, z = (1 - abs(z)) * sign(x), (1 - abs(x)) * sign(z)
    return normalised((x, y, z))


def pack_root(path):
    """The folder that holds pack.json, on disk or in an archive."""
    if path.is_dir():
        return path
    root = zipfile.Path(path)
    for folder in (root, *root.iterdir()):
        if (folder / "pack.json").exists():
            return folder
    raise PackError("the archive has no pack.json")


class Pack:
    """A pack's manifest and records."""

    def __init__(self, path):
        self.root = pack_root(Path(path))
        self.manifest = json.loads((self.root / "pack.json").read_bytes())
        if (self.manifest["format"], self.manifest["version"]) != ("grandstand-pack", 2):
            raise PackError("it is not a version 2 pack")
        self.crowd = self.manifest["crowd"]
        self.species = self.manifest["species"]
        self.field_center = tuple(self.manifest["fieldCenter"])
        self.field_yaw = radians(self.manifest["fieldYaw"])
        self.seats, self.lead_seats = self._read_seats()
        self.trees = [Tree(r[:3], *r[3:]) for r in self._records(self.manifest["trees"], *TREE)]
        self.leaves = [[self._read_leaves(group) for group in species["groups"]] for species in self.species]

    def read(self, name):
        """The bytes of a file, which must agree with its listing."""
        data = (self.root / name).read_bytes()
        listing = self.manifest["files"][name]
        if (len(data), zlib.crc32(data)) != (listing["bytes"], listing["crc32"]):
            raise PackError(f"{name} does not agree with its listing")
        return data

    def texels(self, record_file):
        """A constant table."""
        return self._records(record_file, *TEXEL)

    def to_world(self, p):
        """Converts a point in plan from field space to the world."""
        return add(plan(turned((p[0], 0, p[1]), self.field_yaw)), self.field_center)

    def to_field(self, p):
        """Converts a point in plan from the world to field space."""
        x, z = subtract(p, self.field_center)
        return plan(turned((x, 0, z), -self.field_yaw))

    def _records(self, record_file, layout, form):
        if record_file["layout"] != layout:
            raise PackError(f"{record_file['file']} has an unknown layout")
        return list(struct.iter_unpack(form, self.read(record_file["file"])))

    def _read_seats(self):
        """Every seat, and the lead seat of each block that has seats, by the block's index."""
        records = self._records(self.crowd["seats"], *SEAT)
        seats, lead_seats = [], {}
        for index, block in enumerate(self.crowd["blocks"]):
            first = len(seats)
            for r in records[first:first + sum(block["rows"])]:
                seats.append(Seat(index, add(block["origin"], times(r[:3], block["step"])), *r[3:]))
            if any(block["rows"]):
                lead_seats[index] = seats[first + next(n for n in block["rows"] if n) // 2]
        return seats, lead_seats

    def _read_leaves(self, group):
        return [Leaf(r[:3], octahedral(*r[3:5]), octahedral(*r[5:7])) for r in self._records(group["leaves"], *LEAF)]
