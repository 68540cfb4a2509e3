#include "tests/support/Cli.h"

#include <QProcess>

namespace grandstand {

CliRun runCli(const std::vector<std::string>& arguments, Screen screen) {
    QStringList words;
    for (const std::string& argument : arguments) {
        words += QString::fromStdString(argument);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (screen == Screen::Absent) {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(GRANDSTAND_CLI, words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

double CsvRecord::number(const std::string& heading) const {
    bool isNumber = false;
    const double value = QString::fromStdString(at(heading)).toDouble(&isNumber);
    return isNumber ? value : qQNaN();
}

std::vector<CsvRecord> recordsIn(const std::string& csv) {
    const QStringList lines = QString::fromStdString(csv).split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.value(0).split(',');
    std::vector<CsvRecord> records;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        CsvRecord& record = records.emplace_back();
        for (qsizetype column = 0; column < cells.size(); ++column) {
            record[headings.value(column).toStdString()] = cells[column].toStdString();
        }
    }
    return records;
}

} // namespace grandstand
