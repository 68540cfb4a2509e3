@tool
## Turns a manifest of version 1, not yet checked, into one of version 2, as docs/pack-format.md says.

const JsonSchema := preload("../json_schema.gd")
const LiveMatch := preload("../../match/live_match.gd")
const Pack := preload("../../pack.gd")
const PackParts := preload("../pack_parts.gd")

## Only what the migration reads.
const SCHEMA := preload("migrated_keys.schema.json")
const POSES := [
	"watching", "clapping", "praying", "arms-spread", "fists-up", "scarf-overhead", "hands-joined", "head-in-hands",
]


## Returns what is wrong with it, or nothing.
static func migrate(pack: Pack) -> String:
	var manifest := pack.manifest
	var fault := JsonSchema.new().fault_of(manifest, SCHEMA.data)
	if fault:
		return fault
	_fill_in_defaults(manifest)
	var crowd: Dictionary = manifest["crowd"]
	crowd.merge({"poses": POSES.duplicate(), "events": Array(PackedStringArray(LiveMatch.STANDARD_EVENTS))}, true)
	crowd.erase("characters")
	for rule: Dictionary in crowd["rules"]:
		rule["event"] = LiveMatch.STANDARD_EVENTS.find(str(rule.get("event")))
	for person: Dictionary in crowd["persons"]:
		# A front view and a back view of each clip came in turn.
		var views: Array = person["clips"]
		var clips := []
		for at in range(0, views.size() - 1, 2):
			views[at + 1]["yaw"] = 180.0
			clips.append(views.slice(at, at + 2))
		person["clips"] = clips
	var sheets := PackParts.sheets_of(manifest)
	for index in sheets.size():
		var file := "migrated-sprites-%d.bin" % index
		pack.files[file] = _sprites_of(sheets[index], index == 0)
		_migrate_sheet(sheets[index], file)
	for scenario: Dictionary in manifest["scenarios"]:
		var events: Dictionary = scenario["events"]
		if str(events.get("layout")) == "time:f64 place:f32x2 kind:u8 team:u8 period:u8 unused:u8x5":
			events["layout"] = PackParts.LAYOUTS["event"]
	return ""


static func _fill_in_defaults(manifest: Dictionary) -> void:
	var venue := {"sport": "football", "lamps": [], "scoreboards": []}
	manifest.merge({"fieldCenter": [0.0, 0.0], "fieldYaw": 0.0, "reeds": [], "venue": venue})
	var crowd: Dictionary = manifest["crowd"]
	crowd.merge({"sharesNearCards": false})
	_fill_in(crowd["modes"], {"cards": false})
	_fill_in(crowd["regions"], {"side": "none", "cards": false})
	_fill_in(crowd["blocks"], {"standingStep": 0.0})
	var hull := {"center": [0.0, 0.0, 0.0], "radius": 0.0, "halfHeight": 0.0}
	_fill_in(manifest["species"], {"sway": 1.0, "hull": hull, "impostors": []})
	var look := {"share": 1.0, "turn": 0.0, "color": "#ffffff"}
	_fill_in(PackParts.groups_of(manifest), {
		"onlyFailing": false, "reaim": "edge", "spread": "stem", "spreadAcross": 45.0, "spreadUp": 45.0,
		"seasons": [look, look, look, look],
		"levels": [{"halvings": 0, "scale": 1.0}, {"halvings": 1, "scale": 1.35}, {"halvings": 2, "scale": 1.85}],
	})
	_fill_in(manifest["cameras"], {"followAcross": 0.35, "director": false, "changesEnds": false})
	_fill_in(manifest["scenarios"], {"windGusts": 0.4, "indoors": false})


static func _fill_in(items: Array, defaults: Dictionary) -> void:
	for item: Dictionary in items:
		item.merge(defaults)


## Version 1 kept sprites in a grid of whole cells. `tops` gave how much of its cell's height each uses, in 255ths.
static func _sprites_of(sheet: Dictionary, is_cropped: bool) -> PackedByteArray:
	var cell := Vector2i(sheet["cellWidth"], sheet["cellHeight"])
	var columns: int = sheet["columns"]
	var rows: int = sheet["rows"]
	var tops: PackedFloat64Array = sheet["tops"]
	var records := StreamPeerBuffer.new()
	for index in tops.size():
		var height := maxi(1, ceili(tops[index] * cell.y / 255)) if is_cropped else cell.y
		var row := floori(index / float(columns))
		var above := cell.y - height
		var page := floori(row / float(rows))
		for number: int in [index % columns * cell.x, row % rows * cell.y + above, cell.x, height, 0, above, page, 0]:
			records.put_u16(number)
	return records.data_array


static func _migrate_sheet(sheet: Dictionary, sprites_file: String) -> void:
	sheet["sprites"] = {"layout": PackParts.LAYOUTS["sprite"], "file": sprites_file}
	sheet["pageWidth"] = sheet["columns"] * sheet["cellWidth"]
	sheet["pageHeight"] = sheet["rows"] * sheet["cellHeight"]
	for key: String in ["color", "mask"]:
		var levels: Array = sheet[key]
		sheet[key] = levels.map(func(file: Variant) -> Array: return [file])
