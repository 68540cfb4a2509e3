#include "core/formats/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

using namespace grandstand;

class CustomEventsTest : public QObject {
    Q_OBJECT

private slots:
    void anEventGoesByItsNameFromTablesAndALogToThePack() {
        const TempFolder scratch;
        const std::string project = scratch.path("sample.grandstand");
        VERIFY_OK(saveProject(sampleProject(), project));
        for (const auto& [kind, csv] :
             {std::pair("custom-events", "custom event\nRed Card\n"),
              {"rules", "event,relation,mode\nred card,any,dismay\n"},
              {"match", "time,event,team\n0,kick-off,home\n10,RED CARD,away\n60,period-end,\n"}}) {
            RUN_CLI(imported, {"import", project, kind, scratch.write("table.csv", csv)});
        }
        RUN_CLI(exported, {"export", project, "-o", scratch.path("pack")});
        for (const std::string& input : {project, scratch.path("pack")}) {
            RUN_CLI(info, {"info", input, "--json"});
            VERIFY_SAYS(info.out, "\"Red Card\"", "\"head-in-hands\"");
            RUN_CLI(match, {"trace", input, "match"});
            VERIFY_SAYS(match.out, "10.000,1,Red Card,away,");
            for (const auto& [time, mode] : {std::pair("9", "watching"), {"14", "dismay"}}) {
                RUN_CLI(crowd, {"trace", input, "crowd", "--time", time});
                QCOMPARE(recordsIn(crowd.out).at(0).at("mode"), mode);
            }
        }
    }
};

QTEST_GUILESS_MAIN(CustomEventsTest)
#include "CustomEventsTest.moc"
