#include "core/formats/models/import/GltfArray.h"

#include <QtEndian>

#include <algorithm>
#include <limits>

namespace grandstand {
namespace {

template <class T>
glm::vec4 componentsAt(const char* element, int width, bool isNormalized, glm::vec4 vector) {
    for (int index = 0; index < width; ++index) {
        vector[index] = static_cast<float>(qFromLittleEndian<T>(element + index * sizeof(T)));
        if (std::is_integral_v<T> && isNormalized) {
            vector[index] = std::max(vector[index] / static_cast<float>(std::numeric_limits<T>::max()), -1.0F);
        }
    }
    return vector;
}

} // namespace

std::size_t GltfArray::elementSize() const {
    return std::size_t{component < GltfComponent::Short ? 1U : component < GltfComponent::Int ? 2U : 4U} * width;
}

glm::vec4 GltfArray::vectorAt(std::size_t index, glm::vec4 rest) const {
    const char* element = bytes.data() + index * stride;
    switch (component) {
    case GltfComponent::Byte:
        return componentsAt<std::int8_t>(element, width, isNormalized, rest);
    case GltfComponent::UnsignedByte:
        return componentsAt<std::uint8_t>(element, width, isNormalized, rest);
    case GltfComponent::Short:
        return componentsAt<std::int16_t>(element, width, isNormalized, rest);
    case GltfComponent::UnsignedShort:
        return componentsAt<std::uint16_t>(element, width, isNormalized, rest);
    case GltfComponent::Int:
        return componentsAt<std::int32_t>(element, width, isNormalized, rest);
    case GltfComponent::UnsignedInt:
        return componentsAt<std::uint32_t>(element, width, isNormalized, rest);
    default:
        return componentsAt<float>(element, width, isNormalized, rest);
    }
}

std::uint32_t GltfArray::indexAt(std::size_t index) const {
    const char* element = bytes.data() + index * stride;
    return component < GltfComponent::Short ? qFromLittleEndian<quint8>(element)
           : component < GltfComponent::Int ? qFromLittleEndian<quint16>(element)
                                            : qFromLittleEndian<quint32>(element);
}

} // namespace grandstand
