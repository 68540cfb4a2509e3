@tool
## Lists the parts of a manifest that agrees with its schema.

const LAYOUTS: Dictionary[String, String] = {
	"seat": "offset:i16x3 yaw:u16 look:u16 region:u8 shade:u8 wave:u16 rank:u8 luck:u8",
	"sprite": "onPage:u16x2 size:u16x2 inCell:u16x2 page:u16 unused:u16",
	"display": "color:u8x3 unused:u8",
	"leaf": "anchor:f32x3 stem:i8x2 normal:i8x2 lightNormal:i8x2 branch:u16 size:u8 sprite:u8 tint:u8 openness:u8",
	"corner": "colors:u8x16",
	"reed": "base:f32x3 size:u8 sprite:u8 tint:u8 phase:u8",
	"tree": "position:f32x3 yawDegrees:f32 scale:f32 species:u32",
	"event": "time:f64 place:f32x2 kind:u8 team:u8 period:u8 placed:u8 unused:u8x4",
	"ball": "time:f32 position:f32x3 carrier:f32x2 arc:f32 inPlay:u32",
	"score": "time:f32 score:u16x2",
	"texel": "texel:f32x4",
	"vertex": "position:f32x3 normal:i8x3 isFace:u8 uv:u16x2 color:u8x4 bones:u8x4 weights:u8x4",
	"triangle": "vertices:u16x3",
}


## It is empty if all of the crowd is flat art.
static func characters_of(manifest: Dictionary) -> Dictionary:
	var crowd: Dictionary = manifest["crowd"]
	return crowd.get("characters", {})


static func groups_of(manifest: Dictionary) -> Array[Dictionary]:
	return _of_each_species(manifest, "groups")


static func impostors_of(manifest: Dictionary) -> Array[Dictionary]:
	return _of_each_species(manifest, "impostors")


## The crowd's comes first.
static func sheets_of(manifest: Dictionary) -> Array[Dictionary]:
	var sheets: Array[Dictionary] = []
	for owner: Dictionary in [manifest["crowd"]] + groups_of(manifest) + impostors_of(manifest) + manifest["reeds"]:
		sheets.append(owner["sheet"])
	if characters_of(manifest).get("skins"):
		sheets.append(characters_of(manifest)["skins"])
	return sheets


## The references to the record files that the add-on reads, by the kind of record. Some are null.
static func record_files_of(manifest: Dictionary) -> Dictionary[String, Array]:
	var crowd: Dictionary = manifest["crowd"]
	var tables: Dictionary = manifest.get("tables", {})
	var characters := characters_of(manifest)
	var texels: Array = [tables.get("crowd"), tables.get("blocks"), tables.get("lights")] + tables.get("reeds", [])
	texels.append(characters.get("bones"))
	for own: Dictionary in tables.get("species", []):
		texels.append_array([own["bark"]] + own["groups"] + own["impostors"])
	return {
		"seat": [crowd["seats"]], "display": [crowd.get("display")], "tree": [manifest["trees"]], "texel": texels,
		"vertex": [characters.get("vertices")], "triangle": [characters.get("triangles")],
		"sprite": _values(sheets_of(manifest), "sprites"),
		"leaf": _values(groups_of(manifest), "leaves"),
		"corner": _values(groups_of(manifest), "corners"),
		"reed": _values(manifest["reeds"], "cards"),
		"event": _values(manifest["scenarios"], "events"),
		"ball": _values(manifest["scenarios"], "ball"),
		"score": _values(manifest["scenarios"], "scores"),
	}


## The names of the GLB files that the add-on reads.
static func models_of(manifest: Dictionary) -> Array:
	var venue: Dictionary = manifest["venue"]
	var names := [manifest["scenery"], venue.get("hall")] + _values(manifest["species"], "bark")
	return names.filter(func(name: Variant) -> bool: return name != null)


static func pictures_of(manifest: Dictionary) -> Array:
	var names := []
	for sheet in sheets_of(manifest):
		for level: Array in sheet["color"] + sheet["mask"]:
			names.append_array(level)
	return names


static func _of_each_species(manifest: Dictionary, key: String) -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for species: Dictionary in manifest["species"]:
		all.append_array(species[key])
	return all


static func _values(owners: Array, key: String) -> Array:
	var values := []
	for owner: Dictionary in owners:
		values.append(owner.get(key))
	return values
