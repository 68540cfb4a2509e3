#include "preview/OffscreenRenderer.h"

#include "preview/gl/DriverChecks.h"
#include "preview/gl/OffscreenContext.h"
#include "preview/gl/Texture.h"

#include <QImage>
#include <QPainter>

namespace grandstand {
namespace {

constexpr int longestTileSide = 2048;

} // namespace

struct OffscreenRenderer::State {
    OffscreenContext surface{Renderer::surfaceFormat()};
    std::optional<Renderer> renderer;
};

OffscreenRenderer::OffscreenRenderer() : m_state(std::make_unique<State>()) {}

OffscreenRenderer::~OffscreenRenderer() {
    m_state->surface.makeCurrent();
}

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::create() {
    std::unique_ptr<OffscreenRenderer> offscreen(new OffscreenRenderer);
    if (!offscreen->m_state->surface.makeCurrent()) {
        return fail("OpenGL 3.3 is not available");
    }
    return offscreen;
}

Result<> OffscreenRenderer::draw(const Shared<Pack>& pack, const Frame& frame) {
    State& state = *m_state;
    return state.surface.bind({frame.drawnPart().size.x, frame.drawnPart().size.y}).and_then([&] {
        if (!state.renderer) {
            state.renderer.emplace();
        }
        auto drawn = state.renderer->draw(pack, frame);
        gl().glFinish();
        return drawn;
    });
}

Result<QImage> OffscreenRenderer::capture(const Shared<Pack>& pack, Frame frame,
                                          const std::function<bool(double)>& onTile) {
    if (!m_state->surface.makeCurrent()) {
        return fail("OpenGL 3.3 is not available");
    }
    const int largestTile = std::min(longestTileSide, largestFramebufferSide());
    const glm::ivec2 tiles = (frame.size + largestTile - 1) / largestTile;
    const glm::ivec2 size = (frame.size + tiles - 1) / tiles;
    QImage whole(frame.size.x, frame.size.y, QImage::Format_RGB32);
    constexpr const char* noMemory = "There is not enough memory for a picture of that size.";
    if (whole.isNull()) {
        return fail(noMemory);
    }
    for (int index = 0; index < tiles.x * tiles.y; ++index) {
        frame.tile = {glm::ivec2(index % tiles.x, index / tiles.x) * size, size};
        if (const auto drawn = draw(pack, frame); !drawn) {
            return tl::unexpected(drawn.error());
        }
        const QImage tile = picture();
        if (tile.isNull()) {
            return fail(noMemory);
        }
        QPainter(&whole).drawImage(frame.tile->origin.x, frame.size.y - frame.tile->origin.y - size.y, tile);
        if (!onTile((index + 1.0) / (tiles.x * tiles.y))) {
            return QImage();
        }
    }
    return whole;
}

QImage OffscreenRenderer::picture() {
    return m_state->surface.picture();
}

} // namespace grandstand
