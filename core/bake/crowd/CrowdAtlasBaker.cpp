#include "core/bake/crowd/CrowdAtlasBaker.h"

#include "core/performance/ParallelFor.h"

#include <mutex>

namespace grandstand {

Result<> CrowdAtlasBaker::bake(std::span<const SpriteJob> jobs, AtlasStorage storage, const Progress& progress) {
    std::vector<std::uint64_t> keys(jobs.size());
    std::ranges::transform(jobs, keys.begin(), &SpriteJob::key);
    if (keys == m_packed) {
        return {};
    }
    std::erase_if(m_drawn, [&](const auto& drawn) { return std::ranges::count(keys, drawn.first) == 0; });
    std::vector<const SpriteJob*> undrawn;
    double total = 0;
    for (const SpriteJob& job : jobs) {
        if (!m_drawn.contains(job.key) && std::ranges::count(undrawn, job.key, &SpriteJob::key) == 0) {
            undrawn.push_back(&job);
            total += job.count;
        }
    }
    std::mutex mutex;
    Result<> status;
    double done = 0;
    const SpriteCounter counter = [&](int sprites) {
        const std::scoped_lock lock(mutex);
        done += sprites;
        status = status ? reportProgress(progress, done / total) : status;
        return status.has_value();
    };
    parallelFor(undrawn.size(), [&](std::size_t index) {
        if (auto drawn = counter(0) ? undrawn[index]->draw(counter) : std::nullopt) {
            const std::scoped_lock lock(mutex);
            m_drawn[undrawn[index]->key] = std::move(*drawn);
        }
    });
    if (!status) {
        return status;
    }
    std::vector<Shared<AtlasSprite>> sprites;
    std::vector<Shared<AtlasSprite>> skins;
    for (const std::uint64_t key : keys) {
        const DrawnSprites& drawn = m_drawn.at(key);
        sprites.insert(sprites.end(), drawn.sprites.begin(), drawn.sprites.end());
        if (drawn.skin) {
            skins.push_back(drawn.skin);
        }
    }
    m_atlas = share(packAtlas(std::move(sprites), storage));
    m_skins = skins.empty() ? nullptr : share(packAtlas(std::move(skins), storage));
    m_packed = std::move(keys);
    return {};
}

} // namespace grandstand
