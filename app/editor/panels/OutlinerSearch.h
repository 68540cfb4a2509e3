#pragma once

#include "core/project/ItemPath.h"
#include "core/project/checks/Problem.h"

#include <QString>

#include <span>

namespace grandstand {

/// Which items the outliner is to list. An item must pass all three tests.
struct OutlinerFilter {
    enum class State { Any, Hidden, Locked, WithProblems };

    /// Each of its words must be part of the item's title, in any letter case or character width.
    QString text;
    /// The type's `Schema::noun`. Empty for any.
    std::string noun;
    State state = State::Any;

    bool isEmpty() const { return text.trimmed().isEmpty() && noun.empty() && state == State::Any; }
};

/// Beyond these, matches are counted and can be selected, but get no row.
inline constexpr std::size_t mostListedPerList = 500;
inline constexpr std::size_t mostListed = 3000;

struct OutlinerMatches {
    std::size_t count = 0;
    /// The type of which there are most, and all of its matches in the outliner's order.
    std::string_view commonestNoun;
    std::vector<Id> commonest;
    /// The first of each list. They point into the project that was searched.
    std::vector<Path> listed;
};

OutlinerMatches searchItems(const Project& project, const OutlinerFilter& filter, std::span<const Problem> problems);

} // namespace grandstand
