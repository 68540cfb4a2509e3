#include "core/spatial/GroundSurface.h"

namespace grandstand {
namespace {

/// A model's surface that is no higher than this over the field's level is the ground at that level.
constexpr double levelTolerance = 0.1;
/// An artist may sink a trunk this far, to hide its foot on a slope.
constexpr double deepestSinking = 1;

} // namespace

std::optional<double> modelFloorAt(const RayCaster& models, double level, glm::dvec2 place) {
    constexpr double pastFace = 0.02;
    const auto above = [&](double height) -> std::optional<double> {
        const auto hit = models.cast({atHeight(place, static_cast<float>(height + pastFace)), worldUp});
        return hit ? std::optional(height + pastFace + hit->distance) : std::nullopt;
    };
    // Concourses lie closer than this under their stands.
    constexpr double roofClearance = 6;
    constexpr int mostLayers = 12;
    std::optional<double> floor = above(level + levelTolerance);
    for (int layer = 0; floor && layer < mostLayers; ++layer) {
        const std::optional<double> next = above(*floor);
        if (!next || *next - *floor > roofClearance) {
            break;
        }
        floor = next;
    }
    return floor;
}

GroundSurface::GroundSurface(const Field& field, Shared<RayCaster> models)
    : m_level(field.level), m_hasGrounds(field.grounds),
      m_pitch(field.pitch ? glm::dvec2(field.length, field.width) / 2.0 + field.margin : glm::dvec2(0)),
      m_frame(field.frame()), m_models(std::move(models)) {}

std::optional<double> GroundSurface::surfaceUnder(glm::dvec2 place, double height) const {
    const auto hit = m_models ? m_models->cast({atHeight(place, static_cast<float>(height)), -worldUp}) : std::nullopt;
    return hit ? std::optional(rounded(height - hit->distance, 1000)) : std::nullopt;
}

double GroundSurface::heightAt(glm::dvec2 place) const {
    if (const auto floor = m_models ? modelFloorAt(*m_models, m_level, place) : std::nullopt) {
        return rounded(*floor, 1000);
    }
    const bool isCovered = m_hasGrounds || glm::all(glm::lessThan(glm::abs(m_frame.toField(place)), m_pitch));
    return isCovered ? m_level : surfaceUnder(place, m_level + 2 * levelTolerance).value_or(m_level);
}

bool GroundSurface::buries(glm::dvec3 foot) const {
    const double ground = heightAt({foot.x, foot.z});
    return ground != m_level && foot.y < ground - deepestSinking;
}

double GroundSurface::heightAbove(glm::dvec3 foot) const {
    return buries(foot) ? 0 : foot.y - heightAt({foot.x, foot.z});
}

glm::dvec3 GroundSurface::moved(glm::dvec3 foot, glm::dvec2 place) const {
    double height = heightAt(place) + heightAbove(foot);
    // What stands on top of a thick model, whose underside passes for the floor, stays on top.
    if (heightAbove(foot) > deepestSinking) {
        constexpr double sky = 2000;
        const auto top = surfaceUnder({foot.x, foot.z}, foot.y + sky);
        if (top && std::abs(foot.y - *top) <= deepestSinking) {
            height = std::max(surfaceUnder(place, foot.y + sky).value_or(m_level), heightAt(place)) + foot.y - *top;
        }
    }
    return {place.x, height == foot.y ? height : rounded(height, 1000), place.y};
}

} // namespace grandstand
