#include "core/edit/models/SeatingReport.h"

#include "core/base/Text.h"

#include <algorithm>
#include <map>
#include <span>

namespace grandstand {
namespace {

/// Such as "North (120), East (8) and 2 more stands".
std::string placesText(const std::map<std::string, std::size_t>& counts) {
    constexpr std::size_t mostNamed = 4;
    std::vector<std::pair<std::string, std::size_t>> places(counts.begin(), counts.end());
    std::ranges::stable_sort(places, std::greater(), [](const auto& place) { return place.second; });
    std::string text;
    for (const auto& [name, count] : std::span(places).first(std::min(places.size(), mostNamed))) {
        text += (text.empty() ? "" : ", ") + name + " (" + formatCount(count) + ")";
    }
    return text + (places.size() > mostNamed ? " and " + counted(places.size() - mostNamed, "more stand") : "");
}

} // namespace

std::string SeatingReport::summary(std::string (*write)(std::size_t)) const {
    const auto number = [&](std::size_t count) { return write != nullptr ? write(count) : std::to_string(count); };
    std::string text = number(seats) + " " + nounFor(seats, "seat") + " in " + counted(blocks, "block") + " of " +
                       counted(stands, "stand");
    if (changes) {
        text += "; " + number(changes->added) + " added, " + number(changes->moved) + " moved and " +
                number(changes->lost) + " lost";
    }
    return text;
}

std::vector<std::string> notesOn(const CarriedOver& carried) {
    const SeatChanges& changes = carried.changes;
    std::vector<std::string> notes;
    if (changes.added > 0) {
        const std::string some =
            changes.returned == changes.added ? "They" : formatCount(changes.returned) + " of them";
        notes.push_back("Added in " + placesText(changes.addedIn) + "." +
                        (changes.returned > 0 ? " " + some + " had been lost, and are back as they were." : ""));
    }
    if (changes.lost > 0) {
        notes.push_back("Lost in " + placesText(changes.lostIn) + ".");
    }
    if (changes.lost > 0 && !carried.lost.empty()) {
        notes.emplace_back("The project keeps their paint until they return or you discard them.");
    }
    return notes;
}

} // namespace grandstand
