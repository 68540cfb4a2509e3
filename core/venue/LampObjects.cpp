#include "core/venue/LampObjects.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace grandstand {
namespace {

/// "flood" and "light" for "FloodLight_02".
std::vector<std::string> wordsOfName(const std::string& name) {
    std::vector<std::string> words;
    for (unsigned char last = ' '; const unsigned char letter : name) {
        if (std::isalpha(letter) != 0) {
            if (std::isalpha(last) == 0 || (std::islower(last) != 0 && std::isupper(letter) != 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(letter));
        }
        last = letter;
    }
    return words;
}

bool namesLamp(const std::string& name) {
    static const std::set<std::string> lampWords{"lamp",        "lamps",     "lights",     "flood",    "floodlight",
                                                 "floodlights", "spotlight", "spotlights", "luminaire"};
    // "Light" is also a shade, as in "Light grey", so it counts only among such words as these.
    static const std::set<std::string> fixtureWords{"light", "stadium", "pitch",    "field", "roof", "spot",
                                                    "panel", "bank",    "head",     "tower", "mast", "pole",
                                                    "rig",   "mat",     "material", "mesh",  "m",    "sm"};
    const std::vector<std::string> words = wordsOfName(name);
    return std::ranges::any_of(words, [](const std::string& word) { return lampWords.contains(word); }) ||
           (std::ranges::count(words, "light") > 0 &&
            std::ranges::all_of(words, [](const std::string& word) { return fixtureWords.contains(word); }));
}

/// Whether it shines, or is made of what does, without lighting the field.
bool isSignOrWindow(const ModelObject& object) {
    return std::ranges::any_of(wordsOfName(object.name + " " + object.material), [](const std::string& word) {
        const auto holds = [&](const char* part) { return word.find(part) != std::string::npos; };
        // The short ones are also parts of other words, such as "design" and "husky".
        return word.starts_with("sign") || word.starts_with("sky") ||
               std::ranges::any_of(std::array{"screen", "score", "board", "advert", "display", "window"}, holds);
    });
}

std::vector<const ModelObject*> objectsWhere(std::span<const ModelObject> objects, const auto& isWanted) {
    std::vector<const ModelObject*> wanted;
    for (const ModelObject& object : objects) {
        if (isWanted(object)) {
            wanted.push_back(&object);
        }
    }
    return wanted;
}

} // namespace

std::vector<const ModelObject*> objectsNamed(std::span<const ModelObject> objects, std::span<const std::string> names) {
    return objectsWhere(objects, [&](const ModelObject& object) {
        const std::string own = inLowerCase(object.name + "\n" + object.material);
        return std::ranges::any_of(
            names, [&](const std::string& name) { return own.find(inLowerCase(name)) != std::string::npos; });
    });
}

std::vector<const ModelObject*> objectsCalledLamps(std::span<const ModelObject> objects) {
    const auto likelihood = [](const ModelObject& object) {
        const bool byMaterial = namesLamp(object.material);
        return (byMaterial || namesLamp(object.name)) && !isSignOrWindow(object)
                   ? 1 + (byMaterial ? 1 : 0) + (object.emissive ? 2 : 0)
                   : 0;
    };
    std::map<std::size_t, int> best;
    std::vector<const ModelObject*> lamps;
    for (const ModelObject& object : objects) {
        if (const int own = likelihood(object); own > 0) {
            best[object.number] = std::max(best[object.number], own);
            lamps.push_back(&object);
        }
    }
    std::erase_if(lamps, [&](const ModelObject* object) { return likelihood(*object) < best[object->number]; });
    return lamps;
}

std::vector<const ModelObject*> objectsThatEmitLight(std::span<const ModelObject> objects) {
    return objectsWhere(objects, [](const ModelObject& object) { return object.emissive && !isSignOrWindow(object); });
}

} // namespace grandstand
