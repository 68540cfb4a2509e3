#include "core/project/schema/Item.h"

#include <algorithm>

namespace grandstand {

int ItemList::indexOf(const Id& id) const {
    const auto found = std::find_if(m_items->begin(), m_items->end(), [&](const auto& item) { return item->id == id; });
    return found == m_items->end() ? -1 : static_cast<int>(found - m_items->begin());
}

ItemList::Items& ItemList::ownItems() {
    if (m_items.use_count() > 1) {
        m_items = std::make_shared<Items>(*m_items);
    }
    return *m_items;
}

} // namespace grandstand
