#include "core/edit/tables/TableImport.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemRules.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/NameMatching.h"

namespace grandstand {
namespace {

/// For each row of a file, the index of the item that it stands for, or -1 where it is new.
using RowMatches = std::vector<int>;

/// Pairs the rows of a file with the items of a table in which several may have one key, as rules do.
class RepeatedKeyMatcher {
public:
    RepeatedKeyMatcher(const Table& table, const ItemList& list, const TableFile& file)
        : m_parameters(*file.parameters), m_keyColumns(table.keyColumns), m_list(list), m_file(file),
          m_matches(file.rows.size(), -1), m_taken(list.size()) {}

    /// A row that differs from an item in every other column is another item, not an edit of that one. The exception
    /// is a file that has a row for each item, since that is the whole table, edited.
    RowMatches match() {
        const std::size_t otherColumns = m_parameters.size() - m_keyColumns;
        pairRows(0);
        const bool repeatsSomeItem = std::ranges::count(m_taken, true) > 0;
        pairRows(otherColumns - 1);
        const RowMatches alike = m_matches;
        pairRows(otherColumns);
        return repeatsSomeItem && std::ranges::count(m_taken, false) == 0 ? m_matches : alike;
    }

private:
    /// Gives each row that is left the first free item with its key and at most so many other values.
    void pairRows(std::size_t mostDifferences) {
        for (std::size_t row = 0; row < m_matches.size(); ++row) {
            for (std::size_t index = 0; index < m_list.size() && m_matches[row] < 0; ++index) {
                if (!m_taken[index] && differences(row, index, m_parameters.first(m_keyColumns)) == 0 &&
                    differences(row, index, m_parameters.subspan(m_keyColumns)) <= mostDifferences) {
                    m_matches[row] = static_cast<int>(index);
                    m_taken[index] = true;
                }
            }
        }
    }

    std::size_t differences(std::size_t row, std::size_t index, std::span<const Parameter> columns) const {
        const auto& values = m_file.rows[row].values;
        return std::ranges::count_if(columns, [&](const Parameter& column) {
            const auto given = values.find(&column);
            return given != values.end() && given->second != column.get(*m_list.items()[index]);
        });
    }

    std::span<const Parameter> m_parameters;
    std::size_t m_keyColumns;
    const ItemList& m_list;
    const TableFile& m_file;
    RowMatches m_matches;
    std::vector<bool> m_taken;
};

class TableMerger {
public:
    TableMerger(const Table& table, const ItemList& existing, TableFile file, TableMerge merge)
        : m_table(table), m_schema(*table.list().schema), m_existing(existing), m_file(std::move(file)), m_merge(merge),
          m_defaults(m_schema.create()) {
        // A key column that the file lacks has its default.
        for (TableFile::Row& row : m_file.rows) {
            for (const Parameter& key : keys()) {
                row.values.try_emplace(&key, key.get(*m_defaults));
            }
        }
    }

    /// The table's items after the import.
    Result<ItemList::Items> merged() const {
        const RowMatches matches = matchRows();
        ItemList::Items items = m_merge == TableMerge::Update ? m_existing.items() : ItemList::Items();
        ItemList listed;
        for (std::size_t index = 0; index < m_file.rows.size(); ++index) {
            const TableFile::Row& row = m_file.rows[index];
            const std::string place = "row " + std::to_string(row.number);
            const int match = matches[index];
            const auto item = match < 0 ? newItem(row) : updatedItem(row, *m_existing.items()[match]);
            if (!item) {
                return fail(place, item.error());
            }
            if (const int earlier = m_table.keysRepeat ? -1 : earlierRowFor(index, matches, listed); earlier >= 0) {
                return fail(place + ": names the same " + std::string(m_schema.noun) + " as row " +
                            std::to_string(m_file.rows[earlier].number));
            }
            listed.ownItems().push_back(*item);
            if (match >= 0 && m_merge == TableMerge::Update) {
                items[match] = *item;
            } else if (items.size() < m_table.list().limit) {
                items.push_back(*item);
            } else {
                return fail(place + ": the table would pass its limit of " + std::to_string(items.size()) + " rows");
            }
        }
        return items;
    }

private:
    std::span<const Parameter> keys() const { return std::span(*m_file.parameters).first(m_table.keyColumns); }

    /// The item of `list` with the key of `row`, or -1.
    int indexWithKey(const ItemList& list, const TableFile::Row& row) const {
        if (keys().front().kind == Parameter::Kind::Text) {
            return indexByName(list, std::get<std::string>(row.values.at(&keys().front())));
        }
        const auto found = std::ranges::find_if(list.items(), [&](const Shared<Item>& item) {
            return std::ranges::all_of(keys(),
                                       [&](const Parameter& key) { return key.get(*item) == row.values.at(&key); });
        });
        return found == list.items().end() ? -1 : static_cast<int>(found - list.items().begin());
    }

    RowMatches matchRows() const {
        if (m_table.keysRepeat) {
            return RepeatedKeyMatcher(m_table, m_existing, m_file).match();
        }
        RowMatches matches;
        for (const TableFile::Row& row : m_file.rows) {
            matches.push_back(indexWithKey(m_existing, row));
        }
        return matches;
    }

    /// The row before `index` that stands for the same item, or -1. `listed` holds those rows' items.
    int earlierRowFor(std::size_t index, const RowMatches& matches, const ItemList& listed) const {
        return matches[index] < 0 ? indexWithKey(listed, m_file.rows[index])
                                  : listed.indexOf(m_existing.items()[matches[index]]->id);
    }

    Result<Shared<Item>> newItem(const TableFile::Row& row) const {
        const auto item = m_schema.create();
        item->id = newId();
        for (const auto& [parameter, value] : row.values) {
            parameter->set(*item, value);
        }
        if (row.values.size() == 1 && m_schema.parameters.size() > 1 && !item->name.empty()) {
            return fail(inQuotes(item->name) + " is not a " + std::string(m_schema.noun) +
                        " yet, and has no values; give it some or, if it is a note, remove it");
        }
        return checked(item);
    }

    Result<Shared<Item>> updatedItem(const TableFile::Row& row, const Item& old) const {
        const auto item = m_schema.clone(old);
        for (const Parameter* column : m_file.columns) {
            const auto given = row.values.find(column);
            if (m_merge == TableMerge::Replace) {
                column->set(*item, given != row.values.end() ? given->second : column->get(*m_defaults));
            } else if (given != row.values.end() && column != &keys().front()) {
                column->set(*item, given->second);
            }
        }
        return checked(item);
    }

    Result<Shared<Item>> checked(Shared<Item> item) const {
        for (const Parameter& parameter : m_schema.parameters) {
            if (parameter.kind == Parameter::Kind::Reference && parameter.get(*item) == Value(Id())) {
                return fail("this " + std::string(m_schema.noun) + " needs a " + std::string(parameter.key));
            }
        }
        return item;
    }

    const Table& m_table;
    const Schema& m_schema;
    const ItemList& m_existing;
    TableFile m_file;
    TableMerge m_merge;
    Shared<Item> m_defaults;
};

} // namespace

Result<Project> applyTable(Project project, const Table& table, std::string_view text, TableMerge merge) {
    const Project before = project;
    const ItemList& existing = table.list().in(before);
    return parseTable(project, table, text)
        .and_then([&](TableFile&& file) { return TableMerger(table, existing, std::move(file), merge).merged(); })
        .and_then([&](ItemList::Items&& items) {
            for (const Shared<Item>& old : existing.items()) {
                if (std::ranges::none_of(items, [&](const Shared<Item>& item) { return item->id == old->id; })) {
                    removeItem(project, old->id);
                }
            }
            table.list().of(project).ownItems() = std::move(items);
            return rulesOf(*table.list().schema).checkChange(before, project).map([&] { return std::move(project); });
        });
}

Result<Project> importTable(const Project& project, const Table& table, const std::string& path, TableMerge merge) {
    return readTextFile(path)
        .and_then([&](const std::string& text) { return applyTable(project, table, text, merge); })
        .map_error(errorIn(path));
}

} // namespace grandstand
