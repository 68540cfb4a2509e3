#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Results that are slow to make, kept between runs in the folder that GRANDSTAND_CACHE names, or else in the user's
// cache. Any number of threads and programs may use it at once. Where it cannot be used, results are made again.

namespace grandstand {

/// Past this, the entries that have been unused for longest are removed.
inline constexpr std::int64_t diskCacheBytes = std::int64_t{1} << 30;

/// Nothing where the entry is absent or damaged.
std::optional<std::string> readFromDiskCache(std::uint64_t key);

void writeToDiskCache(std::uint64_t key, std::string bytes);

} // namespace grandstand
