extends "test_case.gd"
## Draws small pictures, and compares them with each other.

const SIZE := Vector2i(192, 128)
const FRONT_ROW: Array[Vector3] = [Vector3(-3, 3.6, -36.5), Vector3(-4, 4.4, -44)]
## With this lens, the front rows are large enough to be meshes.
const CLOSE_UP: Array[Vector3] = [Vector3(-3, 3.6, -36.5), Vector3(-4, 3.2, -44)]
const CLOSE_UP_FOV := 6.0
const OTHER_SIDE: Array[Vector3] = [Vector3(4, 5, -38), Vector3(-4, 4.4, -44)]


func test_two_cameras_each_see_what_they_would_alone() -> void:
	_add_lit_stadium("league-ground").mesh_count = 0
	var views: Array[SubViewport] = [_add_view(FRONT_ROW), _add_view(OTHER_SIDE)]
	var together: Array[Image] = [await picture_of(views[0]), views[1].get_texture().get_image()]
	check(_difference(together[0], together[1]) > 0.3, "the views are alike")
	views[0].free()
	check_equal(_difference(together[1], await picture_of(views[1])), 0.0)
	views[1].free()
	check_equal(_difference(together[0], await picture_of(_add_view(FRONT_ROW))), 0.0)


func test_near_people_are_meshes_that_look_like_their_billboards() -> void:
	var stadium := _add_lit_stadium("league-ground")
	_hide(stadium.get_node("Scenery"))
	var view := _add_view(CLOSE_UP, CLOSE_UP_FOV)
	view.transparent_bg = true
	var pictures: Dictionary[int, Image] = {}
	for limit: int in [0, 7, 4096]:
		stadium.mesh_count = limit
		pictures[limit] = await picture_of(view)
		check(meshes_of(stadium) == limit or (limit == 4096 and meshes_of(stadium) > 7), "%d meshes of %d" % [meshes_of(stadium), limit])
	check(_difference(pictures[0], pictures[4096]) > 0.02, "meshes change nothing")
	_check_alike(pictures[0], pictures[4096], 0.1)

	for block in stadium._drawing.crowd_and_reeds.get_children():
		_hide(block)
	check(_mean_of(await picture_of(view)).a > 0.3, "the meshes alone cover little")
	stadium.attendance = 0
	check((await picture_of(view)).is_invisible(), "empty seats have meshes")


func test_nothing_pops_as_a_zoom_brings_the_first_meshes_in() -> void:
	var stadium := _add_lit_stadium("league-ground")
	var view := _add_view(CLOSE_UP, 30)
	await picture_of(view)
	while meshes_of(stadium) < 4 and view.get_camera_3d().fov > CLOSE_UP_FOV:
		view.get_camera_3d().fov *= 0.99
		stadium._drawing._choose_meshes()
	var with_meshes := await picture_of(view)
	stadium.mesh_count = 0
	var without := await picture_of(view)
	check(_difference(with_meshes, without) > 0, "there are no meshes")
	_check_alike(with_meshes, without, 0.02)


func test_only_one_camera_sees_meshes_and_the_others_see_everybody() -> void:
	var stadium := _add_lit_stadium("league-ground")
	var first := _add_view(CLOSE_UP, CLOSE_UP_FOV)
	var second := _add_view([CLOSE_UP[0] + Vector3.RIGHT, CLOSE_UP[1]], CLOSE_UP_FOV)
	var wider := _add_view(CLOSE_UP, 90)
	var seen: Array[Array] = []
	for count_and_view: Array in [[0, first], [4096, first], [4096, second]]:
		var view: SubViewport = count_and_view[1]
		stadium.mesh_count = count_and_view[0]
		stadium.mesh_camera = view.get_camera_3d()
		seen.append([await picture_of(first), second.get_texture().get_image(), wider.get_texture().get_image()])
	for view in 2:
		check(_difference(seen[0][view], seen[1 + view][view]) > 0.02, "its camera sees no meshes")
		check_equal(_difference(seen[0][view], seen[2 - view][view]), 0.0)
	var edges := seen.map(func(pictures: Array) -> PackedByteArray:
		var picture: Image = pictures[2]
		return picture.get_region(Rect2i(0, 0, SIZE.x >> 2, SIZE.y)).get_data())
	check(edges[0] == edges[1], "a wider lens in the same place loses people")


func test_an_orthogonal_camera_sees_cards_and_meshes_as_a_very_long_lens_does() -> void:
	var stadium := _add_lit_stadium("league-ground")
	_hide(stadium.get_node("Scenery"))
	var back := Vector3(0, 0.2, 1).normalized()
	for metres_high: float in [2, 6]:
		var through_lens := _add_view([CLOSE_UP[1] + 2004 * back, CLOSE_UP[1]])
		through_lens.get_camera_3d().set_frustum(metres_high * 2000 / 2004, Vector2.ZERO, 2000, 2100)
		var expected := await picture_of(through_lens)
		through_lens.free()
		# It is so near that its position lies in quite another direction from each person.
		var parallel := _add_view([CLOSE_UP[1] + 4 * back, CLOSE_UP[1]])
		parallel.get_camera_3d().set_orthogonal(metres_high, 0.01, 100)
		var change := _difference(expected, await picture_of(parallel))
		check(change < 0.03 and (meshes_of(stadium) > 0) == (metres_high == 2), "%d meshes, changed by %f" % [meshes_of(stadium), change])
		parallel.free()


func test_meshes_cast_shadows_when_the_crowd_does() -> void:
	var stadium := add_stadium()
	_hide(stadium.get_node("Scenery"))
	for part: Node in [stadium._drawing.crowd_and_reeds] + stadium._drawing._species:
		_hide(part)
	var view := _add_view(CLOSE_UP, CLOSE_UP_FOV)
	view.transparent_bg = true
	view.get_camera_3d().far = 15
	for light: Light3D in [DirectionalLight3D.new(), SpotLight3D.new()]:
		light.shadow_enabled = true
		light.set("spot_range", 20)
		light.set("spot_attenuation", 0)
		root.add_child(light)
		light.look_at_from_position(CLOSE_UP[0] + Vector3(5, 0, 0), CLOSE_UP[1])
		var brightness: Array[float] = []
		for casts: bool in [false, true]:
			stadium.crowd_casts_shadows = casts
			brightness.append(_mean_of(await picture_of(view)).v)
		check(brightness[1] < 0.97 * brightness[0], "under a %s: %s" % [light.get_class(), brightness])
		light.free()


func test_meshes_keep_up_with_a_camera_that_moves_late_in_the_frame() -> void:
	_add_lit_stadium("league-ground")
	var view := _add_view(OTHER_SIDE, CLOSE_UP_FOV)
	await picture_of(view)
	await create_timer(0).timeout
	view.get_camera_3d().look_at_from_position(CLOSE_UP[0], CLOSE_UP[1])
	await RenderingServer.frame_post_draw
	var at_once := view.get_texture().get_image()
	check_equal(_difference(at_once, await picture_of(view)), 0.0)


func test_meshes_look_the_same_in_a_stadium_that_is_moved_turned_and_scaled() -> void:
	var stadium := _add_lit_stadium("league-ground")
	var view := _add_view(CLOSE_UP, CLOSE_UP_FOV)
	var before := await picture_of(view)
	stadium.transform = Transform3D(Basis(Vector3(0.6, 0.8, 0), 2) * 3, Vector3(70, 9, -31))
	view.get_camera_3d().transform = (stadium.transform * view.get_camera_3d().transform).orthonormalized()
	var change := _difference(before, await picture_of(view))
	check(meshes_of(stadium) > 7 and change < 0.01, "%d meshes changed by %f" % [meshes_of(stadium), change])


func test_a_moved_stadium_looks_the_same_from_a_camera_that_moves_with_it() -> void:
	for pack: String in ["league-ground", "park-pitch"]:
		var stadium := _add_lit_stadium(pack)
		stadium.wind_strength = 1
		var view := _add_view(FRONT_ROW if pack == "league-ground" else _facing_a_tree(stadium, 14))
		var before := await picture_of(view)
		var moved := Transform3D(Basis(Vector3.UP, 2), Vector3(70, 9, -31))
		stadium.transform = moved
		view.get_camera_3d().transform = moved * view.get_camera_3d().transform
		var after := await picture_of(view)
		check(_difference(before, after) < 0.01, "%s changed by %f" % [pack, _difference(before, after)])
		stadium.time += 1.5
		check(_difference(after, await picture_of(view)) > 0.05, "%s is still" % pack)
		view.free()
		stadium.free()


func test_a_tree_shows_at_every_distance_with_fewer_triangles() -> void:
	var stadium := add_stadium("park-pitch")
	stadium.mesh_count = 0
	_hide_all_but_one_tree(stadium)
	var triangles: Array[int] = []
	for metres: float in [12, 50, 80, 400]:
		var view := _add_view(_facing_a_tree(stadium, metres))
		view.transparent_bg = true
		view.get_camera_3d().fov = 10
		var picture := await picture_of(view)
		check(picture.get_region(Rect2i(SIZE.x >> 1, (SIZE.y >> 1) - 4, 8, 8)).get_used_rect().has_area(), "none at %d m" % metres)
		triangles.append(view.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME))
		view.free()
	check(triangles[0] > triangles[2] and triangles[2] > 10 * triangles[3], "triangles: %s" % [triangles])


func test_the_crowd_takes_godots_lights_shadows_and_fog() -> void:
	var stadium := add_stadium()
	_hide(stadium.get_node("Scenery"))
	var view := _add_view(FRONT_ROW)
	var environment := Environment.new()
	environment.background_mode = Environment.BG_COLOR
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_DISABLED
	view.get_camera_3d().environment = environment
	check(_mean_of(await picture_of(view)).get_luminance() < 0.01, "it shines by itself")

	var lamp := SpotLight3D.new()
	lamp.light_color = Color.BLUE
	lamp.spot_range = 100
	lamp.spot_attenuation = 0
	lamp.shadow_enabled = true
	root.add_child(lamp)
	lamp.look_at_from_position(Vector3(-4, 25, -30), FRONT_ROW[1])
	var lit := _mean_of(await picture_of(view))
	check(lit.b > 0.1 and lit.r < 0.01, "under a blue lamp it is %s" % lit)

	var blind := MeshInstance3D.new()
	blind.mesh = BoxMesh.new()
	blind.position = Vector3(0, 0, -2)
	blind.scale = Vector3(9, 9, 0.1)
	lamp.add_child(blind)
	check(_mean_of(await picture_of(view)).b < 0.1 * lit.b, "it takes no shadow")

	environment.fog_enabled = true
	environment.fog_light_color = Color.GREEN
	environment.fog_density = 0.2
	environment.fog_sky_affect = 0
	check(_mean_of(await picture_of(view)).g > 0.5, "it takes no fog")


## In ball-and-ring, a kick-off raises orange cards in the second row of the block at (22, 1, -68).
func test_a_card_display_shows_its_colour() -> void:
	var stadium := _add_lit_stadium("ball-and-ring")
	var view := _add_view([Vector3(22, 12, -58), Vector3(22, 3, -69)])
	var counts: Array[int] = []
	for event: String in ["pass", "kick-off"]:
		stadium.post_event(14, event)
		var picture := await picture_of(view)
		counts.append(0)
		for pixel in SIZE.x * SIZE.y:
			var color := picture.get_pixel(pixel % SIZE.x, floori(pixel / float(SIZE.x)))
			counts[-1] += int(absf(color.h - Color("ff8000").h) < 0.02 and color.s > 0.85)
	check(counts[1] > 100 + 10 * counts[0], "orange pixels without and with cards: %s" % [counts])


func test_a_hall_shows_only_from_inside() -> void:
	var stadium := add_stadium("indoor-arena")
	_hide(stadium.get_node("Scenery"))
	stadium.attendance = 0
	var view := _add_view([Vector3(0, 2, 0), Vector3(1, 20, 1)])
	view.transparent_bg = true
	check_equal((await picture_of(view)).detect_alpha(), Image.ALPHA_NONE)
	view.get_camera_3d().look_at_from_position(Vector3(0, 150, 150), Vector3.ZERO)
	check((await picture_of(view)).is_invisible(), "it shows from outside")


func _add_lit_stadium(pack: String) -> GrandstandStadium:
	var stadium := add_stadium(pack)
	stadium.time = 22
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-45, 30, 0)
	stadium.add_child(sun)
	return stadium


## [param line] is the eye and its target.
func _add_view(line: Array[Vector3], fov := 40.0) -> SubViewport:
	var view := SubViewport.new()
	view.size = SIZE
	view.positional_shadow_atlas_size = 512
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var camera := Camera3D.new()
	camera.fov = fov
	view.add_child(camera)
	root.add_child(view)
	camera.look_at_from_position(line[0], line[1])
	return view


## In how much they cover, and in their mean colour.
func _check_alike(one: Image, other: Image, share: float) -> void:
	var means: Array[Color] = [_mean_of(one), _mean_of(other)]
	var change := means[0] - means[1]
	var brightest := maxf(means[0].v, means[1].v)
	var is_alike := maxf(absf(change.r), maxf(absf(change.g), absf(change.b))) < share * brightest
	check(is_alike and absf(change.a) < share * means[0].a, "their means are %s" % [means])


## From above, so that no other tree is in the way.
static func _facing_a_tree(stadium: GrandstandStadium, metres: float) -> Array[Vector3]:
	var tree: MeshInstance3D = stadium._drawing._species[0]._levels[0]
	var middle := tree.transform * tree.mesh.get_aabb().get_center()
	return [middle + metres * Vector3(0, 0.6, 0.8), middle]


static func _hide_all_but_one_tree(stadium: GrandstandStadium) -> void:
	for part: Node in [stadium.get_node("Scenery"), stadium._drawing.crowd_and_reeds, stadium._drawing._venue]:
		for child in part.get_children():
			_hide(child)
	for other: Node in stadium._drawing._species.slice(1) + stadium._drawing._species[0]._levels.slice(3):
		_hide(other)


static func _hide(node: Node) -> void:
	node.set("visible", false)


static func _mean_of(picture: Image) -> Color:
	return sum_of(picture) / (SIZE.x * SIZE.y)


## The share of the pixels that differ plainly.
static func _difference(one: Image, other: Image) -> float:
	var count := 0.0
	for y in SIZE.y:
		for x in SIZE.x:
			var change := one.get_pixel(x, y) - other.get_pixel(x, y)
			count += int(Vector3(change.r, change.g, change.b).length() > 0.1)
	return count / (SIZE.x * SIZE.y)
