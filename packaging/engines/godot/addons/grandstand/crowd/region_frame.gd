@tool
## One region at one moment.

const Conditions := preload("../match/conditions.gd")
const Crowd := preload("crowd.gd")
const LiveMatch := preload("../match/live_match.gd")
const Reactions := preload("reactions.gd")

## In metres: the head of somebody who sits on the ground, and the least height of a mode for which they get up.
const GROUND_HEAD := 0.92
const LEAST_HEAD_TO_LEAVE_GROUND := 1.55

var region: Crowd.Region
var side: int
var team: int
var primary: Color
var secondary: Color
var wearing_share: float
var posing_share: float
## Each holds a mode, its age, and the offset and the gain of its heights. The last is the region's mode.
var blends: PackedVector4Array
## The share of its seats that are taken.
var fill: float

var _crowd: Crowd
var _occupancy: float


func _init(crowd: Crowd, index: int, conditions: Conditions) -> void:
	_crowd = crowd
	region = crowd.regions[index]
	side = LiveMatch.SIDE_NAMES.find(region.side)
	team = region.team if side == LiveMatch.Side.NONE else conditions.team_on(region.side)
	if side == LiveMatch.Side.NONE and team >= 0:
		side = [conditions.team_on("home"), conditions.team_on("away"), team].find(team)
	primary = conditions.kit_color(team, 0)
	secondary = conditions.kit_color(team, 1)
	wearing_share = region.passion ** 2 if team >= 0 else 0.0
	posing_share = minf(1, 1.5 * region.passion)
	_occupancy = region.occupancy * conditions.value("attendance")


func update(history: Reactions.History, scores: LiveMatch.Scores, time: float) -> void:
	blends.resize(history.modes.size())
	for index in blends.size():
		blends[index] = _blend_of(history.modes[index], time - history.since[index])
	fill = _fill_at(scores, time)


func mode() -> int:
	return int(blends[-1].x)


## From 0 at rest to the region's passion in the mode that reaches highest.
func excitement() -> float:
	var low := _crowd.modes[_crowd.rest_mode].center + _crowd.modes[_crowd.rest_mode].amplitude
	var top := low + 0.001
	for each in _crowd.modes:
		top = maxf(top, each.center + each.amplitude)
	var level := 0.0
	for index in blends.size():
		var shown := _crowd.modes[int(blends[index].x)]
		var weight := smoothstep(0, maxf(shown.blend + _crowd.personal_delay, 1e-4), blends[index].y)
		level = lerpf(level, maxf(0, shown.center + shown.amplitude - low) / (top - low), weight if index > 0 else 1.0)
	return level * region.passion


func _blend_of(index: int, age: float) -> Vector4:
	var shown := _crowd.modes[index]
	var passion := 1.0 if index == _crowd.rest_mode or shown.cards else region.passion
	var pivot := shown.center
	var gain := passion
	if index == _crowd.wave_mode and shown.amplitude > 0:
		pivot -= shown.amplitude
		gain = (_mapped(shown.center + shown.amplitude, passion) - _mapped(pivot, passion)) / (2 * shown.amplitude)
	return Vector4(index, age, _mapped(pivot, passion) - gain * pivot, gain)


## Passion scales the way from rest. Those who stand are already up, and rise only past their own height.
func _mapped(height: float, passion: float) -> float:
	var rest := _crowd.modes[_crowd.rest_mode].center
	var lift := maxf(0, _crowd.standing_height - rest) if region.stance == "standing" else 0.0
	var seated := lerpf(rest, height, passion)
	if region.stance == "ground" and seated < LEAST_HEAD_TO_LEAVE_GROUND:
		return minf(seated, GROUND_HEAD)
	if region.stance in ["ground", "upright"]:
		return maxf(seated, _crowd.standing_height)
	return seated + clampf(rest + lift - seated, 0, lift)


func _fill_at(scores: LiveMatch.Scores, time: float) -> float:
	var reached := _occupancy
	var since := 0.0
	var lead := 0
	for index in scores.times.bsearch(time, false):
		reached = move_toward(reached, _wanted_fill(lead), _crowd.attendance_rate / 60 * (scores.times[index] - since))
		since = scores.times[index]
		lead = scores.goals[index].x - scores.goals[index].y
	return move_toward(reached, _wanted_fill(lead), _crowd.attendance_rate / 60 * (time - since))


func _wanted_fill(home_lead: int) -> float:
	# Neutrals take any lead as a reason to go.
	var deficit: int = [-home_lead, home_lead, absi(home_lead) - 1][side]
	if deficit >= _crowd.leaving_margin:
		return _occupancy * (1 - _crowd.leaving_share) ** (deficit - _crowd.leaving_margin + 1)
	return minf(1, _occupancy * (1 + _crowd.arriving_share))
