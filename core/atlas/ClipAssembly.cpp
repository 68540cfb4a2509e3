#include "core/atlas/ClipAssembly.h"

#include <optional>
#include <tuple>

namespace grandstand {
namespace {

constexpr PictureView frontView;
constexpr PictureView backView{.yaw = 180};

/// All that is drawn of one pose at one density.
struct DrawnPose {
    std::optional<Pack::ClipView> front;
    std::optional<Pack::ClipView> back;
    Pack::Clip others;

    /// The view that is nearest to the front where `towards` is 1, and to the back where it is -1.
    const Pack::ClipView& nearestOther(int towards) const {
        return *std::ranges::max_element(others, {}, [&](const Pack::ClipView& view) {
            return towards * std::cos(glm::radians(view.yaw)) * std::cos(glm::radians(view.elevation));
        });
    }

    /// This or, where it has no front, `fallback` with this one's back.
    DrawnPose orElse(DrawnPose fallback) const {
        fallback.back = back ? back : fallback.back;
        return front ? *this : fallback;
    }

    /// Fills in the front, the back and the opposite side from the other views.
    void complete() {
        constexpr double sideOn = 90;
        if (others.empty()) {
            return;
        }
        front = front.value_or(nearestOther(1));
        if (!back && std::abs(nearestOther(-1).yaw) > sideOn) {
            back = nearestOther(-1);
        }
        for (Pack::ClipView view : Pack::Clip(others)) {
            view.yaw = PictureView{.yaw = -view.yaw}.turned(0).yaw;
            view.mirrored = true;
            if (std::ranges::none_of(others, [&](const Pack::ClipView& other) {
                    return other.yaw == view.yaw && other.elevation == view.elevation;
                })) {
                others.push_back(view);
            }
        }
    }
};

Pack::ClipView seenFrom(Pack::ClipView frames, const PictureView& view) {
    frames.yaw = view.yaw;
    frames.elevation = view.elevation;
    return frames;
}

class ClipAssembler {
public:
    ClipAssembler(const DrawnViews& drawn, const DrawnView& firstPicture, const List<Pose>& poses)
        : m_poses(poses), m_drawn(densityNames.size() * poses.size()) {
        for (const auto& [shown, frames] : drawn) {
            DrawnPose& pose = m_drawn[Pack::clipIndex(shown.pose, shown.density)];
            if (shown.view == frontView) {
                pose.front = frames;
            } else if (shown.view == backView) {
                pose.back = frames;
            } else {
                pose.others.push_back(seenFrom(frames, shown.view));
            }
        }
        std::ranges::for_each(m_drawn, &DrawnPose::complete);
        // A pose that has only a front and a back stands in for others with one of them, as it did in version 1.
        const DrawnPose& first = at(firstPicture.pose, firstPicture.density);
        const DrawnPose& thin = at(firstPicture.pose, Density::Sparse);
        m_standIn = first.others.empty() ? DrawnPose{.front = drawn.at(firstPicture)} : first;
        m_sparseStandIn = thin.others.empty() ? DrawnPose{.front = thin.front} : thin;
    }

    Pack::Clip clipOf(int wanted, Density density) const {
        const int pose = drawnPoseFor(wanted);
        DrawnPose shown = at(pose, Density::Full).orElse(m_standIn);
        if (density == Density::Sparse) {
            // A thinned strip must look thin, even at the cost of its pose.
            shown = at(pose, density).orElse(m_sparseStandIn.orElse(shown));
        }
        const Pack::ClipView front = shown.front.value_or(Pack::ClipView());
        Pack::Clip clip{seenFrom(front, frontView), seenFrom(shown.back.value_or(front), backView)};
        clip.insert(clip.end(), shown.others.begin(), shown.others.end());
        return clip;
    }

private:
    const DrawnPose& at(int pose, Density density) const { return m_drawn[Pack::clipIndex(pose, density)]; }

    bool isDrawn(int pose) const {
        return std::ranges::any_of(std::array{Density::Full, Density::Sparse},
                                   [&](Density density) { return at(pose, density).front || at(pose, density).back; });
    }

    /// For a pose with no pictures, the first with the same figure that has some.
    int drawnPoseFor(int wanted) const {
        for (int pose = 0; !isDrawn(wanted) && pose < std::ssize(m_poses); ++pose) {
            if (m_poses[pose].figure == m_poses[wanted].figure && isDrawn(pose)) {
                return pose;
            }
        }
        return wanted;
    }

    const List<Pose>& m_poses;
    /// By `Pack::clipIndex`.
    std::vector<DrawnPose> m_drawn;
    /// For poses that are not drawn. The first always has a front.
    DrawnPose m_standIn;
    DrawnPose m_sparseStandIn;
};

} // namespace

std::partial_ordering DrawnView::operator<=>(const DrawnView& other) const {
    const auto order = [](const DrawnView& each) {
        return std::tuple(each.pose, each.density, each.view != frontView, each.view != backView, each.view.elevation,
                          each.view.yaw);
    };
    return order(*this) <=> order(other);
}

std::vector<Pack::Clip> assembleClips(const DrawnViews& drawn, const DrawnView& firstPicture, const List<Pose>& poses) {
    const ClipAssembler assembler(drawn, firstPicture, poses);
    std::vector<Pack::Clip> clips;
    for (int pose = 0; pose < std::ssize(poses); ++pose) {
        for (const Density density : {Density::Full, Density::Sparse}) {
            clips.push_back(assembler.clipOf(pose, density));
        }
    }
    return clips;
}

} // namespace grandstand
