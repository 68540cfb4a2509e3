#include "core/characters/rig/JointMatching.h"

#include "core/base/Text.h"

#include <map>

namespace grandstand {
namespace {

constexpr std::string_view jointNameSeparators = " _-.";

/// The joints' names as they are compared: first whole, and then without their commonest first word.
std::array<std::vector<std::string>, 2> comparableNamesOf(std::span<const Joint> joints) {
    std::vector<std::string> names;
    std::map<std::string, int> firstWords;
    for (const Joint& joint : joints) {
        const std::string& name = names.emplace_back(inLowerCase(joint.name.substr(joint.name.find_last_of(":|") + 1)));
        ++firstWords[name.substr(0, name.find_first_of(jointNameSeparators))];
    }
    const auto commonest = std::ranges::max_element(firstWords, {}, [](const auto& word) { return word.second; });
    std::array<std::vector<std::string>, 2> spellings{names, names};
    for (std::string& name : spellings[1]) {
        name.erase(0, commonest->second > 1 && name.starts_with(commonest->first) ? commonest->first.size() : 0);
    }
    for (std::vector<std::string>& spelling : spellings) {
        for (std::string& name : spelling) {
            std::erase_if(name, [](char letter) { return jointNameSeparators.find(letter) != std::string_view::npos; });
        }
    }
    return spellings;
}

std::vector<int> matchesAmong(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    std::multimap<std::string, int> unmatched;
    for (int other = 1; other < std::ssize(others); ++other) {
        unmatched.emplace(others[other], other);
    }
    std::vector<int> matches(names.size(), -1);
    for (std::size_t joint = 1; joint < names.size(); ++joint) {
        if (const auto [first, last] = unmatched.equal_range(names[joint]); first != last) {
            matches[joint] = first->second;
            unmatched.erase(first);
        }
    }
    return matches;
}

} // namespace

std::vector<int> matchJointsByName(std::span<const Joint> joints, std::span<const Joint> others) {
    std::vector<int> best(joints.size(), -1);
    const auto otherSpellings = comparableNamesOf(others);
    for (const std::vector<std::string>& names : comparableNamesOf(joints)) {
        for (const std::vector<std::string>& otherNames : otherSpellings) {
            if (std::vector<int> matches = matchesAmong(names, otherNames);
                std::ranges::count(matches, -1) < std::ranges::count(best, -1)) {
                best = std::move(matches);
            }
        }
    }
    return best;
}

} // namespace grandstand
