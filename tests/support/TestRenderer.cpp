#include "tests/support/TestRenderer.h"

namespace grandstand {

Studio::Studio() {
    auto created = Offscreen::create();
    if (!created) {
        qFatal("%s", created.error().message.c_str());
    }
    m_offscreen = std::move(*created);
}

QImage Studio::render(const Shared<Pack>& pack, const Frame& frame) {
    if (const auto drawn = m_offscreen->draw(pack, frame); !drawn) {
        qFatal("%s", drawn.error().message.c_str());
    }
    return m_offscreen->picture();
}

} // namespace grandstand
