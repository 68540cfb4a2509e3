#include "preview/software/Slab.h"

#include "core/runtime/tables/ShaderLibrary.h"

#include <numeric>

namespace grandstand {
namespace {

/// How far it reaches past the outermost seats: in rows, as `slab.vert` has it, and in metres at the sides.
constexpr float rowMargin = 0.38F;
constexpr float sideMargin = 0.42F;
/// A pixel shows one person of each row, so arms that cross a neighbour are lost. Past this size, that shows.
constexpr float mostPixelsPerMetre = 16;
/// The line of sight must sink this far, in metres, with each row or seat that it passes.
constexpr float leastDescent = 0.2F;

using Terms = std::array<double, 6>;

/// A parabola across the block that changes evenly from front to back, as concentric arcs nearly do.
Terms termsAt(double side, double depth) {
    return {1, side, side * side, depth, depth * side, depth * side * side};
}

/// Least squares for how far back and how high the seats are.
class SurfaceFit {
public:
    void add(const Terms& terms, glm::dvec2 value) {
        for (std::size_t row = 0; row < terms.size(); ++row) {
            m_weights[row] += terms[row] * value;
            for (std::size_t column = 0; column < terms.size(); ++column) {
                m_products[row][column] += terms[row] * terms[column];
            }
        }
    }

    void solve() {
        for (std::size_t pivot = 0; pivot < m_weights.size(); ++pivot) {
            // A term that the seats do not determine comes out as 0.
            m_products[pivot][pivot] += 1e-6;
            for (std::size_t row = 0; row < m_weights.size(); ++row) {
                const double factor = row == pivot ? 0 : m_products[row][pivot] / m_products[pivot][pivot];
                m_weights[row] -= factor * m_weights[pivot];
                for (std::size_t column = 0; column < m_weights.size(); ++column) {
                    m_products[row][column] -= factor * m_products[pivot][column];
                }
            }
        }
        for (std::size_t row = 0; row < m_weights.size(); ++row) {
            m_weights[row] /= m_products[row][row];
        }
    }

    glm::vec2 at(const Terms& terms) const {
        return std::inner_product(terms.begin(), terms.end(), m_weights.begin(), glm::dvec2(0));
    }

private:
    std::array<Terms, 6> m_products{};
    std::array<glm::dvec2, 6> m_weights{};
};

/// The usual distance between neighbours. A seat's x is across the block.
float spacingOf(std::span<const glm::vec3> seats) {
    std::vector<float> steps;
    for (std::size_t seat = 1; seat < seats.size(); ++seat) {
        steps.push_back(seats[seat].x - seats[seat - 1].x);
    }
    std::ranges::nth_element(steps, steps.begin() + std::ssize(steps) / 2);
    return steps[steps.size() / 2];
}

/// False where the seats do not run from left to right, or their row's word has no room for them.
bool addSlabRow(Slab& slab, std::span<const glm::vec3> seats, std::uint32_t firstSeat) {
    const std::size_t first = slab.seats.size();
    // The least and the most that a seat says of where the row begins.
    glm::vec2 starts(seats.empty() ? 0 : seats.front().x);
    for (std::uint32_t seat = 0; seat < seats.size(); ++seat) {
        const long gaps = seat == 0 ? 0 : std::lround((seats[seat].x - seats[seat - 1].x) / slab.spacing) - 1;
        if (gaps < 0 || gaps > 127) {
            return false;
        }
        slab.seats.insert(slab.seats.end(), gaps, BillboardSeat::noSeat);
        const float start = seats[seat].x - slab.spacing * static_cast<float>(slab.seats.size() - first);
        starts = {std::min(starts.x, start), std::max(starts.y, start)};
        slab.seats.push_back(firstSeat + seat);
    }
    const std::size_t count = slab.seats.size() - first;
    const long start = std::lround(50 * (starts.x + starts.y)) + 2048;
    slab.error = std::max(slab.error, (starts.y - starts.x) / 2);
    slab.rows.push_back(static_cast<std::uint32_t>(start | count << 12 | first << 19));
    return start >= 0 && start < 4096 && count < 128 && first < 8192;
}

/// The left and right edges, at the front row and at the back row, between which all the rows lie.
std::array<glm::vec2, 2> edgesOf(std::span<const std::uint32_t> rows, float spacing) {
    const auto countOf = [](std::uint32_t row) { return static_cast<float>(row >> 12 & 127); };
    const auto endsOf = [&](std::uint32_t row) {
        return static_cast<float>(row & 4095) / 100 - 20.48F + glm::vec2(0, spacing * (countOf(row) - 1));
    };
    const std::array ends{endsOf(rows.front()), endsOf(rows.back())};
    glm::vec2 beyond(0);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const glm::vec2 line =
            glm::mix(ends[0], ends[1], static_cast<float>(row) / static_cast<float>(rows.size() - 1));
        beyond = countOf(rows[row]) > 0 ? glm::max(beyond, (endsOf(rows[row]) - line) * glm::vec2(-1, 1)) : beyond;
    }
    beyond = (beyond + sideMargin) * glm::vec2(-1, 1);
    return {ends[0] + beyond, ends[1] + beyond};
}

} // namespace

std::optional<Slab> fitSlab(std::span<const glm::vec3> positions, std::span<const int> rows, float yaw) {
    if (rows.size() < 3 || rows.front() == 0 || rows.back() == 0) {
        return std::nullopt;
    }
    const glm::mat3 axes(across(yaw), -facing(yaw), worldUp);
    const glm::vec3 origin = positions[rows.front() / 2];
    std::vector<glm::vec3> seats;
    for (const glm::vec3 position : positions) {
        seats.push_back((position - origin) * axes);
    }
    Slab slab{.rows = {0}, .spacing = spacingOf(seats)};
    for (std::uint32_t first = 0; const int count : rows) {
        if (slab.spacing < 0.3F || slab.spacing > 0.8F ||
            !addSlabRow(slab, std::span(seats).subspan(first, count), first) ||
            10 * slab.seats.size() > 13 * seats.size()) {
            return std::nullopt;
        }
        first += count;
    }
    const auto edges = edgesOf(std::span(slab.rows).subspan(1), slab.spacing);
    slab.rows.push_back(slab.rows.front());

    const auto lastRow = static_cast<float>(rows.size() - 1);
    const auto forEachSeat = [&](const auto& visit) {
        for (std::size_t row = 0, seat = 0; row < rows.size(); ++row) {
            const float depth = static_cast<float>(row) / lastRow;
            const glm::vec2 edge = glm::mix(edges[0], edges[1], depth);
            for (const std::size_t end = seat + rows[row]; seat < end; ++seat) {
                visit(termsAt((seats[seat].x - edge.x) / (edge.y - edge.x) - 0.5F, depth),
                      glm::vec2(seats[seat].y, seats[seat].z));
            }
        }
    };
    SurfaceFit fit;
    forEachSeat([&](const Terms& terms, glm::vec2 value) { fit.add(terms, value); });
    fit.solve();
    forEachSeat([&](const Terms& terms, glm::vec2 value) {
        slab.error = std::max(slab.error, glm::distance(fit.at(terms), value));
    });
    // Between two columns the box is straight.
    for (const double depth : {0, 1}) {
        const glm::vec2 chord = (fit.at(termsAt(0, depth)) + fit.at(termsAt(0.25, depth))) / 2.0F;
        slab.error = std::max(slab.error, glm::distance(chord, fit.at(termsAt(0.125, depth))));
    }
    for (std::size_t corner = 0; corner < slab.corners.size(); ++corner) {
        const float depth = corner < Slab::columns ? -rowMargin / lastRow : 1 + rowMargin / lastRow;
        const float side = static_cast<float>(corner % Slab::columns) / (Slab::columns - 1);
        const glm::vec2 edge = glm::mix(edges[0], edges[1], depth);
        const float x = glm::mix(edge.x, edge.y, side);
        slab.corners[corner] = {origin + axes * glm::vec3(x, fit.at(termsAt(side - 0.5F, depth))), x};
    }
    return slab;
}

float descentThrough(const Slab& slab, glm::vec3 eye) {
    const auto& corners = slab.corners;
    const glm::vec4 along = corners[Slab::columns + 3] - corners[Slab::columns + 1];
    const glm::vec4 rake = corners[Slab::columns + 2] - corners[2];
    const glm::vec3 seat = glm::vec3(along) / along.w * slab.spacing;
    const glm::vec3 row = glm::vec3(rake - along * (rake.w / along.w)) / static_cast<float>(slab.rows.size() - 2);
    float least = std::numeric_limits<float>::max();
    for (const int corner : {0, 4, 5, 9}) {
        const glm::vec3 view = glm::normalize(glm::vec3(corners[corner]) - eye);
        const glm::vec3 ray =
            glm::inverse(glm::mat3(seat, row, ShaderLibrary().gsBillboardUp(corners[corner], eye))) * view;
        // From straight above, the billboards of one block lean every way.
        least = std::min(least, view.y > -0.97F ? -ray.z / std::max(std::abs(ray.x), std::abs(ray.y)) : 0);
    }
    return least;
}

bool suitsView(const Slab& slab, glm::vec3 eye, float pixelsPerMetre) {
    return pixelsPerMetre < mostPixelsPerMetre && slab.error * pixelsPerMetre < 0.7F &&
           descentThrough(slab, eye) > leastDescent;
}

int facetsOf(const Slab& slab, float pixelsPerMetre) {
    const auto bowAt = [&](std::size_t middle) {
        return glm::distance(slab.corners[middle], (slab.corners[middle - 2] + slab.corners[middle + 2]) / 2.0F);
    };
    // Half of a parabola bows a quarter as far.
    const float pixels = std::max(bowAt(2), bowAt(Slab::columns + 2)) * pixelsPerMetre;
    return pixels < 0.5F ? 1 : pixels / 4 < 0.5F ? 2 : 4;
}

int stridesThrough(const Slab& slab, glm::vec3 eye, float height) {
    const float descent = std::max(descentThrough(slab, eye), leastDescent);
    // Below this, in metres, the row in front hides a person.
    const float lowest = std::max(0.0F, 0.95F - descent);
    return std::max(1, static_cast<int>(std::ceil((height - lowest) / descent - 0.25F)));
}

} // namespace grandstand
