@tool
extends EditorImportPlugin
## Imports a .gspack file as a scene, once with textures for desktops and once with textures for phones.

const SceneBuilder := preload("scene_builder.gd")
const TextureCompression := preload("texture_compression.gd")

const FEATURES: Array[String] = [TextureCompression.DESKTOP, TextureCompression.MOBILE]


func _get_importer_name() -> String:
	return "grandstand.pack"


func _get_visible_name() -> String:
	return "Grandstand Pack"


func _get_recognized_extensions() -> PackedStringArray:
	return ["gspack"]


func _get_resource_type() -> String:
	return "PackedScene"


func _get_save_extension() -> String:
	return "scn"


## Raise it whenever an import's contents change, so that Godot imports every pack again.
func _get_format_version() -> int:
	return 4


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return [
		{
			"name": "textures",
			"default_value": TextureCompression.Quality.VRAM_COMPRESSED,
			"property_hint": PROPERTY_HINT_ENUM,
			"hint_string": "VRAM Compressed,VRAM Compressed (High Quality),Uncompressed",
		},
		{"name": "lightmap_uv2", "default_value": false},
		{
			"name": "lightmap_texel_size",
			"default_value": 0.5,
			"property_hint": PROPERTY_HINT_RANGE,
			"hint_string": "0.05,10,0.05,suffix:m",
		},
	]


func _import(
	source: String, save_path: String, options: Dictionary, variants: Array[String], _made: Array[String]
) -> Error:
	var builder := SceneBuilder.new()
	var problem := builder.read(source)
	if problem:
		return _keep_earlier_import("%s was not imported: %s." % [source, problem], save_path, variants)
	if options["lightmap_uv2"]:
		builder.unwrap_for_lightmaps(options["lightmap_texel_size"])
	for feature in FEATURES:
		var scene := builder.build(source.get_file().get_basename(), TextureCompression.new(options["textures"], feature))
		var error := ResourceSaver.save(scene, _path_of(save_path, feature), ResourceSaver.FLAG_COMPRESS)
		if error != OK:
			return error
	variants.append_array(FEATURES)
	return OK


## Godot stops loading a file whose import has failed, so this reports success if there is an earlier one to keep.
func _keep_earlier_import(message: String, save_path: String, variants: Array[String]) -> Error:
	for feature in FEATURES:
		if FileAccess.file_exists(_path_of(save_path, feature)):
			variants.append(feature)
	push_error(message + (" The earlier import is still in use." if variants else ""))
	return OK if variants else ERR_FILE_CORRUPT


func _path_of(save_path: String, feature: String) -> String:
	return "%s.%s.%s" % [save_path, feature, _get_save_extension()]
