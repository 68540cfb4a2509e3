@tool
extends Node3D
## All that a stadium draws except its scenery. It is made as the stadium enters the tree, and is never saved.

const ActiveCameras := preload("active_cameras.gd")
const Conditions := preload("../match/conditions.gd")
const CrowdAndReeds := preload("crowd_and_reeds.gd")
const CrowdFrame := preload("../crowd/crowd_frame.gd")
const FrameTables := preload("frame_tables.gd")
const Materials := preload("materials.gd")
const NearPeople := preload("near_people.gd")
const Pack := preload("../pack.gd")
const ScenarioLight := preload("scenario_light.gd")
const SpeciesTrees := preload("species_trees.gd")
const Venue := preload("venue.gd")

## The trees' ranges are set again when a camera has zoomed by this factor.
const ZOOM_STEP := 1.15

var cameras := ActiveCameras.new()
var crowd_and_reeds := CrowdAndReeds.new()
var near_people := NearPeople.new()
var tree_detail := 1.0
var mesh_count := 0
var mesh_camera: Camera3D

var _pack: Pack
var _tables: FrameTables
var _species: Array[SpeciesTrees] = []
var _venue := Venue.new()
var _light: ScenarioLight
var _lit_scenario := -1
## What the trees' ranges were last set for.
var _season := "summer"
var _focal_pixels := 0.0
var _size := 0.0


func build(pack: Pack) -> void:
	_pack = pack
	_tables = FrameTables.new(pack)
	var materials := Materials.new(pack, _tables)
	crowd_and_reeds.build(pack, materials)
	if pack.character_meshes:
		near_people.build(pack, materials, crowd_and_reeds.crowd_material)
	var plantings := SpeciesTrees.plantings_of(pack)
	for index: int in plantings:
		_species.append(SpeciesTrees.new())
		_species[-1].build(pack, materials, index, plantings[index])
	if pack.manifest["scenery"]:
		_venue.build(pack)
	for part: Node in [cameras, crowd_and_reeds, near_people, _venue] + _species:
		add_child(part)
	set_notify_transform(true)
	# Cameras move while a game is paused.
	process_mode = Node.PROCESS_MODE_ALWAYS


# By then every script has moved its camera.
func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_choose_meshes)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_choose_meshes)


func _process(_delta: float) -> void:
	var active := cameras.list()
	_venue.show_to(active)
	_fit_tree_ranges(active, _season)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_ENTER_TREE, NOTIFICATION_TRANSFORM_CHANGED]:
		for trees in _species:
			trees.set_world_to_pack(global_transform.affine_inverse())


func show_conditions(conditions: Conditions, has_light: bool) -> void:
	_venue.show_conditions(conditions, ScenarioLight.floodlit_share(ScenarioLight.texels_of(_pack, conditions.scenario)))
	_fit_tree_ranges(cameras.list(), conditions.value("season"))
	var lit_scenario := conditions.scenario if has_light else -1
	if lit_scenario != _lit_scenario:
		_lit_scenario = lit_scenario
		if is_instance_valid(_light):
			_light.free()
		if has_light:
			_light = ScenarioLight.new()
			_light.build(_pack, lit_scenario)
			add_child(_light)


func set_crowd_casts_shadows(casts: bool) -> void:
	crowd_and_reeds.set_crowd_casts_shadows(casts)
	near_people.set_casts_shadows(casts)


func show_frame(frame: CrowdFrame, conditions: Conditions, score: Vector2i) -> void:
	_tables.fill(frame, conditions)
	_venue.show_match(score, frame.time)


func _choose_meshes() -> void:
	var is_named := is_instance_valid(mesh_camera) and mesh_camera.is_inside_tree() and mesh_camera.current
	near_people.show_to(mesh_camera if is_named and not Engine.is_editor_hint() else cameras.main(), mesh_count)


func _fit_tree_ranges(active: Array[Camera3D], season: String) -> void:
	var focal_pixels := tree_detail * ActiveCameras.focal_pixels(active, global_position)
	var size := global_basis.y.length()
	var has_zoomed := maxf(focal_pixels, _focal_pixels) > ZOOM_STEP * minf(focal_pixels, _focal_pixels)
	if has_zoomed or season != _season or not is_equal_approx(size, _size):
		_focal_pixels = focal_pixels
		_season = season
		_size = size
		for trees in _species:
			trees.set_ranges(focal_pixels, season)
