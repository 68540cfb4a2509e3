#include "app/editor/viewport/PackView.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "preview/Offscreen.h"

#include <QLabel>
#include <QOpenGLFunctions>
#include <QWheelEvent>

namespace grandstand {

PackView::PackView(Document& document) : m_document(document) {
    setFormat(Renderer::surfaceFormat());
}

PackView::~PackView() {
    releaseGraphics();
}

QWidget* PackView::standIn() {
    // An OpenGL widget that cannot get its context blanks the whole window, so ask first.
    const auto graphics = Offscreen::create();
    if (graphics) {
        return nullptr;
    }
    QLabel* label = plainLabel("There is no preview: " + qt(graphics.error().message) +
                                   "\n\nYou can still edit in the plan and the tables, save and export.",
                               "hint");
    label->setObjectName("noPreview");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(30);
    return label;
}

void PackView::releaseGraphics() {
    if (m_renderer) {
        disconnect(context(), nullptr, this, nullptr);
        makeCurrent();
        m_renderer.reset();
        emit releasing();
        doneCurrent();
    }
}

void PackView::setQuality(Quality quality) {
    m_quality = quality;
    update();
    emit qualityChanged();
}

void PackView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &PackView::releaseGraphics);
    m_renderer = std::make_unique<Renderer>();
    setQuality(m_quality.value_or(Renderer::isSoftware() ? Quality::Fast : Quality::Best));
}

void PackView::draw(const Shared<Pack>& pack, Frame frame, const std::function<void(const Frame&)>& overlay) {
    if (!pack) {
        context()->functions()->glClearColor(theme::well.redF(), theme::well.greenF(), theme::well.blueF(), 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const QSize pixels = size() * devicePixelRatio();
    frame.size = {pixels.width(), pixels.height()};
    frame.quality = quality();
    const auto drawn = m_renderer->draw(pack, frame, [&] {
        if (overlay) {
            overlay(frame);
        }
    });
    if (!drawn && std::exchange(m_failure, drawn.error().message) != drawn.error().message) {
        emit m_document.refused("The preview cannot be drawn: " + qt(m_failure));
    }
}

float PackView::zoomOf(const QWheelEvent& event) {
    return std::pow(0.85F, static_cast<float>(event.angleDelta().y()) / 120);
}

} // namespace grandstand
