#pragma once

#include "core/base/Id.h"
#include "core/base/Shared.h"

#include <vector>

namespace grandstand {

/// Anything that an artist can select. Its `Schema` describes the rest of it.
struct Item {
    Id id;
    std::string name;
};

/// Items of one type. Copies share them, and a change copies only what it touches.
class ItemList {
public:
    using Items = std::vector<Shared<Item>>;

    const Items& items() const { return *m_items; }
    std::size_t size() const { return m_items->size(); }
    bool empty() const { return m_items->empty(); }
    bool isSameAs(const ItemList& other) const { return m_items == other.m_items; }

    /// -1 where there is none.
    int indexOf(const Id& id) const;

    /// The list, first parted from any copy that shares it.
    Items& ownItems();

private:
    std::shared_ptr<Items> m_items = std::make_shared<Items>();
};

template <class T>
class List : public ItemList {
public:
    struct Iterator {
        Items::const_iterator place;

        const T& operator*() const { return static_cast<const T&>(**place); }
        void operator++() { ++place; }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {items().begin()}; }
    Iterator end() const { return {items().end()}; }
    const T& operator[](std::size_t index) const { return static_cast<const T&>(*items()[index]); }

    const T* find(const Id& id) const {
        const int index = indexOf(id);
        return index < 0 ? nullptr : &(*this)[index];
    }

    /// The returned references may be written to until the list is next copied.
    T& add(T item) {
        const auto owned = std::make_shared<T>(std::move(item));
        ownItems().push_back(owned);
        return *owned;
    }

    T& edit(std::size_t index) {
        const auto owned = std::make_shared<T>((*this)[index]);
        ownItems()[index] = owned;
        return *owned;
    }
};

/// A list that always holds exactly one item.
template <class T>
class Part : public List<T> {
public:
    explicit Part(const Id& id) { this->add({}).id = id; }

    const T& operator*() const { return (*this)[0]; }
    const T* operator->() const { return &**this; }
    T& edit() { return List<T>::edit(0); }
};

} // namespace grandstand
