#include "app/editor/window/SpriteBakeStatus.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace grandstand {

SpriteBakeStatus::SpriteBakeStatus(BackgroundBaker& baking)
    : m_baking(baking), m_text(plainLabel()), m_bar(new QProgressBar), m_button(new QToolButton) {
    constexpr int pollMilliseconds = 100;
    setObjectName("spriteBake");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 6);
    m_bar->setStyleSheet("QProgressBar { border: none; background: " + theme::line.name() +
                         " } QProgressBar::chunk { background: " + theme::accent.name() + " }");
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setIconSize({12, 12});
    m_button->setFocusPolicy(Qt::TabFocus);
    // The status bar must not grow when this shows.
    m_button->setStyleSheet("padding: 0 3px");
    m_button->setFixedHeight(fontMetrics().height());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_text);
    row->addWidget(m_bar);
    row->addWidget(m_button);
    m_poll.setInterval(pollMilliseconds);
    connect(&m_poll, &QTimer::timeout, this, &SpriteBakeStatus::refresh);
    connect(&baking, &BackgroundBaker::busyChanged, this, &SpriteBakeStatus::refresh);
    connect(m_button, &QToolButton::clicked, this,
            [this] { m_baking.areSpritesCancelled() ? m_baking.resumeSprites() : m_baking.cancelSprites(); });
    refresh();
}

void SpriteBakeStatus::refresh() {
    const bool isCancelled = m_baking.areSpritesCancelled();
    const std::optional<double> share = m_baking.spriteShare();
    m_baking.isCurrent() ? m_poll.stop() : m_poll.start();
    m_text->setText(isCancelled ? "The people's sprites are not finished." : "Drawing sprites");
    m_bar->setVisible(!isCancelled);
    m_bar->setValue(qRound(100 * share.value_or(0)));
    m_button->setText(isCancelled ? "Resume" : "Cancel");
    m_button->setIcon(icon(isCancelled ? "play" : "close"));
    setVisible(isCancelled || share.has_value());
}

} // namespace grandstand
