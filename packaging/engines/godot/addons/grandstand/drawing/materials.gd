@tool
## Makes one stadium's materials, which all read its frame tables.

const FrameTables := preload("frame_tables.gd")
const Pack := preload("../pack.gd")

var _pack: Pack
var _tables: FrameTables


func _init(pack: Pack, tables: FrameTables) -> void:
	_pack = pack
	_tables = tables


## [param tables] has the manifest's reference to a record file, or null, for each sampler. [param sheet] is the atlas.
func make(shader: Shader, tables: Dictionary, sheet: Dictionary = {}) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	for sampler: String in _tables.textures:
		material.set_shader_parameter(sampler, _tables.textures[sampler])
	for sampler: String in tables:
		material.set_shader_parameter(sampler, _pack.table(tables[sampler]))
	if sheet:
		material.set_shader_parameter("gs_sprites", _pack.table(sheet["sprites"]))
		material.set_shader_parameter("gs_colors", _pack.atlas(sheet["color"]))
		material.set_shader_parameter("gs_masks", _pack.atlas(sheet["mask" if sheet["mask"] else "color"]))
	return material


## [param sheet] is the crowd's atlas, or the skins of its meshes.
func of_spectators(shader: Shader, sheet: Dictionary) -> ShaderMaterial:
	var crowd: Dictionary = _pack.manifest["crowd"]
	var tables := {"gs_seats": crowd["seats"], "gs_cards": crowd.get("display"), "gs_crowd": _pack.manifest["tables"]["crowd"]}
	return make(shader, tables, sheet)


## What a shader moves takes indirect light, but is no part of what Godot bakes.
func gi_mode() -> GeometryInstance3D.GIMode:
	return GeometryInstance3D.GI_MODE_DYNAMIC if _pack.is_lightmapped else GeometryInstance3D.GI_MODE_DISABLED


## For the venue's fittings. It casts no shadow and is not baked, so a light can stand behind a lamp or above a hall.
static func shadowless_instance_of(mesh: Mesh, placed: Transform3D) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.transform = placed
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	instance.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	return instance


func instance_of(mesh: Mesh, material: Material = null) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = material
	instance.gi_mode = gi_mode()
	return instance
