@tool
## Which spectators one camera draws as meshes, by the rule in docs/specification.md.

const CharacterSeats := preload("character_seats.gd")
const Lens := preload("lens.gd")
const Pack := preload("../pack.gd")

## Each level of detail but the last shows from this many pixels a metre.
const LEAST_PIXELS: Array[float] = [200, 32]
## Meshes begin to look like their billboards at these shares of the pixel distance, and of the count.
const MORPH_FROM_DISTANCE := 0.85
const MORPH_FROM_COUNT := 0.8
## In metres. A mesh that takes on its sprite's view turns about its head, which swings its feet by up to this.
const MORPH_SWING := 0.3

## The library's meshRange.
var mesh_range := Vector2.ZERO
## Holds the chosen people, in the pack's own space.
var bounds: AABB
## The seat and the block of each instance, by the index of its mesh in the pack.
var draws: Dictionary[int, PackedVector2Array] = {}

var _seats: CharacterSeats
var _least_pixels: float
## The upright cylinder about a seat's centre that holds any character: its radius, and how far up it reaches.
var _aside: float
var _above: float


func _init(pack: Pack) -> void:
	var crowd: Dictionary = pack.manifest["crowd"]
	_seats = CharacterSeats.new(pack.character_seats)
	_least_pixels = crowd["characters"]["meshPixelsPerMetre"]
	_aside = _radius_of_people(crowd) + MORPH_SWING
	_above = _highest_head(crowd) + _reach_over_head(crowd) - CharacterSeats.MESH_CENTER


## Chooses at most [param count] people.
func choose(lens: Lens, count: int) -> void:
	draws.clear()
	mesh_range = Vector2.ZERO
	if count == 0:
		return
	var pixel_distance := lens.pixels_at_one_metre / _least_pixels
	var found := _seats.nearest(lens.eye, pixel_distance, _widened(lens.planes), count + 1)
	var reach := _reach_of(found, pixel_distance, count, lens.eye)
	mesh_range = Vector2(minf(_morph_start_of(found, pixel_distance, count), reach), reach)
	bounds = _seats.searched_box.grow(_aside + maxf(_above, CharacterSeats.MESH_CENTER))
	var finest_end := lens.pixels_at_one_metre / LEAST_PIXELS[0]
	var middle_end := lens.pixels_at_one_metre / LEAST_PIXELS[1]
	var characters := _seats.characters
	var seats_and_blocks := _seats.seats_and_blocks
	for seat in found.slice(0, count):
		var entry := int(seat.y)
		var draw := Pack.CHARACTER_LEVELS * characters[entry] + (0 if seat.x <= finest_end else 1 if seat.x <= middle_end else 2)
		if not draws.has(draw):
			draws[draw] = PackedVector2Array()
		draws[draw].append(seats_and_blocks[entry])


## Where the centre of somebody who may show can lie.
func _widened(planes: Array[Plane]) -> Array[Plane]:
	var widened: Array[Plane] = []
	for plane in planes:
		var upright := maxf(-plane.y * _above, plane.y * CharacterSeats.MESH_CENTER)
		widened.append(Plane(plane.normal, plane.d + _aside * Vector2(plane.x, plane.z).length() + upright))
	return widened


## [param found] has one seat more than [param count] if there are that many.
static func _reach_of(found: PackedVector2Array, pixel_distance: float, count: int, eye: Vector3) -> float:
	var first_dropped := found[count].x if found.size() > count else pixel_distance
	var wanted := (found[count - 1].x + first_dropped) / 2 if found.size() > count else pixel_distance
	# The GPU's distance to a seat may differ from ours by this much. Of two seats that tie, neither is then a mesh.
	var rounding := 1e-6 * (first_dropped + eye.length()) + 1e-5
	return maxf(0, minf(wanted, first_dropped - rounding))


static func _morph_start_of(found: PackedVector2Array, pixel_distance: float, count: int) -> float:
	var by_pixels := MORPH_FROM_DISTANCE * pixel_distance
	var unmorphed := floori(MORPH_FROM_COUNT * count)
	if found.size() <= unmorphed:
		return by_pixels
	return lerpf(by_pixels, minf(by_pixels, found[unmorphed].x), minf(1, float(found.size() - unmorphed) / (count - unmorphed)))


static func _radius_of_people(crowd: Dictionary) -> float:
	var width := 0.0
	var step := 0.0
	for character: Dictionary in crowd["characters"]["all"]:
		width = maxf(width, character["width"])
	for block: Dictionary in crowd["blocks"]:
		step = maxf(step, absf(block["standingStep"]))
	return width / 2 + step


static func _highest_head(crowd: Dictionary) -> float:
	var center: float = crowd["standingHeight"]
	var amplitude := 0.0
	for mode: Dictionary in crowd["modes"]:
		center = maxf(center, mode["center"])
		amplitude = maxf(amplitude, absf(mode["amplitude"]))
	return center + amplitude


static func _reach_over_head(crowd: Dictionary) -> float:
	const CELL_HEIGHT := 7 / 3.0
	var most := 0.0
	for person: Dictionary in crowd["persons"]:
		if person.get("character", -1) >= 0:
			most = maxf(most, CELL_HEIGHT * person["scale"] - person["headLine"])
	return most
