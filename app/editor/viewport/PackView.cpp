#include "app/editor/viewport/PackView.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/widgets/WheelNotches.h"
#include "preview/gl/Texture.h"

#include <QLabel>
#include <QWheelEvent>

namespace grandstand {

PackView::PackView(Document& document)
    : m_document(document),
      m_screen(makeScreen(*this, {[this] { beginGraphics(); }, [this] { paintGL(); }, [this] { releaseGraphics(); },
                                  [this](const Error& error) { showFailure(error.message); }})),
      m_failure(plainLabel()) {
    m_failure->setParent(this);
    m_failure->setObjectName("previewFailure");
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->setWordWrap(true);
    m_failure->setMargin(30);
    m_failure->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_failure->hide();
}

PackView::~PackView() {
    releaseGraphics();
}

QWidget* PackView::standIn() {
    // An OpenGL widget that cannot get its context blanks the whole window, so ask first.
    if (graphicsOnOffer() != Graphics::None) {
        return nullptr;
    }
    QLabel* label = plainLabel("There is no preview: OpenGL 3.3 is not available."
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
        m_screen->makeCurrent();
        m_renderer.reset();
        emit releasing();
    }
}

void PackView::setQuality(Quality quality) {
    m_quality = quality;
    redraw();
    emit qualityChanged();
}

void PackView::resizeEvent(QResizeEvent* /*event*/) {
    m_screen->widget().resize(size());
    m_failure->resize(size());
}

void PackView::beginGraphics() {
    m_renderer = std::make_unique<Renderer>();
    m_failed.reset();
    setQuality(m_quality.value_or(Renderer::isSoftware() ? Quality::Fast : Quality::Best));
}

void PackView::showFailure(const std::string& cause) {
    const QString text = cause.empty() ? QString() : "The preview cannot be drawn.\n\n" + qt(cause);
    // This is called while the window is being painted, when no widget may be shown.
    QMetaObject::invokeMethod(
        m_failure,
        [label = m_failure, text] {
            label->setText(text);
            label->setVisible(!text.isEmpty());
        },
        Qt::QueuedConnection);
}

void PackView::draw(const Shared<Pack>& pack, Frame frame, const std::function<void(const Frame&)>& overlay,
                    const std::function<void(const Frame&, const std::function<void()>&)>& seatMarks) {
    const QSize pixels = size() * devicePixelRatio();
    frame.size = {pixels.width(), pixels.height()};
    frame.quality = quality();
    const auto inFrame = [&](const std::function<void(const Frame&)>& extra) {
        return extra ? std::function<void()>([&] { extra(frame); }) : nullptr;
    };
    const auto marks = seatMarks ? Renderer::SeatMarks(std::bind_front(seatMarks, std::cref(frame))) : nullptr;
    if (const Attempt attempt{pack, frame.size, frame.quality, frame.view.eye}; attempt != m_failed) {
        const auto drawn = pack ? m_renderer->draw(pack, frame, marks, inFrame(overlay)) : Result<>();
        m_failed = drawn ? std::nullopt : std::optional(attempt);
        showFailure(drawn ? std::string() : drawn.error().message);
    }
    if (!pack || m_failed) {
        gl().glClearColor(theme::well.redF(), theme::well.greenF(), theme::well.blueF(), 1);
        gl().glClear(GL_COLOR_BUFFER_BIT);
    }
}

float PackView::zoomOf(const QWheelEvent& event) {
    return std::pow(0.85F, static_cast<float>(notchesOf(event).y()));
}

} // namespace grandstand
