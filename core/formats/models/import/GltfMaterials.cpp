#include "core/formats/models/import/GltfMaterials.h"

namespace grandstand {
namespace {

TextureWrap wrapOfSampler(const nlohmann::json& sampler, const char* axis) {
    constexpr int clampToEdge = 33071;
    constexpr int mirroredRepeat = 33648;
    const int code = sampler.value(axis, 0);
    return code == clampToEdge      ? TextureWrap::Clamp
           : code == mirroredRepeat ? TextureWrap::Mirror
                                    : TextureWrap::Repeat;
}

} // namespace

SourceTexture GltfMaterials::texture(const nlohmann::json& reference) {
    if (reference.empty()) {
        return {};
    }
    const std::size_t index = reference.at("index");
    return inGltfItem("texture", index, [&] {
        const nlohmann::json& described = m_document.item("textures", index);
        const nlohmann::json& holder =
            described.contains("source") ? described : gltfExtension(described, "EXT_texture_webp");
        if (!holder.contains("source")) {
            return SourceTexture();
        }
        const std::size_t source = holder["source"];
        if (!m_images.contains(source)) {
            m_images[source] = inGltfItem("image", source, [&] {
                const nlohmann::json& image = m_document.item("images", source);
                const std::string name = "image " + std::to_string(source);
                if (image.contains("bufferView")) {
                    return SourceTexture{name, share(std::string(m_document.view(image["bufferView"])))};
                }
                const auto& uri = image.at("uri").get_ref<const std::string&>();
                return uri.starts_with("data:") ? SourceTexture{name, share(bytesOfDataUri(uri))} : SourceTexture{uri};
            });
        }
        return m_images[source];
    });
}

void GltfMaterials::takeMapping(GltfMaterial& material, const nlohmann::json& reference) const {
    const nlohmann::json& transform = gltfExtension(reference, "KHR_texture_transform");
    material.uvSet = transform.value("texCoord", reference.value("texCoord", 0));
    const float turn = transform.value("rotation", 0.0F);
    const glm::vec2 scale = gltfVector(transform, "scale", glm::vec2(1));
    material.uvTransform = {glm::vec2(std::cos(turn), -std::sin(turn)) * scale.x,
                            glm::vec2(std::sin(turn), std::cos(turn)) * scale.y,
                            gltfVector(transform, "offset", glm::vec2(0))};
    if (const nlohmann::json& described = m_document.item("textures", reference.at("index"));
        described.contains("sampler")) {
        const std::size_t index = described["sampler"];
        material.source.wrap = inGltfItem("sampler", index, [&] {
            const nlohmann::json& sampler = m_document.item("samplers", index);
            return std::array{wrapOfSampler(sampler, "wrapS"), wrapOfSampler(sampler, "wrapT")};
        });
    }
}

GltfMaterial GltfMaterials::read(std::size_t index) {
    return inGltfItem("material", index, [&] {
        const nlohmann::json& described = m_document.item("materials", index);
        const nlohmann::json& glossy = gltfExtension(described, "KHR_materials_pbrSpecularGlossiness");
        const nlohmann::json& metallic = gltfMember(described, "pbrMetallicRoughness");
        const nlohmann::json& transmission = gltfExtension(described, "KHR_materials_transmission");
        const glm::vec4 color = glossy.empty() ? gltfVector(metallic, "baseColorFactor", glm::vec4(1))
                                               : gltfVector(glossy, "diffuseFactor", glm::vec4(1));
        const nlohmann::json& colorMap =
            glossy.empty() ? gltfMember(metallic, "baseColorTexture") : gltfMember(glossy, "diffuseTexture");
        const nlohmann::json& transmissionMap = gltfMember(transmission, "transmissionTexture");
        const std::string mode = described.value("alphaMode", "OPAQUE");
        GltfMaterial material{{.name = described.value("name", ""),
                               .texture = texture(colorMap),
                               .alphaMode = mode == "MASK"    ? AlphaMode::Mask
                                            : mode == "BLEND" ? AlphaMode::Blend
                                                              : AlphaMode::Opaque,
                               .cutoff = described.value("alphaCutoff", 0.5F),
                               .opacity = color.a,
                               .transmission = transmission.value("transmissionFactor", 0.0F),
                               .transmissionMap = texture(transmissionMap)},
                              color};
        material.source.emissive = !described.contains("emissiveTexture") &&
                                   isLampEmission(gltfVector(described, "emissiveFactor", glm::vec3(0)));
        if (!colorMap.empty() || !transmissionMap.empty()) {
            takeMapping(material, colorMap.empty() ? transmissionMap : colorMap);
        }
        return material;
    });
}

} // namespace grandstand
