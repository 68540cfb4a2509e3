#pragma once

#include <cstdint>
#include <string>

namespace grandstand {

/// Names an authored item for life. Random rather than counted, so that two artists' additions never collide.
/// Empty means "none".
using Id = std::string;

Id newId();

/// The id that `seed` always gives, so that a template comes out the same every time.
Id idFromSeed(std::uint32_t seed);

/// What `id` contributes to hashed randomness.
std::uint32_t seedOf(const Id& id);

} // namespace grandstand
