#pragma once

#include "core/project/schema/Schema.h"
#include "core/runtime/match/Match.h"
#include "core/runtime/pack/PackLimits.h"

#include <optional>

namespace grandstand {

/// An event that the artist has added to the standard ones. It leaves the play as it is.
struct CustomEvent : Item {};

inline constexpr std::size_t maxCustomEvents = maxEvents - eventNames.size();

/// Names a standard event, or a custom one.
class EventReference {
public:
    EventReference(EventKind standard) : m_kind(standard) {}
    /// `key` is the name of a standard event, or else the id of a custom one.
    explicit EventReference(const std::string& key);

    std::string key() const;
    bool isCustom() const { return m_kind == firstCustomKind; }
    /// What it is to the play, which does not tell one custom event from another.
    EventKind kind() const { return m_kind; }
    /// Its number in a pack. Nothing for a custom event that `customEvents` lacks.
    std::optional<EventKind> kindAmong(const List<CustomEvent>& customEvents) const;
    /// Empty for a custom event that `customEvents` lacks.
    std::string nameAmong(const List<CustomEvent>& customEvents) const;

    bool operator==(const EventReference&) const = default;

private:
    static constexpr auto firstCustomKind = static_cast<EventKind>(eventNames.size());

    EventKind m_kind;
    Id m_custom;
};

/// The parameter "event" of a `T`.
template <class T>
Parameter eventParameter(std::string_view help) {
    return {.key = "event",
            .label = "Event",
            .help = help,
            .kind = Parameter::Kind::Reference,
            .choices = eventNames,
            .target = "customEvents",
            .get = [](const Item& item) -> Value { return static_cast<const T&>(item).event.key(); },
            .set = [](Item& item,
                      const Value& value) { static_cast<T&>(item).event = EventReference(std::get<Id>(value)); }};
}

template <>
const Schema& schemaOf<CustomEvent>();

} // namespace grandstand
