#include "core/formats/images/SharedImages.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Images.h"

#include <mutex>
#include <unordered_map>

namespace grandstand {
namespace {

/// Finds images by a hash of some bytes, and keeps none of them alive.
class ImageRegistry {
public:
    /// The image that is known by `bytes`, or null.
    Shared<Image> find(std::string_view bytes) {
        const std::size_t key = std::hash<std::string_view>()(bytes);
        const std::scoped_lock lock(m_mutex);
        const auto found = m_images.find(key);
        return found == m_images.end() ? nullptr : found->second.lock();
    }

    /// The image that is known by `bytes`. Where there is none, that is `image` from now on.
    Shared<Image> findOrAdd(std::string_view bytes, const Shared<Image>& image) {
        const std::size_t key = std::hash<std::string_view>()(bytes);
        const std::scoped_lock lock(m_mutex);
        if (m_images.size() >= m_sweepAt) {
            std::erase_if(m_images, [](const auto& entry) { return entry.second.expired(); });
            m_sweepAt = 2 * m_images.size();
        }
        std::weak_ptr<const Image>& entry = m_images[key];
        if (Shared<Image> known = entry.lock()) {
            return known;
        }
        entry = image;
        return image;
    }

private:
    std::mutex m_mutex;
    std::unordered_map<std::size_t, std::weak_ptr<const Image>> m_images;
    std::size_t m_sweepAt = 0;
};

Result<Shared<Image>> decodeOnce(std::string_view bytes, ImageOrientation orientation) {
    static std::array<ImageRegistry, 2> byOrientation;
    ImageRegistry& byFileBytes = byOrientation[static_cast<std::size_t>(orientation)];
    if (Shared<Image> known = byFileBytes.find(bytes)) {
        return known;
    }
    return decodeImage(bytes, maxImageSide, orientation).map([&](Image&& image) {
        return byFileBytes.findOrAdd(bytes, sharedImage(std::move(image)));
    });
}

} // namespace

Shared<Image> sharedImage(Image image) {
    static ImageRegistry byTexels;
    const Shared<Image> own = share(std::move(image));
    const Shared<Image> known = byTexels.findOrAdd(
        {reinterpret_cast<const char*>(own->texels.data()), own->texels.size() * sizeof(glm::u8vec4)}, own);
    // The same texels may lie in rows of another length.
    return known->width == own->width ? known : own;
}

Result<Shared<Image>> decodeSharedImage(std::string_view bytes) {
    return decodeOnce(bytes, ImageOrientation::Stored);
}

Result<Shared<Image>> loadSharedPicture(const std::string& path) {
    return readFile(path, maxImageFileBytes)
        .and_then([](const std::string& bytes) { return decodeOnce(bytes, ImageOrientation::Upright); })
        .map_error(errorIn(path));
}

Result<Shared<Image>> loadSharedImage(const std::string& path) {
    return readFile(path, maxImageFileBytes).and_then(decodeSharedImage).map_error(errorIn(path));
}

} // namespace grandstand
