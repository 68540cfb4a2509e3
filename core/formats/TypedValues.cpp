#include "core/formats/TypedValues.h"

#include "core/base/Text.h"
#include "core/formats/Csv.h"
#include "core/formats/Names.h"

#include <QRegularExpression>

#include <optional>

namespace grandstand {
namespace {

using Kind = Parameter::Kind;

/// Minutes:seconds or hours:minutes:seconds as seconds, or hours:minutes as hours, to a thousandth.
std::optional<double> parseClock(const QString& text, std::string_view unit) {
    static const QRegularExpression clock(R"(^(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$)");
    const auto match = clock.match(text);
    if (!match.hasMatch() || (unit != "s" && (unit != "h" || match.hasCaptured(1)))) {
        return std::nullopt;
    }
    const double sixtieths = 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() +
                             match.captured(3).replace(',', '.').toDouble();
    return std::round(1000 * (unit == "h" ? sixtieths / 60 : sixtieths)) / 1000;
}

Result<Value> parseNumber(const Parameter& parameter, const std::string& text) {
    static const QRegularExpression thousandsSpace(R"((?<=\d) (?=\d{3}(\D|$)))");
    QString digits = QString::fromStdString(folded(text)).trimmed().replace(QChar(0x2212), '-').remove(thousandsSpace);
    const bool percent = parameter.unit.empty() && digits.endsWith('%');
    const QString suffix = percent ? "%" : QString::fromUtf8(parameter.unit);
    if (digits.endsWith(suffix, Qt::CaseInsensitive)) {
        digits = digits.chopped(suffix.size()).trimmed();
    }
    if (const auto time = parseClock(digits, parameter.unit)) {
        return *time;
    }
    static const QRegularExpression grouped("^[1-9][0-9]{0,2}[.,][0-9]{3}$");
    // Fractions are shown with a point, so they must read back with one.
    if (grouped.match(digits).hasMatch() && (parameter.kind == Kind::Whole || digits.contains(','))) {
        const QString whole = QString(digits).remove(digits.size() - 4, 1);
        if (whole.toDouble() <= parameter.range.high) {
            return fail(inQuotes(text) + " may have a decimal mark or a thousands separator; write " +
                        whole.toStdString() + ", or change the number of decimals");
        }
    }
    bool isNumber = false;
    const double number = (digits.replace(',', '.') + (percent ? "e-2" : "")).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        return fail(inQuotes(text) + " is not a number" +
                    (parameter.unit.empty() ? "" : " (the unit is " + std::string(parameter.unit) + ")"));
    }
    return number;
}

Result<Value> parsePoint(const Parameter& parameter, const std::string& text) {
    // A comma between two digits is a decimal mark, unless nothing else separates the numbers.
    static const QRegularExpression apart(R"(,?\s+|\s*;\s*)");
    const QString typed = QString::fromStdString(folded(text)).trimmed();
    const QStringList parts = typed.contains(apart) ? typed.split(apart, Qt::SkipEmptyParts) : typed.split(',');
    if (parts.size() != 3) {
        return fail(inQuotes(text) + " is not three numbers, as X Y Z");
    }
    glm::dvec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        const auto number = parseNumber(parameter, parts[axis].toStdString());
        if (!number) {
            return number;
        }
        point[axis] = std::get<double>(*number);
    }
    return point;
}

Result<Value> parseReference(const ItemList& targets, const Parameter& parameter, const std::string& name) {
    if (const int index = indexByName(targets, name); index >= 0) {
        return targets.items()[index]->id;
    }
    if (!parameter.noneLabel.empty() && (name.empty() || sameName(name, parameter.noneLabel))) {
        return Id();
    }
    return fail(inQuotes(name) + " is not among the " + std::string(parameter.target));
}

Result<Value> parseUnchecked(const Path& path, const Parameter& parameter, const std::string& text) {
    const auto among = [&](std::span<const std::string_view> words) {
        const auto found = std::find_if(words.begin(), words.end(),
                                        [&](std::string_view word) { return sameName(word, folded(text)); });
        return found == words.end() ? std::string() : std::string(*found);
    };
    switch (parameter.kind) {
    case Kind::Whole:
    case Kind::Number:
        return parseNumber(parameter, text);
    case Kind::Point:
        return parsePoint(parameter, text);
    case Kind::Color:
        if (const auto color = parseColor(text)) {
            return *color;
        }
        return fail(inQuotes(text) + " is not a colour such as #c8202f");
    case Kind::Flag: {
        constexpr std::array<std::string_view, 6> words{"yes", "true", "1", "no", "false", "0"};
        if (among(words).empty()) {
            return fail(inQuotes(text) + " is neither yes nor no");
        }
        return !among(std::span(words).first(3)).empty();
    }
    case Kind::Choice:
        return among(parameter.choices).empty() ? text : among(parameter.choices);
    case Kind::Reference:
        return parseReference(targetsOf(path, parameter), parameter, unguardText(text));
    case Kind::Text:
        return unguardText(text);
    default:
        return fail(std::string(parameter.label) + " cannot be typed into a table");
    }
}

} // namespace

Result<Value> parseValue(const Path& path, const Parameter& parameter, const std::string& text) {
    return parseUnchecked(path, parameter, text).and_then([&](const Value& value) {
        return parameter.validate(value).map([&] { return value; });
    });
}

std::string cellOf(const Path& path, const Parameter& parameter) {
    const std::string text = textOf(path, parameter);
    return parameter.kind == Kind::Text || parameter.kind == Kind::Reference ? guardText(text) : text;
}

} // namespace grandstand
