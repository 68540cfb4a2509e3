#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace grandstand {

/// A 64-bit hash of the inputs of a cached result. It is never stored or used as a seed: those take a `StableHash`.
class CacheKey {
public:
    CacheKey& add(std::string_view text) { return addBytes(std::as_bytes(std::span(text))); }

    /// `T` must have no padding.
    template <class T>
        requires(std::is_trivially_copyable_v<T> && !std::is_convertible_v<T, std::string_view>)
    CacheKey& add(const T& value) {
        return addBytes(std::as_bytes(std::span(&value, 1)));
    }

    CacheKey& addBytes(std::span<const std::byte> bytes);

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0;
};

} // namespace grandstand
