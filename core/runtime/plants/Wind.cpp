#include "core/runtime/plants/Wind.h"

#include "core/runtime/tables/PlantSettings.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

WindFrame windAt(const Conditions& conditions, double time) {
    constexpr double trunkHertz = 0.3;
    constexpr double limbHertz = 0.9;
    constexpr double flutterHertz = 4.2;
    constexpr double gustHertz = 0.045;
    const glm::dvec4 hertz(trunkHertz, limbHertz, flutterHertz, gustHertz);
    return {.force = facing(static_cast<float>(glm::radians(conditions.windDirection))) *
                     static_cast<float>(conditions.windStrength),
            .phases = glm::vec4(glm::fract(hertz * time)) * fullTurn,
            .gusts = static_cast<float>(conditions.windGusts)};
}

float reedPhase(const ReedBillboards& bed, double time) {
    return static_cast<float>(glm::fract(time / bed.period));
}

glm::vec3 swayed(const Pack::Species& species, const TreeRecord& tree, const WindFrame& wind, glm::vec3 point) {
    const ShaderLibrary library;
    const TreeSettings settings = settingsOf(species, nullptr);
    return library.gsSway(library.gsTreeIn(tree.position, tree.yawDegrees, tree.scale, {settings.sway, settings.height},
                                           {wind.force, wind.phases, wind.gusts}),
                          point);
}

} // namespace grandstand
