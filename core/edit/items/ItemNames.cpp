#include "core/edit/items/ItemNames.h"

#include "core/base/Text.h"
#include "core/formats/tables/NameMatching.h"

#include <unordered_set>

namespace grandstand {

std::string withoutNumber(const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    return space != std::string::npos && name[space] == ' ' ? name.substr(0, space) : name;
}

std::string unusedName(const ItemList& list, const std::string& wanted) {
    // These spare a search of the list for each number that is taken.
    std::unordered_set<std::string_view> names;
    for (const Shared<Item>& item : list.items()) {
        names.insert(item->name);
    }
    const std::string stem = withoutNumber(wanted);
    std::string name = wanted;
    for (int number = 2; names.contains(name) || indexByName(list, name) >= 0; ++number) {
        name = stem + " " + std::to_string(number);
    }
    return name;
}

Result<> checkNewNames(const ItemList& before, const ItemList& after, Result<> (*checkName)(const std::string&)) {
    if (after.isSameAs(before)) {
        return {};
    }
    for (const Shared<Item>& item : after.items()) {
        if (const int was = before.indexOf(item->id); was >= 0 && before.items()[was]->name == item->name) {
            continue;
        }
        const std::string name = folded(item->name);
        if (auto allowed = checkName(item->name).and_then([&] { return checkName(name); }); !allowed) {
            return allowed;
        }
        for (const Shared<Item>& other : after.items()) {
            if (other != item && sameName(folded(other->name), name)) {
                return fail(inQuotes(item->name) + " is too like " + inQuotes(other->name));
            }
        }
    }
    return {};
}

std::string mirroredName(std::string name, Mirror axis) {
    using Words = std::array<std::string_view, 4>;
    const Words words =
        axis == Mirror::X ? Words{"East", "West", "-east", "-west"} : Words{"North", "South", "-north", "-south"};
    for (std::size_t from = 0; from < words.size(); ++from) {
        if (const std::size_t at = name.find(words[from]); at != std::string::npos) {
            return name.replace(at, words[from].size(), words[from ^ 1]);
        }
    }
    return name;
}

} // namespace grandstand
