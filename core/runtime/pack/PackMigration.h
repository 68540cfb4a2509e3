#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace grandstand {

/// Rewrites the manifest of a version 1 pack as version 2, and returns the files that it now names and the pack lacks.
/// Throws `Error`, or one of the JSON library's exceptions, where it is not such a manifest.
std::map<std::string, std::string> migrateVersionOne(nlohmann::json& manifest);

} // namespace grandstand
