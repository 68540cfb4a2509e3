#include "core/formats/project/storage/BlockStorage.h"

#include "core/project/items/PaintLayers.h"

namespace grandstand {
namespace {

std::vector<SeatRun> listedIn(const Json& json, const std::string& place) {
    constexpr int mostRows = 1000;
    constexpr double largestSum = 50'000;
    requireAt(json.is_array(), place, "must be a list");
    std::vector<SeatRun> runs;
    for (const Json& run : json) {
        const std::string here = place + "/" + std::to_string(runs.size());
        requireAt(run.is_array() && run.size() == 5 && isCount(run[0]) && isCount(run[1]) && run[1] > 0, here,
                  "must be [row, count, first seat, last seat, their yaws]");
        const SeatRun read{.row = run[0].get<int>(),
                           .count = run[1].get<int>(),
                           .from = pointIn<glm::dvec3>(run[2], here),
                           .to = pointIn<glm::dvec3>(run[3], here),
                           .yaws = pointIn<glm::dvec2>(run[4], here)};
        requireAt(read.row < mostRows && (runs.empty() || read.row >= runs.back().row), here,
                  "rows must be in order, and below " + std::to_string(mostRows));
        requireAt(glm::length(read.from) + glm::length(read.to) + glm::length(read.yaws) < largestSum, here,
                  "is out of range");
        runs.push_back(read);
    }
    return runs;
}

Paint paintIn(const Json& json, const Layer& layer, const std::string& place) {
    requireAt(json.is_array(), place, "must be a list");
    Paint paint;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const Json& run = json[index];
        requireAt(run.is_array() && run.size() == 4 && isCount(run[0]) && isCount(run[1]) && isCount(run[2]) &&
                      run[2] > 0 && run[3].is_string() && layer.allows(run[3].get<std::string>()),
                  place + "/" + std::to_string(index),
                  "must be [row, first seat, count, " + std::string(layer.valueHelp()) + "]");
        paintOver(paint, {.row = run[0].get<int>(),
                          .first = run[1].get<int>(),
                          .count = run[2].get<int>(),
                          .value = run[3].get<Id>()});
    }
    return paint;
}

std::string paintJson(const Paint& paint, std::size_t depth) {
    JsonLines runs;
    for (const PaintRun& run : paint) {
        runs.push_back("[" + std::to_string(run.row) + ", " + std::to_string(run.first) + ", " +
                       std::to_string(run.count) + ", " + valueJson(run.value) + "]");
    }
    return bracketedLines('[', runs, ']', depth);
}

SchemaJson runsSchema(const char* description, const SchemaJson& cells) {
    return {{"type", "array"},
            {"description", description},
            {"items", {{"type", "array"}, {"items", cells}, {"minItems", cells.size()}, {"maxItems", cells.size()}}}};
}

class BlockStorage : public ItemStorage {
public:
    bool readKey(const std::string& key, const Json& value, const std::string& place, Item& item) const override {
        auto& block = static_cast<Block&>(item);
        if (const auto* layer = std::ranges::find(allLayers, key, &Layer::key); layer != allLayers.end()) {
            block.*(*layer)->paint = paintIn(value, **layer, place);
            return true;
        }
        if (key == "listed") {
            block.listed = listedIn(value, place);
            return true;
        }
        return false;
    }

    void writeTrailingKeys(const Item& item, JsonLines& members, std::size_t depth) const override {
        const auto& block = static_cast<const Block&>(item);
        JsonLines runs;
        for (const SeatRun& run : block.listed) {
            runs.push_back("[" + std::to_string(run.row) + ", " + std::to_string(run.count) + ", " +
                           valueJson(run.from) + ", " + valueJson(run.to) + ", " + valueJson(run.yaws) + "]");
        }
        if (!runs.empty()) {
            members.push_back(memberJson("listed", bracketedLines('[', runs, ']', depth)));
        }
        for (const Layer* layer : allLayers) {
            if (!(block.*layer->paint).empty()) {
                members.push_back(memberJson(layer->key, paintJson(block.*layer->paint, depth)));
            }
        }
    }

    void describeKeys(SchemaJson& properties) const override {
        const SchemaJson count{{"type", "integer"}, {"minimum", 0}};
        const SchemaJson number{{"type", "number"}};
        properties["listed"] =
            runsSchema("Evenly spaced seats: row, count, first and last position, and their yaws.",
                       {count, count, numbersSchema(number, 3), numbersSchema(number, 3), numbersSchema(number, 2)});
        for (const Layer* layer : allLayers) {
            properties[std::string(layer->key)] =
                runsSchema("Runs of row, first seat, count and value.", {count, count, count, {{"type", "string"}}});
        }
    }

    bool sameBesidesParameters(const Item& first, const Item& second) const override {
        return sameSeatData(static_cast<const Block&>(first), static_cast<const Block&>(second));
    }
};

} // namespace

const ItemStorage& blockStorage() {
    static const BlockStorage storage{};
    return storage;
}

} // namespace grandstand
