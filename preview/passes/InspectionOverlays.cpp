#include "preview/passes/InspectionOverlays.h"

#include "core/runtime/crowd/Gaze.h"

namespace grandstand {

Color markOf(const Frame& frame, std::size_t index) {
    static const std::vector<Color> palette{rgb(0x8d99ae), rgb(0xff9f1c), rgb(0x3ddc6b), rgb(0x22c7f0), rgb(0xc77dff),
                                            rgb(0xffe14a), rgb(0xff6fa5), rgb(0x4868ff), rgb(0x9fe8d4), rgb(0xf2f2f2),
                                            rgb(0xe5383b), rgb(0xb08968), rgb(0xa4c400)};
    const std::vector<Color>& colors = frame.marks.empty() ? palette : frame.marks;
    return colors[index % colors.size()];
}

Mesh gazeMarks(const Pack& pack, const Frame& frame) {
    constexpr float overField = 0.08F;
    constexpr float zoneInset = 0.3F;
    Mesh mesh;
    const auto unit = static_cast<float>(pack.fieldSize.x / 100);
    const auto at = [&](glm::vec2 place) { return atHeight(place, static_cast<float>(pack.fieldLevel) + overField); };
    for (std::size_t index = 0; const ZoneShape& zone : pack.crowd.zones) {
        const glm::u8vec4 color = vertexColor(markOf(frame, ++index));
        const glm::vec2 low = glm::vec2(zone.center - zone.size / 2.0) + zoneInset * unit;
        const glm::vec2 high = glm::vec2(zone.center + zone.size / 2.0) - zoneInset * unit;
        constexpr int zoneAlpha = 96;
        mesh.addQuad({at(low), at({low.x, high.y}), at(high), at({high.x, low.y})}, {glm::u8vec3(color), zoneAlpha});
        mesh.addRod(at(zone.point), at(zone.point) + worldUp * (2.5F * unit), 0, 0.7F * unit, 10, color);
    }
    const glm::vec3 focus = at(pack.field().toField(
        focusAt(pack.crowd, *pack.scenarios[frame.scenario].match.ball, frame.view.eye, frame.time)));
    constexpr int pieces = 24;
    const auto onRing = [&](int piece) {
        return focus + facing(fullTurn * static_cast<float>(piece) / pieces) * (3 * unit);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        mesh.addRod(onRing(piece), onRing(piece + 1), 0.3F * unit, 0.3F * unit, 4, glm::u8vec4(255));
    }
    return mesh;
}

} // namespace grandstand
