@tool
class_name GrandstandStadium
extends GrandstandConditions
## The root of an imported .gspack file, which plays the pack's crowd and trees.
##
## Tell it what happens with [method post_event], [method post_ball] and [method post_score]. What it shows depends
## only on what was posted and on [member time], so set an earlier time for a replay. A call that is refused reports an
## error and changes nothing.

## A region has changed its mode, such as from "watching" to "goal". [method get_region] tells more about it.
signal region_mode_changed(region: int, mode: String)

## When the scenario's recorded match plays.
enum Recording {
	UNTIL_FIRST_POST, ## The first thing that your game posts starts a new match, which holds only what is posted.
	NEVER,
	ALWAYS, ## What your game posts is added to the recorded match.
}

const Crowd := preload("crowd/crowd.gd")
const CrowdFrame := preload("crowd/crowd_frame.gd")
const LiveMatch := preload("match/live_match.gd")
const PackDrawing := preload("drawing/pack_drawing.gd")
const Spectator := preload("crowd/spectator.gd")

const DRAWING_NAME := "_Drawing"
const FURTHEST_METRES := 1e6
## The [member mesh_count] that stands for the count of the pack's export profile.
const PACK_MESH_COUNT := -1

## Seconds since kick-off. In Godot's editor the stadium plays on from this time, but leaves the number as you set it.
@export_range(0, 6000, 0.01, "or_greater", "suffix:s") var time := 0.0:
	set(value):
		if not is_nan(value):
			time = clampf(value, 0, Pack.LATEST_TIME)
			_played_in_editor = 0
			_frame_changed()
## Whether [member time] advances by itself.
@export var playing := true:
	set(value):
		playing = value
		_played_in_editor = 0
		_frame_changed()
## When the scenario's recorded match plays. A change starts a new match.
@export var recording := Recording.UNTIL_FIRST_POST:
	set(value):
		if value != recording:
			recording = value
			_scenario_changed()
## Adds the scenario's sun or floodlight and its sky. Leave it off in a scene that has its own light.
@export var scenario_light := false:
	set(value):
		scenario_light = value
		_conditions_changed()

@export_group("Drawing")
## Whether spectators cast shadows. They take shadows either way. It draws the crowd again for each shadow map.
@export var crowd_casts_shadows := false:
	set(value):
		crowd_casts_shadows = value
		_conditions_changed()
## The most spectators that are drawn as meshes, from 0 to 4,096. At -1 it is the count of the pack's export profile.
@export_range(PACK_MESH_COUNT, Pack.MOST_MESHES) var mesh_count := PACK_MESH_COUNT:
	set(value):
		mesh_count = clampi(value, PACK_MESH_COUNT, Pack.MOST_MESHES)
		_conditions_changed()
## The one camera that sees the nearest spectators as meshes, while it is current in its viewport. Otherwise the camera
## of the stadium's own viewport does. Every other camera sees billboards.
@export var mesh_camera: Camera3D:
	set(value):
		mesh_camera = value
		_conditions_changed()
## A multiplier of the distances at which trees lose detail.
@export_range(0.1, 4, 0.05, "or_greater") var tree_detail := 1.0:
	set(value):
		tree_detail = maxf(0.01, value)
		_conditions_changed()

# Each of these three is made when it is first needed, because a script can be attached to the node at any time.
var _frame: CrowdFrame:
	get:
		if not _frame:
			_frame = CrowdFrame.new(Crowd.new(pack))
		return _frame
var _match: LiveMatch:
	get:
		if not _match:
			var is_recorded := recording == Recording.ALWAYS or (recording == Recording.UNTIL_FIRST_POST and not _has_posts)
			_match = LiveMatch.new(pack, pack.manifest["scenarios"][_conditions.scenario] if is_recorded else {})
		return _match
var _drawing: PackDrawing:
	get:
		if not _drawing:
			_drawing = _find_or_add_drawing()
		return _drawing
var _has_posts := false
var _played_in_editor := 0.0
var _is_frame_stale := true
var _are_conditions_stale := true
## Calls [method _show] at the end of the frame. It goes with this script, so no call outlives a change of script.
var _show_request := Resource.new()
var _signalled_modes: PackedInt32Array


## Posts one of [method get_event_names], in any order of time. [param side] is "home", "away" or "none": the side that
## acts or, for a goal, that it counts for. A wave starts at the seats nearest to [param place], a global position.
func post_event(at: float, event: String, side := "none", place := Vector3.INF) -> Error:
	var kind := _find("event", event, _frame.crowd.events)
	var side_index := _find("side", side, LiveMatch.SIDE_NAMES)
	var has_place := place != Vector3.INF
	if kind < 0 or side_index < 0 or not _is_time(at) or (has_place and not _is_place(place)):
		return ERR_INVALID_PARAMETER
	_match_for_posts().post_event(at, kind, side_index, _on_field(place) if has_place else Vector2.INF)
	return OK


## Posts the global position of the ball, which the crowd turns to follow, and of the player who has it or is about to.
## Call it as often as every frame.
func post_ball(at: float, ball: Vector3, carrier := Vector3.INF, in_play := true) -> Error:
	var followed := ball if carrier == Vector3.INF else carrier
	if not (_is_time(at) and _is_place(ball) and _is_place(followed)):
		return ERR_INVALID_PARAMETER
	_match_for_posts().ball.post(at, _on_field(ball), _on_field(followed), in_play)
	return OK


## Posts the score, which the scoreboards show and which decides who leaves early. Until then, goal events are counted.
func post_score(at: float, home: int, away: int) -> Error:
	var is_score := mini(home, away) >= 0 and maxi(home, away) < 10000
	if not (_is_time(at) and _demand(is_score, "a score must be from 0 to 9,999")):
		return ERR_INVALID_PARAMETER
	_match_for_posts().post_score(at, Vector2i(home, away))
	return OK


## Forgets all that was posted. Like a post, it ends a recording that plays until the first.
## It leaves [member time] alone.
func start_new_match() -> void:
	_has_posts = true
	_match = null
	_frame_changed()


## The home side's goals and the away side's, at [member time].
func get_score() -> Vector2i:
	return _match.score_at(_current_frame().time)


func get_event_names() -> PackedStringArray:
	return _frame.crowd.events.duplicate()


func get_seat_count() -> int:
	return _frame.crowd.seat_count


## One seat at [member time]. It has the keys [code]occupied[/code], [code]position[/code] (on the tread, in the
## stadium's own space), [code]global_position[/code], [code]height[/code] (from the tread to the top of the head),
## [code]yaw[/code] (in radians from the stadium's +Z), [code]pose[/code] (a name), [code]card[/code] (how far it is
## raised), [code]first_color[/code], [code]second_color[/code] and [code]region[/code].
func get_spectator(seat: int) -> Dictionary:
	if not _is_index("seat", seat, get_seat_count()):
		return {}
	var eye := Vector3.ZERO
	if _frame.crowd.gaze_target == "camera" and is_inside_tree():
		for camera: Camera3D in _drawing.cameras.list().slice(0, 1):
			eye = to_local(camera.global_position)
	var spectator := Spectator.new(_current_frame(), seat, eye)
	return {
		"occupied": spectator.occupied,
		"position": spectator.position,
		"global_position": _pack_to_world() * spectator.position,
		"height": spectator.height,
		"yaw": spectator.yaw,
		"pose": _frame.crowd.poses[spectator.pose],
		"card": spectator.card,
		"first_color": spectator.first_color,
		"second_color": spectator.second_color,
		"region": spectator.region_index,
	}


func get_region_count() -> int:
	return _frame.crowd.regions.size()


## One team region at [member time]. It has the keys [code]name[/code], [code]side[/code], [code]mode[/code] (a name),
## [code]fill[/code] (the share of its seats that are taken) and [code]excitement[/code] (from 0 to 1, for its sound).
## [code]is_variant[/code] is true for a part of an earlier region of that name, such as its seats that hold cards.
func get_region(index: int) -> Dictionary:
	if not _is_index("region", index, get_region_count()):
		return {}
	var region := _current_frame().regions[index]
	return {
		"name": region.region.name,
		"side": LiveMatch.SIDE_NAMES[region.side],
		"mode": _frame.crowd.modes[region.mode()].name,
		"fill": region.fill,
		"excitement": region.excitement(),
		"is_variant": region.region.is_variant,
	}


## From the field's own space to the stadium's. Its origin is the centre spot, and its X runs along the field.
func get_field_transform() -> Transform3D:
	return _frame.crowd.field.translated(Vector3.UP * pack.manifest["fieldLevel"])


func get_camera_names() -> PackedStringArray:
	var saved: Array = pack.manifest["cameras"]
	return saved.map(func(each: Dictionary) -> String: return each["name"])


## Adds a child camera at one of the pack's saved views, and makes it the current one. It stays still.
func add_camera(view: String) -> Camera3D:
	var index := _find("camera", view, get_camera_names())
	if index < 0:
		return null
	var saved: Dictionary = pack.manifest["cameras"][index]
	var camera := Camera3D.new()
	camera.position = Pack.point_of(saved["eye"])
	var ahead := (Pack.point_of(saved["target"]) - camera.position).normalized()
	camera.rotation = Vector3(asin(ahead.y), atan2(-ahead.x, -ahead.z), 0)
	camera.fov = saved["fov"]
	camera.near = 0.25
	add_child(camera)
	camera.make_current()
	return camera


# Unlike _ready and _process, this is still called when a game's script extends this one.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			set_process_internal(true)
			if pack:
				_drawing = _find_or_add_drawing()
			_conditions_changed()
		NOTIFICATION_INTERNAL_PROCESS when playing and Engine.is_editor_hint():
			_played_in_editor += get_process_delta_time()
			_frame_changed()
		NOTIFICATION_INTERNAL_PROCESS when playing:
			time += get_process_delta_time()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if pack else ["This node has no pack. Drag a .gspack file into the scene instead."]


func _scenario_changed() -> void:
	_has_posts = false
	_match = null
	_conditions_changed()


func _conditions_changed() -> void:
	_are_conditions_stale = true
	_frame_changed()


func _find_or_add_drawing() -> PackDrawing:
	if not has_node(DRAWING_NAME):
		var drawing := PackDrawing.new()
		drawing.name = DRAWING_NAME
		drawing.build(pack)
		add_child(drawing, false, Node.INTERNAL_MODE_BACK)
	return get_node(DRAWING_NAME)


## Shows the change at the end of this frame, when the game has posted all that it will.
func _frame_changed() -> void:
	_is_frame_stale = true
	if pack and is_inside_tree() and not _show_request.changed.is_connected(_show):
		_show_request.changed.connect(_show, CONNECT_ONE_SHOT)
		_show_request.emit_changed.call_deferred()


func _current_frame() -> CrowdFrame:
	if _are_conditions_stale:
		_are_conditions_stale = false
		_frame.set_conditions(_conditions)
		if is_inside_tree():
			_drawing.tree_detail = tree_detail
			_drawing.mesh_count = pack.mesh_count() if mesh_count == PACK_MESH_COUNT else mesh_count
			_drawing.mesh_camera = mesh_camera if is_instance_valid(mesh_camera) else null
			_drawing.set_crowd_casts_shadows(crowd_casts_shadows)
			_drawing.show_conditions(_conditions, scenario_light)
	if _is_frame_stale:
		_is_frame_stale = false
		_frame.update(_match, time + _played_in_editor)
	return _frame


func _show() -> void:
	if not (pack and is_inside_tree()):
		return
	_drawing.show_frame(_current_frame(), _conditions, get_score())
	var before := _signalled_modes
	_signalled_modes = PackedInt32Array()
	for region in _frame.regions:
		_signalled_modes.append(region.mode())
	for index in _signalled_modes.size():
		if _signalled_modes[index] != (before[index] if before else _frame.crowd.rest_mode):
			region_mode_changed.emit(index, _frame.crowd.modes[_signalled_modes[index]].name)


func _match_for_posts() -> LiveMatch:
	if not _has_posts and recording == Recording.UNTIL_FIRST_POST:
		_match = null
	_has_posts = true
	_frame_changed()
	return _match


func _pack_to_world() -> Transform3D:
	return global_transform if is_inside_tree() else transform


func _on_field(global: Vector3) -> Vector2:
	var place := (_pack_to_world() * _frame.crowd.field).affine_inverse() * global
	return Vector2(place.x, place.z)


static func _is_index(kind: String, index: int, count: int) -> bool:
	return (index >= 0 and index < count) or _demand(false, "there is no %s %d of %d" % [kind, index, count])


static func _is_time(at: float) -> bool:
	return _demand(at >= 0 and at <= Pack.LATEST_TIME, "the time must be from 0 to 10,000,000 seconds")


static func _is_place(place: Vector3) -> bool:
	return _demand(place.length() <= FURTHEST_METRES, "a position must be within 1,000 km")


static func _demand(holds: bool, problem: String) -> bool:
	if not holds:
		push_error("Grandstand: %s." % problem)
	return holds
