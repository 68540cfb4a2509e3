#pragma once

#include "app/editor/document/BackgroundBaker.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace grandstand {

/// Shows how far a long bake of the people's sprites has come, and offers to cancel it and then to resume it.
class SpriteBakeStatus : public QWidget {
public:
    explicit SpriteBakeStatus(BackgroundBaker& baking);

private:
    void refresh();

    BackgroundBaker& m_baking;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_button;
    QTimer m_poll;
};

} // namespace grandstand
