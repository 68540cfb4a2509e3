@tool
## Decodes the atlases of a pack into pages that have the pack's own mip levels.

const Pack := preload("../pack.gd")

## Where a PNG file has its width.
const SIZE_OFFSET := 16

## By [method Pack.atlas_key].
var pages: Dictionary[String, Array] = {}
var mask_keys: Array[String] = []

var _files: Dictionary[String, PackedByteArray]


func _init(files: Dictionary[String, PackedByteArray]) -> void:
	_files = files


## Returns what is wrong with it, or nothing.
func add(sheet: Dictionary) -> String:
	var problem := _add_levels(sheet, sheet["color"])
	if problem.is_empty() and sheet["mask"]:
		mask_keys.append(Pack.atlas_key(sheet["mask"]))
		problem = _add_levels(sheet, sheet["mask"])
	return problem


## Gives the blue and the alpha of an added mask pages of their own, as their red and green. Compressed together with the
## teams' shares, the normals would leave specks on every shirt.
func split_off_normals(sheet: Dictionary) -> void:
	var key := Pack.atlas_key(Pack.CROWD_NORMALS)
	pages[key] = []
	for mask: Image in pages[Pack.atlas_key(sheet["mask"])]:
		var shifted := mask.get_data().slice(2)
		shifted.resize(mask.get_data_size())
		var normals := Image.create_from_data(mask.get_width(), mask.get_height(), true, Image.FORMAT_RGBA8, shifted)
		normals.convert(Image.FORMAT_RG8)
		pages[key].append(normals)


func _add_levels(sheet: Dictionary, levels: Array) -> String:
	var key := Pack.atlas_key(levels)
	if pages.has(key):
		return ""
	var finest := Vector2i(sheet["pageWidth"], sheet["pageHeight"])
	var count: int = sheet["pages"]
	var chains: Array[PackedByteArray] = []
	chains.resize(count)
	var last: Array[Image] = []
	for level in levels.size():
		var files: Array = levels[level]
		var size := Vector2i(finest.x >> level, finest.y >> level)
		last.clear()
		for file: String in files:
			var expected := Vector2i(size.x, floori(size.y * count / float(files.size())))
			if count % files.size() != 0 or size * (1 << level) != finest or _size_of(_files[file]) != expected:
				return file + " is not the size that its pages need"
			var picture := Image.new()
			if picture.load_png_from_buffer(_files[file]) != OK:
				return file + " is not a picture that can be read"
			picture.convert(Image.FORMAT_RGBA8)
			for top in range(0, expected.y, size.y):
				last.append(picture.get_region(Rect2i(Vector2i(0, top), size)))
				if level + 1 == levels.size():
					# Godot takes only a chain that goes down to one texel. The shaders never read those levels.
					last[-1].generate_mipmaps()
				chains[last.size() - 1].append_array(last[-1].get_data())
	pages[key] = []
	for chain in chains:
		pages[key].append(Image.create_from_data(finest.x, finest.y, true, Image.FORMAT_RGBA8, chain))
	return ""


static func _size_of(png: PackedByteArray) -> Vector2i:
	var header := StreamPeerBuffer.new()
	header.data_array = png.slice(SIZE_OFFSET, SIZE_OFFSET + 8)
	header.big_endian = true
	return Vector2i(header.get_32(), header.get_32()) if header.get_size() == 8 else Vector2i.ZERO
