#pragma once

#include <QLabel>
#include <QTimer>

namespace grandstand {

/// A message that floats over the top of its parent for a while, and goes at a click.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent);

    /// Goes below `widget`, which is within the parent, where it would cover that.
    void keepClearOf(const QWidget* widget) { m_neighbour = widget; }

    void tell(const QString& message, bool good);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer m_timer;
    const QWidget* m_neighbour = nullptr;
};

} // namespace grandstand
