#pragma once

#include "core/project/Project.h"

#include <CLI/CLI.hpp>

namespace grandstand {

/// Which tree `export` writes as a model.
struct TreeChoice {
    std::string species;
    int variant = 0;
    std::string season = "summer";
};

void addTreeOptions(CLI::App& command, TreeChoice& choice);

/// `format` is one of `modelFormatNames`.
Result<> exportChosenTree(const Project& project, const TreeChoice& choice, const std::string& format,
                          const std::string& path);

} // namespace grandstand
