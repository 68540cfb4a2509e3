#include "core/bake/ModelRays.h"

#include <algorithm>

namespace grandstand {

void ModelRays::update(const Scene& models, bool draft) {
    m_current = std::ranges::equal(models, m_models, [](const Piece& first, const Piece& second) {
        return first.model == second.model && first.transform == second.transform;
    });
    if (m_current || draft) {
        return;
    }
    m_caster.reset();
    if (!models.empty()) {
        m_caster = share(RayCaster(models));
    }
    m_models = models;
    ++m_generation;
    m_current = true;
}

} // namespace grandstand
