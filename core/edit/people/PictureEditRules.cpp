#include "core/edit/people/PictureEditRules.h"

#include "core/project/ItemPath.h"

#include <algorithm>

namespace grandstand {
namespace {

class PictureRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> followChange(Project& project, const Path& before) const override {
        const Picture& old = *before.back().as<Picture>();
        auto& picture = edit<Picture>(project, old.id);
        if (picture.pose != old.pose || picture.rows != old.rows || picture.hasPoseARow() != old.hasPoseARow()) {
            picture.assignRowPoses(project.poses);
        }
        return {};
    }

    void noteRemoval(Project& project, const Path& removed) const override {
        const Pose* pose = removed.back().as<Pose>();
        if (pose == nullptr) {
            return;
        }
        const List<Person> people = project.people;
        for (const Person& person : people) {
            for (const Picture& picture : person.pictures) {
                if (std::ranges::count(picture.rowPoses, pose->id) > 0) {
                    leaveOut(edit<Picture>(project, picture.id), pose->id);
                }
            }
        }
    }

private:
    static void leaveOut(Picture& sheet, const Id& pose) {
        std::ranges::replace(sheet.rowPoses, pose, Id());
        if (const auto first = std::ranges::find_if_not(sheet.rowPoses, &Id::empty); first != sheet.rowPoses.end()) {
            sheet.pose = *first;
        }
    }
};

} // namespace

const ItemRules& pictureRules() {
    static const PictureRules rules(schemaOf<Picture>());
    return rules;
}

} // namespace grandstand
