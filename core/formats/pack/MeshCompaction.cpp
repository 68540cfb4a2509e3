#include "core/formats/pack/MeshCompaction.h"

#include "core/formats/models/import/Welding.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

namespace grandstand {
namespace {

// Steps are powers of two, which leave the low bits of a float zero.
constexpr float positionStepsPerMetre = 2048;
/// A normal's length then stays within the 0.0067 of 1 that glTF's validator allows.
constexpr float normalSteps = 256;
constexpr unsigned uvStepsPerTexel = 8;
constexpr unsigned leastUvSteps = 4096;

/// In 255ths of the displayed colour. Equal blocks in equal light differ by the noise of their baked shade.
constexpr float mostShadeDifference = 8;
constexpr float mostMeanShadeDifference = 2;

Vertex movedBy(const glm::mat4& rigid, Vertex vertex) {
    vertex.position = rigid * glm::vec4(vertex.position, 1);
    vertex.normal = glm::mat3(rigid) * vertex.normal;
    return vertex;
}

float shadeDifference(glm::u8vec4 first, glm::u8vec4 second) {
    const auto displayed = [](glm::u8vec4 linear) { return glm::sqrt(255.0F * glm::vec3(linear)); };
    const glm::vec3 difference = glm::abs(displayed(first) - displayed(second));
    return std::max({difference.r, difference.g, difference.b});
}

/// Whether `original`, moved by `rigid`, looks as `copy` does. They have as many vertices as each other.
bool looksLike(const ModelPart& original, const glm::mat4& rigid, const ModelPart& copy, float stepsPerUnit) {
    float shadeSum = 0;
    for (std::size_t index = 0; index < copy.mesh.vertices.size(); ++index) {
        const Vertex moved = movedBy(rigid, original.mesh.vertices[index]);
        const Vertex& own = copy.mesh.vertices[index];
        const float shade = shadeDifference(moved.color, own.color);
        shadeSum += shade;
        if (shade > mostShadeDifference || moved.color.a != own.color.a ||
            glm::distance(moved.position, own.position) > 0.5F / stepsPerUnit ||
            glm::distance(moved.normal, own.normal) > 1 / normalSteps ||
            (copy.texture && glm::distance(moved.uv, own.uv) > 0.1F / leastUvSteps)) {
            return false;
        }
    }
    return shadeSum <= mostMeanShadeDifference * static_cast<float>(copy.mesh.vertices.size()) &&
           original.mesh.indices == copy.mesh.indices;
}

/// Of a piece's own units, to the nearest power of two.
float positionStepsOf(const Piece& piece) {
    const glm::mat3 axes(piece.transform);
    const float scale = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    constexpr float mostDoublings = 30;
    return positionStepsPerMetre * std::exp2(std::clamp(std::round(std::log2(scale)), -mostDoublings, mostDoublings));
}

/// A model that later ones may turn out to repeat.
class OriginalModel {
public:
    explicit OriginalModel(Shared<Model> model) : m_model(std::move(model)) {
        const std::vector<Vertex>& vertices = m_model->parts.front().mesh.vertices;
        const auto reach = [&](const Vertex& each) {
            return glm::length(inPlan(each.position - vertices[0].position));
        };
        m_farthest = std::ranges::max_element(vertices, {}, reach) - vertices.begin();
    }

    const Shared<Model>& model() const { return m_model; }

    /// The turn and move that make this look as the piece's model does, if any do.
    std::optional<glm::mat4> fitTo(const Piece& piece) const {
        const Model& copy = *piece.model;
        const auto isAlike = [](const ModelPart& first, const ModelPart& second) {
            return first.texture == second.texture && first.opacity == second.opacity &&
                   first.mesh.vertices.size() == second.mesh.vertices.size();
        };
        if (!std::ranges::equal(m_model->parts, copy.parts, isAlike)) {
            return std::nullopt;
        }
        const std::vector<Vertex>& from = m_model->parts.front().mesh.vertices;
        const std::vector<Vertex>& to = copy.parts.front().mesh.vertices;
        glm::mat4 rigid = placement(glm::vec3(0), yawOf(to[m_farthest].position - to[0].position) -
                                                      yawOf(from[m_farthest].position - from[0].position));
        rigid[3] = glm::vec4(to[0].position - movedBy(rigid, from[0]).position, 1);
        const auto fits = [&](const ModelPart& original, const ModelPart& part) {
            return looksLike(original, rigid, part, positionStepsOf(piece));
        };
        return std::ranges::equal(m_model->parts, copy.parts, fits) ? std::optional(rigid) : std::nullopt;
    }

private:
    Shared<Model> m_model;
    /// The vertex of the first part that lies farthest in plan from its first. The two give its heading.
    std::size_t m_farthest = 0;
};

/// Gives `piece` another transform, and leaves it where it is in the world. A part then takes the mesh of the same part
/// of `like`, if it looks as that does. It keeps its texture.
void restate(Piece& piece, const glm::mat4& transform, const Model& like) {
    const glm::mat4 rigid(glm::inverse(glm::dmat4(transform)) * glm::dmat4(piece.transform));
    Model model = *piece.model;
    for (ModelPart& part : model.parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            vertex = movedBy(rigid, vertex);
        }
    }
    piece.transform = transform;
    for (std::size_t index = 0; index < std::min(model.parts.size(), like.parts.size()); ++index) {
        ModelPart& part = model.parts[index];
        if (like.parts[index].mesh.vertices.size() == part.mesh.vertices.size() &&
            looksLike(like.parts[index], glm::mat4(1), part, positionStepsOf(piece))) {
            part.mesh = like.parts[index].mesh;
        }
    }
    piece.model = share(std::move(model));
}

template <class Vector>
Vector roundedTo(Vector value, float steps) {
    // Adding 0 turns -0 into 0.
    return glm::round(value * steps) / steps + 0.0F;
}

Mesh roundedMesh(const ModelPart& part, float stepsPerUnit) {
    const auto side = static_cast<unsigned>(part.texture ? std::max(part.texture->width, part.texture->height) : 0);
    const auto uvSteps = static_cast<float>(std::max(leastUvSteps, uvStepsPerTexel * std::bit_ceil(side)));
    std::vector<Vertex> vertices = part.mesh.vertices;
    for (Vertex& vertex : vertices) {
        vertex.position = roundedTo(vertex.position, stepsPerUnit);
        vertex.normal = roundedTo(vertex.normal, normalSteps);
        vertex.uv = part.texture ? roundedTo(vertex.uv, uvSteps) : glm::vec2(0);
    }
    const std::vector<std::uint32_t>& all = part.mesh.indices;
    std::vector<std::uint32_t> kept;
    for (auto corners = all.begin(); corners != all.end(); corners += 3) {
        const auto at = [&](int corner) { return vertices[corners[corner]].position; };
        if (at(0) != at(1) && at(1) != at(2) && at(2) != at(0)) {
            kept.insert(kept.end(), corners, corners + 3);
        }
    }
    // glTF has no empty primitives.
    return kept.empty() ? part.mesh : welded(vertices, std::move(kept));
}

} // namespace

void shareRepeatedModels(Scene& scenery, Scene& distant) {
    std::vector<OriginalModel> originals;
    std::map<Shared<Model>, Model> standInsOfOriginals;
    for (Piece& piece : scenery) {
        const auto standIn = std::ranges::find(distant, piece.source, &Piece::source);
        if (piece.model->parts.empty() || std::ranges::count(originals, piece.model, &OriginalModel::model) > 0) {
            continue;
        }
        std::optional<glm::mat4> fit;
        const auto original = std::ranges::find_if(
            originals, [&](const OriginalModel& each) { return (fit = each.fitTo(piece)).has_value(); });
        if (!fit) {
            originals.emplace_back(piece.model);
            standInsOfOriginals[piece.model] = standIn != distant.end() ? *standIn->model : Model();
            continue;
        }
        piece.model = original->model();
        piece.transform *= *fit;
        if (standIn != distant.end()) {
            restate(*standIn, piece.transform, standInsOfOriginals.at(piece.model));
        }
    }
}

Scene withRoundedMeshes(Scene scene) {
    struct Rounding {
        /// What the largest placing of the model needs.
        float stepsPerUnit = 0;
        Shared<Model> rounded;
    };
    std::map<Shared<Model>, Rounding> models;
    for (const Piece& piece : scene) {
        float& steps = models[piece.model].stepsPerUnit;
        steps = std::max(steps, positionStepsOf(piece));
    }
    for (auto& [whole, rounding] : models) {
        Model model;
        for (const ModelPart& part : whole->parts) {
            model.parts.push_back({roundedMesh(part, rounding.stepsPerUnit), part.texture, part.opacity});
        }
        rounding.rounded = share(std::move(model));
    }
    for (Piece& piece : scene) {
        piece.model = models.at(piece.model).rounded;
    }
    return scene;
}

} // namespace grandstand
