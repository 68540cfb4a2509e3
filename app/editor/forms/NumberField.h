#pragma once

#include "core/project/schema/Schema.h"

#include <QLineEdit>

namespace grandstand {

/// A number that is typed, dragged sideways, or stepped with the arrow keys.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `suffix` is drawn dimly at the right.
    NumberField(const Parameter& parameter, QString suffix);

    /// Leaves alone what is being typed.
    void showValue(double value);

signals:
    void typed(const QString& text);
    void stepped(double value);
    void dragBegan();
    void dragged(double value);
    void dragEnded();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// `from` after some steps of a size that suits it, rounded to them.
    double afterSteps(double from, int steps) const;

    const Parameter& m_parameter;
    QString m_suffix;
    double m_value = 0;
    double m_pressedValue = 0;
    std::optional<int> m_pressedAt;
    bool m_dragging = false;
};

} // namespace grandstand
