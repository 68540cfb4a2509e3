#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace grandstand {

/// Scrambles 32 bits (Chris Wellons's "lowbias32" constants). The shaders hold the same function.
constexpr std::uint32_t scramble(std::uint32_t x) {
    x = (x ^ (x >> 16)) * 0x7feb352dU;
    x = (x ^ (x >> 15)) * 0x846ca68bU;
    return x ^ (x >> 16);
}

/// The source of all randomness: a hash of a seed, stable ids and a purpose. The same on every platform.
template <class... Parts>
constexpr std::uint32_t hashOf(Parts... parts) {
    std::uint32_t hash = 0;
    ((hash = scramble(hash + static_cast<std::uint32_t>(parts) + 0x9e3779b9U)), ...);
    return hash;
}

/// Uniform in [0, 1).
template <class... Parts>
constexpr float chance(Parts... parts) {
    return static_cast<float>(hashOf(parts...) >> 8) / 16777216.0F;
}

/// Uniform in [-1, 1).
template <class... Parts>
constexpr float jitter(Parts... parts) {
    return 2 * chance(parts...) - 1;
}

/// 64-bit FNV-1a, for seeds and stored digests, which must never change. The runtime also keys its one cache with it,
/// so that games link no library for that.
class StableHash {
public:
    StableHash& add(std::string_view text) { return add(text.size()).addBytes(std::as_bytes(std::span(text))); }

    /// `T` must have no padding.
    template <class T>
        requires(std::is_trivially_copyable_v<T> && !std::is_convertible_v<T, std::string_view>)
    StableHash& add(const T& value) {
        return addBytes(std::as_bytes(std::span(&value, 1)));
    }

    StableHash& addBytes(std::span<const std::byte> bytes) {
        for (const std::byte byte : bytes) {
            m_value = (m_value ^ static_cast<std::uint64_t>(byte)) * 0x100000001b3ULL;
        }
        return *this;
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325ULL;
};

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32Of(std::string_view bytes);

} // namespace grandstand
