extends SceneTree
## Runs each method whose name begins with test_. The nodes that it adds to the root are freed after it.

var _checks := 0
var _failures := 0
var _running := ""


func _initialize() -> void:
	await process_frame
	for method in get_method_list():
		_running = method["name"]
		if _running.begins_with("test_"):
			await call(_running)
			for child in root.get_children():
				child.free()
	print("%d checks, %d failed" % [_checks, _failures])
	print("FINISHED")
	quit()


func check(holds: bool, what: String) -> void:
	_checks += 1
	if not holds:
		_failures += 1
		print("FAILED %s: %s" % [_running, what])


func check_equal(found: Variant, expected: Variant) -> void:
	check(found == expected, "%s is not %s" % [found, expected])


func expect_error(text: String) -> void:
	print("EXPECTED " + text)


## It is paused.
func add_stadium(pack := "league-ground", parent: Node = root) -> GrandstandStadium:
	var scene: PackedScene = load("res://%s.gspack" % pack)
	var stadium: GrandstandStadium = scene.instantiate()
	stadium.playing = false
	parent.add_child(stadium)
	return stadium


static func meshes_of(stadium: GrandstandStadium) -> int:
	var count := 0
	for draw: MultiMeshInstance3D in stadium._drawing.near_people.get_children():
		count += draw.multimesh.visible_instance_count if draw.visible else 0
	return count


func picture_of(view: SubViewport) -> Image:
	for frame in 2:
		await process_frame
	await RenderingServer.frame_post_draw
	return view.get_texture().get_image()


static func sum_of(picture: Image) -> Color:
	var sum := Color(0, 0, 0, 0)
	for y in picture.get_height():
		for x in picture.get_width():
			sum += picture.get_pixel(x, y)
	return sum
