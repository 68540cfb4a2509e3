extends "test_case.gd"
## Which people are drawn as meshes. It needs no display.

const Lens := preload("res://addons/grandstand/drawing/lens.gd")
const MeshChoice := preload("res://addons/grandstand/drawing/mesh_choice.gd")

const SIZE := Vector2i(1920, 1080)
## Each has an eye, its target and a field of view: close up, along a row, from overhead, through a long lens, and
## through one that has a stand at its back.
const VIEWS: Array[Array] = [
	[Vector3(-3, 3.6, -39), Vector3(-4, 3.4, -44), 60], [Vector3(-20, 4, -43), Vector3(10, 3, -44), 30],
	[Vector3(-4, 11, -44), Vector3(-4, 3, -44.1), 50], [Vector3(0, 12, 20), Vector3(0, 5, -48), 5],
	[Vector3(1, 4, -42), Vector3(0, 5, 48), 4],
]


## The rule, worked out for every seat with no index, and in the camera's space.
class Formula:
	## The distance and the index of each seat that is in view and large enough, the nearest first.
	var seats: Array[Vector2] = []
	var focal_pixels: float
	var limit: float
	var eye: Vector3

	func _init(stadium: GrandstandStadium, camera: Camera3D) -> void:
		var stored: Dictionary = stadium.pack.manifest["crowd"]
		var tangent := tan(deg_to_rad(camera.fov) / 2)
		eye = camera.position
		focal_pixels = SIZE.y / 2.0 / tangent
		limit = focal_pixels / stored["characters"]["meshPixelsPerMetre"]
		var radius := _most(stored["characters"]["all"], "width") / 2 + _most(stored["blocks"], "standingStep") + 0.3
		var head := maxf(stored["standingHeight"], _most(stored["modes"], "center")) + _most(stored["modes"], "amplitude")
		var top := head
		for person: Dictionary in stored["persons"]:
			top = maxf(top, head + 7 * person["scale"] / 3 - person["headLine"])
		var inwards: Array[Vector4] = [Vector4(0, 0, -1, camera.near), Vector4(0, 0, 1, -camera.far)]
		for side: float in [-1, 1]:
			inwards.append_array([Vector4(side, 0, -tangent * SIZE.aspect(), 0), Vector4(0, side, -tangent, 0)])
		var crowd := stadium._frame.crowd
		for block in crowd.blocks:
			for seat in range(block.first_seat, block.first_seat + block.seat_count):
				var foot := crowd.seat_position(seat, block) - eye
				var distance := (foot + 1.1 * Vector3.UP).length()
				if distance < limit and _reaches_into(inwards, camera.basis, foot, radius, top):
					seats.append(Vector2(distance, seat))
		seats.sort()

	func levels(count: int) -> Dictionary[int, int]:
		var found: Dictionary[int, int] = {}
		for seat: Vector2 in seats.slice(0, count):
			found[int(seat.y)] = int(focal_pixels / seat.x < 200) + int(focal_pixels / seat.x < 32)
		return found

	func mesh_range(count: int) -> Vector2:
		var next := seats[count].x if seats.size() > count else limit
		var reach := minf((seats[count - 1].x + next) / 2 if seats.size() > count else limit, next - rounding(next))
		var unmorphed := floori(0.8 * count)
		var crowding := clampf(float(seats.size() - unmorphed) / (count - unmorphed), 0, 1)
		var start := 0.85 * limit - (crowding * maxf(0, 0.85 * limit - seats[unmorphed].x) if crowding else 0.0)
		return Vector2(minf(start, reach), reach)

	func rounding(distance: float) -> float:
		return 1e-6 * (distance + eye.length()) + 1e-5

	## Whether some of an upright cylinder is on the inner side of each plane.
	static func _reaches_into(inwards: Array[Vector4], axes: Basis, foot: Vector3, radius: float, top: float) -> bool:
		for plane in inwards:
			var normal := axes * Vector3(plane.x, plane.y, plane.z)
			var furthest := foot + radius * Vector3(normal.x, 0, normal.z).normalized() + Vector3.UP * (top if normal.y > 0 else 0.0)
			if normal.dot(furthest) < plane.w:
				return false
		return true

	static func _most(items: Array, key: String) -> float:
		return items.map(func(item: Dictionary) -> float: return absf(item[key])).max()


func test_the_nearest_seats_in_view_are_chosen() -> void:
	var stadium := add_stadium()
	for view in VIEWS:
		var camera := _add_camera(view)
		var formula := Formula.new(stadium, camera)
		check(formula.seats.size() > 30, "only %d are in %s" % [formula.seats.size(), view])
		# With the third count, the morph's start is part of the way from the pixels' to the count's.
		for count: int in [1, 30, roundi(1.1 * formula.seats.size()), 4096]:
			var choice := _choice_of(stadium, camera, count)
			var expected := formula.mesh_range(count)
			check(_levels_by_seat(choice) == formula.levels(count), "other seats or levels for %d in %s" % [count, view])
			check(choice.mesh_range.distance_to(expected) < 1e-5 * expected.y, "%s, not %s" % [choice.mesh_range, expected])


func test_two_seats_that_tie_for_the_last_mesh_are_both_out_of_reach() -> void:
	var stadium := add_stadium()
	var crowd := stadium._frame.crowd
	var block := crowd.blocks[0]
	var one := crowd.seat_position(block.lead_seat, block)
	var other := crowd.seat_position(block.lead_seat + 1, block)
	var between := (one + other) / 2 + 1.1 * Vector3.UP
	var camera := _add_camera([between, between + Vector3.RIGHT, 60])
	var margin := one.distance_to(other) / 2 - _choice_of(stadium, camera, 1).mesh_range.y
	var expected := Formula.new(stadium, camera).rounding(one.distance_to(other) / 2)
	check(absf(margin - expected) < 0.2 * expected, "the margin is %s, not %s" % [margin, expected])


func test_a_game_can_lower_or_raise_the_count_of_the_pack() -> void:
	var stadium := add_stadium()
	stadium.mesh_camera = _add_camera([Vector3(0, 12, 20), Vector3(0, 5, -48), 12])
	var in_view := Formula.new(stadium, stadium.mesh_camera).seats.size()
	check(in_view > 500, "only %d are in view" % in_view)
	var drawn: Dictionary[int, int] = {-1: 400, 0: 0, 7: 7, 450: 450, 5000: in_view, -5: 400}
	for count in drawn:
		stadium.mesh_count = count
		await process_frame
		await process_frame
		stadium._drawing._choose_meshes()
		check_equal(meshes_of(stadium), drawn[count])


func test_a_stadium_that_is_moved_turned_and_scaled_has_the_same_choice() -> void:
	var stadium := add_stadium()
	for view in VIEWS:
		var camera := _add_camera(view)
		stadium.transform = Transform3D.IDENTITY
		var before := _choice_of(stadium, camera, 30)
		stadium.transform = Transform3D(Basis(Vector3.UP, 2) * 0.25, Vector3(70, 9, -31))
		camera.transform = (stadium.transform * camera.transform).orthonormalized()
		camera.near *= 0.25
		var after := _choice_of(stadium, camera, 30)
		check_equal(_levels_by_seat(after), _levels_by_seat(before))
		check(after.mesh_range.distance_to(before.mesh_range) < 0.01, "%s, not %s" % [after.mesh_range, before.mesh_range])


func test_a_lens_changes_only_with_the_view() -> void:
	var camera := _add_camera(VIEWS[0])
	var lens := Lens.new()
	check(lens.aim(camera, Transform3D.IDENTITY), "it was aimed already")
	check(not lens.aim(camera, Transform3D.IDENTITY), "it changed by itself")
	camera.fov = 20
	check(lens.aim(camera, Transform3D.IDENTITY), "a zoom changed nothing")
	check(lens.aim(camera, Transform3D.FLIP_X), "a change of the stadium's place changed nothing")


func test_an_orthogonal_camera_is_a_long_lens_far_behind_it() -> void:
	var stadium := add_stadium()
	var camera := _add_camera(VIEWS[3])
	camera.set_orthogonal(4, 1, 500)
	check_equal(_levels_by_seat(_choice_of(stadium, camera, 10)).values(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
	var least_pixels: float = stadium.pack.manifest["crowd"]["characters"]["meshPixelsPerMetre"]
	var reach := _choice_of(stadium, camera, 4096).mesh_range.y
	check(is_equal_approx(reach, 2000 * SIZE.y / 4.0 / least_pixels), "it reaches %f m" % reach)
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
	var lens := Lens.new()
	lens.aim(camera, stadium.transform)
	var choice := MeshChoice.new(stadium.pack)
	choice.choose(lens, count)
	return choice


static func _levels_by_seat(choice: MeshChoice) -> Dictionary[int, int]:
	var levels: Dictionary[int, int] = {}
	for draw: int in choice.draws:
		for instance in choice.draws[draw]:
			levels[int(instance.x)] = draw % 3
	return levels
