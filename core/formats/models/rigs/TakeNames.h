#pragma once

#include <string>

namespace grandstand {

/// What the file at `path` calls `stored`, without the names of an armature and a layer that exporters put round it.
/// One that says nothing, such as "Take 001", gives way to `clipNameOfFile`.
std::string clipNameOfTake(const std::string& stored, const std::string& path);

/// "clap" for both "clap.fbx" and "fan@clap.fbx".
std::string clipNameOfFile(const std::string& path);

} // namespace grandstand
