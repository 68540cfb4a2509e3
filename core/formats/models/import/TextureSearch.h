#pragma once

#include <string>

// A model names its other files as they were on the modeller's machine: perhaps with backslashes, a drive, folders
// that are gone, another letter case, or percent escapes.

namespace grandstand {

struct NamedFile {
    /// Where it was not found, the place that the model names.
    std::string path;
    /// It was found by an absolute path, and so would not move with the model.
    bool isAbsolute = false;
};

/// The file that a model in `folder` means by `name`.
NamedFile findNamedFile(const std::string& folder, const std::string& name);

/// The last part of `name`, as a person would write it.
std::string fileNameIn(const std::string& name);

} // namespace grandstand
