#include "core/formats/FlatScene.h"

#include <QRegularExpression>

#include <map>

namespace grandstand {
namespace {

class Flattener {
public:
    Flattener(const Scene& scene, std::string stem) : m_stem(std::move(stem)) {
        for (const Piece& piece : scene) {
            for (std::size_t number = 1; const ModelPart& part : piece.model->parts) {
                flat.nodes.push_back(
                    {plainName(piece.name) + "-" + std::to_string(number++), shapeOf(part), piece.transform});
            }
        }
    }

    FlatScene flat;

private:
    std::size_t materialOf(const ModelPart& part) {
        const auto [known, isNew] = m_materials.try_emplace({part.texture.get(), part.opacity}, flat.materials.size());
        if (isNew) {
            const std::string name = m_stem + "-" + std::to_string(flat.materials.size() + 1);
            flat.materials.push_back({name, part.texture ? name + ".png" : "", part.opacity});
            if (part.texture) {
                flat.pictures.emplace_back(name + ".png", part.texture);
            }
        }
        return known->second;
    }

    std::size_t shapeOf(const ModelPart& part) {
        const auto [known, isNew] = m_shapes.try_emplace(&part, flat.shapes.size());
        if (isNew) {
            flat.shapes.push_back({&part.mesh, materialOf(part)});
        }
        return known->second;
    }

    std::string m_stem;
    std::map<const ModelPart*, std::size_t> m_shapes;
    std::map<std::pair<const Image*, Opacity>, std::size_t> m_materials;
};

} // namespace

std::string plainName(const std::string& name) {
    static const QRegularExpression awkward(R"([\s#.\\\p{Cc}])", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(name).replace(awkward, "_").toStdString();
}

FlatScene flatten(const Scene& scene, const std::string& stem) {
    return Flattener(scene, stem).flat;
}

std::size_t flatTriangleCount(const Scene& scene) {
    std::size_t triangles = 0;
    for (const Piece& piece : scene) {
        triangles += piece.model->triangleCount();
    }
    return triangles;
}

} // namespace grandstand
