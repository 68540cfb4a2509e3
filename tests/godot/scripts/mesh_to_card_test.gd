extends "test_case.gd"
## Draws a lone person just before and just after their mesh gives way to its card.

const SIDE := 128
## About where the change falls at 1080p, with a lens of 40 degrees.
const DISTANCE := 30.0
## The yaw and the elevation of each eye, in degrees.
const SIDES: Array[Vector2] = [Vector2(0, 0), Vector2(70, 10), Vector2(-100, 30), Vector2(160, 5), Vector2(20, 80)]
const BEFORE_GOAL := 5.0
const GOAL := 22.0
const MOST_CHANGE_IN_PIXELS := 0.1
const MOST_CHANGE_IN_COLOR := 0.05


func test_in_the_scenarios_light_a_mesh_is_like_its_card() -> void:
	var stadium := _add_lone_spectator()
	stadium.scenario_light = true
	await _check_from_every_side(stadium)


## A hard, low sun would show wrong normals.
func test_in_a_sun_from_one_side_a_mesh_is_like_its_card() -> void:
	var sun := DirectionalLight3D.new()
	root.add_child(sun)
	sun.look_at_from_position(Vector3(3, 1, 1), Vector3.ZERO)
	var surroundings := WorldEnvironment.new()
	surroundings.environment = Environment.new()
	surroundings.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	surroundings.environment.ambient_light_color = Color(0.16, 0.16, 0.16).linear_to_srgb()
	root.add_child(surroundings)
	await _check_from_every_side(_add_lone_spectator())


func _check_from_every_side(stadium: GrandstandStadium) -> void:
	var view := SubViewport.new()
	view.size = Vector2i(SIDE, SIDE)
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var camera := Camera3D.new()
	camera.far = 2 * DISTANCE
	view.add_child(camera)
	root.add_child(view)
	var crowd := stadium._frame.crowd
	var seat := _lone_seat(stadium)
	var center := crowd.seat_position(seat, crowd.block_of(seat)) + 1.1 * Vector3.UP
	var tangent: float = SIDE / 2.0 / DISTANCE / stadium.pack.manifest["crowd"]["characters"]["meshPixelsPerMetre"]
	var worst := Vector2.ZERO
	for time: float in [BEFORE_GOAL, GOAL]:
		stadium.time = time
		for side in SIDES:
			var back := Basis.from_euler(Vector3(-deg_to_rad(side.y), deg_to_rad(side.x), 0)).z
			camera.look_at_from_position(center + DISTANCE * back, center)
			var sums: Array[Color] = []
			for zoom: float in [0.999, 1.001]:
				camera.fov = 2 * rad_to_deg(atan(zoom * tangent))
				sums.append(_sum_of_covered(await picture_of(view)))
				check_equal(stadium._drawing.near_people._choice.mesh_range.y > DISTANCE, zoom < 1)
			var change := _change_between(sums[0], sums[1])
			check(change.x < MOST_CHANGE_IN_PIXELS and change.y < MOST_CHANGE_IN_COLOR, "%s from %s at %d s" % [change, side, time])
			worst = worst.max(change)
	print("MEASURED %s: pixels %.3f, colour %.3f" % [_running, worst.x, worst.y])


static func _sum_of_covered(picture: Image) -> Color:
	picture.premultiply_alpha()
	return sum_of(picture)


## The shares by which the covered pixels and their mean colour differ.
static func _change_between(mesh: Color, card: Color) -> Vector2:
	var change := mesh / mesh.a - card / card.a
	return Vector2(absf(mesh.a / card.a - 1), maxf(absf(change.r), maxf(absf(change.g), absf(change.b))) / (card / card.a).v)


func _add_lone_spectator() -> GrandstandStadium:
	const RANK_BYTE := 14
	var scene: PackedScene = load("res://league-ground.gspack")
	var stadium: GrandstandStadium = scene.instantiate()
	var crowd := stadium._frame.crowd
	var lone := _lone_seat(stadium)
	for seat in crowd.seat_count:
		crowd.seat_records[crowd.SEAT_BYTES * seat + RANK_BYTE] = 0 if seat == lone else 255
	stadium.pack.files = stadium.pack.files.merged({stadium.pack.manifest["crowd"]["seats"]["file"]: crowd.seat_records}, true)
	stadium.playing = false
	stadium.attendance = 0.9
	stadium.mesh_count = 4096
	root.add_child(stadium)
	for part: Node in [stadium.get_node("Scenery"), stadium._drawing._venue] + stadium._drawing._species:
		part.set("visible", false)
	return stadium


## The lead seat of the first block of home fans.
func _lone_seat(stadium: GrandstandStadium) -> int:
	const REGION_BYTE := 10
	var crowd := stadium._frame.crowd
	for block in crowd.blocks:
		if crowd.regions[crowd.seat_records[crowd.SEAT_BYTES * block.lead_seat + REGION_BYTE]].name == "home":
			return block.lead_seat
	return -1
