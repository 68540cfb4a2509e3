#include "core/formats/logs/MetricaJson.h"

#include "core/formats/files/MisnamedFileSearch.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/project/Limits.h"
#include "core/runtime/pack/PackValidation.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

constexpr const char* readableLogs = "a log is a Metrica Sports event file, in JSON or CSV, or a CSV file with the "
                                     "columns time, period, event, team, x and z";

/// A value of the log, with its place. Its readers throw `Error`, which names that place.
struct LogValue {
    const nlohmann::json& json;
    std::string place;

    /// Null where there is no such key.
    LogValue operator[](const char* key) const {
        static const nlohmann::json absent;
        return {json.contains(key) ? json[key] : absent, place + "/" + key};
    }

    LogValue item(std::size_t index) const { return {json[index], place + "/" + std::to_string(index)}; }

    [[noreturn]] void refuse(const std::string& cause) const { throw Error{place + ": " + cause}; }

    std::string words() const {
        if (!json.is_string()) {
            refuse(json.is_null() ? "is missing" : "must be text in quotation marks");
        }
        return QString::fromStdString(json.get<std::string>()).simplified().toStdString();
    }

    double number(Range range) const {
        if (!json.is_number() || json.get<double>() < range.low || json.get<double>() > range.high) {
            refuse("must be a number from " + formatNumber(range.low) + " to " + formatNumber(range.high) +
                   (json.is_string() ? ", without quotation marks" : ""));
        }
        return json.get<double>();
    }

    std::optional<double> numberIfAny(Range range) const {
        return json.is_null() ? std::nullopt : std::optional(number(range));
    }
};

/// The list of events, or null where `document` is other JSON.
const nlohmann::json* metricaEventsIn(const nlohmann::json& document) {
    const auto data = document.find("data");
    const auto isEvent = [](const nlohmann::json& each) { return each.contains("type") && each.contains("subtypes"); };
    return data != document.end() && data->is_array() && std::any_of(data->begin(), data->end(), isEvent) ? &*data
                                                                                                          : nullptr;
}

/// Without its team.
MetricaRow metricaRowOf(const LogValue& event, glm::dvec2 fieldSize) {
    const Range times = schemaOf<ScriptedEvent>().parameter("time")->range;
    const Range periods = schemaOf<ScriptedEvent>().parameter("period")->range;
    const auto placeOf = [&](const LogValue& moment) {
        const auto along = moment["x"].numberIfAny(metricaShares);
        const auto across = moment["y"].numberIfAny(metricaShares);
        return along && across ? std::optional(metricaPlace({*along, *across}, fieldSize)) : std::nullopt;
    };
    MetricaRow row{event["type"]["name"].words()};
    // One subtype stands alone, and several make a list.
    const LogValue subtypes = event["subtypes"];
    for (std::size_t index = 0; index < (subtypes.json.is_object() ? 1 : subtypes.json.size()); ++index) {
        row.subtypes +=
            QString::fromStdString((subtypes.json.is_array() ? subtypes.item(index) : subtypes)["name"].words());
    }
    row.period = std::max(1, static_cast<int>(event["period"].numberIfAny(periods).value_or(1)));
    row.start = event["start"]["time"].number(times);
    row.end = std::max(row.start, event["end"]["time"].numberIfAny(times).value_or(0));
    row.from = placeOf(event["start"]);
    row.to = placeOf(event["end"]);
    return row;
}

struct LoggedTeam {
    std::string name;
    std::string id;
};

/// The home team's id in "NAME_metadata.xml" beside "NAME_events.json". Empty where there is none.
std::string homeIdInMetadata(const std::string& logPath) {
    static const QRegularExpression ending("([ _-]?)(events)?$", QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString::fromStdString(stemOf(logPath));
    const QRegularExpressionMatch end = ending.match(stem);
    const QString name =
        stem.left(end.capturedStart()) + (end.capturedLength() > 0 ? end.captured(1) : "_") + "metadata.xml";
    const auto file = logPath.empty() ? std::nullopt : findMisnamedFile(name.toStdString(), folderOf(logPath));
    if (!file) {
        return {};
    }
    const auto bytes = readFile(*file, maxLogMebibytes * mebibyte);
    if (!bytes) {
        throw Error{"its metadata " + *file + ": " + bytes.error().message};
    }
    QXmlStreamReader xml(QByteArray::fromStdString(*bytes));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"Score") {
            return xml.attributes().value("idLocalTeam").toString().toStdString();
        }
    }
    if (xml.hasError()) {
        throw Error{"its metadata " + *file + ": line " + std::to_string(xml.lineNumber()) + ": " +
                    xml.errorString().toStdString()};
    }
    return {};
}

/// The side that the project's own teams, or the words "home" and "away", put a team on.
TeamSide sideCalled(const std::string& name, const LogTeams& teams) {
    return sameName(name, "home") || sameName(name, teams[0])   ? TeamSide::Home
           : sameName(name, "away") || sameName(name, teams[1]) ? TeamSide::Away
                                                                : TeamSide::None;
}

/// The name of the home team. It is empty where only the away team is logged.
std::string homeTeamAmong(std::vector<LoggedTeam> logged, const std::string& path, const LogTeams& teams,
                          std::vector<std::string>& warnings) {
    const std::string homeId = homeIdInMetadata(path);
    if (const auto home = std::ranges::find(logged, homeId, &LoggedTeam::id); !homeId.empty() && home != logged.end()) {
        return home->name;
    }
    for (std::size_t index = 0; index < logged.size(); ++index) {
        if (const TeamSide side = sideCalled(logged[index].name, teams); side != TeamSide::None) {
            return side == TeamSide::Home ? logged[index].name : logged.size() == 2 ? logged[1 - index].name : "";
        }
    }
    std::string first = std::ranges::min(logged, {}, &LoggedTeam::name).name;
    warnings.push_back("No metadata file beside it names the home side, so " + inQuotes(first) + " plays at home.");
    return first;
}

} // namespace

bool looksLikeJson(std::string_view text) {
    // A table's title may be in brackets.
    static const QRegularExpression opening(R"(^\s*(\{|\[\s*[\[{"]))");
    return opening.match(QString::fromUtf8(text.data(), std::min<qsizetype>(std::ssize(text), 1000))).hasMatch() ||
           nlohmann::json::accept(text);
}

std::vector<MetricaRow> readMetricaJson(std::string_view text, const std::string& path, glm::dvec2 fieldSize,
                                        const LogTeams& teams, std::vector<std::string>& warnings) {
    nlohmann::json document;
    try {
        document = nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
        // The parser quotes what it last read, which need not be text.
        throw Error{"is JSON that cannot be read (" + QString::fromStdString(jsonComplaint(error)).toStdString() +
                    "); " + readableLogs};
    }
    const nlohmann::json* events = metricaEventsIn(document);
    if (events == nullptr) {
        throw Error{std::string("is JSON, but holds no Metrica Sports events; ") + readableLogs};
    }
    if (events->size() > maxScenarioEvents) {
        throw Error{"has more events than the limit of " + std::to_string(maxScenarioEvents)};
    }
    std::vector<MetricaRow> rows;
    std::vector<std::string> teamOfRow;
    std::vector<LoggedTeam> logged;
    for (std::size_t index = 0; index < events->size(); ++index) {
        const LogValue event = LogValue{*events, "/data"}.item(index);
        rows.push_back(metricaRowOf(event, fieldSize));
        const LogValue team = event["team"];
        const std::string& name = teamOfRow.emplace_back(team["name"].words());
        if (std::ranges::none_of(logged, [&](const LoggedTeam& each) { return sameName(each.name, name); })) {
            if (logged.size() == 2) {
                team["name"].refuse(inQuotes(name) + " is a third team, after " + inQuotes(logged[0].name) + " and " +
                                    inQuotes(logged[1].name));
            }
            logged.push_back({name, team["id"].json.is_string() ? team["id"].words() : ""});
        }
    }
    const std::string home = homeTeamAmong(logged, path, teams, warnings);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].team = sameName(teamOfRow[index], home) ? TeamSide::Home : TeamSide::Away;
    }
    return rows;
}

} // namespace grandstand
