#pragma once

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <string>

namespace grandstand {

struct GltfFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Calls `work`, and says that any fault is in the `kind` of this `index`.
auto inGltfItem(const char* kind, std::size_t index, const auto& work) {
    try {
        return work();
    } catch (const GltfFault& fault) {
        throw GltfFault(kind + (" " + std::to_string(index)) + ": " + fault.what());
    } catch (const nlohmann::json::exception& fault) {
        throw GltfFault(kind + (" " + std::to_string(index)) + ": is damaged: " + fault.what());
    }
}

} // namespace grandstand
