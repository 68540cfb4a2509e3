#include "core/formats/ModelExport.h"

#include "core/base/Parallel.h"
#include "core/formats/FileSet.h"
#include "core/formats/Files.h"
#include "core/formats/FlatScene.h"
#include "core/formats/Glb.h"
#include "core/formats/Images.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace grandstand {
namespace {

/// Over this, the text would pass 2 GB.
constexpr std::size_t mostObjTriangles = 12'000'000;

/// OBJ cannot quote a name.
std::string plainName(const std::string& name) {
    static const QRegularExpression awkward(R"([\s#.\\\p{Cc}])", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(name).replace(awkward, "_").toStdString();
}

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
    /// By the name of its file.
    std::vector<std::pair<std::string, const Image*>> pictures;

private:
    std::size_t materialOf(const ModelPart& part) {
        const auto [known, isNew] = m_materials.try_emplace({part.texture.get(), part.opacity}, flat.materials.size());
        if (isNew) {
            const std::string name = m_stem + "-" + std::to_string(flat.materials.size() + 1);
            flat.materials.push_back({name, part.texture ? name + ".png" : "", part.opacity});
            if (part.texture) {
                pictures.emplace_back(name + ".png", part.texture.get());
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

/// The files beside the model at `path` that it names.
std::set<std::string> filesNamedBy(const std::string& path, const std::string& materialFile, const FileSet& files) {
    const QFileInfo info(QString::fromStdString(path));
    std::string text = readFile(path, 2047 * mebibyte).value_or("");
    if (text.find(materialFile) != std::string::npos) {
        text += readFile(info.path().toStdString() + "/" + materialFile, mebibyte).value_or("");
    }
    std::set<std::string> names{files.back().first};
    for (const auto& [name, bytes] : files) {
        if (text.find(name) != std::string::npos) {
            names.insert(name);
        }
    }
    return names;
}

} // namespace

Result<> exportScene(const Scene& scene, ModelFormat format, const std::string& path, const Progress& progress) {
    const QFileInfo file(QString::fromStdString(path));
    const std::string name = file.fileName().toStdString();
    const std::string folder = file.path().toStdString();
    if (format == ModelFormat::Glb) {
        return replaceFiles(folder, {{name, encodeGlb(scene)}}, {name}, progress);
    }
    std::size_t triangles = 0;
    for (const Piece& piece : scene) {
        triangles += piece.model->triangleCount();
    }
    if (format == ModelFormat::Obj && triangles > mostObjTriangles) {
        return fail(path + ": would hold " + std::to_string(triangles) + " triangles, over the limit of " +
                    std::to_string(mostObjTriangles) + " for OBJ; GLB and FBX store each kind of tree once");
    }
    const std::string stem = plainName(stemOf(path));
    // An FBX and an OBJ of one name may lie in one folder, and must not share pictures.
    const Flattener flattened(scene, format == ModelFormat::Fbx ? stem + "-fbx" : stem);
    FileSet files(flattened.pictures.size());
    parallelFor(files.size(), [&](std::size_t index) {
        files[index] = {flattened.pictures[index].first, encodePng(*flattened.pictures[index].second)};
    });
    return reportProgress(progress, 0.4).and_then([&] {
        const std::string materialFile = stem + ".mtl";
        if (format == ModelFormat::Obj) {
            files.emplace_back(materialFile, encodeMtl(flattened.flat));
        }
        files.emplace_back(name, format == ModelFormat::Obj ? encodeObj(flattened.flat, materialFile)
                                                            : encodeFbx(flattened.flat));
        return replaceFiles(folder, files, filesNamedBy(path, materialFile, files), stepOf(progress, 0.8, 1));
    });
}

} // namespace grandstand
