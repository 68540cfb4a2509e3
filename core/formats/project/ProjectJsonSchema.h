#pragma once

#include <string>

namespace grandstand {

/// The JSON Schema of project files, from the parameters' own descriptions.
std::string projectJsonSchema();

} // namespace grandstand
