extends "test_case.gd"
## Which people are drawn as meshes. It needs no display.

const MeshChoice := preload("res://addons/grandstand/drawing/mesh_choice.gd")

const SIZE := Vector2i(1920, 1080)
## Each has an eye, its target and a field of view: close up, along a row, from overhead, through a long lens.
const VIEWS: Array[Array] = [
	[Vector3(-3, 3.6, -39), Vector3(-4, 3.4, -44), 60], [Vector3(-20, 4, -43), Vector3(10, 3, -44), 30],
	[Vector3(-4, 11, -44), Vector3(-4, 3, -44.1), 50], [Vector3(0, 12, 20), Vector3(0, 5, -48), 5],
]


func test_the_nearest_seats_in_view_are_chosen() -> void:
	var stadium := add_stadium()
	var least_pixels: float = stadium.pack.manifest["crowd"]["characters"]["meshPixelsPerMetre"]
	for view in VIEWS:
		var camera := _add_camera(view)
		var focal_pixels := SIZE.y / 2.0 / tan(deg_to_rad(camera.fov) / 2)
		for count: int in [1, 30, 4096]:
			var choice := _choice_of(stadium, camera, count)
			var levels := _levels_by_seat(choice)
			var reach := choice.mesh_range.y
			check(levels.size() == count or (count == 4096 and is_equal_approx(reach, focal_pixels / least_pixels)),
					"%d of %d up to %f m in %s" % [levels.size(), count, reach, view])
			check(choice.mesh_range.x <= minf(reach, 0.8501 * focal_pixels / least_pixels), "it blends from %f m" % choice.mesh_range.x)
			check_equal(_wrongly_chosen(stadium, camera, levels, reach, focal_pixels), [])


func test_a_stadium_that_is_moved_turned_and_scaled_has_the_same_choice() -> void:
	var stadium := add_stadium()
	for view in VIEWS:
		var camera := _add_camera(view)
		stadium.transform = Transform3D.IDENTITY
		var before := _choice_of(stadium, camera, 30)
		stadium.transform = Transform3D(Basis(Vector3.UP, 2) * 0.25, Vector3(70, 9, -31))
		camera.transform = (stadium.transform * camera.transform).orthonormalized()
		var after := _choice_of(stadium, camera, 30)
		check_equal(_levels_by_seat(after), _levels_by_seat(before))
		check(after.mesh_range.distance_to(before.mesh_range) < 0.01, "%s, not %s" % [after.mesh_range, before.mesh_range])


func test_a_choice_changes_only_with_the_view() -> void:
	var stadium := add_stadium()
	var camera := _add_camera(VIEWS[0])
	var choice := _choice_of(stadium, camera, 30)
	check(not choice.update(camera, stadium.transform, 30), "it chose again")
	camera.fov = 20
	check(choice.update(camera, stadium.transform, 30), "a zoom changed nothing")
	camera.look_at_from_position(Vector3(0, 200, 200), Vector3.ZERO)
	check(choice.update(camera, stadium.transform, 30) and choice.draws.is_empty(), "meshes show from the air")
	camera.position.x += 1
	check(not choice.update(camera, stadium.transform, 30), "nobody was replaced by nobody")


func test_an_orthogonal_camera_has_meshes_only_if_people_are_large() -> void:
	var stadium := add_stadium()
	var camera := _add_camera(VIEWS[3])
	camera.set_orthogonal(4, 1, 500)
	check_equal(_levels_by_seat(_choice_of(stadium, camera, 10)).values(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
	camera.size = 300
	check_equal(_levels_by_seat(_choice_of(stadium, camera, 10)).size(), 0)


func test_flat_art_has_no_meshes() -> void:
	check_equal(add_stadium("released-ground")._drawing.near_people.get_child_count(), 0)


func _add_camera(view: Array) -> Camera3D:
	var viewport := SubViewport.new()
	viewport.size = SIZE
	var camera := Camera3D.new()
	viewport.add_child(camera)
	root.add_child(viewport)
	camera.look_at_from_position(view[0], view[1])
	camera.fov = view[2]
	return camera


static func _choice_of(stadium: GrandstandStadium, camera: Camera3D, count: int) -> MeshChoice:
	var choice := MeshChoice.new(stadium.pack)
	choice.update(camera, stadium.transform, count)
	return choice


static func _levels_by_seat(choice: MeshChoice) -> Dictionary[int, int]:
	var levels: Dictionary[int, int] = {}
	for draw: int in choice.draws:
		for instance in choice.draws[draw]:
			levels[int(instance.x)] = draw % 3
	return levels


## Those in view and in reach who have no mesh, and those who have one beyond the reach or at another level.
static func _wrongly_chosen(
	stadium: GrandstandStadium, camera: Camera3D, levels: Dictionary[int, int], reach: float, focal_pixels: float
) -> Array[int]:
	var wrong: Array[int] = []
	var crowd := stadium._frame.crowd
	for block in crowd.blocks:
		for seat in range(block.first_seat, block.first_seat + block.seat_count):
			var middle := crowd.seat_position(seat, block) + 1.1 * Vector3.UP
			var distance := middle.distance_to(camera.position)
			if levels.has(seat):
				var pixels := focal_pixels / distance
				if distance > reach or levels[seat] != int(pixels < 200) + int(pixels < 32):
					wrong.append(seat)
			elif distance < reach and (camera.is_position_in_frustum(middle) or camera.is_position_in_frustum(middle + Vector3.UP)):
				wrong.append(seat)
	return wrong
