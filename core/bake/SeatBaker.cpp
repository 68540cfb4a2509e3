#include "core/bake/SeatBaker.h"

#include "core/bake/Dealing.h"
#include "core/base/Hash.h"

#include <cstring>

namespace grandstand {
namespace {

/// How much of the shade's depth the back row takes on, even under an open sky.
constexpr double backRowShade = 0.16;

Pack::Block frameOf(const BuiltBlock& built) {
    const Block& block = *built.block;
    Pack::Block packed{block.id, block.name, block.number};
    Bounds bounds;
    for (const Seat& seat : built.seating->seats) {
        bounds.add(seat.position);
    }
    if (!bounds.empty()) {
        packed.origin = bounds.center();
        packed.step = std::max(packed.step, bounds.radius() / 32000);
    }
    for (int row = 0; row < built.seating->rowCount(); ++row) {
        packed.rows.push_back(static_cast<int>(built.seating->row(row).size()));
    }
    packed.tint = block.tint;
    return packed;
}

void paintRegions(std::span<SeatRecord> records, const BuiltBlock& built, const Project& project) {
    const auto indexOf = [&](const Id& region) {
        const int index = project.regions.indexOf(region);
        return static_cast<std::uint8_t>(index < 0 ? project.regions.size() : index);
    };
    const Id* last = &built.block->region;
    std::uint8_t region = indexOf(*last);
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Seat& seat = built.seating->seats[index];
        if (const Id& painted = paintedValue(built.block->paint, seat.row, seat.column, built.block->region);
            &painted != last) {
            last = &painted;
            region = indexOf(painted);
        }
        records[index].region = region;
    }
}

void placeAndShade(std::span<SeatRecord> records, const BuiltBlock& built, const Pack::Block& frame,
                   double shadeDepth) {
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Seat& seat = built.seating->seats[index];
        const auto alongRow = (static_cast<float>(index - built.seating->rowStarts[seat.row]) + 0.5F) /
                              static_cast<float>(frame.rows[seat.row]);
        const double towardsBack = 1 - backRowShade * shadeDepth * seat.row / built.seating->rowCount();
        records[index].offset = glm::floor((seat.position - frame.origin) / frame.step + 0.5F);
        records[index].yaw = packTurns(seat.yaw / fullTurn);
        records[index].shade =
            toByte(built.shade.at(seat.row, alongRow) * static_cast<float>(towardsBack * built.block->brightness));
    }
}

} // namespace

void SeatBaker::bake(const Project& project, std::span<const BuiltBlock> blocks, const Cast& cast, Pack::Crowd& crowd) {
    const CrowdSettings& settings = *project.crowd;
    const int rigidBench = settings.benchMovesAsOne ? settings.benchSize : 0;
    Fingerprint waveKey = Fingerprint().add(settings.waveKind).add(settings.waveClockwise).add(rigidBench);
    for (const BuiltBlock& built : blocks) {
        waveKey.add(built.shapeKey).add(built.block->waveGroup);
    }
    const auto wave = m_wavePlaces.get(waveKey.value(), [&] { return placeAlongWave(blocks, settings); });
    crowd.waveLap = wave->lap;

    Fingerprint dealKey = Fingerprint().add(settings.seed).add(settings.stride).add(settings.tableSize);
    dealKey.add(rigidBench);
    for (const Cast::Role& role : cast.roles) {
        dealKey.add(role.seats).add(role.share).add(role.thinsOut);
    }
    std::vector<SeatRecord> seats;
    seats.reserve(m_last.size());
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const BuiltBlock& built = blocks[index];
        const Pack::Block& frame = crowd.blocks.emplace_back(frameOf(built));
        Fingerprint key = Fingerprint(dealKey).add(built.shapeKey).add(frame.number).add(built.block->brightness);
        key.add(settings.shadeDepth).addBytes(std::as_bytes(std::span(built.shade.samples)));
        const auto dealt = m_dealt.get(key.value(), [&] {
            std::vector<SeatRecord> records = dealSeats(*built.seating, frame.number, settings, cast.roles);
            placeAndShade(records, built, frame, settings.shadeDepth);
            return records;
        });
        seats.insert(seats.end(), dealt->begin(), dealt->end());
        const auto records = std::span(seats).last(dealt->size());
        paintRegions(records, built, project);
        for (std::size_t seat = 0; seat < records.size(); ++seat) {
            records[seat].wave = packTurns(wave->turns[index][seat]);
        }
    }
    if (std::any_of(seats.begin(), seats.end(),
                    [&](const SeatRecord& seat) { return seat.region == crowd.regions.size(); })) {
        crowd.regions.push_back({{.passion = 0.5}, "unpainted"});
    }
    if (seats.size() != m_last.size() ||
        (!seats.empty() && std::memcmp(seats.data(), &m_last[0], seats.size() * sizeof(SeatRecord)) != 0)) {
        m_last = Records<SeatRecord>(std::move(seats));
    }
    crowd.seats = m_last;
    m_dealt.sweep();
    m_wavePlaces.sweep();
}

} // namespace grandstand
