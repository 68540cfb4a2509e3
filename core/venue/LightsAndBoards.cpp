#include "core/venue/LightsAndBoards.h"

#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldSpace.h"

#include <bitset>

namespace grandstand {
namespace {

constexpr Color housing = rgb(0x2a2d33);
constexpr Color galvanised = rgb(0xb4b9bf);

/// The way from `place` to the middle of the field, in degrees.
double yawToCenter(glm::vec3 place) {
    return glm::degrees(yawOf(-place));
}

/// Works in field space.
class Fitter {
public:
    Fitter(const Project& project, const Bounds& built)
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
                              vertexColor(housing));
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
                lamps.push_back({edge - worldUp * 0.7F, block.yaw, {3.6F, 1}});
            }
        });
        if (roofed.all()) {
            for (const Pack::Panel& lamp : lamps) {
                mount(lamp, venue.lamps);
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
        mount({middle, yawToCenter(center), {width, 0.4F * width}}, venue.scoreboards);
        for (const float side : {-0.35F, 0.35F}) {
            const glm::vec3 post = middle + glm::vec3(0.5F * end, 0, side * width);
            solid.addRod(atHeight(inPlan(post), hangs ? center.y + 1.8F : m_level), post, 0.25F, 0.25F, 6,
                         vertexColor(galvanised));
        }
    }

    void addHall(const Field& field) {
        const glm::vec3 room(2.5F, 0, 2.5F);
        const Bounds hall{m_extent.low - room - worldUp, m_extent.high + room + worldUp * 8.0F};
        Mesh shell;
        shell.addBox(hall, vertexColor(rgb(0x59606e)));
        const float girderLevel = hall.high.y - 1.6F;
        const int bays = std::max(3, static_cast<int>((hall.high.x - hall.low.x) / 9));
        for (int bay = 1; bay < bays; ++bay) {
            const float x = glm::mix(hall.low.x, hall.high.x, static_cast<float>(bay) / static_cast<float>(bays));
            addGirder(shell, {x, girderLevel, hall.low.z}, {x, girderLevel, hall.high.z});
            for (const float z : {-m_floor.y - 3, m_floor.y + 3}) {
                if (field.floodlights && std::abs(x) < m_floor.x + 10) {
                    mount({{x, girderLevel - 0.6F, z}, z < 0 ? 0.0 : 180.0, {2, 0.6F}}, venue.lamps, &shell);
                }
            }
        }
        if (field.scoreboard) {
            const float width = std::clamp(0.36F * m_floor.x, 3.0F, 14.0F);
            const glm::vec3 center(0, std::max(m_level + 10, glm::mix(m_level, girderLevel, 0.6F)), 0);
            for (const double yaw : {0, 90, 180, 270}) {
                const glm::vec3 out = facing(static_cast<float>(glm::radians(yaw))) * (width / 2 + 0.3F);
                mount({center + out, yaw, {width, 0.4F * width}}, venue.scoreboards, &shell);
                shell.addRod(center + 0.9F * out, atHeight(inPlan(0.9F * out), hall.high.y), 0.04F, 0.04F, 4,
                             vertexColor(housing));
            }
            const glm::vec3 half(width / 2 + 0.1F, 0.2F * width + 0.2F, width / 2 + 0.1F);
            shell.addBox({center - half, center + half}, vertexColor(housing));
        }
        venue.hall = {{"Hall", field.id, share(Model{{{shell}}}), field.frame().matrix()}};
    }

private:
    static void addGirder(Mesh& mesh, glm::vec3 from, glm::vec3 to) {
        const glm::u8vec4 color = vertexColor(galvanised);
        mesh.addRod(from, to, 0.14F, 0.14F, 4, color);
        const int struts = 2 * static_cast<int>(glm::distance(from, to) / 5);
        const auto joint = [&](int index) {
            return glm::mix(from, to, static_cast<float>(index) / static_cast<float>(struts)) +
                   worldUp * (index % 2 == 0 ? 1.6F : 0);
        };
        for (int strut = 0; strut < struts; ++strut) {
            mesh.addRod(joint(strut), joint(strut + 1), 0.07F, 0.07F, 4, color);
        }
    }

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
        solid.addRod(atHeight(foot, m_level), head, 0.02F * height, 0.009F * height, 10, vertexColor(galvanised));
        const glm::vec3 forward = glm::normalize(atHeight(-foot, 0)) * (0.3F + 0.012F * height);
        mount({head + forward, yawToCenter(head), glm::vec2(0.2F, 0.125F) * height}, venue.lamps);
    }

    /// Lists a panel, and builds the case behind it.
    void mount(const Pack::Panel& panel, std::vector<Pack::Panel>& list, Mesh* into = nullptr) {
        list.push_back(panel);
        Mesh shell;
        const glm::vec2 half = panel.size / 2.0F + 0.04F * panel.size.y;
        shell.addBox({{-half, -0.5F}, {half, -0.12F}}, vertexColor(housing));
        const glm::mat4 placed = placement(panel.center, static_cast<float>(glm::radians(panel.yaw)));
        Mesh& mesh = into != nullptr ? *into : solid;
        for (const std::uint32_t index : shell.indices) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + index);
        }
        for (const Vertex& vertex : shell.vertices) {
            mesh.vertices.push_back(
                {placed * glm::vec4(vertex.position, 1), placed * glm::vec4(vertex.normal, 0), {}, vertex.color});
        }
    }

    std::vector<std::pair<const Stand*, Block>> m_blocks;
    float m_level;
    /// Half the size of the field with its run-off.
    glm::vec2 m_floor;
    Bounds m_extent;
};

} // namespace

Fittings buildFittings(const Project& project, const Bounds& built, const Shared<Image>& adverts) {
    const Field& field = *project.field;
    Fitter fitter(project, built);
    Model model;
    if (field.boards) {
        model.parts.push_back(fitter.buildBoards(adverts));
    }
    if (field.hall) {
        fitter.addHall(field);
    }
    if (field.floodlights && !field.hall) {
        fitter.addFloodlights();
    }
    if (field.scoreboard && !field.hall) {
        fitter.addScoreboard(-1);
        fitter.addScoreboard(1);
    }
    if (!fitter.solid.indices.empty()) {
        model.parts.push_back({fitter.solid});
    }
    for (std::vector<Pack::Panel>* panels : {&fitter.venue.lamps, &fitter.venue.scoreboards}) {
        for (Pack::Panel& panel : *panels) {
            panel = {field.frame().toWorld(panel.center), panel.yaw + field.yaw, panel.size};
        }
    }
    fitter.venue.sport = field.sport;
    return {share(std::move(model)), fitter.venue};
}

} // namespace grandstand
