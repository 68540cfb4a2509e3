#include "app/editor/textureaddresses/AddressEdits.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/people/PictureImport.h"

#include <QFileInfo>

#include <algorithm>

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

QString poseNameIn(const Document& document, const Id& pose) {
    return qt(document.project().poses.find(pose)->name);
}

/// Of equals, the first in the project's order.
Id commonestPose(const Project& project, const Address& address) {
    const auto weightOf = [&](const Shared<Item>& pose) { return address.weightOf(pose->id); };
    return (*std::ranges::max_element(project.poses.items(), {}, weightOf))->id;
}

} // namespace

void addPose(Document& document, const AddressCell& cell, const Id& pose) {
    document.add("Add " + poseNameIn(document, pose) + " to " + nameOf(document, cell), [&](Project& project) {
        Address& address = editCell(project, cell);
        const auto poses = static_cast<double>(address.weights.size());
        const double gain = poses > 0 ? std::ceil(10 * address.totalWeight() / poses) / 10 : 1;
        address.setWeight(pose, std::min(100.0, address.weightOf(pose) + gain));
        return address.id;
    });
}

void removePose(Document& document, const AddressCell& cell, const Id& pose) {
    document.add("Remove " + poseNameIn(document, pose) + " from " + nameOf(document, cell), [&](Project& project) {
        Address& address = editCell(project, cell);
        address.setWeight(pose, 0);
        const Id id = address.id;
        if (cell.density == Density::Full || !address.weights.empty()) {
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

void addCellPictures(Document& document, const AddressCell& cell, const Id& pose, const QStringList& paths,
                     const Id& person) {
    const std::optional<SheetGrid> grid = askHowToCut(document.project(), paths);
    if (!grid) {
        return;
    }
    const Person* shown = document.project().people.find(person);
    const std::size_t had = shown != nullptr && shown->isFlatArt() ? shown->pictures.size() : 0;
    document.add("Add sprites " + QFileInfo(paths.front()).fileName(), [&](Project& project) {
        Address& address = editCell(project, cell);
        const Id chosen = pose.empty() ? commonestPose(project, address) : pose;
        address.weights.try_emplace(chosen, 1);
        return addPictures(project, had > 0 ? person : Id(), utf8Paths(paths), chosen, {}, *grid)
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
