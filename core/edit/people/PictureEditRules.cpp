#include "core/edit/people/PictureEditRules.h"

#include "core/edit/people/SpriteSheets.h"
#include "core/project/ItemPath.h"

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
                for (std::size_t row = 0; row < picture.rowPoses.size(); ++row) {
                    if (picture.rowPoses[row] == pose->id) {
                        setPoseOfRow(edit<Picture>(project, picture.id), row, {});
                    }
                }
            }
        }
    }
};

} // namespace

const ItemRules& pictureRules() {
    static const PictureRules rules(schemaOf<Picture>());
    return rules;
}

} // namespace grandstand
