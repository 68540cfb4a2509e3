#include "core/formats/tables/NameMatching.h"

#include "core/base/Text.h"

#include <QString>

#include <algorithm>

namespace grandstand {

std::string folded(const std::string& text) {
    return QString::fromStdString(text).normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
}

int indexByName(const ItemList& list, const std::string& name) {
    const auto& items = list.items();
    auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item->name == name; });
    if (found == items.end()) {
        found = std::find_if(items.begin(), items.end(), [wanted = folded(name)](const auto& item) {
            return sameName(folded(item->name), wanted);
        });
    }
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace grandstand
