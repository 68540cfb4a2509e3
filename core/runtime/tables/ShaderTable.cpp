#include "core/runtime/tables/ShaderTable.h"

#include <algorithm>
#include <array>

namespace grandstand {

ShaderTable tableOf(const char* name, TexelFormat format, std::span<const std::byte> bytes, int width) {
    constexpr std::array<std::size_t, 5> texelBytes{16, 4, 8, 12, 16};
    const std::size_t rowBytes = texelBytes[static_cast<std::size_t>(format)] * width;
    const auto roundedUp = [](std::size_t size, std::size_t unit) {
        return std::max<std::size_t>(1, (size + unit - 1) / unit) * unit;
    };
    const std::size_t ownBytes = roundedUp(bytes.size(), rowBytes);
    ShaderTable table{.name = name, .format = format, .width = width, .height = static_cast<int>(ownBytes / rowBytes)};
    const std::size_t allBytes =
        format == TexelFormat::Floats ? ownBytes : roundedUp(ownBytes, std::size_t{4} * byteTableWidth);
    table.texels.reserve(allBytes);
    table.texels.assign(bytes.begin(), bytes.end());
    table.texels.resize(allBytes);
    return table;
}

} // namespace grandstand
