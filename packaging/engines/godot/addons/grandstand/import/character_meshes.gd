@tool
## Makes a mesh of each level of detail of each character. shaders/characters.gdshader reads their attributes.

const Pack := preload("../pack.gd")

const VERTEX_BYTES := Pack.RECORD_BYTES["vertex"]
const TRIANGLE_BYTES := Pack.RECORD_BYTES["triangle"]


static func add_to(pack: Pack) -> void:
	var stored: Dictionary = pack.manifest["crowd"]["characters"]
	for character: Dictionary in stored["all"]:
		var first: int = character["firstVertex"]
		var count: int = character["vertexCount"]
		var vertices := pack.records(stored, "vertices").slice(VERTEX_BYTES * first, VERTEX_BYTES * (first + count))
		for level: Dictionary in character["levels"]:
			first = level["first"]
			count = level["count"]
			var triangles := pack.records(stored, "triangles").slice(TRIANGLE_BYTES * first, TRIANGLE_BYTES * (first + count))
			pack.character_meshes.append(_mesh_of(vertices, triangles, pack.character_meshes.size()))


## It holds only the vertices that its triangles use.
static func _mesh_of(vertices: PackedByteArray, triangles: PackedByteArray, index: int) -> ArrayMesh:
	var renumbered: Dictionary[int, int] = {}
	var indices := PackedInt32Array()
	for at in range(0, triangles.size(), TRIANGLE_BYTES):
		# Godot's front faces run clockwise.
		for corner: int in [0, 4, 2]:
			var vertex: int = renumbered.get_or_add(triangles.decode_u16(at + corner), renumbered.size())
			indices.append(vertex)
	var arrays := _attributes_of(vertices, renumbered.keys(), index)
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT)
	return mesh


static func _attributes_of(vertices: PackedByteArray, used: Array[int], index: int) -> Array:
	var positions := PackedVector3Array()
	var normals := PackedVector3Array()
	var uvs := PackedVector2Array()
	var faces := PackedVector2Array()
	var colors := PackedColorArray()
	# Of a custom attribute of bytes, the Compatibility renderer reads only the first.
	var influences := PackedFloat32Array()
	for vertex in used:
		var at := VERTEX_BYTES * vertex
		var normal := Vector3(vertices.decode_s8(at + 12), vertices.decode_s8(at + 13), vertices.decode_s8(at + 14))
		positions.append(Pack.point_at(vertices, at))
		normals.append(normal.normalized() if normal else Vector3.UP)
		faces.append(Vector2(vertices[at + 15], index))
		uvs.append(Vector2(vertices.decode_u16(at + 16), vertices.decode_u16(at + 18)) / 65535)
		# Godot rounds a colour down to its byte.
		colors.append(Color(vertices[at + 20] + 0.5, vertices[at + 21] + 0.5, vertices[at + 22] + 0.5, 255) / 255)
		for bone in range(at + 24, at + 28):
			influences.append(vertices[bone] + vertices[bone + 4] / 256.0)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = positions
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_COLOR] = colors
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_TEX_UV2] = faces
	arrays[Mesh.ARRAY_CUSTOM0] = influences
	return arrays
