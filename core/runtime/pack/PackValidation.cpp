#include "core/runtime/pack/PackValidation.h"

#include "core/runtime/pack/PackLimits.h"

namespace grandstand {
namespace {

constexpr int largestCellSide = 2048;
constexpr int mostPages = 256;
constexpr int mostMipLevels = 12;
/// In seconds, of a mode or a reed bed.
constexpr double shortestPackPeriod = 0.001;

void require(bool holds, const char* complaint) {
    if (!holds) {
        throw Error{complaint};
    }
}

bool indexes(std::int64_t index, const auto& list) {
    return index >= 0 && index < static_cast<std::int64_t>(list.size());
}

bool indexesOrNone(int index, const auto& list) {
    return index == -1 || indexes(index, list);
}

bool isFinite(glm::vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

bool isHeight(double metres) {
    constexpr int mostMetres = 20;
    return std::abs(metres) <= mostMetres;
}

void checkAtlas(const Atlas& atlas) {
    const auto within = [](int value, int most) { return value >= 1 && value <= most; };
    require(within(atlas.cellWidth, largestCellSide) && within(atlas.cellHeight, largestCellSide) &&
                within(atlas.pageWidth, maxPictureSide) && within(atlas.pageHeight, maxPictureSide) &&
                within(atlas.pages, mostPages) && within(static_cast<int>(atlas.color.size()), mostMipLevels),
            "a sheet has an impossible size");
    const int coarsestTexel = 1 << (atlas.color.size() - 1);
    require(atlas.pageWidth % coarsestTexel == 0 && atlas.pageHeight % coarsestTexel == 0 &&
                std::min(atlas.cellWidth, atlas.cellHeight) >= coarsestTexel,
            "a sheet has more mip levels than its size allows");
    require(atlas.sprites.size() <= maxSprites, "a sheet has too many sprites");
    for (const SpriteRecord& sprite : atlas.sprites) {
        const auto fits = [&](glm::ivec2 corner, int width, int height) {
            return within(sprite.size.x, width - corner.x) && within(sprite.size.y, height - corner.y);
        };
        require(fits(sprite.onPage, atlas.pageWidth, atlas.pageHeight) && sprite.page < atlas.pages &&
                    fits(sprite.inCell, atlas.cellWidth, atlas.cellHeight),
                "a sprite lies outside its page or its cell");
    }
    require(atlas.mask.empty() || atlas.mask.size() == atlas.color.size(), "a sheet lacks levels of its mask");
    for (std::size_t level = 0; level < atlas.color.size(); ++level) {
        const auto fits = [&](const auto& image) {
            const bool isUnread = image.width == 0;
            return isUnread || (image.width == atlas.pageWidth >> level &&
                                image.height == (atlas.pageHeight >> level) * atlas.pages);
        };
        require(fits(atlas.color[level]) && (atlas.mask.empty() || fits(atlas.mask[level])),
                "a sheet's image is not the size that its pages need");
    }
}

void checkNames(const Pack::Crowd& crowd) {
    require(crowd.events.size() >= eventNames.size() && crowd.events.size() <= maxEvents &&
                std::equal(eventNames.begin(), eventNames.end(), crowd.events.begin()),
            "the events do not begin with the standard ones, or are too many");
    require(!crowd.poses.empty() && crowd.poses.size() <= maxPoses, "there are no poses, or too many");
}

void checkTables(const Pack& pack) {
    constexpr double leastWaveMeasure = 0.01;
    constexpr int widestGuardDegrees = 45;
    constexpr int longestDelay = 100;
    const Pack::Crowd& crowd = pack.crowd;
    require(crowd.tableSize >= 1 && crowd.tableSize <= maxTableSize, "the height table's size is out of range");
    require(crowd.benchSize >= 1 && crowd.benchSize <= 255, "the bench size is out of range");
    require(crowd.waveLap >= leastWaveMeasure && crowd.waveWidth >= leastWaveMeasure &&
                crowd.waveSpeed >= leastWaveMeasure,
            "the wave's lap, width and speed must be above zero");
    require(crowd.turnLimit >= 0 && crowd.guardAngle >= 0 && crowd.guardAngle <= widestGuardDegrees,
            "the turn limit or the edge-on guard is out of range");
    require(crowd.gazeSmoothing >= 0 && crowd.personalDelay >= 0 && crowd.attendanceRate >= 0, "a time is negative");
    require(crowd.personalDelay <= longestDelay && crowd.gazeSmoothing <= longestDelay,
            "the personal delay or the gaze's smoothing is too long");
    require(isHeight(crowd.standingHeight), "the standing height is out of range");
    require(crowd.waveInterval == 0 || crowd.waveInterval >= 1, "waves come less than a second apart");
    require(crowd.modes.size() <= maxModes && crowd.regions.size() <= maxRegions,
            "there are too many modes or regions");
    require(indexes(crowd.restMode, crowd.modes) && indexesOrNone(crowd.waveMode, crowd.modes),
            "the resting or the wave mode does not exist");
    constexpr double longestModeSeconds = 1e4;
    for (const Pack::Mode& mode : crowd.modes) {
        require(mode.period >= shortestPackPeriod && mode.spread >= 0 && mode.spread <= 1 && mode.sync >= 0 &&
                    mode.sync <= 1,
                "a mode's period, spread or sync is out of range");
        require(mode.duration >= 0 && mode.duration <= longestModeSeconds && mode.blend >= 0 &&
                    mode.blend <= longestModeSeconds,
                "a mode's duration or blend is out of range");
        require(isHeight(mode.center) && isHeight(mode.amplitude), "a mode's centre or amplitude is out of range");
        for (const Pack::PoseMix& mix : mode.poses) {
            require(mix.weights.size() == crowd.poses.size() && std::ranges::min(mix.weights) >= 0,
                    "a mode lacks a weight for some pose, or has a negative one");
        }
    }
    for (const Pack::Rule& rule : crowd.rules) {
        require(indexes(rule.mode, crowd.modes), "a rule names a mode that does not exist");
        require(indexes(rule.event, crowd.events), "a rule names an event that does not exist");
    }
    constexpr int mostPassion = 10;
    for (const Pack::Region& region : crowd.regions) {
        require(indexesOrNone(region.team, pack.teams), "a region names a team that does not exist");
        require(std::abs(region.passion) <= mostPassion, "a region's passion is out of range");
    }
}

void checkClip(const Pack::Clip& clip, const Atlas* atlas) {
    require(!clip.empty() && clip.size() <= maxViews, "a clip has no views, or too many");
    for (const Pack::ClipView& view : clip) {
        require(view.first >= 0 && view.count >= 1 && std::int64_t{view.first} + view.count <= maxSprites &&
                    (atlas == nullptr || indexes(view.first + view.count - 1, atlas->sprites)),
                "a person names a sprite that does not exist");
        require(view.stagger >= 0 && view.stagger <= maxSprites, "a clip's stagger is out of range");
        require(std::abs(view.yaw) <= 360 && std::abs(view.elevation) <= 90, "a view's angles are out of range");
    }
}

/// Benches must tile the block, and its strips must stay within it and hold as many seats as it does.
void checkLinks(std::span<const LinkRecord> links) {
    constexpr const char* complaint = "a block's benches or strips do not match its seats";
    std::size_t benchEnd = 0;
    std::size_t inStrips = 0;
    for (std::size_t seat = 0; seat < links.size(); ++seat) {
        require((links[seat].benchSeats > 0) == (seat == benchEnd), complaint);
        benchEnd += links[seat].benchSeats;
        inStrips += links[seat].stripSeats;
        require(inStrips <= links.size(), complaint);
        for (std::size_t next = seat, left = links[seat].stripSeats; left > 1; --left) {
            next += links[next].toNextInStrip;
            require(next < links.size(), complaint);
        }
    }
    require(benchEnd == links.size() && inStrips == links.size(), complaint);
}

void checkSpectators(const Pack::Crowd& crowd) {
    constexpr int largestScale = 100;
    if (crowd.atlas) {
        checkAtlas(*crowd.atlas);
        require(!crowd.atlas->mask.empty(), "the crowd's sheet has no mask");
    }
    for (const Pack::Person& person : crowd.persons) {
        require(person.clips.size() == densityNames.size() * crowd.poses.size() && person.scale > 0,
                "a person's sprites are incomplete");
        require(isHeight(person.headLine) && person.scale <= largestScale, "a person's size is out of range");
        for (const Pack::Clip& clip : person.clips) {
            checkClip(clip, crowd.atlas.get());
        }
    }
    std::int64_t seats = 0;
    for (const Pack::Block& block : crowd.blocks) {
        require(block.step > 0 && block.step <= 1, "a block's step is out of range");
        require(block.standingStep >= 0 && block.standingStep <= 1, "a block's standing step is out of range");
        for (const int row : block.rows) {
            require(row >= 0, "a row has a negative length");
            seats += row;
        }
    }
    require(seats == static_cast<std::int64_t>(crowd.seats.size()), "the blocks' rows do not add up to the seats");
    require(crowd.links.size() == 0 || crowd.links.size() == crowd.seats.size(), "some seats lack their links");
    for (std::span<const LinkRecord> links = *crowd.links; const Pack::Block& block : crowd.blocks) {
        const std::size_t count = std::min<std::size_t>(block.seatCount(), links.size());
        checkLinks(links.first(count));
        links = links.subspan(count);
    }
    const bool holdsCards = std::ranges::any_of(crowd.regions, &Pack::Region::cards);
    require(crowd.display.size() == crowd.seats.size() || (crowd.display.size() == 0 && !holdsCards),
            "the card display does not have a colour for each seat");
    for (const SeatRecord& seat : crowd.seats) {
        require(indexes(seat.region, crowd.regions) && indexes(seat.person(), crowd.persons) &&
                    seat.slot() < crowd.tableSize,
                "a seat names a region, person or height that does not exist");
    }
}

void checkLeaves(const Pack::LeafGroup& group) {
    constexpr int mostHalvings = 8;
    if (group.atlas) {
        checkAtlas(*group.atlas);
    }
    for (const LeafRecord& leaf : group.leaves) {
        require(isFinite(leaf.anchor) && (!group.atlas || indexes(leaf.sprite, group.atlas->sprites)),
                "a leaf has no place or no sprite");
    }
    require(group.corners.size() == 0 || group.corners.size() == group.leaves.size(),
            "some leaves lack their corners' colours");
    for (const LeafLevel& level : group.levels) {
        require(level.halvings >= 0 && level.halvings <= mostHalvings, "a level of detail halves its leaves too often");
    }
}

void checkReeds(const ReedBillboards& reeds) {
    if (reeds.atlas) {
        checkAtlas(*reeds.atlas);
    }
    require(reeds.period >= shortestPackPeriod, "a reed bed's period is out of range");
    for (const ReedRecord& reed : reeds.billboards) {
        require(isFinite(reed.base) && (!reeds.atlas || indexes(reed.sprite, reeds.atlas->sprites)),
                "a reed has no place or no sprite");
    }
}

void checkPlants(const Pack& pack) {
    std::ranges::for_each(pack.reeds, checkReeds);
    for (const Pack::Species& species : pack.species) {
        std::ranges::for_each(species.groups, checkLeaves);
        for (const Impostor& impostor : species.impostors) {
            if (impostor.atlas) {
                checkAtlas(*impostor.atlas);
                require(impostor.atlas->sprites.size() == impostorViewCount && !impostor.atlas->mask.empty(),
                        "an impostor lacks views or normals");
            }
        }
    }
    for (const TreeRecord& tree : pack.trees) {
        require(indexes(tree.species, pack.species) && isFinite(tree.position + tree.yawDegrees + tree.scale) &&
                    tree.scale > 0,
                "a tree has no species, place or size");
    }
}

void checkInOrder(const auto& records) {
    constexpr double latestTime = 1e7;
    double last = 0;
    for (const auto& record : records) {
        require(record.time >= last && record.time < latestTime, "a scenario's times are out of order");
        last = record.time;
    }
}

void checkField(const FieldFrame& field) {
    constexpr double farthestCenter = 1e6;
    require(glm::length(field.center) <= farthestCenter && std::abs(field.yaw) <= 360,
            "the field's centre or yaw is out of range");
}

void checkScenarios(const Pack& pack) {
    require(!pack.scenarios.empty(), "there is no scenario");
    for (const Pack::Scenario& scenario : pack.scenarios) {
        const Conditions& conditions = scenario.conditions;
        require(conditions.kits.size() == pack.teams.size() && indexesOrNone(conditions.homeTeam, pack.teams) &&
                    indexesOrNone(conditions.awayTeam, pack.teams),
                "a scenario names a team that does not exist");
        checkInOrder(scenario.match.events);
        checkInOrder(scenario.match.ball);
        checkInOrder(scenario.match.scores);
        for (const BallKey& key : scenario.match.ball) {
            require(isFinite(key.position) && isFinite({key.carrier, key.arc}), "a scenario's ball has no place");
        }
        for (const MatchEvent& event : scenario.match.events) {
            require(indexes(static_cast<int>(event.kind), pack.crowd.events) && isFinite({event.place, 0}) &&
                        indexes(static_cast<int>(event.team), teamSideNames),
                    "a scenario has an unknown event");
        }
    }
}

} // namespace

Result<> validatePack(const Pack& pack) {
    try {
        checkField(pack.field());
        checkNames(pack.crowd);
        checkTables(pack);
        checkSpectators(pack.crowd);
        checkPlants(pack);
        checkScenarios(pack);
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
