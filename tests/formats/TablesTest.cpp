#include "core/formats/tables/CrowdTableCsv.h"

#include "core/edit/tables/TableImport.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/ValueParsing.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

std::string bytesOf(const Project& project) {
    return encodeProject(project, "/");
}

Result<Project> imported(const Table& table, const std::string& bytes) {
    const TempFolder scratch;
    return importTable(sampleProject(), table, scratch.write("table.csv", bytes));
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void tablesPrintTheirColumns() {
        const Project project = sampleProject();
        QVERIFY(tableAsCsv(project, vibrationTable)
                    .starts_with("mode,amplitude,period,center,duration,spread,sync,shape,priority,blend,cards\n"
                                 "watching,0.02,4,1.3,0,0.5,0,cosine,0,1.6,no\n"));
        QVERIFY(tableAsCsv(project, addressTable)
                    .starts_with("mode,density,playback,rate,frameRate,watching,clapping,praying,arms-spread,fists-up,"
                                 "scarf-overhead,hands-joined,head-in-hands\nwatching,full,cycle,"));
        QVERIFY(tableAsCsv(project, ruleTable).starts_with("event,relation,mode,minimumPassion\ngoal,for,goal,0\n"));
    }

    void aPrintedTableChangesNothingAndFillsAnEmptyOne() {
        const Project project = sampleProject();
        Project rebuilt;
        for (const Table& table : allTables) {
            const std::string csv = tableAsCsv(project, table);
            QCOMPARE(bytesOf(imported(table, csv).value()), bytesOf(project));
            rebuilt = applyTable(rebuilt, table, csv).value();
            QCOMPARE(tableAsCsv(rebuilt, table), csv);
        }
    }

    void whatSpreadsheetsWriteReadsAsTheCleanFile_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray clean = "mode,period,sync,shape\ngoal,0.45,0.25,noise\nnear-miss,2,1,bounce\n";
        row("clean", clean);
        row("semicolons", QByteArray(clean).replace(',', ';'));
        row("tabs", QByteArray(clean).replace(',', '\t'));
        row("decimal commas", QByteArray(clean).replace(',', ';').replace('.', ','));
        row("quoted decimal commas", "mode,period,sync,shape\ngoal,\"0,45\",\"0,25\",noise\nnear-miss,2,1,bounce");
        row("byte order mark", "\xef\xbb\xbf" + clean);
        const QString wide = QChar(QChar::ByteOrderMark) + QString(clean).replace(',', '\t');
        row("Unicode text", QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2));
        row("Windows lines", QByteArray(clean).replace("\n", "\r\n"));
        row("old Mac lines", QByteArray(clean).replace('\n', '\r'));
        row("upper case", clean.toUpper());
        row("spaces", QByteArray(clean).replace(",", " , ").replace("\n", "\xc2\xa0\n "));
        row("empty rows", "\n" + QByteArray(clean).replace("\n", "\n\n,,,\n"));
        row("empty columns", "," + QByteArray(clean).replace("\n", ",,\n,"));
        row("title", "Vibration, second draft\nMode\n\n" + clean);
        row("separator hint", "sep=;\n" + QByteArray(clean).replace(',', ';'));
        row("columns in any order", "shape,sync,mode,period\nnoise,0.25,goal,0.45\nbounce,1,near-miss,2\n");
        row("labels and units", "Name,Period (s),Sync,Shape\nGoal,0.45 s,25%,Noise\nNear miss,2s,100 %,Bounce\n");
        row("exponents", "mode,period,sync,shape\ngoal,4.5E-01,.25,noise\nnear-miss,+2,1.000,bounce\n");
        row("full width", "mode,period,sync,shape\nｇｏａｌ,０．４５,２５％,ｎｏｉｓｅ\nnear-miss,２,１,bounce\n");
        row("notes",
            "mode,period,Remarks,sync,shape\ngoal,0.45,\"faster, 2nd try\",0.25,noise\nnear-miss,2,,1,bounce\n");
        row("header repeated", QByteArray(clean).replace("near", "mode,period,sync,shape\nnear"));
        row("empty cells", "mode,period,sync,shape,blend\ngoal,0.45,0.25,noise,\nnear-miss,2,1,bounce\nwave\n");
    }

    void whatSpreadsheetsWriteReadsAsTheCleanFile() {
        QFETCH(QByteArray, text);
        Project expected = sampleProject();
        const auto set = [&](const std::string& name, double period, double sync, Shape shape) {
            auto& mode = edit<Mode>(expected, Id(called(expected.modes, name).id));
            mode.period = period;
            mode.sync = sync;
            mode.shape = shape;
        };
        set("goal", 0.45, 0.25, Shape::Noise);
        set("near-miss", 2, 1, Shape::Bounce);
        const auto project = imported(vibrationTable, text.toStdString());
        VERIFY_OK(project);
        QCOMPARE(tableAsCsv(*project, vibrationTable), tableAsCsv(expected, vibrationTable));
        QVERIFY(bytesOf(*project) == bytesOf(expected));
    }

    void badInputIsReportedByRowAndColumn_data() {
        QTest::addColumn<int>("table");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* text, const char* place, const char* cause, int table = 0) {
            QTest::newRow(name) << table << QByteArray(text) << place << cause;
        };
        row("period of zero", "mode,period\nwave,3\ngoal,0\n", "row 3, column B (period)", "from 0.05 to 120 s");
        row("after a title", "Title\r\n\r\nmode;period\r\n\r\ngoal;0\r\n", "row 5, column B", "out of range");
        row("no number", "mode,period,sync\ngoal,1,fast\n", "row 2, column C (sync)", "\"fast\" is not a number");
        row("nan", "mode,period\ngoal,nan\n", "row 2, column B", "not a number");
        row("spreadsheet error", "mode,period\ngoal,#DIV/0!\n", "row 2, column B", "not a number");
        row("other unit", "mode,amplitude\ngoal,1 cm\n", "row 2, column B", "not a number (the unit is m)");
        row("other unit in heading", "mode,period (ms)\ngoal,50\n", "row 1, column B", "its unit is s");
        row("unknown column", "mode,speed\ngoal,1\n", "row 1, column B (speed)", "unknown column");
        row("column twice", "mode,period,Period\ngoal,1,2\n", "row 1, column C", "twice");
        row("no key column", "period,sync\n1,0\n", "row 1", "no column \"mode\"");
        row("no key", "mode,period\n,1\n", "row 2, column A", "is empty");
        row("row twice", "mode,period\ngoal,1\nGoal,2\n", "row 3", "same mode as row 2");
        row("bare decimal comma", "mode,period\ngoal,1,5\n", "row 2, column C", "semicolons");
        row("thousands or decimals", "mode,priority\ngoal,1.000\n", "row 2, column B", "thousands separator");
        row("fraction", "mode,priority\ngoal,1.5\n", "row 2, column B", "not a whole number");
        row("half a number among notes", "mode,amplitude,notes\ngoal,0,45,\n", "row 2", "decimal commas");
        row("unknown shape", "mode,shape\ngoal,saw\n", "row 2, column B", "cosine, bounce or noise");
        row("note below", "mode,period\ngoal,1\n\nChecked by Ana\n", "row 4", "if it is a note");
        row("open quotation", "mode,period\n\"goal,1\nwave,2\n", "row 2", "never closed");
        row("no header", "goal,1\n", "", "no header row");
        row("empty", "", "", "no header row");
        row("Windows-1252", "mode,period\nol\xe9,1\n", "", "CSV UTF-8");
        row("unknown mode", "mode,density,rate\nconga,full,1\n", "row 2, column A", "not among the modes", 1);
        row("negative weight", "mode,clapping\ngoal,-1\n", "row 2, column B", "from 0 to 100", 1);
        row("unknown event", "event,relation,mode\nriot,for,goal\n", "row 2, column A", "not one of", 2);
        row("new rule without a mode", "event,relation\nshot,for\n", "row 2", "needs a mode", 2);
    }

    void badInputIsReportedByRowAndColumn() {
        QFETCH(int, table);
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        constexpr std::array tables{vibrationTable, addressTable, ruleTable};
        VERIFY_REFUSED(imported(tables[table], text.toStdString()), "table.csv: " + place.toStdString(),
                       cause.toStdString());
    }

    void limitsAreHeld() {
        std::string csv = "mode,period\n";
        for (int index = 0; index < 54; ++index) {
            csv += "own " + std::to_string(index) + ",1\n";
        }
        QCOMPARE(imported(vibrationTable, csv).value().modes.size(), 64U);
        VERIFY_REFUSED(imported(vibrationTable, csv + "one more,1\n"), "row 56", "limit of 64");
        VERIFY_REFUSED(imported(vibrationTable, "mode,period\n" + std::string(1001, 'x') + ",1"), "row 2",
                       "1000 bytes");
        VERIFY_REFUSED(imported(vibrationTable, csv + std::string(1 << 20, '\n')), "limit of 1 MB");
    }

    void addressesAreMatchedByModeAndDensity() {
        const Project project =
            imported(addressTable, "Mode;Density;Arms spread;Playback\nGOAL;Full;7,5;hold\ngoal;sparse;2;\n").value();
        const Id goal = called(project.modes, "goal").id;
        QCOMPARE(project.addresses.size(), sampleProject().addresses.size() + 1);
        QVERIFY(project.addressOf(goal, Density::Full)->weights ==
                (PoseWeights{{"clapping", 1}, {"arms-spread", 7.5}, {"fists-up", 5}, {"scarf-overhead", 2}}));
        QVERIFY(project.addressOf(goal, Density::Full)->playback == Playback::Hold);
        QVERIFY(project.addressOf(goal, Density::Sparse)->weights == (PoseWeights{{"arms-spread", 2}}));
    }

    void rulesWithOneKeyAreMatchedInOrder() {
        const std::string csv = "event,relation,mode,minimum passion\ngoal,for,applause,\nGoal,For,chant,90%\n";
        const Project project = imported(ruleTable, csv).value();
        const std::string printed = tableAsCsv(project, ruleTable);
        VERIFY_SAYS(printed, "minimumPassion\ngoal,for,applause,0\n");
        QVERIFY(printed.ends_with("\ngoal,for,chant,0.9\n"));
        QCOMPARE(tableAsCsv(applyTable(project, ruleTable, csv).value(), ruleTable), printed);
    }

    void namesMatchInAnyLetterCaseOfAnyScript() {
        const Project project = imported(vibrationTable, "mode,period\nolé,1\nвперёд,1\n").value();
        const Project again = applyTable(project, vibrationTable, "mode,period\nOLE\u0301,2\nВПЕРЁД,3\n").value();
        QCOMPARE(again.modes.size(), project.modes.size());
        QCOMPARE(called(again.modes, "olé").period, 2);
        QCOMPARE(called(again.modes, "вперёд").period, 3);
    }

    void formulaLikeNamesStayText() {
        Project project = sampleProject();
        const std::vector<std::pair<std::string, std::string>> cells{
            {"=1+1", "'=1+1"},   {"+5", "'+5"},   {"-goal", "'-goal"},         {"@home", "'@home"},
            {"'=own", "''=own"}, {" =2", "' =2"}, {"=A(1,2)", "\"'=A(1,2)\""}, {"a;=b", "\"a;=b\""}};
        for (const auto& [name, cell] : cells) {
            edit<Mode>(project, Id(project.rules[0].mode)).name = name;
            for (const Table& table : {vibrationTable, addressTable, ruleTable}) {
                const std::string csv = tableAsCsv(project, table);
                VERIFY_SAYS(csv, (table.name == "rules" ? "goal,for," : "\n") + cell + ",");
                QVERIFY(bytesOf(applyTable(project, table, csv).value()) == bytesOf(project));
            }
        }
    }

    void namesThatLookLikeDatesOrNumbersStayText() {
        for (const std::string name :
             {"1-0", "3/4", "007", "1e5", "19:30", "50%", "March 1", "SEPT2", "true", "'1-0"}) {
            QCOMPARE(guardText(name), "'" + name);
            QCOMPARE(unguardText("'" + name), name);
        }
        for (const std::string name : {"2nd half", "goal 2", "march", "1-0 up", "'til dawn"}) {
            QCOMPARE(guardText(name), name);
            QCOMPARE(unguardText(name), name);
        }
    }

    void timesMayBeTypedAsOnAClock() {
        const Project project = sampleProject();
        const auto typed = [&](const Schema& schema, std::string_view key, const std::string& text) {
            return parseValue(pathTo(project, "project"), *schema.parameter(key), text);
        };
        const Schema& event = schemaOf<ScriptedEvent>();
        const Schema& scenario = schemaOf<Scenario>();
        QCOMPARE(std::get<double>(typed(event, "time", "0:30").value()), 30);
        QCOMPARE(std::get<double>(typed(event, "time", "75:02,5").value()), 4502.5);
        QCOMPARE(std::get<double>(typed(scenario, "hour", "19:30").value()), 19.5);
        QCOMPARE(std::get<double>(typed(scenario, "hour", "7:20 h").value()), 7.333);
        VERIFY_REFUSED(typed(event, "time", "0:75"), "not a number");
        VERIFY_REFUSED(typed(scenario, "hour", "24:30"), "out of range");
        VERIFY_REFUSED(typed(scenario, "windDirection", "1:30"), "not a number");
    }

    void anyNameAndNumberComeBackUnchanged() {
        QVERIFY(rc::check([] {
            const auto letter = rc::gen::elementOf(std::string("=+-@'\",;|\t\n ab1"));
            const std::string name =
                QString::fromStdString(*rc::gen::container<std::string>(letter)).trimmed().toStdString();
            RC_PRE(!name.empty());
            Project project;
            const double period = 0.05 + *rc::gen::inRange(0, 10000) / 97.0;
            project.modes.add({{"id", name}, {.period = period}});
            const Project read = applyTable({}, vibrationTable, tableAsCsv(project, vibrationTable)).value();
            RC_ASSERT(read.modes[0].name == name);
            RC_ASSERT(read.modes[0].period == period);
        }));
    }

    void onlyACommaIsInDoubtInAFraction() {
        const Project project = sampleProject();
        const Parameter& interval = *schemaOf<CrowdSettings>().parameter("waveInterval");
        QCOMPARE(std::get<double>(parseValue(pathTo(project, "crowd"), interval, "1.125").value()), 1.125);
        QCOMPARE(std::get<double>(parseValue(pathTo(project, "crowd"), interval, "1\u00a0125,5").value()), 1125.5);
        VERIFY_REFUSED(parseValue(pathTo(project, "crowd"), interval, "1,125"), "thousands separator");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "TablesTest.moc"
