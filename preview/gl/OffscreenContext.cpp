#include "preview/gl/OffscreenContext.h"

#include "preview/gl/DriverChecks.h"

#include <QImage>

namespace grandstand {

OffscreenContext::OffscreenContext(const QSurfaceFormat& format) {
    m_context.setFormat(format);
    if (m_context.create()) {
        m_surface.setFormat(m_context.format());
        m_surface.create();
        m_isUsable = m_context.makeCurrent(&m_surface) && m_context.format().version() >= format.version();
    }
}

OffscreenContext::~OffscreenContext() {
    makeCurrent();
}

bool OffscreenContext::makeCurrent() {
    return m_isUsable && m_context.makeCurrent(&m_surface);
}

Result<> OffscreenContext::bind(QSize size) {
    if (!makeCurrent()) {
        return fail("OpenGL 3.3 is not available");
    }
    try {
        if (!m_framebuffer || m_framebuffer->size() != size) {
            requireFramebufferSize(size);
            m_framebuffer.emplace(size, QOpenGLFramebufferObject::CombinedDepthStencil);
        }
        bindFramebuffer(*m_framebuffer);
    } catch (const Error& error) {
        m_framebuffer.reset();
        return tl::unexpected(error);
    }
    return {};
}

QImage OffscreenContext::picture() {
    makeCurrent();
    return m_framebuffer->toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace grandstand
