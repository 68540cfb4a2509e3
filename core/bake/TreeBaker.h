#pragma once

#include "core/bake/Assets.h"
#include "core/runtime/Pack.h"

namespace grandstand {

/// Grows each species when it has changed, and plants the trees.
class TreeBaker {
public:
    void bake(const Project& project, Assets& assets, Pack& pack);

private:
    Pack::Species grow(const Species& species, Assets& assets);

    Cache<Pack::Species> m_species;
    Cache<Sheet> m_sheets;
};

} // namespace grandstand
