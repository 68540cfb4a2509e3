@tool
## The manifest's crowd with types. Each member is the key of that name in docs/pack-manifest.md.

const Pack := preload("../pack.gd")

const SEAT_BYTES := Pack.RECORD_BYTES["seat"]


class PoseMix:
	var weights: PackedFloat64Array
	var playback: String
	var rate: float
	var frame_rate: float

	## How far cycling has moved through the poses, in turns.
	func cycle_at(time: float) -> float:
		return fposmod(time * cycle_rate(), 1.0)

	## In turns a second.
	func cycle_rate() -> float:
		var poses := weights.size() - weights.count(0.0)
		return rate / poses if playback == "cycle" and poses > 0 else 0.0


class Mode:
	var name: String
	var amplitude: float
	var period: float
	var center: float
	var duration: float
	var spread: float
	var sync: float
	var shape: String
	var priority: int
	var blend: float
	var cards: bool
	## For the full density and the sparse.
	var mixes: Array[PoseMix] = []


class Rule:
	var event: int
	var relation: String
	var minimum_passion: float
	var mode: int


class Region:
	var name: String
	var team: int
	var side: String
	var passion: float
	var stance: String
	var occupancy: float
	var cards: bool
	## Whether an earlier region has its name.
	var is_variant: bool


class Person:
	var painted: bool
	var thins_out: bool
	## It is -1 for flat art.
	var character := -1


class Block:
	var name: String
	var step: float
	var standing_step: float
	var rows: PackedInt32Array
	var base: Vector3
	var first_seat: int
	var seat_count: int
	var lead_seat: int


var table_size: int
var personal_delay: float
var standing_height: float
var wave_kind: String
var wave_speed: float
var wave_width: float
var wave_interval: float
var wave_mode: int
var wave_team: int
var wave_lap: float
var leaving_margin: int
var leaving_share: float
var arriving_share: float
var attendance_rate: float
var sparse_below: float
var gaze_target: String
var rest_direction: String
var turn_limit: float
var gaze_smoothing: float
var block_shares_yaw: bool
var rest_mode: int
var events: PackedStringArray
var poses: PackedStringArray

var modes: Array[Mode] = []
var rules: Array[Rule] = []
var regions: Array[Region] = []
var persons: Array[Person] = []
var blocks: Array[Block] = []
var zones: Array[Rect2] = []
var zone_points: PackedVector2Array
var seat_records: PackedByteArray
var seat_count := 0
## From field space to the pack's.
var field: Transform3D

var _block_ends: PackedInt32Array


func _init(pack: Pack) -> void:
	var stored: Dictionary = pack.manifest["crowd"]
	_filled(self, stored)
	field = pack.field_transform()
	seat_records = pack.records(stored, "seats")
	for keys: Dictionary in stored["modes"]:
		modes.append(_filled(Mode.new(), keys))
		for mix: Dictionary in keys["poses"]:
			modes[-1].mixes.append(_filled(PoseMix.new(), mix))
	for keys: Dictionary in stored["rules"]:
		rules.append(_filled(Rule.new(), keys))
	for keys: Dictionary in stored["regions"]:
		var region: Region = _filled(Region.new(), keys)
		region.is_variant = regions.any(func(earlier: Region) -> bool: return earlier.name == region.name)
		regions.append(region)
	for keys: Dictionary in stored["persons"]:
		persons.append(_filled(Person.new(), keys))
	for keys: Dictionary in stored["blocks"]:
		_add_block(_filled(Block.new(), keys), Pack.point_of(keys["origin"]))
	for keys: Dictionary in stored["zones"]:
		var size := Pack.pair_of(keys["size"])
		zones.append(Rect2(Pack.pair_of(keys["center"]) - size / 2, size))
		zone_points.append(Pack.pair_of(keys["point"]))


func block_of(seat: int) -> Block:
	return blocks[_block_ends.bsearch(seat, false)]


func person_in(seat: int) -> Person:
	return persons[seat_records.decode_u16(SEAT_BYTES * seat + 8) & 1023]


func seat_position(seat: int, block: Block) -> Vector3:
	var at := SEAT_BYTES * seat
	var offset := Vector3(seat_records.decode_s16(at), seat_records.decode_s16(at + 2), seat_records.decode_s16(at + 4))
	return block.base + offset * block.step


## How many times narrower than the whole ground a wave's crest is.
func wave_sharpness() -> float:
	return wave_lap / (2 * wave_width) if wave_kind == "pulse" else 1.0


## Where a seat is along the path of a wave, in turns.
func along_wave(seat: int) -> float:
	return seat_records.decode_u16(SEAT_BYTES * seat + 12) / 65536.0


func _add_block(block: Block, origin: Vector3) -> void:
	block.base = origin
	block.first_seat = seat_count
	block.lead_seat = seat_count
	for row in block.rows:
		if block.seat_count == 0:
			block.lead_seat += row >> 1
		block.seat_count += row
	seat_count += block.seat_count
	blocks.append(block)
	_block_ends.append(seat_count)


## Sets each member of [param object] that has a key in [param keys], except its lists of objects.
static func _filled(object: Object, keys: Dictionary) -> Object:
	for member in object.get_property_list():
		var member_name: String = member["name"]
		var key := member_name.to_camel_case()
		if member["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE and member["type"] != TYPE_ARRAY and keys.has(key):
			object.set(member_name, type_convert(keys[key], member["type"]))
	return object
