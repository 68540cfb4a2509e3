#pragma once

#include "core/base/Color.h"
#include "core/runtime/match/Match.h"
#include "core/runtime/pack/Records.h"

#include <string>

// The values that say how a crowd behaves. Projects author these same structs; core/project describes each member.

namespace grandstand {

enum class Shape { Cosine, Bounce, Noise };
inline constexpr std::array<std::string_view, 3> shapeNames{"cosine", "bounce", "noise"};

/// A row of the vibration table.
struct Vibration {
    double amplitude = 0.05;
    double period = 1;
    double center = 1.5;
    double duration = 8;
    double spread = 0;
    double sync = 0;
    Shape shape = Shape::Cosine;
    int priority = 25;
    double blend = 0.6;
    /// Raises the card display. Regions that hold no cards never enter such a mode.
    bool cards = false;
};

enum class Density { Full, Sparse };
inline constexpr std::array<std::string_view, 2> densityNames{"full", "sparse"};

enum class Playback { Hold, Cycle };
inline constexpr std::array<std::string_view, 2> playbackNames{"hold", "cycle"};

/// Frame counts wrap here, to stay exact in a float. The usual lengths of clips all divide it.
inline constexpr double frameClockLap = 5040;
/// At this frame rate a character's clips play at their own speed.
inline constexpr double usualFrameRate = 4;

/// How a cell of the texture address table plays its poses.
struct PosePlayback {
    Playback playback = Playback::Hold;
    /// Poses a second, when cycling.
    double rate = 0.5;
    double frameRate = usualFrameRate;
};

/// How an event stands to a region's team.
enum class Relation { For, Against, Neutral, Any };
inline constexpr std::array<std::string_view, 4> relationNames{"for", "against", "neutral", "any"};

/// Who answers an event.
struct Trigger {
    Relation relation = Relation::For;
    double minimumPassion = 0;
};

/// `Ground` is seated with no chair. `Upright` never sinks under the standing height, and only a bake gives it, to the
/// seats of characters who cannot sit where they are.
enum class Stance { Seated, Standing, Ground, Upright };
inline constexpr std::array<std::string_view, 4> stanceNames{"seated", "standing", "ground", "upright"};

/// In metres: the head of somebody who sits on the ground, and the least height of a mode for which they get up.
inline constexpr double groundHead = 0.92;
inline constexpr double leastHeadToLeaveGround = 1.55;

struct Temperament {
    double passion = 0.85;
    Stance stance = Stance::Seated;
    double occupancy = 0.92;
};

enum class WaveKind { Pulse, Ring };
inline constexpr std::array<std::string_view, 2> waveKindNames{"pulse", "ring"};

enum class GazeTarget { Center, Zone, Ball, Carrier, Camera };
inline constexpr std::array<std::string_view, 5> gazeTargetNames{"center", "zone", "ball", "carrier", "camera"};

enum class RestDirection { Row, Center };
inline constexpr std::array<std::string_view, 2> restDirectionNames{"row", "center"};

/// While the ball is in the rectangle, spectators face `point`. All in plan, in field space.
struct ZoneShape {
    glm::dvec2 center{0};
    glm::dvec2 size{30, 20};
    glm::dvec2 point{0};
};

/// Angles are in degrees.
struct CrowdBehaviour {
    int tableSize = 32;
    int benchSize = 8;
    double personalDelay = 0.5;
    double standingHeight = 1.7;

    WaveKind waveKind = WaveKind::Pulse;
    double waveSpeed = 12;
    double waveWidth = 10;
    double waveInterval = 600;

    int leavingMargin = 2;
    double leavingShare = 0.3;
    double arrivingShare = 0.06;
    double attendanceRate = 0.1;
    double sparseBelow = 0.5;

    GazeTarget gazeTarget = GazeTarget::Zone;
    RestDirection restDirection = RestDirection::Row;
    double turnLimit = 30;
    double gazeSmoothing = 1;
    bool blockSharesYaw = false;
    double guardAngle = 40;
};

} // namespace grandstand
