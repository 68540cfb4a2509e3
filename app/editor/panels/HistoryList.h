#pragma once

#include "app/editor/document/Document.h"

#include <QListWidget>

namespace grandstand {

/// Every undo step. A click goes back or forward to it.
class HistoryList : public QListWidget {
public:
    explicit HistoryList(Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace grandstand
