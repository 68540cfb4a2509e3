#include "tests/support/TempFolder.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace grandstand;

namespace {

struct Layer {
    QString folder;
    /// What it may include beyond the standard library and GLM, as a pattern.
    QString libraries;
    /// Earlier folders that it must do without.
    QString forbidden = "^$";
};

/// Each folder may include only itself and those before it.
const QList<Layer> layers{
    {"core/base", "tl/.*|zlib.h"},
    {"core/runtime", "nlohmann/.*|zlib.h"},
    {"packaging/engines/c", "stdbool.h|stddef.h|stdint.h"},
    {"packaging/engines/c/example", "grandstand.h|GLFW/.*|GL/.*|stb_image.*|tiny_gltf.h", "^core/|/c/[^/]*$"},
    {"core/performance", "tbb/.*|xxhash.h|meshoptimizer.h"},
    {"core/project", ""},
    {"core/spatial", "embree.*"},
    {"core/stands", ""},
    {"core/venue", ""},
    {"core/seatfinding", ""},
    {"core/foliage", ""},
    {"core/characters", "meshoptimizer.h"},
    {"core/art", ""},
    {"core/atlas", "Q.*|lz4.h"},
    {"core/match", ""},
    {"core/formats",
     "Q.*|nlohmann/.*|assimp/.*|draco/.*|meshoptimizer.h|tiny_gltf.h|csv.h|libdeflate.h|zip.h|"
     "jpeglib.h|jerror.h|squish.h|stb/.*",
     "^core/(spatial|stands|venue|seatfinding|foliage|match)"},
    {"core/bake", ""},
    {"core/export", "Q.*"},
    {"core/edit", "Q.*"},
    {"core/templates", ""},
    {"core/history", "Q.*"},
    {"preview", "Q.*", "^core/(?!base|runtime|performance)"},
    {"app/editor", "Q.*|malloc.h"},
    {"app/cli", "Q.*|CLI/.*|nlohmann/.*|unistd.h|io.h", "^app/editor"},
};

/// Likewise, of the folders in core/runtime.
const QStringList runtimeFolders{"match", "pack", "tables", "crowd", "plants", "drawing", "batches", "opengl"};

/// One line of a source file that names another, which is a library's or else has its path from the root.
struct Include {
    QString file;
    QString header;
    bool isLibrary = false;
};

bool matches(const QString& pattern, const QString& text) {
    return QRegularExpression(pattern).match(text).hasMatch();
}

/// The last that holds it, or -1.
qsizetype layerOf(const QString& path) {
    const auto holds = [&](const Layer& layer) { return path.startsWith(layer.folder + "/"); };
    return layers.rend() - std::find_if(layers.rbegin(), layers.rend(), holds) - 1;
}

/// Only those who draw with OpenGL know core/runtime/opengl, and only the preview knows its software shortcuts.
bool keepsToItsSubfolder(const Include& include) {
    if (include.header.startsWith("preview/software/")) {
        return include.file.startsWith("preview/");
    }
    if (!include.header.startsWith("core/runtime/")) {
        return true;
    }
    const auto rankOf = [](const QString& path) { return runtimeFolders.indexOf(path.section('/', 2, 2)); };
    if (include.file.startsWith("core/runtime/")) {
        return rankOf(include.header) >= 0 && rankOf(include.header) <= rankOf(include.file);
    }
    return !include.header.startsWith("core/runtime/opengl/") ||
           matches("^(preview|packaging/engines/c)/", include.file);
}

bool isAllowed(const Include& include) {
    const qsizetype own = layerOf(include.file);
    if (own < 0 || !keepsToItsSubfolder(include)) {
        return false;
    }
    if (!include.isLibrary) {
        const qsizetype other = layerOf(include.header);
        const bool isEngines = include.header.startsWith("packaging/");
        return other >= 0 && other <= own && (!isEngines || other == own) &&
               !matches(layers[own].forbidden, include.header);
    }
    const bool isWidget = matches("Widget|^QApplication$|Dialog|^QMainWindow$", include.header);
    return matches("^([a-z_]+|glm/.*|" + layers[own].libraries + ")$", include.header) &&
           (!isWidget || layers[own].folder == "app/editor") &&
           (!include.header.contains("OpenGL") || !include.file.startsWith("core/"));
}

/// Of the C and C++ files under `folder`, and the imports of its TypeScript and GDScript files.
QList<Include> includesUnder(const QString& folder) {
    const QDir root(GRANDSTAND_SOURCE_DIR);
    const QRegularExpression directive("(?:^ *# *include *|\\bfrom )([<\"])([^>\"]+)[>\"];?$",
                                       QRegularExpression::MultilineOption);
    const QRegularExpression preload("\\bpreload\\(\"([^\"]+)");
    QList<Include> includes;
    QDirIterator files(root.filePath(folder), {"*.h", "*.cpp", "*.ts", "*.gd"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString text = QString::fromStdString(contentsOf(files.next().toStdString()));
        const QString file = root.relativeFilePath(files.filePath());
        for (const QRegularExpressionMatch& found : preload.globalMatch(text)) {
            includes +=
                Include{.file = file, .header = QDir::cleanPath(QFileInfo(file).path() + "/" + found.captured(1))};
        }
        for (const QRegularExpressionMatch& found : directive.globalMatch(text)) {
            const QString name = found.captured(2);
            // In TypeScript, this is a line of a shader.
            if (file.endsWith(".ts") && found.captured(1) == '<') {
                continue;
            }
            const bool isRelative =
                file.endsWith(".ts") ? name.startsWith('.') : found.captured(1) == '"' && !name.contains('/');
            includes += Include{.file = file,
                                .header = QDir::cleanPath(isRelative ? QFileInfo(file).path() + "/" + name : name),
                                .isLibrary = file.endsWith(".ts") ? !isRelative : found.captured(1) == '<'};
        }
    }
    return includes;
}

/// The includes by which a folder or a file comes to include itself, by way of the folders and files beside it.
QStringList cyclesAmong(const QList<Include>& includes) {
    const auto partsOf = [](QString path) { return path.remove(QRegularExpression("\\.(h|cpp|ts|gd)$")).split('/'); };
    QMap<QString, QMap<QString, QString>> edges;
    for (const Include& include : includes) {
        const QStringList from = partsOf(include.file);
        const QStringList to = partsOf(include.header);
        if (!include.isLibrary && from != to) {
            const qsizetype depth = std::ranges::mismatch(from, to).in1 - from.begin() + 1;
            const QString source = from.mid(0, depth).join('/');
            edges[source][to.mid(0, depth).join('/')] = include.file + " includes " + include.header;
        }
    }
    QStringList cycles;
    for (const QString& start : edges.keys()) {
        QStringList reached{start};
        for (qsizetype next = 0; next < reached.size(); ++next) {
            const QMap<QString, QString> targets = edges.value(reached[next]);
            for (const QString& target : targets.keys()) {
                if (target == start) {
                    cycles += targets[target];
                } else if (!reached.contains(target)) {
                    reached += target;
                }
            }
        }
    }
    cycles.sort();
    return cycles;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theRuleCatchesEachKindOfBreach() {
        QVERIFY(isAllowed({"core/bake/A.cpp", "core/stands/B.h"}));
        QVERIFY(!isAllowed({"core/stands/A.cpp", "core/bake/B.h"}));
        QVERIFY(!isAllowed({"preview/A.cpp", "core/project/B.h"}));
        QVERIFY(!isAllowed({"app/cli/A.cpp", "app/editor/B.h"}));
        QVERIFY(!isAllowed({"packaging/engines/c/A.cpp", "core/project/B.h"}));
        QVERIFY(!isAllowed({"packaging/engines/c/example/A.cpp", "core/base/B.h"}));
        QVERIFY(!isAllowed({"core/bake/A.cpp", "packaging/engines/c/B.h"}));
        QVERIFY(isAllowed({"core/runtime/opengl/A.cpp", "core/runtime/batches/B.h"}));
        QVERIFY(!isAllowed({"core/runtime/batches/A.cpp", "core/runtime/opengl/B.h"}));
        QVERIFY(!isAllowed({"core/runtime/tables/A.cpp", "core/runtime/crowd/B.h"}));
        QVERIFY(!isAllowed({"core/runtime/unlisted/A.cpp", "core/runtime/pack/B.h"}));
        QVERIFY(!isAllowed({"core/export/A.cpp", "core/runtime/opengl/B.h"}));
        QVERIFY(isAllowed({"preview/passes/A.cpp", "preview/software/B.h"}));
        QVERIFY(!isAllowed({"app/editor/A.cpp", "preview/software/B.h"}));
        QVERIFY(!isAllowed({"packaging/engines/c/A.cpp", "preview/software/B.h"}));
        const auto mayUse = [](const QString& file, const QString& library) {
            return isAllowed({.file = file, .header = library, .isLibrary = true});
        };
        QVERIFY(mayUse("core/runtime/A.cpp", "vector"));
        QVERIFY(!mayUse("core/runtime/A.cpp", "QString"));
        QVERIFY(!mayUse("core/formats/A.cpp", "QOpenGLContext"));
        QVERIFY(!mayUse("preview/A.cpp", "QOpenGLWidget"));
        QVERIFY(!mayUse("core/unlisted/A.cpp", "vector"));
    }

    void aCycleIsFoundThroughAnyNumberOfFolders() {
        QList<Include> includes{{"app/a/A.cpp", "app/b/deep/B.h"}, {"app/b/B.cpp", "app/Loose.h"}};
        QCOMPARE(cyclesAmong(includes), QStringList());
        includes += Include{"app/Loose.cpp", "app/a/Other.h"};
        QCOMPARE(cyclesAmong(includes),
                 QStringList({"app/Loose.cpp includes app/a/Other.h", "app/a/A.cpp includes app/b/deep/B.h",
                              "app/b/B.cpp includes app/Loose.h"}));
    }

    void aCycleIsFoundBetweenTheFilesOfOneFolder() {
        QList<Include> includes{{"app/a/A.cpp", "app/a/A.h"}, {"app/a/A.h", "app/a/B.h"}};
        QCOMPARE(cyclesAmong(includes), QStringList());
        includes += Include{"app/a/B.cpp", "app/a/A.h"};
        QCOMPARE(cyclesAmong(includes),
                 QStringList({"app/a/A.h includes app/a/B.h", "app/a/B.cpp includes app/a/A.h"}));
    }

    void foldersIncludeOnlyWhatComesBefore() {
        QSet<qsizetype> seen;
        QStringList breaches;
        for (const char* top : {"core", "preview", "app", "packaging/engines/c"}) {
            for (const Include& include : includesUnder(top)) {
                seen += layerOf(include.file);
                if (!isAllowed(include)) {
                    breaches += include.file + " includes " + include.header;
                }
            }
        }
        QVERIFY2(breaches.empty(), qPrintable(breaches.join('\n')));
        QCOMPARE(seen.size(), layers.size());
    }

    void noFolderOrFileIsInACycle_data() {
        QTest::addColumn<QString>("top");
        for (const char* top : {"core", "preview", "app", "packaging/engines/c", "packaging/engines/three/src",
                                "packaging/engines/godot"}) {
            QTest::newRow(top) << top;
        }
    }

    void noFolderOrFileIsInACycle() {
        QFETCH(QString, top);
        const QList<Include> includes = includesUnder(top);
        QVERIFY(!includes.empty());
        const QStringList cycles = cyclesAmong(includes);
        QVERIFY2(cycles.empty(), qPrintable(cycles.join('\n')));
    }

    /// These are what the C library is built from, and the headers, shaders, schemas and example that the SDK installs.
    void nothingThatShipsInAGameKnowsOfSoftwareRendering() {
        const QString pattern = "(?i)slab|llvmpipe|\\bmesa\\b";
        const QDir root(GRANDSTAND_SOURCE_DIR);
        const auto mentionsUnder = [&](const QString& folder) {
            QStringList files;
            for (QDirIterator each(root.filePath(folder), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
                const QString file = root.relativeFilePath(each.next());
                if (matches(pattern, file + QString::fromStdString(contentsOf(each.filePath().toStdString())))) {
                    files += file;
                }
            }
            return files;
        };
        QVERIFY(!mentionsUnder("preview/software").empty());
        QStringList mentions;
        for (const char* folder :
             {"core/base", "core/runtime", "packaging/engines/c", "packaging/engines/three/src", "docs/schemas"}) {
            QVERIFY(root.exists(folder));
            mentions += mentionsUnder(folder);
        }
        QCOMPARE(mentions.join(' '), "");
    }

    void theThreeJsPackageImportsOnlyItsOwnFilesAndFourLibraries() {
        QSet<QString> outside;
        for (const Include& include : includesUnder("packaging/engines/three/src")) {
            if (!include.header.startsWith("packaging/engines/three/src/")) {
                outside += include.header.section('/', 0, 0);
            }
        }
        QCOMPARE(outside, QSet<QString>({"@cfworker", "crc-32", "fflate", "three"}));
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "LayersTest.moc"
