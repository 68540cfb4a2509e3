@tool
## One camera's picture of the characters, in the pack's own space.

## The shaders' parallelEyeDistance: for characters, an orthogonal camera is a long lens this many metres behind it.
const PARALLEL_EYE_DISTANCE := 2000.0

var camera_position: Vector3
var eye: Vector3
## The six that bound the view. They face outwards.
var planes: Array[Plane] = []
## The size on the screen of a metre that is one metre from [member eye].
var pixels_at_one_metre := 0.0

var _aimed_for := []


## Returns whether anything has changed. [param pack_to_world] must have an inverse.
func aim(camera: Camera3D, pack_to_world: Transform3D) -> bool:
	var viewport := camera.get_viewport()
	var pixels_high := viewport.get_visible_rect().size.y * viewport.get_stretch_transform().get_scale().y
	var camera_to_pack := pack_to_world.affine_inverse() * camera.get_camera_transform()
	var projection := camera.get_camera_projection()
	var view := [camera_to_pack, projection, pixels_high]
	if view == _aimed_for:
		return false
	_aimed_for = view
	camera_position = camera_to_pack.origin
	eye = camera_position
	pixels_at_one_metre = projection.y.y * pixels_high / 2
	if projection.is_orthogonal():
		eye += camera_to_pack.basis.z.normalized() * PARALLEL_EYE_DISTANCE
		pixels_at_one_metre *= PARALLEL_EYE_DISTANCE / camera_to_pack.basis.y.length()
	planes.clear()
	for side in Projection.PLANE_BOTTOM + 1:
		planes.append(camera_to_pack * projection.get_projection_plane(side))
	return true
