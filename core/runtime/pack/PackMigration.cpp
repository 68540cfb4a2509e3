#include "core/runtime/pack/PackMigration.h"

#include "core/base/Error.h"
#include "core/base/Hash.h"
#include "core/runtime/pack/Pack.h"
#include "core/base/Text.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using nlohmann::json;
using AddedFiles = std::map<std::string, std::string>;

void requireOfVersionOne(bool holds, const std::string& complaint) {
    if (!holds) {
        throw Error{std::string(manifestName) + ": " + complaint};
    }
}

json& memberOf(json& object, const char* key) {
    requireOfVersionOne(object.contains(key), "lacks " + inQuotes(key));
    return object[key];
}

/// Version 1 kept sprites in a grid of whole cells, with all of a level's pages in one file. `tops` gave how much of
/// its cell's height each uses, in 255ths, which only spectators were cropped to.
void migrateAtlas(json& atlas, bool isCropped, AddedFiles& added) {
    const auto size = [&](const char* key, int most) {
        const json& value = memberOf(atlas, key);
        requireOfVersionOne(value.is_number_integer() && value >= 1 && value <= most, "a sheet has an impossible size");
        return value.get<int>();
    };
    constexpr int largestCellSide = 2048;
    constexpr int mostCellsEachWay = 256;
    const glm::ivec2 cell(size("cellWidth", largestCellSide), size("cellHeight", largestCellSide));
    const int columns = size("columns", mostCellsEachWay);
    const int rows = size("rows", mostCellsEachWay);
    std::vector<SpriteRecord> sprites;
    for (int index = 0; const json& top : memberOf(atlas, "tops")) {
        requireOfVersionOne(top.is_number_integer() && top >= 0 && top <= 255, "a sprite's top is out of range");
        const int height = isCropped ? std::max(1, (top.get<int>() * cell.y + 254) / 255) : cell.y;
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
    atlas["sprites"] = {{"layout", SpriteRecord::layout}, {"file", name}};
    atlas["pageWidth"] = columns * cell.x;
    atlas["pageHeight"] = rows * cell.y;
    for (const char* key : {"color", "mask"}) {
        for (json& level : memberOf(atlas, key)) {
            level = json::array({level});
        }
    }
}

/// Version 1 had eight poses, a front and a back clip of each, and the standard events alone.
void migrateCrowd(json& crowd) {
    crowd["poses"] = {"watching", "clapping",       "praying",      "arms-spread",
                      "fists-up", "scarf-overhead", "hands-joined", "head-in-hands"};
    crowd["events"] = eventNames;
    for (json& rule : memberOf(crowd, "rules")) {
        const auto found = std::ranges::find(eventNames, memberOf(rule, "event").get<std::string>());
        rule["event"] = found - eventNames.begin();
    }
    for (json& person : memberOf(crowd, "persons")) {
        json clips = json::array();
        for (std::size_t front = 0; front < memberOf(person, "clips").size(); front += 2) {
            json back = person["clips"].at(front + 1);
            back["yaw"] = 180;
            clips.push_back(json::array({person["clips"][front], back}));
        }
        person["clips"] = clips;
    }
}

/// The list under a key that version 1 could leave out.
json& listIn(json& object, const char* key) {
    return *object.emplace(key, json::array()).first;
}

} // namespace

AddedFiles migrateVersionOne(json& manifest) {
    AddedFiles added;
    migrateCrowd(memberOf(manifest, "crowd"));
    migrateAtlas(memberOf(manifest["crowd"], "sheet"), true, added);
    const auto migrateAtlasesOf = [&](json& owners) {
        for (json& owner : owners) {
            migrateAtlas(memberOf(owner, "sheet"), false, added);
        }
    };
    for (json& species : memberOf(manifest, "species")) {
        migrateAtlasesOf(memberOf(species, "groups"));
        migrateAtlasesOf(listIn(species, "impostors"));
    }
    migrateAtlasesOf(listIn(manifest, "reeds"));
    // One of an event's unused bytes, which were all 0, became `placed`.
    for (json& scenario : memberOf(manifest, "scenarios")) {
        json& layout = memberOf(memberOf(scenario, "events"), "layout");
        if (layout == "time:f64 place:f32x2 kind:u8 team:u8 period:u8 unused:u8x5") {
            layout = MatchEvent::layout;
        }
    }
    return added;
}

} // namespace grandstand
