#pragma once

#include <QSplitter>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace grandstand {

/// A window on the manual that is installed with the programs, with a list of its pages and a search.
class Manual : public QSplitter {
public:
    explicit Manual(QWidget* window);

    /// `page` is a file's name, such as "tutorial.md".
    void showPage(const QString& page);

private:
    void listPages();
    /// Leaves in the list only the pages that hold the words sought.
    void filterPages();
    /// Goes on into the next listed page.
    void findNext();

    QLineEdit* m_search;
    QLabel* m_nothing;
    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace grandstand
