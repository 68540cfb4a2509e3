#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/viewport/GlScreen.h"
#include "preview/Renderer.h"

#include <QWidget>

class QLabel;

namespace grandstand {

/// A widget that draws packs, and keeps a renderer for as long as it has a context.
class PackView : public QWidget {
    Q_OBJECT

public:
    /// A failure to draw is explained in place of the picture.
    explicit PackView(Document& document);
    ~PackView() override;

    /// Until one is chosen: fast where the processor draws, and best elsewhere.
    Quality quality() const { return m_quality.value_or(Quality::Fast); }
    void setQuality(Quality quality);

    /// Asks for a new frame. `update` only repaints the last.
    void redraw() { m_screen->redraw(); }

    /// A label to show in place of any such widget where there is no OpenGL, or else null.
    static QWidget* standIn();

signals:
    void qualityChanged();
    /// The context is current, and about to go.
    void releasing();

protected:
    /// Called with the context current.
    virtual void paintGL() = 0;
    void resizeEvent(QResizeEvent* event) override;
    /// Sets the frame's size and quality. A null pack leaves the widget blank. See `Renderer::draw`.
    void draw(const Shared<Pack>& pack, Frame frame, const std::function<void(const Frame&)>& overlay = {},
              const std::function<void(const Frame&, const std::function<void()>&)>& seatMarks = {});
    void releaseGraphics();
    Document& document() const { return m_document; }
    FrameCost lastCost() const { return m_renderer->lastCost(); }

    /// How much a turn of the wheel multiplies the distance to the target.
    static float zoomOf(const QWheelEvent& event);

private:
    /// What a failure to draw may depend on. Trying is slow, so it waits until one of these changes.
    struct Attempt {
        Shared<Pack> pack;
        glm::ivec2 size{0};
        Quality quality = Quality::Fast;
        glm::vec3 eye{0};

        bool operator==(const Attempt&) const = default;
    };

    void beginGraphics();
    /// An empty `cause` shows the picture again.
    void showFailure(const std::string& cause);

    Document& m_document;
    GlScreen* m_screen;
    std::optional<Quality> m_quality;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Attempt> m_failed;
    QLabel* m_failure;
};

} // namespace grandstand
