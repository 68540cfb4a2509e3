#pragma once

#include <QSplitter>

class QTextBrowser;

namespace grandstand {

/// A window on the manual that is installed with the programs, with a list of its pages.
class Manual : public QSplitter {
public:
    explicit Manual(QWidget* window);

    /// `page` is a file's name, such as "tutorial.md".
    void showPage(const QString& page);

private:
    QTextBrowser* m_page;
};

} // namespace grandstand
