#include "core/formats/models/import/SkippedObjects.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <map>
#include <optional>
#include <set>

namespace grandstand {
namespace {

/// Unreal's prefixes, Godot's suffixes, and the words that other pipelines use. Godot draws what is marked "-col".
bool isCollisionName(const QString& name) {
    static const QRegularExpression pattern(
        R"((^|[:|])(UCX|UBX|USP|UCP|MCDCX)_|[-_$](colonly|convcolonly|occonly|navmesh|noimp)($|[-_.\s\d]))"
        R"(|(^|[-_.\s])(collision|collider)s?([-_\s]?(mesh|hull|box))?([-_.\s\d]*$|_)|(?-i:[a-z]Colli(sion|der))[-_.\s\d]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

struct DetailLevel {
    /// What the levels of one thing share: the name before "LOD" or, where there is none, their parent.
    std::pair<QString, int> family;
    int level = 0;
};

std::optional<DetailLevel> detailLevelOf(const std::vector<SourceNode>& nodes, const SourceNode& node) {
    static const QRegularExpression pattern(
        R"(^(.*?)(?:^|[-_.\s]+|(?-i:(?<=[a-z\d])(?=LOD)))LOD[-_\s]?(\d{1,2})(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(node.name));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // An object's pivots and wrappers are nodes of the same name.
    int parent = node.parent;
    while (parent >= 0 && nodes[parent].name == node.name) {
        parent = nodes[parent].parent;
    }
    return DetailLevel{{match.captured(1).toLower(), match.capturedLength(1) == 0 ? parent : -1},
                       match.captured(2).toInt()};
}

void markLowerLods(std::vector<SourceNode>& nodes) {
    std::vector<std::optional<DetailLevel>> levels;
    levels.reserve(nodes.size());
    std::map<std::pair<QString, int>, int> finest;
    for (const SourceNode& node : nodes) {
        const auto& named = levels.emplace_back(detailLevelOf(nodes, node));
        if (node.omission == Omission::None && (named || !node.meshes.empty())) {
            // "Stand" is the finest level beside "Stand_LOD1".
            const DetailLevel own = named.value_or(DetailLevel{{QString::fromStdString(node.name).toLower(), -1}});
            int& level = finest.try_emplace(own.family, own.level).first->second;
            level = std::min(level, own.level);
        }
    }
    for (std::size_t index = 0; SourceNode & node : nodes) {
        const auto& named = levels[index++];
        if (node.omission == Omission::None &&
            ((named && named->level > finest[named->family]) ||
             (node.parent >= 0 && nodes[node.parent].omission == Omission::LowerLod))) {
            node.omission = Omission::LowerLod;
        }
    }
}

} // namespace

void markOmissions(std::vector<SourceNode>& nodes) {
    for (SourceNode& node : nodes) {
        if (isCollisionName(QString::fromStdString(node.name)) ||
            (node.parent >= 0 && nodes[node.parent].omission == Omission::Collision)) {
            node.omission = Omission::Collision;
        }
    }
    markLowerLods(nodes);
    const auto isKept = [](const SourceNode& node) { return node.omission == Omission::None && !node.meshes.empty(); };
    if (std::ranges::none_of(nodes, isKept)) {
        for (SourceNode& node : nodes) {
            node.omission = Omission::None;
        }
    }
}

std::vector<std::string> notesOnOmissions(const std::vector<SourceNode>& nodes) {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> notes;
    for (const auto& [omission, noun] : {std::pair(Omission::Collision, "collision hull"),
                                         {Omission::Hidden, "hidden object"},
                                         {Omission::LowerLod, "lower LOD"}}) {
        std::size_t count = 0;
        std::set<std::string> names;
        std::string listed;
        for (const SourceNode& node : nodes) {
            if (node.omission != omission || node.meshes.empty()) {
                continue;
            }
            ++count;
            if (names.insert(node.name).second && names.size() <= mostNamed) {
                listed += (listed.empty() ? "" : ", ") + inQuotes(node.name);
            }
        }
        if (count > 0) {
            notes.push_back("Left out " + counted(count, noun) + ": " + listed +
                            (names.size() > mostNamed ? " and others." : "."));
        }
    }
    return notes;
}

} // namespace grandstand
