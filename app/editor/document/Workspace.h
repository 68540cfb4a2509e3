#pragma once

#include "app/editor/document/Autosave.h"
#include "app/editor/document/BareSeatingWatcher.h"
#include "app/editor/document/MatchClock.h"
#include "app/editor/document/SelectedProblem.h"
#include "app/editor/keymap/Keymap.h"

namespace grandstand {

/// The state that all panels of one window share. They talk through it, and never to each other.
struct Workspace {
    Workspace() {
        QObject::connect(&baking, &BackgroundBaker::baked, &document,
                         [this] { document.setModelRays(baking.modelRays()); });
    }

    Document document;
    BackgroundBaker baking{document};
    MatchClock clock{document, baking};
    Autosave autosave{document};
    BareSeatingWatcher bare{document};
    Keymap keymap;
    SelectedProblem selectedProblem{document};
};

} // namespace grandstand
