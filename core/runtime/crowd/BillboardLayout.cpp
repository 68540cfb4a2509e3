#include "core/runtime/crowd/BillboardLayout.h"

#include "core/runtime/tables/PeopleBounds.h"

namespace grandstand {
namespace {

/// Nearer than this, in metres, people are large enough on screen for the depth of a turned billboard to show.
constexpr float singlesWithin = 14;
/// From nearer than this many times its length, a shared quad shows people a pixel or more from their single
/// billboards.
constexpr float lengthsAway = 4;
/// A shared quad shows two neighbours at each pixel, so it needs seats at least this far apart across the view.
constexpr float narrowestSpacing = 0.27F;
/// In pixels a metre. A shared quad cuts off a character's hands and feet where they pass the next seat, which shows
/// above this size.
constexpr float largestSharedCharacters = 20;

Bounds boundsOfUsualPeople(const Pack::Block& block, std::span<const SeatRecord> seats) {
    constexpr float aside = 2;
    constexpr float above = 3;
    const Bounds feet = boundsOfSeats(block, seats);
    return {feet.low - glm::vec3(aside, 0, aside), feet.high + glm::vec3(aside, above, aside)};
}

bool isWide(const Pack::Crowd& crowd, std::span<const SeatRecord> seats) {
    return std::ranges::any_of(seats, [&](const SeatRecord& seat) {
        const Pack::Person& person = crowd.persons[seat.person()];
        return widthOf(person, crowd.characters) > widestSharedFor(person);
    });
}

/// Keeps the billboards that lie, and that point, furthest in each direction: between them they bound the rest.
/// A form that saves few quads gets no samples, and so is never chosen.
void sample(BlockBillboards::Sharing& sharing, const Pack::Crowd& crowd, const Pack::Block& block,
            std::span<const Billboard> all) {
    std::vector<Ray> runs;
    runs.reserve(std::size_t{2} * sharing.billboards.count);
    for (const Billboard& billboard : all.subspan(sharing.billboards.first, sharing.billboards.count)) {
        const glm::vec3 first = block.positionOf(crowd.seats[billboard.firstSeat]);
        const glm::vec3 last = block.positionOf(crowd.seats[billboard.lastSeat]);
        if (billboard.count > 1) {
            runs.push_back({first, (last - first) / static_cast<float>(billboard.count - 1)});
            runs.push_back({last, runs.back().direction});
            sharing.nearest =
                crowd.sharesNearBillboards
                    ? singlesWithin / 2
                    : std::max({sharing.nearest, singlesWithin, lengthsAway * glm::distance(first, last)});
        }
    }
    // Any two seats lie on a line, so pairs alone are no sign of regular rows, unless the artist asks for pairs.
    const double leastSeatsPerBillboard = std::min(2.5, 0.75 * crowd.benchSize);
    if (runs.empty() || sharing.billboards.count * leastSeatsPerBillboard > block.seatCount()) {
        return;
    }
    for (int octant = 0; octant < 8; ++octant) {
        const glm::vec3 outwards = facing(fullTurn * (static_cast<float>(octant) + 0.1F) / 8);
        for (const auto member : {&Ray::origin, &Ray::direction}) {
            sharing.samples.push_back(
                std::ranges::max(runs, {}, [&](const Ray& run) { return glm::dot(run.*member, outwards); }));
        }
    }
}

BillboardRange addBenches(BillboardLayout& layout, const Pack::Crowd& crowd, BillboardRange seats) {
    const auto first = static_cast<std::uint32_t>(layout.billboards.size());
    for (std::uint32_t seat = seats.first; seat < seats.first + seats.count; seat += crowd.links[seat].benchSeats) {
        const std::uint32_t count = crowd.links[seat].benchSeats;
        layout.billboards.push_back(
            {.firstPlace = seat, .count = count, .firstSeat = seat, .lastSeat = seat + count - 1});
    }
    return {first, static_cast<std::uint32_t>(layout.billboards.size()) - first};
}

BillboardRange addStrips(BillboardLayout& layout, const Pack::Crowd& crowd, BillboardRange seats) {
    const auto first = static_cast<std::uint32_t>(layout.billboards.size());
    auto place = static_cast<std::uint32_t>(crowd.seats.size()) + seats.first;
    for (std::uint32_t start = seats.first; start < seats.first + seats.count; ++start) {
        Billboard strip{.firstPlace = place, .count = crowd.links[start].stripSeats, .firstSeat = start};
        for (std::uint32_t seat = start; place < strip.firstPlace + strip.count;
             seat += crowd.links[seat].toNextInStrip) {
            layout.places[place++] = layout.places[seat];
            strip.lastSeat = seat;
        }
        if (strip.count > 0) {
            layout.billboards.push_back(strip);
        }
    }
    return {first, static_cast<std::uint32_t>(layout.billboards.size()) - first};
}

/// The least distance across the view between neighbours on a billboard, or 0 where the view runs along some billboard.
float spacingAcrossView(std::span<const Ray> runs, glm::vec3 eye) {
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
    for (const Ray& run : runs) {
        const glm::vec3 right = unitOr(glm::cross(worldUp, eye - run.origin), glm::vec3(0));
        least = std::min(least, glm::dot(run.direction, right));
        most = std::max(most, glm::dot(run.direction, right));
    }
    return runs.empty() ? 0 : std::max({least, -most, 0.0F});
}

} // namespace

BillboardLayout layOutBillboards(const Pack::Crowd& crowd) {
    BillboardLayout layout;
    layout.places.resize(2 * crowd.seats.size());
    for (std::uint32_t firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        const auto index = static_cast<std::uint32_t>(layout.blocks.size());
        const auto seats = std::span(*crowd.seats).subspan(firstSeat, block.seatCount());
        BlockBillboards& own =
            layout.blocks.emplace_back(BlockBillboards{.bounds = boundsOfUsualPeople(block, seats),
                                                       .seats = {firstSeat, static_cast<std::uint32_t>(seats.size())},
                                                       .mayShare = crowd.benchSize > 1 && !isWide(crowd, seats)});
        for (const std::uint32_t end = firstSeat + own.seats.count; firstSeat < end; ++firstSeat) {
            layout.places[firstSeat] = {.seat = firstSeat, .block = index};
        }
        if (crowd.links.size() > 0) {
            own.benches.billboards = addBenches(layout, crowd, own.seats);
            own.strips.billboards = addStrips(layout, crowd, own.seats);
        }
        const auto isCharacter = [&](const SeatRecord& seat) { return crowd.persons[seat.person()].isCharacter(); };
        if (!crowd.sharesNearBillboards && std::ranges::any_of(seats, isCharacter)) {
            own.sharesBelow = largestSharedCharacters;
        }
        if (own.mayShare) {
            sample(own.benches, crowd, block, layout.billboards);
            sample(own.strips, crowd, block, layout.billboards);
        }
    }
    return layout;
}

BillboardForm chooseForm(const BlockBillboards& block, glm::vec3 eye, float focalPixels) {
    const float distance = block.bounds.distanceTo(eye);
    const auto spacingOf = [&](const BlockBillboards::Sharing& sharing) {
        return distance < sharing.nearest ? 0 : spacingAcrossView(sharing.samples, eye);
    };
    const float bench = spacingOf(block.benches);
    const float strip = spacingOf(block.strips);
    if (std::max(bench, strip) < narrowestSpacing || focalPixels / block.sharesBelow > distance) {
        return BillboardForm::Single;
    }
    return bench >= strip ? BillboardForm::Bench : BillboardForm::RakeStrip;
}

} // namespace grandstand
