#include "core/characters/surface/TexturePatches.h"

#include "core/base/DisjointSets.h"

#include <map>

namespace grandstand {
namespace {

/// With their padding, more would leave little of the texture for the pictures.
constexpr std::size_t mostPatches = 400;

/// Triangles of one part that go into one patch.
struct Island {
    int part = 0;
    /// Where each starts in the part's indices.
    std::vector<std::uint32_t> triangles;
    /// The mean of its vertices'.
    Color color{255};
    bool isOfHead = false;
    /// In turns of the texture, after `shift` has brought it to the first.
    glm::vec2 low{0};
    glm::vec2 high{0};
    glm::vec2 shift{0};
};

/// The islands of one patch.
struct IslandGroup {
    std::vector<const Island*> islands;
    glm::vec2 low{0};
    glm::vec2 high{0};
};

float areaOfBox(glm::vec2 low, glm::vec2 high) {
    const glm::vec2 size = high - low + 0.004F;
    return size.x * size.y;
}

void measureIsland(Island& island, const RiggedPart& part) {
    glm::dvec3 sum(0);
    island.low = island.high = part.vertices[part.indices[island.triangles.front()]].uv;
    for (const std::uint32_t first : island.triangles) {
        for (const std::uint32_t index : std::span(part.indices).subspan(first, 3)) {
            const RiggedVertex& vertex = part.vertices[index];
            island.low = glm::min(island.low, vertex.uv);
            island.high = glm::max(island.high, vertex.uv);
            sum += glm::dvec3(vertex.color);
        }
    }
    island.color = glm::round(sum / (3.0 * static_cast<double>(island.triangles.size())));
    island.shift = -glm::floor((island.low + island.high) / 2.0F);
    island.low += island.shift;
    island.high += island.shift;
}

/// Triangles that share vertices and, where there is no texture, a colour.
void addIslands(const RiggedModel& model, int head, int partIndex, std::vector<Island>& islands) {
    const RiggedPart& part = model.parts[partIndex];
    const bool isTextured = model.materials[part.material].texture != nullptr;
    DisjointSets joined(part.vertices.size());
    for (std::size_t index = 0; index < part.indices.size(); ++index) {
        joined.join(part.indices[index], part.indices[index - index % 3]);
    }
    std::map<std::pair<std::uint32_t, int>, Island> byKey;
    for (std::uint32_t first = 0; first < part.indices.size(); first += 3) {
        const Color color = part.vertices[part.indices[first]].color;
        byKey[{joined.leaderOf(part.indices[first]), isTextured ? 0 : color.r << 16 | color.g << 8 | color.b}]
            .triangles.push_back(first);
    }
    for (auto& [key, island] : byKey) {
        island.part = partIndex;
        const auto isOnHead = [&](std::uint32_t first) {
            return isUnder(model.joints, part.vertices[part.indices[first]].joints.x, head);
        };
        island.isOfHead = 3 * std::ranges::count_if(island.triangles, isOnHead) > std::ssize(island.triangles);
        measureIsland(island, part);
        islands.push_back(std::move(island));
    }
}

/// Adds an island to the group whose box grows least by it, if that wastes no more than `waste` of a texture.
void addToGroups(const Island& island, std::vector<IslandGroup>& groups, float waste) {
    IslandGroup* best = nullptr;
    float least = waste + areaOfBox(island.low, island.high);
    for (IslandGroup& group : groups) {
        const float growth = areaOfBox(glm::min(group.low, island.low), glm::max(group.high, island.high)) -
                             areaOfBox(group.low, group.high);
        if (growth < least) {
            least = growth;
            best = &group;
        }
    }
    if (best == nullptr) {
        best = &groups.emplace_back(IslandGroup{.low = island.low, .high = island.high});
    }
    best->islands.push_back(&island);
    best->low = glm::min(best->low, island.low);
    best->high = glm::max(best->high, island.high);
}

/// At each higher `coarseness`, islands share a patch from farther apart and with colours less alike.
std::vector<IslandGroup> groupIslands(const RiggedModel& model, std::span<const Island> islands, int coarseness) {
    const float colorSteps = coarseness == 0 ? 1024 : 24.0F / static_cast<float>(1 << (coarseness - 1));
    const float waste = coarseness == 0 ? 0 : 1e-4F * std::pow(5.0F, static_cast<float>(coarseness));
    std::map<std::array<int, 5>, std::vector<IslandGroup>> byKind;
    std::size_t count = 0;
    for (const Island& island : islands) {
        const int material = model.parts[island.part].material;
        const bool isPlain = model.materials[material].texture == nullptr;
        const glm::ivec3 color(glm::sqrt(unitColor(island.color)) * colorSteps);
        auto& groups = byKind[{material, color.r, color.g, color.b, island.isOfHead ? 1 : 0}];
        count -= groups.size();
        addToGroups(island, groups, isPlain || coarseness > 6 ? std::numeric_limits<float>::infinity() : waste);
        count += groups.size();
        if (count > mostPatches && coarseness <= 6) {
            return groupIslands(model, islands, coarseness + 1);
        }
    }
    std::vector<IslandGroup> all;
    for (auto& [kind, groups] : byKind) {
        std::ranges::move(groups, std::back_inserter(all));
    }
    return all;
}

/// Builds the parts anew, one patch at a time.
class PatchCutter {
public:
    PatchCutter(const RiggedModel& model, const HumanoidMap& humanoid)
        : m_model(model), m_head(humanoid[HumanoidBone::Head]), m_parts(model.parts) {
        m_result.patchOfVertex.resize(m_parts.size());
        for (RiggedPart& part : m_parts) {
            m_copies.emplace_back(part.vertices.size());
            part.vertices.clear();
        }
    }

    void add(const IslandGroup& group) {
        TexturePatch& patch = m_result.patches.emplace_back();
        patch.material = m_model.parts[group.islands.front()->part].material;
        patch.texture = m_model.materials[patch.material].texture;
        patch.isOfHead = group.islands.front()->isOfHead;
        patch.isCutout = m_model.materials[patch.material].isCutout;
        const glm::vec2 texels = patch.texture ? glm::vec2(patch.texture->width, patch.texture->height) : glm::vec2(0);
        patch.low = glm::floor(group.low * texels + 0.01F);
        patch.high = glm::max(glm::ceil(group.high * texels - 0.01F), patch.low + 1.0F);
        glm::vec3 brightest(0);
        glm::vec3 sum(0);
        float count = 0;
        for (const Island* island : group.islands) {
            const RiggedPart& part = m_model.parts[island->part];
            for (const std::uint32_t first : island->triangles) {
                for (const std::uint32_t index : std::span(part.indices).subspan(first, 3)) {
                    brightest = glm::max(brightest, unitColor(part.vertices[index].color));
                }
            }
            sum += unitColor(island->color) * static_cast<float>(island->triangles.size());
            count += static_cast<float>(island->triangles.size());
        }
        brightest = glm::max(brightest, 1e-7F);
        patch.tint = glm::pow(brightest, glm::vec3(1 / vertexGamma));
        patch.vertexShade = glm::pow(glm::max(sum / count, 1e-7F) / brightest, glm::vec3(1 / vertexGamma));
        for (const Island* island : group.islands) {
            for (const std::uint32_t first : island->triangles) {
                addTriangle(*island, first, texels, brightest);
            }
        }
    }

    PatchedModel finish(std::vector<RiggedPart>& parts) {
        parts = std::move(m_parts);
        return std::move(m_result);
    }

private:
    struct Copy {
        int patch = -1;
        std::uint32_t vertex = 0;
    };

    void addTriangle(const Island& island, std::uint32_t first, glm::vec2 texels, glm::vec3 brightest) {
        const int patchIndex = static_cast<int>(m_result.patches.size()) - 1;
        const RiggedPart& from = m_model.parts[island.part];
        RiggedPart& to = m_parts[island.part];
        for (std::uint32_t index = first; index < first + 3; ++index) {
            Copy& copy = m_copies[island.part][from.indices[index]];
            if (copy.patch != patchIndex) {
                copy = {patchIndex, static_cast<std::uint32_t>(to.vertices.size())};
                RiggedVertex& vertex = to.vertices.emplace_back(from.vertices[from.indices[index]]);
                vertex.uv = (vertex.uv + island.shift) * texels;
                vertex.color = toTexel(glm::max(unitColor(vertex.color), 1e-7F) / brightest);
                m_result.patchOfVertex[island.part].push_back(patchIndex);
            }
            to.indices[index] = copy.vertex;
        }
        const auto corner = [&](int which) -> const RiggedVertex& { return to.vertices[to.indices[first + which]]; };
        const float area =
            glm::length(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position)) /
            2;
        const float headWeight = corner(0).normal.z > 0.2F ? 14 : 2;
        TexturePatch& patch = m_result.patches.back();
        patch.area += area;
        patch.importance += area * (isUnder(m_model.joints, corner(0).joints.x, m_head) ? headWeight : 1);
        if (patch.texture) {
            patch.triangles.push_back({corner(0).uv, corner(1).uv, corner(2).uv});
        }
    }

    const RiggedModel& m_model;
    int m_head;
    std::vector<RiggedPart> m_parts;
    /// Of each vertex of each part, in the patch that last used it.
    std::vector<std::vector<Copy>> m_copies;
    PatchedModel m_result;
};

} // namespace

glm::u8vec4 TexturePatch::texelAt(glm::vec2 point) const {
    return repeatedTexelAt(*texture, glm::clamp(point, low, high - 0.5F));
}

glm::u8vec4 repeatedTexelAt(const Image& texture, glm::vec2 point) {
    const glm::ivec2 texel(glm::floor(point));
    const auto wrapped = [](int value, int side) {
        return value >= 0 && value < side ? value : (value % side + side) % side;
    };
    return texture.at(wrapped(texel.x, texture.width), wrapped(texel.y, texture.height));
}

PatchedModel cutIntoPatches(RiggedModel& model, const HumanoidMap& humanoid) {
    constexpr float mostTurns = 1000;
    for (RiggedPart& part : model.parts) {
        for (RiggedVertex& vertex : part.vertices) {
            vertex.uv =
                std::isfinite(vertex.uv.x + vertex.uv.y) ? glm::clamp(vertex.uv, -mostTurns, mostTurns) : glm::vec2(0);
        }
    }
    std::vector<Island> islands;
    for (int part = 0; part < std::ssize(model.parts); ++part) {
        addIslands(model, humanoid[HumanoidBone::Head], part, islands);
    }
    std::ranges::stable_sort(islands, std::greater(),
                             [](const Island& island) { return areaOfBox(island.low, island.high); });
    PatchCutter cutter(model, humanoid);
    for (const IslandGroup& group : groupIslands(model, islands, 0)) {
        cutter.add(group);
    }
    return cutter.finish(model.parts);
}

} // namespace grandstand
