#pragma once

#include "core/base/Mesh.h"
#include "core/spatial/RayCaster.h"

#include <cstdint>

namespace grandstand {

/// Casts rays against the artist's models. These may be huge, so it is made anew only when they change.
class ModelRays {
public:
    /// A `draft` keeps the caster that there is.
    void update(const Scene& models, bool draft);

    /// Null where there are no models.
    const Shared<RayCaster>& caster() const { return m_caster; }
    /// Differs from one caster to the next.
    std::uint64_t key() const { return m_generation; }
    /// Whether the caster holds the models last given.
    bool isCurrent() const { return m_current; }

private:
    Scene m_models;
    Shared<RayCaster> m_caster;
    std::uint64_t m_generation = 0;
    bool m_current = true;
};

} // namespace grandstand
