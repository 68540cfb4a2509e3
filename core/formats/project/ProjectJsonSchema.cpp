#include "core/formats/project/ProjectJsonSchema.h"

#include "core/base/Text.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/storage/StorageByType.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

SchemaJson valueSchema(const Parameter& parameter) {
    using enum Parameter::Kind;
    const SchemaJson number{{"type", parameter.kind == Whole ? "integer" : "number"},
                            {"minimum", parameter.range.low},
                            {"maximum", parameter.range.high}};
    switch (parameter.kind) {
    case Flag:
        return {{"type", "boolean"}};
    case Whole:
    case Number:
        return number;
    case PlanPoint:
    case Point:
        return numbersSchema(number, parameter.kind == Point ? 3 : 2);
    case Choice:
        return {{"enum", std::vector<std::string>(parameter.choices.begin(), parameter.choices.end())}};
    case Color:
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    default:
        return {{"type", "string"}};
    }
}

/// Adds the definitions of the items within it to `definitions`.
SchemaJson itemSchema(const Schema& schema, SchemaJson properties, SchemaJson& definitions) {
    SchemaJson required = SchemaJson::array();
    for (const auto& entry : properties.items()) {
        required.push_back(entry.key());
    }
    for (const Parameter& parameter : schema.parameters) {
        SchemaJson& value = properties[std::string(parameter.key)] = valueSchema(parameter);
        value["description"] = std::string(parameter.help) +
                               (parameter.unit.empty() ? "" : " In " + std::string(parameter.unit) + ".") +
                               (parameter.target.empty() ? "" : " An id from " + std::string(parameter.target) + ".");
        if (parameter.kind == Parameter::Kind::Reference && !parameter.choices.empty()) {
            value["description"] =
                value["description"].get<std::string>() + " Or " + listAlternatives(parameter.choices) + ".";
        }
    }
    storageOf(schema).describeKeys(properties);
    for (const ChildList& list : schema.lists) {
        const std::string key(list.key);
        const SchemaJson id{{"id", {{"type", "string"}, {"minLength", 1}}}};
        const SchemaJson child = itemSchema(*list.schema, list.isPart() ? SchemaJson::object() : id, definitions);
        definitions[key] = child;
        const SchemaJson reference{{"$ref", "#/definitions/" + key}};
        properties[key] =
            list.isPart() ? reference : SchemaJson{{"type", "array"}, {"items", reference}, {"maxItems", list.limit}};
    }
    return {{"type", "object"}, {"required", required}, {"additionalProperties", false}, {"properties", properties}};
}

} // namespace

std::string projectJsonSchema() {
    SchemaJson definitions;
    SchemaJson whole{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Grandstand project"}};
    whole.update(itemSchema(schemaOf<Project>(),
                            {{"format", {{"const", projectFormat}}},
                             {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", projectVersion}}}},
                            definitions));
    const Parameter weight = weightParameters(standardPoses()).front();
    SchemaJson& weights = definitions["addresses"]["additionalProperties"] = valueSchema(weight);
    weights["description"] = "Any other key is an id from poses. " + std::string(weight.help);
    definitions["poses"]["description"] = "A project without this list has the eight standard poses.";
    whole["properties"]["poses"]["minItems"] = 1;
    whole["definitions"] = definitions;
    return whole.dump(1) + "\n";
}

} // namespace grandstand
