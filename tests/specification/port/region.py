"""The rules of a frame that belong to one region: its side, blends, fill, kit and excitement."""

import math
from collections import namedtuple

from match import Event
from notation import clamp, colour, mix, smoothstep

Run = namedtuple("Run", "start end mode")
Blend = namedtuple("Blend", "mode age offset gain")
RegionFrame = namedtuple("RegionFrame", "blends mode fill density share_who_pose kit share_in_kit cards excitement")

WHITE = (1.0, 1.0, 1.0)


def side_and_team(region, conditions):
    side = region["side"]
    if side != "none":
        return side, conditions[side + "Team"]
    team = region["team"]
    if team == -1:
        return "none", team
    if team == conditions["homeTeam"]:
        return "home", team
    if team == conditions["awayTeam"]:
        return "away", team
    return "none", team


def relation_of(event, side):
    if "none" in (event.side, side):
        return "neutral"
    return "for" if event.side == side else "against"


def answers(crowd, rule, event, region, side, team):
    """Whether a rule answers an event in a region."""
    if rule["event"] != event.kind or rule["relation"] not in ("any", relation_of(event, side)):
        return False
    if region["passion"] < rule["minimumPassion"]:
        return False
    if crowd["modes"][rule["mode"]]["cards"] and not region["cards"]:
        return False
    return rule["mode"] != crowd["waveMode"] or crowd["waveTeam"] in (-1, team)


def events_until(crowd, match, t):
    """The posted events and the crowd's own waves, in order, up to and including t."""
    events = list(match.events)
    interval = crowd["waveInterval"]
    if interval > 0:
        wave = crowd["events"].index("wave")
        events += [Event(n * interval, wave) for n in range(1, math.floor(t / interval) + 2)]
    return sorted((event for event in events if event.time <= t), key=lambda event: event.time)


def runs_of(crowd, events, region, side, team):
    """The modes that the events start in a region, in the order in which they start."""
    modes = crowd["modes"]
    runs = []
    for event in events:
        answering = [rule["mode"] for rule in crowd["rules"] if answers(crowd, rule, event, region, side, team)]
        if answering:
            mode = max(answering, key=lambda m: modes[m]["priority"])
            runs.append(Run(event.time, event.time + modes[mode]["duration"], mode))
    return runs


def shown_mode(crowd, runs, s):
    running = [run.mode for run in reversed(runs) if run.start <= s < run.end]
    return max(running, key=lambda m: crowd["modes"][m]["priority"], default=crowd["restMode"])


def offset_and_gain(crowd, region, index):
    """What applies the region's passion and stance to the heights of a mode."""
    mode = crowd["modes"][index]
    center, amplitude = mode["center"], mode["amplitude"]
    rest = crowd["modes"][crowd["restMode"]]["center"]
    passion = 1 if index == crowd["restMode"] or mode["cards"] else region["passion"]
    lift = max(0, crowd["standingHeight"] - rest) if region["stance"] == "standing" else 0

    def mapped(h):
        seated = rest + passion * (h - rest)
        if region["stance"] == "ground" and seated < 1.55:
            return min(seated, 0.92)
        if region["stance"] in ("ground", "upright"):
            return max(seated, crowd["standingHeight"])
        return seated + clamp(rest + lift - seated, 0, lift)

    if index == crowd["waveMode"] and amplitude > 0:
        pivot = center - amplitude
        gain = (mapped(center + amplitude) - mapped(pivot)) / (2 * amplitude)
    else:
        pivot, gain = center, passion
    return mapped(pivot) - gain * pivot, gain


def blends_of(crowd, region, runs, t):
    window = max(mode["blend"] for mode in crowd["modes"]) + crowd["personalDelay"]
    changes = [(shown_mode(crowd, runs, t - window), window)]
    for s in sorted({s for run in runs for s in (run.start, run.end) if t - window < s <= t}):
        mode = shown_mode(crowd, runs, s)
        if mode != changes[-1][0]:
            changes.append((mode, t - s))
    return [Blend(mode, age, *offset_and_gain(crowd, region, mode)) for mode, age in changes[-8:]]


def home_leads(crowd, match, t):
    """The time of each change of score up to t, and the home side's lead from then on."""
    goal = crowd["events"].index("goal")
    counted_until = match.scores[0].time if match.scores else math.inf
    leads, lead = [], 0
    for event in match.events:
        if event.kind == goal and event.side != "none" and event.time < counted_until:
            lead += 1 if event.side == "home" else -1
            leads.append((event.time, lead))
    leads += [(score.time, score.home - score.away) for score in match.scores]
    return [(time, lead) for time, lead in leads if time <= t]


def fill_of(crowd, base, side, leads, t):
    def wanted(home_lead):
        deficit = {"none": abs(home_lead) - 1, "home": -home_lead, "away": home_lead}[side]
        if deficit >= crowd["leavingMargin"]:
            return base * (1 - crowd["leavingShare"]) ** (deficit - crowd["leavingMargin"] + 1)
        return min(1, base * (1 + crowd["arrivingShare"]))

    fill, since, lead = base, 0, 0
    for time, next_lead in (*leads, (t, None)):
        most = max(0, time - since) * crowd["attendanceRate"] / 60
        fill += clamp(wanted(lead) - fill, -most, most)
        since, lead = max(since, time), next_lead
    return fill


def excitement_of(crowd, region, blends):
    highs = [mode["center"] + mode["amplitude"] for mode in crowd["modes"]]
    low = highs[crowd["restMode"]]
    top = max(*highs, low + 0.001)
    e = 0
    for i, blend in enumerate(blends):
        time = max(crowd["modes"][blend.mode]["blend"] + crowd["personalDelay"], 0.0001)
        weight = 1 if i == 0 else smoothstep(0, time, blend.age)
        e = mix(e, max(0, highs[blend.mode] - low) / (top - low), weight)
    return e * region["passion"]


def region_frame(crowd, region, conditions, match, t):
    side, team = side_and_team(region, conditions)
    blends = blends_of(crowd, region, runs_of(crowd, events_until(crowd, match, t), region, side, team), t)
    fill = fill_of(crowd, region["occupancy"] * conditions["attendance"], side, home_leads(crowd, match, t), t)
    if team == -1:
        kit, share_in_kit = (WHITE, WHITE), 0
    else:
        kit = tuple(colour(conditions["kits"][team][key]) for key in ("primary", "secondary"))
        share_in_kit = region["passion"] ** 2
    return RegionFrame(
        blends=blends,
        mode=blends[-1].mode,
        fill=fill,
        density=1 if fill < crowd["sparseBelow"] else 0,
        share_who_pose=min(1, 1.5 * region["passion"]),
        kit=kit,
        share_in_kit=share_in_kit,
        cards=region["cards"],
        excitement=excitement_of(crowd, region, blends),
    )
