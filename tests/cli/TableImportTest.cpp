#include "core/formats/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

using namespace grandstand;

class TableImportTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("ground.grandstand");
    const std::string m_ruleHeader = "event,relation,mode,minimumPassion\n";

    std::string printed(const std::string& table) const { return runCli({"table", m_project, table}).out; }

    /// What the import says.
    std::string update(const std::string& table, const std::string& csv) const {
        return runCli({"import", m_project, table, m_scratch.write("table.csv", csv)}).err;
    }

    std::string replace(const std::string& table, const std::string& csv) const {
        return runCli({"import", m_project, table, m_scratch.write("table.csv", csv), "--replace"}).err;
    }

private slots:
    void init() {
        VERIFY_OK(saveProject(sampleProject(), m_project));
        QCOMPARE(update("vibration", "mode,priority\nultras,110\n"), "added mode \"ultras\": priority 110\n");
    }

    void aRuleForTheKeenestFansIsAddedOnce() {
        const std::string before = printed("rules");
        const std::string csv = m_ruleHeader + "goal,for,ultras,0.9\n";
        QCOMPARE(update("rules", csv), "added rule \"goal, for\": mode \"ultras\", minimumPassion 0.9\n");
        QCOMPARE(update("rules", csv), "");
        QCOMPARE(printed("rules"), before + "goal,for,ultras,0.9\n");
    }

    void oneEditedCellChangesItsRule() {
        const std::string before = printed("rules");
        QCOMPARE(update("rules", m_ruleHeader + "goal,for,goal,0.2\n"),
                 "changed rule \"goal, for\": minimumPassion from 0 to 0.2\n");
        QCOMPARE(update("rules", "event,relation,mode\ngoal,for,chant\n"),
                 "changed rule \"goal, for\": mode from \"goal\" to \"chant\"\n");
        QCOMPARE(printed("rules"), replaced(before, "goal,for,goal,0\n", "goal,for,chant,0.2\n"));
    }

    void anEditedExportBecomesTheTable() {
        update("rules", m_ruleHeader + "goal,for,ultras,0.9\n");
        const std::string start = printed("rules");
        for (const auto& [ordinary, keen] : {std::pair("ultras,0", "chant,0.9"),
                                             {"goal,0.9", "ultras,0.95"},
                                             {"chant,0.3", "ultras,0.9"},
                                             {"chant,0.3", "applause,0.5"}}) {
            replace("rules", start);
            const std::string edited = replaced(replaced(start, "for,ultras,0.9\n", "for," + std::string(keen) + "\n"),
                                                "goal,for,goal,0\n", "goal,for," + std::string(ordinary) + "\n");
            update("rules", edited);
            QCOMPARE(printed("rules"), edited);
        }
    }

    void aRuleTypedAboveTheOrdinaryOneLeavesThatAlone() {
        const std::string before = printed("rules");
        update("rules", replaced(before, m_ruleHeader, m_ruleHeader + "goal,for,ultras,0.9\n"));
        QCOMPARE(printed("rules"), before + "goal,for,ultras,0.9\n");
    }

    void replacingMakesEachTableEqualToItsFile() {
        for (const std::string table : {"rules", "addresses", "vibration"}) {
            const QStringList lines = QString::fromStdString(printed(table)).split('\n', Qt::SkipEmptyParts);
            const std::string csv = QStringList{lines[0], lines[3], lines[1], ""}.join('\n').toStdString();
            const QString said = QString::fromStdString(replace(table, csv));
            QCOMPARE(printed(table), csv);
            const QString noun = table == "rules" ? "rule" : table == "addresses" ? "address" : "mode";
            QCOMPARE(said.count("removed " + noun), lines.size() - 3);
            QVERIFY(said.contains("reordered the "));
        }
    }

    void replacingListsWhatWentWithARemovedMode() {
        QStringList lines = QString::fromStdString(printed("vibration")).split('\n');
        lines.removeIf([](const QString& line) { return line.startsWith("wave,") || line.startsWith("dismay,"); });
        VERIFY_SAYS(replace("vibration", lines.join('\n').toStdString()), "removed mode \"dismay\"",
                    "removed address \"dismay, full\"", "removed rule \"goal, against\": mode \"dismay\"",
                    "changed the crowd: waveMode from \"wave\" to none");
        RUN_CLI(checked, {"check", m_project});
    }

    void replacingResetsEmptyCellsAndKeepsAbsentColumns() {
        replace("vibration", "mode,period,priority\ngoal,,7\n");
        const CsvRecord goal = recordsIn(printed("vibration")).at(0);
        QCOMPARE(std::tuple(goal.number("period"), goal.number("priority"), goal.number("center")),
                 std::tuple(1.0, 7.0, 1.78));
    }

    void aFullTableCanBeReplacedByAnother() {
        for (const std::string stem : {"first ", "second "}) {
            std::string csv = "mode,period\n";
            for (int index = 0; index < 64; ++index) {
                csv += stem + std::to_string(index) + ",2\n";
            }
            replace("vibration", csv);
            QCOMPARE(recordsIn(printed("vibration")).at(63).at("mode"), stem + "63");
        }
    }

    void aFailedReplacementChangesNothing() {
        const std::string before = contentsOf(m_project);
        VERIFY_SAYS(replace("rules", m_ruleHeader + "goal,for,,0\n"), "row 2", "needs a mode");
        VERIFY_SAYS(replace("vibration", "mode,period\nconga,1\nConga,2\n"), "row 3", "same mode as row 2");
        VERIFY_SAYS(replace("seats", "x,y,z\n0,0,0\n"), "--replace is for");
        QVERIFY(contentsOf(m_project) == before);
    }
};

QTEST_GUILESS_MAIN(TableImportTest)
#include "TableImportTest.moc"
