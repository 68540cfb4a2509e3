#pragma once

#include "app/editor/models/RowBrush.h"
#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Tool.h"
#include "core/edit/trees/Planting.h"

#include <QAction>

namespace grandstand {

/// The tools and their settings. The plan and the preview hand it their left button, and it passes that to the tool in
/// use.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Workspace& workspace);

    const Tool& tool() const { return *m_tool; }
    bool isSelecting() const { return m_tool == m_tools.front().get(); }
    bool isBusy() const { return m_busy; }
    /// Whether the preview colours the seats too.
    bool showsSeatColors() const;
    /// Chooses `value` and a tool that paints. An empty one takes the eraser.
    void paintWith(const std::string& value);

    /// False leaves a drag to the view. If none follows, the view calls `click`.
    bool press(const Pointer& pointer);
    void click(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void draw(const OverlayPainter& overlay, const std::optional<Pointer>& pointer) const;

    Picker picker;
    Palette palette;
    SeatColors seats;
    Planting planting;
    RowBrushSettings rowBrushSettings;
    const BareAreas& bare;
    QList<QAction*> layoutTools;
    QList<QAction*> paintTools;
    /// One tree, a line, a scatter, and reeds.
    QList<QAction*> plantingTools;
    QList<QAction*> otherTools;
    QAction* rowBrush = nullptr;
    QAction* snap;
    QAction* heatMap;

signals:
    /// Escape was pressed, with nothing to cancel.
    void escaped();
    /// What it draws, or the tool in use, has changed.
    void changed();
    void paintPanelWanted();
    void plantingPanelWanted();
    void seatingPanelWanted();
    /// A tool that works on the ground has been taken up.
    void stadiumViewWanted();
    void seatChosen(const grandstand::Seat& seat, const QString& description);

protected:
    /// Takes the keys that reach a watched widget: Enter and Backspace for a drawing, and Escape to put the tool away.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* offer(std::unique_ptr<Tool> tool);
    void use(Tool& tool);
    /// Whether a dialog or a field has a gesture under way, which a tool must not disturb.
    bool isBlocked() const { return m_document.viewedPack() || (m_document.inGesture() && !m_busy); }
    void noteGesture();

    Document& m_document;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_tool = nullptr;
    QActionGroup* m_group;
    QAction* m_eraser = nullptr;
    /// The brush, lasso or fill: whichever was used last.
    QAction* m_painter = nullptr;
    bool m_snaps = true;
    bool m_busy = false;
};

} // namespace grandstand
