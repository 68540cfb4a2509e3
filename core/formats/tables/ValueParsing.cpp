#include "core/formats/tables/ValueParsing.h"

#include "core/base/Text.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/NameMatching.h"

#include <QRegularExpression>

namespace grandstand {
namespace {

using Kind = Parameter::Kind;

QStringList coordinatesIn(const std::string& text) {
    // A comma between two digits is part of a number, unless nothing else separates the numbers.
    static const QRegularExpression apart(R"(,?\s+|\s*;\s*)");
    const QString typed = QString::fromStdString(folded(text)).trimmed();
    return typed.contains(apart) ? typed.split(apart, Qt::SkipEmptyParts) : typed.split(',');
}

Result<Value> parsePoint(const Parameter& parameter, const std::string& text, const NumberReader& numbers) {
    const QStringList parts = coordinatesIn(text);
    const bool inPlan = parameter.kind == Kind::PlanPoint;
    if (parts.size() != (inPlan ? 2 : 3)) {
        return fail(inQuotes(text) + (inPlan ? " is not two numbers, as X Z" : " is not three numbers, as X Y Z"));
    }
    glm::dvec3 point(0);
    for (int axis = 0; axis < parts.size(); ++axis) {
        const auto number = numbers.read(parameter, parts[axis].toStdString());
        if (!number) {
            return tl::unexpected(number.error());
        }
        point[axis] = *number;
    }
    return inPlan ? Value(glm::dvec2(point)) : Value(point);
}

Result<Value> parseReference(const ItemList& targets, const Parameter& parameter, const std::string& name) {
    if (const int index = indexByName(targets, name); index >= 0) {
        return targets.items()[index]->id;
    }
    if (!parameter.noneLabel.empty() && (name.empty() || sameName(name, parameter.noneLabel))) {
        return Id();
    }
    if (!parameter.choices.empty()) {
        std::vector names(parameter.choices.begin(), parameter.choices.end());
        for (const Shared<Item>& target : targets.items()) {
            names.emplace_back(target->name);
        }
        return fail(inQuotes(name) + " is not one of " + listAlternatives(names));
    }
    return fail(inQuotes(name) + " is not among the " + std::string(parameter.target));
}

Result<Value> parseUnchecked(const Path& path, const Parameter& parameter, const std::string& text,
                             const NumberReader& numbers) {
    const auto among = [&](std::span<const std::string_view> words) {
        const auto found = std::find_if(words.begin(), words.end(),
                                        [&](std::string_view word) { return sameName(word, folded(text)); });
        return found == words.end() ? std::string() : std::string(*found);
    };
    switch (parameter.kind) {
    case Kind::Whole:
    case Kind::Number:
        return numbers.read(parameter, text).map([](double number) { return Value(number); });
    case Kind::PlanPoint:
    case Kind::Point:
        return parsePoint(parameter, text, numbers);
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
        if (const std::string choice = among(parameter.choices); !choice.empty()) {
            return choice;
        }
        return parseReference(targetsOf(path, parameter), parameter, unguardText(text));
    case Kind::Text:
        return unguardText(text);
    default:
        return fail(std::string(parameter.label) + " cannot be typed into a table");
    }
}

} // namespace

Result<Value> parseValue(const Path& path, const Parameter& parameter, const std::string& text) {
    NumberReader numbers;
    observeValue(numbers, parameter, text);
    return parseValue(path, parameter, text, numbers);
}

Result<Value> parseValue(const Path& path, const Parameter& parameter, const std::string& text,
                         const NumberReader& numbers) {
    return parseUnchecked(path, parameter, text, numbers).and_then([&](const Value& value) {
        return parameter.validate(value).map([&] { return value; });
    });
}

void observeValue(NumberReader& numbers, const Parameter& parameter, const std::string& text) {
    if (parameter.kind == Kind::Number || parameter.kind == Kind::Whole) {
        numbers.observe(parameter, text);
    } else if (parameter.kind == Kind::Point || parameter.kind == Kind::PlanPoint) {
        for (const QString& coordinate : coordinatesIn(text)) {
            numbers.observe(parameter, coordinate.toStdString());
        }
    }
}

std::string cellOf(const Path& path, const Parameter& parameter) {
    const Value value = parameter.get(*path.back().item);
    if (const auto* number = std::get_if<double>(&value)) {
        return unambiguousNumber(parameter, *number);
    }
    if (const auto* place = std::get_if<glm::dvec2>(&value)) {
        return unambiguousNumber(parameter, place->x) + " " + unambiguousNumber(parameter, place->y);
    }
    if (const auto* point = std::get_if<glm::dvec3>(&value)) {
        return unambiguousNumber(parameter, point->x) + " " + unambiguousNumber(parameter, point->y) + " " +
               unambiguousNumber(parameter, point->z);
    }
    const std::string text = textOf(path, parameter);
    return parameter.kind == Kind::Text || parameter.kind == Kind::Reference ? guardText(text) : text;
}

} // namespace grandstand
