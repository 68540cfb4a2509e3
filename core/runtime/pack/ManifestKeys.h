#pragma once

#include "core/runtime/pack/ConstantTables.h"
#include "core/runtime/pack/Pack.h"

// The manifest's keys, stated once for the reader and the writer. `io(key, member)` moves one value either way; an
// enumeration also passes its names. Records, images and scenes go to files of their own, named after their keys.
// `io.optional(key, member, wanted)` is for a key that is written only where wanted, and that a pack may lack.
// `io.levels(key, images, files, atlas)` is for an atlas's mip levels, each of which is a list of files.

namespace grandstand {

void describe(auto& io, Bounds& bounds) {
    io("low", bounds.low);
    io("high", bounds.high);
}

void describe(auto& io, Atlas& atlas) {
    io("cellWidth", atlas.cellWidth);
    io("cellHeight", atlas.cellHeight);
    io("pageWidth", atlas.pageWidth);
    io("pageHeight", atlas.pageHeight);
    io("pages", atlas.pages);
    io("sprites", atlas.sprites);
    io.levels("color", atlas.color, atlas.colorFiles, atlas);
    io.levels("mask", atlas.mask, atlas.maskFiles, atlas);
}

void describe(auto& io, Pack::PoseMix& mix) {
    io("weights", mix.weights);
    io("playback", mix.playback, playbackNames);
    io("rate", mix.rate);
    io("frameRate", mix.frameRate);
}

void describe(auto& io, Pack::Mode& mode) {
    io("name", mode.name);
    io("amplitude", mode.amplitude);
    io("period", mode.period);
    io("center", mode.center);
    io("duration", mode.duration);
    io("spread", mode.spread);
    io("sync", mode.sync);
    io("shape", mode.shape, shapeNames);
    io("priority", mode.priority);
    io("blend", mode.blend);
    io("cards", mode.cards);
    io("poses", mode.poses);
}

void describe(auto& io, Pack::Rule& rule) {
    io("event", rule.event);
    io("relation", rule.relation, relationNames);
    io("minimumPassion", rule.minimumPassion);
    io("mode", rule.mode);
}

void describe(auto& io, Pack::Region& region) {
    io("name", region.name);
    io("team", region.team);
    io("side", region.side, teamSideNames);
    io("passion", region.passion);
    io("stance", region.stance, stanceNames);
    io("occupancy", region.occupancy);
    io("cards", region.cards);
}

void describe(auto& io, ZoneShape& zone) {
    io("center", zone.center);
    io("size", zone.size);
    io("point", zone.point);
}

void describe(auto& io, Pack::ClipView& view) {
    io("first", view.first);
    io("count", view.count);
    io.optional("stagger", view.stagger, view.stagger != Pack::ClipView::leastStagger);
    io.optional("yaw", view.yaw, view.yaw != 0);
    io.optional("elevation", view.elevation, view.elevation != 0);
    io.optional("mirrored", view.mirrored, view.mirrored);
}

void describe(auto& io, Pack::Person& person) {
    io("name", person.name);
    io("headLine", person.headLine);
    io("scale", person.scale);
    io("painted", person.painted);
    io("thinsOut", person.thinsOut);
    io("clips", person.clips);
    io.optional("character", person.character, person.isCharacter());
    io.optional("firstSprite", person.firstSprite, person.isCharacter());
    io.optional("skin", person.skin, person.isCharacter());
}

void describe(auto& io, CharacterClip& clip) {
    io("name", clip.name);
    io("loop", clip.loop);
    io("seatedLoop", clip.seatedLoop);
    io("loopRows", clip.loopRows);
    io("length", clip.length);
    io("entry", clip.entry);
    io("entryRows", clip.entryRows);
    io("movesLegs", clip.movesLegs);
    io("faceShift", clip.faceShift);
    io("firstSprite", clip.firstSprite);
    io("stances", clip.stances);
    io("frames", clip.frames);
    io("raisedFrames", clip.raisedFrames);
    io("mirrored", clip.mirrored);
}

void describe(auto& io, TriangleRange& range) {
    io("first", range.first);
    io("count", range.count);
}

void describe(auto& io, PackCharacter& character) {
    io("firstVertex", character.firstVertex);
    io("vertexCount", character.vertexCount);
    io("levels", character.levels);
    io("firstBoneTexel", character.firstBoneTexel);
    io("rows", character.rows);
    io("bones", character.bones);
    io("lowerBones", character.lowerBones);
    io("stanceRows", character.stanceRows);
    io("lowestHead", character.lowestHead);
    io("headStep", character.headStep);
    io("standingHead", character.standingHead);
    io("width", character.width);
    io("yaws", character.yaws);
    io("elevations", character.elevations);
    io("grounds", character.grounds);
    io("clips", character.clips);
    io("poseClips", character.poseClips);
}

void describe(auto& io, PackCharacters& characters) {
    io("all", characters.all);
    io("vertices", characters.vertices);
    io("triangles", characters.triangles);
    io("bones", characters.bones);
    io("skins", characters.skins);
    io("meshCount", characters.meshCount);
    io("meshPixelsPerMetre", characters.meshPixelsPerMetre);
}

void describe(auto& io, Pack::Block& block) {
    io("source", block.source);
    io("name", block.name);
    io("number", block.number);
    io("origin", block.origin);
    io("step", block.step);
    io("rows", block.rows);
    io("tint", block.tint);
    io("standingStep", block.standingStep);
}

void describe(auto& io, Pack::Crowd& crowd) {
    io("tableSize", crowd.tableSize);
    io("benchSize", crowd.benchSize);
    io("sharesNearCards", crowd.sharesNearBillboards);
    io("personalDelay", crowd.personalDelay);
    io("standingHeight", crowd.standingHeight);
    io("waveKind", crowd.waveKind, waveKindNames);
    io("waveSpeed", crowd.waveSpeed);
    io("waveWidth", crowd.waveWidth);
    io("waveInterval", crowd.waveInterval);
    io("waveMode", crowd.waveMode);
    io("waveTeam", crowd.waveTeam);
    io("waveLap", crowd.waveLap);
    io("leavingMargin", crowd.leavingMargin);
    io("leavingShare", crowd.leavingShare);
    io("arrivingShare", crowd.arrivingShare);
    io("attendanceRate", crowd.attendanceRate);
    io("sparseBelow", crowd.sparseBelow);
    io("gazeTarget", crowd.gazeTarget, gazeTargetNames);
    io("restDirection", crowd.restDirection, restDirectionNames);
    io("turnLimit", crowd.turnLimit);
    io("gazeSmoothing", crowd.gazeSmoothing);
    io("blockSharesYaw", crowd.blockSharesYaw);
    io("guardAngle", crowd.guardAngle);
    io("restMode", crowd.restMode);
    io("events", crowd.events);
    io("poses", crowd.poses);
    io("modes", crowd.modes);
    io("rules", crowd.rules);
    io("regions", crowd.regions);
    io("zones", crowd.zones);
    io("persons", crowd.persons);
    io.optional("characters", crowd.characters, !crowd.characters.all.empty());
    io("sheet", crowd.atlas);
    io("blocks", crowd.blocks);
    io("seats", crowd.seats);
    io.optional("links", crowd.links, crowd.links.size() > 0);
    io.optional("display", crowd.display, crowd.display.size() > 0);
}

void describe(auto& io, SeasonLook& look) {
    io("share", look.share);
    io("turn", look.turn);
    io("color", look.color);
}

void describe(auto& io, LeafLevel& level) {
    io("halvings", level.halvings);
    io("scale", level.scale);
}

void describe(auto& io, Pack::LeafGroup& group) {
    io("facing", group.facing, facingNames);
    io("upright", group.upright);
    io("guardAngle", group.guardAngle);
    io("size", group.size);
    io("color", group.color);
    io("secondColor", group.secondColor);
    io("sheet", group.atlas);
    io("leaves", group.leaves);
    io.optional("corners", group.corners, group.corners.size() > 0);
    io("onlyFailing", group.onlyFailing);
    io("reaim", group.reaim, reaimNames);
    io("spread", group.spread, leafSpreadNames);
    io("spreadAcross", group.spreadAcross);
    io("spreadUp", group.spreadUp);
    io("seasons", group.seasons);
    io("levels", group.levels);
}

void describe(auto& io, TreeHull& hull) {
    io("center", hull.center);
    io("radius", hull.radius);
    io("halfHeight", hull.halfHeight);
}

void describe(auto& io, Impostor& impostor) {
    io("season", impostor.season, seasonNames);
    io("sheet", impostor.atlas);
}

void describe(auto& io, Pack::Species& species) {
    io("name", species.name);
    io("bounds", species.bounds);
    io("bark", species.bark);
    io("groups", species.groups);
    io("sway", species.sway);
    io("hull", species.hull);
    io("impostors", species.impostors);
}

void describe(auto& io, ReedBillboards& reeds) {
    io("name", reeds.name);
    io("bounds", reeds.bounds);
    io("size", reeds.size);
    io("horizontal", reeds.horizontal);
    io("yaw", reeds.yaw);
    io("amplitude", reeds.amplitude);
    io("period", reeds.period);
    io("color", reeds.color);
    io("secondColor", reeds.secondColor);
    io("sheet", reeds.atlas);
    io("cards", reeds.billboards);
}

void describe(auto& io, Pack::Camera& camera) {
    io("name", camera.name);
    io("eye", camera.eye);
    io("target", camera.target);
    io("fov", camera.fov);
    io("follow", camera.follow);
    io("followAcross", camera.followAcross);
    io("director", camera.director);
    io("changesEnds", camera.changesEnds);
}

void describe(auto& io, Pack::Panel& panel) {
    io("center", panel.center);
    io("yaw", panel.yaw);
    io("size", panel.size);
}

void describe(auto& io, Pack::Venue& venue) {
    io("sport", venue.sport, sportNames);
    io("lamps", venue.lamps);
    io("scoreboards", venue.scoreboards);
    io.optional("hall", venue.hall, !venue.hall.empty());
}

void describe(auto& io, Kit& kit) {
    io("primary", kit.primary);
    io("secondary", kit.secondary);
}

void describe(auto& io, Pack::Scenario& scenario) {
    Conditions& conditions = scenario.conditions;
    io("name", scenario.name);
    io("kits", conditions.kits);
    io("homeTeam", conditions.homeTeam);
    io("awayTeam", conditions.awayTeam);
    io("attendance", conditions.attendance);
    io("hour", conditions.hour);
    io("viewerClock", scenario.viewerClock);
    io("season", conditions.season, seasonNames);
    io("weather", conditions.weather, weatherNames);
    io("windStrength", conditions.windStrength);
    io("windDirection", conditions.windDirection);
    io("windGusts", conditions.windGusts);
    io("indoors", conditions.indoors);
    io("events", scenario.match.events);
    io("ball", scenario.match.ball);
    io("players", scenario.match.players);
    io.optional("scores", scenario.match.scores, scenario.match.scores.size() > 0);
}

void describe(auto& io, ConstantTables::OfSpecies& tables) {
    io("bark", tables.bark);
    io("groups", tables.groups);
    io("impostors", tables.impostors);
}

void describe(auto& io, ConstantTables& tables) {
    io("crowd", tables.crowd);
    io("species", tables.species);
    io("reeds", tables.reeds);
    io("blocks", tables.blocks);
    io("lights", tables.lights);
}

void describe(auto& io, Pack& pack) {
    io("name", pack.name);
    io("fieldSize", pack.fieldSize);
    io("fieldLevel", pack.fieldLevel);
    io("fieldCenter", pack.crowd.field.center);
    io("fieldYaw", pack.crowd.field.yaw);
    io("teams", pack.teams);
    io("crowd", pack.crowd);
    io("species", pack.species);
    io("trees", pack.trees);
    io("reeds", pack.reeds);
    io("scenery", pack.scenery);
    io.optional("distant", pack.distant, !pack.distant.empty());
    io("cameras", pack.cameras);
    io("scenarios", pack.scenarios);
    io("venue", pack.venue);
}

} // namespace grandstand
