#include "core/edit/trees/TrunkImport.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/ModelImport.h"

namespace grandstand {
namespace {

/// The middle of the model's lowest part.
glm::vec3 footOf(const Model& model, const glm::mat4& transform, const Bounds& whole) {
    constexpr float footShareOfHeight = 0.05F;
    constexpr float flatModelTolerance = 1e-4F;
    Bounds foot;
    for (const ModelPart& part : model.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            if (const glm::vec3 point = transform * glm::vec4(vertex.position, 1);
                point.y <= glm::mix(whole.low.y, whole.high.y, footShareOfHeight) + flatModelTolerance) {
                foot.add(point);
            }
        }
    }
    return atHeight(inPlan(foot.center()), whole.low.y);
}

Species speciesForTrunk(const ImportedModel& file) {
    constexpr double tallest = 120;
    constexpr double usualHeight = 10;
    constexpr double leastUnits = 1e-3;
    const Bounds upright = transformed(file.model.bounds(), standingUp(file.up));
    const double units = std::max<double>(upright.high.y - upright.low.y, leastUnits);
    // No tree is that tall, so the file's unit is not what it says.
    const double scale =
        units * file.metresPerUnit > tallest ? rounded(usualHeight / units, 10000) : file.metresPerUnit;
    Species species{.trunkScale = clampedFor<Species>("trunkScale", scale), .trunkUp = file.up};
    const glm::mat4 transform = placement({}, 0, static_cast<float>(species.trunkScale)) * standingUp(file.up);
    const Bounds bounds = transformed(file.model.bounds(), transform);
    species.trunkOffset =
        clampedFor<Species>("trunkOffset", rounded<glm::dvec3>(-footOf(file.model, transform, bounds), 1000));

    if (std::ranges::any_of(file.model.parts, [](const ModelPart& part) { return part.opacity != Opacity::Opaque; })) {
        return species;
    }
    const glm::dvec3 size = glm::min(glm::dvec3(bounds.high - bounds.low), tallest);
    LeafGroup& leaves = species.leafGroups.add(withIdAndName({newId(), "Leaves"}, LeafGroup{.count = 1200}));
    leaves.rule = LeafRule::Volume;
    leaves.volume = LeafVolume::Ellipsoid;
    leaves.hollowness = 0.5;
    leaves.seasons = presetSpecies("oak", {}).leafGroups[0].seasons;
    // Of the trunk's height, or for `crownRadiusShare` its width.
    constexpr double crownCenterShare = 0.8;
    constexpr double crownRadiusShare = 0.45;
    constexpr double leastRadiusShare = 0.33;
    leaves.center = {0, rounded(crownCenterShare * size.y, 100), 0};
    leaves.radii =
        rounded(glm::max(glm::dvec3(crownRadiusShare, 0, crownRadiusShare) * size, leastRadiusShare * size.y), 100);
    constexpr double leafShareOfRadius = 0.25;
    leaves.size = clampedFor<LeafGroup>("size", rounded(leafShareOfRadius * leaves.radii.x, 100));
    return species;
}

} // namespace

Result<Id> importTrunk(Project& project, const std::string& path, std::vector<std::string>* notes) {
    return importModel(path).and_then([&](const ImportedModel& file) {
        if (notes != nullptr) {
            *notes = file.notes;
        }
        Species species = speciesForTrunk(file);
        species.name = stemOf(path);
        species.trunkFile = absolutePath(path);
        return insertCopy(project, project.id, *schemaOf<Project>().list("species"), species);
    });
}

} // namespace grandstand
