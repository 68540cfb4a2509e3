#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// A project to start from. It comes out the same every time.
struct Template {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    Project (*build)();
};

std::span<const Template> allTemplates();

/// Null where there is none of that name.
const Template* findTemplate(std::string_view name);

} // namespace grandstand
