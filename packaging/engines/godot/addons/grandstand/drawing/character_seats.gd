@tool
## The seats of a crowd's characters, in small clusters and those in large ones, so that the nearest are found quickly.

const Crowd := preload("../crowd/crowd.gd")

## The shaders' gsMeshCenter: a seat's distance is taken this many metres over its tread.
const MESH_CENTER := 1.1
const CLUSTER_METRES := 3.0
const CLUSTERS_ALONG_GROUP := 8

## Each of these has an entry for each seat, cluster after cluster.
var seats_and_blocks: PackedVector2Array
var characters: PackedInt32Array
## Holds the seats of the last search.
var searched_box: AABB

var _points: PackedVector3Array
## The centre and the radius of the sphere round each, and where its seats or its clusters begin, up to the last one's end.
var _clusters: PackedVector4Array
var _first_seats: PackedInt32Array
var _groups: PackedVector4Array
var _first_clusters: PackedInt32Array


## [param stored] is from [method clustered].
func _init(stored: Dictionary) -> void:
	seats_and_blocks = stored["seats_and_blocks"]
	characters = stored["characters"]
	_points = stored["points"]
	_clusters = stored["clusters"]
	_first_seats = stored["first_seats"]
	_groups = stored["groups"]
	_first_clusters = stored["first_clusters"]


## What an import keeps, since it takes too long for a game's first frame.
static func clustered(crowd: Crowd) -> Dictionary:
	var places := PackedVector2Array()
	var cast := PackedInt32Array()
	var points := PackedVector3Array()
	var clusters := PackedVector4Array()
	var first_seats := PackedInt32Array([0])
	var groups := PackedVector4Array()
	var first_clusters := PackedInt32Array([0])
	for group: Dictionary in _seats_by_group_and_cluster(crowd).values():
		for cluster: PackedVector2Array in group.values():
			places.append_array(cluster)
			for place in cluster:
				points.append(_point_of(crowd, int(place.x), int(place.y)))
				cast.append(crowd.person_in(int(place.x)).character)
			clusters.append(_sphere_round(points.slice(first_seats[-1])))
			first_seats.append(points.size())
		groups.append(_sphere_round(points.slice(first_seats[first_clusters[-1]])))
		first_clusters.append(clusters.size())
	return {
		"seats_and_blocks": places, "characters": cast, "points": points, "clusters": clusters,
		"first_seats": first_seats, "groups": groups, "first_clusters": first_clusters,
	}


## The distance and the entry of each of the [param count] nearest seats that are under [param reach] from [param eye]
## and over none of the six [param sides], the nearest first.
func nearest(eye: Vector3, reach: float, sides: Array[Plane], count: int) -> PackedVector2Array:
	var found := PackedVector2Array()
	var limit := reach
	var next_trim := count
	for near in _clusters_in_view(eye, reach, sides):
		if near.x >= limit:
			break
		var cluster := int(near.y)
		var sphere := _clusters[cluster]
		var box := AABB(Vector3(sphere.x, sphere.y, sphere.z), Vector3.ZERO).grow(sphere.w)
		searched_box = searched_box.merge(box) if found else box
		_add_seats(found, cluster, eye, limit, sides, near.z > -sphere.w)
		if found.size() >= next_trim:
			found.sort()
			found.resize(count)
			limit = found[-1].x
			next_trim = count + (count >> 2) + 1
	found.sort()
	return found.slice(0, count)


## The least distance, the index and [method _height_over] of each, the nearest first.
func _clusters_in_view(eye: Vector3, reach: float, sides: Array[Plane]) -> PackedVector3Array:
	var seen := PackedVector3Array()
	for group in _groups.size():
		var sphere := _groups[group]
		var center := Vector3(sphere.x, sphere.y, sphere.z)
		if eye.distance_to(center) - sphere.w >= reach or _height_over(sides, center) > sphere.w:
			continue
		for cluster in range(_first_clusters[group], _first_clusters[group + 1]):
			sphere = _clusters[cluster]
			center = Vector3(sphere.x, sphere.y, sphere.z)
			var least := eye.distance_to(center) - sphere.w
			if least < reach:
				var height := _height_over(sides, center)
				if height <= sphere.w:
					seen.append(Vector3(least, cluster, height))
	seen.sort()
	return seen


func _add_seats(found: PackedVector2Array, cluster: int, eye: Vector3, limit: float, sides: Array[Plane], is_cut: bool) -> void:
	for entry in range(_first_seats[cluster], _first_seats[cluster + 1]):
		var point := _points[entry]
		var distance := eye.distance_to(point)
		if distance < limit and not (is_cut and _height_over(sides, point) > 0):
			found.append(Vector2(distance, entry))


## How far a point lies outside the view. It is negative inside.
static func _height_over(sides: Array[Plane], point: Vector3) -> float:
	var along := maxf(sides[0].distance_to(point), sides[1].distance_to(point))
	var across := maxf(sides[2].distance_to(point), sides[4].distance_to(point))
	return maxf(maxf(along, across), maxf(sides[3].distance_to(point), sides[5].distance_to(point)))


static func _seats_by_group_and_cluster(crowd: Crowd) -> Dictionary[Vector3, Dictionary]:
	var groups: Dictionary[Vector3, Dictionary] = {}
	for block in crowd.blocks.size():
		var first := crowd.blocks[block].first_seat
		for seat in range(first, first + crowd.blocks[block].seat_count):
			if crowd.person_in(seat).character >= 0:
				var cell := (_point_of(crowd, seat, block) / CLUSTER_METRES).floor()
				var group: Dictionary = groups.get_or_add((cell / CLUSTERS_ALONG_GROUP).floor(), {})
				var cluster: PackedVector2Array = group.get_or_add(cell, PackedVector2Array())
				cluster.append(Vector2(seat, block))
	return groups


static func _point_of(crowd: Crowd, seat: int, block: int) -> Vector3:
	return crowd.seat_position(seat, crowd.blocks[block]) + Vector3.UP * MESH_CENTER


static func _sphere_round(points: PackedVector3Array) -> Vector4:
	var box := AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	var center := box.get_center()
	return Vector4(center.x, center.y, center.z, box.size.length() / 2)
