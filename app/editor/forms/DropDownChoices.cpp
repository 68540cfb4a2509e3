#include "app/editor/forms/DropDownChoices.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemRules.h"

namespace grandstand {
namespace {

struct Choice {
    std::string_view label;
    std::string_view value;
};

std::vector<Choice> offered(const Path& path, const Parameter& parameter) {
    std::vector<Choice> choices;
    for (const std::string_view choice : parameter.choices) {
        choices.push_back({parameter.choiceLabels.empty() ? choice : parameter.choiceLabels[choices.size()], choice});
    }
    if (parameter.kind != Parameter::Kind::Reference) {
        return choices;
    }
    if (!parameter.noneLabel.empty()) {
        choices.push_back({parameter.noneLabel, ""});
    }
    const IdSet barred = rulesOf(*path.back().schema).barredTargets(path);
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
