#include "app/editor/tools/Picker.h"

#include "app/editor/tools/SceneryBounds.h"
#include "app/editor/tools/ViewRules.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/project/ItemLookup.h"
#include "core/spatial/GroundSurface.h"

namespace grandstand {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();
/// Within this many metres of a spectator's chest, what a ray meets counts as their own seat and not as in the way.
constexpr float ownSeatReach = 1.5F;

bool mayHit(const Ray& ray, const Bounds& bounds) {
    const ClosestApproach pass = closestApproach(ray, bounds.center());
    return !bounds.empty() && pass.along > -bounds.radius() && pass.aside < bounds.radius();
}

Scene piecesAlong(const Ray& ray, Scene scene) {
    std::erase_if(scene, [&](const Piece& piece) { return !mayHit(ray, boundsOf(piece)); });
    return scene;
}

} // namespace

ClosestApproach closestApproach(const Ray& ray, glm::vec3 point) {
    const float along = glm::dot(point - ray.origin, ray.direction);
    return {.along = along, .aside = glm::distance(ray.origin + ray.direction * along, point)};
}

std::optional<SeatHit> Picker::seatAt(const Pointer& pointer, SeatSet set) const {
    constexpr float nearestPick = 0.5F;
    constexpr float spectatorRadius = 0.9F;
    constexpr float tierDepth = 3;
    const Ray ray = pointer.ray();
    std::vector<std::pair<ClosestApproach, SeatHit>> near;
    float first = never;
    forEachFreeBlock(m_workspace.document.project(), [&](const Stand& stand, const Block& block) {
        const Seating seating = mayHit(ray, boundsOf(block)) ? layOutSeats(block, set) : Seating();
        for (const Seat& seat : seating.seats) {
            if (const ClosestApproach pass = closestApproach(ray, seat.position + toChest);
                pass.along > nearestPick && pass.aside < spectatorRadius) {
                near.emplace_back(pass, SeatHit{&stand, &block, seat});
                first = std::min(first, pass.along);
            }
        }
    });
    // Of the first tier that the ray meets, the seat that it passes closest to.
    const auto best = std::ranges::min_element(
        near, {}, [&](const auto& each) { return each.first.along < first + tierDepth ? each.first.aside : never; });
    return best == near.end() ? std::nullopt : std::optional(best->second);
}

Id Picker::itemAt(const Pointer& pointer) const {
    return pointer.projection.isPlan() ? itemInPlan(pointer.placeAt(0)) : itemAlong(pointer.ray(), seatAt(pointer));
}

Id Picker::itemInPlan(glm::dvec2 place) const {
    Id topmost;
    for (const ViewRules* rules : allViewRules()) {
        if (Id found = rules->pickInPlan(m_workspace.document, place); !found.empty()) {
            topmost = std::move(found);
        }
    }
    return topmost;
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
        return std::ranges::any_of(pathTo(project, piece.source),
                                   [](const Node& node) { return node.hasFlagSet("locked"); });
    });
    if (const auto built = RayCaster(inReach).cast(ray)) {
        offer(inReach[built->piece].source, built->distance);
    }
    if (const auto model = m_models.cast(ray)) {
        offer(model->model, model->distance);
    }
    // Spectators count too, since a block laid on a model has no structure of its own.
    if (hit) {
        offer(hit->block->id, closestApproach(ray, hit->seat.position + toChest).along - ownSeatReach);
    }
    for (const ViewRules* rules : allViewRules()) {
        if (const auto own = rules->pickAlong(m_workspace, ray)) {
            offer(own->item, own->distance);
        }
    }
    return picked;
}

std::vector<Id> Picker::itemsWithin(const ViewProjection& projection, const QRectF& box) const {
    const auto isInBox = [&](glm::vec3 middle) {
        const auto pixel = projection.pixelOf(middle);
        return pixel && box.contains(*pixel);
    };
    // The inspector shows the last, so that is a block and not a tree that stands over it.
    std::vector<Id> found;
    for (const ViewRules* rules : allViewRules()) {
        const std::vector<Id> own = rules->pickInBox(m_workspace.document.project(), isInBox);
        found.insert(found.begin(), own.begin(), own.end());
    }
    return found;
}

Spot Picker::spotAt(const Pointer& pointer) const {
    constexpr double levelTolerance = 0.1;
    const Field& field = *m_workspace.document.project().field;
    const double level = field.level;
    const GroundSurface ground(field, m_workspace.document.modelRays());
    const auto isHollow = [&](glm::dvec2 at) { return ground.heightAt(at) < level - levelTolerance; };
    const glm::dvec2 place = pointer.placeAt(level);
    if (pointer.projection.isPlan()) {
        const std::optional<double> floor = m_models.floorAt(place);
        return {{place.x, floor.value_or(isHollow(place) ? ground.heightAt(place) : level), place.y},
                floor.has_value()};
    }
    const Ray ray = pointer.ray();
    if (const auto hit = m_models.cast(ray)) {
        const glm::dvec3 point = ray.origin + ray.direction * hit->distance;
        if (point.y > level + levelTolerance) {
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
        constexpr float leastFloorNormalY = 0.7F;
        const glm::vec3 normal = glm::normalize(built->normal);
        met.push_back({built->distance, glm::faceforward(normal, ray.direction, normal).y > leastFloorNormalY});
    }
    if (const auto model = m_models.cast(ray)) {
        met.push_back({model->distance});
    }
    if (const auto hit = seatAt(pointer)) {
        met.push_back({closestApproach(ray, hit->seat.position + toChest).along,
                       glm::dot(facing(hit->seat.yaw), ray.direction) < 0});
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
        const float reach = glm::distance(eye, point) - ownSeatReach;
        const auto stand = built.cast(ray);
        const auto model = m_models.cast(ray);
        return (stand && stand->distance < reach) || (model && model->distance < reach);
    };
}

} // namespace grandstand
