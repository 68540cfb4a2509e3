#include "core/formats/files/Deflate.h"

#include <libdeflate.h>

#include <memory>

namespace grandstand {
namespace {

std::string deflateBy(decltype(&libdeflate_zlib_compress) compress, std::string_view bytes) {
    // Higher levels save about a hundredth, and take twice as long or more.
    constexpr int level = 7;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    return {packed.get(), compress(compressor.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

} // namespace

std::string deflated(std::string_view bytes) {
    return deflateBy(libdeflate_deflate_compress, bytes);
}

std::string deflatedAsZlib(std::string_view bytes) {
    return deflateBy(libdeflate_zlib_compress, bytes);
}

} // namespace grandstand
