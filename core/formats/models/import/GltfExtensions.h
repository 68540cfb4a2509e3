#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace grandstand {

/// The extensions that a file uses and Grandstand does not read. Throws a GltfFault for those that cannot be ignored.
std::vector<std::string> ignoredExtensionsOf(const nlohmann::json& root);

} // namespace grandstand
