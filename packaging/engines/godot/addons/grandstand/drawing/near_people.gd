@tool
extends Node3D
## The spectators whom one camera draws as meshes: a MultiMesh for each level of detail of each character.
## Its instances never move. The shader finds each one's seat in a table, as shaders/characters.gdshader describes.

const Lens := preload("lens.gd")
const Materials := preload("materials.gd")
const MeshChoice := preload("mesh_choice.gd")
const Pack := preload("../pack.gd")

const CHARACTERS := preload("../shaders/characters.gdshader")
const UNMOVED: PackedFloat32Array = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]
const LEAST_INSTANCES := 16

var _choice: MeshChoice
var _lens := Lens.new()
## What the choice was made for. It is 0 with no camera.
var _count := 0
var _draws: Array[MultiMeshInstance3D] = []
var _shown: Array[int] = []
var _materials: Array[ShaderMaterial] = []
var _instances: ImageTexture
var _chosen_seats: ImageTexture


## [param billboards] is the material of the crowd's quads, which leaves out those who are meshes.
func build(pack: Pack, materials: Materials, billboards: ShaderMaterial) -> void:
	var crowd: Dictionary = pack.manifest["crowd"]
	var characters: Dictionary = crowd["characters"]
	_choice = MeshChoice.new(pack)
	_instances = _table_of(pack.character_meshes.size() + Pack.MOST_MESHES, Pack.FLOAT_TABLE_WIDTH, Image.FORMAT_RGF)
	_chosen_seats = _table_of(pack.count(crowd, "seats", "seat"), Pack.RECORD_TABLE_WIDTH, Image.FORMAT_R8)
	var material := materials.of_spectators(CHARACTERS, characters["skins"])
	material.set_shader_parameter("gs_bones", pack.table(characters["bones"]))
	material.set_shader_parameter("mesh_instances", _instances)
	billboards.set_shader_parameter("chosen_seats", _chosen_seats)
	_materials = [material, billboards]
	for mesh in pack.character_meshes:
		var draw := MultiMeshInstance3D.new()
		draw.multimesh = MultiMesh.new()
		draw.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		draw.multimesh.mesh = mesh
		draw.material_override = material
		draw.gi_mode = materials.gi_mode()
		draw.visible = false
		_draws.append(draw)
		add_child(draw)


func set_casts_shadows(casts: bool) -> void:
	for draw in _draws:
		draw.cast_shadow = int(casts) as GeometryInstance3D.ShadowCastingSetting


## Shows at most [param count] people to [param camera], which may be null.
func show_to(camera: Camera3D, count: int) -> void:
	if not _choice:
		return
	var can_see := camera != null and global_basis.determinant() != 0
	var has_moved := can_see and _lens.aim(camera, global_transform)
	var wanted := count if can_see else 0
	if not has_moved and wanted == _count:
		return
	_count = wanted
	_choice.choose(_lens, _count)
	if _shown or _choice.draws:
		_list_instances()
	for material in _materials:
		material.set_shader_parameter("mesh_camera", _lens.camera_position)
		material.set_shader_parameter("camera_to_eye", _lens.eye - _lens.camera_position)
		material.set_shader_parameter("mesh_range", _choice.mesh_range if _shown else Vector2.ZERO)


func _list_instances() -> void:
	for index in _shown:
		_draws[index].visible = _choice.draws.has(index)
	_shown = _choice.draws.keys()
	var table := PackedVector2Array()
	table.resize(_draws.size())
	for index in _shown:
		table[index] = Vector2(table.size(), 0)
		table.append_array(_choice.draws[index])
		_show_instances(_draws[index], _choice.draws[index].size())
	var chosen := PackedByteArray()
	chosen.resize(_chosen_seats.get_width() * _chosen_seats.get_height())
	for seat in table.slice(_draws.size()):
		chosen[int(seat.x)] = 255
	table.resize(_instances.get_width() * _instances.get_height())
	_upload(_instances, table.to_byte_array())
	_upload(_chosen_seats, chosen)


func _show_instances(draw: MultiMeshInstance3D, count: int) -> void:
	var multimesh := draw.multimesh
	if multimesh.custom_aabb != _choice.bounds:
		multimesh.custom_aabb = _choice.bounds
	if count > multimesh.instance_count:
		var room := nearest_po2(maxi(count, LEAST_INSTANCES))
		var transforms := UNMOVED.duplicate()
		while transforms.size() < room * UNMOVED.size():
			transforms += transforms
		multimesh.instance_count = room
		multimesh.buffer = transforms
	multimesh.visible_instance_count = count
	draw.visible = true


static func _table_of(texels: int, width: int, format: Image.Format) -> ImageTexture:
	return ImageTexture.create_from_image(Image.create_empty(width, maxi(1, ceili(texels / float(width))), false, format))


static func _upload(table: ImageTexture, bytes: PackedByteArray) -> void:
	table.update(Image.create_from_data(table.get_width(), table.get_height(), false, table.get_format(), bytes))
