#include "app/editor/help/Manual.h"
#include "tests/editor/EditorDriver.h"

#include <QListWidget>
#include <QTextBrowser>

using namespace grandstand;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theManualIsSearchedAcrossItsPages() {
        EditorDriver artist(groundCalled("Ground"));
        Manual manual(artist.window.get());
        manual.findChild<QLineEdit*>("search")->setText("metrica");
        const auto* page = manual.findChild<QTextBrowser*>();
        QCOMPARE(page->source().fileName(), "matches.md");
        QCOMPARE(page->textCursor().selectedText(), "Metrica");
    }

    void theArtistsPagesComeInTheOrderOfTheWork() {
        EditorDriver artist(groundCalled("Ground"));
        const Manual manual(artist.window.get());
        const auto* contents = manual.findChild<QListWidget*>("contents");
        QStringList pages;
        for (int row = 0; row < contents->count(); ++row) {
            pages += contents->item(row)->data(Qt::UserRole).toString().remove(".md");
        }
        QCOMPARE(pages.mid(0, 22).join(' '),
                 "tutorial editor stands models finding-seats missing-seats reloading seat-lists painting crowd "
                 "characters sprites card-displays tables matches cameras trees planting files exporting glossary "
                 "command-line");
    }
};

QTEST_MAIN(ManualTest)
#include "ManualTest.moc"
