#include "core/formats/models/import/GltfCompression.h"

#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/SourceScene.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace grandstand {
namespace {

GltfComponent componentOfDraco(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return GltfComponent::Byte;
    case draco::DT_UINT8:
        return GltfComponent::UnsignedByte;
    case draco::DT_INT16:
        return GltfComponent::Short;
    case draco::DT_UINT16:
        return GltfComponent::UnsignedShort;
    case draco::DT_INT32:
        return GltfComponent::Int;
    case draco::DT_UINT32:
        return GltfComponent::UnsignedInt;
    case draco::DT_FLOAT32:
        return GltfComponent::Float;
    default:
        throw GltfFault("its Draco data has a type of number that glTF does not allow");
    }
}

} // namespace

std::string decodeMeshopt(std::string_view packed, const nlohmann::json& settings) {
    const std::size_t count = settings.at("count");
    const std::size_t stride = settings.at("byteStride");
    const std::string mode = settings.at("mode");
    const std::string filter = settings.value("filter", "NONE");
    // The library asserts these.
    const bool fitsMode = mode == "ATTRIBUTES" ? stride > 0 && stride % 4 == 0 && stride <= 256
                                               : (stride == 2 || stride == 4) &&
                                                     (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool fitsFilter = filter == "NONE" || (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) ||
                            (filter == "QUATERNION" && stride == 8) || (filter == "EXPONENTIAL" && stride % 4 == 0);
    // No stream unpacks to more than this many times its size.
    constexpr std::size_t bestRatio = 1024;
    if (!fitsMode || !fitsFilter || count > std::min<std::size_t>(maxModelBytes, bestRatio * packed.size()) / stride) {
        throw GltfFault("its meshopt mode, filter, stride and count do not fit together");
    }
    std::string bytes(count * stride, 0);
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    const int fault =
        mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size())
        : mode == "TRIANGLES" ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size())
                              : meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    if (fault != 0) {
        throw GltfFault("its meshopt data is damaged");
    }
    if (filter != "NONE") {
        const auto unfilter = filter == "OCTAHEDRAL"   ? meshopt_decodeFilterOct
                              : filter == "QUATERNION" ? meshopt_decodeFilterQuat
                                                       : meshopt_decodeFilterExp;
        unfilter(bytes.data(), count, stride);
    }
    return bytes;
}

DracoPrimitive decodeDraco(std::string_view packed, const nlohmann::json& attributeIds) {
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    draco::Mesh mesh;
    if (const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh); !status.ok()) {
        throw GltfFault("its Draco data is damaged: " + status.error_msg_string());
    }
    DracoPrimitive primitive;
    primitive.indices.reserve(std::size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) {
            primitive.indices.push_back(corner.value());
        }
    }
    for (const auto& entry : attributeIds.items()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(entry.value().get<std::uint32_t>());
        if (attribute == nullptr || attribute->num_components() > 4) {
            continue;
        }
        GltfArray array{.count = mesh.num_points(),
                        .stride = static_cast<std::size_t>(attribute->byte_stride()),
                        .component = componentOfDraco(attribute->data_type()),
                        .width = attribute->num_components()};
        std::string& bytes = primitive.storage.emplace_back(array.count * array.stride, 0);
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            if (attribute->mapped_index(point).value() >= attribute->size()) {
                throw GltfFault("its Draco data is damaged");
            }
            attribute->GetMappedValue(point, &bytes[point.value() * array.stride]);
        }
        array.bytes = bytes;
        primitive.attributes[entry.key()] = array;
    }
    return primitive;
}

} // namespace grandstand
