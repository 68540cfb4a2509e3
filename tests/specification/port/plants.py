"""The sway of a tree and the normal of a leaf, both in the tree's own space."""

import math

from notation import (UP, add, band, chance, clamp, cross, dot, hash_of, length, mix, normalised, plan, sign,
                      subtract, times, turned, unit, wrap)


def force_at(wind, p):
    g = wind.phases[3] - 0.07 * dot(p, unit(wind.force, UP))
    return times(wind.force, 1 + wind.gusts * (0.6 * math.sin(2 * g) + 0.3 * math.sin(5 * g)))


def swayed(wind, tree, species, q):
    """Where the wind takes the point q of a tree."""
    force = turned(times(force_at(wind, tree.position), species["sway"]), -math.radians(tree.yaw_degrees))
    shift = wrap(0.37 * tree.position[0] + 0.61 * tree.position[2])
    height = max(species["bounds"]["high"][1], 0.1)
    x, y, z = q
    u = y / height
    trunk = times(force, 0.03 * height * u * u * (0.8 + 0.6 * math.sin(wind.phases[0] + shift)))
    limbs = [math.sin(wind.phases[1] + shift + (7 * a + 4 * b) / height) for a, b in zip((y, z, x), (z, x, y))]
    return add(q, trunk, times(limbs, 0.03 * length(force) * length(plan(q)) * clamp(5 * u, 0, 1)))


def across(a):
    return normalised(cross(a, UP if abs(a[1]) < 0.9 else (1, 0, 0)))


def drawn(group, seed):
    """A random direction within the group's spread."""
    a, b = chance(seed, 0), chance(seed, 1)
    spread = group["spread"]
    spread_across = math.radians(group["spreadAcross"])
    if spread == "pyramid":
        spread_up = math.radians(group["spreadUp"])
        return normalised(((2 * a - 1) * math.tan(spread_across), (2 * b - 1) * math.tan(spread_up), 1))
    z = mix(1, math.cos(spread_across) if spread == "cone" else -1, a)
    radius = math.sqrt(1 - z * z)
    return (radius * math.cos(math.tau * b), radius * math.sin(math.tau * b), z)


def turned_to_edge(n, stem, to_eye, least):
    """Turns a normal to the edge of the guard's band, about the stem as far as it can."""
    s = sign(dot(n, to_eye))
    v = subtract(to_eye, times(stem, dot(to_eye, stem)))
    if length(v) > 0.001:
        towards = normalised(v)
        aside = cross(stem, towards)
        c = min(least / length(v), 1)
        n = add(times(towards, s * c), times(aside, sign(dot(n, aside)) * math.sqrt(1 - c * c)))
    edge_on = unit(subtract(n, times(to_eye, dot(n, to_eye))), across(to_eye))
    return add(times(to_eye, s * least), times(edge_on, math.sqrt(1 - least * least)))


def leaf_normal(group, index, leaf, eye, back):
    """The normal of the leaf that has this index in its group."""
    to_eye = unit(subtract(eye, leaf.anchor), (0, 0, 1))
    least = math.sin(band(group["guardAngle"]))
    side = unit(cross(UP, back), (1, 0, 0))

    def fails(n):
        return abs(dot(n, to_eye)) < least

    def aimed(d):
        if group["facing"] != "screen-random":
            return d
        return add(times(side, d[0]), times(cross(back, side), d[1]), times(back, d[2]))

    n = aimed(leaf.normal)
    if group["facing"] in ("eye", "screen") and (not group["onlyFailing"] or fails(n)):
        w = to_eye if group["facing"] == "eye" else back
        n = unit((w[0], 0, w[2]), n) if group["upright"] else w
    if not fails(n):
        return n
    reaim = group["reaim"]
    if reaim == "eye":
        return to_eye
    if reaim == "redraw":
        for i in range(8):
            candidate = aimed(drawn(group, hash_of(index, i)))
            if not fails(candidate):
                return candidate
    return turned_to_edge(n, leaf.stem, to_eye, least)
