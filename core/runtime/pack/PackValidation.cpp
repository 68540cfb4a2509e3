#include "core/runtime/pack/PackValidation.h"

#include "core/base/Text.h"
#include "core/runtime/pack/CharacterValidation.h"
#include "core/runtime/pack/ManifestChecks.h"
#include "core/runtime/pack/PackLimits.h"

namespace grandstand {
namespace {

constexpr int largestCellSide = 2048;
constexpr int mostPages = 256;
constexpr int mostMipLevels = 12;
/// In seconds, of a mode or a reed bed.
constexpr double shortestPackPeriod = 0.001;

bool indexesOrNone(int index, const auto& list) {
    return index == -1 || indexes(index, list);
}

bool isFinite(glm::vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

void checkAtlas(const Atlas& atlas, const ManifestPath& at) {
    at.requireWithin("cellWidth", atlas.cellWidth, 1, largestCellSide);
    at.requireWithin("cellHeight", atlas.cellHeight, 1, largestCellSide);
    at.requireWithin("pageWidth", atlas.pageWidth, 1, maxPictureSide);
    at.requireWithin("pageHeight", atlas.pageHeight, 1, maxPictureSide);
    at.requireWithin("pages", atlas.pages, 1, mostPages);
    at.require("color", !atlas.color.empty() && atlas.color.size() <= mostMipLevels, "has no mip levels, or too many");
    const int coarsestTexel = 1 << (atlas.color.size() - 1);
    at.require("color",
               atlas.pageWidth % coarsestTexel == 0 && atlas.pageHeight % coarsestTexel == 0 &&
                   std::min(atlas.cellWidth, atlas.cellHeight) >= coarsestTexel,
               "has more mip levels than the sheet's size allows");
    const ManifestPath sprites = at / "sprites";
    sprites.require(atlas.sprites.size() <= maxSprites, "has too many records");
    for (std::size_t index = 0; const SpriteRecord& sprite : atlas.sprites) {
        const auto fits = [&](glm::ivec2 corner, int width, int height) {
            return sprite.size.x >= 1 && sprite.size.y >= 1 && corner.x + sprite.size.x <= width &&
                   corner.y + sprite.size.y <= height;
        };
        sprites.requireOfRecord(index++,
                                fits(sprite.onPage, atlas.pageWidth, atlas.pageHeight) && sprite.page < atlas.pages &&
                                    fits(sprite.inCell, atlas.cellWidth, atlas.cellHeight),
                                "lies outside its page or its cell");
    }
    at.require("mask", atlas.mask.empty() || atlas.mask.size() == atlas.color.size(),
               "must have as many mip levels as the colours");
    const auto checkLevels = [&](const auto& images, const ManifestPath& levels) {
        for (std::size_t level = 0; level < images.size(); ++level) {
            const auto& image = images[level];
            const bool isUnread = image.width == 0;
            (levels / level)
                .require(isUnread || (image.width == atlas.pageWidth >> level &&
                                      image.height == (atlas.pageHeight >> level) * atlas.pages),
                         "is not the size that the sheet's pages need");
        }
    };
    checkLevels(atlas.color, at / "color");
    checkLevels(atlas.mask, at / "mask");
}

void checkNames(const Pack::Crowd& crowd, const ManifestPath& at) {
    at.require("events",
               crowd.events.size() >= eventNames.size() &&
                   std::equal(eventNames.begin(), eventNames.end(), crowd.events.begin()),
               "must begin with the standard events");
    at.require("events", crowd.events.size() <= maxEvents, "has too many events");
    at.require("poses", !crowd.poses.empty() && crowd.poses.size() <= maxPoses, "has no poses, or too many");
}

void checkBehaviour(const Pack::Crowd& crowd, const ManifestPath& at) {
    constexpr double leastWaveMeasure = 0.01;
    constexpr int widestGuardDegrees = 45;
    constexpr int longestDelay = 100;
    at.requireWithin("tableSize", crowd.tableSize, 1, maxTableSize);
    at.requireWithin("benchSize", crowd.benchSize, 1, UINT8_MAX);
    at.requireAtLeast("waveLap", crowd.waveLap, leastWaveMeasure);
    at.requireAtLeast("waveWidth", crowd.waveWidth, leastWaveMeasure);
    at.requireAtLeast("waveSpeed", crowd.waveSpeed, leastWaveMeasure);
    at.require("waveInterval", crowd.waveInterval == 0 || crowd.waveInterval >= 1, "must be 0, or at least 1");
    at.requireAtLeast("turnLimit", crowd.turnLimit, 0);
    at.requireWithin("guardAngle", crowd.guardAngle, 0, widestGuardDegrees);
    at.requireWithin("gazeSmoothing", crowd.gazeSmoothing, 0, longestDelay);
    at.requireWithin("personalDelay", crowd.personalDelay, 0, longestDelay);
    at.requireAtLeast("attendanceRate", crowd.attendanceRate, 0);
    at.requireWithin("standingHeight", crowd.standingHeight, -greatestHeight, greatestHeight);
}

void checkMode(const Pack::Mode& mode, const ManifestPath& at, std::size_t poseCount) {
    constexpr double longestModeSeconds = 1e4;
    at.requireAtLeast("period", mode.period, shortestPackPeriod);
    at.requireWithin("spread", mode.spread, 0, 1);
    at.requireWithin("sync", mode.sync, 0, 1);
    at.requireWithin("duration", mode.duration, 0, longestModeSeconds);
    at.requireWithin("blend", mode.blend, 0, longestModeSeconds);
    at.requireWithin("center", mode.center, -greatestHeight, greatestHeight);
    at.requireWithin("amplitude", mode.amplitude, -greatestHeight, greatestHeight);
    checkEach(mode.poses, at / "poses", [&](const Pack::PoseMix& mix, const ManifestPath& mixAt) {
        mixAt.require("weights", mix.weights.size() == poseCount, "must have a weight for each of /crowd/poses");
        mixAt.require("weights", std::ranges::min(mix.weights) >= 0, "has a negative weight");
    });
}

void checkTables(const Pack& pack, const ManifestPath& at) {
    constexpr int mostPassion = 10;
    constexpr std::string_view noSuchMode = "names a mode that does not exist";
    const Pack::Crowd& crowd = pack.crowd;
    at.require("modes", crowd.modes.size() <= maxModes, "has too many modes");
    at.require("regions", crowd.regions.size() <= maxRegions, "has too many regions");
    at.require("restMode", indexes(crowd.restMode, crowd.modes), noSuchMode);
    at.require("waveMode", indexesOrNone(crowd.waveMode, crowd.modes), noSuchMode);
    checkEach(crowd.modes, at / "modes",
              [&](const Pack::Mode& mode, const ManifestPath& modeAt) { checkMode(mode, modeAt, crowd.poses.size()); });
    checkEach(crowd.rules, at / "rules", [&](const Pack::Rule& rule, const ManifestPath& ruleAt) {
        ruleAt.require("mode", indexes(rule.mode, crowd.modes), noSuchMode);
        ruleAt.require("event", indexes(rule.event, crowd.events), "names an event that does not exist");
    });
    checkEach(crowd.regions, at / "regions", [&](const Pack::Region& region, const ManifestPath& regionAt) {
        regionAt.require("team", indexesOrNone(region.team, pack.teams), "names a team that does not exist");
        regionAt.requireWithin("passion", region.passion, -mostPassion, mostPassion);
    });
}

void checkClip(const Pack::Clip& clip, const ManifestPath& at, const Atlas* atlas) {
    at.require(!clip.empty() && clip.size() <= maxViews, "has no views, or too many");
    checkEach(clip, at, [&](const Pack::ClipView& view, const ManifestPath& viewAt) {
        viewAt.requireAtLeast("first", view.first, 0);
        viewAt.requireAtLeast("count", view.count, 1);
        viewAt.require(std::int64_t{view.first} + view.count <= maxSprites &&
                           (atlas == nullptr || indexes(view.first + view.count - 1, atlas->sprites)),
                       "names a sprite that does not exist");
        viewAt.requireWithin("stagger", view.stagger, 0, maxSprites);
        viewAt.requireWithin("yaw", view.yaw, -360, 360);
        viewAt.requireWithin("elevation", view.elevation, -90, 90);
    });
}

void checkPersons(const Pack::Crowd& crowd, const ManifestPath& at) {
    constexpr int largestScale = 100;
    if (crowd.atlas) {
        checkAtlas(*crowd.atlas, at / "sheet");
        at.require("sheet/mask", !crowd.atlas->mask.empty(), "must not be empty");
    }
    if (const Shared<Atlas>& skins = crowd.characters.skins) {
        checkAtlas(*skins, at / "characters/skins");
        at.require("characters/skins/mask", !skins->mask.empty(), "must not be empty");
    }
    checkCharacters(crowd, at);
    checkEach(crowd.persons, at / "persons", [&](const Pack::Person& person, const ManifestPath& personAt) {
        personAt.require(
            "clips", person.clips.size() == (person.isCharacter() ? 0 : densityNames.size() * crowd.poses.size()),
            person.isCharacter() ? "must be empty for a character" : "must have two clips for each of /crowd/poses");
        personAt.require("scale", person.scale > 0, "must be above 0");
        personAt.requireWithin("scale", person.scale, 0, largestScale);
        personAt.requireWithin("headLine", person.headLine, -greatestHeight, greatestHeight);
        checkEach(person.clips, personAt / "clips", [&](const Pack::Clip& clip, const ManifestPath& clipAt) {
            checkClip(clip, clipAt, crowd.atlas.get());
        });
    });
}

/// Benches must tile the block, and its strips must stay within it and hold as many seats as it does. `links` are the
/// block's, from the record `first` on.
void checkLinks(std::span<const LinkRecord> links, std::size_t first, const ManifestPath& at) {
    constexpr std::string_view complaint = "has a bench or a strip that does not fit its block's seats";
    std::size_t benchEnd = 0;
    std::size_t inStrips = 0;
    for (std::size_t seat = 0; seat < links.size(); ++seat) {
        const bool beginsBenchIfDue = (links[seat].benchSeats > 0) == (seat == benchEnd);
        benchEnd += links[seat].benchSeats;
        inStrips += links[seat].stripSeats;
        at.requireOfRecord(first + seat, beginsBenchIfDue && benchEnd <= links.size() && inStrips <= links.size(),
                           complaint);
        for (std::size_t next = seat, left = links[seat].stripSeats; left > 1; --left) {
            next += links[next].toNextInStrip;
            at.requireOfRecord(first + seat, next < links.size(), complaint);
        }
    }
    at.requireOfRecord(first, inStrips == links.size(), "begins a block whose strips leave out some of its seats");
}

void checkSeats(const Pack::Crowd& crowd, const ManifestPath& at) {
    std::int64_t seatsInRows = 0;
    checkEach(crowd.blocks, at / "blocks", [&](const Pack::Block& block, const ManifestPath& blockAt) {
        blockAt.require("step", block.step > 0 && block.step <= 1, "must be above 0, and at most 1");
        blockAt.requireWithin("standingStep", block.standingStep, 0, 1);
        for (const int row : block.rows) {
            blockAt.require("rows", row >= 0, "has a negative length");
            seatsInRows += row;
        }
    });
    constexpr std::string_view onePerSeat = "must have a record for each seat";
    at.require("blocks", seatsInRows == static_cast<std::int64_t>(crowd.seats.size()),
               "has rows that do not add up to the records of /crowd/seats");
    if (crowd.links.size() > 0) {
        const ManifestPath links = at / "links";
        links.require(crowd.links.size() == crowd.seats.size(), onePerSeat);
        for (std::size_t first = 0; const Pack::Block& block : crowd.blocks) {
            checkLinks(std::span(*crowd.links).subspan(first, block.seatCount()), first, links);
            first += block.seatCount();
        }
    }
    const bool holdsCards = std::ranges::any_of(crowd.regions, &Pack::Region::cards);
    at.require("display", crowd.display.size() == crowd.seats.size() || (crowd.display.size() == 0 && !holdsCards),
               onePerSeat);
    const ManifestPath seats = at / "seats";
    for (std::size_t index = 0; const SeatRecord& seat : crowd.seats) {
        seats.requireOfRecord(index, indexes(seat.region, crowd.regions), "names a region that does not exist");
        seats.requireOfRecord(index, indexes(seat.person(), crowd.persons), "names a person who does not exist");
        seats.requireOfRecord(index++, seat.slot() < crowd.tableSize, "names a height that does not exist");
    }
}

/// The leaves or reeds under `key` of the object at `at`, and its sheet. `position` is the member that places each.
template <class Record>
void checkPlantBillboards(const Records<Record>& records, glm::vec3 Record::* position, const Shared<Atlas>& atlas,
                          const ManifestPath& at, std::string_view key) {
    if (atlas) {
        checkAtlas(*atlas, at / "sheet");
    }
    const ManifestPath list = at / key;
    for (std::size_t index = 0; const Record& record : records) {
        list.requireOfRecord(index, isFinite(record.*position), "has no place");
        list.requireOfRecord(index++, !atlas || indexes(record.sprite, atlas->sprites),
                             "names a sprite that does not exist");
    }
}

void checkLeaves(const Pack::LeafGroup& group, const ManifestPath& at) {
    constexpr int mostHalvings = 8;
    checkPlantBillboards(group.leaves, &LeafRecord::anchor, group.atlas, at, "leaves");
    at.require("corners", group.corners.size() == 0 || group.corners.size() == group.leaves.size(),
               "must have a record for each leaf");
    checkEach(group.levels, at / "levels", [](const LeafLevel& level, const ManifestPath& levelAt) {
        levelAt.requireWithin("halvings", level.halvings, 0, mostHalvings);
    });
}

void checkReeds(const ReedBillboards& reeds, const ManifestPath& at) {
    checkPlantBillboards(reeds.billboards, &ReedRecord::base, reeds.atlas, at, "cards");
    at.requireAtLeast("period", reeds.period, shortestPackPeriod);
}

void checkImpostor(const Impostor& impostor, const ManifestPath& at) {
    if (impostor.atlas) {
        checkAtlas(*impostor.atlas, at / "sheet");
        at.require("sheet/sprites", impostor.atlas->sprites.size() == impostorViewCount,
                   "must have a record for each of an impostor's views");
        at.require("sheet/mask", !impostor.atlas->mask.empty(), "must not be empty");
    }
}

void checkPlants(const Pack& pack, const ManifestPath& root) {
    checkEach(pack.reeds, root / "reeds", checkReeds);
    checkEach(pack.species, root / "species", [](const Pack::Species& species, const ManifestPath& at) {
        checkEach(species.groups, at / "groups", checkLeaves);
        checkEach(species.impostors, at / "impostors", checkImpostor);
    });
    const ManifestPath trees = root / "trees";
    for (std::size_t index = 0; const TreeRecord& tree : pack.trees) {
        trees.requireOfRecord(index, indexes(tree.species, pack.species), "names a species that does not exist");
        trees.requireOfRecord(index++, isFinite(tree.position + tree.yawDegrees + tree.scale) && tree.scale > 0,
                              "has no place or no size");
    }
}

void checkInOrder(const auto& records, const ManifestPath& at) {
    constexpr double latestTime = 1e7;
    double last = 0;
    for (std::size_t index = 0; const auto& record : records) {
        at.requireOfRecord(index++, record.time >= last && record.time < latestTime,
                           "has a time that is out of order or out of range");
        last = record.time;
    }
}

void checkField(const FieldFrame& field, const ManifestPath& root) {
    constexpr double farthestCenter = 1e6;
    root.require("fieldCenter", glm::length(field.center) <= farthestCenter, "must be within 1,000 km");
    root.requireWithin("fieldYaw", field.yaw, -360, 360);
}

void checkScenario(const Pack::Scenario& scenario, const ManifestPath& at, const Pack& pack) {
    constexpr std::string_view noSuchTeam = "names a team that does not exist";
    const Conditions& conditions = scenario.conditions;
    at.require("kits", conditions.kits.size() == pack.teams.size(), "must have a kit for each of /teams");
    at.require("homeTeam", indexesOrNone(conditions.homeTeam, pack.teams), noSuchTeam);
    at.require("awayTeam", indexesOrNone(conditions.awayTeam, pack.teams), noSuchTeam);
    const ManifestPath events = at / "events";
    const ManifestPath ball = at / "ball";
    checkInOrder(scenario.match.events, events);
    checkInOrder(scenario.match.ball, ball);
    checkInOrder(scenario.match.scores, at / "scores");
    for (std::size_t index = 0; const BallKey& key : scenario.match.ball) {
        ball.requireOfRecord(index++, isFinite(key.position) && isFinite({key.carrier, key.arc}), "has no place");
    }
    for (std::size_t index = 0; const MatchEvent& event : scenario.match.events) {
        events.requireOfRecord(index, indexes(static_cast<int>(event.kind), pack.crowd.events),
                               "names an event that does not exist");
        events.requireOfRecord(index, indexes(static_cast<int>(event.team), teamSideNames),
                               "names a side that does not exist");
        events.requireOfRecord(index++, isFinite({event.place, 0}), "has no place");
    }
}

} // namespace

Result<> validatePack(const Pack& pack) {
    try {
        const ManifestPath root;
        const ManifestPath crowd = root / "crowd";
        checkField(pack.field(), root);
        checkNames(pack.crowd, crowd);
        checkBehaviour(pack.crowd, crowd);
        checkTables(pack, crowd);
        checkPersons(pack.crowd, crowd);
        checkSeats(pack.crowd, crowd);
        checkPlants(pack, root);
        root.require("scenarios", !pack.scenarios.empty(), "must not be empty");
        checkEach(pack.scenarios, root / "scenarios",
                  [&](const Pack::Scenario& scenario, const ManifestPath& at) { checkScenario(scenario, at, pack); });
    } catch (const Error& error) {
        return fail(error.message);
    }
    return {};
}

std::string jsonComplaint(const std::exception& error) {
    const std::string text = error.what();
    return text.substr(text.find("] ") + 2);
}

} // namespace grandstand
