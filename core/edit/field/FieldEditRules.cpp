#include "core/edit/field/FieldEditRules.h"

#include "core/edit/field/FieldMoving.h"
#include "core/edit/field/SportChange.h"

namespace grandstand {
namespace {

class FieldRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> followChange(Project& project, const Path& before) const override {
        const Field& was = *before.back().as<Field>();
        if (project.field->sport != was.sport) {
            fitToSport(project, was);
        }
        followField(project, was);
        return {};
    }

    void copyToClipboard(const Project& project, const IdSet& /*chosen*/, const GroundSurface& /*ground*/,
                         Project& clipboard) const override {
        Field& field = clipboard.field.edit();
        field.level = project.field->level;
        field.center = project.field->center;
        field.yaw = project.field->yaw;
    }
};

} // namespace

const ItemRules& fieldRules() {
    static const FieldRules rules(schemaOf<Field>());
    return rules;
}

} // namespace grandstand
