#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

inline constexpr Range unitRange{0, 1};
inline constexpr Range yawRange{-360, 360};
inline constexpr Range worldRange{-5000, 5000};

/// Writes the schema of `T`, a line a parameter. `member` is a pointer to a member of `T` or of one of its bases, or a
/// function from a `T` to a reference into it.
template <class T>
class SchemaBuilder {
public:
    using Text = std::string_view;
    using Kind = Parameter::Kind;

    explicit SchemaBuilder(Text noun) {
        m_schema.noun = noun;
        m_schema.create = []() -> std::shared_ptr<Item> { return std::make_shared<T>(); };
        m_schema.clone = [](const Item& item) -> std::shared_ptr<Item> {
            return std::make_shared<T>(static_cast<const T&>(item));
        };
    }

    SchemaBuilder& named() {
        return add({.key = "name", .label = "Name", .help = "What lists and packs call it.", .kind = Kind::Text},
                   &Item::name);
    }

    SchemaBuilder& section(Text heading) {
        m_section = heading;
        return *this;
    }

    /// A number, whole number or point, by the member's type.
    SchemaBuilder& number(Text key, Text label, auto member, Text unit, Range range, Text help) {
        using Member = MemberType<decltype(member)>;
        const Kind kind = std::is_same_v<Member, int>          ? Kind::Whole
                          : std::is_same_v<Member, glm::dvec2> ? Kind::PlanPoint
                          : std::is_same_v<Member, glm::dvec3> ? Kind::Point
                                                               : Kind::Number;
        return add({.key = key, .label = label, .help = help, .kind = kind, .unit = unit, .range = range}, member);
    }

    SchemaBuilder& flag(Text key, Text label, auto member, Text help) {
        return add({.key = key, .label = label, .help = help, .kind = Kind::Flag}, member);
    }
    SchemaBuilder& text(Text key, Text label, auto member, Text help) {
        return add({.key = key, .label = label, .help = help, .kind = Kind::Text}, member);
    }
    SchemaBuilder& color(Text key, Text label, auto member, Text help) {
        return add({.key = key, .label = label, .help = help, .kind = Kind::Color}, member);
    }

    SchemaBuilder& file(Text key, Text label, auto member, Kind kind, Text help) {
        return add({.key = key, .label = label, .help = help, .kind = kind}, member);
    }

    SchemaBuilder& reference(Text key, Text label, auto member, Text target, Text noneLabel, Text help) {
        return add({.key = key,
                    .label = label,
                    .help = help,
                    .kind = Kind::Reference,
                    .target = target,
                    .noneLabel = noneLabel},
                   member);
    }

    SchemaBuilder& choice(Text key, Text label, auto member, std::span<const Text> names, Text help) {
        Parameter parameter{.key = key, .label = label, .help = help, .kind = Kind::Choice, .choices = names};
        parameter.get = [=](const Item& item) -> Value {
            return std::string(names[static_cast<std::size_t>(std::invoke(member, static_cast<const T&>(item)))]);
        };
        parameter.set = [=](Item& item, const Value& value) {
            const auto index = std::find(names.begin(), names.end(), std::get<std::string>(value)) - names.begin();
            std::invoke(member, static_cast<T&>(item)) = static_cast<MemberType<decltype(member)>>(index);
        };
        return add(std::move(parameter));
    }

    /// One for each choice of the last parameter.
    SchemaBuilder& labelled(std::span<const Text> labels) {
        m_schema.parameters.back().choiceLabels = labels;
        return *this;
    }

    /// The last parameter means something only where `holds`.
    SchemaBuilder& only(std::function<bool(const T&)> holds) {
        m_schema.parameters.back().applies = [holds = std::move(holds)](const Item& item) {
            return holds(static_cast<const T&>(item));
        };
        return *this;
    }

    /// The item still works without the file of the last parameter.
    SchemaBuilder& mayBeAbsent() {
        m_schema.parameters.back().mayBeAbsent = true;
        return *this;
    }

    SchemaBuilder& qualifier(Text words) {
        m_schema.qualifier = words;
        return *this;
    }

    SchemaBuilder& title(decltype(Schema::title) titleOf) {
        m_schema.title = titleOf;
        return *this;
    }

    SchemaBuilder& notAddable() {
        m_schema.isAddable = false;
        return *this;
    }

    SchemaBuilder& notOutlined() {
        m_schema.isOutlined = false;
        return *this;
    }

    SchemaBuilder& derivedWhere(std::function<bool(const T&)> holds) {
        m_schema.isDerived = [holds = std::move(holds)](const Item& item) {
            return holds(static_cast<const T&>(item));
        };
        return *this;
    }

    /// `parameter` brings its own `get` and `set`.
    SchemaBuilder& add(Parameter parameter) {
        parameter.section = m_section;
        m_schema.parameters.push_back(std::move(parameter));
        return *this;
    }

    template <template <class> class Holder, class Child>
    SchemaBuilder& list(Text key, Text label, Holder<Child> T::* member, std::size_t limit = 1) {
        m_schema.lists.push_back(
            {.key = key,
             .label = label,
             .schema = &schemaOf<Child>(),
             .limit = limit,
             .in = [=](const Item& item) -> const ItemList& { return static_cast<const T&>(item).*member; }});
        return *this;
    }

    /// Gives the items of the last list their `extraParameters`.
    SchemaBuilder& withExtraParameters(std::vector<Parameter> (*parametersIn)(const T&)) {
        m_schema.lists.back().extraParameters = [=](const Item& owner) {
            return parametersIn(static_cast<const T&>(owner));
        };
        return *this;
    }

    Schema build() { return std::move(m_schema); }

private:
    template <class Pointer>
    using MemberType = std::remove_cvref_t<std::invoke_result_t<Pointer, T&>>;

    SchemaBuilder& add(Parameter parameter, auto member) {
        using Member = MemberType<decltype(member)>;
        using Stored = std::conditional_t<std::is_same_v<Member, int>, double, Member>;
        parameter.get = [=](const Item& item) -> Value {
            return static_cast<Stored>(std::invoke(member, static_cast<const T&>(item)));
        };
        parameter.set = [=](Item& item, const Value& value) {
            std::invoke(member, static_cast<T&>(item)) = static_cast<Member>(std::get<Stored>(value));
        };
        return add(std::move(parameter));
    }

    Schema m_schema;
    Text m_section;
};

} // namespace grandstand
