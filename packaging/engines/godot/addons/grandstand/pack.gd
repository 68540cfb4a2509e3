@tool
extends Resource
## What an import keeps of a pack. Every stadium of the same file shares it.

const RECORD_TABLE_WIDTH := 2048
const FLOAT_TABLE_WIDTH := 512
const RECORD_BYTES: Dictionary[String, int] = {
	"seat": 16, "sprite": 16, "display": 4, "leaf": 24, "corner": 16, "reed": 16, "tree": 24, "event": 24, "ball": 32,
	"score": 8, "texel": 16, "vertex": 32, "triangle": 6,
}
## How many levels of detail a tree has before its impostor.
const TREE_LEVELS := 3
const CHARACTER_LEVELS := 3
const MOST_MESHES := 4096
## Stands for the levels of one more atlas, which has the normals of the crowd's mask. Flat art has none.
const CROWD_NORMALS := ["normals"]
const LATEST_TIME := 1e7

## The pack's pack.json, at the newest version.
@export_storage var manifest: Dictionary
## The bytes of each record file, by its name.
@export_storage var files: Dictionary:
	set(value):
		files = value
		_textures = {}
## The pages of each atlas and mask, by [method atlas_key].
@export_storage var atlases: Dictionary
## One for each block. It is null where a block has no seats, and so is each of the next where there is nothing to draw.
@export_storage var block_meshes: Array[ArrayMesh]
@export_storage var reed_meshes: Array[ArrayMesh]
## Three for each species: a surface for each part of the bark, and then one for each group that has leaves.
@export_storage var tree_meshes: Array[ArrayMesh]
@export_storage var impostor_mesh: ArrayMesh
## Three for each character, the finest first. There are none in a pack of flat art alone.
@export_storage var character_meshes: Array[ArrayMesh]
## Where those characters sit, as drawing/character_seats.gd keeps it.
@export_storage var character_seats: Dictionary
@export_storage var hall_meshes: Array[ArrayMesh]
@export_storage var hall_transforms: Array[Transform3D]
## Whether the scenery can take a lightmap, whose probes then light what moves.
@export_storage var is_lightmapped := false

var _textures: Dictionary[String, Texture] = {}


## [param levels] is a sheet's `color` or `mask`.
static func atlas_key(levels: Array) -> String:
	return str(levels)


## [param numbers] is a list of three, as the manifest has them.
static func point_of(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


static func pair_of(numbers: Array) -> Vector2:
	return Vector2(numbers[0], numbers[1])


static func box_of(bounds: Dictionary) -> AABB:
	return AABB(point_of(bounds["low"]), Vector3.ZERO).expand(point_of(bounds["high"]))


## The three floats that begin at byte [param at].
static func point_at(bytes: PackedByteArray, at: int) -> Vector3:
	return Vector3(bytes.decode_float(at), bytes.decode_float(at + 4), bytes.decode_float(at + 8))


## The records that [param owner] names under [param key]. There are none if it lacks that key.
func records(owner: Dictionary, key: String) -> PackedByteArray:
	return files[owner[key]["file"]] if owner.has(key) else PackedByteArray()


## How many of those there are, if they are of this [param kind].
func count(owner: Dictionary, key: String, kind: String) -> int:
	@warning_ignore("integer_division")
	return records(owner, key).size() / RECORD_BYTES[kind]


## How many meshes its export profile allows a view.
func mesh_count() -> int:
	var crowd: Dictionary = manifest["crowd"]
	return crowd["characters"]["meshCount"] if crowd.has("characters") else 0


## From field space to the pack's.
func field_transform() -> Transform3D:
	var center := pair_of(manifest["fieldCenter"])
	return Transform3D(Basis(Vector3.UP, deg_to_rad(manifest["fieldYaw"])), Vector3(center.x, 0, center.y))


## [param list] is a manifest's reference to a record file, or null for a table that is bound but never read.
func table(list: Variant) -> Texture2D:
	var file: String = list["file"] if list else ""
	var holds_floats: bool = list and list["layout"] == "texel:f32x4"
	var key := str(file, holds_floats)
	if not _textures.has(key):
		var width := FLOAT_TABLE_WIDTH if holds_floats else RECORD_TABLE_WIDTH
		var row_bytes := width * (16 if holds_floats else 4)
		var stored: PackedByteArray = files.get(file, PackedByteArray())
		var bytes := stored.duplicate()
		var rows := maxi(1, ceili(bytes.size() / float(row_bytes)))
		bytes.resize(rows * row_bytes)
		var format := Image.FORMAT_RGBAF if holds_floats else Image.FORMAT_RGBA8
		_textures[key] = ImageTexture.create_from_image(Image.create_from_data(width, rows, false, format, bytes))
	return _textures[key]


func atlas(levels: Array) -> Texture2DArray:
	var key := atlas_key(levels)
	if not _textures.has(key):
		var texture := Texture2DArray.new()
		texture.create_from_images(atlases[key])
		_textures[key] = texture
	return _textures[key]
