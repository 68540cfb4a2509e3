#include "core/formats/models/import/SourceRig.h"

namespace grandstand {
namespace {

glm::quat unitQuaternionOf(glm::vec4 value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::vec4 curveValueAt(const KeyCurve& curve, double time, bool isRotation) {
    const bool isSpline = curve.interpolation == KeyInterpolation::CubicSpline;
    const auto valueOf = [&](std::size_t key) { return curve.values[isSpline ? 3 * key + 1 : key]; };
    // A step must not come a frame late because its time was rounded to a float.
    const double sought = curve.interpolation == KeyInterpolation::Step ? time + 1e-4 : time;
    const std::size_t next = std::ranges::upper_bound(curve.times, sought) - curve.times.begin();
    if (next == 0 || next == curve.times.size() || curve.interpolation == KeyInterpolation::Step) {
        return valueOf(std::max<std::size_t>(next, 1) - 1);
    }
    const float span = curve.times[next] - curve.times[next - 1];
    const auto share = static_cast<float>((time - curve.times[next - 1]) / span);
    const glm::vec4 from = valueOf(next - 1);
    const glm::vec4 to = valueOf(next);
    if (isSpline) {
        const float left = 1 - share;
        return glm::mix(from, to, share * share * (3 - 2 * share)) +
               span * share * left * (left * curve.values[3 * next - 1] - share * curve.values[3 * next]);
    }
    if (!isRotation) {
        return glm::mix(from, to, share);
    }
    const glm::quat turn = glm::slerp(unitQuaternionOf(from), unitQuaternionOf(to), share);
    return {turn.x, turn.y, turn.z, turn.w};
}

} // namespace

void SourceWeights::add(std::uint32_t joint, float weight) {
    for (int place = 0; place < 4 && std::isfinite(weight); ++place) {
        if (weight > weights[place]) {
            std::swap(weight, weights[place]);
            std::swap(joint, joints[place]);
        }
    }
}

JointTransform KeyedTransform::at(double time) const {
    return {translation.times.empty() ? still.translation : glm::vec3(curveValueAt(translation, time, false)),
            rotation.times.empty() ? still.rotation : unitQuaternionOf(curveValueAt(rotation, time, true)),
            scale.times.empty() ? still.scale : glm::vec3(curveValueAt(scale, time, false))};
}

JointTransform SourceTrack::at(double time) const {
    if (factors.size() == 1) {
        return factors.front().at(time);
    }
    glm::mat4 product(1);
    for (const KeyedTransform& factor : factors) {
        product *= factor.at(time).matrix();
    }
    return decomposedTransform(product);
}

JointTransform decomposedTransform(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    glm::vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    scale.x *= glm::determinant(glm::dmat3(axes)) < 0 ? -1 : 1;
    for (int axis = 0; axis < 3; ++axis) {
        axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : glm::mat3(1)[axis];
    }
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale};
}

} // namespace grandstand
