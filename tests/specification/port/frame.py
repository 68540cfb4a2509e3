"""The rules of a frame: each mode's heights and clocks, the wave's crest, the focus and the wind."""

import math
from collections import namedtuple

from match import BallKey
from notation import add, chance, fract, heading, jitter, mix, mix_vectors, plan, smoothstep, times
from region import region_frame

Clocks = namedtuple("Clocks", "cycle frames")
Wind = namedtuple("Wind", "force gusts phases")
Frame = namedtuple("Frame", "regions heights clocks crest focus wind")


def swing_of(mode, p, c):
    if mode["shape"] == "cosine":
        return math.cos(math.tau * c)
    if mode["shape"] == "bounce":
        return 2 * abs(math.cos(math.pi * c)) - 1
    k = math.floor(2 * c)

    def noise(track):
        return mix(jitter(3, track, k), jitter(3, track, k + 1), smoothstep(0, 1, 2 * c - k))

    return mix(noise(p), noise(64), mode["sync"])


def heights_of(mode, table_size, t):
    heights = []
    for p in range(table_size):
        amplitude = mode["amplitude"] * (1 - mode["spread"] * chance(1, p))
        period = mode["period"] * (1 + 0.3 * mode["spread"] * (1 - mode["sync"]) * jitter(2, p))
        c = t / period + (1 - mode["sync"]) * p / table_size
        heights.append(mode["center"] + amplitude * swing_of(mode, p, c))
    return heights


def clocks_of(poses, t):
    """The clocks of a mode at one density."""
    n = sum(weight > 0 for weight in poses["weights"])
    cycle = fract(t * poses["rate"] / n) if poses["playback"] == "cycle" and n > 0 else 0
    return Clocks(cycle, 5040 * fract(t * poses["frameRate"] / 5040))


def placed_wave(crowd, match, t):
    """The event from whose place the wave starts, or None."""
    kinds = {rule["event"] for rule in crowd["rules"] if rule["mode"] == crowd["waveMode"]}
    events = [event for event in match.events if event.time <= t and event.kind in kinds]
    if not events or events[-1].place is None:
        return None
    modes = crowd["modes"]
    life = modes[crowd["waveMode"]]["duration"] + modes[crowd["restMode"]]["blend"] + crowd["personalDelay"]
    return events[-1] if t - events[-1].time < life else None


def crest_of(pack, match, t):
    crowd = pack.crowd
    if crowd["waveMode"] == -1:
        return 0
    if crowd["waveKind"] == "ring":
        lap = crowd["modes"][crowd["waveMode"]]["period"]
    else:
        lap = crowd["waveLap"] / crowd["waveSpeed"]
    event = placed_wave(crowd, match, t)
    if event is None or not pack.lead_seats:
        return fract(t / lap)
    seat = min(pack.lead_seats.values(), key=lambda lead: math.dist(plan(lead.position), event.place))
    return fract(seat.wave / 65536 + (t - event.time) / lap)


def ball_at(keys, s):
    """The ball at a time, or None if there are no keys."""
    if not keys:
        return None
    if s < keys[0].time:
        return keys[0]
    for a, b in zip(keys, keys[1:]):
        if s < b.time:
            u = (s - a.time) / (b.time - a.time)
            return BallKey(s, mix_vectors(a.position, b.position, u), mix_vectors(a.carrier, b.carrier, u), a.in_play)
    return keys[-1]


def distance_to_zone(zone, p):
    return math.hypot(*(max(0, abs(p[i] - zone["center"][i]) - zone["size"][i] / 2) for i in (0, 1)))


def target_at(pack, match, s):
    """The crowd's target, in field space."""
    crowd = pack.crowd
    ball = ball_at(match.ball, s)
    if ball is None or not ball.in_play:
        return (0, 0)
    position = pack.to_field(ball.position)
    if crowd["gazeTarget"] == "ball":
        return position
    if crowd["gazeTarget"] == "carrier":
        return pack.to_field(ball.carrier)
    if not crowd["zones"]:
        return (0, 0)
    return min(crowd["zones"], key=lambda zone: distance_to_zone(zone, position))["point"]


def focus_of(pack, match, t, eye):
    crowd = pack.crowd
    if crowd["gazeTarget"] == "center":
        return pack.field_center
    if crowd["gazeTarget"] == "camera":
        return plan(eye)
    step = crowd["gazeSmoothing"] / 16
    if step < 0.0001:
        return pack.to_world(target_at(pack, match, t))
    total, weights = (0, 0), 0
    for i in range(16):
        s = (math.floor(t / step) - i) * step
        age = (t - s) / crowd["gazeSmoothing"]
        weight = age * (1 - age)
        total = add(total, times(target_at(pack, match, s), weight))
        weights += weight
    return pack.to_world(times(total, 1 / weights))


def wind_of(conditions, t):
    force = times(heading(math.radians(conditions["windDirection"])), conditions["windStrength"])
    phases = [math.tau * fract(rate * t) for rate in (0.3, 0.9, 4.2, 0.045)]
    return Wind(force, conditions["windGusts"], phases)


def frame_at(pack, conditions, match, t, eye):
    """The frame at time t. The eye matters only to a crowd that turns to the camera."""
    crowd = pack.crowd
    return Frame(
        regions=[region_frame(crowd, region, conditions, match, t) for region in crowd["regions"]],
        heights=[heights_of(mode, crowd["tableSize"], t) for mode in crowd["modes"]],
        clocks=[[clocks_of(poses, t) for poses in mode["poses"]] for mode in crowd["modes"]],
        crest=crest_of(pack, match, t),
        focus=focus_of(pack, match, t, eye),
        wind=wind_of(conditions, t),
    )
