@tool
## The three tables that change each frame, laid out as in docs/shader-library.md.

const Conditions := preload("../match/conditions.gd")
const CrowdFrame := preload("../crowd/crowd_frame.gd")
const Pack := preload("../pack.gd")
const Reactions := preload("../crowd/reactions.gd")

const TEXELS_PER_MODE := 19
const TEXELS_PER_REGION := 11
const TEXELS_BEFORE_REEDS := 3
## Of a trunk, its limbs, the leaves' flutter and the gusts.
const SWAY_HERTZ: Array[float] = [0.3, 0.9, 4.2, 0.045]
## Frame counts wrap here, to stay exact in a float.
const FRAME_CLOCK_LAP := 5040.0

## By the names of their samplers.
var textures: Dictionary[String, ImageTexture] = {}

var _reed_periods: PackedFloat64Array


func _init(pack: Pack) -> void:
	for bed: Dictionary in pack.manifest["reeds"]:
		_reed_periods.append(bed["period"])
	var crowd: Dictionary = pack.manifest["crowd"]
	var frame_rows := ceili((TEXELS_BEFORE_REEDS + _reed_periods.size()) / float(Pack.FLOAT_TABLE_WIDTH))
	_add("gs_frame", Pack.FLOAT_TABLE_WIDTH, frame_rows)
	_add("gs_modes", TEXELS_PER_MODE, len(crowd["modes"]))
	_add("gs_regions", TEXELS_PER_REGION, maxi(1, len(crowd["regions"])))


func fill(frame: CrowdFrame, conditions: Conditions) -> void:
	_upload("gs_frame", _frame_numbers(frame, conditions).to_byte_array())
	_upload("gs_modes", _mode_numbers(frame).to_byte_array())
	_upload("gs_regions", _region_numbers(frame).to_byte_array())


func _frame_numbers(frame: CrowdFrame, conditions: Conditions) -> PackedFloat32Array:
	var yaw := deg_to_rad(conditions.value("wind_direction"))
	var strength: float = conditions.value("wind_strength")
	var season := Conditions.SEASONS.find(conditions.value("season"))
	var numbers := PackedFloat32Array([frame.focus.x, frame.focus.z, frame.crest, 0])
	numbers.append_array([sin(yaw) * strength, cos(yaw) * strength, conditions.value("wind_gusts"), season])
	for hertz in SWAY_HERTZ:
		numbers.append(TAU * fposmod(hertz * frame.time, 1.0))
	for period in _reed_periods:
		numbers.append_array([fposmod(frame.time / period, 1.0), 0, 0, 0])
	return numbers


func _mode_numbers(frame: CrowdFrame) -> PackedFloat32Array:
	var numbers := PackedFloat32Array()
	for index in frame.crowd.modes.size():
		if frame.heights.has(index):
			var mode := frame.crowd.modes[index]
			numbers.resize(4 * TEXELS_PER_MODE * index)
			numbers.append_array(frame.heights[index])
			numbers.append_array([mode.blend, mode.center - mode.amplitude, mode.center + mode.amplitude, int(mode.cards)])
			for mix in mode.mixes:
				var frames := fposmod(frame.time * mix.frame_rate, FRAME_CLOCK_LAP)
				numbers.append_array([mix.cycle_at(frame.time), frames, mode.sync, mix.cycle_rate()])
	return numbers


func _region_numbers(frame: CrowdFrame) -> PackedFloat32Array:
	var numbers := PackedFloat32Array()
	for region in frame.regions:
		var end_of_blends := numbers.size() + 4 * Reactions.MOST_BLENDS
		for blend in region.blends:
			numbers.append_array([blend.x, blend.y, blend.z, blend.w])
		numbers.resize(end_of_blends)
		numbers.append_array([
			region.blends.size(), region.fill, region.posing_share, int(region.fill < frame.crowd.sparse_below),
			region.primary.r, region.primary.g, region.primary.b, region.wearing_share,
			region.secondary.r, region.secondary.g, region.secondary.b, int(region.region.cards),
		])
	return numbers


func _add(sampler: String, width: int, height: int) -> void:
	textures[sampler] = ImageTexture.create_from_image(Image.create_empty(width, height, false, Image.FORMAT_RGBAF))


func _upload(sampler: String, bytes: PackedByteArray) -> void:
	var texture := textures[sampler]
	bytes.resize(16 * texture.get_width() * texture.get_height())
	texture.update(Image.create_from_data(texture.get_width(), texture.get_height(), false, Image.FORMAT_RGBAF, bytes))
