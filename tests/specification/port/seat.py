"""The rules of a seat: who is there, and their height, facing, pose, sprite and clothes."""

import math
from collections import namedtuple
from itertools import accumulate

from character import baked_sprite
from notation import (add, band, clamp, colour, fract, heading, length, mix, plan, scramble, smoothstep,
                      subtract, times, to_chance, wrap, yaw_of)

Spectator = namedtuple("Spectator", "occupied position height yaw pose sprite card first second")

POSES, CLIP_START, WEARS_KIT, FIRST_COLOUR, SECOND_COLOUR, FADE, POSE_IN_MODE = 1, 2, 3, 4, 5, 6, 16
EVERYDAY_COLOURS = [colour(text) for text in """
    #2b2b2f #46484e #75787d #aaadb0 #e9e7e1 #d9dde2 #283655 #34456b
    #4f6f96 #93b1cf #5b6343 #3c5a4c #6a4c38 #c2b092 #73363e #b89548""".split()]


def personal(seat, purpose):
    return to_chance(scramble(seat.rank + 256 * seat.luck + 65536 * purpose))


def person_in(crowd, seat):
    return crowd["persons"][seat.look & 1023]


def row_yaw(seat):
    return math.tau * seat.yaw / 65536


def who_is_there(seat, person, region):
    """Whether the seat is occupied, and its density."""
    order = (seat.rank + 0.5) / 256
    if person["thinsOut"] and order >= region.fill:
        return order < 2 * region.fill, 1
    return order < region.fill, 0 if person["thinsOut"] else region.density


def height_of(crowd, frame, seat):
    """The spectator's height, card and pose mode."""
    region = frame.regions[seat.region]
    sharpness = crowd["waveLap"] / (2 * crowd["waveWidth"]) if crowd["waveKind"] == "pulse" else 1
    lift = 0.5 + 0.5 * math.cos(min(abs(wrap(math.tau * (frame.crest - seat.wave / 65536))) * sharpness, math.pi))
    delay = crowd["personalDelay"] * seat.luck / 255
    poses = personal(seat, POSES) < region.share_who_pose
    height, card, pose_mode = 0, 0, crowd["restMode"]
    for i, blend in enumerate(region.blends):
        mode = crowd["modes"][blend.mode]
        is_wave = blend.mode == crowd["waveMode"]
        has_cards = mode["cards"]
        if is_wave:
            h = mode["center"] + mode["amplitude"] * (2 * lift - 1)
        else:
            h = frame.heights[blend.mode][seat.look >> 10]
        weight = 1 if i == 0 else smoothstep(0, max(mode["blend"], 0.0001), blend.age - delay)
        height = mix(height, blend.offset + blend.gain * h, weight)
        card = mix(card, 1 if has_cards else 0, weight)
        if weight > 0.25 and (poses or has_cards):
            pose_mode = crowd["restMode"] if is_wave and lift <= 0.4 else blend.mode
    return height, card if region.cards else 0, pose_mode


def facing_of(pack, frame, seat):
    crowd = pack.crowd
    if crowd["blockSharesYaw"]:
        seat = pack.lead_seats[seat.block]
    if person_in(crowd, seat)["painted"]:
        return row_yaw(seat)
    place = plan(seat.position)
    rest = row_yaw(seat)
    if crowd["restDirection"] == "center":
        rest = yaw_of(subtract(pack.field_center, place), rest)
    limit = math.radians(crowd["turnLimit"])
    return rest + clamp(wrap(yaw_of(subtract(frame.focus, place), rest) - rest), -limit, limit)


def pose_of(weights, choice):
    total = sum(weights)
    if total == 0:
        return 0
    return sum(running / total <= choice for running in accumulate(weights[:-1]))


def view_of(clip, yaw, to_eye):
    """The view that shows for a spectator whose facing is yaw, and its turn."""
    eye_yaw = yaw_of(plan(to_eye), yaw)

    def turn(view):
        return wrap(yaw + math.radians(view.get("yaw", 0)) - eye_yaw)

    def nearness(view):
        elevation = math.radians(view.get("elevation", 0))
        return math.cos(turn(view)) * math.cos(elevation) * length(plan(to_eye)) + math.sin(elevation) * to_eye[1]

    view = max(clip, key=nearness)
    return view, turn(view)


def everyday(c):
    return times(EVERYDAY_COLOURS[math.floor(16 * c)], mix(0.82, 1, fract(16 * c)))


def clothes_of(seat, region):
    """The spectator's first and second colours."""
    draw = personal(seat, WEARS_KIT) / max(region.share_in_kit, 0.000001)
    if draw >= 1:
        return everyday(personal(seat, FIRST_COLOUR)), everyday(personal(seat, SECOND_COLOUR))
    first, second = reversed(region.kit) if draw < 0.12 else region.kit
    fade = mix(0.8, 1, personal(seat, FADE))
    return times(first, fade), times(second, fade)


def spectator_at(pack, frame, index, eye):
    """The spectator in a seat. The yaw is their billboard's."""
    crowd, seat = pack.crowd, pack.seats[index]
    person, region = person_in(crowd, seat), frame.regions[seat.region]
    occupied, density = who_is_there(seat, person, region)

    height, card, pose_mode = height_of(crowd, frame, seat)
    step = crowd["blocks"][seat.block]["standingStep"] * smoothstep(1.35, 1.55, height)
    position = add(seat.position, times(heading(row_yaw(seat)), step))

    mode, clocks = crowd["modes"][pose_mode], frame.clocks[pose_mode][density]
    pose = pose_of(mode["poses"][density]["weights"], fract(personal(seat, POSE_IN_MODE + pose_mode) + clocks.cycle))

    yaw = facing_of(pack, frame, seat)
    ahead = (1 - mode["sync"]) * personal(seat, CLIP_START)
    if person.get("character", -1) >= 0:
        character = crowd["characters"]["all"][person["character"]]
        clip = character["clips"][character["poseClips"][pose]]
        chest = add(position, (0, height - 0.4, 0))
        sprite, yaw = baked_sprite(character, clip, chest, height, yaw, clocks.frames / clip["length"] + ahead, eye)
        sprite += person["firstSprite"]
    else:
        view, turn = view_of(person["clips"][2 * pose + density], yaw, subtract(eye, seat.position))
        sprite = view["first"] + math.floor(clocks.frames + ahead * view.get("stagger", 4)) % view["count"]
        most = math.pi / 2 - band(crowd["guardAngle"])
        yaw += clamp(turn, -most, most) - turn

    first, second = clothes_of(seat, region)
    return Spectator(occupied, position, height, wrap(yaw), pose, sprite, card, first, second)
