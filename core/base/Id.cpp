#include "core/base/Id.h"

#include "core/base/Hash.h"

#include <random>

namespace grandstand {
namespace {

Id spell(std::uint32_t high, std::uint32_t low) {
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    std::uint64_t bits = (std::uint64_t{high} << 32) | low;
    Id id(10, '0');
    for (char& letter : id) {
        letter = alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return id;
}

} // namespace

Id newId() {
    thread_local std::random_device device;
    return spell(device(), device());
}

Id idFromSeed(std::uint32_t seed) {
    return spell(hashOf(seed, 1), hashOf(seed, 2));
}

std::uint32_t seedOf(const Id& id) {
    return static_cast<std::uint32_t>(StableHash().addBytes(std::as_bytes(std::span(id))).value());
}

} // namespace grandstand
