#include "core/venue/ModelFloodlights.h"

#include "core/base/DisjointSets.h"
#include "core/venue/LampObjects.h"

#include <algorithm>
#include <array>
#include <map>

namespace grandstand {
namespace {

/// Each costs two draw calls.
constexpr std::size_t mostLampBanks = 128;
/// Over the field. Lower lamps light a concourse or an advertisement.
constexpr float lowestFloodlight = 5;
/// In square metres. An object with more surface is a building, whatever it is called.
constexpr float largestLampObject = 4000;
/// A longer run of lamps, as along a roof, is cut into banks of `stripBankWidth`.
constexpr float widestLampBank = 40;
constexpr float stripBankWidth = 6;
/// Lamps this close together are one bank.
constexpr float lampGap = 1;

/// A point on a lamp's surface.
struct LampSample {
    glm::vec3 point{0};
    /// The surface's normal, times the area that the point stands for.
    glm::vec3 area{0};
};

using LampSamples = std::vector<LampSample>;

/// Samples the surfaces of a model's objects, where the model is placed.
class LampSampler {
public:
    LampSampler(const Model& model, const glm::mat4& transform) : m_model(model), m_transform(transform) {}

    float areaOf(const ModelObject& object) const {
        float area = 0;
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            area += glm::length(areaVectorOf(cornersAt(object, index)));
        }
        return area;
    }

    LampSamples sample(std::span<const ModelObject* const> objects) const {
        constexpr float finestSpacing = 0.25F;
        constexpr float mostSamples = 200'000;
        float area = 0;
        for (const ModelObject* object : objects) {
            area += areaOf(*object);
        }
        const float spacing = std::max(finestSpacing, std::sqrt(area / mostSamples));
        LampSamples samples;
        for (const ModelObject* object : objects) {
            for (std::uint32_t index = 0; index < object->triangleCount; ++index) {
                sampleTriangle(cornersAt(*object, index), spacing, samples);
            }
        }
        return samples;
    }

private:
    static glm::vec3 areaVectorOf(const Triangle& corners) {
        return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0F;
    }

    /// In rows from the corner that faces the shortest side, so that a long, thin triangle costs little.
    static void sampleTriangle(Triangle corners, float spacing, LampSamples& samples) {
        constexpr float mostSteps = 400;
        constexpr float edgeOfWorld = 5000;
        if (!std::ranges::all_of(corners, [](glm::vec3 corner) { return glm::length(corner) < edgeOfWorld; })) {
            return;
        }
        const auto side = [&](int opposite) {
            return glm::distance(corners[(opposite + 1) % 3], corners[(opposite + 2) % 3]);
        };
        std::ranges::rotate(corners, corners.begin() + std::ranges::min({0, 1, 2}, {}, side));
        const auto stepsOver = [&](float length) {
            return static_cast<int>(std::clamp(std::ceil(length / spacing), 1.0F, mostSteps));
        };
        const std::size_t first = samples.size();
        for (int row = 0, rows = stepsOver(std::max(side(1), side(2))); row <= rows; ++row) {
            const float down = static_cast<float>(row) / static_cast<float>(rows);
            for (int step = 0, steps = stepsOver(down * side(0)); step <= steps; ++step) {
                const float along = static_cast<float>(step) / static_cast<float>(steps);
                samples.push_back({glm::mix(corners[0], glm::mix(corners[1], corners[2], along), down)});
            }
        }
        for (LampSample& sample : std::span(samples).subspan(first)) {
            sample.area = areaVectorOf(corners) / static_cast<float>(samples.size() - first);
        }
    }

    Triangle cornersAt(const ModelObject& object, std::uint32_t index) const {
        Triangle corners = triangleOf(m_model, object, index);
        for (glm::vec3& corner : corners) {
            corner = m_transform * glm::vec4(corner, 1);
        }
        return corners;
    }

    const Model& m_model;
    glm::mat4 m_transform;
};

using LampCell = std::array<int, 3>;

LampCell lampCellOf(glm::vec3 point, float size) {
    const glm::ivec3 cell = glm::floor(point / size);
    return {cell.x, cell.y, cell.z};
}

template <class KeyOf>
std::vector<LampSamples> groupedBy(const LampSamples& samples, KeyOf keyOf) {
    std::map<decltype(keyOf(glm::vec3())), LampSamples> byKey;
    for (const LampSample& sample : samples) {
        byKey[keyOf(sample.point)].push_back(sample);
    }
    std::vector<LampSamples> groups;
    groups.reserve(byKey.size());
    for (auto& entry : byKey) {
        groups.push_back(std::move(entry.second));
    }
    return groups;
}

/// The groups of samples that lie in cells which touch.
std::vector<LampSamples> touchingGroups(const LampSamples& samples) {
    constexpr int cellsAround = 3 * 3 * 3;
    std::map<LampCell, std::size_t> cells;
    for (const LampSample& sample : samples) {
        cells.try_emplace(lampCellOf(sample.point, lampGap), cells.size());
    }
    DisjointSets sets(cells.size());
    for (const auto& [cell, index] : cells) {
        for (int around = 0; around < cellsAround; ++around) {
            const LampCell beside{cell[0] + around % 3 - 1, cell[1] + around / 3 % 3 - 1, cell[2] + around / 9 - 1};
            if (const auto other = cells.find(beside); other != cells.end()) {
                sets.join(index, other->second);
            }
        }
    }
    return groupedBy(samples, [&](glm::vec3 point) { return sets.leaderOf(cells.at(lampCellOf(point, lampGap))); });
}

/// The box round `samples`, in the axes of something that faces `yaw`.
Bounds boundsFacing(const LampSamples& samples, float yaw) {
    const glm::vec3 right = across(yaw);
    const glm::vec3 front = facing(yaw);
    Bounds bounds;
    for (const LampSample& sample : samples) {
        bounds.add(glm::vec3(glm::dot(sample.point, right), sample.point.y, glm::dot(sample.point, front)));
    }
    return bounds;
}

/// The way that most of a bank's upright faces look, of those turned to the field, whatever their winding.
float yawOfBank(const LampSamples& bank, glm::vec3 fieldCenter) {
    // Cosine of 55°.
    constexpr float mostAskew = 0.57F;
    const glm::vec3 inwards = facing(yawOf(fieldCenter - boundsFacing(bank, 0).center()));
    glm::vec3 sum(0);
    for (const LampSample& sample : bank) {
        const glm::vec3 level = atHeight(inPlan(sample.area), 0);
        if (const float towards = glm::dot(level, inwards); std::abs(towards) > mostAskew * glm::length(level)) {
            sum += towards < 0 ? -level : level;
        }
    }
    return yawOf(unitOr(sum, inwards));
}

/// Leaves out the mast: all below the place, under the widest part of the upper half, where `bank` grows narrow.
LampSamples headOfMast(LampSamples bank, float yaw) {
    constexpr float sliceHeight = 0.5F;
    constexpr float mastShare = 0.5F;
    const std::vector<LampSamples> slices =
        groupedBy(bank, [](glm::vec3 point) { return -static_cast<int>(std::floor(point.y / sliceHeight)); });
    float widest = 0;
    float foot = 0;
    for (std::size_t index = 0; index < slices.size(); ++index) {
        const Bounds slice = boundsFacing(slices[index], yaw);
        const float width = slice.high.x - slice.low.x;
        if (width < mastShare * widest) {
            break;
        }
        widest = 2 * index < slices.size() ? std::max(widest, width) : widest;
        foot = slice.low.y;
    }
    std::erase_if(bank, [&](const LampSample& sample) { return sample.point.y < foot; });
    return bank;
}

Pack::Panel panelBefore(const LampSamples& bank, glm::vec3 fieldCenter) {
    constexpr float smallestSide = 0.4F;
    constexpr float tallestShape = 1.5F;
    constexpr float clearOfLamps = 0.15F;
    const float yaw = yawOfBank(bank, fieldCenter);
    const Bounds head = boundsFacing(headOfMast(bank, yaw), yaw);
    const float width = std::max(head.high.x - head.low.x, smallestSide);
    const float height = std::clamp(head.high.y - head.low.y, smallestSide, tallestShape * width);
    const glm::vec3 center = across(yaw) * head.center().x + worldUp * (head.high.y - height / 2) +
                             facing(yaw) * (head.high.z + clearOfLamps);
    return {.center = center, .yaw = rounded<double>(glm::degrees(yaw), 10), .size = {width, height}};
}

std::vector<Pack::Panel> panelsOn(const LampSamples& samples, const Field& field) {
    const glm::vec3 fieldCenter(field.center.x, field.level, field.center.y);
    const auto stripCellOf = [](glm::vec3 point) { return lampCellOf(atHeight(inPlan(point), 0), stripBankWidth); };
    std::vector<Pack::Panel> panels;
    for (const LampSamples& group : touchingGroups(samples)) {
        const Bounds bounds = boundsFacing(group, 0);
        const bool isStrip = glm::distance(inPlan(bounds.low), inPlan(bounds.high)) > widestLampBank;
        for (const LampSamples& bank : isStrip ? groupedBy(group, stripCellOf) : std::vector<LampSamples>{group}) {
            panels.push_back(panelBefore(bank, fieldCenter));
        }
    }
    return panels;
}

std::vector<Pack::Panel> withinBankLimit(const std::vector<Pack::Panel>& panels) {
    // Evenly from all round the ground, where there are too many.
    std::vector<Pack::Panel> kept;
    const std::size_t count = std::min(panels.size(), mostLampBanks);
    for (std::size_t index = 0; index < count; ++index) {
        kept.push_back(panels[index * panels.size() / count]);
    }
    return kept;
}

} // namespace

std::vector<Pack::Panel> modelFloodlights(const Model& model, std::span<const ModelObject> objects,
                                          const glm::mat4& transform, const Field& field,
                                          std::span<const std::string> names) {
    const LampSampler sampler(model, transform);
    if (!names.empty()) {
        return withinBankLimit(panelsOn(sampler.sample(objectsNamed(objects, names)), field));
    }
    const auto floodlightsAmong = [&](std::vector<const ModelObject*> lamps) {
        std::erase_if(lamps, [&](const ModelObject* lamp) { return sampler.areaOf(*lamp) > largestLampObject; });
        std::vector<Pack::Panel> panels = panelsOn(sampler.sample(lamps), field);
        std::erase_if(panels,
                      [&](const Pack::Panel& panel) { return panel.center.y < field.level + lowestFloodlight; });
        return withinBankLimit(panels);
    };
    const std::vector<Pack::Panel> named = floodlightsAmong(objectsCalledLamps(objects));
    return named.empty() ? floodlightsAmong(objectsThatEmitLight(objects)) : named;
}

} // namespace grandstand
