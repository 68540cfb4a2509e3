#include "core/stands/Pitch.h"

namespace grandstand {
namespace {

constexpr float lineWidth = 0.12F;
constexpr float goalWidth = 7.32F;
constexpr float goalHeight = 2.44F;

std::vector<glm::vec2> arc(glm::vec2 center, float radius, float from, float to) {
    const int pieces = std::max(6, static_cast<int>(std::abs(to - from) * 8));
    std::vector<glm::vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float angle = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
        points.push_back(center + radius * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return points;
}

glm::vec2 halfSizeOf(const Field& field) {
    return glm::vec2(field.length, field.width) / 2.0F;
}

void addLevelQuad(Mesh& mesh, glm::vec2 low, glm::vec2 high, float y, Color color) {
    constexpr float grassRepeat = 6;
    mesh.addQuad({{{low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y}, {low.x, y, low.y}}}, vertexColor(color),
                 low / grassRepeat, high / grassRepeat);
}

/// The ground between two rectangles.
void addFrame(Mesh& mesh, glm::vec2 innerLow, glm::vec2 innerHigh, glm::vec2 low, glm::vec2 high, float y,
              Color color) {
    addLevelQuad(mesh, low, {high.x, innerLow.y}, y, color);
    addLevelQuad(mesh, {low.x, innerHigh.y}, high, y, color);
    addLevelQuad(mesh, {low.x, innerLow.y}, {innerLow.x, innerHigh.y}, y, color);
    addLevelQuad(mesh, {innerHigh.x, innerLow.y}, {high.x, innerHigh.y}, y, color);
}

Mesh buildGrass(glm::vec2 half, float level) {
    constexpr int stripes = 18;
    Mesh mesh;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const auto edge = [&](int index) { return half.x * (2 * static_cast<float>(index) / stripes - 1); };
        addLevelQuad(mesh, {edge(stripe), -half.y}, {edge(stripe + 1), half.y}, level,
                     rgb(stripe % 2 == 0 ? 0x5c9440 : 0x518837));
    }
    addFrame(mesh, -half, half, -half - runOff, half + runOff, level, rgb(0x4e8236));
    return mesh;
}

/// Each line is a wide, mostly clear ribbon, so that mip levels smooth it at any distance without multisampling.
Mesh buildLines(const Field& field, float level) {
    Mesh mesh;
    for (const auto& line : pitchMarkings(field)) {
        for (std::size_t index = 0; index + 1 < line.size(); ++index) {
            const glm::vec3 from = atHeight(line[index], level + 0.02F);
            const glm::vec3 to = atHeight(line[index + 1], level + 0.02F);
            const glm::vec3 along = glm::normalize(to - from);
            const glm::vec3 aside = glm::cross(along, worldUp) * (4 * lineWidth);
            const glm::vec3 overlap = along * (line.size() <= 5 ? lineWidth / 2 : 0);
            mesh.addQuad({from - overlap + aside, to + overlap + aside, to + overlap - aside, from - overlap - aside},
                         vertexColor(rgb(0xf4f6f0)), {0, 0}, {0, 1});
        }
    }
    return mesh;
}

void addGoal(Mesh& frame, Mesh& net, float x, float level) {
    const glm::u8vec4 white = vertexColor(rgb(0xffffff));
    const float behind = x + std::copysign(2.0F, x);
    const auto corner = [&](float depth, float side, float height) {
        return glm::vec3(depth, level + height, side * goalWidth / 2);
    };
    const auto hang = [&](const std::array<glm::vec3, 4>& corners) {
        constexpr float mesh = 0.14F;
        net.addQuad(corners, white, {0, 0},
                    glm::vec2(glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2])) / mesh);
    };
    for (const float side : {-1.0F, 1.0F}) {
        frame.addRod(corner(x, side, 0), corner(x, side, goalHeight + 0.06F), 0.07F, 0.07F, 8, white);
        frame.addRod(corner(behind, side, 0), corner(behind, side, goalHeight), 0.03F, 0.03F, 5, white);
        hang({corner(x, side, 0), corner(behind, side, 0), corner(behind, side, goalHeight),
              corner(x, side, goalHeight)});
    }
    frame.addRod(corner(x, -1, goalHeight), corner(x, 1, goalHeight), 0.07F, 0.07F, 8, white);
    hang({corner(behind, -1, 0), corner(behind, 1, 0), corner(behind, 1, goalHeight), corner(behind, -1, goalHeight)});
    hang({corner(x, -1, goalHeight), corner(x, 1, goalHeight), corner(behind, 1, goalHeight),
          corner(behind, -1, goalHeight)});
}

} // namespace

std::vector<std::vector<glm::vec2>> pitchMarkings(const Field& field) {
    const glm::vec2 half = halfSizeOf(field);
    // A field smaller than a full-size pitch has smaller boxes and circles.
    const float scale = std::min({1.0F, half.x / 45, half.y / 25});
    const float circle = 9.15F * scale;
    std::vector<std::vector<glm::vec2>> lines{{-half, {half.x, -half.y}, half, {-half.x, half.y}, -half},
                                              {{0, -half.y}, {0, half.y}},
                                              arc({0, 0}, circle, 0, fullTurn),
                                              arc({0, 0}, 0.1F, 0, fullTurn)};
    const float toSpot = 11 * scale;
    const float arcAngle = std::acos((16.5F - 11) / 9.15F);
    std::vector<std::vector<glm::vec2>> end{arc({half.x - toSpot, 0}, circle, halfTurn - arcAngle, halfTurn + arcAngle),
                                            arc({half.x - toSpot, 0}, 0.1F, 0, fullTurn),
                                            arc(half, 1, halfTurn, 1.5F * halfTurn),
                                            arc({half.x, -half.y}, 1, 0.5F * halfTurn, halfTurn)};
    for (const float depth : {16.5F * scale, 5.5F * scale}) {
        const float side = goalWidth / 2 + depth;
        end.push_back({{half.x, -side}, {half.x - depth, -side}, {half.x - depth, side}, {half.x, side}});
    }
    for (auto& line : end) {
        lines.push_back(line);
        std::transform(line.begin(), line.end(), line.begin(), std::negate());
        lines.push_back(line);
    }
    return lines;
}

Model buildPitch(const Field& field, const PitchArt& art) {
    const glm::vec2 half = halfSizeOf(field);
    const auto level = static_cast<float>(field.level);
    Mesh frames;
    Mesh nets;
    addGoal(frames, nets, -half.x, level);
    addGoal(frames, nets, half.x, level);
    return {{{buildGrass(half, level), art.grass},
             {frames},
             {buildLines(field, level), art.line, Opacity::Blended},
             {nets, art.net, Opacity::Blended}}};
}

Model buildGrounds(const Field& field, const Bounds& built) {
    constexpr float concourse = 6;
    constexpr float horizon = 4000;
    const glm::vec2 grass = halfSizeOf(field) + runOff;
    const glm::vec2 low = glm::min(-grass, inPlan(built.low)) - concourse;
    const glm::vec2 high = glm::max(grass, inPlan(built.high)) + concourse;
    const auto level = static_cast<float>(field.level);
    Mesh mesh;
    addFrame(mesh, -grass, grass, low, high, level, rgb(0x8b8a86));
    addFrame(mesh, low, high, low - horizon, high + horizon, level, rgb(0x5b7a3e));
    return {{{mesh}}};
}

} // namespace grandstand
