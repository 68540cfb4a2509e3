#include "core/performance/CacheKey.h"

#include <xxhash.h>

namespace grandstand {

CacheKey& CacheKey::addBytes(std::span<const std::byte> bytes) {
    m_value = XXH3_64bits_withSeed(bytes.data(), bytes.size(), m_value);
    return *this;
}

} // namespace grandstand
