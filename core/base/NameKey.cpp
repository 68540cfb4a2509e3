#include "core/base/NameKey.h"

namespace grandstand {

std::string nameKeyOf(std::string_view name) {
    std::string letters;
    for (const char letter : name) {
        if (letter != ' ' && (letters.empty() || (letter != '-' && letter != '_'))) {
            letters += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return letters;
}

} // namespace grandstand
