#include "core/venue/LampAndScoreboardCases.h"

#include <cstdint>

namespace grandstand {

void mountPanel(const Pack::Panel& panel, std::vector<Pack::Panel>& list, Mesh& mesh) {
    constexpr float rimShareOfHeight = 0.04F;
    list.push_back(panel);
    Mesh shell;
    const glm::vec2 half = panel.size / 2.0F + rimShareOfHeight * panel.size.y;
    shell.addBox({{-half, -0.5F}, {half, -0.12F}}, vertexColor(housingColor));
    const glm::mat4 placed = placement(panel.center, static_cast<float>(glm::radians(panel.yaw)));
    for (const std::uint32_t index : shell.indices) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + index);
    }
    for (const Vertex& vertex : shell.vertices) {
        mesh.vertices.push_back(
            {placed * glm::vec4(vertex.position, 1), placed * glm::vec4(vertex.normal, 0), {}, vertex.color});
    }
}

} // namespace grandstand
