#include "core/venue/Markings.h"

#include "core/project/sports/BaseballDiamond.h"
#include "core/project/sports/FieldMeasures.h"

namespace grandstand {
namespace {

using Line = std::vector<glm::vec2>;
using Lines = std::vector<Line>;

/// In metres, from the sports' own rules.
constexpr float centerCircleRadius = 9.15F;
constexpr float goalAreaDepth = 5.5F;
constexpr float threePointRadius = 6.75F;
constexpr float threePointHalfWidth = 6.6F;
constexpr float noChargeRadius = 1.25F;
constexpr float freeThrowRadius = 1.8F;

Line arc(glm::vec2 center, float radius, float from, float to) {
    constexpr int fewestPieces = 6;
    constexpr float piecesPerRadian = 8;
    const int pieces = std::max(fewestPieces, static_cast<int>(std::abs(to - from) * piecesPerRadian));
    Line points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float angle = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
        points.push_back(center + radius * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return points;
}

Line rectangle(glm::vec2 half) {
    return {-half, {half.x, -half.y}, half, {-half.x, half.y}, -half};
}

Line acrossAt(float x, float halfWidth) {
    return {{x, -halfWidth}, {x, halfWidth}};
}

/// Three sides of a box on the +X end line.
Line boxAtEnd(glm::vec2 half, float depth, float side) {
    return {{half.x, -side}, {half.x - depth, -side}, {half.x - depth, side}, {half.x, side}};
}

/// `lines`, and those of the +X `end` at both ends.
Lines withEnds(Lines lines, Lines end) {
    for (Line& line : end) {
        lines.push_back(line);
        std::ranges::transform(line, line.begin(), std::negate());
        lines.push_back(line);
    }
    return lines;
}

Lines footballLines(glm::vec2 half) {
    constexpr float spotRadius = 0.1F;
    const float scale = footballScale(half);
    const float circle = centerCircleRadius * scale;
    const glm::vec2 spot(half.x - penaltySpotDepth * scale, 0);
    const float arcAngle = std::acos((penaltyBoxDepth - penaltySpotDepth) / centerCircleRadius);
    const auto box = [&](float depth) {
        return boxAtEnd(half, depth * scale, std::min(goalWidth / 2 + depth * scale, half.y));
    };
    return withEnds(
        {rectangle(half), acrossAt(0, half.y), arc({0, 0}, circle, 0, fullTurn), arc({0, 0}, spotRadius, 0, fullTurn)},
        {arc(spot, circle, halfTurn - arcAngle, halfTurn + arcAngle), arc(spot, spotRadius, 0, fullTurn),
         arc(half, 1, halfTurn, 1.5F * halfTurn), arc({half.x, -half.y}, 1, 0.5F * halfTurn, halfTurn),
         box(penaltyBoxDepth), box(goalAreaDepth)});
}

Lines basketballLines(glm::vec2 half) {
    const float scale = basketballScale(half);
    const glm::vec2 basket(half.x - basketInset, 0);
    const float sweep = std::asin(threePointHalfWidth / threePointRadius);
    Line threePoints = arc(basket, threePointRadius * scale, halfTurn - sweep, halfTurn + sweep);
    threePoints.insert(threePoints.begin(), {half.x, threePointHalfWidth * scale});
    threePoints.emplace_back(half.x, -threePointHalfWidth * scale);
    const glm::vec2 key = basketballKey(half);
    return withEnds({rectangle(half), acrossAt(0, half.y), arc({0, 0}, freeThrowRadius * scale, 0, fullTurn)},
                    {threePoints, boxAtEnd(half, key.x, key.y),
                     arc({half.x - key.x, 0}, freeThrowRadius * scale, 0.5F * halfTurn, 1.5F * halfTurn),
                     arc(basket, noChargeRadius * scale, 0.5F * halfTurn, 1.5F * halfTurn)});
}

Lines tennisLines(glm::vec2 half) {
    constexpr float singlesShareOfWidth = 0.75F;
    constexpr float serviceShareOfLength = 0.5385F;
    constexpr float centerMarkLength = 0.2F;
    const float singles = singlesShareOfWidth * half.y;
    const float service = serviceShareOfLength * half.x;
    return withEnds({rectangle(half), {{-service, 0}, {service, 0}}}, {{{-half.x, singles}, {half.x, singles}},
                                                                       acrossAt(service, singles),
                                                                       {{half.x - centerMarkLength, 0}, {half.x, 0}}});
}

Lines baseballLines(glm::vec2 half) {
    const BaseballDiamond diamond(half);
    return {{diamond.fenceAt(-foulLineDegrees), diamond.plate, diamond.fenceAt(foulLineDegrees)}};
}

} // namespace

glm::vec2 basketballKey(glm::vec2 halfSize) {
    constexpr float keyLength = 5.8F;
    return glm::vec2(keyLength, keyHalfWidth) * basketballScale(halfSize);
}

std::vector<std::vector<glm::vec2>> pitchMarkings(const Field& field) {
    const glm::vec2 half = field.halfSize();
    switch (field.sport) {
    case Sport::Football:
        return footballLines(half);
    case Sport::Basketball:
        return basketballLines(half);
    case Sport::Volleyball:
        return withEnds({rectangle(half), acrossAt(0, half.y)}, {acrossAt(half.x / 3, half.y)});
    case Sport::Tennis:
        return tennisLines(half);
    case Sport::Baseball:
        return baseballLines(half);
    default:
        return {rectangle(half)};
    }
}

} // namespace grandstand
