#include "core/formats/ModelExport.h"

#include "core/base/Parallel.h"
#include "core/formats/FileSet.h"
#include "core/formats/Files.h"
#include "core/formats/FlatScene.h"
#include "core/formats/Glb.h"
#include "core/formats/Images.h"

#include <QFileInfo>

namespace grandstand {
namespace {

/// Over this, the text would pass 2 GB.
constexpr std::size_t mostObjTriangles = 12'000'000;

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
    const std::size_t triangles = flatTriangleCount(scene);
    if (format == ModelFormat::Obj && triangles > mostObjTriangles) {
        return fail(path + ": would hold " + std::to_string(triangles) + " triangles, over the limit of " +
                    std::to_string(mostObjTriangles) + " for OBJ; GLB and FBX store each kind of tree once");
    }
    const std::string stem = plainName(stemOf(path));
    // An FBX and an OBJ of one name may lie in one folder, and must not share pictures.
    const FlatScene flat = flatten(scene, format == ModelFormat::Fbx ? stem + "-fbx" : stem);
    FileSet files(flat.pictures.size());
    parallelFor(files.size(), [&](std::size_t index) {
        files[index] = {flat.pictures[index].first, encodePng(*flat.pictures[index].second)};
    });
    return reportProgress(progress, 0.4).and_then([&] {
        const std::string materialFile = stem + ".mtl";
        if (format == ModelFormat::Obj) {
            files.emplace_back(materialFile, encodeMtl(flat));
        }
        files.emplace_back(name, format == ModelFormat::Obj ? encodeObj(flat, materialFile) : encodeFbx(flat));
        return replaceFiles(folder, files, filesNamedBy(path, materialFile, files), stepOf(progress, 0.8, 1));
    });
}

} // namespace grandstand
