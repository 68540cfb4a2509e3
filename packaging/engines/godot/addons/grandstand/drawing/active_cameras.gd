@tool
extends Node
## The cameras that draw a stadium's world, in any viewport.

## Of a view of 50 degrees that is 1,080 pixels high.
const USUAL_FOCAL_PIXELS := 1158.0

var _known: Array[Camera3D] = []


func _enter_tree() -> void:
	if not Engine.is_editor_hint():
		_known.assign(get_tree().root.find_children("", "Camera3D", true, false))
		get_tree().node_added.connect(_note_added)
		get_tree().node_removed.connect(_note_removed)


func _exit_tree() -> void:
	if not Engine.is_editor_hint():
		get_tree().node_added.disconnect(_note_added)
		get_tree().node_removed.disconnect(_note_removed)


func list() -> Array[Camera3D]:
	if Engine.is_editor_hint():
		# An exported game has no such class to name.
		var view: Viewport = Engine.get_singleton("EditorInterface").call("get_editor_viewport_3d")
		return [view.get_camera_3d()]
	return _known.filter(_is_drawing)


## The camera of the stadium's own viewport, or else the first that draws its world. It may be null.
func main() -> Camera3D:
	var own: Camera3D = null if Engine.is_editor_hint() else get_viewport().get_camera_3d()
	if own:
		return own
	var active := list()
	return active[0] if active else null


## The most pixels that a metre spans in any of the views, at one metre from its camera.
static func focal_pixels(active: Array[Camera3D], center: Vector3) -> float:
	var most := 0.0
	for camera in active:
		var pixels := camera.get_camera_projection().y.y * camera.get_viewport().get_visible_rect().size.y / 2
		if camera.projection == Camera3D.PROJECTION_ORTHOGONAL:
			pixels *= camera.global_position.distance_to(center)
		most = maxf(most, pixels)
	return most if most > 0 else USUAL_FOCAL_PIXELS


func _is_drawing(camera: Camera3D) -> bool:
	return camera.is_inside_tree() and camera.current and camera.get_world_3d() == get_viewport().find_world_3d()


func _note_added(node: Node) -> void:
	if node is Camera3D and not _known.has(node):
		_known.append(node)


func _note_removed(node: Node) -> void:
	if node is Camera3D:
		_known.erase(node)
