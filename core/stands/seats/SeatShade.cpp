#include "core/stands/seats/SeatShade.h"

#include "core/project/items/PaintLayers.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {
namespace {

constexpr int rayCount = 96;
constexpr int seatsPerSample = 12;
constexpr float headHeight = 1.2F;
/// The share of the sky that a seat in an open stand sees, past the rows behind it and the stands opposite.
constexpr float openSky = 0.9F;
constexpr float goldenAngleRadians = 2.39996F;

/// A sunflower spiral over the sky, denser towards the zenith as light on a level surface is.
const std::array<glm::vec3, rayCount>& skyDirections() {
    static const auto directions = [] {
        std::array<glm::vec3, rayCount> spiral{};
        for (int ray = 0; ray < rayCount; ++ray) {
            const float spread = std::sqrt((static_cast<float>(ray) + 0.5F) / rayCount);
            spiral[ray] = facing(goldenAngleRadians * static_cast<float>(ray)) * spread +
                          worldUp * std::sqrt(1 - spread * spread);
        }
        return spiral;
    }();
    return directions;
}

float skySeen(const Seat& seat, const RayCaster& scene, const RayCaster* models, const glm::mat3& turn) {
    const auto open = std::count_if(skyDirections().begin(), skyDirections().end(), [&](glm::vec3 direction) {
        const Ray ray{seat.position + worldUp * headHeight, turn * direction};
        return !scene.isBlocked(ray) && (models == nullptr || !models->isBlocked(ray));
    });
    return std::min(1.0F, static_cast<float>(open) / (rayCount * openSky));
}

} // namespace

float ShadeGrid::at(int row, float part) const {
    if (samples.empty()) {
        return 1;
    }
    const glm::ivec2 last(columns - 1, static_cast<int>(samples.size()) / columns - 1);
    const glm::vec2 place =
        glm::clamp(glm::vec2(part * static_cast<float>(last.x), static_cast<float>(row) / rowsApart), glm::vec2(0),
                   glm::vec2(last));
    const glm::ivec2 low(place);
    const glm::ivec2 high = glm::min(low + 1, last);
    const auto alongRow = [&](int y) {
        return glm::mix(samples[y * columns + low.x], samples[y * columns + high.x], glm::fract(place.x));
    };
    return glm::mix(alongRow(low.y), alongRow(high.y), glm::fract(place.y));
}

ShadeGrid traceShade(const Seating& seating, const RayCaster& scene, double depth, const RayCaster* models, float yaw) {
    const glm::mat3 turn(placement({}, yaw));
    ShadeGrid grid;
    if (seating.seats.empty()) {
        return grid;
    }
    grid.columns = 2 + static_cast<int>(seating.seats.size()) / seating.rowCount() / seatsPerSample;
    for (int row = 0; row < seating.rowCount() + ShadeGrid::rowsApart - 1; row += ShadeGrid::rowsApart) {
        // An empty row takes the shade of the next that has seats, or else of the last.
        const std::size_t start = seating.rowStarts[std::min(row, seating.rowCount() - 1)];
        const auto seats = seating.row(seating.seats[std::min(start, seating.seats.size() - 1)].row);
        for (int column = 0; column < grid.columns; ++column) {
            const float sky = skySeen(seats[(seats.size() - 1) * column / (grid.columns - 1)], scene, models, turn);
            grid.samples.push_back(1 - static_cast<float>(depth) * (1 - sky));
        }
    }
    return grid;
}

float paintedLight(const Block& block, const Seat& seat) {
    return 1 - static_cast<float>(shareOf(valueAt(block, shadeLayer, seat.row, seat.column)).value_or(0));
}

} // namespace grandstand
