#include "tests/support/TestRenderer.h"

namespace grandstand {

TestRenderer::TestRenderer() {
    auto created = OffscreenRenderer::create();
    if (!created) {
        qFatal("%s", created.error().message.c_str());
    }
    m_offscreen = std::move(*created);
}

QImage TestRenderer::render(const Shared<Pack>& pack, const Frame& frame) {
    if (const auto drawn = m_offscreen->draw(pack, frame); !drawn) {
        qFatal("%s", drawn.error().message.c_str());
    }
    return m_offscreen->picture();
}

} // namespace grandstand
