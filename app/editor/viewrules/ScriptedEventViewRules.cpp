#include "app/editor/viewrules/ScriptedEventViewRules.h"

namespace grandstand {
namespace {

/// In the world. Nothing unless `path` leads to an event that has a place.
std::optional<glm::dvec3> placeOfEvent(const Path& path) {
    const auto* event = path.back().as<ScriptedEvent>();
    if (event == nullptr || !event->hasPlace) {
        return std::nullopt;
    }
    const Field& field = *path.front().as<Project>()->field;
    return field.frame().toWorld(glm::dvec3(event->place.x, field.level, event->place.y));
}

class ScriptedEventViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& /*pack*/, glm::vec3 /*focus*/) const override {
        constexpr glm::vec3 surroundings(15, 0, 15);
        Bounds bounds;
        if (const auto place = placeOfEvent(path)) {
            bounds.add(glm::vec3(*place) - surroundings);
            bounds.add(glm::vec3(*place) + surroundings);
        }
        return bounds;
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& /*pack*/) const override {
        if (const auto place = placeOfEvent(document.selectedPath())) {
            constexpr float arrowLength = 12;
            const glm::vec3 point = *place;
            overlay.arrow(point + worldUp * arrowLength, point);
        }
    }

    std::vector<Handle> handles(const Document& document, const ViewProjection& /*projection*/) const override {
        const Path path = document.selectedPath();
        if (const auto place = placeOfEvent(path)) {
            return {pointHandle(path.back(), "place", *place, *place, document.project().field->frame())};
        }
        return {};
    }
};

} // namespace

const ViewRules& scriptedEventViewRules() {
    static const ScriptedEventViewRules rules(schemaOf<Scenario>());
    return rules;
}

} // namespace grandstand
