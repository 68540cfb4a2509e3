#include "app/editor/forms/DropDownChoices.h"

#include "app/editor/widgets/Text.h"

#include <unordered_map>
#include <unordered_set>

namespace grandstand {
namespace {

struct Choice {
    std::string_view label;
    std::string_view value;
};

/// `root` and all that grows from it.
std::unordered_set<std::string_view> subtreeOf(const Species& species, const Branch& root) {
    std::unordered_multimap<std::string_view, std::string_view> children;
    for (const Branch& branch : species.branches) {
        children.emplace(branch.parent, branch.id);
    }
    std::unordered_set<std::string_view> subtree;
    for (std::vector<std::string_view> open{root.id}; !open.empty();) {
        const std::string_view id = open.back();
        open.pop_back();
        if (subtree.insert(id).second) {
            for (auto [child, end] = children.equal_range(id); child != end; ++child) {
                open.push_back(child->second);
            }
        }
    }
    return subtree;
}

std::vector<Choice> offered(const Path& path, const Parameter& parameter) {
    std::vector<Choice> choices;
    for (const std::string_view choice : parameter.choices) {
        choices.push_back({choice, choice});
    }
    if (parameter.kind != Parameter::Kind::Reference) {
        return choices;
    }
    if (!parameter.noneLabel.empty()) {
        choices.push_back({parameter.noneLabel, ""});
    }
    std::unordered_set<std::string_view> barred;
    if (const auto* branch = path.back().as<Branch>()) {
        barred = subtreeOf(*path[path.size() - 2].as<Species>(), *branch);
        // A loop that came from a file or a paste must still show as it is.
        barred.erase(branch->parent);
    }
    for (const Shared<Item>& target : targetsOf(path, parameter).items()) {
        if (!barred.contains(target->id)) {
            choices.push_back({target->name, target->id});
        }
    }
    return choices;
}

} // namespace

QStringList choicesOf(const Path& path, const Parameter& parameter) {
    QStringList labels;
    for (const Choice& choice : offered(path, parameter)) {
        labels += qt(choice.label);
    }
    return labels;
}

int chosenIndex(const Path& path, const Parameter& parameter) {
    const std::vector<Choice> choices = offered(path, parameter);
    const auto found =
        std::ranges::find(choices, std::get<std::string>(parameter.get(*path.back().item)), &Choice::value);
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

Value chosenValue(const Path& path, const Parameter& parameter, int index) {
    return std::string(offered(path, parameter)[index].value);
}

} // namespace grandstand
