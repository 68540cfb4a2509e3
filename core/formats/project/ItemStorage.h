#pragma once

#include "core/formats/project/ProjectJson.h"

namespace grandstand {

/// How a project file holds one type of item. Most types take these defaults, and store just what their schema lists.
class ItemStorage {
public:
    virtual ~ItemStorage() = default;

    /// Reads a key that is neither a parameter nor a list. False where the type has no such key. Throws `Error`.
    virtual bool readKey(const std::string& /*key*/, const Json& /*value*/, const std::string& /*place*/,
                         Item& /*item*/) const {
        return false;
    }
    /// Fills in what the item's object, `json`, left out and the defaults do not cover.
    virtual void finishReading(const Json& /*json*/, Item& /*item*/) const {}

    /// Adds the keys that `readKey` reads, before and after the parameters.
    virtual void writeLeadingKeys(const Item& /*item*/, JsonLines& /*members*/) const {}
    virtual void writeTrailingKeys(const Item& /*item*/, JsonLines& /*members*/, std::size_t /*depth*/) const {}
    virtual bool writesParameter(const Item& /*item*/, const Parameter& /*parameter*/) const { return true; }
    virtual bool writesEmptyLists() const { return true; }

    /// Adds those keys to the type's JSON Schema.
    virtual void describeKeys(SchemaJson& /*properties*/) const {}
    /// Whether two items agree in what is stored besides the values of their parameters.
    virtual bool sameBesidesParameters(const Item& /*first*/, const Item& /*second*/) const { return true; }
};

} // namespace grandstand
