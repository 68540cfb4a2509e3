"""The specification's notation and hashes. Vectors are tuples, and angles are in radians."""

import math

UP = (0.0, 1.0, 0.0)
MASK = 0xFFFFFFFF


def fract(x):
    return x - math.floor(x)


def mix(a, b, s):
    return a + (b - a) * s


def clamp(x, a, b):
    return min(max(x, a), b)


def smoothstep(a, b, x):
    s = clamp((x - a) / (b - a), 0, 1)
    return s * s * (3 - 2 * s)


def wrap(a):
    return a - math.tau * math.floor(a / math.tau + 0.5)


def sign(x):
    return -1 if x < 0 else 1


def add(*vectors):
    return tuple(sum(parts) for parts in zip(*vectors, strict=True))


def subtract(a, b):
    return add(a, times(b, -1))


def times(v, s):
    return tuple(part * s for part in v)


def mix_vectors(a, b, s):
    return add(a, times(subtract(b, a), s))


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def length(v):
    return math.hypot(*v)


def normalised(v):
    return times(v, 1 / length(v))


def unit(v, otherwise):
    return otherwise if dot(v, v) <= 1e-12 else normalised(v)


def heading(yaw):
    return (math.sin(yaw), 0.0, math.cos(yaw))


def plan(v):
    return (v[0], v[2])


def yaw_of(d, otherwise):
    return otherwise if dot(d, d) <= 1e-8 else math.atan2(d[0], d[1])


def turned(v, yaw):
    cos, sin = math.cos(yaw), math.sin(yaw)
    return (v[0] * cos + v[2] * sin, v[1], v[2] * cos - v[0] * sin)


def band(guard_degrees):
    """The guard's band in radians, for a guard angle as the manifest stores it."""
    return 0.0 if guard_degrees == 0 else math.radians(guard_degrees + 0.02)


def colour(text):
    """The sRGB values, from 0 to 1, of "#rrggbb"."""
    return tuple(byte / 255 for byte in bytes.fromhex(text[1:]))


def scramble(x):
    x &= MASK
    x = (x ^ (x >> 16)) * 0x7FEB352D & MASK
    x = (x ^ (x >> 15)) * 0x846CA68B & MASK
    return x ^ (x >> 16)


def hash_of(*numbers):
    h = 0
    for n in numbers:
        h = scramble(h + n + 0x9E3779B9)
    return h


def to_chance(h):
    return (h >> 8) / 16777216


def chance(*numbers):
    return to_chance(hash_of(*numbers))


def jitter(*numbers):
    return 2 * chance(*numbers) - 1
