#include "core/formats/images/SharedImages.h"
#include "core/formats/models/glb/Glb.h"

#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <stdexcept>

namespace grandstand {
namespace {

// Everything here throws std::out_of_range where the file is not as GlbWriter lays it out.

void require(bool holds) {
    if (!holds) {
        throw std::out_of_range("GLB");
    }
}

std::string_view bytesOf(const tinygltf::Model& gltf, int viewIndex) {
    const tinygltf::BufferView& view = gltf.bufferViews.at(viewIndex);
    const auto& data = gltf.buffers.at(view.buffer).data;
    return std::string_view(reinterpret_cast<const char*>(data.data()), data.size())
        .substr(view.byteOffset, view.byteLength);
}

template <class T>
std::vector<T> elementsOf(const tinygltf::Model& gltf, int accessorIndex) {
    const tinygltf::Accessor& accessor = gltf.accessors.at(accessorIndex);
    const std::string_view bytes = bytesOf(gltf, accessor.bufferView);
    require(bytes.size() % sizeof(T) == 0 && bytes.size() / sizeof(T) == accessor.count);
    std::vector<T> elements(accessor.count);
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(elements.data()));
    return elements;
}

ModelPart partOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                 const std::vector<Shared<Image>>& images) {
    ModelPart part{{elementsOf<Vertex>(gltf, primitive.attributes.at("POSITION")),
                    elementsOf<std::uint32_t>(gltf, primitive.indices)}};
    const auto& [vertices, indices] = part.mesh;
    require(!indices.empty() && indices.size() % 3 == 0 &&
            *std::max_element(indices.begin(), indices.end()) < vertices.size());
    const tinygltf::Material& material = gltf.materials.at(primitive.material);
    if (const int texture = material.pbrMetallicRoughness.baseColorTexture.index; texture >= 0) {
        part.texture = images.at(gltf.textures.at(texture).source);
    }
    part.opacity = material.alphaMode == "MASK"    ? Opacity::Cutout
                   : material.alphaMode == "BLEND" ? Opacity::Blended
                                                   : Opacity::Opaque;
    return part;
}

Scene sceneOf(const tinygltf::Model& gltf) {
    std::vector<Shared<Image>> images;
    for (const tinygltf::Image& stored : gltf.images) {
        const auto image = decodeSharedImage(bytesOf(gltf, stored.bufferView));
        require(image.has_value());
        images.push_back(*image);
    }
    std::vector<Shared<Model>> models;
    for (const tinygltf::Mesh& mesh : gltf.meshes) {
        Model model;
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            model.parts.push_back(partOf(gltf, primitive, images));
        }
        models.push_back(share(std::move(model)));
    }
    Scene scene;
    for (const tinygltf::Node& node : gltf.nodes) {
        scene.push_back({node.name, node.extras.Has("source") ? node.extras.Get("source").Get<std::string>() : Id(),
                         node.mesh < 0 ? share(Model()) : models.at(node.mesh),
                         node.matrix.size() == 16 ? glm::mat4(glm::make_mat4(node.matrix.data())) : glm::mat4(1)});
    }
    return scene;
}

} // namespace

Result<Scene> decodeGlb(std::string_view bytes) {
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    // A pack's GLB is whole in itself, so it gets no access to other files.
    loader.SetFsCallbacks({});
    tinygltf::Model gltf;
    std::string error;
    std::string warning;
    if (!loader.LoadBinaryFromMemory(&gltf, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                     static_cast<unsigned>(bytes.size()))) {
        return fail("is not a readable GLB file: " + error);
    }
    try {
        return sceneOf(gltf);
    } catch (const std::out_of_range&) {
        return fail("its meshes are not laid out as in a Grandstand pack");
    }
}

} // namespace grandstand
