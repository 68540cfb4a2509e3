"""The rules of a character's billboard: which of its baked sprites shows."""

import itertools
import math

from notation import fract, heading, plan, subtract, yaw_of


def baked_yaws(character, clip):
    return character["yaws"] // 2 + 1 if clip["mirrored"] else character["yaws"]


def stance_of(heads, height):
    return sum(height < lower + 0.35 * (higher - lower) for higher, lower in itertools.pairwise(heads))


def nearest_view(character, facing, to_eye):
    """The numbers of its elevation and its yaw."""
    def nearness(view):
        elevation = math.radians(character["elevations"][view[0]])
        x, _, z = heading(facing + math.tau * view[1] / character["yaws"])
        return (x * to_eye[0] + z * to_eye[2]) * math.cos(elevation) + to_eye[1] * math.sin(elevation)

    return max(itertools.product(range(len(character["elevations"])), range(character["yaws"])), key=nearness)


def baked_sprite(character, clip, chest, height, facing, phase, eye):
    """The sprite, counted from the person's first, and the billboard's yaw."""
    to_eye = subtract(eye, chest)
    ring, yaw = nearest_view(character, facing, to_eye)
    yaws = baked_yaws(character, clip)
    frames = [clip["frames"]] + [clip["raisedFrames"]] * (len(character["elevations"]) - 1)
    sprite = clip["firstSprite"] + yaws * (stance_of(clip["stances"], height) * sum(frames) + sum(frames[:ring]))
    sprite += (yaw if yaw < yaws else character["yaws"] - yaw) * frames[ring]
    return sprite + math.floor(fract(phase) * frames[ring] + 0.5) % frames[ring], yaw_of(plan(to_eye), 0)
