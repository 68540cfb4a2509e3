@tool
extends Node3D
## A mesh of quads for each stand block and each reed bed.

const Materials := preload("materials.gd")
const Pack := preload("../pack.gd")

const SPECTATORS := preload("../shaders/spectators.gdshader")
const REEDS := preload("../shaders/reeds.gdshader")

var crowd_material: ShaderMaterial

var _blocks: Array[MeshInstance3D] = []


func build(pack: Pack, materials: Materials) -> void:
	var tables: Dictionary = pack.manifest["tables"]
	var sheet: Dictionary = pack.manifest["crowd"]["sheet"]
	crowd_material = materials.of_spectators(SPECTATORS, sheet)
	if pack.atlases.has(Pack.atlas_key(Pack.CROWD_NORMALS)):
		var normals := pack.atlas(Pack.CROWD_NORMALS)
		crowd_material.set_shader_parameter("sprite_normals", normals)
		crowd_material.set_shader_parameter("first_normal_level", float(normals.get_width() < sheet["pageWidth"]))
	for mesh in pack.block_meshes:
		if mesh:
			_blocks.append(materials.instance_of(mesh, crowd_material))
			add_child(_blocks[-1])
	for index in pack.reed_meshes.size():
		if pack.reed_meshes[index]:
			var bed: Dictionary = pack.manifest["reeds"][index]
			var material := materials.make(REEDS, {"gs_reeds": bed["cards"], "gs_settings": tables["reeds"][index]}, bed["sheet"])
			var reeds := materials.instance_of(pack.reed_meshes[index], material)
			# Their occlusion already holds the shade that they give each other.
			reeds.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
			add_child(reeds)


func set_crowd_casts_shadows(casts: bool) -> void:
	for block in _blocks:
		block.cast_shadow = int(casts) as GeometryInstance3D.ShadowCastingSetting
