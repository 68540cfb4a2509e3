#include "core/venue/LightsAndBoards.h"

#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/venue/Hall.h"
#include "core/venue/LampAndScoreboardCases.h"

#include <bitset>

namespace grandstand {
namespace {

/// The way from `place` to the middle of the field, in degrees.
double yawToCenter(glm::vec3 place) {
    return glm::degrees(yawOf(-place));
}

/// Works in field space.
class LightsAndBoardsBuilder {
public:
    LightsAndBoardsBuilder(const Project& project, const Bounds& built)
        : m_level(static_cast<float>(project.field->level)),
          m_floor(project.field->halfSize() + static_cast<float>(project.field->margin)), m_extent(built) {
        m_extent.add({atHeight(-m_floor, m_level), atHeight(m_floor, m_level + 4)});
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                m_blocks.emplace_back(&stand, toField(block, project.field->frame()));
            }
        }
    }

    Mesh solid;
    Pack::Venue venue;

    ModelPart buildBoards(const Shared<Image>& adverts) {
        constexpr float height = 0.9F;
        // A side shows whole ones.
        constexpr float advertsInRow = 8;
        constexpr float inset = 0.45F;
        constexpr float shareOfSide = 0.94F;
        constexpr float cornerGap = 0.5F;
        constexpr float footDepth = 0.4F;
        const float repeat = height * static_cast<float>(adverts->width) / static_cast<float>(adverts->height);
        Mesh faces;
        float run = 0;
        for (int side = 0; side < 4; ++side) {
            const float yaw = -halfTurn / 2 * static_cast<float>(side);
            const glm::vec3 middle = worldUp * m_level - facing(yaw) * (m_floor[1 - side % 2] - inset);
            const glm::vec3 half = across(yaw) * (shareOfSide * m_floor[side % 2] - cornerGap);
            const glm::vec3 up = worldUp * height;
            const glm::vec3 back = facing(yaw) * -footDepth;
            const float length =
                std::max(1.0F, std::round(2 * glm::length(half) / repeat * advertsInRow)) / advertsInRow;
            faces.addQuad({middle - half, middle + half, middle + half + up, middle - half + up}, glm::u8vec4(255),
                          {run, 0.01F}, {run + length, 0.99F});
            run += length;
            const glm::vec3 ridge = up + 0.25F * back;
            for (const auto& [from, to] : {std::pair(ridge, up), std::pair(back, ridge)}) {
                solid.addQuad({middle + half + from, middle - half + from, middle - half + to, middle + half + to},
                              vertexColor(housingColor));
            }
        }
        // Lit as level ground is, they seem to shine whichever way they face. The tilt keeps their own shadow off them.
        for (Vertex& vertex : faces.vertices) {
            constexpr float normalTilt = 0.6F;
            vertex.normal = glm::normalize(worldUp + normalTilt * vertex.normal);
        }
        return {faces, adverts};
    }

    void addFloodlights() {
        // Lamps hang from the roofs where those go all round.
        constexpr int sectors = 8;
        constexpr float lampDrop = 0.7F;
        std::vector<Pack::Panel> lamps;
        std::bitset<sectors> roofed;
        forEachBlock([&](const Stand& stand, const Block& block) {
            if (hasRoof(stand, block)) {
                const glm::vec3 edge = roofEdge(stand, block);
                roofed.set(static_cast<std::size_t>(std::lround(yawOf(edge) * sectors / fullTurn + sectors)) % sectors);
                lamps.push_back({.center = edge - worldUp * lampDrop, .yaw = block.yaw, .size = {3.6F, 1}});
            }
        });
        if (roofed.all()) {
            for (const Pack::Panel& lamp : lamps) {
                mountPanel(lamp, venue.lamps, solid);
            }
            return;
        }
        for (const glm::vec2 signs : {glm::vec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
            addMast(signs);
        }
    }

    void addScoreboard(float end) {
        // Where no block stands at this end.
        constexpr float behindFloor = 5;
        constexpr float overFloorLevel = 3.5F;
        // A block that is further off the field's axis does not carry it.
        constexpr double farthestAsideInWidths = 0.7;
        constexpr float underRoof = 1.6F;
        glm::vec3 center(end * (m_floor.x + behindFloor), m_level + overFloorLevel, 0);
        bool hangs = false;
        float furthest = 0;
        forEachBlock([&](const Stand& stand, const Block& block) {
            const BlockShape shape(block);
            const glm::vec3 back = shape.point(0, shape.depth() + 1, shape.treadHeight(block.rows) + 2);
            if (block.listed.empty() && std::abs(back.z) < farthestAsideInWidths * shape.widthAt(shape.depth()) &&
                back.x * end > furthest) {
                furthest = back.x * end;
                hangs = hasRoof(stand, block);
                center = (hangs ? roofEdge(stand, block) - worldUp * underRoof : back) * glm::vec3(1, 1, 0);
            }
        });
        constexpr float widthPerDistance = 0.17F;
        constexpr float narrowest = 4.0F;
        constexpr float widest = 18.0F;
        const float width = std::clamp(widthPerDistance * std::abs(center.x), narrowest, widest);
        constexpr float offsetPerWidth = 0.22F;
        const glm::vec3 middle = center + worldUp * (width * (hangs ? -offsetPerWidth : offsetPerWidth));
        constexpr float heightPerWidth = 0.4F;
        mountPanel({.center = middle, .yaw = yawToCenter(center), .size = {width, heightPerWidth * width}},
                   venue.scoreboards, solid);
        for (const float side : {-0.35F, 0.35F}) {
            const glm::vec3 post = middle + glm::vec3(0.5F * end, 0, side * width);
            solid.addRod(atHeight(inPlan(post), hangs ? center.y + 1.8F : m_level), post, 0.25F, 0.25F, 6,
                         vertexColor(galvanisedSteel));
        }
    }

    void addHall(const Field& field) { addHallTo(venue, field, m_extent); }

private:
    void forEachBlock(const auto& visit) const {
        for (const auto& [stand, block] : m_blocks) {
            visit(*stand, block);
        }
    }

    bool isBuiltOn(glm::vec2 place) const {
        constexpr double clearance = 2.5;
        bool found = false;
        forEachBlock([&](const Stand&, const Block& block) {
            const BlockShape shape(block);
            const glm::dvec2 at = shape.locate(place);
            found = found || (at.y > -clearance && at.y < shape.depth() + clearance &&
                              (std::abs(at.x) - 0.5) * shape.widthAt(at.y) < clearance);
        });
        return found;
    }

    void addMast(glm::vec2 signs) {
        constexpr float outsideShare = 0.1F;
        constexpr int mostSteps = 100;
        constexpr float stepLength = 1.5F;
        constexpr float heightPerDistance = 0.42F;
        constexpr float overStands = 6;
        glm::vec2 foot = (m_floor + outsideShare * m_floor.y) * signs;
        for (int step = 0; step < mostSteps && isBuiltOn(foot); ++step) {
            foot += stepLength * signs;
        }
        const float height = std::max(heightPerDistance * glm::length(foot), m_extent.high.y - m_level + overStands);
        const glm::vec3 head = atHeight(foot, m_level + height);
        constexpr float footRadiusShare = 0.02F;
        constexpr float headRadiusShare = 0.009F;
        solid.addRod(atHeight(foot, m_level), head, footRadiusShare * height, headRadiusShare * height, 10,
                     vertexColor(galvanisedSteel));
        const glm::vec3 forward = glm::normalize(atHeight(-foot, 0)) * (0.3F + 0.012F * height);
        mountPanel({.center = head + forward, .yaw = yawToCenter(head), .size = glm::vec2(0.2F, 0.125F) * height},
                   venue.lamps, solid);
    }

    std::vector<std::pair<const Stand*, Block>> m_blocks;
    float m_level;
    /// Half the size of the field with its run-off.
    glm::vec2 m_floor;
    Bounds m_extent;
};

} // namespace

LightsAndBoards buildLightsAndBoards(const Project& project, const Bounds& built, const Shared<Image>& adverts) {
    const Field& field = *project.field;
    LightsAndBoardsBuilder builder(project, built);
    Model model;
    if (field.boards) {
        model.parts.push_back(builder.buildBoards(adverts));
    }
    if (field.hall) {
        builder.addHall(field);
    }
    if (field.floodlights && !field.hall) {
        builder.addFloodlights();
    }
    if (field.scoreboard && !field.hall) {
        builder.addScoreboard(-1);
        builder.addScoreboard(1);
    }
    if (!builder.solid.indices.empty()) {
        model.parts.push_back({builder.solid});
    }
    for (std::vector<Pack::Panel>* panels : {&builder.venue.lamps, &builder.venue.scoreboards}) {
        for (Pack::Panel& panel : *panels) {
            panel = {field.frame().toWorld(panel.center), panel.yaw + field.yaw, panel.size};
        }
    }
    builder.venue.sport = field.sport;
    return {share(std::move(model)), builder.venue};
}

} // namespace grandstand
