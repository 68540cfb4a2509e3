#include "core/formats/tables/NumberReader.h"

#include "core/base/Text.h"
#include "core/formats/tables/NameMatching.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace grandstand {
namespace {

/// What a cell can stand for.
struct Spelling {
    /// With a lone mark as the decimal one, and the first of three parts of a time as hours.
    double value = 0;
    /// With that mark between thousands, or that part as minutes, where the form allows.
    std::optional<double> alternative;
    /// The decimal mark that `value` implies, or 0.
    char mark = 0;
    bool isClock = false;
    /// Such as "01:02:03", which is not what a spreadsheet makes of minutes and seconds.
    bool showsHours = false;
    /// Such as "01:02:03.250" or "00:45:00.000".
    bool hasHoursAndDecimals = false;
};

bool isAllDigits(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

std::optional<double> finiteNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool valid = error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
    return valid ? std::optional(number) : std::nullopt;
}

bool canLeadThousands(std::string_view digits) {
    return !digits.empty() && digits.size() <= 3 && digits.front() != '0';
}

/// The digits of a whole number that may have one kind of separator between its thousands.
std::optional<std::string> ungrouped(std::string_view whole) {
    const std::size_t first = std::min(whole.find_first_not_of("0123456789"), whole.size());
    std::string digits(whole.substr(0, first));
    if (first < whole.size() && !canLeadThousands(digits)) {
        return std::nullopt;
    }
    for (std::size_t at = first; at < whole.size(); at += 4) {
        const std::string_view group = whole.substr(at + 1, 3);
        if (whole[at] != whole[first] || group.size() != 3 || !isAllDigits(group)) {
            return std::nullopt;
        }
        digits += group;
    }
    return digits;
}

/// Scanned by hand, since a list of seats has millions of cells.
std::optional<Spelling> spellingOfDecimal(std::string_view text, bool percent) {
    const std::string sign = text.starts_with('-') ? "-" : "";
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::string_view mantissa = text.substr(0, text.find_first_not_of("0123456789.,' "));
    const std::string exponent = std::string(text.substr(mantissa.size())) + (percent ? "e-2" : "");
    const std::size_t last = mantissa.find_last_of(".,");
    const bool marked = last != std::string_view::npos;
    const bool hasFraction = marked && mantissa.find(mantissa[last]) == last;
    const std::string_view whole = hasFraction ? mantissa.substr(0, last) : mantissa;
    const std::string fraction(hasFraction ? mantissa.substr(last + 1) : "");
    const auto digits = ungrouped(whole);
    const auto value = digits ? finiteNumber(sign + *digits + "." + fraction + exponent) : std::nullopt;
    if (!value) {
        return std::nullopt;
    }
    Spelling spelling{*value};
    if (marked) {
        spelling.mark = (mantissa[last] == '.') == hasFraction ? '.' : ',';
    }
    if (canLeadThousands(whole) && fraction.size() == 3 && mantissa.size() == text.size()) {
        spelling.alternative = finiteNumber(sign + *digits + fraction + exponent);
    }
    return spelling;
}

/// Minutes:seconds or hours:minutes:seconds as seconds, or hours:minutes(:seconds) as hours, to a thousandth.
std::optional<Spelling> spellingOfClock(std::string_view text, std::string_view unit) {
    static const QRegularExpression clock(R"(^(?:(\d{1,9}):(?=[0-5]\d:))?(\d{1,9}):([0-5]\d)(?:[.,](\d+))?$)");
    const auto match = clock.match(QString::fromUtf8(text));
    if (!match.hasMatch() || (unit != "s" && unit != "h")) {
        return std::nullopt;
    }
    const bool hasThreeParts = match.hasCaptured(1);
    const double last = (match.captured(3) + "." + match.captured(4) + "0").toDouble();
    const double count = 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() + last;
    const double perUnit = unit == "s" ? 1 : hasThreeParts ? 3600 : 60;
    Spelling spelling{.value = std::round(1000 * count / perUnit) / 1000, .isClock = true};
    // A spreadsheet reads 2:30.5 rightly as minutes and seconds, even in a column where it takes 2:30 for hours.
    if (unit == "s" && hasThreeParts && count > 0) {
        spelling.showsHours = last > 0 && !match.hasCaptured(4);
        spelling.hasHoursAndDecimals = match.hasCaptured(4);
        spelling.alternative = last == 0 ? std::optional(count / 60) : std::nullopt;
    }
    return spelling;
}

std::optional<Spelling> spellingOf(std::string_view cell, std::string_view unit) {
    if (cell.find_first_not_of("0123456789.,-") == std::string_view::npos) {
        return spellingOfDecimal(cell, false);
    }
    QString text = QString::fromStdString(folded(std::string(cell))).trimmed();
    text.replace(QChar(0x2212), '-').replace(QChar(0x2019), '\'');
    const bool percent = unit.empty() && text.endsWith('%');
    const QString suffix = percent ? "%" : QString::fromUtf8(unit);
    const std::string bare =
        (text.endsWith(suffix, Qt::CaseInsensitive) ? text.chopped(suffix.size()).trimmed() : text).toStdString();
    return bare.find(':') == std::string::npos ? spellingOfDecimal(bare, percent) : spellingOfClock(bare, unit);
}

bool fitsColumn(const Parameter& column, double number) {
    return number >= column.range.low && number <= column.range.high &&
           (column.kind != Parameter::Kind::Whole || number == std::floor(number));
}

/// Whether thousands are far likelier in `column` than three decimals are.
bool isUsuallyWhole(const Parameter& column) {
    return column.kind == Parameter::Kind::Whole || column.unit == "mm" || column.unit == "cm";
}

Error ambiguityOf(const Parameter& column, std::string_view cell, const Spelling& spelling) {
    const std::string first = unambiguousNumber(column, spelling.value);
    const std::string second = formatNumber(spelling.alternative.value_or(0));
    if (spelling.isClock) {
        return {inQuotes(cell) + " may be hours, or minutes and seconds that a spreadsheet rewrote; write it in " +
                "seconds, as " + first + " or " + second};
    }
    return {inQuotes(cell) + " may have a decimal mark or a thousands separator; write " + first + " or " + second};
}

} // namespace

void NumberReader::observe(const Parameter& column, std::string_view cell) {
    const auto spelling = spellingOf(cell, column.unit);
    if (!spelling) {
        return;
    }
    const auto noteMark = [&](Signs& signs, bool shown) {
        (spelling->mark == '.' ? signs.first : signs.second) |= shown;
    };
    const double size = std::abs(spelling->value);
    if (spelling->isClock) {
        m_clocks.first |= spelling->showsHours;
        m_hasPreciseClocks |= spelling->hasHoursAndDecimals && !spelling->alternative;
        m_clocks.second |= spelling->alternative && !fitsColumn(column, spelling->value);
    } else if (spelling->alternative) {
        ColumnSigns& signs = m_columns[&column];
        noteMark(signs.padded, std::fmod(*spelling->alternative, 10) == 0);
        noteMark(signs.onlyFractions,
                 fitsColumn(column, spelling->value) && !fitsColumn(column, *spelling->alternative));
    } else if (spelling->mark != 0) {
        noteMark(m_plainMarks, true);
    } else if (size >= 100 && size < 1000) {
        m_columns[&column].hasBareHundreds = true;
    }
}

NumberReader::Signs NumberReader::decimalMarks() const {
    if (m_plainMarks.any()) {
        return m_plainMarks;
    }
    Signs byFormat;
    Signs byRange;
    for (const auto& [column, signs] : m_columns) {
        if (signs.hasBareHundreds) {
            // Where one mark parts the thousands, the other is the decimal mark.
            byFormat = {byFormat.first || signs.padded.second, byFormat.second || signs.padded.first};
        } else {
            byRange = {byRange.first || signs.onlyFractions.first, byRange.second || signs.onlyFractions.second};
        }
    }
    if (!byFormat.any()) {
        return byRange;
    }
    // People write "1.250" beside "900" too, so this sign is not trusted against the separator's usual mark.
    return {byFormat.first || pointIsUsual(), byFormat.second || m_separator == ';'};
}

Result<double> NumberReader::read(const Parameter& column, std::string_view cell) const {
    const auto spelling = spellingOf(cell, column.unit);
    if (!spelling) {
        return fail(inQuotes(cell) + " is not a number" +
                    (column.unit.empty() ? "" : " (the unit is " + std::string(column.unit) + ")"));
    }
    double number = spelling->value;
    if (const auto alternative = spelling->alternative) {
        Signs signs = spelling->isClock ? m_clocks : decimalMarks();
        signs.first |= spelling->hasHoursAndDecimals && m_hasPreciseClocks;
        if (signs.first != signs.second) {
            const bool isLiteral = spelling->mark == ',' ? signs.second : signs.first;
            number = isLiteral ? number : *alternative;
        } else if (!fitsColumn(column, number)) {
            number = fitsColumn(column, *alternative) ? *alternative : number;
        } else if (fitsColumn(column, *alternative) &&
                   (spelling->mark != '.' || !pointIsUsual() || signs.any() || isUsuallyWhole(column))) {
            return tl::unexpected(ambiguityOf(column, cell, *spelling));
        }
    }
    return column.validate(number).map([&] { return number; });
}

bool spellsNumber(std::string_view cell) {
    return spellingOf(cell, "").has_value();
}

std::string unambiguousNumber(const Parameter& column, double value) {
    const std::string text = formatNumber(value);
    const auto thousands = spellingOfDecimal(text, false).value_or(Spelling()).alternative;
    return thousands && fitsColumn(column, *thousands) ? text + "0" : text;
}

} // namespace grandstand
