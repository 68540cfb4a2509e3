#include "core/stands/seats/BlockShape.h"

namespace grandstand {
namespace {

constexpr double straightBelow = 1e-4;

} // namespace

BlockShape::BlockShape(const Block& block) : m_block(block), m_sweep(glm::radians(block.curve)) {}

double BlockShape::radius() const {
    return m_sweep < straightBelow ? std::numeric_limits<double>::infinity() : m_block.width / m_sweep;
}

glm::vec3 BlockShape::point(double side, double depth, double height) const {
    glm::dvec2 local(side * m_block.width, -depth);
    if (m_sweep >= straightBelow) {
        const double angle = side * m_sweep;
        local = {(radius() + depth) * std::sin(angle), radius() - (radius() + depth) * std::cos(angle)};
    }
    const double sine = std::sin(glm::radians(m_block.yaw));
    const double cosine = std::cos(glm::radians(m_block.yaw));
    return m_block.position + glm::dvec3(local.x * cosine + local.y * sine, height, local.y * cosine - local.x * sine);
}

glm::dvec2 BlockShape::locate(glm::vec2 place) const {
    const auto yaw = static_cast<float>(glm::radians(m_block.yaw));
    const glm::vec3 offset = atHeight(place, 0) - glm::vec3(m_block.position);
    const glm::dvec2 local(glm::dot(offset, across(yaw)), glm::dot(offset, facing(yaw)));
    if (m_sweep < straightBelow) {
        return {local.x / m_block.width, -local.y};
    }
    return {std::atan2(local.x, radius() - local.y) / m_sweep, std::hypot(local.x, radius() - local.y) - radius()};
}

float BlockShape::yawAt(double side) const {
    return static_cast<float>(glm::radians(m_block.yaw) - side * m_sweep);
}

double BlockShape::widthAt(double depth) const {
    return m_block.width + m_sweep * depth;
}

int BlockShape::segments() const {
    // A chord of angle a lies r a² / 8 inside its arc.
    constexpr double sag = 0.05;
    return std::max(1, static_cast<int>(std::ceil(std::sqrt(widthAt(depth()) * m_sweep / (8 * sag)))));
}

int BlockShape::seatsInRow(int row) const {
    return std::max(0, roomInRow(row) - (shiftOf(row) > 0 ? 1 : 0));
}

int BlockShape::roomInRow(int row) const {
    constexpr double roundingMargin = 1e-6;
    return std::max(0,
                    static_cast<int>((widthAt(seatDepth(row)) - m_block.aisle) / m_block.seatWidth + roundingMargin));
}

double BlockShape::sideOf(int row, double seats) const {
    // Rows on a curve start at one aisle, so that their seats line up with those in front and can share rake strips.
    const double spare = m_sweep < straightBelow ? m_block.width - roomInRow(row) * m_block.seatWidth : m_block.aisle;
    return (spare / 2 + (seats + shiftOf(row)) * m_block.seatWidth) / widthAt(seatDepth(row)) - 0.5;
}

std::vector<glm::dvec2> BlockShape::entrancesIn(int row) const {
    const int fromFirst = row - (m_block.entranceRow - 1);
    return fromFirst >= 0 && fromFirst < m_block.entranceRows ? entrancesAt(seatDepth(row)) : std::vector<glm::dvec2>();
}

std::vector<glm::dvec2> BlockShape::entrancesAt(double depth) const {
    std::vector<glm::dvec2> openings;
    const double half = m_block.entranceWidth / 2 / widthAt(depth);
    for (int index = 0; index < m_block.entrances; ++index) {
        const double middle = (index + 0.5) / m_block.entrances - 0.5;
        openings.emplace_back(std::max(middle - half, -0.5), std::min(middle + half, 0.5));
    }
    return openings;
}

std::vector<glm::vec2> BlockShape::outline() const {
    std::vector<glm::vec2> points;
    const int pieces = segments();
    for (const double sign : {1, -1}) {
        for (int piece = 0; piece <= pieces; ++piece) {
            points.push_back(inPlan(point(sign * (static_cast<double>(piece) / pieces - 0.5), sign > 0 ? 0 : depth())));
        }
    }
    return points;
}

} // namespace grandstand
