@tool
## What the schema cannot say: that a pack's indices, counts and times agree with each other.

const CharacterValidation := preload("character_validation.gd")
const Crowd := preload("../crowd/crowd.gd")
const LiveMatch := preload("../match/live_match.gd")
const Pack := preload("../pack.gd")
const PackParts := preload("pack_parts.gd")

const IMPOSTOR_VIEWS := 33
## docs/shader-library.md and docs/pack-format.md give the layouts.
const TEXELS: Dictionary[String, int] = {
	"crowd": 6, "block": 3, "view": 2, "character": 7, "clip": 4, "tree": 4, "leaves": 17, "reeds": 6, "light": 6,
}

## The first that was found.
var problem := ""

var _pack: Pack
var _manifest: Dictionary


func _init(pack: Pack) -> void:
	_pack = pack
	_manifest = pack.manifest


func check_records() -> void:
	for sheet in PackParts.sheets_of(_manifest):
		_check_sheet(sheet)
	var crowd := Crowd.new(_pack)
	_check_rules(crowd)
	var of_characters := CharacterValidation.new(_pack).fault()
	_demand(of_characters.is_empty(), of_characters)
	_check_seats(crowd)
	_check_plants()
	for scenario: Dictionary in _manifest["scenarios"]:
		_check_scenario(scenario, crowd.events.size())


## No number of a table is an index on the processor, and the shaders limit their own loops, so these checks are enough.
func check_tables() -> void:
	var tables: Dictionary = _manifest["tables"]
	var crowd: Dictionary = _manifest["crowd"]
	var of_blocks := TEXELS["block"] * len(crowd["blocks"])
	var texels := TEXELS["crowd"] + of_blocks + 2 * len(crowd["modes"]) * ceili((len(crowd["poses"]) - 1) / 4.0)
	for person: Dictionary in crowd["persons"]:
		texels += 1 + 2 * len(crowd["poses"]) + (TEXELS["character"] if person.get("character", -1) >= 0 else 0)
		for clip: Array in person["clips"]:
			texels += TEXELS["view"] * clip.size()
	for character: Dictionary in PackParts.characters_of(_manifest).get("all", []):
		texels += TEXELS["clip"] * len(character["clips"])
	_check_tables([tables["crowd"]], 1, texels)
	_check_tables([tables["blocks"]], 1, of_blocks)
	_check_tables([tables["lights"]], 1, TEXELS["light"] * len(_manifest["scenarios"]))
	_check_tables(tables["reeds"], len(_manifest["reeds"]), TEXELS["reeds"])
	if _demand(len(tables["species"]) == len(_manifest["species"]), "some species lack their tables"):
		for index in len(tables["species"]):
			var own: Dictionary = tables["species"][index]
			var species: Dictionary = _manifest["species"][index]
			_check_tables([own["bark"]], 1, TEXELS["tree"])
			_check_tables(own["groups"], len(species["groups"]), TEXELS["leaves"])
			_check_tables(own["impostors"], len(species["impostors"]), TEXELS["tree"])


func _check_tables(lists: Array, count: int, texels: int) -> void:
	_demand(lists.size() == count, "some plants lack their tables")
	for list: Dictionary in lists:
		var bytes: PackedByteArray = _pack.files[list["file"]]
		_demand(bytes.size() == 16 * texels, "%s has %d texels, not %d" % [list["file"], bytes.size() >> 4, texels])
		_demand(Array(bytes.to_float32_array()).all(is_finite), "%s has a number that is not finite" % list["file"])


func _check_sheet(sheet: Dictionary) -> void:
	_demand(len(sheet["mask"]) in [0, len(sheet["color"])], "a sheet lacks levels of its mask")
	var page := Rect2i(0, 0, sheet["pageWidth"], sheet["pageHeight"])
	var cell := Rect2i(0, 0, sheet["cellWidth"], sheet["cellHeight"])
	var sprites := _pack.records(sheet, "sprites")
	for at in range(0, sprites.size(), Pack.RECORD_BYTES["sprite"]):
		var size := _halves_at(sprites, at + 4)
		var is_on_a_page: bool = sprites.decode_u16(at + 12) < sheet["pages"]
		_demand(is_on_a_page and page.encloses(Rect2i(_halves_at(sprites, at), size)), "a sprite lies outside its page")
		_demand(cell.encloses(Rect2i(_halves_at(sprites, at + 8), size)), "a sprite lies outside its cell")


func _check_rules(crowd: Crowd) -> void:
	var standard := PackedStringArray(LiveMatch.STANDARD_EVENTS)
	_demand(crowd.events.slice(0, standard.size()) == standard, "the events do not begin with the standard ones")
	_demand(maxi(crowd.rest_mode, crowd.wave_mode) < crowd.modes.size(), "a setting names a mode that does not exist")
	_demand(crowd.wave_interval == 0 or crowd.wave_interval >= 1, "waves come less than a second apart")
	for rule in crowd.rules:
		var exists := rule.event < crowd.events.size() and rule.mode < crowd.modes.size()
		_demand(exists, "a rule names an event or a mode that does not exist")
	for mode in crowd.modes:
		for mix in mode.mixes:
			_demand(mix.weights.size() == crowd.poses.size(), "the mode %s lacks a weight for some pose" % mode.name)
	for region in crowd.regions:
		_demand(region.team < len(_manifest["teams"]), "the region %s names a team that does not exist" % region.name)


func _check_seats(crowd: Crowd) -> void:
	var stored: Dictionary = _manifest["crowd"]
	var sprites := _pack.count(stored["sheet"], "sprites", "sprite")
	_demand(len(stored["sheet"]["mask"]) > 0, "the crowd's sheet has no mask")
	for person: Dictionary in stored["persons"]:
		var is_whole: bool = person.get("character", -1) >= 0 or len(person["clips"]) == 2 * crowd.poses.size()
		for clip: Array in person["clips"]:
			is_whole = is_whole and clip.all(func(view: Dictionary) -> bool: return view["first"] + view["count"] <= sprites)
		_demand(is_whole, "the sprites of %s are incomplete" % person["name"])
	var seat_count := _pack.count(stored, "seats", "seat")
	_demand(crowd.seat_count == seat_count, "the blocks' rows do not add up to the seats")
	var cards := _pack.count(stored, "display", "display")
	var has_cards := crowd.regions.any(func(region: Crowd.Region) -> bool: return region.cards)
	_demand(cards == crowd.seat_count or (cards == 0 and not has_cards), "the card display lacks a colour for each seat")
	var seats := crowd.seat_records
	for at in range(0, seats.size(), Crowd.SEAT_BYTES):
		var look := seats.decode_u16(at + 8)
		if seats[at + 10] >= crowd.regions.size() or look & 1023 >= crowd.persons.size() or look >> 10 >= crowd.table_size:
			_demand(false, "seat %d names a region, person or height that does not exist" % (at >> 4))
			return


func _check_plants() -> void:
	for bed: Dictionary in _manifest["reeds"]:
		_check_billboards(bed, "cards", "reed", 13)
	for group in PackParts.groups_of(_manifest):
		_check_billboards(group, "leaves", "leaf", 21)
		var leaves := _pack.count(group, "leaves", "leaf")
		_demand(_pack.count(group, "corners", "corner") in [0, leaves], "some leaves lack their corners")
	for impostor in PackParts.impostors_of(_manifest):
		var sheet: Dictionary = impostor["sheet"]
		var views := _pack.count(sheet, "sprites", "sprite")
		_demand(views == IMPOSTOR_VIEWS and len(sheet["mask"]) > 0, "an impostor lacks views")
	var trees := _pack.records(_manifest, "trees")
	for at in range(0, trees.size(), Pack.RECORD_BYTES["tree"]):
		var is_placed := Array(trees.slice(at, at + 20).to_float32_array()).all(is_finite)
		_demand(is_placed and trees.decode_float(at + 16) > 0, "a tree has no place or size")
		_demand(trees.decode_u32(at + 20) < len(_manifest["species"]), "a tree has no species")


func _check_billboards(owner: Dictionary, key: String, kind: String, sprite_offset: int) -> void:
	var records := _pack.records(owner, key)
	var sprites := _pack.count(owner["sheet"], "sprites", "sprite")
	for at in range(0, records.size(), Pack.RECORD_BYTES[kind]):
		if records[at + sprite_offset] >= sprites or not Pack.point_at(records, at).is_finite():
			_demand(false, "a %s in %s has no place or no sprite" % [kind, owner[key]["file"]])
			return


func _check_scenario(scenario: Dictionary, event_count: int) -> void:
	var teams := len(_manifest["teams"])
	var teams_exist := len(scenario["kits"]) == teams and maxi(scenario["homeTeam"], scenario["awayTeam"]) < teams
	_demand(teams_exist, "the scenario %s names a team that does not exist" % scenario["name"])
	var keys: Dictionary[String, String] = {"event": "events", "ball": "ball", "score": "scores"}
	for kind: String in keys:
		var records := _pack.records(scenario, keys[kind])
		var last := 0.0
		for at in range(0, records.size(), Pack.RECORD_BYTES[kind]):
			var time := records.decode_double(at) if kind == "event" else records.decode_float(at)
			var is_whole := time >= last and time < Pack.LATEST_TIME
			if kind == "event":
				is_whole = is_whole and records[at + 16] < event_count and records[at + 17] <= LiveMatch.Side.NONE
			elif kind == "ball":
				is_whole = is_whole and (Pack.point_at(records, at + 4) + Pack.point_at(records, at + 16)).is_finite()
			if not is_whole:
				_demand(false, "a record of %s is out of order or out of range" % scenario[keys[kind]]["file"])
				return
			last = time


func _demand(holds: bool, otherwise: String) -> bool:
	if not holds and problem.is_empty():
		problem = otherwise
	return holds


static func _halves_at(bytes: PackedByteArray, at: int) -> Vector2i:
	return Vector2i(bytes.decode_u16(at), bytes.decode_u16(at + 2))
