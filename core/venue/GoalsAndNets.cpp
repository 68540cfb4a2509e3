#include "core/venue/GoalsAndNets.h"

#include "core/project/sports/BaseballDiamond.h"

namespace grandstand {
namespace {

constexpr Color gloss = rgb(0xffffff);
constexpr Color matte = rgb(0x23252b);
constexpr Color padding = rgb(0x2b4f9e);
constexpr Color signal = rgb(0xffd21f);
constexpr std::array<glm::vec2, 4> cornerSigns{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

class EquipmentBuilder {
public:
    explicit EquipmentBuilder(const Field& field) : m_half(field.halfSize()), m_deck(lookOf(field.sport).deck) {}

    Equipment built;

    void addGoal(float end) {
        constexpr float height = 2.44F;
        constexpr float frameRadius = 0.07F;
        constexpr float netPostRadius = 0.03F;
        constexpr float netDepth = 2;
        const auto at = [&](float behind, float side, float y) {
            return glm::vec3(end * (m_half.x + behind), y, side * goalWidth / 2);
        };
        for (const float side : {-1.0F, 1.0F}) {
            rod(at(0, side, 0), at(0, side, height + 0.06F), frameRadius, gloss);
            rod(at(netDepth, side, 0), at(netDepth, side, height), netPostRadius, gloss);
            addNetting({at(0, side, 0), at(netDepth, side, 0), at(netDepth, side, height), at(0, side, height)});
        }
        rod(at(0, -1, height), at(0, 1, height), frameRadius, gloss);
        addNetting({at(netDepth, -1, 0), at(netDepth, 1, 0), at(netDepth, 1, height), at(netDepth, -1, height)});
        addNetting({at(0, -1, height), at(0, 1, height), at(netDepth, 1, height), at(netDepth, -1, height)});
    }

    void addCornerFlags() {
        constexpr float poleHeight = 1.6F;
        constexpr float poleRadius = 0.025F;
        constexpr float flagHeight = 0.32F;
        for (const glm::vec2 signs : cornerSigns) {
            const glm::vec3 top = atHeight(m_half * signs, poleHeight);
            const glm::vec3 fly(0.42F, -0.05F, 0.15F);
            rod(atHeight(m_half * signs, 0), top, poleRadius, gloss);
            built.solid.addQuad({top - worldUp * flagHeight, top - worldUp * flagHeight + fly, top + fly, top},
                                vertexColor(signal));
        }
    }

    void addBasket(float end) {
        constexpr float rimHeight = 3.05F;
        constexpr float boardInset = 1.2F;
        constexpr float netLength = 0.42F;
        constexpr float rimRadius = 0.24F;
        constexpr float netFootRadius = 0.13F;
        const auto at = [&](float inset, float y, float z) { return glm::vec3(end * (m_half.x - inset), y, z); };
        box(at(-2.6F, 0, -0.6F), at(-1.2F, 1, 0.6F), padding);
        rod(at(-1.7F, 1, 0), at(-1.1F, 3.3F, 0), 0.14F, padding);
        rod(at(-1.1F, 3.25F, 0), at(1.15F, 3.35F, 0), 0.08F, gloss);
        // The board is glass, so only its borders show.
        for (const auto& [halfWidth, low, high] : {std::tuple(0.9F, 2.9F, 3.95F), std::tuple(0.3F, rimHeight, 3.5F)}) {
            loop({at(boardInset, low, -halfWidth), at(boardInset, low, halfWidth), at(boardInset, high, halfWidth),
                  at(boardInset, high, -halfWidth)},
                 0.03F, gloss);
        }
        std::vector<glm::vec3> hoop;
        const glm::vec3 center = at(basketInset, rimHeight, 0);
        constexpr int pieces = 10;
        for (int piece = 0; piece < pieces; ++piece) {
            const glm::vec3 from = facing(fullTurn * static_cast<float>(piece) / pieces);
            const glm::vec3 to = facing(fullTurn * static_cast<float>(piece + 1) / pieces);
            const glm::vec3 foot = center - worldUp * netLength;
            hoop.push_back(center + from * rimRadius);
            addNetting({foot + from * netFootRadius, foot + to * netFootRadius, center + to * rimRadius,
                        center + from * rimRadius},
                       0.06F);
        }
        loop(hoop, 0.02F, rgb(0xf0601c));
    }

    void addNet(float low, float high, Color posts) {
        constexpr float postsOutside = 0.9F;
        const float reach = m_half.y + postsOutside;
        for (const float z : {-reach, reach}) {
            rod({0, 0, z}, {0, high + 0.08F, z}, 0.07F, posts);
        }
        rod({0, high, -reach}, {0, high, reach}, 0.035F, gloss);
        rod({0, low, -reach}, {0, low, reach}, 0.015F, gloss);
        addNetting({{{0, low, -reach}, {0, low, reach}, {0, high, reach}, {0, high, -reach}}}, 0.08F);
    }

    void addDiamond() {
        constexpr int fenceEnd = static_cast<int>(foulLineDegrees);
        constexpr int panelDegrees = 5;
        constexpr float fenceHeight = 2.4F;
        constexpr float foulPoleHeight = 14;
        const BaseballDiamond diamond(m_half);
        for (int degrees = -fenceEnd; degrees < fenceEnd; degrees += panelDegrees) {
            const glm::vec2 from = diamond.fenceAt(static_cast<float>(degrees));
            const glm::vec2 to = diamond.fenceAt(static_cast<float>(degrees + panelDegrees));
            built.solid.addQuad(
                {atHeight(from, 0), atHeight(to, 0), atHeight(to, fenceHeight), atHeight(from, fenceHeight)},
                vertexColor(rgb(0x1f4d36)));
            rod(atHeight(from, fenceHeight), atHeight(to, fenceHeight), 0.08F, signal);
        }
        for (const float degrees : {-foulLineDegrees, foulLineDegrees}) {
            rod(atHeight(diamond.fenceAt(degrees), 0), atHeight(diamond.fenceAt(degrees), foulPoleHeight), 0.15F,
                signal);
        }
        for (int base = 0; base < 4; ++base) {
            box(atHeight(diamond.base(base) - 0.25F, 0), atHeight(diamond.base(base) + 0.25F, 0.08F), gloss);
        }
    }

    void addDeck(float apron, Color top) {
        constexpr float topThickness = 0.08F;
        constexpr float overhang = 0.03F;
        box(atHeight(-m_half - apron, 0), atHeight(m_half + apron, m_deck - topThickness), matte);
        box(atHeight(-m_half - apron - overhang, m_deck - topThickness), atHeight(m_half + apron + overhang, m_deck),
            top);
    }

    void addRopes() {
        constexpr std::array pads{rgb(0xc8202f), gloss, padding, gloss};
        for (std::size_t corner = 0; corner < pads.size(); ++corner) {
            const glm::vec2 place = m_half * cornerSigns[corner];
            rod(atHeight(place, m_deck + 0.2F), atHeight(place, m_deck + 1.5F), 0.13F, pads[corner]);
            for (const float height : {0.45F, 0.76F, 1.07F, 1.37F}) {
                rod(atHeight(place, m_deck + height), atHeight(m_half * cornerSigns[(corner + 1) % 4], m_deck + height),
                    0.025F, gloss);
            }
        }
    }

    void addRigging() {
        constexpr float trussHeight = 7;
        const float top = m_deck + trussHeight;
        constexpr Color aluminium = rgb(0xb9bec4);
        std::vector<glm::vec3> truss;
        for (const glm::vec2 signs : cornerSigns) {
            const glm::vec2 place = (m_half - 0.4F) * signs;
            truss.push_back(atHeight(place, top));
            rod(atHeight(place, m_deck), truss.back(), 0.18F, aluminium);
            const glm::vec2 speaker = place - 1.1F * signs;
            box(atHeight(speaker - 0.5F, m_deck), atHeight(speaker + 0.5F, m_deck + 1.5F), matte);
        }
        loop(truss, 0.2F, aluminium);
        constexpr int lampGaps = 8;
        for (int lamp = 1; lamp < lampGaps; ++lamp) {
            for (const std::size_t corner : {0, 2}) {
                const glm::vec3 hook = glm::mix(truss[corner], truss[corner + 1], static_cast<float>(lamp) / lampGaps);
                built.solid.addRod(hook, hook - worldUp * 0.7F, 0.1F, 0.24F, 8,
                                   vertexColor(lamp % 2 == 0 ? signal : rgb(0xe0407f)));
            }
        }
    }

private:
    void rod(glm::vec3 from, glm::vec3 to, float radius, Color color) {
        built.solid.addRod(from, to, radius, radius, 8, vertexColor(color));
    }
    void loop(const std::vector<glm::vec3>& points, float radius, Color color) {
        for (std::size_t index = 0; index < points.size(); ++index) {
            rod(points[index], points[(index + 1) % points.size()], radius, color);
        }
    }
    void box(glm::vec3 corner, glm::vec3 opposite, Color color) {
        built.solid.addBox({glm::min(corner, opposite), glm::max(corner, opposite)}, vertexColor(color));
    }
    void addNetting(const std::array<glm::vec3, 4>& corners, float mesh = 0.14F) {
        built.nets.addQuad(corners, vertexColor(gloss), {0, 0},
                           glm::vec2(glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2])) /
                               mesh);
    }

    glm::vec2 m_half;
    float m_deck;
};

} // namespace

Equipment buildEquipment(const Field& field) {
    constexpr float volleyballNetFoot = 1.43F;
    constexpr float volleyballNetTop = 2.43F;
    constexpr float tennisNetFoot = 0.04F;
    constexpr float tennisNetTop = 0.98F;
    constexpr float ringApron = 0.7F;
    EquipmentBuilder builder(field);
    switch (field.sport) {
    case Sport::Football:
        builder.addGoal(-1);
        builder.addGoal(1);
        builder.addCornerFlags();
        break;
    case Sport::Basketball:
        builder.addBasket(-1);
        builder.addBasket(1);
        break;
    case Sport::Volleyball:
        builder.addNet(volleyballNetFoot, volleyballNetTop, padding);
        break;
    case Sport::Tennis:
        builder.addNet(tennisNetFoot, tennisNetTop, matte);
        break;
    case Sport::Baseball:
        builder.addDiamond();
        break;
    case Sport::Ring:
        builder.addDeck(ringApron, field.surface);
        builder.addRopes();
        break;
    case Sport::Stage:
        builder.addDeck(0, field.surface);
        builder.addRigging();
    }
    return std::move(builder.built);
}

} // namespace grandstand
