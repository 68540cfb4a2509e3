#include "preview/Offscreen.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>

namespace grandstand {

struct Offscreen::State {
    QOffscreenSurface surface;
    QOpenGLContext context;
    std::optional<Renderer> renderer;
    std::optional<QOpenGLFramebufferObject> framebuffer;

    bool makeCurrent() { return context.isValid() && context.makeCurrent(&surface); }
};

Offscreen::Offscreen() : m_state(std::make_unique<State>()) {}

Offscreen::~Offscreen() {
    m_state->makeCurrent();
}

Result<std::unique_ptr<Offscreen>> Offscreen::create() {
    std::unique_ptr<Offscreen> offscreen(new Offscreen);
    State& state = *offscreen->m_state;
    state.context.setFormat(Renderer::surfaceFormat());
    if (state.context.create()) {
        state.surface.setFormat(state.context.format());
        state.surface.create();
    }
    if (!state.makeCurrent() || state.context.format().version() < Renderer::surfaceFormat().version()) {
        return fail("OpenGL 3.3 is not available");
    }
    return offscreen;
}

Result<> Offscreen::draw(const Shared<Pack>& pack, const Frame& frame) {
    State& state = *m_state;
    state.makeCurrent();
    if (!state.renderer) {
        state.renderer.emplace();
    }
    if (const QSize size(frame.drawnPart().size.x, frame.drawnPart().size.y);
        !state.framebuffer || state.framebuffer->size() != size) {
        state.framebuffer.emplace(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    }
    if (!state.framebuffer->bind()) {
        return fail("The graphics driver cannot draw a picture of that size.");
    }
    auto drawn = state.renderer->draw(pack, frame);
    state.context.functions()->glFinish();
    return drawn;
}

Result<QImage> Offscreen::capture(const Shared<Pack>& pack, Frame frame, const std::function<bool(double)>& onTile) {
    constexpr int largestTile = 2048;
    const glm::ivec2 tiles = (frame.size + largestTile - 1) / largestTile;
    const glm::ivec2 size = (frame.size + tiles - 1) / tiles;
    QImage whole(frame.size.x, frame.size.y, QImage::Format_RGB32);
    if (whole.isNull()) {
        return fail("There is not enough memory for a picture of that size.");
    }
    for (int index = 0; index < tiles.x * tiles.y; ++index) {
        frame.tile = {glm::ivec2(index % tiles.x, index / tiles.x) * size, size};
        if (const auto drawn = draw(pack, frame); !drawn) {
            return tl::unexpected(drawn.error());
        }
        QPainter(&whole).drawImage(frame.tile->origin.x, frame.size.y - frame.tile->origin.y - size.y, picture());
        if (onTile && !onTile((index + 1.0) / (tiles.x * tiles.y))) {
            return QImage();
        }
    }
    return whole;
}

QImage Offscreen::picture() {
    m_state->makeCurrent();
    return m_state->framebuffer->toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace grandstand
