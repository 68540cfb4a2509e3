#include "core/edit/field/FieldResizing.h"

namespace grandstand {

void stretchZones(Project& project, const Field& before) {
    const glm::dvec2 stretch =
        glm::dvec2(project.field->length, project.field->width) / glm::dvec2(before.length, before.width);
    for (std::size_t index = 0; index < project.zones.size() && stretch != glm::dvec2(1); ++index) {
        for (const char* key : {"center", "size", "point"}) {
            const Parameter& parameter = *schemaOf<GazeZone>().parameter(key);
            const glm::dvec2 value = std::get<glm::dvec2>(parameter.get(project.zones[index])) * stretch;
            parameter.set(project.zones.edit(index),
                          glm::clamp(rounded(value, 100), parameter.range.low, parameter.range.high));
        }
    }
}

} // namespace grandstand
