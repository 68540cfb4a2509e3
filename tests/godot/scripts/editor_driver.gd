@tool
extends EditorPlugin
## Opens a scene that holds a stadium in Godot's editor, replaces the pack with res://next.bin, and prints what it sees.


func _enter_tree() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await _until(func() -> bool: return not files.is_scanning())
	EditorInterface.open_scene_from_path("res://game.tscn")
	await _until(func() -> bool: return _stadium() != null)
	await _until(func() -> bool: return _stadium()._frame.time > _stadium().time + 0.2)
	print("SEEN it plays on from %s" % _stadium().time)
	_describe()
	_look_closely()

	for node in EditorInterface.get_edited_scene_root().get_children():
		EditorInterface.edit_node(node)
		await get_tree().process_frame
	DirAccess.copy_absolute("res://next.bin", "res://town.gspack")
	files.scan_sources()
	await _until(func() -> bool: return _stadium() != null and _stadium().get_seat_count() == 0)
	_describe()
	EditorInterface.mark_scene_as_unsaved()
	EditorInterface.save_scene_as("res://game.tscn", false)
	get_tree().quit()


func _describe() -> void:
	var stadium := _stadium()
	var quads := stadium._drawing.crowd_and_reeds.get_child_count()
	print("SEEN %d blocks, attendance %s, wind %.3f" % [quads, stadium.attendance, stadium.wind_strength])


## Godot draws nothing without a display, so this asks for the choice that a frame would.
func _look_closely() -> void:
	var stadium := _stadium()
	var camera := EditorInterface.get_editor_viewport_3d().get_camera_3d()
	var middle: Vector3 = stadium.pack.character_seats["points"][0]
	for metres: float in [900, 0.5]:
		camera.look_at_from_position(middle + metres * Vector3.BACK, middle)
		camera.fov = 2
		stadium._drawing._choose_meshes()
		print("SEEN meshes from %s m: %s" % [metres, not stadium._drawing.near_people._shown.is_empty()])


func _stadium() -> GrandstandStadium:
	var scene := EditorInterface.get_edited_scene_root()
	return scene.get_node_or_null("Stadium") if scene else null


func _until(holds: Callable) -> void:
	await get_tree().create_timer(0.5).timeout
	while not holds.call():
		await get_tree().process_frame
