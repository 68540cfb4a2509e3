#include "core/edit/tables/TableImport.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/formats/tables/ValueParsing.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

/// A log of shots at `times`, which are parted by spaces.
Result<MatchLog> logOfShots(const QString& times, char separator) {
    std::string text = csvLine(std::vector<std::string>{"time", "event", "team"}, separator);
    for (const QString& time : times.split(' ')) {
        text += csvLine(std::vector<std::string>{time.toStdString(), "shot", "home"}, separator);
    }
    return parseMatchLog(text, {105, 68});
}

} // namespace

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void theOtherCellsSettleATime_data() {
        QTest::addColumn<QString>("times");
        QTest::addColumn<char>("separator");
        QTest::addColumn<QList<double>>("seconds");
        const auto row = [](const char* times, char separator, const QList<double>& seconds) {
            QTest::addRow("%s parted by %d", times, separator) << times << separator << seconds;
        };
        row("0 900 1,300 2,750", ',', {0, 900, 1300, 2750});
        row("0 900 1.300 2.750", ';', {0, 900, 1300, 2750});
        row("0.5 1,375", ',', {0.5, 1375});
        row("0,5 1,375", ',', {0.5, 1.375});
        row("0,5 1.375", ';', {0.5, 1375});
        row("0.5 1.375", ';', {0.5, 1.375});
        row("1,375 2,750.25", '\t', {1375, 2750.25});
        row("1.375 2.750,25", '\t', {1375, 2750.25});
        row("1'375 2\u202f750,25", ';', {1375, 2750.25});
        row("1,375 45,125", ';', {1.375, 45.125});
        row("1.375 2.750", ',', {1.375, 2.75});
        row("00:00:00 02:30:00 45:30:00", ',', {0, 150, 2730});
        row("00:02:31 00:45:00 01:30:00", ',', {151, 2700, 5400});
        row("00:02:31.250 00:45:00.000", ',', {151.25, 2700});
        row("2:30 00:02:30.5", ',', {150, 150.5});
    }

    void theOtherCellsSettleATime() {
        QFETCH(QString, times);
        QFETCH(char, separator);
        QFETCH(QList<double>, seconds);
        const auto log = logOfShots(times, separator);
        VERIFY_OK(log);
        QList<double> read;
        for (const ScriptedEvent& event : log->events) {
            read += event.time;
        }
        QCOMPARE(read, seconds);
    }

    void aTimeThatCouldBeEitherIsRefusedWithItsCell_data() {
        QTest::addColumn<QString>("times");
        QTest::addColumn<char>("separator");
        QTest::addColumn<QString>("choices");
        const auto row = [](const char* times, char separator, const char* choices) {
            QTest::addRow("%s parted by %d", times, separator) << times << separator << choices;
        };
        row("0 1,300", ',', "1.3 or 1300");
        row("0 1,375", ';', "1.3750 or 1375");
        row("0 1.300", ';', "1.3 or 1300");
        row("0 1.300", '\t', "1.3 or 1300");
        row("900 1.250", ',', "1.25 or 1250");
        row("900 1,250", ';', "1.25 or 1250");
        row("0.5 1,300 2,5", ';', "1.3 or 1300");
        row("0 02:30:00", ',', "9000 or 150");
        row("00:00:09.5 01:00:00", ',', "3600 or 60");
        row("01:02:03 02:30:00 45:30:00", ',', "9000 or 150");
    }

    void aTimeThatCouldBeEitherIsRefusedWithItsCell() {
        QFETCH(QString, times);
        QFETCH(char, separator);
        QFETCH(QString, choices);
        VERIFY_REFUSED(logOfShots(times, separator), "row 3, column A (time)", choices.toStdString());
    }

    void misplacedSeparatorsMakeNoNumber() {
        for (const char* time : {"1,30,0", "12,34.5", "1.300,000.5", "0,300,000", "1,300'000", "-", ",", "1e"}) {
            VERIFY_REFUSED(logOfShots(time, ';'), "row 2, column A (time)", "is not a number");
        }
    }

    void seatsInMillimetresKeepTheirThousands() {
        const std::string english = "x (mm);y (mm);z (mm)\n-1,250;1,000;-40,400\n-750;1,000;-40,400\n";
        for (const std::string& text :
             {std::string("x (mm),y (mm),z (mm)\n\"-1,250\",\"1,000\",\"-40,400\"\n-750,\"1,000\",\"-40,400\"\n"),
              QByteArray::fromStdString(english).replace(',', '.').toStdString(),
              QByteArray::fromStdString(english).replace(';', '\t').toStdString(),
              std::string("x (mm);y (mm);z (mm)\n-1 250;1 000 mm;-40.400,0\n-750;1.000;-40.400\n")}) {
            const auto list = parseSeatList(text);
            VERIFY_OK(list);
            VERIFY_WITHIN(glm::distance(list->entries.at(0).position, {-1.25F, 1, -40.4F}), 0, 1e-5);
            VERIFY_WITHIN(glm::distance(list->entries.at(1).position, {-0.75F, 1, -40.4F}), 0, 1e-5);
        }
        VERIFY_REFUSED(parseSeatList("x (mm),y (mm),z (mm)\n0,1.000,-40.400\n"), "row 2, column B", "1 or 1000");
        VERIFY_REFUSED(parseSeatList("x,y,z\n-750,0,0\n\"-1,250\",0,\"-40,400\"\n"), "row 3, column C", "x (cm)");
    }

    void aTableFollowsTheSameRule() {
        const auto goalAfter = [](const char* csv) {
            return applyTable(sampleProject(), vibrationTable, csv).map([](const Project& project) {
                return called(project.modes, "goal");
            });
        };
        QCOMPARE(goalAfter("mode;priority;period\ngoal;1.000;0,5\n").value().priority, 1000);
        QCOMPARE(goalAfter("mode;period\ngoal;1,125\n").value().period, 1.125);
        QCOMPARE(goalAfter("mode,duration\ngoal,01:30:00\n").value().duration, 90);
        VERIFY_REFUSED(goalAfter("mode,duration\ngoal,00:05:00\n"), "row 2, column B (duration)", "300 or 5");
    }

    void soDoesATypedField() {
        const Parameter& time = *schemaOf<ScriptedEvent>().parameter("time");
        for (const auto& [typed, seconds] : {std::pair("1,300.5", 1300.5),
                                             {"1.300,5 s", 1300.5},
                                             {"1.300", 1.3},
                                             {"45:30:00", 2730},
                                             {"1:02:03", 3723}}) {
            QCOMPARE(std::get<double>(parseValue({}, time, typed).value()), seconds);
        }
        VERIFY_REFUSED(parseValue({}, time, "02:30:00"), "9000 or 150");
        QCOMPARE(std::get<double>(parseValue({}, *schemaOf<Scenario>().parameter("hour"), "19:30:00").value()), 19.5);
        QCOMPARE(std::get<double>(parseValue({}, *schemaOf<CrowdSettings>().parameter("seed"), "12,345").value()),
                 12345);
    }

    void whatGrandstandWritesReadsBack() {
        const Parameter& time = *schemaOf<ScriptedEvent>().parameter("time");
        QVERIFY(rc::check([&] {
            const auto thousandths = rc::gen::resize(100, rc::gen::inRange(0, 3000));
            std::vector<double> values;
            for (const int count : *rc::gen::container<std::vector<int>>(3, thousandths)) {
                values.push_back(count / *rc::gen::element(1.0, 100.0, 1000.0));
            }
            // Cells are copied with tabs, and traces are printed with commas and three decimals.
            for (const char separator : {'\t', ','}) {
                const auto cell = [&](double value) {
                    return separator == ',' ? QString::number(value, 'f', 3).toStdString()
                                            : unambiguousNumber(time, value);
                };
                NumberReader numbers(separator);
                for (const double value : values) {
                    numbers.observe(time, cell(value));
                }
                for (const double value : values) {
                    RC_ASSERT(numbers.read(time, cell(value)).value_or(-1) == value);
                }
            }
        }));
    }

    void aLastByteThatIsNotUtf8IsNotDropped() {
        const TempFolder scratch;
        VERIFY_REFUSED(readTextFile(scratch.write("seats.csv", "x,y,z,region\n0,0,0,caf\xe9")), "CSV UTF-8");
        QCOMPARE(readSeatList(scratch.write("seats.csv", "x,y,z,region\n0,0,0,café")).value().entries.at(0).region,
                 "café");
    }
};

QTEST_GUILESS_MAIN(NumbersTest)
#include "NumbersTest.moc"
