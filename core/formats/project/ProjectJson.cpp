#include "core/formats/project/ProjectJson.h"

#include "core/base/Text.h"

namespace grandstand {
namespace {

struct JsonOf {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const { return formatNumber(number); }
    std::string operator()(const std::string& text) const {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    std::string operator()(Color color) const { return inQuotes(formatColor(color)); }
    std::string operator()(glm::dvec2 point) const {
        return "[" + formatNumber(point.x) + ", " + formatNumber(point.y) + "]";
    }
    std::string operator()(glm::dvec3 point) const {
        return "[" + formatNumber(point.x) + ", " + formatNumber(point.y) + ", " + formatNumber(point.z) + "]";
    }
};

} // namespace

void requireAt(bool holds, const std::string& place, const std::string& complaint) {
    if (!holds) {
        throw Error{place + ": " + complaint};
    }
}

bool isCount(const Json& json) {
    constexpr int countLimit = 1'000'000;
    return json.is_number() && json >= 0 && json < countLimit && json == std::floor(json.get<double>());
}

bool flagIn(const Json& json, const std::string& place) {
    requireAt(json.is_boolean(), place, "must be true or false");
    return json.get<bool>();
}

std::string valueJson(const Value& value) {
    return std::visit(JsonOf(), value);
}

std::string memberJson(std::string_view key, const std::string& json) {
    return inQuotes(key) + ": " + json;
}

std::string bracketedLines(char open, const JsonLines& lines, char close, std::size_t depth) {
    std::string text(1, open);
    for (const std::string& line : lines) {
        text += (&line == lines.data() ? "\n" : ",\n") + std::string(depth + 1, '\t') + line;
    }
    return text + (lines.empty() ? "" : "\n" + std::string(depth, '\t')) + close;
}

SchemaJson numbersSchema(const SchemaJson& each, int count) {
    return {{"type", "array"}, {"items", each}, {"minItems", count}, {"maxItems", count}};
}

} // namespace grandstand
