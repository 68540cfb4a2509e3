#include "app/editor/trees/SpeciesPreviewBaker.h"

#include "core/foliage/BranchGrowth.h"
#include "preview/SingleTreeScene.h"

namespace grandstand {

SpeciesPreviewBaker::SpeciesPreviewBaker(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::selectionChanged, this, &SpeciesPreviewBaker::followSelection);
    connect(&workspace.document, &Document::changed, this, &SpeciesPreviewBaker::refresh);
    // The main bake also runs when one of the artist's files changes.
    connect(&workspace.baking, &BackgroundBaker::baked, this, &SpeciesPreviewBaker::request);
}

void SpeciesPreviewBaker::setOpen(bool open) {
    m_open = open;
    refresh();
}

void SpeciesPreviewBaker::show(const TreeVariant& treeVariant) {
    if (std::exchange(m_treeVariant, treeVariant) != treeVariant) {
        refresh();
    }
}

void SpeciesPreviewBaker::setWindy(bool windy) {
    m_windy = windy;
    request();
}

void SpeciesPreviewBaker::followSelection() {
    const Path path = m_workspace.document.selectedPath();
    if (const auto* tree = path.back().as<Tree>()) {
        show({tree->species, tree->variant, m_treeVariant.season});
    } else if (path.size() > 1 && path[1].as<Species>() != nullptr && path[1].item->id != m_treeVariant.species) {
        show({path[1].item->id, 0, m_treeVariant.season});
    }
}

void SpeciesPreviewBaker::refresh() {
    const List<Species>& all = m_workspace.document.project().species;
    if (all.find(m_deleted) != nullptr) {
        m_treeVariant = {std::exchange(m_deleted, {}), 0, m_treeVariant.season};
        if (m_open) {
            m_workspace.document.select(m_treeVariant.species);
        }
    } else if (all.find(m_treeVariant.species) == nullptr) {
        m_deleted = m_treeVariant.species;
        m_treeVariant = {all.empty() ? Id() : all[0].id, 0, m_treeVariant.season};
    }
    m_species.reset();
    if (const Species* found = all.find(m_treeVariant.species); found != nullptr && m_open) {
        m_species = m_treeVariant.variant == 0 ? *found : grown(*found, m_treeVariant.variant);
    } else {
        m_pack.reset();
    }
    emit changed();
    request();
}

void SpeciesPreviewBaker::request() {
    m_stale = m_running;
    if (m_running || !m_species) {
        return;
    }
    m_running = true;
    Conditions conditions{.windStrength = 0};
    if (m_windy && m_workspace.baking.pack()) {
        const Conditions& played = m_workspace.clock.scenario()->conditions;
        conditions = {
            .windStrength = played.windStrength, .windDirection = played.windDirection, .windGusts = played.windGusts};
    }
    const Document& document = m_workspace.document;
    const auto bake = [this, conditions, project = document.project(), treeVariant = m_treeVariant,
                       draft = document.inGesture()] {
        const auto pack = m_baker.bake(project, treeVariant, conditions, draft);
        return pack ? share(singleTreeScene(*pack, 0)) : nullptr;
    };
    m_worker.run(bake, [this, species = m_treeVariant.species](const Shared<Pack>& scene) {
        m_running = false;
        if (m_species && species == m_treeVariant.species) {
            m_pack = scene;
            emit baked(std::exchange(m_baked, species) != species);
        }
        if (m_stale) {
            request();
        }
    });
}

} // namespace grandstand
