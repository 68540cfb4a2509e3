#include "Meshes.h"

#include "Checks.h"
#include "PackFiles.h"
#include "Programs.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <stdexcept>

namespace {

GLuint makeTexture(int width, int height, const void* texels) {
    requireTextureSize("a model's texture", width, height);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

/// Binds a new buffer that holds the view behind `accessor`.
const tinygltf::BufferView& upload(const tinygltf::Model& gltf, const tinygltf::Accessor& accessor, GLenum target) {
    const tinygltf::BufferView& view = gltf.bufferViews.at(accessor.bufferView);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(view.byteLength),
                 &gltf.buffers.at(view.buffer).data.at(view.byteOffset), GL_STATIC_DRAW);
    return view;
}

/// A pack's attributes share one view, and its indices have 32 bits.
Node::Part makePart(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, GLuint texture) {
    const tinygltf::Accessor& indices = gltf.accessors.at(primitive.indices);
    Node::Part part{.texture = texture, .indexCount = static_cast<GLsizei>(indices.count)};
    glGenVertexArrays(1, &part.array);
    glBindVertexArray(part.array);
    upload(gltf, indices, GL_ELEMENT_ARRAY_BUFFER);
    const auto stride =
        upload(gltf, gltf.accessors.at(primitive.attributes.at("POSITION")), GL_ARRAY_BUFFER).byteStride;
    for (GLuint location = 0; const char* name : {"POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"}) {
        const tinygltf::Accessor& values = gltf.accessors.at(primitive.attributes.at(name));
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, tinygltf::GetNumComponentsInType(values.type), values.componentType, GL_TRUE,
                              static_cast<GLsizei>(stride), reinterpret_cast<const void*>(values.byteOffset));
    }
    return part;
}

Opacity opacityOf(const tinygltf::Material& material) {
    if (material.alphaMode == "BLEND") {
        return Opacity::Blended;
    }
    return material.alphaMode == "MASK" ? Opacity::CutOut : Opacity::Opaque;
}

void includeInBounds(Node& node, const tinygltf::Accessor& positions) {
    constexpr int boxCorners = 8;
    for (int corner = 0; corner < boxCorners; ++corner) {
        std::array world{node.model[12], node.model[13], node.model[14]};
        for (int axis = 0; axis < 3; ++axis) {
            const double along = ((corner >> axis & 1) == 0 ? positions.minValues : positions.maxValues).at(axis);
            for (int row = 0; row < 3; ++row) {
                world[row] += node.model[4 * axis + row] * static_cast<float>(along);
            }
        }
        include(node.bounds, world.data());
    }
}

} // namespace

void include(gs_bounds& bounds, const float point[3]) {
    for (int axis = 0; axis < 3; ++axis) {
        bounds.low[axis] = std::min(bounds.low[axis], point[axis]);
        bounds.high[axis] = std::max(bounds.high[axis], point[axis]);
    }
}

void Node::draw(std::initializer_list<Opacity> opacities, GLsizei instances) const {
    glActiveTexture(GL_TEXTURE0 + pictureUnit);
    for (const Part& part : parts) {
        if (std::ranges::count(opacities, part.opacity) == 0) {
            continue;
        }
        glBindTexture(GL_TEXTURE_2D, part.texture);
        glBindVertexArray(part.array);
        glDrawElementsInstanced(GL_TRIANGLES, part.indexCount, GL_UNSIGNED_INT, nullptr, instances);
    }
}

std::vector<Node> loadNodes(gs_player* player, const char* file) {
    if (file == nullptr) {
        return {};
    }
    const std::vector<unsigned char> glb = readPackFile(player, file);
    tinygltf::Model gltf;
    std::string error;
    if (!tinygltf::TinyGLTF().LoadBinaryFromMemory(&gltf, &error, &error, glb.data(), glb.size())) {
        throw std::runtime_error(file + (": " + error));
    }
    constexpr std::uint32_t white = 0xffffffff;
    std::vector<GLuint> textures{makeTexture(1, 1, &white)};
    for (const tinygltf::Texture& texture : gltf.textures) {
        const tinygltf::Image& image = gltf.images.at(texture.source);
        textures.push_back(makeTexture(image.width, image.height, image.image.data()));
    }
    std::vector<Node> nodes;
    for (const tinygltf::Node& stored : gltf.nodes) {
        Node& node = nodes.emplace_back();
        if (stored.matrix.size() == node.model.size()) {
            std::ranges::copy(stored.matrix, node.model.begin());
        }
        if (stored.mesh < 0) {
            continue;
        }
        for (const tinygltf::Primitive& primitive : gltf.meshes.at(stored.mesh).primitives) {
            const tinygltf::Material& material = gltf.materials.at(primitive.material);
            const int texture = material.pbrMetallicRoughness.baseColorTexture.index;
            node.parts.push_back(makePart(gltf, primitive, textures.at(texture + 1)));
            node.parts.back().opacity = opacityOf(material);
            includeInBounds(node, gltf.accessors.at(primitive.attributes.at("POSITION")));
        }
    }
    requireNoError(file);
    return nodes;
}
