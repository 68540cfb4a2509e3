@tool
## Which spectators one camera draws as meshes, by the rule in docs/specification.md.

const CharacterSeats := preload("character_seats.gd")
const Pack := preload("../pack.gd")

## Each level of detail but the last shows from this many pixels a metre.
const LEAST_PIXELS: Array[float] = [200, 32]
## Meshes begin to turn into their sprites at these shares of the reach and of the count.
const BLEND_FROM_REACH := 0.85
const BLEND_FROM_COUNT := 0.8

## These are in the pack's own space.
var eye: Vector3
var mesh_range := Vector2.ZERO
## Holds the chosen people.
var bounds: AABB
## The seat and the block of each instance, by the index of its mesh in the pack.
var draws: Dictionary[int, PackedVector2Array] = {}

var _seats: CharacterSeats
var _least_pixels: float
## How far a person reaches from the point at which their distance is taken.
var _radius := 0.0
## What the choice was made for.
var _view := []


func _init(pack: Pack) -> void:
	var stored: Dictionary = pack.manifest["crowd"]["characters"]
	_seats = CharacterSeats.new(pack.character_seats)
	_least_pixels = stored["meshPixelsPerMetre"]
	for character: Dictionary in stored["all"]:
		_radius = maxf(_radius, Vector2(character["width"] / 2, character["standingHead"] - 0.5).length())


## Chooses at most [param count] people, or nobody if [param camera] is null. Returns whether it may have changed.
func update(camera: Camera3D, pack_to_world: Transform3D, count: int) -> bool:
	var view := []
	if camera and count > 0 and pack_to_world.basis.determinant() != 0:
		var viewport := camera.get_viewport()
		var pixels_high := viewport.get_visible_rect().size.y * viewport.get_stretch_transform().get_scale().y
		view = [pack_to_world.affine_inverse() * camera.get_camera_transform(), camera.get_camera_projection(), pixels_high, count]
	if view == _view:
		return false
	_view = view
	var had_any := not draws.is_empty()
	draws.clear()
	if view:
		_choose(view[0], view[1], view[2], count)
	return had_any or not draws.is_empty()


func _choose(camera_to_pack: Transform3D, projection: Projection, pixels_high: float, count: int) -> void:
	eye = camera_to_pack.origin
	var sides: Array[Plane] = []
	for side: Projection.Planes in [Projection.PLANE_LEFT, Projection.PLANE_TOP, Projection.PLANE_RIGHT, Projection.PLANE_BOTTOM]:
		sides.append(camera_to_pack * projection.get_projection_plane(side))
		sides[-1].d += _radius
	var pixel_reach := _distance_at(_least_pixels, camera_to_pack, projection, pixels_high)
	var found := _seats.nearest(eye, pixel_reach, sides, count + 1)
	mesh_range = _range_of(found, pixel_reach, count)
	bounds = _seats.searched_box.grow(2 * _radius)
	var finest_end := _distance_at(LEAST_PIXELS[0], camera_to_pack, projection, pixels_high)
	var middle_end := _distance_at(LEAST_PIXELS[1], camera_to_pack, projection, pixels_high)
	var characters := _seats.characters
	var seats_and_blocks := _seats.seats_and_blocks
	for seat in found.slice(0, count):
		var entry := int(seat.y)
		var draw := Pack.CHARACTER_LEVELS * characters[entry] + (0 if seat.x <= finest_end else 1 if seat.x <= middle_end else 2)
		if not draws.has(draw):
			draws[draw] = PackedVector2Array()
		draws[draw].append(seats_and_blocks[entry])


## Up to where one of the pack's metres spans at least [param pixels].
static func _distance_at(pixels: float, camera_to_pack: Transform3D, projection: Projection, pixels_high: float) -> float:
	var focal_pixels := projection.y.y * pixels_high / 2
	if not projection.is_orthogonal():
		return focal_pixels / pixels
	var metres_per_unit := camera_to_pack.basis.y.length()
	return projection.get_z_far() * metres_per_unit if focal_pixels >= pixels * metres_per_unit else 0.0


## [param found] has one seat more than [param count] if there are that many.
static func _range_of(found: PackedVector2Array, pixel_reach: float, count: int) -> Vector2:
	var begin := BLEND_FROM_REACH * pixel_reach
	var marker := int(BLEND_FROM_COUNT * count)
	if found.size() > marker:
		var crowding := minf(1, float(found.size() - marker) / (count - marker))
		begin = lerpf(begin, minf(begin, found[marker].x), crowding)
	return Vector2(begin, (found[count - 1].x + found[count].x) / 2 if found.size() > count else pixel_reach)
