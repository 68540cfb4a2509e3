#pragma once

#include "core/project/schema/Schema.h"

#include <nlohmann/json.hpp>

// Reading, writing and describing the values of a project file.

namespace grandstand {

using Json = nlohmann::json;
/// Part of the JSON Schema of project files.
using SchemaJson = nlohmann::ordered_json;
/// The members of an object or the entries of a list, as text.
using JsonLines = std::vector<std::string>;

/// Throws an `Error` that names `place`, unless it `holds`.
void requireAt(bool holds, const std::string& place, const std::string& complaint);

/// Whether it is a whole number from 0 to under a million. Some tools write 3 as 3.0.
bool isCount(const Json& json);

/// These throw `Error`.
bool flagIn(const Json& json, const std::string& place);

template <class Point>
Point pointIn(const Json& json, const std::string& place) {
    const auto isNumber = [](const Json& each) { return each.is_number(); };
    requireAt(json.is_array() && std::ssize(json) == Point::length() && std::all_of(json.begin(), json.end(), isNumber),
              place, "must be a list of " + std::to_string(Point::length()) + " numbers");
    Point point;
    for (int axis = 0; axis < Point::length(); ++axis) {
        point[axis] = json[axis].get<double>();
    }
    return point;
}

std::string valueJson(const Value& value);
std::string memberJson(std::string_view key, const std::string& json);
/// `lines` between two brackets, one a line, indented for `depth`.
std::string bracketedLines(char open, const JsonLines& lines, char close, std::size_t depth);

/// A list of `count` of `number`.
SchemaJson numbersSchema(const SchemaJson& number, int count);

} // namespace grandstand
