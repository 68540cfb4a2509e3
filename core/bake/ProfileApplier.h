#pragma once

#include "core/bake/BakeCache.h"
#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// `project` with the crowd settings that its profile calls for.
Project withProfileCards(Project project);

/// Takes out of packs what a profile leaves out.
class Reducer {
public:
    /// `profile` may be null.
    void reduce(Pack& pack, const Profile* profile);

private:
    struct Halved {
        /// Keeps the address that is its key from being used again.
        Shared<Sheet> whole;
        Sheet sheet;
    };

    void halve(Shared<Sheet>& sheet, int times);

    Cache<Halved> m_sheets;
};

} // namespace grandstand
