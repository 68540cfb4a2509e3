#pragma once

#include "core/base/Shared.h"

#include <cstddef>
#include <span>
#include <vector>

namespace grandstand {

/// `Floats` are RGBA. The others are records, with the count of 32-bit words that a shader reads at once.
enum class TexelFormat { Floats, Word, WordPair, WordTriple, WordQuad };

/// In texels of its own format, of a table that is a plain list.
inline constexpr int tableWidth = 512;
/// In texels, of a table of records that is uploaded as RGBA8.
inline constexpr int byteTableWidth = 2048;

/// Numbers that shaders read from a texture.
struct ShaderTable {
    enum class Use { Constant, EveryFrame, Target };

    /// Its sampler's, a literal.
    const char* name = "";
    TexelFormat format = TexelFormat::Floats;
    int width = 0;
    int height = 0;
    /// Empty for a target. Records fill whole rows as RGBA8 too.
    std::vector<std::byte> texels;
    Use use = Use::Constant;
};

/// Rows of `width` texels, the last filled up with zeros.
ShaderTable tableOf(const char* name, TexelFormat format, std::span<const std::byte> bytes, int width = tableWidth);

template <class Record>
ShaderTable tableOf(const char* name, TexelFormat format, const std::vector<Record>& records, int width = tableWidth) {
    return tableOf(name, format, std::as_bytes(std::span(records)), width);
}

/// The bytes of a table as the values that were put in it.
template <class Value>
std::span<const Value> valuesOf(const ShaderTable& table) {
    return {reinterpret_cast<const Value*>(table.texels.data()), table.texels.size() / sizeof(Value)};
}

} // namespace grandstand
