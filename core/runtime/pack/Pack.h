#pragma once

#include "core/base/Mesh.h"
#include "core/runtime/match/Conditions.h"
#include "core/runtime/match/FieldFrame.h"
#include "core/runtime/match/Sport.h"
#include "core/runtime/pack/CrowdDefaults.h"
#include "core/runtime/pack/PackCharacters.h"
#include "core/runtime/pack/PackPlants.h"
#include "core/runtime/pack/SpriteCell.h"

#include <functional>

namespace grandstand {

inline constexpr int packVersion = 2;
inline constexpr std::string_view manifestName = "pack.json";

struct TexelRectangle {
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
};

/// Sprites on pages of one size, with prepared mip levels. Each sprite is drawn in a cell of the same size, of which
/// the pages keep only the part that its record names.
struct Atlas {
    /// In texels of the finest level.
    int cellWidth = 0;
    int cellHeight = 0;
    int pageWidth = 0;
    int pageHeight = 0;
    int pages = 1;
    Records<SpriteRecord> sprites;
    /// An image a mip level, with the pages one below another. `mask` is empty where nothing takes team colours.
    std::vector<Image> color;
    std::vector<Mask> mask;
    /// In a pack that was read, the files of each level, which share the pages equally.
    std::vector<std::vector<std::string>> colorFiles;
    std::vector<std::vector<std::string>> maskFiles;
    /// Set only in a compressed atlas, whose finest levels have a size but no texels. It gives a sprite's slot at such
    /// a level.
    std::function<MaskedImage(int sprite, int level)> unpack;

    /// The texels of a page that belong to `sprite` at `level`: its outline, rounded outwards to whole texels of the
    /// coarsest level. No two sprites' slots overlap.
    TexelRectangle slotOf(int sprite, int level) const;
};

/// Everything that a game needs, and all that the preview may draw. Copies share the large parts.
struct Pack {
    /// A cell of the texture address table.
    struct PoseMix : PosePlayback {
        /// One for each of `Crowd::poses`.
        std::vector<double> weights;
    };

    struct Mode : Vibration {
        std::string name;
        /// By density.
        std::array<PoseMix, 2> poses;
    };

    struct Rule : Trigger {
        /// Which of `Crowd::events`.
        int event = 0;
        int mode = 0;
    };

    struct Region : Temperament {
        std::string name;
        /// -1 is neutral. For a region that follows a side, it is that side's team in the default scenario.
        int team = -1;
        /// Whether its spectators hold the cards of `Crowd::display`.
        bool cards = false;
        /// The side that it follows, whoever plays. With `None` it keeps to `team`.
        TeamSide side = TeamSide::None;

        TeamSide sideIn(const Conditions& match) const { return side == TeamSide::None ? match.sideOf(team) : side; }
        int teamIn(const Conditions& match) const {
            return side == TeamSide::None ? team : side == TeamSide::Home ? match.homeTeam : match.awayTeam;
        }
    };

    /// The frames of a pose as seen from one side: consecutive sprites of the atlas.
    struct ClipView {
        static constexpr int leastStagger = 4;

        int first = 0;
        int count = 1;
        /// Over how many frames people's starts are spread, in a mode with no sync.
        int stagger = leastStagger;
        /// Where the pictures are taken from, in degrees: 0 is in front of the person, 90 on their left, 180 behind.
        double yaw = 0;
        double elevation = 0;
        /// Shows the sprites with left and right exchanged.
        bool mirrored = false;
    };
    /// One pose of one person. It has at least one view, and the one nearest to the eye shows.
    using Clip = std::vector<ClipView>;

    struct Person {
        std::string name;
        double headLine = builtInHeadLine;
        /// How many times the usual size in metres this person's cells are.
        double scale = 1;
        /// A slice of a painted strip keeps to its row's direction, so that the slices meet.
        bool painted = false;
        /// Whether the person gives way to a sparse sprite, where others leave.
        bool thinsOut = false;
        /// By `clipIndex`, with every fallback already applied. A character has none.
        std::vector<Clip> clips;
        /// Which of the crowd's characters, or -1 for flat art.
        int character = -1;
        /// Of a character: where its sprites begin in the crowd's atlas, and which of the skins its mesh wears.
        int firstSprite = 0;
        int skin = 0;

        bool isCharacter() const { return character >= 0; }
    };
    static constexpr int clipIndex(int pose, Density density) { return 2 * pose + static_cast<int>(density); }

    /// A run of rows between aisles. Its seats follow the previous block's, front row first.
    struct Block {
        Id source;
        std::string name;
        int number = 0;
        glm::vec3 origin{0};
        /// Metres in one unit of a seat's offset.
        float step = 0.001F;
        /// The seats in each row.
        std::vector<int> rows;
        Color tint{255};
        /// How far, in metres, people move forward as they rise, to stand clear of their chairs.
        float standingStep = 0;

        int seatCount() const;
        glm::vec3 positionOf(const SeatRecord& seat) const { return origin + glm::vec3(seat.offset) * step; }
        /// Which of the block's seats is its front billboard, whose yaw the others may share.
        int leadSeat() const;
    };

    struct Crowd : CrowdBehaviour {
        /// The names that games post, and that `MatchEvent::kind` indexes. They begin with `eventNames`.
        std::vector<std::string> events{eventNames.begin(), eventNames.end()};
        /// Never empty.
        std::vector<std::string> poses;
        std::vector<Mode> modes;
        std::vector<Rule> rules;
        std::vector<Region> regions;
        std::vector<ZoneShape> zones;
        int restMode = 0;
        /// The mode that travels round the ground, or -1.
        int waveMode = -1;
        /// The one team whose seats a wave keeps to, or -1.
        int waveTeam = -1;
        /// Metres once round the front row.
        double waveLap = 1;
        std::vector<Person> persons;
        PackCharacters characters;
        /// Null in a pack that was read or baked without pictures.
        Shared<Atlas> atlas;
        std::vector<Block> blocks;
        Records<SeatRecord> seats;
        /// One for each seat, or none where nobody shares a billboard.
        Records<LinkRecord> links;
        /// One for each seat, or none where no region holds cards.
        Records<DisplayRecord> display;
        /// Keeps to benches and strips nearer to the eye, where they show people slightly out of place.
        bool sharesNearBillboards = false;
        /// The field that it watches.
        FieldFrame field;
    };

    /// `Fixed` is as the record says. `ScreenRandom` takes the record's normal in the screen's frame.
    enum class Facing { Fixed, Eye, Screen, ScreenRandom };

    struct LeafGroup : LeafTurning {
        Facing facing = Facing::Fixed;
        /// Width and height of the largest leaf, in metres.
        glm::dvec2 size{1};
        Color color{255};
        Color secondColor{255};
        Shared<Atlas> atlas;
        Records<LeafRecord> leaves;
        /// One for each leaf, or none.
        Records<CornerRecord> corners;
        std::array<SeasonLook, 4> seasons;
        std::array<LeafLevel, meshLevelCount> levels{{{0, 1}, {1, 1.35}, {2, 1.85}}};

        const SeasonLook& lookIn(Season season) const { return seasons[static_cast<std::size_t>(season)]; }
    };

    struct Species {
        std::string name;
        Bounds bounds;
        /// A piece for each level of detail, the finest first.
        Scene bark;
        std::vector<LeafGroup> groups;
        /// Multiplies the wind.
        double sway = 1;
        TreeHull hull;
        /// For the seasons of the pack's scenarios.
        std::vector<Impostor> impostors;

        std::size_t leafCount() const;
        /// At the finest level of detail.
        std::size_t triangleCount() const;
        /// The piece of `bark` for a level of detail, or null.
        const Model* woodAt(int level) const;
    };

    struct Camera {
        std::string name;
        glm::dvec3 eye{0, 20, 60};
        glm::dvec3 target{0};
        double fov = 40;
        /// How far the target moves with the ball, from 0 to 1.
        double follow = 0;
        /// Multiplies `follow` across the field.
        double followAcross = 0.35;
        /// Cuts to other views at goals, set pieces and waves.
        bool director = false;
        /// Stands half a turn round the field's centre while the play is at the other end.
        bool changesEnds = false;
    };

    /// A bank of floodlights, or a scoreboard's screen: an upright rectangle.
    struct Panel {
        glm::vec3 center{0};
        /// The way that it faces, in degrees.
        double yaw = 0;
        glm::vec2 size{1};
    };

    /// What a player draws of the ground beside its scenery.
    struct Venue {
        Sport sport = Sport::Football;
        std::vector<Panel> lamps;
        std::vector<Panel> scoreboards;
        /// Walls and a ceiling, to draw while the eye is within them.
        Scene hall;
    };

    struct Scenario {
        std::string name;
        Conditions conditions;
        /// Asks the player to take the hour from the viewer's own clock.
        bool viewerClock = false;
        MatchRecording match;
    };

    std::string name;
    glm::dvec2 fieldSize{105, 68};
    /// The height of the grass, on which the ball and the players stand.
    double fieldLevel = 0;
    std::vector<std::string> teams;
    Crowd crowd;
    std::vector<Species> species;
    Records<TreeRecord> trees;
    std::vector<ReedBillboards> reeds;
    Scene scenery;
    std::vector<Camera> cameras;
    /// Never empty. The first is the default.
    std::vector<Scenario> scenarios;
    Venue venue;
    /// Simpler pieces, each of which may replace the piece of `scenery` with its source where that looks small.
    Scene distant;

    const FieldFrame& field() const { return crowd.field; }
};

/// The first sprite of a pose that shows the person from the front, standing.
int frontSpriteOf(const Pack::Person& person, const PackCharacters& characters, int pose, Density density);

/// How many times the usual width the person may take up beside their neighbours.
double widthOf(const Pack::Person& person, const PackCharacters& characters);

/// Under this size, a piece of `Pack::distant` looks like the one that it replaces.
inline constexpr float distantPixelsPerMetre = 10;

/// From the tree's own space to the world.
inline glm::mat4 placementOf(const TreeRecord& tree) {
    return placement(tree.position, glm::radians(tree.yawDegrees), tree.scale);
}

inline constexpr std::array<std::string_view, 4> facingNames{"fixed", "eye", "screen", "screen-random"};

} // namespace grandstand
