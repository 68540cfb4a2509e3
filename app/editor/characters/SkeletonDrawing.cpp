#include "app/editor/characters/SkeletonDrawing.h"

#include "app/editor/characters/CharacterPictures.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {

void drawSkeleton(QPainter& painter, const Character& character, const CharacterCamera& camera, HumanoidBone marked) {
    const std::vector<Joint>& joints = character.model.joints;
    std::vector<QPointF> points;
    for (const glm::mat4& matrix : jointMatricesOf(joints, restPoseOf(joints))) {
        points.push_back(inPictureOf(camera, matrix[3]));
    }
    const int hips = std::max(character.humanoid[HumanoidBone::Hips], 0);
    painter.setPen(QPen(theme::dim, 1.5));
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        // What lies outside the hips only places the model, or is an animator's handle.
        if (const int parent = joints[joint].parent; parent > 0 && isUnder(joints, parent, hips)) {
            painter.drawLine(points[joint], points[parent]);
        }
    }
    const auto drawJoint = [&](int joint, const QColor& color, double radius) {
        if (joint >= 0) {
            painter.setPen(color);
            painter.setBrush(color);
            painter.drawEllipse(points[joint], radius, radius);
        }
    };
    for (std::size_t bone = 0; bone < humanoidBoneNames.size(); ++bone) {
        drawJoint(character.humanoid[static_cast<HumanoidBone>(bone)], theme::accent, 3);
    }
    if (const int joint = character.humanoid[marked]; joint >= 0) {
        drawJoint(joint, theme::selection, 5);
        const QString name = qt(joints[joint].name);
        const double lastFitting = camera.size.x - painter.fontMetrics().horizontalAdvance(name) - 4;
        painter.drawText(QPointF(std::min(points[joint].x() + 9, lastFitting), points[joint].y() - 9), name);
    }
}

} // namespace grandstand
