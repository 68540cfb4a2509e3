#include "app/editor/textureaddresses/AddressEdits.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/people/PictureImport.h"

#include <QFileInfo>

#include <numeric>

namespace grandstand {
namespace {

Address& editCell(Project& project, const AddressCell& cell) {
    const Address* existing = project.addressOf(cell.mode, cell.density);
    return existing != nullptr ? edit<Address>(project, Id(existing->id))
                               : project.addresses.add({{newId()}, {}, cell.mode, cell.density});
}

QString nameOf(const Document& document, const AddressCell& cell) {
    return qt(document.project().modes.find(cell.mode)->name);
}

QString nameOf(Pose pose) {
    return qt(poseLabels[static_cast<std::size_t>(pose)]).toLower();
}

int posesIn(const PoseMix& mix) {
    return static_cast<int>(std::ranges::count_if(mix.weights, [](double weight) { return weight > 0; }));
}

} // namespace

void addPose(Document& document, const AddressCell& cell, Pose pose) {
    document.add("Add " + nameOf(pose) + " to " + nameOf(document, cell), [&](Project& project) {
        Address& address = editCell(project, cell);
        const double total = std::accumulate(address.weights.begin(), address.weights.end(), 0.0);
        double& weight = address.weights[static_cast<std::size_t>(pose)];
        weight = std::min(100.0, weight + (total > 0 ? std::ceil(10 * total / posesIn(address)) / 10 : 1));
        return address.id;
    });
}

void removePose(Document& document, const AddressCell& cell, Pose pose) {
    document.add("Remove " + nameOf(pose) + " from " + nameOf(document, cell), [&](Project& project) {
        Address& address = editCell(project, cell);
        address.weights[static_cast<std::size_t>(pose)] = 0;
        const Id id = address.id;
        if (cell.density == Density::Full || posesIn(address) > 0) {
            return id;
        }
        removeItem(project, id);
        return cell.mode;
    });
}

void togglePlayback(Document& document, const AddressCell& cell) {
    document.add("Set playback of " + nameOf(document, cell), [&](Project& project) {
        Address& address = editCell(project, cell);
        address.playback = address.playback == Playback::Hold ? Playback::Cycle : Playback::Hold;
        return address.id;
    });
}

void addCellPictures(Document& document, const AddressCell& cell, std::optional<Pose> pose, const QStringList& paths,
                     const Id& person) {
    const std::optional<SheetGrid> grid = askHowToCut(paths);
    if (!grid) {
        return;
    }
    const Person* shown = document.project().people.find(person);
    const std::size_t had = shown != nullptr ? shown->pictures.size() : 0;
    document.add("Add sprites " + QFileInfo(paths.front()).fileName(), [&](Project& project) {
        auto& weights = editCell(project, cell).weights;
        const auto chosen = pose.value_or(static_cast<Pose>(std::ranges::max_element(weights) - weights.begin()));
        double& weight = weights[static_cast<std::size_t>(chosen)];
        weight = weight > 0 ? weight : 1;
        return addPictures(project, had > 0 ? person : Id(), utf8Paths(paths), chosen, {},
                           grid->hasCells() ? grid : std::nullopt)
            .map([&](const Id& id) {
                List<Picture>& pictures = edit<Person>(project, id).pictures;
                // A person's first pictures must be full ones, since sparse falls back to full and not the other way.
                for (std::size_t index = had; had > 0 && cell.density == Density::Sparse && index < pictures.size();
                     ++index) {
                    pictures.edit(index).density = Density::Sparse;
                }
                return id;
            });
    });
}

} // namespace grandstand
