#include "preview/Renderer.h"

#include "preview/CrowdPass.h"
#include "preview/Players.h"
#include "preview/ReedPass.h"
#include "preview/SceneryPass.h"
#include "preview/TreePass.h"

#include <QOpenGLFramebufferObject>
#include <QSurfaceFormat>

namespace grandstand {

struct Renderer::Passes {
    Shared<Pack> pack;
    Programs programs;
    Quads quads;
    CrowdPass crowd;
    SceneryPass scenery;
    TreePass trees;
    ReedPass reeds;
    MeshBuffer players;
    std::unique_ptr<QOpenGLFramebufferObject> samples;

    void setPack(const Shared<Pack>& next) {
        if (next != pack) {
            crowd.setPack(*next);
            scenery.setPack(*next);
            trees.setPack(*next);
            reeds.setPack(*next);
            pack = next;
        }
    }

    GLuint multisampledFramebuffer(glm::ivec2 size) {
        if (!samples || samples->size() != QSize(size.x, size.y)) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
            format.setSamples(4);
            samples = std::make_unique<QOpenGLFramebufferObject>(size.x, size.y, format);
        }
        return samples->handle();
    }

    void drawLoose(const Mesh& mesh, const FrameContext& context) {
        programs.use("mesh", "", context).set("model", glm::mat4(1));
        players.set(mesh);
        players.draw();
    }

    void drawSky(const FrameContext& context) {
        const View& view = context.frame.view;
        const glm::mat3 axes = view.axes();
        const float reach = std::tan(glm::radians(view.fov) / 2);
        Program& program = programs.use("sky", "", context);
        program.set("right", axes[0] * (reach * static_cast<float>(context.frame.size.x) /
                                        static_cast<float>(context.frame.size.y)));
        program.set("up", axes[1] * reach);
        program.set("ahead", -axes[2]);
        program.set("zenith", context.light.zenith);
        quads.draw(1);
    }

    void drawCutOuts(const FrameContext& context, const auto& draw) {
        if (context.multisampled()) {
            gl().glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        }
        draw();
        gl().glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }

    /// Whatever hides most goes first, so that less is shaded behind it.
    void drawWorld(const FrameContext& context) {
        const PlayerMeshes posed = posePlayers(context.scenario, context.frame.time,
                                               static_cast<float>(pack->fieldLevel), context.light.sunDirection);
        trees.chooseLevels(context);
        scenery.draw(context, programs, Opacity::Opaque);
        drawLoose(posed.bodies, context);
        drawCutOuts(context, [&] {
            crowd.draw(context, programs, quads);
            reeds.draw(context, programs, quads);
            trees.drawFoliage(context, programs, quads);
        });
        trees.drawBark(context, programs);
        scenery.draw(context, programs, Opacity::Cutout);
        drawSky(context);
        gl().glEnable(GL_BLEND);
        gl().glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl().glDepthMask(GL_FALSE);
        if (!pack->scenery.empty()) {
            gl().glEnable(GL_POLYGON_OFFSET_FILL);
            gl().glPolygonOffset(-1, -4);
            trees.drawShadows(context, programs, quads);
            gl().glDisable(GL_POLYGON_OFFSET_FILL);
        }
        scenery.draw(context, programs, Opacity::Blended);
        drawLoose(posed.shadows, context);
    }

    void draw(const FrameContext& context, GLuint target, const std::function<void()>& overlay) {
        const glm::ivec2 size = context.frame.size;
        for (const GLenum capability : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
            gl().glDisable(capability);
        }
        crowd.evaluate(context, programs, quads);
        const GLuint canvas = context.multisampled() ? multisampledFramebuffer(size) : target;
        gl().glBindFramebuffer(GL_FRAMEBUFFER, canvas);
        gl().glViewport(0, 0, size.x, size.y);
        gl().glDepthMask(GL_TRUE);
        gl().glClearColor(0.16F, 0.17F, 0.19F, 1);
        gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        gl().glEnable(GL_DEPTH_TEST);
        gl().glDepthFunc(GL_LEQUAL);
        gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
        if (context.frame.onlyCrowd) {
            drawCutOuts(context, [&] { crowd.draw(context, programs, quads); });
        } else {
            drawWorld(context);
        }
        if (overlay) {
            overlay();
        }
        gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        gl().glDepthMask(GL_TRUE);
        gl().glDisable(GL_DEPTH_TEST);
        gl().glActiveTexture(GL_TEXTURE0);
        if (canvas != target) {
            gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
            gl().glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            gl().glBindFramebuffer(GL_FRAMEBUFFER, target);
        }
    }
};

Renderer::Renderer() : m_passes(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

Result<> Renderer::draw(const Shared<Pack>& pack, const Frame& frame, const std::function<void()>& overlay) {
    GLint target = 0;
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    const Pack::Scenario& scenario = pack->scenarios[frame.scenario];
    Conditions conditions = scenario.conditions;
    conditions.hour = frame.hour.value_or(conditions.hour);
    const float aspect = static_cast<float>(frame.size.x) / static_cast<float>(frame.size.y);
    try {
        m_passes->setPack(pack);
        m_passes->draw({frame, scenario, lightingOf(conditions), frame.view.viewProjection(aspect)}, target, overlay);
    } catch (const Error& error) {
        gl().glBindFramebuffer(GL_FRAMEBUFFER, target);
        return tl::unexpected(error);
    }
    return {};
}

QSurfaceFormat Renderer::surfaceFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    return format;
}

bool Renderer::isSoftware() {
    const QString name = reinterpret_cast<const char*>(gl().glGetString(GL_RENDERER));
    return name.contains("llvmpipe") || name.contains("soft", Qt::CaseInsensitive) || name.contains("SwiftShader");
}

} // namespace grandstand
