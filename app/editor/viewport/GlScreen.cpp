#include "app/editor/viewport/GlScreen.h"

#include "preview/Renderer.h"
#include "preview/gl/OffscreenContext.h"

#include <QOpenGLWidget>
#include <QPainter>

namespace grandstand {
namespace {

class ComposedScreen : public QOpenGLWidget, public GlScreen {
public:
    ComposedScreen(QWidget& parent, Hooks hooks) : QOpenGLWidget(&parent), m_hooks(std::move(hooks)) {
        setFormat(Renderer::surfaceFormat());
    }

    ~ComposedScreen() override { disconnect(m_ending); }

    QWidget& widget() override { return *this; }
    void redraw() override { update(); }
    void makeCurrent() override { QOpenGLWidget::makeCurrent(); }

protected:
    void initializeGL() override {
        m_ending = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, m_hooks.end);
        m_hooks.begin();
    }

    void paintGL() override { m_hooks.draw(); }

private:
    Hooks m_hooks;
    QMetaObject::Connection m_ending;
};

class CopiedScreen : public QWidget, public GlScreen {
public:
    CopiedScreen(QWidget& parent, Hooks hooks) : QWidget(&parent), m_hooks(std::move(hooks)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget& widget() override { return *this; }

    void redraw() override {
        m_picture = {};
        update();
    }

    void makeCurrent() override {
        if (m_surface) {
            m_surface->makeCurrent();
        }
    }

protected:
    /// Widgets that lie over it repaint it too, and cost no frame.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_picture.size() != size() * devicePixelRatio()) {
            m_picture = drawPicture();
            m_picture.setDevicePixelRatio(devicePixelRatio());
        }
        QPainter(this).drawImage(0, 0, m_picture);
    }

private:
    QImage drawPicture() {
        const bool isFirst = !m_surface;
        if (isFirst) {
            m_surface.emplace(Renderer::surfaceFormat());
        }
        if (isFirst && m_surface->makeCurrent()) {
            m_hooks.begin();
        }
        if (const auto bound = m_surface->bind(size() * devicePixelRatio()); !bound) {
            // A panel that is folded away has no size, and nothing to show.
            if (!size().isEmpty()) {
                m_hooks.fail(bound.error());
            }
            return {};
        }
        m_hooks.draw();
        return m_surface->picture();
    }

    Hooks m_hooks;
    std::optional<OffscreenContext> m_surface;
    QImage m_picture;
};

} // namespace

Graphics graphicsOnOffer() {
    static const Graphics found = [] {
        OffscreenContext trial(Renderer::surfaceFormat());
        return !trial.makeCurrent() ? Graphics::None : Renderer::isSoftware() ? Graphics::Software : Graphics::Card;
    }();
    return found;
}

GlScreen* makeScreen(QWidget& parent, const GlScreen::Hooks& hooks) {
    const QString asked =
        qEnvironmentVariable("GRANDSTAND_SCREEN", graphicsOnOffer() == Graphics::Software ? "copied" : "composed");
    GlScreen* screen =
        asked == "copied" ? static_cast<GlScreen*>(new CopiedScreen(parent, hooks)) : new ComposedScreen(parent, hooks);
    screen->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    screen->widget().setObjectName("screen");
    return screen;
}

} // namespace grandstand
