#include "core/formats/models/export/FbxObjScene.h"

#include "core/base/Winding.h"
#include "core/formats/models/export/ColorClusters.h"

#include <QRegularExpression>

#include <map>
#include <span>
#include <unordered_map>

namespace grandstand {
namespace {

/// Keeps a back out of its front's plane in programs that draw both, even after OBJ's rounding.
constexpr float backFaceGap = 0.001F;

/// Leaves, reeds, chairs and spectators are cut-out sheets, which are seen from both sides.
bool needsBackFaces(const ModelPart& part) {
    return part.opacity == Opacity::Cutout;
}

std::uint8_t brightestChannel(glm::u8vec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// The darkest colour of which each corner's is a shade.
glm::u8vec3 triangleColor(const Mesh& mesh, std::size_t triangle) {
    const auto corner = [&](std::size_t index) {
        return glm::u8vec3(mesh.vertices[mesh.indices[3 * triangle + index]].color);
    };
    return glm::max(corner(0), glm::max(corner(1), corner(2)));
}

/// Whether some triangle's corners differ in colour, as where occlusion is baked into bark.
bool hasGradients(const Mesh& mesh) {
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        if (glm::u8vec3(mesh.vertices[mesh.indices[corner]].color) != triangleColor(mesh, corner / 3)) {
            return true;
        }
    }
    return false;
}

/// Makes all as bright as the brightest, and gives that very colour to those that are then near it.
void removeShade(std::vector<glm::u8vec3>& colors) {
    constexpr float nearEnough = 0.2F;
    const glm::u8vec3 brightest = std::ranges::max(colors, {}, brightestChannel);
    for (glm::u8vec3& color : colors) {
        color = glm::ivec3(color) * int{brightestChannel(brightest)} / std::max<int>(brightestChannel(color), 1);
        const glm::vec3 apart = glm::abs(glm::sqrt(unitColor(color)) - glm::sqrt(unitColor(brightest)));
        color = std::max({apart.r, apart.g, apart.b}) < nearEnough ? brightest : color;
    }
}

/// The colour by which each triangle is given a material. Shade on a texture is left out, or a tree would need
/// pictures of its bark and its leaves for each depth of its crown.
std::vector<glm::u8vec3> sortingColors(const ModelPart& part) {
    std::vector<glm::u8vec3> colors(part.mesh.indices.size() / 3);
    for (std::size_t triangle = 0; triangle < colors.size(); ++triangle) {
        colors[triangle] = triangleColor(part.mesh, triangle);
    }
    if (part.texture && !colors.empty() && (part.opacity == Opacity::Cutout || hasGradients(part.mesh))) {
        removeShade(colors);
    }
    return colors;
}

/// Each tint of a texture is a copy of it, so a large one gets few, and a page of spectators gets one.
std::size_t mostTints(const Image* texture, Opacity opacity) {
    constexpr std::size_t mostPlainColors = 256;
    constexpr std::size_t mostCopies = 24;
    constexpr int cutoutTexels = 1 << 22;
    constexpr int otherTexels = 1 << 26;
    const std::size_t texelsForCopies = opacity == Opacity::Cutout ? cutoutTexels : otherTexels;
    return texture == nullptr ? mostPlainColors
                              : std::clamp<std::size_t>(texelsForCopies / texture->texels.size(), 1, mostCopies);
}

/// Texels are squared to make them linear, so the root of `tint` multiplies them.
Image tintedPicture(Image picture, glm::u8vec3 tint) {
    const glm::vec3 factor = glm::sqrt(unitColor(tint));
    for (glm::u8vec4& texel : picture.texels) {
        texel = {glm::u8vec3(glm::vec3(texel) * factor + 0.5F), texel.a};
    }
    return picture;
}

class Flattener {
public:
    Flattener(const Scene& scene, const std::string& stem) {
        std::map<const ModelPart*, std::size_t> shapeOf;
        std::vector<const ModelPart*> parts;
        for (const Piece& piece : scene) {
            for (std::size_t number = 1; const ModelPart& part : piece.model->parts) {
                const auto [known, isNew] = shapeOf.try_emplace(&part, parts.size());
                if (isNew) {
                    parts.push_back(&part);
                }
                m_flat.nodes.push_back(
                    {plainName(piece.name) + "-" + std::to_string(number++), known->second, piece.transform});
            }
        }
        clusterColors(parts);
        std::vector<TrianglesByMaterial> sorted;
        sorted.reserve(parts.size());
        for (const ModelPart* part : parts) {
            sorted.push_back(assignMaterials(*part));
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            addShape(*parts[index], sorted[index]);
        }
        addMaterials(stem);
    }

    FbxObjScene take() { return std::move(m_flat); }

private:
    /// A texture, an opacity and an alpha.
    using Surface = std::tuple<const Image*, Opacity, std::uint8_t>;
    using TrianglesByMaterial = std::map<std::size_t, std::vector<std::size_t>>;

    struct TintedSurface {
        Shared<Image> texture;
        Opacity opacity = Opacity::Opaque;
        std::uint8_t alpha = 255;
        /// In each channel, the brightest of its vertices.
        glm::u8vec3 tint{0};
    };

    static std::uint8_t alphaOf(const ModelPart& part) {
        return part.opacity == Opacity::Blended && !part.mesh.vertices.empty() ? part.mesh.vertices[0].color.a : 255;
    }

    static Surface surfaceOf(const ModelPart& part) { return {part.texture.get(), part.opacity, alphaOf(part)}; }

    void clusterColors(const std::vector<const ModelPart*>& parts) {
        constexpr float cutoutTolerance = 0.1F;
        constexpr float otherTolerance = 0.04F;
        for (const ModelPart* part : parts) {
            ColorClusters& clusters = m_clusters[surfaceOf(*part)];
            for (const glm::u8vec3 color : sortingColors(*part)) {
                clusters.add(color);
            }
        }
        for (auto& [surface, clusters] : m_clusters) {
            const auto [texture, opacity, alpha] = surface;
            clusters.split(mostTints(texture, opacity), opacity == Opacity::Cutout ? cutoutTolerance : otherTolerance);
        }
    }

    TrianglesByMaterial assignMaterials(const ModelPart& part) {
        const ColorClusters& clusters = m_clusters.at(surfaceOf(part));
        TrianglesByMaterial sorted;
        for (std::size_t triangle = 0; const glm::u8vec3 color : sortingColors(part)) {
            const auto [known, isNew] =
                m_materialOf.try_emplace({surfaceOf(part), clusters.clusterOf(color)}, m_materials.size());
            if (isNew) {
                m_materials.push_back({part.texture, part.opacity, alphaOf(part)});
            }
            glm::u8vec3& tint = m_materials[known->second].tint;
            tint = glm::max(tint, triangleColor(part.mesh, triangle));
            sorted[known->second].push_back(triangle++);
        }
        return sorted;
    }

    /// Those triangles of `source` alone, with the share of `tint` that each vertex shows as its colour.
    static Mesh trianglesOf(const Mesh& source, const std::vector<std::size_t>& triangles, glm::u8vec3 tint) {
        Mesh mesh;
        std::unordered_map<std::uint32_t, std::uint32_t> copies;
        for (const std::size_t triangle : triangles) {
            for (const std::uint32_t index : std::span(source.indices).subspan(3 * triangle, 3)) {
                const auto [copy, isNew] = copies.try_emplace(index, static_cast<std::uint32_t>(mesh.vertices.size()));
                if (isNew) {
                    Vertex& vertex = mesh.vertices.emplace_back(source.vertices[index]);
                    for (int channel = 0; channel < 3; ++channel) {
                        const auto whole = static_cast<float>(tint[channel]);
                        vertex.color[channel] =
                            toByte(whole > 0 ? static_cast<float>(vertex.color[channel]) / whole : 1);
                    }
                }
                mesh.indices.push_back(copy->second);
            }
        }
        return mesh;
    }

    void addShape(const ModelPart& part, const TrianglesByMaterial& sorted) {
        FbxObjScene::Shape& shape = m_flat.shapes.emplace_back();
        for (const auto& [material, triangles] : sorted) {
            Mesh mesh = trianglesOf(part.mesh, triangles, m_materials[material].tint);
            shape.push_back(
                {needsBackFaces(part) ? withBackFaces(std::move(mesh), backFaceGap) : std::move(mesh), material});
        }
    }

    void addMaterials(const std::string& stem) {
        for (const auto& [texture, opacity, alpha, tint] : m_materials) {
            const std::string name = stem + "-" + std::to_string(m_flat.materials.size() + 1);
            const float unitAlpha = static_cast<float>(alpha) / 255;
            if (texture) {
                const bool isWhite = tint == glm::u8vec3(255);
                m_flat.materials.push_back({name, glm::vec3(1), name + ".png", opacity, unitAlpha});
                m_flat.pictures.emplace_back(name + ".png", isWhite ? texture : share(tintedPicture(*texture, tint)));
            } else {
                m_flat.materials.push_back({name, unitColor(tint), "", opacity, unitAlpha});
            }
        }
    }

    FbxObjScene m_flat;
    std::map<Surface, ColorClusters> m_clusters;
    /// By surface and cluster.
    std::map<std::pair<Surface, std::size_t>, std::size_t> m_materialOf;
    std::vector<TintedSurface> m_materials;
};

} // namespace

std::string plainName(const std::string& name) {
    static const QRegularExpression awkward(R"([\s#.\\\p{Cc}])", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(name).replace(awkward, "_").toStdString();
}

FbxObjScene flatten(const Scene& scene, const std::string& stem) {
    return Flattener(scene, stem).take();
}

std::size_t flatTriangleCount(const Scene& scene) {
    std::size_t triangles = 0;
    for (const Piece& piece : scene) {
        for (const ModelPart& part : piece.model->parts) {
            triangles += part.mesh.indices.size() / 3 * (needsBackFaces(part) ? 2 : 1);
        }
    }
    return triangles;
}

} // namespace grandstand
