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
    QString shuns = "^$";
};

/// Each folder may include only itself and those before it.
const QList<Layer> layers{
    {"core/base", "tl/.*"},
    {"core/runtime", "nlohmann/.*"},
    {"core/project", ""},
    {"core/stands", "embree.*"},
    {"core/foliage", ""},
    {"core/sprites", "Q.*|lz4.h"},
    {"core/match", ""},
    {"core/formats",
     "Q.*|nlohmann/.*|assimp/.*|draco/.*|meshoptimizer.h|tiny_gltf.h|csv.h|png.h|jpeglib.h|jerror.h|squish.h|stb/.*"},
    {"core/bake", ""},
    {"core/edit", "Q.*"},
    {"preview", "Q.*", "^core/(?!base|runtime)"},
    {"app/editor", "Q.*|malloc.h"},
    {"app/cli", "Q.*|CLI/.*|nlohmann/.*|unistd.h|io.h", "^app/editor"},
};

bool matches(const QString& pattern, const QString& text) {
    return QRegularExpression(pattern).match(text).hasMatch();
}

qsizetype layerOf(const QString& path) {
    const auto holds = [&](const Layer& layer) { return path.startsWith(layer.folder + "/"); };
    return std::find_if(layers.begin(), layers.end(), holds) - layers.begin();
}

/// `include` is as written, with its brackets or quotation marks.
bool mayInclude(const QString& file, const QString& include) {
    const qsizetype own = layerOf(file);
    const QString header = include.mid(1).chopped(1);
    if (own == layers.size()) {
        return false;
    }
    if (include.startsWith('"')) {
        return layerOf(header) <= own && !header.contains("..") && !matches(layers[own].shuns, header);
    }
    const bool widget = matches("Widget|^QApplication$|Dialog|^QMainWindow$", header);
    return matches("^([a-z_]+|glm/.*|" + layers[own].libraries + ")$", header) &&
           (!widget || layers[own].folder == "app/editor") && (!header.contains("OpenGL") || !file.startsWith("core/"));
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theRuleCatchesEachKindOfBreach() {
        QVERIFY(mayInclude("core/bake/A.cpp", "\"core/stands/seats/SeatLayout.h\""));
        QVERIFY(!mayInclude("core/stands/A.cpp", "\"core/bake/Baker.h\""));
        QVERIFY(!mayInclude("core/runtime/A.cpp", "<QString>"));
        QVERIFY(!mayInclude("core/formats/A.cpp", "<QOpenGLContext>"));
        QVERIFY(!mayInclude("preview/A.cpp", "<QOpenGLWidget>"));
        QVERIFY(!mayInclude("preview/A.cpp", "\"core/project/Project.h\""));
        QVERIFY(!mayInclude("app/cli/A.cpp", "\"app/editor/document/Document.h\""));
        QVERIFY(!mayInclude("core/unlisted/A.cpp", "<vector>"));
    }

    void foldersIncludeOnlyWhatComesBefore() {
        const QDir root(GRANDSTAND_SOURCE_DIR);
        const QRegularExpression directive("^ *# *include *([<\"][^>\"]+[>\"])", QRegularExpression::MultilineOption);
        QSet<qsizetype> seen;
        QStringList breaches;
        for (const char* top : {"core", "preview", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString text = QString::fromStdString(contentsOf(files.next().toStdString()));
                const QString file = root.relativeFilePath(files.filePath());
                for (const QRegularExpressionMatch& include : directive.globalMatch(text)) {
                    seen += layerOf(file);
                    if (!mayInclude(file, include.captured(1))) {
                        breaches += file + " includes " + include.captured(1);
                    }
                }
            }
        }
        QVERIFY2(breaches.empty(), qPrintable(breaches.join('\n')));
        QCOMPARE(seen.size(), layers.size());
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "LayersTest.moc"
