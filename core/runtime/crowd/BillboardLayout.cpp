#include "core/runtime/crowd/BillboardLayout.h"
#include "core/base/Hash.h"

namespace grandstand {
namespace {

/// How far, in metres, a billboard may show a person from their seat.
constexpr float tolerance = 0.03F;
constexpr float longestStep = 1.5F;
constexpr int longestStrip = 16;

/// Nearer than this, in metres, people are large enough on screen for the depth of a turned billboard to show.
constexpr float singlesWithin = 14;
/// From nearer than this many times its length, a shared quad shows people a pixel or more from their single
/// billboards.
constexpr float lengthsAway = 4;
/// A shared quad shows two neighbours at each pixel, so it needs seats at least this far apart across the view.
constexpr float narrowestSpacing = 0.27F;

bool evenlySpaced(std::span<const glm::vec3> points) {
    const glm::vec3 step = (points.back() - points.front()) / static_cast<float>(points.size() - 1);
    const float spacing = glm::length(inPlan(step));
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        if (glm::distance(points[index], points.front() + step * static_cast<float>(index)) > tolerance) {
            return false;
        }
    }
    return spacing > 0.1F && spacing < longestStep;
}

struct BlockRows {
    std::vector<glm::vec3> positions;
    /// Where each row begins in `positions`, and last where the block ends.
    std::vector<std::size_t> starts{0};
};

/// Runs up the steps from each seat that is in no strip yet, to the free seat that best continues the line.
std::vector<std::vector<std::size_t>> findStrips(const BlockRows& rows, std::span<const SeatRecord> seats) {
    std::vector<std::vector<std::size_t>> strips;
    std::vector<bool> taken(rows.positions.size());
    std::vector<glm::vec3> line;
    for (std::size_t row = 0; row + 1 < rows.starts.size(); ++row) {
        for (std::size_t start = rows.starts[row]; start < rows.starts[row + 1]; ++start) {
            if (taken[start]) {
                continue;
            }
            std::vector<std::size_t>& strip = strips.emplace_back(1, start);
            line.assign(1, rows.positions[start]);
            for (std::size_t next = row + 1; next + 1 < rows.starts.size() && strip.size() < longestStrip; ++next) {
                const glm::vec3 step = line.size() > 1 ? line.back() - line[line.size() - 2]
                                                       : facing(fullTurn * unpackTurns(seats[start].yaw)) * -0.8F;
                std::size_t best = start;
                float nearest = longestStep;
                for (std::size_t seat = rows.starts[next]; seat < rows.starts[next + 1]; ++seat) {
                    const float distance = glm::length(inPlan(rows.positions[seat] - line.back() - step));
                    if (!taken[seat] && distance < nearest) {
                        nearest = distance;
                        best = seat;
                    }
                }
                line.push_back(rows.positions[best]);
                if (best == start || !evenlySpaced(line)) {
                    break;
                }
                taken[best] = true;
                strip.push_back(best);
            }
        }
    }
    return strips;
}

bool isWide(const Pack::Crowd& crowd, std::span<const SeatRecord> seats) {
    return std::ranges::any_of(
        seats, [&](const SeatRecord& seat) { return crowd.persons[seat.person()].scale > widestShared; });
}

/// Lays out a block as if it were the crowd's only one.
class BlockLayout {
public:
    BlockLayout(const Pack::Crowd& crowd, const Pack::Block& block, std::span<const SeatRecord> seats)
        : m_crowd(crowd), m_block(block), m_seats(seats) {
        for (const int length : block.rows) {
            m_rows.starts.push_back(m_rows.starts.back() + length);
        }
        m_layout.places.resize(2 * seats.size());
        for (const SeatRecord& seat : m_seats) {
            const glm::vec3 position = m_rows.positions.emplace_back(block.positionOf(seat));
            m_chunk.bounds.add(position - glm::vec3(2, 0, 2));
            m_chunk.bounds.add(position + glm::vec3(2, 3, 2));
        }
        m_chunk.seats = {0, static_cast<std::uint32_t>(m_seats.size())};
    }

    BillboardLayout build() {
        for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
            m_layout.places[seat] = placeOf(seat);
            addBillboard(BillboardForm::Single, seat, 1, seat, seat);
        }
        for (std::size_t row = 0; row + 1 < m_rows.starts.size(); ++row) {
            std::size_t seat = m_rows.starts[row];
            const auto points = std::span(m_rows.positions).subspan(seat, m_rows.starts[row + 1] - seat);
            for (const int length : splitIntoBenches(points, m_crowd.benchSize)) {
                addBillboard(BillboardForm::Bench, seat, length, seat, seat + length - 1);
                seat += length;
            }
        }
        std::size_t place = m_seats.size();
        for (const auto& strip : findStrips(m_rows, m_seats)) {
            addBillboard(BillboardForm::RakeStrip, place, strip.size(), strip.front(), strip.back());
            for (const std::size_t seat : strip) {
                m_layout.places[place++] = placeOf(seat);
            }
        }
        if (m_crowd.benchSize > 1 && !isWide(m_crowd, m_seats)) {
            sample(BillboardForm::Bench);
            sample(BillboardForm::RakeStrip);
            addSlab();
        }
        m_layout.chunks.push_back(std::move(m_chunk));
        return std::move(m_layout);
    }

private:
    void addSlab() {
        glm::vec3 front(0);
        for (const SeatRecord& seat : m_seats) {
            front += facing(fullTurn * unpackTurns(seat.yaw));
        }
        if (auto slab = fitSlab(m_rows.positions, m_block.rows, yawOf(front))) {
            m_chunk.slab = share(std::move(*slab));
        }
    }

    Place placeOf(std::size_t seat) const { return {static_cast<std::uint32_t>(seat), 0}; }

    void addBillboard(BillboardForm form, std::size_t place, std::size_t count, std::size_t first, std::size_t last) {
        BillboardRange& range = m_chunk.billboards[static_cast<std::size_t>(form)];
        if (range.count++ == 0) {
            range.first = static_cast<std::uint32_t>(m_layout.billboards.size());
        }
        m_layout.billboards.push_back({static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(count),
                                       placeOf(first).seat, placeOf(last).seat});
    }

    /// Keeps the billboards that lie, and that point, furthest in each direction: between them they bound the rest.
    /// A form that saves few quads gets no samples, and so is never chosen.
    void sample(BillboardForm form) {
        const BillboardRange range = m_chunk.billboards[static_cast<std::size_t>(form)];
        std::vector<Ray> runs;
        for (const Billboard& billboard : std::span(m_layout.billboards).subspan(range.first, range.count)) {
            const glm::vec3 first = m_rows.positions[billboard.firstSeat];
            const glm::vec3 last = m_rows.positions[billboard.lastSeat];
            if (billboard.count > 1) {
                runs.push_back({first, (last - first) / static_cast<float>(billboard.count - 1)});
                runs.push_back({last, runs.back().direction});
                float& nearest = m_chunk.nearest[static_cast<std::size_t>(form)];
                nearest = m_crowd.sharesNearBillboards
                              ? singlesWithin / 2
                              : std::max({nearest, singlesWithin, lengthsAway * glm::distance(first, last)});
            }
        }
        // Any two seats lie on a line, so pairs alone are no sign of regular rows, unless the artist asks for pairs.
        const double leastSeatsPerBillboard = std::min(2.5, 0.75 * m_crowd.benchSize);
        if (runs.empty() || range.count * leastSeatsPerBillboard > m_chunk.seats.count) {
            return;
        }
        for (int octant = 0; octant < 8; ++octant) {
            const glm::vec3 outwards = facing(fullTurn * (static_cast<float>(octant) + 0.1F) / 8);
            for (const auto member : {&Ray::origin, &Ray::direction}) {
                m_chunk.samples[static_cast<std::size_t>(form)].push_back(
                    *std::max_element(runs.begin(), runs.end(), [&](const Ray& first, const Ray& second) {
                        return glm::dot(first.*member, outwards) < glm::dot(second.*member, outwards);
                    }));
            }
        }
    }

    BillboardLayout m_layout;
    const Pack::Crowd& m_crowd;
    const Pack::Block& m_block;
    std::span<const SeatRecord> m_seats;
    BlockRows m_rows;
    Chunk m_chunk;
};

std::uint64_t layoutKeyOf(const Pack::Crowd& crowd, const Pack::Block& block, std::span<const SeatRecord> seats) {
    StableHash key = StableHash().add(crowd.benchSize).add(crowd.sharesNearBillboards).add(isWide(crowd, seats));
    key.add(block.origin).add(block.step).addBytes(std::as_bytes(std::span(block.rows)));
    for (const SeatRecord& seat : seats) {
        key.add(seat.offset).add(seat.yaw);
    }
    return key.value();
}

/// Adds a block's own layout to that of the crowd, whose places for billboards are already there.
void appendBlock(BillboardLayout& whole, const BillboardLayout& own, std::uint32_t firstSeat, std::uint32_t allSeats) {
    const auto block = static_cast<std::uint32_t>(whole.chunks.size());
    Chunk& chunk = whole.chunks.emplace_back(own.chunks.front());
    chunk.seats.first = firstSeat;
    for (BillboardRange& range : chunk.billboards) {
        range.first += static_cast<std::uint32_t>(whole.billboards.size());
    }
    const auto moved = [&](std::uint32_t place) {
        return firstSeat + (place < chunk.seats.count ? place : place - chunk.seats.count + allSeats);
    };
    for (std::uint32_t place = 0; place < own.places.size(); ++place) {
        whole.places[moved(place)] = {firstSeat + own.places[place].seat, block};
    }
    for (const Billboard& billboard : own.billboards) {
        whole.billboards.push_back({moved(billboard.firstPlace), billboard.count, firstSeat + billboard.firstSeat,
                                    firstSeat + billboard.lastSeat});
    }
    if (chunk.slab) {
        chunk.slabPlace = static_cast<std::uint32_t>(whole.places.size());
        chunk.slabTexel = static_cast<std::uint32_t>(whole.slabs.size());
        for (const std::uint32_t seat : chunk.slab->seats) {
            whole.places.push_back({seat == noSeat ? noSeat : firstSeat + seat, block});
        }
        const auto corners = std::bit_cast<std::array<std::uint32_t, 8 * Slab::columns>>(chunk.slab->corners);
        whole.slabs.insert(whole.slabs.end(), corners.begin(), corners.end());
        whole.slabs.insert(whole.slabs.end(), chunk.slab->rows.begin(), chunk.slab->rows.end());
    }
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

std::vector<int> splitIntoBenches(std::span<const glm::vec3> row, int longest) {
    std::vector<int> lengths;
    while (!row.empty()) {
        int length = 1;
        while (length < std::min<std::ptrdiff_t>(longest, std::ssize(row)) && evenlySpaced(row.first(length + 1))) {
            ++length;
        }
        lengths.push_back(length);
        row = row.subspan(length);
    }
    return lengths;
}

BillboardLayout BillboardLayouts::of(const Pack::Crowd& crowd) {
    auto known = std::exchange(m_blocks, {});
    BillboardLayout layout;
    layout.places.reserve(7 * crowd.seats.size() / 2);
    layout.places.resize(2 * crowd.seats.size());
    for (std::uint32_t firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        const auto seats = std::span(*crowd.seats).subspan(firstSeat, block.seatCount());
        const std::uint64_t key = layoutKeyOf(crowd, block, seats);
        auto kept = known.extract(key);
        const auto own =
            m_blocks.try_emplace(key, kept ? std::move(kept.mapped()) : BlockLayout(crowd, block, seats).build());
        appendBlock(layout, own.first->second, firstSeat, static_cast<std::uint32_t>(crowd.seats.size()));
        firstSeat += static_cast<std::uint32_t>(seats.size());
    }
    return layout;
}

BillboardLayout layOutBillboards(const Pack::Crowd& crowd) {
    return BillboardLayouts().of(crowd);
}

BillboardForm chooseForm(const Chunk& chunk, glm::vec3 eye) {
    const auto spacingOf = [&](BillboardForm form) {
        const auto index = static_cast<std::size_t>(form);
        const bool tooNear = chunk.bounds.distanceTo(eye) < chunk.nearest[index];
        return tooNear ? 0 : spacingAcrossView(chunk.samples[index], eye);
    };
    const float bench = spacingOf(BillboardForm::Bench);
    const float strip = spacingOf(BillboardForm::RakeStrip);
    if (std::max(bench, strip) < narrowestSpacing) {
        return BillboardForm::Single;
    }
    return bench >= strip ? BillboardForm::Bench : BillboardForm::RakeStrip;
}

} // namespace grandstand
