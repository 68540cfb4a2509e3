@tool
## Turns a .gspack file into a scene.

const AtlasPages := preload("atlas_pages.gd")
const CharacterMeshes := preload("character_meshes.gd")
const CharacterSeats := preload("../drawing/character_seats.gd")
const Crowd := preload("../crowd/crowd.gd")
const Model := preload("model.gd")
const Pack := preload("../pack.gd")
const PackParts := preload("pack_parts.gd")
const PackReader := preload("pack_reader.gd")
const QuadMeshes := preload("quad_meshes.gd")
const Stadium := preload("../stadium.gd")
const TextureCompression := preload("texture_compression.gd")

## The land reaches to the horizon, so whatever is larger than this, in metres, casts no shadow and is not baked.
const LARGEST_CASTER := 4000.0

var _pack: Pack
var _atlases: AtlasPages
var _character_color_keys: Array[String] = []
var _models: Dictionary[String, Model] = {}
var _scenery := Model.new()


## Returns what is wrong with it, or nothing.
func read(path: String) -> String:
	var reader := PackReader.new()
	var problem := reader.read(path)
	if problem:
		return problem
	_pack = reader.pack
	_atlases = AtlasPages.new(reader.pictures_and_models)
	for sheet in PackParts.sheets_of(_pack.manifest):
		problem = _atlases.add(sheet)
		if problem:
			return problem
	for file: String in PackParts.models_of(_pack.manifest):
		_models[file] = Model.new()
		if _models[file].read(reader.pictures_and_models[file]) != OK:
			return file + " is not a model that can be read"
	QuadMeshes.new().add_to(_pack, _models)
	_add_characters(PackParts.characters_of(_pack.manifest))
	var venue: Dictionary = _pack.manifest["venue"]
	_scenery = _model(_pack.manifest["scenery"])
	for piece in _model(venue.get("hall")).pieces:
		if piece.mesh:
			_pack.hall_meshes.append(piece.mesh)
			_pack.hall_transforms.append(piece.transform)
	return ""


func unwrap_for_lightmaps(texel_size: float) -> void:
	_pack.is_lightmapped = true
	var unwrapped: Array[ArrayMesh] = []
	for piece in _scenery.pieces:
		if piece.mesh and not _is_land(piece) and not unwrapped.has(piece.mesh):
			unwrapped.append(piece.mesh)
			piece.mesh.lightmap_unwrap(piece.transform, texel_size)


## The scene shares its resources with those of earlier calls, so save each before the next.
func build(name: String, compression: TextureCompression) -> PackedScene:
	for key: String in _atlases.pages:
		var pages: Array[Image] = []
		for page: Image in _atlases.pages[key]:
			if key == Pack.atlas_key(Pack.CROWD_NORMALS):
				pages.append(compression.compressed_normals(page))
			elif key in _character_color_keys:
				pages.append(compression.compressed_characters(page))
			else:
				pages.append(compression.compressed_page(page, _atlases.mask_keys.has(key)))
		_pack.atlases[key] = pages
	for model: Model in _models.values():
		model.compress_textures(compression)
	var stadium := Stadium.new()
	stadium.name = _node_name(name)
	stadium.set_meta(Stadium.PACK_KEY, _pack)
	_add_scenery(stadium)
	var scene := PackedScene.new()
	scene.pack(stadium)
	stadium.free()
	return scene


func _add_characters(characters: Dictionary) -> void:
	if characters.get("all"):
		_atlases.split_off_normals(_pack.manifest["crowd"]["sheet"])
		for sheet: Dictionary in [_pack.manifest["crowd"]["sheet"], characters["skins"]]:
			_character_color_keys.append(Pack.atlas_key(sheet["color"]))
		CharacterMeshes.add_to(_pack)
		_pack.character_seats = CharacterSeats.clustered(Crowd.new(_pack))


func _add_scenery(stadium: Stadium) -> void:
	var scenery := Node3D.new()
	scenery.name = "Scenery"
	stadium.add_child(scenery)
	scenery.owner = stadium
	for piece in _scenery.pieces:
		if piece.mesh:
			var instance := MeshInstance3D.new()
			instance.name = _node_name(piece.name)
			instance.mesh = piece.mesh
			instance.transform = piece.transform
			if _is_land(piece):
				instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
				instance.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
			scenery.add_child(instance, true)
			instance.owner = stadium


func _model(file: Variant) -> Model:
	return _models[file] if file else Model.new()


static func _is_land(piece: Model.Piece) -> bool:
	return (piece.transform * piece.mesh.get_aabb()).size.length() > LARGEST_CASTER


static func _node_name(text: String) -> String:
	return text.validate_node_name() if text else "Unnamed"
