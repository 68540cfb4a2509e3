#include "Meshes.h"

#include "Checks.h"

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
    Node::Part part{0, texture, static_cast<GLsizei>(indices.count)};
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

} // namespace

void Node::draw(bool blended) const {
    glActiveTexture(GL_TEXTURE0);
    for (const Part& part : parts) {
        if (part.blended != blended) {
            continue;
        }
        glBindTexture(GL_TEXTURE_2D, part.texture);
        glBindVertexArray(part.array);
        glDrawElements(GL_TRIANGLES, part.indexCount, GL_UNSIGNED_INT, nullptr);
    }
}

std::vector<Node> loadNodes(const std::string& folder, const char* file) {
    tinygltf::Model gltf;
    std::string error;
    if (file != nullptr && !tinygltf::TinyGLTF().LoadBinaryFromFile(&gltf, &error, &error, folder + "/" + file)) {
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
            node.parts.back().blended = material.alphaMode == "BLEND";
        }
    }
    requireNoError(file != nullptr ? file : "a model");
    return nodes;
}
