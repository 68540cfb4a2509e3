#include "core/bake/crowd/SeatBaker.h"

#include "core/bake/crowd/SeatAssignment.h"
#include "core/bake/crowd/SeatRegions.h"
#include "core/base/Text.h"
#include "core/performance/CacheKey.h"
#include "core/project/items/PaintLayers.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SeatLinks.h"

#include <cstring>

namespace grandstand {
namespace {

/// How much of the shade's depth the back row takes on, even under an open sky.
constexpr double backRowShade = 0.16;
/// A seat's offset from its block's origin must fit 16 bits.
constexpr float mostOffsetSteps = 32000;

Pack::Block packedBlockOf(const BuiltBlock& built) {
    const Block& block = *built.block;
    Pack::Block packed{.source = block.id, .name = block.name, .number = block.number};
    Bounds bounds;
    for (const Seat& seat : built.seating->seats) {
        bounds.add(seat.position);
    }
    if (!bounds.empty()) {
        packed.origin = bounds.center();
        packed.step = std::max(packed.step, bounds.radius() / mostOffsetSteps);
    }
    for (int row = 0; row < built.seating->rowCount(); ++row) {
        packed.rows.push_back(static_cast<int>(built.seating->row(row).size()));
    }
    packed.tint = block.tint;
    packed.standingStep = built.standingStep;
    return packed;
}

/// False where the pack has no room for a region that some seat needs.
bool paintRegions(std::span<SeatRecord> records, const BuiltBlock& built, const Project& project,
                  std::span<const ShortBody> bodies, SeatRegions& regions) {
    const Block& block = *built.block;
    bool fits = true;
    std::array<const std::string*, 3> last{};
    std::pair<bool, ShortBody> lastOccupant;
    std::uint8_t region = 0;
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Seat& seat = built.seating->seats[index];
        const ShortBody& body = bodies[records[index].person()];
        const bool isClear = records[index].region == keptClear;
        const std::pair occupant(isClear, body);
        const auto valueIn = [&](const Layer& layer) { return &valueAt(block, layer, seat.row, seat.column); };
        const std::array values{valueIn(regionLayer), valueIn(occupancyLayer), valueIn(displayLayer)};
        if (last != values || lastOccupant != occupant) {
            last = values;
            lastOccupant = occupant;
            const int painted = project.regions.indexOf(*values[0]);
            const Stance own = painted < 0 ? Stance::Seated : project.regions[painted].stance;
            const SeatRegions::Wanted wanted{.region = painted,
                                             .stance = stanceOf(body, built, own),
                                             .occupancy = isClear ? 0.0 : shareOf(*values[1]),
                                             .cards = !values[2]->empty()};
            region = regions.indexOf(wanted);
            fits = fits && regions.hasRoomFor(wanted);
        }
        records[index].region = region;
    }
    return fits;
}

Problem tooManyRegions(const Block& block) {
    return {Problem::Severity::Warning,
            "Regions, terraces, cards and painted occupancies make more than " + std::to_string(maxRegions) +
                " combinations, so from block " + inQuotes(block.name) +
                " on some seats take the nearest. Paint with fewer different occupancies.",
            block.id};
}

void paintShade(std::span<SeatRecord> records, const BuiltBlock& built) {
    for (std::size_t index = 0; index < records.size() && !built.block->shade.empty(); ++index) {
        const float light = paintedLight(*built.block, built.seating->seats[index]);
        records[index].shade = toByte(static_cast<float>(records[index].shade) / 255 * light);
    }
}

std::vector<DisplayRecord> displayOf(std::span<const BuiltBlock> blocks) {
    std::vector<DisplayRecord> display;
    for (const BuiltBlock& built : blocks) {
        for (std::size_t index = 0; index < built.seating->seats.size() && built.shown; ++index) {
            const Seat& seat = built.seating->seats[index];
            const std::string& color = valueAt(*built.block, displayLayer, seat.row, seat.column);
            display.push_back({parseColor(color).value_or(Color(0))});
        }
    }
    return display;
}

/// Leaves `kept` alone where it already holds `records`, so that nothing is uploaded again.
template <class Record>
const Records<Record>& keepIfUnchanged(Records<Record>& kept, std::vector<Record> records) {
    if (records.size() != kept.size() ||
        (!records.empty() && std::memcmp(records.data(), &kept[0], records.size() * sizeof(Record)) != 0)) {
        kept = Records<Record>(std::move(records));
    }
    return kept;
}

/// Assigns people as if no seat were cut out or removed, so that a gap reshuffles nobody and rows stay in step across
/// it.
std::vector<SeatRecord> assignRoundGaps(const BuiltBlock& built, int number, const CrowdSettings& crowd,
                                        const SpectatorCatalog& catalog) {
    if (built.block->entrances == 0 && built.block->removed.empty()) {
        return assignSeats(*built.seating, number, crowd, catalog.occupants);
    }
    Block unbroken = *built.block;
    unbroken.entrances = 0;
    unbroken.removed.clear();
    const Seating whole = layOutSeats(unbroken);
    const std::vector<SeatRecord> assigned = assignSeats(whole, number, crowd, catalog.occupants);
    std::vector<SeatRecord> records;
    for (std::size_t index = 0; const Seat& seat : built.seating->seats) {
        while (whole.seats[index].rowAndColumn() != seat.rowAndColumn()) {
            ++index;
        }
        records.push_back(assigned[index]);
    }
    return records;
}

void placeAndShade(std::span<SeatRecord> records, const BuiltBlock& built, const Pack::Block& packedBlock,
                   double shadeDepth) {
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Seat& seat = built.seating->seats[index];
        const auto alongRow = (static_cast<float>(index - built.seating->rowStarts[seat.row]) + 0.5F) /
                              static_cast<float>(packedBlock.rows[seat.row]);
        const double towardsBack = 1 - backRowShade * shadeDepth * seat.row / built.seating->rowCount();
        records[index].offset = glm::floor((seat.position - packedBlock.origin) / packedBlock.step + 0.5F);
        records[index].yaw = packTurns(seat.yaw / fullTurn);
        records[index].shade =
            toByte(built.shade.at(seat.row, alongRow) * static_cast<float>(towardsBack * built.block->brightness));
    }
}

} // namespace

std::vector<Problem> SeatBaker::bake(const Project& project, std::span<const BuiltBlock> blocks,
                                     const SpectatorCatalog& catalog, Pack::Crowd& crowd) {
    const CrowdSettings& settings = *project.crowd;
    const int rigidBench = settings.benchMovesAsOne ? settings.benchSize : 0;
    CacheKey waveKey = CacheKey().add(settings.waveKind).add(settings.waveClockwise).add(rigidBench);
    const FieldFrame field = project.field->frame();
    waveKey.add(field.center).add(field.yaw);
    for (const BuiltBlock& built : blocks) {
        waveKey.add(built.shapeKey).add(built.block->waveGroup);
    }
    const auto wave = m_waveOrder.get(waveKey.value(), [&] { return placeAlongWave(blocks, settings, field); });
    crowd.waveLap = wave->lap;

    CacheKey assignmentKey = CacheKey().add(settings.seed).add(settings.stride).add(settings.tableSize);
    assignmentKey.add(rigidBench);
    for (const SpectatorCatalog::Occupant& occupant : catalog.occupants) {
        assignmentKey.add(occupant.seats).add(occupant.solidWidth).add(occupant.share).add(occupant.thinsOut);
    }
    std::vector<Problem> problems;
    SeatRegions regions(crowd.regions);
    std::vector<SeatRecord> seats;
    seats.reserve(m_last.size());
    std::vector<LinkRecord> links;
    links.reserve(m_last.size());
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const BuiltBlock& built = blocks[index];
        const Pack::Block& packedBlock = crowd.blocks.emplace_back(packedBlockOf(built));
        CacheKey key = CacheKey(assignmentKey).add(built.shapeKey).add(packedBlock.number).add(built.block->brightness);
        key.add(settings.shadeDepth).addBytes(std::as_bytes(std::span(built.shade.samples)));
        const auto assigned = m_assigned.get(key.value(), [&] {
            std::vector<SeatRecord> records = assignRoundGaps(built, packedBlock.number, settings, catalog);
            placeAndShade(records, built, packedBlock, settings.shadeDepth);
            return records;
        });
        seats.insert(seats.end(), assigned->begin(), assigned->end());
        const auto records = std::span(seats).last(assigned->size());
        if (!paintRegions(records, built, project, catalog.shortBodies, regions) && problems.empty()) {
            problems.push_back(tooManyRegions(*built.block));
        }
        paintShade(records, built);
        CacheKey linksKey = lowerShortPeople(records, built, catalog.shortBodies, crowd);
        for (std::size_t seat = 0; seat < records.size(); ++seat) {
            records[seat].wave = packTurns(wave->turns[index][seat]);
        }
        // A hidden block is dropped only now, so that the others' regions are what they would be with it.
        if (!built.shown) {
            seats.resize(seats.size() - records.size());
            crowd.blocks.pop_back();
            continue;
        }
        const auto linked = m_links.get(linksKey.add(built.shapeKey).add(crowd.benchSize).value(),
                                        [&] { return linksOf(packedBlock, records, crowd.benchSize); });
        links.insert(links.end(), linked->begin(), linked->end());
    }
    crowd.seats = keepIfUnchanged(m_last, std::move(seats));
    crowd.links = keepIfUnchanged(m_lastLinks, std::move(links));
    const bool holdsCards = std::ranges::any_of(crowd.regions, &Pack::Region::cards);
    crowd.display = keepIfUnchanged(m_lastDisplay, holdsCards ? displayOf(blocks) : std::vector<DisplayRecord>());
    m_assigned.sweep();
    m_links.sweep();
    m_waveOrder.sweep();
    return problems;
}

} // namespace grandstand
