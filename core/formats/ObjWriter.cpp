#include "core/formats/FlatScene.h"

#include <charconv>

namespace grandstand {
namespace {

template <glm::length_t Length>
void putNumbers(std::string& text, glm::vec<Length, float> numbers, double steps) {
    for (glm::length_t index = 0; index < Length; ++index) {
        std::array<char, 64> digits{' '};
        const auto number = static_cast<float>(rounded<double>(numbers[index], steps));
        text.append(digits.data(), std::to_chars(&digits[1], &digits.back(), number, std::chars_format::fixed).ptr);
    }
}

} // namespace

std::string encodeObj(const FlatScene& scene, const std::string& materialFile) {
    std::string text = "# Grandstand. Metres, Y up.\nmtllib " + materialFile + "\n";
    std::size_t first = 1;
    for (const auto& [name, shape, transform] : scene.nodes) {
        const Mesh& mesh = *scene.shapes[shape].mesh;
        text += "o " + name + "\nusemtl " + scene.materials[scene.shapes[shape].material].name;
        for (const Vertex& vertex : mesh.vertices) {
            putNumbers(text += "\nv", glm::vec3(transform * glm::vec4(vertex.position, 1)), 1e4);
            putNumbers(text, displayColorOf(vertex), 100);
            putNumbers(text += "\nvt", glm::vec2(vertex.uv.x, 1 - vertex.uv.y), 1e5);
            putNumbers(text += "\nvn", unitOr(glm::mat3(transform) * vertex.normal, worldUp), 1000);
        }
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const std::string index = std::to_string(first + mesh.indices[corner]);
            text.append(corner % 3 == 0 ? "\nf " : " ")
                .append(index)
                .append("/")
                .append(index)
                .append("/")
                .append(index);
        }
        text += '\n';
        first += mesh.vertices.size();
    }
    return text;
}

std::string encodeMtl(const FlatScene& scene) {
    std::string text;
    for (const auto& [name, picture, opacity] : scene.materials) {
        text += "newmtl " + name + "\nKd 1 1 1\nKs 0 0 0\nillum 1\n";
        text += picture.empty() ? "" : "map_Kd " + picture + "\n";
        text += picture.empty() || opacity == Opacity::Opaque ? "" : "map_d " + picture + "\n";
    }
    return text;
}

} // namespace grandstand
