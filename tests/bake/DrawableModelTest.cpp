#include "core/bake/DrawableModel.h"

#include "core/seatfinding/model/SearchableModel.h"

#include <QTest>

#include <deque>
#include <random>
#include <set>

using namespace grandstand;

namespace {

constexpr std::uint32_t gridSide = 40;
constexpr std::uint32_t gridTriangles = 2 * gridSide * gridSide;

/// Adds an object of square cells whose triangles come in a random order.
void addShuffledGrid(ImportedModel& imported, std::size_t part, float height) {
    Mesh& mesh = imported.model.parts[part].mesh;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t z = 0; z <= gridSide; ++z) {
        for (std::uint32_t x = 0; x <= gridSide; ++x) {
            mesh.vertices.push_back({.position = {x, height, z}});
            if (const std::uint32_t at = first + z * (gridSide + 1) + x; x < gridSide && z < gridSide) {
                triangles.push_back({at, at + gridSide + 1, at + 1});
                triangles.push_back({at + 1, at + gridSide + 1, at + gridSide + 2});
            }
        }
    }
    std::ranges::shuffle(triangles, std::mt19937(1));
    imported.objects.push_back({.part = part,
                                .firstTriangle = static_cast<std::uint32_t>(mesh.indices.size() / 3),
                                .triangleCount = gridTriangles});
    for (const auto& triangle : triangles) {
        mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
    }
}

std::vector<std::vector<float>> cornersOfObject(const ImportedModel& imported, std::size_t index) {
    const ModelObject& object = imported.objects[index];
    const Mesh& mesh = imported.model.parts[object.part].mesh;
    std::vector<std::vector<float>> triangles(object.triangleCount);
    for (std::uint32_t corner = 0; corner < 3 * object.triangleCount; ++corner) {
        const glm::vec3 at = mesh.vertices[mesh.indices[3 * object.firstTriangle + corner]].position;
        triangles[corner / 3].insert(triangles[corner / 3].end(), {at.x, at.y, at.z});
    }
    return triangles;
}

/// With a first-in, first-out cache of 16 vertices.
double shadedVerticesPerTriangle(const Mesh& mesh) {
    std::deque<std::uint32_t> cache(16, ~0U);
    double misses = 0;
    for (const std::uint32_t index : mesh.indices) {
        if (std::ranges::find(cache, index) == cache.end()) {
            ++misses;
            cache.pop_front();
            cache.push_back(index);
        }
    }
    return 3 * misses / static_cast<double>(mesh.indices.size());
}

} // namespace

class DrawableModelTest : public QObject {
    Q_OBJECT

private slots:
    void solidObjectsKeepTheirTrianglesInABetterOrderAndGlassKeepsItsOwn() {
        ImportedModel imported;
        imported.model.parts = {{}, {.opacity = Opacity::Blended}};
        addShuffledGrid(imported, 0, 0);
        addShuffledGrid(imported, 0, 1);
        addShuffledGrid(imported, 1, 2);
        const DrawableModel drawable(imported);

        // A grid has half a vertex to a triangle, and a random order shades all three corners.
        QVERIFY(shadedVerticesPerTriangle(imported.model.parts[0].mesh) > 2.9);
        QVERIFY(shadedVerticesPerTriangle(drawable.model.parts[0].mesh) < 0.8);
        for (const std::size_t solid : {0, 1}) {
            const auto before = cornersOfObject(imported, solid);
            const auto after = cornersOfObject(drawable, solid);
            QVERIFY(std::multiset(before.begin(), before.end()) == std::multiset(after.begin(), after.end()));
        }
        QVERIFY(cornersOfObject(drawable, 2) == cornersOfObject(imported, 2));
        QVERIFY(drawable.shape == shapeDigestOf(imported.model));
    }
};

QTEST_APPLESS_MAIN(DrawableModelTest)
#include "DrawableModelTest.moc"
