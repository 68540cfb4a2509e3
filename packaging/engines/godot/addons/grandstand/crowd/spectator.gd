@tool
## One seat in one frame, for a game's own use. It gives what the shaders' gsSpectator does.

const Crowd := preload("crowd.gd")
const CrowdFrame := preload("crowd_frame.gd")
const Hash := preload("hash.gd")
const RegionFrame := preload("region_frame.gd")

enum Purpose { POSING = 1, KIT = 3, FIRST_COLOR, SECOND_COLOR, FADE, FIRST_POSE = 16 }

const EVERYDAY_COLORS: Array[Color] = [
	Color("2b2b2f"), Color("46484e"), Color("75787d"), Color("aaadb0"), Color("e9e7e1"), Color("d9dde2"),
	Color("283655"), Color("34456b"), Color("4f6f96"), Color("93b1cf"), Color("5b6343"), Color("3c5a4c"),
	Color("6a4c38"), Color("c2b092"), Color("73363e"), Color("b89548"),
]

var region_index: int
var occupied: bool
var position: Vector3
var height := 0.0
var yaw: float
var pose: int
var card := 0.0
var first_color: Color
var second_color: Color

var _frame: CrowdFrame
var _crowd: Crowd
var _region: RegionFrame
var _record: PackedByteArray


## [param eye] matters only to a crowd that faces the camera.
func _init(frame: CrowdFrame, seat: int, eye: Vector3) -> void:
	_frame = frame
	_crowd = frame.crowd
	_record = _record_of(seat)
	region_index = _record[10]
	_region = frame.regions[region_index]
	var block := _crowd.block_of(seat)
	var fill_order := (_record[14] + 0.5) / 256
	var thins_out := _crowd.person_in(seat).thins_out
	var is_thinned := thins_out and fill_order >= _region.fill
	occupied = fill_order < _region.fill * (2 if is_thinned else 1)
	var pose_mode := _blend_modes(_crowd.along_wave(seat))
	var is_sparse := is_thinned if thins_out else _region.fill < _crowd.sparse_below
	pose = _pose_in(_crowd.modes[pose_mode].mixes[int(is_sparse)], _personal(Purpose.FIRST_POSE + pose_mode))
	var step := block.standing_step * smoothstep(1.35, 1.55, height)
	position = _crowd.seat_position(seat, block) + Vector3.BACK.rotated(Vector3.UP, _row_yaw_of(_record)) * step
	var focus := eye if _crowd.gaze_target == "camera" else frame.focus
	yaw = wrapf(_gaze_yaw(block.lead_seat if _crowd.block_shares_yaw else seat, block, focus), -PI, PI)
	_dress()


## Sets the height and the card, and returns the mode whose poses show.
func _blend_modes(along_wave: float) -> int:
	var sharpness := _crowd.wave_sharpness()
	var lift := 0.5 + 0.5 * cos(minf(absf(angle_difference(TAU * along_wave, TAU * _frame.crest)) * sharpness, PI))
	var delay := _crowd.personal_delay * _record[15] / 255
	var takes_pose := _personal(Purpose.POSING) < _region.posing_share
	var pose_mode := _crowd.rest_mode
	for index in _region.blends.size():
		var blend := _region.blends[index]
		var mode := _crowd.modes[int(blend.x)]
		var is_wave := int(blend.x) == _crowd.wave_mode
		var in_table := _frame.heights[int(blend.x)][_record.decode_u16(8) >> 10]
		var own := mode.center + mode.amplitude * (2 * lift - 1) if is_wave else in_table
		var weight := smoothstep(0, maxf(mode.blend, 1e-4), blend.y - delay) if index > 0 else 1.0
		height = lerpf(height, blend.z + blend.w * own, weight)
		card = lerpf(card, float(mode.cards and _region.region.cards), weight)
		if weight > 0.25 and (takes_pose or mode.cards):
			pose_mode = _crowd.rest_mode if is_wave and lift <= 0.4 else int(blend.x)
	return pose_mode


func _pose_in(mix: Crowd.PoseMix, chance: float) -> int:
	var total := 0.0
	for weight in mix.weights:
		total += weight
	var choice := fposmod(chance + mix.cycle_at(_frame.time), 1.0) * total
	for index in mix.weights.size():
		choice -= mix.weights[index]
		if choice < 0:
			return index
	return 0


func _gaze_yaw(seat: int, block: Crowd.Block, focus: Vector3) -> float:
	var record := _record_of(seat)
	var rest := _row_yaw_of(record)
	if _crowd.person_in(seat).painted:
		return rest
	var from := _crowd.seat_position(seat, block)
	if _crowd.rest_direction == "center":
		rest = _yaw_along(_crowd.field.origin - from, rest)
	var limit := deg_to_rad(_crowd.turn_limit)
	return rest + clampf(angle_difference(rest, _yaw_along(focus - from, rest)), -limit, limit)


func _dress() -> void:
	var draw := _personal(Purpose.KIT) / maxf(_region.wearing_share, 1e-6)
	if draw < 1:
		var fade := 0.2 * (1 - _personal(Purpose.FADE))
		first_color = (_region.secondary if draw < 0.12 else _region.primary).darkened(fade)
		second_color = (_region.primary if draw < 0.12 else _region.secondary).darkened(fade)
	else:
		first_color = _everyday_color(Purpose.FIRST_COLOR)
		second_color = _everyday_color(Purpose.SECOND_COLOR)


func _everyday_color(purpose: int) -> Color:
	var choice := EVERYDAY_COLORS.size() * _personal(purpose)
	return EVERYDAY_COLORS[int(choice)].darkened(0.18 * (1 - fposmod(choice, 1.0)))


func _personal(purpose: int) -> float:
	return Hash.to_chance(Hash.scramble(_record.decode_u16(14) + 65536 * purpose))


func _record_of(seat: int) -> PackedByteArray:
	return _crowd.seat_records.slice(Crowd.SEAT_BYTES * seat, Crowd.SEAT_BYTES * (seat + 1))


static func _row_yaw_of(record: PackedByteArray) -> float:
	return TAU * record.decode_u16(6) / 65536


static func _yaw_along(direction: Vector3, otherwise: float) -> float:
	return atan2(direction.x, direction.z) if direction.x ** 2 + direction.z ** 2 > 1e-8 else otherwise
