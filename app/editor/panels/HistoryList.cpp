#include "app/editor/panels/HistoryList.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

namespace grandstand {

HistoryList::HistoryList(Document& document) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(1);
    connect(this, &QListWidget::currentRowChanged, this, [&document](int row) {
        if (row >= 0) {
            document.goTo(row);
        }
    });
    connect(&document, &Document::historyChanged, this, [this, &document] {
        const QSignalBlocker quiet(this);
        const UndoHistory& history = document.history();
        const auto position = static_cast<int>(history.position());
        while (count() > std::ssize(history.steps())) {
            delete takeItem(count() - 1);
        }
        for (int row = 0; row < std::ssize(history.steps()); ++row) {
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            entry->setText(qt(history.steps()[row].label));
            entry->setForeground(row > position ? theme::dim.darker(130) : theme::text);
        }
        setCurrentRow(position);
    });
}

void HistoryList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace grandstand
