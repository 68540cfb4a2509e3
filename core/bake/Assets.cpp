#include "core/bake/Assets.h"

#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/formats/Files.h"
#include "core/formats/Images.h"
#include "core/project/Navigation.h"

namespace grandstand {

void Assets::begin() {
    m_images.sweep();
    m_models.sweep();
    m_problems.clear();
    m_files.clear();
}

Shared<Image> Assets::image(const std::string& path, const Item& item, const Parameter& parameter) {
    m_files.insert(path);
    const auto loaded = m_images.get(stampOf(path), [&] { return loadImage(path); });
    if (loaded->has_value()) {
        return {loaded, &loaded->value()};
    }
    report({Problem::Severity::Error, loaded->error().message + ". A placeholder stands in.", item.id, "Do without it",
            [id = item.id, &parameter](Project& fixed) { parameter.set(editItem(fixed, id), std::string()); }});
    return nullptr;
}

Shared<Model> Assets::model(const PlacedModel& placed) {
    m_files.insert(placed.file);
    auto& [lastStamps, changes] = m_textureStamps[placed.file];
    const auto load = [&, &changes = changes] {
        return m_models.get(stampOf(placed.file) + changes, [&] { return importModel(placed.file); });
    };
    auto loaded = load();
    if (loaded->has_value()) {
        Fingerprint stamps;
        for (const std::string& texture : loaded->value().textureFiles) {
            m_files.insert(texture);
            stamps.add(stampOf(texture));
        }
        if (const std::uint64_t before = std::exchange(lastStamps, stamps.value());
            before != 0 && before != lastStamps) {
            ++changes;
            loaded = load();
        }
    }
    if (!loaded->has_value()) {
        report({Problem::Severity::Error,
                loaded->error().message + ". A box stands in for model " + inQuotes(placed.name) + ".", placed.id,
                "Remove the model", [id = placed.id](Project& fixed) {
                    std::erase_if(fixed.models.ownItems(), [&](const Shared<Item>& model) { return model->id == id; });
                }});
        return nullptr;
    }
    for (const Error& error : loaded->value().textureErrors) {
        report({Problem::Severity::Warning,
                error.message + ". A placeholder stands in for this texture of model " + inQuotes(placed.name) + ".",
                placed.id});
    }
    return {loaded, &loaded->value().model};
}

} // namespace grandstand
