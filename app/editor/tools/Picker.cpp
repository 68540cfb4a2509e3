#include "app/editor/tools/Picker.h"

#include "app/editor/tools/ItemBounds.h"
#include "core/edit/trees/CrownClearance.h"
#include "core/project/ItemLookup.h"
#include "core/spatial/GroundSurface.h"

#include <QPolygonF>

namespace grandstand {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

/// How far along `ray` it passes `point` (x), and how far aside (y).
glm::vec2 passing(const Ray& ray, glm::vec3 point) {
    const float along = glm::dot(point - ray.origin, ray.direction);
    return {along, glm::distance(ray.origin + ray.direction * along, point)};
}

bool mayHit(const Ray& ray, const Bounds& bounds) {
    const glm::vec2 pass = passing(ray, bounds.center());
    return !bounds.empty() && pass.x > -bounds.radius() && pass.y < bounds.radius();
}

Scene piecesAlong(const Ray& ray, Scene scene) {
    std::erase_if(scene, [&](const Piece& piece) { return !mayHit(ray, boundsOf(piece)); });
    return scene;
}

template <class Visit>
void forEachFreeBlock(const Project& project, Visit visit) {
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (!isOutOfReach(stand, block)) {
                visit(stand, block);
            }
        }
    }
}

} // namespace

bool showsZones(const Path& selection) {
    return selection.back().as<GazeZone>() != nullptr || selection.back().as<CrowdSettings>() != nullptr;
}

std::optional<SeatHit> Picker::seatAt(const Pointer& pointer, SeatSet set) const {
    const Ray ray = pointer.ray();
    std::vector<std::pair<glm::vec2, SeatHit>> near;
    float first = never;
    forEachFreeBlock(m_workspace.document.project(), [&](const Stand& stand, const Block& block) {
        const Seating seating = mayHit(ray, boundsOf(block)) ? layOutSeats(block, set) : Seating();
        for (const Seat& seat : seating.seats) {
            if (const glm::vec2 pass = passing(ray, seat.position + toChest); pass.x > 0.5F && pass.y < 0.9F) {
                near.emplace_back(pass, SeatHit{&stand, &block, seat});
                first = std::min(first, pass.x);
            }
        }
    });
    // Of the first tier that the ray meets, the seat that it passes closest to.
    const auto best = std::ranges::min_element(
        near, {}, [&](const auto& each) { return each.first.x < first + 3 ? each.first.y : never; });
    return best == near.end() ? std::nullopt : std::optional(best->second);
}

Id Picker::itemAt(const Pointer& pointer) const {
    return pointer.projection.isPlan() ? itemInPlan(pointer.placeAt(0)) : itemAlong(pointer.ray(), seatAt(pointer));
}

Id Picker::itemInPlan(glm::dvec2 place) const {
    const Project& project = m_workspace.document.project();
    Id found;
    double highest = -never;
    forEachFreeBlock(project, [&](const Stand&, const Block& block) {
        const Bounds bounds = boundsOf(block);
        if (block.position.y < highest || bounds.distanceTo(atHeight(place, bounds.low.y)) > 1) {
            return;
        }
        QPolygonF outline;
        std::ranges::for_each(rimOf(block), [&](glm::vec3 corner) { outline += qt(inPlan(corner)); });
        if (outline.containsPoint(qt(place), Qt::WindingFill)) {
            found = block.id;
            highest = block.position.y;
        }
    });
    for (const Tree& tree : project.trees) {
        found = glm::distance(placeOf(tree.position), place) < crownRadiusOf(tree, project.species.find(tree.species))
                    ? tree.id
                    : found;
    }
    for (const GazeZone& zone : showsZones(m_workspace.document.selectedPath()) ? project.zones : List<GazeZone>()) {
        found = glm::all(glm::lessThan(glm::abs(project.field->frame().toField(place) - zone.center), zone.size / 2.0))
                    ? zone.id
                    : found;
    }
    return found;
}

Scene Picker::builtScenery() const {
    const BackgroundBaker& baking = m_workspace.baking;
    Scene built = baking.pack() ? baking.pack()->scenery : Scene();
    const IdSet models = idsIn(baking.project().models);
    std::erase_if(built, [&](const Piece& piece) { return models.contains(piece.source); });
    return built;
}

Id Picker::itemAlong(const Ray& ray, const std::optional<SeatHit>& hit) const {
    const Project& project = m_workspace.document.project();
    Id picked;
    float nearest = never;
    const auto offer = [&](const Id& id, float distance) {
        if (distance < nearest) {
            nearest = distance;
            picked = id;
        }
    };
    Scene inReach = piecesAlong(ray, builtScenery());
    std::erase_if(inReach, [&](const Piece& piece) {
        const Path path = pathTo(project, piece.source);
        const Stand* stand = path.size() > 1 ? path[1].as<Stand>() : nullptr;
        return stand != nullptr && (stand->locked || (path.size() > 2 && path[2].as<Block>()->locked));
    });
    if (const auto built = RayCaster(inReach).cast(ray)) {
        offer(inReach[built->piece].source, built->distance);
    }
    if (const auto model = m_models.cast(ray)) {
        offer(model->model, model->distance);
    }
    // Spectators count too, since a block laid on a model has no structure of its own.
    if (hit) {
        offer(hit->block->id, passing(ray, hit->seat.position + toChest).x - 1.5F);
    }
    for (const Tree& tree : m_workspace.baking.pack() ? project.trees : List<Tree>()) {
        const Bounds bounds = boundsOf(m_workspace.baking.project(), *m_workspace.baking.pack(), tree);
        const glm::vec2 pass = passing(ray, bounds.center());
        offer(tree.id, pass.x > 0 && pass.y < 0.45F * (bounds.high.y - bounds.low.y) ? pass.x : never);
    }
    return picked;
}

std::vector<Id> Picker::itemsWithin(const ViewProjection& projection, const QRectF& box) const {
    const Project& project = m_workspace.document.project();
    std::vector<Id> found;
    const auto offer = [&](const Id& id, glm::vec3 middle) {
        if (const auto pixel = projection.pixelOf(middle); pixel && box.contains(*pixel)) {
            found.push_back(id);
        }
    };
    for (const Tree& tree : project.trees) {
        offer(tree.id, tree.position);
    }
    // Blocks come last, so that the inspector shows them.
    forEachFreeBlock(project, [&](const Stand&, const Block& block) { offer(block.id, boundsOf(block).center()); });
    return found;
}

Spot Picker::spotAt(const Pointer& pointer) const {
    const Field& field = *m_workspace.document.project().field;
    const double level = field.level;
    const GroundSurface ground(field, m_workspace.document.modelRays());
    const auto isHollow = [&](glm::dvec2 at) { return ground.heightAt(at) < level - 0.1; };
    const glm::dvec2 place = pointer.placeAt(level);
    if (pointer.projection.isPlan()) {
        const std::optional<double> floor = m_models.floorAt(place);
        return {{place.x, floor.value_or(isHollow(place) ? ground.heightAt(place) : level), place.y},
                floor.has_value()};
    }
    const Ray ray = pointer.ray();
    if (const auto hit = m_models.cast(ray)) {
        const glm::dvec3 point = ray.origin + ray.direction * hit->distance;
        if (point.y > level + 0.1) {
            return {point, true};
        }
        if (isHollow(place)) {
            return {point, false};
        }
    }
    return {{place.x, level, place.y}, false};
}

std::optional<Obstacle> Picker::obstacleAt(const Pointer& pointer) const {
    const Ray ray = pointer.ray();
    // A pack does not say which pieces are imported models, and those are too large to index at every call.
    const Scene inReach = m_workspace.document.viewedPack() ? Scene() : piecesAlong(ray, builtScenery());
    std::vector<Obstacle> met;
    if (const auto built = RayCaster(inReach).cast(ray)) {
        const glm::vec3 normal = glm::normalize(built->normal);
        met.push_back({built->distance, glm::faceforward(normal, ray.direction, normal).y > 0.7F});
    }
    if (const auto model = m_models.cast(ray)) {
        met.push_back({model->distance});
    }
    if (const auto hit = seatAt(pointer)) {
        met.push_back(
            {passing(ray, hit->seat.position + toChest).x, glm::dot(facing(hit->seat.yaw), ray.direction) < 0});
    }
    return met.empty() ? std::nullopt : std::optional(std::ranges::min(met, {}, &Obstacle::distance));
}

std::function<bool(glm::vec3)> Picker::hiddenFrom(const ViewProjection& projection) const {
    if (projection.isPlan()) {
        return [](glm::vec3) { return false; };
    }
    return std::bind_front(sightLineTest(), projection.rayAt({}).origin);
}

std::function<bool(glm::vec3, glm::vec3)> Picker::sightLineTest() const {
    return [this, built = RayCaster(builtScenery())](glm::vec3 eye, glm::vec3 point) {
        const Ray ray{eye, unitOr(point - eye, worldUp)};
        const float reach = glm::distance(eye, point) - 1.5F;
        const auto stand = built.cast(ray);
        const auto model = m_models.cast(ray);
        return (stand && stand->distance < reach) || (model && model->distance < reach);
    };
}

} // namespace grandstand
