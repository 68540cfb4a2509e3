#include "app/editor/plan/PlanShapes.h"

#include "core/stands/BlockShape.h"

namespace grandstand {

QPolygonF outlineOf(const Block& block) {
    QPolygonF polygon;
    for (const glm::vec2 corner : BlockShape(block).outline()) {
        polygon += qt(corner);
    }
    return polygon;
}

QRectF areaOf(const GazeZone& zone) {
    return {qt(zone.center - zone.size / 2.0), qt(zone.center + zone.size / 2.0)};
}

double crownOf(const Tree& tree) {
    return 4 * tree.scale;
}

std::vector<const Block*> blocksFromLowest(const Project& project) {
    std::vector<const Block*> blocks;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            blocks.push_back(&block);
        }
    }
    std::ranges::stable_sort(blocks, {}, [](const Block* block) { return block->position.y; });
    return blocks;
}

bool showsZones(const Path& selection) {
    return selection.back().as<GazeZone>() != nullptr || selection.back().as<CrowdSettings>() != nullptr;
}

Id itemAt(const Path& selection, glm::dvec2 place) {
    const Project& project = *selection.front().as<Project>();
    Id found;
    for (const Block* block : blocksFromLowest(project)) {
        found = outlineOf(*block).containsPoint(qt(place), Qt::OddEvenFill) ? block->id : found;
    }
    for (const Tree& tree : project.trees) {
        found = glm::distance(placeOf(tree.position), place) < crownOf(tree) ? tree.id : found;
    }
    for (const GazeZone& zone : project.zones) {
        found = showsZones(selection) && areaOf(zone).contains(qt(place)) ? zone.id : found;
    }
    return found;
}

QRectF extentOf(const Project& project, bool trees) {
    // There is always room round the field for a first stand.
    const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0 + 22.0;
    QRectF extent(qt(-half), qt(half));
    for (const Block* block : blocksFromLowest(project)) {
        extent |= outlineOf(*block).boundingRect();
    }
    for (const Tree& tree : trees ? project.trees : List<Tree>()) {
        extent |= QRectF(qt(placeOf(tree.position) - crownOf(tree)), qt(placeOf(tree.position) + crownOf(tree)));
    }
    return extent;
}

std::vector<PlanHandle> handlesOf(const Node& node) {
    const auto parameter = [&](std::string_view key) { return node.schema->parameter(key); };
    if (const auto* camera = node.as<Camera>()) {
        return {{parameter("eye"), placeOf(camera->eye)}, {parameter("target"), placeOf(camera->target)}};
    }
    if (const auto* zone = node.as<GazeZone>()) {
        return {{parameter("point"), zone->point}};
    }
    if (const auto* model = node.as<PlacedModel>()) {
        return {{parameter("offset"), placeOf(model->offset)}};
    }
    return {};
}

} // namespace grandstand
