#include "core/spatial/RayCaster.h"

#include <embree3/rtcore.h>

namespace grandstand {
namespace {

RTCDevice device() {
    static RTCDevice shared = rtcNewDevice(nullptr);
    return shared;
}

RTCRay embreeRay(const Ray& ray) {
    return {ray.origin.x,
            ray.origin.y,
            ray.origin.z,
            0,
            ray.direction.x,
            ray.direction.y,
            ray.direction.z,
            0,
            std::numeric_limits<float>::infinity(),
            ~0U,
            0,
            0};
}

void attach(RTCScene scene, const Mesh& mesh, const glm::mat4& transform) {
    RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* points = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mesh.vertices.size()));
    std::transform(mesh.vertices.begin(), mesh.vertices.end(), points,
                   [&](const Vertex& vertex) { return glm::vec3(transform * glm::vec4(vertex.position, 1)); });
    auto* indices = static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(std::uint32_t), mesh.indices.size() / 3));
    std::copy(mesh.indices.begin(), mesh.indices.end(), indices);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

} // namespace

RayCaster::RayCaster(const Scene& scene) : m_scene(rtcNewScene(device()), rtcReleaseScene) {
    // Robust traversal makes a ray's answer independent of how the threads happened to build the tree.
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST);
    for (std::size_t piece = 0; piece < scene.size(); ++piece) {
        for (const ModelPart& part : scene[piece].model->parts) {
            if (part.opacity == Opacity::Opaque && !part.mesh.indices.empty()) {
                attach(m_scene.get(), part.mesh, scene[piece].transform);
                m_origins.emplace_back(piece, &part - scene[piece].model->parts.data());
            }
        }
    }
    rtcCommitScene(m_scene.get());
}

std::optional<RayCaster::Hit> RayCaster::cast(const Ray& ray, float reach) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{embreeRay(ray), {}};
    query.ray.tfar = reach;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_scene.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return std::nullopt;
    }
    const auto [piece, part] = m_origins[query.hit.geomID];
    return Hit{piece, query.ray.tfar, {query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z}, part, query.hit.primID};
}

bool RayCaster::isBlocked(const Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = embreeRay(ray);
    rtcOccluded1(m_scene.get(), &context, &query);
    return query.tfar < 0;
}

} // namespace grandstand
