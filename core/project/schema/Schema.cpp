#include "core/project/schema/Schema.h"

#include "core/base/Text.h"
#include "core/performance/CacheKey.h"

namespace grandstand {
namespace {

constexpr std::size_t maxTextBytes = 1000;

template <class Described>
const Described* findByKey(const std::vector<Described>& all, std::string_view key) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Described& each) { return each.key == key; });
    return found == all.end() ? nullptr : &*found;
}

std::vector<double> numbersIn(const Value& value) {
    if (const auto* pair = std::get_if<glm::dvec2>(&value)) {
        return {pair->x, pair->y};
    }
    if (const auto* point = std::get_if<glm::dvec3>(&value)) {
        return {point->x, point->y, point->z};
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? std::vector{*number} : std::vector<double>();
}

} // namespace

Result<> Parameter::validate(const Value& value) const {
    for (const double number : numbersIn(value)) {
        if (std::isnan(number) || number < range.low || number > range.high) {
            return fail(formatNumber(number) + " is out of range: it must be " + rangeText());
        }
        if (kind == Kind::Whole && number != std::floor(number)) {
            return fail(formatNumber(number) + " is not a whole number");
        }
    }
    if (kind == Kind::Text && std::get<std::string>(value).size() > maxTextBytes) {
        return fail("is longer than the limit of " + std::to_string(maxTextBytes) + " bytes");
    }
    if (kind == Kind::Choice && !isChoice(std::get<std::string>(value))) {
        return fail(inQuotes(std::get<std::string>(value)) + " is not one of " + listAlternatives(choices));
    }
    return {};
}

std::string Parameter::rangeText() const {
    const std::string space = unit.empty() || unit == "°" ? "" : " ";
    return "from " + formatNumber(range.low) + " to " + formatNumber(range.high) + space + std::string(unit);
}

const Parameter* Schema::parameter(std::string_view key) const {
    return findByKey(parameters, key);
}

const ChildList* Schema::list(std::string_view key) const {
    return findByKey(lists, key);
}

std::uint64_t cacheKeyOf(const Item& item, const Schema& schema, bool deep) {
    CacheKey key;
    key.add(item.id);
    const auto addValues = [&](const Item& holder, std::span<const Parameter> parameters) {
        for (const Parameter& parameter : parameters) {
            std::visit([&](const auto& value) { key.add(value); }, parameter.get(holder));
        }
    };
    addValues(item, schema.parameters);
    for (const ChildList& list : deep ? std::span(schema.lists) : std::span<const ChildList>()) {
        const std::vector<Parameter> extras = list.extraParameters(item);
        for (const auto& child : list.in(item).items()) {
            addValues(*child, extras);
            key.add(cacheKeyOf(*child, *list.schema, true));
        }
    }
    return key.value();
}

} // namespace grandstand
