#include "app/editor/panels/Outliner.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/SampleProject.h"

#include <QComboBox>

using namespace grandstand;

namespace {

/// Such as "Stands/North/North 2", for each row that has none under it.
QStringList outlinedPaths(const EditorDriver& artist) {
    QStringList paths;
    for (QTreeWidgetItemIterator row(&artist.find<Outliner>(), QTreeWidgetItemIterator::NoChildren); *row != nullptr;
         ++row) {
        QStringList names;
        for (const QTreeWidgetItem* each = *row; each != nullptr; each = each->parent()) {
            names.prepend(each->text(0));
        }
        paths += names.join('/');
    }
    return paths;
}

void searchFor(EditorDriver& artist, const QString& text) {
    artist.press(Qt::Key_F, Qt::ControlModifier);
    auto& field = artist.find<QLineEdit>("outlinerSearch");
    QVERIFY(field.hasFocus());
    field.insert(text);
    QApplication::processEvents();
}

} // namespace

class OutlinerSearchTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsFoundInAnyCaseAndScript_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::newRow("words in any order") << "Upper Kop" << "kop UPP";
        QTest::newRow("Cyrillic") << "Трибуна" << "тРИБ";
        QTest::newRow("Greek final sigma") << "ΠΥΡΓΟΣ" << "πυργος";
        QTest::newRow("half-width kana") << "北スタンド" << "ｽﾀﾝﾄﾞ";
        QTest::newRow("combining accent") << "Süd" << "su\u0308d";
        QTest::newRow("no wildcards or markup") << "<b>a.*" << ".*";
    }
    void aNameIsFoundInAnyCaseAndScript() {
        QFETCH(const QString, name);
        QFETCH(const QString, typed);
        Project project = sampleProject();
        project.stands.edit(0).blocks.edit(1).name = name.toStdString();
        EditorDriver artist(project);
        searchFor(artist, typed);
        QCOMPARE(outlinedPaths(artist), QStringList{"Stands/Main/" + name});
    }

    void enterLeavesASpeciesOutOfItsTreesAndEscapeThenClears() {
        Project project = sampleProject();
        project.species.edit(0).name = "rowan";
        project.trees.add(project.trees[0]).id = "second";
        EditorDriver artist(project);
        searchFor(artist, "rowan");
        QCOMPARE(artist.find<QLabel>("outlinerCount").text(), "3 matches. Enter selects the 2 of the type \"tree\".");
        artist.press(Qt::Key_Return);
        QVERIFY(artist.workspace.document.selected() == std::vector<Id>({"tree", "second"}));
        artist.press(Qt::Key_Escape);
        QCOMPARE(artist.find<QLineEdit>("outlinerSearch").text(), "");
    }

    void escapeBringsBackTheRowsAsTheyWere() {
        EditorDriver artist(sampleProject());
        artist.find<Outliner>().findItems("Teams", Qt::MatchExactly).front()->setExpanded(true);
        const QStringList before = outlinedPaths(artist);
        searchFor(artist, "twig");
        QCOMPARE(outlinedPaths(artist), QStringList{"Species/sapling/Branches/Twig"});
        searchFor(artist, "no such thing");
        QCOMPARE(outlinedPaths(artist), QStringList());
        QVERIFY(artist.find<QLabel>("outlinerCount").text().startsWith("Nothing matches"));
        artist.press(Qt::Key_Escape);
        QCOMPARE(artist.find<QLineEdit>("outlinerSearch").text(), "");
        QCOMPARE(outlinedPaths(artist), before);
    }

    void enterSelectsEvenTheMatchesThatAreNotListed() {
        Project project = sampleProject();
        for (int index = 1; index < 700; ++index) {
            project.trees.add({{"tree" + std::to_string(index)}, "sapling", {index, 0, -80}});
        }
        EditorDriver artist(project);
        artist.find<QComboBox>("outlinerType").setCurrentText("tree");
        searchFor(artist, "sapling");
        QCOMPARE(artist.find<QLabel>("outlinerCount").text(), "700 matches, 500 listed. Enter selects all.");
        artist.press(Qt::Key_Return);
        QCOMPARE(artist.workspace.document.selected().size(), 700U);
        QCOMPARE(artist.find<Outliner>().selectedItems().size(), 500);
        artist.press(Qt::Key_Delete);
        QVERIFY(artist.project().trees.empty() && outlinedPaths(artist).isEmpty());
    }

    void theStatesFollowEditsAndUndo() {
        EditorDriver artist(threeBlocks());
        Document& document = artist.workspace.document;
        auto& state = artist.find<QComboBox>("outlinerState");
        const List<Block> blocks = artist.project().stands[0].blocks;
        state.setCurrentText("hidden");
        document.select(blocks[0].id);
        artist.trigger("Hide");
        document.select(blocks[1].id);
        artist.trigger("Lock");
        QCOMPARE(outlinedPaths(artist), QStringList{"Stands/North/North 1"});
        state.setCurrentText("locked");
        QCOMPARE(outlinedPaths(artist), QStringList{"Stands/North/North 2"});
        artist.trigger("Undo");
        QCOMPARE(outlinedPaths(artist), QStringList());

        artist.trigger("Undo");
        state.setCurrentText("with problems");
        for (const Id& id : {blocks[0].id, blocks[2].id}) {
            document.set(id, *schemaOf<Block>().parameter("aisle"), 0.7);
        }
        artist.settle();
        QCOMPARE(outlinedPaths(artist), (QStringList{"Stands/North/North 1", "Stands/North/North 3"}));
    }
};

QTEST_MAIN(OutlinerSearchTest)
#include "OutlinerSearchTest.moc"
