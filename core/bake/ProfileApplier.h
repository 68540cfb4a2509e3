#pragma once

#include "core/bake/BakeCache.h"
#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// `project` with the crowd settings that its profile calls for.
Project withProfileBillboards(Project project);

/// Takes out of packs what a profile leaves out.
class ProfileApplier {
public:
    /// `profile` may be null.
    void apply(Pack& pack, const Profile* profile);

private:
    struct Halved {
        /// Keeps the address that is its key from being used again.
        Shared<Atlas> whole;
        Atlas atlas;
    };

    void halve(Shared<Atlas>& atlas, int times);

    BakeCache<Halved> m_atlases;
};

} // namespace grandstand
