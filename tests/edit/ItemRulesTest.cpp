#include "core/edit/items/ItemRules.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemEditing.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

using namespace grandstand;

namespace {

void collectSchemas(const Schema& schema, std::set<const Schema*>& schemas) {
    schemas.insert(&schema);
    for (const ChildList& list : schema.lists) {
        collectSchemas(*list.schema, schemas);
    }
}

} // namespace

class ItemRulesTest : public QObject {
    Q_OBJECT

    Project m_project;

private slots:
    void menusAddEveryTypeButThoseThatAreFilledInOtherWays() {
        std::set<std::string_view> notAddable;
        const std::function<void(const Schema&)> visit = [&](const Schema& schema) {
            for (const ChildList& list : schema.lists) {
                if (!list.schema->isAddable) {
                    notAddable.insert(list.key);
                }
                visit(*list.schema);
            }
        };
        visit(schemaOf<Project>());
        QVERIFY(notAddable ==
                std::set<std::string_view>({"addresses", "bones", "cardDisplays", "clipFiles", "clips", "cuts",
                                            "deletedBlocks", "dismissedAreas", "hiddenParts", "lostBlocks",
                                            "lostStands", "models", "pictures", "recolorings", "textures"}));
    }

    void init() { m_project = sampleProject(); }

    void eachSetOfRulesIsFoundFromATypeOfTheProject() {
        std::set<const Schema*> schemas;
        collectSchemas(schemaOf<Project>(), schemas);
        QVERIFY(!allItemRules().empty());
        for (const ItemRules* rules : allItemRules()) {
            QVERIFY2(schemas.contains(&rules->schema()), rules->schema().noun.data());
            QVERIFY2(&rulesOf(rules->schema()) == rules, rules->schema().noun.data());
        }
    }

    void theGenericEditsNameNoType() {
        const QRegularExpression typed("\\.as<|edit<|schemaOf<(?!Project>|Placed>)|#include \"core/edit/(?!items/)");
        int files = 0;
        for (QDirIterator next(GRANDSTAND_SOURCE_DIR "/core/edit/items", QDir::Files); next.hasNext(); ++files) {
            QFile file(next.next());
            QVERIFY(file.open(QFile::ReadOnly));
            QVERIFY2(!typed.match(file.readAll()).hasMatch(), qPrintable(file.fileName()));
        }
        QVERIFY(files > 0);
    }

    void aTypeWithoutRulesIsAddedDuplicatedChangedAndRemoved() {
        const Id added = addItem(m_project, m_project.id, "profiles").value();
        VERIFY_OK(setParameter(m_project, added, *schemaOf<Profile>().parameter("trees"), std::string("low")));
        const Id copy = duplicateItem(m_project, added).value();
        QCOMPARE(m_project.profiles.find(copy)->name, m_project.profiles.find(added)->name + " 2");
        QVERIFY(m_project.profiles.find(copy)->trees == TreeQuality::Low);
        m_project.profile = copy;
        removeItem(m_project, copy);
        QVERIFY(m_project.profiles.find(copy) == nullptr && m_project.profile.empty());
    }

    void aStandComesWithABlockAndASpeciesWithATree() {
        const Id selected = addItemWithCompanions(m_project, m_project.id, "stands").value();
        QCOMPARE(m_project.stands[1].blocks.size(), 1U);
        QCOMPARE(m_project.stands[1].blocks[0].id, selected);
        const Id species = addItemWithCompanions(m_project, m_project.id, "species").value();
        QCOMPARE(m_project.trees.size(), 2U);
        QCOMPARE(m_project.trees[1].species, species);
    }

    void aCopiedStandIsShownUnlockedAndRenumbered() {
        edit<Stand>(m_project, "main").hidden = true;
        edit<Block>(m_project, "south").locked = true;
        const Id id = duplicateItem(m_project, "main").value();
        const Stand& copy = *m_project.stands.find(id);
        QVERIFY(!copy.hidden && !copy.blocks[1].locked);
        // The originals are numbers 2 and 5.
        QCOMPARE(std::pair(copy.blocks[0].number, copy.blocks[1].number), std::pair(6, 7));
    }

    void aDuplicatedTreeStandsACrownAside() {
        const Id copy = duplicateItems(m_project, std::array{Id("tree")}).value().front();
        QVERIFY(m_project.trees.find(copy)->position == m_project.trees[0].position + glm::dvec3(8, 0, 0));
    }

    void aLockedBlockKeepsItselfAndItsStandFromBeingDeleted() {
        edit<Block>(m_project, "south").locked = true;
        VERIFY_REFUSED(checkRemovable(m_project, std::array{Id("south")}), "Locked blocks");
        VERIFY_REFUSED(checkRemovable(m_project, std::array{Id("main")}), "Locked blocks");
        VERIFY_OK(checkRemovable(m_project, std::array{Id("north")}));
    }
};

QTEST_GUILESS_MAIN(ItemRulesTest)
#include "ItemRulesTest.moc"
