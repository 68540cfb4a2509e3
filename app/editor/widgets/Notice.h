#pragma once

#include <QLabel>
#include <QTimer>

namespace grandstand {

/// A message that floats over the top of its parent for a while, and goes at a click.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent);

    void tell(const QString& message, bool good);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer m_timer;
};

} // namespace grandstand
