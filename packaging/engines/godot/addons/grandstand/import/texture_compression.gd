@tool
## How an import compresses textures for one family of graphics cards.

enum Quality { VRAM_COMPRESSED, VRAM_COMPRESSED_HIGH_QUALITY, UNCOMPRESSED }

const DESKTOP := "s3tc"
const MOBILE := "etc2"

var _quality: Quality
var _is_mobile: bool


## [param feature] is the feature tag of the family.
func _init(quality: Quality, feature: String) -> void:
	_quality = quality
	_is_mobile = feature == MOBILE


## Returns a copy. Of a mask, it keeps the red and the green, which then do not bleed into each other.
func compressed_page(page: Image, is_mask: bool) -> Image:
	var copy: Image = page.duplicate()
	# Godot would stretch any other size, and move the sprites.
	if _quality != Quality.UNCOMPRESSED and copy.get_size() % 4 == Vector2i.ZERO:
		var mode := Image.COMPRESS_ETC2 if _is_mobile else Image.COMPRESS_S3TC
		if _quality == Quality.VRAM_COMPRESSED_HIGH_QUALITY and not is_mask:
			mode = Image.COMPRESS_ASTC if _is_mobile else Image.COMPRESS_BPTC
		copy.compress_from_channels(mode, Image.USED_CHANNELS_RG if is_mask else Image.USED_CHANNELS_RGBA)
	return copy


## Likewise, of the colours of characters. Godot's S3TC would blotch their faces, and grey a billboard enough to show
## where a mesh gives way to it. BC7 takes the same memory.
func compressed_characters(page: Image) -> Image:
	if _quality != Quality.VRAM_COMPRESSED or _is_mobile or page.get_size() % 4 != Vector2i.ZERO:
		return compressed_page(page, false)
	var copy: Image = page.duplicate()
	copy.compress_from_channels(Image.COMPRESS_BPTC, Image.USED_CHANNELS_RGBA)
	return copy


## Likewise. At the usual quality they are halved, which saves three quarters of their memory. A bake gives each square of
## four texels one normal, so the halved finest level is sharper than the pack's own next one.
func compressed_normals(page: Image) -> Image:
	if _quality != Quality.VRAM_COMPRESSED or page.get_size() % 2 != Vector2i.ZERO:
		return compressed_page(page, true)
	var finest: Image = page.duplicate()
	finest.clear_mipmaps()
	finest.shrink_x2()
	var levels := finest.get_data() + page.get_data().slice(page.get_mipmap_offset(1) + finest.get_data_size())
	return compressed_page(Image.create_from_data(finest.get_width(), finest.get_height(), true, page.get_format(), levels), true)


## For a model's picture.
func texture_of(picture: Image) -> Texture2D:
	var copy: Image = picture.duplicate()
	copy.convert(Image.FORMAT_RGBA8)
	var mode := PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS
	if _quality != Quality.UNCOMPRESSED:
		copy.resize((copy.get_width() + 3) & ~3, (copy.get_height() + 3) & ~3)
		mode = (
			PortableCompressedTexture2D.COMPRESSION_MODE_ETC2 if _is_mobile
			else PortableCompressedTexture2D.COMPRESSION_MODE_S3TC
		)
	if _quality == Quality.VRAM_COMPRESSED_HIGH_QUALITY:
		mode = (
			PortableCompressedTexture2D.COMPRESSION_MODE_ASTC if _is_mobile
			else PortableCompressedTexture2D.COMPRESSION_MODE_BPTC
		)
	copy.generate_mipmaps()
	var texture := PortableCompressedTexture2D.new()
	texture.keep_compressed_buffer = true
	# Godot also uploads it, and warns that a desktop's graphics card cannot read a phone's format.
	var prints_errors := Engine.print_error_messages
	Engine.print_error_messages = prints_errors and not _is_mobile
	texture.create_from_image(copy, mode)
	Engine.print_error_messages = prints_errors
	return texture
