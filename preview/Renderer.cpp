#include "preview/Renderer.h"

#include "core/runtime/opengl/PlantDrawing.h"
#include "preview/athletes/MatchPlayers.h"
#include "preview/passes/CrowdPass.h"
#include "preview/passes/SceneryPass.h"

#include "core/runtime/match/Lighting.h"
#include "preview/gl/DriverChecks.h"
#include "preview/passes/InspectionOverlays.h"
#include "preview/passes/LampsAndScoreboardPass.h"
#include "preview/passes/ShadowMap.h"
#include "preview/passes/SkyAndRainPass.h"
#include <QOpenGLFramebufferObject>
#include <QSurfaceFormat>

namespace grandstand {

namespace {

constexpr int samplesPerPixel = 4;
/// In pixels. Shadows whose texels look larger are filtered.
constexpr float largestHardShadowTexel = 2;
/// Software shades a square of pixels for each triangle, however small that is.
constexpr float simplifiedMeshDetail = 0.6F;

glm::mat4 wholeProjectionOf(const Frame& frame) {
    return frame.view.viewProjection(static_cast<float>(frame.size.x) / static_cast<float>(frame.size.y));
}

/// From the world to the part of the frame that is drawn.
glm::mat4 projectionOf(const Frame& frame) {
    const Tile tile = frame.drawnPart();
    const glm::vec2 scale = glm::vec2(frame.size) / glm::vec2(tile.size);
    const glm::vec2 shift = glm::vec2(frame.size - 2 * tile.origin - tile.size) / glm::vec2(tile.size);
    const glm::mat4 crop({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, 1, 0}, {shift, 0, 1});
    return crop * wholeProjectionOf(frame);
}

/// Undoes what a frame that was cut short may have left set.
void restoreDrawState(GLuint target) {
    for (const GLenum capability : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL,
                                    GL_SAMPLE_ALPHA_TO_COVERAGE}) {
        gl().glDisable(capability);
    }
    gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl().glDepthMask(GL_TRUE);
    gl().glActiveTexture(GL_TEXTURE0);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace

struct Renderer::Passes {
    Shared<Pack> pack;
    GlResources resources;
    Programs& programs = resources.programs;
    Quads& quads = resources.quads;
    BatchLister batchLister;
    Batches batches;
    std::unique_ptr<FrameTables> tables;
    std::unique_ptr<Culling> culling;
    /// By scenario.
    std::vector<std::vector<MatchEvent>> goals;
    CrowdPass crowd;
    SceneryPass scenery;
    PlantDrawing plants;
    ModelUploads barkUploads;
    SkyAndRainPass weather;
    LampsAndScoreboardPass venue;
    ShadowMap shadows;
    Occlusion occlusion;
    MeshBuffer fieldMesh;
    FrameCost cost;
    std::unique_ptr<QOpenGLFramebufferObject> samples;

    void uploadBark(const Pack& next) {
        UploadedBark all;
        for (const Pack::Species& species : next.species) {
            auto& levels = all.emplace_back();
            for (const Piece& level : species.bark) {
                levels.push_back(barkUploads.get(*level.model));
            }
        }
        resources.bark = std::move(all);
        barkUploads.forgetUnused();
    }

    void setPack(const Shared<Pack>& next) {
        if (next == pack) {
            return;
        }
        batches = batchLister.of(*next);
        tables = std::make_unique<FrameTables>(*next);
        culling = std::make_unique<Culling>(batches);
        crowd.setBatches(batches, pack ? &pack->crowd : nullptr);
        plants.setBatches(batches);
        scenery.setPack(*next);
        uploadBark(*next);
        resources.characters.set(next->crowd.characters);
        shadows.setPack(batches, scenery.casterBounds());
        goals.clear();
        for (const Pack::Scenario& scenario : next->scenarios) {
            goals.push_back(goalsAmong(*scenario.match.events));
        }
        pack = next;
        resources.textures.forgetUnused();
    }

    SunShadow drawShadows(const FrameContext& context) {
        const SunShadow shadow = shadows.update(context, [&](const FrameContext& fromSun) {
            scenery.drawCasters(fromSun, programs);
            tables->update({.conditions = fromSun.scenario.conditions});
            culling->cullShadowCasters(fromSun, tables->season());
            plants.placeTrees(*culling, *tables);
            GlSink casting(fromSun, resources);
            plants.drawShadowCasters(casting);
        });
        if (shadow.map != nullptr) {
            const float nearest = std::min(scenery.casterBounds().distanceTo(context.view.eye), context.view.eye.y);
            shadow.map->setSmooth(!context.simplifies ||
                                  context.pixelsPerMetre(nearest) * shadow.texelMetres > largestHardShadowTexel);
        }
        return shadow;
    }

    GLuint multisampledFramebuffer(glm::ivec2 size) {
        if (!samples || samples->size() != QSize(size.x, size.y)) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
            format.setSamples(std::min(samplesPerPixel, driverLimit(GL_MAX_SAMPLES)));
            samples.reset();
            samples = std::make_unique<QOpenGLFramebufferObject>(size.x, size.y, format);
        }
        bindFramebuffer(*samples);
        return samples->handle();
    }

    /// `mesh` is in field space.
    void drawFieldMesh(const Mesh& mesh, const char* program, const FrameContext& context) {
        programs.use(program, "", context).set("model", pack->field().matrix());
        fieldMesh.set(mesh);
        fieldMesh.draw();
    }

    void drawCutOuts(const FrameContext& context, const auto& draw) {
        if (context.multisampled()) {
            gl().glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        }
        const std::size_t before = drawnSoFar().quads;
        draw();
        cost.quads = drawnSoFar().quads - before;
        gl().glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }

    void drawCrowd(const FrameContext& context, GlSink& sink, const SeatMarks& seatMarks) {
        const auto draw = [&] { crowd.draw(context, sink); };
        seatMarks ? seatMarks(draw) : draw();
    }

    /// Whatever hides most goes first, so that less is shaded behind it.
    void drawWorld(const FrameContext& context, GlSink& sink, const SeatMarks& seatMarks) {
        const PlayerMeshes posed = posePlayers(*pack, context);
        const glm::vec3 back = context.view.axes()[2];
        plants.placeTrees(*culling, *tables);
        scenery.draw(context, programs, Opacity::Opaque);
        drawFieldMesh(posed.bodies, "mesh", context);
        venue.drawPanels(*pack, context, programs, quads);
        drawCutOuts(context, [&] {
            drawCrowd(context, sink, seatMarks);
            plants.draw(sink, BatchKind::Reeds, back);
            if (context.frame.leaves != LeafDisplay::Hidden) {
                GlSink marking = sink.withDefines("MARK_GUARDED");
                plants.draw(context.frame.leaves == LeafDisplay::Guarded ? marking : sink, BatchKind::Leaves, back);
            }
            plants.draw(sink, BatchKind::Impostors, back);
        });
        plants.draw(sink, BatchKind::Bark, back);
        scenery.draw(context, programs, Opacity::Cutout);
        weather.drawSky(context, programs, quads);
        gl().glEnable(GL_BLEND);
        gl().glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl().glDepthMask(GL_FALSE);
        scenery.draw(context, programs, Opacity::Blended);
        drawFieldMesh(posed.shadows, "flat", context);
        if (context.frame.inspection == Inspection::GazeZones) {
            drawFieldMesh(gazeMarks(*pack, context.frame), "flat", context);
        }
        LampsAndScoreboardPass::drawGlare(*pack, context, programs, quads);
        SkyAndRainPass::drawRain(context, programs, quads);
    }

    void draw(FrameContext context, GLuint target, const SeatMarks& seatMarks, const std::function<void()>& overlay) {
        const glm::ivec2 size = context.frame.drawnPart().size;
        for (const GLenum capability : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
            gl().glDisable(capability);
        }
        if (!context.frame.onlyCrowd) {
            context.shadow = drawShadows(context);
        }
        if (!context.frame.onlyCrowd && context.frame.allowsShortcuts) {
            occlusion.begin(context.viewProjection);
            scenery.addOccluders(context, occlusion);
            context.isHidden = [this](const Bounds& bounds) { return occlusion.hides(bounds); };
        }
        drawnSoFar() = {};
        const MatchRecording& match = context.scenario.match;
        tables->update({.inputs = {*match.events, goals[context.frame.scenario], *match.ball},
                        .conditions = context.scenario.conditions,
                        .time = context.frame.time,
                        .heldMode = context.frame.heldMode});
        culling->cull(context, tables->season(), context.frame.treeLevel);
        GlSink sink(context, resources);
        crowd.drawStates(context, *culling, *tables, sink);
        const GLuint framebuffer = context.multisampled() ? multisampledFramebuffer(size) : target;
        gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl().glViewport(0, 0, size.x, size.y);
        gl().glDepthMask(GL_TRUE);
        gl().glClearColor(0.16F, 0.17F, 0.19F, 1);
        gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        gl().glEnable(GL_DEPTH_TEST);
        gl().glDepthFunc(GL_LEQUAL);
        gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
        if (context.frame.onlyCrowd) {
            drawCutOuts(context, [&] { drawCrowd(context, sink, seatMarks); });
        } else {
            drawWorld(context, sink, seatMarks);
        }
        cost.draws = drawnSoFar().draws;
        cost.meshes = drawnSoFar().meshes;
        cost.meshTriangles = drawnSoFar().meshTriangles;
        if (overlay) {
            overlay();
        }
        gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        gl().glDepthMask(GL_TRUE);
        gl().glDisable(GL_DEPTH_TEST);
        gl().glActiveTexture(GL_TEXTURE0);
        if (framebuffer != target) {
            gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
            gl().glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            gl().glBindFramebuffer(GL_FRAMEBUFFER, target);
        }
    }
};

Renderer::Renderer() : m_passes(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

Result<> Renderer::draw(const Shared<Pack>& pack, const Frame& frame, const SeatMarks& seatMarks,
                        const std::function<void()>& overlay) {
    GLint target = 0;
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    const Pack::Scenario& scenario = pack->scenarios[frame.scenario];
    Conditions conditions = scenario.conditions;
    conditions.hour = frame.hour.value_or(conditions.hour);
    const bool simplifies = frame.quality == Quality::Fast && frame.allowsShortcuts;
    const RenderContext renderContext{{.view = frame.view,
                                       .viewProjection = projectionOf(frame),
                                       .pixelsHigh = frame.size.y,
                                       .uncropped = frame.tile ? std::optional(wholeProjectionOf(frame)) : std::nullopt,
                                       .meshDetail = simplifies ? simplifiedMeshDetail : 1},
                                      lightingOf(conditions, pack->field()),
                                      litFieldOf(*pack)};
    // Errors from before the frame are not its own.
    takeGlErrors();
    Error failure;
    try {
        requireFramebufferSize({frame.drawnPart().size.x, frame.drawnPart().size.y});
        requireCompleteFramebuffer("the picture");
        m_passes->setPack(pack);
        m_passes->draw({renderContext, frame, scenario, simplifies}, target, seatMarks, overlay);
        requireNoGlError("the picture");
        return {};
    } catch (const Error& error) {
        failure = error;
    } catch (const std::bad_alloc&) {
        failure = {"There is not enough memory to draw the picture."};
    }
    // What was half uploaded must not pass for whole in the next frame, and its memory is better freed.
    m_passes = std::make_unique<Passes>();
    restoreDrawState(target);
    return tl::unexpected(failure);
}

FrameCost Renderer::lastCost() const {
    return m_passes->cost;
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
