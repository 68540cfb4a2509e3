#include "core/formats/project/storage/PictureStorage.h"

#include "core/project/items/People.h"

#include <algorithm>

namespace grandstand {
namespace {

class PictureStorage : public ItemStorage {
public:
    bool readKey(const std::string& key, const Json& value, const std::string& place, Item& item) const override {
        if (key != "rowPoses") {
            return false;
        }
        const auto isText = [](const Json& each) { return each.is_string(); };
        requireAt(value.is_array() && value.size() <= mostRows() && std::all_of(value.begin(), value.end(), isText),
                  place, "must be a list of at most " + std::to_string(mostRows()) + " ids of poses");
        static_cast<Picture&>(item).rowPoses = value.get<std::vector<Id>>();
        return true;
    }

    void writeTrailingKeys(const Item& item, JsonLines& members, std::size_t depth) const override {
        JsonLines ids;
        for (const Id& pose : static_cast<const Picture&>(item).rowPoses) {
            ids.push_back(valueJson(pose));
        }
        if (!ids.empty()) {
            members.push_back(memberJson("rowPoses", bracketedLines('[', ids, ']', depth)));
        }
    }

    void describeKeys(SchemaJson& properties) const override {
        properties["rowPoses"] = {{"type", "array"},
                                  {"items", {{"type", "string"}}},
                                  {"maxItems", mostRows()},
                                  {"description", "With a pose a row, the id of each row's pose. An empty id leaves "
                                                  "its row out. Without this list, the rows take the poses in order."}};
    }

    bool sameBesidesParameters(const Item& first, const Item& second) const override {
        return static_cast<const Picture&>(first).rowPoses == static_cast<const Picture&>(second).rowPoses;
    }

private:
    static std::size_t mostRows() {
        return static_cast<std::size_t>(schemaOf<Picture>().parameter("rows")->range.high);
    }
};

} // namespace

const ItemStorage& pictureStorage() {
    static const PictureStorage storage{};
    return storage;
}

} // namespace grandstand
