#include "core/characters/motion/Gesture.h"

namespace grandstand {

Reach mixed(const Reach& from, const Reach& to, float share) {
    return {glm::mix(from.palm, to.palm, share), glm::slerp(from.hand, to.hand, share),
            glm::mix(glm::normalize(from.elbow), glm::normalize(to.elbow), share), glm::mix(from.curl, to.curl, share),
            glm::mix(from.onHead, to.onHead, share)};
}

Gesture onTheWay(const Gesture& from, const Gesture& to, float share) {
    Gesture between{.chest = glm::mix(from.chest, to.chest, share),
                    .head = glm::mix(from.head, to.head, share),
                    .cloth = {glm::mix(from.cloth.heading, to.cloth.heading, share),
                              glm::mix(from.cloth.folds, to.cloth.folds, share),
                              glm::mix(from.cloth.ripple, to.cloth.ripple, share), to.cloth.phase}};
    for (const int side : {leftSide, rightSide}) {
        const glm::vec3 way = to.arms[side].palm - from.arms[side].palm;
        const float swing = 4 * share * (1 - share) * glm::length(way);
        between.arms[side] = mixed(from.arms[side], to.arms[side], share);
        between.arms[side].palm += swing * glm::vec3(0.06F, 0, 0.16F);
    }
    return between;
}

} // namespace grandstand
