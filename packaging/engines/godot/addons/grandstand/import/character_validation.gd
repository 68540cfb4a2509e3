@tool
## What the schema cannot say of a pack's characters: that their indices and counts agree with their records.

const Pack := preload("../pack.gd")
const PackParts := preload("pack_parts.gd")

const MOST_BONE_TEXELS := 1 << 22
const VERTEX_BYTES := Pack.RECORD_BYTES["vertex"]
const TRIANGLE_BYTES := Pack.RECORD_BYTES["triangle"]

var _pack: Pack
var _crowd: Dictionary
var _characters: Dictionary


func _init(pack: Pack) -> void:
	_pack = pack
	_crowd = pack.manifest["crowd"]
	_characters = PackParts.characters_of(pack.manifest)


## The first, as its place and what is wrong there, or nothing.
func fault() -> String:
	var all: Array = _characters.get("all", [])
	var found := _fault_of_shared_parts() if _characters else ""
	for index in all.size():
		for check: Callable in [_fault_of_rig, _fault_of_clips, _fault_of_mesh]:
			if found.is_empty():
				found = _within("/crowd/characters/all/%d" % index, check.call(all[index]))
	for index in len(_crowd["persons"]):
		if found.is_empty():
			found = _within("/crowd/persons/%d" % index, _fault_of_person(_crowd["persons"][index], all))
	return found


func _fault_of_shared_parts() -> String:
	if len(_characters["skins"]["mask"]) == 0:
		return "/crowd/characters/skins/mask: must not be empty"
	if _pack.count(_characters, "bones", "texel") > MOST_BONE_TEXELS:
		return "/crowd/characters/bones: has too many records"
	for number in _pack.records(_characters, "bones").to_float32_array():
		if not is_finite(number):
			return "/crowd/characters/bones: has a number that is not finite"
	return ""


func _fault_of_rig(character: Dictionary) -> String:
	if character["lowerBones"] > character["bones"]:
		return "/lowerBones: is more than its bones"
	if character["firstBoneTexel"] + character["rows"] * (2 + 3 * character["bones"]) > _pack.count(_characters, "bones", "texel"):
		return "/rows: names a texel of bones that does not exist"
	if character["stanceRows"] > character["rows"]:
		return "/stanceRows: is more than its rows"
	return "" if len(character["grounds"]) == len(character["elevations"]) else "/grounds: must have an entry for each elevation"


func _fault_of_clips(character: Dictionary) -> String:
	var clips: Array = character["clips"]
	var lengths: Dictionary[String, String] = {"loop": "loopRows", "seatedLoop": "loopRows", "entry": "entryRows"}
	for index in clips.size():
		for key: String in lengths:
			if clips[index][key] + clips[index][lengths[key]] > character["rows"]:
				return "/clips/%d/%s: names a row that does not exist" % [index, key]
		var stances: Array = clips[index]["stances"]
		for stance in stances.size() - 1:
			if stances[stance] < stances[stance + 1]:
				return "/clips/%d/stances: must go from the highest to the lowest" % index
	var pose_clips: Array = character["poseClips"]
	if pose_clips.size() != len(_crowd["poses"]):
		return "/poseClips: must have a clip for each of /crowd/poses"
	return "" if pose_clips.max() < clips.size() else "/poseClips: names a clip that does not exist"


func _fault_of_mesh(character: Dictionary) -> String:
	var first: int = character["firstVertex"]
	var count: int = character["vertexCount"]
	var bones: int = character["bones"]
	if first + count > _pack.count(_characters, "vertices", "vertex"):
		return "/firstVertex: names a vertex that does not exist"
	var vertices := _pack.records(_characters, "vertices")
	for vertex in range(first, first + count):
		var at := VERTEX_BYTES * vertex
		if not Pack.point_at(vertices, at).is_finite():
			return ": vertex %d has no place" % vertex
		if maxi(maxi(vertices[at + 24], vertices[at + 25]), maxi(vertices[at + 26], vertices[at + 27])) >= bones:
			return ": vertex %d names a bone that does not exist" % vertex
	var triangles := _pack.records(_characters, "triangles")
	for level in Pack.CHARACTER_LEVELS:
		var begin: int = TRIANGLE_BYTES * character["levels"][level]["first"]
		var end: int = begin + TRIANGLE_BYTES * character["levels"][level]["count"]
		if end > triangles.size():
			return "/levels/%d: names a triangle that does not exist" % level
		for at in range(begin, end, 2):
			if triangles.decode_u16(at) >= count:
				return "/levels/%d: triangle %d names a vertex that does not exist" % [level, at / float(TRIANGLE_BYTES)]
	return ""


func _fault_of_person(person: Dictionary, all: Array) -> String:
	var index: int = person.get("character", -1)
	if index < 0:
		return ""
	if index >= all.size():
		return "/character: names a character that does not exist"
	if person["clips"]:
		return "/clips: must be empty for a character"
	if person.get("skin", 0) >= _pack.count(_characters["skins"], "sprites", "sprite"):
		return "/skin: names a skin that does not exist"
	var yaws: int = all[index]["yaws"]
	for clip: Dictionary in all[index]["clips"]:
		var frames: int = clip["frames"] + (len(all[index]["elevations"]) - 1) * clip["raisedFrames"]
		var sprites := len(clip["stances"]) * ((yaws >> 1) + 1 if clip["mirrored"] else yaws) * frames
		if person.get("firstSprite", 0) + clip["firstSprite"] + sprites > _pack.count(_crowd["sheet"], "sprites", "sprite"):
			return "/firstSprite: names a sprite that does not exist"
	return ""


static func _within(place: String, found: String) -> String:
	return place + found if found else ""
