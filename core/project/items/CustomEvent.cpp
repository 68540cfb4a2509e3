#include "core/project/items/CustomEvent.h"

#include "core/project/schema/SchemaBuilder.h"

#include <algorithm>

namespace grandstand {

EventReference::EventReference(const std::string& key)
    : m_kind(static_cast<EventKind>(std::ranges::find(eventNames, key) - eventNames.begin())),
      m_custom(isCustom() ? key : Id()) {}

std::string EventReference::key() const {
    return isCustom() ? m_custom : std::string(eventNames[static_cast<std::size_t>(m_kind)]);
}

std::optional<EventKind> EventReference::kindAmong(const List<CustomEvent>& customEvents) const {
    const int index = isCustom() ? customEvents.indexOf(m_custom) : 0;
    return index < 0 ? std::nullopt : std::optional(static_cast<EventKind>(static_cast<int>(m_kind) + index));
}

std::string EventReference::nameAmong(const List<CustomEvent>& customEvents) const {
    if (!isCustom()) {
        return key();
    }
    const CustomEvent* event = customEvents.find(m_custom);
    return event != nullptr ? event->name : "";
}

template <>
const Schema& schemaOf<CustomEvent>() {
    static const Schema schema = SchemaBuilder<CustomEvent>("custom event").named().build();
    return schema;
}

} // namespace grandstand
