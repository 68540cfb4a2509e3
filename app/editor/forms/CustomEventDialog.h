#pragma once

#include "app/editor/forms/ItemDialog.h"

namespace grandstand {

/// What the menus call `askToAddCustomEvent`.
inline constexpr const char* newCustomEventText = "New custom event…";

inline bool askToAddCustomEvent(Document& document, const AfterAdding& after) {
    return askToAdd(document, "customEvents",
                    "A game posts the event by this name. The rules table says how the crowd answers it.", after);
}

} // namespace grandstand
