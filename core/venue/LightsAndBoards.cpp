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
        const float repeat = height * static_cast<float>(adverts->width) / static_cast<float>(adverts->height);
        Mesh faces;
        float run = 0;
        for (int side = 0; side < 4; ++side) {
            const float yaw = -halfTurn / 2 * static_cast<float>(side);
            const glm::vec3 middle = worldUp * m_level - facing(yaw) * (m_floor[1 - side % 2] - 0.45F);
            const glm::vec3 half = across(yaw) * (0.94F * m_floor[side % 2] - 0.5F);
            const glm::vec3 up = worldUp * height;
            const glm::vec3 back = facing(yaw) * -0.4F;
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
            vertex.normal = glm::normalize(worldUp + 0.6F * vertex.normal);
        }
        return {faces, adverts};
    }

    void addFloodlights() {
        std::vector<Pack::Panel> lamps;
        std::bitset<8> roofed;
        forEachBlock([&](const Stand& stand, const Block& block) {
            if (hasRoof(stand, block)) {
                const glm::vec3 edge = roofEdge(stand, block);
                roofed.set(static_cast<std::size_t>(std::lround(yawOf(edge) * 8 / fullTurn + 8)) % 8);
                lamps.push_back({.center = edge - worldUp * 0.7F, .yaw = block.yaw, .size = {3.6F, 1}});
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
        glm::vec3 center(end * (m_floor.x + 5), m_level + 3.5F, 0);
        bool hangs = false;
        float furthest = 0;
        forEachBlock([&](const Stand& stand, const Block& block) {
            const BlockShape shape(block);
            const glm::vec3 back = shape.point(0, shape.depth() + 1, shape.treadHeight(block.rows) + 2);
            if (block.listed.empty() && std::abs(back.z) < 0.7 * shape.widthAt(shape.depth()) &&
                back.x * end > furthest) {
                furthest = back.x * end;
                hangs = hasRoof(stand, block);
                center = (hangs ? roofEdge(stand, block) - worldUp * 1.6F : back) * glm::vec3(1, 1, 0);
            }
        });
        const float width = std::clamp(0.17F * std::abs(center.x), 4.0F, 18.0F);
        const glm::vec3 middle = center + worldUp * (width * (hangs ? -0.22F : 0.22F));
        mountPanel({.center = middle, .yaw = yawToCenter(center), .size = {width, 0.4F * width}}, venue.scoreboards,
                   solid);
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
        glm::vec2 foot = (m_floor + 0.1F * m_floor.y) * signs;
        for (int step = 0; step < 100 && isBuiltOn(foot); ++step) {
            foot += 1.5F * signs;
        }
        const float height = std::max(0.42F * glm::length(foot), m_extent.high.y - m_level + 6);
        const glm::vec3 head = atHeight(foot, m_level + height);
        solid.addRod(atHeight(foot, m_level), head, 0.02F * height, 0.009F * height, 10, vertexColor(galvanisedSteel));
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
