extends SceneTree
## Saves a picture in the scenario's light for each shot in a JSON list.


func _initialize() -> void:
	var view := SubViewport.new()
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.msaa_3d = Viewport.MSAA_4X
	root.add_child(view)
	await process_frame
	for shot: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])):
		var scene: PackedScene = load("res://%s.gspack" % shot["pack"])
		var stadium: GrandstandStadium = scene.instantiate()
		stadium.playing = false
		stadium.time = shot["time"]
		stadium.scenario_light = true
		stadium.mesh_count = shot.get("meshes", stadium.mesh_count)
		stadium.crowd_casts_shadows = shot.get("shadows", false)
		view.size = Vector2i(shot["size"][0], shot["size"][1])
		view.add_child(stadium)
		var camera := Camera3D.new()
		camera.fov = shot["fov"]
		stadium.add_child(camera)
		camera.look_at_from_position(GrandstandStadium.Pack.point_of(shot["eye"]), GrandstandStadium.Pack.point_of(shot["target"]))
		await process_frame
		await RenderingServer.frame_post_draw
		view.get_texture().get_image().save_png(shot["file"])
		stadium.free()
	print("FINISHED")
	quit()
