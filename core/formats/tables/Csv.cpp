#include "core/formats/tables/Csv.h"

#include "core/base/ConflictMarkers.h"
#include "core/formats/files/ReadAndWrite.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <csv.h>

namespace grandstand {
namespace {

/// Whether `text`, past any apostrophes and spaces, begins as a formula does.
bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// Whether a spreadsheet would store `text`, past any apostrophes, as a number, a date, a time or a truth value.
bool looksLikeValue(const std::string& text) {
    static const QRegularExpression value(
        R"(^[' ]*+(?:true|false|(?=.*\d)(?:[\d\s\p{Sc}/.,:%()+-]|(?<=\d)e|[ap]m|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|)"
        R"(apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember|t)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)++)$)",
        QRegularExpression::CaseInsensitiveOption);
    return value.match(QString::fromStdString(text)).hasMatch();
}

bool needsGuard(const std::string& text) {
    return looksLikeFormula(text) || looksLikeValue(text);
}

} // namespace

Result<Grid> parseCsv(std::string_view text, char separator) {
    const auto addCell = [](void* cell, std::size_t size, void* grid) {
        const QString read = QString::fromUtf8(static_cast<const char*>(cell), static_cast<qsizetype>(size));
        static_cast<Grid*>(grid)->back().push_back(read.trimmed().toStdString());
    };
    const auto addRow = [](int, void* grid) { static_cast<Grid*>(grid)->emplace_back(); };
    const QByteArray lines = QByteArray(text.data(), std::ssize(text)).replace("\r\n", "\n");
    Grid grid(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, lines.data(), lines.size(), addCell, addRow, &grid);
    // A stray quotation mark inside a cell is text, but one that is never closed swallows the rest.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, addCell, addRow, &grid) == 0;
    csv_free(&parser);
    if (!closed) {
        return fail("row " + std::to_string(grid.size()) + ": a quotation mark is never closed");
    }
    grid.pop_back();
    return grid;
}

std::string csvLine(std::span<const std::string> cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) {
            line += separator;
        }
        if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) {
            line += cell;
        } else {
            std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '"');
            csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
            line += quoted;
        }
    }
    return line + "\n";
}

std::string guardText(const std::string& text) {
    return needsGuard(text) ? "'" + text : text;
}

std::string unguardText(const std::string& cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
}

Result<std::string> readTextFile(const std::string& path, int maxMebibytes) {
    return readFile(path, maxMebibytes * mebibyte).and_then([](const std::string& bytes) -> Result<std::string> {
        // A decoder with state would hold back an unfinished last character, and never report it.
        QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                              QStringConverter::Flag::Stateless);
        const QString text = decode(bytes);
        if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)) {
            return fail("is not UTF-8 text; save it from the spreadsheet as \"CSV UTF-8\"");
        }
        std::string decoded = text.toStdString();
        return checkForConflicts(decoded).map([&] { return std::move(decoded); });
    });
}

} // namespace grandstand
