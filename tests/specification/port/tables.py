"""Works out a pack's constant tables from their layouts in the manual. A texel leaves out its last zeros."""

from math import ceil, cos, hypot, radians, sin

from character import baked_yaws
from notation import band, colour, heading


def atlas_texels(sheet):
    coarsest = len(sheet["color"]) - 1
    return [(sheet["cellWidth"], sheet["cellHeight"], sheet["pageWidth"], sheet["pageHeight"]), (coarsest, 2**coarsest)]


def view_texels(view):
    elevation = radians(view.get("elevation", 0))
    return [(radians(view.get("yaw", 0)), cos(elevation), sin(elevation), -1 if view.get("mirrored") else 1),
            (view["first"], view["count"], view.get("stagger", 4))]


def share_texels(weights, count):
    shares = [sum(weights[:pose + 1]) / sum(weights) for pose in range(len(weights) - 1)] if any(weights) else []
    shares += [2] * (4 * count - len(shares))
    return [shares[first:first + 4] for first in range(0, 4 * count, 4)]


def clip_record(character, clip):
    return [(clip["loop"], clip["seatedLoop"], clip["loopRows"], clip["length"]),
            (clip["entry"], clip["entryRows"], *clip["faceShift"]),
            (clip["frames"], clip["raisedFrames"], baked_yaws(character, clip), clip["firstSprite"]),
            (*clip["stances"], -100, -100, -100)[:4]]


def person_record(person, character, skins):
    return [(character["yaws"], len(character["elevations"]), person["firstSprite"], person["skin"]),
            [radians(elevation) for elevation in character["elevations"]], character["grounds"],
            (character["firstBoneTexel"], 2 + 3 * character["bones"], character["lowerBones"],
             character["standingHead"]),
            (character["stanceRows"], character["lowestHead"], character["headStep"]), *atlas_texels(skins)]


def character_texels(crowd, first):
    """The records that end the table from the texel `first`, and by person the texels of their clips."""
    characters = crowd.get("characters", {"all": []})
    records, first_records, clips = [], [], {}
    for character in characters["all"]:
        first_records.append(first + len(records))
        records += [texel for clip in character["clips"] for texel in clip_record(character, clip)]
    for index, person in enumerate(crowd["persons"]):
        if person.get("character", -1) >= 0:
            character = characters["all"][person["character"]]
            clips[index] = [(first_records[person["character"]] + 4 * clip, 0, first + len(records),
                             character["clips"][clip]["movesLegs"]) for clip in character["poseClips"] for _ in (0, 1)]
            records += person_record(person, character, characters["skins"])
    return records, clips


def crowd_table(pack):
    crowd = pack.crowd
    blocks, first_seat = [], 0
    for block in crowd["blocks"]:
        lead = first_seat + next((row for row in block["rows"] if row), 0) // 2
        blocks += [(*block["origin"], block["step"]), (*colour(block["tint"]), block["standingStep"]), (lead,)]
        first_seat += sum(block["rows"])
    persons = [(each["headLine"], each["scale"], each["painted"], each["thinsOut"]) for each in crowd["persons"]]
    first_person = 6 + len(blocks)
    first_clip = first_person + len(persons)
    first_view = first_clip + 2 * len(persons) * len(crowd["poses"])
    clips, views = [], []
    for person in crowd["persons"]:
        clips.append([])
        for clip in person["clips"]:
            clips[-1].append((first_view + len(views), len(clip)))
            views += [texel for view in clip for texel in view_texels(view)]
    count = ceil((len(crowd["poses"]) - 1) / 4)
    mixes = [mix for mode in crowd["modes"] for mix in mode["poses"]]
    shares = [texel for mix in mixes for texel in share_texels(mix["weights"], count)]
    records, character_clips = character_texels(crowd, first_view + len(views) + len(shares))
    clips = [texel for index, own in enumerate(clips) for texel in character_clips.get(index, own)]
    sharpness = crowd["waveLap"] / (2 * crowd["waveWidth"]) if crowd["waveKind"] == "pulse" else 1
    return [
        (crowd["restMode"], crowd["waveMode"], sharpness, crowd["personalDelay"]),
        (radians(crowd["turnLimit"]), band(crowd["guardAngle"]), *pack.field_center),
        (crowd["restDirection"] == "center", crowd["blockSharesYaw"], crowd["gazeTarget"] == "camera",
         len(crowd["poses"])),
        (first_person, first_clip, first_clip + len(clips) + len(views), count),
        *atlas_texels(crowd["sheet"]), *blocks, *persons, *clips, *views, *shares, *records,
    ]


def block_table(pack):
    crowd = pack.crowd
    modes, persons = crowd["modes"], crowd["persons"]
    head = max([crowd["standingHeight"], *(mode["center"] for mode in modes)])
    head += max(abs(mode["amplitude"]) for mode in modes)
    top = max(head + max([0.55, *(7 * each["scale"] / 3 - each["headLine"] for each in persons)]), 1.12)
    below = max([0.02, *(each["width"] / 2 for each in crowd.get("characters", {}).get("all", []))])
    texels, first = [], 0
    for index, block in enumerate(crowd["blocks"]):
        count = sum(block["rows"])
        axes = list(zip(*[seat.position for seat in pack.seats[first:first + count]] or [block["origin"]]))
        lead = pack.lead_seats.get(index)
        aside = 0.8 * top + max([1, *(each["scale"] for each in persons)]) / 2 + abs(block["standingStep"])
        low = [min(axis) - margin for axis, margin in zip(axes, (aside, below, aside))]
        high = [max(axis) + margin for axis, margin in zip(axes, (aside, hypot(top, 1.12), aside))]
        texels += [(*low, first), (*high, count),
                   (*lead.position, lead.wave / 65536) if lead else block["origin"]]
        first += count
    return texels


def tree_table(species, atlas):
    hull = species["hull"]
    height = max(species["bounds"]["high"][1], 0.1)
    return [*atlas, (species["sway"], height, hull["radius"], hull["halfHeight"]), hull["center"]]


def leaf_table(species, group, leaf_count):
    return [
        *tree_table(species, atlas_texels(group["sheet"])),
        (["fixed", "eye", "screen", "screen-random"].index(group["facing"]), group["upright"], group["onlyFailing"],
         ["edge", "eye", "redraw"].index(group["reaim"])),
        (["stem", "pyramid", "cone", "any"].index(group["spread"]), radians(group["spreadAcross"]),
         radians(group["spreadUp"]), sin(band(group["guardAngle"]))),
        (*group["size"], leaf_count, "corners" in group),
        colour(group["color"]), colour(group["secondColor"]),
        *((level["halvings"], level["scale"]) for level in group["levels"]),
        *((*colour(season["color"]), season["share"]) for season in group["seasons"]),
        [season["turn"] for season in group["seasons"]],
    ]


def reed_table(bed, index):
    return [*atlas_texels(bed["sheet"]), (*bed["size"], bed["amplitude"], bed["horizontal"]),
            (*heading(radians(bed["yaw"])), index), colour(bed["color"]), colour(bed["secondColor"])]


def constant_tables(pack):
    """Each table's entry in the manifest, with the texels that it should hold. The light follows no stated rule."""
    tables = pack.manifest["tables"]
    yield tables["crowd"], crowd_table(pack)
    yield tables["blocks"], block_table(pack)
    for own, species, leaves in zip(tables["species"], pack.species, pack.leaves, strict=True):
        yield own["bark"], tree_table(species, [(1, 1, 1, 1), (0, 1)])
        for table, group, records in zip(own["groups"], species["groups"], leaves, strict=True):
            yield table, leaf_table(species, group, len(records))
        for table, impostor in zip(own["impostors"], species["impostors"], strict=True):
            yield table, tree_table(species, atlas_texels(impostor["sheet"]))
    for index, (table, bed) in enumerate(zip(tables["reeds"], pack.manifest["reeds"], strict=True)):
        yield table, reed_table(bed, index)
