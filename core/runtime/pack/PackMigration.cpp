#include "core/runtime/pack/PackMigration.h"

#include "core/base/Error.h"
#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/runtime/pack/ManifestPath.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace grandstand {
namespace {

using nlohmann::json;
using AddedFiles = std::map<std::string, std::string>;

/// A value of a version 1 manifest, with the path that a complaint about it names.
struct OldValue {
    json& value;
    ManifestPath path;

    void require(bool holds, const std::string& complaint) const { path.require(holds, complaint); }

    OldValue member(const char* key) const {
        require(value.contains(key), "lacks " + inQuotes(key));
        return {value[key], path / key};
    }

    std::vector<OldValue> elements() const {
        require(value.is_array(), "must be a list");
        std::vector<OldValue> all;
        for (json& element : value) {
            all.push_back({element, path / all.size()});
        }
        return all;
    }

    /// Adds each of `defaults` that it lacks. What is no object is left for the reader to refuse.
    void fillIn(const json& defaults) const {
        if (value.is_object()) {
            value.insert(defaults.begin(), defaults.end());
        }
    }

    int wholeNumber(int least, int most) const {
        require(value.is_number_integer() && value >= least && value <= most,
                "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
        return value.get<int>();
    }

    std::string text() const {
        require(value.is_string(), "must be text");
        return value.get<std::string>();
    }
};

/// Version 1 kept sprites in a grid of whole cells, with all of a level's pages in one file. `tops` gave how much of
/// its cell's height each uses, in 255ths, which only spectators were cropped to.
void migrateAtlas(const OldValue& atlas, bool isCropped, AddedFiles& added) {
    constexpr int mostCellsEachWay = 256;
    const glm::ivec2 cell{atlas.member("cellWidth").wholeNumber(1, maxPictureSide),
                          atlas.member("cellHeight").wholeNumber(1, maxPictureSide)};
    const int columns = atlas.member("columns").wholeNumber(1, mostCellsEachWay);
    const int rows = atlas.member("rows").wholeNumber(1, mostCellsEachWay);
    const int pages = atlas.member("pages").wholeNumber(1, mostCellsEachWay);
    const OldValue tops = atlas.member("tops");
    tops.require(std::cmp_less_equal(tops.value.size(), columns * rows * pages),
                 "has more sprites than the sheet has cells");
    std::vector<SpriteRecord> sprites;
    for (int index = 0; const OldValue& top : tops.elements()) {
        const int used = top.wholeNumber(0, 255);
        const int height = isCropped ? std::max(1, (used * cell.y + 254) / 255) : cell.y;
        const glm::ivec2 inCell(0, cell.y - height);
        const int row = index / columns;
        sprites.push_back({.onPage = glm::ivec2(index++ % columns, row % rows) * cell + inCell,
                           .size = {cell.x, height},
                           .inCell = inCell,
                           .page = static_cast<std::uint16_t>(row / rows)});
    }
    const std::string bytes(reinterpret_cast<const char*>(sprites.data()), sprites.size() * sizeof(SpriteRecord));
    // Named by their contents, so that an atlas that several groups name is still one atlas.
    const std::string name = "sprites-" + std::to_string(StableHash().add(bytes).value()) + ".bin";
    added[name] = bytes;
    atlas.value["sprites"] = {{"layout", SpriteRecord::layout}, {"file", name}};
    atlas.value["pageWidth"] = columns * cell.x;
    atlas.value["pageHeight"] = rows * cell.y;
    for (const char* key : {"color", "mask"}) {
        for (const OldValue& level : atlas.member(key).elements()) {
            level.value = json::array({level.text()});
        }
    }
}

/// It is checked here, since the reader would name its new place.
json viewOfOldClip(const OldValue& clip, int yaw) {
    json view{{"first", clip.member("first").wholeNumber(0, maxSprites - 1)},
              {"count", clip.member("count").wholeNumber(1, maxSprites)},
              {"yaw", yaw}};
    if (clip.value.contains("stagger")) {
        view["stagger"] = clip.member("stagger").wholeNumber(0, maxSprites);
    }
    return view;
}

/// Version 1 had eight poses, a front and a back clip of each at each density, and the standard events alone.
void migrateCrowd(const OldValue& crowd) {
    constexpr std::array poses{"watching", "clapping",       "praying",      "arms-spread",
                               "fists-up", "scarf-overhead", "hands-joined", "head-in-hands"};
    for (const OldValue& rule : crowd.member("rules").elements()) {
        const OldValue event = rule.member("event");
        const auto found = std::ranges::find(eventNames, event.text());
        event.require(found != eventNames.end(), "must be " + listAlternatives(eventNames));
        event.value = found - eventNames.begin();
    }
    for (const OldValue& person : crowd.member("persons").elements()) {
        const OldValue clips = person.member("clips");
        const std::vector<OldValue> sides = clips.elements();
        constexpr std::size_t count = 2 * densityNames.size() * poses.size();
        clips.require(sides.size() == count, "must be a list of " + std::to_string(count));
        json migrated = json::array();
        for (std::size_t front = 0; front < count; front += 2) {
            migrated.push_back(json::array({viewOfOldClip(sides[front], 0), viewOfOldClip(sides[front + 1], 180)}));
        }
        clips.value = migrated;
    }
    crowd.value["poses"] = poses;
    crowd.value["events"] = eventNames;
}

/// The keys that version 1 could leave out.
void fillInDefaults(const OldValue& pack) {
    const json defaults = json::parse(R"({
        "pack": {"fieldCenter": [0, 0], "fieldYaw": 0, "reeds": [],
                 "venue": {"sport": "football", "lamps": [], "scoreboards": []}},
        "crowd": {"sharesNearCards": false},
        "modes": {"cards": false},
        "regions": {"side": "none", "cards": false},
        "blocks": {"standingStep": 0},
        "species": {"sway": 1, "hull": {"center": [0, 0, 0], "radius": 0, "halfHeight": 0}, "impostors": []},
        "groups": {"onlyFailing": false, "reaim": "edge", "spread": "stem", "spreadAcross": 45, "spreadUp": 45,
            "seasons": [{"share": 1, "turn": 0, "color": "#ffffff"}, {"share": 1, "turn": 0, "color": "#ffffff"},
                        {"share": 1, "turn": 0, "color": "#ffffff"}, {"share": 1, "turn": 0, "color": "#ffffff"}],
            "levels": [{"halvings": 0, "scale": 1}, {"halvings": 1, "scale": 1.35}, {"halvings": 2, "scale": 1.85}]},
        "cameras": {"followAcross": 0.35, "director": false, "changesEnds": false},
        "scenarios": {"windGusts": 0.4, "indoors": false}})");
    const auto fillInLists = [&](const OldValue& owner, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            for (const OldValue& item : owner.member(key).elements()) {
                item.fillIn(defaults[key]);
            }
        }
    };
    pack.fillIn(defaults["pack"]);
    pack.member("crowd").fillIn(defaults["crowd"]);
    fillInLists(pack.member("crowd"), {"modes", "regions", "blocks"});
    fillInLists(pack, {"species", "cameras", "scenarios"});
    for (const OldValue& species : pack.member("species").elements()) {
        fillInLists(species, {"groups"});
    }
}

} // namespace

AddedFiles migrateVersionOne(json& manifest) {
    AddedFiles added;
    const OldValue pack{manifest, {}};
    fillInDefaults(pack);
    migrateCrowd(pack.member("crowd"));
    migrateAtlas(pack.member("crowd").member("sheet"), true, added);
    const auto migrateAtlasesOf = [&](const std::vector<OldValue>& owners) {
        for (const OldValue& owner : owners) {
            migrateAtlas(owner.member("sheet"), false, added);
        }
    };
    for (const OldValue& species : pack.member("species").elements()) {
        migrateAtlasesOf(species.member("groups").elements());
        migrateAtlasesOf(species.member("impostors").elements());
    }
    migrateAtlasesOf(pack.member("reeds").elements());
    // One of an event's unused bytes, which were all 0, became `placed`.
    for (const OldValue& scenario : pack.member("scenarios").elements()) {
        json& layout = scenario.member("events").member("layout").value;
        if (layout == "time:f64 place:f32x2 kind:u8 team:u8 period:u8 unused:u8x5") {
            layout = MatchEvent::layout;
        }
    }
    return added;
}

} // namespace grandstand
